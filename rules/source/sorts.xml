<?xml version="1.0" encoding="UTF-8"?>
<!-- Algorithms written by hand for which a far better one is known. -->
<rules version="1" for="source">

  <rule id="quadratic-sort" for-each="piece in profile.loops" when="sorts and matters and not is_short and not is_finishing"
        supersedes="slow-item-operation sort-cost calls-per-caller string-scan tiny-hot-function copy-overhead">
    <title>A sort that is written by hand takes quadratic time</title>
    <action>Use the library's sort.</action>
    <param name="min_share" value="15%">the least share of the run</param>
    <param name="min_sort_time" value="20us">the least time of a whole sort that is not of a few items</param>
    <param name="min_sort_events" value="50000">the same in instructions or cycles</param>
    <let name="subject">piece.function</let>
    <let name="home">piece.definition.name</let>
    <let name="outer">if piece.definition.contains(piece.loop) then piece.loop else unknown</let>

    <!-- It goes from each item to the next, and asks how two of them are ordered. A gap makes it a
         Shell or comb sort. -->
    <let name="counter">piece.counter</let>
    <let name="steps">piece.find('$j++ or ++$j or $j-- or --$j or $j $(+=|-=) 1 or $j = $j $(+|-) 1')</let>
    <let name="is_stepping">known(piece.link) or any(s.part('j').is_like(counter) for s in steps)</let>
    <let name="orders">[t for t in piece.tests if t.has('$_ $(&lt;|>|&lt;=|>=) $_') or t.calls.count > 0]</let>
    <let name="order">[t for t in orders if any(i.varies_in(piece) for i in t.find('$_[$_] or $_->$_ or *$_'))].last</let>
    <let name="has_gap">any(not known(g.part('n').number) for g in order.find('$_[$_ $(+|-) $n]'))</let>
    <let name="compares">is_stepping and known(order) and not has_gap and piece.loops.count == 0</let>

    <let name="swappers">['*swap*', '*Swap*', '*SWAP*', 'exch*']</let>
    <let name="copies">piece.find('$to = $from or $(strcpy|memcpy)($to, $from ...)')</let>
    <let name="stores">[c for c in copies if order.mentions(c.part('to')) and c.part('to').has('$_[$_] or $_.$_ or *$_')]</let>
    <let name="pair_calls">outer.find('$f(... &amp;$a, &amp;$b) or $f(... $a, $b)')</let>
    <let name="swap_calls">[c for c in pair_calls if any(c.name.matches(n) for n in swappers)]</let>
    <let name="swaps_pair">any(order.mentions(c.part('a')) and order.mentions(c.part('b')) for c in swap_calls if piece.contains(c))</let>
    <let name="is_bubble">swaps_pair or stores.count >= 2 and any(order.mentions(c.part('from')) for c in stores)</let>
    <let name="shift">[c for c in piece.find('$v[$_] = $v[$_]') if order.mentions(c.part('v'))].first</let>
    <let name="is_insertion">known(shift) and piece.has('$_-- or --$_ or $_ -= 1 or $j = $j - 1')</let>
    <let name="best">[c.part('to') for c in copies if c.part('from').is_like(counter) and c.guards.count > 0].first</let>
    <let name="is_selection">any(c.mentions(best) for c in swap_calls) or any(c.mentions(best) for c in outer.find('$v[$_] = $v[$_]'))</let>
    <let name="relinks">any(c.part('member').is_like(piece.link) for c in piece.definition.find('$_.$member = $_'))</let>
    <let name="is_sorted_list">relinks and piece.work.count == 0 and order.has('$_ $(&lt;|>|&lt;=|>=) $_')</let>
    <let name="is_whole">known(outer) and (is_bubble or is_selection or is_insertion)</let>
    <let name="sorts">compares and (is_whole or is_insertion or is_sorted_list)</let>

    <let name="helpers">[c for c in piece.calls if order.contains(c) or any(c.name.matches(n) for n in swappers)]</let>
    <use block="cost-of-loop"/>
    <use block="code-stake"/>
    <use block="repetition-count"/>
    <use block="walk-length"/>
    <!-- A good sort hands its short runs to a quadratic one. -->
    <let name="is_finishing">subject.code.self_calls.count > 0 or any(c.definition.self_calls.count > 0 for c in piece.call_sites)</let>
    <let name="source">piece</let>
    <use block="language"/>
    <let name="is_large">(per_walk.seconds >= min_sort_time) ?? (per_walk.events >= min_sort_events)</let>
    <let name="items">order.find('$v[$_]').first.part('v')</let>
    <let name="is_sorted_often">(outer.repeater.nesting(min_repeats) >= 1) ?? false</let>
    <let name="may_be_few">is_sorted_often and (known(outer.loop) or not known(is_large))</let>
    <let name="is_few">(not is_large or outer.rounds lt min_rounds) ?? false</let>

    <case name="whole" when="is_whole and not is_few">
      <choose>
        <message when="is_bubble">{home} is a bubble sort or its like, and takes {stake} of {profile.whole}</message>
        <message when="is_insertion">{home} is an insertion sort, and takes {stake} of {profile.whole}</message>
        <message>{home} is a selection sort, and takes {stake} of {profile.whole}</message>
      </choose>
      <cite at="outer">for each item</cite>
      <cite at="source">goes through the items</cite>
      <why>It compares about every item with every other, so ten times the items take a hundred times as long. The library's sort makes about n log n comparisons.</why>
      <try>Use qsort or std::sort. If equal items must keep their order, use std::stable_sort, or break ties in the comparison.</try>
      <choose>
        <fix when="is_cxx">std::sort(std::begin({items}), std::end({items}), comes_before);</fix>
        <fix>qsort({items}, count, sizeof *{items}, compare);</fix>
      </choose>
      <severity when="may_be_few" is="low"/>
      <why when="may_be_few and stake >= min_dominant_stake">The report does not show how many items there are. With only a few, this is as fast as any other way.</why>
    </case>
    <case name="one-by-one" when="not is_whole and is_repeated">
      <message>{home} keeps the items sorted by putting each in its place, which takes {stake} of {profile.whole}</message>
      <use block="repetition-words"/>
      <cite at="source">goes through the items</cite>
      <why>That is an insertion sort: each new item passes about half of the others.</why>
      <try>Add the items unsorted, and sort them once with qsort or std::sort. If they are needed in order all along, use a heap or a balanced tree.</try>
    </case>
    <cite when="order.position != piece.position" at="order">compares them</cite>
    <use block="walk-verdict"/>
    <use block="code-prospects"/>

    <explanation>
      <p>Bubble, selection and insertion sort are the fastest way to sort a dozen items. For 36,000 they make hundreds of millions of comparisons, where the library's sort makes half a million.</p>
      <before><![CDATA[
        for (int i = 0; i < n; i++)
          for (int j = 0; j + 1 < n - i; j++)
            if (v[j] > v[j + 1])
              std::swap (v[j], v[j + 1]);
      ]]></before>
      <after><![CDATA[
        std::sort (v, v + n);
      ]]></after>
    </explanation>
    <example name="bubble" fires="yes" severity="high" case="whole" says="bubble" points-at="for (j">
      <report>
        main;order 800
        main;show 200
        main 0
      </report>
      <source><![CDATA[
        void order (int *v, int n) {
          for (i = 1; i < n; i++) {
            for (j = 0; j < n - i; j++) if (v[j] > v[j + 1]) swap (v[j], v[j + 1]);
          }
        }
        int main () { order (v, n); }
      ]]></source>
      <fact name="bound" value="5"/>
    </example>
    <example name="stores" like="bubble" fires="yes" severity="high">
      <change from="swap (v[j], v[j + 1]);" to="{ t = v[j]; v[j] = v[j + 1]; v[j + 1] = t; }"/>
    </example>
    <example like="stores" fires="no"><change from="v[j + 1] = t;" to=""/></example>
    <example like="stores" fires="no"><change from="v[j] = v[j + 1];" to="v[j] = 0;"/></example>
    <example like="bubble" fires="no"><change from="swap (v[j], v[j + 1])" to="swap (v[j], v[k++])"/></example>
    <example like="bubble" fires="no"><change from="swap" to="pull"/></example>
    <example like="bubble" fires="no">
      <change from="swap (v[j], v[j + 1]);" to="for (k = 0; k &lt; n; k++) swap (v[j], v[j + 1]);"/>
    </example>
    <example like="bubble" fires="no"><change from="j + 1" to="j + gap"/></example>
    <example like="bubble" fires="no"><change from="j++" to="j *= 2"/></example>
    <example like="bubble" fires="no"><change from="for (i = 1; i &lt; n; i++)" to=""/></example>
    <example like="bubble" fires="no"><change from="i &lt; n;" to="i &lt; 9;"/></example>
    <example like="bubble" fires="no"><change from="800" to="20"/></example>
    <example like="bubble" fires="yes" severity="low"><change from="{ order" to="{ while (more ()) order"/></example>
    <example like="bubble" fires="no"><change from="main () { order (v, n);" to="main () { main (); order (v, n);"/></example>
    <example like="bubble" fires="no"><change from="int n) {" to="int n) { order (v, n / 2);"/></example>
    <example name="selection" like="bubble" fires="yes" severity="high" says="selection">
      <change from="v[j + 1]) swap (v[j], v[j + 1]);" to="v[m]) m = j; swap (v[i], v[m]);"/>
    </example>
    <example like="selection" fires="yes" severity="high"><change from="swap (v[i], v[m]);" to="v[m] = v[i];"/></example>
    <example like="selection" fires="no"><change from="swap (v[i], v[m]);" to="done[m] = 1;"/></example>
    <example like="selection" fires="no"><change from="v[j] > v[m]" to="alive[j]"/></example>
    <example name="insertion" like="bubble" fires="yes" severity="high" case="whole" says="is an insertion">
      <change from="for (j = 0; j &lt; n - i; j++) if (v[j] > v[j + 1]) swap (v[j], v[j + 1]);" to="for (j = i; v[j - 1] > x; j--) v[j] = v[j - 1];"/>
    </example>
    <example like="insertion" fires="no"><change from="j--" to="j++"/></example>
    <example like="insertion" fires="no"><change from="v[j] = v[j - 1]" to="sum += v[j]"/></example>
    <example like="insertion" fires="yes" severity="high" case="one-by-one">
      <change from="for (i = 1; i &lt; n; i++)" to=""/>
      <change from="{ order" to="{ while (more ()) order"/>
    </example>
    <example name="list" fires="yes" severity="high" case="one-by-one">
      <report>
        events: Ir
        fn=main
        cfn=put
        calls=900 0
        0 9000000
        fn=put
        0 9000000
      </report>
      <source><![CDATA[
        void put (L *p, L *n) { while (p->next->id < n->id) { p = p->next; } p->next = n; }
      ]]></source>
    </example>
    <example like="list" fires="no"><change from="p->next = n;" to=""/></example>
    <example like="list" fires="no"><change from="{ p =" to="{ show (p); p ="/></example>
    <example like="list" fires="no"><change from="p->next->id &lt; n->id" to="fits (p->id)"/></example>
    <example like="list" fires="yes" severity="medium"><change from="fn=main&#10;" to="fn=main&#10;0 20000000&#10;"/></example>
    <example like="list" fires="no"><change from="calls=900" to="calls=9"/></example>
    <example like="list" fires="no"><change from="calls=900" to="calls=900000"/></example>
    <example name="counted" fires="yes" severity="high">
      <report>
        events: Ir
        fn=main
        cfn=order
        calls=10 0
        0 9000000
        fn=order
        0 9000000
      </report>
      <source><![CDATA[
        void order (int *v) { for (;;) for (j = 0; j < n; j++) if (v[j] > v[i]) swap (v[i], v[j]); }
        int main () { while (more ()) order (v); }
      ]]></source>
    </example>
    <example like="counted" fires="no"><change from="calls=10" to="calls=1000"/></example>
  </rule>

  <rule id="repeated-subproblems" for-each="subject in profile.with_code" when="overlaps and is_pure and matters and not is_shallow"
        supersedes="recursion-blowup calls-per-caller tiny-hot-function">
    <title>A recursion solves the same sub-problems again and again</title>
    <action>Keep each result in a table.</action>
    <param name="min_share" value="15%">the least share of the run</param>
    <param name="min_ratio" value="1000">the fewest calls to itself for each call from outside</param>
    <let name="code">subject.code</let>
    <let name="calls">code.self_calls</let>
    <let name="source">[c for c in calls if known(c.loop) or any(d.can_follow(c) for d in calls)].first</let>

    <!-- Paths meet where the arguments move by sums. Halves, children and new objects never meet. -->
    <let name="moved">[a for a in calls.arguments if not a.is_like(a.parameter)]</let>
    <let name="shifted">[a for a in moved if a.latest.is('$_ $(+|-) $_ or $_.substr(...)')]</let>
    <let name="counted">[a for a in moved if a.is_like(a.loop.counter) and calls.count >= 2]</let>
    <let name="splits">any(m.has('$_ $(*|/|>>|&lt;&lt;) $_') or known(m.callee) for m in moved.makers)</let>
    <let name="only_shifts">shifted.count > 0 and shifted.count + counted.count == moved.count and not splits</let>
    <let name="overlaps">known(source) and only_shifts</let>

    <!-- What stores something keeps its results, or marks its way as a search does. -->
    <let name="stores">[a for a in code.find('$to $(=|+=|-=|^=) $_') if not (a.part('to').is_local ?? false) or a.part('to').is_reference]</let>
    <let name="acts">any(s.is('$_(...); or $_ &lt;&lt; $_; or $_[$_]++; or $_[$_]--;') for s in code.statements)</let>
    <let name="builds">code.is_pointer or code.type.name in ['unique_ptr', 'shared_ptr']</let>
    <let name="draws">any(c.name.matches('*rand*') for c in code.calls)</let>
    <let name="is_pure">stores.count == 0 and not acts and not draws and not (builds ?? false) and code.type.text != 'void'</let>

    <let name="cost">subject.cost</let>
    <let name="covers">subject.group</let>
    <use block="code-stake"/>
    <let name="count">if profile.trusts_counts then subject.recursive_calls else unknown</let>
    <let name="is_shallow">(count / subject.calls lt min_ratio) ?? false</let>
    <let name="is_certain">all(known(a.latest.as('$_ $(+|-) $n').part('n').number) for a in moved)</let>

    <message>{subject} solves the same sub-problems again and again, which takes {stake} of {profile.whole}</message>
    <detail>It calls itself {count} times.</detail>
    <cite at="subject" cell="self">{subject.self_share} in its own code</cite>
    <cite at="calls.take(3)">calls itself, and keeps no result</cite>
    <why>Different paths of these calls arrive at the same arguments, and each computes the result anew, so the calls grow exponentially.</why>
    <why when="not is_certain">That holds if the arguments take few different values, as small whole numbers do.</why>
    <try>Memoise it: keep each result in a table by its arguments, and look there first. Or fill that table bottom-up with a loop.</try>
    <fix>
      if (known[key])
        return memo[key];
      known[key] = true;
      return memo[key] = result;
    </fix>
    <severity when="stake >= 35% and is_certain" is="high"/>
    <use block="code-prospects"/>

    <explanation>
      <p>fib(40) calls fib(39) and fib(38), and fib(39) calls fib(38) again. That makes over 300 million calls for 41 different arguments. With a table, each is computed once.</p>
      <before><![CDATA[
        return n < 2 ? n : fib (n - 1) + fib (n - 2);
      ]]></before>
      <after><![CDATA[
        if (n >= 2 && !memo[n])
          memo[n] = fib (n - 1) + fib (n - 2);
        return n < 2 ? n : memo[n];
      ]]></after>
    </explanation>
    <example name="fib" fires="yes" severity="high" subject="ways" points-at="ways (n - 1)">
      <report>
        main;ways 800
        main;show 200
        main 0
      </report>
      <source><![CDATA[
        long ways (int n) {
          if (n < 2) return 1;
          return ways (n - 1) + ways (n - 2);
        }
      ]]></source>
      <fact name="bound" value="5"/>
    </example>
    <example like="fib" fires="yes" severity="medium"><change from="800" to="60"/></example>
    <example like="fib" fires="no"><change from="800" to="20"/></example>
    <example like="fib" fires="yes" severity="medium" says="few different values">
      <change from="return ways (n - 1) + ways (n - 2);" to="for (int i = 0, s; i &lt; k; i++) s += ways (n - c[i]);"/>
    </example>
    <example like="fib" fires="no"><change from="return ways (n - 1) +" to="return n &amp; 1 ? ways (n - 1) :"/></example>
    <example like="fib" fires="no"><change from="n - 2" to="n / 2 - 1"/></example>
    <example like="fib" fires="no"><change from="n - 2" to="next"/></example>
    <example like="fib" fires="no"><change from="n - 1" to="n"/><change from="n - 2" to="n"/></example>
    <example like="fib" fires="no"><change from="return ways" to="return memo[n] = ways"/></example>
    <example like="fib" fires="no"><change from="if (n" to="mark (n); if (n"/></example>
    <example like="fib" fires="no"><change from="long ways" to="void ways"/></example>
    <example like="fib" fires="no"><change from="long ways" to="Tree *ways"/></example>
    <example like="fib" fires="no"><change from="return 1" to="return rand ()"/></example>
    <example name="counted" fires="yes" severity="high" says="90,000 times">
      <report>
        events: Ir
        fn=main
        cfn=ways
        calls=1 0
        0 9000000
        fn=ways
        0 9000000
        cfn=ways
        calls=90000 0
        0 0
      </report>
      <source><![CDATA[
        long ways (int n) { return n < 2 ? 1 : ways (n - 1) + ways (n - 2); }
      ]]></source>
    </example>
    <example like="counted" fires="no"><change from="calls=1 " to="calls=900 "/></example>
  </rule>
</rules>
