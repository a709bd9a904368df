family-spider = スパイダー
game-spider = スパイダー
game-spider-1 = スパイダー（1種）
game-spider-2 = スパイダー（2種）
game-spider-4 = スパイダー（4種）
traits-spider-1 = { nearly-always-won } · マーク1種類の入門編
traits-spider-2 = { usually-won } · 手ごたえのある長期戦
traits-spider-4 = { seldom-won } · 最難関

deals-left = 残り回数
runs-finished = 完成
summary-deals = 山札：{ $count ->
        [0] 使い切りました
       *[other] あと{ $count }回配れます
    }
summary-finished-run = { $pile }：完成した{ suit }の連番
move-deal = 各列に1枚ずつ配る
report-dealt = 左から順に、{ $cards }を配りました。{ $left ->
        [0] これで最後です
       *[other] あと{ $left }回配れます
    }
report-run-finished = { $left ->
        [0] 最後の連番（{ suit }）が完成しました
       *[other] { suit }の連番が完成しました。あと{ $left }組です
    }
report-now-ends = { $pile }の一番上は{ $card }になりました

run-needs-one-suit = まとめて動かせるのは、同じマークの連番だけです
run-goes-by-itself = 組札へ送れるのは、キングからエースまでそろった同じマークの連番だけです。そろうと自動で送られます
no-deals-left = 配るカードはもうありません
fill-before-dealing = 配る前に、空いた列すべてにカードを置いてください

## A hint's reason

reason-new-row = 新しいカードが10枚場に出ます
reason-finishes-run = { suit }の連番が完成します
reason-joins = { suit }の{ $count }枚の連番ができます
reason-fills-for-deal = 空いた列を埋めて、配る準備ができます
reason-helps-finish = { suit }の連番を完成させる足がかりになります
reason-helps-join = { $card }を連番につなぐ足がかりになります
reason-prepares-turn-up = カードを表にする準備になります
reason-helps-empty = 列を空ける足がかりになります

introduction-spider = カードは、数字が1つ大きいカードの上に置けます。同じマークの連番はまとめて動かせて、キングからエースまでそろうと場から取り除かれます。山札をタップすると、各列に1枚ずつ配られます。
