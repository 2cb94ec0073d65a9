<?xml version="1.0" encoding="UTF-8"?>
<!-- What a term, a name or the notation on a line means, and why a function is missing. -->
<rules version="1" for="questions">
  <answer id="example" takes="r:row">
    <choose when="not known(r.arc)">
      <say>On line {r.line} they are {r.figure} and {r.other_figure}, for {r.function}.</say>
      <say>On line {r.line} it is {r.figure}, for {r.function}.</say>
    </choose>
  </answer>

  <answer id="cycle" takes="c:cycle">
    <let name="members">c.members.take(6)</let>
    <let name="line">c.line ?? profile.first_line</let>
    <say when="members.count > 1" cell="cycle">Here {members} call each other (line {line}).</say>
    <say>Calls into the cycle from outside: {c.calls}.</say>
    <say>Calls between the members of the cycle: {c.inner_calls}.</say>
  </answer>

  <answer id="cycle-cost" takes="c:cycle">
    <let name="members">c.members.take(6)</let>
    <say cell="inclusive">The cycle of {members} takes {c.inclusive.amount} as a whole (line {c.line}); a member's
      figures leave out the other members.</say>
  </answer>

  <answer id="term" takes="t:term">
    <let name="has_callees">any(t.shows(c) for c in ['inclusive', 'inclusive-share', 'children', 'inclusive-per-call'])</let>
    <!-- The function asked about, else one whose figure differs from its self cost. -->
    <let name="f">q.functions.first ?? (if t.shows('cumulative') then profile.ranking.second
      else if has_callees then first(g for g in profile.ranking if g.inclusive > 1.1 * g.self) else unknown)</let>
    <!-- The first snapshot is all zeros. -->
    <let name="peak">t.example_at(profile.largest.line)</let>
    <choose>
      <use when="t.is_symbol" answer="gloss" name="t.id" meaning="t.summary"/>
      <say>{t.summary}</say>
    </choose>
    <choose when="known(t.example)">
      <use when="t.shows('cycle')" answer="cycle" c="profile.cycles.first"/>
      <use answer="example" r="t.example_at(f.line)"/>
      <use answer="example" r="t.example_at(f.entry_line)"/>
      <say>At the peak it is {peak.figure} (line {peak.line}).</say>
      <use answer="example" r="t.example"/>
      <use when="t.shows('all-calls')" answer="arc-figure" i="t.example.arc.callee_item" m="'share-of-calls'"/>
      <say>See line {t.example.line}.</say>
    </choose>
    <break/>
  </answer>

  <answer id="learn-more">
    <say>To learn every column on this report's own figures, use --teach; for one line, use --line N.</say>
  </answer>

  <answer id="explain-term">
    <choose>
      <use when="q.row.points_at('all-calls') or q.row.points_at('recursive-calls')" answer="row" r="q.row"/>
      <use for-each="t in q.terms.take(3)" answer="term" t="t"/>
      <use answer="row" r="q.row"/>
      <if>
        <choose>
          <use when="profile.kind == 'leaks'" answer="checked-leaks"/>
          <use when="profile.kind == 'heap'" answer="memory-peak"/>
          <use when="profile.kind != 'time'" answer="finding" x="profile.findings.first"/>
          <use when="profile.kind == 'counters'" answer="total-time"/>
          <use answer="costliest" f="profile.costliest"/>
        </choose>
        <use answer="learn-more"/>
        <use answer="doubts" parts="'time'"/>
      </if>
    </choose>
  </answer>

  <answer id="own-row" takes="f:function">
    <choose>
      <use when="profile.unit == 'bytes'" answer="holds" f="f"/>
      <use answer="cost" f="f"/>
    </choose>
    <use when="profile.has_counts" answer="count" f="f"/>
    <use when="q.line > 0 and f.cost > 0" answer="total-per-call" i="f.item"/>
  </answer>

  <answer id="cell" takes="c:row">
    <use answer="gloss" name="c.figure" meaning="c.term.summary"/>
    <break/>
  </answer>

  <answer id="gloss" takes="name:text meaning:text">
    <say>{name}: {meaning}</say>
  </answer>

  <answer id="row" takes="r:row">
    <!-- A header is explained by the first row under it. -->
    <let name="below">first(l for l in [first(f.line for f in profile.ranking if f.line > r.line),
      first(f.entry_line for f in profile.functions if f.entry_line > r.line by f.inclusive)])</let>
    <let name="is_cell">known(r.figure) and not r.points_at('name')</let>
    <choose>
      <use answer="cycle" c="r.cycle"/>
      <use answer="arc-figure" i="r.arc.callee_item" m="if r.points_at('all-calls') then 'share-of-calls' else 'unstated'"/>
      <use when="r.points_at('recursive-calls')" answer="count" f="r.function"/>
      <use when="is_cell" answer="example" r="r"/>
      <use answer="own-row" f="r.function"/>
      <if when="r.is_header and known(below)">
        <use for-each="c in below.row.cells" answer="cell" c="c"/>
        <cite at="below"/>
      </if>
      <use for-each="c in r.cells" answer="cell" c="c"/>
    </choose>
    <cite at="r.line"/>
    <choose>
      <say>{r.term.summary}</say>
      <use answer="learn-more"/>
    </choose>
  </answer>

  <answer id="notation">
    <let name="f">q.functions.first ?? q.row.function</let>
    <let name="uncounted">f ?? first(g for g in profile.ranking if not known(g.calls))</let>
    <let name="t">q.column_term</let>
    <choose>
      <if when="q.is_blank">
        <use when="not known(uncounted.calls)" answer="count" f="uncounted"/>
        <choose>
          <use answer="blank-count"/>
          <say>A blank means that the profiler has no such figure, not that it is zero.</say>
        </choose>
      </if>
      <if when="'total' in q.wanted and known(f.inclusive - f.self)">
        <say>Self is the cost of a function's own code; its total adds the functions that it calls.</say>
        <use for-each="m in ['self', 'children', 'total']" answer="function-figure" i="f.item" f="f" m="m"/>
      </if>
      <!-- One digit is on most lines. -->
      <use when="q.notation in ['1', '2']" for-each="t in q.terms.take(3)" answer="term" t="t"/>
      <use answer="row" r="q.row"/>
      <say when="q.line > 0">Line {q.line} is not a part of this report.</say>
      <if when="t.shows('recursive-calls') and f.recursive_calls > 0">
        <use answer="count" f="f"/>
        <say>{t.summary}</say>
      </if>
      <use answer="term" t="t"/>
      <use for-each="t in q.terms.take(3)" answer="term" t="t"/>
      <use answer="own-row" f="f"/>
      <if>
        <use answer="absent" name="q.notation"/>
        <use answer="learn-more"/>
      </if>
    </choose>
  </answer>

  <answer id="symbol" takes="f:function">
    <!-- A rule's general action may miss what is special about a symbol. -->
    <let name="x">first(x for x in profile.findings if x.kind == 'cost' and x.is_about(f)
        and (q.quotes_findings or not known(f.term)))
      ?? first(x for x in profile.findings if x.kind == 'trust' and x.is_about(f))</let>
    <choose>
      <say>{f}: {f.term.summary}</say>
      <say when="f.is_users">{f} is not a name that profadvise knows, so it is probably a function of the program
        or of one of its libraries.</say>
      <use answer="origin" f="f"/>
    </choose>
    <break/>
    <use answer="cost" f="f"/>
    <use answer="owner" f="f"/>
    <use answer="finding" x="x"/>
    <break/>
  </answer>

  <answer id="absent" takes="name:text">
    <say>{name} is not in this report.</say>
  </answer>

  <answer id="explain-symbol">
    <let name="name">q.mentions.first.written</let>
    <choose>
      <use for-each="f in q.functions.take(3)" answer="symbol" f="f"/>
      <if when="known(name)">
        <use answer="gloss" name="name" meaning="name.term.summary"/>
        <use answer="absent" name="name"/>
      </if>
      <use answer="symbol" f="first(f for f in profile.ranking if not f.is_users) ?? profile.costliest"/>
      <use answer="explain-term"/>
    </choose>
    <use answer="doubts" parts="'time'"/>
  </answer>

  <answer id="keep-visible">
    <say when="not profile.has_own_runtime and not @managed-runtime.exists">To keep it visible, compile with -fno-inline or mark it noinline.</say>
    <say when="profile.is_instrumented">With GCC, add -fno-ipa-sra -fno-ipa-cp -fno-partial-inlining: gprof gives
      the figures of a copy that the optimiser made to the function before it.</say>
  </answer>

  <answer id="whereabouts" takes="f:function">
    <let name="lacking">first(p for p in q.profiles if not known(p.namesake(f)))</let>
    <let name="uncounting">first(p for p in q.profiles if not known(p.namesake(f).calls))</let>
    <let name="pair">first(p for p in q.pairs if p.before == profile and p.after == lacking)</let>
    <choose>
      <if when="known(lacking)">
        <say cell="name">{f} is in one run (line {f.row}) and not in the other. It may have been removed or
          renamed, have cost too little to be listed, or have been inlined, which makes its time its caller's
          own.</say>
        <use answer="keep-visible"/>
        <use answer="totals" profile="pair.after" pair="pair"/>
      </if>
      <say when="profile.has_entries and f.line == f.entry_line and f.self == 0 and not known(f.calls)
                 and any(g.line != g.entry_line for g in profile.ranking.take(1))" cell="name">{f} is in the call graph
        (line {f.row}). The flat profile leaves out a function that has neither a sample nor a counted call; gprof -z
        lists those too.</say>
      <use answer="count" profile="uncounting" f="uncounting.namesake(f)"/>
      <say cell="name">{f} is in this report (line {f.row}).</say>
    </choose>
  </answer>

  <answer id="missing-function">
    <let name="mentions">q.mentions.take(3)</let>
    <let name="top">profile.costliest</let>
    <use for-each="m in mentions" when="not known(m.function)" answer="absent" name="m.written"/>
    <use for-each="m in mentions" answer="whereabouts" profile="m.profile" f="m.function"/>
    <if when="mentions.count == 0 or any(not known(m.function) for m in mentions)">
      <choose>
        <say when="profile.unit == 'bytes'">A function is missing when it was inlined, holds less than the
          threshold, or holds nothing at the snapshots shown.</say>
        <say when="profile.is_instrumented">A function is missing when it was inlined into its caller, never ran,
          or is in a shared library. One that was compiled without -pg is listed only if a sample fell in it.</say>
        <say>A function is missing when it was inlined into its caller, cost too little to be listed, or has no
          symbol.</say>
      </choose>
      <use answer="keep-visible"/>
      <use answer="cut-off"/>
      <cite at="profile.cut_line"/>
    </if>
    <break/>
    <use when="mentions.count == 0 and profile.is_instrumented and not known(top.calls)" answer="count" f="top"/>
  </answer>
</rules>
