<?xml version="1.0" encoding="UTF-8"?>
<!-- How far a report can be believed on who calls whom. -->
<rules version="1">

  <rule id="propagated-time" kind="trust" for-each="f in profile.hot" rests-on="time" severity="note" limit="1"
        when="profile.is_propagated and is_shared and f.is_users and has_evidence">
    <title>gprof only guesses how a function's time divides among its callers</title>
    <action>Measure with real stacks before blaming one of the callers.</action>
    <param name="min_share" value="40%">the least share of the run in the shared function</param>
    <param name="min_time" value="1us">the least time a call; shorter calls differ little</param>
    <let name="subject">f</let>
    <let name="stake">f.self_share</let>
    <use block="evidence"/>
    <let name="callers">[a for a in f.callers if a.cost.known and a.count > 0]</let>
    <let name="is_shared">callers.count > 1 and stake >= min_share and f.self_per_pass.seconds >= min_time</let>
    <let name="part" as="share">callers.first.count / f.calls</let>

    <message>how the time of {f} divides among its {callers.count} callers is a guess</message>
    <detail>{callers.first.caller} is charged {part} of it, only because it makes {part} of the calls.</detail>
    <cite at="callers.first.caller_line" cell="self">estimated from the count</cite>
    <cite at="callers.second.caller_line" cell="self"/>
    <why>gprof assumes that all calls of a function cost the same. If those from {callers.second.caller} have larger inputs, that caller may be the real cause.</why>
    <use block="measured-callers"/>
    <try when="not known(witness)">Before tuning a caller, record with perf record --call-graph dwarf or valgrind --tool=callgrind, which measure each caller's part.</try>
    <check>Compare the callers' shares in that profile with these.</check>

    <explanation>
      <p>gprof knows the time in a function and the number of calls from each caller, and nothing more. It divides the one by the other. With 99 tiny calls from one place and one huge call from another, the first is charged 99% of the time. Self times and counts are not affected.</p>
      <before>gprof ./app gmon.out</before>
      <after>perf record --call-graph dwarf ./app &amp;&amp; perf report</after>
    </explanation>
    <example name="shared" fires="yes" subject="digest" severity="note">
      granularity: each sample hit covers 2 byte(s) for 0.50% of 2.00 seconds
      index % time    self  children    called     name
                      0.02    0.00       1/100         send_file [4]
                      1.98    0.00      99/100         send_ping [3]
      [1]    100.0    2.00    0.00     100         digest [1]
      <fact name="part" value="99%"/>
    </example>
    <example like="shared" fires="no"><change from="send_file [4]" to="send_ping [3]"/></example>
    <example like="shared" fires="no"><change from="digest" to="memcpy"/></example>
    <example like="shared" fires="yes" says="which measured them" lacks="--call-graph">
      <change from="digest [1]" to="digest [1]&#10;&#10;main;send_file;digest 900&#10;main;send_ping;digest 50&#10;main 50"/>
    </example>
    <example like="shared" fires="no">
      <change from="0.50% of 2.00" to="0.05% of 20.00"/>
      <change from="100.0 " to="10.0 "/>
    </example>
    <example like="shared" fires="no">
      <change from="/100 " to="/10000000 "/>
      <change from=" 100 " to=" 10000000 "/>
      <change from=" 99/" to=" 9999999/"/>
    </example>
    <example like="shared" fires="no">
      <change from="0.50% of 2.00" to="3.85% of 0.26"/>
      <change from="0.02 " to="0.00 "/>
      <change from="1.98" to="0.11"/>
      <change from="100.0    2.00" to="42.3    0.11"/>
    </example>
    <example fires="no">
      events: Time_(10ns)
      fn=send_file
      cfn=digest
      calls=1 1
      1 9000000
      fn=send_ping
      cfn=digest
      calls=9 1
      1 1000000
      fn=digest
      1 10000000
    </example>
  </rule>

  <rule id="lost-calls" kind="trust" voids="exactness" severity="note"
        when="profile.is_instrumented and calls >= min_calls and part >= min_share">
    <title>gprof loses calls when several threads make them</title>
    <action>Take the call counts as least values, or count them with callgrind.</action>
    <param name="min_calls" value="10000">the fewest calls that other threads may have made</param>
    <param name="min_share" value="20%">their least share of all calls</param>
    <let name="is_parallel">(profile.cpu_time >= 1.2 * profile.real_time) ?? false</let>
    <!-- In a static build, the C library's call of main shows too. -->
    <let name="launchers">group(m.callers.first.caller for m in @main.members)</let>
    <let name="callbacks">@main.with(launchers).with(@startup).with(@comparator)</let>
    <let name="starts">group(f for f in profile.functions if f.is_spontaneous and f not in callbacks)</let>
    <let name="threads">@thread-start.with(@openmp)</let>
    <let name="subject">[f for f in starts.members if f.callees.count > 0 by f.cost].first</let>
    <let name="calls">if is_parallel then profile.all_calls else starts.with(threads).calls_beneath</let>
    <let name="part" as="share">calls / profile.all_calls</let>

    <case name="threads" when="is_parallel or threads.exists" severity="low">
      <message>the program runs several threads, so its call counts may be far too low</message>
      <cite when="is_parallel" at="profile.user_line">more CPU time than real time</cite>
      <cite at="threads.top" cell="name">belongs to a thread</cite>
    </case>
    <case name="spontaneous">
      <message>if {subject} runs in several threads, the call counts beneath it may be far too low</message>
      <cite at="subject.entry_line" cell="name">no caller: a thread's start, or a callback</cite>
    </case>
    <why>While one thread is counting a call, the calls of the others go uncounted. The counts then differ from run to run, and the time for a call looks too long.</why>
    <try>Profile with one thread, or count with valgrind --tool=callgrind.</try>
    <check>Run it twice on one input. If the counts are the same, none was lost.</check>

    <explanation>
      <p>The C library's counting routine serves one thread at a time, and returns at once when it is busy. Four threads can lose more than half of their calls. A report does not say that there were threads, but their first function has no caller, and is marked as spontaneous.</p>
      <before>./app --threads 8 &amp;&amp; gprof ./app</before>
      <after>./app --threads 1 &amp;&amp; gprof ./app</after>
    </explanation>
    <example name="worker" fires="yes" subject="worker" case="spontaneous" severity="note">
      granularity: each sample hit covers 2 byte(s) for 0.50% of 2.00 seconds
      index % time    self  children    called     name
                                                       &lt;spontaneous>
      [1]    100.0    0.00    2.00                 worker [1]
                      2.00    0.00  500000/500000      step [2]
    </example>
    <example like="worker" name="main" fires="no"><change from="worker" to="main"/></example>
    <example like="worker" fires="no"><change from="worker" to="compare_keys"/></example>
    <example like="worker" fires="no"><change from="500000" to="500"/></example>
    <example like="worker" fires="no">
      <change from="worker [1]" to="__libc_start_call_main [1]&#10;0.00 2.00 1/1 main [3]&#10;-----------&#10;[3] 100.0 0.00 2.00 1 main [3]"/>
    </example>
    <example like="worker" fires="no">
      <change from="step [2]" to="step [2]&#10;-----------&#10;[3] 0.0 0.00 0.00 9000000 mix [3]"/>
    </example>
    <example like="worker" fires="yes" case="threads" severity="low">
      <change from="worker" to="std::thread::_State_impl::_M_run()"/>
    </example>
    <example like="main" fires="yes" case="threads">
      <change from="granularity" to="real 0m0.600s&#10;user 0m2.000s&#10;sys 0m0.000s&#10;granularity"/>
    </example>
    <example fires="no">
      events: Ir
      fn=start_thread
      cfn=step
      calls=500000 1
      1 9000000
      fn=step
      1 9000000
    </example>
  </rule>

  <family id="thread-start">
    <names>std::thread::*, std::jthread::*, std::__future_base::*, boost::thread*, start_thread, pthread_create</names>
  </family>

  <rule id="no-call-graph" kind="trust" rests-on="time" severity="note"
        when="not profile.has_call_graph and stake >= min_share and has_evidence and not profile.is_blocked_time
              and not any(p.has_call_graph for p in profile.others if p.kind == 'time') and not shows_holders">
    <title>The cost is in libraries, and the report does not show who calls them</title>
    <action>Record with call stacks, to find the code of yours that causes it.</action>
    <param name="min_share" value="40%">the least share of the run in library code</param>
    <!-- The findings on cProfile's table name the likely caller themselves. -->
    <let name="shows_holders">@python.exists</let>
    <let name="foreign">@library.with(@kernel)</let>
    <let name="subject">foreign.top</let>
    <let name="stake">foreign.self_share</let>
    <use block="evidence"/>

    <message when="profile.format == 'callgrind'">{stake} of {profile.whole} is in code that is not yours, and the table shows no callers</message>
    <message>{stake} of {profile.whole} is in code that is not yours, and the report shows no callers</message>
    <cite at="subject" cell="name">called from where?</cite>
    <choose>
      <why when="profile.format == 'callgrind'">If this cost can be avoided, it is in the function of yours that calls the library. If the listing has annotated source, look for that call on the lines with =>.</why>
      <why>If this cost can be avoided, it is in the function of yours that calls the library, and this report does not say which that is.</why>
    </choose>
    <choose>
      <try>{profile.how_to_show_callers}</try>
      <try>Give a report of this profiler that has call stacks or callers.</try>
    </choose>
    <check>The findings should then name a function of yours.</check>

    <explanation>
      <p>A flat list says where the processor was, not why. For cost in malloc, memcpy or the kernel, the useful question is who called it, and that needs stacks or a call graph.</p>
      <before>perf record ./app</before>
      <after>perf record --call-graph dwarf ./app</after>
    </explanation>
    <example name="flat" fires="yes" severity="note" says="perf record --call-graph dwarf">
      # Samples: 900  of event 'cpu-clock'
      # Overhead  Command  Shared Object  Symbol
          70.00%  app      libc.so.6      [.] __strlen_avx2
          30.00%  app      app            [.] sharpen
    </example>
    <example like="flat" fires="no">
      <change from="[.] sharpen" to="[.] sharpen&#10;&#10;main;sharpen;strlen 700&#10;main;sharpen 200&#10;main 100"/>
    </example>
    <example like="flat" fires="no"><change from="70.00" to="20.00"/><change from="30.00" to="80.00"/></example>
    <example like="flat" fires="no">
      <change from="900" to="26"/>
      <change from="70.00" to="42.31"/>
      <change from="30.00" to="57.69"/>
    </example>
    <example fires="no">
      main;sharpen;strlen 700
      main;sharpen 200
      main;blur 100
    </example>
    <example fires="yes" says="the table shows no callers" lacks="does not say">
      9,000,000 (100.0%)  PROGRAM TOTALS
      Ir file:function
      7,000,000 (77.78%)  strlen.S:__strlen_avx2 [/lib/libc.so.6]
      2,000,000 (22.22%)  a.c:sharpen [/src/app]
    </example>
    <example fires="no">
      Type: delay
      Showing nodes accounting for 1s, 100% of 1s total
        flat  flat%   sum%   cum   cum%
          1s   100%   100%    1s   100%  sync.(*Mutex).Unlock
    </example>
    <example fires="no">
      ncalls tottime percall cumtime percall filename:lineno(function)
      5002 0.900 0.000 0.900 0.000 {built-in method builtins.sorted}
      1 0.100 0.100 1.000 1.000 shop.py:14(best)
    </example>
  </rule>

  <rule id="broken-stacks" kind="trust" rests-on="time" voids="callers" severity="low"
        when="profile.has_call_graph and profile.is_unwound and is_broken">
    <title>The recorded stacks are broken</title>
    <action>Record with DWARF stacks, or rebuild with frame pointers.</action>
    <param name="min_share" value="40%">the least share of the run whose stacks are broken</param>
    <let name="roots">@process-entry.with(@main)</let>
    <let name="tops">[f for f in profile.hot if f.is_unresolved and f.callers.count == 0 and (f.self ?? 0) le f.cost / 10]</let>
    <!-- In a stripped program _start has no name. -->
    <let name="starts">group(f for f in tops if f.callees.count > 0 and all(a.callee in roots for a in f.callees))</let>
    <let name="junk">group(tops).without(starts)</let>
    <!-- Kernel threads have no such root, and other tools' folded stacks need none. -->
    <let name="outermost">sum(f.share for f in roots.with(starts).members if f.callers.count == 0)</let>
    <let name="rootless">100% - max(roots.with(@kernel).share, outermost)</let>
    <!-- A filter hides small chains, but not a row that has everything beneath it. -->
    <let name="shows_roots">profile.has_rooted_stacks and (not profile.is_filtered or known(profile.ranking.first.inclusive))</let>
    <let name="stake">if shows_roots then max(rootless, junk.share) else junk.share</let>
    <use block="evidence"/>
    <!-- Stacks that merely start at some other function may be of a runtime that is not known here. -->
    <let name="has_sign">junk.share >= 5% or roots.exists or profile.arcs.count == 0</let>
    <let name="is_broken">
      stake >= min_share and has_evidence and rootless >= min_share and not profile.is_cut_off and has_sign
    </let>
    <let name="orphan">[f for f in profile.ranking.take(5) if f.path.first not in roots].first</let>

    <message>the stacks of {stake} of {profile.whole} do not reach the start of the program</message>
    <cite when="(junk.entry.object == '[unknown]') ?? true" at="junk.entry" cell="name">not a real caller</cite>
    <cite at="orphan" cell="name">its callers are lost</cite>
    <why>Usually the profiler followed frame pointers, which optimised code leaves out; very deep stacks also lose their start. Self costs are right, but callers and the costs with callees are missing or wrong.</why>
    <try when="not (profile.options.matches('*dwarf*') ?? false)">If the stacks come from perf record -g, record with --call-graph dwarf, or rebuild everything with -fno-omit-frame-pointer.</try>
    <try>DWARF stacks end where they are deeper than 8 KiB, and --call-graph dwarf,32768 copies more of them.</try>
    <check>main, or the start of a thread, should have nearly 100% with its callees.</check>

    <explanation>
      <p>To find a sample's callers the profiler walks the stack. The quick way needs a frame pointer in every function, and at -O2 compilers use that register for data. The walk then stops early, or goes on through addresses that are no functions.</p>
      <before>perf record -g ./app</before>
      <after>perf record --call-graph dwarf ./app</after>
    </explanation>
    <example name="junk" fires="yes" severity="low">
      0x7ffd00000001;filter;blur 500
      _start;main;blend 1
      _start;main;crop 1
      0x0000000000000040;sharpen 300
      _start;main;scale 200
      <fact name="stake" value="80%"/>
    </example>
    <example like="junk" fires="no"><change from="scale 200" to="scale 2000"/></example>
    <example like="junk" fires="no">
      <change from="500" to="6"/>
      <change from="300" to="5"/>
      <change from="200" to="14"/>
    </example>
    <example like="junk" fires="no">
      <change from="filter;blur 500" to="_start;main;blur 500&#10;0x7ffd00000001;filter 9"/>
      <change from="40;sharpen" to="40;_start;main;sharpen"/>
    </example>
    <example like="junk" fires="no">
      <change from="0x7ffd00000001" to="serve"/>
      <change from="0x0000000000000040" to="serve"/>
    </example>
    <example like="junk" fires="no"><change from="0x7ffd00000001" to="serve"/></example>
    <example fires="no">
      # Children Self Command Shared Object Symbol
      50.00% 0.00% app app [.] 0x0000000000001040
          ---0x1040
             __libc_start_main
      50.00% 0.00% app libc.so.6 [.] __libc_start_main
      50.00% 0.00% app libc.so.6 [.] start_thread
      50.00% 50.00% app app [.] blur
      50.00% 50.00% app app [.] scale
    </example>
    <example name="chains" fires="yes">
      # Samples: 900  of event 'cpu-clock'
      # Overhead  Command  Shared Object  Symbol
          70.00%  app      app            [.] blur
                  ---blur
                     filter
          30.00%  app      app            [.] scale
                  ---scale
                     main
      <fact name="stake" value="70%"/>
    </example>
    <example like="chains" name="foreign" fires="no"><change from="main" to="serve"/></example>
    <example like="foreign" fires="yes"><change from="serve" to="0x40"/></example>
    <example like="foreign" fires="yes"><change from="filter" to=""/><change from="serve" to=""/></example>
    <example like="chains" fires="no">
      <change from="main" to="main&#10;..."/>
      <change from="30.00" to="10.00"/>
    </example>
    <example like="foreign" fires="no">
      <change from="---blur" to=""/>
      <change from="---scale" to=""/>
      <change from="filter" to=""/>
      <change from="serve" to=""/>
    </example>
    <example fires="no">
      events: Ir
      fn=0x0000000000001100
      cfn=blur
      calls=1 1
      1 9000
      fn=blur
      1 9000
    </example>
  </rule>
</rules>
