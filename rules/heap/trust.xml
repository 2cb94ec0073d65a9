<?xml version="1.0" encoding="UTF-8"?>
<!-- What a heap profile fails to show. -->
<rules version="1" for="heap">
  <rule id="missed-peak" kind="trust" on="heap" severity="low" when="max(largest.total, charted) >= min_size">
    <title>The report has no details of the real peak</title>
    <action>Record again with --detailed-freq=1.</action>
    <param name="min_ratio" value="1.1">the least size of the real peak, against the one shown</param>
    <param name="medium_ratio" value="2">the least such ratio that is medium</param>
    <param name="min_size" value="1KiB">the least size of the real peak</param>
    <let name="largest">profile.largest</let>
    <let name="shown">profile.reference</let>
    <let name="marked">profile.marked</let>
    <let name="chart">profile.metric('charted-peak')</let>
    <let name="charted" as="bytes">chart.total</let>
    <let name="stake" as="share">1 - (shown.total ?? 0) / max(largest.total, charted)</let>
    <let name="is_heap">largest.heap > (largest.stacks ?? 0)</let>
    <let name="is_whole">not profile.is_cut_off</let>
    <case name="cut" when="charted >= min_ratio * largest.total" severity="medium">
      <message>the chart peaks at {charted}, but the rows here reach only {largest.total}</message>
      <cite at="chart.line" cell="total">the peak</cite>
      <cite at="largest" cell="total">the largest snapshot</cite>
      <why>The snapshot of the peak was left out of this text, so the findings are about a smaller
        heap.</why>
      <try>Give profadvise the whole output of ms_print, or the massif.out file itself.</try>
    </case>
    <case name="marked" when="is_heap and largest.total >= min_ratio * marked.total">
      <severity is="note" when="largest.total lt min_ratio * shown.total"/>
      <severity is="medium" when="largest.total >= medium_ratio * shown.total"/>
      <message>the snapshot marked as the peak has {marked.total}, but the heap reaches
        {largest.total}</message>
      <detail when="shown != marked">The sites named here are from snapshot {shown.number}, with
        {shown.total}.</detail>
      <cite at="largest" cell="total">the largest snapshot</cite>
      <cite at="marked" cell="total">marked as the peak</cite>
      <use block="late-peak"/>
    </case>
    <case name="unmarked" when="is_heap and is_whole and not marked.known and largest.total >= min_ratio * (shown.total ?? 0)">
      <severity is="medium" when="largest.total >= medium_ratio * (shown.total ?? 0)"/>
      <message>the largest snapshot, of {largest.total}, has no tree to show who holds it</message>
      <detail>The sites named here are from snapshot {shown.number}, with {shown.total}.</detail>
      <cite at="largest" cell="total">the largest snapshot</cite>
      <use block="late-peak"/>
    </case>
    <check when="(shown != largest) ?? true">The largest snapshot should have a tree under it.</check>
    <explanation>
      <p>Massif takes the snapshot of a peak only just before memory is freed. A program that grows and
        then ends without freeing has its real peak in an ordinary snapshot, and only every tenth of
        those has a tree.</p>
      <before><![CDATA[
        valgrind --tool=massif ./program
      ]]></before>
      <after><![CDATA[
        valgrind --tool=massif --detailed-freq=1 ./program
      ]]></after>
    </explanation>
    <example name="late" fires="yes" case="marked" severity="medium">
      Detailed snapshots: [0 (peak)]
      n time(i) total(B) useful-heap(B) extra-heap(B) stacks(B)
      0 0 1000000 1000000 0 0
      100% (1000000B) (heap allocation functions)
      ->100% (1000000B) main (a.c:1)
      1 1 9000000 9000000 0 0
    </example>
    <example like="late" fires="yes" severity="low"><change from="9000000" to="1500000"/></example>
    <example like="late" fires="no"><change from="9000000" to="1010000"/></example>
    <example like="late" fires="no"><change from="000000" to="00"/></example>
    <example name="shown" fires="yes" severity="note" lacks="--detailed-freq">
      Detailed snapshots: [0 (peak)]
      n time(i) total(B) useful-heap(B) extra-heap(B) stacks(B)
      0 0 1000000 1000000 0 0
      100% (1000000B) (heap allocation functions)
      ->100% (1000000B) main (a.c:1)
      1 1 9000000 9000000 0 0
      100% (9000000B) (heap allocation functions)
      ->100% (9000000B) main (a.c:1)
    </example>
    <example like="shown" fires="no"><change from="0 (peak)" to=""/></example>
    <example like="late" fires="no"><change from="9000000 9000000 0 0" to="9000000 0 0 9000000"/></example>
    <example like="late" fires="yes" case="unmarked" severity="medium"><change from="0 (peak)" to=""/></example>
    <example like="late" fires="yes" case="unmarked" severity="low">
      <change from="0 (peak)" to=""/>
      <change from="9000000" to="1500000"/>
    </example>
    <example like="late" fires="no">
      <change from="0 (peak)" to=""/>
      <change from="9000000 9000000 0 0" to="9000000 0 0 9000000"/>
    </example>
    <example like="late" fires="no"><change from="0 (peak)" to=""/><change from="1 1 9" to="5 1 9"/></example>
    <example like="late" fires="no"><change from="0 (peak)" to="1 (peak)"/></example>
    <example like="late" fires="yes" case="cut" severity="medium">
      <change from="Detailed" to="MB&#10;50.0^ #&#10;Detailed"/>
    </example>
  </rule>

  <block id="late-peak">
    <why>Massif notices a peak only when memory is freed after it, and here nothing was.</why>
    <choose>
      <try when="shown == largest">Go by the largest snapshot, which has a tree too.</try>
      <try>Record again with --detailed-freq=1.</try>
    </choose>
  </block>

  <rule id="shallow-depth" kind="trust" on="heap" severity="medium">
    <title>The stacks end before they reach your code</title>
    <action>Record again with a larger --depth.</action>
    <param name="min_share" value="40%">the least share of the heap</param>
    <param name="min_size" value="128KiB">the least size</param>
    <param name="default_depth" value="30">massif's depth where --depth is not given</param>
    <let name="is_limited">profile.options.matches('*--depth=*') ?? false</let>
    <let name="foreign">if is_limited then @heap-plumbing.with(@library) else @heap-plumbing</let>
    <let name="ends">profile.reference.tree.stranded(foreign)</let>
    <!-- A stack that goes back to the start of a process or a thread is whole. -->
    <let name="foreign_ends">ends.only(foreign.without(@process-entry).without(@dynamic-loader))</let>
    <let name="holder">profile.reference.tree.past(@heap-plumbing).parts.first.function</let>
    <let name="orphan">profile.reference.tree.stranded(@heap-plumbing.with(holder.group)).only(holder.group)</let>
    <let name="is_lost">(foreign_ends.share >= min_share) ?? false</let>
    <let name="cut">if is_lost then foreign_ends else orphan</let>
    <let name="subject">cut.function</let>
    <let name="stake">cut.share</let>
    <let name="matters">profile.has_snapshots and stake >= min_share and cut.bytes >= min_size and not profile.is_pages</let>
    <case name="lost" when="matters and is_lost and (is_limited or cut.depth >= default_depth)">
      <message>the stacks of {cut.bytes}, {stake} of the heap, end before they reach your
        code</message>
    </case>
    <case name="orphan" when="matters and is_limited and subject not in @main" severity="low">
      <message>the stacks of {cut.bytes}, {stake} of the heap, end at {subject} without its
        callers</message>
    </case>
    <cite at="cut">no caller is recorded</cite>
    <why>Massif keeps only as many frames as --depth allows, 30 by default. Containers and wrappers use
      them up, so it cannot say who wanted the memory.</why>
    <try>Record again with --depth=100.</try>
    <check>The rows under {subject} should lead on to main.</check>
    <explanation>
      <p>One allocation in a C++ container can be ten frames below the code that caused it, and more in
        a build without optimisation. A larger depth only makes the file bigger. A wrapper that calls the
        allocator itself can be named with --alloc-fn, which frees its frame.</p>
      <before><![CDATA[
        valgrind --tool=massif --depth=3 ./program
      ]]></before>
      <after><![CDATA[
        valgrind --tool=massif --depth=100 ./program
      ]]></after>
    </explanation>
    <example name="short" fires="yes" case="lost" severity="medium">
      Massif arguments: --depth=2
      n time(i) total(B) useful-heap(B) extra-heap(B) stacks(B)
      0 0 1000000 1000000 0 0
      100% (1000000B) (heap allocation functions)
      ->100% (1000000B) std::allocator::allocate() (allocator.h:188)
        ->100% (1000000B) std::vector::reserve() (vector.tcc:79)
    </example>
    <example like="short" fires="no"><change from="Massif arguments: --depth=2" to=""/></example>
    <example like="short" fires="no"><change from="000000" to="000"/></example>
    <example like="short" fires="no">
      <change from="(heap allocation functions)" to="(page allocation syscalls)"/>
    </example>
    <example like="short" fires="no"><change from="0 0 1000000 1000000" to="0 0 9000000 9000000"/></example>
    <example name="orphan" like="short" fires="yes" case="orphan" severity="low">
      <change from="std::vector::reserve() (vector.tcc:79)" to="load_map (a.c:1)"/>
    </example>
    <example like="orphan" fires="no"><change from="0 0 1000000 1000000" to="0 0 9000000 9000000"/></example>
    <example like="orphan" fires="no"><change from="Massif arguments: --depth=2" to=""/></example>
    <example like="orphan" fires="no"><change from="000000" to="000"/></example>
    <example like="orphan" fires="no"><change from="load_map" to="main"/></example>
    <!-- heaptrack has no such option. -->
    <example name="heaptrack" fires="no">
      1.00M peak memory consumed over 1 calls from
      #
      peak heap memory consumption: 1.00M
      <change from="#" to="#####"/>
      <change from="#" to="###"/>
      <change from="#" to="std::f()&#10;  at a.h:1&#10;std::f()&#10;  at a.h:1&#10;"/>
    </example>
    <!-- Thirty frames are massif's default. -->
    <example like="short" fires="yes" case="lost">
      <change from="Massif arguments: --depth=2" to=""/>
      <change from=".tcc:79)" to=".tcc:79)&#10;#####"/>
      <change from="#" to="###"/>
      <change from="#" to="->100% (1000000B) std::f() (a.h:1)&#10;->100% (1000000B) std::f() (a.h:1)&#10;"/>
    </example>
  </rule>

  <rule id="crash-at-peak" kind="trust" on="heap" severity="high"
        supersedes="peak-owner allocation-wrapper arena-growth realloc-growth transient-peak heap-growth">
    <title>The peak is that of a crash or signal handler</title>
    <action>Mend the crash, and record a run that ends normally.</action>
    <param name="min_share" value="30%">the least share of the heap that the handler allocates</param>
    <use block="heap-sites"/>
    <let name="fatal">shown.tree.nearest(@fatal-exit)</let>
    <let name="caught">shown.tree.nearest(@signal-catcher)</let>
    <let name="site">if fatal.share >= min_share then fatal else caught</let>
    <let name="subject">site.owners(@heap-plumbing.with(@signal-catcher)).function</let>
    <let name="holder">sites.first.function</let>
    <let name="stake">site.share</let>
    <let name="rest">shown.heap - site.bytes</let>
    <case name="abort" when="fatal.share >= min_share">
      <message>the program crashed, and {site.bytes}, {stake} of the heap, was allocated after
        that</message>
      <detail>{subject} called {site.function}.</detail>
      <cite at="site" cell="inclusive">the program ends here</cite>
      <try>Mend the crash, and record a run that ends normally.</try>
    </case>
    <case name="signal" when="caught.share >= min_share" severity="medium">
      <message>{site.bytes}, {stake} of the heap, was allocated in {site.function}, which seems to
        handle a signal</message>
      <detail>The signal came while {subject} ran.</detail>
      <cite at="site" cell="inclusive">the handler</cite>
      <try>See from its output and exit status whether the run crashed or was stopped. If so, record a
        run that ends normally.</try>
    </case>
    <detail>The rest of the heap is {rest}.</detail>
    <detail when="holder != site.function and sites.first.bytes > rest">The largest site, {holder},
      works for the handler.</detail>
    <why>A handler that prints a backtrace can load much debugging information. That memory says nothing
      of what the program needs.</why>
    <check>The tree of the peak should no longer lead through {site.function}.</check>
    <explanation>
      <p>Massif goes on recording while a signal handler runs. Its rows then lead from the allocator
        through the handler and the C library to the place where the signal struck, which is the place
        to look at.</p>
      <before><![CDATA[
        valgrind --tool=massif ./program
      ]]></before>
      <after><![CDATA[
        valgrind ./program    # memcheck often shows the cause of the crash
      ]]></after>
    </explanation>
    <example name="abort" fires="yes" case="abort" subject="read_mesh" severity="high">
      n time(i) total(B) useful-heap(B) extra-heap(B) stacks(B)
      0 0 10000000 10000000 0 0
      100% (10000000B) (heap allocation functions)
      ->90% (9000000B) load_symbols (a.c:1)
      | ->90% (9000000B) on_fatal_signal (a.c:1)
      |   ->90% (9000000B) abort (abort.c:79)
      |     ->90% (9000000B) read_mesh (a.c:1)
      |
      ->10% (1000000B) main (a.c:1)
    </example>
    <example name="signal" like="abort" fires="yes" case="signal" severity="medium">
      <change from="abort (abort.c:79)" to="??? (in /usr/lib/libc.so.6)"/>
    </example>
    <example like="abort" fires="no"><change from="(9000000B)" to="(9000B)"/></example>
    <example like="signal" fires="no"><change from="on_fatal_signal" to="install_crash_handler"/></example>
  </rule>

  <rule id="reserved-pages" kind="trust" on="heap" severity="low"
        supersedes="peak-owner heap-growth realloc-growth transient-peak heap-plateau"
        when="profile.is_pages and stake >= min_share">
    <title>Much of the mapped memory is only reserved for threads</title>
    <action>Record without --pages-as-heap, or judge by the resident size.</action>
    <param name="min_share" value="25%">the least share of the mapped pages</param>
    <let name="tree">profile.reference.tree</let>
    <let name="arenas">tree.nearest(@thread-arena)</let>
    <let name="stacks">tree.nearest(@thread-stack)</let>
    <let name="reserved">arenas.bytes + stacks.bytes</let>
    <let name="stake" as="share">reserved / profile.reference.total</let>
    <message>{reserved}, {stake} of the mapped pages, is address space that is reserved for
      threads</message>
    <detail when="arenas.bytes > 0">glibc reserves {arenas.bytes} for the threads' malloc arenas.</detail>
    <detail when="stacks.bytes > 0">The threads' stacks are {stacks.bytes}.</detail>
    <cite at="arenas" cell="inclusive">malloc arenas</cite>
    <cite at="stacks" cell="inclusive">stacks</cite>
    <why>With --pages-as-heap, massif counts every page that is mapped, though one that is never written
      takes no memory. A thread's stack is mapped whole, and its first malloc can reserve 64 MiB or
      more, however little it asks for.</why>
    <try>Record without --pages-as-heap to see the program's own blocks, and take the memory that it
      really needs from the maximum resident size of /usr/bin/time -v.</try>
    <try when="arenas.bytes > 0">Only if address space is short, as under ulimit -v, set
      MALLOC_ARENA_MAX=1.</try>
    <check>Without --pages-as-heap, these rows should be gone.</check>
    <explanation>
      <p>glibc gives threads arenas of their own, so that they need not wait for each other in malloc.
        On a 64-bit system it maps 128 MiB for each, to find an aligned 64 MiB, and gives the rest
        back. Massif charges all that to the function that happened to call malloc first.</p>
      <before><![CDATA[
        valgrind --tool=massif --pages-as-heap=yes ./program
      ]]></before>
      <after><![CDATA[
        valgrind --tool=massif ./program
      ]]></after>
    </explanation>
    <example name="thread" fires="yes" severity="low" says="MALLOC_ARENA_MAX">
      n time(i) total(B) useful-heap(B) extra-heap(B) stacks(B)
      0 0 136000000 136000000 0 0
      100% (136000000B) (page allocation syscalls)
      ->94% (128000000B) mmap (mmap64.c:46)
      | ->94% (128000000B) _int_new_arena (arena.c:744)
      |   ->94% (128000000B) format_quote (a.c:1)
      |
      ->6% (8000000B) mmap (mmap64.c:46)
        ->6% (8000000B) allocate_stack (allocatestack.c:366)
      <fact name="reserved" value="136000000B"/>
    </example>
    <example like="thread" fires="no">
      <change from="(page allocation syscalls)" to="(heap allocation functions)"/>
    </example>
    <example like="thread" fires="no"><change from="_int_new_arena" to="sysmalloc"/></example>
  </rule>
</rules>
