place = { $row }段目の{ $number }番目
discards = 取り除いたカード
passes-left = 残り周回
streak = コンボ
summary-hidden = { $pile }：裏向き
summary-covered = { $pile }：{ $card }、上にカードあり
move-remove = { AND($cards) }を取り除く
directions-at = { $move }（{ AND($piles) }）
report-free = { $pile }の{ $card }が取れるようになりました
report-streak = { $count }コンボ

card-is-covered = そのカードには、まだほかのカードが重なっています
removed-for-good = 取り除いたカードは戻せません
only-king-goes-alone = 1枚で取り除けるのはキングだけです
pair-must-add-up = ペアは合計13にしてください。この2枚の合計は{ $total }です
no-passes-left = 山札を使い切りました。このゲームでめくれるのは{ $passes }周までです
waste-keeps-cards = このゲームでは、捨て札のカードは動かせません
only-onto-waste = このゲームでは、カードは捨て札の上にだけ置けます
not-a-neighbour = { $card }の上に置けるのは、数字が1つ違いのカードだけです
ranks-do-not-wrap = このゲームでは、キングとエースはつながりません

## A hint's reason

reason-turns-up-cards = カードが{ $count }枚表になります
reason-leads-on = { $count ->
        [1] 続けて{ $card }を取れます
       *[other] { $card }から続けて、あと{ $count }枚取れます
    }
reason-needs-no-partner = 相手のカードがいらないので、損はありません
reason-saves = { $card }をあとのために残せます

introduction-pairs = ピラミッドのカードをすべて取り除きましょう。上に何も重なっていないカードから、合計が13になる2枚をタップします。ジャックは11、クイーンは12で、キングは1枚で取れます。矢印で山札をめくります。
introduction-neighbours = 場札をすべて取りましょう。上に何も重なっておらず、捨て札と数字が1つ違いのカードをタップします
introduction-wraps = キングとエースはつながります
introduction-turn = 取れるカードがなければ、山札をタップします
