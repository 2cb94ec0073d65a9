<?xml version="1.0" encoding="UTF-8"?>
<!-- What memcheck and LeakSanitizer find at a program's end. -->
<rules version="1" for="leaks">
  <!-- A leak is the business of the user's code that asked a library for the memory. -->
  <family id="leak-passage">
    <include family="heap-plumbing"/>
    <include family="library"/>
  </family>

  <!-- Needs amount and blocks. -->
  <block id="leak-size">
    <severity when="amount >= high_size or blocks >= high_blocks" is="high"/>
    <severity when="amount >= medium_size or blocks >= medium_blocks" is="medium"/>
    <gain>{amount} in this run, and more in a longer one if the leak repeats.</gain>
    <check>Run {profile.tool} again; it should report nothing as lost.</check>
  </block>

  <rule id="memory-leak" on="leaks" severity="low" supersedes="heap-growth allocation-wrapper"
        for-each="site in (profile.metric('lost').tree ?? profile.metric('indirectly-lost').tree).past(@leak-passage).parts.take(10)">
    <title>Memory is lost without being freed</title>
    <action>Free the memory where it is last used, on every path.</action>
    <param name="high_size" value="1MiB">the least size that is high</param>
    <param name="high_blocks" value="1000">the fewest blocks that are high</param>
    <param name="medium_size" value="64KiB">the least size that is medium</param>
    <param name="medium_blocks" value="10">the fewest blocks that are medium</param>
    <let name="lost">profile.metric('lost')</let>
    <let name="all" as="bytes">lost.total</let>
    <let name="led">profile.metric('indirectly-lost')</let>
    <let name="indirect" as="bytes">led.total</let>
    <let name="tree">lost.tree ?? led.tree</let>
    <let name="counts">profile.metric('lost-blocks').tree ?? profile.metric('indirectly-lost-blocks').tree</let>
    <let name="subject">site.function</let>
    <!-- All that is lost hangs from the only site that nothing points to, or from a ring. -->
    <let name="is_alone">site.bytes >= tree.bytes and not profile.is_cut_off</let>
    <let name="is_loose">is_alone and site.bytes + (led.tree.nearest(subject.group).bytes ?? 0B) lt 90% * all</let>
    <let name="amount">if is_alone then all else site.bytes</let>
    <let name="roots">counts.past(@leak-passage).only(subject.group).amount</let>
    <let name="blocks">if is_alone then profile.metric('lost-blocks').total else roots</let>
    <let name="stake" as="share">amount / all</let>
    <let name="is_largest">site.bytes >= tree.past(@leak-passage).parts.first.bytes</let>
    <let name="maker">site.outermost(@leak-passage.without(@nameless))</let>
    <let name="caller">site.past(@leak-passage.with(subject.group)).parts.first</let>
    <let name="part">if is_largest then led.tree.past(@leak-passage).parts.first else unknown</let>

    <choose>
      <message when="is_loose">{subject} leaks at least {site.bytes}, and the program {all} in all</message>
      <message when="blocks > 1 and (is_alone or not ((indirect > 0) ?? false))">{subject} leaks {amount}, in {blocks} blocks</message>
      <message>{subject} leaks {amount}</message>
    </choose>
    <cite at="site.head_line" cell="heap">never freed</cite>
    <cite at="site" cell="name">allocated here</cite>
    <detail>The memory comes from {maker.function}.</detail>
    <let name="has_caller">caller.function != subject and caller.function not in @main and caller.bytes >= site.bytes / 2</let>
    <choose>
      <detail when="has_caller and caller.bytes >= 90% * site.bytes">{subject} allocates this memory for {caller.function}.</detail>
      <detail when="has_caller">{caller.bytes} of this memory is allocated for {caller.function}.</detail>
    </choose>
    <detail when="is_largest and all > amount">In all, the program leaks {all}.</detail>
    <choose>
      <detail when="known(lost.tree) and part.function != subject">Another {part.bytes}, from {part.function}, can be reached only through lost blocks.</detail>
      <detail when="known(lost.tree) and is_alone and not is_loose and indirect > 0">Of that, {indirect} is in further blocks that only these lead to.</detail>
    </choose>
    <case name="indirect" when="not known(lost.tree)">
      <why>Only other lost blocks point to these. Either they point to each other in a ring, or the record of the block that leads to them is missing.</why>
      <try>Free the structure that holds them, part by part. Where shared pointers form a ring, make one of them a weak_ptr.</try>
    </case>
    <use block="loss-path"/>
    <let name="member">calls.first.holder</let>
    <use block="loss-member"/>
    <let name="field">member.name</let>
    <let name="is_member">known(freed) and not is_member_freed</let>
    <let name="source">if is_allocation then jump ?? (if known(loss) then piece else if is_member then teardowns.first else unknown) else unknown</let>
    <case name="path" when="known(source) and known(loss)">
      <choose>
        <cite when="loss == piece" at="piece">the result is never freed</cite>
        <cite at="loss">{holder} is not freed on this path</cite>
      </choose>
      <why>On the path through {loss.position}, the last pointer to the memory is lost before it is freed.</why>
      <choose>
        <try when="loss == piece">Keep the result in a variable, and free it after its last use.</try>
        <try>Free {holder} there, and on every other way out.</try>
      </choose>
    </case>
    <case name="member" when="known(source)">
      <cite at="source">frees the struct, but not its {field}</cite>
      <why>free does not follow the pointers in a struct, and nothing in the code that was read frees {field}.</why>
      <fix>free({freed}->{field});</fix>
      <try>Free the member before the struct.</try>
    </case>
    <case name="shared" when="maker.function.name.matches('*make_shared*')">
      <why>A shared_ptr frees its object with the last copy. So either objects hold copies that point to each other in a ring, or what holds a copy is itself never freed.</why>
      <try>Look for shared_ptr members that lead back to the object, and make one of them a weak_ptr.</try>
    </case>
    <case name="direct">
      <why>No pointer to this memory was left when the program ended, so it could never be freed. The stack shows where it was allocated, not where the last pointer was dropped.</why>
      <choose>
        <try when="maker.function.is_library and maker.function not in @heap-plumbing">Release what {maker.function} returns with the library's own function for that, on every path.</try>
        <try>Follow the pointer from {subject} to its last use, and free it there on every path, early returns too. Free what a struct points to before the struct.</try>
      </choose>
      <try when="@cxx.exists">In C++, let a std::unique_ptr or a container own it.</try>
    </case>
    <try when="not known(site.position)">Build with -g to get file names and lines.</try>
    <use block="leak-size"/>
    <gain when="is_loose">That counts all lost blocks. The report does not say which of them {subject}'s blocks lead to, and which only point to each other.</gain>

    <!-- No stack names a function of the user's. -->
    <also on="leaks" severity="low" when="not known(site)">
      <let name="lost">profile.metric('lost')</let>
      <let name="tree">lost.tree ?? profile.metric('indirectly-lost').tree</let>
      <let name="site">tree.past(@leak-passage).parts.first</let>
      <let name="doubt">profile.metric('possibly-lost')</let>
      <let name="is_sure">lost.total > 0</let>
      <let name="amount" as="bytes">if is_sure then lost.total else doubt.total</let>
      <let name="blocks">profile.metric(if is_sure then 'lost-blocks' else 'possibly-lost-blocks').total</let>
      <let name="indirect" as="bytes">profile.metric('indirectly-lost').total</let>
      <let name="suspect">(if is_sure then tree.past(@heap-plumbing) else doubt.tree.past(@leak-passage)).parts.first</let>
      <let name="subject">suspect.function</let>
      <let name="growth">profile.found('heap-growth')</let>
      <let name="grower">if lost.total * 1B >= growth.report.heap_trend.growth / 2 then growth.subject else unknown</let>
      <detail>It probably comes from {grower}, where the heap grows by about as much.</detail>
      <case name="unnamed" when="is_sure">
        <choose>
          <message when="blocks > 1">the program leaks {amount}, in {blocks} blocks</message>
          <message>the program leaks {amount}</message>
        </choose>
        <detail when="indirect > 0">Of that, {indirect} is in further blocks that only these lead to.</detail>
        <cite at="lost.line" cell="heap">never freed</cite>
        <cite when="indirect > 0" at="profile.metric('indirectly-lost').line" cell="heap">lost with them</cite>
        <cite at="tree.nearest(@leak-passage).head_line" cell="heap">the largest record</cite>
        <cite at="suspect" cell="name">allocated here</cite>
        <choose>
          <why when="known(tree)">No stack shown names a function of yours. Either the leak is a library's own, or the stacks are too short or lack symbols.</why>
          <why>These lines do not say where the memory was allocated.</why>
        </choose>
        <choose>
          <try when="known(tree)">{profile.how_to_find_callers}</try>
          <try>{profile.how_to_show_callers}</try>
          <try>Save the whole report to a file, and give that.</try>
        </choose>
        <use block="leak-size"/>
      </case>
      <case name="possible" when="blocks >= 10 * medium_blocks">
        <choose>
          <message>{subject} may leak {amount}, in {blocks} blocks</message>
          <message>the program may leak {amount}, in {blocks} blocks</message>
        </choose>
        <cite at="doubt.line" cell="heap">possibly lost</cite>
        <cite at="suspect" cell="name">allocated here</cite>
        <why>Only pointers into the middle of these blocks were left. That is a leak unless the program keeps such pointers on purpose, as some allocators and string types do.</why>
        <try>Run it twice as long. If the number of blocks doubles, free them where they are last used. If they come from pthread_create, join or detach each thread.</try>
      </case>
    </also>

    <explanation>
      <p>A leak checker looks, at the program's end, for a pointer to each block that was not freed. A block without one is lost. One lost block does little harm, but a leak in code that runs again and again uses up any amount of memory.</p>
      <before><![CDATA[
        request->body = malloc (size);
        ...
        free (request);
      ]]></before>
      <after><![CDATA[
        free (request->body);
        free (request);
      ]]></after>
    </explanation>
    <example name="one" fires="yes" case="direct" subject="load" severity="low" says="load leaks 40">
      40 bytes in 1 blocks are definitely lost in loss record 1 of 1
      at 0x1: malloc (vg_replace_malloc.c:1)
      by 0x2: strdup (strdup.c:1)
      by 0x3: load (a.c:1)
    </example>
    <example like="one" fires="yes" severity="medium"><change from="1 blocks" to="10 blocks"/></example>
    <example like="one" fires="yes" severity="high"><change from="1 blocks" to="1,000 blocks"/></example>
    <example like="one" fires="yes" severity="medium"><change from="40 " to="400,000 "/></example>
    <example like="one" fires="yes" severity="high"><change from="40 " to="4,000,000 "/></example>
    <example like="one" fires="yes" case="indirect"><change from="definitely" to="indirectly"/></example>
    <example like="one" fires="yes" case="shared"><change from="strdup (strdup.c:1)" to="make_shared&lt;Page> (shared_ptr.h:1)"/></example>
    <example like="one" fires="no"><change from="definitely lost" to="still reachable"/></example>
    <example name="called" like="one" fires="yes" says="this memory for open_page">
      <change from="(a.c:1)" to="(a.c:1)&#10;by 0x4: open_page (a.c:5)"/>
    </example>
    <example like="called" fires="yes" says="of this memory is allocated for open_page">
      <change from="1 of 1" to="1 of 2"/>
      <change from="(a.c:5)" to="(a.c:5)&#10;&#10;20 bytes in 1 blocks are definitely lost in loss record 2 of 2&#10;at 0x1: malloc (vg_replace_malloc.c:1)&#10;by 0x3: load (a.c:2)&#10;by 0x5: open_menu (a.c:7)"/>
    </example>
    <example name="loose" fires="yes" says="load leaks at least 40 B">
      Direct leak of 40 byte(s) in 1 object(s) allocated from:
      #1 0x3 in load a.c:1

      Indirect leak of 900 byte(s) in 2 object(s) allocated from:
      #1 0x4 in link a.c:2
      #2 0x5 in build a.c:3

      SUMMARY: LeakSanitizer: 940 byte(s) leaked in 3 allocation(s).
    </example>
    <example like="loose" fires="yes" says="load leaks 940 B"><change from="build" to="load"/></example>
    <example name="doubt" like="one" fires="no"><change from="definitely" to="possibly"/></example>
    <example like="doubt" fires="yes" case="possible" subject="load" severity="low"><change from="1 blocks" to="100 blocks"/></example>
    <example name="bare" like="one" fires="yes" case="unnamed" severity="low" says="num-callers"><change from="load (a.c:1)" to="???"/></example>
    <example like="bare" fires="yes" severity="medium"><change from="1 blocks" to="10 blocks"/></example>
    <example like="bare" fires="yes" severity="high"><change from="1 blocks" to="1,000 blocks"/></example>
    <example like="bare" fires="yes" severity="medium"><change from="40 " to="400,000 "/></example>
    <example like="bare" fires="yes" severity="high"><change from="40 " to="4,000,000 "/></example>
    <example name="early" fires="yes" case="path" points-at="return">
      <report>
        40 bytes in 1 blocks are definitely lost in loss record 1 of 1
        at 0x1: malloc (vg_replace_malloc.c:1)
        by 0x3: load (a.c:1)
      </report>
      <source file="a.c">void load(int n) { char *p = malloc(40); if (n) return; free(p); }</source>
    </example>
    <example fires="yes" case="member" points-at="free(r)">
      <report>
        40 bytes in 1 blocks are definitely lost in loss record 1 of 1
        at 0x1: malloc (vg_replace_malloc.c:1)
        by 0x3: load (a.c:2)
      </report>
      <source file="a.c">typedef struct { char *body; } Request;
        void load(Request *r) { r->body = malloc(40); }
        void drop(Request *r) { free(r); }</source>
    </example>
    <example like="one" fires="no" subject="SSL_new"><change from="strdup (strdup.c:1)" to="SSL_new (in /lib/libssl.so.3)"/></example>
    <example like="early" fires="yes" case="direct"><change from="malloc(40)" to="open_pool(40)"/></example>
  </rule>

  <rule id="still-reachable" on="leaks" severity="note">
    <title>Memory is not freed at exit, but is not lost</title>
    <action>Nothing, unless it grows with the length of the run.</action>
    <param name="low_size" value="8MiB">the least size that is more than a note</param>
    <param name="min_blocks" value="100">the fewest blocks that suggest something that grows</param>
    <let name="is_reachable">profile.metric('reachable').total > 0</let>
    <let name="kept">profile.metric(if is_reachable then 'reachable' else 'possibly-lost')</let>
    <let name="amount" as="bytes">kept.total</let>
    <let name="blocks">profile.metric(if is_reachable then 'reachable-blocks' else 'possibly-lost-blocks').total</let>
    <let name="doubt" as="bytes">profile.metric('possibly-lost').total</let>
    <let name="is_clean">(profile.metric('lost').total == 0) ?? (not profile.is_cut_off)</let>
    <let name="site">kept.tree.past(@leak-passage).parts.first</let>
    <let name="subject">site.function</let>
    <let name="is_heavy">amount >= low_size and blocks >= min_blocks</let>
    <cite at="site.head_line" cell="heap"/>
    <cite at="site" cell="name">allocated here</cite>
    <cite at="kept.line" cell="heap"/>
    <detail>{subject} allocated {site.bytes} of it.</detail>
    <case name="reachable" when="is_reachable">
      <severity when="is_heavy" is="low"/>
      <message>{amount} is still reachable at exit, which is no leak</message>
      <detail when="known(kept.tree) and not known(site)">No function of yours is on the stacks shown, so it probably belongs to a library.</detail>
      <detail when="is_clean and doubt > 0">Another {doubt} is only possibly lost, which threads that were not joined often cause.</detail>
      <why>The program still had pointers to this memory when it ended, and the system takes it back.</why>
      <why when="known(profile.failure_line)">A signal ended the program, so it had no chance to clean up.</why>
      <choose>
        <try when="is_heavy">So many blocks may be a cache or a list without a limit. See with valgrind --tool=massif whether it keeps growing.</try>
        <try>Nothing needs to change, unless the amount grows with the length of the run.</try>
      </choose>
      <try when="not known(kept.tree)">To see where it is allocated, run valgrind --leak-check=full --show-leak-kinds=all.</try>
    </case>
    <case name="possible" when="is_clean and blocks > 0 and blocks lt min_blocks">
      <message>{amount} is possibly lost, which need not be a leak</message>
      <why>Only pointers into the middle of these blocks were left. A thread that was not joined leaves such a block, and so does a program that keeps such pointers on purpose.</why>
      <try>Nothing needs to change, unless the amount grows with the length of the run.</try>
    </case>

    <explanation>
      <p>memcheck lists every block that was not freed in a "loss record", even where the program could still use it. Tables, caches and the buffers of libraries are often kept to the end on purpose. They matter only if they keep growing, which a leak checker cannot see.</p>
      <before><![CDATA[
        cache_put (key, value);
      ]]></before>
      <after><![CDATA[
        if (cache_size () >= LIMIT)
          cache_drop_oldest ();
        cache_put (key, value);
      ]]></after>
    </explanation>
    <example name="kept" fires="yes" case="reachable" severity="note">
      definitely lost: 0 bytes in 0 blocks
      still reachable: 9,000,000 bytes in 2 blocks
    </example>
    <example name="many" like="kept" fires="yes" severity="low"><change from="2 blocks" to="200 blocks"/></example>
    <example like="many" fires="yes" severity="note"><change from="9,000,000" to="9,000"/></example>
    <example name="doubt" like="kept" fires="yes" case="possible"><change from="still reachable" to="possibly lost"/></example>
    <example like="doubt" fires="no"><change from="2 blocks" to="200 blocks"/></example>
    <example like="doubt" fires="no"><change from="9,000,000 bytes in 2" to="0 bytes in 0"/></example>
    <example like="doubt" fires="no"><change from=": 0 bytes in 0" to=": 8 bytes in 1"/></example>
    <example fires="no">
      ==7== HEAP SUMMARY:
      ==7==     in use at exit: 9,000,000 bytes in 900 blocks
      ==7== 10,000 bytes in 1 blocks are possibly lost in loss record 1 of 2
      ==7==    at 0x48417B4: malloc (vg_replace_malloc.c:381)
      ==7==    by 0x10918B: load (app.c:10)
    </example>
  </rule>

  <rule id="memory-errors" kind="trust" on="leaks" severity="low" when="known(errors)">
    <title>The leak checker also found wrong uses of memory</title>
    <action>Mend the first error, and run the checker again.</action>
    <let name="errors">profile.metric('memory-errors')</let>
    <message>memcheck also reports wrong uses of memory</message>
    <choose>
      <cite when="errors.total > 1" at="errors.line">the first of {errors.total}</cite>
      <cite at="errors.line"/>
    </choose>
    <cite at="profile.failure_line">the program did not end normally</cite>
    <why>An invalid access or an uninitialised value is a bug that can matter more than any leak. profadvise does not judge these.</why>
    <explanation>
      <p>memcheck prints each invalid read, write or free where it happens, and the leaks at the end. One error often causes the later ones, and a program that crashes frees nothing more.</p>
      <before><![CDATA[
        char *copy = malloc (strlen (text));
      ]]></before>
      <after><![CDATA[
        char *copy = malloc (strlen (text) + 1);
      ]]></after>
    </explanation>
    <example name="bad" fires="yes" severity="low">
      Invalid write of size 1
      HEAP SUMMARY:
      in use at exit: 8 bytes in 1 blocks
    </example>
    <example like="bad" fires="no"><change from="Invalid" to="A"/></example>
  </rule>
</rules>
