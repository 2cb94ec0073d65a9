<?xml version="1.0" encoding="UTF-8"?>
<!-- Whether the profiler saw enough of the run, and the right run. -->
<rules version="1">

  <rule id="stale-profile" kind="trust" severity="high" voids="time counts callers coverage"
        supersedes="misattributed-symbol no-time-accumulated">
    <title>The profile was recorded with another build of the program</title>
    <action>Run the program again to write a new gmon.out, and then read that.</action>
    <param name="min_share" value="50%">the least share past the end of the code that shows it</param>
    <let name="covers">@end-of-code</let>
    <let name="subject">covers.top</let>
    <let name="related">@startup.members</let>

    <case name="newer" when="profile.is_stale">
      <message>the program is newer than its profile, so names and times may not belong together</message>
    </case>
    <case name="past-the-end" when="profile.is_instrumented and covers.self_share >= min_share and covers.calls > 1">
      <message>{covers.self_share} of {profile.whole} is charged to {subject}, so the profile is probably from another build</message>
    </case>
    <choose>
      <cite when="subject.self > 0 or subject.calls > 0" at="subject" cell="name">marks the end of the code</cite>
      <cite at="profile.ranking.first" cell="name">may be another function</cite>
    </choose>
    <why>gmon.out holds only addresses. After a rebuild they point into other functions, or past the last one, and gprof does not notice.</why>
    <try>Run the program again to write a new gmon.out, and then read that.</try>
    <check>gmon.out should be newer than the program; compare them with ls -l.</check>

    <explanation>
      <p>gprof looks the addresses in gmon.out up in whichever program it is given. If that was rebuilt since the run, every figure may stand beside the wrong name. Calls and time on etext or _fini, which only mark the end of the code, are the usual sign.</p>
      <before>make &amp;&amp; gprof ./app gmon.out</before>
      <after>make &amp;&amp; ./app &amp;&amp; gprof ./app gmon.out</after>
    </explanation>
    <example name="end" fires="yes" subject="etext" case="past-the-end" severity="high">
      Each sample counts as 0.01 seconds.
        %   cumulative   self              self     total
       time   seconds   seconds    calls  ms/call  ms/call  name
       90.00      1.80     1.80     4000     0.45     0.45  etext
       10.00      2.00     0.20      100     2.00     2.00  blur
    </example>
    <example like="end" stale="yes" fires="yes" case="newer"/>
    <example like="end" fires="no"><change from="4000" to="1"/></example>
    <example like="end" fires="no"><change from="etext" to="sharpen"/><change from="blur" to="etext"/></example>
    <example fires="no">
      events: Ir
      fn=main
      cfn=_fini
      calls=5 1
      1 9000
      fn=_fini
      1 9000
    </example>
  </rule>

  <family id="end-of-code">
    <full-names>etext, _etext, __etext, _fini, .fini, data_start, __data_start</full-names>
  </family>

  <rule id="no-time-accumulated" kind="trust" severity="high" voids="time"
        when="profile.has_broken_timer or profile.total == 0 and not only_waited">
    <title>The profiler took no samples</title>
    <action>Profile a run of several seconds; until then only the call counts mean anything.</action>
    <let name="busiest">[f for f in profile.functions if f.all_calls > 1 by f.all_calls].first</let>
    <let name="awake">profile.elapsed_time</let>
    <let name="ran_briefly">(awake lt 20ms) ?? false</let>
    <let name="ran_long">profile.real_time >= 0.2s</let>
    <!-- Then an empty report is right, and unaccounted-time says why. -->
    <let name="lacks_library_time">profile.sees_executable_only and not (profile.cpu_time lt profile.real_time / 10) ?? false</let>
    <let name="only_waited">(profile.functions.count == 0 and awake >= 0.2s and not lacks_library_time) ?? false</let>

    <case name="timer" when="profile.has_broken_timer">
      <message>the sampling timer never ran, so every time is meaningless</message>
      <cite at="profile.samples_line" cell="period">a sampling rate of 0</cite>
      <why>The profile records a rate of zero, and gprof divides by it. That is common on embedded targets and in ports of the profiling library.</why>
      <try>Make the target call the sampling routine from a timer interrupt, and write that timer's rate into the gmon.out header.</try>
    </case>
    <case name="no-rows" when="profile.is_instrumented and profile.functions.count == 0 and not ran_briefly">
      <message>the report is empty: neither time nor calls were recorded</message>
      <cite at="profile.samples_line" cell="period">no sample was taken</cite>
      <cite at="profile.header_line">no rows follow</cite>
      <why>Three causes fit. The code was not compiled with -pg. Or the recorded addresses do not match the program, as happens with position-independent executables on some systems. Or main calls only libraries and inlined functions, and spent no time of its own.</why>
      <try>Give -pg both when compiling and when linking, and link with -no-pie. Then run the program again and let it exit normally.</try>
      <try>If nm lists no mcount in an object file, that file was compiled without -pg.</try>
    </case>
    <case name="counts-only" when="profile.has_counts and profile.sees_executable_only">
      <message>no time was recorded, though calls were counted</message>
      <cite at="profile.samples_line" cell="period">no sample was taken</cite>
      <choose>
        <why when="ran_long">The run took {profile.real_time}, so its time went where gprof does not look: shared libraries, the kernel or waiting.</why>
        <why>Either the run ended before the first sample, or its time went where gprof does not look: shared libraries, the kernel or waiting.</why>
      </choose>
      <try when="not ran_long ?? false">Give the program enough work for several seconds of computing.</try>
      <try>If it runs that long and still shows no time, profile it with perf, or link it with -static.</try>
    </case>
    <case name="empty">
      <message>the profile is empty</message>
      <cite at="profile.total_line" cell="total"/>
      <why>The run ended before the first sample, or the event that was recorded never happened.</why>
      <try>Give the program enough work for several seconds of computing.</try>
    </case>
    <detail>The call counts still stand: {busiest} has most, {busiest.all_calls}.</detail>
    <cite at="busiest" cell="calls">counted, not sampled</cite>
    <check>Profile again; the self column should no longer be all zeros.</check>

    <explanation>
      <p>gprof looks where the program is a hundred times a second, but only while it computes in its own executable. A run that is shorter than that, or that spends its time in libraries, in the kernel or waiting, gets no samples. Calls are counted by other means, however short the run.</p>
      <before>./app small-input.txt</before>
      <after>./app large-input.txt</after>
    </explanation>
    <example name="counted" fires="yes" case="counts-only" severity="high" says="blur has most, 40">
      Each sample counts as 0.01 seconds.
       no time accumulated
        %   cumulative   self              self     total
       time   seconds   seconds    calls  ms/call  ms/call  name
        0.00      0.00     0.00       40     0.00     0.00  blur
    </example>
    <example like="counted" name="rowless" fires="yes" case="no-rows">
      <change from="0.00      0.00     0.00       40     0.00     0.00  blur" to=""/>
    </example>
    <example like="rowless" fires="yes" case="empty">
      <change from="Each" to="real 0m0.003s&#10;user 0m0.002s&#10;sys 0m0.001s&#10;Each"/>
    </example>
    <example like="rowless" fires="no">
      <change from="Each" to="real 0m2.000s&#10;user 0m0.002s&#10;sys 0m0.001s&#10;Each"/>
    </example>
    <example like="rowless" fires="yes" case="no-rows">
      <change from="Each" to="real 0m2.000s&#10;user 0m1.900s&#10;sys 0m0.001s&#10;Each"/>
    </example>
    <example like="counted" fires="yes" case="counts-only" says="The run took 2 s">
      <change from="Each" to="real 0m2.000s&#10;user 0m0.002s&#10;sys 0m0.001s&#10;Each"/>
    </example>
    <example fires="yes" case="timer">
      Each sample counts as inf seconds.
        %   cumulative   self              self     total
       time   seconds   seconds    calls  ms/call  ms/call  name
      100.00       inf      inf       40      inf      inf  blur
    </example>
    <example fires="yes" case="empty">
      events: Ir
      fn=main
      cfn=blur
      calls=5 1
      1 0
      fn=blur
      1 0
    </example>
    <example fires="yes" case="empty">
      Showing nodes accounting for 0, 0% of 0 total
            flat  flat%   sum%        cum   cum%
    </example>
    <example fires="no">
      Each sample counts as 0.01 seconds.
        %   cumulative   self              self     total
       time   seconds   seconds    calls  ms/call  ms/call  name
      100.00      0.01     0.01       40     0.25     0.25  blur
    </example>
  </rule>

  <rule id="too-few-samples" kind="trust" rests-on="time" severity="high"
        when="samples > 0 and samples le max_samples">
    <title>Too few samples to tell where the time goes</title>
    <action>Profile a longer run; until then only the call counts mean anything.</action>
    <param name="max_samples" value="25">the most samples at which times are still void</param>
    <!-- A paste without its period line is taken at gprof's usual rate. -->
    <let name="usual_samples">if profile.is_instrumented then round(profile.total.seconds / 10ms) else unknown</let>
    <let name="samples">profile.samples ?? usual_samples</let>
    <let name="error" as="share">1 / sqrt(max(samples, 1))</let>
    <use block="toolchain"/>
    <!-- Few page faults are no fault of the recording. -->
    <severity when="profile.counts_incidents" is="low"/>
    <!-- More work would only add to what this profile does not see. -->
    <let name="is_blind">
      (profile.run_time >= 1s and profile.coverage lt 10%)
      or any(f.report != profile and f.is_cause and f.severity in ['high', 'medium']
             and f.report.kind in ['calls', 'counters'] for f in profile.findings)
    </let>
    <severity when="is_blind" is="low"/>
    <let name="factor">round(500 / max(samples, 1) / 10) * 10</let>
    <!-- Whole stacks that pass through one library call a dozen times, of so few, show that call
         beyond chance. Each rule asks for that many. -->
    <case name="plain" severity="low" when="profile.has_stacks
      and any(any(a.cost.samples >= 12 and a.caller.is_users for a in f.callers) for f in profile.hot if f in @library)"/>
    <case name="few" voids="time"/>

    <choose>
      <message when="samples le 1">the whole profile is one sample, so its times mean nothing</message>
      <message>the whole profile is {samples} samples, too few to tell where the time goes</message>
    </choose>
    <detail when="not known(profile.samples)">That assumes gprof's usual 0.01 s a sample.</detail>
    <detail when="profile.has_counts">The call counts are not sampled, and still stand.</detail>
    <choose>
      <cite when="profile.unit == 'seconds'" at="profile.samples_line" cell="period">one sample is {profile.period}</cite>
      <cite at="profile.samples_line" cell="samples"/>
    </choose>
    <cite when="profile.unit == 'seconds'" at="profile.total_line" cell="total">{profile.total} in all</cite>
    <cite when="not known(profile.total_line)" at="profile.ranking.first" cell="self"/>
    <choose>
      <why when="samples le 1">The profiler looked once, and charged the whole interval to whatever was running.</why>
      <why>A figure made of n samples is off by about the square root of n: here {error} for the total, and more for each function.</why>
    </choose>
    <let name="needs_more">not (is_blind ?? false)</let>
    <try when="is_blind">Go by the other findings first. A longer run would mostly add time that {profile.tool} does not see.</try>
    <try when="needs_more">Give the program about {factor} times as much work, or repeat the work in a loop.</try>
    <try when="needs_more and profile.sees_executable_only">If the run is long already, its time goes where gprof does not look: use perf.</try>
    <try when="needs_more and has_callgrind">For a short run, valgrind --tool=callgrind counts every instruction.</try>
    <check when="needs_more">Aim for 500 samples or more, which makes a large share good to a few points.</check>

    <explanation>
      <p>A sampling profiler does not time functions. It interrupts the program now and then, and notes where it was. With a handful of samples, which function gets them is luck, and a second run gives another ranking. The error shrinks with the square root of the number of samples.</p>
      <before>solve (problem);</before>
      <after><![CDATA[
        for (int i = 0; i < 1000; i++)
          solve (problem);
      ]]></after>
    </explanation>
    <example name="few" fires="yes" severity="high" says="100 times as much work">
      Each sample counts as 0.01 seconds.
        %   cumulative   self              self     total
       time   seconds   seconds    calls  ms/call  ms/call  name
       80.00      0.04     0.04      100     0.40     0.40  blur
       20.00      0.05     0.01      100     0.10     0.10  sharpen
      <fact name="error" value="44.7%"/>
    </example>
    <example fires="yes" severity="low">
      # Samples: 8  of event 'page-faults'
      # Overhead  Command  Shared Object  Symbol
         100.00%  app      app            [.] blur
    </example>
    <example fires="no">
      real 0m0.501s
      # To display the perf.data header info, please use --header/--header-only options.
    </example>
    <example like="few" fires="no"><change from="0.01 seconds" to="0.001 seconds"/></example>
    <example like="few" fires="yes" says="assumes">
      <change from="Each sample counts as 0.01 seconds." to=""/>
    </example>
    <example like="few" fires="yes" lacks="valgrind"><change from="blur" to="runtime.mallocgc"/></example>
    <example name="plain" fires="yes" severity="low">
      Shop.main;Shop.isCode;java.util.regex.Pattern.compile 14
      Shop.main;Shop.load;java.util.ArrayList.add 3
      Shop.main;Shop.save 3
    </example>
    <example like="plain" fires="yes" severity="low"><change from="java.util.regex.Pattern.compile" to="regcomp"/><change from="java.util." to=""/></example>
    <example like="plain" fires="yes" severity="high"><change from="14" to="7"/></example>
    <example like="plain" fires="yes" severity="high"><change from="java.util" to="util"/></example>
    <example like="plain" fires="yes" severity="high"><change from="Shop.main;Shop.isCode" to="java.lang.Thread.run"/></example>
    <example fires="yes" severity="high">
      granularity: each sample hit covers 2 byte(s) for 5.00% of 0.20 seconds
      index % time self children called name
      0.14 0.00 90/90 is_code [1]
      [2] 70.0 0.14 0.00 90 regcomp [2]
    </example>
    <example name="asleep" like="few" fires="yes" severity="low" lacks="as much work"><change from="Each" to="real 0m4.0s&#10;Each"/></example>
    <example like="asleep" fires="yes" severity="high"><change from="4.0s" to="0.9s"/></example>
    <example like="asleep" fires="yes" severity="high"><change from="4.0s" to="1.5s"/><change from="0.05     0.01" to="0.20     0.16"/></example>
    <example name="traced" like="few" fires="yes" severity="low">
      <change from="Each" to="% time seconds usecs/call calls errors syscall&#10;100.00 0.400000 1 400000 read&#10;Each"/>
    </example>
    <example like="traced" fires="yes" severity="high"><change from="0.400000 1 400000" to="0.006000 1 6000"/></example>
  </rule>

  <block id="tell-by-time">
    <try>Run it under time: a large sys means the kernel, and a real far above user and sys means waiting.</try>
  </block>

  <rule id="unaccounted-time" kind="trust" rests-on="coverage" voids="coverage" severity="high" supersedes="mostly-waiting"
        when="coverage lt min_coverage and whole - seen >= min_time and measures_cpu and not is_crowded">
    <title>The profile saw only a part of the run</title>
    <action>Find where the rest of the time goes before tuning anything in this report.</action>
    <param name="min_coverage" value="60%">the least part of the run that the profile should see</param>
    <param name="min_time" value="150ms">the least time that must be missing</param>
    <param name="busy_coverage" value="30%">down to this part, a busy machine may be all that is wrong</param>
    <let name="measures_cpu">not profile.is_wall_clock and not profile.is_blocked_time</let>
    <let name="seen">profile.total.seconds</let>
    <let name="whole">profile.run_time</let>
    <let name="coverage">profile.coverage</let>
    <let name="stake">100% - coverage</let>
    <let name="waiting">profile.waiting_time</let>
    <let name="kernel">if @kernel.self > 0 then unknown else profile.system_time</let>
    <let name="unseen">profile.user_time - seen</let>
    <let name="largest">max(waiting, kernel, unseen)</let>
    <!-- Counting a call takes about this long, in a library that gprof does not see. -->
    <let name="calls">profile.all_calls</let>
    <let name="is_counting">calls * 10ns >= (unseen ?? (whole - seen)) / 2</let>
    <let name="is_own_wait">
      known(profile.queued_time)
      or ((profile.counter('voluntary-switches').value > profile.counter('involuntary-switches').value) ?? false)
    </let>
    <!-- perf stat does not tell the two kinds of switch apart, but a turn comes again soon. -->
    <let name="are_turns">(coverage >= busy_coverage / 2 and profile.counter('switches').value * 20ms >= waiting) ?? false</let>
    <let name="may_be_load">not is_own_wait and (coverage >= busy_coverage or are_turns)</let>
    <!-- A program that is seldom the one to stop has only waited for its turn. -->
    <let name="is_crowded">(seen >= min_coverage * profile.cpu_time
      and profile.counter('involuntary-switches').value >= 4 * profile.counter('voluntary-switches').value
      and profile.counter('involuntary-switches').value * 100ms >= waiting) ?? false</let>

    <message>{profile.tool} saw {seen} of a run of {whole}, only {coverage}</message>
    <detail>That leaves out {profile.queued_time} in which other programs had the processors.</detail>
    <cite at="profile.total_line" cell="total">all that {profile.tool} saw</cite>
    <case name="kernel" when="kernel == largest">
      <detail>The largest part of the rest is in the kernel: {kernel} of system time.</detail>
      <cite at="profile.system_line">not in the profile</cite>
      <choose>
        <why when="profile.sees_executable_only">gprof misses the kernel's time for whatever happens in a shared library, and that is where system calls are made.</why>
        <why>System calls and page faults run in the kernel, which this profile does not cover.</why>
      </choose>
      <try>strace -f -c shows whether system calls take that time. If they do not, count the page faults with /usr/bin/time -v.</try>
    </case>
    <case name="waiting" when="waiting == largest">
      <detail>The largest part of the rest is waiting: for {waiting} it used no CPU.</detail>
      <cite at="profile.real_line">the run by the clock</cite>
      <why>A CPU profile has no samples of a program that sleeps, or waits for a disk, the network, a lock or its user.</why>
      <why when="not is_own_wait">It may also just have waited for its turn on a busy machine.</why>
      <try when="not is_own_wait">Time it again on an idle machine.</try>
      <try when="not profile.is_from_macos">See what it waits for with strace -f -w -c.</try>
      <try>Faster code will not shorten a wait.</try>
      <severity when="may_be_load" is="medium"/>
    </case>
    <case name="counting" when="is_counting" severity="medium">
      <detail>Much of the rest is probably gprof's own counting of {calls} calls.</detail>
      <cite at="profile.real_line">the run by the clock</cite>
      <why>Every call runs a counting routine in the C library, and gprof sees neither that nor any other shared library.</why>
      <try>Time a build without -pg. If that is slow too, profile it with perf, which sees libraries.</try>
    </case>
    <case name="libraries" when="unseen == largest and profile.sees_executable_only">
      <detail>The largest part of the rest, {unseen}, is probably in shared libraries.</detail>
      <cite at="profile.user_line">CPU time outside the kernel</cite>
      <why>gprof samples only the executable itself, so memcpy, malloc, printf and the like are missing, from the total too.</why>
      <try>Profile with perf record --call-graph dwarf, or link with -static so that gprof sees the libraries.</try>
    </case>
    <case name="executable-only" when="profile.sees_executable_only">
      <cite at="profile.real_line">the run by the clock</cite>
      <why>gprof sees neither shared libraries, nor the system calls made in them, nor waiting.</why>
      <use block="tell-by-time"/>
      <try>Profile with perf record --call-graph dwarf, or link with -static so that gprof sees the libraries.</try>
    </case>
    <case name="user-only" when="profile.is_user_only and not known(largest)">
      <cite at="profile.samples_line" cell="event">only outside the kernel</cite>
      <cite at="profile.real_line">the run by the clock</cite>
      <why>This event leaves out the kernel, as perf does for an ordinary user. So the rest is system calls and page faults, or waiting.</why>
      <use block="tell-by-time"/>
    </case>
    <case name="unrecorded" when="known(largest)">
      <detail>The largest part of the rest is CPU time.</detail>
      <cite at="profile.user_line">CPU time outside the kernel</cite>
      <why>It was probably used by threads or processes that were not recorded, or before or after the recording.</why>
      <try>Record the whole run, with all its threads and child processes.</try>
    </case>
    <case name="unknown">
      <cite at="profile.real_line">the run by the clock</cite>
      <why>Either the program waited, perhaps only for its turn on a busy machine, or it ran in threads or processes that were not recorded.</why>
      <use block="tell-by-time"/>
      <severity when="may_be_load" is="medium"/>
    </case>
    <try when="profile.is_user_only and not (waiting == largest) ?? false">To see the kernel too, record as root, or after sysctl kernel.perf_event_paranoid=1.</try>
    <gain>{stake} of the run is outside this report, so its shares bound nothing.</gain>
    <check>The total of a good profile is close to the run's own time.</check>

    <!-- Even a program that waits for memory takes only a few nanoseconds an instruction. -->
    <also on="time" voids="coverage" severity="medium" when="missing >= min_time and seen lt busy_coverage * timed.run_time">
      <let name="timed">first(p for p in profile.others if p.kind == 'counters' and profile.event == 'Ir' and not known(profile.failure_line))</let>
      <let name="seen">profile.total.events * 5ns</let>
      <let name="missing">timed.run_time - seen</let>
      <message>{profile.tool} counted {profile.total}, far too few for a run of {timed.run_time}</message>
      <cite at="profile.total_line" cell="total">all that {profile.tool} saw</cite>
      <cite at="timed.real_line">the run by the clock</cite>
      <why>The rest is in the kernel, in waiting or in other processes, none of which {profile.tool} counts.</why>
    </also>

    <explanation>
      <p>Every share in a report is a share of what the profiler saw. gprof sees only the executable's own code, and no CPU profiler sees waiting. When the total is far below the time by the clock, the top row may be a small part of the real cost, and a change that shows no effect in the profile may have a large one.</p>
      <before>cc -O2 -pg app.c -o app &amp;&amp; ./app &amp;&amp; gprof app</before>
      <after>cc -O2 -g app.c -o app &amp;&amp; perf record --call-graph dwarf ./app &amp;&amp; perf report</after>
    </explanation>
    <example name="gprof" fires="yes" case="libraries" severity="high">
      real 0m9.100s
      user 0m8.900s
      sys 0m0.100s
      Each sample counts as 0.01 seconds.
        %   cumulative   self              self     total
       time   seconds   seconds    calls  ms/call  ms/call  name
      100.00      1.00     1.00      100    10.00    10.00  blur
      <fact name="coverage" value="11%"/>
    </example>
    <example like="gprof" fires="no"><change from="9.100s" to="1.500s"/><change from="8.900s" to="1.400s"/></example>
    <example like="gprof" fires="no">
      <change from="9.100s" to="0.150s"/>
      <change from="8.900s" to="0.040s"/>
      <change from="1.00 " to="0.05 "/>
    </example>
    <example like="gprof" fires="yes" case="kernel">
      <change from="user 0m8.9" to="user 0m1.0"/>
      <change from="sys 0m0.1" to="sys 0m8.0"/>
    </example>
    <example like="gprof" name="idle" fires="yes" case="waiting" severity="high">
      <change from="8.900s" to="1.000s"/>
    </example>
    <example like="idle" name="slower" fires="yes" case="waiting" severity="medium">
      <change from="9.100s" to="2.500s"/>
    </example>
    <example like="slower" fires="yes" severity="high" lacks="busy">
      <change from="0.100s" to="0.100s&#10;queued 0m0.010s"/>
    </example>
    <example like="slower" fires="no"><change from="0.100s" to="0.100s&#10;queued 0m1.400s"/></example>
    <example like="gprof" fires="yes" case="counting" severity="medium">
      <change from=" 100 " to=" 900000000 "/>
    </example>
    <example like="gprof" fires="yes" case="executable-only">
      <change from="user 0m8.900s" to=""/>
      <change from="sys 0m0.100s" to=""/>
    </example>
    <example name="perf" fires="yes" case="unknown" severity="high">
      real 0m9.100s
      # Samples: 900  of event 'cpu-clock'
      # Event count (approx.): 900000000
      # Overhead  Command  Shared Object  Symbol
         100.00%  app      app            [.] blur
    </example>
    <example like="perf" fires="yes" case="unknown" severity="medium"><change from="9.100s" to="2.000s"/></example>
    <example like="perf" name="user" fires="yes" case="user-only" says="leaves out the kernel">
      <change from="cpu-clock" to="cpu-clock:u"/>
    </example>
    <example like="user" fires="yes" case="unrecorded">
      <change from="9.100s" to="9.100s&#10;user 0m8.900s&#10;sys 0m0.100s"/>
    </example>
    <example fires="no">
      real 0m9.100s
      Analysis of sampling app (pid 1) every 1 millisecond
      Call graph:
          900 Thread_1
            900 main  (in app) + 1  [0x1]
    </example>
    <example fires="no">
      real 0m9.100s
      Type: delay
      Showing nodes accounting for 1s, 100% of 1s total
        flat  flat%   sum%   cum   cum%
          1s   100%   100%    1s   100%  sync.(*Mutex).Unlock
    </example>
    <example name="counted" fires="yes" severity="medium" says="far too few">
      Performance counter stats for './app':
      1000.00 msec task-clock
      1.0 seconds time elapsed
      events: Ir
      fn=blur
      1 40000000
    </example>
    <example like="counted" fires="no"><change from="40000000" to="80000000"/></example>
    <example like="counted" fires="no"><change from="1000.00" to="100.00"/><change from="1.0 s" to="0.1 s"/><change from="40000000" to="4000"/></example>
    <example like="counted" fires="yes"><change from="1000.00" to="200.00"/><change from="1.0 s" to="0.2 s"/><change from="40000000" to="4000"/></example>
    <example name="crowded" like="perf" fires="no">
      <change from="real 0m9.100s" to="User time (seconds): 0.90&#10;System time (seconds): 0.00&#10;Elapsed (wall clock) time (h:mm:ss or m:ss): 0:09.10&#10;Voluntary context switches: 20&#10;Involuntary context switches: 120"/>
    </example>
    <example like="crowded" fires="yes"><change from=": 20" to=": 40"/></example>
    <example like="crowded" fires="yes"><change from=": 20" to=": 2"/><change from=": 120" to=": 60"/></example>
    <example like="crowded" fires="yes"><change from=": 0.90" to=": 2.00"/></example>
    <example like="crowded" fires="no"><change from=": 0.90" to=": 1.40"/></example>
    <example like="crowded" fires="yes" severity="high" lacks="busy"><change from=": 20" to=": 2000"/></example>
    <example name="turns" like="crowded" fires="yes" severity="medium" says="busy">
      <change from="09.10" to="05.00"/><change from=": 20" to=": 100"/><change from=": 120" to=": 200"/>
    </example>
    <example like="turns" fires="yes" severity="high"><change from=": 200" to=": 101"/></example>
    <example like="turns" fires="yes" severity="high"><change from="05.00" to="06.50"/></example>
  </rule>

  <rule id="lost-samples" kind="trust" when="stake >= min_share and profile.lost_samples >= min_lost">
    <title>The profiler dropped samples</title>
    <action>Record again with a larger buffer or a lower rate.</action>
    <param name="min_share" value="5%">the least share of the samples that were lost</param>
    <param name="min_lost" value="10">the fewest that were lost</param>
    <let name="stake" as="share">profile.lost_samples / (profile.lost_samples + profile.samples)</let>
    <use block="severity-by-stake"/>

    <message>{profile.lost_samples} samples were lost, {stake} of all that were taken</message>
    <cite at="profile.lost_line" cell="samples"/>
    <why>They came faster than they could be written. Losses come in bursts, so some phases of the run may be under-counted.</why>
    <try>Record with a larger buffer (perf record -m 1024), a lower rate (-F 499) or smaller stack copies (--call-graph dwarf,4096).</try>
    <check>The report should say Total Lost Samples: 0.</check>

    <explanation>
      <p>The kernel puts samples in a ring buffer, and perf empties it to disk. With DWARF stacks each sample is several kilobytes, so the buffer can overflow. What is lost is not a fair selection, and the shares are then skewed.</p>
      <before>perf record -F 10000 --call-graph dwarf ./app</before>
      <after>perf record -F 499 -m 1024 --call-graph dwarf ./app</after>
    </explanation>
    <example name="lost" fires="yes" severity="medium">
      # Total Lost Samples: 400
      # Samples: 900  of event 'cpu-clock'
      # Overhead  Command  Shared Object  Symbol
         100.00%  app      app            [.] blur
      <fact name="stake" value="30.8%"/>
    </example>
    <example like="lost" fires="yes" severity="high"><change from="400" to="2000"/></example>
    <example like="lost" fires="yes" severity="low"><change from="400" to="100"/></example>
    <example like="lost" fires="no"><change from="400" to="20"/></example>
    <example like="lost" fires="no"><change from="400" to="9"/><change from="900" to="50"/></example>
  </rule>

  <rule id="partial-report" kind="trust" on="any" severity="note" when="profile.is_cut_off">
    <title>The report is cut off</title>
    <action>Use the whole report, saved to a file.</action>
    <let name="shown" as="share">sum(f.self_share for f in profile.ranking)</let>
    <let name="missing">100% - shown</let>
    <severity when="missing >= 30% and profile.unit != 'bytes' and profile.kind != 'counters'" is="low"/>

    <choose>
      <message when="missing >= 1% and shown > 0 and profile.unit != 'bytes'">the report is cut off, and the rows shown account for {shown} of {profile.whole}</message>
      <message>the report is cut off</message>
    </choose>
    <detail when="profile.is_estimated">The total of about {profile.total} is worked out from the shares.</detail>
    <choose>
      <cite when="profile.cut_line lt profile.last_line" at="profile.cut_line">the first sign of missing rows</cite>
      <cite at="profile.last_line">rows are missing here</cite>
    </choose>
    <why>What is shown holds, but a cause that is spread over the missing rows cannot be seen.</why>
    <try>Save the whole report to a file, and give that.</try>
    <check>This note goes away.</check>

    <explanation>
      <p>Reports are sorted by cost, so their first rows are usually the ones that matter. But callers, and families of many small functions, may be in the part that was lost. Where the line with the total is missing too, the total is estimated from a row's time and its share.</p>
      <before>gprof ./app | head -20</before>
      <after>gprof ./app &gt; report.txt</after>
    </explanation>
    <example name="cut" fires="yes" severity="low">
      Each sample counts as 0.01 seconds.
        %   cumulative   self              self     total
       time   seconds   seconds    calls  ms/call  ms/call  name
       40.00      4.00     4.00      100    40.00    40.00  blur
       20.00      6.00     2.00      100    20.00    20.00  sharpen
      ...
      <fact name="shown" value="60%"/>
    </example>
    <example like="cut" fires="yes" severity="note">
      <change from=" 40.00      4" to=" 60.00      4"/>
      <change from=" 20.00      6" to=" 30.00      6"/>
    </example>
    <example like="cut" fires="no">
      <change from=" 40.00      4" to=" 66.67      4"/>
      <change from=" 20.00      6" to=" 33.33      6"/>
      <change from="..." to=""/>
    </example>
    <example fires="yes" severity="note">
      Performance counter stats for './app':
      1,000.00 msec task-clock # 0.999 CPUs utilized
      12 context-switches # 12.000 /sec
      ...
    </example>
    <example fires="yes" severity="note">
      Showing nodes accounting for 100MB, 100% of 100MB total
        flat  flat%   sum%   cum   cum%
        40MB 40.00% 40.00%  40MB 40.00%  main.load
        10MB 10.00% 50.00%  10MB 10.00%  main.save
      ...
    </example>
  </rule>
</rules>
