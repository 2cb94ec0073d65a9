<?xml version="1.0" encoding="UTF-8"?>
<!-- The cost of getting memory and of giving it back. -->
<rules version="1">

  <rule id="free-dominant" limit="1" supersedes="allocation-churn calls-per-caller tiny-hot-function"
        when="is_large and is_lopsided and is_slow and (not subject.is_users or subject.self >= subject.cost / 2)">
    <title>Freeing memory costs far more than allocating it</title>
    <action>Free without walking a list, or reuse the blocks.</action>
    <param name="min_share" value="15%">the least share of the run</param>
    <param name="min_ratio" value="4">the least cost of freeing over that of allocating</param>
    <param name="min_calls" value="1000">the fewest frees that mean a pool, not one large release</param>
    <param name="min_high_calls" value="100000">the fewest frees that make it high at any share</param>
    <param name="min_call_time" value="100ns">the least time of one free</param>
    <param name="min_call_events" value="200">the same in instructions or cycles</param>
    <let name="candidates">[f for f in @own-release.members.take(3) if f.self > @freeing.self]</let>
    <let name="paired">
      [f for f in candidates if any(abs(g.calls - f.calls) le f.calls / 10 for g in @own-acquire.members)]
    </let>
    <let name="releaser">[f for f in candidates if f in @about-blocks or f.calls >= min_calls and f in paired].first</let>
    <let name="subject">releaser ?? @freeing.top</let>
    <let name="takers">if known(releaser) then @allocate.with(@own-acquire) else @allocate</let>
    <let name="covers">if subject.is_users then subject.group else @freeing.only(@library)</let>
    <let name="stake">covers.share</let>
    <use block="floors"/>
    <let name="calls">subject.calls</let>
    <!-- Its counterpart is called about as often. -->
    <let name="twin">[g for g in takers.members if g.calls >= calls / 2 and g.calls le 2 * calls by g.cost].first</let>
    <let name="others">@allocator.without(@freeing)</let>
    <let name="allocator">twin ?? others.top</let>
    <let name="allocating">if subject.is_users and known(twin) then twin.cost else others.cost</let>
    <let name="is_measured">allocating.share >= 1% and ((allocating.samples >= 5) ?? true)</let>
    <let name="ratio">covers.cost / allocating</let>
    <let name="is_lopsided">if is_measured then ratio >= min_ratio else stake >= 25%</let>
    <let name="per_call">subject.cost_per_call</let>
    <let name="per_allocation">twin.cost_per_call</let>
    <let name="is_slow">(per_call.seconds >= min_call_time) ?? (per_call.events >= min_call_events) ?? true</let>
    <let name="sorted_pool">@sorted-pool.top</let>
    <severity when="is_measured and calls >= min_high_calls" is="high"/>
    <use block="severity-by-stake"/>

    <choose>
      <message when="is_measured">freeing costs {ratio} times as much as allocating, {stake} of {profile.whole}</message>
      <message>freeing takes {stake} of {profile.whole}, while allocating hardly shows</message>
    </choose>
    <detail when="calls > 1">{subject} takes {subject.cost} in {calls} calls.</detail>
    <choose>
      <cite when="calls > 1" at="subject" cell="self">{per_call} a call</cite>
      <cite at="subject" cell="self">{subject.self_share} in its own code</cite>
    </choose>
    <choose>
      <cite when="is_measured" at="twin" cell="self">allocating: {per_allocation} a call</cite>
      <cite when="others.self > 0" at="allocator" cell="self">allocating</cite>
    </choose>
    <use block="blame"/>
    <detail when="owner.is_spontaneous and owner not in @main">The report does not show who calls {owner}.</detail>

    <case name="object-pool" when="@object-pool.exists">
      <why>boost::object_pool keeps its free blocks sorted, so that each destroy or free walks a list. Its destructor needs that order.</why>
      <try>Leave the objects to the pool's destructor, which destroys them all in one pass, or destroy them in the reverse order of their creation. Otherwise change to boost::pool, with placement new and your own call of the destructor.</try>
    </case>
    <case name="sorted-pool" when="known(sorted_pool)">
      <cite when="sorted_pool != subject" at="sorted_pool" cell="name">a pool that is kept in order</cite>
      <why>{sorted_pool} suggests a Boost pool that keeps its free blocks sorted, so that each free walks a list.</why>
      <choose>
        <try when="@pool-allocator.exists">For a list, map or set, use boost::fast_pool_allocator in place of boost::pool_allocator.</try>
        <try>With boost::pool, call malloc and free in place of ordered_malloc and ordered_free, unless you allocate arrays of blocks or call release_memory. boost::object_pool needs the order, so leave its objects to its destructor.</try>
      </choose>
      <try when="owner not in @main">Or reuse the blocks, so that {owner} runs less often.</try>
    </case>
    <case name="own-pool" when="subject.is_users and ((calls >= min_calls) ?? true)">
      <why when="not known(calls)">The report has no counts, so it is a guess from its name that {subject} gives memory back.</why>
      <why>A free that is so much slower than its allocation usually walks a list, to keep it sorted or to find the block.</why>
      <try>Put freed blocks at the head of the list, or keep what is needed to find a block in its header.</try>
      <try when="owner not in @main">Or reuse the blocks, so that {owner} runs less often.</try>
    </case>
    <case name="teardown">
      <why>This is typical of a large structure that is taken apart block by block.</why>
      <try>Allocate its parts from an arena and release that at once. Just before the program exits, it need not be freed at all.</try>
    </case>
    <let name="awake">100%</let>
    <use block="cause-prospects"/>

    <explanation>
      <p>Giving a block back should cost about as much as getting it. A pool that keeps its free list in address order must search for the place of each block, so every free gets slower as the list grows.</p>
      <before><![CDATA[
        Block **at = &pool->free;
        while (*at && *at < block)
          at = &(*at)->next;
        block->next = *at;
        *at = block;
      ]]></before>
      <after><![CDATA[
        block->next = pool->free;
        pool->free = block;
      ]]></after>
    </explanation>
    <example name="pool" fires="yes" severity="high" case="own-pool" subject="pool_put">
      Each sample counts as 0.01 seconds.
        %   cumulative   self              self     total
       time   seconds   seconds    calls  us/call  us/call  name
       76.00      4.56     4.56     1000     0.00     0.00  simulate
       21.00      5.82     1.26  2000000     0.00     0.00  pool_put
        3.00      6.00     0.18  2000000     0.00     0.00  pool_get
    </example>
    <example like="pool" fires="yes" severity="medium"><change from="2000000" to="  20000"/></example>
    <example like="pool" fires="yes" severity="medium" case="teardown"><change from="2000000" to="     20"/></example>
    <example like="pool" fires="no"><change from="2000000" to="90000000"/></example>
    <example like="pool" fires="no"><change from=" 3.00      6.00     0.18" to="12.00      6.60     0.78"/></example>
    <example like="pool" fires="yes" subject="recycle_ticket">
      <change from="pool_put" to="recycle_ticket"/>
      <change from="pool_get" to="obtain_ticket"/>
    </example>
    <example like="pool" fires="no">
      <change from="pool_put" to="release_notes"/>
      <change from="2000000     0.00     0.00  pool_get" to="100     0.00     0.00  get_version"/>
    </example>
    <example like="pool" fires="yes" severity="medium">
      <change from="76.00      4.56     4.56" to="72.00      3.24     3.24"/>
      <change from="21.00      5.82" to="28.00      4.50"/>
      <change from="3.00      6.00     0.18" to="0.00      4.50     0.00"/>
    </example>
    <example name="sampled" fires="yes" severity="high" case="own-pool" says="a guess">
      main;run;pool_put 600
      main;run;pool_get 50
      main;run 350
    </example>
    <example like="sampled" fires="no"><change from="pool_put 600" to="pool_put;save 600&#10;main;run;pool_put 10"/></example>
    <example like="sampled" fires="no"><change from="350" to="9000"/></example>
    <example like="sampled" fires="yes" severity="high" case="teardown">
      <change from="pool_put 600" to="free;munmap 600&#10;main;run;free 60"/>
      <change from="pool_get" to="malloc"/>
    </example>
    <example name="boost" like="sampled" fires="yes" severity="high" case="sorted-pool" says="unless you allocate arrays">
      <change from="pool_put" to="boost::pool&lt;A>::ordered_free"/>
      <change from="pool_get" to="boost::pool&lt;A>::ordered_malloc"/>
    </example>
    <example like="boost" fires="yes" severity="high" case="object-pool" says="Its destructor needs">
      <change from="pool&lt;A>::ordered_" to="object_pool&lt;A>::"/>
    </example>
    <example like="sampled" fires="no">
      <change from="600" to="60"/>
      <change from="350" to="900"/>
      <change from="get 50" to="get 11"/>
    </example>
    <example like="sampled" fires="no"><change from="600" to="2000"/><change from="350" to="8000"/></example>
    <example like="sampled" fires="no">
      <change from="600" to="20"/>
      <change from="get 50" to="get 2"/>
      <change from="350" to="80"/>
    </example>
  </rule>

  <rule id="allocation-churn" when="matters" severity="low" supersedes="refcount-churn tiny-hot-function">
    <title>Allocating and freeing memory takes a large share</title>
    <action>Reuse memory, so that the hot loop allocates nothing.</action>
    <param name="min_share" value="15%">the least share of the run</param>
    <param name="min_excess" value="45%">the least share of the run that is more than healthy programs spend</param>
    <param name="min_calls" value="100000">the fewest calls of an allocator of the program's own</param>
    <param name="max_call_time" value="2us">the most that one of them takes</param>
    <!-- A name such as alloc_and_fill_grid is not enough: it must behave like an allocator. -->
    <let name="named">[f for f in @allocator.members if f.is_users]</let>
    <let name="counted">[f for f in named if f.calls >= min_calls and ((f.cost_per_call.seconds le max_call_time) ?? true)]</let>
    <let name="uncounted">[f for f in named if (f.calls ?? 0) == 0 and (f in @arena or f in @allocation-wrapper)]</let>
    <let name="suspects">@allocator.only(@library).with(group(counted)).with(group(uncounted))</let>
    <use block="cause"/>
    <let name="allocations">core.only(@allocate).calls</let>
    <param name="min_temporaries" value="5">the fewest blocks that a caller frees in each call, for them to be named</param>
    <param name="min_uses" value="1000">the fewest such calls</param>
    <let name="frees">sum(a.count for a in owner.calls_to(@free))</let>
    <let name="temporaries">round(frees / owner.calls)</let>
    <let name="makes_temporaries">temporaries >= min_temporaries and owner.calls >= min_uses and owner not in @own-unmaking</let>

    <message>allocating and freeing memory takes {stake} of {profile.whole}</message>
    <detail when="allocations >= 1000">The report counts {allocations} allocations.</detail>
    <detail when="makes_temporaries">{owner} frees about {temporaries} blocks in each of its {owner.calls} calls.</detail>
    <let name="is_of_pages">covers.overlap(@kernel) > covers.cost / 2</let>
    <choose>
      <why when="is_of_pages">Most of it is in the kernel, which hands out memory and takes it back: large blocks are made again and again, or the heap grows.</why>
      <why>One allocation is cheap, so there are very many: short-lived blocks inside a loop, or a large structure of small parts.</why>
    </choose>
    <try when="not profile.is_from_macos and not @managed-runtime.exists">To tell these causes apart, run heaptrack: it counts the temporary allocations of each caller.</try>
    <try when="makes_temporaries">If {owner} builds the same temporary objects in each call, build them once and keep them.</try>
    <choose>
      <try when="@go.exists">Reuse slices and objects across calls, or keep them in a sync.Pool. go build -gcflags=-m shows what escapes to the heap.</try>
      <try when="@rust.exists">Create each Vec or String before the loop and clear it inside, and borrow in place of clone, to_string and collect.</try>
      <try when="@swift.exists">Use structs in place of short-lived class instances, and reuse arrays with removeAll(keepingCapacity: true).</try>
      <try when="@cxx.exists">Declare each vector or string before the loop and clear it inside, which keeps its memory. Hold small objects by value, not through new.</try>
      <try>Allocate once before the loop and reuse the memory, or put small buffers on the stack.</try>
    </choose>
    <try>Blocks that die together can come from one arena.</try>
    <severity when="stake >= min_excess" is="high"/>
    <why when="stake lt min_excess">Healthy programs can spend this much too, so it may simply be the program's work.</why>
    <use block="cause-prospects"/>

    <also on="calls" severity="low" when="(is_often or is_large) and stake >= min_excess">
      <param name="min_traced_calls" value="2000">the fewest calls that a tracer counts</param>
      <let name="freeing">if profile.has_system_calls then @release-call else @system-free</let>
      <let name="subject">[f for f in (if profile.has_system_calls then freeing else @system-allocate).members by f.calls].first</let>
      <use block="traced"/>
      <let name="is_often">calls >= min_traced_calls</let>
      <!-- Giving back a page takes the kernel a fraction of a microsecond. -->
      <let name="is_large">calls >= 20 and subject.self_per_call.seconds >= 1ms</let>
      <let name="stake" as="share">if is_often then min(2 * freeing.calls / profile.all_calls, 1) else subject.self_share</let>
      <case name="pages" when="profile.has_system_calls and calls >= 20 * max(@fork-call.calls, 0)">
        <severity when="is_often" is="medium"/>
        <message>memory is taken from the kernel and given back, with {calls} calls of {subject}</message>
        <why>Large blocks or mapped files are probably released and taken again in a loop, and each time their pages fault anew.</why>
        <try>Allocate large buffers once and reuse them.</try>
      </case>
      <case name="blocks" when="not profile.has_system_calls">
        <message>{subject} is called {calls} times</message>
        <cite at="freeing.top" cell="calls"/>
        <why>One allocation is cheap, so there are very many: short-lived blocks inside a loop, or a large structure of small parts.</why>
        <try>Allocate once before the loop and reuse the memory, or put small buffers on the stack.</try>
      </case>
      <use block="trace-callers"/>
    </also>

    <explanation>
      <p>Each allocation and its free cost some tens of nanoseconds, and scatter the data over memory. In an inner loop that can be more than the work itself. A faster allocator helps a little; not allocating helps most.</p>
      <before><![CDATA[
        for (const Row &row : rows) {
          std::vector<int> cells;
          split (row, cells);
        }
      ]]></before>
      <after><![CDATA[
        std::vector<int> cells;
        for (const Row &row : rows) {
          cells.clear ();
          split (row, cells);
        }
      ]]></after>
    </explanation>
    <example name="churn" fires="yes" severity="high" subject="_int_malloc">
      main;parse_row;malloc;_int_malloc 300
      main;parse_row;free;_int_free 200
      main;parse_row 500
    </example>
    <example like="churn" fires="yes" severity="low" says="may simply be"><change from="500" to="1500"/></example>
    <example like="churn" fires="yes" says="in the kernel" lacks="very many"><change from="_int_malloc" to="_int_malloc;brk;do_brk_flags_[k]"/></example>
    <example name="counted" fires="yes" says="frees about 30 blocks">
      events: Ir
      fn=main
      cfn=parse_row
      calls=2000 0
      0 9000000
      fn=parse_row
      cfn=free
      calls=60000 0
      0 9000000
      fn=free
      0 9000000
    </example>
    <example like="counted" fires="yes" lacks="frees about"><change from="=2000" to="=20000"/></example>
    <example like="counted" fires="yes" lacks="frees about"><change from="=2000" to="=2"/></example>
    <example like="counted" fires="yes" lacks="frees about"><change from="parse_row" to="destroy_row"/></example>
    <example like="churn" fires="no"><change from="parse_row 500" to="allocate_seats 5000"/></example>
    <example fires="no">
      # Samples: 2K of event 'cpu-clock'
      # Overhead  Command  Shared Object  Symbol
          35.00%  demo     libc.so.6      [.] _int_realloc
          30.00%  demo     libc.so.6      [.] realloc
          25.00%  demo     demo           [.] push
          10.00%  demo     libc.so.6      [.] _int_malloc
    </example>
    <example name="traced" fires="yes" case="pages" subject="munmap" severity="medium">
      % time seconds usecs/call calls errors syscall
      80.00 0.800000 160 5000 munmap
      20.00 0.200000 40 5001 mmap
    </example>
    <example like="traced" fires="no"><change from="5000" to="1900"/></example>
    <example like="traced" fires="yes" severity="low"><change from="5000" to="50"/></example>
    <example like="traced" fires="no"><change from="5000" to="5"/></example>
    <example like="traced" fires="no"><change from="5001" to="50001"/></example>
    <example like="traced" fires="no"><change from="mmap" to="clone"/></example>
    <example like="traced" fires="yes" case="blocks" subject="malloc" severity="low">
      <change from="errors syscall" to="function"/><change from="munmap" to="free"/><change from="mmap" to="malloc"/>
    </example>
  </rule>

  <rule id="container-growth" when="matters"
        supersedes="allocation-churn copy-overhead page-faults memory-zeroing free-dominant hash-lookup pass-by-value">
    <title>Containers are moved again and again as they grow</title>
    <action>Reserve the final size once, or grow by doubling.</action>
    <param name="min_share" value="15%">the least share of the run</param>
    <!-- Some programs make all their new blocks with realloc, which then only calls malloc. -->
    <let name="only_allocates">@system-reallocate.overlap(@system-allocate) > @system-reallocate.cost / 2</let>
    <let name="suspects">if only_allocates then @container-growth else @container-growth.with(@system-reallocate)</let>
    <let name="mostly_reallocates">@system-reallocate.self > @system-allocate.with(@system-free).self</let>
    <let name="helpers">if @container-growth.share >= 10% or mostly_reallocates then @copy.with(@system-allocator) else @copy</let>
    <param name="max_helpers" value="3">how many times its own cost its helpers can take, where the report shows no callers</param>
    <use block="cause-with-helpers"/>
    <let name="is_string">core.entry.base_name.matches('std::*string::*')</let>

    <message>growing containers takes {stake} of {profile.whole}</message>
    <why>When a container is full, it gets a larger block and all its items are moved there.</why>
    <choose>
      <try when="core.entry in @reserve and not is_string">Call reserve once with the final size, or not at all. Reserving a little more each time defeats the doubling, so that every call moves everything.</try>
      <try when="core.entry in @system-reallocate">Double the capacity when it runs out; do not call realloc for each item.</try>
      <try when="@go.exists">Give make the final size as its capacity, or reuse the slice with s = s[:0].</try>
      <try when="@rust.exists">Create it with with_capacity, or clear and reuse it.</try>
      <try when="@swift.exists">Call reserveCapacity once, before the loop that fills it.</try>
      <try when="is_string">If the string is built with s = s + piece, append with s += piece. Otherwise reserve its final size once, or clear and reuse it.</try>
      <try when="@cxx.exists">Call reserve once before the loop that fills it, or clear and reuse one container. Make the items' move constructor noexcept, or they are copied.</try>
      <try>Give it its final size when it is created, or clear and reuse it.</try>
    </choose>
    <use block="severity-by-stake"/>
    <use block="cause-prospects"/>

    <explanation>
      <p>A container that doubles moves each item about twice, which shows only when many containers are filled from empty. One that grows by a fixed step moves everything at every step, so its cost rises with the square of its size.</p>
      <before><![CDATA[
        for (const Item &item : input) {
          items.reserve (items.size () + 1);
          items.push_back (item);
        }
      ]]></before>
      <after><![CDATA[
        items.reserve (input.size ());
        for (const Item &item : input)
          items.push_back (item);
      ]]></after>
    </explanation>
    <example name="grow" fires="yes" severity="high" subject="realloc">
      main;append_point;realloc;memcpy 500
      main;append_point;realloc 100
      main;draw 400
    </example>
    <example like="grow" fires="yes" severity="medium"><change from="400" to="1800"/></example>
    <example like="grow" fires="yes" severity="low"><change from="400" to="3000"/></example>
    <example like="grow" fires="no"><change from="draw 400" to="draw;memcpy 9000"/></example>
    <example name="listing" fires="yes" says="leaves out its callers" lacks="--tree">
      100,000,000 (100.0%)  PROGRAM TOTALS
      Ir                    file:function
      70,000,000 (70.00%)  *  /usr/include/c++/12/bits/basic_string.h:std::vector&lt;Entry>::reserve(unsigned long)

      30,000,000 (30.00%)  &lt; a.cc:post(Entry) (7,200x) [/src/a]
      30,000,000 (30.00%)  *  a.cc:seal(Entry) [/src/a]
    </example>
    <example like="listing" fires="yes" says="--tree=caller">
      <change from="30,000,000 (30.00%)  &lt; a.cc:post(Entry) (7,200x) [/src/a]" to=""/><change from="*  " to=""/>
    </example>
  </rule>

  <rule id="refcount-churn" when="matters" supersedes="copy-overhead">
    <title>Counting references takes a large share</title>
    <action>Pass references in hot code, and leave the ownership with the caller.</action>
    <param name="min_share" value="15%">the least share of the run</param>
    <let name="suspects">@refcount</let>
    <use block="cause"/>

    <message>counting references takes {stake} of {profile.whole}</message>
    <why>Each copy of a counted reference raises a counter and later lowers it. That is usually an atomic operation, and slower still when threads share the object.</why>
    <choose>
      <try when="@swift.exists">In the hot loop, use structs in place of classes, mark classes final, and read arrays through withUnsafeBufferPointer. Make sure that this is a Release build.</try>
      <try when="@rust.exists">Pass &amp;T in place of a clone of the Arc or Rc.</try>
      <try when="@cxx.exists">Pass const T&amp; in place of a shared_ptr by value, loop with const auto&amp;, and use std::move where ownership is handed on.</try>
      <try>Take one reference outside the loop, and use a plain pointer inside it.</try>
    </choose>
    <use block="severity-by-stake"/>
    <use block="cause-prospects"/>

    <explanation>
      <p>A function that only uses an object while its caller holds it needs no share in the ownership. Passing a plain reference leaves the counter alone.</p>
      <before><![CDATA[
        double area (std::shared_ptr<Shape> shape);
        for (auto shape : shapes)
          sum += area (shape);
      ]]></before>
      <after><![CDATA[
        double area (const Shape &shape);
        for (const auto &shape : shapes)
          sum += area (*shape);
      ]]></after>
    </explanation>
    <example name="refs" fires="yes" severity="high" subject="g_object_unref">
      main;paint;g_object_unref 400
      main;paint;g_object_ref 50
      main;paint 550
    </example>
    <example like="refs" fires="yes" severity="medium"><change from="550" to="1200"/></example>
    <example like="refs" fires="yes" severity="low"><change from="550" to="2000"/></example>
    <example like="refs" fires="no"><change from="g_object_unref" to="g_object_unref;view_finalize"/></example>
  </rule>

  <rule id="gc-pressure" when="matters and collecting >= min_collecting" supersedes="allocation-churn memory-zeroing">
    <title>The garbage collector takes a large share</title>
    <action>Allocate less, or give the collector more room.</action>
    <param name="min_share" value="15%">the least share of the run</param>
    <param name="min_collecting" value="10%">the least share of the collector alone</param>
    <param name="min_excess" value="30%">the least share of the collector that is more than healthy programs spend</param>
    <param name="min_total_excess" value="45%">the same for the collector and allocation together</param>
    <let name="suspects">@gc.with(@system-allocate)</let>
    <use block="cause"/>
    <let name="collecting">@gc.share</let>
    <let name="allocating_caller">@system-allocate.owners.first.function</let>

    <choose>
      <message when="stake >= @gc.share + 2%">garbage collection takes {collecting} of {profile.whole}, and {stake} with allocation</message>
      <message>garbage collection takes {stake} of {profile.whole}</message>
    </choose>
    <detail when="not known(owner)">{allocating_caller} spends most on allocating.</detail>
    <why>The collector runs more often the faster the program allocates, and takes longer the more pointers stay alive.</why>
    <choose>
      <try when="@go.exists">Record a heap profile, find who allocates most with go tool pprof -sample_index=alloc_space, and reuse those buffers. If memory is to spare, raise GOGC.</try>
      <try when="@jvm-collector.exists">Find who allocates most with an allocation profile, and reuse those objects. If memory is to spare, raise -Xmx.</try>
      <try when="@javascript.exists">Find who allocates most with node --heap-prof, and reuse those objects. If memory is to spare, raise --max-semi-space-size.</try>
      <try>Find who allocates most with an allocation profile, and reuse those objects.</try>
    </choose>
    <let name="is_wasteful">collecting >= min_excess or stake >= min_total_excess</let>
    <use block="severity-by-evidence"/>
    <use block="speedup"/>
    <gain>Where the collector runs on idle cores, the saving is in CPU time more than in waiting.</gain>
    <check>Profile again with the same input; {subject} should take far less.</check>

    <explanation>
      <p>The collector's cost shows in its own functions, often on its own threads, but it is caused by the code that allocates. A profile of allocations shows which code that is.</p>
      <before><![CDATA[
        for _, r := range records {
            buf := make([]byte, 0, 4096)
            w.Write(encode(buf, r))
        }
      ]]></before>
      <after><![CDATA[
        buf := make([]byte, 0, 4096)
        for _, r := range records {
            w.Write(encode(buf[:0], r))
        }
      ]]></after>
    </explanation>
    <example name="go" fires="yes" severity="high" subject="runtime.scanobject">
      runtime.gcBgMarkWorker;runtime.gcDrain;runtime.scanobject 350
      main.main;main.encode;runtime.mallocgc 15
      main.main;main.encode 500
    <fact name="bound" value="1.73"/></example>
    <example like="go" fires="yes" severity="medium"><change from="500" to="750"/></example>
    <example like="go" fires="yes" severity="low"><change from="500" to="1500"/></example>
    <example like="go" fires="no"><change from="500" to="2500"/></example>
    <example like="go" fires="no"><change from="350" to="40"/><change from="mallocgc 15" to="mallocgc 150"/></example>
    <example like="go" fires="yes" severity="high">
      <change from="350" to="200"/>
      <change from="mallocgc 15" to="mallocgc 400"/>
    </example>
  </rule>
</rules>
