<?xml version="1.0" encoding="UTF-8"?>
<!-- Kinds of work that libraries do for a program. -->
<rules version="1">
  <family id="string-scan">
    <names>
      strlen, strnlen, strcat, strncat, strlcat, strchr, strrchr, strchrnul, strstr, strcasestr,
      strspn, strcspn, strpbrk, rawmemchr, wcslen, wcschr, two_way_long_needle, g_utf8_strlen,
      std::char_traits::length, std::basic_string::find*, std::basic_string::rfind
    </names>
    <include family="string-compare"/>
    <only family="library"/>
    <except family="kernel"/>
  </family>

  <family id="tree-lookup">
    <names>
      std::_Rb_tree*, std::map::*, std::set::*, std::multimap::*, std::multiset::*, std::__tree*,
      tsearch, tfind, g_tree_*, alloc::collections::btree::*, java*TreeMap*
    </names>
    <words>
      bst_find, bst_search, bst_lookup, bst_insert, avl_find, avl_search, avl_lookup, avl_insert,
      rbtree_find, rbtree_search, rbtree_lookup, rbtree_insert, rb_find, rb_search, rb_insert
    </words>
    <except family="kernel"/>
  </family>

  <family id="hash-lookup">
    <names>
      std::_Hashtable*, std::__detail::_Hash*, std::__detail::_Map_base::*,
      std::__detail::_Mod_range_hashing::*, std::__detail::_Prime_rehash_policy::*,
      std::unordered_*, std::_Hash_bytes, std::_Hash_impl::*, std::hash::*, std::__hash_table::*,
      std::__murmur2_or_cityhash::*, std::tr1::_Hashtable::*, __gnu_cxx::hashtable::*,
      boost::unordered::*, absl::*raw_hash_set*, hsearch, hsearch_r, g_hash_table_*, g_str_hash,
      hashbrown::*, core::hash::*, std::collections::hash::*, runtime.mapaccess*,
      runtime.mapassign*, runtime.mapdelete*, runtime.memhash*, runtime.strhash, aeshashbody,
      internal/runtime/maps.*, Hasher.*, _NativeDictionary.*, _NativeSet.*,
      __RawDictionaryStorage.find, CFBasicHash*, java*HashMap*, lookdict*, _Py_dict_lookup
    </names>
    <words>
      hash_find, hash_lookup, hash_search, hash_table_find, hash_table_lookup, hash_table_get,
      hashtable_find, hashtable_lookup, hashtable_get, hashmap_find, hashmap_get, hash_map_get,
      hash_map_find, hash_map_lookup, hashmap_lookup, hash_get, ht_find, ht_lookup, ht_get,
      bucket_find, bucket_lookup, find_in_bucket, hash_insert, hash_table_insert, hashmap_put
    </words>
    <except family="kernel"/>
  </family>

  <family id="sort">
    <names>
      qsort, qsort_r, msort_with_tmp, _quicksort, g_qsort_with_data, g_list_sort*, g_slist_sort*,
      g_array_sort*, g_ptr_array_sort*, std::sort, std::stable_sort, std::partial_sort,
      std::list::sort, std::__sort*, std::__stable_sort*, std::__introsort*, std::__insertion_sort*,
      std::__final_insertion_sort, std::__unguarded_*, std::__move_median_to_first,
      std::__merge_sort_*, std::__merge_adaptive*, std::__chunk_insertion_sort, std::__move_merge*,
      std::__partial_sort*, core::slice::sort*, alloc::slice::*sort*, sort.Sort, sort.Slice*,
      sort.Stable, sort.Ints, sort.Strings, sort.pdqsort*, sort.insertionSort*, sort.partition*,
      sort.quickSort*, slices.Sort*, slices.pdqsort*, slices.insertionSort*, slices.partition*,
      MutableCollection.sort, Sequence.sorted, java*TimSort*, java*DualPivotQuicksort*
    </names>
    <include family="managed-sort"/>
  </family>

  <!-- What a container or a sort calls back, as a part of its own work. -->
  <family id="comparator">
    <words>compare, comparator, cmp, less, greater, equal, equals, eq, same, hash, hasher</words>
    <scope-words>compare, comparator, cmp, less, greater, equal, eq, hash, hasher</scope-words>
    <names>*operator&lt;, *operator&gt;, *operator==</names>
    <except family="library"/>
  </family>

  <family id="exception">
    <names>
      __cxa_throw, __cxa_rethrow, __cxa_allocate_exception, __cxa_free_exception,
      __cxa_begin_catch, __cxa_end_catch, __cxa_init_primary_exception, __cxa_get_globals*,
      __cxa_call_unexpected, std::rethrow_exception, std::__throw_*, _CxxThrowException,
      objc_exception_throw, runtime.gopanic, java*Throwable*fillInStackTrace,
      java.lang.Throwable.
    </names>
    <include family="unwinder"/>
    <except family="sjlj"/>
  </family>

  <!-- With setjmp/longjmp exceptions, functions pay on entry even if nothing is thrown. -->
  <family id="sjlj">
    <names>_Unwind_SjLj_Register, _Unwind_SjLj_Unregister</names>
  </family>

  <!-- libstdc++ checks the type of a locale's facet with dynamic_cast, for streams and regexes. -->
  <family id="facet-lookup">
    <names>std::use_facet, std::has_facet</names>
  </family>

  <family id="rtti">
    <names>
      __dynamic_cast, __cxxabiv1::*_type_info::*, std::type_info::*, __RTDynamicCast,
      swift_dynamicCast*, swift_conformsToProtocol*, g_type_check_instance_*
    </names>
  </family>

  <family id="formatted-io">
    <names>
      printf, fprintf, sprintf, snprintf, dprintf, asprintf, vprintf, vfprintf, vsprintf, vsnprintf,
      vasprintf, scanf, fscanf, sscanf, vfscanf, vsscanf, __printf*, __vfprintf*, __vfscanf*,
      _IO_vfprintf*, _IO_vfscanf*, __parse_one_spec*, __find_spec*, _itoa_word, printf_positional,
      buffered_vfprintf, hack_digit, str_to_mpn, round_and_return, __mpn_*, strtod, strtof, strtol,
      strtoll, strtoul, strtoull, __strtod*, __strtof*, __strtol*, __strtoul*, atoi, atol, atof,
      printf_core, fmt_fp, __floatscan, __intscan, __svfscanf*, __v2printf, __ultoa, __dtoa,
      __gdtoa, __pformat*, g_strdup_printf, g_strdup_vprintf, g_vasprintf, std::num_put::*,
      std::num_get::*, std::*ostream::_M_insert, std::*istream::_M_extract,
      std::*ostream::operator&lt;&lt;, std::*istream::operator&gt;&gt;, std::__ostream_insert,
      std::__convert_from_v, std::__convert_to_v, std::basic_*stringstream::*, std::locale::*,
      std::basic_ios::init, std::basic_ios::_M_cache_locale, std::ios_base::_M_init, std::use_facet,
      std::has_facet, fmt.*, core::fmt::*, alloc::fmt::*, _gfortran_st_read*, _gfortran_st_write*,
      _gfortran_transfer_*, for_write_seq*, for_read_seq*, java.lang.String.format,
      java.util.Formatter*, java.text.*Format*, _strptime
    </names>
    <only family="library"/>
    <except family="kernel"/>
  </family>

  <family id="math">
    <names>std::sqrt, math.*</names>
    <objects>libm.so*, libm-2.*, libmvec.so*, libsystem_m.dylib, libimf.so, libsvml.so</objects>
    <include family="c-math"/>
    <include family="math-wrapper"/>
  </family>

  <family id="bignum">
    <words>bignum, bigint, big_num, big_int, big_integer</words>
    <scope-words>
      bignum, bigint, big_num, big_int, big_integer, big_unsigned, big_decimal
    </scope-words>
    <include family="bignum-library"/>
  </family>

  <family id="regex-match">
    <names>
      std::__detail::_Executor::*, std::__detail::__regex_algo_impl, std::regex_iterator::*, std::regex_search,
      std::regex_match, std::regex_replace, std::basic_regex::__match_at_start*, std::basic_regex::__search
    </names>
  </family>

  <family id="regex-compile">
    <names>
      regcomp, re_compile_*, calc_eclosure_iter, parse_reg_exp, duplicate_node_closure,
      re_dfa_add_node, build_charclass*, pcre_compile*, pcre2_compile*, pcre2_jit_compile*,
      g_regex_new, std::basic_regex::basic_regex, std::basic_regex::_M_compile,
      std::basic_regex::__parse*, std::__detail::_Compiler::*, std::__detail::_Scanner*,
      std::__detail::_NFA::*, std::__detail::__compile_nfa, std::__detail::_BracketMatcher::_M_ready,
      boost::basic_regex::*assign, boost::*::basic_regex_parser::*, re2::RE2::RE2, re2::RE2::Init,
      re2::Compiler::*, regexp.Compile, regexp.MustCompile, regexp.compile, regexp/syntax.Parse,
      regexp/syntax.Compile, regex::*Regex::new, regex_syntax::*, java*regex*Pattern*compile,
      java*regex*Pattern.expr, java*regex*Pattern.sequence, java*regex*Pattern.group0
    </names>
    <include family="python-regex-compile"/>
  </family>

  <family id="io-call">
    <names>
      read, write, pread, pwrite, pread64, pwrite64, readv, writev, lseek, lseek64, fsync,
      fdatasync, __send, sendto, sendmsg, recv, recvfrom, recvmsg, fflush, _IO_fflush, _IO_do_write,
      _IO_new_do_write, new_do_write, _IO_file_write, _IO_new_file_write, _IO_file_read,
      _IO_file_sync, _IO_new_file_sync, __stdio_write, __stdio_read, __sflush, __swrite, __sread,
      NtReadFile, NtWriteFile, std::endl, std::flush, std::*ostream::flush, std::__basic_file::xs*,
      std::basic_filebuf::sync, syscall.read, syscall.write, syscall.Read, syscall.Write,
      os.(*File).Read, os.(*File).Write*, internal/poll.(*FD).Read, internal/poll.(*FD).Write
    </names>
    <include family="kernel-io"/>
    <only family="library"/>
  </family>

  <family id="lock">
    <names>
      pthread_mutex_*lock*, pthread_mutex_firstfit_*, pthread_rwlock_*lock*, pthread_spin_*lock,
      __lll_lock_*, __lll_unlock_*, lll_mutex_*, mtx_lock, mtx_unlock, __psynch_mutex*,
      __psynch_rw_*, os_unfair_lock_*, OSSpinLock*, *EnterCriticalSection, *LeaveCriticalSection,
      __gthread_mutex_*lock, std::mutex::*lock, std::recursive_mutex::*lock,
      std::shared_mutex::*lock*, std::lock_guard::*, std::unique_lock::*, std::scoped_lock::*,
      boost::mutex::*lock, g_mutex_*lock*, g_rw_lock_*, g_rec_mutex_*lock, QMutex::*lock*,
      GOMP_critical_*, GOMP_atomic_*, gomp_mutex_*, omp_set_lock, omp_unset_lock, __kmpc_critical*,
      __kmp_acquire_*, sync.(*Mutex).*, sync.(*RWMutex).*, internal/sync.(*Mutex).*,
      sync.runtime_Semacquire*Mutex*, internal/sync.runtime_SemacquireMutex,
      std::sys::*::Mutex::*, std::sync::*Mutex::*lock, parking_lot::*,
      ObjectMonitor::enter, ObjectMonitor::exit, java*ReentrantLock*, take_gil
    </names>
  </family>

  <!-- Waiting that keeps a processor busy. -->
  <family id="spin">
    <names>
      pthread_spin_lock, sched_yield, pthread_yield*, swtch_pri, __gthread_yield,
      std::this_thread::yield, OSSpinLockLock*, _mm_pause, cpu_relax, gomp_*barrier_wait*,
      __kmp_wait_*, __kmp_*_barrier*, kmp_flag*::wait, __kmp_yield, runtime.procyield,
      runtime.osyield, sync.runtime_doSpin, core::hint::spin_loop, SpinPause, opal_progress
    </names>
    <words>
      spinlock, spin_lock, spin_wait, spin_until, spinwait, busy_wait, busywait, busy_loop,
      busy_poll
    </words>
    <scope-words>spinlock, spin_lock, spin_mutex, spin_barrier</scope-words>
    <except family="kernel"/>
  </family>

  <!-- Waiting that does not. -->
  <family id="waiting">
    <names>
      nanosleep, clock_nanosleep, usleep, sleep, pause, select, pselect, poll, ppoll, epoll_wait,
      epoll_pwait, accept, accept4, wait, waitpid, wait4, sigwait, sigtimedwait, sigsuspend,
      pthread_cond_*wait*, pthread_join, pthread_clockjoin_ex, pthread_barrier_wait, sem_wait*,
      sem_timedwait, __futex_abstimed_wait*, futex_wait, do_futex_wait, mach_msg*, kevent*,
      semaphore_*wait*_trap, __psynch_cvwait, __semwait_signal, __workq_kernreturn, __ulock_wait*,
      WaitFor*Object*, NtWaitFor*, NtDelayExecution, std::condition_variable::*wait*,
      std::this_thread::sleep_*, std::thread::join, g_cond_wait*, runtime.futexsleep,
      runtime.notesleep, runtime.gopark, runtime.usleep, runtime.netpoll, runtime.epollwait,
      MPI_Wait*, PMPI_Wait*, MPI_Barrier, PMPI_Barrier
    </names>
    <include family="kernel-waiting"/>
    <only family="library"/>
    <include family="script-waiting"/>
  </family>

  <family id="clock">
    <names>
      clock_gettime, gettimeofday, time, clock, times, getrusage, __vdso_clock_gettime,
      __vdso_gettimeofday, __vdso_time, mach_absolute_time, mach_continuous_time,
      __commpage_gettimeofday*, QueryPerformanceCounter, std::chrono::*_clock::now,
      g_get_monotonic_time, g_get_real_time, omp_get_wtime, MPI_Wtime, PMPI_Wtime, time.Now,
      time.now, runtime.nanotime*, runtime.walltime*, std::time::Instant::now
    </names>
    <objects>[vdso], linux-vdso.so*</objects>
    <include family="kernel-clock"/>
    <only family="library"/>
  </family>

  <!-- The user's functions that, by their names, prepare for the real work. -->
  <family id="setup">
    <words>
      init, initialize, initialise, setup, set_up, load, preload, build, generate, gen, precompute,
      precalc, precalculate, prepare, populate, configure, startup, warmup, warm_up, bootstrap
    </words>
    <except family="library"/>
    <except family="startup"/>
  </family>

  <!-- What any optimiser inlines, so that calls to it betray a build without optimisation. -->
  <family id="trivial-accessor">
    <names>
      std::vector::operator[], std::array::operator[], std::span::operator[],
      std::basic_string_view::operator[], std::vector::size, std::vector::empty, std::vector::begin,
      std::vector::end, std::vector::data, std::vector::back, std::vector::front, std::array::size,
      std::array::data, std::array::begin, std::array::end, std::map::end, std::set::end,
      std::list::end, std::unordered_map::end, std::__array_traits::*, __gnu_cxx::__normal_iterator::*,
      __gnu_cxx::operator*, __gnu_cxx::__aligned_membuf::*, __gnu_cxx::__aligned_buffer::*,
      __gnu_cxx::__ops::_Iter_less_iter::*, __gnu_cxx::__ops::_Val_less_iter::*,
      std::__wrap_iter::*, std::move_iterator::*, std::reverse_iterator::*,
      std::_Rb_tree_iterator::*, std::_Rb_tree_const_iterator::*, std::_List_iterator::*,
      std::_List_const_iterator::*, std::__detail::_Node_iterator*, std::_Rb_tree::_S_*,
      std::_Rb_tree::_M_begin, std::_Rb_tree::_M_end, std::_Rb_tree_node::_M_valptr,
      std::_Select1st::*, std::_Identity::*, std::__detail::_Select1st::*,
      std::__detail::_Hash_node_value_base::*, std::__detail::_Hash_node::_M_next, std::move,
      std::forward, std::min, std::max, std::abs, std::get, std::__get_helper, std::addressof,
      std::__addressof, std::__to_address, std::__niter_base, std::__miter_base, std::__niter_wrap,
      std::__iterator_category, std::iter_swap, std::_Head_base::_M_head, std::_Tuple_impl::_M_head,
      std::unique_ptr::get, std::unique_ptr::operator-&gt;, std::__uniq_ptr_impl::_M_ptr,
      std::__shared_ptr::get, std::__shared_ptr_access::*, std::__compressed_pair*,
      std::_Vector_base::_M_get_Tp_allocator, std::numeric_limits::*, std::__is_constant_evaluated,
      Eigen::EigenBase::*, Eigen::*::derived, Eigen::*::rows, Eigen::*::cols, Eigen::*::coeffRef,
      Eigen::internal::variable_if_dynamic::*, core::ptr::const_ptr::*, core::ptr::mut_ptr::*,
      core::ptr::non_null::*, core::slice::index::*, core::iter::range::*, core::cmp::impls::*,
      core::mem::replace, core::ub_checks::*, alloc::vec::Vec::len, alloc::vec::Vec::index*,
      alloc::vec::Vec::deref*
    </names>
    <include family="placement"/>
  </family>
</rules>
