## Playing

holding = { $cards }を持っています
run = { $more ->
        [0] { $card }
       *[other] { $card }とほか{ $more }枚
    }
put-back = { $cards }を{ $pile }に戻しました
no-place = { $card }を置ける場所がありません
no-better-place = { $card }には、今よりよい場所がありません
undone = 1手戻しました：{ $move }
back-in = { $cards }が{ $pile }に戻りました
redone = 1手進めました：{ $report }
finishes-itself = 自動で仕上げます。{ $count }枚を組札へ送ります
you-won-with = クリア！得点は{ $score }点、手数は{ $moves }手です
no-moves-left = 手詰まりです
no-moves-left-advice = 手を戻すか、最初からやり直すか、新しいゲームを始めてください
moves-available = { $count ->
        [0] 動かせるカードがありません
       *[other] 可能な手は{ $count }通りです
    }
figure = { $label }：{ $value }
view-cards = { $pile }の{ $count }枚を見る
paused = 休止中
clock-stopped = 時計は止まっています
resume = 再開

## Buttons

undo = 戻す
restart = 最初から
new-game = 新規ゲーム
close = 閉じる
cancel = キャンセル
dismiss = 閉じる
copy-link = リンクをコピー

## Dealing, and opening games

game-and-deal = { $game }、{ $deal }
deal-numbered = 配札{ $number }
deal-unnumbered = 番号なしの配札
deal-daily = { DATE($date, "full") }の配札
deal-graded = { $deal }（{ $grade ->
        [easy] 初級
        [medium] 中級
        [hard] 上級
       *[any] クリア可能
    }）
game-dealt = { $game }を配りました
game-resumed = { $game }を再開しました
practice-game = これは練習ゲームです。成績には影響しません
leave-practice = 元のゲームへ
give-up-title = このゲームをあきらめますか？
give-up-warning = { $streak ->
        [0] プレイ中の{ $game }は負けになります
        [1] プレイ中の{ $game }は負けになり、連勝記録は1で止まります
       *[other] プレイ中の{ $game }は負けになり、{ $streak }連勝が途切れます
    }
keep-playing = 続ける
start-new-game = 新しく始める
restart-this-deal = 最初からやり直す
play-deal = 配札{ $number }で遊ぶ
play-daily-deal = 日替わり配札で遊ぶ
finding-deal = クリア可能な配札を探しています…
search-cancelled = 配札を探すのをやめました
no-winnable-deal = クリア可能な配札が時間内に見つからなかったため、通常の配札にしました
no-deal-of-grade = { $grade ->
        [easy] 初級
        [medium] 中級
       *[hard] 上級
    }の配札は時間内に見つかりませんでしたが、この配札もクリア可能です
link-not-opened = リンクを開けませんでした
that-not-opened = 開けませんでした
played-elsewhere-first = このゲームは別のタブで先に進んでいたため、その状態に合わせました
caught-up = 別のタブの状態に合わせました
cannot-save = このブラウザーではPatienceのデータを保存できません。保存領域がブロックされているか、いっぱいか、正しく動いていません。このまま遊ぶことはできます。「設定」でバックアップを書き出してからページを再読み込みすると、直ることがあります
