## Today's deals, and a new day's offer

today-so-far = One winnable deal of each game, the same for everyone. { $streak ->
        [0] Win any of them to start a streak.
       *[other] { day-streak }.
    }
day-streak = Your streak is { $streak ->
        [1] 1 day
       *[other] { $streak } days in a row
    }
today-more-games = More games ({ $count })
today-calendar = Calendar
greeting-ready = { $game }: today's deal is ready
greeting-dealt = This is today's deal
greeting-play = Today's deal
greeting-puzzle = Today's puzzle

## A daily deal that is won

figure-day-streak = Day streak
next-daily = Next: today's { $game }
earlier-daily = Next: { DATE($date, "day") }
daily-tomorrow = A new deal comes at midnight
copy-result = Copy result
result-shared =
    { $game }
    { $result }
    { $link }
result-timed = { result-untimed } and { $time }
result-untimed = { $outcome } in { $count } moves
result-streak = { $streak } days in a row
