## Playing

holding = Holding { $cards }
run = { $more ->
        [0] { $card }
        [one] { $card } with 1 more card
       *[other] { $card } with { $more } more cards
    }
put-back = Put back in { $pile }: { $cards }
no-place = The { $card } has no place to go
no-better-place = The { $card } has no better place to go
undone = Undone: { $move }
back-in = Back in { $pile }: { $cards }
redone = Redone: { $report }
finishes-itself = The game finishes itself: { $count ->
        [one] 1 card
       *[other] { $count } cards
    } to the foundations
you-won-with = You won! Score { $score }, { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }
no-moves-left = No moves left
no-moves-left-advice = Undo, restart or start a new game
moves-available = { $count ->
        [0] No card can move
        [one] 1 move
       *[other] { $count } moves
    }
figure = { $label }: { $value }
view-cards = { $count ->
        [one] 1 card
       *[other] { $count } cards
    } in { $pile }: view them
paused = Paused
clock-stopped = The clock is stopped
resume = Resume

## Buttons

undo = Undo
restart = Restart
new-game = New game
close = Close
cancel = Cancel
dismiss = Dismiss
copy-link = Copy link

## Dealing, and opening games

game-and-deal = { $game }, { $deal }
deal-numbered = deal { $number }
deal-unnumbered = unnumbered deal
deal-daily = daily deal for { DATE($date, "full") }
deal-graded = { $deal }, { $grade ->
        [easy] easy
        [medium] medium
        [hard] hard
       *[any] winnable
    }
game-dealt = { $game }, dealt
game-resumed = { $game }, resumed
practice-game = This is a practice game: it changes no statistic
leave-practice = Back to my game
give-up-title = Give up this game?
give-up-warning = { $streak ->
        [0] Your { $game } game in progress will count as lost
       *[other] Your { $game } game in progress will count as lost, and end your streak of { $streak }
    }
keep-playing = Keep playing
start-new-game = Start a new game
restart-this-deal = Restart this deal
play-deal = Play deal { $number }
play-daily-deal = Play the daily deal
finding-deal = Finding a winnable deal…
search-cancelled = Stopped looking for a deal
no-winnable-deal = No winnable deal was found in time, so this is an ordinary one
no-deal-of-grade = { $grade ->
        [easy] No easy deal was found in time, but this one is winnable
        [medium] No medium deal was found in time, but this one is winnable
       *[hard] No hard deal was found in time, but this one is winnable
    }
link-not-opened = The link could not be opened
that-not-opened = That could not be opened
played-elsewhere-first = This game was played in another tab first, and has caught up
caught-up = Caught up with another tab
cannot-save = This browser is not letting Patience save: its storage is blocked or full, or has stopped working. You can play on. Export a backup from Settings, and then reload the page, which may help
