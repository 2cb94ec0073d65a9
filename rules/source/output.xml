<?xml version="1.0" encoding="UTF-8"?>
<!-- Code that enters the kernel for each small item. -->
<rules version="1" for="source">

  <family id="opening-call">
    <names>
      fopen, fopen64, fclose, open, open64, openat, close, _IO_new_fopen, _IO_new_fclose, __fopen_internal, _IO_file_open,
      std::basic_filebuf::open, std::basic_filebuf::close, do_sys_openat2, path_openat, link_path_walk, do_dentry_open
    </names>
    <only family="library"/>
  </family>

  <!-- Needs piece, subject, min_share, peers and entries: the group of functions that the piece calls.
       Gives is_entered_often and is_costly. Callgrind does not see the kernel, but it counts the calls. -->
  <block id="cost-of-system-calls">
    <param name="min_calls" value="10000">the fewest calls, where they are counted</param>
    <param name="max_between" value="20000">the most instructions between two calls</param>
    <let name="suspects">entries.with(@kernel.without(@page-fault).without(@idle))</let>
    <use block="cost-in-library"/>
    <!-- A function that ends by closing its file jumps there, so the stack has only its caller. -->
    <let name="file_cost">
      sum(b.cost for b in entries.only(@opening-call).owners if b.function == subject or b.function == skipped.function)
    </let>
    <let name="cost">if (library_cost.share > 0% and file_cost > library_cost) ?? false then file_cost else library_cost</let>
    <let name="covers">suspects</let>
    <use block="code-stake"/>
    <let name="system_calls">max(f.calls for f in entries.members)</let>
    <let name="is_counted">system_calls >= min_calls and (profile.total / system_calls).events lt max_between</let>
    <let name="is_entered_often">if profile.is_simulated then is_counted else entries.share >= suspects.share / 10</let>
    <let name="is_costly">if profile.is_simulated then due.calls >= min_calls / 2 else matters</let>
  </block>

  <!-- Needs stake. Gives bound, the gain and the check, for a cost that a count of instructions misses. -->
  <block id="prospects-in-time">
    <let name="is_timed">profile.trusts_coverage and not profile.is_simulated</let>
    <let name="bound">if is_timed and stake lt 95% then amdahl(stake) else unknown</let>
    <choose>
      <gain>up to {bound}x on what {profile.tool} saw, if this cost nothing.</gain>
      <gain when="is_timed">nearly all that {profile.tool} saw is at stake.</gain>
      <gain when="profile.is_simulated">unknown, because this profile does not measure the time that the program runs.</gain>
      <gain>unknown, because the profile saw only a part of the run.</gain>
    </choose>
    <check>Time the program before and after.</check>
  </block>

  <!-- Ends a finding on system calls. -->
  <block id="system-call-prospects">
    <why>Each system call has a fixed cost, however few bytes it moves.</why>
    <severity when="stake >= 35%" is="high"/>
    <use block="prospects-in-time"/>
  </block>

  <!-- Of several flushes, the likeliest is that of the line with the most fields. -->
  <rule id="flush-per-item"
        for-each="piece in [p for p in [f.code for f in profile.with_code if @io-call.exists]
                  .find('$(endl|cerr) or $_ &lt;&lt; flush or fflush($_) or $_.flush() or fprintf(stderr, ...)')
                  by p.statement.find('$_ &lt;&lt; $_').count]"
        when="is_entered_often and not is_rationed and is_repeated and is_costly"
        supersedes="small-io formatted-io calls-per-caller mostly-waiting">
    <title>The output is flushed after each item</title>
    <action>Flush once, after the last item.</action>
    <param name="min_share" value="20%">the least share of the run</param>
    <let name="subject">piece.function</let>
    <let name="is_unbuffered">piece.is('cerr or fprintf(...)')</let>
    <let name="is_rationed">if is_unbuffered then piece.guards.count > 0 else any(g.has('$_ % $_') for g in piece.guards)</let>
    <let name="entries">@io-call</let>
    <let name="peers">profile.find('endl or $(fflush|read|write|fread)(...)')</let>
    <use block="cost-of-system-calls"/>
    <let name="source">piece</let>
    <message>{piece.definition.name} flushes its output after each item, which takes {stake} of {profile.whole}</message>
    <cite at="source">makes a system call each time</cite>
    <use block="repetition"/>
    <let name="other_places">[p.position for p in local_peers if p.is_like(piece)].take(3)</let>
    <detail when="other_places.count > 0">The same is done at {other_places}; the report does not tell them apart.</detail>
    <choose>
      <try when="is_unbuffered">Standard error has no buffer. Write to a buffered stream, or give it a buffer with setvbuf.</try>
      <try when="piece.is('endl')">Write '\n' in place of std::endl, which flushes each line, and flush only when the output must be seen.</try>
      <try>Call {piece.name} only when the output must be seen or be safe, not after each record.</try>
    </choose>
    <fix when="piece.is('endl')">{piece.outer.root} &lt;&lt; ... &lt;&lt; '\n';</fix>
    <use block="system-call-prospects"/>
    <explanation>
      <p>A stream gathers some thousands of bytes and hands them to the kernel in one call. A flush hands over whatever is
        there, so a flush for each line makes a system call for each line.</p>
      <before><![CDATA[
        for (const auto &row : rows)
          out << row << std::endl;
      ]]></before>
      <after><![CDATA[
        for (const auto &row : rows)
          out << row << '\n';
        out.flush ();
      ]]></after>
    </explanation>
    <example name="base" fires="yes" severity="high" points-at="fflush">
      <report>
        main;f;fflush;write 900
        main;f 9
        main;g 90
      </report>
      <source>
        void f () { while (more ()) { fflush (out); } }
      </source>
      <fact name="bound" value="10.1"/>
    </example>
    <example like="base" fires="no"><change from=" 900" to=" 9"/></example>
    <example like="base" fires="no"><change from="while (more ())" to=""/></example>
    <example like="base" fires="no"><change from="{ fflush" to="{ if (n % 99 == 0) fflush"/></example>
    <example like="base" fires="yes" says="std::endl">
      <change from="fflush (out)" to="out &lt;&lt; n &lt;&lt; std::endl"/>
    </example>
    <example like="base" fires="yes" says="setvbuf">
      <change from="fflush (out)" to="fprintf (stderr, &quot;x&quot;)"/>
    </example>
    <example like="base" fires="no"><change from="fflush (out)" to="if (bad) fprintf (stderr, &quot;x&quot;)"/></example>
    <example like="base" fires="yes" severity="medium"><change from=" 900" to=" 40"/></example>
    <example like="base" fires="no"><change from="main;g 90" to="main;g 90&#10;main;f;sys_other_[k] 90000"/></example>
  </rule>

  <rule id="transfer-per-item"
        for-each="piece in [f.code for f in profile.with_code if @io-call.exists]
                  .find('$(read|write)($_, $data, $size) or $(pread|pwrite|recv|send)($_, $data, $size, $_)')"
        when="is_entered_often and is_small and is_repeated and is_costly" supersedes="small-io calls-per-caller mostly-waiting">
    <title>A system call reads or writes each small item</title>
    <action>Read and write through a buffer.</action>
    <param name="min_share" value="20%">the least share of the run</param>
    <param name="max_size" value="512">the most bytes in a small transfer</param>
    <let name="subject">piece.function</let>
    <let name="size">piece.part('size').given</let>
    <let name="data">piece.part('data').given</let>
    <let name="room">data.declaration.find('$_[$length]').first.part('length').number</let>
    <let name="is_one_item">size.is('sizeof ...') and data.is('&amp;$_') or size.latest.is('$(strlen|sprintf|snprintf)(...)')</let>
    <let name="is_small">((size.number ?? room) le max_size) ?? is_one_item</let>
    <let name="entries">@io-call</let>
    <let name="peers">profile.find('endl or $(fflush|read|write|fread)(...)')</let>
    <use block="cost-of-system-calls"/>
    <let name="source">piece</let>
    <message>{piece.definition.name} calls {piece.name} for each small item, which takes {stake} of {profile.whole}</message>
    <cite at="source">makes a system call each time</cite>
    <use block="repetition"/>
    <try>Read and write through a buffer of 64 KiB or so, or pass several messages in one call.</try>
    <choose>
      <fix when="piece.name == 'read'">fread({data}, 1, {size}, stream);</fix>
      <fix when="piece.name == 'write'">fwrite({data}, 1, {size}, stream);</fix>
    </choose>
    <use block="system-call-prospects"/>
    <explanation>
      <p>read and write enter the kernel every time. fread, fwrite and the C++ streams serve most calls from a buffer in
        the program.</p>
      <before><![CDATA[
        while (read (fd, &item, sizeof item) == sizeof item)
          add (&item);
      ]]></before>
      <after><![CDATA[
        FILE *stream = fdopen (fd, "rb");
        while (fread (&item, sizeof item, 1, stream) == 1)
          add (&item);
      ]]></after>
    </explanation>
    <example name="base" fires="yes" severity="high" points-at="read">
      <report>
        main;f;read 900
        main;f 9
        main;g 90
      </report>
      <source>
        void f () { char c[4]; while (more ()) read (in, c, 1); }
      </source>
    </example>
    <example like="base" fires="no"><change from=" 900" to=" 9"/></example>
    <example like="base" fires="no"><change from="c, 1" to="c, 65536"/></example>
    <example like="base" fires="no"><change from="while (more ())" to=""/></example>
    <example like="base" fires="yes"><change from="c, 1" to="c, n"/></example>
    <example like="base" fires="yes"><change from="c, 1" to="&amp;item, sizeof item"/></example>
    <example like="base" fires="no"><change from="c, 1" to="block, sizeof block"/></example>
    <example like="base" fires="yes" severity="medium"><change from=" 900" to=" 40"/></example>
    <example like="base" fires="no"><change from="main;g 90" to="main;g 90&#10;main;f;sys_other_[k] 90000"/></example>
  </rule>

  <rule id="open-per-item"
        for-each="piece in [f.code for f in profile.with_code if @opening-call.exists]
                  .find('$(fopen|open)($path, ...) or $(ofstream|ifstream|fstream) $_($path ...);')"
        when="is_entered_often and is_same_file and is_costly"
        supersedes="small-io formatted-io allocation-churn calls-per-caller flush-per-item transfer-per-item
                    repeated-setup made-for-each-use">
    <title>The same file is opened for each item</title>
    <action>Open the file once, and keep it open.</action>
    <param name="min_share" value="20%">the least share of the run</param>
    <let name="subject">piece.function</let>
    <let name="object">piece.part('path')</let>
    <let name="entries">@opening-call</let>
    <let name="peers">profile.find('$(fopen|open)(...)')</let>
    <use block="cost-of-system-calls"/>
    <let name="source">piece</let>
    <message>{piece.definition.name} opens {object} again for each item, which takes {stake} of {profile.whole}</message>
    <cite at="source">makes a system call each time</cite>
    <use block="same-object"/>
    <use block="refill"/>
    <let name="is_same_file">is_same and not is_refilled</let>
    <try>Open the file once, before the loop in {long_loop.definition.name}, and close it afterwards.</try>
    <use block="system-call-prospects"/>
    <explanation>
      <p>To open a file, the kernel looks up each part of its path. To close it, the stream is flushed and its buffer is
        freed.</p>
      <before><![CDATA[
        for (const auto &row : rows) {
          std::ofstream out (path, std::ios::app);
          out << row << '\n';
        }
      ]]></before>
      <after><![CDATA[
        std::ofstream out (path, std::ios::app);
        for (const auto &row : rows)
          out << row << '\n';
      ]]></after>
    </explanation>
    <example name="base" fires="yes" severity="high" points-at="fopen">
      <report>
        main;f;fopen 900
        main;f 9
        main;g 90
      </report>
      <source>
        void f (char *name) { while (more ()) { fclose (fopen (name, "a")); } }
      </source>
    </example>
    <example like="base" fires="no"><change from=" 900" to=" 9"/></example>
    <example like="base" fires="no"><change from="while (more ())" to=""/></example>
    <example like="base" fires="no"><change from="{ fclose" to="{ name = next (); fclose"/></example>
    <example like="base" fires="no"><change from="{ fclose" to="{ sprintf (name, &quot;%d&quot;, n); fclose"/></example>
    <example like="base" fires="yes"><change from="(name, &quot;a&quot;" to="(&quot;log&quot;, &quot;a&quot;"/></example>
    <example like="base" fires="yes" severity="medium"><change from=" 900" to=" 40"/></example>
    <example like="base" fires="no"><change from="main;g 90" to="main;g 90&#10;main;f;sys_other_[k] 90000"/></example>
    <example like="base" fires="no">
      <change from="while (more ())" to=""/>
      <change from="(name, &quot;a&quot;" to="(&quot;log&quot;, &quot;a&quot;"/>
    </example>
    <example like="base" fires="yes">
      <change from="(name, &quot;a&quot;" to="(&quot;log&quot;, &quot;a&quot;"/>
      <change from="void f (char *name) { while (more ()) {" to="int main () { while (more ()) f (); } void f () { {"/>
    </example>
    <example like="base" fires="yes" says="takes 90%">
      <change from="main;f;fopen 900" to="main;f;fopen 500&#10;main;fclose 400"/>
      <change from="(name, &quot;a&quot;" to="(&quot;log&quot;, &quot;a&quot;"/>
      <change from="void f (char *name) { while (more ()) {" to="int main () { while (more ()) f (); } void f () { {"/>
    </example>
  </rule>
</rules>
