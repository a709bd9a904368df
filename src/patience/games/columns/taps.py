"""What a tap on some cards does, in a game of columns."""

from patience.games.columns.rules import ColumnRules
from patience.locales.message import Message
from patience.rules.cards import suit_of
from patience.rules.position import Move, Position


def best_move(game: ColumnRules, position: Position, source: int, count: int) -> Move | None:
    """Where runs move only in suit, on the longest of their own. Of equals, the next on the right."""
    cards, tableau = position.piles[source], game.tableau
    whole_column = source in tableau.piles and count == len(cards)
    ranked = []
    for target, part in game.targets.items():
        top, to_column = position.top(target), part is tableau
        if position.allows((source, target, count)) and (top or not (whole_column and to_column)):
            joins = to_column and tableau.runs_in_suit and suit_of(top) == suit_of(cards[-count])
            joined = position.liftable(target) if joins else 0
            ranked.append((part.reluctance(position, target), -joined, to_column and target < source, target))
    return (source, min(ranked)[3], count) if ranked else None


def tap_refusal(game: ColumnRules, position: Position, source: int, count: int) -> Message | None:
    for target in game.tableau.piles if count > 1 else ():
        if target != source and count in game.fitting_counts(position, source, target):
            refusal = game.route_refusal(position, source, target, count)
            if refusal:
                return refusal
    return None


def move_instead_of_up(game: ColumnRules, position: Position, move: Move) -> Move:
    """A card that starts a foundation is of no use in play."""
    source, target, _ = move
    if target not in game.foundations.piles or not position.piles[target]:
        return move
    hosts = [
        pile for pile in game.tableau.piles if position.piles[pile] and position.allows((source, pile, 1))
    ]
    return (source, min([(pile < source, pile) for pile in hosts])[1], 1) if hosts else move
