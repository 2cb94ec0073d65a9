<?xml version="1.0" encoding="UTF-8"?>
<!-- Parts by which a rule on one report uses what other tools saw of the same run. -->
<rules version="1">

  <!-- Needs subject, a traced call. Gives owner, the user's function that makes it: its caller in
       another report, or else a function that is called as often. -->
  <block id="call-maker">
    <let name="wrappers">
      if subject in @path-call then @path-call else if subject in @fork-call or subject in @exec-call then @fork-call
      else if subject in @sleep-call then @sleep-call else if subject in @futex-call then @lock else subject.group
    </let>
    <let name="witnesses">[p for p in profile.others if p.kind in ['time', 'threads']]</let>
    <let name="called">first(g for g in [p.group_like(wrappers) for p in witnesses if p.trusts_callers] if known(g.owner))</let>
    <let name="twins">first(p for p in witnesses if p.trusts_counts and p.has_counts).called_as_often(subject.calls)</let>
    <let name="owner">called.owner ?? twins.first</let>
    <let name="rivals">[f for f in twins.take(3) if f != owner]</let>
    <let name="per_call">round(subject.calls / owner.all_calls)</let>
    <choose>
      <detail when="known(called)">It comes from {owner}.</detail>
      <detail when="per_call > 1">{owner.report.tool} counts one call of {owner} for every {per_call} of these, so that function, or the loop that calls it, probably makes them.</detail>
      <detail>{owner.report.tool} counts as many calls of {owner}, so that function, or the loop that calls it, probably makes these.</detail>
    </choose>
    <detail when="not known(called)">That count also fits {rivals}.</detail>
    <choose>
      <cite when="owner.report.is_unwound" at="called.owners.first" cell="name">your nearest caller that was recorded</cite>
      <cite at="called.owners.first" cell="name">your nearest caller</cite>
      <cite at="owner" cell="calls">{owner.all_calls} calls</cite>
    </choose>
  </block>

  <!-- Gives timed, the report that has the times of a plain run, and cites where that time went. -->
  <block id="plain-run">
    <let name="timed">first(p for p in [profile, first(o for o in profile.others if known(o.real_line))] if p.run_time >= 50ms)</let>
    <let name="is_busy_kernel">timed.system_time >= 30% * timed.cpu_time and timed.system_time >= 10% * timed.run_time</let>
    <cite when="is_busy_kernel" at="timed.system_line">{timed.system_time} in the kernel</cite>
  </block>

  <!-- For a cause that makes the program wait. Gives is_waiting too. -->
  <block id="plain-wait">
    <use block="plain-run"/>
    <let name="is_waiting">timed.waiting_time >= timed.run_time / 2</let>
    <cite when="is_waiting" at="timed.real_line">{timed.waiting_time} of it without the CPU</cite>
  </block>

  <!-- For a count of calls, whose own seconds are the tracer's. -->
  <block id="kernel-share">
    <use block="plain-run"/>
    <let name="is_idle_kernel">profile.has_system_calls and timed.system_time + timed.waiting_time lt 10% * timed.run_time</let>
    <severity when="is_idle_kernel" is="low"/>
    <detail when="is_idle_kernel">But the kernel takes only {timed.system_time} of a run of {timed.run_time}, so little can be gained here.</detail>
    <cite when="is_idle_kernel" at="timed.system_line">{timed.system_time} in the kernel</cite>
  </block>

  <!-- For a lock. -->
  <block id="futex-calls">
    <let name="futex">first(p for p in profile.others if p.has_system_calls).group_like(@futex-call).top</let>
    <cite when="futex.self_share >= 20%" at="futex" cell="calls">runs only when a thread must wait</cite>
  </block>

  <!-- For a counter, which names no function. Needs hot_floor, the least share of the time in the
       function to suspect. Gives suspect. -->
  <block id="hot-code">
    <let name="sampled">first(p for p in profile.others if p.kind == 'time' and p.trusts_time and not p.is_simulated)</let>
    <let name="mine">[f for f in sampled.ranking.take(50) if f.is_users]</let>
    <let name="is_alone">mine.first.self_share >= hot_floor and mine.first.self >= 70% * sum(f.self for f in mine)</let>
    <let name="suspect">if is_alone then mine.first else unknown</let>
    <detail>{sampled.tool} puts {suspect.self_share} of the time in {suspect}, so look there first.</detail>
    <cite at="suspect" cell="self">your costliest function</cite>
  </block>
</rules>
