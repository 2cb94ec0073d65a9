<?xml version="1.0" encoding="UTF-8"?>
<!-- Rankings, tables, arithmetic on them, and the structure of the calls. -->
<rules version="1" for="questions">
  <answer id="list">
    <let name="is_ranking">q.set in ['functions', 'sites', 'lines'] and q.limits.count == 0 and q.cover == 0</let>
    <let name="is_single">q.operation == 'list' and not q.is_option
      and (q.count == 1 or q.count == 0 and is_ranking)</let>
    <let name="top">q.chosen.first</let>
    <let name="level">[i for i in q.members if i.rank == top.rank]</let>
    <!-- That main has most with its callees is seldom all that is wanted. -->
    <let name="has_sequel">is_single and level.count le 6
      and (q.count == 0 or q.measure == 'total' and (top.function.is_enclosing ?? false))</let>
    <let name="rows">if has_sequel then [i for i in q.members if i.rank > top.rank].take(4)
      else if is_single then level.take(if level.count > 6 then 20 else 0)
      else q.chosen.take(if q.is_option then q.count else if q.count > 0 then 200 else 20)</let>
    <let name="left">q.chosen.count - rows.count</let>
    <let name="f">q.functions.first</let>
    <let name="names">[i.function for i in q.chosen]</let>
    <let name="sum">q.figure(q.sum)</let>
    <choose>
      <use when="is_single" answer="leader" i="q.chosen.first"/>
      <say when="q.cover > 0 and q.chosen.count == 1">One is enough: {top} has {sum}.</say>
      <say when="q.cover > 0">It takes {q.chosen.count} of them, which together have {sum}.</say>
      <if when="q.operation == 'count'">
        <say>The report shows {q.chosen.count} of them.</say>
      </if>
      <if when="q.set == 'owners'">
        <use for-each="i in q.chosen" answer="owners-part" i="i"/>
        <use when="not any(i.name == 'kernel' for i in q.chosen)" answer="blind-spots"/>
      </if>
      <use when="q.set == 'callers' and q.count == 0" answer="called-by" f="f" names="names"/>
      <choose when="q.set == 'callees' and q.count == 0">
        <say when="names.count le 6">{f} calls {names}.</say>
        <say>Functions that {f} calls: {names.count}.</say>
      </choose>
      <if when="q.set == 'recursive'">
        <let name="some">names.take(12)</let>
        <say>Recursive, directly or through other functions: {some}.</say>
        <if when="profile.cycles.count == 1 and q.functions.count == 0">
          <use answer="cycle" c="profile.cycles.first"/>
          <use answer="cycle-cost" c="profile.cycles.first"/>
        </if>
      </if>
      <say when="q.limits.count > 0">The report shows {q.chosen.count} of them.</say>
      <if when="not q.is_option and q.set not in ['counters', 'lines'] and known(top.value)">
        <let name="some">rows.take(6)</let>
        <choose>
          <say when="rows.count > 1 and rows.count le 6">In this order: {some}.</say>
          <use when="q.skip == 0 and level.count == 1" answer="extreme" i="top"/>
        </choose>
      </if>
    </choose>
    <if when="q.set != 'owners' and not (q.operation == 'count' and q.cover == 0 and left > 0)">
      <if when="has_sequel and rows.count > 0">
        <break/>
        <say when="rows.count == 1">After that comes:</say>
        <say when="rows.count > 1">After that come:</say>
      </if>
      <use answer="table" rows="rows"/>
      <cite when="not q.is_option and not known(q.quoted)" at="[i.line for i in rows.take(3)]" cell="name"/>
      <use when="not is_single" answer="not-shown" left="left"/>
      <use when="q.count > 1 and q.ties.count le 20" answer="tie-at-end" beyond="[i for i in q.ties if i not in q.chosen]"/>
      <use for-each="i in rows.take(10)" when="i.function.is_artefact and i.self > 0" answer="origin" f="i.function"/>
    </if>
    <if when="q.set in ['callers', 'callees'] and profile.has_entries and q.operation == 'list' and not is_single">
      <use when="f.recursive_calls > 0" answer="count" f="f"/>
      <say cell="name">In the call graph, the callers of {f} stand above line {f.entry_line} and its
        callees below it.</say>
      <say>n/m means n of the called function's m calls.</say>
      <use when="f.inclusive > 0" answer="estimated"/>
    </if>
    <use when="q.set == 'functions'" answer="left-out"/>
  </answer>

  <answer id="called-by" takes="f:function names:[function]">
    <choose>
      <say when="names.count le 6">{f} is called by {names}.</say>
      <say when="names.count > 6">Functions that call {f}: {names.count}.</say>
    </choose>
  </answer>

  <answer id="tie-at-end" takes="beyond:[item]">
    <let name="some">beyond.take(3)</let>
    <say when="beyond.count le 3">The last place is shared with {some}.</say>
  </answer>

  <!-- What a reader may miss in a ranking of functions. -->
  <answer id="left-out">
    <let name="overhead">first(f for f in profile.ranking.take(10) if f.is_profilers)</let>
    <let name="top">profile.costliest</let>
    <choose when="not q.is_ascending">
      <use when="q.measure == 'self' and overhead.self >= q.chosen.take(5).last.self" answer="origin" f="overhead"/>
      <use when="q.measure == 'all-calls' and q.limits.count == 0 and not known(top.calls)" answer="count" f="top"/>
    </choose>
  </answer>

  <answer id="owners-part" takes="i:item">
    <let name="objects">[f.object for f in profile.ranking if not f.is_users and not f.is_kernel]</let>
    <let name="largest">objects.first</let>
    <let name="sum">i.self.amount</let>
    <say when="i.name == 'user'">Your own code takes {sum}.</say>
    <say when="i.name == 'kernel'">The kernel takes {sum}.</say>
    <choose when="i.name == 'library'">
      <say>Libraries such as {largest} take {sum}.</say>
      <say>Libraries take {sum}.</say>
    </choose>
    <cite at="i.line" cell="self"/>
  </answer>

  <answer id="table" takes="rows:[item]">
    <let name="wanted">q.wanted</let>
    <let name="are_callers">(rows.first.arc.caller == rows.first.function) ?? false</let>
    <let name="per_call">q.measure.matches('*-per-call') and q.measure != 'calls-per-call'
      or any(m in ['per-call', 'self-per-call', 'total-per-call'] for m in wanted) or q.operation == 'compare'</let>
    <table for-each="i in rows" cell="name">
      <column key="function" value="i.function" when="not are_callers">function</column>
      <column key="function" value="i.function" when="are_callers">called by</column>
      <column key="name" value="i.name">name</column>
      <column key="position" value="i.position">source</column>
      <column key="caller" value="i.site.route.first">called by</column>
      <column key="value" value="i.metric_figure" when="q.set == 'counters'">value</column>
      <column key="metric" value="i.rate" when="q.metric.matches('*rate')">{q.metric}</column>
      <column key="metric" value="i.metric" when="not q.metric.matches('*rate')">{q.metric}</column>
      <column key="self" value="i.self" share="yes"
              when="known(i.function) and not known(i.site) and (not known(i.arc) or q.measure == 'self')">own cost</column>
      <column key="self" value="i.self" share="yes"
              when="known(i.site) or not known(i.function) and q.set != 'counters'">cost</column>
      <column key="total" value="i.total" share="yes" when="known(i.function) and not are_callers">with callees</column>
      <column key="total" value="i.total" share="yes" when="are_callers">cost</column>
      <column key="children" value="i.children" share="yes" when="q.measure == 'children' or 'children' in wanted">in callees</column>
      <column key="calls" value="i.calls" when="known(i.function)">calls</column>
      <column key="recursive_calls" value="i.recursive_calls" when="i.recursive_calls > 0">recursive calls</column>
      <column key="self_per_call" value="i.self_per_call"
              when="q.measure == 'self-per-call' or 'self-per-call' in wanted">own cost per call</column>
      <column key="total_per_call" value="i.total_per_call"
              when="per_call and q.measure != 'self-per-call'">per call, with callees</column>
      <column key="calls_per_call" value="i.calls_per_call" when="'calls-per-call' in wanted"
        >calls for each call of the caller</column>
      <column key="share_of_calls" value="i.share_of_calls" when="'share-of-calls' in wanted">share of the calls</column>
      <column key="samples" value="i.samples" when="'samples' in wanted">samples</column>
      <column key="line" value="i.line">line</column>
    </table>
  </answer>

  <answer id="tie" takes="some:[item]">
    <say>It is a tie between {some}.</say>
  </answer>

  <answer id="extreme" takes="i:item">
    <let name="is_counted">q.measure in ['all-calls', 'recursive-calls', 'calls-per-call', 'share-of-calls']</let>
    <let name="is_caller">q.set == 'callers' or q.measure == 'recursive-calls'</let>
    <choose>
      <choose when="q.is_ascending">
        <say when="q.measure == 'metric'">{i} is lowest in {q.metric}.</say>
        <say when="is_counted and is_caller">{i} makes the fewest of these calls.</say>
        <say when="is_counted">{i} is called least often.</say>
        <say when="q.measure.matches('*per-call')">{i} costs least per call.</say>
        <say>{i} costs least.</say>
      </choose>
      <say when="q.measure == 'metric'">{i} is highest in {q.metric}.</say>
      <say when="is_counted and is_caller">{i} makes the most of these calls.</say>
      <say when="is_counted">{i} is called most often.</say>
      <say when="q.measure.matches('*per-call')">{i} costs most per call.</say>
      <say>{i} costs most.</say>
    </choose>
  </answer>

  <answer id="leader" takes="i:item">
    <let name="f">i.function</let>
    <let name="level">[t for t in q.members if t.rank == i.rank]</let>
    <let name="place">q.skip + 1</let>
    <let name="next">first(t for t in q.members if t.rank > i.rank)</let>
    <let name="is_top">q.set == 'functions' and q.skip == 0 and not q.is_ascending and level.count == 1
      and q.members.count + q.unmeasured >= count(g for g in profile.functions if not g.is_profilers)</let>
    <choose>
      <if when="level.count > 1">
        <choose>
          <use when="level.count le 6" answer="tie" some="level"/>
          <say>That place is shared by {level.count}.</say>
        </choose>
        <use for-each="t in level.take(if level.count le 3 then 3 else 1)" answer="figure" i="t" m="q.measure"/>
      </if>
      <use when="is_top and q.measure == 'self'" answer="costliest" f="f"/>
      <say when="is_top and q.measure == 'all-calls' and (i.recursive_calls ?? 0) == 0 and f.all_calls != 1"
        cell="calls">{f} is called most: {f.all_calls} times (line {f.row}).</say>
      <say when="is_top and q.measure == 'total-per-call'" cell="inclusive-per-call">{f} is the slowest for
        one call: {i.total_per_call} with its callees (line {f.row}).</say>
      <if>
        <choose>
          <if when="q.set == 'lines'"/>
          <say when="place > 1">{i} is number {place}.</say>
          <choose when="q.set == 'callees' and not q.is_ascending">
            <say when="q.measure in ['self', 'total']">Of the callees of {i.arc.caller}, {i} costs most.</say>
            <say when="q.measure == 'all-calls'">Of the callees of {i.arc.caller}, {i} is called most often.</say>
          </choose>
          <use answer="extreme" i="i"/>
        </choose>
        <use answer="figure" i="i" m="q.measure"/>
      </if>
    </choose>
    <use when="q.measure == 'self' and level.count == 1 and not known(i.arc)" answer="of-the-rest" part="i.self"/>
    <use for-each="m in q.wanted" when="m not in ['unstated', q.stated, q.measure] and not known(i.arc)"
         answer="figure" i="i" m="m"/>
    <use when="f.is_artefact" answer="origin" f="f"/>
    <if when="profile.trusts_time and not profile.is_exact and q.measure in ['self', 'self-per-call', 'total-per-call']">
      <let name="samples">round((if q.measure == 'total-per-call' then i.total else i.self).samples)</let>
      <choose>
        <if when="q.measure != 'self' and samples > 0 and samples lt 5">
          <say>Samples behind that figure: {samples}, so it is rough.</say>
          <use answer="figure" i="first(t for t in q.members if t.samples >= 5)" m="q.measure"/>
        </if>
        <say when="level.count == 1 and i.value > 0 and i.is_near(next)">{next} is so close that chance could
          swap them.</say>
      </choose>
    </if>
    <if when="q.measure == 'all-calls' and q.set == 'functions' and profile.trusts_time and not q.is_ascending">
      <use when="i.total > 0" answer="total-per-call" i="i"/>
      <use when="level.count == 1" answer="called-by" f="f" names="[a.caller for a in f.callers by a.count]"/>
    </if>
    <use when="is_top and q.measure == 'self'" answer="about-costliest" f="f"/>
  </answer>

  <answer id="about-costliest" takes="f:function">
    <let name="widest">profile.users_top</let>
    <use when="not any(m in ['calls', 'all-calls'] for m in q.wanted)" answer="calls-and-cost" f="f"/>
    <use when="not f.is_users and profile.kind == 'time'" answer="foreign-cost" f="f"/>
    <use when="widest != f and widest.inclusive > f.cost and q.stated == 'unstated'" answer="total" f="widest"/>
    <break/>
    <use answer="finding-on" f="f"/>
  </answer>

  <answer id="sum">
    <let name="sum">q.figure(q.sum)</let>
    <let name="joint">q.joint.amount</let>
    <let name="is_few">q.chosen.count le 20</let>
    <let name="is_by_owner">q.keeps_user or q.keeps_libraries or q.keeps_kernel or known(q.library)</let>
    <choose>
      <use when="q.measure.matches('*per-call') or q.metric.matches('*rate')" answer="cannot-tell"/>
      <!-- The others' costs with callees would take in what was left out. -->
      <choose when="q.except.count > 0 and (q.measure in ['total', 'children'] or q.set == 'sites')">
        <use when="q.except.count == 1 and q.count == 0 and q.limits.count == 0 and not is_by_owner
                   and not q.skips_setup and q.measure != 'children'" answer="outside" f="q.except.first"/>
        <use answer="cannot-tell"/>
      </choose>
      <use when="q.chosen.count == 1 and q.measure != 'self'" answer="figure" i="q.chosen.first" m="q.measure"/>
      <if when="q.measure in ['total', 'children'] and known(joint)">
        <use answer="joint-cost" joint="joint"/>
      </if>
      <if when="q.measure == 'self'">
        <choose>
          <say when="q.keeps_kernel and not q.keeps_user and not q.keeps_libraries">The kernel takes {sum}.</say>
          <say when="q.keeps_user and not q.keeps_libraries and not q.keeps_kernel">Your own code takes {sum}.</say>
          <say when="q.keeps_user and q.keeps_libraries and not q.keeps_kernel">Code in user space takes {sum}.</say>
          <use when="q.chosen.count == 1" answer="figure" i="q.chosen.first" m="q.measure"/>
          <say when="q.set == 'functions' or q.set == 'named'">Together they take {sum} in their own code.</say>
          <say>Together they have {sum}.</say>
        </choose>
        <use when="q.stated == 'unstated' and q.set == 'named' and q.joint > 1.05 * sum(i.self for i in q.chosen)"
             answer="joint-cost" joint="joint"/>
      </if>
      <say>Together they have {sum}.</say>
    </choose>
    <use when="q.except.count == 0 or q.measure not in ['total', 'children']"
         answer="table" rows="q.chosen.take(if is_few and not is_by_owner then 20 else 5)"/>
    <cite at="[i.line for i in q.chosen.take(3)]" cell="self"/>
  </answer>

  <answer id="outside" takes="f:function">
    <let name="rest">profile.total - f.inclusive</let>
    <if when="rest >= 0 and (profile.reference.total ?? profile.total.bytes ?? 0) == (profile.total.bytes ?? 0)">
      <say>Outside {f} and the functions that it calls: {rest.amount}.</say>
      <use answer="function-figure" i="f.item" f="f" m="'total'"/>
    </if>
  </answer>

  <answer id="joint-cost" takes="joint:text">
    <say>With the functions that they call, and nothing counted twice, they take {joint}.</say>
  </answer>

  <answer id="two-figures" takes="a:item b:item">
    <let name="high">if b.value > a.value then b else a</let>
    <let name="low">if b.value > a.value then a else b</let>
    <let name="has_callees">q.stated == 'unstated' and q.measure == 'self'
      and (a.total > 1.05 * a.self or b.total > 1.05 * b.self)</let>
    <use when="not known(a.value + b.value)" answer="cannot-tell"/>
    <use when="q.operation == 'difference'" answer="gap" high="high" low="low" gap="q.figure(high.value - low.value)"/>
    <use answer="times" high="high" low="low" ratio="high.value / low.value"/>
    <use when="q.operation == 'ratio' and high == b" answer="times" high="a" low="b" ratio="a.value / b.value"/>
    <use answer="figure" i="a" m="q.measure"/>
    <use answer="figure" i="b" m="q.measure"/>
    <use when="profile.trusts_time and a.is_near(b)" answer="within-error"/>
    <if when="has_callees">
      <let name="wide">if b.total > a.total then b else a</let>
      <let name="narrow">if b.total > a.total then a else b</let>
      <break/>
      <use answer="total" f="a.function"/>
      <use answer="total" f="b.function"/>
      <use when="q.operation == 'difference'" answer="gap" high="wide" low="narrow" gap="(wide.total - narrow.total).amount"/>
      <use when="q.operation == 'ratio'" answer="times" high="wide" low="narrow" ratio="wide.total / narrow.total"/>
    </if>
  </answer>

  <answer id="gap" takes="high:item low:item gap:text">
    <say>{high} has {gap} more than {low}.</say>
  </answer>

  <answer id="times" takes="high:item low:item ratio:number">
    <say>The ratio of {high} to {low} is {ratio}.</say>
  </answer>

  <answer id="side-by-side">
    <let name="a">q.chosen.first</let>
    <let name="b">q.chosen.second</let>
    <let name="is_chance">profile.trusts_time and (a.is_near(b) ?? false)</let>
    <choose>
      <use when="q.is_ascending and q.stated == 'unstated' and profile.unit != 'bytes'" answer="fastest"/>
      <use when="not known(b)" answer="cannot-tell"/>
      <if>
        <choose>
          <use when="a.rank == b.rank" answer="tie" some="[i for i in q.chosen if i.rank == a.rank]"/>
          <use answer="extreme" i="a"/>
        </choose>
        <use for-each="i in q.chosen.take(3)" answer="figure" i="i" m="q.measure"/>
        <use when="a.rank != b.rank and (profile.trusts_time or q.measure.matches('*calls*'))" answer="times"
             high="a" low="b" ratio="a.value / b.value"/>
        <use when="is_chance and a.rank != b.rank" answer="within-error"/>
        <use answer="table" rows="q.chosen"/>
      </if>
    </choose>
  </answer>

  <!-- By the cost of one call with its callees, where the report has counts. -->
  <answer id="fastest">
    <let name="rivals">q.chosen.take(6)</let>
    <let name="best">rivals.first</let>
    <let name="is_chance">profile.trusts_time and (best.is_near(rivals.second) ?? false)</let>
    <let name="is_decided">rivals.count > 1 and best.rank != rivals.second.rank and not is_chance</let>
    <let name="worst">rivals.last.function</let>
    <let name="busiest">[a for a in worst.callees if a.count > 1 by a.count].take(2)</let>
    <say when="not is_decided">The report cannot tell which is fastest.</say>
    <choose>
      <say when="rivals.count lt 2">That needs times for two functions that do the same job; name them.</say>
      <if>
        <use for-each="i in rivals" answer="rival" i="i" best="best" wins="i == best and is_decided"/>
        <break/>
        <choose>
          <say when="q.measure == 'total-per-call' and known(best.function.printed_per_call)">Read the last
            column before the name (total per call): the time of one call, with the functions that it calls.
            The order of the rows does not tell.</say>
          <say when="q.measure.matches('*per-call')">Each figure is a function's cost with its callees, divided
            by its calls.</say>
          <say>Without call counts these are totals, which compare only if each function was given the same
            work.</say>
        </choose>
        <say when="q.is_guess">These functions are a guess at what you mean; to compare others, name them.</say>
        <choose>
          <if when="not profile.trusts_time">
            <say when="busiest.count > 0 and profile.total > 0 and worst.self == 0">These times only restate
              the call counts.</say>
            <use for-each="a in busiest" answer="arc-figure" i="a.callee_item" m="'calls'"/>
          </if>
          <use when="is_chance" answer="within-error"/>
          <use when="profile.is_propagated and any(i.total > 2 * i.self for i in rivals)" answer="estimated"/>
        </choose>
      </if>
    </choose>
  </answer>

  <answer id="rival" takes="i:item best:item wins:truth">
    <let name="cost">(if q.measure == 'total-per-call' then i.function.printed_per_call else unknown)
      ?? q.figure(i.value)</let>
    <let name="ratio">i.value / best.value</let>
    <choose>
      <say when="wins" cell="inclusive-per-call">{i} is the fastest in this report: {cost} (line {i.line}).</say>
      <say when="ratio > 1 and profile.trusts_time" cell="inclusive-per-call">{i} takes {cost} (line {i.line}), {ratio} times as long.</say>
      <use answer="takes" i="i" cost="cost"/>
    </choose>
  </answer>

  <answer id="tree">
    <let name="all">q.tree(if q.count > 1 then min(q.count, 200) else 40)</let>
    <!-- Where calls are counted, a branch matters even if it takes no time. -->
    <let name="rows">[i for i in all if i.depth == 0 and i == all.first or known(i.calls) or not (i.total.share lt 1%)
      or not known(i.total.share)]</let>
    <choose>
      <use answer="branches" rows="rows"/>
      <use answer="no-call-graph"/>
    </choose>
    <say when="rows.count > 0 and (not q.is_tree_whole or rows.count lt all.count)">Smaller branches are left
      out.</say>
    <say when="any(i.is_repeat for i in rows)">A function's callees are shown only at its costliest place.</say>
  </answer>

  <answer id="branches" takes="rows:[item]">
    <table for-each="i in rows" depth="i.depth" cell="name">
      <column key="function" value="i.function">function</column>
      <column key="total" value="i.total" share="yes">with callees</column>
      <column key="calls" value="i.calls">calls</column>
      <column key="line" value="i.line">line</column>
    </table>
  </answer>

  <answer id="chain" takes="rows:[item]">
    <if when="rows.count > 0">
      <say>This chain of calls leads from {rows.first} to {rows.last}:</say>
      <use answer="branches" rows="rows.take(60)"/>
      <use answer="not-shown" left="rows.count - 60"/>
    </if>
  </answer>

  <answer id="path">
    <let name="f">q.functions.first</let>
    <let name="g">q.functions.second</let>
    <let name="end">g ?? f</let>
    <let name="others">end.callers.count > 1</let>
    <choose>
      <use answer="chain" rows="g.path_from(f)"/>
      <use answer="chain" rows="f.path_from(g)"/>
      <say when="known(g)">The report shows no chain of calls between {f} and {g}.</say>
      <use answer="chain" rows="f.path_from_top"/>
      <use answer="tree"/>
    </choose>
    <use when="others" answer="called-by" f="end" names="[a.caller for a in end.callers]"/>
  </answer>

  <answer id="show" takes="f:function">
    <let name="place">1 + count(g for g in profile.ranking if g.self > f.self and not g.is_profilers)</let>
    <let name="lines">[l for l in profile.source_lines if l.function == f and l.self > 0].take(5)</let>
    <choose>
      <use when="profile.unit == 'bytes'" answer="holds" f="f"/>
      <use answer="cost" f="f"/>
    </choose>
    <say when="f.self > 0 and not f.is_profilers">By own cost it is number {place}.</say>
    <choose>
      <use answer="calls-and-cost" f="f"/>
      <use when="profile.has_counts" answer="count" f="f"/>
    </choose>
    <use answer="origin" f="f"/>
    <table for-each="a in f.callers.take(10)" cell="name">
      <column key="caller" value="a.caller">called by</column>
      <column key="total" value="a.cost" share="yes">cost</column>
      <column key="calls" value="a.count">calls</column>
      <column key="line" value="a.caller_line">line</column>
    </table>
    <use answer="not-shown" left="f.callers.count - 10"/>
    <table for-each="a in f.callees.take(10)" cell="name">
      <column key="callee" value="a.callee">callee</column>
      <column key="total" value="a.cost" share="yes">with callees</column>
      <column key="calls" value="a.count">calls</column>
      <column key="line" value="a.line">line</column>
    </table>
    <use answer="not-shown" left="f.callees.count - 10"/>
    <table for-each="l in lines" cell="self">
      <column key="position" value="l.position">source</column>
      <column key="self" value="l.self" share="yes">own cost</column>
      <column key="line" value="l.line">line</column>
    </table>
    <use answer="finding-on" f="f"/>
  </answer>

  <answer id="not-shown" takes="left:number">
    <say when="left > 0">Not shown: {left} more.</say>
  </answer>
</rules>
