title-games = ゲームを選ぶ
title-settings = 設定
title-coach = コーチ
title-more = その他
title-help = 遊び方
title-keys = キー操作
title-won = クリア！
title-statistics = 成績
title-calendar = 日替わり配札

on-the-table = 現在のゲーム：{ $game }
help-general = 共通
pile-cards = カード
pile-pick = カードを選んで持ち、次に置き場所を選びます。
pile-caption = { $rest ->
        [0] 上のカードから順に表示
       *[other] 上のカードから順に表示（その下にあと{ $rest }枚）
    }

## The list of keys

keys-sideways = Tab、←、→
key-sideways = 別の場所へ移る
keys-vertically = ↑、↓
key-vertically = 持つ枚数を増減する、または別の段へ移る
keys-choose = Enter、スペース
key-choose = カードを持つ、置く。同じ場所で2回押すと最適な場所へ動かす。山札ではめくる
key-choose-pair = カード（山札のカードも）を持ち、ペアの相手を選ぶ。キングは2回押すと取れる。山札は横のボタンでめくる
keys-let-go = Esc
key-let-go = カードを放す
keys-undo-or-redo = Ctrl+Z、⌘Z
key-undo-or-redo = 1手戻す。Shiftも押すと1手進む
keys-redo = Ctrl+Y
key-redo = 1手進む
key-undo = 1手戻す
key-hint = ヒント
key-turn = 山札をめくる
key-new-game = 新規ゲーム
key-pause = 休止
key-inspect = この場所のカードを拡大する
key-read-pile = この場所のカードを読み上げる
key-read-table = テーブル全体を読み上げる
key-read-moves = 可能な手を読み上げる
key-repeat = 直前のメッセージを繰り返す
key-keys = キーの一覧を表示する

## The win screen and the statistics

figure-score = 得点
figure-time = 時間
figure-moves = 手数
figure-streak = 連勝
figure-games = プレイ数
figure-wins = 勝利数
figure-win-rate = 勝率
figure-current-streak = 現在の連勝
figure-best-streak = 最多連勝
figure-best-time = 最短時間
figure-best-score = 最高得点
figure-recent = 最近の結果
number = { $number }
percentage = { $percent }%
new-record = 新記録
assisted-win = コーチ付きのクリアです。勝利に数えますが、最短時間や最高得点には記録されません
outcome = { $outcome ->
        [won] 勝ち
        [assisted] コーチ付きの勝ち
       *[lost] 負け
    }
oldest-first = 古い順：{ $outcomes }
reset-statistics-button = 成績をリセット…

## The calendar

calendar-caption = { $game }：クリア可能で、全員に共通の配札です。クリアした日数は{ $count }日です。
weekday = { DATE($date, "weekday") }
month-and-year = { DATE($date, "month") }
day = { DATE($date, "day") }
day-won = { DATE($date, "day") }、クリア済み
previous-month = 前の月
next-month = 次の月
play-todays-deal = 今日の配札で遊ぶ
no-daily-deal = その日の日替わり配札はありません
