<?xml version="1.0" encoding="UTF-8"?>
<!-- Whether the report can answer a query at all, and the figures of functions, arcs and the run. -->
<rules version="1" for="questions">
  <answer id="query">
    <let name="op">q.operation</let>
    <let name="is_counted">q.measure in ['all-calls', 'recursive-calls', 'calls-per-call', 'share-of-calls']</let>
    <let name="is_per_call">q.measure in ['self-per-call', 'total-per-call']</let>
    <let name="is_structure">op in ['path', 'tree', 'notation'] or q.set in ['recursive', 'leaves']
      or q.set in ['callers', 'callees'] and q.stated == 'unstated' and q.count == 0</let>
    <let name="is_timed">not is_counted and not is_structure and profile.unit != 'bytes'
      and q.measure not in ['metric', 'period'] and not (op == 'count' and q.limits.count == 0)</let>
    <let name="lacks_graph">profile.arcs.count == 0 and not profile.has_call_graph</let>
    <choose>
      <use when="op == 'notation'" answer="notation"/>
      <use when="q.resource == 'time'" answer="heap-only"/>
      <use when="op in ['what-if', 'needed']
                 and (any(t.is_parallel for t in q.gain.terms) or q.has_words('fast|slow|time|how-long !memory !peak'))"
           answer="heap-only"/>
      <use when="q.resource == 'memory' and q.measure != 'metric'" answer="no-heap"/>
      <if when="profile.kind == 'counters' and q.set not in ['run', 'counters']
                and not (op == 'what-if' and any(t.share > 0 for t in q.gain.terms))">
        <say>This report is about the run as a whole. For a function's figures, use perf record or gprof.</say>
        <use when="q.keeps_kernel or q.set == 'owners'" answer="cpu-times"/>
      </if>
      <use when="profile.kind == 'threads' and is_timed and q.set != 'threads' and op != 'show'" answer="one-moment"/>
      <if when="not profile.has_counts and (is_counted or is_per_call or q.stated == 'per-call'
                  or any(l.measure in ['calls', 'all-calls'] for l in q.limits)) and q.set != 'recursive'">
        <use when="q.set == 'named'" answer="count" f="q.functions.first"/>
        <use answer="no-counts"/>
      </if>
      <use when="lacks_graph and (op in ['path', 'tree'] or q.set in ['callers', 'callees', 'leaves'])"
           answer="no-call-graph"/>
      <use when="q.set == 'recursive' and lacks_graph and q.members.count == 0" answer="no-call-graph"/>
      <use when="q.measure in ['total', 'children'] and q.set != 'run' and op != 'show'
                 and not any(known(f.inclusive) for f in profile.functions)" answer="no-call-graph"/>
      <use when="q.measure == 'metric' and q.set != 'counters' and not known(profile.item.metric)"
           answer="no-metric"/>
      <use when="q.set in ['libraries', 'owners'] or q.keeps_kernel or q.keeps_libraries or known(q.library)"
           answer="no-owners"/>
      <if when="is_timed and q.set != 'run' and op != 'show' and not known(profile.costliest)
                and profile.kind != 'counters'
                and not any(f.inclusive > 0 for f in profile.functions)">
        <use answer="cannot-tell"/>
        <use answer="why-zero-time"/>
      </if>
      <if>
        <!-- The figures must not be read before what voids them. -->
        <use when="is_timed and q.set != 'run'" answer="doubts" parts="'time'"/>
        <choose>
          <use when="op == 'what-if'" answer="what-if"/>
          <use when="op == 'needed'" answer="needed"/>
          <use when="op == 'tree'" answer="tree"/>
          <use when="op == 'path'" answer="path"/>
          <use when="op == 'show'" answer="show" f="q.functions.first"/>
          <use when="op == 'compare'" answer="side-by-side"/>
          <use when="q.chosen.count == 0" answer="no-member"/>
          <if when="q.set == 'named' and q.stated != 'self' and q.except.count > 0
                    and any(f.cost_apart lt 0.99 * f.inclusive or any(a.caller in q.except for a in f.callers)
                            for f in q.functions)">
            <choose>
              <use when="op == 'figure'" for-each="f in q.functions.take(12)" answer="apart" f="f"/>
              <use answer="cannot-tell"/>
            </choose>
          </if>
          <use when="op == 'figure'" for-each="i in q.chosen.take(12)" answer="figures" i="i"/>
          <use when="op in ['difference', 'ratio']" answer="two-figures" a="q.chosen.first"
               b="q.chosen.second ?? first(i for i in q.members if i != q.chosen.first)"/>
          <use when="op == 'sum'" answer="sum"/>
          <use when="op in ['list', 'count']" answer="list"/>
          <use answer="cannot-tell"/>
        </choose>
        <use when="q.set not in ['named', 'run']" answer="cut-off"/>
        <use when="is_timed and q.resource == 'time' and q.set != 'run'
                   and (profile.is_exact or profile.counts_incidents)" answer="blind-spots"/>
        <use when="is_timed" answer="doubts" parts="'build coverage'"/>
        <use when="is_counted or is_per_call" answer="doubts" parts="'counts exactness'"/>
        <use when="is_structure" answer="doubts" parts="'counts exactness callers'"/>
      </if>
    </choose>
  </answer>

  <answer id="no-metric">
    <use answer="cannot-tell"/>
    <say when="q.metric.matches('*miss*') or q.metric in ['instructions', 'cycles', 'ipc']">perf stat -d
      counts such events for a whole run, and valgrind --tool=callgrind --cache-sim=yes --branch-sim=yes
      simulates them for each function.</say>
  </answer>

  <answer id="no-owners">
    <let name="has_objects">any(known(f.object) for f in profile.functions)</let>
    <let name="is_kernel_unseen">q.keeps_kernel and not q.keeps_user
      and (profile.is_user_only or profile.is_exact)</let>
    <choose>
      <if when="is_kernel_unseen or profile.sees_executable_only and not q.keeps_user and q.set != 'owners'">
        <use answer="cannot-tell"/>
        <use answer="blind-spots"/>
        <use answer="cpu-times"/>
        <use answer="use-perf"/>
      </if>
      <if when="not has_objects and (q.set == 'libraries' or known(q.library))">
        <say>This report does not say which library a function is in.</say>
      </if>
    </choose>
  </answer>

  <answer id="no-member">
    <let name="f">q.functions.first</let>
    <let name="g">q.functions.second</let>
    <let name="is_plain">q.limits.count == 0 and q.except.count == 0 and q.unmeasured == 0</let>
    <choose>
      <say when="q.members.count > 0">The list ends at number {q.members.count}.</say>
      <use when="q.set == 'callees' and is_plain" answer="no-arc" caller="f" callee="g"/>
      <use when="q.set == 'callers' and is_plain" answer="no-arc" caller="g" callee="f"/>
      <if when="q.set in ['callers', 'callees'] and is_plain and not q.keeps_user">
        <say when="q.set == 'callers'" cell="name">The report shows no caller of {f} (line {f.row}).</say>
        <say when="q.set == 'callees'" cell="name">The report shows no call made by {f} (line {f.row}).</say>
        <use answer="unrecorded-calls"/>
      </if>
      <say when="q.set == 'recursive' and is_plain">The report shows no recursion in {q.functions}.</say>
      <use when="q.unmeasured > 0 and q.unmeasured >= profile.ranking.count
                 or q.set in ['threads', 'lines', 'counters'] and is_plain" answer="cannot-tell"/>
      <say when="q.keeps_kernel and not q.keeps_user and not q.keeps_libraries and is_plain">The kernel has 0% in
        this report: none of the functions listed is in it.</say>
      <say>The report shows none.</say>
    </choose>
    <say when="q.set == 'lines' and profile.source_lines.count == 0 and not profile.has_own_runtime">perf
      report --sort symbol,srcline and callgrind_annotate give the cost of source lines.</say>
  </answer>

  <answer id="unrecorded-calls">
    <say when="profile.is_instrumented">gprof records a call only if the called function was compiled
      with -pg and not inlined, and the caller is in the executable and not in a shared library.</say>
  </answer>

  <answer id="no-arc" takes="caller:function callee:function">
    <let name="reverse">first(a for a in callee.callees if a.callee == caller)</let>
    <let name="ratio">callee.calls / caller.calls</let>
    <say>The report shows no direct call from {caller} to {callee}.</say>
    <say when="q.measure == 'calls-per-call'">Calls of {callee} in the whole run, for each call of {caller}:
      {ratio}.</say>
    <choose>
      <use answer="arc-figure" i="reverse.callee_item" m="'calls'"/>
      <use answer="chain" rows="callee.path_from(caller)"/>
      <use answer="unrecorded-calls"/>
    </choose>
  </answer>

  <answer id="figures" takes="i:item">
    <use for-each="m in q.wanted" answer="figure" i="i" m="m"/>
    <if when="q.set == 'named' and q.chosen.count == 1">
      <let name="f">i.function</let>
      <let name="own" as="share">i.self / i.total</let>
      <let name="others" as="share">i.children / i.total</let>
      <say when="'children' in q.wanted">Of the cost of {f}, {own} is in its own code and {others} in its callees.</say>
      <use when="q.measure in ['self', 'total']" answer="of-the-rest" part="if q.measure == 'total' then i.total else i.self"/>
      <use when="q.wanted.count == 1 and 'unstated' in q.wanted" answer="calls-and-cost" f="i.function"/>
      <use when="'total' in q.wanted or 'unstated' in q.wanted" answer="cycle-cost" c="f.cycle"/>
      <use when="i.function.is_artefact" answer="origin" f="i.function"/>
      <use answer="change" c="first(p.change_of(f) for p in q.pairs if p.after == profile)" is_largest="false"/>
      <if when="q.stated in ['calls', 'all-calls'] and i.function.callers.count > 1">
        <use answer="table" rows="[a.caller_item for a in i.function.callers by a.count].take(6)"/>
      </if>
      <if when="q.stated in ['calls', 'all-calls'] and i.function.callers.count == 1">
        <use answer="called-by" f="i.function" names="[i.function.callers.first.caller]"/>
      </if>
    </if>
  </answer>

  <!-- What is left out runs inside the function, or the function inside it. -->
  <answer id="apart" takes="f:function">
    <let name="calls">f.calls - sum(a.count for a in f.callers if a.caller in q.except)</let>
    <if when="any(m in ['unstated', 'total'] for m in q.wanted) and known(f.cost_apart)">
      <say>Apart from what runs in or beneath {q.except}, {f} takes {f.cost_apart.amount}.</say>
      <use answer="total" f="f"/>
      <use when="profile.is_propagated" answer="estimated"/>
    </if>
    <if when="'calls' in q.wanted and known(calls)">
      <say>Calls of {f} that are not made by {q.except}: {calls}.</say>
      <use answer="count" f="f"/>
    </if>
  </answer>

  <answer id="of-the-rest" takes="part:cost">
    <let name="rest">profile.total - sum(f.self for f in q.except)</let>
    <let name="share" as="share">part / rest</let>
    <say when="q.except.count > 0 and share le 100%">Without the own cost of {q.except}, that is {share} of the
      remaining {rest}.</say>
  </answer>

  <answer id="figure" takes="i:item m:text">
    <choose>
      <use when="known(i.arc)" answer="arc-figure" i="i" m="m"/>
      <choose when="q.set == 'run'">
        <use answer="run-figure" i="i" m="m"/>
        <use answer="cannot-tell"/>
      </choose>
      <use when="m == 'metric' and known(i.name)" answer="run-figure" i="i" m="m"/>
      <use when="known(i.site)" answer="site" i="i"/>
      <say when="known(i.position)" cell="self">{i.position} in {i} takes {i.self.amount} (line {i.line}).</say>
      <use when="not known(i.function)" answer="takes" i="i" cost="i.self.amount"/>
      <use answer="function-figure" i="i" f="i.function" m="m"/>
      <use answer="cannot-tell"/>
    </choose>
  </answer>

  <answer id="takes" takes="i:item cost:text">
    <say cell="inclusive-per-call">{i} takes {cost} (line {i.line}).</say>
  </answer>

  <answer id="function-figure" takes="i:item f:function m:text">
    <let name="metric_line">profile.metric(q.metric).line_of(f) ?? f.row</let>
    <choose>
      <use when="profile.unit == 'bytes' and m in ['unstated', 'total']" answer="holds" f="f"/>
      <if when="m in ['unstated', 'total', 'children'] and known(f.self) and not known(f.inclusive)">
        <use when="m != 'unstated'" answer="cannot-tell"/>
        <use answer="self" f="f"/>
        <use for-each="a in [a for a in f.callees if a.cost > 0 and a.callee != f by a.cost].take(3)" answer="arc-cost"
             i="a.callee_item"/>
      </if>
      <use when="m == 'unstated'" answer="cost" f="f"/>
      <use when="m == 'self'" answer="self" f="f"/>
      <use when="m == 'total'" answer="total" f="f"/>
      <say when="m == 'children'" cell="children">The functions that {f} calls take {i.children.amount} on
        its behalf (line {f.entry_row}).</say>
      <use when="m in ['calls', 'all-calls', 'calls-per-call']" answer="count" f="f"/>
      <if when="m == 'recursive-calls'">
        <say when="i.recursive_calls == 0">Calls that {f} made to itself: {i.recursive_calls}.</say>
        <use answer="count" f="f"/>
      </if>
      <if when="m.matches('*per-call') and known(i.self_per_call ?? i.total_per_call)">
        <use when="m != 'self-per-call'" answer="total-per-call" i="i"/>
        <say when="m == 'self-per-call' or m == 'per-call' and i.self > 0 and not ((i.children == 0) ?? false)" cell="self-per-call"
          >An average call of {i} spends {i.self_per_call} in its own code.</say>
        <use answer="outer-calls" i="i"/>
        <cite at="f.row" cell="inclusive-per-call"/>
        <say when="i.self == 0 and (i.total ?? 0) == 0">No sample fell in it, so the true figure is small,
          not zero.</say>
      </if>
      <use when="m.matches('*per-call') and not known(f.calls)" answer="count" f="f"/>
      <use when="m == 'share-of-calls' and profile.all_calls == 1" answer="count" f="f"/>
      <say when="m == 'share-of-calls'" cell="calls">{f} has {i.share_of_calls} of all {profile.all_calls}
        calls (line {f.row}).</say>
      <if when="m == 'samples' and profile.has_rounded_samples">
        <use answer="self" f="f"/>
        <use answer="run-figure" i="profile.item" m="m"/>
      </if>
      <say when="m == 'samples'" cell="self">Samples in the own code of {f}: about {i.samples} (line
        {f.row}).</say>
      <say when="m == 'metric'">{q.metric} in {f}: {i.metric_figure} (line {metric_line}).</say>
      <use when="m in ['self', 'total', 'children']" answer="no-cost" f="f"/>
    </choose>
    <use when="m == 'metric' and known(i.metric) and not q.metric.matches('*rate') and q.metric != 'ipc'"
         answer="part-of" part="i.metric" whole="profile.item.metric"/>
  </answer>

  <answer id="part-of" takes="part:number whole:number">
    <let name="share" as="share">part / whole</let>
    <say>That is {share} of {whole}.</say>
  </answer>

  <answer id="total-per-call" takes="i:item">
    <say>An average call of {i} takes {i.total_per_call} with everything that it calls.</say>
    <use when="known(i.total_per_call)" answer="outer-calls" i="i"/>
  </answer>

  <answer id="outer-calls" takes="i:item">
    <say when="i.recursive_calls > 0">That is for each call from another function, with all the recursion that it
      starts.</say>
  </answer>

  <answer id="arc-figure" takes="i:item m:text">
    <let name="caller">i.arc.caller</let>
    <let name="callee">i.arc.callee</let>
    <let name="is_counted">m in ['unstated', 'calls', 'all-calls', 'calls-per-call', 'share-of-calls']</let>
    <choose when="m == 'calls-per-call' and caller.all_calls > 1">
      <say when="i.calls == caller.all_calls">{caller} calls {callee} once for each of its own
        {caller.all_calls} calls.</say>
      <say>{caller} calls {callee} {i.calls_per_call} times for each of its own {caller.all_calls} calls.</say>
    </choose>
    <say when="m.matches('*per-call') and not is_counted">An average call from {caller} to {callee} takes
      {i.total_per_call}.</say>
    <use when="not is_counted or m == 'unstated' and i.total > 0" answer="arc-cost" i="i"/>
    <if when="not is_counted or m == 'unstated'">
      <use when="q.set == 'callers' and q.operation == 'figure'" answer="part-of-cost" caller="callee" cost="i.total"/>
      <use when="q.set == 'callees' or q.operation == 'figure'" answer="part-of-cost" caller="caller" cost="i.total"/>
    </if>
    <choose>
      <say when="(i.share_of_calls lt 100% or m == 'share-of-calls') and callee.calls != 1"
        cell="calls">{caller} makes {i.calls} of the {callee.calls} calls to {callee}, {i.share_of_calls} (line {i.line}).</say>
      <say when="i.calls == 1" cell="calls">{caller} calls {callee} once (line {i.line}).</say>
      <say cell="calls">{caller} calls {callee} {i.calls} times (line {i.line}).</say>
    </choose>
    <use when="not is_counted and profile.is_propagated and i.share_of_calls lt 100%" answer="estimated"/>
  </answer>

  <answer id="arc-cost" takes="i:item">
    <let name="caller">i.arc.caller</let>
    <let name="callee">i.arc.callee</let>
    <say cell="children">The calls from {caller} to {callee} take {i.total.amount} (line {i.line}).</say>
  </answer>

  <answer id="part-of-cost" takes="caller:function cost:cost">
    <let name="part" as="share">cost / caller.inclusive</let>
    <say when="part > 0 and part le 100%">That is {part} of the cost of {caller}.</say>
  </answer>

  <answer id="run-figure" takes="i:item m:text">
    <let name="period">if profile.has_rounded_samples then unknown else profile.period.seconds</let>
    <let name="rate">1s / period</let>
    <let name="samples">profile.samples.round</let>
    <let name="line">profile.samples_line ?? profile.total_line ?? profile.first_line</let>
    <let name="metric_line">i.line ?? profile.first_line</let>
    <choose>
      <if when="m in ['samples', 'period'] and (known(samples) or known(period))">
        <choose>
          <say when="profile.has_rounded_samples" cell="samples">Samples in all: at least {samples}; the report
            rounds that number down (line {line}).</say>
          <say when="m == 'samples'" cell="samples">Samples in all: about {samples} (line {line}).</say>
        </choose>
        <say cell="period">One sample stands for {period}, so there are {rate} a second (line {line}).</say>
        <use when="m == 'period' and not known(period)" answer="cannot-tell"/>
      </if>
      <say when="m in ['calls', 'all-calls']">The counted calls add up to {i.calls}.</say>
      <if when="m == 'metric'">
        <choose>
          <say when="q.metric == 'final-heap'" cell="total">At the last snapshot, {i.metric_figure} is in use
            (line {metric_line}).</say>
          <say when="q.metric == 'snapshots'">Snapshots in all: {i.metric_figure} (line {metric_line}).</say>
          <say cell="total">{i}: {i.metric_figure} (line {metric_line}).</say>
        </choose>
        <say when="q.formula.matches('*÷*') or q.formula.matches('*+*')">That is {q.formula}.</say>
      </if>
      <if when="m in ['unstated', 'self', 'total']">
        <choose>
          <use when="profile.unit == 'bytes'" answer="memory-peak"/>
          <use answer="total-time"/>
        </choose>
      </if>
    </choose>
  </answer>
</rules>
