### The site's pages, its languages, and whoever runs it.

# This language's name, in itself.
site-language-name = English
site-language = Language
site-title = { $site } · Solitaire
# The first sentence of the game's help follows this.
site-game-description = Play the solitaire { $game } in your browser, with no account and no ads.
site-picture = The table at the start of a game of { $game }
site-home = Home page

## The diagram's names for sets of piles, by their letter in the notation

part-t = piles
part-p = cards to clear
part-f = foundations
part-w = wastes
part-c = free cells

## Reporting a problem

title-report = Report a problem
site-report-note = A copy of the deal and your moves lets anyone replay exactly what you saw.
site-report-copy = Copy the deal and moves
site-report-where = Send the copy, with a few words on what you expected, to:
site-report-nowhere = This site gives no address for reports. You can keep the copy, or show it to whoever gave you the game.
