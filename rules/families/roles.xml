<?xml version="1.0" encoding="UTF-8"?>
<!-- Which functions are not the user's own. A name belongs here only if no program would choose it. -->
<rules version="1">
  <family id="library" role="library">
    <include family="system-object"/>
    <include family="c-library"/>
    <include family="system-allocator"/>
    <include family="dynamic-loader"/>
    <include family="darwin-library"/>
    <include family="windows-library"/>
    <include family="cxx-library"/>
    <include family="common-library"/>
    <include family="numeric-library"/>
    <include family="bignum-library"/>
    <include family="openmp-library"/>
    <include family="mpi"/>
    <include family="language-runtime"/>
    <include family="kernel"/>
    <include family="process-entry"/>
    <except family="own-script"/>
  </family>

  <family id="system-object">
    <objects>
      /usr/lib/*, /usr/lib32/*, /usr/lib64/*, /lib/*, /lib32/*, /lib64/*, /System/Library/*,
      /usr/local/Cellar/*, /opt/homebrew/Cellar/*, /opt/intel/*, /usr/libexec/valgrind/*,
      [vdso], [vsyscall], linux-vdso.so*, libc.so*, libc-2.*, libc.musl*, libm.so*, libm-2.*,
      libmvec.so*, libpthread.so*, libpthread-2.*, libdl.so*, libdl-2.*, librt.so*, librt-2.*,
      libgcc_s*, libatomic.so*, libstdc++*, libc++*, libunwind*, libboost_*, libtbb*, libglib-2.0*,
      libgobject-2.0*, libgio-2.0*, libgtk-*, libgdk-*, libcairo*, libpango*, libQt*, libX11*,
      libxcb*, libSDL*, libGL.so*, libz.so*, libz.1*, libzstd*, liblzma*, libbz2*, liblz4*,
      libssl*, libcrypto*, libcurl*, libxml2*, libexpat*, libsqlite3*, libpcre*, libicu*, libpng*,
      libjpeg*, libffi*, libgmp*, libmpfr*, libblas*, liblapack*, libopenblas*, libmkl_*, libfftw*,
      libgsl*, libcuda*, libgfortran*, libquadmath*, libifcore*, libpython*, python, python2.*,
      python3, python3.*, libperl*, libruby*, libjvm.*, libjava.*, libjli.*, libnode*, libstd-*,
      libsystem_*, libSystem*, libdispatch*, libdyld*, libobjc*, libswift*, Foundation,
      CoreFoundation, CoreGraphics, QuartzCore, AppKit, UIKit, UIKitCore, SwiftUI, HIToolbox,
      ntdll.dll, kernel32.dll, KernelBase.dll, msvcrt.dll, ucrtbase.dll, vgpreload_*
    </objects>
  </family>

  <family id="profiler" role="profiler">
    <names>
      mcount, mcount_internal, mcount_private, __gnu_mcount_nc, __fentry__, moncount, moncontrol,
      monstartup, mcleanup, write_gmon, __profil, profil_counter, __profile_frequency, profthr_func,
      __cyg_profile_func_*, __gcov_*, __llvm_profile_*, ProfileHandler*, CpuProfiler::prof_handler,
      runtime/pprof.*, runtime.sigprof, heaptrack_*, profil
    </names>
    <objects>libprofiler.so*, libgp-collector.so*, libheaptrack_*</objects>
    <except family="script"/>
  </family>

  <family id="startup" role="startup">
    <names>
      frame_dummy, register_tm_clones, deregister_tm_clones, __do_global_dtors*, __do_global_ctors*,
      __libc_csu_init, __libc_csu_fini, call_gmon_start, __gmon_start__, call_weak_fn,
      _dl_relocate_static_pie, __x86.get_pc_thunk.*, __i686.get_pc_thunk.*, etext, edata,
      __data_start, data_start, __bss_start, __executable_start, _GLOBAL__sub_I*, _GLOBAL__sub_D*,
      _GLOBAL__I*, _GLOBAL__D*, global constructors keyed to *, global destructors keyed to *,
      __static_initialization_and_destruction_*, __cxx_global_var_init*, __tcf_*, __main,
      __gcc_register_frame, __gcc_deregister_frame, _fu0_*, _fu1*__*, _fu2*__*, _fu3*__*, _fu4*__*,
      _fu5*__*, _fu6*__*, _fu7*__*, _fu8*__*, _fu9*__*, __sti__*, __sti_*
    </names>
    <full-names>_init, _fini, .init, .fini</full-names>
    <except family="script"/>
  </family>

  <!-- What every process or thread starts in. -->
  <family id="process-entry" role="library">
    <names>
      _start, __libc_start_main*, __libc_start_call_main, libc_start_main_stage2, _start_c,
      start_thread, __clone, clone3, _dl_start_user, _pthread_start, _pthread_body, thread_start,
      start_wqthread, _pthread_wqthread, execute_native_thread_routine*, std::__thread_proxy,
      gomp_thread_start, __kmp_launch_*, mainCRTStartup, __tmainCRTStartup, BaseThreadInitThunk,
      RtlUserThreadStart, runtime.main, runtime.goexit, runtime.mstart*, runtime.rt0_go,
      std::rt::lang_start*, ret_from_fork*, java.lang.Thread.run
    </names>
    <full-names>clone, (below main)*, &lt;Total&gt;</full-names>
    <include family="darwin-entry"/>
    <except family="script"/>
  </family>

  <family id="darwin-entry">
    <names>start</names>
    <only family="darwin-loader"/>
  </family>

  <family id="main">
    <names>main, MAIN__, MAIN_, main.main, wmain, WinMain, wWinMain, SDL_main</names>
    <full-names>*.main(String[]), &lt;module> *</full-names>
    <include family="rust-main"/>
    <except family="library"/>
    <except family="startup"/>
  </family>

  <!-- Apart from main, so that a file which replaces that family need not give it the role. -->
  <family id="program-entry" role="entry"><include family="main"/></family>

  <family id="rust-main">
    <names>*::main</names>
    <except family="has-parameters"/>
  </family>

  <!-- A C library's function has no parameter list, so log(char const*) is the user's. -->
  <family id="has-parameters">
    <full-names>*), *) const</full-names>
    <except family="has-remark"/>
  </family>

  <family id="has-remark">
    <full-names>* (*)</full-names>
  </family>

  <family id="has-object">
    <objects>*</objects>
  </family>

  <!-- The jump through which a call reaches a shared library. -->
  <family id="linker-stub">
    <full-names>*@plt, DYLD-STUB$$*, symbol stub for: *, .plt, .plt.*</full-names>
  </family>
</rules>
