<?xml version="1.0" encoding="UTF-8"?>
<!-- Which groups of words make which intent, in any language. The words are in the files beside
     this one. A score of 5 stands alone; 3 or 4 counts only where nothing clearer is asked. Of
     equal scores the first wins. -->
<rules version="1" for="questions">

  <!-- No profile tells what the build, another language, other hardware, a disk or the profiler costs. -->
  <cue id="elsewhere" intent="unknown">
    <match weight="13">build-time !@name !function</match>
    <match weight="13">platform fast|improve|tuning !@name !function !which !where !why !how !what !@runs</match>
    <match weight="13">burden profiler how-many|how-long !@name !function !column !mean !@heap !kernel !library</match>
    <match weight="8">device why slow !@name !function !program !pronoun !profiler !wait</match>
  </cue>

  <!-- No answer says why a name has several rows, and what the name means is beside the point. -->
  <cue id="repeated-rows" intent="unknown">
    <match weight="13">why repeated @name !called</match>
  </cue>

  <cue id="is-leak" intent="is-leak">
    <match weight="12">leak</match>
    <match weight="10">grow|release memory|@heap !peak !improve</match>
    <boost weight="-6">!@heap !memory !leak</boost>
  </cue>

  <cue id="memory-peak" intent="memory-peak">
    <match weight="11">peak memory|@heap</match>
    <match weight="9">memory how-many|most|which|where|consume|total|why|big !improve</match>
    <match weight="9">@heap how-many|most|consume|big|fit !improve !call !meaning</match>
    <match weight="6">@heap memory|which|where</match>
    <match weight="4">@heap help|why|result|@name</match>
    <boost weight="-5">meaning @term|column !peak</boost>
  </cue>

  <cue id="why-zero-time" intent="why-zero-time">
    <match weight="12">@no-time zero|empty</match>
    <match weight="10">@no-time missing|no time|function|sample !@absent-name</match>
    <match weight="9">zero time|why|all|column|percent !@heap !sample</match>
    <match weight="8">empty why|all !count !call</match>
    <match weight="6">no time why !@heap !sum !differ</match>
    <match weight="6">@no-time time|sample</match>
    <match weight="4">@no-time help|why|improve|fix|profiler|result</match>
    <boost weight="-5">zero|empty call|count !time !per-call !all</boost>
  </cue>

  <cue id="percent-sum" intent="percent-sum">
    <match weight="12">hundred sum|exceed</match>
    <match weight="11">percent sum !caller</match>
    <match weight="13">hundred percent both why</match>
    <match weight="7">hundred why percent|all|total !@name</match>
    <match weight="6">hundred why</match>
    <match weight="12">percent both why|means|time !@no-time !zero !improve</match>
    <match weight="7">sum column !time !second !clock</match>
  </cue>

  <cue id="time-mismatch" intent="time-mismatch">
    <match weight="11">clock differ|why|but|less|rest|missing</match>
    <match weight="11">rest time|where|second</match>
    <match weight="9">total|sum time|second differ|less !compare !@runs</match>
    <match weight="10">why profiler less|only time|total|second !@no-time !@name</match>
    <match weight="9">but second|time ran less|why|only|differ !@no-time</match>
    <match weight="9">only second|time|total why|but !@no-time !@name</match>
    <match weight="8">differ time|second|total !compare !@runs !@names !@term</match>
    <match weight="9">wait profiler !@name</match>
    <match weight="7">wait time|why|program</match>
    <match weight="7">@clock differ|only|rest|less|missing</match>
    <match weight="6">clock !@runs</match>
    <match weight="4">@clock help|why</match>
    <match weight="10">but profiler second ran !@no-time !@name !improve</match>
    <match weight="10">profiler only|less second !@no-time !@name !sample !improve</match>
    <match weight="12">clock only second|time</match>
    <match weight="7">only why|but result|profiler|total !@no-time !@name !function !call !percent !sample</match>
    <match weight="6">why profiler second !@no-time !@name !@term !column !sample !slow</match>
    <boost weight="-5">@heap</boost>
  </cue>

  <cue id="missing-function" intent="missing-function">
    <match weight="10">missing @name|@absent-name|function !@no-time</match>
    <match weight="10">@absent-name missing|where|no</match>
    <match weight="10">no|empty|missing count !@no-time</match>
    <match weight="9">empty|missing call !@no-time</match>
    <match weight="9">inline @absent-name|missing|why|no !means !improve !next</match>
    <match weight="7">missing why|where !time</match>
    <match weight="5">@absent-name why|help</match>
    <boost weight="-5">strange @foreign-name</boost>
  </cue>

  <cue id="trust" intent="trust">
    <match weight="12">trust</match>
    <match weight="11">unstable differ|change|noise</match>
    <match weight="10">sample enough|how-many|less !total</match>
    <match weight="7">noise</match>
    <match weight="7">enough ran|time|profiler|result</match>
    <match weight="6">right result|profiler</match>
    <match weight="10">enough ran means !@heap !improve</match>
    <boost weight="-4">@runs compare|change|noise|differ !unstable</boost>
  </cue>

  <cue id="compare" intent="compare">
    <match weight="11">@runs compare|change !@names !missing !means</match>
    <match weight="9">@runs compare|change !@names !missing</match>
    <match weight="10">@runs differ|noise !@names !clock !meaning !column</match>
    <match weight="9">@runs fast|slow !@names !function !improve !most !where</match>
    <match weight="8">change fast|slow|improve|time !@name !means !why !help</match>
    <match weight="5">compare !@name !function !call</match>
    <match weight="3">@runs help</match>
    <match weight="7">@runs fast|slow !@names !improve !where !which</match>
    <boost weight="-4">next improve|bottleneck</boost>
    <boost weight="-4">@no-time</boost>
  </cue>

  <cue id="what-to-optimize" intent="what-to-optimize">
    <match weight="10">improve !@stub-name</match>
    <match weight="6">improve</match>
    <match weight="10">means fix</match>
    <match weight="9">means tuning|fast|slow|less !which !or !@names</match>
    <match weight="8">bottleneck</match>
    <match weight="7">why slow</match>
    <match weight="6">why @name|kernel|library time|most|hot|time-cost !@stub-name !no</match>
    <match weight="7">next</match>
    <match weight="7">remedy means</match>
    <match weight="5">tuning why|where|which|help</match>
    <match weight="4">means @name|time|result</match>
    <match weight="3">help|tuning|fix</match>
    <match weight="3">result read|which|where !@heap</match>
    <match weight="6">slow help !which !where !function</match>
    <boost weight="-4">@no-time</boost>
  </cue>

  <cue id="explain-term" intent="explain-term">
    <match weight="11">mean @term|column !@foreign-name</match>
    <match weight="11">@term self callee or !@name !most !percent !function</match>
    <match weight="10">differ @term|column !clock !@runs</match>
    <match weight="8">meaning @term|column !@foreign-name</match>
    <match weight="7">read result|column|profiler|@term !@name</match>
    <match weight="5">mean !@name !@absent-name</match>
    <match weight="5">@term why|which|help|strange !@foreign-name</match>
    <match weight="3">@term</match>
    <match weight="9">@term meaning sample !trust</match>
    <boost weight="-2">@name !mean</boost>
  </cue>

  <cue id="explain-symbol" intent="explain-symbol">
    <match weight="12">@stub-name mean|strange</match>
    <match weight="11">@foreign-name mean|strange</match>
    <match weight="10">@stub-name !caller !often</match>
    <match weight="9">@foreign-name meaning|why !often</match>
    <match weight="8">@name|@absent-name mean|strange</match>
    <match weight="7">strange</match>
    <match weight="6">@name|@absent-name meaning</match>
    <match weight="4">@foreign-name</match>
  </cue>
</rules>
