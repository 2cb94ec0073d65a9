<?xml version="1.0" encoding="UTF-8"?>
<!-- Threads that get in each other's way, or have nothing to do. -->
<rules version="1">

  <!-- Needs owner and stake. A table of Go's waits has no callers, but it has their rows. -->
  <block id="blocked-caller">
    <let name="above">[f for f in profile.hot if profile.is_blocked_time and f.is_users and f.share >= stake / 2]</let>
    <let name="waiter">[f for f in above if not f.name.matches('*.gowrap*') and not known(owner)].first</let>
    <detail>It is probably called from {waiter}, which has {waiter.share} with its callees.</detail>
    <cite at="waiter" cell="inclusive">probably the caller</cite>
  </block>

  <block id="gain-of-waiting">
    <gain>none from faster code while it waits.</gain>
    <check>Run it under time; the gap between the real time and the CPU time is the wait.</check>
  </block>

  <rule id="lock-contention" supersedes="allocation-churn spin-wait mostly-waiting idle-threads context-switches">
    <title>Locks take a large share</title>
    <action>Take the lock less often, and share less between threads.</action>
    <param name="min_share" value="15%">the least share of the run</param>
    <param name="min_conflict" value="2%">the least share of the run in code that runs only when a lock is found taken</param>
    <param name="min_blocked" value="500ms">the least time blocked for a medium severity, in a profile of waits alone</param>
    <let name="suspects">@lock.without(@spin)</let>
    <!-- A lock that is free never enters the kernel. -->
    <let name="helpers">if @lock-conflict.exists then @kernel-lock-part else @lock-conflict</let>
    <let name="max_helpers">10</let>
    <use block="cause-with-helpers"/>
    <use block="blocked-caller"/>
    <let name="is_contended">@lock-conflict.share >= min_conflict and @lock-conflict.share >= stake / 20</let>
    <let name="blocked">covers.cost.seconds</let>

    <!-- Any program with a lock has a large share there, so only the time tells. -->
    <case name="blocked" when="profile.is_blocked_time and stake >= min_share" severity="low">
      <severity when="blocked >= min_blocked" is="medium"/>
      <choose>
        <message>threads compete for a lock, and wait {blocked} for it in all</message>
        <message>threads compete for a lock, which causes {stake} of their waits</message>
      </choose>
      <why when="subject.name.matches('*Unlock')">A mutex profile charges each wait to the code that held the lock.</why>
      <why>The waits matter if they are long beside the run itself.</why>
      <try>Hold the lock for less time, by doing the slow work outside it. Otherwise let each thread work on its own data, or split the lock into several.</try>
    </case>
    <case name="running" when="matters">
      <severity when="not is_contended and stake >= 35%" is="medium"/>
      <use block="severity-by-stake"/>
      <choose>
        <message when="is_contended">threads compete for a lock, which takes {stake} of {profile.whole}</message>
        <message>taking and releasing locks takes {stake} of {profile.whole}</message>
      </choose>
      <cite when="is_contended and @lock-conflict.top != subject" at="@lock-conflict.top" cell="name">runs only when a thread must wait</cite>
      <choose>
        <why when="subject in @interpreter-lock">Only one thread at a time can run Python code, so the others wait for the interpreter's lock.</why>
        <why when="is_contended">A thread that finds the lock taken must sleep and be woken, so more threads can make the program slower.</why>
        <why when="profile.is_simulated">The locks are taken very often. valgrind runs one thread at a time, so it does not show whether threads also compete for them.</why>
        <why>The report does not show threads that wait. Either the locks are taken very often, or several cores pass one back and forth.</why>
      </choose>
      <choose>
        <try when="subject in @interpreter-lock">Use processes in place of threads for work that needs the processor.</try>
        <try when="is_contended">Let each thread work on its own data and merge the results at the end. Otherwise hold the lock for less time, or split it into several.</try>
        <try when="profile.is_simulated">Lock once for a whole batch, or use an atomic variable for a simple counter.</try>
        <try>Run it with one thread. If the locks still cost as much, lock once for a whole batch, or use an atomic variable for a simple counter. If not, share less between the threads.</try>
      </choose>
      <try when="@go.exists">To see who holds the lock, record a mutex profile: go test -mutexprofile, or runtime.SetMutexProfileFraction.</try>
    </case>
    <use block="futex-calls"/>
    <use block="cause-prospects"/>
    <gain when="is_contended and known(bound) and not profile.is_wall_clock">Time spent asleep is not in this profile, so the real gain can be larger.</gain>

    <also on="calls" supersedes="kernel-time unaccounted-time context-switches" severity="low" when="calls >= min_calls and stake >= 2 * min_share and not is_idle">
      <param name="min_calls" value="2000">the fewest calls</param>
      <let name="subject">[f for f in @futex-call.members by f.calls].first</let>
      <use block="traced"/>
      <let name="stake">call_share</let>
      <!-- Idle threads make few calls, however many seconds they spend in them. -->
      <let name="is_idle">(subject.self_per_call.seconds >= 1ms) ?? false</let>
      <severity when="calls >= 10 * min_calls" is="medium"/>
      <message>threads keep putting each other to sleep and waking up, with {calls} calls of {subject}</message>
      <why>A free lock needs no system call. So either threads compete for a lock, or they hand over work in very small pieces.</why>
      <try>Let each thread work on its own data and merge the results at the end. Otherwise hold the lock for less time, or split it into several.</try>
      <try>Pass work between threads or processes in batches.</try>
      <use block="trace-callers"/>
    </also>

    <also on="threads" supersedes="context-switches" severity="low" when="waiting >= min_waiters and not has_crashed and not (is_knot and head in stuck)">
      <param name="min_waiters" value="2">in backtraces, the fewest threads that wait for one lock</param>
      <use block="thread-states"/>
      <let name="head">heads.first</let>
      <let name="queue">[t for t in waiters if (t.lock ?? t.stack.past(@wait-passage).function.name ?? '') == locks.first]</let>
      <let name="waiting">queue.count</let>
      <let name="frame">head.stack.past(@wait-passage)</let>
      <let name="subject">frame.function</let>
      <let name="related">[t.stack.past(@wait-passage).function for t in queue.take(8)]</let>
      <let name="stake" as="share">waiting / threads</let>
      <let name="entry">frame.outermost(@wait-passage.without(@nameless)).function</let>
      <let name="inside">[t for t in movers if t.is_in(related.group)]</let>
      <let name="suspects">if inside.count > 0 then inside else [t for t in movers if not t.is_in(@main)]</let>
      <let name="holder">if suspects.count == 1 then suspects.first else unknown</let>
      <let name="work">holder.stack.past(@wait-passage)</let>
      <let name="delay">work.outermost(@blocking-call.with(@io-call)).function</let>
      <let name="is_blocked">known(delay)</let>
      <severity when="is_blocked and inside.count == 1 and waiting > min_waiters" is="high"/>
      <severity when="is_blocked or waiting > min_waiters" is="medium"/>
      <choose>
        <message when="not head.lock.matches('0x*')">{waiting} of the {threads} threads wait for {head.lock}, in {subject}</message>
        <message>{waiting} of the {threads} threads wait for a lock in {subject}</message>
        <message>{waiting} of the {threads} threads wait for a lock</message>
      </choose>
      <choose>
        <cite at="frame" cell="name">waits for a lock</cite>
        <cite at="head.stack.nearest(@lock-taking)" cell="name">waits for a lock</cite>
      </choose>
      <cite at="work" cell="name">may hold the lock</cite>
      <use block="futex-calls"/>
      <use block="plain-wait"/>
      <detail when="entry not in @lock-taking and entry not in @lock and entry not in @cxx-library">The lock is taken inside {entry}.</detail>
      <choose>
        <detail when="inside.count == 1 and work.function not in related">Thread {holder.name} probably holds it: it got past the lock, and is now in {work.function}.</detail>
        <detail>Thread {holder.name}, which is in {work.function}, may hold it.</detail>
        <detail>The stacks do not show which thread holds it.</detail>
      </choose>
      <why>That thread is itself waiting, in {delay}, so the others wait with it.</why>
      <why>Only one thread at a time gets past a lock. These stacks show one moment, and not how long the wait lasts.</why>
      <choose>
        <try when="head.is_in(@interpreter-lock)">Use processes in place of threads for work that needs the processor.</try>
        <try when="head.is_in(@system-allocator)">The lock is the allocator's. Allocate less often, or link an allocator with a cache for each thread, such as jemalloc.</try>
        <try>Hold the lock for less time, by doing the slow work outside it. Otherwise let each thread work on its own data, or split the lock into several.</try>
      </choose>
      <check>Print the stacks a few more times. If different threads queue there each time, the lock is the bottleneck; if none ever moves, it was not released.</check>
    </also>

    <explanation>
      <p>A free lock costs some nanoseconds. One that another thread holds costs system calls and a switch of threads, and its cache line moves between the cores. The cure is to share less, more than to find a faster lock.</p>
      <before><![CDATA[
        for (int i = first; i < last; i++) {
          pthread_mutex_lock (&lock);
          total += score (i);
          pthread_mutex_unlock (&lock);
        }
      ]]></before>
      <after><![CDATA[
        long mine = 0;
        for (int i = first; i < last; i++)
          mine += score (i);
        pthread_mutex_lock (&lock);
        total += mine;
        pthread_mutex_unlock (&lock);
      ]]></after>
    </explanation>
    <example name="wait" fires="yes" case="running" subject="__lll_lock_wait" severity="high" says="threads compete">
      worker;add_score;pthread_mutex_lock;__lll_lock_wait 450
      worker;add_score;pthread_mutex_unlock 200
      worker;score 350
    </example>
    <example like="wait" fires="yes" severity="medium" says="taking and releasing"><change from="450" to="20"/><change from="200" to="630"/></example>
    <example like="wait" fires="yes" severity="low" says="taking and releasing"><change from="450" to="15"/><change from="200" to="165"/><change from="350" to="820"/></example>
    <example like="wait" fires="yes" says="taking and releasing"><change from="450" to="25"/><change from="200" to="625"/></example>
    <example like="wait" fires="yes" severity="medium" says="threads compete"><change from="350" to="1850"/></example>
    <example like="wait" fires="no"><change from="350" to="9350"/></example>
    <example name="flat" fires="yes" says="probably calls">
      # Overhead Symbol
      70.00% [.] score
      20.00% [k] try_to_wake_up
      9.00% [.] pthread_mutex_lock
      1.00% [k] futex_wake
    </example>
    <example like="flat" fires="no"><change from="futex_wake" to="do_exit"/></example>
    <example fires="yes" says="one thread at a time" lacks="cores">
      events: Ir
      fn=pthread_mutex_lock
      1 6000000
      fn=score
      1 4000000
    </example>
    <example name="mutex" fires="yes" case="blocked" severity="medium" says="called from tally">
      # Samples: 900 of event 'offcpu-time'
      # Event count (approx.): 4000000000
      # Children Self Symbol
      100.00% 100.00% [.] __lll_lock_wait
      100.00% 0.00% [.] tally
    </example>
    <example like="mutex" fires="yes" severity="low"><change from="4000000000" to="40000000"/></example>
    <example like="mutex" fires="no"><change from="100.00% 100.00%" to="5.00% 5.00%"/></example>
    <example name="traced" fires="yes" subject="futex" severity="medium">
      % time seconds usecs/call calls errors syscall
      80.00 0.800000 20 40000 9000 futex
      20.00 0.200000 66 3000 close
    </example>
    <example like="traced" fires="yes" severity="low"><change from="40000 9000" to="4000"/></example>
    <example like="traced" fires="no"><change from="40000 9000" to="1900"/></example>
    <example like="traced" fires="no"><change from="3000" to="300000"/></example>
    <example like="traced" fires="no"><change from="0.800000" to="800.000000"/></example>
    <example name="queue" fires="yes" subject="lookup" severity="medium" says="Thread 1 probably holds it">
      Thread 3 (LWP 3):
      #0 pthread_mutex_lock ()
      #1 lookup ()
      Thread 2 (LWP 2):
      #0 pthread_mutex_lock ()
      #1 lookup ()
      Thread 1 (LWP 1):
      #0 usleep () from /lib/libc.so.6
      #1 fetch ()
      #2 lookup ()
    </example>
    <example name="busy" like="queue" fires="yes" severity="low"><change from="usleep" to="memcpy"/></example>
    <example name="long" like="queue" fires="yes" severity="high"><change from="Thread 3" to="Thread 4 (LWP 4):&#10;#0 pthread_mutex_lock ()&#10;#1 lookup ()&#10;Thread 3"/></example>
    <example like="long" fires="yes" severity="medium"><change from="usleep" to="memcpy"/></example>
    <example name="apart" like="long" fires="yes" severity="medium" says="may hold it"><change from="#2 lookup" to="#2 refresh"/></example>
    <example like="apart" fires="no"><change from="4):&#10;#0 pthread_mutex_lock (" to="4):&#10;#0 pthread_mutex_lock (mutex=0x1"/></example>
    <example like="queue" fires="no"><change from="usleep" to="pthread_join"/></example>
    <example like="queue" fires="no"><change from="usleep" to="abort"/></example>
    <example like="queue" fires="no"><change from="Thread 3" to="Once"/></example>
    <example like="queue" fires="yes" subject="lookup"><change from="Thread 3" to="Thread 4 (LWP 4):&#10;#0 pthread_mutex_lock ()&#10;#1 audit ()&#10;Thread 3"/></example>
    <example like="queue" fires="yes" subject="lookup">
      <change from="Thread 1 (LWP 1):&#10;#0 usleep () from /lib/libc.so.6&#10;#1 fetch ()&#10;#2 lookup ()" to="Thread 2 (LWP 2):&#10;#0 pthread_mutex_lock ()"/>
      <change from="Thread 2 (LWP 2):&#10;#0 pthread_mutex_lock ()&#10;#1" to="Thread 4 (LWP 4):&#10;#0 pthread_mutex_lock ()&#10;#1"/>
    </example>
  </rule>

  <rule id="spin-wait" when="matters" supersedes="clock-polling lock-contention mostly-waiting calls-per-caller tiny-hot-function">
    <title>Threads keep a processor busy while they wait</title>
    <action>Block on a condition variable or a mutex in place of spinning.</action>
    <param name="min_share" value="15%">the least share of the run</param>
    <param name="min_wait" value="100ns">the least time a call, for a function that only its name shows to wait</param>
    <!-- Where only running threads are sampled, a function that waits should not show at all. -->
    <let name="running">[f for f in @probable-spin.members if f.self >= f.cost / 2 and f.self_share >= 1%]</let>
    <let name="busy">group(f for f in running if (f.self_per_call.seconds >= min_wait) ?? true)</let>
    <let name="shows_sleep">profile.is_wall_clock or profile.is_blocked_time</let>
    <let name="suspects">if shows_sleep then @spin else @spin.with(busy).with(@go-scheduler)</let>
    <let name="helpers">if @yield.exists then @kernel-lock-part else @yield</let>
    <let name="max_helpers">12</let>
    <use block="cause-with-helpers"/>
    <!-- A name is a hint, and a scheduler also leads the profile of an idle program. -->
    <severity when="stake >= 35% and (subject not in @spin or subject in @go-scheduler)" is="medium"/>
    <use block="severity-by-stake"/>

    <case name="go" when="subject in @go-scheduler">
      <message>Go's scheduler takes {stake} of {profile.whole}, in looking for work and waking threads</message>
      <why>Goroutines block and wake very often. Either they pass work through a channel or a lock in very small pieces, or the program is mostly idle and wakes for timers.</why>
      <try>A block profile shows where they wait: go test -blockprofile, or runtime.SetBlockProfileRate. Send batches in place of single items, and give busy channels a buffer.</try>
    </case>
    <case name="workers" when="subject in @openmp or subject in @mpi">
      <message>busy waiting takes {stake} of {profile.whole}</message>
      <why>Workers spin while they have nothing to do. Either the work is shared unevenly or in very small pieces, or much of the program runs on one worker alone.</why>
      <try>Share the work out evenly, in larger pieces, with no more workers than cores.</try>
      <try when="subject in @openmp">Run it with OMP_WAIT_POLICY=passive, which takes the spinning out of the profile. If what is left lies outside the parallel loops, make more of it parallel; if inside, try schedule(dynamic).</try>
    </case>
    <case name="loop">
      <choose>
        <message when="subject in @spin">busy waiting takes {stake} of {profile.whole}</message>
        <message>{stake} of {profile.whole} is probably busy waiting</message>
      </choose>
      <detail when="subject not in @spin">By its name {subject} waits, yet it uses the processor.</detail>
      <why>A thread that tests a condition in a loop does no work, and may take the core from the thread that it waits for.</why>
      <try>Sleep until there is something to do: use a condition variable, a blocking call, or a mutex in place of a spin lock.</try>
      <use block="missing-owner"/>
    </case>
    <gain>up to {stake} of the CPU time. The run gets shorter only if other work needs those cores, or the wait itself shrinks.</gain>
    <check>Profile again with the same input; {subject} should take far less.</check>

    <also on="calls" supersedes="kernel-time context-switches" severity="low" when="calls >= min_calls and stake >= 2 * min_share and is_futile and not is_idle">
      <param name="min_calls" value="5000">the fewest calls</param>
      <let name="subject">[f for f in @yield.with(@poll-call).with(@sleep-call).members by f.calls].first</let>
      <use block="traced"/>
      <let name="stake">call_share</let>
      <let name="is_futile">calls >= 5 * (@transfer-call.calls ?? 0)</let>
      <let name="is_idle">(subject.self_per_call.seconds >= 500us) ?? false</let>
      <severity when="calls >= 10 * min_calls" is="medium"/>
      <message>the program probably waits in a busy loop, with {calls} calls of {subject}</message>
      <why>A thread that tests a condition in a loop does no work, and may take the core from the thread that it waits for.</why>
      <try>Sleep until there is something to do: use a condition variable, a blocking call, or a mutex in place of a spin lock.</try>
      <use block="trace-callers"/>
    </also>

    <explanation>
      <p>Spinning pays only when the wait is shorter than going to sleep and waking, a few microseconds. For anything longer it burns a core, and it fills the profile with a function that is not the cause of the delay.</p>
      <before><![CDATA[
        while (!ready)
          std::this_thread::yield ();
      ]]></before>
      <after><![CDATA[
        std::unique_lock<std::mutex> lock (mutex);
        changed.wait (lock, [&] { return ready; });
      ]]></after>
    </explanation>
    <example name="named" fires="yes" case="loop" subject="wait_for_job" severity="medium" says="probably">
      start_thread;worker;wait_for_job 600
      start_thread;worker;run_job 300
      start_thread;worker 100
    </example>
    <example like="named" fires="yes" subject="ticket_lock"><change from="wait_for_job" to="ticket_lock"/></example>
    <example like="named" fires="yes" severity="low"><change from="300" to="2800"/></example>
    <example name="spin" like="named" fires="yes" severity="high"><change from="wait_for_job" to="pthread_spin_lock"/></example>
    <example like="spin" fires="yes" severity="medium"><change from="300" to="1500"/></example>
    <example like="named" fires="yes" case="go" severity="medium"><change from="wait_for_job" to="runtime.procyield"/></example>
    <example like="named" fires="yes" case="workers"><change from="wait_for_job" to="gomp_barrier_wait_end"/></example>
    <example like="named" fires="yes" case="workers"><change from="wait_for_job" to="opal_progress"/></example>
    <example like="named" fires="no"><change from="wait_for_job" to="wait_for_job;pthread_cond_wait"/></example>
    <example like="named" fires="no"><change from="wait_for_job" to="update_spin"/></example>
    <example name="traced" fires="yes" subject="poll" severity="medium">
      % time seconds usecs/call calls errors syscall
      80.00 0.080000 1 80000 poll
      20.00 0.020000 6 3000 close
    </example>
    <example like="traced" fires="yes" severity="low"><change from="1 80000" to="1 8000"/></example>
    <example like="traced" fires="no"><change from="1 80000" to="1 4000"/></example>
    <example like="traced" fires="no"><change from="3000" to="900000"/></example>
    <example like="traced" fires="no"><change from="3000 close" to="70000 read"/></example>
    <example like="traced" fires="no"><change from="0.080000" to="80.000000"/></example>
  </rule>

  <rule id="idle-threads" severity="low" when="threads >= min_threads and is_long and has_evidence">
    <title>The program has several threads, but few of them work</title>
    <action>Share the work among the threads, if they are meant to do it.</action>
    <param name="min_share" value="95%">the least share of the run in one thread</param>
    <param name="min_waiting" value="60%">the least share of waiting, where sleeping threads are sampled too</param>
    <param name="min_threads" value="3">the fewest threads</param>
    <param name="min_time" value="500ms">the shortest run</param>
    <param name="min_samples" value="100">the fewest samples</param>
    <let name="is_long">(profile.total.seconds >= min_time) ?? true</let>
    <let name="has_evidence">(profile.samples >= min_samples) ?? true</let>
    <let name="threads">profile.threads.count</let>
    <let name="busiest">[t for t in profile.threads by t.cost].first</let>
    <let name="others">[t for t in profile.threads if t != busiest by t.cost]</let>
    <let name="others_cost">sum(t.cost for t in others)</let>
    <let name="waiting_share">if profile.is_wall_clock then @waiting.share else unknown</let>
    <let name="working" as="number">threads * (100% - waiting_share)</let>
    <let name="stake">if profile.is_wall_clock then 0% else others_cost.share</let>

    <case name="asleep" when="working >= 0.5 and waiting_share >= min_waiting">
      <message>of the {threads} threads, the average number at work is {working}</message>
      <detail>Waiting takes {waiting_share} of all the threads' time.</detail>
      <cite at="@waiting.top" cell="self">waiting</cite>
    </case>
    <case name="one" when="not profile.is_wall_clock and busiest.cost.share >= min_share">
      <message>one of the {threads} threads does nearly all the work</message>
      <detail>The others take {others_cost} in all.</detail>
      <cite at="busiest" cell="inclusive">{busiest.cost.share} in this thread</cite>
      <cite at="others.take(3)" cell="inclusive">nearly idle</cite>
    </case>
    <why>That is normal for helper threads. If they are meant to share the work, the costly part is not running in parallel.</why>
    <choose>
      <try when="@python.exists">Use processes in place of threads for work that needs the processor.</try>
      <try>If the costly part consists of independent pieces, hand those to the other threads.</try>
    </choose>
    <gain>at most a factor of the number of cores, and only on the part that can be split.</gain>
    <check>Run it under time; the user time should be well above the real time.</check>

    <also on="threads" severity="note" when="idle >= 2 and idle >= min_waiting * threads and waiters.count == 0 and not has_crashed">
      <use block="thread-states"/>
      <let name="idlers">[t for t in free if t.is_in(@blocking-call)]</let>
      <let name="idle">idlers.count</let>
      <let name="frames">[t.stack.past(@wait-passage) for t in idlers]</let>
      <let name="places">[first(s for s in frames if s.function.name == n) for n in [s.function.name for s in frames].distinct.take(2)]</let>
      <let name="work">workers.first.stack.past(@wait-passage)</let>
      <let name="related">[s.function for s in places]</let>
      <!-- A semaphore or a condition can serve as a lock, so nothing is said of what they wait for. -->
      <choose>
        <message when="idle == threads">all {idle} threads are waiting</message>
        <message>{idle} of the {threads} threads are waiting</message>
      </choose>
      <choose>
        <cite at="places" cell="name">waiting</cite>
        <cite at="idlers.first.stack.nearest(@blocking-call)" cell="name">waiting</cite>
      </choose>
      <cite at="work" cell="name">at work</cite>
      <why>Threads that wait for work, for input or for each other use no processor time, and that is normal.</why>
      <choose>
        <try when="movers.count == 0 and not profile.is_cut_off">No thread shown can wake the others. If the program hangs, look for a signal or a broadcast that is missing, or is sent before the wait begins.</try>
        <try when="workers.count == 0">If the program is slow, print the stacks while it is busy. If it hangs, find what should end the main thread's wait.</try>
        <try>If the program is slow, profile the threads that work, with perf record -g -p PID.</try>
      </choose>
    </also>

    <explanation>
      <p>Starting threads does not make a program parallel. If the costly loop runs on one of them, the run takes as long as that thread does, however many cores there are.</p>
      <before><![CDATA[
        for (int i = 0; i < n; i++)
          result[i] = solve (i);
      ]]></before>
      <after><![CDATA[
        #pragma omp parallel for schedule(dynamic)
        for (int i = 0; i < n; i++)
          result[i] = solve (i);
      ]]></after>
    </explanation>
    <example name="one" fires="yes" case="one" severity="low">
      # Samples: 900 of event 'cpu-clock'
      # Event count (approx.): 9000000000
      # Overhead Pid:Command Symbol
      98.00% 1:app [.] solve
      1.00% 2:app [.] solve
      1.00% 3:app [.] solve
    </example>
    <example like="one" fires="no"><change from="3:app" to="2:app"/></example>
    <example like="one" fires="no"><change from="98.00" to="60.00"/><change from="1.00" to="20.00"/></example>
    <example like="one" fires="no"><change from="9000000000" to="90000000"/></example>
    <example like="one" fires="no"><change from="900 of" to="90 of"/></example>
    <example name="asleep" fires="yes" case="asleep">
      Call graph:
      900 Thread_1
      + 900 solve (in app)
      900 Thread_2
      + 900 __psynch_cvwait (in libsystem_kernel.dylib)
      900 Thread_3
      + 900 __workq_kernreturn (in libsystem_kernel.dylib)
    </example>
    <example like="asleep" fires="no"><change from="solve (in app)" to="mach_msg_trap (in libsystem_kernel.dylib)"/></example>
    <example like="asleep" fires="no"><change from="__psynch_cvwait (in libsystem_kernel.dylib)" to="solve (in app)"/></example>
    <example like="asleep" fires="no"><change from="900 Thread_1" to="90000 Thread_1"/><change from="900 solve" to="90000 solve"/></example>
    <example name="pool" fires="yes" severity="note" says="2 of the 3">
      Thread 3 (LWP 3):
      #0 pthread_cond_wait () from /lib/libc.so.6
      Thread 2 (LWP 2):
      #0 poll () from /lib/libc.so.6
      Thread 1 (LWP 1):
      #0 solve ()
    </example>
    <example like="pool" fires="no"><change from="solve" to="pthread_mutex_lock"/></example>
    <example like="pool" fires="yes" lacks="lock"><change from="poll" to="sem_wait"/></example>
    <example like="pool" fires="no"><change from="solve" to="abort"/></example>
    <example like="pool" fires="no"><change from="Thread 1" to="Thread 4 (LWP 4):&#10;#0 solve ()&#10;Thread 1"/></example>
    <example fires="no">
      Thread 1 (LWP 1):
      #0 poll () from /lib/libc.so.6
    </example>
  </rule>

  <rule id="mostly-waiting" when="is_large" severity="low" supersedes="small-io">
    <title>Most of the time is waiting, not work</title>
    <action>Find what it waits for; faster code will not shorten the wait.</action>
    <param name="min_share" value="50%">the least share of the run</param>
    <let name="is_idle">@idle.share >= min_share</let>
    <!-- In a profile of CPU time, what lies beneath a waiting call is the kernel's work. -->
    <let name="asleep_in">group(f for f in @waiting.without(@kernel).members if f.self >= f.cost / 2)</let>
    <let name="waits">if profile.is_wall_clock then @waiting.with(@io-call) else asleep_in</let>
    <let name="blocked_in">group(f for f in profile.ranking.take(5) if f.self > 0).without(@lock)</let>
    <let name="suspects">if profile.is_blocked_time then blocked_in else if is_idle then @idle else waits</let>
    <use block="cause"/>
    <use block="blocked-caller"/>
    <let name="working" as="number">profile.threads.count * (100% - @waiting.share)</let>
    <let name="others_work">profile.is_wall_clock and profile.threads.count >= 2 and working >= 0.5</let>

    <case name="blocked" when="profile.is_blocked_time">
      <message>{subject.share} of the waiting is in {subject}</message>
      <why>This profile holds only waits. A thread that waits for work or for others to finish is normal, and costs nothing.</why>
      <try>Look for the waits that a request or the main thread must sit through, and speed up what they wait for.</try>
      <gain>unknown, since the waits of all threads are added up, and those overlap.</gain>
      <check>Time the whole run before and after.</check>
    </case>
    <case name="idle" when="is_idle">
      <message>the processors are idle in {stake} of the samples</message>
      <why>The whole machine was recorded, and it mostly had nothing to run. The other shares look smaller for that.</why>
      <try>Record only your program, without -a. If it is slow while the processors are idle, it waits for a disk, the network or a lock.</try>
      <use block="gain-of-waiting"/>
    </case>
    <case name="naps" when="subject in @sleep-call and subject.calls >= 10 and profile.is_wall_clock" severity="medium">
      <message>{stake} of the time is in calls that wait</message>
      <why>The program sleeps of its own accord. If it does so to wait for something, it wakes later than it need.</why>
      <try>Wait for the event itself, or sleep less.</try>
      <use block="gain-of-waiting"/>
    </case>
    <case name="waiting" when="not others_work">
      <message when="profile.is_traced or profile.is_exact">{stake} of the time is in calls that wait</message>
      <message>{stake} of the samples are in calls that wait</message>
      <why>A thread is probably asleep or blocked there. That is normal for a program with nothing to do, and faster code will not shorten it.</why>
      <why when="not profile.is_wall_clock">But if the profiler samples only running threads, these calls return at once and are made very often.</why>
      <try>Profile while the program is busy. If this wait is the delay, find what it waits for, and overlap or batch those requests.</try>
      <try when="not profile.is_wall_clock">If time shows much CPU time, wait for longer in each call.</try>
      <use block="gain-of-waiting"/>
    </case>

    <also on="counters" severity="low" when="waiting_share >= min_share and waiting >= min_wait and not is_crowded">
      <param name="min_wait" value="250ms">the least time in waiting, where it is measured</param>
      <use block="run-times"/>
      <let name="waits">voluntary ?? profile.counter('switches')</let>
      <let name="each">waiting / waits.value</let>
      <!-- A wait that may be the machine's doing hides no cost of the program's. -->
      <let name="may_be_crowded">not known(voluntary) and cpu_share >= 15% and ((each le 20ms) ?? true)</let>
      <let name="stake">if may_be_crowded then 0% else waiting_share</let>
      <!-- Linux counts in blocks of 512 bytes. -->
      <let name="moved">[c for c in [profile.counter('blocks-read'), profile.counter('blocks-written')] by c.value].first</let>
      <let name="size">if profile.is_from_macos then unknown else moved.value * 512B</let>
      <let name="uses_disk">(size >= 1MiB and size / 4KiB >= waits.value / 4) ?? false</let>
      <message>the program uses no CPU for {waiting_share} of the run</message>
      <cite at="profile.real_line">the run by the clock</cite>
      <cite when="(profile.user_line != profile.real_line) ?? true" at="profile.counter('cpu-time')">{cpu} of CPU time in all</cite>
      <cite when="waits.value >= 2 and not profile.is_from_macos" at="waits">{each} for each wait</cite>
      <cite when="uses_disk" at="moved">{size} to or from the disk</cite>
      <let name="frame">first(p for p in profile.others if p.kind == 'threads' and p.threads.count == 1).threads.first.stack.past(@wait-passage)</let>
      <let name="call">(frame.outermost(@blocking-call) ?? frame.outermost(@io-call)).function</let>
      <choose>
        <detail>At one moment, {frame.function} was waiting in {call}.</detail>
        <detail>At one moment, it was in {frame.function}.</detail>
      </choose>
      <cite at="frame" cell="name">waiting</cite>
      <choose>
        <why when="uses_disk">It probably waits for the disk.</why>
        <why>It sleeps, or waits for a disk, the network, a lock, another program or its user.</why>
      </choose>
      <why when="may_be_crowded">It may also just have waited for its turn on a busy machine.</why>
      <try when="may_be_crowded">Time it again on an idle machine.</try>
      <try when="not profile.is_from_macos and not any(p.has_system_calls for p in profile.others)">See what it waits for with strace -f -w -c.</try>
      <try>Faster code will not shorten a wait.</try>
      <gain>up to the {waiting} of waiting.</gain>
      <check>Time the whole run before and after.</check>
    </also>

    <also on="calls" supersedes="unaccounted-time idle-threads" severity="low" when="stake >= min_share and subject.self.seconds >= min_wait and not is_busy">
      <let name="slow">[f for f in profile.ranking.take(5) if f.self_per_call.seconds >= 500us]</let>
      <let name="subject">[f for f in slow if f in @wait-call or f in @transfer-call or f.name == 'connect'].first</let>
      <let name="stake">subject.self_share</let>
      <!-- One thread often waits while the others work. -->
      <let name="is_busy">profile.all_calls >= 10000 and profile.all_calls >= 50 * subject.calls</let>
      <message>{stake} of the time in calls is waiting in {subject}</message>
      <cite at="subject" cell="self">{subject.self_per_call} a call</cite>
      <use block="call-maker"/>
      <use block="plain-wait"/>
      <!-- A sleep is the program's own choice. It matters where little ran meanwhile. -->
      <let name="sampled">first(p for p in profile.others if p.kind == 'time' and not p.is_wall_clock and not p.sees_executable_only)</let>
      <let name="outlasts">subject.self.seconds >= 2 * sampled.total.seconds</let>
      <severity when="subject in @sleep-call and subject.calls >= 10 and (is_waiting or outlasts)" is="medium"/>
      <cite when="outlasts" at="sampled.total_line" cell="total">all that {sampled.tool} saw</cite>
      <case name="threads" when="subject in @futex-call" severity="note">
        <why>So few calls are no contention. A thread that waits for work or for others to finish is normal, and costs nothing.</why>
        <try when="not known(sampled)">Profile it with perf record --call-graph dwarf, and give the output of perf report --stdio.</try>
      </case>
      <case name="child" when="subject in @child-wait" severity="note">
        <why>That is the wait for child processes, which do the work.</why>
        <try>Profile those processes; -f makes {profile.tool} follow them.</try>
      </case>
      <case name="sleep" when="subject in @sleep-call">
        <why>The program sleeps of its own accord. If it does so to wait for something, it wakes later than it need.</why>
        <try>Wait for the event itself, or sleep less.</try>
        <use block="trace-callers"/>
        <use block="gain-of-waiting"/>
      </case>
      <case name="call">
        <why>A thread is probably asleep or blocked there. That is normal for a program with nothing to do, and faster code will not shorten it.</why>
        <try>Profile while the program is busy. If this wait is the delay, find what it waits for, and overlap or batch those requests.</try>
        <use block="gain-of-waiting"/>
      </case>
    </also>

    <explanation>
      <p>Some profilers sample every thread, running or not, and a recording of the whole machine includes its idle loop. The top rows are then places to sleep. They matter only if somebody is kept waiting by them.</p>
      <before><![CDATA[
        for (each request) {
          send (request);
          wait_for_reply ();
        }
      ]]></before>
      <after><![CDATA[
        for (each request)
          send (request);
        wait_for_all_replies ();
      ]]></after>
    </explanation>
    <example name="sleep" fires="yes" case="waiting" subject="nanosleep" severity="low">
      main;fetch_all;retry;nanosleep 850
      main;fetch_all;decode 100
      main;show 50
    </example>
    <example like="sleep" fires="yes" case="idle"><change from="main;fetch_all;retry;nanosleep" to="swapper;intel_idle"/></example>
    <example like="sleep" fires="no"><change from="850" to="50"/></example>
    <example name="threads" fires="no">
      Call graph:
      900 Thread_1
      + 900 main (in app)
      +   300 nanosleep (in libsystem_c.dylib)
      900 Thread_2
      + 900 __psynch_cvwait (in libsystem_kernel.dylib)
    </example>
    <example like="threads" fires="yes" case="waiting"><change from="300" to="800"/></example>
    <example fires="yes">
      Call graph:
      900 Thread_1
      + 900 main (in app)
      +   800 read (in libsystem_kernel.dylib)
    </example>
    <example fires="yes">
      # Samples: 900 of event 'cpu-clock'
      # Overhead Pid:Command Symbol
      60.00% 1:app [.] epoll_wait
      40.00% 2:app [.] serve
    </example>
    <example fires="yes" case="blocked" says="called from relay">
      # Samples: 900 of event 'offcpu-time'
      # Children Self Symbol
      100.00% 100.00% [.] __libc_read
      100.00% 0.00% [.] relay
    </example>
    <example name="times" fires="yes" severity="low" says="95% of the run">real 4.00 user 0.20 sys 0.00</example>
    <example like="times" fires="no"><change from="0.20" to="3.00"/></example>
    <example like="times" fires="no">
      <change from="sys 0.00" to="sys 0.00&#10;Voluntary context switches: 1&#10;Involuntary context switches: 500"/>
    </example>
    <example like="times" fires="no"><change from="4.00 user 0.20" to="0.20 user 0.01"/></example>
    <example name="traced" fires="yes" case="threads" subject="futex" severity="note">
      % time seconds usecs/call calls errors syscall
      99.00 9.900000 990000 10 futex
      1.00 0.100000 33 3000 close
    </example>
    <example like="traced" fires="yes" case="child" severity="note"><change from="futex" to="wait4"/></example>
    <example like="traced" fires="yes" case="call" severity="low"><change from="futex" to="recvfrom"/></example>
    <example like="traced" fires="yes" case="sleep"><change from="futex" to="nanosleep"/></example>
    <example like="traced" fires="yes"><change from="10 futex" to="1900 futex"/><change from="3000" to="30000"/></example>
    <example like="traced" fires="no"><change from="3000" to="30000"/></example>
    <example like="traced" fires="no"><change from="9.900000" to="0.099000"/></example>
    <example like="traced" fires="no"><change from="99.00" to="9.00"/><change from="1.00 0.100000" to="91.00 100.100000"/></example>
    <example fires="yes" says="fetch_page was waiting in">
      Performance counter stats for './app':
      10.00 msec task-clock
      2.0 seconds time elapsed
      Thread 1 (LWP 41):
      #0  0x00007fec496382ad in recv () from /lib/libc.so.6
      #1  0x0000564a195cd40c in fetch_page () at app.c:9
      #2  0x0000564a195cd56c in main () at app.c:20
    </example>
    <example name="joined" fires="yes" case="sleep" severity="medium">
      % time seconds usecs/call calls errors syscall
      100.00 3.000000 30000 100 clock_nanosleep
      # Samples: 900 of event 'cpu-clock'
      # Event count (approx.): 900000000
      # Overhead Symbol
      100.00% [.] compute
    </example>
    <example like="joined" fires="yes" severity="low"><change from="900000000" to="1800000000"/></example>
    <example like="joined" fires="yes" severity="low"><change from="30000 100" to="600000 5"/></example>
    <example like="joined" fires="yes" severity="low"><change from="clock_nanosleep" to="poll"/></example>
    <example like="joined" fires="yes" severity="medium"><change from="30000 100" to="250000 12"/></example>
    <example name="timed" like="joined" fires="yes" severity="medium">
      <change from="900000000" to="1800000000"/><change from="% time" to="real 0m5.0s&#10;user 0m1.8s&#10;sys 0m0.0s&#10;% time"/>
    </example>
    <example like="timed" fires="yes" severity="low"><change from="real 0m5" to="real 0m3"/></example>
    <example name="naps" fires="yes" case="naps" severity="medium">
      ncalls tottime percall cumtime percall filename:lineno(function)
      20 2.000 0.100 2.000 0.100 {built-in method time.sleep}
    </example>
    <example fires="yes" case="waiting">
      Each sample counts as 0.01 seconds.
      % cumulative self self total
      time seconds seconds calls s/call s/call name
      100.00 2.00 2.00 900000 0.00 0.00 nanosleep
    </example>
    <example like="naps" fires="yes" case="waiting"><change from="20 " to="2 "/></example>
    <example like="naps" fires="yes" case="waiting"><change from="time.sleep" to="select.select"/></example>
  </rule>
</rules>
