<?xml version="1.0" encoding="UTF-8"?>
<!-- Which answer a question gets, and how it was understood. See docs/questions.md. -->
<rules version="1" for="questions">
  <answer id="main">
    <let name="setup">@setup</let>
    <let name="wrappers">@heap-plumbing</let>
    <let name="op">q.operation</let>
    <let name="is_count">q.measure in ['all-calls', 'recursive-calls']</let>
    <let name="is_first">op == 'list' and q.set == 'functions' and not q.is_ascending
      and q.skip == 0 and q.count le 1 and q.limits.count == 0 and q.cover == 0</let>
    <let name="is_absent">not q.has_query
      and q.intent in ['fastest', 'slowest', 'most-called', 'call-count', 'callers', 'callees']</let>
    <!-- Of several tools' reports on one run, the one that shows most waste. -->
    <let name="gravest">first(p for p in q.profiles if q.functions.count == 0 and q.pairs.count == 0
      and not any(x.severity == 'high' for x in profile.findings)
      and any(x.kind == 'cost' and x.severity == 'high' for x in p.findings))</let>
    <let name="intent">if not q.has_query then q.intent
      else if op == 'notation' then 'explain-term'
      else if op in ['what-if', 'needed', 'path', 'tree', 'show'] then op
      else if op == 'figure' and q.set in ['callers', 'callees'] and is_count then 'call-count'
      else if q.set in ['callers', 'callees'] then q.set
      else if op == 'compare' then (if q.is_ascending then 'fastest' else 'slowest')
      else if is_first and is_count then 'most-called'
      else if is_first and q.measure != 'metric' then 'slowest'
      else if op == 'figure' and q.set == 'named' and is_count then 'call-count'
      else if q.set == 'run' and q.measure in ['self', 'total']
        then (if q.resource == 'memory' or profile.unit == 'bytes' and q.resource == 'any'
              then 'memory-peak' else 'total-time')
      else op</let>
    <use answer="means" is_label="false"/>
    <use answer="counter-term" is_label="false"/>
    <choose>
      <use when="q.has_query" answer="query"/>
      <use when="is_absent or q.intent == 'missing-function'" answer="missing-function"/>
      <use when="q.intent == 'what-to-optimize'" answer="what-to-optimize" named="q.functions"
           profile="gravest ?? profile"/>
      <use when="q.intent == 'total-time'" answer="total-time"/>
      <use when="q.intent == 'time-mismatch'" answer="time-mismatch"/>
      <use when="q.intent == 'percent-sum'" answer="percent-sum"/>
      <use when="q.intent == 'why-zero-time'" answer="why-zero-time"/>
      <use when="q.intent == 'explain-term'" answer="explain-term"/>
      <use when="q.intent == 'explain-symbol'" answer="explain-symbol"/>
      <use when="q.intent == 'trust'" answer="trust"/>
      <use when="q.intent == 'compare'" answer="compare"/>
      <use when="q.intent == 'memory-peak'" answer="memory-peak"/>
      <use when="q.intent == 'is-leak'" answer="is-leak"/>
      <use when="q.intent == 'unknown' and q.has_words('device !@name !function')" answer="device"/>
      <use when="q.intent == 'unknown' and q.has_words('hardware !@name !function')" answer="hardware"/>
      <use when="q.intent == 'unknown'" answer="refusal"/>
      <use answer="cannot-tell"/>
    </choose>
    <use when="q.has_shares and profile.has_entries and op in ['figure', 'list', 'compare']" answer="printed-share"
         r="q.quoted.row"/>
    <choose when="q.has_shares">
      <say when="profile.is_blocked_time">Shares are of the time spent blocked, not of the run.</say>
      <say when="profile.is_partial">Shares are of what {profile.tool} saw, which can be much less
        than the run.</say>
    </choose>
  </answer>

  <!-- "How do I make f twice as fast?" wants advice before the arithmetic. -->
  <answer id="means" takes="is_label:truth">
    <choose when="q.operation in ['what-if', 'needed'] and not any(t.is_parallel for t in q.gain.terms)
                  and q.has_words('how|next !suppose !how-many !how-long !speedup !worth')">
      <say when="is_label">what to optimise</say>
      <if>
        <use answer="what-to-optimize" named="q.gain.terms.first.functions"/>
        <break/>
      </if>
    </choose>
  </answer>

  <!-- "What is Ir?" may want the meaning or the figure, and gets both. -->
  <answer id="counter-term" takes="is_label:truth">
    <choose when="q.has_query and q.set == 'run' and q.has_words('metric|miss @term meaning !how-many !total !peak')">
      <use when="is_label" answer="meaning-label"/>
      <if><say>{q.terms.first.summary}</say><break/></if>
    </choose>
  </answer>

  <!-- gprof divides before it rounds the seconds, and leaves its own rows out of the call graph's total. -->
  <answer id="printed-share" takes="r:row">
    <let name="c">first(c for c in r.cells if c.points_at('self-share') and abs(c.share - r.function.self_share) > 0.06%
      or c.points_at('inclusive-share') and abs(c.share - r.function.share) > 0.06%)</let>
    <say>The report's own column has {c.figure} (line {c.line}); here each amount is divided by the total,
      {profile.total}.</say>
  </answer>

  <answer id="refusal">
    <choose>
      <say>This part of the question was not understood: "{q.leftover}".</say>
      <say>This question was not understood.</say>
    </choose>
    <choose>
      <say>The nearest option is {q.option}.</say>
      <say>You can ask for a ranking, a function's figures, its callers, the gain from a change, what
        to optimise or what a term means; or use --top, --show, --tree or --what-if.</say>
    </choose>
  </answer>

  <!-- Each <say> below is one part of a list, not a sentence. -->
  <answer id="understood">
    <choose>
      <use when="q.has_query" answer="understood-query"/>
      <if when="q.intent != 'unknown'">
        <let name="terms">[t.id for t in q.terms].take(3)</let>
        <let name="names">[m.written for m in q.mentions if not known(m.function)].take(6)</let>
        <let name="functions">[m.function for m in q.mentions if known(m.function)].take(6)</let>
        <choose>
          <say when="q.intent == 'what-to-optimize'">what to optimise</say>
          <say when="q.intent == 'time-mismatch'">why the total differs from the real time</say>
          <say when="q.intent == 'percent-sum'">why shares miss or pass 100%</say>
          <say when="q.intent == 'why-zero-time'">why times are zero</say>
          <use when="q.intent in ['explain-term', 'explain-symbol']" answer="meaning-label"/>
          <say when="q.intent == 'trust'">whether the profile can be trusted</say>
          <say when="q.intent == 'compare'">how two runs compare</say>
          <use when="q.intent == 'memory-peak'" answer="peak-label"/>
          <say when="q.intent == 'is-leak'">whether memory leaks</say>
          <say>why a function is missing</say>
        </choose>
        <say when="q.intent == 'explain-term'">{terms}</say>
        <say>{functions}</say>
        <say>{names}</say>
      </if>
    </choose>
    <say when="q.has_query">{q.report}</say>
  </answer>

  <answer id="meaning-label"><say>meaning</say></answer>
  <answer id="peak-label"><say>the memory peak</say></answer>

  <answer id="understood-query">
    <let name="op">q.operation</let>
    <use answer="means" is_label="true"/>
    <use answer="counter-term" is_label="true"/>
    <choose>
      <say when="op == 'count'">how many</say>
      <say when="op == 'sum'">sum</say>
      <say when="op == 'compare'">comparison</say>
      <say when="op == 'difference'">difference</say>
      <say when="op == 'ratio'">ratio</say>
      <say when="op == 'path'">call path</say>
      <say when="op == 'tree'">call tree</say>
      <say when="op == 'show'">figures, callers and callees</say>
      <say when="op == 'what-if'">what if</say>
      <say when="op == 'needed' and profile.unit == 'bytes'">what it takes to divide the total by {q.gain.goal}</say>
      <say when="op == 'needed'">what it takes for a speed-up of {q.gain.goal}x</say>
      <use when="op == 'notation'" answer="meaning-label"/>
    </choose>
    <choose>
      <use when="op in ['what-if', 'needed']" for-each="t in q.gain.terms" answer="understood-change" t="t"/>
      <if when="op in ['path', 'tree', 'show', 'notation']">
        <say>{q.notation}</say>
        <say when="q.line > 0">line {q.line}</say>
        <say>{q.functions}</say>
      </if>
      <if>
        <use answer="understood-set"/>
        <use answer="understood-order"/>
      </if>
    </choose>
    <use for-each="limit in q.limits" answer="understood-limit" limit="limit"/>
    <say>except {q.except}</say>
    <say when="q.skips_setup">without set-up</say>
    <say when="q.keeps_user">your own code</say>
    <use when="q.keeps_libraries" answer="libraries-label"/>
    <say when="q.keeps_kernel">the kernel</say>
    <say>{q.library}</say>
    <say>{q.unit}</say>
  </answer>

  <answer id="libraries-label"><say>libraries</say></answer>

  <answer id="understood-set">
    <let name="f">q.functions.first</let>
    <let name="others">[g for g in q.functions if g != f]</let>
    <choose>
      <say when="q.set == 'functions'">functions</say>
      <use when="q.set == 'run' and profile.follows_heap and q.resource != 'time' and not known(q.metric)" answer="peak-label"/>
      <say when="q.set == 'run'">the whole run</say>
      <say when="q.set == 'callers'">callers of {f}</say>
      <say when="q.set == 'callees'">callees of {f}</say>
      <say when="q.set == 'recursive'">recursive functions</say>
      <say when="q.set == 'leaves'">functions that call no other</say>
      <use when="q.set == 'libraries'" answer="libraries-label"/>
      <say when="q.set == 'owners'">your code, libraries and the kernel</say>
      <say when="q.set == 'sites'">allocation sites</say>
      <say when="q.set == 'threads'">threads</say>
      <say when="q.set == 'lines'">source lines</say>
      <say when="q.set == 'counters'">counters</say>
    </choose>
    <choose>
      <if when="q.set in ['callers', 'callees']"><say>{others}</say></if>
      <say>{q.functions}</say>
    </choose>
  </answer>

  <answer id="understood-order">
    <let name="is_ranked">q.operation in ['list', 'compare'] and q.set not in ['counters', 'owners']
      or q.count > 0 or q.cover > 0 or q.skip > 0</let>
    <let name="first">q.skip + 1</let>
    <let name="last">q.skip + q.count</let>
    <choose>
      <if when="q.set == 'counters' or q.operation == 'count' and not is_ranked"/>
      <if when="q.set == 'run' and q.stated == 'unstated' and q.wanted.count == 1"/>
      <use when="q.operation == 'figure'" for-each="m in q.wanted" answer="measure" m="m"/>
      <use answer="measure" m="q.measure"/>
    </choose>
    <choose when="is_ranked">
      <say when="q.is_ascending">lowest first</say>
      <say>highest first</say>
    </choose>
    <choose>
      <say when="q.cover > 0">enough to make up {q.cover}</say>
      <say when="q.count == 1">number {first}</say>
      <say when="q.count > 1 and q.count lt 1000000">numbers {first} to {last}</say>
      <say when="q.skip > 0">from number {first} on</say>
    </choose>
  </answer>

  <answer id="measure" takes="m:text">
    <choose>
      <say when="m == 'self' and q.set not in ['threads', 'sites']">own cost</say>
      <say when="m in ['unstated', 'self']">cost</say>
      <say when="m == 'total'">with callees</say>
      <say when="m == 'children'">in callees</say>
      <say when="m in ['calls', 'all-calls']">calls</say>
      <say when="m == 'recursive-calls'">recursive calls</say>
      <say when="m == 'per-call'">cost per call</say>
      <say when="m == 'self-per-call'">own cost per call</say>
      <say when="m == 'total-per-call'">per call, with callees</say>
      <say when="m == 'calls-per-call'">calls for each call of the caller</say>
      <say when="m == 'share-of-calls'">share of the calls</say>
      <say when="m == 'samples'">samples</say>
      <say when="m == 'period'">sampling rate</say>
      <say>{q.metric}</say>
    </choose>
  </answer>

  <answer id="understood-limit" takes="limit:limit">
    <choose>
      <say when="limit.measure in ['calls', 'all-calls']">calls {limit.test}</say>
      <if>
        <use when="limit.measure not in ['unstated', q.measure]" answer="measure" m="limit.measure"/>
        <say>{limit.test}</say>
      </if>
    </choose>
  </answer>

  <answer id="understood-change" takes="t:gain-term">
    <let name="names">t.functions.take(6)</let>
    <choose>
      <say when="t.is_rest">the rest</say>
      <say>{names}</say>
      <say>{t.share}</say>
    </choose>
    <use when="t.functions.count > 0" answer="measure" m="if t.has_callees then 'total' else 'self'"/>
    <choose>
      <say when="t.is_parallel and q.cores == 1">on one core</say>
      <say when="t.is_parallel and q.cores > 0">on {q.cores} cores</say>
      <say when="t.is_parallel">in parallel</say>
      <if when="q.operation == 'needed'"/>
      <say when="profile.unit == 'bytes'">divided by {t.factor}</say>
      <say>{t.factor} times as fast</say>
      <say>at no cost</say>
    </choose>
  </answer>
</rules>
