<?xml version="1.0" encoding="UTF-8"?>
<!-- What the kernel and the hardware charge for. -->
<rules version="1">

  <!-- Needs subject. macOS has no strace. -->
  <block id="count-system-calls">
    <choose>
      <check when="profile.is_from_macos">Profile again with the same input; {subject} should take far less.</check>
      <check>Count the system calls with strace -f -c, before and after.</check>
    </choose>
  </block>

  <!-- Needs retouches, the memory that was faulted in over the most that was held. -->
  <block id="fewer-faults">
    <try when="not profile.is_from_macos and not known(retouches)">Run it under /usr/bin/time -v, and multiply the minor page faults by 4 KiB. If that is far more than the maximum resident size, it pays for the same memory again and again.</try>
    <choose>
      <try when="@go.exists">Keep large buffers and reuse them, for instance in a sync.Pool.</try>
      <try when="profile.is_from_macos or retouches >= 4">Allocate large buffers once and reuse them.</try>
      <try when="known(retouches)">Use less memory, or ask for huge pages with madvise(MADV_HUGEPAGE).</try>
      <try>In that case allocate large buffers once and reuse them; otherwise ask for huge pages with madvise(MADV_HUGEPAGE).</try>
    </choose>
  </block>

  <rule id="small-io" supersedes="formatted-io copy-overhead lock-contention calls-per-caller">
    <title>Many small reads or writes</title>
    <action>Buffer the data, and flush only when it must be seen.</action>
    <param name="min_share" value="20%">the least share of the run</param>
    <param name="min_calls" value="10000">the fewest calls</param>
    <param name="max_between" value="10000">the most instructions between two calls, where they are counted</param>
    <param name="min_call_time" value="300ns">the least time in which a system call is made</param>
    <param name="max_call_time" value="10us">the most time a call that shows it to move little</param>
    <param name="min_entry" value="25%">the part of the cost in entering the kernel that shows the calls to move little</param>
    <param name="max_copying" value="33.3%">the largest part of the cost that the kernel spends on moving the data</param>
    <!-- gprof counts the calls of a profiled C library, and a program may have its own read. -->
    <let name="namesakes">[f for f in @namesake.members if f.name in ['read', 'write'] and f.calls >= min_calls]</let>
    <let name="profiled">group(f for f in namesakes if f.self_per_call.seconds >= min_call_time)</let>
    <let name="suspects">@io-call.with(profiled)</let>
    <let name="helpers">@kernel.without(@page-fault).without(@idle)</let>
    <let name="max_helpers">8</let>
    <use block="cause-with-helpers"/>
    <let name="call">[f for f in @io-system-call.with(profiled).members by f.calls].first</let>
    <let name="between">profile.total / call.calls</let>
    <let name="flush">[f for f in @flush.members if f.share >= core.share / 3 by f.cost].first</let>
    <let name="is_reading">
      any(f.base_name.matches('*read*') or f.base_name.matches('*recv*') for f in core.members.take(2))
    </let>
    <!-- Large transfers spend their time in moving the data, and small ones in getting there. -->
    <let name="is_bulk">@kernel-copy.self_share >= max_copying * stake</let>
    <let name="entry_part" as="share">min(@io-entry.self_share / stake, 1)</let>
    <let name="shows_entry">@kernel.exists or profile.is_user_only</let>
    <let name="is_mostly_entry">shows_entry and entry_part >= min_entry and @io-entry.self >= 2 * @kernel-copy.self</let>
    <let name="is_brief">call.calls >= min_calls and call.cost_per_call.seconds le max_call_time</let>
    <!-- No buffer saves the write that closing a file makes. -->
    <let name="is_closing">(core.overlap(@closing-call) > core.cost / 2) ?? false</let>
    <let name="is_costly">matters and not is_bulk and not profile.is_exact and not is_closing</let>

    <!-- Valgrind does not count the kernel's instructions, but it does count the calls. -->
    <case name="counted" when="call.calls >= min_calls and between.events lt max_between and not is_closing">
      <message>{call} is called {call.calls} times, once in every {between}</message>
      <cite at="call" cell="name">{call.calls} system calls</cite>
      <why>Each system call has a fixed cost, however few bytes it moves.</why>
      <try>Divide the size of the data by {call.calls}. If a call moves less than a few KiB, the pieces are too small.</try>
      <gain>more than this report shows, since it leaves out the kernel's work.</gain>
    </case>
    <case name="small" when="is_costly and (known(flush) or is_mostly_entry or is_brief)">
      <use block="severity-by-stake"/>
      <message>system calls that read or write take {stake} of {profile.whole}</message>
      <choose>
        <detail when="is_brief">{call} is called {call.calls} times, at {call.cost_per_call} a call.</detail>
        <detail when="is_mostly_entry and @kernel.exists">{entry_part} of that is spent on entering and leaving the kernel.</detail>
      </choose>
      <why>Each system call has a fixed cost, however few bytes it moves. The data is probably passed in small pieces.</why>
    </case>
    <case name="unproven" when="is_costly and core.share >= stake / 3 and not profile.is_wall_clock" severity="low">
      <message>system calls that read or write take {stake} of {profile.whole}</message>
      <why>Either the data is passed in small pieces, or there is much of it and this is simply the program's work.</why>
      <try>See how many bytes a call moves with strace -f -e trace=read,write,%network. Less than a few KiB is too little.</try>
    </case>
    <choose>
      <try when="known(flush) and @cxx.exists">Write '\n' in place of std::endl, which flushes each line, and flush only when the output must be seen.</try>
      <try when="known(flush)">Call {flush} only when the output must be seen or be safe, not after each record.</try>
      <try when="@go.exists">Wrap the file or connection in a bufio.Reader or bufio.Writer.</try>
      <try when="@rust.exists">Wrap the file or stream in a BufReader or BufWriter.</try>
      <try when="@cxx.exists and not is_reading">If lines end in std::endl, which flushes each of them, write '\n' instead.</try>
    </choose>
    <try when="not @go.exists and not @rust.exists">Read and write through a buffer of 64 KiB or so, or pass several messages in one call.</try>
    <use block="plain-run"/>
    <use block="missing-owner"/>
    <let name="bound">if profile.trusts_coverage and not profile.is_exact and stake lt 95% then amdahl(stake) else unknown</let>
    <choose>
      <gain>up to {bound}x on what {profile.tool} saw, if this cost nothing.</gain>
      <gain when="not profile.trusts_coverage">unknown, because the profile saw only a part of the run.</gain>
      <gain when="not profile.is_exact">nearly all that {profile.tool} saw is at stake.</gain>
    </choose>
    <gain when="known(bound)">Entering the kernel also slows the code around it, so the real gain can be larger.</gain>
    <use block="count-system-calls"/>

    <also on="time" severity="medium" when="matters and call.calls >= min_calls and call.cost_per_call.seconds le max_call_time">
      <let name="suspects">@script-io</let>
      <use block="cause"/>
      <let name="call">subject</let>
      <message>system calls that read or write take {stake} of {profile.whole}</message>
      <detail>{call} is called {call.calls} times, at {call.cost_per_call} a call.</detail>
      <why>Each system call has a fixed cost, however few bytes it moves. The data is probably passed in small pieces.</why>
      <try>Read and write through a buffer of 64 KiB or so, or pass several messages in one call.</try>
      <try>If it is buffered already, do not flush after each line.</try>
      <use block="cause-prospects"/>
    </also>

    <also on="calls" supersedes="kernel-time unaccounted-time context-switches" severity="low" when="is_often and is_main and is_streaming and not is_slow">
      <param name="max_traced_time" value="5us">the most time a call that shows it to move little, under strace</param>
      <let name="subject">[f for f in profile.functions if f in @transfer-call or f.name == 'fflush' by f.calls].first</let>
      <use block="traced"/>
      <let name="moving">calls - (profile.metric('errors').of(subject) ?? 0)</let>
      <let name="each">if profile.has_system_calls then subject.self_per_call.seconds else unknown</let>
      <let name="is_brief">(each le max_traced_time) ?? false</let>
      <let name="is_slow">(each >= 20 * max_traced_time) ?? false</let>
      <let name="is_often">moving >= min_calls or (moving >= min_calls / 2 and (is_brief or not known(each)))</let>
      <let name="stake" as="share">moving / profile.all_calls</let>
      <let name="is_main">stake >= min_share</let>
      <!-- A few calls for each file, event or sync are as few as there can be. -->
      <let name="is_streaming">moving >= 5 * max(@open-call.calls, @poll-call.calls, @sync-call.calls, 0)</let>
      <severity when="is_brief and moving >= 20 * min_calls" is="high"/>
      <severity when="(is_brief and moving >= min_calls) or moving >= 100 * min_calls" is="medium"/>
      <severity when="is_brief and is_busy_kernel" is="medium"/>
      <choose>
        <message when="each >= min_call_time">{subject} is called {calls} times, at {each} a call</message>
        <message>{subject} is called {calls} times</message>
      </choose>
      <choose>
        <why when="is_brief">Each system call has a fixed cost, however few bytes it moves. The data is probably passed in small pieces.</why>
        <why>Either the data is passed in small pieces, or there is much of it and this is simply the program's work.</why>
      </choose>
      <try>Divide the size of the data by {calls}. If a call moves less than a few KiB, the pieces are too small.</try>
      <let name="flush">if subject in @transfer-call then unknown else subject</let>
      <choose>
        <try>Call {flush} only when the output must be seen or be safe, not after each record.</try>
        <try>Read and write through a buffer of 64 KiB or so, or pass several messages in one call.</try>
      </choose>
      <try when="subject in @write-call">If it is buffered already, do not flush after each line.</try>
      <use block="trace-callers"/>
    </also>

    <explanation>
      <p>Writing one byte costs as much as writing a hundred, because most of the work is in entering the kernel and finding the file. Streams have a buffer for that reason, and each flush throws its benefit away.</p>
      <before><![CDATA[
        for (const Row &row : rows)
          out << row << std::endl;
      ]]></before>
      <after><![CDATA[
        for (const Row &row : rows)
          out << row << '\n';
      ]]></after>
    </explanation>
    <example name="entry" fires="yes" case="small" subject="vfs_write" severity="high" says="entering and leaving">
      main;log_row;__libc_write;do_syscall_64;vfs_write 500
      main;log_row;__libc_write;do_syscall_64 150
      main;compute 350
      <fact name="bound" value="2.857"/>
    </example>
    <example name="work" like="entry" fires="yes" case="unproven" severity="low"><change from="vfs_write" to="ext4_da_write_end"/></example>
    <example like="work" fires="yes" case="small" says="Call fflush"><change from="log_row;" to="log_row;fflush;"/></example>
    <example like="work" fires="yes" case="unproven"><change from="ext4_da_write_end 500" to="_copy_from_iter 100&#10;main;log_row;__libc_write;do_syscall_64;xas_load 100"/></example>
    <example like="entry" fires="no"><change from="vfs_write" to="_copy_from_iter"/></example>
    <example like="entry" fires="no"><change from="350" to="9350"/></example>
    <example name="rows" fires="yes" case="unproven">
      # Samples: 900 of event 'cycles'
      # Overhead Symbol
      60.00% [.] __libc_write
      40.00% [.] compute
    </example>
    <example like="rows" fires="no"><change from="60.00% [.] __libc_write" to="50.00% [k] link_path_walk&#10;10.00% [.] __libc_write"/></example>
    <example like="rows" fires="yes" case="small"><change from="cycles" to="cycles:u"/></example>
    <example name="gprof" fires="yes" case="small" subject="read" says="at 3 µs a call">
      Each sample counts as 0.01 seconds.
      % cumulative self self total
      time seconds seconds calls s/call s/call name
      90.00 9.00 9.00 3000000 0.00 0.00 read
      10.00 10.00 1.00 1 1.00 1.00 parse
    </example>
    <example like="gprof" fires="no"><change from="3000000" to="300000000"/></example>
    <example like="gprof" fires="yes" case="unproven"><change from="3000000" to="30000"/></example>
    <example like="gprof" fires="yes" case="unproven">
      <change from="9.00 3000000 0.00 0.00 read" to="8.99 20 0.45 0.45 __libc_sendmsg&#10;0.10 9.00 0.01 2000 0.00 0.00 __libc_read"/>
    </example>
    <example name="exact" fires="yes" case="counted" severity="medium">
      events: Ir
      fn=log_row
      1 2000000
      cfn=__libc_write
      calls=20000 1
      1 2000000
      fn=__libc_write
      1 2000000
    </example>
    <example like="exact" fires="no"><change from="calls=20000" to="calls=2000"/></example>
    <example like="exact" fires="no"><change from="log_row" to="_IO_new_fclose"/></example>
    <example name="closing" fires="no">
      main;save;_IO_new_fclose;__libc_write 600
      main;compute 300
      main;parse 100
    </example>
    <example like="closing" fires="yes"><change from="main;compute 300" to="main;log_row;__libc_write 900"/></example>
    <example like="exact" fires="no"><change from="2000000" to="2000000000"/></example>
    <example fires="no">
      Call graph:
      900 Thread_1
      + 900 main (in app)
      +   300 read (in libsystem_kernel.dylib)
    </example>
    <example name="traced" fires="yes" subject="write" severity="medium" says="2 µs a call">
      % time seconds usecs/call calls errors syscall
      80.00 0.040000 2 20000 write
      20.00 0.010000 2 3000 close
    </example>
    <example like="traced" fires="yes" severity="high"><change from="20000" to="300000"/></example>
    <example like="traced" fires="yes" severity="low"><change from="20000" to="9000"/></example>
    <example like="traced" fires="no"><change from="0.040000 2 20000" to="0.008000 2 4000"/></example>
    <example like="traced" fires="no"><change from="3000" to="300000"/></example>
    <example like="traced" fires="no"><change from="3000 close" to="9000 openat"/></example>
    <example name="large" like="traced" fires="yes" severity="low" says="simply"><change from="0.040000" to="0.400000"/></example>
    <example like="large" fires="yes" severity="low"><change from="0.400000 2 20000" to="6.000000 20 300000"/></example>
    <example like="large" fires="yes" severity="medium"><change from="0.400000 2 20000" to="40.000000 20 2000000"/></example>
    <example like="large" fires="no"><change from="20000" to="9000"/></example>
    <example like="large" fires="no"><change from="0.400000" to="4.000000"/></example>
    <example name="joined" fires="yes" says="as many calls of next_byte" lacks="strace -f -k">
      % time seconds usecs/call calls errors syscall
      100.00 0.400000 1 400002 read
      Each sample counts as 0.01 seconds.
      % cumulative self self total
      time seconds seconds calls s/call s/call name
      50.00 0.02 0.02 400001 0.00 0.00 next_byte
      50.00 0.04 0.02 9000 0.00 0.00 count_word
    </example>
    <example like="joined" fires="yes" says="one call of next_byte for every 4"><change from="400001" to="100000"/></example>
    <example like="joined" fires="yes" says="also fits count_word"><change from="9000" to="400000"/></example>
    <example like="joined" fires="yes" lacks="next_byte"><change from="400001" to="370000"/></example>
    <example name="timed" like="joined" fires="yes" severity="high" says="up to the 0.5 s in the kernel"><change from="% time" to="real 0m1.0s&#10;user 0m0.5s&#10;sys 0m0.5s&#10;% time"/></example>
    <example like="timed" fires="yes" severity="low" says="little can be gained"><change from="user 0m0.5" to="user 0m0.95"/><change from="sys 0m0.5" to="sys 0m0.05"/></example>
    <example like="timed" fires="yes" severity="high"><change from="user 0m0.5" to="user 0m0.85"/><change from="sys 0m0.5" to="sys 0m0.15"/></example>
    <example name="few" like="timed" fires="yes" severity="medium"><change from="0.400000 1 400002" to="0.006000 1 6002"/></example>
    <example like="few" fires="yes" severity="low"><change from="0.006000 1" to="0.096000 16"/><change from="6002" to="12002"/></example>
    <example like="few" fires="yes" severity="low"><change from="user 0m0.5" to="user 0m0.8"/><change from="sys 0m0.5" to="sys 0m0.2"/></example>
    <example like="few" fires="yes" severity="low"><change from="real 0m1" to="real 0m9"/></example>
    <example like="few" fires="yes" severity="medium"><change from="real 0m1" to="real 0m4"/></example>
    <example fires="yes" says="It comes from log_row" severity="high">
      % time seconds usecs/call calls errors syscall
      100.00 0.400000 1 400002 write
      main;log_row;__GI___libc_write 100
      main;compute 600
      main;parse 300
    </example>
    <example name="flushes" fires="yes" subject="fflush" says="Call fflush only">
      % time seconds usecs/call calls function
      50.00 2.000000 100 20000 fprintf
      50.00 2.000000 100 20000 fflush
    </example>
    <example like="flushes" fires="yes" lacks="little can be gained"><change from="20000 fflush" to="20000 fflush&#10;real 0m1.000s&#10;user 0m0.990s&#10;sys 0m0.010s"/></example>
    <example name="script" fires="yes" subject="posix.read" severity="medium">
      ncalls tottime percall cumtime percall filename:lineno(function)
      300000 0.600 0.000 0.600 0.000 {built-in method posix.read}
      1 0.100 0.100 0.100 0.100 shop.py:9(load)
    </example>
    <example like="script" fires="no"><change from="300000" to="30000"/></example>
    <example like="script" fires="no"><change from="300000" to="9000"/><change from="0.600" to="0.080"/></example>
    <example like="script" fires="no"><change from="0.100" to="90.000"/></example>
  </rule>

  <rule id="page-faults" when="matters" severity="low"
        supersedes="page-faults allocation-churn free-dominant memory-zeroing copy-overhead">
    <title>Page faults take a large share</title>
    <action>Reuse large blocks in place of freeing and allocating them again.</action>
    <param name="min_share" value="15%">the least share of the run</param>
    <param name="min_io" value="1%">the share of reads and writes from which the kernel's new pages may be for them</param>
    <param name="min_hidden" value="30%">the least share of the run that is the kernel's, and charged to one function of yours</param>
    <!-- A profiler that does not see the kernel charges a fault to the code that touched the page. -->
    <let name="toucher">profile.ranking.first</let>
    <let name="cpu_time">profile.user_time + profile.system_time</let>
    <let name="hidden" as="share">(toucher.self.seconds - profile.user_time) / profile.total.seconds</let>
    <let name="is_hidden">hidden >= min_hidden and toucher.is_users and toucher.self.seconds le 1.2 * cpu_time</let>
    <!-- The kernel also takes pages for the files and pipes that it writes. -->
    <let name="called">[f for f in @page-fault.members.take(30) if f.callers.count > 0 and f.share >= 0.1%]</let>
    <let name="for_files">group(f for f in called if @fault-handler.overlap(f.group) lt f.cost / 2)</let>
    <let name="is_writing">@io-call.share >= min_io and @io-call.share > @fault-handler.share</let>
    <let name="unproven">if is_writing then @fault-handler else @page-fault</let>
    <let name="seen">if @fault-handler.exists and profile.has_call_graph then @page-fault.without(for_files) else unproven</let>
    <let name="suspects">if is_hidden then toucher.group else seen</let>
    <let name="helpers">if @io-call.share > suspects.share then @fault-handler else @kernel.without(@io-call).without(@idle)</let>
    <let name="retouches">profile.counter('faults').value * 4096 / profile.counter('peak-memory').value</let>
    <let name="max_helpers">3</let>
    <use block="cause-with-helpers"/>

    <case name="hidden" when="is_hidden">
      <message>at least {hidden} of {profile.whole} is the kernel's time in {toucher}, probably page faults</message>
      <detail>{toucher} is charged {toucher.self}, but the whole program ran for only {profile.user_time} outside the kernel.</detail>
      <cite at="profile.system_line">{profile.system_time} in the kernel</cite>
      <why>The kernel must find and clear each page when it is first touched, and {profile.tool} charges that to the code that touches it. A faster loop will not help.</why>
      <use block="fewer-faults"/>
    </case>
    <case name="file" when="@file-fault.share >= core.share / 2">
      <message>page faults take {stake} of {profile.whole}</message>
      <why>A mapped file is brought in a few pages at a time, as they are first touched. If each file is mapped once, that is simply the cost of reading it.</why>
      <try>Map a file once and keep it. For small files, read is cheaper.</try>
      <use block="missing-owner"/>
    </case>
    <case name="memory">
      <message>page faults take {stake} of {profile.whole}</message>
      <why>The kernel must find and clear each page when it is first touched. Either the program needs this much memory, or it gives blocks back and pays for them again.</why>
      <use block="fewer-faults"/>
      <use block="missing-owner"/>
    </case>
    <!-- The kernel also has to take the pages back. -->
    <let name="around">max(@kernel.share - @kernel.overlap(covers).share - @io-call.share - @idle.share, 0%)</let>
    <use block="speedup-with-surroundings"/>
    <gain when="known(bound) and reach lt 95%">Entering the kernel also slows the code around it, so the real gain can be larger.</gain>
    <choose>
      <check when="profile.is_from_macos">Profile again with the same input, and compare with --baseline.</check>
      <check>Count the faults with perf stat -e page-faults, before and after.</check>
    </choose>

    <also on="any" rests-on="" severity="low" supersedes="unaccounted-time kernel-time" when="faults.value >= min_faults and is_large and is_explained">
      <param name="min_faults" value="20000">the fewest faults, where they are counted</param>
      <use block="run-times"/>
      <let name="faults">profile.counter('faults')</let>
      <!-- A fault takes the kernel from half a microsecond to five. -->
      <let name="cost">if known(kernel_part) then min(profile.system_time, faults.value * 5us) else faults.value * 1us</let>
      <let name="is_explained">(cost >= profile.system_time / 2) ?? true</let>
      <let name="part" as="share">if known(cpu) then min(cost / cpu, 1) else unknown</let>
      <let name="stake">if is_crowded then part else part * (cpu_share ?? 100%)</let>
      <!-- Without the voluntary switches, the waiting may be a busy machine's doing. -->
      <let name="is_large">
        ((if not known(voluntary) and cpu_share >= 5% then part else stake) >= min_share) ?? (faults.value >= 25 * min_faults)
      </let>
      <let name="touched">faults.value * 4KiB</let>
      <let name="peak" as="bytes">profile.counter('peak-memory').value</let>
      <let name="retouches">touched / peak</let>
      <message>{faults.value} page faults probably take about {part} of the CPU time</message>
      <message>the program has {faults.value} page faults</message>
      <detail>At 4 KiB each, that is {touched} of fresh memory.</detail>
      <detail>It held {peak} at most.</detail>
      <cite at="faults"/>
      <cite at="profile.system_line">{profile.system_time} in the kernel</cite>
      <case name="again" when="retouches >= 4">
        <severity when="stake >= 35%" is="medium"/>
        <why>The kernel must find and clear each page when it is first touched. So the program gives memory back and pays for it again, or it starts many processes.</why>
        <try>Allocate large buffers once and reuse them.</try>
      </case>
      <case name="once" when="known(peak)">
        <why>The kernel must find and clear each page when it is first touched. Here that is mostly the price of the memory that the program holds.</why>
        <try>Use less memory, or ask for huge pages with madvise(MADV_HUGEPAGE).</try>
      </case>
      <case name="unknown">
        <severity when="stake >= 60% and touched >= 1GiB" is="medium"/>
        <why>The kernel must find and clear each page when it is first touched. Either the program needs this much memory, or it gives blocks back and pays for them again.</why>
        <use block="fewer-faults"/>
      </case>
      <let name="owner">profile.found('page-faults').owner</let>
      <let name="hot_floor">if known(owner) then unknown else 5%</let>
      <detail>It comes from {owner}.</detail>
      <use block="hot-code"/>
      <try when="not profile.is_from_macos and not known(owner ?? suspect)">To see which code touches the pages, run perf record -e page-faults.</try>
      <gain when="known(kernel_part)">up to the {profile.system_time} in the kernel.</gain>
      <check when="not profile.is_from_macos">Count the faults with perf stat -e page-faults, before and after.</check>
    </also>

    <explanation>
      <p>A large allocation only reserves addresses. The real cost comes later, at a few microseconds for each 4 KiB page, and is charged to whichever code first writes there. glibc always gives a block of 32 MiB or more back to the kernel when it is freed, and sometimes smaller ones.</p>
      <before><![CDATA[
        for (int i = 0; i < frames; i++) {
          char *pixels = malloc (size);
          render (i, pixels);
          free (pixels);
        }
      ]]></before>
      <after><![CDATA[
        char *pixels = malloc (size);
        for (int i = 0; i < frames; i++)
          render (i, pixels);
        free (pixels);
      ]]></after>
    </explanation>
    <example name="stacks" fires="yes" case="memory" subject="clear_page_erms" severity="low">
      main;render;asm_exc_page_fault;handle_mm_fault;clear_page_erms 400
      main;render;asm_exc_page_fault;handle_mm_fault 200
      main;render 400
    </example>
    <example like="stacks" fires="yes" case="file"><change from="clear_page_erms" to="filemap_map_pages"/></example>
    <example like="stacks" fires="no"><change from="render 400" to="render 9400"/></example>
    <example name="rows" fires="yes">
      # Samples: 900 of event 'cpu-clock'
      # Overhead Symbol
      60.00% [k] clear_page_erms
      30.00% [.] render
      0.50% [k] handle_mm_fault
    </example>
    <example like="rows" fires="no"><change from="30.00% [.] render" to="30.00% [.] render&#10;2.00% [k] vfs_write"/></example>
    <example name="gprof" fires="yes" case="hidden" subject="fill" says="at least 90%">
      real 0m1.1s
      user 0m0.1s
      sys 0m0.9s

      Each sample counts as 0.01 seconds.
      % cumulative self self total
      time seconds seconds calls s/call s/call name
      100.00 1.00 1.00 20 0.05 0.05 fill
    </example>
    <example like="gprof" fires="no"><change from="user 0m0.1s" to="user 0m0.9s"/></example>
    <example like="gprof" fires="no"><change from="sys 0m0.9s" to="sys 0m0.1s"/></example>
    <example like="gprof" fires="no"><change from="fill" to="__libc_fork"/></example>
    <example name="counted" fires="yes" case="again" severity="medium">
      0.50user 1.50system 0:02.00elapsed 99%CPU (0avgtext+0avgdata 65000maxresident)k
      0inputs+0outputs (0major+800000minor)pagefaults 0swaps
    </example>
    <example like="counted" fires="yes" case="again" severity="low"><change from="0.50user" to="4.50user"/></example>
    <example like="counted" fires="yes" case="once" severity="low"><change from="65000" to="3000000"/></example>
    <example like="counted" fires="no"><change from="0.50user" to="20.50user"/></example>
    <example like="counted" fires="no"><change from="800000" to="100000"/></example>
    <example like="counted" fires="no"><change from="800000" to="10000"/><change from="0.50user 1.50system 0:02.00" to="0.01user 0.03system 0:00.04"/></example>
    <example name="no-peak" like="counted" fires="yes" case="unknown" severity="medium"><change from="65000maxresident" to=""/></example>
    <example like="no-peak" fires="yes" severity="low"><change from="0.50user" to="2.50user"/></example>
    <example like="no-peak" fires="yes" severity="low"><change from="800000" to="250000"/></example>
    <example fires="yes" says="the kernel's time in fill" severity="medium">
      Performance counter stats for './app':
      1000.00 msec task-clock
      500000 page-faults
      1.0 seconds time elapsed
      0.1 seconds user
      0.9 seconds sys
      Each sample counts as 0.01 seconds.
      % cumulative self self total
      time seconds seconds calls s/call s/call name
      100.00 1.00 1.00 20 0.05 0.05 fill
    </example>
    <example name="joined" fires="yes" says="15% of the time in fill" lacks="-e page-faults.">
      Performance counter stats for './app':
      1000.00 msec task-clock
      500000 page-faults
      1.0 seconds time elapsed
      0.1 seconds user
      0.9 seconds sys
      # Samples: 900 of event 'cpu-clock'
      # Overhead Symbol
      80.00% [k] clear_page_erms
      15.00% [.] fill
      5.00% [.] scan
    </example>
    <example like="joined" fires="yes" lacks="fill"><change from="5.00% [.] scan" to="5.00% [.] scan&#10;4.00% [.] sum"/></example>
    <example name="loaded" like="counted" fires="yes"><change from="0:02.00" to="0:20.00"/></example>
    <example like="loaded" fires="no"><change from="0:20.00" to="0:50.00"/></example>
    <example like="loaded" fires="no"><change from="0swaps" to="0swaps&#10;Voluntary context switches: 900"/></example>
    <example name="untimed" fires="yes" case="again" says="has 800,000 page faults">
      Maximum resident set size (kbytes): 65000
      Major (requiring I/O) page faults: 0
      Minor (reclaiming a frame) page faults: 800000
    </example>
    <example like="untimed" fires="no"><change from="800000" to="300000"/></example>
    <example like="stacks" fires="yes" lacks="/usr/bin/time">
      <change from="render 400" to="render 400&#10;0.1user 0.9system 0:01.00elapsed 99%CPU (0avgtext+0avgdata 9000maxresident)k&#10;0inputs+0outputs (0major+19000minor)pagefaults 0swaps"/>
    </example>
  </rule>

  <rule id="kernel-time" general="yes" severity="low" when="matters and not is_waiting"
        supersedes="hotspot hot-call-path diffuse-profile">
    <title>The kernel takes a large share</title>
    <action>Find which system calls the program makes, and make fewer.</action>
    <param name="min_share" value="30%">the least share of the run</param>
    <param name="min_proc" value="25%">the least part of that in building the files of /proc, to blame those</param>
    <let name="wrappers">@system-call.with(@go-system-call)</let>
    <!-- The idle loop shares its callers with the kernel's work. -->
    <let name="leaves">group(f for f in @kernel.without(@idle).members if f.callees.count == 0)</let>
    <let name="suspects">if not @kernel.exists then wrappers else if @idle.share >= 5% then leaves else @kernel</let>
    <use block="cause"/>
    <let name="is_waiting">profile.is_wall_clock and subject in @io-system-call</let>
    <let name="gate">[b.function for b in core.callers.take(1) if b.cost > core.cost / 2 and b.function.is_library].first</let>

    <choose>
      <message when="@kernel.exists">the kernel takes {stake} of {profile.whole}</message>
      <message>system calls take {stake} of {profile.whole}</message>
    </choose>
    <detail when="@kernel.exists and gate not in @kernel and not gate.is_unresolved">It is entered mostly through {gate}.</detail>
    <case name="proc" when="@proc-file.share >= min_proc * stake" severity="medium">
      <why>The kernel builds the files in /proc anew for each read.</why>
      <try>Read them less often, or read a smaller one, such as statm in place of smaps.</try>
    </case>
    <case name="other">
      <why>The kernel mostly works because the program asks it to. For a program that handles many files or connections, that may simply be its work; it is waste where the same request repeats.</why>
      <choose>
        <try when="profile.is_from_macos">Look at who calls {subject}, and for requests that repeat.</try>
        <try>See which system calls are made with strace -f -c or perf trace -s, and look in the output of strace -f for requests that repeat.</try>
      </choose>
      <try>Keep files open, keep answers that do not change, and pass more data in each call.</try>
    </case>
    <use block="missing-owner"/>
    <let name="around">if @kernel.exists then wrappers.without(@kernel).self_share else 0%</let>
    <use block="speedup-with-surroundings"/>
    <gain when="known(bound) and reach lt 95%">Entering the kernel also slows the code around it, so the real gain can be larger.</gain>
    <use block="count-system-calls"/>

    <also on="counters" severity="low" when="kernel_part >= min_share and is_clear">
      <use block="run-times"/>
      <let name="stake">kernel_part * (cpu_share ?? 100%)</let>
      <!-- User and system time are told apart only at the clock's ticks. -->
      <let name="is_clear">profile.system_time >= 50ms or (profile.system_time >= 5ms and kernel_part >= 90%)</let>
      <let name="faults">profile.counter('faults')</let>
      <message>the kernel takes {kernel_part} of the CPU time</message>
      <cite at="profile.system_line">{profile.system_time} in the kernel</cite>
      <cite when="faults.value * 5us lt profile.system_time / 10" at="faults">too few to explain it</cite>
      <why>The kernel mostly works because the program asks it to. For a program that handles many files or connections, that may simply be its work; it is waste where the same request repeats.</why>
      <choose>
        <try when="profile.is_from_macos">Profile it with sample or Instruments, and give that report.</try>
        <try when="known(faults)">Count the system calls with strace -f -c, and give that report.</try>
        <try>strace -f -c shows whether system calls take that time. If they do not, count the page faults with /usr/bin/time -v.</try>
      </choose>
      <try>Keep files open, keep answers that do not change, and pass more data in each call.</try>
      <gain>up to the {profile.system_time} in the kernel.</gain>
      <check>Time the whole run before and after.</check>
    </also>

    <also on="calls" severity="low" when="profile.has_system_calls and calls >= min_calls and stake >= min_share / 2 and is_not_start">
      <param name="min_calls" value="10000">the fewest calls</param>
      <let name="others">@transfer-call.with(@wait-call).with(@release-call)</let>
      <let name="subject">[f for f in profile.functions if f not in others by f.calls].first</let>
      <use block="traced"/>
      <let name="stake">call_share</let>
      <let name="is_not_start">calls >= 200 * max(@exec-call.calls, @fork-call.calls, 0)</let>
      <message>{subject} is called {calls} times</message>
      <why>The kernel mostly works because the program asks it to. For a program that handles many files or connections, that may simply be its work; it is waste where the same request repeats.</why>
      <try>Keep files open, keep answers that do not change, and pass more data in each call.</try>
      <use block="trace-callers"/>
    </also>

    <explanation>
      <p>Rows marked [k] are the kernel's code, run for system calls, page faults and interrupts. You cannot tune that code, but its names tell what was asked of it, and a call graph tells who asked.</p>
      <before><![CDATA[
        for (each item)
          if (access ("debug.flag", F_OK) == 0)
            dump (item);
      ]]></before>
      <after><![CDATA[
        bool debug = access ("debug.flag", F_OK) == 0;
        for (each item)
          if (debug)
            dump (item);
      ]]></after>
    </explanation>
    <example name="stacks" fires="yes" case="other" subject="link_path_walk" severity="low" says="through __GI___access">
      main;is_debug;__GI___access;do_syscall_64;link_path_walk 500
      main;is_debug;__GI___access;do_syscall_64 150
      main;process 350
    </example>
    <example like="stacks" fires="yes" lacks="mostly through">
      <change from="main;process 350" to="main;save;__libc_write;do_syscall_64 400&#10;main;save;__libc_open;do_syscall_64 400"/>
    </example>
    <example like="stacks" fires="yes" case="proc" severity="medium"><change from="link_path_walk" to="smaps_pte_range"/></example>
    <example like="stacks" fires="yes" says="system calls take 65%">
      <change from="__GI___access;do_syscall_64" to="syscall.Syscall6"/><change from=";link_path_walk" to=""/>
    </example>
    <example like="stacks" fires="no"><change from="350" to="9350"/></example>
    <example name="clock" fires="yes" subject="stat">
      Call graph:
      900 Thread_1
      + 900 main (in app)
      +   400 stat (in libsystem_kernel.dylib)
    </example>
    <example like="clock" fires="no"><change from="stat" to="read"/></example>
    <example fires="yes" subject="read">
      main;scan;__libc_read 190
      main;scan;__libc_open 180
      main;process 630
    </example>
    <example name="times" fires="yes" severity="low" says="75% of the CPU time">real 2.00 user 0.50 sys 1.50</example>
    <example like="times" fires="no"><change from="0.50" to="9.50"/></example>
    <example like="times" fires="no"><change from="2.00 user 0.50 sys 1.50" to="0.04 user 0.01 sys 0.03"/></example>
    <example name="brief" fires="yes">real 0.009 user 0.000 sys 0.008</example>
    <example like="brief" fires="no"><change from="0.008" to="0.002"/></example>
    <example name="traced" fires="yes" subject="getpid" severity="low">
      % time seconds usecs/call calls errors syscall
      80.00 0.040000 2 20000 getpid
      20.00 0.010000 2 3000 read
    </example>
    <example like="traced" fires="no"><change from="20000" to="2000"/></example>
    <example like="traced" fires="no"><change from="3000 read" to="300000 futex"/></example>
    <example like="traced" fires="no"><change from="read" to="execve"/></example>
    <example like="traced" fires="no"><change from="errors syscall" to="function"/></example>
  </rule>

  <rule id="clock-polling" when="matters" supersedes="calls-per-caller tiny-hot-function">
    <title>Reading the clock takes a large share</title>
    <action>Read the clock once for many steps, or sleep until the time comes.</action>
    <param name="min_share" value="15%">the least share of the run</param>
    <let name="suspects">@clock</let>
    <let name="in_kernel">@kernel.without(@page-fault).without(@io-call).without(@idle)</let>
    <let name="helpers">if @kernel-clock.exists then in_kernel else @kernel-clock</let>
    <let name="max_helpers">8</let>
    <use block="cause-with-helpers"/>

    <message>reading the clock takes {stake} of {profile.whole}</message>
    <why>One reading takes some tens of nanoseconds or more, so the clock is probably read in every turn of a tight loop.</why>
    <try>Read it once in a thousand turns, and time whole batches in place of single steps. If the loop only waits for a deadline, sleep until then.</try>
    <try when="@kernel-clock.share >= stake / 10">These readings enter the kernel, as those of CPU time always do. CLOCK_MONOTONIC usually need not, and CLOCK_MONOTONIC_COARSE is cheaper still, but ticks only every few milliseconds.</try>
    <use block="severity-by-stake"/>
    <use block="cause-prospects"/>

    <also on="calls" supersedes="kernel-time" severity="low" when="calls >= min_calls and stake >= 2 * min_share">
      <param name="min_calls" value="5000">the fewest calls</param>
      <let name="subject">[f for f in @clock.members by f.calls].first</let>
      <use block="traced"/>
      <let name="stake">call_share</let>
      <severity when="calls >= 10 * min_calls and stake >= 50%" is="medium"/>
      <message>{subject} is called {calls} times</message>
      <why>One reading takes some tens of nanoseconds or more, so the clock is probably read in every turn of a tight loop.</why>
      <try>Read it once in a thousand turns, and time whole batches in place of single steps. If the loop only waits for a deadline, sleep until then.</try>
      <try when="profile.has_system_calls">The real time is normally read without a system call. So either this is CPU time, or the machine's clock source is slow: see /sys/devices/system/clocksource.</try>
      <use block="trace-callers"/>
    </also>

    <explanation>
      <p>A check for a timeout, or a timer around a small step, can cost more than the step. Timing such a step also distorts the measurement.</p>
      <before><![CDATA[
        while (now () < deadline)
          step ();
      ]]></before>
      <after><![CDATA[
        while (now () < deadline)
          for (int i = 0; i < 1000; i++)
            step ();
      ]]></after>
    </explanation>
    <example name="loop" fires="yes" subject="__vdso_clock_gettime" severity="high">
      main;search;clock_gettime;__vdso_clock_gettime 650
      main;search;step 300
      main;search 50
    </example>
    <example like="loop" fires="yes" severity="medium"><change from="650" to="150"/></example>
    <example like="loop" fires="no"><change from="650" to="30"/></example>
    <example name="traced" fires="yes" subject="clock_gettime" severity="medium">
      % time seconds usecs/call calls errors syscall
      80.00 0.080000 1 80000 clock_gettime
      20.00 0.020000 6 3000 close
    </example>
    <example like="traced" fires="yes" severity="low"><change from="1 80000" to="1 8000"/></example>
    <example like="traced" fires="yes" severity="low"><change from="3000" to="100000"/></example>
    <example like="traced" fires="no"><change from="1 80000" to="1 4000"/></example>
    <example like="traced" fires="no"><change from="3000" to="900000"/></example>
  </rule>

  <rule id="cache-misses" for-each="f in profile.ranking.take(50)" limit="2"
        when="stake >= min_share and not f.is_artefact and not f.is_unresolved">
    <title>Memory accesses often miss the cache</title>
    <action>Read memory in order, and keep together what is used together.</action>
    <param name="min_share" value="25%">the least share of the run</param>
    <param name="min_rate" value="30%">the least part of its memory accesses that miss</param>
    <param name="min_misses" value="100000">the fewest misses</param>
    <param name="high_share" value="50%">the least share for a high severity</param>
    <param name="high_far_rate" value="5%">the least part of its accesses that go to main memory, for a high severity</param>
    <let name="subject">f</let>
    <let name="near">profile.metric('D1mr').of(f) + (profile.metric('D1mw').of(f) ?? 0)</let>
    <let name="far">(profile.metric('DLmr').of(f) ?? 0) + (profile.metric('DLmw').of(f) ?? 0)</let>
    <let name="accesses">profile.metric('Dr').of(f) + (profile.metric('Dw').of(f) ?? 0)</let>
    <let name="rate" as="share">near / accesses</let>
    <let name="far_rate" as="share">far / accesses</let>
    <let name="all_near">sum(profile.metric(name).total for name in ['D1mr', 'D1mw'])</let>
    <let name="all_far">sum(profile.metric(name).total for name in ['DLmr', 'DLmw'])</let>
    <!-- The usual rough prices: 10 cycles for a miss in the first cache, 100 for one in the last. -->
    <let name="all_cycles">profile.total.events + 10 * all_near + 100 * all_far</let>
    <let name="stalled" as="share">(10 * near + 100 * far) / all_cycles</let>
    <let name="is_sampled">profile.event.matches('*cache*miss*') or profile.event.matches('*LLC*miss*')</let>
    <let name="stake">if is_sampled then f.self_share else stalled</let>
    <use block="evidence"/>

    <case name="sampled" when="is_sampled and has_evidence and f not in @kernel" severity="low">
      <message>{stake} of the cache misses are in {f}</message>
      <cite at="f" cell="self">{stake} of the misses</cite>
      <why>This tells where the misses are, and not that they are many. The function may simply do most of the work.</why>
      <try>See whether it also leads in a profile of time. If so, check how it walks through memory.</try>
      <gain>unknown, since this report counts misses and not time.</gain>
    </case>
    <case name="simulated" when="near >= min_misses and rate >= min_rate">
      <severity when="stake >= high_share and far_rate >= high_far_rate" is="high"/>
      <message>{rate} of the memory accesses in {f} miss the first cache</message>
      <detail when="far_rate >= 1%">{far_rate} also miss the last cache, and go to main memory.</detail>
      <cite at="profile.metric(if 2 * profile.metric('D1mr').of(f) >= near then 'D1mr' else 'D1mw').line_of(f)"
        >{near} misses in {accesses} accesses</cite>
      <why>Memory is loaded in lines of 64 bytes. Code that jumps about uses little of each line, and waits for the next. Some work must jump, such as lookups in a large hash table.</why>
      <gain>roughly {stake} of the time, at typical prices for a miss. The cache is simulated, so time the real program.</gain>
    </case>
    <try>Make the innermost loop run along adjacent items, work in blocks that fit the cache, and use arrays in place of linked nodes.</try>
    <check>Profile again with the same input; {subject} should miss far less.</check>

    <also on="counters" supersedes="low-ipc" when="((ipc lt max_ipc) ?? true) and computes">
      <param name="max_ipc" value="1">the instructions a cycle from which the misses do not hold the processor up</param>
      <use block="processor"/>
      <let name="far">profile.counter('llc-misses') ?? profile.counter('cache-misses')</let>
      <let name="tries">if known(profile.counter('llc-misses')) then profile.counter('llc-loads') else profile.counter('cache-references')</let>
      <let name="far_rate" as="share">far.value / tries.value</let>
      <let name="near">profile.counter('l1-misses')</let>
      <let name="rate" as="share">near.value / profile.counter('l1-loads').value</let>
      <!-- A high rate means nothing where the misses are few beside the cycles. -->
      <let name="far_cost" as="share">100 * far.value / (cycles ?? instructions.value)</let>
      <let name="stake" as="share">unused ?? min(far_cost, 1)</let>
      <let name="between">round(instructions.value / far.value)</let>
      <case name="memory" when="far_cost >= high_share">
        <severity when="not known(ipc)" is="low"/>
        <severity when="ipc lt 0.5" is="high"/>
        <message>the program probably waits for memory, with {far.value} cache misses</message>
        <detail>That is one in every {between} instructions.</detail>
        <choose>
          <cite at="far">{far_rate} of the accesses to that cache</cite>
          <cite at="far"/>
        </choose>
      </case>
      <case name="first-cache" when="rate >= min_rate / 2 and known(ipc)">
        <severity when="rate lt min_rate" is="low"/>
        <message>{rate} of the reads miss the first cache</message>
        <cite at="near"/>
      </case>
      <detail>It executes {ipc} instructions a cycle.</detail>
      <cite when="known(ipc)" at="instructions">most processors can do 4 or more</cite>
      <let name="hot_floor">50%</let>
      <use block="hot-code"/>
      <why>Memory is loaded in lines of 64 bytes. Code that jumps about uses little of each line, and waits for the next. Some work must jump, such as lookups in a large hash table.</why>
      <try when="not known(suspect)">Find the loop with perf record -e cache-misses.</try>
      <try>Make the innermost loop run along adjacent items, work in blocks that fit the cache, and use arrays in place of linked nodes.</try>
      <check>Time the whole run before and after.</check>
    </also>

    <also on="instructions" for-each="f in profile.ranking.take(2)" supersedes="hot-source-line" when="is_sound and part >= high_share">
      <param name="min_stride" value="256B">in annotated code, the least step through memory that wastes the cache</param>
      <use block="hot-instruction"/>
      <choose>
        <message>{subject} probably waits for memory: one access takes {part} of its samples</message>
        <message>the function probably waits for memory: one access takes {part} of its samples</message>
      </choose>
      <cite when="access != hot" at="access" cell="address">probably the slow one</cite>
      <cite at="access.source_line"/>
      <why when="access != hot">perf often charges a slow instruction's time to the next one.</why>
      <case name="stride" when="access.stride >= min_stride">
        <detail>The loop moves on by {access.stride} between accesses.</detail>
        <why>Memory is loaded in lines of 64 bytes, so each access needs a new line and uses little of it.</why>
        <try>Make the innermost loop run along adjacent items: swap the loops if it walks a table by column, or keep the field that it reads in an array of its own.</try>
      </case>
      <case name="link" when="any(i.follows_link for i in [hot.previous, hot, hot.next])" severity="low">
        <why>It follows a chain of pointers, so no load can start before the last one has ended.</why>
        <try>Keep the items in an array in place of linked nodes, or look them up without a walk.</try>
      </case>
    </also>

    <explanation>
      <p>A read from main memory takes as long as a few hundred instructions, so two loops with the same instruction count can differ tenfold in time. In C the last index of an array is the adjacent one; in Fortran it is the first.</p>
      <before><![CDATA[
        for (int x = 0; x < width; x++)
          for (int y = 0; y < height; y++)
            sum += grid[y][x];
      ]]></before>
      <after><![CDATA[
        for (int y = 0; y < height; y++)
          for (int x = 0; x < width; x++)
            sum += grid[y][x];
      ]]></after>
    </explanation>
    <example name="grid" fires="yes" case="simulated" subject="sum_grid" severity="high">
      events: Ir Dr D1mr DLmr
      fn=sum_grid
      1 50000000 10000000 9000000 8000000
      fn=fill_grid
      1 40000001 1000 10 10
    </example>
    <example like="grid" fires="yes" severity="medium"><change from="8000000" to="400000"/></example>
    <example like="grid" fires="yes" severity="medium"><change from="40000001" to="1000000000"/></example>
    <example like="grid" fires="no"><change from="40000001" to="9000000000"/></example>
    <example like="grid" fires="no"><change from="9000000 8000000" to="1250000 1250000"/></example>
    <example like="grid" fires="no"><change from="0000 " to="00 "/><change from="8000000" to="80000"/><change from="40000001" to="400000"/></example>
    <example like="grid" fires="no"><change from="sum_grid" to="mcount"/></example>
    <example like="grid" fires="no"><change from="sum_grid" to="0x0000000000401136"/></example>
    <example name="rows" fires="yes" case="sampled" severity="low">
      # Samples: 900 of event 'cache-misses'
      # Overhead Symbol
      95.00% [.] sum_grid
    </example>
    <example like="rows" fires="yes"><change from="cache-misses" to="LLC-load-misses"/></example>
    <example like="rows" fires="no"><change from="cache-misses" to="cycles"/></example>
    <example like="rows" fires="no"><change from="[.]" to="[k]"/></example>
    <example like="rows" fires="no"><change from="900" to="30"/><change from="95.00" to="30.00"/></example>
    <example name="counted" fires="yes" case="memory" severity="high" says="one in every 30">
      3000000000 cycles
      900000000 instructions
      30000000 cache-misses
      1.0 seconds time elapsed
    </example>
    <example like="counted" fires="yes" severity="medium"><change from="900000000" to="2100000000"/></example>
    <example like="counted" fires="yes" severity="low"><change from="900000000" to="&lt;not counted>"/></example>
    <example like="counted" fires="no"><change from="900000000" to="6000000000"/></example>
    <example like="counted" fires="no"><change from="30000000 cache" to="3000000 cache"/></example>
    <example like="counted" fires="no"><change from="1.0 " to="90.0 "/></example>
    <example name="near" like="counted" fires="yes" case="first-cache" severity="medium">
      <change from="30000000 cache-misses" to="120000000 L1-dcache-load-misses # 40.00% of all L1-dcache accesses"/>
    </example>
    <example like="near" fires="yes" severity="low"><change from="40.00" to="20.00"/></example>
    <example like="near" fires="no"><change from="40.00" to="4.00"/></example>
    <example like="near" fires="no"><change from="900000000" to="&lt;not counted>"/></example>
    <example name="annotated" fires="yes" case="stride" subject="sum" severity="medium" says="16 KiB">
      Percent | Source code &amp; Disassembly of app for cycles (900 samples)
      : 0000000000001000 &lt;sum&gt;:
      5.00 : 1000: mov (%rax),%ecx
      90.00 : 1002: add $0x4000,%rax
      5.00 : 1008: jne 1000
    </example>
    <example name="adjacent" like="annotated" fires="no"><change from="0x4000" to="0x4"/></example>
    <example like="adjacent" fires="yes" case="link" severity="low"><change from="%ecx" to="%rax"/></example>
    <example like="adjacent" fires="yes" case="link"><change from="mov (%rax),%ecx" to="movq (%rax), %rax"/></example>
    <example like="annotated" fires="no"><change from="90.00" to="30.00"/></example>
    <example like="annotated" fires="no"><change from="900 " to="9 "/></example>
    <example like="annotated" fires="no" subject="sum"><change from="jne 1000" to="jne 1000&#10;Percent | Source code &amp; Disassembly of app for cycles (90000 samples)&#10;100.00 : 2000: ret"/></example>
  </rule>
</rules>
