<?xml version="1.0" encoding="UTF-8"?>
<!-- Searching, sorting and arithmetic, mostly done by libraries. -->
<rules version="1">

  <!-- Needs subject, a function of a map. -->
  <block id="cheaper-keys">
    <try>Look each key up once, and keep the result.</try>
    <choose>
      <try when="@hashing.share >= 3% or @string-compare.share >= 5% or subject.name.matches('*basic_string*')">Turn string keys into numbers once, outside the loop.</try>
      <try>Where the keys are small integers, index an array.</try>
    </choose>
  </block>

  <rule id="string-scan" when="matters" supersedes="calls-per-caller">
    <title>Scanning or comparing strings takes a large share</title>
    <action>Keep each string's length, and look strings up by hash.</action>
    <param name="min_share" value="20%">the least share of the run</param>
    <param name="min_length_stake" value="40%">the least share of the run at which measuring strings is waste, without counts</param>
    <param name="min_scan_events" value="200">the fewest instructions or cycles that mean a long string</param>
    <param name="min_comparisons" value="50">the fewest comparisons in one call that mean a linear search</param>
    <param name="min_searches" value="100">the fewest such calls</param>
    <let name="suspects">@string-scan</let>
    <use block="cause"/>
    <let name="per_call">core.cost_per_call</let>
    <let name="is_long_scan">subject in @string-length and ((per_call.events >= min_scan_events) ?? (stake >= min_length_stake))</let>
    <let name="comparisons">blame.calls / owner.calls</let>
    <let name="is_search">subject in @string-compare and owner not in @own-sort</let>
    <let name="is_linear">is_search and comparisons >= min_comparisons and owner.calls >= min_searches</let>

    <case name="length" when="subject in @string-length">
      <message>finding the ends of strings takes {stake} of {profile.whole}</message>
      <detail>One call takes {per_call}.</detail>
      <why>A C string does not know its length, so strlen and strcat read all of it each time. In a loop over that string, the cost grows with the square of its length.</why>
      <try>Keep each length in a variable, above all where strlen is in a loop's condition. To append, keep a pointer to the end in place of calling strcat.</try>
    </case>
    <case name="linear-search" when="is_linear">
      <message>comparing strings or blocks of memory takes {stake} of {profile.whole}</message>
      <why>{owner} makes {comparisons} comparisons in each call, as a linear search does.</why>
      <try>Look names up in a hash table, or turn each into a number once and compare the numbers.</try>
      <try when="owner in @own-table">If they are in a hash table already, its chains are too long: give it more buckets or a better hash function.</try>
    </case>
    <case name="compare" when="subject in @string-compare">
      <message>comparing strings or blocks of memory takes {stake} of {profile.whole}</message>
      <why>Sorting or matching data needs many comparisons, but so does a linear search by name, which can be avoided.</why>
      <use block="count-calls"/>
      <try>If each lookup makes dozens of comparisons, use a hash table.</try>
      <try when="owner in @own-table or @own-hasher.without(@library).exists">If they are in a hash table already, its chains are too long: give it more buckets or a better hash function.</try>
    </case>
    <case name="search">
      <message>searching in strings takes {stake} of {profile.whole}</message>
      <why>The search itself is fast, so either there is much text, or the same text is searched again and again.</why>
      <try>Go on from the last match and not from the start, or split the text once and keep the pieces.</try>
    </case>
    <let name="is_avoidable">is_long_scan or is_linear</let>
    <let name="is_overhead">is_search and owner in @own-lookup</let>
    <use block="severity-of-overhead"/>
    <use block="cause-prospects"/>

    <also on="calls" severity="low" when="calls >= min_calls and stake >= 1.5 * min_share and is_repeated">
      <param name="min_calls" value="1000">the fewest calls</param>
      <let name="subject">[f for f in @string-length.with(@string-compare).members by f.calls].first</let>
      <use block="traced"/>
      <let name="stake">call_share</let>
      <!-- Sorting n strings takes some tens of comparisons for each. -->
      <let name="is_repeated">calls >= (if subject in @string-length then 10 else min_comparisons / 2) * (@string-source.calls ?? 0)</let>
      <message>{subject} is called {calls} times</message>
      <case name="traced-length" when="subject in @string-length" severity="medium">
        <detail>Few calls read or make a string, so the same ones are probably measured again and again.</detail>
        <why>A C string does not know its length, so strlen and strcat read all of it each time. In a loop over that string, the cost grows with the square of its length.</why>
        <try>Keep each length in a variable, above all where strlen is in a loop's condition. To append, keep a pointer to the end in place of calling strcat.</try>
      </case>
      <case name="traced-compare">
        <why>Sorting or matching data needs many comparisons, but so does a linear search by name, which can be avoided.</why>
        <try>If each lookup makes dozens of comparisons, use a hash table.</try>
      </case>
      <use block="trace-callers"/>
    </also>

    <explanation>
      <p>The string functions of the C library read their argument from its start on every call. The compiler cannot move such a call out of a loop that may write to the string, so a loop that looks linear is quadratic.</p>
      <before><![CDATA[
        for (size_t i = 0; i < strlen (text); i++)
          text[i] = toupper (text[i]);
      ]]></before>
      <after><![CDATA[
        for (size_t i = 0, n = strlen (text); i < n; i++)
          text[i] = toupper (text[i]);
      ]]></after>
    </explanation>
    <example name="length" fires="yes" severity="high" case="length" subject="strlen">
      main;shout;__strlen_avx2 800
      main;show 200
      main 0
    <fact name="bound" value="5"/></example>
    <example like="length" fires="yes" severity="low" says="may simply be"><change from="800" to="100"/></example>
    <example like="length" fires="no"><change from="800" to="20"/></example>
    <example like="length" fires="yes" severity="low" case="search"><change from="strlen" to="strstr"/></example>
    <example like="length" fires="yes" severity="low" case="compare" says="callgrind"><change from="strlen" to="memcmp"/></example>
    <example name="stripped" fires="yes" says="not stripped" lacks="dwarf">
      # Overhead Command Shared Object Symbol
      80.00% app libc.so.6 [.] __strlen_avx2
           ---__strlen_avx2
              0x1187
              __libc_start_main
    </example>
    <example like="stripped" fires="yes" says="stacks end before"><change from="__libc_start_main" to=""/></example>
    <example like="stripped" fires="yes" lacks="dwarf"><change from="0x1187" to="exit"/></example>
    <example name="lookup" like="length" fires="yes" severity="medium">
      <change from="shout;__strlen" to="find_user;__strcmp"/>
    </example>
    <example like="lookup" fires="yes" severity="low"><change from="800" to="150"/></example>
    <example like="lookup" fires="yes" severity="low"><change from="strcmp" to="strchr"/></example>
    <example name="counted" fires="yes" severity="high" case="linear-search" says="makes 900 comparisons">
      events: Ir
      fn=main
      cfn=add_user
      calls=100 0
      0 9000000
      fn=add_user
      cfn=strcmp
      calls=90000 0
      0 9000000
      fn=strcmp
      0 9000000
    </example>
    <example like="counted" fires="yes" severity="low"><change from="calls=100" to="calls=10000"/></example>
    <example like="counted" fires="yes" severity="low"><change from="calls=100" to="calls=1"/></example>
    <example like="counted" fires="yes" severity="low"><change from="add_user" to="merge_sort"/></example>
    <example like="counted" fires="yes" severity="low" case="length"><change from="strcmp" to="strlen"/></example>
    <example like="counted" fires="yes" severity="high" case="length">
      <change from="strcmp" to="strlen"/>
      <change from="calls=90000" to="calls=900"/>
    </example>
    <example like="counted" fires="no"><change from="9000000" to="900000"/></example>
    <example like="counted" fires="yes" severity="medium"><change from="fn=main&#10;" to="fn=main&#10;0 20000000&#10;"/></example>
    <example name="traced" fires="yes" case="traced-length" subject="strlen" severity="medium">
      % time seconds usecs/call calls function
      98.00 0.980000 196 5000 strlen
      2.00 0.020000 200 90 fgets
    </example>
    <example like="traced" fires="yes" case="traced-compare" severity="low"><change from="strlen" to="strcmp"/></example>
    <example like="traced" fires="no"><change from="5000" to="950"/></example>
    <example like="traced" fires="no"><change from="90 fgets" to="5000 fgets"/></example>
    <example like="traced" fires="no"><change from="90 fgets" to="90000 sqrt"/></example>
    <example name="skipped" fires="yes" says="may be in a function that main calls">
      main;__strlen_avx2 900
      main;encode 90
      main;save 10
    </example>
    <example like="skipped" fires="yes" lacks="can skip"><change from="main;__" to="main;encode;__"/></example>
  </rule>

  <rule id="tree-lookup" when="matters" severity="low"
        supersedes="string-scan allocation-churn copy-overhead calls-per-caller tiny-hot-function">
    <title>Working with an ordered map or set takes a large share</title>
    <action>Use a hash table or an array where the order is not needed.</action>
    <param name="min_share" value="20%">the least share of the run</param>
    <param name="min_dominant_stake" value="50%">the least share of the run at which it is medium</param>
    <let name="suspects">@tree-lookup.without(@container-copy).without(@container-teardown)</let>
    <let name="helpers">@string-compare.with(@comparator)</let>
    <param name="max_helpers" value="4">how many times its own cost its helpers can take, where the report shows no callers</param>
    <use block="cause-with-helpers"/>

    <message>working with an ordered map or set takes {stake} of {profile.whole}</message>
    <case name="walking" when="@tree-step.cost >= core.cost / 2">
      <why>Most of it is in stepping from one item to the next, not in lookups. A loop over the whole tree does that, and so do std::find, std::distance and std::lower_bound on its iterators.</why>
      <try>To search it, call its own find or lower_bound. To go through it often, keep the items in a vector.</try>
    </case>
    <case name="looking-up">
      <why>Each lookup goes down a tree, with a comparison and often a cache miss at every level.</why>
      <why>That is waste only if the keys are not needed in order, which no report shows.</why>
      <choose>
        <try when="@rust.exists">If the order is not needed, use a HashMap.</try>
        <try when="@cxx.exists">If the order is not needed, use std::unordered_map. If the keys rarely change, search a sorted vector.</try>
        <try>If the order is not needed, use a hash table.</try>
      </choose>
      <use block="cheaper-keys"/>
    </case>
    <severity when="stake >= min_dominant_stake" is="medium"/>
    <use block="cause-prospects"/>

    <explanation>
      <p>std::map and std::set are balanced trees with one heap block for each item. Finding one key among a million follows about twenty pointers, where a hash table follows one or two. That is worth paying only if the keys are needed in order.</p>
      <before><![CDATA[
        std::map<int, long> votes;
        for (int candidate : ballots)
          votes[candidate]++;
      ]]></before>
      <after><![CDATA[
        std::vector<long> votes (candidates);
        for (int candidate : ballots)
          votes[candidate]++;
      ]]></after>
    </explanation>
    <example name="map" fires="yes" severity="medium" case="looking-up" subject="_Rb_tree"><![CDATA[
      main;tally;std::_Rb_tree<Key>::find 350
      main;tally;std::_Rb_tree<Key>::find;__memcmp_avx2_movbe 350
      main;tally 300
    ]]></example>
    <example like="map" fires="yes" severity="low"><change from="350" to="100"/></example>
    <example like="map" fires="no"><change from="::find" to="::_M_erase"/></example>
    <example like="map" fires="yes" severity="medium" case="walking">
      <change from="_Rb_tree&lt;Key>::find" to="_Rb_tree_increment"/>
    </example>
    <example name="debug" fires="no"><![CDATA[
      Each sample counts as 0.01 seconds.
        %   cumulative   self              self     total
       time   seconds   seconds    calls  us/call  us/call  name
       50.00      1.00     1.00  9000000     0.00     0.00  std::_Rb_tree<int>::find(int)
       25.00      1.50     0.50  9000000     0.00     0.00  std::vector<int>::operator[](unsigned long)
       25.00      2.00     0.50  9000000     0.00     0.00  std::vector<int>::size()
    ]]></example>
    <example like="debug" fires="yes">
      <change from="50.00      1.00     1.00" to="75.00      3.00     3.00"/>
      <change from="25.00      1.50" to="12.50      3.50"/>
      <change from="25.00      2.00" to="12.50      4.00"/>
    </example>
    <example like="debug" fires="yes"><change from="std::_Rb_tree&lt;int>::find(int)" to="avl_find"/></example>
  </rule>

  <rule id="hash-lookup" when="matters" supersedes="string-scan allocation-churn copy-overhead calls-per-caller tiny-hot-function">
    <title>Working with a hash table takes a large share</title>
    <action>Look up less often, with cheaper keys.</action>
    <param name="min_share" value="20%">the least share of the run</param>
    <param name="min_lookups" value="1000">the fewest lookups whose cost is judged</param>
    <param name="min_lookup_time" value="1us">the least time of a lookup that is too slow</param>
    <param name="min_lookup_events" value="2000">the same in instructions or cycles</param>
    <let name="suspects">@hash-lookup.without(@container-copy).without(@container-teardown)</let>
    <let name="helpers">@string-compare.with(@comparator)</let>
    <param name="max_helpers" value="2">how many times its own cost its helpers can take, where the report shows no callers</param>
    <use block="cause-with-helpers"/>
    <let name="lookups">core.entry.calls</let>
    <let name="per_lookup">core.entry.cost_per_call</let>
    <let name="is_slow">(per_lookup.seconds >= min_lookup_time) ?? (per_lookup.events >= min_lookup_events)</let>
    <let name="hashers">[f for f in @own-hasher.without(core).members if f.is_users and f.self >= covers.cost / 2]</let>
    <let name="hasher">[f for f in hashers if core.overlap(f.group) >= covers.cost / 2 by f.cost].first</let>
    <let name="is_avoidable">lookups >= min_lookups and is_slow</let>
    <let name="probing">@bucket-walk.self_share</let>

    <message>working with a hash table takes {stake} of {profile.whole}</message>
    <case name="interpreter" when="subject in @python-library">
      <why>Python looks up each global name, attribute and key in a hash table.</why>
      <try>In the hot loop, keep what is looked up again and again in a local variable.</try>
    </case>
    <case name="hashing" when="known(hasher)">
      <cite at="hasher" cell="self">{hasher.self_share} in its own code</cite>
      <why>Most of that is in computing the hashes, in {hasher}.</why>
      <try>Use a hash function that takes a word at a time, such as xxHash, or store each key's hash with the key.</try>
    </case>
    <case name="slow" when="is_avoidable ?? (probing >= 75% * stake)">
      <choose>
        <why>One call takes {per_lookup}, far more than a lookup should. Many keys probably share a hash value, or the keys are very long.</why>
        <why>Nearly all of it is in searching the buckets. Many keys may share a hash value, or the table may be too large for the cache.</why>
      </choose>
      <try>Use a hash function that mixes every field of the key, and check how full the fullest bucket is.</try>
      <try>Look each key up once, and keep the result.</try>
    </case>
    <case name="many">
      <why>Each lookup hashes the whole key, compares it, and often misses the cache. A poor hash function makes that much worse.</why>
      <use block="cheaper-keys"/>
      <choose>
        <try when="@rust.exists">For keys that no attacker chooses, a hasher such as FxHash is faster than the default.</try>
        <try when="@cxx.exists">A flat table such as boost::unordered_flat_map is faster than std::unordered_map.</try>
      </choose>
    </case>
    <let name="is_overhead">subject not in @python-library</let>
    <use block="severity-of-overhead"/>
    <use block="cause-prospects"/>

    <explanation>
      <p>A lookup takes constant time, but that is still tens of nanoseconds, against about one for a variable or an array. It is most often wasted on finding the same key again inside a loop.</p>
      <before><![CDATA[
        for (Body &body : bodies)
          body.speed += settings["gravity"];
      ]]></before>
      <after><![CDATA[
        const double gravity = settings["gravity"];
        for (Body &body : bodies)
          body.speed += gravity;
      ]]></after>
    </explanation>
    <example name="table" fires="yes" severity="medium" case="many" subject="g_str_hash">
      main;step;g_hash_table_lookup;g_str_hash 300
      main;step;g_hash_table_lookup 250
      main;step 450
    </example>
    <example like="table" fires="no">
      <change from="g_hash_table_lookup;g_str_hash 300" to="g_hash_table_foreach;move_body 900"/>
    </example>
    <example like="table" fires="yes" severity="medium" case="hashing"><change from="g_str_hash" to="hash_name"/></example>
    <example like="table" fires="yes" severity="low" case="interpreter" says="cProfile">
      <change from="main;step" to="_PyEval_EvalFrameDefault"/>
      <change from="g_hash_table_lookup" to="_Py_dict_lookup"/>
      <change from="g_str_hash" to="memcmp"/>
    </example>
    <example name="counted" fires="yes" severity="high" case="slow">
      events: Ir
      fn=main
      cfn=hash_find
      calls=2000 0
      0 9000000
      fn=hash_find
      0 9000000
    </example>
    <example like="counted" fires="yes" severity="medium" case="many"><change from="calls=2000" to="calls=90000"/></example>
    <example like="counted" fires="yes" severity="medium" case="many"><change from="calls=2000" to="calls=20"/></example>
    <example like="counted" fires="yes" severity="medium" case="slow">
      <change from="fn=main&#10;" to="fn=main&#10;0 20000000&#10;"/>
    </example>
  </rule>

  <rule id="sort-cost" when="matters"
        supersedes="string-scan copy-overhead allocation-churn refcount-churn calls-per-caller tiny-hot-function">
    <title>Sorting takes a large share</title>
    <action>Sort less often, or only as much as is needed.</action>
    <param name="min_share" value="20%">the least share of the run</param>
    <param name="min_sorts" value="100">the fewest sorts that count as repeated</param>
    <param name="min_sort_time" value="5us">the least time of a sort that is not of a few items</param>
    <param name="min_sort_events" value="10000">the same in instructions or cycles</param>
    <!-- A function such as sort_and_print counts only if the work is its own. -->
    <let name="own">[f for f in @own-sort.members if f.self + sum(a.cost for a in f.calls_to(@sort-part)) >= f.cost / 2]</let>
    <let name="suspects">@sort.with(group(own))</let>
    <let name="helpers">@sort-part</let>
    <param name="max_helpers" value="4">how many times its own cost its helpers can take, where the report shows no callers</param>
    <use block="cause-with-helpers"/>
    <let name="sorts">if core.entry.is_recursive or core.entry in @own-sort or known(owner) or core.entry in @managed-sort then core.entry.calls else unknown</let>
    <let name="related">[f for f in @sort-part.members.take(3) if core.overlap(f.group) >= f.cost / 2]</let>
    <let name="per_sort">core.entry.cost_per_call</let>
    <let name="is_tiny">(per_sort.seconds lt min_sort_time) ?? (per_sort.events lt min_sort_events) ?? false</let>
    <!-- A good sort hands its short runs to a quadratic one. -->
    <let name="is_quadratic">subject in @quadratic-sort and core.entry == subject and not is_tiny</let>
    <let name="is_repeated">sorts >= min_sorts and not is_tiny</let>
    <!-- The owner's only sort comes right after one item is added, to data that outlasts the loop. -->
    <let name="written">owner.code.find('qsort($v ...) or $(sort|stable_sort)($v.begin() ...)')</let>
    <let name="call">if written.count == 1 then written.first else unknown</let>
    <let name="items">call.part('v')</let>
    <let name="before">[s for s in call.statement.outer.statements if s.precedes(call) and s.mentions(items) and not s.has('realloc(...)')]</let>
    <let name="adds_one">before.count == 1 and before.first.outer.is_like(call.statement.outer)
      and before.first.has('$_[$_] = $_ or $_.$(push_back|emplace_back)(...)')</let>
    <let name="is_resorted">adds_one and not call.repeater.contains(items.seen_from(call.repeater).root.variable) and not is_tiny</let>

    <message>sorting takes {stake} of {profile.whole}</message>
    <detail when="sorts >= 2">{core.entry} is called {sorts} times.</detail>
    <case name="quadratic" when="is_quadratic">
      <why>By its name, {subject} is a sort whose cost grows with the square of the number of items.</why>
      <choose>
        <try when="@managed-runtime.exists">Except for a few dozen items, use the language's own sort.</try>
        <try>Except for a few dozen items, use the library's sort, such as qsort or std::sort.</try>
      </choose>
    </case>
    <case name="appended" when="is_resorted">
      <cite at="before.first">adds one item</cite>
      <why>All of {items} is sorted again each time that one item is added.</why>
      <try>Sort once after the last item, or insert each new item in its place.</try>
    </case>
    <case name="repeated" when="is_repeated">
      <why>So many sorts often mean that the same data is sorted again after each small change.</why>
      <try>If it is the same data, sort once after the last change, or insert each new item in its place.</try>
    </case>
    <case name="counted" when="known(sorts)">
      <why when="sorts == 1">It is called once, so no sort is repeated.</why>
      <why when="is_tiny">Each sort is short.</why>
      <try>Make the comparison cheaper, for instance by computing each item's key beforehand.</try>
    </case>
    <case name="uncounted">
      <why>Either there is much to sort, or a sort stands inside the loop that changes the data.</why>
      <use block="count-calls"/>
      <try>If it is in such a loop, move it behind the loop, or insert each new item in its place.</try>
    </case>
    <try>For the best few, use a heap or a partial sort.</try>
    <try when="@cxx.exists and core.only(@c-library).exists">std::sort is faster than qsort, because it inlines the comparison.</try>
    <severity when="is_quadratic" is="medium"/>
    <let name="is_wasteful">is_quadratic or is_repeated or is_resorted</let>
    <use block="severity-by-evidence"/>
    <use block="cause-prospects"/>

    <explanation>
      <p>The library's sort is hard to beat, so the gain is in sorting less. A sort inside the loop that adds the items repeats nearly all of its work each time.</p>
      <before><![CDATA[
        for (int score : input) {
          scores.push_back (score);
          std::sort (scores.begin (), scores.end ());
        }
      ]]></before>
      <after><![CDATA[
        for (int score : input)
          scores.push_back (score);
        std::sort (scores.begin (), scores.end ());
      ]]></after>
    </explanation>
    <example name="sampled" fires="yes" severity="low" case="uncounted" subject="msort_with_tmp">
      main;add_score;qsort;msort_with_tmp 400
      main;add_score;qsort;msort_with_tmp;by_points 300
      main;play 300
    </example>
    <example like="sampled" fires="no">
      <change from="add_score;qsort;msort_with_tmp" to="sort_and_print;draw"/>
      <change from="draw 400" to="draw;line 400"/>
    </example>
    <example like="sampled" fires="yes" severity="low" case="uncounted">
      <change from="qsort;msort_with_tmp" to="quick_sort;insertion_sort"/>
      <change from=";by_points" to=";swap"/>
    </example>
    <example name="appended" fires="yes" severity="high" case="appended" points-at="qsort">
      <report>
        main;add;qsort;msort_with_tmp 700
        main;play 300
        main 0
      </report>
      <source file="a.c">void add(List *l, int x) { l->at[l->n++] = x; qsort(l->at, l->n, 4, by); }
        int main() { List all; while (more()) { add(&amp;all, x); } }</source>
    </example>
    <example like="appended" fires="yes" case="uncounted"><change from="l->at[l->n++] = x;" to="fill(l->at);"/></example>
    <example like="appended" fires="yes" case="uncounted"><change from="x; q" to="x; fill(l->at); q"/></example>
    <example like="appended" fires="yes" case="uncounted"><change from="{ l->at" to="{ while (get(x)) l->at"/></example>
    <example like="appended" fires="yes" case="uncounted"><change from="by);" to="by); qsort(rest, n, 4, by);"/></example>
    <example like="appended" fires="yes" case="uncounted"><change from="{ add" to="{ List all = get(); add"/></example>
    <example like="appended" fires="yes" case="counted">
      <change from="main;add;qsort;msort_with_tmp 700" to="events: Ir&#10;fn=add&#10;cfn=qsort&#10;calls=50000 0&#10;0 8000000&#10;fn=qsort&#10;0 8000000"/>
      <change from="main;play 300" to="fn=main&#10;cfn=add&#10;calls=50000 0&#10;0 8000000"/><change from="main 0" to=""/>
    </example>
    <example name="counted" fires="yes" severity="high" case="repeated">
      events: Ir
      fn=main
      0 9000000
      cfn=merge_sort
      calls=500 0
      0 8000000
      fn=merge_sort
      0 8000000
    </example>
    <example like="counted" fires="yes" severity="medium"><change from="9000000" to="20000000"/></example>
    <example like="counted" fires="yes" severity="low" case="counted"><change from="calls=500" to="calls=1"/></example>
    <example like="counted" fires="yes" severity="low" case="counted"><change from="calls=500" to="calls=50000"/></example>
    <example name="bubble" like="counted" fires="yes" severity="medium" case="quadratic">
      <change from="calls=500" to="calls=1"/>
      <change from="merge" to="bubble"/>
    </example>
    <example like="bubble" fires="yes" severity="low" case="counted"><change from="calls=1" to="calls=50000"/></example>
    <example fires="yes" case="repeated">
      ncalls tottime percall cumtime percall filename:lineno(function)
      5002 0.297 0.000 0.297 0.000 {built-in method builtins.sorted}
      1 0.016 0.016 0.313 0.313 shop.py:14(best)
    </example>
  </rule>

  <rule id="math-library" supersedes="calls-per-caller">
    <title>Mathematical functions take a large share</title>
    <action>Compute each value once, or use a cheaper formula.</action>
    <param name="min_share" value="25%">the least share of the run</param>
    <param name="typical_call" value="15ns">what a call costs where the profiler cannot see it</param>
    <let name="wrapper">[f for f in @math-wrapper.members by f.calls].first</let>
    <let name="wrapped_calls">@math-wrapper.calls</let>
    <let name="unseen">wrapped_calls * typical_call</let>
    <let name="is_unseen">not @c-math.exists and unseen >= min_share * profile.total.seconds</let>
    <let name="suspects">if is_unseen then unknown else @math</let>
    <use block="cause"/>

    <case name="unseen" when="is_unseen and unseen >= min_time" rests-on="counts">
      <message>mathematical functions are called {wrapped_calls} times, and {profile.tool} does not see their time</message>
      <detail>The most called is {wrapper}.</detail>
      <cite at="wrapper" cell="calls">only passes the call on</cite>
      <why>The work is done in the shared maths library. At {typical_call} a call, that is about {unseen} beyond the {profile.total} in this report.</why>
      <try>These wrappers usually show only in a build without optimisation, so build with -O2.</try>
      <gain>unknown, because the profile saw only a part of the run.</gain>
      <check>Record with perf, which sees the library.</check>
    </case>
    <case name="seen" when="matters">
      <message>mathematical functions take {stake} of {profile.whole}</message>
      <why>A call of sin, exp or pow costs as much as tens of multiplications, and usually keeps the loop from being vectorised.</why>
    </case>
    <try when="is_unseen and wrapper in @power or @power.share >= stake / 4">Write small whole powers as products: x * x * x in place of pow(x, 3). An optimising compiler does that only for squares.</try>
    <try>Move calls whose arguments do not change out of the loop, and keep a table where few arguments recur. If less precision will do, use the float versions.</try>
    <!-- No report shows whether the arguments repeat. -->
    <let name="is_wasteful">is_unseen</let>
    <use block="severity-by-evidence"/>
    <use block="cause-prospects"/>

    <explanation>
      <p>The maths library is exact to nearly the last bit for any argument, and pays for that on each call. Many calls repeat an earlier one, or stand for something simpler. The compiler often may not remove them, since they can set errno.</p>
      <before><![CDATA[
        for (int i = 0; i < n; i++)
          y[i] = pow (x[i], 3) * cos (angle);
      ]]></before>
      <after><![CDATA[
        double scale = cos (angle);
        for (int i = 0; i < n; i++)
          y[i] = x[i] * x[i] * x[i] * scale;
      ]]></after>
    </explanation>
    <example name="sampled" fires="yes" severity="low" case="seen" subject="pow">
      main;shade;pow;__ieee754_pow_fma 600
      main;shade 400
      main 1
    </example>
    <example like="sampled" fires="no"><change from="600" to="100"/></example>
    <example name="wrapped" fires="yes" severity="medium" case="unseen" says="about 9 s"><![CDATA[
      Each sample counts as 0.01 seconds.
        %   cumulative   self              self     total
       time   seconds   seconds    calls  us/call  us/call  name
       96.00     19.20    19.20      100     0.00     0.00  energy()
        4.00     20.00     0.80 600000000    0.00     0.00  std::pow<double, int>(double, int)
    ]]></example>
    <example name="brief" like="wrapped" fires="yes" severity="medium" case="unseen">
      <change from="19.20" to="0.06"/>
      <change from="20.00     0.80" to="0.07     0.01"/>
      <change from="96.00" to="85.71"/>
      <change from="4.00" to="14.29"/>
    </example>
    <example like="brief" fires="no">
      <change from="600000000" to="1300000"/>
      <change from="0.06" to="0.02"/>
      <change from="0.07" to="0.03"/>
      <change from="85.71" to="66.67"/>
      <change from="14.29" to="33.33"/>
    </example>
    <example like="wrapped" fires="no"><change from="600000000" to="6000000"/></example>
    <example like="wrapped" fires="yes" severity="low" case="seen">
      <change from="      100     0.00     0.00  energy()" to="                             __ieee754_pow_fma"/>
    </example>
  </rule>

  <rule id="bignum-library" when="matters" severity="low"
        supersedes="allocation-churn container-growth copy-overhead memory-zeroing">
    <title>Arithmetic on big numbers takes a large share</title>
    <action>Do fewer operations, or keep the numbers smaller.</action>
    <param name="min_share" value="25%">the least share of the run</param>
    <let name="suspects">@bignum-library.with(group([f for f in @bignum.members if f.is_users and f.self >= f.cost / 3]))</let>
    <use block="cause"/>

    <choose>
      <message when="@gmp.share >= 90% * covers.share">GMP's arithmetic on big numbers takes {stake} of {profile.whole}</message>
      <message>arithmetic on big numbers takes {stake} of {profile.whole}</message>
    </choose>
    <case name="own" when="subject.is_users">
      <why>By its name, {subject} does this arithmetic itself. A tuned library is often many times faster.</why>
      <try>Use a library such as GMP.</try>
    </case>
    <case name="library">
      <why>This may be work that the program needs. The library is well tuned, so a gain must come from fewer operations or smaller numbers.</why>
    </case>
    <try>Keep results that repeat, reduce by the modulus after each step, and use machine integers where the values fit.</try>
    <use block="cause-prospects"/>

    <explanation>
      <p>An operation on big numbers costs more the longer they are, and a multiplication more than in proportion. In cryptography that is the job itself. Elsewhere the numbers often grow far larger than the answer needs.</p>
      <before><![CDATA[
        mpz_pow_ui (r, base, exponent);
        mpz_mod (r, r, modulus);
      ]]></before>
      <after><![CDATA[
        mpz_powm_ui (r, base, exponent, modulus);
      ]]></after>
    </explanation>
    <example name="gmp" fires="yes" severity="low" case="library" subject="__gmpn_mul_1">
      main;factorial;__gmpz_mul_ui;__gmpn_mul_1 800
      main;show 200
      main 1
    </example>
    <example like="gmp" fires="yes" severity="low" case="own">
      <change from="__gmpz_mul_ui;__gmpn_mul_1" to="bigint_multiply"/>
    </example>
    <example like="gmp" fires="no"><change from="__gmpz_mul_ui;__gmpn_mul_1" to="printf;__printf_fp_l;__mpn_mul_1"/></example>
  </rule>
</rules>
