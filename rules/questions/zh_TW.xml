<?xml version="1.0" encoding="UTF-8"?>
<!-- The words of questions in Traditional Chinese. intents.xml combines the groups. -->
<rules version="1" for="questions">
  <cue id="zh_TW" language="zh_TW" script="Hani">
    <words group="marker">
      麼, 這, 個, 時, 間, 數, 為, 調, 嗎, 該, 優, 記憶體, 運, 還, 沒, 說, 請, 問, 對, 結, 現, 顯,
      總, 長, 幾, 誰, 從, 來, 裡, 較, 樣, 釋, 頸, 的, 是, 哪, 什, 函式, 程式, 硬碟, 磁碟
    </words>
    <words group="ask">
      為什麼, 為何, 為啥, 怎麼, 嗎, 呢$, 請問, 請教, 求教, 求助, 求解, 想知道, 想問, 不明白, 不理解,
      不懂, 不知道, 不清楚, 請解釋, 幫我, 幫忙, 找出, 對不對, 請指出, 請說明, 請分析, 請計算,
      請給出, 請寫出, 請列出, 請比較, 請判斷, 試分析, 試說明, 求指, 求大, 搞不懂, 沒搞懂, 咋, 何在,
      想了解, 納悶, 疑問, 還是 ... 快, 看不懂 ... 意思, ^哪, ^如何, ^怎樣, ^什麼, ^誰,
      ^能不能, ^能否, ^有沒有, 該如何, 該怎樣, 該 ... 哪, 該 ... 什麼, 什麼意思, 啥意思, 什麼原因,
      是什麼$, 是多少$, 在哪裡$, 到底 ... 哪, 到底 ... 多少, 要求 ... 哪
    </words>
    <words group="help">
      怎麼回事, 咋回事, 什麼原因, 什麼情況, 怎麼辦, 咋辦, 求助, 求解, 求教, 請教, 指點, 幫忙, 幫我,
      幫助, 哪裡錯, 哪裡不對, 哪裡出, 什麼問題, 正常嗎, 建議, 思路, 怎麼解決, 如何解決, 看看,
      看一下, 看下, 咋整, 有問題嗎, 合理嗎, 怎麼破, 說明什麼, 說明了什麼
    </words>
    <words group="chrome">
      登錄, 登入, 註冊, 有幫助嗎, 沒有帳號, 只看該作者, 掃碼, 版權聲明, 你是否, 你有沒有想過,
      你可能會問
    </words>
    <words group="sidebar">
      ^相關問題$, ^相關文章$, ^相關推薦$, ^猜你喜歡$, ^熱門問題$, ^推薦閱讀$, ^常見問題$
    </words>
    <words group="article">
      本文, 本教程, 本節, 本章, 讓我們, 我們可以看到, 可以看出, 下面我們, 接下來, 綜上, 總結一下
    </words>
    <words group="reply">
      ^因為, ^這是因為, ^答案, ^原因是, ^原因在於, ^原因很, ^很簡單, ^其實, ^下面, ^讓我們, ^我們來,
      ^接下來, ^簡單來說, ^可以看, ^答, ^從表中, ^由表, ^由上, ^從上
    </words>
    <words group="per-call">每次, 單次, 平均, 一次調用, 一次呼叫</words>
    <words group="which">
      哪個, 哪一個, 哪些, 哪種, 哪一種, 哪段, 哪部分, 哪一部分, 哪塊, 什麼函數, 什麼函式, 誰
    </words>
    <words group="where">哪裡, 哪兒, 在哪, 何處, 什麼地方, 去哪, 到哪, 哪去, 從何</words>
    <words group="why">
      為什麼, 為何, 為啥, 原因, 怎麼會, 怎麼回事, 咋, 怎麼都, 怎麼全, 怎麼沒, 怎麼不, 怎麼只,
      怎麼這麼, 怎麼是, 為甚麼, 怎麼才, 怎麼就, 怎麼還, 怎麼能, 怎麼少, 怎麼比, 怎麼 ... 不到
    </words>
    <words group="meaning">
      是什麼, 什麼是, 是啥, 意思, 含義, 表示什麼, 代表, 解釋, 幹什麼, 做什麼, 幹嘛, 幹啥, 什麼東西,
      作用, 指什麼, 指的是, 是甚麼, 什麼函數$, 什麼鬼, 啥意思, 有什麼用, 什麼用, 什麼函式$
    </words>
    <words group="mean">
      意思, 含義, 表示什麼, 代表, 解釋, 指什麼, 指的是, 意味, 意義是, 怎麼理解, 如何理解, 幹什麼,
      做什麼的, 幹嘛, 作用
    </words>
    <words group="read">
      如何看, 怎麼讀, 看懂, 看不懂, 讀懂, 解讀, 理解, 閱讀, 解釋, 如何分析, 怎麼分析, 怎麼看$,
      怎麼看懂, 怎麼看這
    </words>
    <words group="how-many">多少, 幾個, 多大</words>
    <words group="often">
      多少次, 幾次, 多頻繁, 這麼多次, 那麼多次, 多少遍, 幾遍, 多少回, 幾回
    </words>
    <words group="count">
      次數, 調用數, 呼叫數, 調用量, 呼叫量, 調用計數, 呼叫計數, calls 列, calls 一列, calls 欄,
      calls 那
    </words>
    <words group="call">調用, 呼叫, 調了, 被調, 執行了, call, calls</words>
    <words group="function">函數, 函式, 方法, 實現, 實作, 算法, 演算法, 符號, 寫法, 例程</words>
    <words group="fast">
      快, 效率高, 效率最高, 效率更高, 高效, 性能最好, 效能最好, 性能更好, 效能更好, 性能好, 效能好,
      效能較好, 更優, 最優, 更好, 省時, 效率好, 占優, 划算, 更强, 最强, 胜出, 更胜, 表現好,
      表現最好, 表現更好, 比較好
    </words>
    <words group="slow">
      慢, 這麼久, 那麼久, 太久, 最久, 最長, 卡, 效率低, 性能差, 效能差, 性能最差, 效能最差
    </words>
    <words group="time-cost">
      耗時, 費時, 開銷, 用時, 花時間, 耗費, 代價, 吃 cpu, 吃性能, 吃時間, 占時間, 拖
    </words>
    <words group="hot">熱點, 最熱, 大頭, 佔比最, 比例最, 罪魁, 忙, 占比最</words>
    <words group="bottleneck">瓶頸, 性能問題, 效能問題, 問題出在, 問題在哪</words>
    <words group="improve">
      優化哪, 最佳化哪, 優化什麼, 最佳化什麼, 怎麼優化, 怎麼最佳化, 如何優化, 如何最佳化, 怎樣優化,
      怎樣最佳化, 該優化, 該最佳化, 先優化, 先最佳化, 要優化, 要最佳化, 值得, 可以優化, 可以最佳化,
      能優化, 能最佳化, 去優化, 去最佳化, 再優化, 再最佳化, 繼續優化, 繼續最佳化, 優化建議,
      最佳化建議, 優化方向, 最佳化方向, 優化空間, 最佳化空間, 優化一下, 最佳化一下, 最佳化, 加速,
      提速, 加快, 提高, 提升性能, 提升效能, 提升速度, 如何提升, 怎麼提升, 如何改, 怎麼改, 改哪,
      怎樣改, 改善, 調優, 降低, 減少, 縮短, 讓 ... 快, 使 ... 快, 才能 ... 快, 快一點, 快一些, 重寫,
      下手, 入手, 著手, 再快, 還能 ... 快, 能不能 ... 快, 改進哪, 怎麼改進, 如何改進, 哪 ... 改進,
      哪 ... 優化, 動哪, 壓缩到, 降下來, 改起, 改動哪, 該改, 要改, 先改
    </words>
    <words group="next">
      下一步, 接下來該, 接下來應, 從哪開始, 從哪裡開始, 先看哪, 首先, 優先, 重點, 怎麼做, 該做什麼,
      做些什麼, 試什麼, 分析一下, 總結一下, 什麼結論
    </words>
    <words group="most">
      最多, 最大, 最高, 最耗, 最費, 最慢, 最長, 最久, 最佔, 最花, 最吃, 主要, 大部分, 都花, 都耗,
      最占
    </words>
    <words group="time">時間, 耗時, 用時, cpu, 秒數, time, seconds, 指令</words>
    <words group="second">秒, 分鐘, 小時, s, ms</words>
    <words group="consume">
      佔, 消耗, 花, 耗, 用了, 使用, 用掉, 分配, 申請, 吃, 配置了, 需要, 占
    </words>
    <words group="total">總, 一共, 整個, 全部, 合計, 整體</words>
    <words group="ran">運行, 執行, 跑, 程序, 程式</words>
    <words group="clock">
      實際, 真實, 牆鐘, 牆上, 掛鐘, 秒表, time 命令, time 指令, time 測, time 顯示, real, 明明
    </words>
    <words group="differ">
      不一致, 不一樣, 不同, 不符, 對不上, 不匹配, 差別, 區別, 差異, 差距, 相差, 差這麼, 差那麼,
      差很, 不等於, 差在, 對不起來, 出入, 差了, 差得, 差太
    </words>
    <words group="rest">
      剩下, 其餘, 剩餘, 其他時間, 其它時間, 少了, 丟失的時間, 另外 ... 秒, 其他 ... 秒
    </words>
    <words group="less">
      小於, 低於, 小得多, 這麼小, 小很多, 更少, 很少, 太少, 這麼少, 那麼少, 少很多, 少得多, 少於,
      要少, 還少, 更短, 短很多, 這麼短, 短得多, 要短
    </words>
    <words group="only">只, 才, 僅</words>
    <words group="but">但, 卻, 可是, 而, 不過</words>
    <words group="wait">sleep, 睡眠, 休眠, 等待, 阻塞, io, i o, cpu密集, io密集, 計算密集</words>
    <words group="percent">百分比, 百分之, 百分率, 佔比, 比例, %, 占比</words>
    <words group="hundred">100, 百分之百, 一百, 幾百, 200, 300</words>
    <words group="sum">加起來, 相加, 之和, 總和, 加在一起, 合計, 加總, 求和, 累加</words>
    <words group="exceed">超過, 大於, 超出, 多於, 高於, 不到, 不是 100, 不等於, 不足, 好幾百</words>
    <words group="zero">0, 零, nan, inf, 沒有時間, 沒時間, no time, accumulated</words>
    <words group="empty">
      空, 什麼都沒, 什麼也沒, 啥都沒, 沒有數據, 沒有輸出, 沒有結果, 沒有內容, 沒有任何, 沒數據,
      沒有資料
    </words>
    <words group="all">都, 全, 所有, 每個</words>
    <words group="no">沒, 無, 不顯示, 缺</words>
    <words group="missing">
      沒有出現, 沒出現, 不出現, 未出現, 不見, 消失, 找不到, 看不到, 沒看到, 沒有看到, 沒有顯示,
      沒顯示, 不顯示, 沒有列, 沒列, 缺少, 缺失, 漏掉, 不在, 沒有 @, @ 沒了, @ 去哪, @ 哪去,
      @ 沒有了, 沒被統計, 沒有被統計, 沒有統計, 沒有 ... 函數$, 沒有 ... 函式$, 沒了, 少了 ... 函數,
      少了 ... 函式, 只有部分, 只有幾個函數, 只有幾個函式, 沒有包含, 沒有它, 沒它, 看不見, 查不到,
      沒記錄, 沒有記錄, 沒有 ... 這個函數, 沒有 ... 這個函式, 優化掉, 被删
    </words>
    <words group="inline">內聯, 內嵌, inline*</words>
    <words group="trust">
      可信, 可靠, 靠譜, 準確, 準嗎, 準不準, 不準, 精確, 精度, 相信, 信任, 能信, 誤差, 有意義,
      參考價值, 代表性, 說明問題, 下結論, 可不可靠, 當真, 作數, 參考意義, 準麼, 準確性, 說服力,
      依據嗎, 偏差, 靠得住, 站得住, 能用嗎, 沒意義, 沒有意義, 無意義, 不靠譜, 沒用
    </words>
    <words group="right">正確, 對嗎, 對不對, 有效, 能用</words>
    <words group="noise">噪聲, 噪音, 雜訊, 波動, 顯著, 偶然, 隨機, 抖動</words>
    <words group="enough">夠, 太短, 充足, 跑久一點, 再跑久, 跑更久</words>
    <words group="sample">採樣, 樣本, 取樣, 抽樣</words>
    <words group="result">結果, 輸出, 報告, 數據, 數字, 表, 圖, 資料, 報表</words>
    <words group="profiler">gprof, perf, massif, valgrind, callgrind, 分析器, 分析工具</words>
    <words group="compare">
      比較一下, 比較這, 比較兩, 對比, 相比, 兩次, 兩份, 兩個版本, 兩個結果, 兩個報告, 前後, 哪次,
      哪一次, 哪個版本, 新版, 舊版, 第二次, 比之前, 比以前, 比原來, 第二份, 第一份, 第二個結果,
      第二張
    </words>
    <words group="change">
      變化, 變快, 變慢, 改動, 修改後, 改了, 改完, 優化後, 最佳化後, 優化之後, 最佳化之後, 優化有,
      最佳化有, 有效果, 有沒有效, 效果, 提升了, 提高了, 快了, 慢了, 退化, 倒退, 加速比, 改進了,
      改善了, 有提升, 有改, 值得嗎, 值不值, 有用嗎, 有沒有用, 起作用, 有作用, 見效, 白改, 快多少,
      慢多少, 提升多少, 進步, 退步, 變好, 變差, 好转, 改善嗎
    </words>
    <words group="or">還是, 比, 或</words>
    <words group="memory">內存, 記憶體, 堆, 字節, 位元組, 分配, ram, kb, mb, gb, heap, 空間</words>
    <words group="peak">
      峰, 最高, 最大值, 最大內存, 最大記憶體, 最多時, 最多用, 最多佔, 最多需要, 頂點, peak
    </words>
    <words group="big">大, 高</words>
    <words group="fit">放得下, 裝得下, 夠</words>
    <words group="leak">洩漏, 洩露, 漏內存, 漏記憶體, leak*, 漏了, 在漏</words>
    <words group="grow">
      增長, 增加, 上漲, 上升, 漲, 越來越, 攀升, 變大, 不下降, 不降, 成長, 只增, 只升, 降不下,
      不回落, 下不來, 穩定下來, 一直往上, 一路, 降下來, 下降, 回落, 隨時間
    </words>
    <words group="release">釋放, 回收, 歸還</words>
    <words group="column">列, 欄, 字段, 欄位, 表頭, 括號, 斜杠, 加號, 術語</words>
    <words group="strange">
      沒寫, 沒有寫, 沒定義, 沒有定義, 不是我, 不認識, 沒見過, 奇怪, 陌生, 莫名, 哪來的, 哪裡來的,
      代碼裡沒有, 程式碼裡沒有, 代碼中沒有, 程式碼中沒有, 沒調用過, 沒呼叫過, 沒有調用過,
      沒有呼叫過, 哪冒出, 冒出來, 什麼鬼, 從哪來, 何方, 沒調過, 沒寫過, 啥東西, 啥玩意
    </words>
    <words group="means">
      怎麼, 如何, 怎樣, 有沒有辦法, 有什麼辦法, 什麼方法, 能不能, 能否, 建議, 餘地, 應該, 該不該,
      要不要
    </words>
    <words group="fix">解決, 避免, 消除, 替換, 換成, 修復, 改成, 處理, 緩存</words>
    <words group="tuning">優化, 最佳化, 性能, 效能, 速度, 效率, 吞吐</words>
    <words group="unstable">每次運行, 每次執行, 每次跑, 每次結果, 每次都不, 不穩定</words>
    <words group="statement">
      沒什麼, 沒有什麼, 無論, 不管, 不怎麼, 這就是為什麼, 告訴你, 用來, 弄清了, 明白了, 取決於,
      可以看出, 學會了, 瞭解了, 掌握了, 知道了
    </words>
    <words group="embedded">
      怎樣, 如何, 哪個, 哪一, 哪些, 哪裡, 哪兒, 在哪, 什麼, 甚麼, 啥, 多少, 幾次, 多久, 多長, 多大,
      是否, 是不是, 有沒有, 能不能, 可不可以, 會不會, 夠不夠, 準不準, 誰, 哪, 幾倍, 能否, 有無
    </words>
    <words group="section">
      實驗目的, 實驗原理, 實驗步驟, 實驗內容, 實驗環境, 實驗結果, 結果分析, 實驗總結, 心得體會,
      實驗心得
    </words>
  </cue>

  <!-- In a cue of their own, which a stored copy of the one above does not replace. -->
  <cue id="zh_TW-other-subjects" language="zh_TW">
    <words group="build-time">編譯時間, 編譯很慢, 編譯太慢, 編譯慢, 編譯得很慢</words>
    <words group="platform">rust, gpu, cuda, 換語言, 別的語言, 其他語言, 顯示卡</words>
    <words group="device">硬碟, 磁碟, ssd, 是網路, 網路延遲, 網速, i o, io密集</words>
    <words group="hardware">硬體, 更快的cpu, 換cpu, cpu太慢, 電腦太慢, 機器太慢</words>
    <words group="burden">額外開銷, 額外負擔, 帶來多少開銷, 增加多少開銷, 本身的開銷</words>
    <words group="loop">迴圈</words>
    <words group="repeated">出現 ... 幾次, 出現 ... 多次, 出現 ... 兩次, 多次出現, 重複出現</words>
    <words group="remedy">
      有用嗎, 有幫助, 有沒有用, 換成, 改用, o2, o3, ofast, flto, lto, pgo, simd, avx*
    </words>
  </cue>
</rules>
