<?xml version="1.0" encoding="UTF-8"?>
<!-- The words of questions in Japanese. intents.xml combines the groups. -->
<rules version="1" for="questions">
  <cue id="ja" language="ja" script="Hani Hira Kana">
    <words group="marker">関, 込, 処, 実</words>
    <words group="ask">
      ですか, ますか, でしょうか, のか, ませんか, かな$, なぜ, 何故, どうして, どの, どれ, どこ,
      どちら, どっち, どう, 何, 教えて, 知りたい, わかりません, 分かりません, わからない,
      分からない, 質問, とは$, 説明して, か$, 答えよ, 答えなさい, 求めよ, 求めなさい, 述べよ,
      述べなさい, 示せ, 挙げよ, 挙げなさい, 説明せよ, 説明しなさい, ご教示, ご教授, 疑問, 困って,
      理解できま, 理解できな, いくつ, できません$, なってしま
    </words>
    <words group="help">
      アドバイス, 助けて, ご教示, ご教授, 教えて, 何が悪い, 何が問題, 間違って, おかしい, 正常,
      原因は, お願いします, 見ていただ, 見てもらえ, 大丈夫, 普通ですか, 困って, どうすれば,
      どうしたら
    </words>
    <words group="chrome">ログイン, 会員登録, 新規登録, 役に立ちましたか, アカウント</words>
    <words group="sidebar">^関連記事$, ^関連する質問$, ^関連した質問$, ^よくある質問$</words>
    <words group="article">
      この記事, 本記事, 本稿, 見てみましょう, してみましょう, 見ていきます, 解説します, 紹介します,
      まとめ
    </words>
    <words group="reply">^なぜなら, ^答えは, ^それは, ^実は, ^理由は, ^正解は</words>
    <words group="per-call">
      1 回あたり, 一回あたり, 1 回当たり, 1 回の, 一回の, 呼び出しあたり, 呼び出しごと, 平均
    </words>
    <words group="which">どの, どれ, どちら, どっち, 関数は何, 関数は$</words>
    <words group="where">どこ, どの部分, どの箇所</words>
    <words group="why">なぜ, 何故, どうして, なんで, 理由, 原因</words>
    <words group="meaning">
      とは, は何, って何, はなん, ってなん, 意味, 何を表, 何を示, 何をし, 何者, 説明
    </words>
    <words group="mean">とは, 意味, 何を表, 何を示, 何をし, 何者, 説明, 指して</words>
    <words group="read">読み方, 見方, 読め, 解釈, どう見, どう読, 理解</words>
    <words group="how-many">
      いくつ, どれくらい, どのくらい, どれぐらい, どのぐらい, どれだけ, どの程度, 何バイト, いくら
    </words>
    <words group="often">何回, 何度, 頻度</words>
    <words group="count">回数, 呼び出し数, コール数, calls 列, calls 欄, calls の</words>
    <words group="call">呼, コール, 実行され</words>
    <words group="function">関数, メソッド, 実装, アルゴリズム, シンボル, 処理, ルーチン</words>
    <words group="fast">
      速い, 早い, 高速, 最速, 速く, 効率が良, 効率がい, 効率的, 速かっ, 優れ, 軽い, 有利, 性能が良,
      性能がい
    </words>
    <words group="slow">遅, 重い, 重く, 時間がかか, 時間が掛か, 時間のかか</words>
    <words group="time-cost">
      コスト, 負荷, 時間がかか, 時間のかか, 時間を食, 時間を使, 時間を消費
    </words>
    <words group="hot">ホットスポット, 支配的, 大半</words>
    <words group="bottleneck">ボトルネック, ネック, 性能問題</words>
    <words group="improve">
      最適化す, 最適化し, 最適化でき, 最適化の対象, 高速化す, 高速化し, 高速化でき, 高速化の,
      高速化に, 速くす, 速くし, 速くでき, 早くす, 速くなり, 改善す, 改善でき, 改善した, 改善点,
      改良, チューニング, 減ら, 削減, 短縮, 手を付け, 手をつけ, 直せ, 直す, 書き直, 向上させ, 見直,
      どこを直, どこを変, 改善の余地, 速めた, 縮め, 上げたい, 上げるに
    </words>
    <words group="next">
      次に何, どこから始, 何をすべき, 何をすれ, まず, 最初に, 優先, 何を試, 何から, どこから手,
      どこを見
    </words>
    <words group="most">最も, 一番, いちばん, 最大, 最多, もっとも, 主に, ほとんど</words>
    <words group="time">時間, タイム, cpu, 秒数, 命令</words>
    <words group="second">秒, 分かか, s, ms</words>
    <words group="consume">使, 消費, 占, 食, 費や, かか, 確保, 割り当て, 必要</words>
    <words group="total">合計, 全体, 総, トータル, 全部で</words>
    <words group="ran">実行, プログラム, 動作, かか</words>
    <words group="clock">
      実際, 実時間, 経過時間, 実測, time コマンド, real, ストップウォッチ, 体感
    </words>
    <words group="differ">違, 異な, 合わ, 合い, 一致し, ずれ, ズレ, 差</words>
    <words group="rest">残り, 残る, それ以外の時間</words>
    <words group="less">短, 少な, 小さ</words>
    <words group="only">しか, だけ, わずか, たった</words>
    <words group="but">のに, ですが, けど, しかし, ますが</words>
    <words group="wait">sleep, スリープ, 待ち, 待機, i o, io</words>
    <words group="percent">パーセント, 割合, 比率, %</words>
    <words group="hundred">100</words>
    <words group="sum">合計, 足す, 足し, 総和, 合わせ</words>
    <words group="exceed">超え, 越え, 以上, 上回, ならな, なりませ</words>
    <words group="zero">0, ゼロ, nan, inf, no time, accumulated</words>
    <words group="empty">空, 何も, 出力されな, 出力されませ</words>
    <words group="all">すべて, 全て, 全部, どれも, みんな</words>
    <words group="no">ない, ません, 無い, なし</words>
    <words group="missing">
      表示され, 出てこ, 出てき, 出ない, 出ませ, 現れ, 見当たら, 見当たり, 見つから, 見つかり, 消え,
      載って, 含まれ, 抜け, @ がない, @ がありませ, なくな, にありませ, にない, に無い, 出力されな,
      出力されませ, 消され, 削除され
    </words>
    <words group="inline">インライン</words>
    <words group="trust">
      信頼, 信用, 信じ, 正確, 精度, 誤差, 当てに, あてに, 妥当, 信憑, 意味のある, 参考にな, 鵜呑み,
      頼り, 頼れ
    </words>
    <words group="right">正し, 合って, 有効</words>
    <words group="noise">ノイズ, ばらつき, バラツキ, 有意, 偶然, 誤差の範囲, 差は誤差</words>
    <words group="enough">十分, 足り, 短すぎ, 少なすぎ</words>
    <words group="sample">サンプ, 標本</words>
    <words group="result">結果, 出力, レポート, プロファイル, 表, 数値, グラフ, データ</words>
    <words group="profiler">gprof, perf, massif, valgrind, callgrind, プロファイラ</words>
    <words group="compare">
      比較, 比べ, 前後, 2 つの結果, 二つの結果, 2 回目, 二回目, 前より, 以前より, どちらの実行,
      バージョン
    </words>
    <words group="change">
      変わ, 変化, 変更, 速くなっ, 速くなりまし, 遅くなっ, 遅くなりまし, 改善され, 改善しまし, 効果,
      修正後, 悪化, 高速化され, 効い, 効き, 良くなっ, よくなっ, 速くなって, 意味があ, 意味はあ
    </words>
    <words group="or">より, それとも, どちら, どっち</words>
    <words group="memory">メモリ, ヒープ, バイト, 確保, ram, kb, mb, gb</words>
    <words group="peak">ピーク, 最大</words>
    <words group="big">大き, 多い, サイズ, 量</words>
    <words group="fit">収ま, 足り</words>
    <words group="leak">リーク, 漏れ, leak*</words>
    <words group="grow">
      増え, 増加, 増大, 膨ら, 上が, 右肩, 減らない, 減りません, 下がらな, 下がりませ, 頭打ち, 伸び
    </words>
    <words group="release">解放, 開放, free, delete, 返却</words>
    <words group="column">列, 欄, カラム, 項目, 括弧, 用語</words>
    <words group="strange">
      書いてい, 書いた覚え, 覚えのない, 覚えがない, 定義してい, 知らない, 見慣れ, 謎, 見覚え,
      どこから来, 正体, 作ってい, 心当たり, 自分のコード, 自作
    </words>
    <words group="means">方法, どうすれば, どうしたら, には, べき, 余地, 対策, アドバイス</words>
    <words group="fix">解決, 避け, 回避, 解消, 置き換え, 修正す, 対処</words>
    <words group="tuning">最適化, 高速化, 性能, パフォーマンス, 速度, 改善</words>
    <words group="unstable">毎回, 実行するたび, 実行のたび, 実行ごと</words>
    <words group="statement">どうやら, どうぞ, 何も, 何度も, 何回も</words>
  </cue>

  <!-- In a cue of their own, which a stored copy of the one above does not replace. -->
  <cue id="ja-other-subjects" language="ja">
    <words group="build-time">コンパイル時間, コンパイルが遅, ビルド時間, ビルドが遅</words>
    <words group="platform">rust, gpu, cuda, 別の言語, 他の言語</words>
    <words group="device">ディスク, ssd, hdd, 通信, 回線, 入出力, i o</words>
    <words group="hardware">ハードウェア, 速いcpu, cpuが遅, マシンが遅</words>
    <words group="burden">オーバーヘッド</words>
    <words group="loop">ループ</words>
    <words group="repeated">何度も出, 何回も出, 回出て, 複数回表示, 何度も表示, 重複</words>
    <words group="remedy">
      効果はあ, 効果があ, 効きます, 使えば, 使うと, o2, o3, ofast, flto, lto, pgo, simd, avx*
    </words>
  </cue>
</rules>
