<?xml version="1.0" encoding="UTF-8"?>
<!-- How the heap changes over the run. -->
<rules version="1" for="heap">
  <rule id="heap-growth" on="heap" severity="high"
        supersedes="peak-owner allocation-wrapper realloc-growth heap-plateau transient-peak still-reachable">
    <title>The heap keeps growing</title>
    <action>Free what is no longer needed, or put a limit on what is kept.</action>
    <param name="min_share" value="10%">the least growth, as a share of the peak</param>
    <param name="min_size" value="32KiB">the least growth</param>
    <param name="min_steadiness" value="40%">the least pace of the slowest stretch, against the mean</param>
    <param name="min_unfreed" value="2MiB">with heaptrack, the least that is never freed</param>
    <param name="min_rises" value="4">the least number of steps in the climb</param>
    <param name="min_pages" value="16MiB">with --pages-as-heap, the least growth</param>
    <param name="min_blocks" value="100">with heaptrack, the least number of allocations at the site</param>
    <param name="late_top" value="85%">how late in the run the top must be, if it is freed afterwards</param>
    <param name="large_size" value="512KiB">the least growth that is more than low, where it looks like a leak</param>
    <param name="medium_size" value="64MiB">the same, where it looks as much like loading</param>
    <param name="min_focus" value="80%">the least part of a leak that is in one function</param>
    <use block="heap-sites"/>
    <let name="trend">profile.heap_trend</let>
    <let name="rise">trend.rise</let>
    <let name="is_steady">trend.rises >= min_rises and trend.steadiness >= min_steadiness</let>
    <let name="least">if profile.is_pages then max(min_size, min_pages) else min_size</let>
    <let name="matters">trend.growth >= max(least, min_share * trend.top.bytes, min_share * trend.peak.bytes / 2)</let>
    <!-- A buffer that doubles also grows in step with the run, but in ever larger jumps. -->
    <let name="doubles">trend.doublings >= 3 and trend.last_step >= 25% * rise</let>
    <let name="climbs">is_steady and matters and not doubles</let>
    <!-- A passing buffer can make the top, far above what has piled up. -->
    <let name="is_kept">trend.final.bytes >= trend.start.bytes + min(rise, trend.growth) / 2</let>
    <let name="lasts">trend.top_at >= late_top and trend.growth >= 50% * trend.top.bytes</let>

    <!-- The grower climbs steadily itself. With few trees, it gains most between an early and a late
         one. With one tree, it is the only site that is large enough. -->
    <let name="late">trend.trees.last ?? shown</let>
    <let name="early">first(s for s in trend.trees if late.total - s.total >= 25% * rise)</let>
    <let name="late_sites">late.tree.past(@heap-plumbing).parts.take(6)</let>
    <let name="part">15% * trend.growth</let>
    <let name="steady_sites">[s for s in late_sites if trend.trees.count >= 4 and s.bytes >= part and s.trend.steadiness >= 20%]</let>
    <let name="climbers">[s for s in steady_sites if s.trend.growth >= part by s.trend.growth]</let>
    <let name="gainers">[s for s in late_sites if s.gain_since(early) >= 15% * (late.heap - early.heap)
      by s.gain_since(early)]</let>
    <let name="big_enough">[s for s in late_sites if s.bytes >= 50% * (late.heap - trend.start.snapshot.heap)]</let>
    <let name="only_big">if big_enough.count == 1 then big_enough.first else unknown</let>
    <let name="grower">if early.known then climbers.first ?? gainers.first else only_big</let>

    <!-- One large block that is left to the exit is no growth. Without a section on leaks, a site of
         the peak is among them if too little was freed for it to be otherwise. -->
    <let name="leaked">profile.metric('leaked')</let>
    <let name="lost" as="bytes">leaked.total</let>
    <let name="calls">profile.metric('allocations').tree.past(@heap-plumbing)</let>
    <let name="unfreed_sites">leaked.tree.past(@heap-plumbing).parts
      ?? [s for s in sites if s.bytes >= 10 * (peak - lost)]</let>
    <let name="leaker">first(s for s in unfreed_sites.take(6) if calls.only(s.function.group).amount >= min_blocks)</let>

    <let name="site">if leaked.known then leaker else grower</let>
    <let name="before">site.at(early)</let>
    <let name="subject">site.function</let>
    <!-- Data that is loaded grows in several places at once, and is often freed at the end. -->
    <let name="gained">late.heap - (early ?? trend.start.snapshot).heap</let>
    <let name="part_grown">climbers.first.trend.growth / trend.growth ?? (site.gain_since(early) ?? site.bytes) / gained</let>
    <let name="focus">if leaked.known then site.bytes / lost else part_grown</let>
    <let name="is_focused">(focus >= min_focus) ?? false</let>
    <let name="is_like_leak">is_kept and is_focused and trend.growth >= large_size</let>
    <!-- What was there early in the run may be of the same kind. -->
    <let name="grown">max(rise, trend.growth, site.bytes * (peak / late.total))</let>
    <let name="saving">min(peak, if leaked.known then site.bytes else grown)</let>
    <!-- A leak checker tells what a heap profile cannot. Where it finds the leak, that finding stays. -->
    <let name="checker">first(p for p in profile.others if p.kind == 'leaks')</let>
    <let name="gone" as="bytes">checker.metric('lost').total + (checker.metric('possibly-lost').total ?? 0)</let>
    <let name="is_no_leak">(gone lt min_share * saving) ?? false</let>
    <why when="is_no_leak">By {checker.tool}'s report this is no leak: the program keeps the memory. Unless it must
      hold all its input, that is a cache or a list without a limit.</why>

    <case name="curve" when="climbs and (is_kept or lasts)">
      <severity is="low" when="not is_like_leak and trend.growth lt medium_size"/>
      <severity is="medium" when="not is_like_leak"/>
      <choose>
        <message when="site.bytes >= 50% * (late.heap - trend.start.snapshot.heap)"
          >the heap keeps growing, from {trend.start.bytes} to {trend.top.bytes}, mostly in
          {subject}</message>
        <message>the heap keeps growing, from {trend.start.bytes} to {trend.top.bytes}</message>
      </choose>
      <detail>The climb begins {trend.onset} into the run.</detail>
      <detail when="not is_kept">It is freed as the program ends, so it is not lost.</detail>
      <detail>{climbers.second.function} grows too.</detail>
      <detail when="not subject.known and not early.known">The report does not show which site
        grows; record with --detailed-freq=1 to see.</detail>
      <cite at="site" cell="inclusive">{site.bytes} late in the run</cite>
      <choose>
        <cite at="before" cell="inclusive">{before.bytes} early in the run</cite>
        <cite at="trend.start" cell="total">{trend.start.bytes} early in the run</cite>
      </choose>
      <cite at="trend.top" cell="total" when="not before.line.known">{trend.top.bytes} late in the
        run</cite>
      <why when="not is_no_leak">A program that must hold all its input grows like this, and then this is the work. If it
        handles one request or record after another, each leaves something behind: in a list or cache
        that has no limit, or lost altogether. Massif cannot tell these apart.</why>
      <use block="allocation-clock"/>
      <check>Profile a run twice as long; the peak should stay the same.</check>
    </case>
    <case name="unfreed" when="lost >= min_unfreed and leaker.bytes >= min_share * peak" severity="medium">
      <severity is="low" when="not is_focused and site.bytes lt medium_size"/>
      <message>{subject} leaves about {site.bytes} allocated at exit, in many blocks</message>
      <cite at="site">{site.bytes}</cite>
      <cite at="leaked.line">{lost} in all</cite>
      <why when="not is_no_leak">Many blocks that are still allocated at exit are either leaked, or kept on purpose to the
        end. {profile.tool} cannot tell which.</why>
      <check>Profile a run twice as long; the peak should stay the same.</check>
    </case>
    <cite when="is_no_leak" at="checker.metric('lost').line" cell="heap">too little to explain it</cite>
    <use block="heap-callers"/>
    <let name="route">[f for f in site.route if f.is_users and f not in @main].take(5)</let>
    <detail when="route.count > 1">Its callers, from the nearest outwards, are {route}.</detail>
    <!-- The parts of one object grow at several sites, close beneath the caller that has it. -->
    <let name="partner">if leaked.known then unfreed_sites.second else climbers.second ?? gainers.second</let>
    <let name="partners_callers">[f for f in partner.route if f.is_users].take(2)</let>
    <let name="common_caller">first(f for f in route if f in partners_callers and partner.bytes >= site.bytes / 4)</let>
    <try when="not is_no_leak">Both {subject} and {partner.function} allocate for {common_caller}, so look there first for a result that is dropped and never freed.</try>
    <try when="(is_kept or leaked.known) and not known(checker)">Run valgrind --leak-check=full. Blocks that are "definitely lost"
      or "indirectly lost" are a leak, and those that are "still reachable" are kept by the
      program.</try>
    <choose>
      <try when="is_no_leak">Put a limit on what is kept, and evict the oldest entries when it is reached.</try>
      <try>If what {subject} allocates is not needed to the end, free it where it is last used, or limit
        how much is kept.</try>
      <try>If the data is not needed to the end, free it where it is last used, or limit how much is
        kept.</try>
    </choose>
    <use block="heap-gain"/>
    <explanation>
      <p>A program that does the same work over and over should reach a level and stay there. If the
        low points of its heap keep rising, something from each round is left behind, and a long
        enough run will use up any amount of memory.</p>
      <p>Growth is harmless when the program builds one result from all its input and then ends.</p>
      <before><![CDATA[
        char *line = format_message (message);
        send_line (line);
      ]]></before>
      <after><![CDATA[
        char *line = format_message (message);
        send_line (line);
        free (line);
      ]]></after>
    </explanation>
    <example name="leak" fires="yes" subject="format_message" case="curve" severity="high" says='"indirectly lost" are a leak'>
      n time(i) total(B) useful-heap(B) extra-heap(B) stacks(B)
      0 0 9000000 9000000 0 0
      1 1 10000000 10000000 0 0
      100% (10000000B) (heap allocation functions)
      ->80% (8000000B) load_users (a.c:1)
      |
      ->20% (2000000B) format_message (a.c:1)
      2 2 11000000 11000000 0 0
      3 3 12000000 12000000 0 0
      4 4 13000000 13000000 0 0
      5 5 14000000 14000000 0 0
      6 6 15000000 15000000 0 0
      100% (15000000B) (heap allocation functions)
      ->53% (8000000B) load_users (a.c:1)
      |
      ->47% (7000000B) format_message (a.c:1)
      <fact name="bound" value="1.875"/>
    </example>
    <example like="leak" fires="yes" severity="low"><change from="000000" to="0000"/></example>
    <example like="leak" fires="no"><change from="000000" to="000"/></example>
    <example like="leak" fires="no">
      <change from="(heap allocation functions)" to="(page allocation syscalls)"/>
    </example>
    <example like="leak" fires="yes" severity="medium" says="--time-unit=B">
      <change from="time(i)" to="time(B)"/>
    </example>
    <!-- Two sites grow, as when data is loaded. -->
    <example name="load" fires="yes" severity="low">
      n time(i) total(B) useful-heap(B) extra-heap(B) stacks(B)
      0 0 1000000 1000000 0 0
      1 1 2000000 2000000 0 0
      100% (2000000B) (heap allocation functions)
      ->50% (1000000B) add_key (a.c:1)
      |
      ->50% (1000000B) add_value (a.c:1)
      2 2 3000000 3000000 0 0
      3 3 4000000 4000000 0 0
      4 4 5000000 5000000 0 0
      5 5 6000000 6000000 0 0
      6 6 7000000 7000000 0 0
      100% (7000000B) (heap allocation functions)
      ->57% (4000000B) add_key (a.c:1)
      |
      ->43% (3000000B) add_value (a.c:1)
    </example>
    <example like="load" fires="yes" severity="low" says="allocate for add_user">
      <change from="(4000000B) add_key (a.c:1)" to="(4000000B) add_key (a.c:1)&#10;| ->57% (4000000B) add_user (a.c:2)"/>
      <change from="(3000000B) add_value (a.c:1)" to="(3000000B) add_value (a.c:1)&#10;  ->43% (3000000B) add_user (a.c:3)"/>
    </example>
    <example like="load" fires="yes" severity="medium"><change from="000000" to="00000000"/></example>
    <!-- One buffer grows by half each time. -->
    <example fires="no">
      n time(i) total(B) useful-heap(B) extra-heap(B) stacks(B)
      0 0 0 0 0 0
      1 10 10000000 10000000 0 0
      2 14 14000000 14000000 0 0
      3 20 20000000 20000000 0 0
      4 29 29000000 29000000 0 0
      5 42 42000000 42000000 0 0
      6 61 61000000 61000000 0 0
      7 89 89000000 89000000 0 0
    </example>
    <example fires="yes">
      n time(i) total(B) useful-heap(B) extra-heap(B) stacks(B)
      0 0 0 0 0 0
      1 10 10000000 10000000 0 0
      2 20 20000000 20000000 0 0
      3 30 30000000 30000000 0 0
      4 40 40000000 40000000 0 0
      5 41 41000000 41000000 0 0
      6 43 43000000 43000000 0 0
      7 47 47000000 47000000 0 0
      8 55 55000000 55000000 0 0
    </example>
    <example name="freed" fires="yes" severity="low" says="freed as the program ends">
      n time(i) total(B) useful-heap(B) extra-heap(B) stacks(B)
      0 0 1000000 1000000 0 0
      1 10 2000000 2000000 0 0
      2 20 3000000 3000000 0 0
      3 30 4000000 4000000 0 0
      4 40 5000000 5000000 0 0
      5 50 6000000 6000000 0 0
      6 60 7000000 7000000 0 0
      100% (7000000B) (heap allocation functions)
      ->100% (7000000B) add_key (a.c:1)
      7 61 0 0 0 0
    </example>
    <example like="freed" fires="no"><change from="7 61 " to="7 80 "/></example>
    <example fires="no">
      n time(i) total(B) useful-heap(B) extra-heap(B) stacks(B)
      0 0 20000000 20000000 0 0
      1 10 21000000 21000000 0 0
      2 20 22000000 22000000 0 0
      3 30 23000000 23000000 0 0
      4 40 24000000 24000000 0 0
      5 50 25000000 25000000 0 0
      6 60 26000000 26000000 0 0
      7 61 0 0 0 0
    </example>
    <example fires="yes" says="begins 50% into the run">
      n time(i) total(B) useful-heap(B) extra-heap(B) stacks(B)
      0 0 1000000 1000000 0 0
      1 1 1000000 1000000 0 0
      2 2 1000000 1000000 0 0
      3 3 1000000 1000000 0 0
      4 4 1000000 1000000 0 0
      5 5 1000000 1000000 0 0
      6 6 2000000 2000000 0 0
      7 7 3000000 3000000 0 0
      8 8 4000000 4000000 0 0
      9 9 5000000 5000000 0 0
      10 10 6000000 6000000 0 0
    </example>
    <!-- A passing buffer neither hides growth nor counts as it. -->
    <example fires="yes">
      n time(i) total(B) useful-heap(B) extra-heap(B) stacks(B)
      0 0 1000000 1000000 0 0
      1 1 2000000 2000000 0 0
      2 2 3000000 3000000 0 0
      3 3 4000000 4000000 0 0
      4 4 5000000 5000000 0 0
      5 5 6000000 6000000 0 0
      6 6 7000000 7000000 0 0
      7 7 8000000 8000000 0 0
      8 8 9000000 9000000 0 0
      9 9 40000000 40000000 0 0
      10 10 10000000 10000000 0 0
    </example>
    <example fires="no">
      n time(i) total(B) useful-heap(B) extra-heap(B) stacks(B)
      0 0 0 0 0 0
      1 1 5000000 5000000 0 0
      2 2 8000000 8000000 0 0
      3 3 9500000 9500000 0 0
      4 4 9900000 9900000 0 0
      5 5 9990000 9990000 0 0
      6 6 10000000 10000000 0 0
    </example>
    <example fires="no">
      n time(i) total(B) useful-heap(B) extra-heap(B) stacks(B)
      0 0 1000000 1000000 0 0
      1 1 4000000 4000000 0 0
      2 2 7000000 7000000 0 0
    </example>
    <example fires="no">
      n time(i) total(B) useful-heap(B) extra-heap(B) stacks(B)
      0 0 1000000 1000000 0 0
      1 30 2000000 2000000 0 0
      2 40 4000000 4000000 0 0
      3 50 8000000 8000000 0 0
      4 65 16000000 16000000 0 0
      5 80 32000000 32000000 0 0
      6 100 64000000 64000000 0 0
    </example>
    <example name="exit" fires="yes" case="unfreed" subject="format_message" severity="low">
      30.00M leaked over 1 calls from
      load_users
        at relay.c:8
      9.00M leaked over 30000 calls from
      format_message
        at relay.c:21
      calls to allocation functions: 30001
      peak heap memory consumption: 39.00M
      total memory leaked: 39.00M
    </example>
    <example like="exit" fires="yes" severity="medium">
      <change from="30.00M" to="1.00M"/>
      <change from="39.00M" to="10.00M"/>
    </example>
    <example like="exit" fires="yes" severity="medium"><change from=".00M" to="0.00M"/></example>
    <example like="exit" fires="no"><change from=".00M" to=".00K"/></example>
    <example like="exit" fires="no"><change from="9.00M leaked" to="1.00M leaked"/></example>
    <example name="kept" like="leak" fires="yes" says="this is no leak" lacks="--leak-check"><change from="n time(i)" to="HEAP SUMMARY:&#10;in use at exit: 15,000,000 bytes in 900 blocks&#10;LEAK SUMMARY:&#10;definitely lost: 0 bytes in 0 blocks&#10;still reachable: 15,000,000 bytes in 900 blocks&#10;n time(i)"/></example>
    <example like="kept" fires="no"><change from="lost: 0 bytes in 0" to="lost: 6,000,000 bytes in 500"/><change from="reachable: 15" to="reachable: 9"/></example>
  </rule>

  <rule id="realloc-growth" on="heap" severity="low"
        supersedes="peak-owner allocation-volume allocation-wrapper transient-peak heap-plateau">
    <title>A buffer grows by doubling</title>
    <action>Reserve the final size before filling the buffer.</action>
    <param name="min_share" value="30%">the least share of the heap</param>
    <param name="min_size" value="256KiB">the least size</param>
    <param name="min_doublings" value="3">where no name shows it, the least number of doubling steps</param>
    <param name="large_size" value="1MiB">the least saving that is medium, where the copy sets the peak</param>
    <use block="heap-sites"/>
    <let name="trend">profile.heap_trend</let>
    <let name="named">shown.tree.past(@heap-plumbing).via(@heap-growth-step).parts.first</let>
    <let name="is_named">named.share >= min_share and named.bytes >= min_size</let>
    <let name="doubles">trend.doublings >= min_doublings and trend.last_step >= max(min_size, min_share * trend.peak.bytes / 2)</let>
    <let name="site">if is_named then named
      else first(s for s in sites if s.bytes >= trend.last_step and shown.total >= 90% * peak)</let>
    <let name="step">site.outermost(@heap-growth-step)</let>
    <let name="top">first(f for f in profile.ranking.take(3) if f in @heap-growth-step and not profile.has_stacks)</let>
    <let name="subject">site.function ?? top</let>
    <let name="size_held">site.bytes ?? top.self.bytes</let>
    <!-- The old buffer is a third of the two, and the new one may be all but half empty. -->
    <let name="drop">trend.drop</let>
    <let name="is_copying">drop >= 25% * size_held and drop le 45% * size_held</let>
    <let name="saving">if is_named then size_held * 2 / 3 else size_held / 2 ?? trend.last_step</let>
    <severity is="medium" when="is_copying and saving >= large_size"/>
    <case name="container" when="is_named">
      <message>a container that grows in {subject} holds {size_held}, {site.share} of the
        heap</message>
      <detail when="is_copying">At the peak it has both its old and its new buffer, and the heap falls
        by {drop} right after.</detail>
      <cite at="site" cell="inclusive">{size_held}</cite>
      <cite at="step">grows the buffer</cite>
      <cite at="trend.after_peak" cell="total" when="is_copying">the old buffer is freed</cite>
    </case>
    <case name="steps" when="doubles">
      <choose>
        <message>the heap grows in doubling steps to {peak}, mostly in {subject}</message>
        <message>the heap grows in doubling steps to {peak}</message>
      </choose>
      <cite at="site" cell="inclusive">{size_held}</cite>
      <cite at="trend.peak" cell="total">the last step adds {trend.last_step}</cite>
    </case>
    <case name="table" when="top.self_share >= min_share and size_held >= min_size">
      <message>growing buffers take {size_held} in {subject}, {top.self_share} of the profile</message>
      <cite at="top" cell="self">{size_held}</cite>
    </case>
    <use block="heap-callers"/>
    <why>A buffer that is full is replaced by one up to twice its size. Up to half of the new one may
      never be used, and both exist while the contents are copied. Where the final size cannot be known,
      that is the price of fast appending.</why>
    <choose>
      <try when="profile.has_flat_cum and subject in @dotted-name">Give make() the final capacity, or call Grow, before appending.</try>
      <try when="subject in @rust">Create it with with_capacity, or call reserve_exact, before
        pushing.</try>
      <try when="is_named and subject in @cxx">Call reserve() once with the final size, before the loop
        that fills it. If the size is unknown, std::deque grows without copying.</try>
      <try>Allocate the final size once, if it can be known or counted first. Otherwise keep the data
        in chunks, or shrink the buffer when it is complete.</try>
    </choose>
    <use block="heap-gain"/>
    <choose>
      <check when="profile.has_snapshots">Profile again; the heap should rise in one step and stay level.</check>
      <check>Profile the same work again; {subject} should allocate less.</check>
    </choose>
    <explanation>
      <p>Doubling keeps appending fast, at a price in memory: at the moment of growth a vector needs
        three times the room of its contents. Pages that are never written take no physical memory,
        so the resident size can fall by less than the heap does.</p>
      <before><![CDATA[
        std::vector<short> samples;
        for (size_t i = 0; i < n; i++)
          samples.push_back (next_sample ());
      ]]></before>
      <after><![CDATA[
        std::vector<short> samples;
        samples.reserve (n);
        for (size_t i = 0; i < n; i++)
          samples.push_back (next_sample ());
      ]]></after>
    </explanation>
    <example name="vector" fires="yes" subject="record" case="container" severity="medium"><![CDATA[
      n time(i) total(B) useful-heap(B) extra-heap(B) stacks(B)
      0 0 6000000 6000000 0 0
      100% (6000000B) (heap allocation functions)
      ->100% (6000000B) std::vector<int>::_M_realloc_insert(int*) (vector.tcc:449)
        ->100% (6000000B) record (a.c:1)
      1 1 4000000 4000000 0 0
    ]]><fact name="bound" value="3"/></example>
    <example like="vector" fires="yes" severity="low"><change from="000000" to="00000"/></example>
    <example like="vector" fires="yes" severity="low"><change from="4000000" to="6000000"/></example>
    <example like="vector" fires="yes" severity="low"><change from="4000000" to="0"/></example>
    <example like="vector" fires="no"><change from="000000" to="000"/></example>
    <example like="vector" fires="no"><change from="_M_realloc_insert" to="reserve"/></example>
    <example fires="no"><![CDATA[
      n time(i) total(B) useful-heap(B) extra-heap(B) stacks(B)
      0 0 10000000 10000000 0 0
      100% (10000000B) (heap allocation functions)
      ->10% (1000000B) std::vector<int>::_M_realloc_insert(int*) (vector.tcc:449)
      | ->10% (1000000B) record (a.c:1)
      |
      ->90% (9000000B) load (a.c:1)
    ]]></example>
    <example name="steps" fires="yes" subject="append" case="steps">
      n time(i) total(B) useful-heap(B) extra-heap(B) stacks(B)
      0 0 0 0 0 0
      1 1 1000000 1000000 0 0
      2 2 2000000 2000000 0 0
      3 4 4000000 4000000 0 0
      4 8 8000000 8000000 0 0
      5 16 16000000 16000000 0 0
      100% (16000000B) (heap allocation functions)
      ->100% (16000000B) append (a.c:1)
    </example>
    <example like="steps" fires="no"><change from="000000" to="000"/></example>
    <example fires="no">
      n time(i) total(B) useful-heap(B) extra-heap(B) stacks(B)
      0 0 0 0 0 0
      1 1 9000000 9000000 0 0
    </example>
    <example name="go" fires="yes" case="table" lacks="peak">
      Type: alloc_space
      flat flat% sum% cum cum%
      40MB 80% 80% 40MB 80% bytes.growSlice
    </example>
    <example like="go" fires="no"><change from="MB" to="kB"/></example>
    <example like="go" fires="no"><change from="80%" to="8%"/></example>
  </rule>

  <rule id="transient-peak" on="heap" severity="low" supersedes="peak-owner allocation-wrapper">
    <title>A short spike sets the peak</title>
    <action>Process the data in pieces instead of holding all of it at once.</action>
    <param name="min_ratio" value="1.75">the least peak, against the usual size</param>
    <param name="max_duration" value="20%">the longest part of the run; half as much again for a spike of
      three times the usual size</param>
    <param name="min_size" value="512KiB">the least height of the spike</param>
    <param name="tall_ratio" value="3">the same ratio for a spike that may last longer, or end the run</param>
    <param name="large_size" value="64MiB">the least height that is medium, if the spike is tall and passes</param>
    <use block="heap-sites"/>
    <let name="trend">profile.heap_trend</let>
    <let name="usual">trend.typical.bytes</let>
    <let name="saving">trend.peak.bytes - usual</let>
    <let name="is_tall">trend.peak.bytes >= tall_ratio * usual</let>
    <let name="is_brief">trend.time_high le (if is_tall then 1.5 * max_duration else max_duration)</let>
    <let name="ordinary">[s for s in profile.snapshots if s.total le usual + saving / 3]</let>
    <let name="after">first(s for s in ordinary if s.number > trend.peak.snapshot.number)</let>
    <!-- A last phase may end too soon for another snapshot, but massif marks a peak only on a free. -->
    <let name="was_level">trend.steadiness lt 10% and trend.points >= 10</let>
    <let name="is_finale">is_tall and was_level and trend.peak.snapshot == profile.marked and not profile.is_cut_off</let>
    <!-- The spike is what its snapshot has and an ordinary one has not. -->
    <let name="calm">first(s for s in ordinary if s.tree.known by s.total)</let>
    <let name="suspects">[s for s in sites.take(5) if shown.total >= usual + saving / 2]</let>
    <let name="risers">[s for s in suspects if (s.gain_since(calm) ?? s.bytes) >= 25% * saving
      by s.gain_since(calm) ?? s.bytes]</let>
    <let name="site">risers.first</let>
    <let name="subject">site.function</let>
    <severity is="medium" when="saving >= large_size and is_tall and after.known"/>
    <case when="trend.peak.bytes >= min_ratio * usual and usual > 0 and saving >= min_size
                and is_brief and (after.known or is_finale)">
      <message>the heap is usually about {usual}, but briefly reaches {trend.peak.bytes}</message>
    </case>
    <detail>{subject} holds {site.bytes} at that moment.</detail>
    <cite at="site" cell="inclusive">{site.bytes}</cite>
    <cite at="trend.peak" cell="total">the peak</cite>
    <cite at="after" cell="total">back to {after.total}</cite>
    <use block="heap-callers"/>
    <let name="other">risers.second</let>
    <detail>{other.function} holds another {other.bytes}, {other.share}.</detail>
    <why>The machine must have room for the peak, however short it is. A spike is often a whole file
      or result held at once, or a copy made while the original is still alive. Some work, such as
      sorting, does need all its data at once.</why>
    <choose>
      <try>Let {subject} work in pieces through one small buffer, or free its input before it builds its
        output.</try>
      <try>Process the data in pieces instead of holding all of it at once.</try>
    </choose>
    <use block="heap-gain"/>
    <check>Profile again; the peak should be close to {usual}.</check>
    <explanation>
      <p>Memory limits and out-of-memory kills go by the peak and not by the average. When the heap is
        small for most of the run, removing one spike lowers the program's needs without touching the
        rest of it.</p>
      <before><![CDATA[
        char *all = malloc (size);
        fread (all, 1, size, in);
        fwrite (all, 1, size, out);
      ]]></before>
      <after><![CDATA[
        char piece[16384];
        for (size_t n; (n = fread (piece, 1, sizeof piece, in)) > 0;)
          fwrite (piece, 1, n, out);
      ]]></after>
    </explanation>
    <example name="spike" fires="yes" subject="export_all" severity="low">
      n time(i) total(B) useful-heap(B) extra-heap(B) stacks(B)
      0 0 1000000 1000000 0 0
      1 48 1000000 1000000 0 0
      2 50 9000000 9000000 0 0
      100% (9000000B) (heap allocation functions)
      ->89% (8000000B) export_all (a.c:1)
      |
      ->11% (1000000B) main (a.c:1)
      3 52 1000000 1000000 0 0
      4 99 1000000 1000000 0 0
      <fact name="bound" value="9"/>
    </example>
    <example like="spike" fires="yes" severity="medium"><change from="000000" to="0000000"/></example>
    <example like="spike" fires="no"><change from="000000" to="000"/></example>
    <example like="spike" fires="no"><change from="1 48 " to="1 9 "/><change from="3 52 " to="3 90 "/></example>
    <example like="spike" fires="no"><change from=" 1000000" to=" 0"/></example>
    <example name="low" fires="yes" severity="low">
      n time(i) total(B) useful-heap(B) extra-heap(B) stacks(B)
      0 0 100000000 100000000 0 0
      1 48 100000000 100000000 0 0
      2 50 200000000 200000000 0 0
      3 52 100000000 100000000 0 0
      4 99 100000000 100000000 0 0
    </example>
    <example like="low" fires="no"><change from="200000000" to="150000000"/></example>
    <!-- The last phase ends too soon for another snapshot. -->
    <example name="finale" fires="yes">
      Detailed snapshots: [10 (peak)]
      n time(i) total(B) useful-heap(B) extra-heap(B) stacks(B)
      0 0 2000000 2000000 0 0
      1 1 2000000 2000000 0 0
      2 2 2000000 2000000 0 0
      3 3 2000000 2000000 0 0
      4 4 2000000 2000000 0 0
      5 5 2000000 2000000 0 0
      6 6 2000000 2000000 0 0
      7 7 2000000 2000000 0 0
      8 8 2000000 2000000 0 0
      9 9 2000000 2000000 0 0
      10 10 18000000 18000000 0 0
    </example>
    <example like="finale" fires="yes" severity="low"><change from="000000" to="0000000"/></example>
    <example like="finale" fires="no"><change from="18000000" to="4000000"/></example>
    <example like="finale" fires="no"><change from="[10 (peak)]" to="[]"/></example>
    <example like="finale" fires="no"><change from="Detailed" to="Number of snapshots: 50&#10;Detailed"/></example>
    <example fires="no">
      Detailed snapshots: [2 (peak)]
      n time(i) total(B) useful-heap(B) extra-heap(B) stacks(B)
      0 0 2000000 2000000 0 0
      1 98 2000000 2000000 0 0
      2 99 18000000 18000000 0 0
    </example>
    <example fires="no">
      Detailed snapshots: [10 (peak)]
      n time(i) total(B) useful-heap(B) extra-heap(B) stacks(B)
      0 0 2000000 2000000 0 0
      1 1 2010000 2010000 0 0
      2 2 2020000 2020000 0 0
      3 3 2030000 2030000 0 0
      4 4 2040000 2040000 0 0
      5 5 2050000 2050000 0 0
      6 6 2060000 2060000 0 0
      7 7 2070000 2070000 0 0
      8 8 2080000 2080000 0 0
      9 9 2090000 2090000 0 0
      10 10 18000000 18000000 0 0
    </example>
  </rule>

  <rule id="heap-plateau" on="heap" severity="note">
    <title>The heap fills early and stays level</title>
    <action>Free what is needed only at the start.</action>
    <param name="min_duration" value="60%">the least part of the run that is spent near the peak</param>
    <param name="min_size" value="512KiB">the least size</param>
    <param name="max_growth" value="3%">the most that it may still grow, as a share of the peak</param>
    <use block="heap-sites"/>
    <let name="trend">profile.heap_trend</let>
    <let name="site">first(s for s in sites.take(1) if s.share >= 50%)</let>
    <let name="subject">site.function</let>
    <let name="saving">site.bytes ?? trend.typical.bytes</let>
    <let name="is_full">trend.points >= 5 and trend.time_full >= min_duration</let>
    <let name="has_stopped">trend.growth lt max_growth * trend.peak.bytes or trend.steadiness lt 2%</let>
    <case when="is_full and has_stopped and trend.typical.bytes >= min_size">
      <message>the heap stays level at about {trend.typical.bytes} for {trend.time_full} of the
        run</message>
    </case>
    <cite at="trend.filled" cell="total">level from here</cite>
    <cite at="profile.final" cell="total">{profile.final.total} at the end</cite>
    <why>A level heap shows no sign of a leak in this run. It is data that is built once and kept, or a
      cache that has reached its limit.</why>
    <choose>
      <try>If what {subject} allocates is needed only at the start, free it then. Otherwise there is
        nothing to fix here.</try>
      <try>Free what is needed only at the start.</try>
    </choose>
    <let name="stake" as="share">saving / peak / 2</let>
    <gain>at most {saving} for the rest of the run; the peak may stay.</gain>
    <check>Profile a run twice as long; the peak should stay the same.</check>
    <explanation>
      <p>A plateau is the healthy shape for a long-running program. It is worth a look only if it is
        higher than the working data explains: input that was parsed long ago often stays allocated
        to the end.</p>
      <before><![CDATA[
        char *text = read_file (path);
        struct index *index = build_index (text);
        serve (index);
      ]]></before>
      <after><![CDATA[
        char *text = read_file (path);
        struct index *index = build_index (text);
        free (text);
        serve (index);
      ]]></after>
    </explanation>
    <example name="level" fires="yes" severity="note">
      n time(i) total(B) useful-heap(B) extra-heap(B) stacks(B)
      0 0 0 0 0 0
      1 1 9000000 9000000 0 0
      2 4 9000000 9000000 0 0
      3 7 9000000 9000000 0 0
      4 10 9000000 9000000 0 0
    </example>
    <example like="level" fires="no"><change from="000000" to="000"/></example>
    <example fires="no">
      n time(i) total(B) useful-heap(B) extra-heap(B) stacks(B)
      0 0 9000000 9000000 0 0
      1 1 9000000 9000000 0 0
      2 2 9000000 9000000 0 0
    </example>
    <example fires="no">
      n time(i) total(B) useful-heap(B) extra-heap(B) stacks(B)
      0 0 9000000 9000000 0 0
      1 1 9000000 9000000 0 0
      2 2 1000000 1000000 0 0
      3 3 1000000 1000000 0 0
      4 4 1000000 1000000 0 0
    </example>
    <example fires="no">
      n time(i) total(B) useful-heap(B) extra-heap(B) stacks(B)
      0 0 9000000 9000000 0 0
      1 1 9200000 9200000 0 0
      2 2 9400000 9400000 0 0
      3 3 9600000 9600000 0 0
      4 4 9800000 9800000 0 0
    </example>
    <example fires="yes">
      n time(i) total(B) useful-heap(B) extra-heap(B) stacks(B)
      0 0 9000000 9000000 0 0
      1 1 9010000 9010000 0 0
      2 2 9020000 9020000 0 0
      3 3 9030000 9030000 0 0
      4 4 9040000 9040000 0 0
    </example>
    <example fires="yes">
      n time(i) total(B) useful-heap(B) extra-heap(B) stacks(B)
      0 0 0 0 0 0
      1 1 3000000 3000000 0 0
      2 2 6000000 6000000 0 0
      3 3 9000000 9000000 0 0
      4 4 12000000 12000000 0 0
      5 5 12000000 12000000 0 0
      6 6 12000000 12000000 0 0
      7 7 12000000 12000000 0 0
      8 8 12000000 12000000 0 0
      9 9 12000000 12000000 0 0
      10 10 12000000 12000000 0 0
      11 11 12000000 12000000 0 0
    </example>
    <example fires="no">
      n time(i) total(B) useful-heap(B) extra-heap(B) stacks(B)
      0 0 8000000 8000000 0 0
      1 20 8000000 8000000 0 0
      2 44 8000000 8000000 0 0
      3 45 9000000 9000000 0 0
      4 90 9000000 9000000 0 0
      5 100 10000000 10000000 0 0
    </example>
  </rule>
</rules>
