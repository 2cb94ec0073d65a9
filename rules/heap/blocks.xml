<?xml version="1.0" encoding="UTF-8"?>
<!-- What the heap rules share. -->
<rules version="1" for="heap source leaks">
  <!-- Who holds the bytes of the largest snapshot that has a tree. -->
  <block id="heap-sites">
    <let name="shown">profile.reference</let>
    <let name="peak">profile.largest.total ?? profile.total.bytes</let>
    <let name="sites">shown.tree.past(@heap-plumbing).avoiding(@thread-reserve).parts</let>
  </block>

  <!-- Needs site. Names the user's code on both sides of it. -->
  <block id="heap-callers">
    <let name="holder">site.function</let>
    <let name="passed">@heap-plumbing.with(holder.group)</let>
    <let name="owners">site.owners(passed)</let>
    <let name="callers">(if owners.bytes >= 50% * site.bytes then owners else site.past(passed)).parts</let>
    <let name="caller">first(s for s in callers if s.function != holder and s.bytes >= 10% * site.bytes)</let>
    <let name="next_caller">callers.second</let>
    <let name="has_caller">caller.bytes >= 50% * site.bytes and (caller.function not in @main or not holder.is_users)</let>
    <let name="wrapper">site.innermost(@heap-plumbing)</let>
    <choose>
      <detail when="next_caller.bytes >= 10% * site.bytes">Of what {holder} holds, {caller.bytes} is
        for {caller.function} and {next_caller.bytes} for {next_caller.function}.</detail>
      <detail when="has_caller and caller.bytes >= 90% * site.bytes">{holder} allocates this memory for {caller.function}.</detail>
      <detail when="has_caller">{caller.bytes} of this memory is allocated for {caller.function}.</detail>
    </choose>
    <cite at="caller" when="caller.function.is_users and not holder.is_users">your nearest caller</cite>
    <cite at="next_caller"
          when="next_caller.function.is_users and not holder.is_users and next_caller.bytes >= 10% * site.bytes"/>
    <cite at="wrapper" when="wrapper.function.is_users">{wrapper.function} passes the request on</cite>
  </block>

  <!-- Needs site, and follows heap-sites. -->
  <block id="heap-runner-up">
    <!-- The instances of a generic function can have one name, as in Rust. -->
    <let name="other">first(s for s in sites if s.function.name != site.function.name)</let>
    <detail when="other.share >= 10%">{other.function} holds another {other.bytes},
      {other.share}.</detail>
  </block>

  <!-- For a profile with only a table of functions, and perhaps their callers. -->
  <block id="heap-table">
    <let name="top">if profile.largest.known then unknown else profile.ranking.first</let>
    <let name="blame">if top in @heap-plumbing then top.group.owners.first else unknown</let>
  </block>

  <!-- For a case that finds growth. With this clock, a heap that frees nothing is a straight line. -->
  <block id="allocation-clock">
    <severity is="medium" when="profile.traffic le 1.5 * profile.total.bytes"/>
    <why when="profile.traffic le 1.5 * profile.total.bytes">With
      --time-unit=B the clock runs only while memory is allocated or freed, so a short loading phase can
      look like the whole run.</why>
  </block>

  <!-- Needs saving, in bytes, and peak. -->
  <block id="heap-gain">
    <let name="stake" as="share">saving / peak</let>
    <let name="bound">amdahl(stake)</let>
    <choose>
      <gain when="profile.is_ever_allocated and not profile.largest.known">at most {saving} of the {peak} that are allocated.</gain>
      <gain when="not profile.largest.known">at most {saving} of the {peak} in use.</gain>
      <gain>at most {saving} of the peak of {peak}.</gain>
    </choose>
    <detail when="profile.is_pages">These are mapped pages, so they include libraries, thread stacks
      and address space that was never touched.</detail>
  </block>
</rules>
