# Terms: stock 山札, waste 捨て札, tableau 場札, pile or column 列, row 段, foundation 組札, cell フリーセル, run 連番,
# suit マーク, rank 数字, pass 周, deal 配札, position 局面, move 手, winnable クリア可能, review 振り返り,
# streak 連勝 (of games) or コンボ (of cards).
# Sentences end in です or ます; labels and moves are plain. A hint's reason is a whole sentence. No $case is used.

## Cards and piles

card = { suit }の{ $rank ->
        [1] エース
        [11] ジャック
        [12] クイーン
        [13] キング
       *[other] { $rank }
    }
suit = { $suit ->
        [C] クラブ
        [D] ダイヤ
        [H] ハート
       *[S] スペード
    }
stock = 山札
waste = 捨て札
numbered-waste = 捨て札{ $number }
column = { $number }列目
foundation = 組札{ $number }
foundation-of-suit = 組札{ $number }（{ suit }）

## What a pile holds

summary-count = { $pile }：{ $count ->
        [0] カードなし
       *[other] { $count }枚
    }
summary-over-more = { $rest ->
        [0] { $pile }：{ $cards }
       *[other] { $pile }：{ $cards }、その下に{ $rest }枚
    }
summary-over-face-down = { $pile }：{ $cards }、裏向き{ $rest }枚
summary-stock-again = 山札：カードなし、捨て札を戻せます
at-a-cost = { $words }（{ $points }点減点）
summary-stock-used-up = 山札：使い切りました

## A move, before it is made

move-turn = 山札をめくる
move-recycle = 捨て札を山札に戻す
move-finish = 自動で仕上げる
move-on-card = { $card }を{ $target }の上へ
move-to-empty = { $card }を空いている{ $pile }へ
move-to-pile = { $card }を{ $pile }へ
move-to-foundation = { $card }を組札へ
move-in-pile = { $move }（{ $pile }）
move-with-more = { $move }、ほか{ $more }枚も一緒に
directions-from = { $move }（{ $source }から）
directions-from-to = { $move }（{ $source }から{ $target }へ）

## What a move brought into view

report-emptied = { $pile }が空きました
report-turned-up = { $card }が表になりました
report-uncovered = { $card }が一番上になりました
report-turned = めくったカード：{ $cards }
turned-on = { $pile }に{ $cards }
turned-over = { $card }、その下に{ $rest }
report-stock-left = { $count ->
        [0] 山札がなくなりました
       *[other] 残り{ $count }枚です
    }
report-recycled = 捨て札{ $count }枚を山札に戻しました
report-cost = { $points }点の減点です
report-passes-left = { $count ->
        [0] これが最後の周回です
       *[other] このあと、あと{ $count }周できます
    }

## Refusals

game-is-won = このゲームはクリア済みです
win-is-final = クリアしたあとは元に戻せません
nothing-to-undo = 戻せる手がありません
nothing-to-redo = 進められる手がありません
cannot-finish = この局面からは自動で仕上げられません
same-pile = カードは別の場所へ動かしてください
pile-is-empty = そこにはカードがありません
too-few-cards = そこにはそれだけの枚数がありません
card-is-face-down = そのカードは裏向きです
only-top-card-plays = ここで使えるのは一番上のカードだけです
moves-one-card = このゲームで動かせるのは一番上のカードだけです
not-a-run = まとめて動かせるのは連番だけです。これは連番になっていません
run-too-long = 今そこへ動かせるのは{ $most }枚までで、{ $count }枚は動かせません。フリーセルや列が空くと、一度に動かせる枚数が増えます
takes-other-card = { $pile }に{ $taken }は置けますが、{ $held }は置けません
builds-down = 数字が1つ大きいカードの上にだけ置けます
builds-down-alternating = 色が違い、数字が1つ大きいカードの上にだけ置けます
builds-down-in-suit = マークが同じで、数字が1つ大きいカードの上にだけ置けます
builds-up = 組札にはエースから数字の順に重ねます
builds-up-in-suit = 組札には同じマークをエースから順に重ねます
empty-takes-king = 空いた列に置けるのはキングだけです
empty-takes-waste-card = 空いた列に置けるのは捨て札のカードだけです
empty-takes-nothing = このゲームでは、空いた列には何も置けません
empty-takes-any-card = 空いた列にはどのカードでも置けます
foundation-reserved = この組札は{ $card }から始めます
foundation-keeps-cards = このゲームでは、組札のカードは戻せません
between-foundations = 組札から別の組札へは動かせません
onto-stock-or-waste = 山札や捨て札の上には置けません
no-stock = このゲームに山札はありません
stock-card-not-turned = 山札のカードは、めくってから使います
stock-and-waste-empty = 山札にも捨て札にもカードがありません
stock-used-up = 山札を使い切りました。このゲームでめくれるのは1周だけです

## Notation, deal numbers and settings

at-move = { $number }手目（{ $move }）：{ $cause }
move-malformed = 手は s と書くか、t3-t5 のように2つの場所で書きます
count-malformed = 枚数は t3-t5x2 のように x のあとに書きます
turn-misspelt = 山札をめくる手は s と書きます
no-such-pile = { $game }にその場所はありません
deal-number-range = 配札番号は1から{ $last }までです
no-such-setting = 値が { $value } の設定 { $name } はありません
