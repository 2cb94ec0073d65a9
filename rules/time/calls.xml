<?xml version="1.0" encoding="UTF-8"?>
<!-- What the numbers of calls show. Counts are not sampled, so most of these stand without times. -->
<rules version="1">

  <!-- Needs stake and count. Gives matters: the cost is there or, without usable times, the calls are. -->
  <block id="cost-or-count">
    <param name="min_share" value="10%">the least share of the run</param>
    <param name="min_untimed_calls" value="100000">the fewest calls, where the times cannot be used</param>
    <use block="evidence"/>
    <let name="count_part" as="share">count / profile.all_calls</let>
    <!-- Where gprof lost some functions' names, an innocent neighbour may have their calls too. -->
    <let name="has_stray_calls">any(g.calls >= 1000 for g in @startup.members)</let>
    <let name="matters_by_count">count >= min_untimed_calls and count_part >= 25% and not has_stray_calls</let>
    <let name="matters">stake >= min_share and has_evidence or not profile.trusts_time and matters_by_count</let>
  </block>

  <!-- Needs stake, and per_item, the cost of one call. Under -pg, much of a short body's time moves
       into mcount, which gprof does not see. -->
  <block id="speedup-of-calls">
    <use block="speedup"/>
    <gain when="profile.is_instrumented and per_item.seconds lt 10ns and known(bound) and reach lt 95%">gprof misses part of the cost of calls this short, so the real gain can be larger.</gain>
  </block>

  <rule id="calls-per-caller" rests-on="counts" limit="2"
        for-each="a in (if profile.has_counts then profile.arcs else unknown)"
        when="count >= min_calls and calls_per_call >= min_ratio and is_users_loop and is_real_callee and matters">
    <title>Each call of one function makes very many calls of another</title>
    <action>If the loop that makes these calls searches or repeats work, replace it with a lookup or a kept result.</action>
    <param name="min_ratio" value="200">the fewest calls for each call of the caller</param>
    <param name="min_calls" value="10000">the fewest calls in all</param>
    <param name="min_caller_calls" value="10">the fewest calls of the caller; with fewer, its loop is taken for the main one</param>
    <param name="min_item_time" value="1us">from this time on, a call is taken for one item's honest work</param>
    <param name="min_item_instructions" value="2000">the same in instructions</param>
    <param name="min_part" value="90%">the least part of the callee's calls, for a caller that runs once</param>
    <let name="caller">a.caller</let>
    <let name="callee">a.callee</let>
    <let name="subject">caller</let>
    <let name="count">a.count</let>
    <let name="calls_per_call">a.calls_per_pass</let>
    <let name="is_users_loop">caller.is_users and caller not in @main</let>
    <let name="is_real_callee">not callee.is_artefact and callee not in @trivial-accessor</let>
    <!-- The loop that makes the calls is in the caller, and goes with them. -->
    <let name="stake">
      if profile.trusts_time and a.share >= 5% then min(share(a.cost + (caller.self ?? 0)), 100%) else unknown
    </let>
    <use block="cost-or-count"/>
    <let name="twin">[b for b in caller.callees if b != a and b.count >= 80% * count and b.count le count].first</let>
    <let name="related">[twin.callee]</let>
    <let name="per_item">callee.cost_per_call</let>
    <let name="is_slow_item">(per_item.seconds >= min_item_time) ?? (per_item.events >= min_item_instructions) ?? false</let>

    <!-- A search stops at varying places; the same count each time is a loop over so many items. -->
    <let name="is_regular">round(calls_per_call) * caller.all_calls == count</let>
    <let name="is_search">callee in @equality-test and not is_regular and caller not in @own-sort</let>
    <!-- One call for each of n items, and in each a loop over half of them to all of them. -->
    <let name="is_square">calls_per_call >= caller.all_calls / 3 and calls_per_call le caller.all_calls</let>
    <let name="is_wasteful">is_search or is_square and not is_regular and not is_slow_item</let>
    <!-- A loop over items is not the cause where each item is much work, or a library's. -->
    <let name="is_library_work">callee.is_users and @library.overlap(callee.group) >= callee.cost / 2</let>
    <let name="is_honest">is_slow_item and (is_regular or is_library_work)</let>
    <!-- Where the callee has such a loop of its own, that one is nearer the cause. -->
    <let name="is_innermost">not any(b.calls_per_pass >= min_ratio and b.cost >= a.cost / 2 for b in callee.callees)</let>
    <let name="is_repeated">caller.all_calls >= min_caller_calls and is_innermost and not is_honest</let>

    <let name="part" as="share">count / callee.calls</let>
    <!-- A callee that sets much else going is more likely to be one item's honest work. -->
    <let name="is_simple">callee.self >= callee.cost / 2 or per_item.seconds lt min_item_time / 10</let>
    <let name="is_greediest">callee.callers.count > 1 and part >= min_part and callee.is_users and is_simple</let>
    <let name="is_main_work">if known(stake) then caller.self le 2 * a.cost else count >= max(b.count for b in caller.callees)</let>

    <case name="search" when="is_repeated and is_search">
      <why>So many comparisons for one result, and not the same number each time, are the usual mark of a linear search.</why>
      <try>If {caller} searches a list or an array, use a hash table or a binary search. If it has a hash table already, give that more buckets or a better hash function.</try>
    </case>
    <case name="square" when="is_repeated and is_square">
      <severity when="is_wasteful" is="medium"/>
      <why>The loop has nearly as many turns as {caller} has calls. Either each item is worked against all the others again, so that the cost grows with the square of the input, or these are rows and columns.</why>
      <try>Profile three sizes of input, and give the reports to profadvise --sizes. If the calls grow with the square, look items up in place of searching, or keep the result that {caller} works out again.</try>
    </case>
    <case name="loop" when="is_repeated">
      <why>So many calls for one result can mean a linear search or repeated work, or just that each call has this many items.</why>
      <try>Profile three sizes of input, and give the reports to profadvise --sizes. If the calls grow faster than the input, use a lookup or keep results; if not, make {callee} cheaper.</try>
    </case>
    <case name="once" when="caller.all_calls == 1 and is_greediest and is_main_work">
      <message>one call of {caller} calls {callee} {count} times</message>
      <detail>That is {part} of all its calls, so its other callers need far fewer.</detail>
      <detail>It also calls {twin.callee} {twin.count} times.</detail>
      <why>Either it goes over all the data where a part would do, or it has more to do than the other callers.</why>
      <try>Find the loop in {caller} that makes these calls, and see whether it touches only the items that it needs.</try>
    </case>
    <message>each call of {caller} calls {callee} {calls_per_call} times</message>
    <detail when="caller.all_calls > 1">That is {count} calls in all, and with the loop around them {stake} of {profile.whole}.</detail>
    <detail when="is_square and caller.driver.is_users and caller.driver not in @main">The calls of {caller} come from {caller.driver}.</detail>
    <cite at="a" cell="calls">{count} calls from {caller}</cite>
    <cite when="caller.all_calls == 1" at="twin" cell="calls"/>
    <let name="source">a.code</let>
    <use block="show-call"/>
    <cite when="is_square" at="caller.driving_arc.code.loop">the loop that calls {caller}</cite>
    <choose>
      <cite when="caller.all_calls > 1" at="caller.entry_line" cell="calls">itself called {caller.all_calls} times</cite>
      <cite when="caller.all_calls > 1" at="caller" cell="calls">itself called {caller.all_calls} times</cite>
    </choose>
    <use block="severity-by-evidence"/>
    <use block="speedup-of-calls"/>
    <check>Profile again; the call count of {callee} should fall.</check>

    <also on="time" for-each="f in profile.hot" severity="low" limit="1" supersedes="tiny-hot-function" when="is_frequent and caller.calls >= 10 and calls_per_call >= min_ratio">
      <use block="traced-function"/>
      <let name="caller">[g for g in profile.hot if g != f and g.is_users and g.cost - g.self >= 90% * f.cost by 0 - g.share].first</let>
      <let name="related">[caller]</let>
      <let name="calls_per_call">count / caller.calls</let>
      <let name="covers">f.group.with(caller.group)</let>
      <message>each call of {caller} probably calls {f} {calls_per_call} times</message>
      <detail>The table does not show callers, but the time beneath {caller} fits that of {f}.</detail>
      <cite at="caller" cell="calls"/>
      <why>So many calls for one result can mean a linear search or repeated work, or just that each call has this many items.</why>
      <try>If the loop that makes these calls searches or repeats work, replace it with a lookup or a kept result.</try>
      <try>{profile.how_to_find_callers}</try>
    </also>

    <explanation>
      <p>Divide the calls along an arc by the calls of its caller, and you have the length of a loop. Hundreds or thousands of turns for one result are the mark of a linear search or a nested loop, whose cost grows with the square of the input. The report cannot tell that from a loop that has this much honest work, so look at the code.</p>
      <before><![CDATA[
        for (int i = 0; i < n; i++)
          if (compare (&table[i], key) == 0)
            return &table[i];
      ]]></before>
      <after><![CDATA[
        /* with the table sorted once */
        return bsearch (key, table, n, sizeof *table, compare);
      ]]></after>
    </explanation>
    <example name="base" fires="yes" subject="lookup" case="search" severity="high">
      events: Ir
      fn=main
      0 1000
      cfn=lookup
      calls=5000 0
      0 80000000
      fn=lookup
      0 20000000
      cfn=compare
      calls=2000123 0
      0 60000000
      fn=compare
      0 60000000
    </example>
    <example like="base" fires="yes" severity="medium"><change from="0 1000" to="0 200000000"/></example>
    <example like="base" fires="yes" severity="low" lacks="may simply"><change from="0 1000" to="0 500000000"/></example>
    <example like="base" fires="no"><change from="0 1000" to="0 900000000"/></example>
    <example like="base" fires="no"><change from="=5000" to="=50000"/></example>
    <example like="base" fires="no"><change from="=5000" to="=20"/><change from="2000123" to="9001"/></example>
    <example like="base" fires="no"><change from="=5000" to="=9"/></example>
    <example like="base" fires="no"><change from="lookup" to="rand"/></example>
    <example like="base" fires="no"><change from="fn=main" to="fn=start"/><change from="lookup" to="main"/></example>
    <example like="base" fires="no"><change from="compare" to="frame_dummy"/></example>
    <example like="base" fires="no"><change from="compare" to="std::vector&lt;int>::size() const"/></example>
    <example like="base" fires="yes" case="loop" severity="low" says="may simply"><change from="2000123" to="2000000"/></example>
    <example like="base" fires="yes" case="loop">
      <change from="lookup" to="sort_rows"/><change from="0 1000" to="0 650000000"/>
    </example>
    <example name="loop" like="base" fires="yes" case="loop" severity="low"><change from="compare" to="weigh"/></example>
    <example like="loop" fires="yes" case="loop"><change from="=5000" to="=500"/></example>
    <example name="square" like="loop" fires="yes" case="square" severity="medium"><change from="=5000" to="=2000"/></example>
    <example like="square" fires="yes" case="square" severity="low"><change from="2000123" to="2000000"/></example>
    <example name="slow" like="square" fires="yes" severity="low"><change from="0000000" to="0000000000"/></example>
    <example like="slow" fires="no"><change from="2000123" to="2000000"/></example>
    <example name="library" like="slow" fires="no" subject="lookup">
      <change from="fn=weigh&#10;0 " to="fn=weigh&#10;cfn=rand&#10;calls=2000123 0&#10;0 60000000000&#10;fn=rand&#10;0 "/>
    </example>
    <example like="slow" fires="yes"><change from="weigh" to="rand"/></example>
    <example like="library" fires="no" subject="lookup">
      <change from="rand&#10;calls=2000123" to="rand&#10;calls=900000000"/><change from="rand" to="scale"/>
    </example>
    <example like="library" fires="yes" subject="lookup"><change from="rand" to="scale"/></example>
    <example name="once" like="loop" fires="yes" case="once" severity="low">
      <change from="=5000" to="=1"/><change from="0 1000" to="cfn=weigh&#10;calls=70 0&#10;0 2100"/>
    </example>
    <example like="once" fires="no"><change from="=70" to="=700000"/></example>
    <example like="once" fires="no"><change from="=1 " to="=2 "/></example>
    <example like="once" fires="no"><change from="weigh" to="rand"/></example>
    <example like="once" fires="no"><change from="0 20000000" to="0 200000000"/></example>
    <example like="once" fires="no">
      <change from="fn=weigh&#10;0 " to="fn=weigh&#10;cfn=scale&#10;calls=9 0&#10;0 60000000&#10;fn=scale&#10;0 "/>
    </example>
    <example like="loop" fires="no"><change from="=5000" to="=1"/></example>
    <example name="untimed" fires="yes" subject="fill" case="once">
      granularity: each sample hit covers 2 byte(s) for 100.00% of 0.01 seconds
      index % time    self  children    called     name
                      0.00    0.01       1/1           main [1]
      [2]    100.0    0.00    0.01       1         fill [2]
                      0.01    0.00  900000/900900      reset [3]
      -----------------------------------------------
                      0.00    0.00     900/900900      main [1]
                      0.01    0.00  900000/900900      fill [2]
      [3]    100.0    0.01    0.00  900900         reset [3]
                      0.00    0.00      77/77          grow [4]
      -----------------------------------------------
    </example>
    <example like="untimed" fires="no"><change from="900900" to="90900"/><change from="900000" to="90000"/></example>
    <example like="untimed" fires="yes"><change from="0.01    0.00  900" to="0.00    0.01  900"/></example>
    <example like="untimed" fires="no"><change from="77" to="7700000"/></example>
    <example like="untimed" fires="no"><change from="77" to="7700"/><change from="grow" to="frame_dummy"/></example>
    <example name="traced" fires="yes" subject="same" severity="low" says="find probably calls same 900 times">
      Total time Self time Calls Function
      151.000 ms 1.000 ms 1 main
      150.000 ms 60.000 ms 1000 find
      90.000 ms 90.000 ms 900000 same
    </example>
    <example like="traced" fires="no"><change from="900000" to="9000"/></example>
    <example like="traced" fires="no"><change from="1 main" to="1 main&#10;9.000 s 9.000 s 1 solve"/></example>
    <example like="traced" fires="no"><change from="151.000 ms 1.000 ms" to="500.000 ms 350.000 ms"/></example>
    <example like="traced" fires="no"><change from="1000 find" to="2 find"/></example>
    <example like="traced" fires="no"><change from="1000 find" to="90000 find"/></example>
  </rule>

  <family id="equality-test">
    <words>compare, cmp, equal, equals, eq, same, matches</words>
    <names>*operator==</names>
    <include family="string-compare"/>
  </family>

  <rule id="tiny-hot-function" for-each="f in profile.hot" rests-on="time counts build" limit="2" severity="low"
        when="f.calls >= min_calls and stake >= min_share and has_evidence and is_tiny and can_be_inlined">
    <title>A function so small that calling it is much of its cost</title>
    <action>Let the compiler inline it, or have it handle many items in one call.</action>
    <param name="min_share" value="15%">the least share of the run in its own code</param>
    <param name="min_medium_share" value="30%">the least share at which a bare call is medium</param>
    <param name="min_calls" value="1000000">the fewest calls</param>
    <param name="max_time" value="12ns">the most time a call</param>
    <param name="max_instructions" value="30">the most instructions a call</param>
    <param name="max_bare_time" value="1.5ns">up to this time, a call is little more than the call itself</param>
    <param name="max_bare_instructions" value="8">the same in instructions</param>
    <let name="subject">f</let>
    <let name="stake">f.self_share</let>
    <use block="evidence"/>
    <use block="toolchain"/>
    <let name="per_call">f.self_per_call</let>
    <let name="caller">f.callers.first.caller</let>
    <let name="is_bare">per_call.seconds le max_bare_time or per_call.events le max_bare_instructions</let>
    <!-- In a long inner loop the number of calls is the better lead, unless a call is next to nothing. -->
    <let name="is_in_long_loop">(f.callers.first.calls_per_pass >= 200 and caller.all_calls >= 10) ?? false</let>
    <let name="is_search">is_in_long_loop and f in @comparator</let>
    <let name="scale">if is_in_long_loop then 0.4 else 1</let>
    <let name="is_tiny">(per_call.seconds le scale * max_time or per_call.events le max_instructions) and not is_search</let>
    <let name="can_be_inlined">f.is_users and f.self >= f.cost / 2 and not f.is_recursive and not known(f.cycle)</let>
    <severity when="is_bare and stake >= min_medium_share" is="medium"/>

    <message>{f} takes only {per_call} a call, but its {f.calls} calls make {stake} of {profile.whole}</message>
    <detail when="caller not in @main">Its main caller is {caller}.</detail>
    <cite at="f" cell="calls">{per_call} a call</cite>
    <choose>
      <why when="is_bare">At this size the call itself is much of the cost, and it keeps the compiler from optimising the loop around it.</why>
      <why>The call itself may be a good part of that, but the rest is the function's work, which inlining does not remove.</why>
    </choose>
    <why when="profile.is_instrumented">The code that counts calls for gprof distorts the time of a function this short.</why>
    <choose>
      <try when="f in @fortran">Let it be inlined: build with -O2, and put it in its caller's file or compile and link with -flto.</try>
      <try when="is_rust">Let it be inlined: mark it #[inline], and build with --release.</try>
      <try when="has_c_flags">Let it be inlined: build with -O2, and define it static inline in a header or compile and link with -flto.</try>
    </choose>
    <try>Where it cannot be inlined, as behind a function pointer, have it handle a whole array in one call.</try>
    <let name="around">sum(a.caller.self_share for a in f.callers.take(3) if a.count >= f.calls / 5)</let>
    <use block="speedup-with-surroundings"/>
    <check>Time the program without the profiler. Once inlined, {f} has no row, and its cost counts as its caller's.</check>

    <also on="time" for-each="f in profile.hot" severity="low" limit="1" when="is_frequent and f.is_users and f.cost_per_call.seconds le max_traced_time and not f.is_recursive">
      <param name="max_traced_time" value="300ns">the most time a call under a tracer, which adds its own</param>
      <use block="traced-function"/>
      <message>{f} is called {count} times, and does very little in each call</message>
      <why>A call takes {f.cost_per_call}, and most of that is the tracer's. So the count is the evidence, and not the time.</why>
      <try>See whether the input needs that many. If not, move calls out of inner loops, or keep results that repeat.</try>
      <try>If it does, let the function be inlined: build with -O2, and define it static inline in a header.</try>
    </also>

    <explanation>
      <p>A call costs a few nanoseconds, and hides the function's body from the optimiser. For a function of a few instructions, run millions of times, that is most of its cost. A compiler can inline only what it sees: a definition in the same file or a header, or anything under -flto.</p>
      <before><![CDATA[
        /* pixel.h; the body is in pixel.c */
        int clamp (int value);
      ]]></before>
      <after><![CDATA[
        /* pixel.h */
        static inline int clamp (int value) { return value > 255 ? 255 : value; }
      ]]></after>
    </explanation>
    <example name="gprof" fires="yes" subject="clamp" severity="low" says="inline in a header">
      Each sample counts as 0.01 seconds.
        %   cumulative   self              self     total
       time   seconds   seconds    calls  ms/call  ms/call  name
       60.00      1.20     1.20 600000000     0.00     0.00  clamp
       40.00      2.00     0.80      100     8.00    20.00  brighten
    </example>
    <example like="gprof" fires="yes" severity="medium"><change from="600000000" to="900000000"/></example>
    <example like="gprof" fires="no"><change from="600000000" to="6000000"/></example>
    <example like="gprof" fires="yes" says="its caller's file"><change from="clamp" to="__pixel_MOD_clamp"/></example>
    <example fires="no">
      Each sample counts as 0.01 seconds.
        %   cumulative   self              self     total
       time   seconds   seconds    calls  ms/call  ms/call  name
       73.00      0.29     0.29      100     2.90     4.00  brighten
       27.00      0.40     0.11 60000000     0.00     0.00  clamp
    </example>
    <example name="base" fires="yes" severity="medium">
      events: Ir
      fn=main
      0 1000
      cfn=brighten
      calls=20 0
      0 18000000
      fn=brighten
      0 6000000
      cfn=clamp
      calls=2000000 0
      0 12000000
      fn=clamp
      0 12000000
    </example>
    <example like="base" fires="yes" severity="low"><change from="0 1000" to="0 40000000"/></example>
    <example like="base" fires="yes" severity="low"><change from="12000000" to="50000000"/></example>
    <example like="base" fires="no"><change from="0 1000" to="0 90000000"/></example>
    <example like="base" fires="no"><change from="12000000" to="90000000"/></example>
    <example like="base" fires="no"><change from="=2000000" to="=900000"/></example>
    <example like="base" fires="no"><change from="clamp" to="rand"/></example>
    <example like="base" fires="no"><change from="clamp" to="less"/></example>
    <example like="base" fires="yes"><change from="clamp" to="less"/><change from="=20 " to="=2 "/></example>
    <example like="base" fires="yes"><change from="clamp" to="less"/><change from="=20 " to="=200000 "/></example>
    <example like="base" fires="no">
      <change from="fn=clamp&#10;0 " to="fn=clamp&#10;cfn=clamp&#10;calls=9 0&#10;0 90&#10;0 "/>
    </example>
    <example like="base" fires="no" subject="clamp">
      <change from="fn=clamp&#10;0 " to="fn=clamp&#10;cfn=scale&#10;calls=9 0&#10;0 20000000&#10;0 "/>
      <change from="0 1000" to="0 1000&#10;fn=scale&#10;0 20000000&#10;fn=main"/>
    </example>
    <example fires="no"><![CDATA[
      index % time    self  children    called     name
      [1]    100.0    2.00    0.00       1+900000000 <cycle 1 as a whole> [1]
                      2.00    0.00 900000000             clamp <cycle 1> [2]
      -----------------------------------------------
    ]]></example>
    <example name="traced" fires="yes" subject="at" severity="low">
      Total time Self time Calls Function
      150.000 ms 60.000 ms 1 main
      90.000 ms 90.000 ms 900000 at
    </example>
    <example like="traced" fires="no"><change from="900000" to="9000"/></example>
    <example like="traced" fires="no"><change from="1 main" to="1 main&#10;9.000 s 9.000 s 1 solve"/></example>
    <example like="traced" fires="no"><change from="0.000 ms" to="0.000 s"/></example>
    <example like="traced" fires="no"><change from="900000 at" to="900000 strlen"/></example>
    <example like="traced" fires="no"><change from="150.000 ms 60.000 ms" to="90.003 ms 3.000 us"/></example>
  </rule>

  <rule id="recursion-blowup" for-each="f in profile.recursive" rests-on="counts" limit="1"
        when="f.is_users and f not in @own-sort and matters">
    <title>A function calls itself a huge number of times</title>
    <action>If it is called again with the same arguments, keep each result, or compute them bottom-up in a table.</action>
    <param name="min_calls" value="100000">the fewest calls to itself in all</param>
    <param name="min_ratio" value="5000">the fewest calls to itself for each call from outside</param>
    <param name="min_cycle_ratio" value="1000000">the same, among functions that call each other</param>
    <param name="min_medium_ratio" value="20000000">from this ratio on, the calls are more than most data has items</param>
    <param name="min_high_ratio" value="100000000">from this ratio on, they are more than nearly any data has</param>
    <param name="min_recursion_share" value="25%">the least share of the run in the recursion</param>
    <param name="max_time" value="30ns">the most time a call, callees included, for one that does next to nothing</param>
    <param name="max_instructions" value="100">the same in instructions</param>
    <param name="min_uncounted_share" value="60%">the least share of the run in its own code, where the report has no counts</param>
    <let name="subject">f</let>
    <!-- Parsers and interpreters form cycles too, but larger ones, which call on to other functions. -->
    <let name="is_closed">f.cycle.members.count le 3 and f.cycle.outward_calls lt f.cycle.inner_calls / 100</let>
    <let name="ring">if f.cycle.group.top == f and not f.is_recursive and is_closed then f.cycle else unknown</let>
    <let name="related">ring.members</let>
    <let name="count">ring.inner_calls ?? f.recursive_calls</let>
    <let name="stake">if profile.trusts_time then min(ring.inclusive.share ?? f.share, 100%) else unknown</let>
    <use block="cost-or-count"/>
    <use block="toolchain"/>
    <let name="calls_per_call">count / (ring.calls ?? f.calls)</let>
    <let name="size">calls_per_call ?? count</let>
    <!-- Python makes about this many times fewer calls in a second. -->
    <let name="slowness">if f in @python then 100 else 1</let>
    <let name="per_item">(ring.inclusive / count) ?? f.cost_per_pass ?? (f.cost / count)</let>

    <!-- Divide and conquer makes few calls and works in each, in its own loop or in a helper such as merge. -->
    <let name="has_worker">any(a.callee.is_users and a.cost > f.cost / 2 for a in f.callees.take(1))</let>
    <let name="is_light">(per_item.seconds le slowness * max_time) ?? (per_item.events le max_instructions) ?? true</let>
    <let name="only_recurses">is_light and not has_worker</let>
    <!-- What a walk visits was built first, by a function that ran about once for each node. -->
    <let name="busiest">[g for g in profile.functions by g.all_calls].take(100)</let>
    <let name="peers">[g for g in busiest if g.all_calls >= size / 3 and g.all_calls le 2 * size]</let>
    <let name="has_builder">any(f not in g.path and not ((g.cycle == ring) ?? false) for g in peers)</let>
    <let name="may_repeat">size >= min_high_ratio or only_recurses and not has_builder</let>
    <let name="is_large">count >= min_calls and ((stake >= min_recursion_share) ?? true)</let>
    <let name="is_hot_alone">f.self_share >= min_uncounted_share and f.self >= 95% * f.cost</let>
    <let name="is_wasteful">only_recurses and slowness * size >= min_medium_ratio</let>
    <use block="uncounted"/>
    <severity when="is_wasteful and slowness * size lt min_high_ratio" is="medium"/>

    <case name="mutual" when="known(ring) and size >= min_cycle_ratio and is_large and may_repeat">
      <message>{related} call each other {calls_per_call} times for each call from outside</message>
      <detail>Together they take {stake} of {profile.whole}.</detail>
      <cite at="ring" cell="recursive-calls">calls inside the cycle</cite>
    </case>
    <case name="direct" when="f.is_recursive and size >= min_ratio and is_large and may_repeat">
      <choose>
        <message when="f.calls == 1">one call of {f} leads to {count} calls to itself</message>
        <message>each call of {f} leads to {calls_per_call} calls to itself</message>
        <message>{f} calls itself {count} times</message>
      </choose>
      <detail>It takes {stake} of {profile.whole}.</detail>
      <choose>
        <cite when="f in @python" at="f" cell="all-calls">calls to itself</cite>
        <cite at="f.entry_line" cell="recursive-calls">calls to itself</cite>
        <cite at="f" cell="self">{count} calls to itself</cite>
      </choose>
      <cite when="profile.is_instrumented" at="f" cell="calls">this count leaves them out</cite>
    </case>
    <case name="uncounted" when="not profile.has_counts and is_hot_alone" rests-on="time">
      <message>{f} is recursive, and takes {stake} of {profile.whole}</message>
      <detail>The report has no call counts.</detail>
      <cite at="f" cell="self">its own cost, without callees</cite>
      <try when="lacks_count">Count its calls with profadvise --run --profiler callgrind -- PROGRAM.</try>
    </case>
    <choose>
      <why when="is_wasteful">Few inputs have that many items, so it probably solves the same sub-problem again and again, or searches through every combination. Both grow exponentially.</why>
      <why>Either it solves the same sub-problem again and again, which grows exponentially, or it has this much data to go through.</why>
    </choose>
    <try when="not (is_wasteful ?? false)">To see whether its cost grows faster than the input, profile three sizes of input, and give the reports to profadvise --sizes.</try>
    <try>If {f} is called with the same arguments more than once, keep each result in a table, or fill the table bottom-up with a loop. If it is a search, cut off branches that cannot win.</try>
    <try when="f in @python">functools.cache keeps the results for you.</try>
    <use block="severity-by-evidence"/>
    <use block="speedup-of-calls"/>
    <choose>
      <check when="known(count)">Profile again; the call count of {f} should fall.</check>
      <check>Profile again with the same input, and compare with --baseline.</check>
    </choose>

    <also on="time" for-each="f in profile.hot" severity="low" when="is_frequent and f.is_recursive and f not in @own-sort">
      <use block="traced-function"/>
      <message>{f} is called {count} times, nearly always by itself</message>
      <detail>The table does not show callers, but no other function has enough time of its own to have made these calls.</detail>
      <why>Either it solves the same sub-problem again and again, which grows exponentially, or it has this much data to go through.</why>
      <try>If {f} is called with the same arguments more than once, keep each result in a table, or fill the table bottom-up with a loop. If it is a search, cut off branches that cannot win.</try>
    </also>

    <explanation>
      <p>gprof's flat profile leaves a function's calls to itself out of its count. They show only in the call graph, as the m of n+m. Where m is vastly larger than the input, the recursion repeats work, and remembering each result turns exponential time into linear or quadratic time.</p>
      <before><![CDATA[
        long ways (int n) { return n < 2 ? 1 : ways (n - 1) + ways (n - 2); }
      ]]></before>
      <after><![CDATA[
        long ways (int n) {
          static long known[90];
          if (!known[n])
            known[n] = n < 2 ? 1 : ways (n - 1) + ways (n - 2);
          return known[n];
        }
      ]]></after>
    </explanation>
    <example name="base" fires="yes" subject="ways" case="direct" severity="low" says="--sizes">
      events: Ir
      fn=main
      0 1000
      cfn=ways
      calls=1 0
      0 20000000
      fn=ways
      0 20000000
      cfn=ways
      calls=900000 0
      0 5
    </example>
    <example like="base" fires="yes" severity="medium" says="Few inputs"><change from="900000" to="30000000"/></example>
    <example like="base" fires="no"><change from="900000" to="90000"/><change from="20000000" to="2000000"/></example>
    <example like="base" fires="no"><change from="calls=1 " to="calls=900 "/></example>
    <example like="base" fires="no"><change from="0 1000" to="0 80000000"/></example>
    <example like="base" fires="no"><change from="ways" to="rand"/></example>
    <example like="base" fires="no"><change from="ways" to="merge_sort"/></example>
    <example like="base" fires="no"><change from="20000000" to="200000000"/></example>
    <example like="base" fires="yes" severity="low">
      <change from="900000" to="300000000"/><change from="20000000" to="200000000000"/>
    </example>
    <example name="helper" like="base" fires="yes">
      <change from="0 5" to="0 5&#10;cfn=join&#10;calls=450000 0&#10;0 7000000&#10;fn=join&#10;0 7000000"/>
    </example>
    <example like="helper" fires="no">
      <change from="7000000" to="60000000"/>
      <change from="cfn=ways&#10;calls=1 0&#10;0 20000000" to="cfn=ways&#10;calls=1 0&#10;0 80000000"/>
    </example>
    <example name="walk" like="base" fires="no">
      <change from="0 1000" to="cfn=add_node&#10;calls=450000 0&#10;0 9000000"/><change from="0 5" to="0 5&#10;fn=add_node&#10;0 9000000"/>
    </example>
    <example like="walk" fires="yes"><change from="450000" to="4500"/></example>
    <example name="gprof" fires="yes" severity="high">
      granularity: each sample hit covers 2 byte(s) for 0.50% of 2.00 seconds
      index % time    self  children    called     name
                      2.00    0.00       1/1           main [2]
      [1]    100.0    2.00    0.00       1+331160280 ways [1]
      -----------------------------------------------
    </example>
    <example like="gprof" fires="yes" severity="medium">
      <change from="0.50% of 2.00" to="0.15% of 6.67"/><change from="100.0" to="30.0"/>
    </example>
    <example like="gprof" fires="no">
      <change from="0.50% of 2.00" to="2.50% of 0.40"/><change from="100.0" to="27.5"/><change from="2.00" to="0.11"/>
    </example>
    <example name="mutual" fires="yes" subject="attack" case="mutual"><![CDATA[
      granularity: each sample hit covers 2 byte(s) for 0.50% of 2.00 seconds
      index % time    self  children    called     name
      [1]    100.0    2.00    0.00      20+300000000 <cycle 1 as a whole> [1]
                      1.10    0.00 150000020             attack <cycle 1> [2]
                      0.90    0.00 150000000             defend <cycle 1> [3]
      -----------------------------------------------
    ]]></example>
    <example like="mutual" fires="no"><change from="0.50% of 2.00" to="0.10% of 10.00"/><change from="100.0" to="20.0"/></example>
    <example like="mutual" fires="no"><change from="  20+" to="3000+"/></example>
    <example like="mutual" fires="no">
      <change from="20+300000000" to="1+3000000"/>
      <change from="150000020" to="1500001"/>
      <change from="150000000" to="1500000"/>
    </example>
    <example like="mutual" fires="no">
      <change from="[3]" to="[3]&#10;0.00 0.00 9 parry &lt;cycle 1> [4]&#10;0.00 0.00 9 feint &lt;cycle 1> [5]"/>
    </example>
    <example name="stacks" fires="yes" case="uncounted" severity="low" says="--profiler callgrind">
      main;ways;ways 700
      main;ways;ways;join 10
      main;show 290
    </example>
    <example like="stacks" fires="no"><change from="join 10" to="join 100"/></example>
    <example like="stacks" fires="no"><change from="290" to="900"/></example>
    <example like="stacks" fires="no"><change from="ways;ways" to="ways"/></example>
    <example name="traced" fires="yes" subject="fib" severity="low">
      Total time Self time Calls Function
      90.003 ms 3.000 us 1 main
      90.000 ms 90.000 ms 900000 fib
    </example>
    <example like="traced" fires="no"><change from="900000" to="9000"/></example>
    <example like="traced" fires="no"><change from="1 main" to="1 main&#10;9.000 s 9.000 s 1 solve"/></example>
    <example like="traced" fires="no"><change from="90.003 ms 3.000 us" to="120.000 ms 30.000 ms"/></example>
    <example like="traced" fires="no"><change from="fib" to="merge_sort"/></example>
    <example name="python" fires="yes" subject="depth" severity="high" says="functools.cache">
      ncalls tottime percall cumtime percall filename:lineno(function)
      1664079/1 0.769 0.000 0.769 0.769 shop.py:2(depth)
    </example>
    <example like="python" fires="yes" severity="medium"><change from="1664079" to="664079"/></example>
  </rule>

  <rule id="call-cycle" kind="trust" rests-on="time" severity="note"
        when="stake >= min_share and has_evidence and members.count >= 2">
    <title>Functions that call each other are costed as one</title>
    <action>Judge the members of the cycle by their own time and their call counts.</action>
    <param name="min_share" value="25%">the least share of the run in the cycle and its callees</param>
    <let name="c">[k for k in profile.cycles if any(f.is_users for f in k.members) by k.inclusive].first</let>
    <!-- Callgrind does not mark cycles, but its arcs show them. -->
    <let name="leaders">group([f for f in profile.ranking.take(10) if f.is_users and profile.is_simulated])</let>
    <let name="ring">c.group ?? leaders.cycles.first</let>
    <let name="stake">if known(ring) then min(c.inclusive.share ?? ring.share, 100%) else unknown</let>
    <use block="evidence"/>
    <let name="subject">[f for f in ring.members if f.is_users].first</let>
    <let name="members">ring.members.take(3)</let>
    <let name="calls_per_call">c.inner_calls / c.calls</let>

    <choose>
      <message when="ring.members.count le 3">{members} call each other, and take {stake} of {profile.whole} as one cycle</message>
      <message>{ring.members.count} functions call each other, and take {stake} of {profile.whole} as one cycle</message>
    </choose>
    <detail when="ring.members.count > 3">Its costliest members are {members}.</detail>
    <detail when="calls_per_call >= 2">Each call from outside leads to {calls_per_call} calls inside it.</detail>
    <cite at="c" cell="inclusive">the cycle as a whole</cite>
    <cite at="subject" cell="self">its own cost, without callees</cite>
    <choose>
      <why when="known(c)">gprof cannot pass time around a circle, so a member's children column leaves out the other members, and a callee can rank above its caller.</why>
      <why>A member's cost with callees includes the other members', and can count the same work more than once.</why>
    </choose>
    <try>A cycle is no fault in itself. Judge its members by their own cost, starting with {subject}.</try>
    <check>perf record --call-graph dwarf records real stacks, and shows each member's whole cost.</check>

    <explanation>
      <p>A cycle is mutual recursion: a calls b, and b calls a again. gprof gives the cycle an entry of its own, with the calls from outside before the + and those inside after it. A cycle is no fault, but it is where a parser that backtracks or an evaluator without a cache hides its repeated work.</p>
      <before><![CDATA[
        if (parse_term (at) && next_is ('+'))
          return parse_term (at) + parse_sum (rest);
        return parse_term (at);
      ]]></before>
      <after><![CDATA[
        int term = parse_term (at);
        return next_is ('+') ? term + parse_sum (rest) : term;
      ]]></after>
    </explanation>
    <example name="gprof" fires="yes" subject="term" severity="note"><![CDATA[
      granularity: each sample hit covers 2 byte(s) for 0.50% of 2.00 seconds
      index % time    self  children    called     name
      [1]    100.0    2.00    0.00     100+900000  <cycle 1 as a whole> [1]
                      1.20    0.00  500000             term <cycle 1> [3]
                      0.80    0.00  400100             sum <cycle 1> [4]
      -----------------------------------------------
    ]]></example>
    <example like="gprof" fires="no"><change from="0.50% of 2.00" to="0.05% of 20.00"/><change from="100.0" to="10.0"/></example>
    <example like="gprof" fires="no">
      <change from="0.50% of 2.00" to="2.50% of 0.40"/>
      <change from="100.0    2.00" to="27.5 0.11"/>
      <change from="1.20" to="0.06"/>
      <change from="0.80" to="0.05"/>
    </example>
    <example like="gprof" fires="no"><change from="sum &lt;cycle 1>" to="sum &lt;cycle 2>"/></example>
    <example name="arcs" fires="yes" subject="attack" says="attack and reply">
      events: Ir
      fn=main
      cfn=attack
      calls=10 0
      0 9000000
      fn=attack
      0 5000000
      cfn=reply
      calls=200000 0
      0 8000000
      fn=reply
      0 4000000
      cfn=attack
      calls=200001 0
      0 7000000
    </example>
    <example like="arcs" fires="no"><change from="attack&#10;calls=200001" to="show&#10;calls=200001"/></example>
  </rule>

  <rule id="one-time-setup" for-each="f in profile.hot" limit="1" severity="low"
        when="f in @setup and f.is_users and stake >= min_share and stake le max_share and has_evidence">
    <title>What looks like set-up runs once, and takes a large share</title>
    <action>If it is set-up, compute only the part that is used, or store the result between runs.</action>
    <param name="min_share" value="20%">the least share of the run, with callees</param>
    <param name="min_medium_share" value="67%">from this share on, a table costs too much for all that uses it</param>
    <param name="max_share" value="98%">above this share it is taken for the program's real work</param>
    <let name="subject">f</let>
    <let name="stake">f.share</let>
    <use block="evidence"/>
    <let name="worker">[g for g in f.descent if g != f and g.is_users and g.self >= f.cost / 2].first</let>
    <let name="is_near_main">all(a.caller in @main or a.caller in @setup for a in f.callers)</let>
    <let name="outweighs_use">f in @precomputing and stake >= min_medium_share</let>
    <severity when="outweighs_use" is="medium"/>

    <case name="counted" when="f.calls == 1">
      <message>{f} runs once, and takes {stake} of {profile.whole}</message>
      <cite at="f" cell="calls">one call, of {f.cost}</cite>
    </case>
    <case name="uncounted" when="not known(f.calls) and is_near_main and f in @certain-setup">
      <message>{f} takes {stake} of {profile.whole}, and probably runs once</message>
      <detail when="not profile.is_simulated">The report has no call count for it.</detail>
      <cite at="f" cell="inclusive">{stake} with its callees</cite>
    </case>
    <detail>Most of that is in {worker}.</detail>
    <choose>
      <why when="outweighs_use">By its name it works out results in advance, and that costs more than everything that uses them.</why>
      <why>Its name suggests set-up, a fixed cost that weighs on short runs and fades in long ones. If it reads or builds the input, it may simply be the program's work.</why>
    </choose>
    <try>Profile with twice the input. If {f} takes no longer and real runs are this short, compute only the entries that are used, on first use, or store the result in a file or at build time.</try>
    <use block="speedup"/>
    <check>Profile again with the same input, and compare with --baseline.</check>

    <explanation>
      <p>Building tables and loading data costs the same however little of it is used. Where that is a large share, either the program prepares far more than it needs, or the profiled run was too short to be typical.</p>
      <before><![CDATA[
        for (int i = 0; i < SIZE; i++)
          table[i] = compute (i);
      ]]></before>
      <after><![CDATA[
        if (!filled[i]) {
          table[i] = compute (i);
          filled[i] = true;
        }
        return table[i];
      ]]></after>
    </explanation>
    <example name="gprof" fires="yes" subject="load_rows" case="counted" severity="low" says="may simply be">
      Each sample counts as 0.01 seconds.
        %   cumulative   self              self     total
       time   seconds   seconds    calls   s/call   s/call  name
       80.00      1.60     1.60        1     1.60     1.60  load_rows
       20.00      2.00     0.40      500     0.00     0.00  search
    </example>
    <example like="gprof" fires="no">
      <change from="1     1.60     1.60" to="500 0.00 0.00"/><change from="load_rows" to="init_tables"/>
    </example>
    <example like="gprof" fires="no"><change from="load_rows" to="solve"/></example>
    <example name="stacks" fires="yes" case="uncounted" severity="medium">
      main;init_tables 800
      main;search 200
      main;show 1
    </example>
    <example like="stacks" fires="yes" severity="low"><change from="800" to="300"/></example>
    <example like="stacks" fires="no"><change from="800" to="30"/></example>
    <example like="stacks" fires="no"><change from="200" to="2"/></example>
    <example like="stacks" fires="no"><change from="800" to="11"/><change from="200" to="29"/></example>
    <example like="stacks" fires="no"><change from="main;init" to="main;step;init"/></example>
    <example like="stacks" fires="no"><change from="init_tables" to="load_rows"/></example>
    <example like="stacks" fires="no"><change from="init_tables" to="heaptrack_init"/></example>
  </rule>

  <!-- Words that make a verb such as "build" mean set-up, even without a call count. -->
  <family id="certain-setup">
    <words>
      init, initialize, initialise, setup, set_up, preload, precompute, precalculate, startup, warmup,
      table, tables, lookup, lut, index, cache, config, configuration, dictionary, assets
    </words>
  </family>

  <family id="precomputing">
    <words>precompute, precalc, precalculate, tables, lookup_table, lut</words>
  </family>
</rules>
