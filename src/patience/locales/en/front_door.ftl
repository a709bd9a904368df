## Choosing a game

title-today = Today's deals
won-today = Won today
calendar-of = Calendar for { $game }
today-so-far = One winnable deal of each game, the same for everyone. Won today: { $won } of { $games }. { $streak ->
        [0] Win one to start a streak.
        [one] Your streak is 1 day.
       *[other] Your streak is { $streak } days in a row.
    }

## The first time that a game is opened

got-it = Got it
full-rules = Rules

## Statistics

figure-average-time = Average time
figure-fewest-moves = Fewest moves
all-games = All games
trend-title = Chances given away
trend-caption = { $count ->
        [one] In the game that you reviewed, your moves cost { $latest } points of your chance to win. Lower is better.
       *[other] In the { $count } games that you last reviewed, your moves cost { $average } points of your chance to win on average, and { $latest } in the latest. Lower is better.
    }
