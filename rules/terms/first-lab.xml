<?xml version="1.0" encoding="UTF-8"?>
<!-- The words of a first lab that no report prints. -->
<rules version="1" for="questions other">
  <term id="gmon.out">
    <aliases>gmon, gmon.sum</aliases>
    <summary>
      gmon.out holds the raw samples and call counts. A program built with -pg writes it into its
      working folder when it ends normally, and gprof needs that same program to read it.
    </summary>
  </term>

  <term id="pg">
    <aliases>-pg, instrumentation, 插桩</aliases>
    <summary>
      -pg makes the compiler add code that counts each call, and makes the linker add the timer that
      takes samples. Give it both when compiling and when linking.
    </summary>
  </term>

  <term id="debug-flag">
    <aliases>-g, debug information</aliases>
    <summary>
      -g records which source line each instruction comes from. It does not make the program slower.
    </summary>
  </term>

  <term id="optimization-level">
    <aliases>-O, -O0, -O1, -O2, -O3, optimisation level, optimization level</aliases>
    <summary>
      -O2 lets the compiler optimise, and -O0, the default, does not. Profile the level that you
      ship, because the costly functions often differ between the two.
    </summary>
  </term>

  <term id="inlining">
    <aliases>inline, -fno-inline, 内联, 內聯, インライン</aliases>
    <summary>
      Inlining replaces a call with the callee's code. The callee then has no row or count, and its
      time is the caller's. -fno-inline keeps the calls.
    </summary>
  </term>

  <term id="amdahl">
    <aliases>
      Amdahl's law, Amdahl’s law, Amdahls law, Amdahl law, 阿姆达尔定律, 阿姆達爾定律, アムダールの法則, 암달의 법칙,
      ley de Amdahl, lei de Amdahl, loi d'Amdahl, Amdahlsches Gesetz, закон Амдала
    </aliases>
    <summary>
      Amdahl's law says that if a share p of the time gets s times as fast, the whole gets
      1 ÷ (1 − p + p ÷ s) times as fast. So a function with half of the time can gain 2 times at most.
    </summary>
  </term>

  <term id="speedup">
    <aliases>speed-up, 加速比</aliases>
    <summary>
      Speedup is the time before a change divided by the time after it. From 6 s to 2 s is a speedup
      of 3.
    </summary>
  </term>

  <term id="profiler">
    <aliases>profiling, gprof, 性能分析, プロファイラ</aliases>
    <summary>
      A profiler measures where a running program spends its time or memory. gprof does it in two
      ways: it counts the calls exactly, and it samples which function is running.
    </summary>
  </term>

  <term id="bottleneck">
    <aliases>hot spot, hot function, 瓶颈, 瓶頸, ボトルネック, cuello de botella</aliases>
    <summary>
      A bottleneck, or hot spot, is the part of a program that takes most of the time. Only a change
      there, or to how often it runs, can gain much.
    </summary>
  </term>

  <term id="caller">
    <aliases>callee, parent, 调用者, 呼び出し元</aliases>
    <summary>
      If f calls g, f is the caller, or parent, and g is the callee, or child.
    </summary>
  </term>

  <term id="wall-time">
    <aliases>real time, elapsed time, wall clock, CPU time, user time, system time, real, sys</aliases>
    <summary>
      Real, or wall-clock, time is how long you wait. CPU time leaves out the waiting: it is user
      time, in the program and its libraries, plus system time, in the kernel.
    </summary>
  </term>
</rules>
