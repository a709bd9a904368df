## A hint's reason: a whole sentence, after the move's own

reason-wins = ゲームをクリアできます
reason-turns-up = カードが1枚表になります
reason-helps-turn-up = カードを表にする足がかりになります
reason-brings-up = { $turns ->
        [1] { $card }が出ます
       *[other] { $turns }回めくると{ $card }が出ます
    }
reason-shows = { $count ->
        [1] 次の1枚が見えます
       *[other] 次のカードが見えます
    }
reason-another-pass = 山札の次の周が始まります
reason-frees = { $card }が使えるようになります
reason-helps-free = { $card }を使うための足がかりになります
reason-room-for = { $card }のための空きができます
reason-place-for = { $card }を置く場所ができます
reason-lets-up = { $card }を組札へ送れるようになります
reason-scores-more = 組札へ送る前に{ $points }点多く得点できます
reason-builds-up = 組札が1枚進みます
reason-starts-foundation = 新しい組札を始められます
reason-back-in-play = カードを場に戻して使えます
reason-uncovers = 下の{ $card }が出てきます
reason-empties-pile = 列が1つ空きます
reason-empties-cell = フリーセルが1つ空きます
reason-clears-places = 場のカードが{ $count }枚減ります
reason-thins-stock = めくるカードが少なくなります
reason-before-covered = 次にめくって埋もれる前に、このカードを使えます
reason-within-reach = 山札の{ $card }に手が届くようになります
reason-empties-waste = 捨て札が空になります
reason-other-card = もう1枚の{ $card }

## Why a hint leaves a card where it is

with-pass-cost = { $words }。捨て札を山札に戻すと{ $points }点減ります
with-held-back = { $words }。{ $held_back }
held-buries = { $card }はまだ残しましょう。取ると{ $other }が埋もれます
held-regroups = { $card }はまだ残しましょう。取ると山札から出るカードが変わります
held-to-hold = { $card }はまだ残しましょう。その上に{ $other }を置く予定です
held-may-hold = { $card }はまだ残しましょう。その上に{ $other }を置くかもしれません
held-place-needed = { $card }はまだ残しましょう。その置き場所は{ $other }に必要です
held-may-need-place = { $card }はまだ残しましょう。その置き場所は{ $other }に必要かもしれません
held-may-need-pile = { $card }はまだ残しましょう。空いた列はほかのカードに必要かもしれません
held-covers = { $card }はまだ残しましょう。動かすと{ $other }をふさいでしまいます
held-can-wait = { $card }はあとでかまいません
held-look-first = { $card }はあとにして、まず山札をひととおり見ましょう

## Choosing a deal

no-such-grade = 難易度は easy（初級）、medium（中級）、hard（上級）のどれかです
date-malformed = 日付は 2026-12-25 のように書きます
