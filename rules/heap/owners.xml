<?xml version="1.0" encoding="UTF-8"?>
<!-- Who holds the heap at its peak, and what it is spent on. -->
<rules version="1" for="heap">
  <rule id="peak-owner" on="heap" severity="note" when="part >= min_share and saving >= min_size">
    <title>One function holds much of the heap at its peak</title>
    <action>Make that function's data smaller, or keep less of it at a time.</action>
    <param name="min_share" value="25%">the least share of the heap</param>
    <param name="min_size" value="64KiB">the least size</param>
    <param name="low_size" value="16MiB">the least size that is more than a note</param>
    <param name="medium_size" value="128MiB">the least size that is medium</param>
    <use block="heap-sites"/>
    <let name="site">sites.first</let>
    <use block="heap-table"/>
    <let name="subject">site.function ?? blame.function ?? top</let>
    <let name="saving">site.bytes ?? blame.cost.bytes ?? top.self.bytes</let>
    <let name="part" as="share">site.share ?? saving / peak</let>
    <let name="unseen">shown.tree.bytes - shown.tree.past(@heap-plumbing).bytes</let>
    <let name="is_partial">(unseen >= saving / 2) ?? false</let>
    <let name="stake" as="share">saving / peak</let>
    <let name="bound">if is_partial then unknown else amdahl(stake)</let>
    <severity is="note" when="profile.is_pages"/>
    <severity is="medium" when="saving >= medium_size"/>
    <severity is="low" when="saving >= low_size"/>
    <case name="snapshot" when="site.known">
      <choose>
        <message when="is_partial and shown.total >= 90% * peak">{subject} holds at least {saving},
          {site.share} of the heap at its peak</message>
        <message when="shown.total >= 90% * peak">{subject} holds {saving}, {site.share} of the heap
          at its peak</message>
        <message>{subject} holds {saving}, {site.share} of the largest snapshot that has a
          tree</message>
      </choose>
      <cite at="site" cell="inclusive">{saving}</cite>
      <why>A program needs as much memory as its peak, and only what is held at that moment can lower
        it. The report cannot say whether all of this is needed.</why>
      <check>Profile again; the peak should fall by about as much as {subject} does.</check>
    </case>
    <case name="table" when="not profile.is_ever_allocated">
      <message>{subject} holds {saving}, {part} of the heap in use</message>
      <choose>
        <cite at="blame">{saving}</cite>
        <cite at="top" cell="self">{saving}</cite>
      </choose>
      <detail when="profile.has_flat_cum and not profile.event.known">The table does not name its type. If
        it was printed with -alloc_space, it counts freed bytes too.</detail>
      <why>These bytes were allocated in {subject} and are still in use, perhaps by other code. The
        profile shows one moment, so it cannot say whether they are needed, or whether they grow.</why>
      <try>If memory keeps rising, take a second profile later under the same load, and give the first
        as --baseline. What grows is kept by some map, list or cache: limit that by size or by
        age.</try>
      <check>Take a profile at the same point again; {subject} should have less in use.</check>
    </case>
    <use block="heap-callers"/>
    <use block="heap-runner-up"/>
    <choose>
      <try when="profile.is_pages">A mapping is charged to the call that needed new pages, and may be
        far larger than what that call asked for. Record without --pages-as-heap to see whose blocks
        fill it.</try>
      <try when="subject.is_users">Compare the size with the data that {subject} really stores. Use
        narrower types, size buffers to their contents, or work on one piece at a time.</try>
      <try when="caller.function.is_users">Let {caller.function} ask less of {subject}: give it smaller
        inputs, keep fewer of its objects alive at once, or set an option that limits its buffers.</try>
      <try when="not profile.has_call_graph">{profile.how_to_find_callers}</try>
      <try>Ask less of {subject}: give it smaller inputs, keep fewer of its objects alive at once, or
        look for an option that limits its buffers.</try>
    </choose>
    <try when="is_partial and profile.format == 'heaptrack'">To see more stacks, run heaptrack_print with
      --sub-peak-limit=1000.</try>
    <choose>
      <gain when="is_partial">unknown, since the report does not show who holds another {unseen}.</gain>
      <gain when="not profile.largest.known">at most {saving} of the {peak} in use.</gain>
      <gain>at most {saving} of the peak of {peak}.</gain>
    </choose>
    <detail when="profile.is_pages">These are mapped pages, so they include libraries, thread stacks
      and address space that was never touched.</detail>
    <explanation>
      <p>The largest holder at the peak is the first place to look when a program needs too much
        memory. It is not a fault by itself: some function has to hold the data.</p>
      <p>Containers, allocation wrappers and the C library are looked through, so the function named
        is the one that asked for the memory.</p>
      <before><![CDATA[
        double *heights = calloc (width * height, sizeof *heights);  /* values are 0 to 255 */
      ]]></before>
      <after><![CDATA[
        uint8_t *heights = calloc (width * height, sizeof *heights);
      ]]></after>
    </explanation>
    <example name="map" fires="yes" subject="load_map" case="snapshot" severity="note">
      n time(i) total(B) useful-heap(B) extra-heap(B) stacks(B)
      0 0 10000000 10000000 0 0
      100% (10000000B) (heap allocation functions)
      ->80% (8000000B) resize (stl_vector.h:1)
      | ->80% (8000000B) load_map (a.c:1)
      |
      ->20% (2000000B) load_names (a.c:1)
      <fact name="bound" value="5"/>
    </example>
    <example like="map" fires="yes" severity="low"><change from="000000" to="0000000"/></example>
    <example like="map" fires="yes" severity="medium"><change from="000000" to="00000000"/></example>
    <example like="map" fires="yes" severity="note" lacks="narrower">
      <change from="000000" to="00000000"/>
      <change from="(heap allocation functions)" to="(page allocation syscalls)"/>
    </example>
    <example like="map" fires="no"><change from="000000" to="000"/></example>
    <example like="map" fires="no"><change from="(8000000B)" to="(1000000B)"/></example>
    <example like="map" fires="yes" says="holds at least" lacks="at most">
      <change from="80% (8000000B) load_map" to="40% (4000000B) load_map"/>
      <fact name="bound" value="unknown"/>
    </example>
    <example name="called" like="map" fires="yes" says="allocates this memory for open_level">
      <change from="load_map (a.c:1)" to="load_map (a.c:1)&#10;|   ->80% (8000000B) open_level (a.c:2)"/>
    </example>
    <example like="called" fires="yes" says="of this memory is allocated for open_level">
      <change from="80% (8000000B) open" to="50% (5000000B) open"/>
    </example>
    <example fires="yes" says="Let read_keys ask less">
      n time(i) total(B) useful-heap(B) extra-heap(B) stacks(B)
      0 0 9000000 9000000 0 0
      100% (9000000B) (heap allocation functions)
      ->100% (9000000B) CRYPTO_malloc (in /usr/lib/libcrypto.so.3)
        ->100% (9000000B) BUF_MEM_grow (in /usr/lib/libcrypto.so.3)
          ->100% (9000000B) read_keys (a.c:1)
    </example>
    <example name="go" fires="yes" case="table" subject="main.loadMap" lacks="peak">
      Type: inuse_space
      flat flat% sum% cum cum%
      40MB 80% 80% 40MB 80% main.loadMap
      10MB 20% 100% 10MB 20% main.loadNames
    </example>
    <example like="go" fires="no"><change from="inuse" to="alloc"/></example>
    <example fires="yes" case="table" subject="hold" lacks="peak">
      events: curB curBk
      fn=hold
      1 20000000 100
    </example>
  </rule>

  <rule id="allocation-volume" on="heap" severity="low"
        when="profile.is_ever_allocated and stake >= min_share and amount >= min_size">
    <title>One function allocates much of all that is allocated</title>
    <action>Reuse that function's buffers, if allocating costs time.</action>
    <param name="min_share" value="25%">the least share of the bytes</param>
    <param name="min_size" value="1MiB">the least size</param>
    <use block="heap-table"/>
    <let name="subject">blame.function ?? top</let>
    <let name="amount">blame.cost.bytes ?? top.self.bytes</let>
    <let name="stake" as="share">amount / profile.total.bytes</let>
    <message>{subject} allocates {amount}, {stake} of all bytes allocated</message>
    <choose>
      <cite at="blame">{amount}</cite>
      <cite at="top" cell="self">{amount}</cite>
    </choose>
    <why>This profile counts memory that was freed long ago too. So it shows the work of the allocator
      and of any garbage collector, and says nothing of the size of the heap.</why>
    <try when="not subject.is_users and not profile.has_call_graph">{profile.how_to_find_callers}</try>
    <choose>
      <try when="subject in @dotted-name">If a CPU profile shows time in runtime.mallocgc or the
        collector, allocate less here: reuse one slice with s[:0], give make() its capacity, or keep
        buffers in a sync.Pool.</try>
      <try>If a CPU profile shows time in the allocator, allocate one buffer outside the loop around
        {subject}, and reuse it.</try>
    </choose>
    <try when="profile.format != 'callgrind'">To see what stays in memory, print the profile with -inuse_space.</try>
    <gain>time, up to the share of the allocator and the collector in a CPU profile.</gain>
    <check>Profile the same work again; the total should fall by about as much as {subject}
      does.</check>
    <explanation>
      <p>A heap profile has two views. inuse_space shows what is allocated and not yet freed.
        alloc_space adds up every allocation since the program began, so it grows with the length of
        the run, and can be far more than the machine has.</p>
      <before><![CDATA[
        for scanner.Scan() {
            fields := appendFields(nil, scanner.Bytes())
      ]]></before>
      <after><![CDATA[
        for scanner.Scan() {
            fields = appendFields(fields[:0], scanner.Bytes())
      ]]></after>
    </explanation>
    <example fires="yes" subject="churn" lacks="inuse_space">
      events: totB totBk
      fn=churn
      1 20000000 100
    </example>
    <example name="go" fires="yes" subject="main.split" severity="low" says="sync.Pool">
      Type: alloc_space
      flat flat% sum% cum cum%
      40MB 80% 80% 40MB 80% main.split
      10MB 20% 100% 10MB 20% main.load
    </example>
    <example like="go" fires="no"><change from="alloc" to="inuse"/></example>
    <example like="go" fires="no"><change from="MB" to="kB"/></example>
    <example fires="no">
      Type: alloc_space
      flat flat% sum% cum cum%
      10MB 20% 20% 10MB 20% main.load
    </example>
  </rule>

  <rule id="allocation-wrapper" on="heap" severity="low" supersedes="peak-owner">
    <title>An allocation wrapper hides who holds the heap</title>
    <action>Look at the wrapper's largest caller, and tell the profiler about the wrapper.</action>
    <param name="min_share" value="50%">the least share of the heap that goes through the wrapper</param>
    <param name="min_size" value="64KiB">the least size</param>
    <use block="heap-sites"/>
    <let name="front">shown.tree.past(@heap-runtime).only(@generic-allocator.without(@block-arena)).parts.first</let>
    <let name="behind">front.past(@heap-plumbing).parts</let>
    <let name="site">behind.first</let>
    <let name="other">behind.second</let>
    <let name="subject">site.function</let>
    <let name="saving">site.bytes</let>
    <let name="name">front.function.name</let>
    <!-- What a library does behind its own wrapper is for peak-owner, which finds the user's caller. -->
    <let name="is_worth_naming">subject.is_users and subject != front.function</let>
    <case when="front.share >= min_share and front.bytes >= min_size and is_worth_naming and not profile.is_pages">
      <message>{subject} holds {saving}, {site.share} of the heap, behind the wrapper
        {front.function}</message>
    </case>
    <detail when="other.share >= 10%">{other.function} holds another {other.bytes},
      {other.share}.</detail>
    <cite at="site" cell="inclusive">{saving}</cite>
    <cite at="front" cell="inclusive">{front.function} passes the request on</cite>
    <why>The profiler charges each block to the function that called the allocator. Here that is a
      wrapper, which only gets what its callers ask for. The report cannot say whether all of it is
      needed.</why>
    <try>Compare the size with the data that {subject} really stores. Use narrower types, size
      buffers to their contents, or work on one piece at a time.</try>
    <try when="profile.has_snapshots and front.depth == 1">Record with --alloc-fn='{name}', so that
      massif lists the callers as the sites. That works unless the wrapper is inlined.</try>
    <use block="heap-gain"/>
    <check>Profile again; the peak should fall by about as much as {subject} does.</check>
    <explanation>
      <p>Many programs allocate through one function that checks for failure. It then heads every
        heap profile, though there is nothing to fix in it. The rows under it are its callers, and
        the largest of them is the real owner.</p>
      <before><![CDATA[
        char *title = xmalloc (MAX_TITLE);  /* 4 KiB for 40 characters */
        strcpy (title, line);
      ]]></before>
      <after><![CDATA[
        char *title = xmalloc (strlen (line) + 1);
        strcpy (title, line);
      ]]></after>
    </explanation>
    <example name="title" fires="yes" subject="read_title" severity="low" says="--alloc-fn='xmalloc'">
      n time(i) total(B) useful-heap(B) extra-heap(B) stacks(B)
      0 0 10000000 10000000 0 0
      100% (10000000B) (heap allocation functions)
      ->90% (9000000B) xmalloc (a.c:1)
      | ->90% (9000000B) read_title (a.c:1)
      |
      ->10% (1000000B) main (a.c:1)
      <fact name="bound" value="10"/>
    </example>
    <example fires="yes" lacks="--alloc-fn">
      n time(i) total(B) useful-heap(B) extra-heap(B) stacks(B)
      0 0 9000000 9000000 0 0
      100% (9000000B) (heap allocation functions)
      ->100% (9000000B) strdup (strdup.c:42)
        ->100% (9000000B) xstrdup (a.c:1)
          ->100% (9000000B) read_title (a.c:1)
    </example>
    <example like="title" fires="no"><change from="(9000000B)" to="(4000000B)"/></example>
    <example like="title" fires="no"><change from="000000" to="000"/></example>
    <example like="title" fires="no">
      <change from="(heap allocation functions)" to="(page allocation syscalls)"/>
    </example>
    <example like="title" fires="no">
      <change from="read_title (a.c:1)" to="inflateInit2_ (in /usr/lib/libz.so.1)"/>
    </example>
    <example fires="no">
      n time(i) total(B) useful-heap(B) extra-heap(B) stacks(B)
      0 0 9000000 9000000 0 0
      100% (9000000B) (heap allocation functions)
      ->100% (9000000B) worker_malloc (a.c:1)
    </example>
  </rule>

  <rule id="arena-growth" on="heap" severity="low"
        supersedes="peak-owner allocation-wrapper heap-growth heap-plateau transient-peak realloc-growth"
        when="arena.share >= min_share and saving >= min_size and not profile.is_pages">
    <title>An arena or pool holds much of the heap</title>
    <action>Reset the arena when its contents are no longer needed, or give it smaller blocks.</action>
    <param name="min_share" value="30%">the least share of the heap</param>
    <param name="min_size" value="64KiB">the least size</param>
    <param name="late_top" value="85%">how late in the run it must still grow</param>
    <use block="heap-sites"/>
    <let name="arena">shown.tree.past(@heap-passage).only(@block-arena)</let>
    <let name="subject">arena.function</let>
    <let name="site">arena.past(@heap-plumbing).parts.first</let>
    <let name="saving">arena.bytes</let>
    <let name="whole">profile.heap_trend</let>
    <let name="own">arena.trend</let>
    <!-- With few trees, the whole heap's growth must be more than the rest of it could explain. -->
    <let name="heap_climbs">whole.rises >= 4 and whole.steadiness >= 40% or whole.doublings >= 3</let>
    <let name="is_its_growth">whole.top_at >= late_top and whole.rise > max(25% * saving, 2 * (shown.total - saving))</let>
    <let name="heap_grows">heap_climbs and is_its_growth</let>
    <let name="grows">own.shape == 'growing' or heap_grows</let>
    <let name="ending">if profile.is_cut_off then unknown else profile.final</let>
    <let name="is_released">min(ending.total, arena.at(ending).bytes) le 50% * saving</let>
    <cite at="arena" cell="inclusive">{saving}</cite>
    <case name="growing" when="grows" severity="medium">
      <message>the arena behind {subject} keeps growing, to {saving}, {arena.share} of the
        heap</message>
      <why>If the arena builds one result from all the input, this is the work. If it serves requests
        or frames that come and go, it is never reset, and will use up any amount of memory.</why>
      <use block="allocation-clock"/>
      <detail>The heap rises from {whole.start.bytes} to {whole.top.bytes} without falling
        back.</detail>
      <cite at="whole.start" cell="total">{whole.start.bytes} early in the run</cite>
      <try>Reset the arena after each request or frame, or give short-lived data
        an arena of its own.</try>
      <check>Profile a run twice as long; the peak should stay the same.</check>
    </case>
    <case name="released" when="is_released">
      <message>the arena behind {subject} holds {saving}, {arena.share} of the heap at its peak, and
        is released</message>
      <detail>It shrinks again and the heap ends at {ending.total}, so this is no leak.</detail>
      <cite at="ending" cell="total">{ending.total} at the end</cite>
    </case>
    <case name="level" when="own.shape == 'level' or whole.shape == 'level'">
      <message>the arena behind {subject} holds {saving}, {arena.share} of the heap, and stays
        level</message>
    </case>
    <case name="unknown">
      <message>the arena behind {subject} holds {saving}, {arena.share} of the heap</message>
      <detail>The report does not show whether it keeps growing or is released.</detail>
    </case>
    <detail>Its main client is {site.function}.</detail>
    <cite at="site">the arena's client</cite>
    <use block="heap-callers"/>
    <use block="heap-runner-up"/>
    <why>An arena takes large blocks and returns them only all together. It holds the unused end of
      each block, and everything that its clients have finished with.</why>
    <try when="peak lt 1MiB and not (grows ?? false)">The whole heap never passes {peak}, so change
      this only if memory is very tight.</try>
    <try when="not (grows ?? false)">If the blocks are mostly empty, start with a smaller one. If they
      are full, release each arena sooner, so that fewer are alive at once.</try>
    <check when="not (grows ?? false)">Profile again; the peak should fall by about as much as
      {subject} does.</check>
    <use block="heap-gain"/>
    <explanation>
      <p>An arena, or pool, makes allocation fast by cutting pieces from large blocks. The profiler
        sees only the blocks, so it cannot tell how full they are, and it charges each block to the
        client that happened to need a new one.</p>
      <p>An arena that is never reset behaves like a leak, though leak checkers find nothing: every
        block is still reachable.</p>
      <before><![CDATA[
        while (next_request (&request))
          respond (&request, &arena);
      ]]></before>
      <after><![CDATA[
        while (next_request (&request)) {
          respond (&request, &arena);
          arena_reset (&arena);
        }
      ]]></after>
    </explanation>
    <example name="freed" fires="yes" subject="arena_grow" case="released" severity="low">
      n time(i) total(B) useful-heap(B) extra-heap(B) stacks(B)
      0 0 0 0 0 0
      1 1 10000000 10000000 0 0
      100% (10000000B) (heap allocation functions)
      ->50% (5000000B) arena_grow (a.c:1)
      | ->50% (5000000B) respond (a.c:1)
      |
      ->50% (5000000B) load (a.c:1)
      2 2 0 0 0 0
      <fact name="bound" value="2"/>
    </example>
    <example like="freed" fires="no"><change from="000000" to="000"/></example>
    <example like="freed" fires="no">
      <change from="(heap allocation functions)" to="(page allocation syscalls)"/>
    </example>
    <example like="freed" fires="no">
      <change from="(5000000B) arena" to="(1000000B) arena"/>
      <change from="(5000000B) respond" to="(1000000B) respond"/>
    </example>
    <example like="freed" fires="no">
      <change from="arena_grow" to="load_page"/>
      <change from="respond" to="Pool::run()"/>
    </example>
    <example fires="yes" case="unknown" subject="region_add_chunk">
      n time(i) total(B) useful-heap(B) extra-heap(B) stacks(B)
      0 0 1000000 1000000 0 0
      100% (1000000B) (heap allocation functions)
      ->100% (1000000B) region_add_chunk (a.c:1)
        ->100% (1000000B) new_token (a.c:1)
    </example>
    <example fires="yes" case="level">
      n time(i) total(B) useful-heap(B) extra-heap(B) stacks(B)
      0 0 5000000 5000000 0 0
      1 1 5000000 5000000 0 0
      100% (5000000B) (heap allocation functions)
      ->100% (5000000B) arena_grow (a.c:1)
        ->100% (5000000B) respond (a.c:1)
      2 2 5000000 5000000 0 0
    </example>
    <example fires="yes" case="level">
      n time(i) total(B) useful-heap(B) extra-heap(B) stacks(B)
      0 0 5000000 5000000 0 0
      100% (5000000B) (heap allocation functions)
      ->100% (5000000B) arena_grow (a.c:1)
        ->100% (5000000B) respond (a.c:1)
      1 1 5000000 5000000 0 0
      100% (5000000B) (heap allocation functions)
      ->100% (5000000B) arena_grow (a.c:1)
        ->100% (5000000B) respond (a.c:1)
      2 2 5000000 5000000 0 0
      100% (5000000B) (heap allocation functions)
      ->100% (5000000B) arena_grow (a.c:1)
        ->100% (5000000B) respond (a.c:1)
      3 3 12000000 12000000 0 0
      100% (12000000B) (heap allocation functions)
      ->42% (5000000B) arena_grow (a.c:1)
      | ->42% (5000000B) respond (a.c:1)
      |
      ->58% (7000000B) load (a.c:1)
    </example>
    <example name="climb" fires="yes" case="growing" severity="medium">
      n time(i) total(B) useful-heap(B) extra-heap(B) stacks(B)
      0 0 1000000 1000000 0 0
      1 1 2000000 2000000 0 0
      2 2 3000000 3000000 0 0
      3 3 4000000 4000000 0 0
      4 4 5000000 5000000 0 0
      5 5 6000000 6000000 0 0
      6 6 7000000 7000000 0 0
      100% (7000000B) (heap allocation functions)
      ->100% (7000000B) arena_grow (a.c:1)
        ->100% (7000000B) respond (a.c:1)
    </example>
    <!-- The growth may as well be that of the rest. -->
    <example fires="yes" case="unknown">
      n time(i) total(B) useful-heap(B) extra-heap(B) stacks(B)
      0 0 1000000 1000000 0 0
      1 1 2000000 2000000 0 0
      2 2 3000000 3000000 0 0
      3 3 4000000 4000000 0 0
      4 4 5000000 5000000 0 0
      5 5 6000000 6000000 0 0
      6 6 7000000 7000000 0 0
      100% (7000000B) (heap allocation functions)
      ->43% (3000000B) arena_grow (a.c:1)
      | ->43% (3000000B) respond (a.c:1)
      |
      ->57% (4000000B) load (a.c:1)
    </example>
    <example fires="yes" case="growing">
      n time(i) total(B) useful-heap(B) extra-heap(B) stacks(B)
      0 0 1000000 1000000 0 0
      100% (1000000B) (heap allocation functions)
      ->100% (1000000B) arena_grow (a.c:1)
        ->100% (1000000B) respond (a.c:1)
      1 1 2000000 2000000 0 0
      100% (2000000B) (heap allocation functions)
      ->100% (2000000B) arena_grow (a.c:1)
        ->100% (2000000B) respond (a.c:1)
      2 2 3000000 3000000 0 0
      100% (3000000B) (heap allocation functions)
      ->100% (3000000B) arena_grow (a.c:1)
        ->100% (3000000B) respond (a.c:1)
      3 3 4000000 4000000 0 0
      100% (4000000B) (heap allocation functions)
      ->100% (4000000B) arena_grow (a.c:1)
        ->100% (4000000B) respond (a.c:1)
      4 4 5000000 5000000 0 0
      100% (5000000B) (heap allocation functions)
      ->100% (5000000B) arena_grow (a.c:1)
        ->100% (5000000B) respond (a.c:1)
      5 5 6000000 6000000 0 0
      100% (6000000B) (heap allocation functions)
      ->100% (6000000B) arena_grow (a.c:1)
        ->100% (6000000B) respond (a.c:1)
      6 6 14000000 14000000 0 0
      100% (14000000B) (heap allocation functions)
      ->50% (7000000B) arena_grow (a.c:1)
      | ->50% (7000000B) respond (a.c:1)
      |
      ->50% (7000000B) load (a.c:1)
    </example>
    <!-- Its blocks double. -->
    <example fires="yes" case="growing">
      n time(i) total(B) useful-heap(B) extra-heap(B) stacks(B)
      0 0 0 0 0 0
      1 1 1000000 1000000 0 0
      2 2 2000000 2000000 0 0
      3 3 4000000 4000000 0 0
      4 50 8000000 8000000 0 0
      5 99 16000000 16000000 0 0
      100% (16000000B) (heap allocation functions)
      ->100% (16000000B) arena_grow (a.c:1)
        ->100% (16000000B) respond (a.c:1)
    </example>
    <example fires="yes" case="unknown">
      n time(i) total(B) useful-heap(B) extra-heap(B) stacks(B)
      0 0 1000000 1000000 0 0
      1 1 2000000 2000000 0 0
      2 2 4000000 4000000 0 0
      3 3 7000000 7000000 0 0
      100% (7000000B) (heap allocation functions)
      ->100% (7000000B) arena_grow (a.c:1)
        ->100% (7000000B) respond (a.c:1)
    </example>
    <example fires="yes" case="unknown">
      n time(i) total(B) useful-heap(B) extra-heap(B) stacks(B)
      0 0 1000000 1000000 0 0
      1 1 2000000 2000000 0 0
      2 2 2200000 2200000 0 0
      3 3 2400000 2400000 0 0
      4 4 2600000 2600000 0 0
      5 5 2800000 2800000 0 0
      6 6 7000000 7000000 0 0
      7 7 7200000 7200000 0 0
      100% (7200000B) (heap allocation functions)
      ->100% (7200000B) arena_grow (a.c:1)
        ->100% (7200000B) respond (a.c:1)
    </example>
    <example fires="yes" case="unknown">
      n time(i) total(B) useful-heap(B) extra-heap(B) stacks(B)
      0 0 1000000 1000000 0 0
      1 1 1000000 1000000 0 0
      2 2 4000000 4000000 0 0
      3 3 4000000 4000000 0 0
      4 4 7000000 7000000 0 0
      100% (7000000B) (heap allocation functions)
      ->100% (7000000B) arena_grow (a.c:1)
        ->100% (7000000B) respond (a.c:1)
    </example>
    <example fires="yes" case="unknown">
      n time(i) total(B) useful-heap(B) extra-heap(B) stacks(B)
      0 0 1000000 1000000 0 0
      1 1 2000000 2000000 0 0
      2 2 3000000 3000000 0 0
      3 3 4000000 4000000 0 0
      4 4 5000000 5000000 0 0
      5 5 5000000 5000000 0 0
      6 6 5000000 5000000 0 0
      7 7 5000000 5000000 0 0
      8 8 5000000 5000000 0 0
      9 9 5000000 5000000 0 0
      10 10 9000000 9000000 0 0
      100% (9000000B) (heap allocation functions)
      ->100% (9000000B) arena_grow (a.c:1)
        ->100% (9000000B) respond (a.c:1)
    </example>
    <example like="climb" fires="yes" case="released">
      <change from="respond (a.c:1)" to="respond (a.c:1)&#10;7 8 0 0 0 0"/>
    </example>
  </rule>

  <rule id="allocator-overhead" on="heap" severity="low" supersedes="peak-owner">
    <title>Block headers and padding take much of the heap</title>
    <action>Store small objects together, in arrays or a pool.</action>
    <param name="min_share" value="19%">the least share of the heap</param>
    <param name="min_size" value="128KiB">the least size</param>
    <param name="medium_size" value="4MiB">the least size that is medium</param>
    <use block="heap-sites"/>
    <let name="largest">profile.largest</let>
    <let name="saving">largest.extra</let>
    <let name="part" as="share">saving / (largest.heap + saving)</let>
    <!-- A block costs 8 bytes of header and up to 15 of padding. -->
    <let name="block_size" as="bytes">round(23 * (largest.heap / saving))</let>
    <let name="suspects">[s.function for s in sites.take(3) if s.bytes >= 10% * shown.heap]</let>
    <let name="subject">suspects.first</let>
    <severity is="medium" when="saving >= medium_size"/>
    <case when="part >= min_share and saving >= min_size">
      <message>block headers and padding take {saving}, {part} of the heap</message>
    </case>
    <let name="is_tuned">profile.options.matches('*--alignment=*') or profile.options.matches('*--heap-admin=*')</let>
    <detail when="not (is_tuned ?? false)">So the average block is {block_size} or
      less.</detail>
    <detail>Massif does not say whose blocks are small; most bytes are held by {suspects}.</detail>
    <cite at="largest.extra_line" cell="heap-extra">{saving}</cite>
    <cite at="sites.first" cell="inclusive"/>
    <why>Every block has a header and is rounded up, which costs 8 to 23 bytes however small it is.
      Massif assumes these sizes; your allocator may differ.</why>
    <try>Allocate small objects many at a time: an array of values in place of an array of pointers
      or a linked list, short strings inside their owner, or a pool.</try>
    <let name="stake" as="share">saving / peak</let>
    <gain>about {saving} of the peak of {peak}, and more if the pointers to the blocks go too.</gain>
    <check>Profile again; extra-heap should be a few percent of useful-heap.</check>
    <explanation>
      <p>Massif's extra-heap column is memory that the program pays for and cannot use. It is large
        only when there are very many tiny blocks, which also cost time to allocate and scatter the
        data over the cache.</p>
      <before><![CDATA[
        for (size_t i = 0; i < n; i++)
          points[i] = malloc (sizeof (struct point));
      ]]></before>
      <after><![CDATA[
        struct point *points = malloc (n * sizeof *points);
      ]]></after>
    </explanation>
    <example name="small" fires="yes" severity="low" says="12 B or less">
      n time(i) total(B) useful-heap(B) extra-heap(B) stacks(B)
      0 0 3000000 1000000 2000000 0
    </example>
    <example like="small" fires="yes" severity="medium"><change from="000000" to="0000000"/></example>
    <example like="small" fires="no"><change from="000000" to="000"/></example>
    <example fires="no">
      n time(i) total(B) useful-heap(B) extra-heap(B) stacks(B)
      0 0 10000000 9000000 1000000 0
    </example>
  </rule>

  <rule id="stack-usage" on="heap" severity="medium">
    <title>The stack takes much of the memory</title>
    <action>Turn deep recursion into a loop, and move large local arrays off the stack.</action>
    <param name="min_share" value="40%">the least share of the peak</param>
    <param name="min_size" value="32KiB">the least size</param>
    <param name="medium_size" value="1MiB">the least size that is medium</param>
    <let name="peak">profile.total.bytes</let>
    <let name="stack">profile.stack_trend</let>
    <let name="saving">stack.peak.bytes</let>
    <let name="part" as="share">saving / stack.peak.snapshot.total</let>
    <severity is="low" when="saving lt medium_size"/>
    <case when="saving >= min_share * peak and saving >= min_size">
      <message>the stack reaches {saving}, {part} of the memory at that moment</message>
    </case>
    <detail when="stack.points >= 10 and stack.last_step le 10% * saving">It gets there in many small
      steps, as deep recursion or many threads do.</detail>
    <cite at="stack.peak" cell="stacks">{saving}</cite>
    <why>Deep recursion and large local arrays fill the stack, and a full stack is a crash. The usual
      limit is 8 MiB on Linux and 1 MiB on Windows, and often far less in a thread or on a
      microcontroller. Massif adds up all threads, so many small stacks look the same, and are no
      risk.</why>
    <try>Massif does not say which functions use the stack. Compile with -fstack-usage to list each
      function's frame, and move large arrays to the heap. Turn deep recursion into a loop.</try>
    <use block="heap-gain"/>
    <check>Profile again with --stacks=yes; the stacks column should stay small, also on a larger
      input.</check>
    <explanation>
      <p>With --stacks=yes, massif adds up the stacks of all threads. Its trees cover only the heap,
        so they can be nearly empty at such a peak. Data that moves to the heap still takes memory,
        but no longer risks an overflow.</p>
      <before><![CDATA[
        void visit (struct node *node) { if (node) { use (node); visit (node->next); count++; } }
      ]]></before>
      <after><![CDATA[
        void visit (struct node *node) { for (; node; node = node->next) { use (node); count++; } }
      ]]></after>
    </explanation>
    <example name="deep" fires="yes" severity="medium">
      n time(i) total(B) useful-heap(B) extra-heap(B) stacks(B)
      0 0 3000000 1000000 0 2000000
      <fact name="bound" value="3"/>
    </example>
    <example like="deep" fires="yes" severity="low"><change from="000000" to="00000"/></example>
    <example like="deep" fires="no"><change from="000000" to="000"/></example>
    <example fires="no">
      n time(i) total(B) useful-heap(B) extra-heap(B) stacks(B)
      0 0 10000000 9000000 0 1000000
    </example>
  </rule>

  <rule id="temporary-allocations" on="heap" severity="low" supersedes="allocation-volume">
    <title>Many blocks are freed right after they are allocated</title>
    <action>Reuse one buffer, or keep small temporary data on the stack.</action>
    <param name="min_count" value="10000">the least number of temporary allocations</param>
    <param name="min_share" value="20%">their least share of all allocations</param>
    <param name="min_turnover" value="200">with massif's --time-unit=B, the least number of times that the
      peak is allocated over again</param>
    <param name="min_allocated" value="256MiB">likewise, the least that is allocated in all</param>
    <param name="min_garbage" value="32MiB">the least that one function allocates, where blocks are not counted</param>
    <param name="max_kept" value="5%">the largest part of that which may be in use at one time</param>
    <param name="medium_rate" value="100000">the least number a second, under heaptrack, that is medium</param>
    <let name="temporary">profile.metric('temporary')</let>
    <let name="allocations">profile.metric('allocations').total</let>
    <let name="site">temporary.tree.past(@heap-plumbing).parts.first</let>
    <let name="amount">site.amount ?? temporary.total</let>
    <let name="stake" as="share">amount / allocations</let>
    <let name="matters">amount >= min_count and ((stake >= min_share) ?? true)</let>
    <let name="peak">profile.total.bytes</let>
    <let name="allocated">profile.traffic / 2</let>
    <let name="times">allocated / peak</let>
    <let name="volume">profile.metric('allocated')</let>
    <let name="held">profile.metric('held')</let>
    <let name="maker">[f for f in profile.functions if f.is_users by volume.of(f)].first</let>
    <let name="client">if profile.is_ever_allocated then @library.owners.first else unknown</let>
    <let name="own" as="bytes">volume.of(maker) ?? 0</let>
    <let name="is_indirect">(client.cost.bytes > own) ?? false</let>
    <let name="made" as="bytes">if is_indirect then client.cost.bytes else own</let>
    <let name="kept" as="bytes">if is_indirect then held.total else held.of(maker) ?? 0</let>
    <let name="all_made" as="bytes">volume.total</let>
    <let name="is_much">made >= min_garbage and made >= min_share * all_made</let>
    <let name="is_garbage">not (matters ?? false) and is_much and kept le max_kept * made</let>
    <let name="subject">if is_garbage then (if is_indirect then client.function else maker) else site.function</let>
    <severity is="medium" when="amount / (profile.real_time / 1s) >= medium_rate"/>
    <case name="site" when="matters and subject.known">
      <message>{subject} makes {amount} allocations that are freed at once</message>
      <detail>They are {stake} of all allocations.</detail>
      <cite at="site">{amount} temporary allocations</cite>
      <cite at="site.innermost(@heap-plumbing)"/>
      <choose>
        <try when="subject in @cxx">Move the container or string out of the loop around {subject} and
          clear() it, or use std::array or std::string_view.</try>
        <try>Allocate one buffer outside the loop around {subject} and reuse it, or use a local array
          if the size is small and bounded.</try>
      </choose>
    </case>
    <case name="total" when="matters">
      <message>{amount} allocations are freed at once</message>
      <detail>They are {stake} of all allocations.</detail>
      <cite at="temporary.line">{amount} temporary allocations</cite>
      <try>Find the busiest site under MOST TEMPORARY ALLOCATIONS in the output of heaptrack_print,
        and reuse one buffer there.</try>
    </case>
    <case name="garbage" when="is_garbage">
      <message>{subject} allocates {made} in all, and keeps next to none of it</message>
      <detail>At most {kept} of it is in use at one time.</detail>
      <choose>
        <cite when="is_indirect" at="client" cell="inclusive"/>
        <cite at="volume.line_of(maker)" cell="allocated"/>
      </choose>
      <choose>
        <try when="@go.exists">If {subject} adds to a string with +=, write to a strings.Builder. Otherwise give make the final capacity, reuse one slice with s[:0], or keep buffers in a sync.Pool.</try>
        <try>If {subject} enlarges a buffer step by step, double its capacity each time. Otherwise allocate one buffer outside the loop, and reuse it.</try>
      </choose>
      <gain>time, up to the share of the allocator and the collector in a CPU profile.</gain>
    </case>
    <case name="turnover" when="times >= min_turnover and allocated >= min_allocated">
      <message>the run allocates about {allocated} in all, {times} times its peak</message>
      <cite at="profile.final" cell="time">bytes allocated plus bytes freed</cite>
      <try>Massif does not show who does this. Record with heaptrack, which counts the allocations of
        each site.</try>
    </case>
    <why>Short-lived blocks hardly add to the peak, but each one costs a call to allocate and a call to
      free. That matters only if they are a large part of what the loop does.</why>
    <gain when="not (is_garbage ?? false)">time and not memory: with glibc, about 10 to 30 ns for each allocation avoided.</gain>
    <check>Time the program before and after, without the profiler, which slows every
      allocation.</check>
    <explanation>
      <p>heaptrack calls an allocation temporary when it is freed before any other is made. Such
        blocks are nearly always a local container, string or buffer in a function that is called
        very often.</p>
      <before><![CDATA[
        int score (const Hand &hand) { std::vector<int> counts (6); /* ... */ }
      ]]></before>
      <after><![CDATA[
        int score (const Hand &hand) { std::array<int, 6> counts{}; /* ... */ }
      ]]></after>
    </explanation>
    <example name="rows" fires="yes" subject="format_row" case="site" severity="medium">
      500000 temporary allocations of 500000 allocations in total (100.00%) from
      format_row
        at report.c:14
      total runtime: 2.00s.
      calls to allocation functions: 600000
      temporary memory allocations: 500000
      peak heap memory consumption: 76.80K
    </example>
    <example like="rows" fires="yes" severity="low"><change from="2.00s" to="90.00s"/></example>
    <example like="rows" fires="no"><change from="00000" to="00"/></example>
    <example like="rows" fires="no"><change from="600000" to="60000000"/></example>
    <example like="rows" fires="yes" case="total"><change from="  at report.c:14" to=""/></example>
    <example name="bytes" fires="yes" case="turnover" severity="low">
      n time(B) total(B) useful-heap(B) extra-heap(B) stacks(B)
      0 0 1000000 1000000 0 0
      1 900000000 1000000 1000000 0 0
    </example>
    <example like="bytes" fires="no"><change from="000000" to="00000"/></example>
    <example like="bytes" fires="no"><change from=" 1000000" to=" 9000000"/></example>
    <example name="garbage" fires="yes" subject="label" case="garbage" says="strings.Builder">
      pprof profile, as printed by profadvise
      Type: alloc_space
      Total: 100MB
      flat flat% cum cum% allocated held function
      90MB 90% 90MB 90% 90MB 1MB main.label @ shop.go:15
      10MB 10% 10MB 10% 10MB 0B strconv.Itoa
      cum flat depth from call tree
      90MB 90MB 1 - main.label @ shop.go:15
      10MB 10MB 1 - strconv.Itoa
    </example>
    <example like="garbage" fires="no"><change from="90MB 1MB" to="90MB 9MB"/></example>
    <example like="garbage" fires="no"><change from="MB" to="kB"/></example>
    <example like="garbage" fires="no"><change from="10MB 0B" to="900MB 0B"/></example>
    <example like="garbage" fires="yes" subject="label" says="400 MiB">
      <change from="10MB 10MB 1" to="10MB 10MB 2"/><change from="10MB" to="400MB"/><change from="100MB" to="490MB"/>
    </example>
    <example fires="yes" subject="width" case="site" says="glibc">
      dhat profile, as printed by profadvise
      Run: 38750584 instrs
      Total: 61440000B in 30000 blocks
      Peak: 2048B
      End: 0B
      allocated blocks held at-peak at-end lifetime site and callers
      61440000B 30000 2048B 2048B 0B 724 0x10919A: width (notes.c:4)
      by 0x109099: main (notes.c:9)
    </example>
  </rule>
</rules>
