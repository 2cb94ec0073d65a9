<?xml version="1.0" encoding="UTF-8"?>
<!-- Parts that the rules on source share. Such a rule tries each piece of code that has its shape.
     It defines min_share, piece, and subject, which is piece.function; works out cost and covers
     with "cost-in-body", "cost-in-library" or both; and uses "code-stake" and "repetition". It then
     defines source, words its finding, and ends with "code-severity" and "code-prospects". -->
<rules version="1" for="source leaks">

  <!-- Needs piece and subject. Gives body_cost: what the piece takes of the function's own cost.
       Without costs by line that is all of it, unless a deeper loop always runs. Any other that
       is as deep is the rival. -->
  <block id="cost-in-body">
    <let name="hidden_loops">0</let>
    <use block="cost-in-inlined-call"/>
  </block>

  <!-- Also needs hidden_loops: 1 for a call of the library whose own loop may have been inlined. -->
  <block id="cost-in-inlined-call">
    <param name="min_rounds" value="64">the fewest rounds of a loop of fixed length that can hold the cost</param>
    <let name="level">piece.nesting(min_rounds) + hidden_loops</let>
    <let name="apart">[l for l in subject.code.loops if not l.contains(piece) and not piece.contains(l)]</let>
    <let name="contenders">[l for l in apart if l.nesting(min_rounds) >= max(level, 1) by l.nesting(min_rounds)]</let>
    <let name="contender">contenders.first</let>
    <let name="is_outdone">any(l.nesting(min_rounds) > level and not l.is_conditional for l in apart)</let>
    <!-- What was inlined from a library is charged to that library's lines. -->
    <let name="unplaced">min(subject.self, subject.cost - subject.code.cost)</let>
    <let name="is_by_line">(unplaced lt subject.self / 2 or piece.cost >= subject.self / 4) ?? false</let>
    <let name="placed_cost">min(subject.self, piece.cost + (if piece.cost >= subject.code.cost / 2 then unplaced else 0 * unplaced))</let>
    <let name="body_cost">if is_by_line then placed_cost else if is_outdone then 0 * subject.self else subject.self</let>
    <let name="rival">if is_by_line then unknown else contender</let>
    <cite when="body_cost.share >= 5%" at="subject" cell="self">{subject.self_share} in its own code</cite>
  </block>

  <!-- Needs piece and subject; suspects, the group that the piece calls; and peers, all the code that
       could call that group. Gives library_cost: what the group takes on behalf of the function. A
       report without callers is believed only where no peer in as busy a function is repeated too. -->
  <block id="cost-in-library">
    <!-- A library's leaf has no frame, so a stack that follows frame pointers skips its caller. -->
    <let name="next_up">piece.call_sites.first.function</let>
    <let name="above">if any(p.function == next_up and known(p.loop) for p in peers) then unknown else next_up</let>
    <let name="skipped">[b for b in suspects.owners if b.function == above and profile.is_unwound].first</let>
    <let name="due">[b for b in suspects.owners if b.function == subject or b == skipped].first</let>
    <let name="is_traced">sum(b.cost for b in suspects.owners) >= suspects.cost / 2</let>
    <let name="other_peers">[p for p in peers if not piece.contains(p) and not p.contains(piece) and known(p.repeater)]</let>
    <let name="local_peers">[p for p in other_peers if p.function == subject]</let>
    <let name="is_overtaken">any((p.cost > 2 * piece.cost) ?? (p.depth > piece.depth) for p in local_peers)</let>
    <let name="distant_peers">[p for p in other_peers if p.function != subject and p.function.self >= subject.self / 2]</let>
    <let name="is_alone">known(piece.repeater) and distant_peers.count == 0</let>
    <let name="traced_cost">if is_traced then due.cost else if is_alone then suspects.cost else unknown</let>
    <let name="library_cost">(if is_overtaken then unknown else traced_cost) ?? 0 * profile.total</let>
    <let name="library_top">if library_cost.share >= 5% then suspects.lead ?? suspects.top else unknown</let>
    <cite at="library_top" cell="self">{library_top.self_share} in its own code</cite>
    <cite when="known(library_top) and due.function == subject and due.line != subject.line" at="due" cell="name">your nearest caller</cite>
    <detail when="known(library_top) and not is_traced">The call is a guess: in the code that was read, it is the likeliest to lead to {library_top}.</detail>
  </block>

  <!-- Needs min_share and cost. Gives stake, and matters: it passes the share and the floors. -->
  <block id="code-stake">
    <param name="min_time" value="20ms">the least time</param>
    <param name="min_events" value="1000000">the fewest instructions or cycles</param>
    <let name="stake">if cost.share > 100% then 100% else cost.share</let>
    <use block="evidence"/>
    <let name="is_long">(cost.seconds >= min_time) ?? (cost.events >= min_events) ?? true</let>
    <let name="matters">stake >= min_share and has_evidence and is_long and not profile.counts_incidents</let>
  </block>

  <!-- Needs piece and subject. Gives is_repeated: a long loop runs the piece, or the counts show many
       calls, or there are no counts and a caller has a loop. Says and cites which. -->
  <block id="repetition">
    <use block="repetition-count"/>
    <use block="repetition-words"/>
  </block>

  <!-- Its two halves, for a rule that says it in only one case. -->
  <block id="repetition-count">
    <param name="min_repeats" value="50">the fewest times that it must run</param>
    <let name="call_count">if profile.trusts_counts then subject.all_calls else unknown</let>
    <let name="is_called_often">call_count >= min_repeats</let>
    <let name="is_in_loop">(piece.loop.nesting(min_repeats) >= 1) ?? false</let>
    <let name="outer_loop">piece.repeater</let>
    <let name="is_in_callers_loop">(outer_loop.nesting(min_repeats) >= 1 or known(outer_loop.repeater)) ?? false</let>
    <let name="is_repeated">is_in_loop or (is_called_often ?? is_in_callers_loop)</let>
  </block>

  <block id="repetition-words">
    <detail when="is_called_often">{subject} is called {call_count} times.</detail>
    <cite when="is_called_often" at="subject" cell="calls">{call_count} calls</cite>
    <cite at="outer_loop">the loop in {outer_loop.definition.name} that repeats it</cite>
  </block>

  <!-- Needs stake, and rival: a loop that could hold the cost as well, or unknown. It stands after
       the rule's own reasons. -->
  <block id="code-severity">
    <param name="min_high_stake" value="35%">the least share of the run at which waste is high</param>
    <severity when="known(rival)" is="low"/>
    <severity when="stake >= min_high_stake" is="high"/>
    <why>The report does not go down to lines, so the loop at {rival.position} could hold this cost too; callgrind on a build with -g tells them apart.</why>
  </block>

  <!-- Needs stake and subject. Gives bound, the gain and the check. -->
  <block id="code-prospects">
    <use block="speedup"/>
    <check>Profile again with the same input, and compare with --baseline.</check>
  </block>
</rules>
