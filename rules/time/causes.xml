<?xml version="1.0" encoding="UTF-8"?>
<!-- Parts shared by the rules that know a cause by its functions. Such a rule defines min_share and
     suspects, a group; uses "cause" or "cause-with-helpers"; words its finding; and ends with a
     block for its severity and "cause-prospects". -->
<rules version="1">

  <!-- Gives core, covers, stake, subject, owner and matters, and cites them. -->
  <block id="cause">
    <use block="core"/>
    <let name="covers">core</let>
    <use block="cause-share"/>
    <use block="floors"/>
    <let name="matters">is_large and is_fair</let>
    <use block="blame"/>
  </block>

  <!-- Also needs helpers, what the suspects are known to call, and max_helpers, how many times the
       suspects' cost those can take. A report without callers shows only that both are there. -->
  <block id="cause-with-helpers">
    <use block="core"/>
    <let name="orphans">helpers.without(core).orphans</let>
    <let name="lacks_callers">not profile.has_call_graph or profile.is_instrumented</let>
    <let name="has_helpers">
      lacks_callers and core.share >= 4% and orphans.self_share >= 2% and orphans.self le max_helpers * core.cost
    </let>
    <let name="covers">if has_helpers then core.with(orphans) else core</let>
    <let name="helper">[f for f in orphans.members.take(3) if has_helpers and not f.is_unresolved].first</let>
    <use block="cause-share"/>
    <use block="floors"/>
    <let name="matters">is_large and is_fair</let>
    <use block="blame"/>
    <detail when="has_helpers">That includes {orphans.self_share} in functions that it probably calls.</detail>
    <cite when="helper.self_share >= 5%" at="helper" cell="self">probably a part of it</cite>
  </block>

  <!-- Needs covers, subject, owner and awake. Gives bound, the gain and the check. -->
  <block id="cause-prospects">
    <use block="missing-owner"/>
    <!-- The source does not name the function that throws. -->
    <let name="thrower">owner.calls_to(covers).first.callee.base_name</let>
    <let name="throws">
      if thrower == '__cxa_throw' then owner.code.find('throw $_;')
      else if thrower == 'std::__throw_invalid_argument' then owner.code.find('$(stoi|stol|stoll|stoul|stoull|stof|stod|stold)(...)')
      else unknown
    </let>
    <let name="source">if throws.count == 1 then throws.first else owner.calls_to(covers).first.code</let>
    <use block="show-call"/>
    <!-- The caller's own code holds the loop, and what was inlined from the library. Where there is
         much of it, it is other work. -->
    <let name="calling">if owner.self_share le covers.share / 2 and owner not in covers then owner.self_share else 0%</let>
    <let name="companions">
      if subject in @copy or subject in @container-copy then @linker-stub.with(@system-allocator) else @linker-stub
    </let>
    <let name="around" as="share">(calling + ((companions.share - covers.overlap(companions).share) ?? 0%)) / awake</let>
    <use block="speedup-with-surroundings"/>
    <gain when="not known(owner) and known(bound) and reach lt 95%">The code that makes these calls is not counted, so the real gain can be larger.</gain>
    <choose>
      <check when="subject.name.matches('_*')">Profile again with the same input, and compare with --baseline.</check>
      <check>Profile again with the same input; {subject} should take far less.</check>
    </choose>
  </block>

  <!-- Needs is_avoidable: the report shows the waste; and is_overhead: this work is hardly what the
       program is for, so that it is suspect where it outweighs all the rest. -->
  <block id="severity-of-overhead">
    <param name="min_dominant_stake" value="50%">the least share of the run at which overhead is medium without further evidence</param>
    <let name="is_dominant">is_overhead and stake >= min_dominant_stake</let>
    <let name="is_wasteful">is_avoidable or is_dominant</let>
    <severity when="is_dominant and not (is_avoidable ?? false)" is="medium"/>
    <use block="severity-by-evidence"/>
  </block>

  <!-- Needs core. After a reason that gives two causes, which differ in their number of calls. -->
  <block id="count-calls">
    <try when="not known(core.calls) and not profile.is_simulated and not profile.is_from_macos
               and not @managed-runtime.exists and not any(p.is_simulated and p.has_counts for p in profile.others)"
      >To tell these causes apart, count the calls with valgrind --tool=callgrind.</try>
  </block>

  <!-- Gives core: the suspects that do the work themselves. All that a sort calls is sorting. -->
  <block id="core">
    <let name="drivers">suspects.without(@sort).drivers(suspects.with(@comparator))</let>
    <let name="core">suspects.without(drivers).without(suspects.without(@sort).above(@main))</let>
  </block>

  <!-- Needs core and covers. Gives stake, subject and is_fair. -->
  <block id="cause-share">
    <let name="asleep">covers.asleep(@waiting)</let>
    <let name="awake">100% - asleep</let>
    <let name="stake" as="share">covers.share / awake</let>
    <let name="top">core.lead</let>
    <let name="subject">top ?? core.entry ?? core.top</let>
    <let name="entry">if core.entry.share >= 120% * (top.share ?? 0%) then core.entry else unknown</let>
    <!-- Without optimisation, C++ templates look several times as costly as they are. -->
    <param name="min_unoptimized_stake" value="60%">the least share of the run for C++ code in a build without optimisation</param>
    <let name="is_fair">profile.trusts_build or subject not in @cxx or stake >= min_unoptimized_stake</let>
    <cite when="not entry.is_unresolved" at="entry" cell="inclusive">{entry.share} with its callees</cite>
    <cite at="top" cell="self">{top.self_share} in its own code</cite>
    <detail when="asleep >= 5%">This share leaves out the time that threads spend asleep.</detail>
  </block>

  <!-- Needs stake and covers. Gives is_large: it passes the share and the absolute floors. -->
  <block id="floors">
    <param name="min_time" value="20ms">the least time</param>
    <param name="min_events" value="1000000">the fewest instructions or cycles</param>
    <param name="min_samples" value="12">the fewest samples that it may rest on</param>
    <let name="has_evidence">(stake * profile.samples >= min_samples) ?? true</let>
    <let name="incidents">['*miss*', '*faults*', '*alloc*', 'inuse_*', 'sched:*', 'syscalls:*']</let>
    <let name="measures_work">not (profile.counts_incidents or any(profile.event.matches(kind) for kind in incidents))</let>
    <let name="is_long">(covers.cost.seconds >= min_time) ?? (covers.cost.events >= min_events) ?? true</let>
    <let name="is_large">stake >= min_share and has_evidence and measures_work and is_long</let>
  </block>

  <!-- Earlier names, which users' stored rules use. -->

  <block id="cause-outlook">
    <use block="severity-by-stake"/>
    <use block="cause-prospects"/>
  </block>

  <block id="cause-figures">
    <use block="cause-share"/>
    <use block="floors"/>
    <let name="matters">is_large and is_fair</let>
    <use block="blame"/>
  </block>

  <block id="cause-gain">
    <let name="calling">if owner.self_share le covers.share / 2 and owner not in covers then owner.self_share else 0%</let>
    <let name="around" as="share">(calling + ((@linker-stub.share - covers.overlap(@linker-stub).share) ?? 0%)) / awake</let>
    <use block="speedup-with-surroundings"/>
    <gain when="not known(owner) and known(bound) and reach lt 95%">The code that makes these calls is not counted, so the real gain can be larger.</gain>
  </block>

  <block id="measures-work">
    <let name="measures_work">not profile.counts_incidents</let>
  </block>
</rules>
