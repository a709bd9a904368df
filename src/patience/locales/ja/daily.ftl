## Today's deals, and a new day's offer

today-so-far = 各ゲームに1つ、全員共通の勝てる配札があります。{ $streak ->
        [0] どれかに勝つと連続記録が始まります。
       *[other] { day-streak }。
    }
day-streak = { $streak }日連続です
today-more-games = その他のゲーム（{ $count }）
today-calendar = カレンダー
greeting-ready = { $game }：今日の配札があります
greeting-dealt = これが今日の配札です
greeting-play = 今日の配札
greeting-puzzle = 今日の問題

## A daily deal that is won

figure-day-streak = 連続日数
next-daily = 次へ：今日の{ $game }
earlier-daily = 次へ：{ DATE($date, "day") }
daily-tomorrow = 新しい配札は午前0時に届きます
copy-result = 結果をコピー
result-shared =
    { $game }
    { $result }
    { $link }
result-timed = { result-untimed }（{ $time }）
result-untimed = { $count }手で{ $outcome }
result-streak = { $streak }日連続
