"""Sending cards to the foundations on the player's behalf."""

from patience.rules.cards import ACE, rank_of
from patience.rules.position import Move, Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.games.parts.building import BuildingGame


def move_up(game: "BuildingGame", position: Position, only_safe: bool, spared: list[int]) -> Move | None:
    """The lowest card first, so that the foundations grow evenly."""
    foundations = game.foundations
    home = b"".join([position.piles[pile] for pile in foundations.piles])
    wanted = foundations.wanted(position)
    ready = [(position.top(pile), pile) for pile in range(len(game.parts)) if position.top(pile) in wanted]
    for card, pile in sorted(ready):
        # Taking a waste card from a fan changes which cards the next pass offers.
        if only_safe and (card in spared or game.parts[pile].spread > 1 or not _is_safe(game, card, home)):
            continue
        move = game.move_to_part(position, pile, foundations)
        if move:
            return move
    return None


def _is_safe(game: "BuildingGame", card: int, home: bytes) -> bool:
    """All that could lie on it is home. A two holds only an ace, but may take the place of another two."""
    if rank_of(card) == ACE + 1 and len(game.foundations.aces) == 4:
        return True
    return all(home.count(bytes([lower])) == game.decks for lower in game.tableau.build.takes(card))
