<?xml version="1.0" encoding="UTF-8"?>
<!-- What the profiler measured, what it missed, and how far to trust it. -->
<rules version="1" for="questions">
  <answer id="heap-only">
    <if when="profile.unit == 'bytes'">
      <say>This report measures memory, not time.</say>
      <use when="profile.kind == 'heap'" answer="memory-peak"/>
    </if>
  </answer>

  <answer id="seen">
    <let name="line">profile.total_line ?? profile.ranking.first.row ?? profile.first_line</let>
    <choose>
      <say when="not profile.has_total">The report does not give a total.</say>
      <say when="profile.is_estimated" cell="total">{profile.tool} saw about {profile.total} in all, worked out
        from the shares (line {line}).</say>
      <say cell="total">{profile.tool} saw {profile.total} in all (line {line}).</say>
    </choose>
  </answer>

  <answer id="blind-spots">
    <choose>
      <say when="profile.sees_executable_only">gprof sees only CPU time in the program's own executable, with its
        page faults: not shared libraries, the system calls made through them, or waiting.</say>
      <say when="profile.kind in ['counters', 'calls']">{profile.method}</say>
      <if when="profile.is_exact and profile.unit != 'events'"/>
      <say when="profile.is_exact">These are counted events, not time; the kernel and waiting are left out.</say>
      <say when="profile.counts_incidents">These are events, not time: the report does not say what they cost.</say>
      <say when="profile.is_blocked_time">This is time spent blocked, added up over all that waited; work is left
        out.</say>
      <say when="profile.is_user_only">This is CPU time outside the kernel: waiting is left out too, and all
        threads are added up.</say>
      <say when="profile.is_stack_list and not known(profile.event)">The report does not say what it sampled, so
        waiting may be left out or not.</say>
      <say when="profile.is_wall_clock">All threads are added up, also while they wait.</say>
      <say>This is CPU time: waiting is left out, and all threads are added up.</say>
    </choose>
  </answer>

  <answer id="clock">
    <let name="notable">20% * profile.real_time</let>
    <say>By the clock the run took {profile.real_time}.</say>
    <cite at="profile.real_line"/>
    <say when="profile.system_time > notable and profile.kind != 'counters'">It spent {profile.system_time} in the kernel (line
      {profile.system_line}), on system calls or page faults.</say>
    <say when="profile.waiting_time > notable">For {profile.waiting_time} it was waiting, and used no CPU.</say>
  </answer>

  <answer id="cpu-times">
    <say>It used {profile.user_time} of CPU time in user space (line {profile.user_line}) and {profile.system_time}
      in the kernel (line {profile.system_line}).</say>
  </answer>

  <answer id="one-moment">
    <say>Backtraces show where each thread is at one moment; they do not measure time.</say>
    <cite at="profile.first_line"/>
  </answer>

  <answer id="use-perf">
    <say when="profile.sees_executable_only or profile.is_simulated">perf record also sees shared libraries and,
      where the system allows it, the kernel.</say>
  </answer>

  <answer id="total-time">
    <choose>
      <use answer="heap-only"/>
      <use when="profile.kind == 'threads'" answer="one-moment"/>
      <if when="profile.kind == 'counters'">
        <use answer="clock"/>
        <choose><use answer="cpu-times"/><use answer="seen"/></choose>
      </if>
      <if>
        <use answer="seen"/>
        <use answer="clock"/>
        <use answer="blind-spots"/>
        <use answer="doubts" parts="'time'"/>
      </if>
    </choose>
  </answer>

  <answer id="time-mismatch">
    <choose>
      <use answer="heap-only"/>
      <if>
        <use answer="blind-spots"/>
        <use answer="seen"/>
        <use answer="clock"/>
        <use when="profile.kind == 'counters'" answer="cpu-times"/>
        <break/>
        <use answer="use-time"/>
        <use answer="use-perf"/>
      </if>
    </choose>
  </answer>

  <answer id="use-time">
    <say when="not known(profile.system_time)">Run the program under time: sys is the kernel's part, and what
      real has beyond user and sys is waiting.</say>
  </answer>

  <answer id="device">
    <say>This report does not measure the speed of the disk or the network.</say>
    <use when="profile.kind == 'time'" answer="blind-spots"/>
    <use answer="clock"/>
    <use answer="cpu-times"/>
    <break/>
    <use answer="use-time"/>
    <if when="not profile.is_from_macos">
      <say when="not profile.has_system_calls">If the program waits, strace -f -c -w shows in which system calls.</say>
      <say>While it runs, iostat -x 1 shows how busy each disk is.</say>
    </if>
  </answer>

  <answer id="hardware">
    <say>One report cannot tell whether the hardware is the limit. Time the same run on another machine.</say>
    <say when="not profile.is_from_macos and not known(profile.counter('cycles'))">perf stat -d shows the
      processor's clock rate and cache misses.</say>
  </answer>

  <answer id="mostly-callees" takes="f:function">
    <say cell="inclusive">{f} has {f.inclusive.amount} with its callees, but {f.self.amount} in its own code (line
      {f.entry_row}).</say>
  </answer>

  <answer id="percent-sum">
    <let name="f">q.functions.first</let>
    <let name="strays">[g for g in profile.functions if g != f and g.callers.count == 0 and g.cost > 0
      and g not in f.path by g.cost]</let>
    <let name="including">first(g for g in profile.functions if g.is_users and g.inclusive > g.self
      by g.inclusive - g.self)</let>
    <let name="shown">sum(g.self for g in profile.ranking).share</let>
    <let name="quotes_self">q.row.points_at('self-share') ?? false</let>
    <!-- The flat table alone has no share that includes callees. -->
    <let name="overlaps">known(including) and not quotes_self
      and (not profile.has_entries or known(including.entry_line))</let>
    <choose>
      <if when="f.inclusive.share lt 99.9% and f.inclusive.share > 50% and not quotes_self
                and (f in @main or f.callers.count == 0) and strays.count > 0">
        <let name="some">strays.take(4)</let>
        <use answer="total" f="f"/>
        <say>The rest is outside it, in functions for which no caller was recorded, so that their cost is not
          passed up: {some}.</say>
        <use for-each="g in some.take(2)" answer="cost" f="g"/>
        <use for-each="g in some.take(2)" answer="origin" f="g"/>
      </if>
      <if>
        <if when="overlaps">
          <say>A share that includes callees counts the same cost again in each caller, so those shares pass 100%.
            Only the self shares add up.</say>
          <use answer="mostly-callees" f="if f.inclusive > f.self then f else including"/>
        </if>
        <choose>
          <say when="shown lt 99%">The self shares shown add up to {shown}; the rest is in rows that are not
            shown.</say>
          <say when="profile.has_entries or not overlaps">The profiler rounds and scales its figures, so the self
            shares can miss or pass 100% a little.</say>
        </choose>
        <use answer="costliest" f="profile.costliest"/>
      </if>
    </choose>
  </answer>

  <answer id="counts-stand">
    <let name="f">first(f for f in profile.functions if f.calls > 0)</let>
    <say when="profile.is_instrumented" cell="calls">Calls were counted (line {f.row}), so -pg works.</say>
  </answer>

  <answer id="why-zero-time">
    <let name="is_long">(profile.real_time >= 200ms) ?? false</let>
    <choose>
      <use answer="heap-only"/>
      <if when="profile.has_broken_timer">
        <say>The sampling timer never ran: the profile records a rate of 0, and dividing by it gives inf and nan.
          A longer run will not help; the target must take samples from a timer and record its rate.</say>
        <use answer="counts-stand"/>
      </if>
      <if when="profile.functions.count == 0 and profile.is_instrumented">
        <say>Not even calls were recorded. Either -pg was missing when compiling, or every function was inlined
          into main, or the recorded addresses do not match the program. Compile with -pg -fno-inline, link with
          -pg -no-pie, and run it again.</say>
        <cite at="[profile.header_line, profile.last_line]"/>
      </if>
      <if when="known(profile.costliest)">
        <say>A zero means that no sample fell in the function's own code, or that the figure is too small for the
          digits printed. It does not mean that the function never ran.</say>
        <use answer="self" f="q.functions.first"/>
        <use answer="seen"/>
        <use answer="doubts" parts="'time coverage'"/>
      </if>
      <if>
        <say when="not is_long">No sample was taken, perhaps because the run ended before the first one.</say>
        <use when="is_long" answer="blind-spots"/>
        <use answer="clock"/>
        <use answer="counts-stand"/>
        <break/>
        <say when="not is_long">Give the program enough work for several seconds of computing.</say>
        <say when="profile.sees_executable_only">If a long run shows no time, it is spent in shared libraries, their
          system calls or waiting, which gprof does not see; use perf.</say>
      </if>
    </choose>
    <cite when="not ((profile.total > 0) ?? false)" at="profile.samples_line ?? profile.header_line ?? profile.first_line"
          cell="period"/>
  </answer>

  <answer id="trust">
    <let name="doubts">[x for x in profile.findings if x.kind == 'trust'].take(3)</let>
    <let name="f">if q.functions.first.self > 0 then q.functions.first else profile.costliest</let>
    <choose>
      <say when="any(x.voids('time counts build coverage') for x in profile.findings)">Do not rely on this profile
        as it is.</say>
      <say when="doubts.count > 0">This profile can be used, with care.</say>
      <say>Nothing in this profile gives a reason to doubt it.</say>
    </choose>
    <use for-each="x in doubts" answer="finding" x="x"/>
    <break/>
    <choose>
      <choose when="profile.unit == 'bytes'">
        <say when="profile.has_snapshots">Bytes are counted, not sampled. By default the peak is found to within
          one percent, however short it is; the rest of the curve is seen only at the snapshots.</say>
        <say when="profile.has_own_runtime">The bytes may be estimates: Go by default records only a sample of the
          allocations.</say>
        <say>Bytes are counted, not sampled.</say>
      </choose>
      <use when="profile.kind == 'threads'" answer="one-moment"/>
      <if when="profile.is_exact or profile.kind in ['counters', 'calls']"><use answer="blind-spots"/></if>
      <say when="not known(profile.samples)">The report does not say how many samples it has, so their error is
        unknown.</say>
      <if when="known(f)">
        <say>It rests on {profile.sample_count}, and n samples are good to about the square root
          of n.</say>
        <cite at="profile.samples_line ?? profile.header_line" cell="period"/>
        <say cell="self">{f} takes {f.self_share}, give or take {f.self.error.share} (line {f.row}).</say>
      </if>
    </choose>
    <use when="profile.is_instrumented" answer="estimated"/>
    <cite when="not known(q.quoted)" at="profile.total_line ?? profile.first_line" cell="total"/>
  </answer>
</rules>
