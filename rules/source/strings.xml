<?xml version="1.0" encoding="UTF-8"?>
<!-- Code that goes through a whole text for each small piece of it. -->
<rules version="1" for="source">

  <family id="text-search">
    <names>
      strchr, strstr, strcasestr, strcspn, strpbrk, memchr, memmem, two_way_long_needle,
      std::basic_string::find*, std::char_traits::find
    </names>
    <only family="library"/>
    <except family="kernel"/>
  </family>

  <!-- Needs piece, and object: the text or array that it works on. Gives long_loop, the nearest loop
       that can run it often; outside, the object as that loop has it; and is_same: every round has
       the same object. -->
  <block id="same-object">
    <param name="min_length" value="50">the fewest rounds of a loop of fixed length</param>
    <let name="long_loop">if piece.repeater.rounds lt min_length then piece.repeater.repeater else piece.repeater</let>
    <let name="outside">object.seen_from(long_loop)</let>
    <let name="is_enlarged">any(c.name.matches('*realloc') and c.mentions(outside) for c in long_loop.calls)</let>
    <let name="is_same">is_enlarged or not outside.is_set_in(long_loop)</let>
    <cite at="long_loop" when="long_loop.position != piece.position">the loop that repeats it</cite>
  </block>

  <!-- Follows same-object. Gives is_refilled: every round starts the text afresh. -->
  <block id="refill">
    <let name="filling">'$(strcpy|strncpy|sprintf|snprintf|memset|memcpy|fgets)($to, ...)
      or $(read|recv)($_, $to, ...) or getline($_, $to) or $to[0] = $_ or *$to = $_ or $to.clear()'</let>
    <let name="fills">long_loop.find(filling)</let>
    <let name="sure_fills">[f for f in fills if not f.contains(piece) and all(g.contains(f) for g in f.guards)]</let>
    <let name="is_refilled">any(f.part('to').is_like(object) or f.part('to').is_like(outside) for f in sure_fills)</let>
  </block>

  <!-- Needs piece and subject. Gives the cost of finding the ends of C strings. -->
  <block id="cost-of-measuring">
    <let name="suspects">@string-length</let>
    <let name="peers">profile.find('$(strlen|wcslen|strcat|strncat|strlcat|sscanf)(...)')</let>
    <use block="cost-in-library"/>
    <let name="cost">library_cost</let>
    <let name="covers">suspects</let>
  </block>

  <!-- Of several calls, the likeliest is one that the compiler cannot move, and then one in a condition. -->
  <rule id="length-in-loop"
        for-each="piece in [p for p in [f.code for f in profile.with_code if @string-length.share >= 5%]
                  .find('$(strlen|wcslen)($text) or g_utf8_strlen($text, $_)')
                  by (if p.part('text').is_written_in(p.loop) then 2 else 0) + (if p.loop.condition.contains(p) then 1 else 0)]"
        when="is_same and (is_tested or not is_handed_on) and not is_refilled and matters"
        supersedes="string-scan calls-per-caller tiny-hot-function slow-item-operation">
    <title>A string is measured again on every round of a loop</title>
    <action>Take the length once, before the loop.</action>
    <param name="min_share" value="15%">the least share of the run</param>
    <let name="subject">piece.function</let>
    <let name="object">piece.part('text')</let>
    <use block="cost-of-measuring"/>
    <use block="code-stake"/>
    <let name="source">piece</let>
    <cite at="source">reads all of {object} each time</cite>
    <use block="same-object"/>
    <use block="refill"/>
    <let name="is_tested">long_loop.condition.contains(piece) ?? false</let>
    <let name="others">[c for c in long_loop.calls if c.name != piece.definition.name and not c.name.matches('str*')]</let>
    <let name="users">[c for c in others if any(a.root.is_like(outside.root) and not a.has('$_[$_]') for a in c.arguments)]</let>
    <let name="is_handed_on">any(outside.may_change_in(c) for c in users if not c.contains(piece))</let>
    <message>{piece.definition.name} calls {piece} on every round of a loop, which takes {stake} of {profile.whole}</message>
    <why>A C string does not store its length, so {piece.name} reads it to its end each time. Where the loop runs over the
      same string, the cost grows with the square of its length.</why>
    <choose>
      <try when="long_loop.definition == piece.definition">Take the length once, before the loop. If the loop changes the
        length, adjust the variable there.</try>
      <try>Take the length once, before the loop in {long_loop.definition.name}, and pass it on.</try>
    </choose>
    <fix>size_t length = {piece};</fix>
    <use block="severity-by-stake"/>
    <use block="code-prospects"/>
    <explanation>
      <p>A compiler moves strlen out of a loop only if it can prove that the string stays the same. A store through any
        char pointer, or a call of an unknown function, is enough to prevent that.</p>
      <before><![CDATA[
        for (size_t i = 0; i < strlen (text); i++)
          out[i] = table[(unsigned char)text[i]];
      ]]></before>
      <after><![CDATA[
        size_t length = strlen (text);
        for (size_t i = 0; i < length; i++)
          out[i] = table[(unsigned char)text[i]];
      ]]></after>
    </explanation>
    <example name="base" fires="yes" severity="high" points-at="strlen (s)">
      <report>
        main;f;strlen 900
        main;f 9
        main;g 90
      </report>
      <source>
        void f (char *s) { for (int i = 0; i &lt; strlen (s); i++) s[i]++; }
      </source>
    </example>
    <example like="base" fires="no"><change from=" 900" to=" 9"/></example>
    <example like="base" fires="no"><change from="s[i]++" to="s = next ()"/></example>
    <example like="base" fires="yes"><change from="s[i]++" to="edit (s)"/></example>
    <example like="base" fires="no"><change from="s[i]++" to="fgets (s, 9, in)"/></example>
    <example like="base" fires="no">
      <change from="strlen (s); i++) s[i]++" to="n; i++) { edit (s); t += strlen (s); }"/>
    </example>
    <example like="base" fires="yes"><change from="strlen (s); i++) s[i]++" to="n; i++) t += strlen (s)"/></example>
    <example like="base" fires="no">
      <change from="for (int i = 0; i &lt; strlen (s); i++)" to="if (strlen (s))"/>
    </example>
    <example like="base" fires="yes" severity="medium"><change from=" 900" to=" 40"/></example>
    <example name="recursive" like="base" fires="yes">
      <change from="for (int i = 0; i &lt; strlen (s); i++) s[i]++;" to="if (more (strlen (s))) f (s); } int main () { while (more ()) f (text);"/>
    </example>
    <example like="recursive" fires="no"><change from="f (s);" to="f (s + 1);"/></example>
  </rule>

  <rule id="append-from-start"
        for-each="piece in [f.code for f in profile.with_code if @string-length.share >= 5%]
                  .find('$(strcat|strncat|strlcat|wcscat|sprintf|snprintf)($text, ...) or strlen($text)')"
        when="appends and is_same and not is_refilled and matters"
        supersedes="string-scan calls-per-caller tiny-hot-function formatted-io copy-overhead length-in-loop
                    slow-item-operation">
    <title>Each append looks for the end of the string</title>
    <action>Keep the length, and write at that offset.</action>
    <param name="min_share" value="20%">the least share of the run</param>
    <let name="subject">piece.function</let>
    <let name="object">piece.part('text')</let>
    <let name="prints_itself">piece.is('sprintf($text, $_, $text, ...) or snprintf($text, $_, $_, $text, ...)')</let>
    <let name="writing_at">'$(sprintf|snprintf|vsnprintf|strcpy|strncpy|memcpy)($to + $at, ...)
      or $(sprintf|snprintf|vsnprintf|strcpy|strncpy|memcpy)(&amp;$to[$at], ...) or $to[$at] = $_'</let>
    <let name="writes">piece.definition.find(writing_at)</let>
    <let name="is_offset">any(w.part('to').is_like(object) and w.part('at').latest == piece for w in writes)</let>
    <let name="appends">if piece.name == 'strlen' then is_offset else piece.name.matches('*cat') or prints_itself</let>
    <use block="cost-of-measuring"/>
    <use block="code-stake"/>
    <let name="source">piece</let>
    <cite at="source">reads all of {object} each time</cite>
    <use block="same-object"/>
    <use block="refill"/>
    <message>{piece.definition.name} looks for the end of {object} each time that it appends, which takes {stake} of
      {profile.whole}</message>
    <why>{piece.name} reads {object} from its start to find its end, so the cost grows with the square of its length.</why>
    <try>Keep the length in a variable beside {object}, and write at that offset.</try>
    <fix>length += snprintf({object} + length, size - length, "%s", piece);</fix>
    <use block="severity-by-stake"/>
    <use block="code-prospects"/>
    <explanation>
      <p>A C string does not store its length. To build a text from n pieces with strcat, the first piece is read n
        times, the second n - 1 times, and so on.</p>
      <before><![CDATA[
        text[0] = '\0';
        for (int i = 0; i < n; i++)
          strcat (text, words[i]);
      ]]></before>
      <after><![CDATA[
        text[0] = '\0';
        size_t length = 0;
        for (int i = 0; i < n && length < size; i++)
          length += snprintf (text + length, size - length, "%s", words[i]);
      ]]></after>
    </explanation>
    <example name="base" fires="yes" severity="high" points-at="strcat">
      <report>
        main;f;strcat 900
        main;f 9
        main;g 90
      </report>
      <source>
        void f (char *s) { while (more ()) { strcat (s, word); } }
      </source>
    </example>
    <example like="base" fires="no"><change from=" 900" to=" 9"/></example>
    <example like="base" fires="no"><change from="{ strcat" to="{ *s = 0; strcat"/></example>
    <example like="base" fires="no"><change from="{ strcat" to="{ s = next (); strcat"/></example>
    <example like="base" fires="yes"><change from="{ strcat" to="{ s = realloc (s, n); strcat"/></example>
    <example like="base" fires="yes"><change from="strcat (s, word)" to="sprintf (s, &quot;%s%d&quot;, s, n)"/></example>
    <example like="base" fires="yes"><change from="strcat (s, word)" to="strcpy (s + strlen (s), word)"/></example>
    <example like="base" fires="no"><change from="strcat (s, word)" to="t += strlen (s)"/></example>
    <example like="base" fires="no"><change from="strcat (s, word)" to="sprintf (s, &quot;%d&quot;, n)"/></example>
    <example like="base" fires="yes" severity="medium"><change from=" 900" to=" 40"/></example>
  </rule>

  <rule id="rest-of-text"
        for-each="piece in [f.code for f in profile.with_code if @string-length.share >= 5%]
                  .find('$(sscanf|strlen)($text, ...) or strlen($text)')"
        when="(has_offset or advances) and matters"
        supersedes="string-scan calls-per-caller formatted-io length-in-loop rescanned-input">
    <title>The rest of a text is measured for each item in it</title>
    <action>Parse with strtol or strtod, and keep a pointer to the end.</action>
    <param name="min_share" value="20%">the least share of the run</param>
    <let name="subject">piece.function</let>
    <let name="object">piece.part('text')</let>
    <let name="walker">piece.repeater</let>
    <let name="cursor">object.seen_from(walker)</let>
    <let name="steps">walker.find('$p += $_ or $p++ or ++$p or $p = $_ + $_ or $p = $(strchr|strstr|memchr)(...)')</let>
    <let name="offset">cursor.as('$_ + $at or &amp;$_[$at]').part('at')</let>
    <let name="has_offset">not cursor.root.is_set_in(walker) and any(s.part('p').is_like(offset) for s in steps)</let>
    <let name="advances">any(s.part('p').is_like(cursor) for s in steps)</let>
    <use block="cost-of-measuring"/>
    <use block="code-stake"/>
    <let name="source">piece</let>
    <message>{piece.definition.name} measures all the rest of the text for each item, which takes {stake} of
      {profile.whole}</message>
    <cite at="source">reads all of {object} each time</cite>
    <cite at="walker" when="walker.position != piece.position">the loop that repeats it</cite>
    <why>{piece.name} first reads from {object} to the end of the text, however little is wanted, so the cost grows with
      the square of the text's length.</why>
    <case name="sscanf" when="piece.name == 'sscanf'">
      <try>Parse with strtol or strtod, which stop after the number, or copy each line to a small buffer for sscanf.</try>
      <fix>
        char *end;
        value = strtod({object}, &amp;end);
      </fix>
    </case>
    <case name="strlen">
      <try>Find the end once, before the loop, and subtract.</try>
      <fix>size_t left = end - ({object});</fix>
    </case>
    <use block="severity-by-stake"/>
    <use block="code-prospects"/>
    <explanation>
      <p>The sscanf of most C libraries takes the length of its whole input before it parses anything. That is harmless
        for a line, and ruinous for a pointer into a large file.</p>
      <before><![CDATA[
        for (char *p = text; sscanf (p, "%lf%n", &value, &used) == 1; p += used)
          sum += value;
      ]]></before>
      <after><![CDATA[
        for (char *p = text, *end;; p = end) {
          value = strtod (p, &end);
          if (end == p)
            break;
          sum += value;
        }
      ]]></after>
    </explanation>
    <example name="base" fires="yes" case="sscanf" severity="high">
      <report>
        main;f;sscanf;strlen 900
        main;f 9
        main;g 90
      </report>
      <source>
        void f (char *s) { while (sscanf (s, form, &amp;v, &amp;n)) s += n; }
      </source>
    </example>
    <example like="base" fires="no"><change from=" 900" to=" 9"/></example>
    <example like="base" fires="no"><change from="s += n" to="at += n"/></example>
    <example like="base" fires="yes">
      <change from="s += n" to="at += n"/>
      <change from="(s, form" to="(s + at, form"/>
    </example>
    <example like="base" fires="no">
      <change from="s += n" to="s = line (at++)"/>
      <change from="(s, form" to="(s + at, form"/>
    </example>
    <example like="base" fires="yes" case="strlen">
      <change from="sscanf (s, form, &amp;v, &amp;n)" to="strlen (s)"/>
    </example>
    <example like="base" fires="yes" severity="medium"><change from=" 900" to=" 40"/></example>
  </rule>

  <rule id="string-rebuilt"
        for-each="piece in [f.code for f in profile.with_code if @moving.share >= 5%]
                  .find('$text = $text + ...')"
        when="object.type.is('$(string|wstring)') and lasts and not is_refilled and matters"
        supersedes="copy-overhead allocation-churn container-growth page-faults free-dominant">
    <title>A string is copied whole to add to its end</title>
    <action>Append in place with +=.</action>
    <param name="min_share" value="20%">the least share of the run</param>
    <let name="subject">piece.function</let>
    <let name="object">piece.part('text')</let>
    <let name="own_cost">0 * profile.total</let>
    <use block="cost-of-moving"/>
    <use block="code-stake"/>
    <let name="source">piece</let>
    <cite at="source">copies all of {object} each time</cite>
    <use block="same-object"/>
    <use block="refill"/>
    <let name="lasts">not long_loop.contains(outside.root.variable) and not object.has('$_[$_]')</let>
    <message>{piece.definition.name} copies all of {object} each time that it appends, which takes {stake} of
      {profile.whole}</message>
    <why>The + makes a new string from all that {object} holds so far, so the cost grows with the square of its length.</why>
    <try>Append in place with +=, which copies only the new piece.</try>
    <fix>{object} += piece;</fix>
    <use block="severity-by-stake"/>
    <use block="code-prospects"/>
    <explanation>
      <p>s = s + x allocates a string, copies s into it and frees the old one. s += x writes into the spare room of s,
        which doubles when it runs out.</p>
      <before><![CDATA[
        for (const auto &word : words)
          text = text + word;
      ]]></before>
      <after><![CDATA[
        for (const auto &word : words)
          text += word;
      ]]></after>
    </explanation>
    <example name="base" fires="yes" severity="high" says="+=">
      <report>
        main;f;memcpy 900
        main;f 9
        main;g 90
      </report>
      <source>
        void f () { std::string s; while (more ()) { s = s + word + ","; } }
      </source>
    </example>
    <example like="base" fires="no"><change from=" 900" to=" 9"/></example>
    <example like="base" fires="no"><change from="std::string s" to="int s"/></example>
    <example like="base" fires="no"><change from="{ s =" to="{ std::string s; s ="/></example>
    <example like="base" fires="no"><change from="{ s =" to="{ s.clear (); s ="/></example>
    <example like="base" fires="no"><change from="s = s +" to="s[i] = s[i] +"/></example>
    <example like="base" fires="yes" severity="medium"><change from=" 900" to=" 40"/></example>
  </rule>

  <rule id="search-from-start"
        for-each="piece in [f.code for f in profile.with_code if @text-search.share >= 5%]
                  .find('$text.$(find|find_first_of)($wanted) or $(strstr|strchr|strpbrk)($text, $wanted)')"
        when="is_same and not is_refilled and not wanted.is_set_in(long_loop) and is_edited and matters"
        supersedes="string-scan calls-per-caller rescanned-input">
    <title>Each search starts again at the beginning of the text</title>
    <action>Go on from where the last search ended.</action>
    <param name="min_share" value="20%">the least share of the run</param>
    <let name="subject">piece.function</let>
    <let name="object">piece.part('text')</let>
    <use block="same-object"/>
    <let name="wanted">piece.part('wanted').seen_from(long_loop)</let>
    <let name="editing">'$to.$(replace|erase|insert|append|push_back)(...) or $to[$_] = $_ or *$to = $_
      or $(memmove|memcpy|strcpy|strcat)($to, ...) or $(read|recv)($_, $to + $_, ...)'</let>
    <let name="edits">long_loop.find(editing)</let>
    <let name="is_edited">any(e.part('to').mentions(object) or e.part('to').root.latest == piece for e in edits)</let>
    <let name="suspects">@text-search</let>
    <let name="peers">profile.find('$_.$(find|find_first_of)(...) or $(strstr|strchr|strpbrk|memchr)(...)')</let>
    <use block="cost-in-library"/>
    <let name="cost">library_cost</let>
    <let name="covers">suspects</let>
    <use block="code-stake"/>
    <let name="source">piece</let>
    <cite at="source">starts at the beginning each time</cite>
    <use block="refill"/>
    <use block="rescan"/>
    <choose>
      <fix when="piece.name.matches('find*')">{object}.{piece.name}({wanted}, done)</fix>
      <fix>{piece.name}({object} + done, {wanted})</fix>
    </choose>
    <use block="severity-by-stake"/>
    <use block="code-prospects"/>
    <explanation>
      <p>A loop that replaces one match after another, or waits for the end of a message, has already seen all that lies
        before its last position.</p>
      <before><![CDATA[
        size_t at;
        while ((at = text.find ('\t')) != text.npos)
          text.replace (at, 1, " ");
      ]]></before>
      <after><![CDATA[
        size_t at = 0;
        while ((at = text.find ('\t', at)) != text.npos)
          text.replace (at, 1, " ");
      ]]></after>
    </explanation>
    <example name="base" fires="yes" severity="high">
      <report>
        main;f;strstr 900
        main;f 9
        main;g 90
      </report>
      <source>
        void f (char *s, char *w) { while ((p = strstr (s, w))) { *p = 1; } }
      </source>
    </example>
    <example like="base" fires="no"><change from=" 900" to=" 9"/></example>
    <example like="base" fires="no"><change from="*p = 1" to="n++"/></example>
    <example like="base" fires="no"><change from="*p = 1" to="*p = 1; s = p"/></example>
    <example like="base" fires="no"><change from="*p = 1" to="*p = 1; w++"/></example>
    <example like="base" fires="no"><change from="*p = 1" to="*p = 1; strcpy (s, t)"/></example>
    <example like="base" fires="yes"><change from="*p = 1" to="s[n] = 1"/></example>
    <example like="base" fires="yes" severity="medium"><change from=" 900" to=" 40"/></example>
  </rule>

  <!-- Needs piece, object and stake. -->
  <block id="rescan">
    <message>{piece.definition.name} scans {object} again from its start each time, which takes {stake} of
      {profile.whole}</message>
    <why>Each scan passes over all that the earlier ones have seen, so the cost grows with the square of the length.</why>
    <try>Remember where the last scan ended and what it had found, and go on from there.</try>
  </block>

  <rule id="count-from-start"
        for-each="piece in [l for l in profile.loops if l.function.self_share >= 5%]"
        when="piece.start.number == 0 and only_counts and is_same and moves_on and matters"
        supersedes="calls-per-caller tiny-hot-function slow-item-operation">
    <title>A count is taken from the start for each position</title>
    <action>Carry the count on from the last position.</action>
    <param name="min_share" value="20%">the least share of the run</param>
    <let name="subject">piece.function</let>
    <let name="object">first(r.part('text') for r in piece.find('$text[$at]') if r.part('at').is_like(piece.counter))</let>
    <use block="same-object"/>
    <let name="limit">piece.range.seen_from(long_loop)</let>
    <let name="advances">[a for a in long_loop.find('$p++ or ++$p or $p += $_') if not piece.contains(a)]</let>
    <let name="moves_on">any(a.part('p').is_like(limit) for a in advances)</let>
    <!-- A scan that looks for something else each time, or at other data, cannot be carried on. -->
    <let name="inputs">[v for v in piece.body.find('$v') if known(v.variable) and v.text == v.name]</let>
    <let name="foreign">[v for v in inputs if not object.mentions(v) and not v.is_set_in(piece) and not v.is_constant]</let>
    <let name="only_counts">foreign.count == 0 and not object.may_change_in(piece)</let>
    <use block="cost-in-body"/>
    <let name="cost">body_cost</let>
    <let name="covers">subject.group</let>
    <use block="code-stake"/>
    <let name="source">piece</let>
    <cite at="source">starts at the beginning each time</cite>
    <use block="rescan"/>
    <fix>for (; done &lt; {piece.range}; done++)</fix>
    <use block="code-severity"/>
    <use block="code-prospects"/>
    <explanation>
      <p>A line number or a running total at one position is that at the last position, and a little more.</p>
      <before><![CDATA[
        for (int t = 0; t < n; t++) {
          int line = 1;
          for (size_t i = 0; i < tokens[t].offset; i++)
            line += text[i] == '\n';
          tokens[t].line = line;
        }
      ]]></before>
      <after><![CDATA[
        int line = 1;
        size_t done = 0;
        for (int t = 0; t < n; t++) {
          for (; done < tokens[t].offset; done++)
            line += text[done] == '\n';
          tokens[t].line = line;
        }
      ]]></after>
    </explanation>
    <example name="base" fires="yes" severity="high">
      <report>
        main;f 900
        main;g 90
        main 9
      </report>
      <source>
        int f (char *s, int end) { int n = 0; for (int i = 0; i &lt; end; i++) n += s[i] == 10; return n; }
        int main () { char *t; int key; for (int at = 0; t[at]; at++) g (f (t, at)); }
      </source>
    </example>
    <example like="base" fires="no"><change from=" 900" to=" 9"/></example>
    <example like="base" fires="no"><change from="i = 0" to="i = 1"/></example>
    <example like="base" fires="no"><change from="== 10" to="== s[end]"/></example>
    <example like="base" fires="no"><change from="(t, at)" to="(t, key)"/></example>
    <example like="base" fires="no"><change from="f (t, at)" to="f (t++, at)"/></example>
    <example like="base" fires="no"><change from="n += s[i] == 10" to="s[i] = n++"/></example>
    <example like="base" fires="yes" severity="medium"><change from=" 900" to=" 40"/></example>
  </rule>
</rules>
