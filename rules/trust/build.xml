<?xml version="1.0" encoding="UTF-8"?>
<!-- What the way that the program was built does to its profile. -->
<rules version="1">

  <rule id="unoptimized-build" kind="trust" voids="build" severity="high" supersedes="hotspot hot-call-path diffuse-profile">
    <title>The program was built without optimisation</title>
    <action>Rebuild with -O2 and profile again before changing any code.</action>
    <param name="min_share" value="8%">the least share of the run in functions that an optimiser inlines</param>
    <param name="min_calls" value="100000">the fewest calls of them, where their share is small or unknown</param>
    <let name="accessors">[f for f in @trivial-accessor.members if not f.is_inlined and (f.self > 0 or f.calls > 0)]</let>
    <let name="covers">group(accessors)</let>
    <let name="calls">sum(f.calls for f in accessors)</let>
    <let name="calls_part" as="share">calls / profile.all_calls</let>
    <let name="busiest">[f for f in accessors by f.calls].first</let>
    <let name="subject">if profile.trusts_time and covers.self > 0 then covers.top else busiest</let>
    <let name="stake">if profile.trusts_time then covers.self_share else unknown</let>
    <use block="evidence"/>
    <!-- One or two can be functions whose address is taken. -->
    <let name="are_several">accessors.count >= 3 or accessors.count == 2 and calls >= min_calls</let>

    <case name="time" when="stake >= min_share and has_evidence and are_several">
      <message>the build is not optimised: {stake} of {profile.whole} is in functions that an optimiser would inline</message>
      <detail when="calls > 0">They are called {calls} times.</detail>
      <cite at="subject" cell="self">would vanish at -O2</cite>
      <cite at="covers.members.second" cell="self"/>
    </case>
    <case name="calls" when="accessors.count >= 4 and calls >= min_calls and calls_part >= 15%" severity="medium">
      <message>the build is not optimised: {calls} calls go to functions that an optimiser would inline</message>
      <cite at="busiest" cell="calls">would vanish at -O2</cite>
    </case>
    <why>Functions such as {subject} are an instruction or two once inlined. Without optimisation each is a real call, so this profile ranks costs that the real program does not have.</why>
    <choose>
      <try when="subject in @rust or @rust.exists and not @cxx.exists">Build with cargo build --release, and profile again before changing any code.</try>
      <try>Rebuild with -O2 -g, without -fno-inline, and profile again before changing any code.</try>
    </choose>
    <gain>not bounded by this share, since optimisation speeds up the rest too.</gain>
    <check>{subject} should no longer have a row.</check>

    <explanation>
      <p>The C++ and Rust libraries are written as layers of tiny functions, and rely on the optimiser to remove the layers. Compilers do not optimise unless asked, and neither does a CMake build without a build type. Such a program can be ten times slower, and slow in other places than the optimised one.</p>
      <before>g++ -pg app.cc -o app</before>
      <after>g++ -O2 -g -pg app.cc -o app</after>
    </explanation>
    <example name="two" fires="yes" case="time" severity="high">
      Each sample counts as 0.01 seconds.
        %   cumulative   self              self     total
       time   seconds   seconds    calls  ms/call  ms/call  name
       50.00      2.00     2.00      100    20.00    40.00  blur(Image&amp;)
       30.00      3.20     1.20   400000     0.00     0.00  std::vector&lt;int>::operator[](unsigned long)
       20.00      4.00     0.80   200000     0.00     0.00  std::vector&lt;int>::size() const
      <fact name="stake" value="50%"/>
    </example>
    <example like="two" fires="no"><change from="00000 " to="00 "/></example>
    <example like="two" fires="no"><change from="std::vector&lt;int>::size" to="Image::size"/></example>
    <example name="three" fires="yes" case="time">
      main;blur 700
      main;blur;std::vector::size 100
      main;blur;std::vector::end 100
      main;blur;std::forward 100
    </example>
    <example like="three" fires="no"><change from="700" to="9000"/></example>
    <example like="three" fires="no"><change from="700" to="27"/><change from="100" to="1"/></example>
    <example like="three" fires="yes" says="cargo"><change from="std::vector::size 100" to="core::ub_checks::check 150"/></example>
    <example name="counted" fires="yes" case="calls" severity="medium">
      Each sample counts as 0.01 seconds.
        %   cumulative   self              self     total
       time   seconds   seconds    calls  ms/call  ms/call  name
      100.00      2.00     2.00      100    20.00    20.00  blur(Image&amp;)
        0.00      2.00     0.00    50000     0.00     0.00  std::vector&lt;int>::size() const
        0.00      2.00     0.00    50000     0.00     0.00  std::vector&lt;int>::begin()
        0.00      2.00     0.00    50000     0.00     0.00  std::vector&lt;int>::end()
        0.00      2.00     0.00    50000     0.00     0.00  std::vector&lt;int>::back()
    </example>
    <example like="counted" fires="no"><change from="50000" to="500"/></example>
    <example like="counted" fires="no"><change from="back" to="clear"/></example>
    <example like="counted" fires="no"><change from=" 100 " to=" 9000000 "/></example>
  </rule>

  <block id="keep-names">
    <try>Rebuild with GCC's -fno-ipa-sra -fno-ipa-cp -fno-partial-inlining -fno-reorder-blocks-and-partition, or profile with perf.</try>
  </block>

  <rule id="misattributed-symbol" kind="trust" for-each="f in @startup.with(@loop-free).members" limit="1"
        supersedes="missing-call-counts propagated-time" when="profile.is_instrumented and (is_stub or is_helper)">
    <title>Cost is charged to a symbol that cannot have caused it</title>
    <action>Rebuild so that the real function keeps its name, or profile with perf.</action>
    <param name="min_share" value="5%">the least share of the run that is charged to it</param>
    <param name="min_calls" value="10000">or the fewest calls</param>
    <let name="subject">f</let>
    <let name="stake">if profile.trusts_time then f.share else unknown</let>
    <let name="is_sampled">(f.self.samples >= 3) ?? true</let>
    <param name="min_loop" value="10">the fewest calls for each call that take a loop</param>
    <let name="is_charged">f.self_share >= min_share and is_sampled or f.calls >= min_calls</let>
    <!-- A constructor of globals does real work, once. -->
    <let name="is_impossible">f not in @global-constructor or f.calls > 1</let>
    <let name="is_stub">f in @startup and is_charged and is_impossible</let>
    <!-- A min or max of the user's own that takes two like values has no loop either. -->
    <let name="has_no_loop">f in @trivial-accessor or f.parameters.count == 2 and f.parameters.first == f.parameters.last</let>
    <let name="own_callees">[a for a in f.callees if a.callee.is_users and a.callee not in @comparator.with(@operator)]</let>
    <let name="looped">[a for a in own_callees if a.calls_per_pass >= min_loop and a.share >= min_share].first</let>
    <let name="is_helper">f not in @startup and has_no_loop and known(looped)</let>
    <let name="caller">[a for a in f.callers if a.caller.is_users].first</let>
    <let name="is_slight">not (stake >= 10%) ?? false or not known(f.calls)</let>
    <severity when="stake >= 30%" is="high"/>
    <severity when="is_slight" is="low"/>

    <choose>
      <message when="is_helper">{f} is shown calling {looped.callee} {looped.calls_per_pass} times a call, so the name is probably wrong</message>
      <message when="stake >= min_share">{stake} of {profile.whole} is charged to {f}, but belongs to another function</message>
      <message when="f.calls >= min_calls">{f.calls} calls are charged to {f}, but belong to another function</message>
      <message>time is charged to {f}, but belongs to another function</message>
    </choose>
    <detail>The real function is called by {caller.caller}.</detail>
    <choose>
      <cite when="is_helper" at="looped" cell="calls">such a function has no loop</cite>
      <cite when="f.calls > 1" at="f" cell="calls">it runs once at most</cite>
      <cite at="f" cell="name">does no work of its own</cite>
    </choose>
    <cite at="caller.caller_line" cell="name">calls the real function</cite>
    <case name="helper" when="is_helper" voids="callers">
      <why>gprof ignores the copies that an optimiser makes of a function, and the bodies of OpenMP loops, and charges them to whichever symbol lies before them.</why>
      <try>In nm -n -C, the symbols just after {f} are the real ones.</try>
      <use block="keep-names"/>
    </case>
    <case name="mingw" when="f.name.matches('_fu*')">
      <why>It is a label that the MinGW linker puts inside a function that uses data from a DLL. gprof takes it for the start of a new function.</why>
      <try>Link with -static, so that no such labels are made. Or find the function just before it with nm -n.</try>
    </case>
    <case name="stubs" when="f.name.matches('?init') and not ((f.calls > 1) ?? false)">
      <why>The stubs through which the program calls shared libraries lie just after it and have no symbols, so this probably means very many library calls.</why>
      <try>Profile with perf record --call-graph dwarf, or link with -static so that gprof sees the libraries.</try>
    </case>
    <case name="stray" when="profile.has_counts and not known(f.calls) and f.self_share lt 30%">
      <why>It is start-up code, and no call of it was counted. Samples at the very start of a function can land on the symbol before it.</why>
      <try>Count this time as part of the function that follows {f} in nm -n.</try>
    </case>
    <case name="clone">
      <why>It is start-up code. gprof ignores the copies that an optimiser makes of a function (name.isra.0, name.part.0, name.constprop.0), and charges them to whichever symbol lies before them.</why>
      <try>In nm -n -C, the symbols just after {f} are the real ones.</try>
      <use block="keep-names"/>
    </case>
    <check when="is_helper">Profile again; another function should call {looped.callee}.</check>
    <check when="is_stub and (known(f.calls) or not profile.has_counts or f.self_share >= 30%)">Profile again; {f} should have no time and no calls.</check>

    <explanation>
      <p>gprof charges an address to the nearest symbol before it, but first throws away symbols with a suffix such as .isra.0, .part.0, .constprop.0 or .cold, which GCC makes at -O2. Their time and calls then land on a neighbour. With frame_dummy that is obvious; the same can happen to an ordinary function without any sign.</p>
      <before>gcc -O2 -pg app.c -o app</before>
      <after>gcc -O2 -pg -fno-ipa-sra -fno-ipa-cp -fno-partial-inlining app.c -o app</after>
    </explanation>
    <example name="clone" fires="yes" subject="frame_dummy" case="clone" severity="high" says="-fno-ipa-cp">
      Each sample counts as 0.01 seconds.
        %   cumulative   self              self     total
       time   seconds   seconds    calls  ms/call  ms/call  name
       80.00      1.60     1.60     5000     0.32     0.32  frame_dummy
       20.00      2.00     0.40      100     4.00    20.00  blur
    </example>
    <example like="clone" fires="yes" case="mingw"><change from="frame_dummy" to="_fu0___ZSt4cout"/></example>
    <example like="clone" fires="yes" case="clone"><change from="frame_dummy" to="_init"/></example>
    <example like="clone" fires="yes" case="clone"><change from="frame_dummy" to="_GLOBAL__sub_I_table"/></example>
    <example like="clone" fires="no">
      <change from="frame_dummy" to="_GLOBAL__sub_I_table"/>
      <change from="5000" to="1"/>
    </example>
    <example like="clone" name="uncounted" fires="yes" case="clone">
      <change from="5000     0.32     0.32" to=""/>
    </example>
    <example like="uncounted" fires="yes" case="stubs"><change from="frame_dummy" to="_init"/></example>
    <example like="clone" name="small" fires="yes" case="clone" severity="medium">
      <change from=" 80.00      1.60     1.60" to=" 20.00      0.40     0.40"/>
      <change from=" 20.00      2.00     0.40" to=" 80.00      2.00     1.60"/>
    </example>
    <example like="small" name="stray" fires="yes" case="stray" severity="low">
      <change from="5000     0.32     0.32" to=""/>
    </example>
    <example like="stray" fires="yes" case="clone"><change from="100     4.00    20.00" to=""/></example>
    <example like="small" name="slight" fires="no">
      <change from=" 20.00      0.40     0.40" to="  2.00      0.04     0.04"/>
      <change from=" 80.00      2.00     1.60" to=" 98.00      2.00     1.96"/>
    </example>
    <example like="slight" fires="yes" severity="low" says="50,000 calls"><change from="5000" to="50000"/></example>
    <example like="small" fires="no"><change from="0.01 seconds" to="0.2 seconds"/></example>
    <example fires="no">
      main;frame_dummy 800
      main;blur 100
      main;scale 100
    </example>
    <example name="helper" fires="yes" subject="max" case="helper">
      granularity: each sample hit covers 2 byte(s) for 0.50% of 2.00 seconds
      index % time    self  children    called     name
      [1]    100.0    0.20    1.80     100         int max&lt;int>(int, int) [1]
                      1.80    0.00  500000/500000      distance(int) [2]
    </example>
    <example like="helper" fires="yes" case="helper">
      <change from="int max&lt;int>(int, int)" to="std::vector&lt;int>::size() const"/>
    </example>
    <example like="helper" fires="no"><change from="(int, int)" to="(int*, int)"/></example>
    <example like="helper" fires="no"><change from="(int, int)" to="(Matrix)"/></example>
    <example like="helper" fires="no">
      <change from="int max&lt;int>" to="__static_initialization_and_destruction_0"/>
      <change from=" 100 " to=" 1 "/>
    </example>
    <example like="helper" fires="no"><change from="500000" to="100"/></example>
    <example like="helper" fires="no"><change from="distance" to="operator&lt;"/></example>
  </rule>

  <family id="loop-free">
    <names>min, max, *::min, *::max</names>
    <include family="trivial-accessor"/>
  </family>

  <family id="operator">
    <names>*operator*</names>
  </family>

  <family id="global-constructor">
    <names>
      _GLOBAL__*, global constructors keyed to *, global destructors keyed to *,
      __static_initialization_and_destruction_*, __cxx_global_var_init*, __tcf_*
    </names>
  </family>

  <rule id="missing-call-counts" kind="trust" severity="note"
        when="profile.is_instrumented and not profile.is_by_line and stake >= min_share">
    <title>Costly functions have no call counts</title>
    <action>Compile them with -pg too, or use perf or callgrind to find their callers.</action>
    <param name="min_share" value="25%">the least share of the run in functions without a count</param>
    <let name="uncounted">
      [f for f in profile.ranking if f.self > 0 and not known(f.calls) and f not in @main and not f.is_artefact]
    </let>
    <let name="subject">uncounted.first</let>
    <let name="stake">sum(f.self_share for f in uncounted)</let>
    <let name="leaders">uncounted.take(3)</let>
    <use block="measured-callers"/>

    <case name="none" when="not profile.has_counts" severity="low">
      <message>no function has a call count</message>
      <why>The program was probably linked with -pg, which starts the sampling, but not compiled with it, which adds the counting.</why>
      <try>Give -pg when compiling every file too, and rebuild everything.</try>
    </case>
    <case name="some" rests-on="time">
      <severity when="stake >= 50%" is="low"/>
      <message>{stake} of {profile.whole} is in functions without call counts, whose callers are unknown</message>
      <detail when="uncounted.count > 1">The costliest are {leaders}.</detail>
      <why>Either they were not compiled with -pg, or a shared library calls them, as with a callback or a thread's start. Their time is right, but is passed up to no caller, so the callers look cheaper than they are.</why>
      <choose>
        <try when="subject.is_users and not known(witness)">If nm lists no mcount in their object files, compile those with -pg too. Or record with perf record --call-graph dwarf, which needs no such flag.</try>
        <try when="not known(witness)">To see who causes it, record with perf record --call-graph dwarf.</try>
      </choose>
    </case>
    <cite at="subject" cell="name">a blank count is unknown, not zero</cite>
    <check>Profile again; {subject} should show its callers.</check>

    <explanation>
      <p>gprof has two sources. Sampling covers all code in the executable, but counting covers only code compiled with -pg. A function with time and no count is from a static library, from assembly or from a file built without the flag, or it is called from a shared library, as where a thread starts. The call graph marks it as spontaneous.</p>
      <before>cc -O2 -c app.c &amp;&amp; cc -pg app.o -o app</before>
      <after>cc -O2 -pg -c app.c &amp;&amp; cc -pg app.o -o app</after>
    </explanation>
    <example name="none" fires="yes" subject="blur" case="none" severity="low">
      Each sample counts as 0.01 seconds.
        %   cumulative   self              self     total
       time   seconds   seconds    calls  ms/call  ms/call  name
       70.00      1.40     1.40                             blur
       30.00      2.00     0.60                             sharpen
    </example>
    <example like="none" fires="yes" subject="blur" case="some" severity="low">
      <change from="0.60 " to="0.60 100 6.00 6.00"/>
    </example>
    <example like="none" fires="yes" case="some" says="which measured them" lacks="--call-graph">
      <change from="0.60 " to="0.60 100 6.00 6.00"/>
      <change from="sharpen" to="sharpen&#10;&#10;main;blur 900&#10;main;sharpen 50&#10;main 50"/>
    </example>
    <example like="none" fires="yes" subject="sharpen" case="some" severity="note">
      <change from="1.40     1.40 " to="1.40     1.40 100 14.00 14.00"/>
    </example>
    <example like="none" fires="no">
      <change from="blur" to="main"/>
      <change from="0.60 " to="0.60 100 6.00 6.00"/>
    </example>
    <example like="none" fires="no">
      <change from="blur" to="blur (a.c:3 @ 11fd)"/>
      <change from="sharpen" to="sharpen (a.c:9 @ 12fd)"/>
    </example>
    <example fires="no">
      main;blur 800
      main;sharpen 100
      main;scale 100
    </example>
  </rule>

  <rule id="profiler-overhead" kind="trust" rests-on="time" when="stake >= min_share and has_evidence and not @go.exists">
    <title>The profiler's own code takes a large share</title>
    <action>Ignore those rows, and confirm with a profiler that needs no special build.</action>
    <param name="min_share" value="10%">the least share of the run in the profiler's code</param>
    <let name="subject">@profiler.top</let>
    <let name="stake">@profiler.self_share</let>
    <use block="evidence"/>
    <let name="busiest">[f for f in profile.functions if f.all_calls > 1 and not f.is_artefact by f.all_calls].first</let>
    <let name="factor">amdahl(stake)</let>
    <use block="severity-by-stake"/>

    <message>{stake} of {profile.whole} is the profiler's own code, {subject}</message>
    <detail>Without it, every other share is {factor} times as large.</detail>
    <detail>The function with most calls to count is {busiest}, with {busiest.all_calls}.</detail>
    <cite at="subject" cell="self">not in a normal build</cite>
    <cite at="busiest" cell="calls"/>
    <why>An instrumented build does its book-keeping on every call. That says that the program makes very many small calls, and it makes them look costlier than they are.</why>
    <choose>
      <try when="profile.is_instrumented">Do not tune {subject}. Build with -O2 so that small functions are inlined, or profile a build without -pg with perf.</try>
      <try>Rebuild without -pg, --coverage or -finstrument-functions, which this profiler does not need.</try>
    </choose>
    <gain>none in a normal build, which does not have this cost.</gain>
    <check>{subject} should no longer have a row.</check>

    <also on="time" severity="note" when="profile.is_traced and (is_inflated or is_delayed)">
      <param name="traced_call" value="100ns">about what a tracer adds to each call</param>
      <let name="is_inflated">profile.all_calls * traced_call >= 3 * min_share * profile.total.seconds</let>
      <let name="is_delayed">profile.queued_time >= 3 * min_share * profile.total.seconds</let>
      <choose>
        <message when="is_inflated">much of this time is the tracer's own, which it adds to each of {profile.all_calls} calls</message>
        <message>the program often had to make way for others</message>
      </choose>
      <detail when="is_delayed">Other programs had the processor for {profile.queued_time}. The report's total times include that, and the figures here leave it out.</detail>
      <cite when="is_inflated" at="[f for f in profile.hot by f.calls].first" cell="calls"/>
      <cite when="is_delayed" at="profile.queued_line" cell="name">no function of the program</cite>
      <why>The counts are exact, but the times are not those of an ordinary run.</why>
      <try>For true times, profile an optimised build without -pg with perf record.</try>
    </also>

    <explanation>
      <p>Compiling with -pg puts a call to mcount at the start of every function. It records who called whom, which takes longer than a small function's own work. The row is no fault of the program, and is gone in a normal build.</p>
      <before>cc -O2 -pg app.c -o app &amp;&amp; perf record ./app</before>
      <after>cc -O2 -g app.c -o app &amp;&amp; perf record ./app</after>
    </explanation>
    <example name="counting" fires="yes" subject="mcount" severity="high">
      main;blur;mcount 600
      main;blur 300
      main;scale 100
      <fact name="factor" value="2.5"/>
    </example>
    <example like="counting" fires="yes" severity="medium"><change from="600" to="150"/></example>
    <example like="counting" fires="yes" severity="low"><change from="600" to="60"/></example>
    <example like="counting" fires="no"><change from="600" to="20"/></example>
    <example like="counting" fires="no">
      <change from="600" to="8"/>
      <change from="300" to="30"/>
      <change from="100" to="10"/>
    </example>
    <example name="traced" fires="yes" severity="note" says="tracer's own">
      Total time Self time Calls Function
      150.000 ms 60.000 ms 1 main
      90.000 ms 90.000 ms 900000 at
    </example>
    <example name="few" like="traced" fires="no"><change from="900000" to="9000"/></example>
    <example like="few" fires="yes" says="make way"><change from="9000 at" to="9 linux:schedule (pre-empted)"/></example>
    <example like="counting" fires="no"><change from="main;" to="runtime.main;"/></example>
    <example fires="no">
      % cumulative self self total
      time seconds seconds calls ns/call ns/call name
      100.00 1.00 1.00 90000000 11.11 11.11 at
    </example>
  </rule>

  <rule id="unresolved-symbols" kind="trust" on="time heap" rests-on="time" supersedes="no-call-graph"
        when="stake >= min_share and has_evidence and (nameless.self.bytes >= min_bytes) ?? true">
    <title>Much of the cost has no function name</title>
    <action>Profile a build with symbols, or install the library's debug symbols.</action>
    <param name="min_share" value="25%">the least share without a name</param>
    <param name="min_bytes" value="256KiB">the least size, in a heap profile</param>
    <!-- The top of a report by inclusive cost shows next to no self cost. -->
    <let name="is_top_only">not any(f.is_users for f in profile.hot) and sum(f.self_share for f in profile.ranking) lt 50%</let>
    <let name="nameless">group(f for f in @nameless.members if f.self > 0 or is_top_only)</let>
    <let name="subject">nameless.top</let>
    <let name="stake">if is_top_only then nameless.share else nameless.self_share</let>
    <use block="evidence"/>
    <let name="is_kernel">nameless.only(@kernel).self >= nameless.self / 2</let>
    <let name="object">if is_kernel or subject.object.matches('[*') then unknown else subject.object</let>
    <!-- Missing names are a limit of the report, and no sign of waste. -->
    <severity when="stake lt 50%" is="low"/>

    <case name="summed" when="profile.lacks_functions" severity="low">
      <message>the report is summed by object, command or file, and names no function</message>
      <cite at="subject" cell="name">the costliest, with {subject.self_share}</cite>
      <why>Such rows say where to look, but not what to change.</why>
      <choose>
        <try when="profile.has_address_rows">Print it again by function: perf report --stdio --sort dso,symbol. No new recording is needed.</try>
        <try>Print it again by function. No new recording is needed.</try>
      </choose>
    </case>
    <message>{stake} of the cost is in code without names</message>
    <detail when="not profile.lacks_functions">The costliest part is in {object}.</detail>
    <cite at="subject" cell="name">no symbol</cite>
    <case name="kernel" when="is_kernel">
      <why>These are the kernel's addresses, and their names are hidden from ordinary users.</why>
      <try>Record and report as root, or allow the names with sysctl kernel.kptr_restrict=0.</try>
    </case>
    <case name="stripped">
      <why>The code was stripped, changed since the recording, or generated at run time.</why>
      <try>Build with -g and do not strip. For a library, install its debug package. For a JIT, have it write a perf map.</try>
    </case>
    <why when="profile.has_address_rows and not profile.lacks_functions">perf gives each address a row, so one hot function can look like many small ones.</why>
    <check>Profile again; the top rows should have names.</check>

    <explanation>
      <p>A profiler records addresses, and needs a symbol table to turn them into names. Without one the cost is real, but cannot be put on any function, and no advice about that part is possible.</p>
      <before>cc -O2 -s app.c -o app</before>
      <after>cc -O2 -g app.c -o app</after>
    </explanation>
    <example name="stripped" fires="yes" case="stripped" severity="medium">
      # Samples: 900  of event 'cpu-clock'
      # Overhead  Command  Shared Object  Symbol
          70.00%  app      app            [.] 0x0000000000001187
          30.00%  app      app            [.] sharpen
    </example>
    <example like="stripped" name="some" fires="yes" severity="low">
      <change from="70.00" to="40.00"/>
      <change from="30.00" to="60.00"/>
    </example>
    <example like="some" fires="no"><change from="900" to="28"/></example>
    <example like="stripped" fires="no"><change from="70.00" to="10.00"/><change from="30.00" to="90.00"/></example>
    <example like="stripped" fires="yes" case="kernel">
      <change from="app            [.] 0x0000000000001187" to="[kernel.kallsyms] [k] 0xffffffff81000187"/>
    </example>
    <example fires="yes" case="summed" severity="low">
      # Samples: 900  of event 'cpu-clock'
      # Overhead  Shared Object
          70.00%  libz.so.1
          30.00%  app
    </example>
    <example fires="yes">
      # Children      Self  Command  Shared Object  Symbol
          98.00%     0.00%  app      app            [.] 0x00000000004a11c1
      <fact name="stake" value="98%"/>
    </example>
    <example name="heap" fires="yes">
      time_unit: i
      snapshot=0
      time=1
      mem_heap_B=900000
      mem_heap_extra_B=0
      mem_stacks_B=0
      heap_tree=peak
      n1: 900000 (heap allocation functions) malloc/new/new[], --alloc-fns, etc.
       n0: 900000 0x1000: ??? (in /app)
    </example>
    <example like="heap" fires="no"><change from="900000" to="9000"/></example>
  </rule>
</rules>
