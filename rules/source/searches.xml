<?xml version="1.0" encoding="UTF-8"?>
<!-- Code that goes through a whole collection to reach one item. -->
<rules version="1" for="source">

  <family id="sequence-search">
    <names>
      std::find, std::find_if, std::__find_if*, std::count, std::count_if, std::__count_if,
      std::any_of, std::none_of, std::ranges::__find*, std::lower_bound, std::__lower_bound,
      std::upper_bound, std::__upper_bound, g_list_find*, g_slist_find*
    </names>
  </family>

  <family id="list-stepping">
    <names>
      std::advance, std::__advance, std::next, std::distance, std::__distance, g_list_last,
      g_slist_last, g_list_append, g_slist_append, g_list_length, g_slist_length, g_list_nth*,
      g_slist_nth*
    </names>
    <include family="tree-step"/>
  </family>

  <!-- Needs piece, a loop; subject; and helpers, the calls in it that are a part of the pattern. Gives
       cost and covers, with the comparisons and accessors that the loop calls; and is_guess: only the
       function's own cost speaks for it, and a dozen other loops could hold that. -->
  <block id="cost-of-loop">
    <let name="hidden_loops">0</let>
    <use block="cost-in-inlined-call"/>
    <let name="suspects">@string-compare.with(if profile.trusts_build then @tree-step else @cxx-library)</let>
    <let name="peers">profile.loops</let>
    <use block="cost-in-library"/>
    <let name="helper_arcs">[a for a in subject.callees if a.callee.is_users and any(c.arc == a for c in helpers)]</let>
    <let name="own_cost">body_cost + sum(a.cost for a in helper_arcs if not is_outdone)</let>
    <!-- A loop that makes so many calls of the library has some cost itself. -->
    <let name="cost">if own_cost >= library_cost / 50 then own_cost + library_cost else own_cost</let>
    <let name="covers">if library_cost > body_cost / 4 then subject.group.with(suspects) else subject.group</let>
    <let name="is_guess">known(rival) and contenders.count >= 12 and body_cost > 0.9 * cost</let>
    <let name="helper">[a.callee for a in helper_arcs if a.share >= 5%].first</let>
    <cite at="helper" cell="self">{helper.self_share} in its own code</cite>
  </block>

  <!-- Needs piece, a call that goes through a collection; subject, suspects and peers. Gives cost,
       covers and rival, whether the call was inlined or not. -->
  <block id="cost-of-call">
    <let name="hidden_loops">1</let>
    <use block="cost-in-inlined-call"/>
    <use block="cost-in-library"/>
    <let name="cost">body_cost + library_cost</let>
    <let name="covers">if library_cost > body_cost / 4 then subject.group.with(suspects) else subject.group</let>
  </block>

  <!-- Needs piece, subject, cost, stake and "repetition". Gives is_lengthy and is_short, by the cost of
       one call, which is only an upper bound where the function repeats the piece itself; and recurs.
       One pass costs less than making the items did, so a dominant one recurs, if main does not deny it. -->
  <block id="walk-length">
    <param name="min_walk_time" value="150ns">the least time of a call that passes many items</param>
    <param name="min_walk_events" value="400">the same in instructions or cycles</param>
    <param name="min_dominant_stake" value="50%">the least share of the run that shows waste, without counts</param>
    <let name="per_walk">if profile.trusts_counts then cost / subject.all_calls else unknown</let>
    <let name="per_call">max(cost, subject.cost) / subject.all_calls</let>
    <let name="is_slow">(per_walk.seconds >= min_walk_time) ?? (per_walk.events >= min_walk_events)</let>
    <let name="is_short">(not is_slow or piece.rounds lt min_rounds) ?? false</let>
    <let name="is_lengthy">if known(piece.loop) then unknown else is_slow</let>
    <let name="is_called_by_main">any(c.definition.name == 'main' for c in piece.call_sites)</let>
    <let name="may_recur">not known(call_count) and subject not in @main and not is_called_by_main</let>
    <let name="recurs">(is_repeated or may_recur and stake >= min_dominant_stake) and not is_short</let>
    <detail when="is_lengthy">One call takes {per_call}.</detail>
  </block>

  <!-- Needs is_lengthy, stake, subject and rival. It ends a rule whose pattern is harmless on few items. -->
  <block id="walk-verdict">
    <let name="may_be_short">not (is_lengthy ?? (stake >= min_dominant_stake))</let>
    <severity when="may_be_short" is="low"/>
    <why when="may_be_short">The report does not show how many items there are. With only a few, this is as fast as any other way.</why>
    <use block="code-severity"/>
  </block>

  <!-- Needs piece, a loop. Gives bucket: the item of an array, chosen by a hash, at which it starts to
       follow a chain or to try the next slots; and makers, the code that computes its index. -->
  <block id="bucket">
    <let name="probe">piece.find('$i = ($i + 1) $(%|&amp;) $_').first</let>
    <let name="probed">[s for s in piece.find('$table[$index]') if s.part('index').is_like(probe.part('i'))].first</let>
    <let name="origins">if piece.start.is_parameter then piece.call_sites.take(1).arguments.makers else piece.start.makers</let>
    <let name="slot">probed ?? origins.find('$table[$index] or $table.at($index)').first</let>
    <let name="makers">if known(probed) then piece.start.makers else slot.part('index').makers</let>
    <let name="modulo">[m for m in makers.find('$_ $(%|&amp;|%=|&amp;=) $_') if not known(m.declaration)].first</let>
    <let name="names_a_hash">any(m.text.matches('*hash*') or m.text.matches('*HASH*') for m in makers) ?? false</let>
    <let name="is_hashed">known(modulo) or names_a_hash</let>
    <let name="bucket">if is_hashed then slot else unknown</let>
  </block>

  <!-- Needs piece. Gives is_cxx. -->
  <block id="language">
    <let name="is_in_cxx_file">any(piece.position.matches(n) for n in ['*.cc:*', '*.cpp:*', '*.cxx:*', '*.hpp:*'])</let>
    <let name="is_cxx">is_in_cxx_file or @cxx.exists and not piece.position.matches('*.c:*')</let>
  </block>

  <!-- Needs key and is_cxx. -->
  <block id="use-an-index">
    <why>Each search goes through the items one by one, so the cost is the number of searches times the number of items.</why>
    <try>Keep the items in a hash table as well, and look {key} up there. If they no longer change, sorting them once and searching by halves does too.</try>
    <choose>
      <fix when="is_cxx">
        std::unordered_map&lt;Key, std::size_t> position;
        auto found = position.find({key});
      </fix>
      <fix>
        for (entry = buckets[hash({key}) % size]; entry; entry = entry->next)
          if (matches(entry, {key}))
            return entry;
      </fix>
    </choose>
  </block>

  <!-- Needs collection. Gives is_keyed: it has a lookup of its own. -->
  <block id="container-kind">
    <let name="kind">collection.type.name</let>
    <let name="is_keyed">(kind in ['set', 'map', 'multiset', 'multimap', 'unordered_set', 'unordered_map']) ?? false</let>
  </block>

  <rule id="list-walk" for-each="piece in profile.loops" when="only_walks and matters and recurs and not is_guess"
        supersedes="slow-item-operation calls-per-caller">
    <title>A linked list is walked from its head for each item</title>
    <action>Keep the list's last node, its length or the current node, in place of finding it again.</action>
    <param name="min_share" value="15%">the least share of the run</param>
    <let name="subject">piece.function</let>
    <let name="home">piece.definition.name</let>
    <let name="link">piece.link</let>
    <use block="bucket"/>
    <let name="members">[m.part('name') for m in piece.find('$_.$name') if m.guards.count == 0 and m.varies_in(piece)]</let>
    <let name="hands_on">any(c.arguments.count > 0 and c.guards.count == 0 for c in piece.calls)</let>
    <let name="reads_data">any(not m.is_like(link) and m.name != 'get' for m in members) or hands_on</let>
    <let name="steps">[s.part('n') for s in piece.find('$n++ or ++$n or $n-- or --$n or $n $(+=|-=) 1 or $n = $n $(+|-) 1')]</let>
    <let name="tally">[n for n in steps if not n.latest.is('$_.$(begin|cbegin)()')].first</let>
    <let name="collection">[n.latest.as('$c.$(begin|cbegin)()').part('c') for n in steps].first</let>
    <let name="is_std_list">collection.type.name in ['list', 'forward_list'] and known(tally) and not piece.has('*$_')</let>
    <let name="is_list">link.name not in ['left', 'right', 'parent'] and not known(bucket) or is_std_list</let>
    <let name="only_walks">(is_list ?? false) and piece.work.count == 0 and not reads_data</let>
    <let name="helpers">piece.calls</let>
    <use block="cost-of-loop"/>
    <use block="code-stake"/>
    <use block="repetition"/>
    <use block="walk-length"/>
    <let name="source">piece</let>
    <choose>
      <cite at="source">follows {link} from the head each time</cite>
      <cite at="source">takes a step for each item</cite>
    </choose>

    <case name="position" when="any(t.mentions(tally) for t in piece.tests)">
      <message>{home} walks a linked list from its head to reach a position, which takes {stake} of {profile.whole}</message>
      <try>Go through the list once and keep the current node, in place of asking for each item by position. If positions are needed, keep the items in an array.</try>
      <fix>
        for (node = head; node; node = node->{link})
          use(node);
      </fix>
    </case>
    <case name="length" when="known(tally)">
      <message>{home} walks a whole linked list to count it, which takes {stake} of {profile.whole}</message>
      <try>Keep the count beside the head, and change it where a node is added or removed.</try>
      <fix>
        node->{link} = list->head;
        list->head = node;
        list->count++;
      </fix>
    </case>
    <case name="end">
      <message>{home} walks a linked list to its end each time, which takes {stake} of {profile.whole}</message>
      <try>Keep a pointer to the last node, the tail, beside the head, and link each new node there.</try>
      <fix>
        if (list->tail)
          list->tail->{link} = node;
        else
          list->head = node;
        list->tail = node;
      </fix>
    </case>
    <why>Each walk takes a step for every node on the way, so doing it for each item costs the square of the list's length.</why>
    <use block="walk-verdict"/>
    <use block="code-prospects"/>

    <explanation>
      <p>A linked list knows only its first node. Its last node, its length and its hundredth item all take a walk, and each step can miss the cache. Appending 40,000 items that way takes 800 million steps.</p>
      <before><![CDATA[
        Node *last = list->head;
        while (last->next)
          last = last->next;
        last->next = node;
      ]]></before>
      <after><![CDATA[
        list->tail->next = node;
        list->tail = node;
      ]]></after>
    </explanation>
    <example name="append" fires="yes" severity="high" case="end" subject="add" points-at="while (p">
      <report>
        main;add 800
        main;show 200
        main 0
      </report>
      <source>
        void add (L *p) {
          while (p->next) { p = p->next; }
        }
        int main () { while (more ()) add (list); }
      </source>
      <fact name="bound" value="5"/>
    </example>
    <example name="crowd" like="append" fires="yes" severity="low">
      <change from="while (p-" to="while (n--); while (n--); while (n--); while (p-"/>
    </example>
    <example like="crowd" fires="no"><change from="while (n--);" to="while (n--); while (n--); while (n--); while (n--);"/></example>
    <example fires="yes" subject="add">
      <report>
        events: Ir
        fl=a.c
        fn=add
        3 80000000
        fn=main
        5 20000000
      </report>
      <source file="a.c">
        void add (L *p) {
          while (a--); while (b--); while (c--); while (d--); while (e--); while (f--); while (g--); while (h--); while (i--); while (j--); while (k--); while (l--);
          while (p->next) { p = p->next; }
        }
        int main () { while (more ()) add (list); }
      </source>
    </example>
    <example name="length" like="append" fires="yes" severity="high" case="length">
      <change from="{ p =" to="{ n++; p ="/>
    </example>
    <example like="length" fires="yes" severity="high" case="position"><change from="(p->next)" to="(n &lt; i)"/></example>
    <example like="append" fires="no"><change from="{ p =" to="{ p->next->next = 0; p ="/></example>
    <example like="append" fires="no"><change from="{ p =" to="{ int x = mix (p); p ="/></example>
    <example like="append" fires="no"><change from="(p->next)" to="(p->id)"/></example>
    <example like="append" fires="yes" severity="high"><change from="= p->next;" to="= p->next.get ();"/></example>
    <example like="append" fires="no">
      <change from="(p->next)" to="(fits (p, k))"/>
      <change from="L *p" to="L *p, int k"/>
    </example>
    <example like="append" fires="no"><change from="next" to="left"/></example>
    <example like="append" fires="no"><change from="p = p->next" to="p++"/><change from="(p->next)" to="(*p)"/></example>
    <example like="append" fires="no"><change from="L *p) {" to="L *p) { p = t[h % n];"/></example>
    <example like="append" fires="no"><change from="while (more ())" to=""/></example>
    <example like="append" fires="no"><change from="while (more ())" to="for (i = 0; i &lt; 3; i++)"/></example>
    <example like="append" fires="yes" severity="high">
      <change from="while (more ())" to="while (more ()) for (i = 0; i &lt; 3; i++)"/>
    </example>
    <example name="library" like="append" fires="yes" severity="high">
      <change from="int main" to="int other"/>
      <change from="while (more ())" to=""/>
    </example>
    <example like="library" fires="no"><change from="800" to="100"/></example>
    <example like="library" fires="no"><change from="main;add" to="main"/><change from="void add" to="int main"/></example>
    <example name="iterator" like="append" fires="yes" severity="high" case="position">
      <change from="L *p) {" to="std::list&lt;int> &amp;l) { auto it = l.begin ();"/>
      <change from="(p->next) { p = p->next; }" to="(k-- > 0) ++it;"/>
    </example>
    <example like="iterator" fires="no"><change from="std::list" to="std::vector"/></example>
    <example like="iterator" fires="no"><change from="k-- > 0" to="k-- > *it"/></example>
    <example like="iterator" fires="no"><change from="k-- > 0" to="it != last"/></example>
    <example like="append" fires="yes" severity="low" says="only a few"><change from="800" to="100"/></example>
    <example like="append" fires="no"><change from="800" to="20"/></example>
    <example like="append" fires="no"><change from="add 800" to="add 8"/><change from="200" to="2"/></example>
    <example like="append" fires="yes" severity="low" says="could hold this cost too">
      <change from="L *p) {" to="L *p) { while (a) b ();"/>
    </example>
    <example name="outdone" like="append" fires="no"><change from="L *p) {" to="L *p) { while (a) while (b) c ();"/></example>
    <example like="outdone" fires="yes" severity="low"><change from="while (a)" to="if (z) while (a)"/></example>
    <example name="counted" fires="yes" severity="high" says="900 times">
      <report>
        events: Ir
        fn=main
        cfn=add
        calls=900 0
        0 9000000
        fn=add
        0 9000000
      </report>
      <source>
        void add (L *p) { while (p->next) p = p->next; }
      </source>
    </example>
    <example like="counted" fires="yes" severity="medium">
      <change from="fn=main&#10;" to="fn=main&#10;0 20000000&#10;"/>
    </example>
    <example like="counted" fires="no"><change from="calls=900" to="calls=9"/></example>
    <example like="counted" fires="no"><change from="calls=900" to="calls=900000"/></example>
    <example like="counted" fires="no"><change from="9000000" to="900000"/></example>
    <example like="append" fires="no"><change from="add 800" to="add 10"/><change from="200" to="20"/></example>
    <example like="counted" fires="yes" severity="high">
      <change from="calls=900" to="calls=1"/>
      <change from="{ while" to="{ while (more ()) while"/>
    </example>
    <example fires="no">
      <report>
        # Samples: 900  of event 'page-faults'
        # Overhead  Command  Shared Object  Symbol
           100.00%  app      app            [.] add
      </report>
      <source>
        void add (L *p) { while (p->next) p = p->next; }
        int main () { while (more ()) add (list); }
      </source>
    </example>
  </rule>

  <rule id="list-call" for-each="piece in profile.calls" when="walks and matters and recurs"
        supersedes="slow-item-operation calls-per-caller tree-lookup tiny-hot-function">
    <title>A library call walks a list from its start for each item</title>
    <action>Keep an iterator, or keep the items in an array.</action>
    <param name="min_share" value="15%">the least share of the run</param>
    <let name="subject">piece.function</let>
    <let name="home">piece.definition.name</let>
    <let name="first">piece.arguments.first</let>
    <let name="collection">first.latest.as('$c.$(begin|cbegin)() or $(begin|cbegin)($c)').part('c')</let>
    <use block="container-kind"/>
    <let name="is_linked">is_keyed or kind in ['list', 'forward_list']</let>
    <let name="goes_far">known(piece.arguments.second) and not known(piece.arguments.second.number)</let>
    <let name="advances">piece.name in ['advance', 'next', 'distance'] and known(collection) and (is_linked ?? true) and goes_far</let>
    <let name="is_glib">piece.name.matches('g_*list_*')</let>
    <let name="appends">is_glib and piece.name.matches('*_append')</let>
    <let name="walks">advances or appends or is_glib and any(piece.name.matches(n) for n in ['*_nth*', '*_length', '*_last'])</let>
    <let name="suspects">@list-stepping</let>
    <let name="peers">[c for c in profile.calls if c.name == piece.name]</let>
    <use block="cost-of-call"/>
    <use block="code-stake"/>
    <use block="repetition"/>
    <use block="walk-length"/>
    <let name="source">piece</let>
    <let name="list">collection ?? first</let>

    <message>{home} walks {list} from its start with {piece.name} each time, which takes {stake} of {profile.whole}</message>
    <cite at="source">takes a step for each item</cite>
    <why>A {kind} has no random access.</why>
    <why when="advances and not known(kind)">That holds if {collection} is a list, a set or a map; its declaration was not found.</why>
    <severity when="advances and not known(kind)" is="low"/>
    <why>Each walk takes a step for every node on the way, so doing it for each item costs the square of the list's length.</why>
    <case name="append" when="appends">
      <try>Add each item at the front, and reverse the list once at the end; or use a GQueue, which keeps its tail.</try>
    </case>
    <case name="position">
      <try>Go through the list once and keep the current node, in place of asking for each item by position. If positions are needed, keep the items in an array.</try>
      <fix>
        for (const auto &amp;item : {collection})
          use(item);
      </fix>
    </case>
    <use block="walk-verdict"/>
    <use block="code-prospects"/>

    <explanation>
      <p>std::advance, std::next and std::distance take one step on a vector, and a step for each item on a list, a set or a map. GLib's lists are walked by g_list_append, g_list_length and g_list_nth in the same way. The call looks as cheap either way.</p>
      <before><![CDATA[
        for (size_t i = 0; i < songs.size (); i++)
          play (*std::next (songs.begin (), i));
      ]]></before>
      <after><![CDATA[
        for (const Song &song : songs)
          play (song);
      ]]></after>
    </explanation>
    <example name="next" fires="yes" severity="high" case="position" points-at="next (l">
      <report>
        main;sum 800
        main;show 200
        main 0
      </report>
      <source><![CDATA[
        int sum (std::list<int> &l) {
          while (more ()) s += *next (l.begin (), i++);
        }
      ]]></source>
      <fact name="bound" value="5"/>
    </example>
    <example like="next" fires="yes" severity="high"><change from="list&lt;" to="set&lt;"/></example>
    <example like="next" fires="no"><change from="list&lt;" to="vector&lt;"/></example>
    <example like="next" fires="yes" severity="low" says="was not found">
      <change from="std::list&lt;int> &amp;l" to=""/>
    </example>
    <example like="next" fires="no"><change from="i++" to="1"/></example>
    <example like="next" fires="no"><change from=", i++" to=""/></example>
    <example like="next" fires="no"><change from="l.begin ()" to="it"/></example>
    <example like="next" fires="no"><change from="*next" to="*pick"/></example>
    <example like="next" fires="no"><change from="800" to="20"/></example>
    <example like="next" fires="no">
      <change from="while (more ())" to="for (k = 0; k &lt; 3; k++)"/>
      <change from="800" to="100"/>
    </example>
    <example name="glib" like="next" fires="yes" severity="high" case="append">
      <change from="*next (l.begin ()" to="*g_list_append (l"/>
      <change from="sum 800" to="sum;g_list_last 800"/>
    </example>
    <example like="glib" fires="yes" severity="high" case="position"><change from="_append" to="_nth_data"/></example>
    <example like="glib" fires="no"><change from="_append" to="_prepend"/></example>
    <example like="glib" fires="no"><change from="g_list_append" to="text_append"/></example>
    <example like="glib" fires="no"><change from="g_list_append" to="text_length"/></example>
    <example name="counted" fires="yes" severity="medium">
      <report>
        events: Ir
        fn=main
        0 20000000
        cfn=add
        calls=900 0
        0 9000000
        fn=add
        0 9000000
      </report>
      <source>
        void add (GList *l) { g_list_append (l, 0); }
      </source>
    </example>
  </rule>

  <rule id="linear-search" for-each="piece in profile.loops" when="searches and matters and recurs and not is_guess"
        supersedes="slow-item-operation calls-per-caller string-scan tree-lookup hash-lookup tiny-hot-function">
    <title>A loop searches through all the items, again and again</title>
    <action>Look the item up in a hash table, or in a sorted array.</action>
    <param name="min_share" value="15%">the least share of the run</param>
    <let name="subject">piece.function</let>
    <let name="home">piece.definition.name</let>
    <let name="comparers">['*cmp*', '*ompare*', '*qual*', '*same*', '*Same*', '*_eq', 'eq']</let>
    <let name="helpers">[c for c in piece.calls if any(c.name.matches(n) for n in comparers) and not c.outer.is('$_ $(&lt;|>) $_')]</let>
    <!-- An item that is passed over for being equal is the one item that is not looked for. -->
    <let name="skips">piece.find('if ($_) continue; or if ($_) { continue; }')</let>
    <let name="equals">[e for e in piece.find('$_ == $_') if not any(s.contains(e) for s in skips)]</let>
    <let name="differs">[e for e in piece.find('$_ != $_') if e.statement.is_loop or any(s.contains(e) for s in skips)]</let>
    <let name="by_operator">[e for e in equals if known(e.key)].first ?? [e for e in differs if known(e.key)].first</let>
    <let name="comparison">[c for c in helpers if known(c.key)].first ?? by_operator</let>
    <let name="key">comparison.key.given</let>
    <let name="characters">['char', 'unsigned char', 'uint8_t']</let>
    <let name="is_of_text">(key.type.text in characters or piece.counter.type.text in characters) ?? false</let>
    <let name="scans_text">is_of_text and (not known(comparison.name) or any(a.is('$_ + $_') for a in comparison.arguments))</let>
    <let name="is_test">any(t.contains(comparison) for t in piece.tests)</let>
    <let name="steps">piece.find('$i++ or ++$i or $i-- or --$i or $i $(+=|-=) 1 or $i = $i $(+|-) 1')</let>
    <let name="is_stepping">known(piece.link) or piece.is('for (... : $_) $_') or any(s.part('i').is_like(piece.counter) for s in steps)</let>
    <use block="bucket"/>
    <let name="operands">comparison.find('$a $(==|!=) $b').first</let>
    <let name="is_position">any(s.part('i').is_like(operands.part('a')) or s.part('i').is_like(operands.part('b')) for s in steps)</let>
    <let name="is_bound">(key.name in ['end', 'cend', 'npos'] or is_position) ?? false</let>
    <let name="has_key">is_test and not scans_text and not is_bound</let>
    <!-- The cost could be in a loop or in a library call that each round makes. -->
    <let name="unread">[c for c in piece.calls if not known(c.callee) and c.arguments.count > 0 and c.name not in ['at', 'strlen']]</let>
    <let name="calls_out">any(c.guards.count == 0 and not comparison.contains(c) for c in unread)</let>
    <let name="nests">any(l.guards.count == 0 and not comparison.contains(l) for l in piece.loops)</let>
    <let name="only_compares">piece.work.count == 0 and not calls_out and not nests</let>
    <let name="searches">has_key and is_stepping and only_compares and not known(bucket)</let>
    <use block="cost-of-loop"/>
    <use block="code-stake"/>
    <use block="repetition"/>
    <use block="walk-length"/>
    <let name="source">piece</let>
    <let name="collection">piece.range.given</let>
    <use block="container-kind"/>
    <let name="stops">comparison.statement.is_loop or piece.has('break; or return ... or goto $_;')</let>
    <let name="may_be_one_pass">not stops and not is_in_loop and not known(call_count)</let>
    <use block="language"/>

    <message>{home} makes a linear search for {key} each time, which takes {stake} of {profile.whole}</message>
    <cite at="source">goes through the items</cite>
    <cite when="comparison.position != piece.position" at="comparison">compares each with {comparison.key}</cite>
    <severity when="may_be_one_pass" is="low"/>
    <case name="keyed" when="is_keyed and (kind.matches('*set') or comparison.has('$_.first'))">
      <why>{collection} is a {kind}, whose own lookup goes straight to the key, but this visits its items one by one.</why>
      <try>Call its member function in place of this.</try>
      <fix>auto found = {collection}.find({key});</fix>
    </case>
    <case name="sequence">
      <use block="use-an-index"/>
    </case>
    <use block="walk-verdict"/>
    <use block="code-prospects"/>

    <explanation>
      <p>One search through an array is quick. A search for each new item, to see whether it is there already, grows with the square of their number: ten times the input takes a hundred times as long.</p>
      <before><![CDATA[
        for (int id : ids) {
          size_t i = 0;
          while (i < seen.size () && seen[i] != id)
            i++;
          if (i == seen.size ())
            seen.push_back (id);
        }
      ]]></before>
      <after><![CDATA[
        std::unordered_set<int> seen (ids.begin (), ids.end ());
      ]]></after>
    </explanation>
    <example name="array" fires="yes" severity="high" case="sequence" says="search for id" points-at="for (i">
      <report>
        main;has 800
        main;show 200
        main 0
      </report>
      <source><![CDATA[
        int has (Set &v, int id) {
          for (i = 0; i < v.size (); i++) { if (v[i] == id) return 1; }
        }
        int main () { while (more ()) has (v, 1); }
      ]]></source>
      <fact name="bound" value="5"/>
    </example>
    <example name="crowd" like="array" fires="yes" severity="low">
      <change from="for (i = 0" to="while (n--); while (n--); while (n--); for (i = 0"/>
    </example>
    <example like="crowd" fires="no"><change from="while (n--);" to="while (n--); while (n--); while (n--); while (n--);"/></example>
    <example name="text" like="array" fires="yes" severity="high">
      <change from="v[i] == id" to="!strcmp (v[i], id)"/>
      <change from="int id" to="char *id"/>
      <change from="has 800" to="has 100&#10;main;has;strcmp 700"/>
    </example>
    <example like="text" fires="yes" severity="high"><change from="has;strcmp" to="strcmp"/></example>
    <example like="text" fires="yes"><change from="for (i = 0" to="@ @ @ for (i = 0"/><change from="@" to="while (n--); while (n--); while (n--); while (n--);"/></example>
    <example like="array" fires="yes" severity="high"><change from="if (v[i] == id)" to="if (v[i] != id) continue;"/></example>
    <example like="array" fires="no"><change from="return 1;" to="continue; pull (v[i]);"/></example>
    <example like="array" fires="no"><change from="int id" to="char id"/></example>
    <example like="array" fires="no"><change from="== id" to="== v.end ()"/></example>
    <example like="array" fires="no"><change from="return 1;" to="return 1; sum += v[i];"/></example>
    <example like="array" fires="no"><change from="i++" to="i += v[i + 1]"/></example>
    <example like="array" fires="yes" severity="high">
      <change from="i = 0; i &lt; v.size (); i++" to="auto &amp;e : v"/>
      <change from="v[i]" to="e"/>
    </example>
    <example like="array" fires="yes" severity="high">
      <change from="i = 0; i &lt; v.size (); i++" to="; p; p = p->next"/>
      <change from="v[i]" to="p->id"/>
    </example>
    <example like="array" fires="no"><change from="{ if" to="{ int a = pow (v[i], 3); if"/></example>
    <example like="array" fires="no">
      <change from="{ if" to="{ int a = count (i); if"/>
      <change from="int main" to="int count (int i) { while (i) i--; }&#10;int main"/>
    </example>
    <example like="array" fires="no"><change from="v.size ()" to="8"/></example>
    <example name="pass" like="array" fires="yes" severity="low"><change from="return 1;" to="n++;"/></example>
    <example like="pass" fires="yes" severity="high"><change from="  for (i" to="  while (more ()) for (i"/></example>
    <example like="text" fires="no"><change from="v[i], id" to="v + i, id"/></example>
    <example like="text" fires="no"><change from="!strcmp (v[i], id)" to="strcmp (v[i], id) > 0"/></example>
    <example like="array" fires="no"><change from="v[i] == id) return 1;" to="k == id) return 1; k++;"/></example>
    <example like="array" fires="yes" severity="high">
      <change from="i &lt; v.size (); i++) { if (v[i] == id) return 1; }" to="v[i] != id; i++);"/>
    </example>
    <example like="array" fires="no"><change from="while (more ())" to=""/></example>
    <example like="array" fires="no"><change from="800" to="20"/></example>
    <example name="set" like="array" fires="yes" severity="high" case="keyed">
      <change from="Set &amp;" to="std::set&lt;int> &amp;"/>
    </example>
    <example name="map" like="set" fires="yes" severity="high" case="sequence"><change from="std::set" to="std::map"/></example>
    <example like="map" fires="yes" severity="high" case="keyed"><change from="v[i] ==" to="v[i].first =="/></example>
    <example like="array" fires="yes" severity="high" case="sequence"><change from="v[i] ==" to="v[i].first =="/></example>
    <example like="array" fires="no"><change from="i = 0; i &lt; v.size (); i++" to="i = t[id % n]; i; i = i->next"/></example>
    <example like="array" fires="no"><change from="if (v[i] == id) return 1;" to="int same = v[i] == id;"/></example>
    <example name="counted" fires="yes" severity="medium">
      <report>
        events: Ir
        fn=main
        0 20000000
        cfn=has
        calls=900 0
        0 9000000
        fn=has
        0 9000000
      </report>
      <source><![CDATA[
        int has (int id) { for (i = 0; i < n; i++) if (v[i] == id) k++; }
      ]]></source>
    </example>
  </rule>

  <rule id="linear-find" for-each="piece in profile.calls" when="searches and matters and recurs"
        supersedes="slow-item-operation calls-per-caller string-scan tree-lookup hash-lookup tiny-hot-function">
    <title>std::find or its like goes through all the items, again and again</title>
    <action>Call the container's own find, or keep the items in a hash table.</action>
    <param name="min_share" value="15%">the least share of the run</param>
    <let name="subject">piece.function</let>
    <let name="home">piece.definition.name</let>
    <let name="whole">piece.as('$_($c.$(begin|cbegin)(), ...) or $_($(begin|cbegin)($c), ...) or $_($c, $c + $_, ...)').part('c')</let>
    <let name="is_glib">piece.name.matches('g_*list_find*') ?? false</let>
    <let name="spans_all">is_glib or known(whole) or piece.is('ranges::$_(...)')</let>
    <let name="collection">whole ?? piece.arguments.first</let>
    <use block="container-kind"/>
    <let name="by_value">piece.name in ['find', 'count'] or is_glib</let>
    <let name="by_order">piece.name in ['lower_bound', 'upper_bound', 'equal_range', 'binary_search']</let>
    <let name="equality">piece.arguments.last.latest.find('$a == $b').first</let>
    <let name="by_test">piece.name in ['find_if', 'count_if', 'any_of', 'none_of'] and known(equality)</let>
    <let name="is_written_out">collection.is_const and collection.value.is('{...}')</let>
    <let name="is_small">(kind in ['array', 'string', 'string_view'] or is_written_out) ?? false</let>
    <let name="searches">(by_value or by_test or by_order and is_keyed) and spans_all and not is_small</let>
    <let name="captured">if equality.part('b').has('$_.$_') then equality.part('a') else equality.part('b')</let>
    <let name="key">if by_test then captured else piece.arguments.last</let>
    <let name="suspects">@sequence-search.with(@list-stepping).with(@string-compare)</let>
    <let name="peers">[c for c in profile.calls if c.name in ['find', 'find_if', 'count', 'lower_bound', 'strcmp']]</let>
    <use block="cost-of-call"/>
    <use block="code-stake"/>
    <use block="repetition"/>
    <use block="walk-length"/>
    <let name="source">piece</let>
    <let name="is_cxx">not is_glib</let>
    <let name="member">if by_test then 'find' else if piece.name == 'binary_search' then 'count' else piece.name</let>

    <message>{home} makes a linear search of {collection} with {piece.name} each time, which takes {stake} of {profile.whole}</message>
    <cite at="source">goes through the items</cite>
    <case name="keyed" when="is_keyed and (not by_test or equality.has('$_.first'))">
      <why>{collection} is a {kind}, whose own lookup goes straight to the key, but this visits its items one by one.</why>
      <try>Call its member function in place of this.</try>
      <fix>{collection}.{member}({key})</fix>
    </case>
    <case name="sequence">
      <use block="use-an-index"/>
    </case>
    <use block="walk-verdict"/>
    <use block="code-prospects"/>

    <explanation>
      <p>The functions of &lt;algorithm> see only iterators, so they cannot use the tree or the hash table behind them. std::find compares every item, and std::lower_bound, though it compares few, steps over all of them.</p>
      <before><![CDATA[
        if (std::find (banned.begin (), banned.end (), id) != banned.end ())
          refuse (id);
      ]]></before>
      <after><![CDATA[
        if (banned.find (id) != banned.end ())
          refuse (id);
      ]]></after>
    </explanation>
    <example name="set" fires="yes" severity="high" case="keyed" says="ids is a set" points-at="std::find">
      <report>
        main;has;std::_Rb_tree_increment 800
        main;show 200
        main 0
      </report>
      <source><![CDATA[
        int has (std::set<int> &ids, int id) {
          return std::find (ids.begin (), ids.end (), id) != ids.end ();
        }
        int main () { while (more ()) has (ids, 1); }
      ]]></source>
      <fact name="bound" value="5"/>
    </example>
    <example name="bound" like="set" fires="yes" severity="high" case="keyed">
      <change from="std::find" to="std::lower_bound"/>
    </example>
    <example name="vector" like="set" fires="yes" severity="high" case="sequence">
      <change from="std::set" to="std::vector"/>
      <change from=";std::_Rb_tree_increment" to=""/>
    </example>
    <example like="vector" fires="no"><change from="std::find" to="std::lower_bound"/></example>
    <example like="vector" fires="no"><change from="std::vector" to="std::array"/></example>
    <example like="vector" fires="no">
      <change from="std::vector&lt;int> &amp;ids, int id) {" to="int id) { const std::vector&lt;int> ids = { 1, 2 };"/>
    </example>
    <example like="vector" fires="yes" severity="high">
      <change from="std::find (ids.begin (), ids.end ()" to="g_list_find (ids"/>
    </example>
    <example name="test" like="set" fires="yes" severity="high" case="sequence">
      <change from="std::find" to="std::find_if"/>
      <change from=", id)" to=", [&amp;] (auto &amp;e) { return e.n == id; })"/>
    </example>
    <example like="test" fires="yes" severity="high" case="keyed"><change from="e.n" to="e.first"/></example>
    <example like="test" fires="no"><change from="e.n ==" to="e.n >"/></example>
    <example like="test" fires="no"><change from="find_if" to="for_each"/></example>
    <example like="set" fires="no"><change from="std::find" to="std::fill"/></example>
    <example like="set" fires="no">
      <change from="ids.begin (), ids.end (), id" to="id"/>
      <change from=";std::_Rb_tree_increment" to=""/>
    </example>
    <example like="set" fires="yes" severity="high">
      <change from="find (ids.begin (), ids.end ()," to="ranges::find (ids,"/>
    </example>
    <example like="set" fires="yes" case="keyed"><change from="std::find" to="std::ranges::find"/></example>
    <example like="vector" fires="no"><change from="ids.begin (), ids.end ()" to="from, to"/></example>
    <example like="set" fires="no"><change from="while (more ())" to=""/></example>
    <example like="set" fires="no"><change from="800" to="20"/></example>
    <example name="counted" fires="yes" severity="medium">
      <report>
        events: Ir
        fn=main
        0 20000000
        cfn=has
        calls=900 0
        0 9000000
        fn=has
        0 9000000
      </report>
      <source>
        int has (int id) { return *find (v, v + n, id); }
      </source>
    </example>
    <example like="set" fires="yes" severity="high" says="is a guess">
      <change from="main;has;std::_Rb_tree_increment 800" to="std::_Rb_tree_increment 800&#10;has 40"/>
    </example>
  </rule>

  <rule id="hash-chains" for-each="piece in profile.loops" when="probes and matters and recurs"
        supersedes="slow-item-operation calls-per-caller string-scan hash-lookup">
    <title>The chains of a hash table are long</title>
    <action>Use a hash that mixes its key well, and let the table grow with its contents.</action>
    <param name="min_share" value="25%">the least share of the run</param>
    <let name="subject">piece.function</let>
    <let name="home">piece.definition.name</let>
    <use block="bucket"/>
    <let name="table">slot.part('table')</let>
    <let name="probes">is_hashed and all(w.contains(probe) ?? false for w in piece.work)</let>
    <let name="helpers">[c for c in piece.calls if known(c.key)]</let>
    <use block="cost-of-loop"/>
    <use block="code-stake"/>
    <use block="repetition"/>
    <use block="walk-length"/>
    <let name="size">modulo.as('$_ $(%|%=) $n or $_ $(&amp;|&amp;=) ($n - 1) or $_ $(&amp;|&amp;=) $n').part('n')</let>
    <let name="buckets">size.number</let>
    <let name="sum">[m for m in makers if known(m.loop) and m.is('$_ $(+=|^=) $_ or $_ $(+|^) $_')].first</let>
    <let name="hash">modulo.as('$h $(%|&amp;) $_').part('h').latest</let>
    <let name="meagre">sum ?? hash.as('strlen($_) or $_.$(size|length)() or $_[0] or $_ $(+|^) $_')</let>
    <let name="unread">[c for c in makers.calls if c.arguments.count > 0 and not known(c.callee)]</let>
    <let name="may_mix">any(c.name not in ['strlen', 'tolower', 'toupper', 'abs'] for c in unread)</let>
    <let name="mixes">may_mix or any(not known(m.declaration) for m in makers.find('$_ $(*|*=|&lt;&lt;|&lt;&lt;=|>>) $_'))</let>
    <let name="is_weak">known(meagre) and not mixes</let>
    <let name="source">if is_weak then meagre else if known(buckets) then size.value ?? size else piece</let>

    <cite at="piece">goes through one bucket's chain</cite>
    <case name="weak" when="is_weak">
      <message>a weak hash makes {home} walk long chains in {table}, which takes {stake} of {profile.whole}</message>
      <cite at="meagre">the hash</cite>
      <why>The hash in {meagre.definition.name} does not mix the parts of the key, so similar keys collide in a few buckets, however many there are.</why>
      <severity when="rival.contains(meagre)" is="medium"/>
      <try>Use a hash that mixes, such as FNV-1a.</try>
      <fix>
        uint32_t h = 2166136261u;
        for (const char *p = key; *p; p++)
          h = (h ^ (unsigned char)*p) * 16777619u;
      </fix>
    </case>
    <case name="crowded" when="known(buckets) or is_lengthy">
      <message>{home} walks the hash chains of {table}, which takes {stake} of {profile.whole}</message>
      <cite when="known(buckets)" at="source">{buckets} buckets</cite>
      <why>The table has {buckets} buckets and never grows.</why>
      <why>Chains get long where there are far more keys than buckets, or where the hash gives many keys one value.</why>
      <try>Print the number of keys and the longest chain. With more keys than buckets, enlarge the table, or double it whenever it fills; otherwise use a hash that mixes better, such as FNV-1a.</try>
      <severity when="not (is_lengthy ?? false)" is="low"/>
    </case>
    <use block="code-severity"/>
    <use block="code-prospects"/>

    <explanation>
      <p>A hash table is fast only while each bucket holds about one key. The sum of ten characters has under two thousand values, and is the same for every order of them. A table of fixed size becomes a set of long lists once the keys outnumber its buckets.</p>
      <before><![CDATA[
        while (*key)
          h += *key++;
      ]]></before>
      <after><![CDATA[
        while (*key)
          h = (h ^ *key++) * 16777619u;
      ]]></after>
    </explanation>
    <example name="sum" fires="yes" severity="high" case="weak" points-at="h += *s">
      <report>
        main;get 800
        main;show 200
        main;get;slot 0
      </report>
      <source>
        int slot (char *s) {
          while (*s) h += *s++;
          return h % 512;
        }
        E *get (char *s) { for (E *e = table[slot (s)]; e; e = e->next) if (!strcmp (e->s, s)) return e; }
        int main () { while (more ()) get (s); }
      </source>
      <fact name="bound" value="5"/>
    </example>
    <example name="fixed" like="sum" fires="yes" severity="low" case="crowded" says="512 buckets" points-at="% 512">
      <change from="h += *s" to="h = h * 31 + *s"/>
    </example>
    <example like="sum" fires="yes" severity="low" case="crowded">
      <change from="h += *s++;" to="{ h += *s++; h *= 31; }"/>
    </example>
    <example like="fixed" fires="no"><change from="% 512" to="% size"/></example>
    <example like="sum" fires="yes" severity="low"><change from="while (*s) h += *s++;" to=""/></example>
    <example like="sum" fires="yes" severity="medium">
      <change from="main;get;slot 0" to="main 0"/>
      <change from="table[slot (s)]" to="table[i]"/>
      <change from="{ for (E" to="{ int i = slot (s); for (E"/>
    </example>
    <example like="sum" fires="yes" severity="low"><change from="h % 512" to="scramble (h) % 512"/></example>
    <example like="sum" fires="yes" severity="high">
      <change from="while (*s) h += *s++;" to=""/>
      <change from="h % 512" to="s[0] % 512"/>
    </example>
    <example like="sum" fires="yes" severity="high" case="weak">
      <change from="for (E *e = table[slot (s)]; e; e = e->next) if (!strcmp (e->s, s)) return e;" to="int i = slot (s); while (table[i]) i = (i + 1) % 512;"/>
    </example>
    <example like="sum" fires="no"><change from="if (!strcmp (e->s, s)) return e;" to="show (e);"/></example>
    <example like="sum" fires="no"><change from="table[slot (s)]" to="edges[*s]"/></example>
    <example like="sum" fires="no"><change from="while (more ())" to=""/></example>
    <example like="sum" fires="no"><change from="800" to="20"/></example>
    <example name="counted" fires="yes" severity="high" case="crowded">
      <report>
        events: Ir
        fn=main
        cfn=get
        calls=900 0
        0 9000000
        fn=get
        0 9000000
      </report>
      <source>
        E *get (int k) { for (E *e = table[hash (k)]; e; e = e->next) if (e->k == k) return e; }
      </source>
    </example>
    <example like="counted" fires="yes" severity="medium">
      <change from="fn=main&#10;" to="fn=main&#10;0 20000000&#10;"/>
    </example>
    <example like="counted" fires="no"><change from="hash (k)" to="k"/></example>
    <example like="counted" fires="no"><change from="calls=900" to="calls=900000"/></example>
  </rule>

  <rule id="weak-hasher" when="is_weak and matters and recurs" supersedes="slow-item-operation hash-lookup calls-per-caller tiny-hot-function"
        for-each="piece in profile.find('$map[$_] or $map.$(find|count|contains|at|insert|emplace|try_emplace)(...)')">
    <title>The hash function of an unordered container gives many keys one value</title>
    <action>Mix the parts of the key, in place of adding them.</action>
    <param name="min_share" value="25%">the least share of the run</param>
    <let name="subject">piece.function</let>
    <let name="map">piece.part('map')</let>
    <let name="custom">map.type.as('unordered_map&lt;$_, $_, $hash ...> or unordered_set&lt;$_, $hash ...>').part('hash')</let>
    <let name="key_type">map.type.as('$(unordered_map|unordered_set)&lt;$key ...>').part('key')</let>
    <let name="specialised">[c for c in profile.classes('hash') if c.mentions(key_type)].first</let>
    <let name="hasher">profile.classes(custom.name).first ?? specialised</let>
    <let name="source">hasher.returns.last</let>
    <let name="makers">source.makers</let>
    <let name="combines">any(m.has('$_ $(+|^|+=|^=) $_ or $_.$(size|length)() or $_[0]') for m in makers)</let>
    <let name="stirs">any((m.part('n').number ?? 0) != 1 for m in makers.find('$_ $(*|*=|&lt;&lt;) $n'))</let>
    <let name="is_weak">combines and not stirs and not hasher.has('hash&lt;$(string|string_view|double|float)> or hash_combine')</let>
    <let name="suspects">@hash-lookup</let>
    <let name="peers">[piece]</let>
    <use block="cost-of-call"/>
    <use block="code-stake"/>
    <use block="repetition"/>
    <use block="walk-length"/>
    <!-- A better hash serves every function that uses the table. -->
    <let name="users">[p.function for p in profile.find('$m[$_] or $m.$_(...)') if p.part('m').is_like(map)]</let>
    <let name="around" as="share">sum(b.cost.share for b in suspects.owners if b.function != subject and b.function in users)</let>
    <let name="table_share" as="share">min(stake + around, 1)</let>

    <message>looking up keys in {map} takes {table_share} of {profile.whole}, and its hash function is weak</message>
    <cite at="source">the hash</cite>
    <why>The hash in {hasher.name} does not mix the parts of the key, so similar keys collide in a few buckets, however many there are.</why>
    <try>Multiply by a large odd number between the parts. To confirm it first, print the largest bucket_size of {map}.</try>
    <fix>return (first * 0x9e3779b97f4a7c15ull) ^ second;</fix>
    <severity when="not known(rival) and not (is_lengthy ?? false)" is="medium"/>
    <use block="code-severity"/>
    <use block="speedup-with-surroundings"/>
    <check>Profile again with the same input, and compare with --baseline.</check>

    <explanation>
      <p>std::hash of an integer is usually that integer. So x ^ y gives the 90,000 cells of a 300 by 300 grid only 512 values, and the table cannot spread them, however far it grows.</p>
      <before><![CDATA[
        return cell.x ^ cell.y;
      ]]></before>
      <after><![CDATA[
        return (cell.x * 0x9e3779b97f4a7c15ull) ^ cell.y;
      ]]></after>
    </explanation>
    <example name="xor" fires="yes" severity="medium" points-at="c.x ^ c.y">
      <report>
        main;mark 800
        main;show 200
        main 0
      </report>
      <source><![CDATA[
        struct H { size_t operator() (C c) const { return c.x ^ c.y; } };
        void mark (std::unordered_set<C, H> &s) { while (more ()) s.insert (c); }
      ]]></source>
      <fact name="bound" value="5"/>
    </example>
    <example like="xor" fires="yes" severity="medium">
      <change from="struct H" to="template &lt;> struct std::hash&lt;C>"/>
      <change from=", H>" to=">"/>
    </example>
    <example name="twice" like="xor" fires="yes" says="takes 80%">
      <change from="main;mark 800" to="main;mark;std::_Hashtable::find 600&#10;main;load;std::_Hashtable::find 200"/>
      <change from="void mark (std::unordered_set&lt;C, H> &amp;s)" to="std::unordered_set&lt;C, H> s; void load () { s.count (c); } void mark ()"/>
    </example>
    <example like="twice" fires="yes" says="takes 60%"><change from="s.count" to="t.count"/></example>
    <example like="xor" fires="no"><change from="c.x ^" to="c.x * 31 ^"/></example>
    <example like="xor" fires="no"><change from="c.x ^ c.y" to="c.id"/></example>
    <example like="xor" fires="no"><change from="c.x ^" to="std::hash&lt;std::string> () (c.x) ^"/></example>
    <example like="xor" fires="no"><change from="while (more ())" to=""/><change from="800" to="100"/></example>
    <example like="xor" fires="no"><change from="800" to="20"/></example>
    <example like="xor" fires="yes" severity="low"><change from="&amp;s) {" to="&amp;s) { while (a) while (b) c ();"/></example>
    <example name="counted" fires="yes" severity="high">
      <report>
        events: Ir
        fn=main
        cfn=mark
        calls=900 0
        0 9000000
        fn=mark
        0 9000000
      </report>
      <source><![CDATA[
        struct H { int operator() (C c) { return c.x + c.y; } };
        void mark (unordered_map<C, int, H> &m) { m[c]++; }
      ]]></source>
    </example>
    <example like="counted" fires="yes" severity="medium">
      <change from="fn=main&#10;" to="fn=main&#10;0 20000000&#10;"/>
    </example>
    <example like="counted" fires="no"><change from="calls=900" to="calls=900000"/></example>
  </rule>
</rules>
