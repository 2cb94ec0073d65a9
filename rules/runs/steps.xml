<?xml version="1.0" encoding="UTF-8"?>
<!-- What an investigation measures next. profile is its first look, a plain run. The first step that
     applies and has not been taken comes next, and one without profilers ends it. -->
<rules version="1" for="other">
  <step id="leaks" profilers="memcheck" when="any(f.rule == 'heap-growth' for f in profile.findings)">
    <why>The heap keeps growing. Next, a leak check, to tell whether the blocks are lost or kept.</why>
  </step>
  <step id="named">
    <let name="cause">
      first(f for f in profile.findings if f.is_cause and f.severity in ['medium', 'high'] and known(f.owner))
    </let>
    <why>The cause is named: {cause.rule}, in {cause.owner}.</why>
  </step>
  <step id="too-short" when="profile.run_time lt 20ms and profile.counter('peak-memory').value lt 64 * 1024 * 1024">
    <why>The run took only {profile.run_time}, so there is nothing to find. Give it an input on which it is slow.</why>
  </step>

  <step id="waits" profilers="strace-w" when="share >= 50% and not known(profile.failure_line)">
    <let name="share" as="share">profile.waiting_time / profile.run_time</let>
    <why>It waits for {share} of its time. Next, the system calls by the clock, to see what it waits for.</why>
  </step>
  <step id="threads" profilers="gdb" when="profile.waiting_time >= profile.run_time / 2">
    <why>Next, the stacks of its threads in the middle of a run, to see where it waits.</why>
  </step>

  <!-- A fault takes up to a few microseconds, and ten times that where a virtual machine's host must supply
       the page. Memory that is touched once has a fault for each page. -->
  <step id="fresh-memory" profilers="massif" when="is_faulting and peak >= 32MiB and faults * 4KiB le 2 * peak">
    <let name="faults">profile.counter('faults').value</let>
    <let name="peak" as="bytes">profile.counter('peak-memory').value</let>
    <let name="is_faulting">
      faults * 3us >= profile.run_time / 3 or min(faults * 30us, profile.system_time) >= profile.run_time / 2
    </let>
    <why>It keeps taking new memory, {peak} in all. Next, the heap, to see who holds it.</why>
  </step>
  <step id="faults" profilers="perf gprof" when="profile.system_time >= profile.run_time / 4 and faults * 3us >= profile.system_time / 2">
    <let name="faults">profile.counter('faults').value</let>
    <why>The kernel is busy with {faults} page faults. Next, samples of the stacks, to see which code causes them.</why>
  </step>
  <step id="system-calls" profilers="strace" when="share >= 25% and not any(p.has_system_calls for p in profile.others)">
    <let name="share" as="share">profile.system_time / profile.run_time</let>
    <why>{share} of the time is in the kernel. Next, a count of the system calls.</why>
  </step>

  <step id="stacks" profilers="perf gprof callgrind"
        when="profile.cpu_time >= profile.run_time / 10 and not any(p.kind == 'time' for p in profile.others)">
    <why>It uses {profile.cpu_time} of CPU time. Next, samples of the stacks, to see which code uses it.</why>
  </step>
  <step id="stops" profilers="strace" when="stops >= 200 and not any(p.has_system_calls for p in profile.others)">
    <let name="stops">profile.counter('voluntary-switches').value</let>
    <why>It stops {stops} times to wait. Next, a count of the system calls.</why>
  </step>
  <step id="nameless" when="any(f.rule == 'unresolved-symbols' and f.severity in ['medium', 'high'] for f in profile.findings)">
    <why>The costly code has no names, so another tool would say no more.</why>
  </step>
  <step id="counts" profilers="callgrind gprof"
        when="not any(p.has_counts for p in profile.others if p.kind == 'time')
              and (profile.cpu_time >= profile.run_time / 2 or any(f.is_cause and f.report.kind == 'calls' for f in profile.findings))">
    <why>No cause is named yet. Next, exact counts of the calls, to see what is called too often, and by whom.</why>
  </step>
  <step id="heap" profilers="massif" when="peak >= 64MiB and not any(p.kind == 'heap' for p in profile.others)">
    <let name="peak" as="bytes">profile.counter('peak-memory').value</let>
    <why>It takes {peak} of memory. Next, the heap, to see who holds it.</why>
  </step>
</rules>
