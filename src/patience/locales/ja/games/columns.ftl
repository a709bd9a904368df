## Cells

cell = フリーセル{ $number }
cell-holds-one-card = フリーセルには、空いているときに1枚だけ置けます
between-cells = フリーセルから別のフリーセルへは動かせません

## A hint's reason

reason-digs-out = { $card }を掘り出せます
reason-helps-dig-out = { $card }を掘り出す足がかりになります
reason-helps-uncover = 下の{ $card }を出す足がかりになります
reason-empties-column = 列が1つ空きます
reason-empties-column-for = { $card }のために列が空きます
reason-helps-empty-column = { $pile }を空ける足がかりになります
reason-empties-cell-for = { $card }のためにフリーセルが空きます
reason-safe-to-send-up = ほかのカードを重ねる必要がないので安全です

## Whole runs, and a stock that deals rows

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

reason-new-row = 新しいカードが{ $count }枚場に出ます
reason-finishes-run = { suit }の連番が完成します
reason-joins = { suit }の{ $count }枚の連番ができます
reason-fills-for-deal = 空いた列を埋めて、配る準備ができます
reason-helps-finish = { suit }の連番を完成させる足がかりになります
reason-helps-join = { $card }を連番につなぐ足がかりになります
reason-prepares-turn-up = カードを表にする準備になります
reason-helps-empty = 列を空ける足がかりになります

## The reserve, the base rank and money

reserve = 予備札
report-refilled = 予備札の{ $card }が{ $pile }に入りました
onto-reserve = 予備札の上には置けません
back-only-to-column = 組札のカードを戻せるのは場札だけです
builds-down-in-colour = 色が同じで、数字が1つ大きいカードの上にだけ置けます
rank = { $rank ->
        [1] エース
        [11] ジャック
        [12] クイーン
        [13] キング
       *[other] { $rank }
    }
base-rank = 開始の数字
summary-base-rank = { $pile }：カードなし、{ $rank }から始めます
ranks-shifted = { $rule }。この配札では、{ $ace }をエース、{ $king }をキングとして扱います
dollars = ${ $amount }
dollars-lost = −${ $amount }
reason-empties-reserve = 予備札の最後の1枚を使えます

## Why a pile of a given position cannot be so

reserve-too-large = { $count }枚あり、{ $game }で配られる枚数を超えています
reserve-would-fill = 空いていますが、予備札から補充されているはずです
foundation-shows-base = 開始の数字がわかるように、組札は最初のカードから順に書く必要があります

## How to play, a sentence at a time

introduction-aim = { $foundations ->
        [runs] 同じマークでキングからエースまでの連番を作ると、場から取り除かれます
        [any] { $start ->
            [card] 組札に、最初のカードの数字からマークに関係なく順に重ねましょう。キングの次はエースです
           *[other] 組札に、マークに関係なくエースからキングまで順に重ねましょう
        }
       *[suit] { $start ->
            [card] 組札に、最初のカードの数字から同じマークで順に重ねましょう。キングの次はエースです
           *[other] 組札に、同じマークでエースからキングまで順に重ねましょう
        }
    }
introduction-build = { $build ->
        [colour] 場札では、色が同じで、数字が1つ大きいカードの上に置けます
        [suit] 場札では、マークが同じで、数字が1つ大きいカードの上に置けます
        [any] 場札では、数字が1つ大きいカードの上に置けます
       *[alternating] 場札では、色が違い、数字が1つ大きいカードの上に置けます
    }
introduction-carry = { $carry ->
        [one] 動かせるのは1枚ずつです
        [suit] まとめて動かせるのは、同じマークの連番だけです
        [any] 表向きのカードは、上に重なったカードごと動かせます
       *[room] 連番は、1枚ずつでも移せる場合にまとめて動かせます
    }
introduction-cells = フリーセルには、カードを1枚ずつ預けられます
introduction-reserve = 予備札の一番上のカードは使えます。列が空くと、そこに入ります
introduction-stock = { $passes ->
        [0] 山札をタップすると、新しいカードが出ます
        [1] 山札をタップすると、新しいカードが出ます。めくれるのは1周だけです
       *[other] 山札をタップすると、新しいカードが出ます。めくれるのは{ $passes }周までです
    }
introduction-deal = 山札をタップすると、各列に1枚ずつ配られます
