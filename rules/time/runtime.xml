<?xml version="1.0" encoding="UTF-8"?>
<!-- Conveniences of a language and its runtime that are too costly for a hot loop. -->
<rules version="1">

  <rule id="exception-cost" when="matters"
        supersedes="allocation-churn string-scan rtti-cost lock-contention dynamic-loading unresolved-symbols">
    <title>Exceptions take a large share</title>
    <action>Report expected failures with a return value.</action>
    <param name="min_share" value="15%">the least share of the run</param>
    <let name="is_sjlj">@sjlj.share > @exception.share</let>
    <let name="suspects">if is_sjlj then @sjlj else @exception</let>
    <let name="helpers">if is_sjlj then @sjlj else @unwinder-library</let>
    <param name="max_helpers" value="15">how many times its own cost its helpers can take, where the report shows no callers</param>
    <use block="cause-with-helpers"/>

    <case name="sjlj" when="is_sjlj">
      <message>being ready for exceptions takes {stake} of {profile.whole}</message>
      <why>This compiler implements exceptions with setjmp and longjmp. Each function with a destructor or a try block pays on every call, even if nothing is thrown.</why>
      <try>Build with a compiler that uses SEH or DWARF exceptions, as current MinGW-w64 does. Until then, avoid temporary objects in small, hot functions.</try>
    </case>
    <case name="stack-traces" when="@stack-trace.share >= stake / 2">
      <message>taking stack traces takes {stake} of {profile.whole}</message>
      <why>A stack trace unwinds every frame, as a throw does.</why>
      <try>Take one only for a real error, or for a sample of the events.</try>
    </case>
    <case name="throws">
      <message>throwing exceptions and unwinding the stack takes {stake} of {profile.whole}</message>
      <why>One throw costs a microsecond or more, as much as a thousand returns. At this share, exceptions are probably used for an ordinary outcome.</why>
      <try>Return a status or an optional value where failure is expected, and test the input before a call that would throw.</try>
      <try when="@cxx.exists">std::from_chars and find do not throw, as std::stoi and at do.</try>
    </case>
    <use block="severity-by-stake"/>
    <use block="cause-prospects"/>
    <gain when="not is_sjlj and not @stack-trace.exists and known(owner) and known(bound) and reach lt 95%">Constructing and destroying the objects is not all counted, so the real gain can be larger.</gain>

    <explanation>
      <p>With most compilers a try block costs nothing until something is thrown. Then the runtime looks up and interprets tables for each frame on the stack, twice. That is a good trade for rare errors and a poor one for everyday cases.</p>
      <before><![CDATA[
        try { total += prices.at (name); }
        catch (const std::out_of_range &) { missing++; }
      ]]></before>
      <after><![CDATA[
        auto found = prices.find (name);
        if (found != prices.end ()) total += found->second;
        else missing++;
      ]]></after>
    </explanation>
    <example name="thrown" fires="yes" points-at="throw Bad">
      <report>
        main;parse;__cxa_throw 700
        main 10
        main;show 300
      </report>
      <source file="a.cc">
        int parse (string s) {
          if (s.empty ()) throw Bad ();
          return stoi (s);
        }
      </source>
    </example>
    <example like="thrown" fires="yes" points-at="stoi"><change from="__cxa_throw" to="std::__throw_invalid_argument"/></example>
    <example name="throws" fires="yes" severity="high" case="throws" subject="_Unwind_Find_FDE">
      main;parse_field;__cxa_throw;_Unwind_Find_FDE 700
      main;unwind_spool 300
      main 1
    </example>
    <example like="throws" fires="yes" severity="medium"><change from="700" to="100"/></example>
    <example like="throws" fires="no"><change from="700" to="30"/></example>
    <example like="throws" fires="yes" case="stack-traces"><change from="__cxa_throw" to="backtrace;_Unwind_Backtrace"/></example>
    <example like="throws" fires="yes" case="sjlj"><change from="__cxa_throw;_Unwind_Find_FDE" to="_Unwind_SjLj_Register"/></example>
  </rule>

  <rule id="rtti-cost" when="matters and not is_for_facets" supersedes="string-scan">
    <title>Checking types at run time takes a large share</title>
    <action>Call a virtual function in place of testing the type.</action>
    <param name="min_share" value="15%">the least share of the run</param>
    <let name="suspects">@rtti</let>
    <let name="helpers">@string-compare</let>
    <param name="max_helpers" value="3">how many times its own cost its helpers can take, where the report shows no callers</param>
    <use block="cause-with-helpers"/>
    <let name="is_for_facets">
      (if core.callers.count == 0 then @facet-lookup.self > core.self / 10 else core.overlap(@facet-lookup) > core.cost / 2) ?? false
    </let>

    <message>checking types at run time takes {stake} of {profile.whole}</message>
    <why>Each checked cast searches the hierarchy of classes, and may compare their names as strings.</why>
    <choose>
      <try when="subject.base_name.matches('g_type*')">Cast once outside the loop, or build releases with -DG_DISABLE_CAST_CHECKS.</try>
      <try when="@swift.exists">Replace as? and is in the hot loop with a protocol method, a generic or an enum.</try>
      <try>Replace a chain of dynamic_cast with one virtual function, or switch on a tag in the base class and use static_cast.</try>
    </choose>
    <use block="severity-by-stake"/>
    <use block="cause-prospects"/>

    <explanation>
      <p>dynamic_cast is a call into the runtime that walks the object's base classes. Trying one class after another repeats that walk for each. A virtual call finds the right code in one step.</p>
      <before><![CDATA[
        if (auto *c = dynamic_cast<Circle *> (shape))
          sum += pi * c->r * c->r;
        else if (auto *s = dynamic_cast<Square *> (shape))
          sum += s->side * s->side;
      ]]></before>
      <after><![CDATA[
        sum += shape->area ();
      ]]></after>
    </explanation>
    <example name="casts" fires="yes" severity="high" subject="__dynamic_cast">
      main;total_area;__dynamic_cast 300
      main;total_area;__dynamic_cast;__strcmp_avx2 350
      main;total_area 350
    </example>
    <example like="casts" fires="no"><change from="total_area;__dynamic_cast;" to="std::use_facet;__dynamic_cast;"/></example>
    <example like="casts" fires="yes"><change from="total_area;__dynamic_cast 300" to="std::use_facet;__dynamic_cast 300"/></example>
    <example name="facets" fires="no">
      # Overhead  Command  Shared Object  Symbol
      60.00%  shop  shop  [.] parse
      35.00%  shop  libstdc++.so.6  [.] __dynamic_cast
      5.00%  shop  libstdc++.so.6  [.] std::use_facet&lt;std::ctype&lt;char> >
    </example>
    <example like="facets" fires="yes"><change from="35.00" to="39.00"/><change from="5.00" to="1.00"/></example>
    <example like="casts" fires="yes" severity="medium"><change from="area 350" to="area 1500"/></example>
    <example like="casts" fires="no">
      <change from="__dynamic_cast 300" to="__dynamic_cast 50"/>
      <change from="__dynamic_cast;" to="find_shape;"/>
    </example>
  </rule>

  <rule id="formatted-io" when="matters"
        supersedes="string-scan copy-overhead allocation-churn container-growth rtti-cost memory-zeroing lock-contention">
    <title>Converting between values and text takes a large share</title>
    <action>Format or parse less, or use a converter without a format string.</action>
    <param name="min_share" value="20%">the least share of the run</param>
    <let name="suspects">@formatted-io</let>
    <let name="helpers">@format-part</let>
    <param name="max_helpers" value="2">how many times its own cost its helpers can take, where the report shows no callers</param>
    <use block="cause-with-helpers"/>
    <let name="is_parsing">@parsing.share >= core.share / 2</let>
    <let name="is_rescanning">@string-reading.exists and @string-length.share >= stake / 2</let>
    <let name="building">@stream-setup.share</let>
    <let name="builds_streams">building >= stake / 4</let>

    <choose>
      <message when="is_parsing">reading values from text takes {stake} of {profile.whole}</message>
      <message>formatting text takes {stake} of {profile.whole}</message>
    </choose>
    <case name="rescanning" when="is_rescanning">
      <why>In most C libraries, sscanf measures the whole rest of its input on every call, so reading a long text with it is quadratic.</why>
      <try>Use strtol or strtod, and go on from the end pointer that they return.</try>
    </case>
    <case name="streams" when="builds_streams">
      <why>{building} of {profile.whole} is in building streams, each with its locale, and not in converting values.</why>
      <try>Convert numbers with std::to_chars and std::from_chars, and do not build a stringstream for each value.</try>
    </case>
    <case name="general">
      <why>The general routines handle every format and locale on each call, which costs more than the conversion itself.</why>
      <try when="not is_parsing">Do not format text that nobody reads, such as disabled log lines or keys that could be numbers.</try>
      <choose>
        <try when="@go.exists">Use strconv in place of fmt for single values.</try>
        <try when="@rust.exists">Use write! into one reused buffer in place of format! and to_string.</try>
        <try when="@fortran.exists">Read and write whole arrays, unformatted where possible.</try>
        <try when="@cxx.exists">Convert numbers with std::to_chars and std::from_chars.</try>
        <try when="@managed-code.exists">Where the layout is fixed, join or split the text directly, without a format string, and create each formatter only once.</try>
        <try when="is_parsing">Read large blocks and convert them with strtol or a small loop of your own, or store the data in binary.</try>
        <try>Write fixed text with memcpy or fputs, and integers with a small loop of your own.</try>
      </choose>
    </case>
    <let name="is_wasteful">is_rescanning or builds_streams</let>
    <use block="severity-by-evidence"/>
    <use block="cause-prospects"/>

    <explanation>
      <p>printf, scanf and streams interpret a format, consult the locale and set up a buffer for each call. That does not matter for a few lines, but it does for millions of values. A direct conversion is several times faster.</p>
      <before><![CDATA[
        std::ostringstream text;
        text << id;
        out += text.str ();
      ]]></before>
      <after><![CDATA[
        char digits[20];
        out.append (digits, std::to_chars (digits, digits + 20, id).ptr);
      ]]></after>
    </explanation>
    <example name="printing" fires="yes" severity="low" case="general" subject="__vfprintf_internal">
      main;make_key;snprintf;__vfprintf_internal 600
      main;count_key 400
      main 1
    </example>
    <example like="printing" fires="no"><change from="600" to="60"/></example>
    <example like="printing" fires="yes" severity="low" case="general"><change from="__vfprintf_internal" to="strlen"/></example>
    <example name="reading" like="printing" fires="yes" severity="low" case="general">
      <change from="printf" to="scanf"/>
      <change from="snscanf" to="sscanf"/>
    </example>
    <example like="reading" fires="yes" severity="high" case="rescanning">
      <change from="__vfscanf_internal" to="__rawmemchr_avx2"/>
    </example>
    <example name="streams" like="printing" fires="yes" severity="high" case="streams">
      <change from="snprintf;__vfprintf_internal" to="std::basic_ios&lt;char>::init"/>
    </example>
    <example like="streams" fires="yes" severity="medium"><change from="400" to="1400"/></example>
  </rule>

  <rule id="regex-compile" when="matters"
        supersedes="allocation-churn free-dominant container-growth copy-overhead memory-zeroing refcount-churn rtti-cost gc-pressure
                    string-scan tree-lookup hash-lookup sort-cost formatted-io calls-per-caller tiny-hot-function">
    <title>Compiling regular expressions takes a large share</title>
    <action>Compile each pattern once, and keep it.</action>
    <param name="min_share" value="15%">the least share of the run</param>
    <let name="suspects">@regex-compile</let>
    <let name="helpers">@regex-part</let>
    <param name="max_helpers" value="12">how many times its own cost its helpers can take, where the report shows no callers</param>
    <param name="min_calls" value="20">the fewest compilations that count as repeated</param>
    <use block="cause-with-helpers"/>
    <let name="compilations">core.entry.calls</let>
    <let name="is_wasteful">(compilations >= min_calls) ?? true</let>

    <message>compiling regular expressions takes {stake} of {profile.whole}</message>
    <detail when="compilations >= 2">{core.entry} is called {compilations} times.</detail>
    <case name="repeated" when="is_wasteful">
      <why>Compiling a pattern costs far more than matching it, so the same pattern is probably compiled for each use.</why>
      <choose>
        <try when="@go.exists">Call regexp.MustCompile once, for a variable of the package.</try>
        <try when="@rust.exists">Keep the Regex in a static LazyLock.</try>
        <try when="@cxx.exists">Make the regex object static const, or a member that is built once.</try>
        <try when="@python.exists">Call re.compile once, outside the loop, and use the methods of the pattern that it returns.</try>
        <try when="@java.exists">Keep the result of Pattern.compile in a static final field. The methods matches, replaceAll and split of String compile their pattern at each call.</try>
        <try>Compile each pattern once at the start, and keep the result.</try>
      </choose>
    </case>
    <case name="few">
      <why>Few patterns are compiled, so they are large, or the run is short.</why>
    </case>
    <try>Fixed text needs no pattern: a plain string search is faster.</try>
    <use block="severity-by-evidence"/>
    <use block="cause-prospects"/>

    <also on="calls" when="calls >= min_traced_calls">
      <param name="min_traced_calls" value="500">the fewest calls that a tracer counts</param>
      <let name="subject">[f for f in @regex-compile.members by f.calls].first</let>
      <use block="traced"/>
      <message>{subject} is called {calls} times</message>
      <why>Compiling a pattern costs far more than matching it, so the same pattern is probably compiled for each use.</why>
      <try>Compile each pattern once at the start, and keep the result.</try>
      <use block="trace-callers"/>
    </also>

    <explanation>
      <p>Before a regular expression can match, it is parsed and built into an automaton, with many allocations. A regex that is a local variable is built again on every call.</p>
      <before><![CDATA[
        bool is_id (const std::string &text) {
          std::regex id ("[A-Z]+-[0-9]+");
          return std::regex_match (text, id);
        }
      ]]></before>
      <after><![CDATA[
        bool is_id (const std::string &text) {
          static const std::regex id ("[A-Z]+-[0-9]+");
          return std::regex_match (text, id);
        }
      ]]></after>
    </explanation>
    <example name="sampled" fires="yes" severity="high" case="repeated" subject="regcomp">
      main;is_id;regcomp 400
      main;is_id;regcomp;malloc 400
      main;is_id;regexec 200
    </example>
    <example like="sampled" fires="yes" severity="medium"><change from="200" to="2000"/></example>
    <example like="sampled" fires="no"><change from="200" to="9000"/></example>
    <example fires="yes" severity="low" case="few">
      events: Ir
      fn=main
      cfn=regcomp
      calls=1 0
      0 8000000
      fn=regcomp
      0 8000000
    </example>
    <example name="traced" fires="yes" subject="regcomp" severity="medium">
      % time seconds usecs/call calls function
      80.00 0.800000 160 5000 regcomp
    </example>
    <example like="traced" fires="no"><change from="5000" to="50"/></example>
    <example fires="yes" says="probably called from matches" lacks="static">
      ncalls tottime percall cumtime percall filename:lineno(function)
      1 0.010 0.010 1.000 1.000 shop.py:1(scan)
      3000 0.008 0.000 0.990 0.000 shop.py:4(matches)
      3006 0.029 0.000 0.950 0.000 __init__.py:272(_compile)
    </example>
  </rule>

  <rule id="dynamic-loading" when="stake >= min_share and has_evidence and measures_work"
        supersedes="string-scan page-faults allocation-churn lock-contention memory-zeroing">
    <title>The dynamic loader takes a large share</title>
    <action>Load each library and look up each symbol once.</action>
    <param name="min_share" value="20%">the least share of the run</param>
    <param name="min_calls" value="100">the fewest calls of dlopen or dlsym that count as repeated</param>
    <!-- The loader's entry point has no name, and the whole program runs beneath it. -->
    <let name="nameless">[f for f in @dynamic-loader.members if f.is_unresolved and f.callers.count == 0]</let>
    <let name="entries">group([f for f in nameless if f.callees.count > 0 or not known(f.self)])</let>
    <let name="suspects">@dynamic-loader.without(@process-entry).without(entries)</let>
    <use block="cause"/>
    <let name="is_thread_local">@thread-storage.share >= stake / 2</let>
    <let name="is_on_demand">@run-time-loading.share >= stake / 2 or is_large and @run-time-loading.self_share >= 1%</let>
    <let name="is_repeated">is_on_demand and ((@run-time-loading.calls >= min_calls) ?? known(owner))</let>

    <case name="thread-local" when="is_thread_local">
      <message>finding thread-local variables takes {stake} of {profile.whole}</message>
      <why>In a shared library, each use of a thread-local variable can be a call into the loader.</why>
      <try>Take the variable's address once, outside the loop, or link that code statically.</try>
    </case>
    <case name="on-demand" when="is_on_demand">
      <message>loading libraries and looking up symbols takes {stake} of {profile.whole}</message>
      <why>dlopen maps and links a file, and dlsym searches by name. Either many libraries are loaded, or one is loaded or searched for each use.</why>
      <try>Keep the handle open, and keep the pointers that dlsym returns.</try>
      <try when="not profile.is_from_macos">LD_DEBUG=files prints each library as it is loaded.</try>
    </case>
    <case name="start">
      <message>loading libraries and looking up symbols takes {stake} of {profile.whole}</message>
      <why>This is paid at each start of a process, so the run is probably too short to show the program's own work.</why>
      <try>Profile a larger input. If the start itself matters, start fewer processes, link fewer libraries, or link statically.</try>
    </case>
    <let name="is_wasteful">is_thread_local or is_repeated</let>
    <use block="severity-by-evidence"/>
    <use block="speedup"/>
    <check>Profile again with the same input; {subject} should take far less.</check>

    <explanation>
      <p>The loader maps shared libraries and finds each symbol by its name. That takes about a millisecond for a small program, and shows only in a very short run, or where dlopen or dlsym is called again and again.</p>
      <before><![CDATA[
        for (int i = 0; i < n; i++)
          ((Filter) dlsym (plugin, "apply")) (&items[i]);
      ]]></before>
      <after><![CDATA[
        Filter apply = (Filter) dlsym (plugin, "apply");
        for (int i = 0; i < n; i++)
          apply (&items[i]);
      ]]></after>
    </explanation>
    <example name="dlsym" fires="yes" severity="high" case="on-demand" subject="do_lookup_x">
      main;run_filter;dlsym;_dl_lookup_symbol_x;do_lookup_x 600
      main;run_filter;apply 400
      main 0
    <fact name="bound" value="2.5"/></example>
    <example like="dlsym" fires="yes" severity="medium"><change from="400" to="1400"/></example>
    <example name="flat" fires="yes" severity="low" case="on-demand">
      # Samples: 2K of event 'cpu-clock'
      # Event count (approx.): 500000000
      # Overhead  Command  Shared Object  Symbol
          95.00%  demo     ld-2.31.so     [.] do_lookup_x
           5.00%  demo     libc.so.6      [.] dlsym
    </example>
    <example like="flat" fires="yes" severity="low" case="start"><change from="500000000" to="5000000"/></example>
    <example like="flat" fires="no"><change from="cpu-clock" to="cache-misses"/></example>
    <example fires="no">
      main;dlsym;do_lookup_x 9
      main;apply 31
      main 1
    </example>
    <example like="dlsym" fires="yes" severity="low" case="on-demand"><change from="main;run_filter;dlsym" to="dlsym"/></example>
    <example like="dlsym" fires="yes" severity="low" case="start"><change from="dlsym;" to=""/></example>
    <example like="dlsym" fires="yes" severity="high" case="thread-local">
      <change from="dlsym;_dl_lookup_symbol_x;do_lookup_x" to="__tls_get_addr"/>
    </example>
    <example fires="no">
      main;dlopen;_dl_init;make_tables 500
      main;dlsym;do_lookup_x 20
      main;run_filter;apply 480
    </example>
    <example fires="no">
      # callgrind format
      events: Ir
      ob=/lib/ld-linux-x86-64.so.2
      fn=0x000000000001ab70
      0 15
      cob=/bin/demo
      cfn=(below main)
      calls=1 0
      0 90000000
      ob=/bin/demo
      fn=(below main)
      0 90000000
    </example>
  </rule>
</rules>
