<?xml version="1.0" encoding="UTF-8"?>
<!-- Code that builds or works out the same thing again and again. -->
<rules version="1" for="source">

  <!-- What starts a random engine. -->
  <family id="random-setup">
    <names>
      std::random_device::*, std::mersenne_twister_engine::*, std::seed_seq::*, __x86_rdseed*, __x86_rdrand*,
      getentropy, getrandom, srandom_r, srandom, srand
    </names>
  </family>

  <rule id="regex-rebuilt" for-each="piece in if @regex-compile.share >= 2% then
          profile.find('$_ $_; or const $_ $_; or $(regex|wregex|regcomp|pcre_compile|pcre2_compile|g_regex_new)(...)') else unknown"
        when="is_regex and is_repeated and matters and is_likeliest"
        supersedes="regex-compile allocation-churn free-dominant container-growth copy-overhead memory-zeroing rtti-cost
                    refcount-churn string-scan tree-lookup hash-lookup sort-cost formatted-io calls-per-caller
                    tiny-hot-function temporary-container repeated-setup made-for-each-use">
    <title>A regular expression is compiled for each use</title>
    <action>Compile the pattern once, and keep it.</action>
    <param name="min_share" value="15%">the least share of the run</param>
    <let name="subject">piece.function</let>
    <let name="regex_types">['regex', 'wregex', 'basic_regex', 'RE2']</let>
    <let name="is_object">piece.type.name in regex_types and not piece.is_reference and not piece.is_pointer</let>
    <let name="is_regex">not piece.statement.is('static ...') and (piece.is('$_(...)') or is_object)</let>
    <let name="is_posix">piece.name == 'regcomp' and piece.is('$_(...)')</let>
    <let name="pattern">if is_posix then piece.arguments.second else piece.arguments.first ?? piece.value</let>
    <let name="is_fixed">pattern.given.inputs.count == 0 and pattern.library_calls.count == 0</let>
    <!-- regexec builds its states on first use, so a fresh pattern is slow to match too. -->
    <let name="helpers">if is_posix then @regex-part.with(@c-regex) else @regex-part</let>
    <let name="suspects">if profile.is_exact and not is_posix then @regex-compile else @regex-compile.with(helpers)</let>
    <let name="all_regexes">profile.find('$(regex|wregex) $_; or const $(regex|wregex) $_; or $(regex|wregex|regcomp)(...)')</let>
    <let name="peers">[p for p in all_regexes if not piece.contains(p) and ((p.loop.range.text != 'argc') ?? true)]</let>
    <use block="cost-of-objects"/>
    <let name="cost">library_cost</let>
    <let name="covers">suspects</let>
    <use block="code-stake"/>
    <use block="repetition"/>
    <let name="other">[p for p in peers if p.function == subject and p.depth >= piece.depth by p.depth].first</let>
    <let name="is_for_options">(piece.loop.range.text == 'argc') ?? false</let>
    <let name="is_likeliest">not known(other) or other.depth == piece.depth and not is_for_options</let>
    <let name="source">piece</let>
    <cite at="source">compiled each time</cite>
    <why>Compiling a pattern costs far more than matching it.</why>
    <case name="constant" when="is_fixed" severity="high">
      <message>{piece.definition.name} compiles the same regular expression again and again, which takes {stake} of {profile.whole}</message>
      <try when="is_object">Make it static, so that it is built once.</try>
      <try when="not (is_object ?? false)">Compile it once, keep it in a static variable, and do not free it after each use.</try>
      <fix when="is_object">static const {piece.written_type} {piece.written_name} {pattern};</fix>
      <fix when="piece.name in regex_types">static const std::{piece.name} pattern ({pattern});</fix>
      <fix when="is_posix">
        static regex_t re;
        static int ready;
        if (!ready)
          ready = regcomp (&amp;re, {pattern}, {piece.arguments.third}) == 0;
      </fix>
    </case>
    <case name="variable">
      <message>{piece.definition.name} compiles a regular expression for each use, which takes {stake} of {profile.whole}</message>
      <try>Where the same pattern comes again, compile it once, before the loop, and pass or keep the compiled one.</try>
    </case>
    <try>The same goes for the one at {other.position}.</try>
    <use block="code-prospects"/>
    <explanation>
      <p>Building a std::regex, or calling regcomp, parses the pattern and builds an automaton. A local variable does that on every call; a static one does it once, and can be shared by threads that only match with it.</p>
      <before><![CDATA[
        std::regex number ("[0-9]+");
        return std::regex_match (word, number);
      ]]></before>
      <after><![CDATA[
        static const std::regex number ("[0-9]+");
        return std::regex_match (word, number);
      ]]></after>
    </explanation>
    <example name="local" fires="yes" case="constant" severity="high" points-at="regex word">
      <report>
        main;std::basic_regex::_M_compile 900
        main;show 90
        main 10
      </report>
      <source file="a.cc">
        int main () {
          while (more ()) { regex word ("a+"); show (word); } }
      </source>
    </example>
    <example like="local" fires="no"><change from=" 900" to=" 9"/></example>
    <example like="local" fires="no"><change from="regex word" to="static regex word"/></example>
    <example like="local" fires="no"><change from="regex word" to="string word"/></example>
    <example like="local" fires="no"><change from="while (more ())" to=""/></example>
    <example like="local" fires="no"><change from="std::basic_regex::_M_compile" to="malloc"/></example>
    <example like="local" fires="yes" case="variable" severity="medium">
      <change from="&quot;a+&quot;" to="argv[i]"/>
    </example>
    <example like="local" fires="no">
      <change from="regex word (&quot;a+&quot;)" to="static auto word = regex (&quot;a+&quot;)"/>
    </example>
    <example like="local" fires="yes" case="variable"><change from="&quot;a+&quot;" to="text + 1"/></example>
    <example like="local" fires="yes" case="variable"><change from="&quot;a+&quot;" to="getenv (&quot;P&quot;)"/></example>
    <example like="local" fires="yes" says="The same goes">
      <change from="show (word);" to="regex flag (&quot;b&quot;);"/>
    </example>
    <example like="local" fires="yes" case="constant">
      <change from="regex word (&quot;a+&quot;)" to="regcomp (&amp;word, &quot;a+&quot;, 0)"/>
    </example>
    <example like="local" fires="yes" points-at="regex word">
      <change from="while" to="for (i = 1; i &lt; argc; i++) { regex flag (&quot;-q&quot;); }&#10;while"/>
    </example>
    <example like="local" fires="yes" points-at="regex word">
      <change from="while" to="while (more ()) { regex flag (&quot;-q&quot;); }&#10;while (more ()) while"/>
    </example>
  </rule>

  <rule id="object-rebuilt" for-each="piece in if @stream-setup.with(@random-setup).exists then
          profile.find('$_ $_; or const $_ $_;') else unknown"
        when="(is_stream or is_engine) and is_repeated and matters"
        supersedes="formatted-io rtti-cost refcount-churn allocation-churn calls-per-caller tiny-hot-function
                    repeated-setup made-for-each-use">
    <title>A stream, a locale or a random engine is set up for each use</title>
    <action>Build it once, and use it again.</action>
    <param name="min_share" value="15%">the least share of the run</param>
    <let name="subject">piece.function</let>
    <let name="name">piece.written_name</let>
    <let name="type">piece.written_type</let>
    <let name="is_stream">piece.type.name.matches('*stringstream') or piece.type.name == 'locale'</let>
    <let name="is_engine">piece.type.name.matches('mt19937*') or piece.type.name == 'random_device'</let>
    <let name="setup">if is_stream then @stream-setup else @random-setup</let>
    <let name="suspects">if is_stream then setup.with(@stream-part) else setup</let>
    <let name="peers">[d for d in profile.find('$_ $_; or const $_ $_;') if d.type.name == piece.type.name]</let>
    <use block="cost-of-objects"/>
    <!-- An engine that is drawn from in a loop of its own spends its time on the numbers. -->
    <let name="is_used_long">is_engine and any(l.mentions(name) for l in piece.scope.loops)</let>
    <let name="cost">if setup.share >= 3% and not is_used_long then library_cost else 0 * profile.total</let>
    <let name="covers">suspects</let>
    <use block="code-stake"/>
    <use block="repetition"/>
    <let name="source">piece</let>
    <message>{piece.definition.name} builds a new {type} each time, which takes {stake} of {profile.whole}</message>
    <cite at="source">built each time</cite>
    <case name="engine" when="is_engine">
      <why>Opening the source of entropy and seeding an engine cost far more than drawing a number.</why>
      <try>Seed one engine once, and keep it. With a fixed seed, that changes the numbers.</try>
      <fix>static thread_local std::mt19937 engine (std::random_device {{}} ());</fix>
    </case>
    <case name="locale" when="piece.type.name == 'locale'">
      <try>Make it static, so that it is built once.</try>
      <fix>static const {type} {name} {piece.value};</fix>
    </case>
    <case name="stream">
      <why>Each new stream sets up a locale, which can cost more than the conversion.</why>
      <try>For a single number, use std::to_chars or std::from_chars. Otherwise keep one stream, and reset it.</try>
      <fix>
        static thread_local {type} {name};
        {name}.clear ();
        {name}.str (...);
      </fix>
    </case>
    <severity when="stake >= 35%" is="high"/>
    <use block="code-prospects"/>
    <explanation>
      <p>Some objects are cheap to use and costly to build. A string stream copies the global locale and looks up its facets, and a Mersenne twister fills 2.5 kB of state before it gives its first number.</p>
      <before><![CDATA[
        std::mt19937 engine (std::random_device {} ());
        return die (engine);
      ]]></before>
      <after><![CDATA[
        static thread_local std::mt19937 engine (std::random_device {} ());
        return die (engine);
      ]]></after>
    </explanation>
    <example name="stream" fires="yes" case="stream" severity="high" points-at="out">
      <report>
        main;std::locale::locale 900
        main;show 90
        main 10
      </report>
      <source file="a.cc">
        int main () {
          while (more ()) { ostringstream out; show (out); } }
      </source>
    </example>
    <example like="stream" fires="no"><change from=" 900" to=" 9"/></example>
    <example like="stream" fires="yes" severity="medium"><change from=" 900" to=" 40"/></example>
    <example like="stream" fires="no"><change from="while (more ())" to=""/></example>
    <example like="stream" fires="no"><change from="ostringstream" to="Widget"/></example>
    <example like="stream" fires="no"><change from="std::locale::locale" to="__dynamic_cast"/></example>
    <example like="stream" fires="yes" case="locale">
      <change from="ostringstream out" to="locale out (&quot;&quot;)"/>
    </example>
    <example name="engine" like="stream" fires="yes" case="engine">
      <change from="ostringstream" to="mt19937"/>
      <change from="std::locale::locale" to="std::random_device::_M_init"/>
    </example>
    <example like="engine" fires="no"><change from="mt19937" to="Widget"/></example>
    <example like="engine" fires="yes"><change from="mt19937" to="random_device"/></example>
    <example like="engine" fires="no"><change from="mt19937" to="static mt19937"/></example>
    <example like="engine" fires="no"><change from="show (out)" to="for (;;) show (out)"/></example>
  </rule>

  <family id="stream-part">
    <names>
      std::locale::*, std::ios_base::*ios_base, std::has_facet, std::use_facet, std::basic_ios::*basic_ios,
      std::basic_*stringstream::~*, newlocale, freelocale, _nl_*locale*
    </names>
    <include family="rtti"/>
  </family>

  <rule id="constant-rebuilt" for-each="piece in profile.find('$_ $_; or const $_ $_; or $_(...) $(+|*) $_(...)')"
        when="is_costly and is_repeated and is_constant and matters and is_likeliest"
        supersedes="allocation-churn free-dominant container-growth copy-overhead tree-lookup hash-lookup
                    calls-per-caller tiny-hot-function temporary-container repeated-setup made-for-each-use">
    <title>An object is built from the same constants again and again</title>
    <action>Make it static const, so that it is built once.</action>
    <param name="min_share" value="10%">the least share of the run</param>
    <param name="min_size" value="256B">the least size of a plain table that is costly to build</param>
    <use block="library-names"/>
    <let name="subject">piece.function</let>
    <let name="name">piece.written_name</let>
    <let name="is_variable">known(name)</let>
    <let name="model">if is_variable then piece else piece.calls.first.type</let>
    <let name="held">model.held_types(wrappers)</let>
    <let name="is_table">piece.held_bytes(wrappers) >= min_size and piece.value.is('{$_, ...}')</let>
    <let name="is_costly">any(t.name in collections for t in held) or is_table</let>

    <!-- It may be filled by the statements that follow, as long as those use nothing else. -->
    <let name="is_own">known(piece.type.members)</let>
    <let name="changes">[c.statement for c in piece.changes_in(piece.scope) if is_own or ((c.name in mutators) ?? true)]</let>
    <let name="is_read">any(s.mentions(name) for s in piece.scope.statements if s != piece)</let>
    <let name="is_filled">all(c.inputs.count == 1 and c.outer == piece.outer for c in changes)</let>
    <let name="has_contents">known(piece.value) or changes.count >= 3</let>
    <let name="is_returned">any(r.part('x').is_like(name) for r in piece.scope.find('return $x;'))</let>
    <let name="stays">not is_variable or has_contents and is_filled and is_read and not is_returned</let>
    <let name="is_made_of_constants">piece.inputs.count == 0 and piece.library_calls.count == 0</let>
    <let name="is_constant">not piece.statement.is('static ...') and is_made_of_constants and stays</let>

    <let name="constructors">group([f for f in profile.hot if known(f.copied_class)])</let>
    <let name="operators">group([a.callee for a in subject.callees if not is_variable and a.callee.base_name.matches('*operator*')])</let>
    <let name="storage">@system-allocator.with(@container-teardown).with(@container-copy).with(@copy)</let>
    <let name="suspects">if is_table then @copy else storage.with(@container-fill).with(constructors).with(operators)</let>
    <use block="allocating-code"/>
    <let name="peers">[m for m in profile.find(makers) if not (m.mentions(name) ?? false)]</let>
    <use block="cost-of-objects"/>
    <use block="cost-in-body"/>
    <let name="own_cost">if is_table and is_by_line then body_cost else 0 * profile.total</let>
    <let name="cost">library_cost + (own_cost ?? 0 * profile.total)</let>
    <let name="covers">if own_cost > library_cost then subject.group else suspects</let>
    <use block="code-stake"/>
    <use block="repetition"/>
    <let name="maker">[m for m in peers if m.function == subject and m.depth >= piece.depth by m.depth].first</let>
    <let name="locals">[d for d in subject.code.declarations if d.type.name in collections and d.inputs.count > 0]</let>
    <let name="doubt">maker ?? [d for d in locals if d.depth >= piece.depth].first</let>
    <let name="is_likeliest">(doubt.depth == piece.depth) ?? true</let>
    <let name="is_doubtful">known(doubt) and own_cost + operators.cost lt library_cost / 3</let>

    <let name="source">piece</let>
    <message>{piece.definition.name} builds {name} from the same constants each time, which takes {stake} of {profile.whole}</message>
    <message>{piece.definition.name} builds the same temporary {model} each time, which takes {stake} of {profile.whole}</message>
    <cite at="source">built each time</cite>
    <why>Nothing that it is made of changes, yet it is built and destroyed for each use.</why>
    <try>Make it static, so that it is built once.</try>
    <try when="changes.count > 0">Move the statements that fill it into its initializer.</try>
    <try when="piece.type.name.matches('*map')">A const map has no [], so use at or find.</try>
    <choose>
      <fix when="piece.is_array">static const {piece.written_type} {name}[] = ...;</fix>
      <fix>static const {piece.written_type} {name} = ...;</fix>
      <fix>static const {model} value = {piece};</fix>
    </choose>
    <use block="severity-by-doubt"/>
    <use block="code-prospects"/>
    <explanation>
      <p>A local table or matcher is built each time that its line runs, even if it is const. With static it is built the first time, and kept.</p>
      <before><![CDATA[
        const std::set<std::string> keywords = { "if", "else", "while" };
        return keywords.count (word);
      ]]></before>
      <after><![CDATA[
        static const std::set<std::string> keywords = { "if", "else", "while" };
        return keywords.count (word);
      ]]></after>
    </explanation>
    <example name="table" fires="yes" severity="high" points-at="odd =">
      <report>
        main;malloc 900
        main;show 90
        main 10
      </report>
      <source file="a.cc"><![CDATA[
        int main () {
          while (more ()) { set<int> odd = { 1, 3 }; show (odd.count (n)); } }
      ]]></source>
    </example>
    <example like="table" fires="no"><change from=" 900" to=" 9"/></example>
    <example like="table" fires="yes" severity="medium"><change from=" 900" to=" 40"/></example>
    <example like="table" fires="no"><change from="while (more ())" to=""/></example>
    <example like="table" fires="no"><change from="set&lt;int>" to="Point"/></example>
    <example like="table" fires="no"><change from="1, 3" to="1, n"/></example>
    <example like="table" fires="no"><change from="1, 3" to="1, rand ()"/></example>
    <example like="table" fires="no"><change from="show (" to="odd.insert (n); show ("/></example>
    <example like="table" fires="no"><change from="odd.count (n)" to="n"/></example>
    <example like="table" fires="no"><change from=" = { 1, 3 }" to=""/></example>
    <example like="table" fires="no"><change from="show (odd.count (n))" to="return odd"/></example>
    <example like="table" fires="yes" says="into its initializer">
      <change from=" = { 1, 3 }" to="; odd.insert (1); odd.insert (3); odd.insert (5)"/>
    </example>
    <example like="table" fires="yes" severity="low"><change from="show (" to="malloc (n); show ("/></example>
    <example like="table" fires="yes" severity="low">
      <change from="show (" to="list&lt;int> all (n + 1); show ("/>
    </example>
    <example like="table" fires="no"><change from="show (" to="for (;;) malloc (n); show ("/></example>
    <example name="array" like="table" fires="yes">
      <change from="set&lt;int> odd" to="int odd[99]"/>
      <change from="odd.count (n)" to="odd[n]"/>
      <change from="main;malloc" to="main;memcpy"/>
    </example>
    <example like="array" fires="no"><change from="[99]" to="[9]"/></example>
    <example like="array" fires="no"><change from="1, 3" to="0"/></example>
    <example name="temporary" fires="yes" says="temporary Rule">
      <report>
        main;operator+;malloc 900
        main;show 90
        main 10
      </report>
      <source file="a.cc"><![CDATA[
        struct Rule { vector<Rule> parts; };
        Rule &blank () { static const Rule r = Rule (' '); return r; }
        int main () { while (more ()) show (blank () + blank ()); }
      ]]></source>
    </example>
    <example like="temporary" fires="no">
      <change from="show (blank () + blank ());" to="{ static Rule r = blank () + blank (); }"/>
    </example>
    <example like="temporary" fires="yes" severity="high"><change from="show (" to="malloc (n), show ("/></example>
  </rule>

  <family id="container-fill">
    <names>
      std::_Rb_tree::_M_*insert*, std::_Rb_tree::_M_emplace*, std::_Rb_tree_insert_and_rebalance,
      std::_Rb_tree_decrement, std::_Hashtable::_M_insert*, std::vector::vector, std::vector::_M_range_initialize,
      std::basic_string::basic_string, std::__detail::_Prime_rehash_policy::*
    </names>
    <include family="container-growth"/>
  </family>

  <!-- Needs piece. Gives is_pure: it calls nothing of a library but arithmetic and what only reads, and
       names nothing that was not found, such as std::cout. -->
  <block id="purity">
    <let name="pure_calls">
      ['sqrt', 'sqrtf', 'cbrt', 'pow', 'powf', 'exp', 'expf', 'log', 'logf', 'log2', 'log10', 'sin', 'sinf', 'cos',
       'cosf', 'tan', 'tanh', 'asin', 'acos', 'atan', 'atan2', 'hypot', 'erf', 'lgamma', 'tgamma', 'fmod', 'floor',
       'ceil', 'round', 'abs', 'fabs', 'fmin', 'fmax', 'min', 'max', 'isnan', 'assert', 'static_cast', 'strlen',
       'strcmp', 'strncmp', 'memcmp', 'strchr', 'strstr', 'atoi', 'atof', 'stoi', 'stod', 'to_string', 'tolower',
       'toupper', 'isalpha', 'isdigit', 'isalnum', 'isspace', 'size', 'length', 'empty', 'begin', 'end', 'cbegin',
       'cend', 'rbegin', 'rend', 'at', 'front', 'back', 'data', 'c_str', 'substr', 'compare', 'find', 'find_if',
       'count', 'count_if', 'contains', 'accumulate', 'inner_product', 'max_element', 'min_element', 'distance']
    </let>
    <let name="own_work">['push_back', 'emplace_back', 'insert', 'reserve', 'append', 'sort', 'nth_element', 'transform']</let>
    <let name="calls_purely">all((c.name in pure_calls or c.name in own_work) ?? false for c in piece.library_calls)</let>
    <let name="is_pure">calls_purely and all(known(i.variable) or i.outer.is('$_.$_') or i.text.matches('M_*') for i in piece.inputs)</let>
  </block>

  <rule id="table-refilled" for-each="piece in [l for l in profile.loops if l.function.share >= 5%]"
        supersedes="math-library calls-per-caller repeated-setup"
        when="is_filling and matters and is_closed and is_pure and is_repeated">
    <title>A table is filled with the same values again and again</title>
    <action>Fill the table once, and keep it.</action>
    <param name="min_share" value="15%">the least share of the run</param>
    <let name="subject">piece.function</let>
    <let name="stores">piece.find('$table[$_] = $value or $table[$_][$_] = $value or $table.push_back($value)')</let>
    <let name="store">[s for s in stores if known(s.part('table').variable) and not s.part('value').is_constant].first</let>
    <let name="table">store.part('table')</let>
    <!-- In older C, the counters are declared before the loop. -->
    <let name="starts">[a.target.text for a in piece.find('$_ = $_') if not a.is('$x = $x $_ $_') and a.target.is_local]</let>
    <let name="is_closed">all(i.is_like(table) or i.text in starts for i in piece.inputs)</let>
    <let name="uses">[c for c in table.changes_in(piece.definition) if not piece.contains(c) and not known(c.name)]</let>
    <let name="is_fresh">not store.part('value').mentions(table) and uses.count == 0</let>
    <let name="is_filling">(table.is_local ?? false) and not table.is_parameter and not table.is_pointer and is_fresh</let>
    <use block="purity"/>
    <use block="cost-in-body"/>
    <let name="calls_cost">sum(c.arc.cost for c in piece.calls)</let>
    <let name="cost">(body_cost ?? 0 * profile.total) + calls_cost</let>
    <let name="covers">subject.group</let>
    <use block="code-stake"/>
    <use block="repetition"/>
    <let name="source">piece</let>
    <message>{piece.definition.name} fills {table} with the same values each time, which takes {stake} of {profile.whole}</message>
    <cite at="source">uses only constants</cite>
    <why>The loop depends on nothing that changes, and nothing else in the function writes to {table}.</why>
    <try>Make {table} static, and fill it once, before any threads start.</try>
    <fix>
      static int ready;
      if (!ready) {{
        for (...) {store};
        ready = 1;
      }}
    </fix>
    <use block="code-severity"/>
    <use block="code-prospects"/>
    <explanation>
      <p>A table of checksums, sines or weights saves time only if it is filled less often than it is read. The compiler does not move such a loop out of its function.</p>
      <before><![CDATA[
        uint32_t table[256];
        for (int i = 0; i < 256; i++)
          table[i] = crc_of_byte (i);
      ]]></before>
      <after><![CDATA[
        static uint32_t table[256];
        static int ready;
        if (!ready) {
          for (int i = 0; i < 256; i++)
            table[i] = crc_of_byte (i);
          ready = 1;
        }
      ]]></after>
    </explanation>
    <example name="sines" fires="yes" severity="high" points-at="sin (i)">
      <report>
        main;tone 900
        main;show 90
        main 10
      </report>
      <source file="a.cc"><![CDATA[
        double tone (int n) { double wave[256];
          for (int i = 0; i < 256; i++) wave[i] = sin (i);
          return wave[n]; }
        int main () { while (more ()) show (tone (next ())); }
      ]]></source>
    </example>
    <example like="sines" fires="no"><change from=" 900" to=" 9"/></example>
    <example like="sines" fires="yes" severity="medium"><change from=" 900" to=" 40"/></example>
    <example like="sines" fires="no"><change from="while (more ())" to=""/></example>
    <example like="sines" fires="no"><change from="sin (i)" to="sin (i * n)"/></example>
    <example like="sines" fires="no"><change from="sin (i)" to="rand ()"/></example>
    <example like="sines" fires="no"><change from="sin (i)" to="0"/></example>
    <example like="sines" fires="no"><change from="return wave[n]" to="wave[n]++"/></example>
    <example like="sines" fires="no"><change from="sin (i)" to="wave[i] + i"/></example>
    <example like="sines" fires="no"><change from="wave[256]" to="*wave"/></example>
    <example like="sines" fires="no"><change from="n) { double wave[256];" to="n, double wave[]) {"/></example>
    <example like="sines" fires="no">
      <change from="double tone (int n) { double wave[256];" to="double wave[256]; double tone (int n) {"/>
    </example>
    <example like="sines" fires="yes">
      <change from="double wave[256];" to="double wave[256]; int i;"/>
      <change from="(int i =" to="(i ="/>
    </example>
  </rule>

  <rule id="temporary-container" for-each="piece in if @system-allocator.share >= 5% then
          profile.find('$_ $_;') else unknown"
        when="is_container and is_scratch and is_repeated and matters and is_likeliest"
        supersedes="allocation-churn free-dominant container-growth made-for-each-use">
    <title>A temporary vector or string is allocated again and again</title>
    <action>Keep one outside the loop, and clear it for each use.</action>
    <param name="min_share" value="25%">the least share of the run</param>
    <let name="subject">piece.function</let>
    <let name="name">piece.written_name</let>
    <let name="is_container">piece.type.name in ['vector', 'string'] and not piece.is_reference and not piece.is_pointer</let>
    <!-- What a call returns or a copy brings has been allocated already. -->
    <let name="is_built_here">not piece.is('$_ $_ = $_;')</let>
    <let name="leaves">piece.scope.find('return $x; or move($x) or $_.$(push_back|emplace_back|swap)($x)')</let>
    <let name="is_flat">not piece.type.has('vector&lt;vector&lt;...>> or vector&lt;string>')</let>
    <let name="is_scratch">is_built_here and is_flat and not any(r.part('x').is_like(name) for r in leaves)</let>
    <let name="suspects">@system-allocator.with(@container-growth)</let>
    <use block="allocating-code"/>
    <let name="peers">[m for m in profile.find(makers) if not (m.part('x').is_like(name) ?? false)]</let>
    <use block="cost-of-objects"/>
    <let name="cost">library_cost ?? 0 * profile.total</let>
    <let name="covers">suspects</let>
    <use block="code-stake"/>
    <use block="repetition"/>
    <let name="joins">[j for j in subject.code.find('$a + $_') if j.part('a').type.name == 'string']</let>
    <let name="is_deepest">
      not any(m.function == subject and m.depth >= piece.depth for m in peers) and not any(j.depth >= piece.depth for j in joins)
    </let>
    <let name="is_likeliest">is_deepest and (known(piece.value) or piece.scope.find(makers).count > 0)</let>
    <let name="source">piece</let>
    <message>{piece.definition.name} allocates {name} anew each time, which takes {stake} of {profile.whole}</message>
    <cite at="source">built each time</cite>
    <why>Its memory is freed at the end of the block, only to be allocated again.</why>
    <try>Declare {name} outside the loop and reuse it: clear and assign keep its memory. If it has a small fixed size, use std::array.</try>
    <fix>
      {piece.written_type} {name};
      for (...) {{
        {name}.clear ();
    </fix>
    <severity when="stake >= 50%" is="high"/>
    <use block="code-prospects"/>
    <explanation>
      <p>A vector that is declared in a loop starts empty on each round, and allocates each time that it grows. One that outlives the loop soon has room enough.</p>
      <before><![CDATA[
        for (const auto &node : nodes) {
          std::vector<int> near;
          add_neighbours (node, near);
          visit (near);
        }
      ]]></before>
      <after><![CDATA[
        std::vector<int> near;
        for (const auto &node : nodes) {
          near.clear ();
          add_neighbours (node, near);
          visit (near);
        }
      ]]></after>
    </explanation>
    <example name="scratch" fires="yes" severity="high" points-at="near;">
      <report>
        main;malloc 900
        main;show 90
        main 10
      </report>
      <source file="a.cc"><![CDATA[
        int main () {
          while (more ()) { vector<int> near; near.push_back (n); show (near); } }
      ]]></source>
    </example>
    <example like="scratch" fires="no"><change from=" 900" to=" 9"/></example>
    <example like="scratch" fires="yes" severity="medium"><change from=" 900" to=" 60"/></example>
    <example like="scratch" fires="no"><change from="while (more ())" to=""/></example>
    <example like="scratch" fires="no"><change from="vector&lt;int>" to="list&lt;int>"/></example>
    <example like="scratch" fires="no"><change from="&lt;int>" to="&lt;string>"/></example>
    <example like="scratch" fires="no"><change from="near;" to="near = get ();"/></example>
    <example like="scratch" fires="no"><change from="show (near)" to="show (std::move (near))"/></example>
    <example like="scratch" fires="no"><change from="show (near)" to="malloc (n)"/></example>
    <example like="scratch" fires="no"><change from="show (near)" to="string &amp;all = get (); show (all + word)"/></example>
    <example like="scratch" fires="no"><change from="near.push_back (n);" to=""/></example>
    <example like="scratch" fires="no"><change from="&lt;int> near" to="&lt;int> *near"/></example>
    <example like="scratch" fires="no"><change from="&lt;int> near;" to="&lt;int> &amp;near (all);"/></example>
  </rule>

  <!-- Needs piece, a call in a loop, and min_share. Gives subject, loop, row (the callee in the report), stake,
       and is_costly: the result is used, and this call, not a namesake, has a cost that matters. -->
  <block id="repeated-call">
    <let name="subject">piece.function ?? piece.callee.function</let>
    <let name="loop">piece.loop</let>
    <let name="is_used">not piece.outer.is('$_;')</let>
    <let name="row">piece.arc.callee ?? (if known(piece.callee.inlined_at) then unknown else piece.callee.function)</let>
    <let name="is_scan">piece.name in ['accumulate', 'inner_product', 'max_element', 'min_element']</let>
    <let name="inner">[l for l in piece.loops by l.depth].first</let>
    <let name="is_work">(known(piece.callee) or row in @math or is_scan) and (known(row) or known(inner) or is_scan)</let>

    <!-- Other calls of the same function share its cost. -->
    <let name="nearby">if known(piece.arc) then subject.code.calls else profile.looped_calls</let>
    <let name="namesakes">[c for c in nearby if c.name == piece.name and not c.is_like(piece) and c.depth >= piece.depth]</let>
    <let name="others">[l for l in subject.code.loops if not piece.contains(l) and not l.contains(piece) and l.depth >= piece.depth]</let>
    <let name="is_by_line">piece.cost >= subject.self / 2</let>
    <let name="inlined_cost">if is_by_line then piece.cost else if others.count == 0 then subject.self else unknown</let>
    <let name="cost">(if known(row) then piece.arc.cost ?? row.cost else inlined_cost) ?? 0 * profile.total</let>
    <let name="covers">(row ?? subject).group</let>
    <use block="code-stake"/>
    <let name="is_costly">is_used and is_work and matters and namesakes.count == 0</let>
  </block>

  <rule id="invariant-call" for-each="piece in profile.looped_calls"
        when="is_costly and is_often and is_pure and is_steady"
        supersedes="calls-per-caller math-library tiny-hot-function sort-cost allocation-churn repeated-setup
                    made-for-each-use">
    <title>A loop repeats a call whose arguments do not change</title>
    <action>Make the call once, before the loop.</action>
    <param name="min_share" value="20%">the least share of the run</param>
    <param name="min_calls" value="8">the fewest calls for each pass of the caller</param>
    <use block="library-names"/>
    <use block="repeated-call"/>
    <let name="count">piece.arc.count ?? row.calls</let>
    <let name="is_often">(count >= min_calls * (piece.function.all_calls ?? 1)) ?? (loop.rounds >= min_calls) ?? true</let>
    <use block="purity"/>
    <let name="is_steady">all((c.name in pure_calls or c.name.matches('*printf')) and c.is('$_(...)') for c in piece.changes_in(loop))</let>

    <let name="source">piece</let>
    <let name="result_type">piece.callee.written_type.text ?? (if is_scan then 'auto' else 'double')</let>
    <message>{piece.definition.name} calls {piece.name} with the same arguments on every round, which takes {stake} of {profile.whole}</message>
    <detail when="count >= 2">{row} is called {count} times.</detail>
    <cite at="row ?? subject" cell="name">{stake} with its callees</cite>
    <cite at="source">the same each time</cite>
    <cite at="loop">the loop that repeats it</cite>
    <why>In the code that was read, the loop changes nothing that the call uses, and the call has no side effect.</why>
    <try>Check that this holds, also through other pointers and threads. Then call it once, before the loop.</try>
    <fix>
      const {result_type} value = {piece};
      for (...)
    </fix>
    <severity when="stake >= 50% and (known(row) or is_by_line)" is="high"/>
    <use block="code-prospects"/>
    <explanation>
      <p>The compiler moves a call out of a loop only where it can prove that the result is the same. A pointer that might alias, a function in another file or one that may set errno is enough to stop it.</p>
      <before><![CDATA[
        for (int i = 0; i < n; i++)
          out[i] = in[i] - mean (in, n);
      ]]></before>
      <after><![CDATA[
        const double centre = mean (in, n);
        for (int i = 0; i < n; i++)
          out[i] = in[i] - centre;
      ]]></after>
    </explanation>
    <example name="mean" fires="yes" severity="high" points-at="above">
      <report>
        main;mean 900
        main;show 90
        main 10
      </report>
      <source file="a.cc"><![CDATA[
        int mean (int *v, int n) { int sum = 0; while (n--) sum += v[n] * scale; return sum; }
        int scale;
        int main () { int v[N], n;
          for (int i = 0; i < n; i++) above += v[i] > mean (v, n); }
      ]]></source>
    </example>
    <example like="mean" fires="no"><change from=" 900" to=" 9"/></example>
    <example like="mean" fires="yes" severity="medium"><change from=" 900" to=" 40"/></example>
    <example like="mean" fires="no"><change from="mean (v, n)" to="mean (v, i)"/></example>
    <example like="mean" fires="no"><change from="above +=" to="v[i] +="/></example>
    <example like="mean" fires="no"><change from="above +=" to="scale +="/></example>
    <example like="mean" fires="no">
      <change from="above +=" to="unit () +="/><change from="int scale;" to="int scale; int &amp;unit () { return scale; }"/>
    </example>
    <example like="mean" fires="no"><change from="above += v[i] > " to=""/></example>
    <example like="mean" fires="no"><change from="* scale" to="* rand ()"/></example>
    <example like="mean" fires="no"><change from="* scale" to="* scale++"/></example>
    <example like="mean" fires="no"><change from="v[n] * scale" to="v[n]++"/></example>
    <example like="mean" fires="no"><change from="* scale" to="* errno"/></example>
    <example like="mean" fires="no"><change from="> mean" to="> atoi"/><change from="main;mean" to="main;atoi"/></example>
    <example like="mean" fires="yes">
      <change from="mean (v, n)" to="pow (n, 2)"/>
      <change from="main;mean" to="main;pow"/>
    </example>
    <example like="mean" fires="yes">
      <change from="mean (v, n)" to="accumulate (v, v + n, 0)"/>
      <change from="main;mean" to="main"/>
    </example>
    <example like="mean" fires="no"><change from="i &lt; n" to="i &lt; 3"/></example>
    <example like="mean" fires="no"><change from="v[i] >" to="refill (v) >"/></example>
    <example like="mean" fires="no"><change from="v[i] >" to="mean (v, i) >"/></example>
    <example name="inlined" like="mean" fires="yes" severity="medium"><change from="main;mean" to="main"/></example>
    <example like="inlined" fires="no"><change from="while (n--)" to=""/></example>
  </rule>

  <rule id="recomputed-results" for-each="piece in profile.looped_calls"
        when="is_costly and is_long_work and is_sweep and is_always and is_pure and is_steady and is_for_each and is_seen"
        supersedes="calls-per-caller math-library tiny-hot-function repeated-setup slow-item-operation">
    <title>A result is worked out again for each item, on every round of an outer loop</title>
    <action>Work out each item's result once, and keep the results in an array.</action>
    <param name="min_share" value="20%">the least share of the run</param>
    <param name="min_passes" value="8">the fewest rounds of the outer loop</param>
    <use block="repeated-call"/>
    <use block="purity"/>
    <let name="is_long_work">row in @math or piece.callee.loops.count > 0</let>
    <let name="outer_loop">loop.repeater</let>
    <let name="passes">if piece.function == outer_loop.function then outer_loop.rounds else piece.function.all_calls ?? outer_loop.rounds</let>

    <!-- The inner loop makes the call for each item, and meets the same items again. -->
    <let name="is_stepping">loop.update.is('$_++ or ++$_') ?? loop.is('for (... : $_) $_')</let>
    <let name="is_sweep">piece.varies_in(loop) and is_stepping and not loop.counter.is_set_in(loop.body)</let>
    <let name="is_skipped">loop.has('continue;') or any(t.part('b').contains(piece) for t in loop.find('$_ &amp;&amp; $b or $_ || $b'))</let>
    <let name="is_always">piece.guards.count == 0 and not is_skipped</let>
    <let name="is_triangle">(loop.start.as('$i + 1').part('i').is_like(outer_loop.counter)) ?? false</let>
    <let name="is_steady">
      all((c.name in pure_calls or c.name.matches('*printf')) and c.is('$_(...)') for c in piece.changes_up_to(outer_loop))
      and (is_triangle or all(c.name in pure_calls and c.is('$_(...)') for c in loop.start.changes_up_to(outer_loop)))
    </let>
    <!-- A loop that only repeats the same work is a benchmark's. -->
    <let name="is_for_each">
      any(c == outer_loop or c == outer_loop.update for c in loop.body.changes_up_to(outer_loop)) and ((passes >= min_passes) ?? true)
    </let>
    <!-- What was not read could change a global. -->
    <let name="is_seen">
      all(c.name in pure_calls or c.name in own_work or c.name.matches('*printf') or c.name.matches('*puts') for c in outer_loop.library_calls)
    </let>

    <let name="source">piece</let>
    <message>{piece.definition.name} works out {piece} again for the same items, which takes {stake} of {profile.whole}</message>
    <let name="is_run_once">not known(outer_loop.repeater) and ((outer_loop.function.all_calls le 1) ?? true)</let>
    <detail when="is_run_once and piece.arc.count >= 2 * loop.rounds">It makes {piece.arc.count} calls for at most {loop.rounds} different results.</detail>
    <cite at="row ?? subject" cell="name">{stake} with its callees</cite>
    <cite at="source">the same results each time</cite>
    <cite at="loop">goes through the items</cite>
    <cite at="outer_loop">the loop in {outer_loop.definition.name} that repeats it</cite>
    <why>In the code that was read, the result depends only on {loop.counter} and on data that the outer loop does not change, and the call has no side effect.</why>
    <try>Check that this holds, also through other pointers and threads. Then work out each result once, before the outer loop, and keep the results in an array.</try>
    <severity when="stake >= 50% and (known(row) or is_by_line)" is="high"/>
    <use block="code-prospects"/>
    <explanation>
      <p>Where each item is compared with all the others, whatever belongs to one item alone is worked out once for each pair. An array of those results takes n calls in place of n².</p>
      <before><![CDATA[
        for (int i = 0; i < n; i++)
          for (int j = 0; j < n; j++)
            cosine[i][j] = dot (v[i], v[j]) / norm (v[j]);
      ]]></before>
      <after><![CDATA[
        for (int j = 0; j < n; j++)
          norms[j] = norm (v[j]);
        for (int i = 0; i < n; i++)
          for (int j = 0; j < n; j++)
            cosine[i][j] = dot (v[i], v[j]) / norms[j];
      ]]></after>
    </explanation>
    <example name="base" fires="yes" severity="high" subject="rank" points-at="mean (t, j)">
      <report>
        main;rank;mean 900
        main;rank 10
        main;show 90
      </report>
      <source file="a.cc"><![CDATA[
        enum { G = 400 }; int scale;
        int mean (Table t, int p) { int sum = 0; for (int g = 0; g < G; g++) sum += t[p][g] * scale; return sum; }
        int rank (Table t, int own) { int above = 0;
          for (int j = 0; j < N; j++) above += mean (t, j) > own;
          return above; }
        int main () { Table all;
          for (int i = 0; i < N; i++) printf ("%d", rank (all, i)); }
      ]]></source>
    </example>
    <example like="base" fires="yes" severity="medium"><change from=" 900" to=" 40"/></example>
    <example like="base" fires="no"><change from=" 900" to=" 9"/></example>
    <example like="base" fires="no"><change from="for (int g = 0; g &lt; G; g++)" to="int g = 0;"/></example>
    <example like="base" fires="yes" severity="medium"><change from="rank;mean" to="rank"/></example>
    <example like="base" fires="no"><change from="mean (t, j)" to="mean (t, j + own)"/></example>
    <example like="base" fires="no"><change from="mean (t, j)" to="mean (t, 0)"/></example>
    <example like="base" fires="no"><change from="rank (all, i)" to="rank (all[i], i)"/></example>
    <example like="base" fires="no"><change from="rank (all, i)" to="leagues[i].rank (all, i)"/></example>
    <example like="base" fires="no"><change from="rank (all, i)" to="rank (all, 7)"/></example>
    <example like="base" fires="no"><change from="rank (all, i)" to="scale = rank (all, i)"/></example>
    <example like="base" fires="no"><change from="rank (all, i)" to="all[i][0] = rank (all, i)"/></example>
    <example like="base" fires="no"><change from="printf (&quot;%d&quot;," to="play ("/></example>
    <example like="base" fires="no"><change from="* scale" to="* errno"/></example>
    <example like="base" fires="no"><change from="i &lt; N" to="i &lt; 3"/></example>
    <example like="base" fires="no"><change from="j = 0" to="j = own"/></example>
    <example like="base" fires="no"><change from="j++" to="j += own"/></example>
    <example like="base" fires="no"><change from="above +=" to="j +="/></example>
    <example like="base" fires="no"><change from="above +=" to="if (j % N == own) above +="/></example>
    <example like="base" fires="no"><change from="above +=" to="above += j == own &amp;&amp;"/></example>
    <example like="base" fires="no">
      <change from="above += mean (t, j) > own;" to="{ if (j != own) continue; above += mean (t, j) > own; }"/>
    </example>
    <example name="pairs" fires="yes" points-at="sqrt">
      <report>
        main;sqrt 900
        main;show 90
        main 10
      </report>
      <source file="a.cc"><![CDATA[
        int main () { std::vector<double> v;
          for (int i = 0; i < N; i++)
            for (int j = i + 1; j < N; ++j) sum += v[i] / sqrt (v[j]); }
      ]]></source>
    </example>
    <example like="pairs" fires="yes">
      <change from="int j = i + 1; j &lt; N; ++j" to="double x : v"/><change from="v[j]" to="x"/>
    </example>
  </rule>

  <rule id="lost-flag" for-each="store in profile.find('$copy.$flag = $_')" when="is_lost and matters"
        supersedes="calls-per-caller formatted-io conversion-per-use">
    <title>A result is worked out again, because the flag that marks it as done is set in a copy</title>
    <action>Keep the flag with the shared data, or pass a pointer.</action>
    <param name="min_share" value="10%">the least share of the run</param>
    <let name="copy">store.part('copy')</let>
    <let name="subject">store.function</let>
    <let name="test">[g for g in store.guards if g.mentions(store.target)].first</let>
    <let name="is_copy">copy.is_parameter and not copy.is_reference and not store.target.text.matches('*->*')</let>
    <let name="is_read_later">any(store.precedes(s) and s.mentions(copy) for s in store.definition.statements if not s.is('return $_.$_;'))</let>
    <let name="is_lost">is_copy and known(test) and not known(store.loop) and not is_read_later</let>
    <let name="work">[c for c in store.statement.outer.calls if known(c.arc)]</let>
    <let name="piece">[c for c in work by c.arc.cost].first</let>
    <let name="covers">group([c.arc.callee for c in work])</let>
    <let name="cost">sum(a.cost for a in subject.callees if a.callee in covers)</let>
    <use block="code-stake"/>
    <let name="source">store</let>
    <message>{store.definition.name} sets {store.target} only in its own copy, so it does the same work again, which takes {stake} of {profile.whole}</message>
    <detail when="piece.arc.count >= 2">{piece.arc.callee} is called {piece.arc.count} times.</detail>
    <cite at="piece.arc" cell="name">{piece.arc.share} with its callees</cite>
    <cite at="source">lost when the function returns</cite>
    <cite at="test">so this holds every time</cite>
    <why>This looks like a cache, but {copy} is passed by value, so the caller never sees the flag.</why>
    <try>Keep the flag beside the cached result, in data that the callers share, or pass {copy} by pointer or reference.</try>
    <fix>{copy.declaration.written_type} *{copy}</fix>
    <severity when="stake >= 35%" is="high"/>
    <use block="code-prospects"/>
    <explanation>
      <p>A parameter is the function's own copy. A cache that marks its result as ready there gives the right answers, so no test fails, but it never saves any work.</p>
      <before><![CDATA[
        void prepare (Cache *cache, bool ready) {
          if (!ready)
            fill (cache);
          ready = true;
        }
      ]]></before>
      <after><![CDATA[
        void prepare (Cache *cache, bool *ready) {
          if (!*ready)
            fill (cache);
          *ready = true;
        }
      ]]></after>
    </explanation>
    <example name="cache" fires="yes" severity="high" points-at="n.ready = 1">
      <report>
        main;value;parse 900
        main;show 90
        main 10
      </report>
      <source file="a.cc">
        double value (Number n) {
          if (!n.ready) { n.data->value = parse (n.data); n.ready = 1; }
          return n.data->value; }
      </source>
    </example>
    <example like="cache" fires="no"><change from=" 900" to=" 9"/></example>
    <example like="cache" fires="yes" severity="medium"><change from=" 900" to=" 40"/></example>
    <example like="cache" fires="no"><change from="Number n" to="Number &amp;n"/></example>
    <example like="cache" fires="no"><change from="n.ready" to="n->ready"/></example>
    <example like="cache" fires="no"><change from="!n.ready" to="stale"/></example>
    <example like="cache" fires="no"><change from="return n.data->value" to="return use (n)"/></example>
    <example like="cache" fires="no"><change from="(Number n) {" to="() { Number n;"/></example>
    <example like="cache" fires="no"><change from="  if (" to="  for (;;) if ("/></example>
  </rule>

  <rule id="regex-matching" severity="low" when="matters"
        for-each="piece in if @regex-match.exists then
          profile.find('$(regex_search|regex_match|regex_replace)(...) or $(sregex_iterator|cregex_iterator|sregex_token_iterator) $_(...);') else unknown"
        supersedes="allocation-churn calls-per-caller tiny-hot-function">
    <title>Matching with std::regex takes a large share</title>
    <action>Scan for a simple pattern by hand, or use a faster library.</action>
    <param name="min_share" value="30%">the least share of the run</param>
    <let name="subject">piece.function</let>
    <let name="suspects">@regex-match</let>
    <let name="peers">profile.find('$(regex_search|regex_match|regex_replace)(...)')</let>
    <use block="cost-in-library"/>
    <let name="cost">library_cost ?? 0 * profile.total</let>
    <let name="covers">suspects</let>
    <use block="code-stake"/>
    <let name="source">piece</let>
    <message>matching a regular expression in {piece.definition.name} takes {stake} of {profile.whole}</message>
    <cite at="source">matches here</cite>
    <why>std::regex interprets the pattern and allocates for each match. For a complex pattern, this may simply be the work.</why>
    <try>Look for a simple pattern with find or a short loop. For a complex one, try RE2 or PCRE2.</try>
    <use block="code-prospects"/>
    <explanation>
      <p>Even a std::regex that is built once is slow to match, since it goes through a general automaton for each character.</p>
      <before><![CDATA[
        static const std::regex number ("[0-9]+");
        return std::regex_match (word, number);
      ]]></before>
      <after><![CDATA[
        return !word.empty () && word.find_first_not_of ("0123456789") == word.npos;
      ]]></after>
    </explanation>
    <example name="search" fires="yes" severity="low" points-at="regex_search">
      <report>
        main;std::__detail::_Executor::_M_dfs 900
        main;show 90
        main 10
      </report>
      <source file="a.cc">
        int main () { while (more ()) show (regex_search (line, word)); }
      </source>
    </example>
    <example like="search" fires="no"><change from=" 900" to=" 40"/></example>
  </rule>
</rules>
