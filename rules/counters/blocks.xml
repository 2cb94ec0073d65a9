<?xml version="1.0" encoding="UTF-8"?>
<!-- Parts shared by the rules on a whole run's counters, and on a tracer's count of calls. -->
<rules version="1">

  <!-- Gives cpu, waiting, and their shares of the run; kernel_part, of the CPU time; and is_crowded:
       the waiting was for a processor. -->
  <block id="run-times">
    <let name="cpu">profile.cpu_time</let>
    <let name="waiting">profile.waiting_time</let>
    <let name="waiting_share" as="share">waiting / profile.run_time</let>
    <let name="cpu_share">100% - waiting_share</let>
    <let name="voluntary">profile.counter('voluntary-switches')</let>
    <let name="forced">profile.counter('involuntary-switches')</let>
    <!-- A thread that must make way gets its turn again within some milliseconds. macOS counts most
         waits as involuntary. -->
    <let name="is_crowded">
      (forced.value >= voluntary.value and forced.value * 20ms >= waiting and waiting_share >= 40%
       and not profile.is_from_macos and not known(profile.queued_time)) ?? false
    </let>
    <let name="kernel_part" as="share">profile.system_time / (profile.user_time + profile.system_time)</let>
  </block>

  <!-- Gives cycles, ipc, unused, and computes: the processor's counters are of the program's own work. A
       short run, the kernel and a program that keeps waking up all find the caches cold. -->
  <block id="processor">
    <param name="min_cycles" value="300000000">the fewest cycles</param>
    <use block="run-times"/>
    <let name="instructions">profile.counter('instructions')</let>
    <let name="ipc">instructions.value / profile.counter('cycles').value</let>
    <!-- Of a processor that can do four instructions a cycle. -->
    <let name="unused" as="share">1 - ipc / 4</let>
    <let name="cycles">profile.counter('cycles').value ?? (3000000000 * ((cpu ?? profile.elapsed_time) / 1s))</let>
    <let name="is_busy">(cpu_share >= 50%) ?? (profile.counter('cycles').rate >= 500000000) ?? true</let>
    <let name="computes">(((cycles ?? instructions.value) >= min_cycles) ?? true) and is_busy and ((kernel_part lt 50%) ?? true)</let>
  </block>

  <!-- Needs subject. A tracer's seconds are mostly its own, so the rules go by the calls. -->
  <block id="traced">
    <let name="calls">subject.calls</let>
    <let name="call_share" as="share">calls / profile.all_calls</let>
    <cite at="subject" cell="calls">{call_share} of all calls</cite>
    <use block="call-maker"/>
    <use block="kernel-share"/>
    <choose>
      <gain when="is_busy_kernel and profile.has_system_calls">up to the {timed.system_time} in the kernel.</gain>
      <gain>unknown, since {profile.tool} slows every call and does not see the rest of the run.</gain>
    </choose>
    <check>Time the program without {profile.tool}, before and after.</check>
  </block>

  <!-- Needs subject and owner. For the end of the advice. -->
  <block id="trace-callers">
    <choose>
      <try when="known(owner)">Start in {owner}.</try>
      <try when="profile.has_system_calls">To see the arguments and the callers, run strace -f -k -e trace={subject}.</try>
      <try when="not any(p.kind == 'time' and p.has_call_graph and not p.sees_executable_only for p in profile.others)"
        >To see the callers and the real cost, run perf record --call-graph dwarf.</try>
    </choose>
  </block>
</rules>
