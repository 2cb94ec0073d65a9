<?xml version="1.0" encoding="UTF-8"?>
<!-- The profilers' own words: columns, markers and headings. See docs/writing-rules.md. -->
<rules version="1" for="questions other">
  <term id="self" row="function primary frame" cell="self self-share">
    <aliases>
      self time, self seconds, self cost, self weight, exclusive, excl, flat%, 自身时间, 自身時間, 自己時間, 자체
      시간, tiempo propio, tempo próprio, temps propre, Eigenzeit, собственное время
    </aliases>
    <summary>
      Self is the cost of a function's own code, without the functions that it calls. Code that the
      compiler inlined into it counts as its own.
    </summary>
  </term>

  <term id="inclusive" row="function primary frame heap-site" cell="inclusive inclusive-share">
    <aliases>
      incl, inclusive time, inclusive cost, total time, 包含时间, tiempo inclusivo, tempo inclusivo,
      temps inclusif
    </aliases>
    <summary>
      The inclusive cost of a function is its own cost plus that of everything that it calls. A
      callee counts again in each of its callers, so inclusive shares add up to more than 100%.
    </summary>
  </term>

  <term id="children" formats="gprof" row="primary" cell="children">
    <aliases>
      child, descendants, descendents, 子函数, 子函式, 子関数, 자식, hijos, filhos, enfants, Kinder, потомки
    </aliases>
    <summary>
      In gprof, children is the time spent in the functions that a function calls. It is an
      estimate: gprof shares a callee's time among its callers by their numbers of calls.
    </summary>
  </term>

  <term id="percent-time" formats="gprof" row="function primary" cell="self-share inclusive-share">
    <aliases>% time, %time</aliases>
    <summary>
      In the flat profile, % time is a function's self time as a share of all sampled time. In the
      call graph it is self plus children, so that column adds up to more than 100%.
    </summary>
  </term>

  <term id="cumulative" formats="gprof" cell="cumulative">
    <aliases>
      cumulative seconds, cumulative time, 累计, 累积, 累計, 累積, 누적, acumulado, acumulados, acumulativo,
      cumulativo, cumulé, cumulées, cumulatif, kumulativ, kumulative, kumuliert, совокупное,
      кумулятивное
    </aliases>
    <summary>
      Cumulative seconds is a running sum: the self seconds of this row and of all rows above it. It
      is not the function's time with its callees, and the last row gives the total.
    </summary>
  </term>

  <term id="calls" formats="gprof" row="function primary" cell="calls">
    <aliases>called, call count</aliases>
    <summary>
      gprof counts the calls to functions that were compiled with -pg, from anywhere in the
      executable; with several threads it loses some. A blank means that the calls were not counted,
      not that there were none.
    </summary>
  </term>

  <term id="per-call" formats="gprof" cell="self-per-call inclusive-per-call">
    <aliases>
      ms/call, s/call, us/call, ns/call, ps/call, self ms/call, total ms/call, self s/call, total
      s/call, Ks/call, per call
    </aliases>
    <summary>
      The two per-call columns are averages: self is the self time divided by the calls, and total
      adds the time of the callees first. The heading gives the unit: s, ms, us or ns.
    </summary>
  </term>

  <term id="ts-per-call" formats="gprof" text="Ts/call">
    <aliases>Ts/call</aliases>
    <summary>
      Ts/call means teraseconds a call. gprof falls back on that unit when no function has both a
      time and a call count, so it says nothing about the program's speed.
    </summary>
  </term>

  <term id="index" formats="gprof" row="primary" cell="index">
    <aliases>index number, square brackets, 索引, 方括号, インデックス, 인덱스, índice, индекс</aliases>
    <summary>
      The number in square brackets labels an entry of the call graph. It follows the function's
      name wherever that appears, so that you can find the entry.
    </summary>
  </term>

  <term id="granularity" formats="gprof" text="granularity">
    <aliases>
      sample hit, 粒度, granularidad, granularidade, granularité, Granularität, гранулярность
    </aliases>
    <summary>
      The granularity line says how many bytes of code share one sample counter, what share of the
      total one sample is, and the total time.
    </summary>
  </term>

  <term id="sample" row="summary" cell="period samples">
    <aliases>
      samples, sampling, each sample counts as, sampling error, sampling period, 采样, 样本, 取樣, 樣本,
      サンプル, サンプリング, 샘플, muestra, muestreo, amostra, amostragem, échantillon, échantillonnage,
      Stichprobe, выборка, сэмпл
    </aliases>
    <summary>
      A sample is one look at which code is running, taken at regular intervals. A figure made of n
      samples is uncertain by about the square root of n: 100 samples by 10%.
    </summary>
  </term>

  <term id="spontaneous" formats="gprof" row="spontaneous">
    <aliases>
      &lt;spontaneous>, 自发, 自發, espontáneo, espontâneo, spontané, spontan, спонтанно
    </aliases>
    <summary>
      &lt;spontaneous> means that gprof recorded no caller for the function below it. That is normal
      for a function that was compiled without -pg, and for one that only a shared library or the
      system calls: main, a thread's first function, a callback or a signal handler.
    </summary>
  </term>

  <term id="cycle" formats="gprof" row="cycle function primary" cell="cycle">
    <aliases>
      as a whole, cycle as a whole, mutual recursion, 调用环, サイクル, 사이클, ciclo, Zyklus, цикл
    </aliases>
    <summary>
      A cycle is a group of functions that call each other, directly or not. gprof cannot share out
      time around a circle, so it costs the group as a whole, in an entry of its own.
    </summary>
  </term>

  <term id="call-fraction" formats="gprof" row="caller callee" cell="all-calls">
    <aliases>n/m, slash, fraction, 斜杠, 斜線, スラッシュ, 슬래시, barra, Schrägstrich, дробь</aliases>
    <summary>
      In n/m, n is the number of calls from this caller to this callee, and m is the number of calls
      that the callee got from all other functions together. For a member of a cycle, m counts the
      calls into the whole cycle.
    </summary>
  </term>

  <term id="recursive-calls" formats="gprof" cell="recursive-calls">
    <aliases>
      n+m, plus sign, 加号, 加號, プラス, 더하기, signo más, sinal de mais, signe plus, Pluszeichen, плюс
    </aliases>
    <summary>
      In n+m, n is the number of calls from other functions, and m is the number of calls that the
      function made to itself. For a whole cycle, they are the calls from outside and those within
      it.
    </summary>
  </term>

  <term id="flat-profile" formats="gprof" text="Flat profile">
    <aliases>
      flat profile, 平面剖析, 扁平, フラットプロファイル, 플랫 프로파일, perfil plano, profil plat, flaches Profil,
      плоский профиль
    </aliases>
    <summary>
      The flat profile has one row for each function, sorted by the time spent in its own code. It
      says where the time went, but not who asked for the work.
    </summary>
  </term>

  <term id="call-graph" formats="gprof" row="primary" cell="name">
    <aliases>
      call graph, callgraph, 调用图, 呼叫圖, コールグラフ, 호출 그래프, grafo de llamadas, grafo de chamadas, graphe
      d'appels, Aufrufgraph, граф вызовов
    </aliases>
    <summary>
      The call graph has one entry for each function, between dashed lines. The row that starts with
      [n] is the function; its callers are above it and its callees below.
    </summary>
  </term>

  <term id="overhead" formats="perf-report" row="function" cell="self-share">
    <aliases>开销, オーバーヘッド, 오버헤드</aliases>
    <summary>
      In perf, Overhead is the share of the sampled events that fell in this row's own code. It is
      not the cost of profiling.
    </summary>
  </term>

  <term id="perf-children" formats="perf-report" row="function" cell="inclusive-share">
    <aliases>children</aliases>
    <summary>
      In perf, Children is the share of samples in which the function was anywhere on the stack, so
      it includes Self. The column adds up to more than 100%.
    </summary>
  </term>

  <term id="kernel-mark" formats="perf-report" text="[k]">
    <aliases>[k], kernel.kallsyms, [kernel.kallsyms]</aliases>
    <summary>
      [k] marks code of the kernel, which runs for the program in system calls, page faults and
      interrupts.
    </summary>
  </term>

  <term id="user-mark" formats="perf-report" text="[.]">
    <aliases>[.]</aliases>
    <summary>[.] marks code in user space: the program itself or one of its libraries.</summary>
  </term>

  <term id="event" formats="perf-report perf-script" cell="event">
    <aliases>event count, cycles, cpu-clock, task-clock</aliases>
    <summary>
      The event is what perf measured. cycles and cpu-clock stand for time on the processor, which
      leaves out waiting; others, such as page-faults or cache-misses, are not time at all.
    </summary>
  </term>

  <term id="ir" formats="callgrind" text="Ir">
    <aliases>instruction reads</aliases>
    <summary>
      Ir is the number of instructions executed. It is exact, but it is not time: a cache miss or a
      system call takes far longer than its instructions suggest.
    </summary>
  </term>

  <term id="data-accesses" formats="callgrind" text=" Dr">
    <aliases>Dr, Dw</aliases>
    <summary>
      Dr is the number of reads of data from memory, and Dw the number of writes, whether they hit
      the cache or not.
    </summary>
  </term>

  <term id="cache-events" formats="callgrind" text="D1mr">
    <aliases>D1mr, D1mw, DLmr, DLmw, I1mr, ILmr, D2mr, D2mw, I2mr</aliases>
    <summary>
      Names such as D1mr count the misses of a simulated cache: D is data and I instructions, 1 the
      first level and L (or 2) the last, mr a missed read and mw a missed write. A miss costs about
      10 cycles in the first level, and 100 or more in the last.
    </summary>
  </term>

  <term id="branch-events" formats="callgrind" text="Bcm">
    <aliases>Bc, Bcm, Bi, Bim</aliases>
    <summary>
      Bc is the number of conditional branches executed, and Bi that of indirect ones, such as calls
      through a pointer. Bcm and Bim count those that a simulated predictor got wrong.
    </summary>
  </term>

  <term id="recursion-level" formats="callgrind">
    <aliases>'2, apostrophe</aliases>
    <summary>
      In callgrind, f'2 stands for the calls of f that began while f was already running. It is the
      same function, so its own cost and that of f add up.
    </summary>
  </term>

  <term id="tree-marks" formats="callgrind">
    <aliases>&lt;, >, *, star, asterisk</aliases>
    <summary>
      In callgrind_annotate's tree, * marks a function, &lt; its callers and > its callees. (20x) is
      the number of those calls.
    </summary>
  </term>

  <term id="weight" formats="instruments" row="frame" cell="inclusive">
    <aliases>running time, 权重, 權重, ウェイト</aliases>
    <summary>
      Weight, or Running Time, is the time during which a function was on the stack along this path,
      callees included. Threads are added up, so it can exceed the real time.
    </summary>
  </term>

  <term id="flat-cum" formats="pprof" row="function" cell="self inclusive">
    <aliases>flat, cum, cum%, sum%</aliases>
    <summary>
      In pprof, flat is a function's own cost and cum is its cost with its callees. sum% is the
      running sum of flat% down the table.
    </summary>
  </term>

  <term id="tottime" formats="cprofile" row="function" cell="self inclusive">
    <aliases>cumtime, percall, internal time</aliases>
    <summary>
      In cProfile, tottime is the time in a function's own code and cumtime its time with all that
      it calls. Each percall is the figure to its left divided by the calls.
    </summary>
  </term>

  <term id="ncalls" formats="cprofile" row="function" cell="calls">
    <aliases>primitive calls, primitive call, primitive</aliases>
    <summary>
      ncalls is the number of calls. In 900/3 the first figure counts all calls, and the second only
      the primitive ones: those made while the function was not already running.
    </summary>
  </term>

  <term id="execution-sample" formats="jfr" row="title" text="ExecutionSample">
    <aliases>ExecutionSample, jdk.ExecutionSample, stackTrace</aliases>
    <summary>
      An ExecutionSample is the stack of one thread that was running Java code, the innermost method
      first. Waiting, native code and the garbage collector get no such samples.
    </summary>
  </term>

  <term id="printed-tree" formats="pprof speedscope cpuprofile" row="header" text="depth">
    <aliases>depth</aliases>
    <summary>
      In the call tree that profadvise prints, a row is called by the nearest row above it that has
      a smaller depth, and "from" is the line of that call.
    </summary>
  </term>

  <term id="held" formats="dhat pprof" cell="held">
    <aliases>at-peak, at-end, lifetime</aliases>
    <summary>
      allocated counts all bytes, freed or not. held counts those in use at one time: in DHAT the
      most that a site ever had, and in pprof what it had when the profile was taken.
    </summary>
  </term>

  <term id="snapshot" formats="massif" row="snapshot" cell="index">
    <aliases>
      snapshots, detailed snapshots, 快照, スナップショット, 스냅샷, instantánea, instantâneo, instantané,
      Schnappschuss, снимок
    </aliases>
    <summary>
      A snapshot is the size of the heap at one moment. A detailed snapshot also has a tree that
      shows which code allocated the bytes.
    </summary>
  </term>

  <term id="chart" formats="massif">
    <aliases>#, axis, x axis, y axis, colon, colons, bars</aliases>
    <summary>
      The chart shows memory over time. Each bar is a snapshot: ":" is a plain one, "@" a detailed
      one and "#" the peak.
    </summary>
  </term>

  <term id="peak" formats="massif" text="peak">
    <aliases>峰值, ピーク, 피크, pico, pic, Spitze, пик</aliases>
    <summary>
      The peak is the moment at which most memory was in use. Massif records it only when memory is
      next freed, so a later snapshot can be larger than the one marked as the peak.
    </summary>
  </term>

  <term id="heaptrack-peak" formats="heaptrack" text="peak">
    <aliases>peak, 峰值, ピーク, 피크, pico, pic, Spitze, пик</aliases>
    <summary>
      In heaptrack, the peak is the most heap memory that was in use at one time. The peak RSS also
      holds code, stacks and heaptrack's own memory.
    </summary>
  </term>

  <term id="useful-heap" formats="massif" row="snapshot" cell="heap">
    <aliases>useful heap, mem_heap_B</aliases>
    <summary>
      useful-heap is the number of bytes that the program has asked for and not yet freed.
    </summary>
  </term>

  <term id="extra-heap" formats="massif" row="snapshot" cell="heap-extra">
    <aliases>extra heap, mem_heap_extra_B</aliases>
    <summary>
      extra-heap is what the allocator adds for bookkeeping and alignment, as massif estimates it.
      It is large when there are many small blocks.
    </summary>
  </term>

  <term id="stacks" formats="massif" row="snapshot" cell="stacks">
    <aliases>stacks(B), mem_stacks_B</aliases>
    <summary>
      stacks is the size of the threads' call stacks. It reads 0 unless massif ran with
      --stacks=yes.
    </summary>
  </term>

  <term id="snapshot-time" formats="massif" row="snapshot" cell="time">
    <aliases>time(i), time(B), time(ms), time_unit, time unit, Gi, Mi</aliases>
    <summary>
      Massif measures time in instructions executed (i), unless --time-unit chose milliseconds (ms)
      or bytes allocated and freed (B).
    </summary>
  </term>

  <term id="threshold" formats="massif" row="threshold">
    <aliases>below threshold, 阈值, 閾值, しきい値, 임계값, umbral, limiar, seuil, Schwelle, порог</aliases>
    <summary>
      Places that each hold less than the threshold, 1% by default, are added up in one row. To see
      them, record again with valgrind --tool=massif --threshold=0, and give ms_print --threshold=0
      too: it cannot bring back what massif dropped.
    </summary>
  </term>
</rules>
