<?xml version="1.0" encoding="UTF-8"?>
<!-- The cost of copying and clearing memory. -->
<rules version="1">

  <rule id="copy-overhead" when="matters" supersedes="allocation-churn">
    <title>Copying data takes a large share</title>
    <action>Pass references or views, and copy only what changes.</action>
    <param name="min_share" value="20%">the least share of the run</param>
    <let name="copiers">group([f for f in profile.hot if f.is_users and known(f.copied_class)]).with(@copy-assignment)</let>
    <let name="suspects">@copy.with(@container-copy).with(@string-concat).with(copiers)</let>
    <use block="cause"/>
    <let name="shifter">[b.function for b in core.callers.take(1) if b.function in @shifting].first</let>
    <let name="is_joining">@string-concat.cost >= core.cost / 2</let>
    <let name="objects">copiers.with(@container-copy)</let>
    <let name="copies_objects">objects.cost >= core.cost / 2</let>

    <case name="shifting" when="known(shifter)">
      <message>copying data takes {stake} of {profile.whole}</message>
      <why>The copying is done by {shifter}: adding or removing an item moves all the items behind it.</why>
      <try>Work at the end of the array, remove many items in one pass, or use a deque.</try>
    </case>
    <case name="joining" when="is_joining">
      <message>joining strings takes {stake} of {profile.whole}</message>
      <why>Each + makes a new string and copies both parts into it. Where a loop builds one string that way, the cost grows with the square of its length.</why>
      <choose>
        <try when="@go.exists">Write the pieces to a strings.Builder in place of += and +.</try>
        <try when="@cxx.exists">Append with s += piece in place of s = s + piece.</try>
        <try when="@jvm-library.exists">Append the pieces to one StringBuilder.</try>
        <try>Collect the pieces in a list, and join them once.</try>
      </choose>
    </case>
    <case name="objects" when="copies_objects">
      <message>copying objects takes {stake} of {profile.whole}</message>
      <detail when="objects.entry.calls >= 2">{objects.entry} makes {objects.entry.calls} copies.</detail>
      <choose>
        <why when="@deep-copy.exists">A deep copy visits every object that can be reached, however little of it is changed afterwards.</why>
        <why>Such copies are rarely written out: they hide in parameters, return values, assignments and loop variables.</why>
      </choose>
      <choose>
        <try when="@deep-copy.exists">Copy only the parts that will change and share the rest, or change the object in place and undo that afterwards.</try>
        <try>Look for objects that are passed, assigned or looped over by value, and use const&amp;, std::string_view or std::move.</try>
      </choose>
    </case>
    <case name="bytes">
      <message>copying data takes {stake} of {profile.whole}</message>
      <why>Copying is fast for each byte, so either the data is large or it is copied very often.</why>
      <use block="count-calls"/>
      <choose>
        <try when="@go.exists">Pass pointers or slices in place of large structs, avoid converting between string and []byte, and do not insert or remove at the front of a slice.</try>
        <try when="@rust.exists">Borrow in place of clone and to_vec, and put large values in a Box so that moving them is cheap.</try>
        <try when="@cxx.exists">Look for objects that are passed, assigned or looped over by value, and use const&amp;, std::string_view or std::move.</try>
        <try when="@java.exists">Append to one StringBuilder or list in place of making a longer copy each time, and copy only the part that is used.</try>
        <try>Pass a pointer in place of a copy, swap buffers in place of copying them, and copy only the part that is used.</try>
      </choose>
      <try when="not @go.exists">Inserting or removing at the front of an array also copies all the rest.</try>
    </case>
    <let name="is_avoidable">known(shifter) or is_joining or copies_objects</let>
    <let name="is_overhead">owner not in @data-mover</let>
    <use block="severity-of-overhead"/>
    <use block="cause-prospects"/>
    <gain when="@cxx.exists and not known(shifter) and known(owner) and known(bound) and reach lt 95%">Constructing and destroying the objects is not all counted, so the real gain can be larger.</gain>

    <explanation>
      <p>memcpy and memmove are as fast as copying can be, so the only gain is in copying less. Many copies are not written out in the source: they hide in parameters, assignments and loop variables, and in inserting at the front of an array.</p>
      <before><![CDATA[
        for (auto order : orders)
          total += order.amount;
      ]]></before>
      <after><![CDATA[
        for (const auto &order : orders)
          total += order.amount;
      ]]></after>
    </explanation>
    <example name="bytes" fires="yes" severity="medium" case="bytes" subject="memmove">
      main;step;__memmove_avx_unaligned_erms 550
      main;report 450
      main 1
    </example>
    <example like="bytes" fires="yes" severity="low" says="may simply be"><change from="step" to="inflate_block"/></example>
    <example like="bytes" fires="yes" severity="low"><change from="450" to="900"/></example>
    <example like="bytes" fires="no"><change from="450" to="4500"/></example>
    <example like="bytes" fires="yes" severity="high" case="shifting">
      <change from="step" to="step;std::vector&lt;Job>::erase"/>
    </example>
    <example like="bytes" fires="yes" severity="high" case="joining" says="strings.Builder">
      <change from="main;step;__memmove_avx_unaligned_erms" to="main.render;runtime.concatstrings;runtime.memmove"/>
    </example>
    <example fires="yes" case="bytes" says="--tree=caller" lacks="--tool=callgrind">
      9,000,000 (100.0%)  PROGRAM TOTALS
      Ir  file:function
      8,000,000 (88.89%)  memmove.S:memcpy [/lib/libc.so.6]
      1,000,000 (11.11%)  a.c:step [/a]
    </example>
    <example name="objects" like="bytes" fires="yes" severity="high" case="objects" subject="Grid">
      <change from="__memmove_avx_unaligned_erms" to="Grid&lt;int>::Grid(Grid&lt;int> const&amp;)"/>
    </example>
    <example like="objects" fires="yes" severity="high" case="objects"><change from="::Grid(" to="::operator=("/></example>
    <example like="objects" fires="yes" severity="medium"><change from="450" to="1500"/></example>
    <example like="objects" fires="no"><change from="(Grid&lt;int>" to="(Mesh"/></example>
    <example fires="no"><![CDATA[
      Each sample counts as 0.01 seconds.
        %   cumulative   self              self     total
       time   seconds   seconds    calls  us/call  us/call  name
       50.00      1.00     1.00  9000000     0.00     0.00  Grid::Grid(Grid const&)
       25.00      1.50     0.50  9000000     0.00     0.00  std::vector<int>::operator[](unsigned long)
       25.00      2.00     0.50  9000000     0.00     0.00  std::vector<int>::size()
    ]]></example>
    <example fires="no">
      main;step;memcpy 10
      main;report 25
      main 1
    </example>
    <example fires="no">
      # Samples: 2K of event 'page-faults'
      # Overhead  Command  Shared Object  Symbol
          60.00%  demo     libc.so.6      [.] memcpy
          40.00%  demo     demo           [.] step
    </example>
    <example fires="yes" subject="deepcopy" says="share the rest" lacks="std::">
      ncalls tottime percall cumtime percall filename:lineno(function)
      180900/300 0.225 0.000 0.470 0.002 copy.py:128(deepcopy)
      1 0.003 0.003 0.473 0.473 shop.py:23(clone)
    </example>
  </rule>

  <rule id="pass-by-value" rests-on="counts" limit="2"
        for-each="f in if @copy.exists or @container-copy.exists or [g for g in profile.functions if known(g.copied_class)].count > 0
          then [g for g in profile.functions if g.is_users by g.calls ?? (g.share / 100%)].take(1000) else unknown"
        supersedes="copy-overhead allocation-churn free-dominant tree-lookup hash-lookup page-faults calls-per-caller"
        when="n_copied > 0 and (is_costly or known(twin) and calls >= min_calls)">
    <title>A container is copied for each call, because it is passed by value</title>
    <action>Take the parameter by const reference.</action>
    <param name="min_share" value="15%">the least share of the run</param>
    <param name="min_calls" value="100000">the fewest calls, where the times cannot be used</param>
    <let name="subject">f</let>
    <let name="sequences">['std::vector', 'std::deque', 'std::list', 'std::string', 'std::basic_string']</let>
    <let name="maps">['std::*map', 'std::set', 'std::*_set', 'std::*multiset']</let>
    <let name="types">f.value_types</let>
    <let name="taken_maps">[t for t in types if any(t.matches(kind) for kind in maps)]</let>
    <let name="containers">[t for t in types if t in sequences or t in taken_maps]</let>
    <let name="constructors">f.parameter_copies</let>
    <let name="n_copied">containers.count + constructors.members.count</let>
    <let name="copies">@copy.with(@container-copy).with(constructors)</let>
    <let name="covers">copies.with(@container-teardown).with(@system-allocator)</let>
    <!-- The copy is made, and charged, in the caller. -->
    <let name="copying">copies.owner_calling(f)</let>
    <let name="caller">copying.function</let>
    <let name="calls">[a.count for a in f.callers if a.caller == caller].first ?? f.calls</let>
    <!-- A twin is a copy that is made once a call, or once for each such parameter. -->
    <let name="fewest">95% * calls</let>
    <let name="most">105% * calls * n_copied</let>
    <let name="twin_call">[a for a in caller.calls_to(copies) if a.count >= fewest and a.count le most].first</let>
    <let name="twin_row">[g for g in @container-copy.members.take(100) if g.calls >= fewest and g.calls le most].first</let>
    <let name="has_callers">f.callers.count > 0</let>
    <let name="twin">if has_callers then twin_call.callee else twin_row</let>
    <!-- gprof knows no callers for memcpy and malloc. -->
    <let name="orphans">if profile.is_propagated then covers.orphans else unknown</let>
    <let name="traced">sum(b.share for b in covers.owners.take(10) if b.function == caller) + (orphans.self_share ?? 0%)</let>
    <let name="stake">min(if has_callers then traced else covers.share, 100% - (f.self_share ?? 0%))</let>
    <use block="floors"/>
    <let name="caller_copies">copying.share >= stake / 3 and ((copying.calls >= fewest) ?? true)</let>
    <let name="orphans_copy">calls >= 1000 and orphans.only(@copy).self_share >= stake / 2</let>
    <!-- With neither callers nor counts, only the kind of container links the two. -->
    <let name="is_bare">not has_callers and not known(calls) and f.share >= 1%</let>
    <let name="copier">@container-copy.top.base_name</let>
    <let name="copies_vector">'std::vector' in containers and copier.matches('std::vector::*')</let>
    <let name="copies_map">taken_maps.count > 0 and (copier.matches('*_Rb_tree::*') or copier.matches('*_Hashtable::*'))</let>
    <let name="kind_copies">is_bare and (copies_vector or copies_map) and @container-copy.share >= stake / 3</let>
    <let name="is_copied">known(twin) or caller_copies or orphans_copy or kind_copies</let>
    <let name="is_costly">profile.trusts_time and ((calls >= 20) ?? true) and is_large and is_copied</let>
    <severity when="not (is_costly ?? false)" is="low"/>

    <choose>
      <message when="not (is_costly ?? false)">{f} takes a container by value, which is copied {calls} times</message>
      <message when="constructors.exists">{f} takes an object by value, and copying it takes {stake} of {profile.whole}</message>
      <message when="known(twin)">{f} takes a container by value, and copying it takes {stake} of {profile.whole}</message>
      <message>{f} takes a container by value, and copying it probably takes {stake} of {profile.whole}</message>
    </choose>
    <choose>
      <cite when="known(calls)" at="f" cell="name">takes it by value, {calls} times</cite>
      <cite at="f" cell="name">takes it by value</cite>
    </choose>
    <choose>
      <cite at="twin_call" cell="calls">{twin_call.count} copies</cite>
      <cite at="twin" cell="calls">{twin.calls} copies</cite>
      <cite at="copies.top" cell="self">{copies.top.self_share} in its own code</cite>
    </choose>
    <detail>The copies are made in its caller, {caller}.</detail>
    <why>Each call builds a whole new copy for the parameter, and destroys it afterwards.</why>
    <try>Declare the parameter of {f} as const&amp;. If it must keep the value, pass it with std::move.</try>
    <use block="severity-by-stake"/>
    <let name="around">if caller.self_share le stake / 2 then caller.self_share else 0%</let>
    <use block="speedup-with-surroundings"/>
    <gain when="not orphans.exists">gprof does not see malloc and memcpy in shared libraries, so the real gain can be larger.</gain>
    <check>Profile again; the copying should be gone, and {f} should cost the same.</check>

    <explanation>
      <p>The copy for a by-value parameter is made before the call, so a profile charges it to the caller and the function itself looks innocent. The sign is a copy constructor that is called as often as a function with a container in its signature.</p>
      <before><![CDATA[
        double mean (std::vector<double> values);
      ]]></before>
      <after><![CDATA[
        double mean (const std::vector<double> &values);
      ]]></after>
    </explanation>
    <example name="flat" fires="yes" severity="high" subject="mean"><![CDATA[
      Each sample counts as 0.01 seconds.
        %   cumulative   self              self     total
       time   seconds   seconds    calls  us/call  us/call  name
       70.00      1.40     1.40   100000     0.00     0.00  std::vector<Cell>::vector(std::vector<Cell> const&)
       30.00      2.00     0.60   100000     0.00     0.00  mean(std::vector<Cell>)
    ]]><fact name="bound" value="3.33"/></example>
    <example like="flat" fires="no"><change from="Cell>)" to="Cell> const&amp;)"/></example>
    <example like="flat" fires="no"><change from="100000" to="10"/></example>
    <example like="flat" fires="no"><change from="1.40   100000" to="1.40      500"/></example>
    <example like="flat" fires="yes" severity="medium">
      <change from="70.00      1.40     1.40" to="25.00      0.20     0.20"/>
      <change from="30.00      2.00" to="75.00      0.80"/>
    </example>
    <example name="cheap" like="flat" fires="yes" severity="low" says="copied 100,000 times">
      <change from="70.00      1.40     1.40" to="10.00      0.20     0.20"/>
      <change from="30.00      2.00     0.60" to="90.00      2.00     1.80"/>
    </example>
    <example like="cheap" fires="no"><change from="100000" to="1000"/></example>
    <example like="cheap" fires="no"><change from="0.20   100000" to="0.20      500"/></example>
    <example like="flat" fires="yes" severity="low">
      <change from="1.40     1.40" to="0.14     0.14"/>
      <change from="2.00     0.60" to="0.20     0.06"/>
    </example>
    <example name="libc" like="flat" fires="yes" severity="high" says="probably">
      <change from="100000     0.00     0.00  std::vector&lt;Cell>::vector(std::vector&lt;Cell> const&amp;)" to="                          memcpy"/>
    </example>
    <example like="libc" fires="no"><change from="100000" to="100"/></example>
    <example like="libc" fires="no"><change from="memcpy" to="malloc"/></example>
    <example name="graph" fires="yes" severity="high" subject="total" says="takes an object"><![CDATA[
      events: Ir
      fn=audit()
      cfn=Order::Order(Order const&)
      calls=500 0
      0 7000000
      cfn=total(Order)
      calls=500 0
      0 3000000
      fn=Order::Order(Order const&)
      0 7000000
      fn=total(Order)
      0 3000000
    ]]></example>
    <example name="inlined" like="graph" fires="yes" severity="high" says="probably">
      <change from="Order::Order(Order const&amp;)&#10;calls=500" to="memcpy&#10;calls=9000"/>
      <change from="Order::Order(Order const&amp;)" to="memcpy"/>
      <change from="(Order)" to="(std::string)"/>
    </example>
    <example like="inlined" fires="no"><change from="calls=9000" to="calls=9"/></example>
    <example like="inlined" fires="no">
      <change from="memcpy" to="malloc"/>
      <change from="fn=audit()" to="fn=memcpy&#10;0 10&#10;fn=audit()&#10;cfn=memcpy&#10;calls=9000 0&#10;0 10"/>
    </example>
    <example name="bare" fires="yes" severity="high" says="probably"><![CDATA[
      # Samples: 2K of event 'cpu-clock'
      # Overhead  Command  Shared Object  Symbol
          60.00%  demo     demo           [.] std::vector<int>::operator=
          40.00%  demo     demo           [.] mean(std::vector<int>)
    ]]></example>
    <example like="bare" fires="no"><change from="mean(std::vector" to="mean(std::set"/></example>
    <example like="bare" fires="no"><change from="vector&lt;int>::operator=" to="_Rb_tree&lt;int>::_M_copy"/></example>
    <example name="sets" like="bare" fires="yes">
      <change from="mean(std::vector" to="mean(std::set"/>
      <change from="vector&lt;int>::operator=" to="_Rb_tree&lt;int>::_M_copy"/>
    </example>
    <example like="sets" fires="yes"><change from="_Rb_tree&lt;int>::_M_copy" to="_Hashtable&lt;int>::_M_assign"/></example>
    <example like="bare" fires="no"><change from="40.00%" to=" 0.50%"/></example>
    <example like="bare" fires="no"><change from="60.00%" to="55.00%  demo     libc.so.6      [.] malloc&#10;     5.00%"/></example>
    <example like="libc" fires="no"><change from="Cell>)" to="Cell> const&amp;)"/></example>
  </rule>

  <rule id="memory-zeroing" when="matters" supersedes="allocation-churn">
    <title>Clearing memory takes a large share</title>
    <action>Clear only the part that is used, or nothing if it is overwritten anyway.</action>
    <param name="min_share" value="15%">the least share of the run</param>
    <param name="min_calls" value="1000">the fewest calls that mean a buffer cleared for each use</param>
    <param name="min_call_events" value="2000">the fewest instructions or cycles that mean a large buffer</param>
    <let name="suspects">@zeroing</let>
    <use block="cause"/>
    <let name="per_call">core.cost_per_call</let>

    <message>clearing memory takes {stake} of {profile.whole}</message>
    <detail when="core.calls >= 2">That is {core.calls} calls, at {per_call} each.</detail>
    <why>Clearing is wasted where only a little of the buffer is used, or where all of it is overwritten next.</why>
    <try>Clear only the part that was used, or keep a length so that old contents do no harm.</try>
    <choose>
      <try when="core.callers.first.function in @system-allocate and not @go.exists">calloc clears each block; use malloc where it is overwritten anyway.</try>
      <try when="@cxx.exists">vector(n) and resize clear too; reserve does not.</try>
    </choose>
    <try>Keep any clearing that wipes secrets.</try>
    <let name="is_avoidable">core.calls >= min_calls and per_call.events >= min_call_events</let>
    <let name="is_overhead">true</let>
    <use block="severity-of-overhead"/>
    <use block="cause-prospects"/>

    <explanation>
      <p>Clearing costs in proportion to the size of the buffer, not to the data in it. It also pushes useful data out of the cache. An initialiser such as = {0} on a large array is a hidden memset.</p>
      <before><![CDATA[
        char line[65536] = {0};
        memcpy (line, text, length);
      ]]></before>
      <after><![CDATA[
        char line[65536];
        memcpy (line, text, length);
        line[length] = '\0';
      ]]></after>
    </explanation>
    <example name="sampled" fires="yes" severity="medium" subject="memset">
      main;send_reply;__memset_avx2_unaligned_erms 600
      main;route 400
      main 1
    </example>
    <example like="sampled" fires="yes" severity="low"><change from="400" to="1400"/></example>
    <example like="sampled" fires="no"><change from="400" to="9000"/></example>
    <example name="counted" fires="yes" severity="high">
      events: Ir
      fn=main
      0 9000000
      cfn=memset
      calls=2000 0
      0 8000000
      fn=memset
      0 8000000
    </example>
    <example like="counted" fires="yes" severity="medium"><change from="9000000" to="20000000"/></example>
    <example like="counted" fires="yes" severity="low"><change from="calls=2000" to="calls=2"/></example>
    <example like="counted" fires="yes" severity="low"><change from="calls=2000" to="calls=200000"/></example>
  </rule>
</rules>
