<?xml version="1.0" encoding="UTF-8"?>
<!-- Parts that many rules share. Each says which names a rule must define before it uses it. -->
<rules version="1">

  <!-- Needs stake. Gives has_evidence: enough samples lie behind it, or its costs are counted. A share
       that rounds to more than the whole shows that the report's total is wrong. -->
  <block id="evidence">
    <param name="min_samples" value="12">the fewest samples that it may rest on</param>
    <let name="stake_samples">stake * profile.samples</let>
    <let name="has_evidence">((stake_samples >= min_samples) ?? true) and ((stake lt 100.5%) ?? true)</let>
  </block>

  <!-- Needs left_out, a group. Gives awake, the share to measure against. Where sleeping threads are
       sampled too, their wait is no part of the run, unless it is in that group or nothing works. -->
  <block id="awake">
    <let name="asleep">left_out.asleep(@waiting)</let>
    <let name="awake">100% - asleep</let>
  </block>

  <!-- Needs stake. Gives bound, which is Amdahl's, and the sentence on the gain. -->
  <block id="speedup">
    <let name="around">0%</let>
    <use block="speedup-with-surroundings"/>
  </block>

  <!-- Also needs around: the share of the code that goes with the cost, such as the loop that makes
       the calls. -->
  <block id="speedup-with-surroundings">
    <!-- gprof can charge the first instructions of any function to the start-up code before it. -->
    <let name="strays">sum(g.self_share for g in @startup.members if profile.is_propagated and not known(g.calls))</let>
    <let name="reach">stake + (if around + strays >= 2% then around + strays else 0%)</let>
    <let name="is_of_time">not profile.is_blocked_time and not profile.counts_incidents</let>
    <let name="is_bounded">is_of_time and profile.trusts_coverage and profile.trusts_time and reach lt 99.5%</let>
    <let name="bound">if is_bounded then amdahl(reach) else unknown</let>
    <let name="rough_samples">if profile.samples lt 100 then profile.samples else unknown</let>
    <let name="stake_error">if stake lt 95% and known(rough_samples) then stake.sampling_error else unknown</let>
    <!-- Where the profile saw the CPU time, and the rest is waiting. -->
    <let name="part_of_run" as="share">
      if profile.total.seconds >= 80% * profile.cpu_time then min(reach, 1) * profile.cpu_time / profile.run_time else unknown
    </let>
    <choose>
      <gain when="not is_of_time">unknown, because this profile does not measure the time that the program runs.</gain>
      <gain when="not profile.trusts_time">unknown until a longer run is profiled.</gain>
      <gain when="not profile.trusts_coverage">at most {part_of_run} of the run by the clock.</gain>
      <gain when="not profile.trusts_coverage">unknown, because the profile saw only a part of the run.</gain>
      <gain when="reach >= 95%">nearly all that {profile.tool} saw is at stake.</gain>
      <gain when="reach > stake and profile.event == 'Ir'">up to {bound}x fewer instructions, if this and the code around it cost nothing.</gain>
      <gain when="reach > stake">up to {bound}x on what {profile.tool} saw, if this and the code around it cost nothing.</gain>
      <gain when="profile.event == 'Ir'">up to {bound}x fewer instructions, if this cost nothing.</gain>
      <gain>up to {bound}x on what {profile.tool} saw, if this cost nothing.</gain>
    </choose>
    <gain when="profile.trusts_time">With only {rough_samples} samples, the share may be off by {stake_error} of the run.</gain>
  </block>

  <!-- Needs stake. For a cost that is waste wherever it is found. It has no parameters, so that it
       can stand inside a case. -->
  <block id="severity-by-stake">
    <severity when="stake >= 35%" is="high"/>
    <severity when="stake lt 20%" is="low"/>
  </block>

  <!-- Needs stake, and is_wasteful: the report shows that the cost can be avoided. For a cost that a
       healthy program can have too. It stands after the rule's own reasons. -->
  <block id="severity-by-evidence">
    <param name="min_high_stake" value="35%">the least share of the run at which waste is high</param>
    <param name="min_medium_stake" value="20%">the least share of the run at which waste is medium</param>
    <let name="may_be_work">not (is_wasteful ?? false)</let>
    <severity when="may_be_work or stake lt min_medium_stake" is="low"/>
    <severity when="stake >= min_high_stake" is="high"/>
    <why when="may_be_work">The report does not show that any of this is waste, so it may simply be the program's work.</why>
  </block>

  <!-- Needs covers. Gives owner, the user's function that the group's cost is mostly due to, and
       says and cites it. -->
  <block id="blame">
    <let name="blame">covers.owners.first</let>
    <let name="owner_part">covers.owner_part</let>
    <let name="owner">covers.owner</let>
    <let name="other_owners">
      [b.function for b in covers.owners.take(3) if b != blame and b.cost >= 15% * covers.cost]
    </let>
    <choose>
      <detail when="owner_part >= 95%">It comes from {owner}.</detail>
      <detail>{owner_part} of it comes from {owner}, and more from {other_owners}.</detail>
      <detail>{owner_part} of it comes from {owner}.</detail>
      <detail when="covers.owners.count >= 5">It is spread over many callers.</detail>
    </choose>
    <!-- Frame pointers skip the caller of a library's leaf, and any stack the maker of a tail call. -->
    <detail when="known(owner) and profile.is_unwound and not profile.has_source and covers.entry.is_library
                  and (owner in @main or any(a.callee.is_users for a in owner.callees.take(8)))
                  and not @go.exists and not @virtual-machine.exists"
      >A sampled stack can skip a caller, so the call may be in a function that {owner} calls.</detail>
    <choose>
      <cite when="known(owner) and profile.is_unwound" at="blame" cell="name">your nearest caller that was recorded</cite>
      <cite when="known(owner)" at="blame" cell="name">your nearest caller</cite>
    </choose>
    <use block="likely-caller"/>
  </block>

  <!-- Needs covers and owner. cProfile's table has no callers, but it has every function's time with
       its callees, and the cheapest that could hold the cost is the nearest. -->
  <block id="likely-caller">
    <let name="holders">[g for g in profile.hot if g.is_users and g not in covers and g.cost - g.self >= 90% * covers.cost]</let>
    <let name="likely">
      if profile.has_counts and @python.exists and not known(owner) then [g for g in holders by g.self - g.cost].first else unknown
    </let>
    <detail>It is probably called from {likely}, which has {likely.share} with its callees.</detail>
    <cite at="likely" cell="inclusive">probably the caller</cite>
  </block>

  <!-- Needs subject and owner. For the end of the advice: what keeps the report from naming the user's
       function behind a cost, and the step that would. It never asks for stacks that are there. -->
  <block id="missing-owner">
    <choose>
      <try when="not known(owner) and @python-library.share >= 50%">To see which functions of the script cause it, run python -m cProfile -s tottime.</try>
      <try when="not known(owner) and not profile.has_call_graph">{profile.how_to_find_callers}</try>
      <try when="not known(owner ?? subject.owner) and subject.has_nameless_caller">Its callers have no names. To see who causes it, profile a build that is not stripped, or install the debug symbols.</try>
      <try when="not known(owner ?? subject.owner) and profile.is_unwound and profile.has_rooted_stacks
                 and not any(g in @process-entry for g in subject.path)"
        >Its stacks end before they reach your code. If they come from perf record -g, --call-graph dwarf may get further.</try>
      <try when="not known(owner ?? subject.owner) and profile.is_simulated and subject.callers.count == 0"
        >This listing leaves out its callers. To see who causes it, give the callgrind.out file itself.</try>
      <try when="not known(owner ?? subject.owner) and not profile.is_unwound
                 and (subject.callers.count == 0 and (profile.is_filtered or not profile.has_flat_cum)
                 or profile.has_rooted_stacks and subject.path.first not in @process-entry)">{profile.how_to_find_callers}</try>
    </choose>
  </block>

  <!-- Needs owner. The same for a rule without a subject, whatever the report shows. -->
  <block id="find-caller">
    <try when="not known(owner)">{profile.how_to_find_callers}</try>
  </block>

  <!-- Gives witness, a joined report whose callers were measured, and not estimated as gprof's are. -->
  <block id="measured-callers">
    <let name="witness">first(p for p in profile.others if p.kind == 'time' and p.has_call_graph and p.trusts_callers and not p.is_propagated)</let>
    <try>For the callers, go by the report of {witness.tool}, which measured them.</try>
  </block>

  <!-- Needs subject and has_callgrind. Gives lacks_count: callgrind could count its calls, and no joined report has. -->
  <block id="uncounted">
    <let name="lacks_count">
      has_callgrind and not any(p.is_simulated and p.has_counts or known(p.namesake(subject).calls) for p in profile.others)
    </let>
  </block>

  <!-- Needs source, a call. Says and cites where it stands, and the loop that runs it. -->
  <block id="show-call">
    <detail>The call is at {source.position}, in {source.definition.name}.</detail>
    <cite at="source">the call</cite>
    <cite at="source.repeater">the loop that repeats it</cite>
  </block>

  <!-- For the end of the advice, where the code would settle what the report cannot. -->
  <block id="name-the-line">
    <let name="is_other_language">@go.with(@rust).with(@swift).with(@fortran).with(@virtual-machine).exists</let>
    <try when="not profile.has_source and not is_other_language">To have the code read and the line named, add --source-dir.</try>
  </block>

  <!-- Gives what the advice may assume of the user's tools: is_go, is_rust, has_c_flags (the compiler
       takes GCC's options, as gfortran does) and has_callgrind. -->
  <block id="toolchain">
    <let name="is_go">@go.exists</let>
    <let name="is_rust">@rust.exists and not @cxx.exists</let>
    <let name="is_compiled">not is_go and not @virtual-machine.exists</let>
    <let name="has_c_flags">is_compiled and not is_rust and not @swift.exists</let>
    <let name="has_callgrind">is_compiled and not profile.is_from_macos and not profile.is_simulated</let>
  </block>

  <!-- Code that is interpreted or compiled as it runs, and what runs it. -->
  <family id="virtual-machine">
    <full-names>*.py:*, *.py), *.rb:*, *.js:*, *.php:*, *.lua:*, *_[j]</full-names>
    <include family="managed-code"/>
    <include family="python-library"/>
    <include family="jvm-library"/>
    <include family="javascript-library"/>
  </family>
</rules>
