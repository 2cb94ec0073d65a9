<?xml version="1.0" encoding="UTF-8"?>
<!-- Where the cost is, when no rule knows its cause. That is no evidence of waste, so none is high. -->
<rules version="1">

  <!-- Needs subject, stake, and loops: those of its code that could hold the cost. Gives source, the
       one that the report or the nesting singles out. -->
  <block id="hot-loop">
    <!-- What was inlined from a library is charged to that library's lines. -->
    <let name="is_by_line">(subject.code.cost >= subject.self / 2) ?? false</let>
    <let name="widest">[l for l in loops if l.cost.share >= stake / 4 by l.cost].first</let>
    <let name="hottest">[l for l in loops if widest.contains(l) and l.cost > widest.cost / 2 by l.depth].first</let>
    <let name="deep">if is_by_line then unknown else [l for l in loops by l.depth].first</let>
    <let name="as_deep">[l for l in loops if l.depth == deep.depth and l.position != deep.position]</let>
    <let name="source">if is_by_line then hottest else if as_deep.count == 0 then deep else unknown</let>
    <let name="home">source.definition.name</let>
    <let name="nesting">source.depth + 1</let>
    <let name="outer_loop">if (subject.all_calls == 1) ?? false then unknown else subject.code.repeater</let>
    <choose>
      <detail when="is_by_line and source.cost.share > subject.self_share + 1%">Its hottest loop is at {source.position}, in {home}, and with what it calls takes {source.cost.share} of {profile.whole}.</detail>
      <detail when="is_by_line">Its hottest loop is at {source.position}, in {home}, and takes {source.cost.share} of {profile.whole}.</detail>
      <detail when="subject.code.loops.count == 1">Its only loop is at {source.position}, in {home}.</detail>
      <detail>Of its loops that could hold this cost, the most deeply nested is at {source.position}, in {home}.</detail>
      <detail when="as_deep.count > 0">Several of its loops could hold this cost, and the report has no costs by line to tell which.</detail>
    </choose>
    <detail when="nesting > 1">That is {nesting} loops deep.</detail>
    <choose>
      <cite when="is_by_line" at="source">the hottest loop</cite>
      <cite when="subject.code.loops.count == 1" at="source">the only loop</cite>
      <cite at="source">the most deeply nested loop</cite>
      <cite when="as_deep.count le 2" at="deep">one of the most deeply nested loops</cite>
    </choose>
    <cite when="as_deep.count le 2" at="as_deep"/>
    <cite at="source.loop">the loop around it</cite>
    <cite at="outer_loop">the loop in {outer_loop.definition.name} that repeats it</cite>
  </block>

  <!-- Needs subject and stake. Gives is_sound. It stands after the rule's own reasons. -->
  <block id="place-only">
    <use block="evidence"/>
    <let name="is_sound">has_evidence and not profile.is_blocked_time</let>
    <severity when="profile.counts_incidents" is="low"/>
    <choose>
      <why when="known(subject.code)">No known pattern of waste in the source of {subject} accounts for this, so it may be the work itself.</why>
      <why>The report does not show that any of this is waste, so it may simply be the program's work.</why>
    </choose>
  </block>

  <!-- Needs subject, a function of the user's. -->
  <block id="hidden-work">
    <why when="subject in @script">Operators and many built-in operations have no row of their own, so their cost counts here.</why>
    <try when="subject in @python">Look for "in" on a list, + on strings or lists, and slices inside a loop: each goes over all the items. Use a set or a dict, or join the pieces once. Arithmetic on many numbers is faster in NumPy.</try>
    <try when="subject in @javascript">Look for a spread such as {{...old}}, concat, includes, indexOf, shift or sort inside a loop: each goes over all the items. Change the object or array in place, look items up in a Set or a Map, and create each RegExp only once.</try>
  </block>
  
  <family id="graph-search">
    <names>BFS*, *::BFS*</names>
    <words>bfs, breadth_first, dijkstra</words>
  </family>

  <rule id="hotspot" for-each="f in profile.hot" general="yes"
        when="stake >= min_share and is_sound and stands_out and is_program_code">
    <title>One function's own code takes a large share</title>
    <action>Make it do less work, or call it less often.</action>
    <param name="min_share" value="20%">the least share of the run in its own code</param>
    <param name="min_medium_share" value="30%">the least share at which it is medium</param>
    <param name="min_lead" value="1.5">how many times as much another function must take to push a small share aside</param>
    <let name="subject">f</let>
    <!-- A tracer's time goes to the functions that are called most, and to their callers. -->
    <let name="is_tracers">profile.is_traced and profile.all_calls * 100ns >= f.self.seconds / 2</let>
    <let name="is_program_code">not is_tracers and not f.is_artefact and not f.is_unresolved and f not in @kernel and f not in @waiting</let>
    <let name="left_out">@profiler</let>
    <use block="awake"/>
    <use block="toolchain"/>
    <let name="stake" as="share">f.self_share / awake</let>
    <!-- Beside a larger cost, a small share is only the rest of the program. -->
    <let name="is_near_top">profile.ranking.first.self lt min_lead * f.self and @library.self lt 2 * f.self</let>
    <let name="stands_out">stake >= min_lead * min_share or is_near_top</let>
    <let name="per_call">f.self_per_pass</let>
    <!-- With its callees, since a call that sets much else going is not cheap. -->
    <let name="is_cheap">f.cost_per_pass.seconds lt (if f in @python then 1us else 50ns) or f.cost_per_pass.events lt 200</let>
    <let name="caller">f.callers.first</let>
    <let name="caller_part" as="share">min((caller.count / f.calls) ?? (caller.cost / f.cost), 1)</let>
    <let name="owner">if f.is_users then unknown else f.owner</let>
    <let name="covers">if f.is_users then unknown else f.group</let>
    <severity when="stake lt min_medium_share" is="low"/>

    <choose>
      <message when="f in @regex-match">{f}, a part of matching with std::regex, takes {stake} of {profile.whole} in its own code</message>
      <message when="profile.unit != 'percent'">{f} takes {stake} of {profile.whole}, {f.self}, in its own code</message>
      <message>{f} takes {stake} of {profile.whole} in its own code</message>
    </choose>
    <choose>
      <cite when="f.all_calls > 1" at="f" cell="self">{per_call} a call</cite>
      <cite at="f" cell="self">its own cost, without callees</cite>
    </choose>
    <choose>
      <detail>It is library code, and runs mostly on behalf of {owner}.</detail>
      <detail when="caller_part >= 50% and caller.caller not in @main and caller.caller.is_users">Its main caller is {caller.caller}.</detail>
      <detail when="not known(caller)">Its lambda was written in {f.lambda_home}, which is the likely caller.</detail>
    </choose>
    <use block="likely-caller"/>
    <detail when="asleep >= 5%">This share leaves out the time that threads spend asleep.</detail>
    <!-- Inlined code that the report names is no part of the function's own cost. -->
    <let name="listed">[a.callee.code.position for a in f.callees if a.callee.is_inlined]</let>
    <let name="loops">[l for l in f.code.loops if l.definition.position not in listed]</let>
    <use block="uncounted"/>
    <use block="hot-loop"/>

    <case name="interpreter" when="f in @interpreter-loop">
      <why>It is an interpreter's main loop, so its cost is that of the script that it runs.</why>
      <try>Profile the script with a profiler for its own language, which names the script's functions.</try>
    </case>
    <case name="cgo" when="f in @cgo-call">
      <why>It stands for all the C code that is called through cgo, which Go's profiler cannot see into.</why>
      <try>See which C functions these are with go tool pprof -peek cgocall. If they do little in each call, pass them more work at a time; if not, the cost is in the C code.</try>
    </case>
    <case name="list" when="f in @list-scan and ((per_call.seconds >= 1us) ?? true)">
      <why>It goes through a list, or moves its items, so each call takes longer as the list grows.</why>
      <try>Look items up in a set or a map. To add or remove at the front, use a deque.</try>
      <use block="missing-owner"/>
    </case>
    <case name="engine" when="f.name == '(program)'" severity="low">
      <why>It stands for time outside JavaScript: in the engine, in native code, or in waiting that V8 did not mark as idle.</why>
      <try>Run it under time. If it uses little CPU time, it mostly waits, and faster code will not help.</try>
    </case>
    <case name="regex" when="f in @regex-match">
      <why>std::regex interprets the pattern and allocates for each match.</why>
      <try>Look for a simple pattern with find or a short loop. For a complex one, try RE2 or PCRE2.</try>
      <use block="missing-owner"/>
    </case>
    <case name="library" when="not f.is_users">
      <why>A library function is rarely slow by itself. What counts is how often it is called, and on how much data.</why>
      <try>Call it less often or on less data: keep results that repeat, and batch small requests.</try>
      <use block="missing-owner"/>
    </case>
    <case name="main" when="f in @main and has_c_flags">
      <why>The compiler may have inlined other functions into it, so their cost shows here.</why>
      <try>Profile a build with -fno-inline to split it up.</try>
    </case>
    <case name="script" when="f in @script and not (is_cheap ?? false)">
      <use block="hidden-work"/>
      <try>To see whether its cost grows faster than the input, profile three sizes of input, and give the reports to profadvise --sizes.</try>
    </case>
    <case name="cheap" when="f.all_calls >= 10000 and is_cheap">
      <why>An average call is cheap, but there are {f.all_calls} of them.</why>
      <try>See whether the input needs that many. If not, move calls out of inner loops, or keep results that repeat.</try>
    </case>
    <case name="many" when="f.all_calls >= 1000">
      <why>It runs {f.all_calls} times at {per_call} on average, so fewer calls and shorter ones would both help.</why>
      <try>See whether each call goes over data that grows with the input: profile three sizes of input, and give the reports to profadvise --sizes. If not, look at its innermost loop, and at why it is called so often.</try>
    </case>
    <case name="few" when="f.all_calls > 0">
      <why>It is called too seldom for the calls to matter, so the cost is in its loops.</why>
      <try>Profile three sizes of input, and give the reports to profadvise --sizes. If its cost grows faster than the input, look for a better algorithm; if not, move out of its innermost loop what does not change, and read memory in order.</try>
    </case>
    <case name="graph" when="f in @graph-search">
      <why>By its name it searches a graph. One search passes each edge about once, so it is probably started again for many nodes, or the graph is too large for the cache.</why>
      <try>Count the searches. Keep results that are asked for again, stop a search once its answer is known, and reuse its queue and marks. If there are few, store each node's neighbours side by side in one array.</try>
    </case>
    <case name="uncounted">
      <choose>
        <why when="profile.is_simulated">The table has no call count for it, so it may be slow, or just run often.</why>
        <why>The report has no call count for it, so it may be slow, or just run often.</why>
      </choose>
      <choose>
        <try when="is_go">See which of its lines cost most with go tool pprof -list FUNCTION.</try>
        <try when="lacks_count">Count its calls with profadvise --run --profiler callgrind -- PROGRAM.</try>
        <try when="profile.is_simulated and not profile.has_counts">{profile.how_to_show_callers}</try>
      </choose>
      <try>To see whether its cost grows faster than the input, profile three sizes of input, and give the reports to profadvise --sizes.</try>
    </case>
    <why when="f.is_users and f.recursive_calls > f.calls">Most of its calls are to itself.</why>
    <use block="name-the-line"/>
    <use block="place-only"/>
    <use block="speedup"/>
    <check>Profile again with the same input, and compare with --baseline.</check>

    <explanation>
      <p>Self cost is what a function spends in its own instructions, without the functions that it calls. Where one function has much of it, that function is where a change pays most. There are two ways to win: make each call cheaper, or make fewer calls.</p>
      <p>Every program spends its time somewhere, and a tuned one often in a single loop. A cost that grows faster than the input is a better sign of waste than a large share, and --sizes measures that.</p>
      <before><![CDATA[
        for (int i = 0; i < n; i++)
          out[i] = in[i] / norm (in, n);
      ]]></before>
      <after><![CDATA[
        double length = norm (in, n);
        for (int i = 0; i < n; i++)
          out[i] = in[i] / length;
      ]]></after>
    </explanation>
    <example name="gprof" fires="yes" subject="blur" case="few" severity="medium" says="may simply be">
      Each sample counts as 0.01 seconds.
        %   cumulative   self              self     total
       time   seconds   seconds    calls   s/call   s/call  name
       80.00      4.00     4.00      900     0.00     0.00  blur
       20.00      5.00     1.00      200     0.01     0.01  sharpen
      <fact name="bound" value="5"/>
    </example>
    <example like="gprof" fires="yes" case="graph"><change from="900     0.00     0.00  blur" to="run_dijkstra"/></example>
    <example like="gprof" fires="yes" case="many"><change from="900" to="900000"/></example>
    <example like="gprof" fires="yes" case="cheap"><change from="900" to="200000000"/></example>
    <example name="counted" fires="yes" case="cheap">
      events: Ir
      fn=main
      cfn=blur
      calls=90000 0
      0 9000000
      fn=blur
      0 9000000
    </example>
    <example like="counted" fires="yes" case="many"><change from="=90000" to="=20000"/></example>
    <example like="counted" fires="yes" case="many">
      <change from="9000000" to="900000"/><change from="=90000" to="=9000"/>
    </example>
    <example name="stacks" fires="yes" subject="weigh" case="uncounted" says="--profiler callgrind">
      main;weigh 400
      main;label 350
      main;fold 250
    </example>
    <example like="stacks" fires="yes" says="--source-dir"/>
    <example like="stacks" fires="yes" case="regex" says="a part of matching with std::regex">
      <change from="weigh" to="std::__detail::_Executor::_M_dfs"/>
    </example>
    <example like="stacks" fires="yes" subject="weigh" case="uncounted" lacks="--profiler callgrind">
      <change from="fold 250" to="fold 250&#10;&#10;events: Ir&#10;fn=main&#10;cfn=weigh&#10;calls=9 0&#10;0 100&#10;cfn=label&#10;calls=9 0&#10;0 9000000&#10;fn=weigh&#10;0 100&#10;fn=label&#10;0 9000000"/>
    </example>
    <example name="read" fires="yes" points-at="x != w" says="most deeply nested is" lacks="hottest">
      <report>
        main;blur 900
        main;load 50
        main;save 50
      </report>
      <source file="a.c">
        void blur(void) {
          while (more()) step();
          for (y = 0; y != h; y++)
            for (x = 0; x != w; x++) sum += at[y][x];
        }
        int main(void) { while (next()) blur(); }
      </source>
    </example>
    <example like="read" fires="yes" says="2 loops deep" lacks="--source-dir"/>
    <example like="read" fires="yes" says="work itself"/>
    <example fires="yes" subject="blur" lacks="loop is at">
      <report>
        main;blur 600
        main;blur;add_up_[i] 300
        main;save 100
      </report>
      <source file="a.c">static void add_up(void) { while (more()) sum++; }
        void blur(void) { add_up(); mix(); }</source>
    </example>
    <example fires="yes" says="The table has no call count">
      9,000,000 (100.0%)  PROGRAM TOTALS
      Ir file:function
      8,000,000 (88.89%)  a.c:blur [/src/app]
      1,000,000 (11.11%)  a.c:save [/src/app]
    </example>
    <example like="read" fires="yes" says="Several of its loops"><change from="for (y = 0; y != h; y++)" to=""/></example>
    <example like="read" fires="yes" says="only loop">
      <change from="for (y = 0; y != h; y++)" to=""/><change from="while (more())" to=""/>
    </example>
    <example like="stacks" fires="yes" subject="fold" severity="low"><change from="400" to="300"/></example>
    <example like="stacks" fires="no" subject="fold"/>
    <example like="stacks" fires="yes" subject="label"><change from="400" to="550"/><change from="250" to="100"/></example>
    <example like="stacks" fires="no" subject="fold">
      <change from="weigh 400" to="rand 350"/><change from="label" to="getenv"/>
    </example>
    <example like="stacks" fires="no">
      <change from="400" to="250&#10;main;a 250&#10;main;b 250&#10;main;c 250"/><change from="350" to="250"/>
    </example>
    <example like="stacks" fires="no" subject="fold">
      <change from="400" to="11"/><change from="350" to="11"/><change from="250" to="11"/>
    </example>
    <example like="stacks" fires="no" subject="frame_dummy"><change from="weigh" to="frame_dummy"/></example>
    <example like="stacks" fires="no" subject="0x4005d0"><change from="weigh" to="0x4005d0"/></example>
    <example like="stacks" fires="no" subject="schedule_tail"><change from="weigh 400" to="schedule_tail_[k] 250"/></example>
    <example like="stacks" fires="no" subject="nanosleep"><change from="weigh 400" to="nanosleep 250"/></example>
    <example like="stacks" fires="yes" subject="main" case="main"><change from="main;weigh" to="main"/></example>
    <example like="stacks" fires="yes" subject="main.main" case="uncounted" says="go tool pprof" lacks="callgrind">
      <change from="main;weigh" to="main.main"/>
    </example>
    <example like="stacks" fires="yes" subject="main" case="uncounted">
      <change from="main;weigh" to="main"/><change from="fold" to="core::ptr::read"/>
    </example>
    <example like="stacks" fires="yes" subject="main" case="main">
      <change from="main;weigh" to="main"/><change from="fold" to="core::ptr::read"/><change from="label" to="label(int)"/>
    </example>
    <example like="stacks" fires="yes" subject="main" case="uncounted">
      <change from="main;weigh" to="main"/><change from="fold" to="total.getter"/>
    </example>
    <example like="stacks" fires="yes" lacks="callgrind"><change from="weigh" to="weigh (scale.py:3)"/></example>
    <example like="stacks" fires="yes" subject="rand" case="library"><change from="weigh" to="rand"/></example>
    <example like="stacks" fires="yes" subject="luaV_execute" case="interpreter">
      <change from="weigh" to="luaV_execute"/>
    </example>
    <example like="stacks" fires="yes" subject="runtime.cgocall" case="cgo"><change from="weigh" to="runtime.cgocall"/></example>
    <example name="perf" fires="yes" severity="low" says="does not measure the time">
      # Samples: 2K of event 'page-faults'
      # Overhead  Command  Shared Object  Symbol
          80.00%  demo     demo           [.] blur
          20.00%  demo     demo           [.] sharpen
      <fact name="bound" value="unknown"/>
    </example>
    <example like="perf" fires="no"><change from="page-faults" to="offcpu-time"/></example>
    <example like="perf" fires="no" subject="blur"><change from="80.00%" to="180.00%"/></example>
    <example fires="yes" subject="render"><![CDATA[
      Call graph:
          900 Thread_1
          + 900 render  (in demo) + 20  [0x1000]
          900 Thread_2
          + 900 __psynch_cvwait  (in libsystem_kernel.dylib) + 8  [0x2000]
          900 Thread_3
            900 __psynch_cvwait  (in libsystem_kernel.dylib) + 8  [0x2000]
    ]]><fact name="stake" value="100%"/></example>
    <example name="traced" fires="no" subject="draw">
      Total time Self time Calls Function
      90.000 ms 80.000 ms 1 draw
      10.000 ms 10.000 ms 900000 at
    </example>
    <example like="traced" fires="yes" subject="draw"><change from="900000" to="900"/></example>
    <example name="python" fires="yes" subject="unique" case="script" says="Use a set">
      ncalls tottime percall cumtime percall filename:lineno(function)
      20000 0.900 0.000 0.900 0.000 shop.py:8(unique)
      1 0.100 0.100 1.000 1.000 shop.py:2(load)
    </example>
    <example like="python" fires="yes" case="cheap"><change from="20000" to="2000000"/></example>
    <example name="index" like="python" fires="yes" case="list" says="probably called from load">
      <change from="shop.py:8(unique)" to="{method 'index' of 'list' objects}"/>
    </example>
    <example like="index" fires="yes" case="library"><change from="20000" to="2000000"/></example>
    <example fires="yes" case="engine" severity="low">
      (root);(program) 900
      (root);serve;parse 60
      (root);serve 40
    </example>
  </rule>

  <family id="interpreter-loop">
    <names>
      _PyEval_EvalFrameDefault, PyEval_EvalFrameEx, luaV_execute, vm_exec_core, execute_ex,
      Perl_runops_standard, JS_CallInternal, TEBCresume, bcEval
    </names>
  </family>

  <family id="cgo-call">
    <names>runtime.cgocall</names>
  </family>

  <rule id="hot-call-path" for-each="f in profile.hot" general="yes" rests-on="time callers" limit="1"
        when="stake >= min_share and is_sound and f.is_users and f not in @main">
    <title>One chain of calls holds most of the cost, spread over many callees</title>
    <action>Run it less often, or on less data; no single callee is worth tuning.</action>
    <param name="min_share" value="50%">the least share of the run beneath it</param>
    <param name="max_share" value="95%">from this share on it stands for the whole program</param>
    <param name="max_self" value="30%">the most that one function's own code may take</param>
    <let name="subject">f</let>
    <let name="stake">f.inclusive.share</let>
    <let name="is_deepest">
      not any(a.share >= min_share and (a.callee.is_users or a.callee.descent.last.is_users) for a in f.callees)
    </let>
    <let name="is_spread">profile.ranking.first.self_share lt max_self and f.self lt f.inclusive / 3</let>
    <let name="callers">[g for g in f.path if g.is_users and g != f]</let>
    <let name="parts">[a for a in f.callees.take(3) if a.share >= 5%]</let>
    <let name="callees">[a.callee for a in parts]</let>
    <!-- Functions that each have over half of the run lie on one chain, and the cheapest is its end. -->
    <let name="chain_end">[g for g in profile.hot if g.is_users and g.share >= max(min_share, 50%)].last</let>
    <let name="entry">[g for g in profile.hot if g.is_library and g.cost le f.cost - f.self and g.cost >= f.cost / 2].first</let>
    <severity when="stake >= max_share" is="low"/>

    <case name="spread" when="is_deepest and is_spread and parts.count >= 2">
      <message>{stake} of {profile.whole} is beneath {f}, spread over what it calls</message>
      <detail>It is called from {callers.last}, and its costliest callees are {callees}.</detail>
      <why>No single function stands out, but all of these run because this one does.</why>
    </case>
    <case name="table" when="@python.exists and not profile.has_call_graph and is_spread and f == chain_end and known(entry)" severity="low">
      <message>{stake} of {profile.whole} is in {f} or beneath it</message>
      <detail>Most of that is probably in calls of {entry}.</detail>
      <cite at="entry" cell="inclusive">{entry.share} with its callees</cite>
      <why>No single function stands out, but all of these run because this one does.</why>
    </case>
    <case name="totals" when="profile.ranking.count + profile.arcs.count == 0 and stake lt max_share and f == chain_end" severity="low">
      <message>{stake} of {profile.whole} is in {f} or beneath it</message>
      <why>The report has only costs with callees, so it does not show how much is its own code.</why>
    </case>
    <choose>
      <cite at="f.entry_line" cell="inclusive">{stake} with its callees</cite>
      <cite at="f" cell="inclusive">{stake} with its callees</cite>
    </choose>
    <cite at="parts" cell="inclusive"/>
    <!-- Of several calls of one function, only that on the report's line is known to cost anything. -->
    <let name="part_calls">[c for c in f.code.calls if c.arc in parts and ((c.arc.code == c) ?? true)]</let>
    <let name="loops">
      [l for l in f.code.loops if sum(a.cost for a in parts if any(c.arc == a and l.contains(c) for c in part_calls)) >= f.cost / 4]
    </let>
    <use block="hot-loop"/>
    <choose>
      <try when="f.calls == 1">{f} runs only once, so look for steps in it that can be skipped, or give it less to do.</try>
      <try>If {f} runs again on input that has not changed, keep its result. If not, look for steps in it that can be skipped.</try>
    </choose>
    <use block="name-the-line"/>
    <use block="place-only"/>
    <use block="speedup"/>
    <check>Profile again with the same input, and compare with --baseline.</check>

    <explanation>
      <p>A list of self costs hides a function that does little itself but sets much else going. This rule names the deepest function that still has most of the run beneath it. Avoiding one call of it saves all that it would have called.</p>
      <before><![CDATA[
        for (each frame)
          show (layout (document));
      ]]></before>
      <after><![CDATA[
        for (each frame) {
          if (document.changed)
            page = layout (document);
          show (page);
        }
      ]]></after>
    </explanation>
    <example name="base" fires="yes" subject="layout" case="spread" severity="medium">
      main;frame;layout;measure 250
      main;frame;layout;wrap 240
      main;frame;layout;place 230
      main;frame;show 150
      main;check 130
      <fact name="bound" value="3.57"/>
    </example>
    <example like="base" fires="no"><change from="250" to="700"/></example>
    <example like="base" fires="yes" points-at="more()">
      <source>
        void layout(void) {
          for (y = 0; y != h; y++) for (x = 0; x != w; x++) at[y][x] = 0;
          while (more()) wrap();
        }
      </source>
    </example>
    <example name="lines" fires="yes" points-at="while" says="hottest">
      <report>
        events: Ir
        fl=a.c
        fn=main
        8 25000000
        cfn=layout
        calls=1 1
        8 75000000
        fn=layout
        cfn=measure
        calls=9 6
        4 25000000
        cfn=wrap
        calls=9 7
        3 25000000
        cfn=place
        calls=9 7
        3 25000000
        fn=measure
        6 25000000
        fn=wrap
        7 25000000
        fn=place
        7 25000000
      </report>
      <source file="a.c">
        void layout(void) {
          for (y = 0; y != h; y++) for (x = 0; x != w; x++) { measure(); wrap(); }
          while (more()) { wrap(); place(); }
          measure();
        }
        void measure(void) { n++; }
        void wrap(void) { n++; } void place(void) { n++; }
        int main() { layout(); }
      </source>
    </example>
    <example like="lines" fires="yes" lacks="loop"><change from="while (more())" to=""/></example>
    <example like="base" fires="yes" severity="low">
      <change from="frame;show" to="frame;layout;show"/><change from="main;check" to="main;frame;layout;check"/>
    </example>
    <example like="base" fires="no"><change from="layout;place" to="place"/><change from="frame;" to=""/></example>
    <example like="base" fires="no"><change from=";measure 250" to=" 280"/></example>
    <example like="base" fires="no">
      <change from="frame;layout;" to="frame;rand;rand_r;"/>
      <change from="frame;show" to="show"/>
      <change from="measure" to="random"/>
      <change from="wrap" to="random_r"/>
      <change from="place" to="srand"/>
    </example>
    <example like="base" fires="no">
      <change from="measure" to="fit;measure"/>
      <change from="wrap" to="fit;wrap"/>
      <change from=";place 230" to=" 70&#10;main;place 160"/>
    </example>
    <example like="base" fires="no"><change from="frame;" to=""/><change from="layout;" to=""/></example>
    <example like="base" fires="no"><change from="frame;" to=""/><change from="layout" to="rand"/></example>
    <example name="totals" fires="yes" subject="draw_logo" case="totals" severity="low">
      ----------------------------------------
      Ir
      ----------------------------------------
      90,000,000 (100.0%)  PROGRAM TOTALS

      ----------------------------------------
      Ir                   file:function
      ----------------------------------------
      89,910,000 (99.90%)  demo.c:main [demo]
      81,000,000 (90.00%)  demo.c:print_letter [demo]
      72,000,000 (80.00%)  demo.c:draw_logo [demo]
    </example>
    <example like="totals" fires="no">
      <change from="81,000,000 (90" to="89,100,000 (99"/><change from="72,000,000 (80" to="88,200,000 (98"/>
    </example>
    <example name="perf" fires="yes" severity="low">
      # Samples: 2K of event 'page-faults'
      # Children      Self  Command  Shared Object  Symbol
          75.00%     0.00%  demo     demo           [.] layout
                  |
                  ---layout
                     |--25.00%--measure
                     |--25.00%--wrap
                      --25.00%--place

          25.00%    25.00%  demo     demo           [.] measure
    </example>
    <example like="perf" fires="no"><change from="page-faults" to="offcpu-time"/></example>
    <example name="table" fires="yes" subject="report" case="table" severity="low" says="calls of info">
      ncalls tottime percall cumtime percall filename:lineno(function)
      1 0.000 0.000 1.000 1.000 shop.py:1(run)
      1 0.050 0.050 0.900 0.900 shop.py:8(report)
      900 0.250 0.000 0.850 0.001 __init__.py:1479(info)
      900 0.200 0.000 0.200 0.000 __init__.py:1561(findCaller)
    </example>
    <example like="table" fires="no"><change from="900 0.250" to="900 0.650"/></example>
    <example like="table" fires="no"><change from="0.850 0.001" to="0.350 0.001"/></example>
    <example like="table" fires="no">
      <change from="(findCaller)" to="(findCaller)&#10;Function was called by...&#10;shop.py:1(run) &lt;-"/>
    </example>
    <example fires="no">
      Showing nodes accounting for 4s, 100% of 4s total
      flat flat% sum% cum cum%
      1s 25.00% 25.00% 3.40s 85.00% log.Printf
      0.20s 5.00% 30.00% 3.60s 90.00% main.report
    </example>
  </rule>

  <rule id="hot-source-line" for-each="s in profile.source_lines.take(2)" general="yes" supersedes="hotspot" limit="1"
        when="stake >= min_share and is_sound and subject.is_users">
    <title>One source line takes a large share</title>
    <action>Look at what that line computes or loads, and at the loop around it.</action>
    <param name="min_share" value="25%">the least share of the run in the line</param>
    <let name="subject">s.function</let>
    <let name="stake">(s.self + s.callees).share</let>
    <let name="part" as="share">if s.callees > 0 then unknown else min(s.self / subject.self, 1)</let>

    <message>the line {s.position} in {subject} takes {stake} of {profile.whole}</message>
    <detail>That is {part} of the function's own cost.</detail>
    <choose>
      <cite when="s.callees > 0" at="s" cell="inclusive">{stake} with its callees</cite>
      <cite at="s" cell="self">{stake} in this line</cite>
    </choose>
    <let name="loops">subject.code.loops</let>
    <use block="hot-loop"/>
    <cite at="[c for c in subject.code.statements if c.position == s.position].first">{stake} in this line</cite>
    <case name="calling" when="s.callees > s.self">
      <why>Most of that is in what the line calls, which in Go includes joining strings, growing slices and using maps.</why>
      <try>See what that is with go tool pprof -peek FUNCTION. If the line adds to a string with +=, write to a strings.Builder.</try>
    </case>
    <case name="script" when="subject in @script">
      <use block="hidden-work"/>
    </case>
    <case name="compiled">
      <why>Such a line is usually the body of the innermost loop. In an optimised build, cost can land on a neighbouring line.</why>
      <try>See whether the loop needs all its turns, and move out of it whatever does not change.</try>
      <!-- A count of instructions does not see how long each takes. -->
      <try when="not profile.is_exact">A division, or a read from memory out of order, can also make a line slow.</try>
    </case>
    <try>To see whether its cost grows faster than the input, profile three sizes of input, and give the reports to profadvise --sizes.</try>
    <use block="name-the-line"/>
    <use block="place-only"/>
    <use block="speedup"/>
    <check>Profile again with the same input, and compare with --baseline.</check>

    <also on="instructions" for-each="f in profile.ranking.take(2)" severity="low" when="is_sound">
      <use block="hot-instruction"/>
      <let name="slow">['div*', 'idiv*', '?div*', '*sqrt*', 'lock *', 'xchg *(*']</let>
      <let name="culprit">first(i for i in [hot.previous, hot] if any(i.text.matches(p) for p in slow))</let>
      <let name="is_atomic">culprit.text.matches('lock *') or culprit.text.matches('xchg *')</let>
      <cite at="(culprit ?? access ?? hot).source_line"/>
      <case name="spread" when="part lt min_share and not known(culprit)" severity="note">
        <choose>
          <message>no instruction of {subject} takes more than {part} of its samples</message>
          <message>no instruction takes more than {part} of the function's samples</message>
        </choose>
        <why>No one instruction holds the function up, so its cost is the amount of work that it does.</why>
        <try>See whether the loop needs all its turns, and move out of it whatever does not change.</try>
      </case>
      <case name="hot">
        <severity when="known(culprit) and part >= min_share" is="medium"/>
        <choose>
          <message>one instruction takes {part} of the samples in {subject}</message>
          <message>one instruction takes {part} of the function's samples</message>
        </choose>
        <cite when="(culprit ?? access) != hot" at="culprit ?? access" cell="address">probably the slow one</cite>
        <why when="((culprit ?? access) != hot) ?? true">perf often charges a slow instruction's time to the next one.</why>
        <choose>
          <why when="is_atomic">The slow one is an atomic operation, which is slow when several cores use its cache line.</why>
          <why when="known(culprit)">The slow one is a division or a square root, which takes tens of cycles.</why>
          <why when="known(access)">The slow one may be an access to memory, which is slow when it misses the cache.</why>
        </choose>
        <choose>
          <try when="is_atomic">Let each thread count in its own variable, and add them up at the end.</try>
          <try when="known(culprit)">Move it out of the loop, multiply by a reciprocal, or make the divisor a constant or a power of two.</try>
          <try when="known(access)">See with perf record -e cache-misses whether the misses are here too. If so, check how it walks through memory.</try>
          <try>See whether the loop needs all its turns, and move out of it whatever does not change.</try>
        </choose>
      </case>
    </also>

    <explanation>
      <p>gprof -l, callgrind and perf report --sort srcline give the cost of each source line. One line with a large share is the most exact pointer that a profiler can give.</p>
      <before><![CDATA[
        for (int i = 0; i < n; i++)
          ring[(start + i) % size] = in[i];
      ]]></before>
      <after><![CDATA[
        for (int i = 0, at = start; i < n; i++) {
          ring[at] = in[i];
          at = at + 1 == size ? 0 : at + 1;
        }
      ]]></after>
    </explanation>
    <example name="base" fires="yes" subject="fill" severity="medium" says="ring.c:12" lacks="division">
      events: Ir
      fl=ring.c
      fn=fill
      12 9000000
      13 1000000
      fn=drain
      20 1000000
      21 1000000
      22 1000000
    </example>
    <example like="base" fires="no"><change from="9000000" to="1000000"/></example>
    <example name="read" fires="yes" points-at="while" says="hottest">
      <report>
        events: Ir
        fl=a.c
        fn=fill
        3 9000000
        5 1000000
      </report>
      <source file="a.c">
        void fill(void) {
          while (n--)
            ring[n % size] = 0;
          for (y = 0; y != h; y++)
            for (x = 0; x != w; x++) at[y][x] = 0;
        }
      </source>
    </example>
    <example like="read" fires="yes" points-at="x != w" says="2 loops deep">
      <change from="3 9000000" to="3 1000000"/><change from="5 1000000" to="5 9000000"/>
    </example>
    <example fires="yes" lacks="hottest loop">
      <report>
        events: Ir
        fl=a.c
        fn=fill
        1 9000000
        3 4
        4 1000000
      </report>
      <source file="a.c">
        static int mix(int n) { return n * n % size; }
        void fill(void) {
          for (y = 0; y != h; y++) for (x = 0; x != w; x++) at[y][x] = mix(x);
          ring[n] = mix(n);
        }
      </source>
    </example>
    <example like="base" fires="no"><change from="fill" to="rand"/></example>
    <example fires="no">
      Each sample counts as 0.01 seconds.
        %   cumulative   self              self     total
       time   seconds   seconds    calls  Ts/call  Ts/call  name
       27.50      0.11     0.11                             fill (ring.c:12 @ 11fd)
       25.00      0.21     0.10                             fill (ring.c:11 @ 11f0)
       25.00      0.31     0.10                             drain (ring.c:20 @ 1240)
       22.50      0.40     0.09                             drain (ring.c:21 @ 1250)
    </example>
    <example name="annotated" fires="yes" case="hot" subject="sum" severity="low" says="access to memory">
      Percent | Source code &amp; Disassembly of app for cycles (900 samples)
      : 0000000000001000 &lt;sum&gt;:
      5.00 : 1000: mov (%rax),%ecx
      90.00 : 1002: add $0x4,%rax
      5.00 : 1008: jne 1000
    </example>
    <example name="division" like="annotated" fires="yes" severity="medium" says="division"><change from="mov (%rax),%ecx" to="idiv %ecx"/></example>
    <example like="division" fires="yes" case="hot" severity="low"><change from="90.00" to="20.00"/></example>
    <example like="annotated" fires="yes" case="spread" severity="note"><change from="90.00" to="20.00"/></example>
    <example like="annotated" fires="no"><change from="900 " to="9 "/></example>
    <example like="annotated" fires="no" subject="sum"><change from="jne 1000" to="jne 1000&#10;Percent | Source code &amp; Disassembly of app for cycles (90000 samples)&#10;100.00 : 2000: ret"/></example>
    <example fires="yes" subject="unique" case="script" lacks="optimised build">
      run (shop.py:2);unique (shop.py:11) 90
      run (shop.py:2);unique (shop.py:12) 5
      run (shop.py:3) 5
    </example>
    <example fires="yes" subject="label" case="calling" says="takes 50%">
      Total: 2s
      ROUTINE ======================== main.label in shop.go
      0 1s (flat, cum) 50.00% of Total
      . 1s 18: out += piece
    </example>
    <example like="base" fires="yes" case="compiled"/>
    <example fires="yes" subject="blur" says="with what it calls takes 90%">
      <report>
        events: Ir
        fl=a.c
        fn=blur
        1 8000000
        cfn=mix
        calls=9 2
        1 1000000
        fn=mix
        2 1000000
        fn=save
        3 1000000
      </report>
      <source file="a.c">void blur(void) { while (more()) mix(); }
        void mix(void) {}
        void save(void) {}</source>
    </example>
  </rule>

  <rule id="diffuse-profile" general="yes" severity="note"
        when="top.self_share lt max_share and is_whole and (profile.samples >= min_samples) ?? true">
    <title>No function stands out</title>
    <action>Look for work that can be skipped as a whole, or try compiler options; tuning one function gains little.</action>
    <param name="max_share" value="10%">the most that one function's own code may take</param>
    <param name="min_samples" value="100">the fewest samples that it may rest on</param>
    <param name="min_named_share" value="60%">the least share of the run in functions that the report names</param>
    <use block="toolchain"/>
    <let name="top">profile.ranking.first</let>
    <let name="leaders_share">sum(f.self_share for f in profile.ranking.take(10))</let>
    <let name="is_of_time">not profile.is_blocked_time and not profile.counts_incidents</let>
    <let name="bound">if profile.trusts_coverage and is_of_time then amdahl(top.self_share) else unknown</let>
    <!-- Unresolved code is one row an address, and only looks diffuse. -->
    <let name="named_share">profile.named_share</let>
    <let name="is_whole">not profile.is_cut_off and named_share >= min_named_share</let>

    <message>no function stands out: the costliest, {top}, takes {top.self_share}</message>
    <detail when="profile.ranking.count >= 10">The ten costliest take {leaders_share} together.</detail>
    <cite at="top" cell="self">the largest own cost</cite>
    <why>The cost is spread evenly, as in a program that has been tuned already, or that does many different things. It may simply be the program's work.</why>
    <try>Look for whole steps that can be skipped or kept from an earlier run.</try>
    <try when="has_c_flags">Link-time and profile-guided optimisation (-flto, -fprofile-use) can help evenly spread code.</try>
    <try when="is_go">Profile-guided optimisation can help evenly spread code: give the recorded profile file to go build -pgo.</try>
    <try when="is_rust">Link-time optimisation can help evenly spread code: set lto = true under [profile.release] in Cargo.toml.</try>
    <gain>up to {bound}x from any one function.</gain>
    <check>Profile again with the same input, and compare with --baseline.</check>

    <explanation>
      <p>When no function has even a tenth of the cost, making any one of them free changes little. What still helps is doing less as a whole, and letting the compiler optimise across files and for the paths that really run.</p>
      <before>cc -O2 *.c -o app</before>
      <after>
        cc -O2 -flto -fprofile-generate *.c -o app
        ./app typical-input
        cc -O2 -flto -fprofile-use *.c -o app
      </after>
    </explanation>
    <example name="base" fires="yes" severity="note" says="-flto">
      main;lex 91
      main;parse 90
      main;resolve 90
      main;check 90
      main;lower 90
      main;fold 90
      main;schedule 90
      main;colour 90
      main;emit 90
      main;link_units 90
      main;report 90
      <fact name="bound" value="1.1"/>
    </example>
    <example like="base" fires="yes" says="go build" lacks="-flto"><change from="main;" to="main.main;main."/></example>
    <example like="base" fires="no"><change from="91" to="190"/></example>
    <example like="base" fires="no"><change from="91" to="90"/><change from="90" to="9"/></example>
    <example like="base" fires="no">
      <change from="resolve" to="0x401000"/>
      <change from="check" to="0x402000"/>
      <change from="lower" to="0x403000"/>
      <change from="fold" to="0x404000"/>
      <change from="emit" to="0x405000"/>
    </example>
    <example fires="no">
      Each sample counts as 0.01 seconds.
        %   cumulative   self              self     total
       time   seconds   seconds    calls  ms/call  ms/call  name
        6.50      4.15     0.65                             lex
        6.50      4.80     0.65                             parse
        6.50      5.45     0.65                             resolve
        6.50      6.10     0.65                             check
        6.50      6.75     0.65                             lower
        6.50      7.40     0.65                             fold
        6.50      8.05     0.65                             schedule
        6.50      8.70     0.65                             colour
        6.50      9.35     0.65                             emit
        6.50      10.00     0.65                             report
    </example>
  </rule>
</rules>
