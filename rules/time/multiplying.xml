<?xml version="1.0" encoding="UTF-8"?>
<!-- Work that runs far more often than it need, as the call graph shows it. A name says what a
     function may do; the counts say whether that is out of proportion, and which caller is to blame. -->
<rules version="1">

  <!-- Needs min_share and stake. Gives matters. -->
  <block id="multiplied-cost">
    <param name="min_events" value="1000000">the fewest instructions or cycles</param>
    <use block="evidence"/>
    <let name="is_long">((stake * profile.total).events >= min_events) ?? true</let>
    <let name="matters">stake >= min_share and has_evidence and is_long and not profile.counts_incidents</let>
  </block>

  <!-- Needs stake, and is_shown: the counts leave little doubt of the waste. For the end of a rule. -->
  <block id="multiplied-prospects">
    <param name="min_high_stake" value="50%">the least share of the run at which waste that the counts show is high</param>
    <severity when="is_shown and stake >= min_high_stake" is="high"/>
    <use block="name-the-line"/>
    <use block="speedup"/>
    <check>Profile again with the same input, and compare with --baseline.</check>
  </block>

  <rule id="repeated-setup" for-each="f in profile.hot" rests-on="time counts" limit="1"
        when="f in @own-loading and matters and f.calls >= min_calls and driver.is_users"
        supersedes="calls-per-caller allocation-churn container-growth tiny-hot-function tree-lookup hash-lookup formatted-io">
    <title>Loading or set-up is done again for each item</title>
    <action>Do it once, and keep the result.</action>
    <param name="min_share" value="35%">the least share of the run, with callees</param>
    <param name="min_calls" value="50">the fewest calls</param>
    <param name="min_items" value="50">the fewest items that each load goes through</param>
    <let name="stake">min(f.share, 100%)</let>
    <use block="multiplied-cost"/>
    <let name="covers">f.group</let>
    <let name="repeating">f.driving_arc</let>
    <let name="driver">repeating.caller</let>
    <let name="subject">driver</let>
    <let name="inner">f.looping_arc</let>
    <let name="items">inner.count / f.calls</let>
    <let name="is_regular">items >= min_items and abs(items - round(items)) lt 0.001</let>
    <!-- One load for each of n items, and n items in each load. -->
    <let name="is_square">is_regular and abs(items - f.calls) le 2% * f.calls</let>
    <let name="opener">[g for g in @file-opening.members if g.calls >= f.calls and g.calls lt 2 * f.calls].first</let>
    <let name="is_shown">is_square and known(opener)</let>
    <let name="use">[a for a in driver.callees if a != repeating and a.count == repeating.count].first</let>
    <let name="source">repeating.code</let>

    <case name="square" when="is_square and (known(opener) or f in @own-file-loading)">
      <message>{driver} runs {f} {f.calls} times, and each run goes through {items} items</message>
      <why>There are as many runs as items in each. So the same input is probably loaded again for each of its items, and the cost grows with the square of its size.</why>
      <why when="not is_shown">The rows of a square table would give these counts too, and then this is the work.</why>
      <try>In {driver}, note what has been loaded already and skip it, or load it once before the loop.</try>
    </case>
    <case name="prepared" when="f in @own-preparing and use.count == f.calls">
      <message>{driver} runs {f} again for each call of {use.callee}, {f.calls} times in all</message>
      <cite at="use" cell="calls">as many calls</cite>
      <why>By its name it is set-up, yet it runs as often as the work that it serves. Either it makes the same thing each time, or each item needs its own.</why>
      <try>If what {f} makes does not depend on the item, call it once before the loop in {driver}, and reuse the result.</try>
    </case>
    <case name="regular" when="is_regular and known(opener)">
      <message>{driver} runs {f} {f.calls} times, and each run goes through {items} items</message>
      <why>Each run has the same number of items. Either the same input is loaded again each time, or the inputs are all of one size.</why>
      <try>In {driver}, note what has been loaded already and skip it, or load it once before the loop.</try>
    </case>
    <detail>With its callees, {f} takes {stake} of {profile.whole}.</detail>
    <detail when="is_regular">The items are the calls from {inner.caller} to {inner.callee}.</detail>
    <detail when="is_regular">{opener} is called {opener.calls} times.</detail>
    <cite at="repeating" cell="calls">{repeating.count} calls from {driver}</cite>
    <cite when="is_regular" at="inner" cell="calls">{items} for each of those</cite>
    <use block="show-call"/>
    <use block="multiplied-prospects"/>

    <explanation>
      <p>The time of a loader shows in the parser beneath it, where nothing is wrong. The counts lead up to the caller whose loop asks for the load. Where many items name one file, that loop loads it once for each of them.</p>
      <before><![CDATA[
        for (Page &page : pages)
          render (page, load_theme (page.theme));
      ]]></before>
      <after><![CDATA[
        for (Page &page : pages) {
          if (!themes.count (page.theme))
            themes[page.theme] = load_theme (page.theme);
          render (page, themes[page.theme]);
        }
      ]]></after>
    </explanation>
    <example name="base" fires="yes" subject="show" case="square" severity="high">
      events: Ir
      fn=show
      0 1000
      cfn=load_theme
      calls=300 0
      0 9000000
      cfn=draw
      calls=300 0
      0 5
      cfn=fopen
      calls=301 0
      0 4
      fn=load_theme
      cfn=add_rule
      calls=90000 0
      0 9000000
      fn=add_rule
      0 9000000
    </example>
    <example like="base" fires="yes" severity="medium"><change from="0 1000" to="0 10000000"/></example>
    <example like="base" fires="yes" points-at="load_theme (p" says="at example.cc:3, in show">
      <source>
        void show (Page *pages, int n) {
          for (int i = 0; i != n; i++)
            draw (load_theme (pages[i].theme));
        }
      </source>
    </example>
    <example like="base" fires="no"><change from="0 1000" to="0 30000000"/></example>
    <example like="base" fires="no"><change from="9000000" to="900000"/></example>
    <example like="base" fires="yes" severity="high"><change from="fopen" to="read_file"/></example>
    <example like="base" fires="no"><change from="load_theme" to="paint"/></example>
    <example like="base" fires="no"><change from="show" to="qsort"/></example>
    <example like="base" fires="no"><change from="=300" to="=30"/><change from="=301" to="=31"/></example>
    <example like="base" fires="no"><change from="=90000" to="=90077"/></example>
    <example name="unopened" like="base" fires="yes" severity="medium" says="square table"><change from="=301" to="=1"/></example>
    <example like="unopened" fires="no"><change from="load_" to="parse_"/></example>
    <example like="base" fires="no"><change from="load_theme" to="load_row"/></example>
    <example name="regular" like="base" fires="yes" case="regular" severity="medium"><change from="=90000" to="=30000"/></example>
    <example like="regular" fires="no"><change from="=301" to="=9000"/></example>
    <example name="few" like="base" fires="no"><change from="=90000" to="=900"/></example>
    <example name="init" like="few" fires="yes" case="prepared" severity="medium"><change from="load_" to="init_"/></example>
    <example like="init" fires="no"><change from="fn=show" to="fn=start&#10;cfn=init_theme&#10;calls=100 0&#10;0 1&#10;fn=show"/></example>
    <example like="init" fires="no"><change from="draw&#10;calls=300" to="draw&#10;calls=9000"/></example>
  </rule>

  <rule id="frequent-rebuild" for-each="f in profile.hot" limit="1"
        when="f in @own-upkeep and matters and caller.is_users"
        supersedes="calls-per-caller tiny-hot-function allocation-churn container-growth copy-overhead memory-zeroing call-cycle">
    <title>A step that should be rare, such as rebuilding a table, is taken all the time</title>
    <action>Leave room after each rebuild, so that the next is far off.</action>
    <param name="min_share" value="35%">the least share of the run, with callees</param>
    <param name="min_uncounted_share" value="60%">the same, where the report has no counts</param>
    <param name="min_calls" value="100">the fewest calls</param>
    <param name="min_rate" value="5%">the least part of its caller's calls that take the step</param>
    <param name="min_step_time" value="1us">the least time of one step, below which the containers are small</param>
    <param name="min_step_events" value="2000">the same in instructions or cycles</param>
    <!-- gprof gives the cost of a cycle to no member, so the one that makes most of its calls has it. -->
    <let name="drives_cycle">sum(a.count for a in f.callees) >= f.cycle.inner_calls / 3</let>
    <let name="cost">if drives_cycle then f.cycle.inclusive else f.cost</let>
    <let name="stake">min(cost.share, 100%)</let>
    <use block="multiplied-cost"/>
    <use block="toolchain"/>
    <let name="covers">if drives_cycle then unknown else f.group</let>
    <let name="subject">f</let>
    <let name="taking">f.callers.first</let>
    <let name="caller">taking.caller</let>
    <let name="is_outermost">caller not in @own-upkeep</let>
    <let name="is_in_update">caller in @own-update or caller in @allocate</let>
    <let name="steps">if profile.trusts_counts then taking.count else unknown</let>
    <let name="chances">taking.outside_calls</let>
    <let name="rate" as="share">taking.count / chances</let>
    <let name="per_step">cost / f.calls</let>
    <let name="is_large">(per_step.seconds >= min_step_time) ?? (per_step.events >= min_step_events)</let>
    <let name="is_often">steps >= min_calls and is_large and is_outermost</let>
    <let name="is_shown">is_often and is_in_update and rate >= min_rate</let>
    <let name="is_upkeep">is_in_update or f in @own-rebuilding</let>
    <let name="source">taking.code</let>
    <use block="uncounted"/>

    <case name="in-update" when="is_shown">
      <message>{caller} calls {f} {taking.count} times in {chances} calls, which takes {stake} of {profile.whole}</message>
      <why>By its name, {f} resizes, rebuilds or tidies a whole structure, at {per_step} a time. That pays only if it is rare, and here it is not: each one probably leaves too little room, so that the next follows at once.</why>
    </case>
    <case name="in-loop" when="is_often and f in @own-rebuilding and rate >= min_rate">
      <message>{caller} calls {f} {taking.count} times, which takes {stake} of {profile.whole}</message>
      <why>By its name, {f} resizes or rebuilds a whole structure, at {per_step} a time. Either it does so for each small change, or most of the data changes between its calls.</why>
    </case>
    <case name="uncounted" when="not known(f.calls) and is_upkeep and is_outermost and stake >= min_uncounted_share">
      <message>{f}, called from {caller}, takes {stake} of {profile.whole}</message>
      <why>By its name, it resizes, rebuilds or tidies a whole structure, which should be rare and cost less than the work between. Either it runs for nearly every change, or the structure is very large and little used.</why>
      <try when="lacks_count">To tell these causes apart, count the calls with valgrind --tool=callgrind.</try>
    </case>
    <choose>
      <cite when="known(taking.count)" at="taking" cell="calls">{taking.count} calls from {caller}</cite>
      <cite at="f" cell="inclusive">{stake} with its callees</cite>
    </choose>
    <try>Look at the condition on which {caller} calls {f}. Let the new size or limit be a multiple of what is in use, so that room is left even after deletions; or make many changes, and then rebuild once.</try>
    <use block="show-call"/>
    <use block="multiplied-prospects"/>

    <explanation>
      <p>Growing, rehashing and collecting go over everything that is stored. They are cheap on average only where each leaves room in proportion to that, so that n items cause about log n of them. A table that is rebuilt just large enough is full again at the next insert.</p>
      <before><![CDATA[
        if (table->used == table->size)
          resize (table, table->used + 1);
      ]]></before>
      <after><![CDATA[
        if (table->used == table->size)
          resize (table, 2 * table->used + 1);
      ]]></after>
    </explanation>
    <example name="base" fires="yes" subject="resize" case="in-update" severity="high" says="900 times in 1,000 calls">
      events: Ir
      fn=main
      0 1000
      cfn=put
      calls=1000 0
      0 9000000
      fn=put
      cfn=resize
      calls=900 0
      0 9000000
      fn=resize
      0 9000000
      cfn=put
      calls=400000 0
      0 5
    </example>
    <example like="base" fires="no"><change from="0 1000" to="0 90000000"/></example>
    <example like="base" fires="no"><change from="=900" to="=90"/></example>
    <example like="base" fires="no"><change from="=900" to="=9000"/></example>
    <example like="base" fires="no"><change from="=1000" to="=100000"/></example>
    <example like="base" fires="no"><change from="resize" to="check"/></example>
    <example like="base" fires="yes" case="in-update"><change from="put" to="pool_alloc"/></example>
    <example name="image" like="base" fires="no"><change from="put" to="draw"/></example>
    <example name="loop" like="image" fires="yes" case="in-loop" severity="medium"><change from="resize" to="rebuild"/></example>
    <example like="loop" fires="no"><change from="=1000" to="=100000"/></example>
    <example like="loop" fires="no"><change from="draw" to="qsort"/></example>
    <example like="loop" fires="no"><change from="draw" to="refresh"/></example>
    <example name="stacks" fires="yes" case="uncounted" severity="medium" says="callgrind">
      main;put;resize 800
      main;put 150
      main;show 50
    </example>
    <example like="stacks" fires="no"><change from="800" to="200"/></example>
    <example like="stacks" fires="no"><change from="800" to="8"/><change from="150" to="1"/><change from=" 50" to=" 1"/></example>
    <example like="stacks" fires="no"><change from="put" to="draw"/></example>
    <example like="stacks" fires="yes"><change from="put;resize" to="draw;rehash"/></example>
    <example like="stacks" fires="no"><change from="put;resize" to="refresh;rebuild"/></example>
    <example name="perf" fires="yes">
      # Samples: 900 of event 'cycles'
      # Children Self Command Shared Object Symbol
         90.00%  90.00%  a  a  [.] resize
                 |
                 ---put
                    resize
    </example>
    <example like="perf" fires="no"><change from="cycles" to="page-faults"/></example>
  </rule>

  <rule id="copy-per-update" for-each="f in profile.hot" limit="1" rests-on="time counts"
        when="f in @own-update and matters and f.calls >= min_calls and items >= min_items and is_innermost"
        supersedes="allocation-churn free-dominant refcount-churn calls-per-caller tiny-hot-function call-cycle page-faults">
    <title>Each update copies or releases a whole container</title>
    <action>Change the container in place.</action>
    <param name="min_share" value="35%">the least share of the run, with callees</param>
    <param name="min_calls" value="100">the fewest updates</param>
    <param name="min_items" value="100">the fewest items that are copied or released for each update</param>
    <let name="stake">min(f.share, 100%)</let>
    <use block="multiplied-cost"/>
    <let name="covers">f.group</let>
    <let name="subject">f</let>
    <let name="workers">[g for g in @item-copy-or-release.members.take(5) if covers.overlap(g.group) >= g.cost / 2]</let>
    <let name="worker">[g for g in workers if g != f and g.cost >= f.cost / 4 by g.all_calls].first</let>
    <let name="items">round(worker.all_calls / f.calls)</let>
    <let name="is_innermost">not any(a.callee in @own-update and a.cost >= 90% * f.cost for a in f.callees)</let>
    <let name="updating">f.callers.first</let>
    <let name="caller">updating.caller</let>
    <let name="source">updating.code</let>
    <let name="is_shown">items >= f.calls / 10</let>

    <message>each call of {f} leads to about {items} calls of {worker}</message>
    <detail>With its callees, {f} takes {stake} of {profile.whole}.</detail>
    <detail>Its main caller is {caller}.</detail>
    <cite at="updating" cell="calls">{updating.count} calls from {caller}</cite>
    <cite at="worker" cell="calls">{worker.all_calls} calls</cite>
    <why>By its name, {f} changes one item, yet it copies or releases a whole container's worth. Probably the container is copied for each update and the old one thrown away, as copy-on-write does while a second reference is held. Otherwise each item is itself that large.</why>
    <try>Change the container in place. If it is copied on write, see what else refers to it when {caller} calls {f}, such as its parent or a local variable, and drop that reference first.</try>
    <use block="show-call"/>
    <use block="multiplied-prospects"/>

    <explanation>
      <p>A value with a reference count is changed in place only while the count is one. With a second reference, each update copies all the items and later releases the old ones. The time shows in freeing, but a faster allocator would not help.</p>
      <before><![CDATA[
        List *row = list_ref (table->rows[i]);
        table_set (table, i, list_append (row, item));
      ]]></before>
      <after><![CDATA[
        List *row = table_take (table, i);
        table_set (table, i, list_append (row, item));
      ]]></after>
    </explanation>
    <example name="base" fires="yes" subject="list_set" severity="high" says="500 calls of item_unref">
      events: Ir
      fn=main
      0 1000
      cfn=list_set
      calls=1000 0
      0 9000000
      fn=list_set
      cfn=item_unref
      calls=500000 0
      0 9000000
      fn=item_unref
      0 9000000
    </example>
    <example like="base" fires="yes" severity="medium"><change from="=1000" to="=4000"/></example>
    <example like="base" fires="no"><change from="=1000" to="=10000"/></example>
    <example like="base" fires="no"><change from="=1000" to="=10"/></example>
    <example like="base" fires="no"><change from="0 1000" to="0 90000000"/></example>
    <example like="base" fires="no"><change from="list_set" to="list_clear"/></example>
    <example like="base" fires="yes" subject="list_set">
      <change from="0 1000&#10;" to="cfn=put&#10;calls=1000 0&#10;0 9500000&#10;fn=put&#10;0 500000&#10;"/>
    </example>
    <example like="base" fires="no"><change from="fn=list_set&#10;cfn" to="fn=list_set&#10;0 90000000&#10;cfn"/><change from="1000 0&#10;0 9" to="1000 0&#10;0 99"/></example>
  </rule>

  <rule id="slow-item-operation" for-each="f in profile.ranking.take(3)" limit="1" rests-on="time counts"
        when="is_operation and matters and f.calls >= min_calls and is_slow and is_proportional">
    <title>An operation on one item costs as much as going over all of them</title>
    <action>Keep what it goes looking for: the end of the list, the count, or an index.</action>
    <param name="min_share" value="35%">the least share of the run in its own code</param>
    <param name="min_calls" value="1000">the fewest calls</param>
    <param name="min_call_time" value="2us">the least time of a call</param>
    <param name="min_call_events" value="3000">the same in instructions or cycles</param>
    <param name="max_item_time" value="50ns">the most time of a call, for each call that there is</param>
    <param name="max_item_events" value="50">the same in instructions or cycles</param>
    <let name="subject">f</let>
    <let name="stake">f.self_share</let>
    <use block="multiplied-cost"/>
    <let name="is_operation">(f in @own-update or f in @own-access) and f not in @allocator</let>
    <let name="per_call">f.self_per_call</let>
    <let name="is_slow">(per_call.seconds >= min_call_time) ?? (per_call.events >= min_call_events)</let>
    <let name="per_item">per_call / f.calls</let>
    <let name="is_proportional">(per_item.seconds le max_item_time) ?? (per_item.events le max_item_events)</let>
    <let name="repeating">f.driving_arc</let>
    <let name="loops">f.code.loops</let>
    <let name="is_shown">false</let>

    <message>each of the {f.calls} calls of {f} takes {per_call} in its own code</message>
    <detail>That is {stake} of {profile.whole}.</detail>
    <detail when="repeating.caller not in @main">The calls of {f} come from {repeating.caller}.</detail>
    <cite at="f" cell="self">{per_call} a call</cite>
    <why>By its name it handles one item, which should take a few steps, and this is enough for thousands. Either it goes over all the items each time, so that the cost grows with the square of their number, or one item is this much work.</why>
    <case name="update" when="f in @own-update">
      <try>If it walks a list to its end, keep a pointer to the last item. If it looks for a duplicate, use a hash table. If it shifts or copies an array, change that in place, at its end.</try>
    </case>
    <case name="access">
      <try>If it searches, use a hash table or a binary search. If it counts items or walks to one, keep the count or the position.</try>
    </case>
    <try>To see whether its cost grows faster than the input, profile three sizes of input, and give the reports to profadvise --sizes.</try>
    <use block="hot-loop"/>
    <use block="multiplied-prospects"/>

    <explanation>
      <p>A loop that calls nothing leaves no counts, but its length shows in the cost of a call. Where n calls each take about n steps, the usual reason is that each goes over what the earlier ones stored.</p>
      <before><![CDATA[
        while (last->next)
          last = last->next;
        last->next = item;
      ]]></before>
      <after><![CDATA[
        list->tail->next = item;
        list->tail = item;
      ]]></after>
    </explanation>
    <example name="base" fires="yes" subject="append" case="update" severity="medium">
      events: Ir
      fn=main
      0 1000
      cfn=append
      calls=2000 0
      0 9000000
      fn=append
      0 9000000
    </example>
    <example like="base" fires="yes" points-at="while">
      <source>
        void append (char *text, char letter) {
          while (valid (*text)) text += width (*text);
          *text = letter;
        }
      </source>
    </example>
    <example like="base" fires="yes" case="access"><change from="append" to="get_nth"/></example>
    <example like="base" fires="no"><change from="append" to="blur"/></example>
    <example like="base" fires="no"><change from="append" to="pool_alloc_get"/></example>
    <example like="base" fires="no"><change from="0 1000" to="0 20000000"/></example>
    <example like="base" fires="no"><change from="=2000" to="=900"/></example>
    <example like="base" fires="no"><change from="=2000" to="=20000"/></example>
    <example like="base" fires="no"><change from="9000000" to="900000000"/></example>
  </rule>

  <rule id="rescanned-input" for-each="f in profile.ranking.take(1)" rests-on="time counts" supersedes="string-scan slow-item-operation"
        when="is_scanner and matters and is_slow_piece and is_slow_call">
    <title>Scanning costs far more than the pieces of input can explain</title>
    <action>Go on from where the last scan stopped.</action>
    <param name="min_share" value="60%">the least share of the run in the scanner's own code</param>
    <param name="min_pieces" value="50">the fewest pieces of input</param>
    <param name="min_piece_time" value="200us">the least time of scanning for each piece</param>
    <param name="min_piece_events" value="500000">the same in instructions or cycles</param>
    <param name="library_speed" value="5">how many times as fast the C library scans</param>
    <param name="min_call_time" value="2us">the least time of one call of the scanner</param>
    <param name="min_call_events" value="5000">the same in instructions or cycles</param>
    <let name="subject">f</let>
    <let name="stake">f.self_share</let>
    <use block="multiplied-cost"/>
    <let name="is_library_scan">f in @string-scan and f not in @string-compare</let>
    <let name="is_scanner">is_library_scan or f in @own-scanner</let>
    <let name="feeder">[g for g in f.path if g in @own-feeding and g.calls >= min_pieces].first</let>
    <let name="per_piece">f.self / feeder.calls</let>
    <let name="per_call">f.self_per_call</let>
    <let name="effort">if is_library_scan then library_speed * per_piece else per_piece</let>
    <let name="is_slow_piece">(effort.seconds >= min_piece_time) ?? (effort.events >= min_piece_events)</let>
    <let name="is_slow_call">(per_call.seconds >= min_call_time) ?? (per_call.events >= min_call_events)</let>
    <let name="onward">feeder.callees.first</let>
    <let name="source">(if is_library_scan then f.callers.first else onward).code</let>
    <let name="is_shown">false</let>

    <message>{f} takes {per_piece} for each of the {feeder.calls} calls of {feeder}</message>
    <detail>That is {stake} of {profile.whole}.</detail>
    <cite at="f" cell="self">{per_call} a call</cite>
    <cite at="feeder.callers.first" cell="calls">{feeder.calls} calls</cite>
    <why>By its name, {feeder} takes the input a piece at a time, and the cost of each is that of scanning hundreds of kilobytes. Either the pieces are that large, or an unfinished token or line is scanned again from its start after each piece, so that the cost grows with the square of its length.</why>
    <try>Keep the place that the scan reached, and go on from there; or have {feeder} wait until the unfinished text has doubled before it scans again.</try>
    <try>To see whether its cost grows faster than the input, profile three sizes of input, and give the reports to profadvise --sizes.</try>
    <use block="show-call"/>
    <use block="multiplied-prospects"/>

    <explanation>
      <p>A parser that is fed in pieces often keeps an unfinished token, and tries it again when more arrives. A token that spans n pieces is then read n times. Larger pieces make such a run faster, which they hardly do for a healthy parser.</p>
      <before><![CDATA[
        append (buffer, piece);
        end = find_end (buffer->text);
      ]]></before>
      <after><![CDATA[
        size_t scanned = buffer->length;
        append (buffer, piece);
        end = find_end (buffer->text + scanned);
      ]]></after>
    </explanation>
    <example name="base" fires="yes" subject="scan" severity="medium" says="calls of feed">
      events: Ir
      fn=main
      0 1000
      cfn=feed
      calls=100 0
      0 90000000
      fn=feed
      cfn=scan
      calls=700 0
      0 90000000
      fn=scan
      0 90000000
    </example>
    <example like="base" fires="no"><change from="scan" to="deflate_block"/></example>
    <example like="base" fires="no"><change from="0 1000" to="0 80000000"/></example>
    <example like="base" fires="no"><change from="=100" to="=10"/></example>
    <example name="small" like="base" fires="no"><change from="=100" to="=700"/></example>
    <example like="small" fires="yes"><change from="scan" to="strstr"/></example>
    <example like="small" fires="no"><change from="scan" to="memcmp"/></example>
    <example like="base" fires="no"><change from="=700" to="=700000"/></example>
  </rule>

  <rule id="conversion-per-use" for-each="f in profile.hot" limit="1" supersedes="formatted-io tiny-hot-function"
        when="is_accessor and matters and is_converting and is_often">
    <title>A value is converted each time that it is used</title>
    <action>Convert it once, and keep the result.</action>
    <param name="min_share" value="15%">the least share of the run, with callees</param>
    <param name="min_calls" value="10000">the fewest conversions, where they are counted</param>
    <let name="subject">f</let>
    <let name="covers">f.group</let>
    <let name="stake">min(f.share, 100%)</let>
    <use block="multiplied-cost"/>
    <let name="writing">f.calls_to(@to-text).first</let>
    <let name="reading">f.calls_to(@from-text).first</let>
    <let name="converting">(writing.cost ?? 0 * f.cost) + (reading.cost ?? 0 * f.cost)</let>
    <let name="is_converting">converting >= f.cost / 3</let>
    <let name="is_often">(reading.count >= min_calls) ?? true</let>
    <let name="is_accessor">f in @own-access and f not in @own-loading and f not in @own-scanner</let>
    <let name="source">reading.code</let>
    <let name="is_shown">false</let>

    <case name="round-trip" when="known(writing) and known(reading)">
      <message>{f} converts a value to text and back, and takes {stake} of {profile.whole}</message>
      <cite at="writing" cell="calls">to text</cite>
      <why>By their names, {writing.callee} writes the text that {reading.callee} reads, inside a function that only fetches a value. Either the same values are converted for each use, or each is used only once.</why>
    </case>
    <case name="parsed" when="known(reading)" severity="low">
      <message>{f} converts a value from text, and takes {stake} of {profile.whole}</message>
      <why>By its name it only fetches a value, yet it calls {reading.callee}. Either the same values are converted for each use, or each is used only once.</why>
    </case>
    <detail>It does so {reading.count} times.</detail>
    <cite at="reading" cell="calls">from text</cite>
    <try>Keep the converted value beside the original. If {f} has such a cache already, see why it misses: the result or its flag may be stored in a copy.</try>
    <use block="show-call"/>
    <use block="multiplied-prospects"/>

    <explanation>
      <p>Reading a number from text costs as much as a hundred uses of it. An accessor that does so on each call hides that from its callers, who take it to be free.</p>
      <before><![CDATA[
        double get_value (Cell *cell) { return strtod (cell->text, NULL); }
      ]]></before>
      <after><![CDATA[
        double get_value (Cell *cell) { return cell->number; }
      ]]></after>
    </explanation>
    <example name="base" fires="yes" subject="get_value" case="round-trip" severity="medium">
      main;get_value;to_string 200
      main;get_value;strtod 200
      main;get_value 10
      main;show 500
    </example>
    <example like="base" fires="yes" case="parsed" severity="low"><change from=";to_string" to=""/></example>
    <example like="base" fires="no"><change from="strtod" to="round"/></example>
    <example like="base" fires="no"><change from="500" to="5000"/></example>
    <example like="base" fires="no"><change from="200" to="5"/><change from=" 10" to=" 1"/><change from="500" to="45"/></example>
    <example like="base" fires="no"><change from="get_value 10" to="get_value 1000"/></example>
    <example like="base" fires="no"><change from="get_value" to="rewrite"/></example>
    <example like="base" fires="no"><change from="get_value" to="read_value"/></example>
    <example like="base" fires="no"><change from="get_value" to="get_token"/></example>
    <example like="base" fires="no"><change from="get_value" to="std::get"/></example>
    <example name="counted" fires="yes" case="parsed">
      events: Ir
      fn=get_value
      cfn=strtod
      calls=20000 0
      0 9000000
      fn=strtod
      0 9000000
    </example>
    <example like="counted" fires="no"><change from="=20000" to="=2000"/></example>
  </rule>

  <rule id="made-for-each-use" for-each="f in profile.hot" limit="1" rests-on="time counts"
        when="f.is_users and making.count >= min_calls and matters and is_used"
        supersedes="allocation-churn container-growth memory-zeroing page-faults calls-per-caller repeated-setup">
    <title>An object is made and destroyed for each use</title>
    <action>Make it once, and reuse it.</action>
    <param name="min_share" value="35%">the least share of the run in making and destroying it</param>
    <param name="min_calls" value="100">the fewest times that it is made</param>
    <param name="min_excess" value="2">how many times as much that must cost as all else in the function</param>
    <let name="subject">f</let>
    <let name="makings">[a for a in f.callees.take(3) if a.callee.is_constructor or a.callee in @own-making]</let>
    <let name="making">[a for a in makings if a.callee.is_users and not known(a.callee.copied_class)].first</let>
    <let name="destroying">[a for a in f.calls_to(@own-unmaking) if a.count == making.count and a != making].first</let>
    <!-- Of a destructor that was inlined, only the freeing of the parts shows. -->
    <let name="freeing">[a for a in f.calls_to(@free.with(@container-teardown)) if a.cost >= making.cost / 10].first</let>
    <let name="unmaking">destroying ?? freeing</let>
    <let name="covers">making.callee.group.with(unmaking.callee.group)</let>
    <let name="related">[making.callee.looping_arc.caller]</let>
    <let name="cost">making.cost + unmaking.cost</let>
    <let name="stake">min(cost.share, 100%)</let>
    <use block="multiplied-cost"/>
    <let name="is_used">cost >= min_excess * (f.cost - cost)</let>
    <let name="source">making.code</let>
    <let name="is_shown">false</let>

    <message>{f} calls {making.callee} {making.count} times and destroys what it makes, which takes {stake} of {profile.whole}</message>
    <cite at="making" cell="calls">made</cite>
    <cite at="unmaking" cell="calls">destroyed</cite>
    <why>By their names, an object is built again for each use, and that costs more than the use. Either it is much the same each time, or building it from each item is the work.</why>
    <try>If it does not depend on the item, build it once, before the loop or as a static. If it is only working space, reset and reuse one.</try>
    <use block="show-call"/>
    <use block="multiplied-prospects"/>

    <explanation>
      <p>Equal counts of a constructor and its destructor beneath one caller mean that the object lives for one use. Contexts, parsers and tables are made to be kept: most of their cost is in setting them up.</p>
      <before><![CDATA[
        for (int i = 0; i < n; i++) {
          Codec *codec = codec_new ();
          codec_encode (codec, items[i]);
          codec_free (codec);
        }
      ]]></before>
      <after><![CDATA[
        Codec *codec = codec_new ();
        for (int i = 0; i < n; i++)
          codec_encode (codec, items[i]);
        codec_free (codec);
      ]]></after>
    </explanation>
    <example name="base" fires="yes" subject="send_all" severity="medium">
      events: Ir
      fn=main
      0 1000
      cfn=send_all
      calls=1 0
      0 9000007
      fn=send_all
      cfn=codec_new
      calls=500 0
      0 9000000
      cfn=codec_free
      calls=500 0
      0 7
      fn=codec_new
      0 9000000
    </example>
    <example like="base" fires="yes"><change from="codec_new" to="Codec::Codec()"/></example>
    <example like="base" fires="no"><change from="codec_new" to="Codec::Codec(Codec const&amp;)"/></example>
    <example like="base" fires="no"><change from="codec_new" to="std::map::map()"/></example>
    <example like="base" fires="no"><change from="send_all" to="qsort"/></example>
    <example like="base" fires="no"><change from="=500" to="=50"/></example>
    <example like="base" fires="no"><change from="free&#10;calls=500" to="free&#10;calls=5"/></example>
    <example like="base" fires="yes"><change from="codec_free&#10;calls=500 0&#10;0 7" to="free&#10;calls=7000 0&#10;0 990000"/></example>
    <example like="base" fires="no"><change from="0 1000" to="0 90000000"/></example>
    <example like="base" fires="no"><change from="0 9000007&#10;fn=send_all" to="0 18000007&#10;fn=send_all&#10;0 9000000"/></example>
  </rule>
</rules>
