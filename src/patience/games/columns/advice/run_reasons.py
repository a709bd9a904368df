"""Why to make a plan's first move where only whole runs go up: what it does, or what the plan then does."""

from patience.games.columns.advice.reasons import name_beside
from patience.games.columns.piles import continues
from patience.games.columns.rules import ColumnRules
from patience.games.stocks import STOCK_PILE
from patience.locales.message import Message, message
from patience.rules.cards import SUITS, suit_of
from patience.rules.position import TURN, Move, Position


class _Step:
    """A move between columns. `joins` says that it makes a longer run than the one that it is taken from."""

    def __init__(self, game: ColumnRules, before: Position, move: Move) -> None:
        self.source, self.target, count = move
        self.after = before.after(move)
        self.card = before.piles[self.source][-count]
        self.named = [self.card, before.top(self.target)]
        self.suit = SUITS[suit_of(self.card)]
        self.finishes = game.cards_home(self.after) > game.cards_home(before)
        self.turns_up = self.after.face_down(self.source) < before.face_down(self.source)
        self.fills = not before.piles[self.target]
        self.empties = not self.after.piles[self.source]
        source, target = before.piles[self.source], before.piles[self.target]
        self.run = _run_through(target + source[-count:], len(target))
        self.joins = self.run > _run_through(source, len(source) - count)


def _run_through(cards: bytes, index: int) -> int:
    """The length of the run in one suit that has this card. In some games, other cards lift with a run."""
    first = last = index
    while first and continues(cards[first - 1], cards[first]):
        first -= 1
    while last + 1 < len(cards) and continues(cards[last], cards[last + 1]):
        last += 1
    return last - first + 1


def reason_for(game: ColumnRules, position: Position, plan: list[Move]) -> Message:
    if plan[0] == TURN:
        return message("reason-new-row", count=min(game.tableau.size, len(position.piles[STOCK_PILE])))
    steps, deals = _foreseeable(game, position, plan)
    first = steps[0]
    if first.after.won():
        return message("reason-wins")
    if first.finishes:
        return message("reason-finishes-run", suit=first.suit)
    if first.turns_up:
        return message("reason-turns-up")
    if deals and first.fills and all(first.target != step.source for step in steps):
        return message("reason-fills-for-deal")
    if first.joins:
        return message("reason-joins", suit=first.suit, count=first.run)
    if first.empties:
        return message("reason-empties-pile")
    uncovered = name_beside(first.after.top(first.source), first.named)
    return _use(game, first, steps[1:]) or message("reason-uncovers", card=uncovered)


def _foreseeable(game: ColumnRules, position: Position, plan: list[Move]) -> tuple[list[_Step], bool]:
    """The plan up to its first new card, so that no reason can name one, and whether a deal shows that."""
    steps: list[_Step] = []
    unseen = game.unseen(position)
    for move in plan:
        if move == TURN:
            return steps, True
        steps.append(_Step(game, position, move))
        position = steps[-1].after
        if game.unseen(position) < unseen:
            break
    return steps, False


def _use(game: ColumnRules, first: _Step, later: list[_Step]) -> Message | None:
    """The first gain among the moves that follow from this one, through the columns that they touch."""
    touched = {first.source, first.target}
    for step in later:
        # Where any card lifts, none has to be freed.
        is_freed = step.source in touched and (step.finishes or not game.tableau.carries_any)
        if not is_freed and step.target not in touched:
            continue
        if step.finishes:
            return message("reason-helps-finish", suit=step.suit)
        if step.turns_up:
            return message(
                "reason-helps-turn-up" if step.source == first.source else "reason-prepares-turn-up"
            )
        if step.joins and step.card != first.card:
            return message("reason-helps-join", card=name_beside(step.card, first.named))
        if step.empties and not (first.fills and step.source == first.target):
            return message("reason-helps-empty")
        touched.update((step.source, step.target))
    return None
