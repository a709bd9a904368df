### The words of the page's own markup and scripts. These are shown as they stand.

# Whose plurals, numbers and lists the language uses: a BCP 47 tag.
page-locale = en-GB
# Between the items of a list that has no "and" or "or".
page-list-comma = { ", " }
# What ends a sentence that has no stop of its own, and what stands between two sentences.
page-full-stop = .
page-sentence-gap = { " " }
# The letters on this language's jack, queen and king: any of J, B, V; Q, D; K, R. The setting shows unless they are JQK.
page-court-letters = JQK
page-own-letters = Court cards lettered in this language
page-title = { $game } · Solitaire · { $site }
page-app-description = Solitaire that works offline, needs no account and sends nothing
page-turn = Turn the stock

## Failures

page-start-failed = Patience could not start: one of its files did not load. Check your connection, and reload the page.
page-needs-webassembly = Patience needs WebAssembly, which this browser lacks or has switched off.
page-part-failed = That needs a part of Patience which did not load. Check your connection, and try again.
page-help-failed = This help page did not load. Check your connection, and try again.

## The page

page-table = Card table
page-read-aloud = Read aloud
page-close = Close
page-description = Solitaire with no account and no ads: Klondike, FreeCell, Pyramid and more, with winnable deals and a coach.
page-name = Patience
page-needs-javascript = The game needs JavaScript, which is switched off in this browser.
page-table-keys = Tab or the arrow keys change pile. Enter picks up, then drops. Question mark lists the keys.
page-read-pile = Read this pile
page-read-table = Read the table
page-read-moves = Read the moves
page-repeat = Repeat the last message

## The bar

page-chooser = Choose a game:
page-score = Score
page-time = Time
page-moves = Moves
page-new-game = New game
page-restart = Restart
page-undo = Undo
page-redo = Redo
page-hint = Hint
page-coach = Coach
page-pause = Pause
page-statistics = Statistics
page-settings = Settings
page-help = Help
page-more = More

## Choosing a deal

page-difficulty = Difficulty of winnable deals
page-next-deal = New deals
page-winnable-note = A way to win is sure to exist, but it may depend on cards that you cannot see.
page-particular-deal = A particular deal
page-deal-number = Deal number
page-play-deal = Play
page-daily-deal = Today's deals
page-share = Share this deal
page-copy-link = Copy link
page-copy-position = Copy link with my moves
page-winnable-deals-only = Winnable deals only
page-grade-any = Any
page-grade-easy = Easy
page-grade-medium = Medium
page-grade-hard = Hard
page-open-file = Open a deal file

## The coach, and the menu of small screens

page-odds = Odds
page-review = Review
page-fair-note = The odds and the review go by the cards that you have seen, as hints do. They cost you nothing.
page-live-odds = Keep the odds on screen
page-coach-note = For these, the coach peeks: it sees every card. A game that it helps with still counts as a win, but is marked as assisted, and sets no best time or score.
page-can-i-win = Can I still win?
page-can-i-win-note = Yes, no, or couldn’t tell
page-take-me-back = Take me back
page-take-me-back-note = To the last point at which you could still win
page-show-me = Show me
page-show-me-note = A way to win from here, move by move
page-live-verdict-note = It is worked out after every move, and marks every game as assisted.
page-choose-a-game = Choose a game
page-live-verdict = Keep the answer on screen

## Settings

page-colour-green = Green
page-colour-blue = Blue
page-colour-wine = Wine
page-colour-slate = Slate
page-colour-linen = Linen
page-colour-red = Red
page-colour-plum = Plum
page-play-settings = Play
page-tap-to-choose-note = Tap a card, then tap where it goes.
page-calm-note = Hides the score and the clock.
page-look = Look
page-felt = Table
page-card-back = Card back
page-access = Keyboard and screen reader
page-reading-buttons-note = A screen reader can always reach them, just after the table.
page-records = Your games and statistics
page-records-kept = This browser has agreed to keep them.
page-export = Export a backup
page-erase = Erase everything…
page-credits = Credits and licences
page-auto-finish = Auto-finish
page-tap-to-choose = Tap to choose
page-calm-mode = Calm mode
page-left-handed = Left-handed
page-sounds = Sounds
page-four-colour-deck = Four-colour deck
page-always-large-print = Always large print
page-letter-keys = Letter keys
page-reading-buttons = Show the reading buttons
page-records-note = They are kept in this browser alone, and browsers may clear them: Safari does after a week without a visit. Export a backup now and then.
page-records-ios = On an iPhone or iPad, Patience on the Home Screen keeps its records apart from Safari's. To bring yours along, export a backup in Safari, add Patience to the Home Screen, and import the backup there.
page-import = Import a backup
