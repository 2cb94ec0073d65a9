<?xml version="1.0" encoding="UTF-8"?>
<!-- The words of questions in Simplified Chinese. intents.xml combines the groups. -->
<rules version="1" for="questions">
  <cue id="zh_CN" language="zh_CN" script="Hani">
    <words group="marker">
      么, 这, 个, 时, 间, 数, 为, 调, 吗, 该, 优, 内存, 运, 还, 没, 说, 请, 问, 对, 结, 现, 显, 总,
      长, 几, 谁, 从, 来, 里, 较, 样, 释, 颈, 的, 是, 哪, 什
    </words>
    <words group="ask">
      为什么, 为何, 为啥, 怎么, 吗, 呢$, 请问, 请教, 求教, 求助, 求解, 想知道, 想问, 不明白, 不理解,
      不懂, 不知道, 不清楚, 请解释, 帮我, 帮忙, 找出, 对不对, 请指出, 请说明, 请分析, 请计算,
      请给出, 请写出, 请列出, 请比较, 请判断, 试分析, 试说明, 求指, 求大, 搞不懂, 没搞懂, 咋, 何在,
      想了解, 纳闷, 疑问, 还是 ... 快, 看不懂 ... 意思, ^哪, ^如何, ^怎样, ^什么, ^谁,
      ^能不能, ^能否, ^有没有, 该如何, 该怎样, 该 ... 哪, 该 ... 什么, 什么意思, 啥意思, 什么原因,
      是什么$, 是多少$, 在哪里$, 到底 ... 哪, 到底 ... 多少, 要求 ... 哪
    </words>
    <words group="help">
      怎么回事, 咋回事, 什么原因, 什么情况, 怎么办, 咋办, 求助, 求解, 求教, 请教, 指点, 帮忙, 帮我,
      帮助, 哪里错, 哪里不对, 哪里出, 什么问题, 正常吗, 建议, 思路, 怎么解决, 如何解决, 看看,
      看一下, 看下, 咋整, 有问题吗, 合理吗, 怎么破, 说明什么, 说明了什么
    </words>
    <words group="chrome">
      登录, 注册, 有帮助吗, 没有账号, 只看该作者, 扫码, 版权声明, 你是否, 你有没有想过, 你可能会问
    </words>
    <words group="sidebar">
      ^相关问题$, ^相关文章$, ^相关推荐$, ^猜你喜欢$, ^热门问题$, ^推荐阅读$, ^常见问题$
    </words>
    <words group="article">
      本文, 本教程, 本节, 本章, 让我们, 我们可以看到, 可以看出, 下面我们, 接下来, 综上, 总结一下
    </words>
    <words group="reply">
      ^因为, ^这是因为, ^答案, ^原因是, ^原因在于, ^原因很, ^很简单, ^其实, ^下面, ^让我们, ^我们来,
      ^接下来, ^简单来说, ^可以看, ^答, ^从表中, ^由表, ^由上, ^从上
    </words>
    <words group="per-call">每次, 单次, 平均, 一次调用</words>
    <words group="which">
      哪个, 哪一个, 哪些, 哪种, 哪一种, 哪段, 哪部分, 哪一部分, 哪块, 什么函数, 谁
    </words>
    <words group="where">哪里, 哪儿, 在哪, 何处, 什么地方, 去哪, 到哪, 哪去, 从何</words>
    <words group="why">
      为什么, 为何, 为啥, 原因, 怎么会, 怎么回事, 咋, 怎么都, 怎么全, 怎么没, 怎么不, 怎么只,
      怎么这么, 怎么是, 怎么才, 怎么就, 怎么还, 怎么能, 怎么少, 怎么比, 怎么 ... 不到
    </words>
    <words group="meaning">
      是什么, 什么是, 是啥, 意思, 含义, 表示什么, 代表, 解释, 干什么, 做什么, 干嘛, 干啥, 什么东西,
      作用, 指什么, 指的是, 什么函数$, 什么鬼, 啥意思, 有什么用, 什么用
    </words>
    <words group="mean">
      意思, 含义, 表示什么, 代表, 解释, 指什么, 指的是, 意味, 意义是, 怎么理解, 如何理解, 干什么,
      做什么的, 干嘛, 作用
    </words>
    <words group="read">
      如何看, 怎么读, 看懂, 看不懂, 读懂, 解读, 理解, 阅读, 解释, 如何分析, 怎么分析, 怎么看$,
      怎么看懂, 怎么看这
    </words>
    <words group="how-many">多少, 几个, 多大</words>
    <words group="often">
      多少次, 几次, 多频繁, 这么多次, 那么多次, 多少遍, 几遍, 多少回, 几回
    </words>
    <words group="count">
      次数, 调用数, 调用量, 调用计数, calls 列, calls 一列, calls 栏, calls 那
    </words>
    <words group="call">调用, 呼叫, 调了, 被调, 执行了, call, calls</words>
    <words group="function">函数, 函式, 方法, 实现, 算法, 符号, 写法, 例程</words>
    <words group="fast">
      快, 效率高, 效率最高, 效率更高, 高效, 性能最好, 性能更好, 性能好, 效能最好, 效能较好, 更优,
      最优, 更好, 省时, 效率好, 占优, 划算, 更强, 最强, 胜出, 更胜, 表现好, 表现最好, 表现更好,
      比较好
    </words>
    <words group="slow">慢, 这么久, 那么久, 太久, 最久, 最长, 卡, 效率低, 性能差, 性能最差</words>
    <words group="time-cost">
      耗时, 费时, 开销, 用时, 花时间, 耗费, 代价, 吃 cpu, 吃性能, 吃时间, 占时间, 拖
    </words>
    <words group="hot">热点, 最热, 大头, 占比最, 比例最, 罪魁, 忙</words>
    <words group="bottleneck">瓶颈, 性能问题, 效能问题, 问题出在, 问题在哪</words>
    <words group="improve">
      优化哪, 优化什么, 怎么优化, 如何优化, 怎样优化, 该优化, 先优化, 要优化, 值得, 可以优化,
      能优化, 去优化, 再优化, 继续优化, 优化建议, 优化方向, 优化空间, 优化一下, 最佳化, 加速, 提速,
      加快, 提高, 提升性能, 提升速度, 提升效能, 如何提升, 怎么提升, 如何改, 怎么改, 改哪, 怎样改,
      改善, 调优, 降低, 减少, 缩短, 让 ... 快, 使 ... 快, 才能 ... 快, 快一点, 快一些, 重写, 下手,
      入手, 着手, 再快, 还能 ... 快, 能不能 ... 快, 改进哪, 怎么改进, 如何改进, 哪 ... 改进,
      哪 ... 优化, 动哪, 压缩到, 降下来, 改起, 改动哪, 该改, 要改, 先改
    </words>
    <words group="next">
      下一步, 接下来该, 接下来应, 从哪开始, 从哪里开始, 先看哪, 首先, 优先, 重点, 怎么做, 该做什么,
      做些什么, 试什么, 分析一下, 总结一下, 什么结论
    </words>
    <words group="most">
      最多, 最大, 最高, 最耗, 最费, 最慢, 最长, 最久, 最占, 最花, 最吃, 主要, 大部分, 都花, 都耗
    </words>
    <words group="time">时间, 耗时, 用时, cpu, 秒数, time, seconds, 指令</words>
    <words group="second">秒, 分钟, 小时, s, ms</words>
    <words group="consume">占, 消耗, 花, 耗, 用了, 使用, 用掉, 分配, 申请, 吃, 配置了, 需要</words>
    <words group="total">总, 一共, 整个, 全部, 合计, 整体</words>
    <words group="ran">运行, 执行, 跑, 程序, 程式</words>
    <words group="clock">
      实际, 真实, 墙钟, 墙上, 挂钟, 秒表, time 命令, time 指令, time 测, time 显示, real, 明明
    </words>
    <words group="differ">
      不一致, 不一样, 不同, 不符, 对不上, 不匹配, 差别, 区别, 差异, 差距, 相差, 差这么, 差那么,
      差很, 不等于, 差在, 对不起来, 出入, 差了, 差得, 差太
    </words>
    <words group="rest">
      剩下, 其余, 剩余, 其他时间, 其它时间, 少了, 丢失的时间, 另外 ... 秒, 其他 ... 秒
    </words>
    <words group="less">
      小于, 低于, 小得多, 这么小, 小很多, 更少, 很少, 太少, 这么少, 那么少, 少很多, 少得多, 少于,
      要少, 还少, 更短, 短很多, 这么短, 短得多, 要短
    </words>
    <words group="only">只, 才, 仅</words>
    <words group="but">但, 却, 可是, 而, 不过</words>
    <words group="wait">sleep, 睡眠, 休眠, 等待, 阻塞, io, i o, cpu密集, io密集, 计算密集</words>
    <words group="percent">百分比, 百分之, 百分率, 占比, 比例, %</words>
    <words group="hundred">100, 百分之百, 一百, 几百, 200, 300</words>
    <words group="sum">加起来, 相加, 之和, 总和, 加在一起, 合计, 加总, 求和, 累加</words>
    <words group="exceed">超过, 大于, 超出, 多于, 高于, 不到, 不是 100, 不等于, 不足, 好几百</words>
    <words group="zero">0, 零, nan, inf, 没有时间, 没时间, no time, accumulated</words>
    <words group="empty">
      空, 什么都没, 什么也没, 啥都没, 没有数据, 没有输出, 没有结果, 没有内容, 没有任何, 没数据,
      没有资料
    </words>
    <words group="all">都, 全, 所有, 每个</words>
    <words group="no">没, 无, 不显示, 缺</words>
    <words group="missing">
      没有出现, 没出现, 不出现, 未出现, 不见, 消失, 找不到, 看不到, 没看到, 没有看到, 没有显示,
      没显示, 不显示, 没有列, 没列, 缺少, 缺失, 漏掉, 不在, 没有 @, @ 没了, @ 去哪, @ 哪去,
      @ 没有了, 没被统计, 没有被统计, 没有统计, 没有 ... 函数$, 没了, 少了 ... 函数, 只有部分,
      只有几个函数, 没有包含, 没有它, 没它, 看不见, 查不到, 没记录, 没有记录, 没有 ... 这个函数,
      优化掉, 被删
    </words>
    <words group="inline">内联, 内嵌, inline*</words>
    <words group="trust">
      可信, 可靠, 靠谱, 准确, 准吗, 准不准, 不准, 精确, 精度, 相信, 信任, 能信, 误差, 有意义,
      参考价值, 代表性, 说明问题, 下结论, 可不可靠, 当真, 作数, 参考意义, 准么, 准确性, 说服力,
      依据吗, 偏差, 靠得住, 站得住, 能用吗, 没意义, 没有意义, 无意义, 不靠谱, 没用
    </words>
    <words group="right">正确, 对吗, 对不对, 有效, 能用</words>
    <words group="noise">噪声, 噪音, 杂讯, 波动, 显著, 偶然, 随机, 抖动</words>
    <words group="enough">够, 太短, 充足, 跑久一点, 再跑久, 跑更久</words>
    <words group="sample">采样, 样本, 取样, 抽样</words>
    <words group="result">结果, 输出, 报告, 数据, 数字, 表, 图, 资料, 报表</words>
    <words group="profiler">gprof, perf, massif, valgrind, callgrind, 分析器, 分析工具</words>
    <words group="compare">
      比较一下, 比较这, 比较两, 对比, 相比, 两次, 两份, 两个版本, 两个结果, 两个报告, 前后, 哪次,
      哪一次, 哪个版本, 新版, 旧版, 第二次, 比之前, 比以前, 比原来, 第二份, 第一份, 第二个结果,
      第二张
    </words>
    <words group="change">
      变化, 变快, 变慢, 改动, 修改后, 改了, 改完, 优化后, 优化之后, 优化有, 有效果, 有没有效, 效果,
      提升了, 提高了, 快了, 慢了, 退化, 倒退, 加速比, 改进了, 改善了, 有提升, 有改, 值得吗, 值不值,
      有用吗, 有没有用, 起作用, 有作用, 见效, 白改, 快多少, 慢多少, 提升多少, 进步, 退步, 变好,
      变差, 好转, 改善吗
    </words>
    <words group="or">还是, 比, 或</words>
    <words group="memory">内存, 记忆体, 堆, 字节, 位元组, 分配, ram, kb, mb, gb, heap, 空间</words>
    <words group="peak">
      峰, 最高, 最大值, 最大内存, 最大记忆体, 最多时, 最多用, 最多占, 最多需要, 顶点, peak
    </words>
    <words group="big">大, 高</words>
    <words group="fit">放得下, 装得下, 够</words>
    <words group="leak">泄漏, 泄露, 洩漏, 漏内存, leak*, 漏了, 在漏</words>
    <words group="grow">
      增长, 增加, 上涨, 上升, 涨, 越来越, 攀升, 变大, 不下降, 不降, 成长, 只增, 只升, 降不下,
      不回落, 下不来, 稳定下来, 一直往上, 一路, 降下来, 下降, 回落, 随时间
    </words>
    <words group="release">释放, 回收, 归还</words>
    <words group="column">列, 栏, 字段, 表头, 括号, 斜杠, 加号, 术语</words>
    <words group="strange">
      没写, 没有写, 没定义, 没有定义, 不是我, 不认识, 没见过, 奇怪, 陌生, 莫名, 哪来的, 哪里来的,
      代码里没有, 代码中没有, 没调用过, 没有调用过, 哪冒出, 冒出来, 什么鬼, 从哪来, 何方, 没调过,
      没写过, 啥东西, 啥玩意
    </words>
    <words group="means">
      怎么, 如何, 怎样, 有没有办法, 有什么办法, 什么方法, 能不能, 能否, 建议, 余地, 应该, 该不该,
      要不要
    </words>
    <words group="fix">解决, 避免, 消除, 替换, 换成, 修复, 改成, 处理, 缓存</words>
    <words group="tuning">优化, 性能, 效能, 速度, 效率, 吞吐</words>
    <words group="unstable">每次运行, 每次跑, 每次执行, 每次结果, 每次都不, 不稳定</words>
    <words group="statement">
      没什么, 没有什么, 无论, 不管, 不怎么, 这就是为什么, 告诉你, 用来, 弄清了, 明白了, 取决于,
      可以看出, 学会了, 了解了, 掌握了, 知道了
    </words>
    <words group="embedded">
      怎样, 如何, 哪个, 哪一, 哪些, 哪里, 哪儿, 在哪, 什么, 啥, 多少, 几次, 多久, 多长, 多大, 是否,
      是不是, 有没有, 能不能, 可不可以, 会不会, 够不够, 准不准, 谁, 哪, 几倍, 能否, 有无
    </words>
    <words group="section">
      实验目的, 实验原理, 实验步骤, 实验内容, 实验环境, 实验结果, 结果分析, 实验总结, 心得体会,
      实验心得
    </words>
  </cue>

  <!-- In a cue of their own, which a stored copy of the one above does not replace. -->
  <cue id="zh_CN-other-subjects" language="zh_CN">
    <words group="build-time">编译时间, 编译很慢, 编译太慢, 编译慢, 编译得很慢</words>
    <words group="platform">rust, gpu, cuda, 换语言, 别的语言, 其他语言, 显卡</words>
    <words group="device">硬盘, 磁盘, ssd, 是网络, 网络延迟, 网速, i o, io密集</words>
    <words group="hardware">硬件, 更快的cpu, 换cpu, cpu太慢, 电脑太慢, 机器太慢</words>
    <words group="burden">额外开销, 带来多少开销, 增加多少开销, 本身的开销</words>
    <words group="loop">循环</words>
    <words group="repeated">出现 ... 几次, 出现 ... 多次, 出现 ... 两次, 多次出现, 重复出现</words>
    <words group="remedy">
      有用吗, 有帮助, 有没有用, 换成, 改用, o2, o3, ofast, flto, lto, pgo, simd, avx*
    </words>
  </cue>
</rules>
