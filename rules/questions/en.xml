<?xml version="1.0" encoding="UTF-8"?>
<!-- The words of questions in English. intents.xml combines the groups. -->
<rules version="1" for="questions">
  <cue id="en" language="en">
    <words group="marker">
      the, is, are, what, why, how, which, does, this, that, my, of, and, should, can, it, where,
      who, with, there, these, much, many, than, did, function, i am, to, for, from, be, have, not,
      any, time, called, calls, *ing, am i, do i, we, was, so slow, or
    </words>
    <words group="ask">
      ^why, ^what, ^which, ^how, ^who, ^where, ^is this, ^is it, ^is there, ^are these, ^are there,
      ^can i, ^should i, ^does, ^so why, ^so what, ^so how, ^but why, ^and why, ^but what, ^but how,
      ^explain, ^tell me, ^show me, ^identify, ^determine, ^help me, i wonder*, i am wondering,
      i m wondering, i was wondering, like to know, want to know, need to know, wanted to know,
      want to find, need to find, trying to find, trying to understand, trying to figure,
      t understand, not understand, t figure out, cannot figure out, t tell, cannot tell,
      not sure what, not sure why, not sure how, not sure which, not sure whether, not sure if,
      no idea, t know what, t know why, t know how, t know which, my question, can someone,
      can anyone, can somebody, can anybody, could someone, could anyone, could somebody, can you,
      could you, please explain, please tell, please help, asked to, asks which, asks for,
      supposed to, have to say, need to say, i am curious, i m curious, confused, puzzled,
      any idea*, any advice, any suggestion*, any tips, any hints, any help, looking for ways,
      need help, which one, ^list the, ^name the, ^find the, ^find out, ^state, ^give the,
      ^calculate, ^compute, ^compare, ^did, ^do i, ^do these, ^am i, ^will, ^would, ^is ... or,
      ^is the, ^are the, t get what, t get why, t get how, t see why, t see how, t see what,
      unclear, do not get, ^write down, ^work out, ^rank, ^say wh*, ^decide, ^justify, ^suggest,
      ^is my, ^can we, ^can the, ^can this, ^do you, ^anyone, would appreciate, be appreciated,
      be grateful, love to know, like to understand, want to understand, wondering,
      trying to work out, t work out, t make sense, at a loss, no clue, wants to know, wants us to,
      ^question, ^have i, ^have we, ^shouldn t, ^isn t, ^doesn t, ^for ... give, ^for ... list,
      ^for ... state, ^using ... identify, ^using ... determine, ^using ... explain,
      ^from the ... determine, ^from the ... identify, ^based on ... identify,
      ^based on ... explain, ^based on ... determine, justify your, explain your, ^is that, ^is he,
      ^is she, ^are they, ^isn t that, ^do we, ^are we, any hint*, be glad, what is holding,
      hoping someone, hope someone, ^could i, ^could it, ^could this, ^can it, ^should we,
      ^has this, ^has it, ^was it, ^estimate the, ^describe what, ^describe how, ^title ... which,
      ^title ... why, ^subject ... which, ^subject ... why, like to find, like to figure,
      like to see wh*, having a hard time, trouble understanding, trouble reading,
      trouble interpreting, trouble making sense, struggling to, struggle to
    </words>
    <words group="help">
      any idea*, any advice, any suggestion*, any tips, any hints, any thoughts, any pointers,
      any help, any clue*, doing wrong, did i do wrong, what is wrong, what s wrong, went wrong,
      going on, am i missing, did i miss, please help, help me, need help, someone help,
      anyone help, is this normal, is that normal, is this expected, is that expected, what gives,
      how come, thanks in advance, what now, broken, a bug, not working, t work, jump* ... out,
      stand* ... out, anything obvious, take a look, have a look, thoughts$, ideas$, bug$,
      be worried, should i worry, be concerned, is that bad, is this bad, what s up with,
      appreciated, what am i looking at, at a loss, the problem$, is that ok*, is this ok*,
      any hint*, buggy, break something, broke something, did i break, mess* ... up, screw* ... up
    </words>
    <words group="chrome">
      sign up, sign in, log in, already have an account, not a member, answer you re looking,
      browse other questions, know someone who, page helpful, this helpful, article helpful,
      cookies, subscribe, forgot your password, edit this page, want to improve this,
      improve this question, improve this answer, ^what happened$, ^what did you expect,
      ^what did you see, ^what did you do$, ^what version, ^what operating system,
      steps to reproduce, ^how to reproduce, ever wondered, have you ever, you may ask,
      you might ask, you may wonder, you might wonder, you may be wondering, you might be wondering,
      want to learn, ^what s next$, newsletter, questions or comments, any questions, leave a reply,
      leave a comment, enjoyed this, like this post, ^environment$, ^expected behavio*,
      ^actual behavio*, ^describe the bug, ^additional context
    </words>
    <words group="sidebar">
      ^related$, ^linked$, ^related questions$, ^related posts$, ^similar questions$,
      ^similar threads$, ^hot network questions$, ^you may also like$, ^people also ask$, ^faq$,
      ^frequently asked questions$
    </words>
    <words group="article">
      this article, this tutorial, this post we, this guide, this chapter, this section, let s,
      let us, as you can see, as we can see, we can see, we will, we ll, you will see, you ll see,
      in conclusion, to sum up, stay tuned, notice that, listing below, next chapter, next section,
      the reader
    </words>
    <words group="reply">
      ^because, ^that s because, ^it s because, ^that is because, ^this is because, ^the answer,
      ^well, ^let s, ^let us, ^it turns out, ^turns out, ^simple, ^easy, ^yes$, ^no$, ^not quite,
      ^not really, ^read on, ^as you can see, ^as we can see, ^you guessed, ^in short,
      ^the reason is, ^we ll, ^we will, ^it tells us, ^it means, ^this means, ^it shows,
      ^this tells us, ^first, ^enter, ^that s where, ^that is where, ^answer, ^a$
    </words>
    <words group="per-call">
      per call, each call, one call, single call, per invocation, each invocation, on average,
      average time, a call
    </words>
    <words group="which">
      which, what function*, what part*, what routine*, what method*, whichever
    </words>
    <words group="where">where</words>
    <words group="why">
      why, how come, reason*, what causes, what is causing, what s causing, what makes,
      how can it be, how is it possible, how is that possible, how can ... be, the cause, how$
    </words>
    <words group="meaning">
      what is, what s, what are, whats, what exactly, what the heck, what on earth, what does @ do,
      what do @, mean, means, meaning*, explain*, what ... for$, purpose, what do ... say,
      what are ... numbers
    </words>
    <words group="mean">
      mean, means, meant, meaning*, stand for, stands for, represent*, signif*, indicate*, denote*,
      definition, define, refer to, refers to, interpret*, explain*, what does @ do, telling me,
      tell me$, tell us, supposed to, plain english, plain words, plain terms, layman*, about$,
      what ... measure$, what ... count$, what ... show$, describe, what are the two
    </words>
    <words group="read">
      read, reading, interpret*, understand*, make sense, make of, decipher, explain*, making sense
    </words>
    <words group="how-many">how many, how much, number of, amount of</words>
    <words group="often">
      how often, how many times, how frequently, number of times, so often, so many times
    </words>
    <words group="count">
      call count*, number of calls, count of calls, calls column, calls field, calls entry,
      invocation count, many calls, many invocations, number of invocations, times ... called,
      counts, called column
    </words>
    <words group="call">
      call, calls, called, calling, invoke*, invocation*, executed, entered, hit
    </words>
    <words group="function">
      function*, routine*, method*, procedure*, subroutine*, symbol*, implementation*, algorithm*,
      variant*, approach*
    </words>
    <words group="fast">
      fast, faster, fastest, quick, quicker, quickest, efficient*, cheaper, cheapest, speedier,
      speediest, perform* ... best, perform* ... better, performs best, performs better,
      best perform*, better perform*, more performant, most performant, wins, winner, beats,
      outperform*, better, best, ahead, come* ... on top, came ... on top, won
    </words>
    <words group="slow">
      slow, slower, slowest, slowly, slowing, slows, slowness, sluggish, so long, too long, longest,
      longer, forever, heaviest, worst, worse, inefficient
    </words>
    <words group="time-cost">
      expensive, costly, costliest, cost, costs, time consuming, takes longest, takes the longest
    </words>
    <words group="hot">
      hot, hottest, hotspot*, hot spot*, dominat*, top function, top consumer, hog*, culprit,
      biggest consumer, biggest share, largest share, highest percent*, busy, busiest, time sink,
      offender, heavy hitter*, doing the work, does the work, heavy lifting
    </words>
    <words group="bottleneck">
      bottleneck*, bottle neck*, main problem, main issue, main cause, main reason, main culprit,
      main bottleneck, performance problem*, performance issue*, holding ... back, holding ... up
    </words>
    <words group="improve">
      optimize, optimise, optimizing, optimising, be optimized, be optimised, to optimi*,
      optimization target*, optimisation target*, candidate* ... for optimi*, speed up,
      speed ... up, speeding, sped up, make ... fast*, make ... quick*, make ... efficient,
      made fast*, get ... faster$, run faster$, go faster$, improve, improving, be improved,
      room for improvement, reduce, cut down, bring ... down, lower the, shrink, tune, tuning,
      accelerate, rewrit*, worth, focus, concentrate, effort*, tackle, attack, get rid of,
      should i change, should i fix, should i work, should i look, better performance,
      more performance, more speed, biggest win, biggest gain, can i gain, could i gain, pay off,
      parallelize, parallelise, low hanging, cut the, cut its, save time, shave, quick win*,
      make ... cheaper, faster way, quicker way, better way, fix it, fix this, fix that,
      get ... time down, get ... runtime down, do about, could change, get ... under, get ... below,
      bringing ... down, speeding ... up, making ... fast*, squeeze, trim, worthwhile,
      where ... start, optimi* ... first, be faster, be quicker, biggest speedup, most speedup,
      best speedup, largest speedup, biggest improvement, biggest payoff, possible speedup,
      maximum speedup, speedup ... possible, to be gained, to gain, doing differently,
      do differently, my options, low hanging fruit, fixing
    </words>
    <words group="next">
      what next, what should i do, what can i do, what should we do, what can we do, what to do,
      where to start, where to begin, should i start, do i start, should we start, would you start,
      do i begin, would you do, would you change, look at first, look at next, next step*,
      attention, first$, priorit*, would ... help, will ... help, recommend*, suggest*,
      would you touch, would you try, would you go, would you look, should i try, can i try,
      should i touch, obvious fix, easy fix, easy win*, where to look, do i look, do i do,
      you would try, you would do, you would change, you would look, first thing, first step,
      could ... help, can ... help, does ... help, might ... help, summari* ... profile,
      summari* ... report, summary of ... profile, analysis of, analyze this, analyse this,
      conclusions can, any problem*
    </words>
    <words group="most">
      most, highest, largest, biggest, greatest, top, majority, bulk, all the, all my, all of the,
      maximum
    </words>
    <words group="time">
      time, times are, the times, all times, timing*, runtime, cpu, seconds, cycles, instructions,
      samples, weight, overhead
    </words>
    <words group="second">second*, sec, secs, minute*, min, ms, s, hour*, millisecond*</words>
    <words group="consume">
      spend*, spent, consum*, eat*, burn*, use, uses, using, used, usage, takes up, take up,
      taking up, taking, allocat*, hold*, occup*, need, needs, responsible, account* ... for,
      accounts for, executes, goes, going, go$, cost*, chew*, soak*, owns, grab*
    </words>
    <words group="total">
      total, overall, altogether, whole, entire, in all, all told, complete
    </words>
    <words group="ran">
      run, runs, ran, running, execution, execute, took, take, takes, last, lasted, runtime,
      program, runs for, finish*
    </words>
    <words group="clock">
      wall clock, wallclock, wall time, real time, real running, real run*, actual time,
      actual run*, actual execution, actually run*, actually ran, actually take*, actually took,
      really take*, really took, really run*, elapsed, stopwatch, time command, time reports,
      time says, time shows, usr bin time, measured time, my watch, clock time, time 1, i measure*,
      i timed, i waited, i observe*, i clocked, timed it, by the clock, on the wall
    </words>
    <words group="differ">
      differ*, mismatch*, match*, discrepan*, disagree*, inconsisten*, gap, agree, not the same,
      t the same, correspond*, versus, vs, off by, nowhere near, contradict*, at odds, by the clock,
      anywhere close, anywhere near, not even close, t even close, the same as
    </words>
    <words group="rest">
      the rest, remaining, remainder, missing time, missing seconds, unaccounted, lost time,
      the other ... seconds, time missing, time is missing
    </words>
    <words group="less">
      less, lower than, smaller, shorter, so low, so small, so little, too low, too small, too few,
      fewer, fraction, below, underreport*, under report*, underestimat*, short of, far off,
      way off, a few, nowhere near, tiny, under a
    </words>
    <words group="only">
      only, just, merely, barely, stop* ... at, stop at, stops at, ends at, no more than
    </words>
    <words group="but">
      but, while, whereas, although, though, yet, when, even though, instead of
    </words>
    <words group="wait">
      sleep*, wait*, i o, io, blocked, blocking, cpu bound, io bound, i o bound, compute bound
    </words>
    <words group="percent">
      percent*, %, share*, proportion*, fraction of, portion, part of the time, part of the run
    </words>
    <words group="hundred">100, hundred, 99, 200, 300</words>
    <words group="sum">
      add up, adds up, added up, adding up, add to, sum, sums, summed, summing, add ... up,
      total more, total over, totals, total to, together, total 100, make 100, equal 100, come to,
      more than the whole, overlap*
    </words>
    <words group="exceed">
      more than, over, above, exceed*, greater than, beyond, higher than, larger than, bigger than,
      less than, not 100
    </words>
    <words group="zero">zero*, 0, 0 00, nan, inf, no time, accumulated</words>
    <words group="empty">
      empty, blank, nothing, no output, no data, no results, no rows, no entries, no information
    </words>
    <words group="all">all, every*, each, always, any</words>
    <words group="no">no, not, t, without, lack*, none, never</words>
    <words group="missing">
      missing, not appear*, t appear*, not show*, t show*, not listed, t listed, not list, t list,
      not in the, t in the, t see, cannot see, t find, not find, cannot find, t i see, t i find,
      disappear*, vanish*, absent, gone, left out, omit*, nowhere, never appear*, never show*,
      not there, t there, not included, not reported, not displayed, no longer, happened to,
      where is @$, where s @$, where did @ go, t @ show*, t @ appear*, t @ in, t @ listed, @ not in,
      no entry, no row, no sign of, t my ... appear*, t my ... show*, t my ... listed, t some,
      skip*, ignore* ... some, ignore* ... my, leave* ... out, drop* ... some, only ... of my,
      only some, not all, t all, t it show*, t it appear*, t it in, t reported, t it listed,
      t it there, no trace, t mention*, not mention*, t it list*, t ... list it, t ... show it,
      where did it go, t make it, not present, t present, excluded, not see it, not see @,
      not see my, not see the, not see any, optimized away, optimised away, optimized out,
      optimised out, compiler remov*, compiler drop*, compiler eliminat*, expected to see,
      only ... show up, only ... appear*, only ... listed, only ... shown, why isn t ... in the,
      why aren t ... in the, why is ... not in, why doesn t ... appear, why doesn t ... show up,
      where is ... in the output, why is there no ... in the, why are there no ... in the
    </words>
    <words group="inline">inlined, inlining, inline</words>
    <words group="trust">
      trust*, reliab*, unreliab*, rely, accura*, inaccura*, precise*, precision, believ*, credible,
      valid, meaningful, statistical*, confiden*, representative, margin of error, sampling error,
      error margin, dependable, conclusive, draw conclusions, bogus, misleading, plausible,
      reproducible, take ... seriously, seriously, the error, error bar*, error on, uncertain*,
      mean anything, prove anything, conclude, make sense$, be off, how sure, how certain, how good,
      exact, stock in, any good, rounding, artifact*, artefact*, how solid, any conclusion*,
      how close, usable, too short to, to be useful, mean much, too little to, too few to,
      too small to, relied, relying, count on, faith, credence, meaningless, useless, garbage,
      worthless, unusable, nonsense, too few samples, legit*, trustworthy, more samples,
      samples lost, lost samples, lose samples, samples dropped, dropped samples
    </words>
    <words group="right">correct, right, wrong, exact, true, real, good, usable</words>
    <words group="noise">
      noise, noisy, significan*, fluke, chance, random, vary, varies, variation, variance, fluctuat*
    </words>
    <words group="enough">
      enough, sufficient*, too short, long enough, run it longer, run it for longer, run longer,
      run for longer, longer run, bigger input, larger input
    </words>
    <words group="sample">sample*, sampling</words>
    <words group="result">
      result*, output, report, profile, numbers, figures, table, graph, data, measurement*, this$,
      these$, values, curve, trace, listing, chart
    </words>
    <words group="profiler">
      gprof, perf, massif, profiler, valgrind, callgrind, instruments, heaptrack, pprof
    </words>
    <words group="compare">
      two runs, both runs, two profiles, both profiles, two reports, two versions, both versions,
      two builds, which run, which version, which build, which profile, second run, first run,
      new version, old version, new one, old one, before and after, than before, baseline, compar*,
      stack up, against each other, measure up, the original, the old, the first version,
      second version, second one, previous run, earlier run, optimized version, optimised version
    </words>
    <words group="change">
      change*, improved, improvement, regress*, speedup, gain*, did ... help, did ... work,
      has ... helped, helped, got faster, got slower, get faster, get slower, gotten, become,
      became, faster now, slower now, how much faster, how much slower, my fix, the fix, my optimi*,
      the optimi*, my patch, after, worth it, pay off, paid off, any better, any faster,
      make a difference, made a difference, any difference, any effect, worse now, better now,
      the rewrite, upgrade*, update, slowdown, did ... speed ... up, has ... sped, did ... improve*,
      did ... make ... fast*, did ... reduce, sped up, improved the most, improved most,
      slowed down, got better, got worse, o1, o2, o3, ofast
    </words>
    <words group="or">or, than, versus, vs</words>
    <words group="memory">
      memory, heap, ram, byte*, kb, mb, gb, kib, mib, gib, megabyte*, allocat*, footprint, rss,
      stack usage, stack space, space
    </words>
    <words group="peak">
      peak*, maximum, max, high water, highest, at most, at worst, worst case
    </words>
    <words group="big">big, large, huge, size, high</words>
    <words group="fit">
      fit, fits, enough, stay under, stay within, stay below, budget, limit, run out
    </words>
    <words group="leak">leak*, memleak*, losing memory, lose memory, loses memory</words>
    <words group="grow">
      grow*, increas*, rising, rise, rises, climb*, go up, goes up, going up, creep*, balloon*,
      accumulat*, never go* ... down, never goes down, never drop*, unbounded, staircase,
      stair step*, sawtooth, upward*, ramp*, keeps going, never comes down, never shrink*,
      t go down, t come down, t shrink, t drop, ever goes up, pile* ... up, piling, level off,
      levels off, level out, plateau*, flatten*, stabili*, keep* ... up$, keep on, steadily,
      forever, never come* ... down, never fall*, t fall, go down, goes down, come down, back down,
      ever drop*, shrink*, go back, stay flat, stays flat, stay constant, over time
    </words>
    <words group="release">
      freed, released, given back, deallocated, forget to free, forgot to free, freeing, being lost,
      losing, free, returned, reclaimed, cleaned up, release, delete, forgetting, give back,
      gives back, give ... back, lost, retain*
    </words>
    <words group="column">
      column*, field*, header*, heading*, notation, bracket*, slash, plus sign, term
    </words>
    <words group="strange">
      never wrote, t write, not write, never call*, t call, never defined, t define, not mine,
      not in my code, not in my source*, t in my code, t in my source*, not my code, t recogni*,
      not recogni*, never heard, strange, weird, mysterious, unfamiliar, odd, unknown function*,
      unknown symbol*, where does @ come from, where is @ coming from, doing in my, doing here,
      doing there, never declared, t declare, never used, t use, no such, who is @,
      what ... @ doing, part of my, my own code, one of mine, of mine,
      where ... does @ ... come from, where @ come from
    </words>
    <words group="means">
      how can i, how can we, how could i, how do i, how do we, how should i, how would you,
      how would i, how to, way to, ways to, my options, can i do, could i do, i can do, i could do,
      we can do, can be done, possible to, would it help, will it help, should i, should we,
      recommend*, suggest*, advice, advise, tips, what would you, i could change, i can change
    </words>
    <words group="fix">
      fix, fixing, avoid*, eliminat*, replac*, solve, solving, resolve, get ... down, do about,
      deal with, remedy, mitigate, work around, could change, can change, switch* ... to, refactor*,
      cache, caching, memoi*
    </words>
    <words group="tuning">
      optimi*, performance, perf problem*, speed, throughput, efficiency, twice as fast, ofast,
      simd, sse, avx, gpu, cuda, vectori*, unroll*
    </words>
    <words group="idiom">
      main caller*, main reason, main cause, main problem, main issue, main culprit,
      main bottleneck, main cost, main consumer, main hotspot, main source, main question,
      main difference, main thing, main thread, main offender
    </words>
    <words group="unstable">
      every run, each run, run to run, between runs, every time i run, each time i run,
      keep* ... changing, rerun*
    </words>
    <words group="both">
      both, at once, at the same time, each take*, each show*, each have, all show*, all take*,
      all have, all at, several, multiple
    </words>
    <words group="statement">
      ^what i, ^what we, ^what you, ^what follows, ^which means, ^which makes, ^which is why,
      ^which i, ^which we, ^which gives, ^which shows, ^how i, ^how we, ^how it, ^where i,
      ^where we, ^where the, ^why this, ^why a, ^does not, ^did not, ^will not, ^would be, ^will be,
      ^which is what, ^which is how, ^which is where, ^which is not, ^which was, ^which is a,
      ^which is fine, ^which seems, ^which looks, ^which sounds, ^which suggests, ^which implies,
      ^which indicates, ^which explains, ^which confirms, ^which matches, ^which tells,
      ^which leads, ^which brings, ^which leaves, ^which produces, ^which prints, ^which results,
      ^which is odd, ^which is strange, ^which is weird, ^which is expected, ^which is exactly,
      ^which is about, ^which is pretty, ^which is quite, ^which is very, ^which in turn,
      ^which of course
    </words>
    <words group="section">
      ^introduction$, ^conclusion$, ^conclusions$, ^objective$, ^objectives$, ^method$,
      ^discussion$, ^installation$, ^usage$
    </words>
  </cue>

  <!-- In a cue of their own, which a stored copy of the one above does not replace. -->
  <cue id="en-other-subjects" language="en">
    <words group="build-time">
      compiles slow*, compile slow*, compiling slow*, compiles so slow*, compile so slow*,
      compile time*, compilation time*, slow to compile, slow to build, long to compile,
      forever to compile, build time*, compilation is slow, slow compil*
    </words>
    <words group="platform">
      in rust, in go, in java, in python, in fortran, to rust, to cuda, in assembly,
      another language, different language, a gpu, the gpu, use cuda, faster computer,
      faster machine, faster cpu
    </words>
    <words group="device">
      disk, disks, ssd, hdd, nvme, hard drive*, nfs, the network, network bound, network latency,
      i o, io, swapping
    </words>
    <words group="hardware">
      hardware, faster cpu, faster processor, faster machine, faster computer, better cpu, new cpu,
      cpu too slow, cpu is too slow, processor too slow, machine too slow, computer too slow,
      laptop too slow, throttl*, memory bandwidth
    </words>
    <words group="burden">
      overhead does, overhead did, overhead of, overhead from, slow down, slow ... down
    </words>
    <words group="loop">loop, loops</words>
    <words group="repeated">
      appear* ... twice, appear* ... times, appear* ... more than once, listed ... twice,
      listed ... times, listed ... more than once, show* up ... twice, show* up ... times,
      show* up ... more than once, there twice, several rows, multiple rows, several entries,
      multiple entries, two rows, two entries, duplicated
    </words>
    <words group="remedy">
      would ... help, will ... help, might ... help, does ... help, would ... make a difference,
      what if, should i use, should i switch, should i replace, vectori*, unroll*, o2, o3, ofast,
      flto, lto, pgo, simd, avx*
    </words>
  </cue>
</rules>
