<?xml version="1.0" encoding="UTF-8"?>
<!-- The peak of the heap, its sites, and leaks. -->
<rules version="1" for="questions">
  <answer id="no-heap">
    <let name="resident">profile.counter('peak-memory')</let>
    <let name="bytes" as="bytes">resident.value</let>
    <if when="profile.unit != 'bytes'">
      <choose>
        <say when="q.intent != 'is-leak'">At most {bytes} was in physical memory at one time (line
          {resident.line}).</say>
        <say when="not known(bytes)">This report does not give bytes of memory.</say>
        <use answer="no-growth"/>
      </choose>
      <choose>
        <say when="@managed-code.exists">Use the language's own heap profiler: tracemalloc in Python, node
          --heap-prof, or a heap dump in Java.</say>
        <say when="profile.has_own_runtime">Take a heap profile, and give what pprof -top
          -sample_index=inuse_space prints for it.</say>
        <say>For C or C++, use valgrind --tool=massif or heaptrack.</say>
      </choose>
    </if>
  </answer>

  <answer id="no-growth">
    <say>This profile alone cannot show whether memory grows.</say>
  </answer>

  <answer id="holds" takes="f:function">
    <choose>
      <say when="profile.is_ever_allocated" cell="inclusive">{f} allocated {f.cost.amount} of the total (line
        {f.row}).</say>
      <say cell="inclusive">{f} holds {f.cost.amount} of the heap (line {f.row}).</say>
    </choose>
  </answer>

  <answer id="site" takes="i:item">
    <say cell="inclusive">{i} holds {i.self.amount} of the heap (line {i.line}).</say>
    <use answer="site-stack" s="i.site"/>
  </answer>

  <answer id="site-stack" takes="s:site">
    <let name="wrapper">s.innermost(@heap-plumbing).function</let>
    <let name="route">s.route.take(6)</let>
    <say>The allocation is at {s.position}.</say>
    <say when="wrapper.is_users">It goes through {wrapper}.</say>
    <use when="route.count == 1" answer="called-by" f="s.function" names="route"/>
    <say when="route.count > 1">Its callers, from the nearest outwards, are {route}.</say>
  </answer>

  <answer id="largest-site">
    <let name="shown">profile.reference</let>
    <let name="site">shown.tree.past(@heap-plumbing).parts.first</let>
    <let name="f">site.function ?? profile.costliest</let>
    <let name="held" as="cost">site.bytes ?? f.self.bytes</let>
    <let name="line">site.line ?? f.row</let>
    <choose>
      <if when="known(f)">
        <say cell="inclusive">{f} allocated most: {held.amount} of the total (line {line}).</say>
        <use answer="site-stack" s="site"/>
        <use answer="owner" f="f"/>
        <use when="q.functions.first != f" answer="holds" f="q.functions.first"/>
        <say when="shown != profile.largest">These figures are from snapshot {shown.number}, the largest one with
          a tree.</say>
      </if>
      <say>The rows shown do not say which function allocated it.</say>
    </choose>
  </answer>

  <answer id="peak">
    <let name="peak">profile.largest</let>
    <let name="exact" as="number">peak.total</let>
    <let name="chart">profile.metric('charted-peak')</let>
    <let name="charted" as="bytes">chart.total</let>
    <let name="is_charted">known(charted) and not ((charted le 1.01 * peak.total) ?? false)</let>
    <let name="bytes">if is_charted then charted else peak.total ?? profile.total.bytes</let>
    <let name="line">(if is_charted then chart.line else peak.line ?? profile.total_line) ?? profile.first_line</let>
    <choose>
      <say when="is_charted or not known(peak.time)" cell="total">The peak is {bytes} (line {line}).</say>
      <if>
        <say cell="total">The peak is {peak.total} ({exact} bytes), at snapshot {peak.number} (line {peak.line}).</say>
        <choose>
          <say when="peak.stacks > 0">Of that, {peak.stacks} is stack, {peak.heap} is heap and {peak.extra} is the
            allocator's overhead.</say>
          <say when="peak.extra > 0">Of that, {peak.heap} is heap and {peak.extra} is the allocator's overhead; the
            stack was not measured.</say>
        </choose>
      </if>
    </choose>
    <choose when="q.budget > 0">
      <say when="bytes > q.budget">That does not fit in {q.budget}.</say>
      <say when="known(bytes)">That is within {q.budget}, but code and static data come on top.</say>
    </choose>
  </answer>

  <!-- For a profile that does not follow the heap through the run. -->
  <answer id="bytes">
    <let name="line">profile.total_line ?? profile.first_line</let>
    <choose>
      <say when="profile.is_ever_allocated" cell="total">{profile.total} was allocated in all, freed or not (line
        {line}). That does not say how much was in use at one time.</say>
      <say cell="total">{profile.total} was in use at the one moment that this profile shows (line {line}); at
        others it may have been more.</say>
    </choose>
  </answer>

  <answer id="memory-peak">
    <choose>
      <use answer="no-heap"/>
      <if when="profile.kind == 'leaks'">
        <use answer="at-exit" bytes="profile.total.bytes" line="profile.total_line ?? profile.first_line"/>
        <say>A leak report does not give the peak; valgrind --tool=massif or heaptrack does.</say>
      </if>
      <if>
        <choose>
          <use when="profile.follows_heap or known(profile.largest)" answer="peak"/>
          <use answer="bytes"/>
        </choose>
        <use answer="largest-site"/>
        <say when="profile.has_snapshots and not known(profile.marked) and not known(profile.metric('charted-peak'))"
          >No snapshot shown is marked as the peak, so the true peak may be higher.</say>
      </if>
    </choose>
  </answer>

  <answer id="growth" takes="t:trend">
    <let name="steps">t.top.snapshot.number - t.start.snapshot.number</let>
    <let name="step">(t.top.bytes - t.start.bytes) / steps</let>
    <let name="site">profile.reference.tree.past(@heap-plumbing).parts.first</let>
    <let name="grower">profile.growing_site ?? profile.costliest</let>
    <let name="f">if grower in @heap-plumbing then site.function ?? grower else grower</let>
    <say cell="total">The heap keeps growing, from {t.start.bytes} (line {t.start.line}) to {t.top.bytes} (line
      {t.top.line}).</say>
    <say when="steps > 1">That is about {step} more at each snapshot.</say>
    <choose>
      <say when="t.final.bytes lt t.top.bytes / 2" cell="total">It is freed only at the end (line {t.final.line}),
        so it is kept and not lost.</say>
      <say>That fits a leak, and also data that is kept on purpose.</say>
    </choose>
    <use answer="holds" f="f"/>
    <use when="site.function == f" answer="site-stack" s="site"/>
    <use answer="owner" f="f"/>
  </answer>

  <answer id="shape" takes="t:trend">
    <choose>
      <say when="t.shape == 'level'">It does not look like a leak: the heap levels off.</say>
      <say when="t.shape in ['released', 'spike']">It does not look like a leak: the memory is given back.</say>
      <say>These snapshots neither show a leak nor rule one out. Profile a longer run: a leak grows with it.</say>
    </choose>
    <say cell="total">The heap peaks at {t.peak.bytes} (line {t.peak.line}) and ends at {t.final.bytes} (line
      {t.final.line}).</say>
    <use when="known(profile.costliest)" answer="largest-site"/>
  </answer>

  <answer id="own-trend" takes="f:function">
    <let name="t">profile.reference.tree.nearest(f.group).trend</let>
    <choose>
      <say when="t.shape == 'growing'" cell="inclusive">What {f} holds keeps growing, to {t.top.bytes} (line
        {t.top.line}).</say>
      <say when="t.shape in ['level', 'released', 'spike']" cell="inclusive">What {f} holds does not keep growing: it
        is at most {t.peak.bytes} (line {t.peak.line}).</say>
    </choose>
    <break/>
  </answer>

  <answer id="at-exit" takes="bytes:bytes line:line">
    <say cell="total">{bytes} was not freed when the program ended (line {line}).</say>
  </answer>

  <answer id="checked-leaks">
    <let name="lost">[profile.metric(m).total for m in ['lost', 'indirectly-lost', 'possibly-lost']]</let>
    <say when="profile.total == 0 or lost.count == 3 and lost.sum == 0">The report shows no leak.</say>
    <use for-each="x in profile.findings.take(3)" answer="finding" x="x"/>
    <use answer="at-exit" bytes="profile.total.bytes" line="profile.total_line ?? profile.first_line"/>
  </answer>

  <answer id="unfreed" takes="leaked:metric">
    <let name="bytes" as="bytes">leaked.total</let>
    <let name="f">first(f for f in profile.functions if leaked.of(f) > 0 by leaked.of(f))</let>
    <let name="held" as="bytes">leaked.of(f)</let>
    <let name="row">leaked.line_of(f) ?? f.row</let>
    <use answer="at-exit" bytes="bytes" line="leaked.line ?? profile.first_line"/>
    <say>{f} holds {held} of the heap (line {row}).</say>
    <use answer="owner" f="f"/>
    <use answer="peak"/>
  </answer>

  <answer id="no-curve">
    <let name="pair">q.pairs.first</let>
    <choose>
      <use when="not profile.is_ever_allocated and pair.after.unit == 'bytes'" answer="totals" profile="pair.after"
           pair="pair"/>
      <if>
        <use answer="no-growth"/>
        <use answer="bytes"/>
      </if>
    </choose>
    <use answer="largest-site"/>
    <break/>
    <say>Take profiles of the memory in use some time apart, under the same load, and give the earlier one with
      --baseline. Where a function's bytes keep rising, look for what still refers to them, and remove it or give
      it a limit.</say>
  </answer>

  <answer id="is-leak">
    <let name="t">profile.heap_trend</let>
    <let name="x">first(x for x in profile.findings if x.kind == 'cost')</let>
    <choose>
      <use answer="no-heap"/>
      <use when="profile.kind == 'leaks'" answer="checked-leaks"/>
      <use when="not profile.follows_heap and not known(profile.largest)" answer="no-curve"/>
      <if>
        <use for-each="f in q.functions.take(3)" answer="own-trend" f="f"/>
        <choose>
          <use when="known(profile.metric('leaked').total)" answer="unfreed" leaked="profile.metric('leaked')"/>
          <use when="t.shape == 'growing' and known(t.start.snapshot) and known(t.top.snapshot)" answer="growth" t="t"/>
          <use answer="shape" t="t"/>
        </choose>
        <break/>
        <use when="known(x.position) and not x.is_general" answer="finding" x="x"/>
        <break/>
        <say>{profile.tool} cannot tell lost memory from memory that is still in use; valgrind --leak-check=full
          can, and what it calls definitely or indirectly lost has leaked.</say>
      </if>
    </choose>
  </answer>
</rules>
