"""Why to make a plan's first move where every card is in view: what the next few moves do with it."""

from patience.games.columns.advice.reasons import needs_no_freeing
from patience.games.columns.rules import ColumnRules
from patience.locales.message import Message, message
from patience.rules.cards import card_name
from patience.rules.position import Move, Position

# A purpose that lies further off than this would not be seen as one.
_MOVES_AHEAD = 12


class _Step:
    def __init__(self, game: ColumnRules, before: Position, move: Move) -> None:
        self.before, self.move = before, move
        self.source, self.target, count = move
        self.card = card_name(before.piles[self.source][-count])
        self.goes_home = self.target in game.foundations.piles
        self.from_cell = self.source not in game.tableau.piles
        self.after = game.applied(before, move)
        self.uncovered = self.after.top(self.source)


def reason_for(game: ColumnRules, position: Position, plan: list[Move]) -> Message:
    steps = [_Step(game, position, plan[0])]
    for move in plan[1:_MOVES_AHEAD]:
        steps.append(_Step(game, steps[-1].after, move))
    first, later = steps[0], steps[1:]
    if first.after.won():
        return message("reason-wins")
    if first.goes_home and not position.piles[first.target]:
        return message("reason-starts-foundation")
    if game.move_up(position, True, []) == plan[0]:
        return message("reason-safe-to-send-up")
    if not first.uncovered:
        return _why_vacate(first, later)
    return (
        _why_dig(game, first, later)
        or _use_of_target(first, later)
        or message("reason-uncovers", card=card_name(first.uncovered))
    )


def _why_vacate(first: _Step, later: list[_Step]) -> Message:
    if first.from_cell:
        use = _use_of_target(first, later[:1])
        if use or not (later and later[0].target == first.source):
            return use or message("reason-empties-cell")
        return message("reason-empties-cell-for", card=later[0].card)
    for step in later:
        if step.target == first.source:
            return message("reason-empties-column-for", card=step.card)
    return message("reason-empties-column")


def _why_dig(game: ColumnRules, first: _Step, later: list[_Step]) -> Message | None:
    """What the plan is after in the column that the first move leaves."""
    freed: list[_Step] = []
    for step in later:
        if step.target == first.source:
            if freed or step.source == first.target:  # That card is one that the move covers.
                break
            return message("reason-room-for", card=step.card)
        if step.source == first.source:
            if needs_no_freeing(game, first.before, step.before, step.move):
                break
            if step.goes_home:
                return message("reason-helps-dig-out" if freed else "reason-digs-out", card=step.card)
            if not step.uncovered:
                return message("reason-helps-empty-column", pile=game.tableau.title(first.source))
            freed.append(step)
    # A card that only goes on to a cell is in the way too, and not what is wanted.
    for step in freed:
        if step.target in game.tableau.piles:
            return message("reason-frees" if step is freed[0] else "reason-helps-free", card=step.card)
    return message("reason-helps-uncover", card=card_name(freed[-1].uncovered)) if freed else None


def _use_of_target(first: _Step, later: list[_Step]) -> Message | None:
    for step in later:
        if step.source == first.target:
            break
        if step.target == first.target:
            return message("reason-lets-up" if first.goes_home else "reason-place-for", card=step.card)
    return None
