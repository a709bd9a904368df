"""Naming a card that nobody knew. The game's start learns it, so it stays known through undo and saves."""

from patience.locales.message import message
from patience.play.history import History
from patience.rules.cards import FACE_DOWN, UNKNOWN_CARD, card_code
from patience.rules.deals import Deal
from patience.rules.errors import InputError
from patience.rules.placement import with_card
from patience.rules.position import Move, Position

# Three cards have no rank, and the rules treat them alike.
_RANKLESS = 3


def named_history(history: History, pile: int, index: int, card: int) -> History:
    """The same game, in which the unknown card that lies there now is `card`. It has nothing to redo."""
    moves = history.played()
    named = History(named_deal(history.deal, moves, {(pile, index): card}))
    for move in moves:
        named.play(move)
    return named


def named_deal(deal: Deal, moves: list[Move], cards: dict[tuple[int, int], int]) -> Deal:
    """`cards` names unknown ones by the pile and index at which they lie after the moves."""
    start = deal.start()
    placement = deal.variant.placement()
    piles = list(start.piles)
    for place, card in cards.items():
        if card not in placement.nameable(piles):
            raise InputError(message("card-placed-already", card=card_code(card)))
        pile, index = _origin(start, moves, place[0], place[1])
        piles = placement.released(piles, card)
        piles[pile] = with_card(piles[pile], index, card)
    return placement.deal(placement.deduced(piles), start.passes)


def _origin(start: Position, moves: list[Move], pile: int, index: int) -> tuple[int, int]:
    """Replays the game with the suspects in three marked groups, and keeps the group that arrives."""
    suspects = [
        (source, place)
        for source, cards in enumerate(start.piles)
        for place, card in enumerate(cards)
        if card % FACE_DOWN == UNKNOWN_CARD
    ]
    while len(suspects) > 1:
        piles = list(start.piles)
        for number, (source, place) in enumerate(suspects):
            piles[source] = with_card(piles[source], place, UNKNOWN_CARD + number % _RANKLESS)
        position = start.changed(piles)
        for move in moves:
            position = start.variant.applied(position, move)
        group = position.piles[pile][index] % FACE_DOWN - UNKNOWN_CARD
        suspects = [suspect for number, suspect in enumerate(suspects) if number % _RANKLESS == group]
    return suspects[0]
