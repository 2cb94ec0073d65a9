<?xml version="1.0" encoding="UTF-8"?>
<!-- Short names for the properties of a pair. Users' rule files of version 1 may use them. -->
<rules version="1" for="other">

  <block id="workload">
    <let name="changes">pair.changes</let>
    <let name="rise">pair.rise</let>
    <let name="ratio">pair.total_after / pair.total_before</let>
    <let name="factor">pair.factor</let>
    <let name="counted">pair.counted</let>
    <let name="risen">[c for c in counted if c.calls_after >= 1.05 * c.calls_before]</let>
    <let name="fallen">[c for c in counted if c.calls_before >= 1.05 * c.calls_after]</let>
    <let name="moved">if risen.count >= fallen.count then risen else fallen</let>
    <let name="is_scaled">known(pair.scaled)</let>
    <let name="gone">pair.gone</let>
    <let name="came">pair.came</let>
    <let name="root">pair.branch.function</let>
    <let name="gone_root">if root in gone then root else unknown</let>
    <let name="came_root">if root in came then root else unknown</let>
    <let name="root_rise">pair.branch_rise</let>
    <let name="is_inlining">pair.inlined.count > 0</let>
    <let name="is_listed">all(c.is_sure for c in changes)</let>
    <let name="workload_explains">pair.workload_explains</let>
  </block>

  <block id="verdict">
    <use block="workload"/>
    <use block="pair-figures"/>
    <let name="has_same_counts">pair.has_same_counts</let>
    <let name="is_even">pair.is_even</let>
    <let name="is_clear">abs(rise) > pair.noise</let>
    <let name="clock_ratio">clock_after / clock_before</let>
    <let name="is_by_clock">pair.basis == 'clock'</let>
    <let name="is_denied_by_clock">is_by_clock and pair.verdict == 'same'</let>
    <let name="is_changed">pair.verdict in ['better', 'worse']</let>
    <let name="verdict">if is_changed and pair.basis in ['clock', 'counts'] then pair.basis else pair.verdict</let>
  </block>
</rules>
