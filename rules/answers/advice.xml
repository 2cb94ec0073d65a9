<?xml version="1.0" encoding="UTF-8"?>
<!-- What to optimise, and what changed between two runs. -->
<rules version="1" for="questions">
  <answer id="what-to-optimize" takes="named:[function]">
    <let name="rivals">[f for f in named if q.has_words('which|or') and not f.is_enclosing by f.cost].take(6)</let>
    <let name="asked">rivals.first ?? named.first</let>
    <!-- "main" in "the main problem" is no request to speed up main. -->
    <let name="target">if asked.is_enclosing then unknown else asked</let>
    <let name="doubt">first(x for x in profile.findings if x.voids('time build coverage'))</let>
    <let name="found">[x for x in profile.findings if x.kind == 'cost' and (not known(target) or x.is_about(target))]</let>
    <!-- A cause with more at stake goes before a finding that only says where the cost is. -->
    <let name="x">first(x for x in found if found.first.is_general and not x.is_general and x.stake > found.first.stake)
      ?? found.first</let>
    <let name="is_in_code">known(x.position) and not x.is_general</let>
    <if when="q.has_words('remedy !what !which !how !where !why')">
      <say>A profile cannot tell whether a given change would help. To find out, make it, profile again, and give
        this report as --baseline.</say>
      <break/>
    </if>
    <use for-each="m in q.mentions.take(3)" when="not known(m.function)" answer="absent" name="m.written"/>
    <if when="rivals.count > 1 and not known(doubt)">
      <choose>
        <use when="asked.cost == rivals.second.cost" answer="tie" some="[f.item for f in rivals if f.cost == asked.cost]"/>
        <use answer="start" f="asked"/>
      </choose>
      <use for-each="f in rivals" answer="cost" f="f"/>
      <break/>
    </if>
    <if when="asked.is_enclosing and not asked.is_users">
      <use answer="mostly-callees" f="asked"/>
      <use answer="origin" f="asked"/>
      <break/>
    </if>
    <choose>
      <use when="profile.kind == 'leaks'" answer="checked-leaks"/>
      <if when="profile.unit == 'bytes'">
        <use when="is_in_code" answer="finding" x="x"/>
        <break/>
        <use answer="memory-peak"/>
        <break/>
        <use answer="finding" x="x"/>
      </if>
      <!-- Grave waste that the code itself shows is there however the program was built or profiled. -->
      <if when="known(doubt) and is_in_code and x.severity == 'high'">
        <use answer="advice" x="x"/>
        <break/>
        <use answer="suggestion" x="doubt"/>
        <say>That makes the figures rough, but the waste is in the code itself.</say>
      </if>
      <if when="known(doubt)">
        <let name="top">profile.costliest</let>
        <let name="next">x.culprit ?? (if known(top) and not doubt.voids('time') then profile.users_top else unknown)</let>
        <say>Do not change the code yet.</say>
        <use answer="finding" x="doubt"/>
        <break/>
        <choose>
          <if when="doubt.voids('build') and not top.is_users">
            <use answer="cost" f="top"/>
            <say>An optimised build inlines small library functions, and often most of their cost goes away.</say>
          </if>
          <if>
            <say>After that, look at {next}.</say>
            <choose>
              <use when="known(x.culprit)" answer="finding" x="x"/>
              <use when="not doubt.voids('time')" answer="cost" f="next ?? top"/>
            </choose>
          </if>
        </choose>
      </if>
      <use answer="advice" x="x"/>
      <if when="profile.kind in ['counters', 'threads']">
        <say>Nothing in this report shows waste. To see where the time goes, use perf record or gprof.</say>
        <use answer="total-time"/>
      </if>
      <use answer="unflagged" f="target ?? profile.costliest" is_asked="known(target)"/>
      <use answer="why-zero-time"/>
    </choose>
  </answer>

  <answer id="start" takes="f:function">
    <say>Start with {f}.</say>
  </answer>

  <answer id="most-to-gain" takes="share:share">
    <let name="bound">amdahl(share)</let>
    <say when="share > 0 and share lt 95% and profile.trusts_time and profile.trusts_build
               and profile.trusts_coverage and not profile.is_blocked_time and not profile.counts_incidents"
      >A change here can remove at most {share}, which would make the profiled work {bound} times as fast.</say>
  </answer>

  <answer id="advice" takes="x:advice">
    <let name="subject">x.subject ?? profile.costliest</let>
    <let name="owner">x.culprit ?? x.subject.owner</let>
    <let name="removable" as="share">1 - 1 / x.bound</let>
    <let name="stake">x.stake * profile.total</let>
    <choose>
      <!-- A cause in the source names its own place. -->
      <if when="known(x.position) and not x.is_general"/>
      <if when="q.functions.count > 1 and q.has_words('which|or') and q.has_named(q.functions.first)"/>
      <say>Start with {owner} ({x.position}).</say>
      <use answer="start" f="owner"/>
    </choose>
    <use answer="finding" x="x"/>
    <use answer="most-to-gain" share="removable"/>
    <if when="profile.trusts_time and known(subject) and profile.kind == 'time'">
      <break/>
      <say when="x.stake > 0 and x.covers.members.count > 1">Functions of this kind take {stake.amount} in all.</say>
      <use answer="cost" f="subject"/>
      <use answer="calls-and-cost" f="subject"/>
      <use when="owner != subject and owner.profile == profile" answer="cost" f="owner"/>
      <use when="not known(owner)" answer="foreign-cost" f="subject"/>
      <use when="not q.has_named(profile.costliest)" answer="costliest" f="profile.costliest"/>
    </if>
  </answer>

  <answer id="unflagged" takes="f:function is_asked:truth">
    <use when="not is_asked" answer="start" f="f.owner"/>
    <use answer="cost" f="f"/>
    <use answer="calls-and-cost" f="f"/>
    <say>Nothing here shows waste, so this may simply be its work. To gain, make it do less, or call it less
      often.</say>
    <use answer="most-to-gain" share="f.share"/>
    <use when="not f.is_users" answer="foreign-cost" f="f"/>
  </answer>

  <answer id="compare">
    <choose>
      <use answer="two-runs" profile="q.pairs.last.after" pair="q.pairs.last"/>
      <use when="profile.kind == 'diff'" for-each="x in profile.findings.take(3)" answer="finding" x="x"/>
      <say>There are no two comparable runs here. Give the earlier report with --baseline.</say>
    </choose>
  </answer>

  <answer id="two-runs" takes="pair:pair">
    <let name="asked">pair.change_of(q.functions.first)</let>
    <let name="mover">pair.mover</let>
    <let name="part" as="share">abs(pair.rise) / pair.total_before</let>
    <let name="is_better">pair.verdict == 'better'</let>
    <let name="is_tolerated">pair.verdict == 'same' and pair.basis == 'cost' and (abs(pair.rise) > pair.noise) ?? false
      and pair.before.trusts_time and pair.after.trusts_time</let>
    <use answer="change" c="asked" is_largest="false"/>
    <choose>
      <if when="pair.verdict in ['better', 'worse']">
        <choose>
          <say when="pair.basis == 'function'">The totals are close, but one function costs clearly more.</say>
          <say when="pair.basis == 'clock'">By the clock the run went from {pair.clock_before} to
            {pair.clock_after}; the profiles saw only a part of that.</say>
          <say when="pair.basis == 'counts' and is_better">The totals are too close to tell, but the later run
            makes fewer calls.</say>
          <say when="pair.basis == 'counts'">The totals are too close to tell, but the later run makes more
            calls.</say>
          <say when="is_better">The earlier run costs {pair.factor} times as much as the later one.</say>
          <say>The later run costs {pair.factor} times as much as the earlier one.</say>
        </choose>
      </if>
      <say when="is_tolerated and pair.rise lt 0">The later run costs {part} less. That is more than chance
        explains, though under the tolerance of {pair.tolerance} for a finding.</say>
      <say when="is_tolerated">The later run costs {part} more. That is more than chance explains, though under
        the tolerance of {pair.tolerance} for a finding.</say>
      <say when="pair.verdict == 'same'">These two runs show no clear difference.</say>
      <say when="pair.verdict == 'machine' and pair.basis == 'clock'">Only the real time differs, from
        {pair.clock_before} to {pair.clock_after}, and other programs may have taken that.</say>
      <say when="pair.verdict == 'machine' and pair.is_even">Every function moved by about the same factor, so the machine may be
        the cause and not the program.</say>
      <say when="pair.verdict == 'workload'">The two runs seem to do different work, so their totals do not show
        which code is better.</say>
      <say>These reports do not show which run is better.</say>
    </choose>
    <use answer="totals" pair="pair"/>
    <say when="pair.noise > 0 and pair.basis == 'cost'">Noise alone could explain a difference of up to
      {pair.noise}.</say>
    <use when="(not known(asked) or mover != asked) and (abs(mover.rise) > mover.noise or pair.basis == 'counts')"
         answer="change" c="mover" is_largest="pair.basis == 'cost'"/>
    <break/>
    <choose>
      <if when="is_tolerated">
        <say when="pair.noise > 0">To rule out the machine, give several reruns as --baseline.</say>
      </if>
      <use answer="next-step" x="first(x for x in profile.findings if x.kind == 'comparison')"/>
    </choose>
    <use answer="doubts" parts="'time'"/>
  </answer>

  <!-- The answer has said what the finding found. -->
  <answer id="next-step" takes="x:advice">
    <choose>
      <say when="q.quotes_findings">{x.advice}</say>
      <say>{x.action}</say>
    </choose>
    <cite at="x"/>
  </answer>

  <answer id="totals" takes="pair:pair">
    <let name="before">pair.before.total_line ?? pair.before.first_line</let>
    <let name="after">pair.after.total_line ?? pair.after.first_line</let>
    <say cell="total">The total went from {pair.total_before} (line {before}) to {pair.total_after} (line
      {after}).</say>
  </answer>

  <answer id="change" takes="c:change is_largest:truth">
    <let name="seen">if known(c.after) then c.self_after else c.self_before</let>
    <choose>
      <say when="not c.is_sure">{c.function} has {seen} in one report, and is not in the rows that the other
        shows.</say>
      <say when="is_largest">The largest change is in {c.function}: from {c.self_before} to {c.self_after}.</say>
      <say>{c.function} went from {c.self_before} to {c.self_after}.</say>
    </choose>
    <say when="c.calls_before != c.calls_after">Its calls went from {c.calls_before} to {c.calls_after}.</say>
    <use when="c.is_sure and abs(c.rise) le c.noise" answer="within-error"/>
    <cite at="[c.before.row, c.after.row]" cell="self"/>
  </answer>
</rules>
