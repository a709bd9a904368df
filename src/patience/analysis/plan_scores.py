"""The score of a plan: a better one for the same play, and what its turns of the stock cost."""

from patience.rules.position import TURN, Move, Position


def with_better_score(position: Position, plan: list[Move]) -> list[Move]:
    """A waste card other than an ace stops in a column on its way up, where that scores more."""
    parts = position.variant.parts

    def goes_straight_up(move: Move) -> bool:
        return move != TURN and parts[move[0]].letter + parts[move[1]].letter == "wf"

    left = len([move for move in plan if goes_straight_up(move)])
    scored: list[Move] = []
    for index, move in enumerate(plan):
        if not left:
            return scored + plan[index:]
        after = position.after(move)
        left -= goes_straight_up(move)
        scored += _by_way_of_a_column(position, move, after) if goes_straight_up(move) else [move]
        position = after
    return scored


def _by_way_of_a_column(position: Position, move: Move, after: Position) -> list[Move]:
    for pile, part in enumerate(position.variant.parts):
        there, onward = (move[0], pile, 1), (pile, move[1], 1)
        if part.letter == "t" and position.piles[move[1]] and position.allows(there) and not after.unnamed():
            end = position.after(there).after(onward)
            if end.score > after.score and end.key() == after.key():
                return [there, onward]
    return [move]


def cost_of_passes(position: Position, plan: list[Move]) -> int:
    """The points that are lost by putting the waste back, in the turns with which the plan begins."""
    cost = 0
    for move in plan:
        if move != TURN:
            break
        before, position = position, position.after(move)
        cost += 0 if before.piles[0] else before.score - position.score
    return cost
