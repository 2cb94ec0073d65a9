<?xml version="1.0" encoding="UTF-8"?>
<!-- Why source that was given says nothing about a costly function. -->
<rules version="1" for="source">

  <!-- Needs f. A function matters where much of the cost is in it, or in the libraries that it calls. -->
  <block id="unread-function">
    <param name="min_share" value="20%">the least share of the run in the function and its libraries</param>
    <let name="subject">f</let>
    <let name="stake">f.self_share + sum(a.cost.share for a in f.callees if not a.callee.is_users)</let>
    <let name="places">[d.position for d in f.definitions.take(3)]</let>
    <cite at="f"/>
  </block>

  <rule id="ambiguous-source" kind="trust" for-each="f in profile.hot" severity="note" limit="1"
        when="f.code_search == 'ambiguous' and stake >= min_share">
    <title>Several functions in the source could be the costly one</title>
    <action>Give the program with --exe, or only the code that was profiled.</action>
    <use block="unread-function"/>

    <message>the source has more than one {f}, so its code was not judged</message>
    <detail when="places.count > 1">The report fits those at {places}.</detail>
    <choose>
      <try when="profile.source_read == 'post'">Paste only the version that was profiled.</try>
      <try>Add --exe with the program, built with -g, whose debug information tells them apart. Or point --source-dir at this program's own folder.</try>
    </choose>

    <explanation>
      <p>Without a file and line, a function is found by its name, its parameters, its callers and its callees. Where those fit several definitions, advice on one of them could be about code that never ran.</p>
      <before>profadvise --source-dir . report.txt</before>
      <after>profadvise --source-dir . --exe ./app report.txt</after>
    </explanation>
    <example name="twins" fires="yes" subject="scan" severity="note" says="a.c:1 and b.c:1">
      <report>
        main;scan 60
        main;scan;strlen 60
        main;load 380
      </report>
      <source file="a.c">void scan(void) {}</source>
      <source file="b.c">void scan(void) { }</source>
    </example>
    <example like="twins" fires="no"><change from="strlen" to="step"/></example>
    <example like="twins" fires="no"><change from="scan(void) { }" to="skip(void) { }"/></example>
  </rule>

  <rule id="mismatched-source" kind="trust" for-each="f in profile.hot" severity="note" limit="1"
        when="stake >= min_share">
    <title>The source is not what was profiled</title>
    <action>Give the source that the program was built from, or profile again.</action>
    <use block="unread-function"/>
    <let name="neighbour">[g for g in profile.with_code if (g.object == f.object) ?? true].first</let>

    <case name="changed" when="f.code_search == 'mismatch'">
      <message>the source of {f} does not match the profile, so its code was not judged</message>
      <detail>The lines or calls in the report are not those of the function at {places.first}.</detail>
      <try>Give the version of the source that the program was built from, or build and profile again.</try>
    </case>
    <!-- An inlined lambda has no name to look for. -->
    <case name="missing" when="f.code_search == 'absent' and f.is_users and profile.source_read != 'post' and f.name != 'operator()'">
      <message>{f} was not found in the source, though {neighbour} was</message>
      <why>The source may be of another version, or this function comes from another folder, a macro or a file too large to read.</why>
      <try>Check that --source-dir holds all the code of the profiled version. With --exe and a build with -g, functions are found by file and line.</try>
    </case>

    <explanation>
      <p>A profile describes the program as it was when it was built. After an edit, the same line or name can stand for other code, and advice on that code would be wrong.</p>
      <before>git pull &amp;&amp; profadvise --source-dir . old-report.txt</before>
      <after>git pull &amp;&amp; make &amp;&amp; profadvise --source-dir . --run ./app</after>
    </explanation>
    <example name="moved" fires="yes" subject="scan" case="changed" severity="note" says="a.c:1">
      <report>
        events: Ir
        fl=a.c
        fn=scan
        2 90000000
        fn=load
        3 10000000
      </report>
      <source file="a.c">
        void scan(void) {}
        int n;
        void load(void) {}
      </source>
    </example>
    <example like="moved" fires="no"><change from="2 9" to="1 9"/></example>
    <example like="moved" fires="no"><change from="2 90000000" to="2 1500000"/></example>
    <example name="gone" like="moved" fires="yes" subject="scan" case="missing"><change from="void scan" to="void skip"/></example>
    <example like="moved" fires="no"><change from="void " to="void old"/></example>
    <example like="moved" fires="no"><change from="fn=scan" to="fn=memcpy"/></example>
    <example like="gone" fires="no"><change from="fn=scan" to="fl=???&#10;fn=operator()"/><change from="fn=load" to="fl=a.c&#10;fn=load"/></example>
    <example fires="no">
      main;scan 900
      main;load 50
      main;save 50
      void load(void) { read_all(); }
    </example>
  </rule>

  <rule id="no-parser" kind="trust" on="any" severity="note" when="profile.source_read == 'unparsed'">
    <title>This build cannot read source code</title>
    <action>Build profadvise with tree-sitter and its C++ grammar.</action>

    <message>the source was not read, since this build lacks tree-sitter or its C++ grammar</message>
    <try>Install libtree-sitter-dev and npm, then run ./quickstart.sh again in profadvise's own source folder.</try>

    <explanation>
      <p>The parser is optional. Without it, advice rests on the report alone: it can say where the cost is, but not which line to change.</p>
      <before>./configure &amp;&amp; make</before>
      <after>./quickstart.sh</after>
    </explanation>
    <example name="plain" fires="no">
      main;scan 900
      main;load 50
      main;save 50
    </example>
    <example like="plain" parser="no" fires="yes" severity="note"/>
  </rule>
</rules>
