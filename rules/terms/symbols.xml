<?xml version="1.0" encoding="UTF-8"?>
<!-- Names that turn up in reports though nobody wrote them. The first term that fits a name is taken,
     so the general patterns come last. See docs/writing-rules.md. -->
<rules version="1" for="questions other">
  <term id="mcount">
    <symbols>
      mcount, _mcount, __mcount, mcount_internal, __mcount_internal, _mcount_private, __fentry__,
      __gnu_mcount_nc, internal_mcount, mcleanup, _mcleanup, monstartup, __monstartup, _monstartup,
      moncontrol, __profile_frequency, profil_counter
    </symbols>
    <summary>
      This is gprof's own code: -pg makes every function call mcount, which counts the call. Its
      time is the cost of profiling, grows with the number of calls, and is gone in a normal build.
    </summary>
  </term>

  <term id="frame_dummy">
    <symbols>
      frame_dummy, register_tm_clones, deregister_tm_clones, __do_global_dtors_aux,
      __do_global_ctors_aux, call_gmon_start, __gmon_start__, _dl_relocate_static_pie
    </symbols>
    <summary>
      This is a tiny start-up or exit stub that runs once. Time or calls shown for it belong to the
      code that follows it in the executable, usually a copy of a function that the optimiser made
      and whose name gprof ignores. To get the name, use perf, or give GCC -fno-ipa-sra -fno-ipa-cp
      -fno-partial-inlining.
    </summary>
  </term>

  <term id="_init">
    <symbols>_init</symbols>
    <summary>
      _init is a start-up stub that runs once. The stubs that lead to shared libraries lie right
      after it, so time shown for it usually means very many library calls.
    </summary>
  </term>

  <term id="_fini">
    <symbols>
      _fini, etext, _etext, __etext, data_start, __data_start, __libc_csu_init, __libc_csu_fini
    </symbols>
    <summary>
      This is a label or stub at the edge of the program's code, which does no real work. Time shown
      for it belongs to nearby code that has no symbol, or the profile is from another build of the
      program.
    </summary>
  </term>

  <term id="static-initializer">
    <aliases>_GLOBAL__sub_I, _GLOBAL__I, global constructors keyed to</aliases>
    <symbols>
      _GLOBAL__sub_I*, _GLOBAL__I*, __static_initialization_and_destruction*, global constructors
      keyed to*, __cxx_global_var_init*
    </symbols>
    <summary>
      The compiler wrote this function to construct one source file's global objects before main. It
      runs once, so many calls shown for it belong to a neighbouring function without a usable name.
      Its time is that neighbour's, or that of the constructors.
    </summary>
  </term>

  <term id="import-label">
    <aliases>_fu, _fuN</aliases>
    <symbols>_fu*___*, __fu*___*, fu*___Z*</symbols>
    <summary>
      This is no function but a label that MinGW's linker puts where code uses a variable from a
      DLL, such as std::cout. Its time belongs to the function of yours in which the label lies.
    </summary>
  </term>

  <term id="sjlj">
    <aliases>_Unwind_SjLj</aliases>
    <symbols>_Unwind_SjLj_*, __gxx_personality_sj0</symbols>
    <summary>
      This is the setjmp/longjmp kind of C++ exception handling. It costs time in every call of a
      function with destructors or try blocks, even when nothing is thrown; a compiler with DWARF or
      SEH exceptions does not.
    </summary>
  </term>

  <term id="unwinder">
    <symbols>
      _Unwind_*, __cxa_throw, __cxa_rethrow, __gxx_personality_*, uw_update_context*,
      uw_frame_state_for, execute_cfa_program, _dl_find_object
    </symbols>
    <summary>
      This is the runtime walking up the stack, usually to carry a thrown C++ exception, and
      sometimes for a backtrace. Its time belongs to the code that throws or asks for that.
    </summary>
  </term>

  <term id="startup">
    <aliases>below main</aliases>
    <symbols>
      _start, __libc_start_main*, __libc_start_call_main, (below main), start_thread,
      clone3, __clone, __clone3, thread_start, _pthread_start
    </symbols>
    <summary>
      This is the system's code that starts the program or a thread and then calls your code. It is
      at the base of every stack, so its inclusive cost is large, but it does no work of its own.
    </summary>
  </term>

  <term id="malloc-internals">
    <symbols>
      _int_malloc, _int_free*, _int_realloc, malloc_consolidate, unlink_chunk*, sysmalloc, cfree,
      tcache_get, tcache_put, szone_*, tiny_malloc*, tiny_free*, nanov2_*
    </symbols>
    <summary>
      This is the inside of malloc and free, which new and delete use too. Its time belongs to the
      code that allocates and frees so often.
    </summary>
  </term>

  <term id="loader">
    <symbols>_dl_*, do_lookup_x, dl_main</symbols>
    <summary>
      This is the dynamic loader, which loads shared libraries and looks up their symbols. It
      matters mostly in very short runs, and in programs that keep calling dlopen or dlsym.
    </summary>
  </term>

  <term id="string-variant">
    <symbols>
      __mem*_avx*, __mem*_sse*, __mem*_ssse*, __mem*_evex*, __mem*_erms, __str*_avx*, __str*_sse*,
      __str*_ssse*, __str*_evex*, _platform_mem*, _platform_str*
    </symbols>
    <summary>
      This is the C library's version of a function such as memcpy or strlen for this processor. It
      is already fast, so look at the code that calls it so much.
    </summary>
  </term>

  <term id="arithmetic-helper">
    <symbols>
      __divdi3, __udivdi3, __moddi3, __umoddi3, __divti3, __udivti3, __modti3, __umodti3, __muldc3,
      __mulsc3, __divdc3, __aeabi_*div*, __aeabi_d*, __aeabi_f*
    </symbols>
    <summary>
      The compiler calls this helper for arithmetic that takes more than one instruction, such as
      wide division or complex multiplication. Its time belongs to the code that does that
      arithmetic.
    </summary>
  </term>

  <term id="plt">
    <aliases>@plt</aliases>
    <symbols>*@plt, .plt*, DYLD-STUB$$*</symbols>
    <summary>
      This is a small stub through which the program calls a function in a shared library. Time here
      means very many calls; the function's own time is not included.
    </summary>
  </term>

  <term id="go-allocator">
    <symbols>runtime.mallocgc*, runtime.newobject, runtime.makeslice*, runtime.growslice</symbols>
    <summary>
      This is Go's runtime allocating on the heap. Its time belongs to the code that allocates,
      which pprof -sample_index=alloc_objects shows in a heap profile.
    </summary>
  </term>

  <term id="go-collector">
    <symbols>
      runtime.gcBgMarkWorker*, runtime.gcDrain*, runtime.gcAssistAlloc*, runtime.scanobject,
      runtime.greyobject, runtime.markroot*, runtime.bgsweep
    </symbols>
    <summary>
      This is Go's garbage collector. Its time grows with how fast the program allocates, and with
      how many pointers the live heap holds.
    </summary>
  </term>

  <term id="go-pages">
    <symbols>runtime.madvise, runtime.sysUnused*, runtime.sysUsed*, runtime.bgscavenge</symbols>
    <summary>
      This is Go's runtime giving pages of the heap back to the system, or taking them into use
      again. Much time here suggests a heap that keeps growing and shrinking.
    </summary>
  </term>

  <term id="compiler-clone">
    <aliases>isra, .isra, constprop, .constprop, .part, .cold, [clone]</aliases>
    <symbols>*.isra.*, *.constprop*, *.part.*, *.cold, *.cold.*, *.cold], *.lto_priv*</symbols>
    <summary>
      A suffix such as .isra, .constprop, .part or .cold marks a copy or a piece of a function that
      the optimiser made. Its cost belongs to the function named before the suffix.
    </summary>
  </term>

  <term id="unknown-symbol">
    <aliases>???, [unknown]</aliases>
    <symbols>0x*, ???*, [unknown]</symbols>
    <summary>
      The profiler found no name for this code, because it was stripped of symbols or made while the
      program ran. Profile a build that is not stripped (no -s, no strip), or install the library's
      debug symbols.
    </summary>
  </term>
  <term id="v8-rows">
    <aliases>(program), (idle), (garbage collector)</aliases>
    <symbols>(program), (idle), (garbage collector)</symbols>
    <summary>
      V8 has three rows that are no functions: (idle) is waiting for an event, (garbage collector)
      is freeing unused objects, and (program) is all other time outside JavaScript.
    </summary>
  </term>

  <term id="python-built-in">
    <aliases>built-in method</aliases>
    <symbols>{built-in method *, {method *</symbols>
    <summary>
      A name in braces is a function that is written in C, in Python itself or in an extension. The
      profiler cannot see into it.
    </summary>
  </term>

</rules>
