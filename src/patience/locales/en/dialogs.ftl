title-games = Choose a game
title-settings = Settings
title-coach = Coach
title-more = More
title-help = How to play
title-keys = Keys
title-won = You won!
title-statistics = Statistics
title-calendar = Daily deal

on-the-table = On the table: { $game }.
help-general = General
pile-cards = Cards
pile-pick = Choose a card to pick it up, and then where it goes.
pile-caption = { $rest ->
        [0] Top card first
        [one] Top card first. Beneath them: 1 more card
       *[other] Top card first. Beneath them: { $rest } more cards
    }

## The list of keys

keys-sideways = Tab, Left, Right
key-sideways = Go to another pile
keys-vertically = Up, Down
key-vertically = Take more or fewer cards, or go to the other row
keys-choose = Enter, Space
key-choose = Pick up, then drop. Twice on one pile plays to the best place. On the stock, turn it
key-choose-pair = Pick up a card, the stock’s too, then choose its partner. Twice on a king removes it. The button beside the stock turns it
keys-let-go = Esc
key-let-go = Let go
keys-undo-or-redo = Ctrl+Z, ⌘Z
key-undo-or-redo = Undo; with Shift, redo
keys-redo = Ctrl+Y
key-redo = Redo
key-undo = Undo
key-hint = Hint
key-turn = Turn the stock
key-new-game = New game
key-pause = Pause
key-inspect = View this pile enlarged
key-read-pile = Read this pile’s cards
key-read-table = Read the whole table
key-read-moves = Read the available moves
key-repeat = Repeat the last message
key-keys = List the keys

## The win screen and the statistics

figure-score = Score
figure-time = Time
figure-moves = Moves
figure-streak = Streak
figure-games = Games
figure-wins = Wins
figure-win-rate = Win rate
figure-current-streak = Current streak
figure-best-streak = Best streak
figure-best-time = Best time
figure-best-score = Best score
figure-recent = Recent
number = { $number }
percentage = { $percent }%
new-record = New record
assisted-win = Assisted by the coach: it counts as a win, but sets no best time or score
outcome = { $outcome ->
        [won] won
        [assisted] won with the coach
       *[lost] lost
    }
oldest-first = Oldest first: { $outcomes }
reset-statistics-button = Reset statistics…

## The calendar

calendar-caption = { $game }: winnable, and the same for everyone. { $count ->
        [one] 1 day won.
       *[other] { $count } days won.
    }
weekday = { DATE($date, "weekday") }
month-and-year = { DATE($date, "month") }
day = { DATE($date, "day") }
day-won = { DATE($date, "day") }, won
previous-month = Previous month
next-month = Next month
play-todays-deal = Play today's deal
no-daily-deal = There is no daily deal for that date
