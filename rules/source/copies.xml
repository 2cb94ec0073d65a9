<?xml version="1.0" encoding="UTF-8"?>
<!-- Copies that the source does not spell out. -->
<rules version="1" for="source">

  <!-- Gives what is known of the standard library's types and calls. A wrapper holds its arguments
       in itself, and a mutator can change what it is handed. -->
  <block id="library-names">
    <let name="wrappers">'pair tuple array optional variant'</let>
    <let name="strings">['string', 'wstring', 'basic_string']</let>
    <let name="collections">
      ['vector', 'deque', 'list', 'forward_list', 'valarray', 'stack', 'queue', 'priority_queue', 'map', 'multimap',
       'set', 'multiset', 'unordered_map', 'unordered_multimap', 'unordered_set', 'unordered_multiset']
    </let>
    <let name="mutators">
      ['push_back', 'push_front', 'push', 'pop_back', 'pop_front', 'pop', 'emplace_back', 'emplace_front', 'emplace',
       'try_emplace', 'insert', 'insert_or_assign', 'erase', 'erase_if', 'clear', 'resize', 'reserve', 'assign',
       'append', 'replace', 'replace_if', 'swap', 'iter_swap', 'splice', 'merge', 'extract', 'move', 'forward',
       'exchange', 'sort', 'stable_sort', 'partial_sort', 'nth_element', 'partition', 'stable_partition', 'reverse',
       'rotate', 'shuffle', 'random_shuffle', 'next_permutation', 'prev_permutation', 'unique', 'remove', 'remove_if',
       'fill', 'fill_n', 'iota', 'generate', 'transform', 'for_each', 'copy', 'copy_n', 'partial_sum', 'make_heap',
       'push_heap', 'pop_heap', 'back_inserter', 'inserter', 'ref', 'getline', 'read', 'fread', 'fgets', 'scanf',
       'sscanf', 'fscanf', 'sprintf', 'snprintf', 'memcpy', 'memmove', 'memset', 'strcpy', 'strncpy', 'strcat',
       'strtok', 'qsort']
    </let>
  </block>

  <!-- Needs piece and subject; suspects, the group that the piece calls; and peers, the other code
       that could call it. Gives library_cost, like "cost-in-library", but for calls that end in the
       allocator or memcpy. Those keep no frame pointer, so a sampled stack loses its callers, or
       the nearest of them. A constructor that the compiler wrote works for its caller. -->
  <block id="cost-of-objects">
    <let name="busy_peers">[p for p in peers if known(p.repeater) and not p.contains(piece) and not piece.contains(p)]</let>
    <let name="parent">if profile.is_unwound then piece.call_sites.first.function else unknown</let>
    <let name="heir">if any(p.function == parent for p in busy_peers) then unknown else parent</let>
    <let name="dues">[b for b in suspects.owners if b.function == subject or b.function == heir
      or b.function.code_search == 'implicit' and b.function.callers.first.caller == subject]</let>
    <let name="due_cost">sum(b.cost for b in dues)</let>
    <let name="owned_cost">sum(b.cost for b in suspects.owners)</let>
    <let name="is_traced">owned_cost >= suspects.cost / 8</let>
    <let name="traced_cost">if due_cost >= owned_cost / 2 then suspects.cost * (due_cost / owned_cost) else due_cost</let>
    <let name="distant_peers">[p for p in busy_peers if p.function != subject and p.function.self >= subject.self / 2]</let>
    <let name="guessed_cost">if distant_peers.count == 0 then suspects.cost else 0 * profile.total</let>
    <let name="library_cost">(if is_traced then traced_cost else guessed_cost) ?? 0 * profile.total</let>
    <let name="library_top">if library_cost.share >= 5% then suspects.lead ?? suspects.top else unknown</let>
    <cite at="library_top" cell="self">{library_top.self_share} in its own code</cite>
    <let name="shows_due">known(library_top) and dues.first.line != subject.line</let>
    <choose>
      <cite when="shows_due and dues.first.function == heir" at="dues.first" cell="name">your nearest caller that was recorded</cite>
      <cite when="shows_due" at="dues.first" cell="name">your nearest caller</cite>
    </choose>
    <detail when="known(library_top) and not is_traced">The call is a guess: in the code that was read, it is the likeliest to lead to {library_top}.</detail>
  </block>

  <!-- Gives makers, the shape of a call that allocates. -->
  <block id="allocating-code">
    <let name="makers">
      '$x.$(push_back|emplace_back|push|insert|emplace|append|resize|reserve|substr)(...) or new ...
       or $(malloc|calloc|realloc|strdup|to_string)(...) or $(make_shared|make_unique)&lt;...>(...)'
    </let>
  </block>

  <!-- Needs stake; doubt, other code that could have the cost; and is_doubtful. -->
  <block id="severity-by-doubt">
    <param name="min_high_stake" value="35%">the least share of the run at which waste is high</param>
    <severity when="is_doubtful" is="low"/>
    <severity when="stake >= min_high_stake" is="high"/>
    <why>A part of this cost may be due to {doubt}, at {doubt.position}.</why>
  </block>

  <rule id="needless-copy" for-each="original in [c for c in profile.copies by c.receiver.held_types('pair').count]"
        when="is_costly and is_frequent and matters and is_needless and is_plausible and is_likeliest"
        supersedes="pass-by-value copy-overhead allocation-churn free-dominant container-growth tree-lookup hash-lookup
                    page-faults kernel-time calls-per-caller tiny-hot-function refcount-churn temporary-container
                    copy-per-update made-for-each-use">
    <title>An object is copied again and again, only to be read</title>
    <action>Take a const reference or a pointer in place of the copy.</action>
    <param name="min_share" value="15%">the least share of the run</param>
    <param name="min_size" value="1KiB">the least size of a plain struct that is costly to copy</param>
    <use block="library-names"/>
    <let name="receiver">original.receiver</let>
    <let name="name">receiver.written_name</let>
    <let name="type">receiver.written_type</let>
    <let name="is_getter">original.outer.is('return $_;')</let>
    <let name="is_argument">receiver.is_parameter ?? false</let>
    <let name="is_callback">is_argument and not known(original.outer.callee)</let>
    <let name="piece">if receiver.is_loop then name else original</let>
    <let name="subject">piece.function ?? receiver.function</let>

    <let name="held">receiver.held_types(wrappers)</let>
    <let name="collection">[t for t in held if t.name in collections].first</let>
    <let name="container">collection ?? [t for t in held if t.name in strings].first</let>
    <let name="size">receiver.held_bytes(wrappers)</let>
    <let name="is_large">size >= min_size and not known(container)</let>
    <let name="is_costly">known(container) or is_large</let>

    <!-- Of a getter, the copy ends up in the variable that its call starts, if any. -->
    <let name="use">if is_getter then original.inlined_at ?? original.call_sites.first else unknown</let>
    <let name="holder">if not is_getter then receiver else if use.statement.value == use then use.statement else unknown</let>
    <let name="changes">[c for c in holder.changes_in(holder.scope) if (c.name in mutators) ?? true]</let>
    <let name="is_kept">any(r.part('x').is_like(holder.written_name) for r in holder.scope.find('return $x;'))</let>
    <let name="is_only_read">changes.count == 0 and not is_kept</let>
    <!-- A reference would not survive "x = queue.front (); queue.pop ();". -->
    <let name="upsets">[c for c in original.changes_in(receiver.scope) if (c.name in mutators) ?? true]</let>
    <let name="is_snapshot">not is_getter and any(not c.precedes(original) for c in upsets)</let>
    <let name="is_computed">original.is('$_.$_(...)') and not known(original.callee) and not receiver.is_loop</let>
    <let name="is_temporary">is_computed and original.name not in ['at', 'front', 'back', 'top', 'value']</let>
    <let name="is_locked">is_getter and receiver.declarations.count > 0</let>
    <let name="is_needless">is_only_read and not is_snapshot and not is_temporary and not is_locked</let>

    <let name="copiers">group([f for f in profile.hot if known(f.copied_class)]).with(@container-copy).with(@copy)</let>
    <let name="suspects">if is_large then copiers else copiers.with(@container-teardown).with(@system-allocator)</let>
    <let name="movers">profile.find('$(memcpy|memmove|strcpy|copy)(...) or $_.$(erase|assign|substr)(...)')</let>
    <let name="peers">movers</let>
    <use block="cost-of-objects"/>
    <use block="cost-in-body"/>
    <!-- The compiler copies a plain struct in place, unless it has inlined the call and dropped the copy. -->
    <let name="own_cost">if is_large and not known(receiver.inlined_at) then body_cost else 0 * profile.total</let>
    <let name="cost">library_cost + (own_cost ?? 0 * profile.total)</let>
    <let name="covers">if own_cost > library_cost then suspects.with(subject.group) else suspects</let>
    <use block="code-stake"/>
    <use block="repetition"/>
    <let name="is_frequent">is_repeated or is_callback or piece.definition.self_calls.count > 0</let>

    <!-- Copying a collection is a loop of its own. -->
    <use block="allocating-code"/>
    <let name="rounds">piece.nesting(min_repeats) + (if is_callback then 1 else 0)</let>
    <let name="weight">rounds + (if known(collection) or is_large then 1 else 0)</let>
    <let name="copies">[c for c in profile.copies if c.function == subject and c.receiver != receiver]</let>
    <let name="heavy_copies">[c for c in copies if any(t.name in collections for t in c.receiver.held_types(wrappers))]</let>
    <let name="is_outweighed">any(c.nesting(min_repeats) >= weight for c in heavy_copies)</let>
    <let name="mover">[m for m in movers if m.function == subject and m.nesting(min_repeats) >= rounds].first</let>
    <let name="maker">[m for m in subject.code.find(makers) if m.nesting(min_repeats) >= weight].first</let>
    <let name="locals">[d for d in subject.code.declarations if d.type.name in collections and d != receiver]</let>
    <let name="doubt">mover ?? maker ?? [d for d in locals if d.nesting(min_repeats) >= weight].first</let>
    <!-- A short string is copied without allocating, so the allocator alone proves nothing. -->
    <let name="is_plausible">known(collection) or copiers.cost >= suspects.cost / 20</let>
    <let name="is_likeliest">not is_outweighed and (not known(doubt) or copiers.cost >= suspects.cost / 4)</let>
    <let name="is_guessed">own_cost > library_cost and not is_by_line and piece.loop.statements.count > 3</let>
    <let name="is_doubtful">known(mover) or known(doubt) and copiers.cost lt suspects.cost / 2 or is_guessed</let>

    <let name="source">if is_getter then name else receiver</let>
    <let name="is_c">is_large and not @cxx.exists and piece.position.matches('*.?:*')</let>
    <case name="getter" when="is_getter">
      <message>{name} returns a copy of {original}, and copying it takes {stake} of {profile.whole}</message>
      <cite at="source">returns it by value</cite>
      <cite at="use">copied here</cite>
      <try>Return a reference or a pointer to const, and let the callers keep it as one.</try>
      <fix when="not is_c">const {type} &amp;{name} (...)</fix>
      <fix when="is_c">const {type} *{name} (...)</fix>
    </case>
    <case name="parameter" when="is_argument">
      <message when="is_callback">{original.outer.name} passes each item to {name} by value, and copying it takes {stake} of {profile.whole}</message>
      <message>{receiver.definition.name} takes {name} by value, and copying it takes {stake} of {profile.whole}</message>
      <cite at="source">takes it by value</cite>
      <cite at="original">copied here</cite>
      <try when="not is_c">Take a const reference, so that nothing is copied.</try>
      <try when="is_c">Take a pointer to const, so that nothing is copied.</try>
      <fix when="not is_c">const {type} &amp;{name}</fix>
      <fix when="is_c">const {type} *{name}</fix>
      <try when="is_callback">Do the same for other such parameters.</try>
    </case>
    <case name="loop" when="receiver.is_loop">
      <message>the loop in {piece.definition.name} copies each item of {original}, which takes {stake} of {profile.whole}</message>
      <cite at="name">a copy of each item</cite>
      <try>Take a const reference, so that nothing is copied.</try>
      <fix>for (const auto &amp;{name} : {original})</fix>
    </case>
    <case name="variable">
      <message>{piece.definition.name} copies {original} into {name}, which takes {stake} of {profile.whole}</message>
      <cite at="source">copied here</cite>
      <try when="not is_c">Take a const reference, so that nothing is copied.</try>
      <try when="is_c">Take a pointer to const, so that nothing is copied.</try>
      <fix when="not is_c">const {type} &amp;{name} = {original};</fix>
      <fix when="is_c">const {type} *{name} = &amp;{original};</fix>
    </case>
    <why>Each copy builds a whole new {container}, and frees it afterwards.</why>
    <why when="is_large">Each copy moves at least {size}.</why>
    <why when="not is_getter">Nothing in the code that was read changes {name}.</why>
    <try when="collection.name.matches('*map')">A const map has no [], so use at or find.</try>
    <use block="severity-by-doubt"/>
    <use block="code-prospects"/>
    <gain when="known(container) and known(bound) and reach lt 95%">Constructing and destroying the objects is not all counted, so the real gain can be larger.</gain>
    <explanation>
      <p>A parameter, a loop variable, a result or an auto variable without &amp; is a new object. For a container, or a class that holds one, that means an allocation and a copy of every item. A profile charges this to the allocator and to the caller, so the function that asks for the copy looks innocent.</p>
      <before><![CDATA[
        for (auto order : orders)
          total += order.amount;
      ]]></before>
      <after><![CDATA[
        for (const auto &order : orders)
          total += order.amount;
      ]]></after>
    </explanation>
    <example name="parameter" fires="yes" case="parameter" severity="high" points-at="Row row">
      <report>
        main;memcpy 900
        main;show 90
        main 10
      </report>
      <source file="a.cc"><![CDATA[
        typedef vector<int> Row;
        int top (Row row) { return row[0]; }
        int main () { Row all; while (more ()) show (top (all)); }
      ]]></source>
    </example>
    <example like="parameter" fires="no"><change from=" 900" to=" 9"/></example>
    <example like="parameter" fires="yes" severity="medium"><change from=" 900" to=" 40"/></example>
    <example like="parameter" fires="no"><change from="Row row" to="Row &amp;row"/></example>
    <example like="parameter" fires="no"><change from="vector&lt;int> Row" to="Point Row"/></example>
    <example like="parameter" fires="no"><change from="vector&lt;int> Row" to="vector&lt;int> *Row"/></example>
    <example like="parameter" fires="no"><change from="top (all)" to="top (std::move (all))"/></example>
    <example like="parameter" fires="no"><change from="while (more ())" to=""/></example>
    <example like="parameter" fires="no"><change from="return row[0]" to="row[0]++"/></example>
    <example like="parameter" fires="no"><change from="return row[0]" to="sort (row.begin (), row.end ())"/></example>
    <example like="parameter" fires="no"><change from="row[0]" to="row"/></example>
    <example like="parameter" fires="no"><change from="return row[0]" to="for (int &amp;x : row) x = 0"/></example>
    <example like="parameter" fires="yes"><change from="return row[0]" to="return row.size ()"/></example>
    <example like="parameter" fires="yes"><change from="top (all))" to="top (all)), all.clear ()"/></example>
    <example like="parameter" fires="no"><change from="top (all)" to="top (file.row ())"/></example>
    <example like="parameter" fires="yes"><change from="top (all)" to="top (rows.at (0))"/></example>
    <example name="implicit" like="parameter" fires="yes" points-at="Row row">
      <change from="typedef vector&lt;int> Row" to="struct Row { vector&lt;int> cells; }"/>
      <change from="main;memcpy" to="main;Row::Row;memcpy"/>
    </example>
    <example like="implicit" fires="no"><change from="main;Row" to="main;load;Row"/></example>
    <example name="text" like="parameter" fires="yes">
      <change from="typedef vector&lt;int> Row" to="struct Row { std::string name; }"/>
    </example>
    <example like="text" fires="no"><change from="main;memcpy" to="main;malloc"/></example>
    <example like="parameter" fires="yes" severity="high"><change from="main;memcpy" to="main;malloc"/></example>
    <example like="parameter" fires="yes">
      <change from="return row[0]" to="all.clear (); return row[0]"/>
      <change from="Row all; " to=""/>
      <change from="typedef vector&lt;int> Row;" to="typedef vector&lt;int> Row; Row all;"/>
    </example>
    <example like="parameter" fires="yes" says="sort passes">
      <change from="while (more ()) show (top (all))" to="sort (a, b, top)"/>
    </example>
    <example like="parameter" fires="yes" points-at="Row row">
      <change from="while (more ())" to=""/>
      <change from="row[0]" to="top (row)"/>
    </example>
    <example like="parameter" fires="yes" severity="low" says="may be due to memcpy">
      <change from="top (all))" to="top (all)), memcpy (a, b, n)"/>
    </example>
    <example like="parameter" fires="no">
      <change from="top (all))" to="top (all)), malloc (n)"/>
      <change from="while (more ()) show" to="while (more ()) for (;;) malloc (1); while (more ()) show"/>
      <change from="main;memcpy" to="main;malloc"/>
    </example>
    <example name="plain" fires="yes" severity="high" says="pointer to const">
      <report>
        main;memcpy 900
        main;top 90
        main 10
      </report>
      <source file="a.c">
        struct board { int cells[64][64]; };
        int top (struct board b) { return b.cells[0][0]; }
        int main () { struct board game; while (more ()) show (top (game)); }
      </source>
    </example>
    <example like="plain" fires="no"><change from="[64][64]" to="[8][8]"/></example>
    <example name="in-place" like="plain" fires="yes" severity="high"><change from="main;memcpy" to="main"/></example>
    <example like="in-place" fires="yes" severity="low">
      <change from="show (top (game));" to="{ a (); b (); c (); show (top (game)); }"/>
    </example>
    <example like="in-place" fires="no"><change from="main;top" to="main;show"/></example>
    <example like="parameter" fires="yes">
      <change from="return row[0]" to="int i; top (rows[i]); i++"/>
      <change from="while (more ()) show (top (all))" to="top (Row ())"/>
    </example>
    <example name="lines" fires="yes" severity="high">
      <report>
        events: Ir
        fl=a.c
        fn=main
        4 9000000
        5 1000000
        fn=top
        2 1000
      </report>
      <source file="a.c">
        struct board { int cells[64][64]; };
        int top (struct board b) { return b.cells[0][0]; }
        int main () { struct board game; while (more ()) {
          top (game);
          a (); b (); c (); } }
      </source>
    </example>
    <example name="loop" fires="yes" case="loop" points-at="auto row">
      <report>
        main;malloc 900
        main;show 90
        main 10
      </report>
      <source file="a.cc"><![CDATA[
        int main () { map<int, vector<int>> rows;
          for (auto row : rows) show (row.first); }
      ]]></source>
    </example>
    <example like="loop" fires="no"><change from="vector&lt;int>>" to="vector&lt;int> *>"/></example>
    <example name="variable" fires="yes" case="variable" points-at="auto job">
      <report>
        main;memcpy 900
        main;show 90
        main 10
      </report>
      <source file="a.cc"><![CDATA[
        int main () { deque<string> jobs;
          while (more ()) { auto job = jobs.front (); show (job); } }
      ]]></source>
    </example>
    <example like="variable" fires="no"><change from="show (job)" to="jobs.pop_front (); show (job)"/></example>
    <example like="variable" fires="yes"><change from="{ auto" to="{ jobs.pop_front (); auto"/></example>
    <example name="getter" fires="yes" case="getter" points-at="items () {">
      <report>
        main;memcpy 900
        main;show 90
        main 10
      </report>
      <source file="a.cc"><![CDATA[
        struct Shop { vector<int> all; vector<int> items () { return all; } };
        int main () { Shop shop; while (more ()) show (shop.items ()[0]); }
      ]]></source>
    </example>
    <example like="getter" fires="yes">
      <change from="return all" to="all.push_back (0); if (a) return all; all.clear ()"/>
    </example>
    <example like="parameter" fires="yes">
      <change from="int top (Row row) { return row[0]; }" to="struct Db { Row all; int top (Row row) { all.clear (); } };"/>
      <change from="Row all; while" to="Db db; while"/>
      <change from="top (all)" to="db.top (db.all)"/>
    </example>
    <example like="parameter" fires="yes">
      <change from="typedef vector&lt;int> Row;" to="struct Row { list&lt;int> s; int n[999]; };"/>
      <change from="main;memcpy" to="main;malloc"/>
    </example>
    <example like="parameter" fires="yes">
      <change from="int main () {" to="struct Db { Row &amp;row (); }; Row &amp;Db::row () { return r; }&#10;int main () { Db db;"/>
      <change from="top (all)" to="top (db.row ())"/>
    </example>
    <example like="loop" fires="yes">
      <change from="for (auto row : rows)" to="for (list&lt;int> row : db.rows ())"/>
    </example>
    <example like="variable" fires="no"><change from="while (more ())" to=""/></example>
    <example like="variable" fires="yes" points-at="row :">
      <change from="show (job);" to="for (vector&lt;int> row : rows) show (job);"/>
    </example>
    <example like="variable" fires="no">
      <change from="show (job);" to="for (;;) for (vector&lt;int> row : rows) row.clear ();"/>
    </example>
    <example name="shared" like="variable" fires="yes" severity="high" says="may be due to malloc">
      <change from="show (job)" to="malloc (n)"/>
    </example>
    <example like="shared" fires="yes" severity="low"><change from="main;show 90" to="main;malloc 1500"/></example>
    <example like="plain" fires="yes" severity="high">
      <change from="show (top (game));" to="{ a (); b (); c (); show (top (game)); }"/>
    </example>
    <example like="getter" fires="no"><change from="return all" to="Lock lock; return all"/></example>
    <example like="getter" fires="no">
      <change from="show (shop.items ()[0]);" to="{ auto mine = shop.items (); mine.clear (); }"/>
    </example>
  </rule>
</rules>
