"""Sending cards to the foundations on the player's behalf."""

from patience.games.columns.rules import ColumnRules
from patience.games.stocks import STOCK_PILE
from patience.rules.cards import ACE, DECK, counted_from, rank_of
from patience.rules.position import Move, Position


def move_up(game: ColumnRules, position: Position, only_safe: bool, spared: list[int]) -> Move | None:
    """The lowest card first, so that the foundations grow evenly."""
    wanted = game.foundations.wanted(position)
    tops = [(position.top(pile), pile) for pile in range(len(game.parts))]
    ready = [(counted_from(position.base, card), card, pile) for card, pile in tops if card in wanted]
    for _, card, pile in sorted(ready):
        move = game.move_to_part(position, pile, game.foundations)
        if move and not (only_safe and (card in spared or not _is_safe(game, position, pile))):
            return move
    return None


def _is_safe(game: ColumnRules, position: Position, pile: int) -> bool:
    """Whether no other card can need this one, its place on the table, or its place on a foundation."""
    card, base, foundations = position.top(pile), position.base, game.foundations
    # Taking a waste card from a fan changes which cards the next pass offers.
    if game.parts[pile].spread > 1:
        return False
    # Until the last deal, a card may be needed to fill its column, or to carry off what is dealt on it.
    if game.stock and not game.wastes and position.piles[STOCK_PILE] and pile in game.tableau.piles:
        return False
    # A two holds only an ace, which could go up instead, unless it carries other cards.
    if rank_of(counted_from(base, card)) == ACE + 1 and foundations.one_each and not game.tableau.carries_any:
        return True
    needed = list(game.tableau.build.takes(card, base))
    if not foundations.one_each:  # Each of its rivals must have a foundation too.
        needed += [lower for lower in DECK if card in foundations.build.takes(lower, base)]
    home = b"".join(position.piles[game.first_foundation : game.first_column])
    return all(home.count(bytes([lower])) == game.decks for lower in needed)
