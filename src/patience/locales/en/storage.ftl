### Saves, backups and files. $game is a game's title, and $kind is "game" or "practice".

## What is found in the storage

save-newer =
    Your { $game } { $kind ->
        [practice] practice game
       *[game] game
    } was saved by a newer version of Patience, and is left untouched. What you play of it here is not saved. Reload the page to update
save-damaged =
    Your saved { $game } { $kind ->
        [practice] practice game
       *[game] game
    } was damaged, and has been set aside. Your other games and your statistics are safe
clock-damaged =
    The clock of your { $game } { $kind ->
        [practice] practice game
       *[game] game
    } was damaged, and has gone back to your last move
totals-damaged = Your { $game } totals were damaged, and have been counted again
results-damaged = The details of some finished { $game } games were damaged, and have been set aside
past-damaged = The moves or the review of a past { $game } game were damaged, and have been set aside
past-not-kept = That game's moves are no longer kept
storage-cleared = This browser's storage for Patience was cleared. Your games, statistics and settings were still open here, and have been put back. To remove them, use “Erase everything” in Settings
setting-newer = A setting was saved by a newer version of Patience, and is left untouched
setting-damaged = A setting was damaged, and is back at its default
keyed-damaged = One of your saved details was damaged, and has been set aside
game-of-later-release = { $name } (from a newer version)

## A file that is refused. $detail is what the browser says, in its own words.

file-not-opened = The file could not be opened
backup-not-opened = The backup could not be opened
backup-not-made = The backup could not be made
backup-too-large = This file is too large for a backup: the limit is { $megabytes } MB
backup-not-json = This file is not a Patience backup, or is damaged or cut short
not-a-backup = This file is not a Patience backup
backup-newer = This backup is from a newer version of Patience. Reload the page to update
backup-damaged = This backup is damaged: { $cause }
backup-in-game = { $game }: { $cause }
backup-game-too-long = a game has too many moves: the limit is { $moves }
field-wrong = "{ $name }" is missing or wrong
field-too-large = "{ $name }" is too large
result-wrong = result { $number } is wrong
chosen-file-too-large = The file is too large: the limit is { $bytes } bytes
chosen-file-not-deals = This is not a deal file, which is text in UTF-8 or UTF-16
chosen-file-empty = The file holds no deal
chosen-file-unread = This file could not be read

## What an import will do

import-nothing = This backup adds nothing to what is already here
import-unknown-games = The file also holds games that this version cannot play. They will be kept for a newer one
import-keyed = Other saved details, such as your own games and your progress, will be brought up to date: { $count }
import-protected = { $game } will be left out, since a newer version saved it here
import-results =
    { $count ->
        [one] { $game }: 1 finished game will be added ({ $wins } won)
       *[other] { $game }: { $count } finished games will be added ({ $wins } won)
    }
import-past =
    { $count ->
        [one] { $game }: the moves or the review of 1 past game will be added
       *[other] { $game }: the moves or the reviews of { $count } past games will be added
    }
import-totals = { $game }: the totals and records will be brought up to the file's
import-closes = Your { $game } game in progress was won elsewhere, and will be closed
import-restores =
    The file's unfinished { $game } { $kind ->
        [practice] practice game
       *[game] game
    } will be restored
import-asks = The file has another unfinished { $game } { $kind ->
        [practice] practice game
       *[game] game
    } than yours. You will choose which to keep
import-moves-on =
    Your { $game } { $kind ->
        [practice] practice game
       *[game] game
    } will move on to where the file has it
import-keeps-same =
    Your { $game } { $kind ->
        [practice] practice game
       *[game] game
    } stays as it is here, not as the file has it
import-settings =
    { $count ->
        [one] 1 setting will be taken from the file
       *[other] { $count } settings will be taken from the file
    }

## Dialogs and notes

transfer-reading = Reading the file…
transfer-importing = Importing the backup…
transfer-exporting = Making the backup…
import-question = Import this backup?
import-answer = Import
import-needless = Nothing to import
import-needless-answer = OK
import-done = The backup is imported
import-unsaved = The import could not be saved, so it may be gone when this page closes. Keep the file, and import it again later
export-done = The backup is being saved to your downloads
draw-question = Which game?
first-of-deals = The file holds { $count } deals. This is the first
reset-question = Reset the statistics?
reset-warning = The results of every game, the past games, the calendar of days won, your progress, your bankrolls, and your puzzles’ mistakes, levels and streaks will be gone for good
reset-answer = Reset
reset-done = The statistics are reset
reset-unsaved = The reset could not be saved, so the statistics may come back. Reload the page, and try again
erase-question = Erase everything?
erase-warning = All games in progress, statistics and settings on this device will be gone for good
erase-answer = Erase
erase-done = Everything is erased
erase-unsaved = Erasing failed, so your games and statistics may still be on this device. Reload the page, and try again
copy-title = Copy this
copy-field = Text to copy
copy-refused = This browser did not allow copying. Select the text and copy it yourself
copy-done = Copied

## A game that would be given up or replaced

give-up-other-title = Give up your other { $game } game?
give-up-behind-practice = The cards on the table are practice. Your real { $game } game is not finished, and a new one would take its place
give-up-uncounted = Your { $game } game in progress will be gone. It will not count as lost, since you reset the statistics after its last move
resume-practice = Resume practice: { $game }
replace-practice-title = Replace your practice game?
replace-practice-warning = You have a { $game } practice game in progress. There is room for only one, so it will be gone
replace-practice = Replace it

## Slow storage, the offer of a backup, and two games for one place

storage-slow = Your saved games are slow to open. You can play meanwhile, and nothing will be lost
storage-opened = Your saved games have opened
backup-offer = Your games and statistics are only in this browser, which may clear them. A backup keeps them safe
rival-offer = Two unfinished games need the same place
rival-offer-answer = Choose
rival-here = This one: { $deal }, { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }, { $time }
rival-other = The other: { $deal }, { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }, { $time }
rival-warning = There is room for only one. The one that goes will not count as lost
rival-keep-here = Keep this one
rival-keep-other = Take the other
rival-later = Later
rival-damaged = A game that was waiting for your choice was damaged, and has been set aside
rival-question = Keep which { $game } { $kind ->
        [practice] practice game
       *[game] game
    }?

## Statistics

games-together = Together
figure-bankroll = Bankroll
bankroll-reset = Reset the bankroll…
bankroll-question = Reset the bankroll?
bankroll-warning = Your { $game } bankroll will start again from $0. Your other statistics stay
bankroll-is-reset = The bankroll is reset
