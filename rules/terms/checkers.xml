<?xml version="1.0" encoding="UTF-8"?>
<!-- The words of leak checkers, debuggers, tracers and perf's other views. -->
<rules version="1" for="questions other">
  <term id="definitely-lost" formats="leaks" row="summary" text="definitely lost">
    <summary>A block is definitely lost when no pointer to it is left, so the program could never free it. That is a leak.</summary>
  </term>

  <term id="indirectly-lost" formats="leaks" row="summary" text="indirectly lost">
    <summary>A block is indirectly lost when only lost blocks point to it, as the nodes of a lost list do. It is leaked too, and is mended by freeing the whole structure.</summary>
  </term>

  <term id="possibly-lost" formats="leaks" row="summary" text="possibly lost">
    <summary>A block is possibly lost when the only pointers left point into its middle. That may be by design, as in a thread that was not joined, or by chance.</summary>
  </term>

  <term id="reachable" formats="leaks" row="summary" text="still reachable">
    <aliases>still reachable</aliases>
    <summary>A block is still reachable when the program had a pointer to it at its end. It is no leak, even where it stands in a "loss record".</summary>
  </term>

  <term id="suppressed" formats="leaks" row="summary" text="suppressed:">
    <summary>Suppressed blocks match a suppression file, which lists the known leaks of libraries. They are counted, but not shown.</summary>
  </term>

  <term id="direct-leak" formats="leaks" row="summary" text="irect leak">
    <aliases>indirect leak</aliases>
    <summary>A direct leak is a block that nothing points to. An indirect leak is one that only leaked blocks point to, so mend the direct ones first.</summary>
  </term>

  <term id="backtrace" formats="backtraces" row="thread">
    <aliases>stack trace, LWP</aliases>
    <summary>A backtrace lists the calls that one thread is in, the innermost first. LWP is the number by which the kernel knows the thread.</summary>
  </term>

  <term id="futex" formats="backtraces" row="frame" text="futex">
    <summary>A futex is the kernel's way to let a thread sleep until another wakes it. The frames below it tell why: pthread_mutex_lock waits for a lock, pthread_cond_wait for work, and pthread_join for a thread to end.</summary>
  </term>

  <term id="optimized-out" formats="backtraces" row="frame" text="optimized out">
    <aliases>optimised out</aliases>
    <summary>&lt;optimized out> means that the compiler did not keep this value, so gdb cannot show it. It is no fault.</summary>
  </term>

  <term id="schedule" formats="uftrace" row="summary" text="linux:schedule">
    <aliases>linux:schedule, pre-empted</aliases>
    <summary>linux:schedule is no function, but the time that a thread was off the processor. It was waiting or, where the row says pre-empted, had to make way for another.</summary>
  </term>

  <term id="baseline" formats="perf-diff" row="header" text="Baseline">
    <summary>Baseline is a function's share of the first recording. A blank means that it had no samples there.</summary>
  </term>

  <term id="delta" formats="perf-diff" text="Delta" row="header">
    <aliases>delta abs</aliases>
    <summary>Delta is the later share less the earlier one. It can be positive for a function that did not change, if the total fell.</summary>
  </term>

  <term id="ratio" formats="perf-diff" text="Ratio" row="header">
    <summary>Ratio is a function's later cost over its earlier cost, so below 1 is faster. On a tiny share it is only noise.</summary>
  </term>

  <term id="annotate-percent" formats="perf-annotate" row="header">
    <aliases>percent, local period</aliases>
    <summary>With "local period", each percentage is of the samples in this one function, and not of the whole run.</summary>
  </term>

  <term id="skid" formats="perf-annotate">
    <summary>Skid is the delay between an event and its sample. It makes a slow instruction, such as a load that misses the cache, show on the one after it.</summary>
  </term>
</rules>
