<?xml version="1.0" encoding="UTF-8"?>
<!-- What a change would gain, by Amdahl's law. -->
<rules version="1" for="questions">
  <answer id="what-if">
    <let name="gain">q.gain</let>
    <let name="own">q.own_gain</let>
    <let name="is_parallel">any(t.is_parallel for t in gain.terms)</let>
    <let name="is_bound">not any(known(t.factor) for t in gain.terms)</let>
    <let name="before">profile.total</let>
    <let name="after">before / gain.factor</let>
    <let name="saved">before - after</let>
    <choose>
      <use answer="no-gain" gain="gain"/>
      <if when="is_parallel and q.cores == 0">
        <table for-each="n in [2, 4, 8, 16]">
          <column key="cores" value="n">cores</column>
          <column key="speedup" value="q.gain_on(n).factor">speed-up</column>
          <column key="total" value="before / q.gain_on(n).factor" when="profile.has_total">cost</column>
        </table>
        <say>No number of cores gives a speed-up above {gain.factor}x.</say>
        <use answer="parts" gain="gain"/>
      </if>
      <if>
        <choose>
          <if when="profile.unit == 'bytes' or profile.is_blocked_time or profile.counts_incidents"/>
          <say when="is_bound">The speed-up would be at most {gain.factor}x.</say>
          <say>The speed-up would be {gain.factor}x.</say>
          <say>That is all of the profile, so Amdahl's law sets no limit.</say>
        </choose>
        <choose>
          <say when="profile.has_total and saved >= 0">The total would go from {before} to {after}, a saving of
            {saved.amount}.</say>
          <use answer="new-total" before="before" after="after"/>
          <say when="saved >= 0">That saves {saved.amount}.</say>
        </choose>
        <use answer="parts" gain="gain"/>
        <break/>
        <say when="profile.unit != 'bytes'">By Amdahl's law, {gain.arithmetic} = {gain.factor}.</say>
        <use for-each="t in gain.terms" when="t.factor > 0 and t.share > 0 and t.functions.count == 1"
             answer="new-share" t="t" overall="gain.factor"/>
        <say when="is_bound and gain.factor lt 1.1">That is hardly worth the work.</say>
        <if when="own.share > 0 and own.share lt 0.98 * gain.share and (not is_parallel or own.share > gain.share / 2)
                  and profile.unit != 'bytes'">
          <break/>
          <say>If the change leaves out the callees, it acts on {own.share}: the speed-up is {own.factor}x.</say>
          <use answer="new-total" before="before" after="before / own.factor"/>
        </if>
      </if>
    </choose>
    <use when="is_parallel" answer="parallel-limits"/>
  </answer>

  <answer id="new-share" takes="t:gain-term overall:number">
    <let name="after" as="share">t.share / t.factor * overall</let>
    <let name="f">t.functions.first</let>
    <say>The share of {f} would go from {t.share} to {after}.</say>
  </answer>

  <answer id="new-total" takes="before:cost after:cost">
    <say when="profile.has_total">The total would go from {before} to {after}.</say>
  </answer>

  <answer id="no-gain" takes="gain:gain">
    <let name="blank">first(t.functions.first for t in gain.terms if not known(t.functions.first.cost))</let>
    <choose>
      <use answer="no-cost" f="blank"/>
      <use when="not known(gain.share) or gain.terms.count == 0" answer="cannot-tell"/>
    </choose>
  </answer>

  <answer id="parts" takes="gain:gain">
    <use for-each="t in gain.terms" answer="part" t="t"/>
    <say when="gain.overlaps">One part runs inside another, and is counted once, at the larger factor.</say>
  </answer>

  <answer id="part" takes="t:gain-term">
    <let name="f">t.functions.first</let>
    <choose>
      <if when="t.is_rest">
        <use for-each="g in q.except.take(3)" answer="cost" f="g"/>
        <say>The rest is {t.share}.</say>
      </if>
      <choose when="t.functions.count == 1">
        <use when="t.has_callees and profile.unit == 'bytes'" answer="holds" f="f"/>
        <use when="t.has_callees and f.inclusive > f.self or not known(f.self)" answer="total" f="f"/>
        <use answer="self" f="f"/>
      </choose>
      <if when="t.functions.count > 1">
        <let name="sum">t.share</let>
        <say>Together they have {sum}.</say>
        <cite at="[g.row for g in t.functions.take(3)]" cell="self"/>
      </if>
    </choose>
  </answer>

  <answer id="parallel-limits">
    <let name="waste">first(x for x in profile.findings if x.kind == 'cost' and x.severity == 'high')</let>
    <break/>
    <say>This holds only if the work splits evenly into independent pieces, which a profile cannot show.</say>
    <say when="profile.threads.count > 1">The profile already adds up {profile.threads.count} threads, so its
      total is not the real time.</say>
    <if when="known(waste) and q.is_guess and not q.is_option">
      <say>Removing waste may gain more than threads.</say>
      <use answer="finding" x="waste"/>
    </if>
  </answer>

  <answer id="needed">
    <let name="gain">q.gain</let>
    <let name="own">q.own_gain</let>
    <let name="bound">amdahl(gain.share)</let>
    <let name="rest" as="number">1 - gain.share</let>
    <let name="part" as="number">gain.share</let>
    <let name="cores">round(gain.needed + 0.4999)</let>
    <let name="is_parallel">any(t.is_parallel for t in gain.terms)</let>
    <choose>
      <use answer="no-gain" gain="gain"/>
      <use when="not known(gain.goal)" answer="cannot-tell"/>
      <if>
        <choose>
          <say when="gain.goal le 1">The run meets that goal already.</say>
          <choose when="profile.unit == 'bytes'">
            <say>That part must be divided by {gain.needed}.</say>
            <say>That cannot be reached, even without that part.</say>
          </choose>
          <say when="is_parallel">That takes {cores} cores.</say>
          <say>That part must become {gain.needed} times as fast.</say>
          <say>That cannot be reached: even without that part, the speed-up is only {bound}x.</say>
        </choose>
        <use answer="parts" gain="gain"/>
        <break/>
        <say when="gain.goal > 1 and profile.unit != 'bytes'">By Amdahl's law, {part} / (1 / {gain.goal} − {rest}) =
          {gain.needed}.</say>
        <use when="own.share lt 0.98 * gain.share and known(own.needed)" answer="needed-alone" own="own"/>
        <use when="is_parallel" answer="parallel-limits"/>
      </if>
    </choose>
  </answer>

  <answer id="needed-alone" takes="own:gain">
    <say>If the change leaves out the callees, it acts on {own.share} and needs a factor of {own.needed}.</say>
  </answer>
</rules>
