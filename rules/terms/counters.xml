<?xml version="1.0" encoding="UTF-8"?>
<!-- The words of time, perf stat, strace and ltrace. -->
<rules version="1" for="questions other">
  <term id="real-time" formats="time perf-stat" row="counter" cell="time">
    <aliases>real time, time elapsed, elapsed time, wall clock, user time, system time, sys</aliases>
    <summary>Real or elapsed time is the run by the clock. User time is CPU time in the program and its libraries, and sys that in the kernel. Both add up all threads, so they can exceed the real time; what they leave of it is waiting.</summary>
  </term>

  <term id="task-clock" formats="perf-stat" row="counter" text="-clock">
    <aliases>cpu-clock, CPUs utilized</aliases>
    <summary>task-clock is the CPU time of all threads. Divided by the elapsed time it gives "CPUs utilized": 1 for one busy thread, and less for a program that waits.</summary>
  </term>

  <term id="context-switch" formats="time perf-stat" row="counter" text="switches">
    <aliases>context switch, context switches, voluntary, involuntary</aliases>
    <summary>In a context switch a thread leaves its processor. It is voluntary when the thread has to wait for something, and involuntary when it must make way for another.</summary>
  </term>

  <term id="page-fault" formats="time perf-stat" row="counter" text="faults">
    <aliases>page fault, page faults, pagefaults, minor fault, minor faults, major fault, major faults, page reclaims</aliases>
    <summary>A page fault is no error: the kernel supplies each page of memory when it is first touched. A minor fault takes about a microsecond, and a major one waits for the disk.</summary>
  </term>

  <term id="resident-size" formats="time" row="counter" text="resident">
    <aliases>resident set size, maximum resident set size, maxresident, rss</aliases>
    <summary>The maximum resident set size is the most physical memory that one process held at a time, with its code and mapped files.</summary>
  </term>

  <term id="ipc" formats="perf-stat" row="counter" text="instructions">
    <aliases>insn per cycle, insns per cycle, instructions per cycle</aliases>
    <summary>Instructions per cycle (IPC) tell how well the processor is fed. Two or more is good, and well under one means that it mostly waits, usually for memory.</summary>
  </term>

  <term id="multiplexing" formats="perf-stat" row="counter" text="%)">
    <summary>A processor has only a few counters, so perf lets the events take turns and scales them up. The percentage in brackets is the part of the time in which an event was counted.</summary>
  </term>

  <term id="not-counted" formats="perf-stat" row="counter" text="&lt;not ">
    <aliases>not counted, not supported</aliases>
    <summary>&lt;not supported> means that this processor lacks the counter, as most virtual machines do, and &lt;not counted> that the event never got its turn. Neither is zero.</summary>
  </term>

  <term id="traced-time" formats="strace" row="function" cell="self self-per-call">
    <aliases>usecs/call, % time</aliases>
    <summary>A tracer's times are of the listed calls alone, and tracing adds to each. strace gives the kernel's CPU time, so a wait shows only with -w; ltrace gives real time. Trust the counts more than the seconds.</summary>
  </term>

  <term id="errors" formats="strace" row="function" cell="count">
    <summary>The errors are the calls that failed. A few are normal, since every program looks for files that need not exist.</summary>
  </term>
</rules>
