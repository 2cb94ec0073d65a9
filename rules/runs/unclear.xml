<?xml version="1.0" encoding="UTF-8"?>
<!-- Two runs of which neither is called better. -->
<rules version="1" for="runs diff">

  <rule id="within-noise" kind="comparison" on="pair" severity="note" when="pair.verdict in ['same', 'machine']">
    <title>The difference is within the noise or the tolerance</title>
    <action>Run longer, give several baselines, or compare exact counts.</action>
    <use block="pair-figures"/>
    <let name="mover">pair.mover</let>
    <let name="is_real">abs(pair.rise) > pair.noise</let>
    <let name="move" as="share">abs(pair.rise) / pair.total_before</let>

    <case name="real-time" when="pair.verdict == 'machine' and pair.basis == 'clock'">
      <message>only the real time differs: {clock_before} became {clock_after}</message>
      <detail>{profile.tool} saw {pair.total_before} and {pair.total_after}.</detail>
      <cite at="pair.before.real_line">before</cite>
      <cite at="profile.real_line">after</cite>
      <why>Either other programs took the processors, or this one spent the difference where the profile does not look.</why>
      <try>Record both versions with profadvise --run, which measures the CPU time and the time lost to other programs.</try>
    </case>
    <case name="crowded" when="pair.verdict == 'machine' and profile.kind == 'counters'">
      <message>only the real time differs: {pair.total_before} became {pair.total_after}</message>
      <why>The CPU time did not rise. Either other programs took the processors, or this one now waits more or uses fewer threads.</why>
      <try>Time it again on an idle machine.</try>
    </case>
    <case name="traced" when="profile.kind == 'calls'">
      <message>the number of calls has hardly changed</message>
      <detail>The tracer's seconds, {pair.total_before} and {pair.total_after}, are not compared.</detail>
      <try>Time the whole run before and after.</try>
    </case>
    <case name="machine" when="pair.verdict == 'machine'">
      <message>{pair.total_before} became {pair.total_after}, but the machine may be the cause</message>
      <why>The costly functions all moved by about the same factor, {factor}. A busy machine can do that, and so can other compiler options or another input. One baseline cannot tell which.</why>
      <try>Profile the earlier version again, and give both of its runs as --baseline.</try>
    </case>
    <case name="clock" when="pair.basis == 'clock'">
      <message>no clear change by the clock: {clock_before} became {clock_after}</message>
      <why>The difference is within the tolerance.</why>
    </case>
    <case name="tolerated" when="is_real">
      <message when="move lt 0.1%">no change to speak of: both runs cost about {pair.total_after}</message>
      <message when="pair.rise > 0">a rise of {move}, under the tolerance of {pair.tolerance}</message>
      <message>a fall of {move}, under the tolerance of {pair.tolerance}</message>
      <detail>The total went from {pair.total_before} to {pair.total_after}.</detail>
      <detail>{mover.function} went from {mover.self_before} to {mover.self_after}.</detail>
      <choose>
        <why when="profile.is_exact">These figures are counted, so the difference is real, but it is too small to count.</why>
        <why>Sampling explains a difference of up to {pair.noise}, and this is more. It is too small to count, since the machine's load can move a run as far.</why>
      </choose>
      <choose>
        <try when="profile.is_exact and pair.rise > 0">To count smaller changes, lower it with --set regression.exact_tolerance=1%.</try>
        <try when="profile.is_exact">To count smaller changes, lower it with --set improvement.exact_tolerance=1%.</try>
        <try when="pair.rise > 0">If reruns agree, count it with --set regression.tolerance=2%.</try>
        <try>If reruns agree, count it with --set improvement.tolerance=2%.</try>
      </choose>
    </case>
    <case name="noise" when="pair.total_before + pair.total_after > 0">
      <message when="profile.is_exact and pair.rise == 0">no change: both runs cost {pair.total_after}</message>
      <message>no clear change: {pair.total_before} became {pair.total_after}</message>
      <choose>
        <why when="pair.spread >= pair.noise">The baselines differ by {pair.spread} among themselves.</why>
        <why when="profile.is_exact">These figures are counted, not sampled.</why>
        <why when="profile.kind == 'counters'">Two timings of one program can differ by about {pair.noise}.</why>
        <why>Sampling alone explains a difference of up to {pair.noise}.</why>
      </choose>
      <try when="profile.is_exact">If you expected a change, make sure that the new version was the one profiled.</try>
    </case>
    <case name="no-time">
      <message when="profile.unit == 'bytes'">neither run has any heap to compare</message>
      <message>neither run has any time to compare</message>
    </case>
    <detail when="pair.counted.count > 0 and pair.has_same_counts">The call counts are the same.</detail>
    <choose>
      <cite at="pair.before.total_line" cell="total">the total before</cite>
      <cite at="pair.before.first_line">before</cite>
    </choose>
    <choose>
      <cite at="profile.total_line" cell="total">the total after</cite>
      <cite at="profile.first_line">after</cite>
    </choose>
    <let name="is_rough">profile.kind != 'calls' and not profile.is_exact and pair.basis != 'clock' and not is_real</let>
    <choose>
      <try when="is_rough and @managed-runtime.exists">To see a small change, run longer and give several reruns as --baseline.</try>
      <try when="is_rough">To see a small change, run longer and give several reruns as --baseline, or compare the exact counts of valgrind --tool=callgrind.</try>
    </choose>

    <also on="diff" severity="note" when="not profile.is_cut_off and is_small">
      <param name="min_shift" value="10%">in a diff, the least change of the total that is more than noise</param>
      <use block="diff-figures"/>
      <let name="is_small">(change lt min_shift or not is_clear) ?? (shift lt min_shift / 2)</let>
      <choose>
        <message when="profile.is_scale_measured">no clear change: the totals of the two runs differ by {change}</message>
        <message>the shares of the two runs show no clear change</message>
      </choose>
      <detail>The share that moved most is that of {shifted}, from {shifted.earlier} to {shifted.self_share}.</detail>
      <cite at="shifted" cell="self"/>
      <why when="not profile.is_scale_measured">Shares cannot show a change that affects all functions alike, or the only costly one.</why>
      <choose>
        <try when="profile.is_scale_measured">To see a small change, record longer runs, and repeat them.</try>
        <try>Compare the costs themselves with perf diff -c ratio -p, on runs with the same input.</try>
      </choose>
    </also>

    <explanation>
      <p>Two runs of one program never give the same samples. A total of n samples is off by about the square root of n, and other work on the machine can slow a whole run by half or more. Neither is a change in the program. With several baselines, the spread between them is taken as the noise.</p>
      <before>profadvise --baseline run1.txt new.txt</before>
      <after>profadvise --baseline run1.txt --baseline run2.txt --baseline run3.txt new.txt</after>
    </explanation>
    <example fires="yes" case="noise" severity="note">
      <baseline>
        Each sample counts as 0.01 seconds.
        % cumulative self self total
        time seconds seconds calls ms/call ms/call name
        80.00 0.80 0.80 5000 0.00 0.00 probe
        20.00 1.00 0.20 100 0.00 0.00 lookup
      </baseline>
      <report>
        Each sample counts as 0.01 seconds.
        % cumulative self self total
        time seconds seconds calls ms/call ms/call name
        76.47 0.65 0.65 5000 0.00 0.00 probe
        23.53 0.85 0.20 100 0.00 0.00 lookup
      </report>
    </example>
    <example fires="yes" case="tolerated" says="probe went from 300 s to 270 s">
      <baseline>
        Each sample counts as 0.01 seconds.
        % cumulative self self total
        time seconds seconds calls ms/call ms/call name
        75.00 300.00 300.00 5000 0.00 0.00 probe
        25.00 400.00 100.00 100 0.00 0.00 lookup
      </baseline>
      <report>
        Each sample counts as 0.01 seconds.
        % cumulative self self total
        time seconds seconds calls ms/call ms/call name
        72.97 270.00 270.00 5000 0.00 0.00 probe
        27.03 370.00 100.00 100 0.00 0.00 lookup
      </report>
    </example>
    <example fires="yes" case="machine">
      <baseline>
        Each sample counts as 0.01 seconds.
        % cumulative self self total
        time seconds seconds calls ms/call ms/call name
        60.00 6.00 6.00 5000 0.00 0.00 probe
        40.00 10.00 4.00 100 0.00 0.00 lookup
      </baseline>
      <report>
        Each sample counts as 0.01 seconds.
        % cumulative self self total
        time seconds seconds calls ms/call ms/call name
        60.00 9.00 9.00 5000 0.00 0.00 probe
        40.00 15.00 6.00 100 0.00 0.00 lookup
      </report>
    </example>
    <example name="timed" fires="yes" case="real-time">
      <baseline>
        real 2.0
        Each sample counts as 0.01 seconds.
        % cumulative self self total
        time seconds seconds calls ms/call ms/call name
        80.00 0.80 0.80 5000 0.00 0.00 probe
        20.00 1.00 0.20 100 0.00 0.00 lookup
      </baseline>
      <report>
        real 4.0
        Each sample counts as 0.01 seconds.
        % cumulative self self total
        time seconds seconds calls ms/call ms/call name
        79.21 0.80 0.80 5000 0.00 0.00 probe
        20.79 1.01 0.21 100 0.00 0.00 lookup
      </report>
    </example>
    <example like="timed" fires="yes" case="clock">
      <change in="baseline" from="real 2.0" to="40.0 real 40.0 user 0.0 sys"/>
      <change in="report" from="real 4.0" to="41.0 real 41.0 user 0.0 sys"/>
    </example>
    <example fires="yes" case="no-time">
      <baseline>
        Each sample counts as 0.01 seconds.
        % cumulative self self total
        time seconds seconds calls ms/call ms/call name
        0.00 0.00 0.00 7 0.00 0.00 probe
      </baseline>
      <report>
        Each sample counts as 0.01 seconds.
        % cumulative self self total
        time seconds seconds calls ms/call ms/call name
        0.00 0.00 0.00 7 0.00 0.00 probe
      </report>
    </example>
    <example fires="no">
      <baseline>
        events: Ir
        fn=solve
        1 1000
      </baseline>
      <report>
        events: Ir
        fn=solve
        1 1900
      </report>
    </example>
    <example name="crowded" fires="yes" case="crowded">
      <baseline>real 1.0 user 0.9 sys 0.0</baseline>
      <report>real 3.0 user 0.9 sys 0.0</report>
    </example>
    <example like="crowded" fires="yes" case="noise"><change from="real 3.0" to="real 1.01"/></example>
    <example fires="yes" case="traced">
      <baseline>
        % time seconds usecs/call calls errors syscall
        100.00 0.100000 5 20000 write
      </baseline>
      <report>
        % time seconds usecs/call calls errors syscall
        100.00 0.900000 45 20000 write
      </report>
    </example>
    <example name="shares" fires="yes" severity="note" says="Shares cannot">
      # Baseline Delta Symbol
      40.00% +2.00% [.] solve
      30.00% -1.00% [.] load
      30.00% -1.00% [.] save
    </example>
    <example like="shares" fires="no"><change from="30.00%" to="3.00%"/><change from="-1.00" to="-0.10"/></example>
    <example name="ratios" fires="yes" says="differ by 50%">
      # Baseline Ratio Symbol
      50.00% 2.000000 [.] solve
      16.67% 1.000000 [.] load
      16.67% 1.000000 [.] save
      16.67% 1.000000 [.] draw
    </example>
    <example fires="no">
      # Baseline Delta Symbol
      50.00% +30.00% [.] solve
      50.00% -30.00% [.] load
    </example>
  </rule>

  <rule id="no-verdict" kind="comparison" on="pair" severity="note">
    <title>The two runs cannot be compared</title>
    <action>Compare whole reports of runs that ended normally.</action>
    <let name="run">pair.obstructed</let>

    <case name="failed" when="pair.obstacle == 'failed'">
      <message>the runs cannot be compared, because the program failed in one</message>
      <cite at="run.failure_line">it did not end normally</cite>
      <why>A run that stops early does less work, and looks faster for that.</why>
      <try>Fix the failure, and profile that version again.</try>
    </case>
    <case name="cut" when="pair.obstacle == 'cut'">
      <message>the runs cannot be compared, because too little of one report is left</message>
      <cite at="run.cut_line ?? run.last_line">cut off here</cite>
      <why>What is left does not give the run's total, so that run would look cheaper than it was.</why>
      <try>Give the whole report.</try>
    </case>
    <case name="empty" when="pair.obstacle == 'empty'">
      <message>the runs cannot be compared, because one report holds no measurement</message>
      <cite at="run.first_line">nothing was measured</cite>
      <why>Either that run was too short, or the profiler did not work.</why>
      <try>Give that report to profadvise alone for the likely cause, and profile the run again.</try>
    </case>

    <also on="diff" severity="note" when="not known(scale) and not ((shift lt 5%) ?? false)">
      <use block="diff-figures"/>
      <let name="subject">shifted</let>
      <let name="other">[f for f in profile.functions if f != shifted by abs(f.self_share - f.earlier)].first</let>
      <message>shares alone do not tell which run was faster</message>
      <detail>The share that moved most is that of {shifted}, from {shifted.earlier} to {shifted.self_share}.</detail>
      <detail>{other} went from {other.earlier} to {other.self_share}.</detail>
      <cite at="[shifted, other]" cell="self"/>
      <why>A share rises when its function gets slower, and also when another gets faster.</why>
      <try>Compare the costs themselves with perf diff -c ratio -p, on runs with the same input.</try>
    </also>

    <explanation>
      <p>A run that failed, a report that was cut off before its total, and a profiler that measured nothing all look like a cheap run. So no change is claimed, and with --fail-on the exit status is 2.</p>
      <before>head -100 massif.out > after.txt</before>
      <after>cp massif.out after.txt</after>
    </explanation>
    <example name="failed" fires="yes" case="failed" severity="note">
      <baseline>
        events: Ir
        fn=solve
        1 1000
      </baseline>
      <report>
        Command terminated by signal 2
        events: Ir
        fn=solve
        1 100
      </report>
    </example>
    <example like="failed" fires="no">
      <change in="report" from="Command terminated by signal 2" to=""/>
    </example>
    <example fires="yes" case="cut">
      <baseline>
        main;blur 96
        main;clip 20
        main;scale 4
      </baseline>
      <report>
        main;blur 96
        main;clip 20
        main;scale 4
        ...
      </report>
    </example>
    <example fires="yes" case="empty">
      <baseline>
        Each sample counts as 0.01 seconds.
        % cumulative self self total
        time seconds seconds calls ms/call ms/call name
        80.00 0.80 0.80 5000 0.00 0.00 probe
        20.00 1.00 0.20 100 0.00 0.00 lookup
      </baseline>
      <report>
        Each sample counts as 0.01 seconds.
        no time accumulated
        % cumulative self self total
        time seconds seconds calls ms/call ms/call name
      </report>
    </example>
    <example name="shares" fires="yes" severity="note">
      # Baseline Delta Symbol
      50.00% +30.00% [.] solve
      50.00% -30.00% [.] load
    </example>
    <example like="shares" fires="no"><change from="30.00" to="1.00"/></example>
    <example like="shares" fires="no"><change from="50.00% -30.00% [.] load" to="25.00% -15.00% [.] load&#10;25.00% -15.00% [.] save"/></example>
    <example like="shares" fires="no"><change from="50.00% +30.00" to="99.99% -0.01"/><change from="50.00% -30.00" to="0.01% +0.01"/></example>
  </rule>
</rules>
