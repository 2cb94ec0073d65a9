<?xml version="1.0" encoding="UTF-8"?>
<!-- Finer kinds within the families of work.xml and kernel.xml, which decide what a rule advises,
     and the parts that such work is known to call. -->
<rules version="1">
  <family id="string-length">
    <names>strlen, strnlen, strcat, strncat, strlcat, rawmemchr, wcslen, g_utf8_strlen, std::char_traits::length</names>
    <only family="library"/>
    <except family="kernel"/>
  </family>

  <family id="string-compare">
    <names>
      strcmp, strncmp, strcasecmp*, strncasecmp*, strcoll*, wcscmp, memcmp, memcmpeq, bcmp,
      g_strcmp0, g_str_equal, g_ascii_strcasecmp, std::basic_string::compare, std::string::compare,
      std::char_traits::compare, memeqbody, cmpbody
    </names>
    <only family="library"/>
    <except family="kernel"/>
  </family>

  <family id="hashing">
    <names>
      std::_Hash_bytes, std::__murmur2_or_cityhash::*, g_str_hash, runtime.strhash, aeshashbody,
      core::hash::*::write_str
    </names>
  </family>

  <family id="own-hasher">
    <words>hash, hasher, crc, fnv, murmur, djb</words>
    <scope-words>hash, hasher</scope-words>
  </family>

  <family id="own-table">
    <words>table, bucket, chain, dict, map, ht</words>
    <scope-words>table, dict, map</scope-words>
  </family>

  <family id="own-lookup">
    <words>find, lookup, look_up, search, contains, index_of, get</words>
    <include family="own-table"/>
  </family>

  <family id="tree-step">
    <names>std::_Rb_tree_increment, std::_Rb_tree_decrement, std::__tree_next*, std::__tree_prev*</names>
  </family>

  <family id="bucket-walk">
    <names>std::_Hashtable::_M_find_before_node*, std::_Hashtable::_M_find_node*</names>
  </family>

  <family id="own-sort">
    <words>sort, qsort, quicksort, mergesort, heapsort, shellsort, timsort, introsort</words>
    <include family="quadratic-sort"/>
    <except family="library"/>
    <except family="other-sort"/>
    <except family="comparator"/>
  </family>

  <family id="quadratic-sort">
    <words>bubble_sort, bubblesort, insertion_sort, insertionsort, insert_sort, selection_sort, selectionsort, select_sort</words>
  </family>

  <family id="other-sort">
    <words>topological, topo, sort_key, sort_order, is, check, test, verify, bench, benchmark</words>
  </family>

  <!-- A priority queue uses the heap functions too, so alone they are no sign of sorting. -->
  <family id="sort-part">
    <names>std::__adjust_heap, std::__make_heap, std::__heap_select, std::__push_heap, std::__pop_heap</names>
    <words>partition, merge, swap, heapify, sift_down</words>
    <include family="comparator"/>
    <include family="own-sort"/>
    <except family="kernel"/>
  </family>

  <family id="power">
    <names>*pow*</names>
    <only family="math"/>
  </family>

  <!-- C++'s overloads, which gprof counts where it cannot see the library beneath them. -->
  <family id="math-wrapper">
    <names>
      std::pow, std::exp, std::exp2, std::log, std::log2, std::log10, std::sin, std::cos, std::tan,
      std::asin, std::acos, std::atan, std::atan2, std::sinh, std::cosh, std::tanh, std::cbrt,
      std::hypot, std::erf, std::fmod
    </names>
  </family>

  <family id="stack-trace">
    <names>_Unwind_Backtrace, backtrace, unw_backtrace, std::*stacktrace*::current</names>
  </family>

  <!-- What building a stream costs, before anything is written to it. -->
  <family id="stream-setup">
    <names>
      std::locale::locale, std::locale::~locale, std::basic_ios::init, std::basic_ios::_M_cache_locale,
      std::ios_base::_M_init, std::basic_*stringstream::basic_*stringstream
    </names>
  </family>

  <family id="string-reading">
    <names>*sscanf*</names>
  </family>

  <!-- It is usually stripped, so most of the unwinder shows as addresses. -->
  <family id="unwinder-library">
    <objects>libgcc_s*, libunwind*</objects>
    <only family="nameless"/>
  </family>

  <family id="nameless">
    <marked as="unresolved"/>
  </family>

  <family id="parsing">
    <names>
      *scanf*, *strto*, atoi, atol, atof, str_to_mpn, round_and_return, __floatscan, __intscan,
      std::num_get::*, std::*istream::*, fmt.*scan*, fmt.Scan*, _gfortran_st_read*, for_read_seq*,
      _strptime, java.text.*.parse
    </names>
    <only family="formatted-io"/>
  </family>

  <family id="format-part">
    <names>
      _IO_default_xsputn, _IO_file_xsputn, _IO_new_file_xsputn, _IO_padn, _IO_setb, _IO_no_init,
      _IO_old_init, _IO_str_*, _IO_sputbackc, _IO_default_uflow, strchrnul, rawmemchr,
      std::basic_streambuf::*, std::basic_stringbuf::*, std::*stream::sentry::*, std::ios_base::*,
      __dynamic_cast, __cxxabiv1::*_type_info::*
    </names>
    <only family="library"/>
  </family>

  <family id="regex-part">
    <names>
      std::regex_traits::*, std::__detail::_BracketMatcher::*, std::__detail::_State*,
      std::__detail::_RegexTranslator*, std::collate::*, std::ctype::*, std::use_facet,
      std::locale::*, strxfrm*, re_node_set_*, re_acquire_state*, re_string_*, create_token_tree,
      free_dfa_content, peek_token*
    </names>
    <include family="system-allocator"/>
    <include family="rtti"/>
    <include family="string-scan"/>
    <include family="copy"/>
    <only family="library"/>
  </family>

  <family id="thread-storage">
    <names>__tls_get_addr*, _dl_tlsdesc_*, tlv_get_addr</names>
  </family>

  <family id="run-time-loading">
    <names>dlopen*, dlsym*, dlclose, _dl_open, _dl_close*, dl_open_worker*, _dl_sym, do_sym, _dlerror_run</names>
    <only family="library"/>
  </family>

  <!-- What runs only when a lock is found taken. -->
  <family id="lock-conflict">
    <names>
      __lll_lock_wait*, __lll_lock_wake*, __lll_unlock_wake*, __psynch_mutex*, __psynch_rw_*,
      *_lock_slow, *.lockSlow, *.unlockSlow, *::lock_contended, *::lock_slow, futex_wake,
      futex_wait*, RtlpWaitOnCriticalSection
    </names>
    <only family="library"/>
  </family>

  <family id="kernel-lock-part">
    <include family="kernel"/>
    <except family="page-fault"/>
    <except family="kernel-io"/>
    <except family="idle"/>
  </family>

  <family id="yield">
    <names>sched_yield, do_sched_yield, x64_sys_sched_yield, pthread_yield*</names>
    <only family="library"/>
  </family>

  <!-- These spin if they use the processor themselves. -->
  <family id="probable-spin">
    <words>wait, await, busy_delay, delay_loop, poll_until, poll_flag, spin_for, spin_on, spin_while, spin_loop</words>
    <names>*_lock, *::lock, *lock_acquire, *Lock::acquire, *_barrier, *Barrier::arrive</names>
    <except family="library"/>
    <except family="wait-as-noun"/>
  </family>

  <family id="wait-as-noun">
    <words>wait_time, wait_times, wait_list, wait_queue, wait_free, no_wait, and_wait, write_barrier, read_barrier, average, avg, total</words>
  </family>

  <family id="idle">
    <names>
      do_idle, cpu_idle, cpu_startup_entry, default_idle*, arch_cpu_idle, intel_idle*, cpuidle_*,
      mwait_idle*, poll_idle, acpi_idle_*, *safe_halt, xen_hypercall_sched_op
    </names>
    <only family="kernel"/>
  </family>

  <family id="io-system-call">
    <names>read, write, pread, pwrite, pread64, pwrite64, readv, writev, __send, sendto, recv, recvfrom</names>
    <only family="library"/>
  </family>

  <!-- Profilers that cannot look into the kernel charge its time to these. -->
  <family id="system-call">
    <names>
      open, open64, openat, open_nocancel, close, close_nocancel, stat, stat64, fstat, fstat64, lstat,
      lstat64, fstatat*, access, getdents*, getdirentries*, getattrlist*, unlink, ioctl, fcntl, mmap,
      mmap64, munmap, madvise, mprotect, syscall
    </names>
    <include family="io-system-call"/>
    <only family="library"/>
  </family>

  <family id="closing-call">
    <names>fclose, _IO_new_fclose, std::basic_filebuf::close</names>
  </family>

  <family id="flush">
    <names>fflush, _IO_fflush, fsync, fdatasync, __sflush, std::endl, std::flush, std::*ostream::flush</names>
    <only family="library"/>
  </family>

  <family id="kernel-copy">
    <names>
      copy_user_*, copy_to_user, copy_from_user, copy_to_iter, copy_from_iter, rep_movs_alternative,
      rep_stos_alternative, copy_page_*_iter*, copy_folio_*_iter*, arch_copy_*_user, clear_user*
    </names>
    <only family="kernel"/>
  </family>

  <family id="fault-handler">
    <names>*page_fault, do_user_addr_fault, handle_mm_fault, do_anonymous_page, do_mem_abort, vm_fault*, user_trap</names>
    <only family="kernel"/>
  </family>

  <family id="file-fault">
    <names>filemap_fault, filemap_map_pages, do_read_fault, next_uptodate_*</names>
    <only family="kernel"/>
  </family>

  <family id="proc-file">
    <names>smaps_*, show_smap*, show_map*, proc_pid_*, proc_single_show, do_task_stat, seq_read*, seq_put_*, seq_printf</names>
    <only family="kernel"/>
  </family>

  <family id="kernel-clock">
    <names>
      *sys_clock_gettime, *sys_gettimeofday, *sys_times, *sys_getrusage, posix_cpu_clock_get,
      cpu_clock_sample*, thread_group_cputime*, task_sched_runtime, read_hpet, acpi_pm_read
    </names>
    <only family="kernel"/>
  </family>
</rules>
