<?xml version="1.0" encoding="UTF-8"?>
<!-- The sentences that several answers need. -->
<rules version="1" for="questions">
  <!-- A finding's message and advice have its hedges and the user's names, but exist only in the
       reader's language, and only if that is complete. A title alone would claim more than the
       finding does. -->
  <answer id="finding" takes="x:advice">
    <choose>
      <if when="x.is_general and known(x.subject)"/>
      <choose when="q.quotes_findings">
        <say when="not x.is_general">At {x.position}, {x.message}.</say>
        <say>The report shows this: {x.message}.</say>
      </choose>
      <say when="not x.is_general">The report suggests this: {x.title} ({x.home}, {x.position}).</say>
      <use answer="suggestion" x="x"/>
    </choose>
    <choose>
      <say when="q.quotes_findings">{x.advice}</say>
      <say>{x.action}</say>
    </choose>
    <cite at="x"/>
  </answer>

  <answer id="suggestion" takes="x:advice">
    <say>The report suggests this: {x.title}.</say>
  </answer>

  <answer id="finding-on" takes="f:function">
    <let name="x">first(x for x in profile.findings if x.kind == 'cost' and x.is_about(f))</let>
    <use when="not x.is_general" answer="finding" x="x"/>
  </answer>

  <!-- A paragraph on why one of these parts of the report cannot be trusted, if a finding says so. -->
  <answer id="doubts" takes="parts:text">
    <let name="x">first(x for x in profile.findings if x.voids(parts))</let>
    <if when="known(x)">
      <break/>
      <choose>
        <say when="x.voids('time') and not x.voids('counts callers build coverage') and profile.samples > 0">The whole
          profile is only {profile.sample_count}, so its times prove nothing.</say>
        <use answer="suggestion" x="x"/>
      </choose>
      <say>{x.action}</say>
      <cite at="x"/>
      <break/>
    </if>
  </answer>

  <answer id="origin" takes="f:function">
    <choose>
      <say when="f.is_profilers">{f} belongs to the profiler, and costs nothing in a normal build.</say>
      <say when="f.is_startup and not profile.is_instrumented">{f} is start-up code or a stub that the
        compiler or the linker added.</say>
      <say when="f.is_startup or f.is_unresolved">{f} stands in for code whose name the profiler did
        not find.</say>
      <say when="f.is_kernel">{f} is in the kernel, which works on your program's behalf.</say>
      <say when="f.is_library">{f} is library code, not yours.</say>
    </choose>
  </answer>

  <answer id="owner" takes="f:function">
    <let name="owner">f.owner</let>
    <let name="part">f.group.owner_part</let>
    <choose when="not f.is_users and not f.is_artefact and not f.is_enclosing">
      <if when="known(owner) and not profile.trusts_callers"/>
      <say when="part lt 90%" cell="name">{part} of that comes from your function {owner} (line
        {owner.row}).</say>
      <say cell="name">Its nearest caller in your code is {owner} (line {owner.row}).</say>
      <say when="profile.has_call_graph and not profile.is_propagated">The report does not show which of your
        functions causes it.</say>
      <say>The report does not show which of your functions causes it; a profile with call stacks
        would.</say>
    </choose>
  </answer>

  <answer id="foreign-cost" takes="f:function">
    <let name="own">profile.users_top</let>
    <use answer="origin" f="f"/>
    <use answer="owner" f="f"/>
    <say when="own.share lt 10%" cell="self">Your own costliest function, {own}, takes only
      {own.cost.amount} in all (line {own.row}).</say>
  </answer>

  <answer id="self" takes="f:function">
    <say cell="self">{f} takes {f.self.amount} in its own code (line {f.row}).</say>
  </answer>

  <answer id="total" takes="f:function">
    <say cell="inclusive">{f} takes {f.inclusive.amount} with the functions that it calls (line
      {f.entry_row}).</say>
  </answer>

  <answer id="no-cost" takes="f:function">
    <say cell="name">The report gives no cost for {f} (line {f.row}).</say>
  </answer>

  <answer id="cost" takes="f:function">
    <use answer="self" f="f"/>
    <choose>
      <use when="f.inclusive > 1.05 * (f.self ?? 0)" answer="total" f="f"/>
      <use when="not known(f.self)" answer="no-cost" f="f"/>
    </choose>
  </answer>

  <answer id="costliest" takes="f:function">
    <say cell="self">{f} costs most: {f.self.amount} in its own code (line {f.row}).</say>
  </answer>

  <answer id="count" takes="f:function">
    <choose>
      <if when="f.recursive_calls > 0 and known(f.calls)">
        <say cell="recursive-calls">{f} is called {f.all_calls} times: {f.calls} from other functions
          and {f.recursive_calls} from itself (line {f.entry_row}).</say>
        <say when="profile.has_entries">The call graph writes this as n+m; the flat profile shows
          only n.</say>
      </if>
      <say when="f.calls == 1" cell="calls">{f} is called once (line {f.row}).</say>
      <say cell="calls">{f} is called {f.calls} times (line {f.row}).</say>
      <if>
        <say when="profile.has_counts or profile.format != 'callgrind'" cell="name">The report does not say how often {f} is called (line {f.row}).</say>
        <use answer="blank-count"/>
      </if>
    </choose>
  </answer>

  <answer id="blank-count">
    <choose>
      <use when="not profile.has_counts" answer="no-counts"/>
      <say when="profile.is_instrumented">A blank count means unknown, not zero: the function was not
        compiled with -pg, or is called only from a shared library, as main and callbacks are, or the
        time is that of a nameless neighbour.</say>
    </choose>
  </answer>

  <answer id="no-counts">
    <!-- Annotated source may have counts that are not read. -->
    <say when="profile.format == 'callgrind'">The table has no call counts. {profile.how_to_show_callers}</say>
    <say when="profile.format != 'callgrind'">This report has no call counts.</say>
    <say when="profile.format != 'callgrind' and not profile.has_own_runtime and not @managed-runtime.exists">For C, C++ or Fortran, valgrind --tool=callgrind counts
      calls, and so does gprof in a program built with -pg.</say>
  </answer>

  <!-- Whether it is slow for each call, or called too often. -->
  <answer id="calls-and-cost" takes="f:function">
    <let name="each">f.item.total_per_call ?? f.item.self_per_call</let>
    <let name="recurses">(f.recursive_calls ?? 0) > 0</let>
    <choose when="each > 0 and profile.trusts_time and profile.trusts_exactness">
      <use when="f.calls le 1 or recurses" answer="count" f="f"/>
      <say when="f.share >= 5% and f.calls >= 100000 and each.seconds le 200ns">{f} is called {f.calls} times at {each} a
        call, so the number of calls is what costs.</say>
      <say when="f.share >= 5% and each.seconds >= 1ms">{f} is called {f.calls} times at {each} a call, so the cost lies
        within the calls, not in their number.</say>
      <say>{f} is called {f.calls} times at {each} a call.</say>
    </choose>
    <use when="recurses and f.calls > 1 and profile.trusts_time" answer="total-per-call" i="f.item"/>
  </answer>

  <answer id="estimated">
    <choose>
      <say when="profile.trusts_exactness">Counts are exact in a program with one thread; gprof only
        estimates each caller's time from them.</say>
      <say>gprof only estimates each caller's time from the counts, and here those cannot be relied
        on.</say>
    </choose>
  </answer>

  <answer id="cut-off">
    <say when="profile.is_cut_off">The report is cut off, so there may be more.</say>
  </answer>

  <answer id="cannot-tell">
    <say>This report does not give that figure.</say>
  </answer>

  <answer id="no-call-graph">
    <let name="how">profile.how_to_show_callers ?? profile.how_to_find_callers</let>
    <say>That needs a report with a call graph.</say>
    <say>{how}</say>
  </answer>

  <answer id="within-error">
    <say>The difference is within the sampling error.</say>
  </answer>
</rules>
