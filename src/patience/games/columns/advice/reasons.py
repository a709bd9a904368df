"""Why to make a plan's first move in a game of columns: a reason that the rest of the plan makes true."""

from patience.games.columns.advice.held_back import first_out_of_reach
from patience.games.columns.rules import ColumnRules
from patience.games.columns.sending_up import move_up
from patience.games.stocks import STOCK_PILE
from patience.locales.message import Message, message
from patience.rules.cards import SUITS, UNKNOWN_CARD, card_name, suit_of
from patience.rules.position import TURN, Move, Position


class _Step:
    """A move of the plan. `card` is the one picked up; a turn of the stock has none."""

    def __init__(self, game: ColumnRules, before: Position, move: Move) -> None:
        self.move = move
        self.source, self.target, count = move
        self.turns = move == TURN
        self.from_waste = self.source in game.wastes
        self.from_home = self.source in game.foundations.piles
        self.goes_home = self.target in game.foundations.piles
        self.before = before
        self.after = before.after(move)
        self.card = count and before.piles[self.source][-count]
        self.turns_up = count and game.unseen(self.after) < game.unseen(before)
        self.fills = count and game.reserve.left(self.after) != game.reserve.left(before)
        self.finishes = count and game.takes_runs and game.cards_home(self.after) > game.cards_home(before)

    def naming(self, wording: str, card: int) -> Message:
        """A reason for this move that names another card."""
        onto = [] if self.goes_home else [self.before.top(self.target)]
        return message(wording, card=name_beside(card, [self.card] + onto))


def name_beside(card: int, named: list[int]) -> Message:
    """With more than one deck, a card may be a twin of one that the hint has already named."""
    return message("reason-other-card", card=card_name(card)) if card in named else card_name(card)


def needs_no_freeing(game: ColumnRules, start: Position, before: Position, move: Move) -> bool:
    """Of a later move, made in `before`: whether its cards could be lifted at the `start` already."""
    source, target, count = move
    depth = len(start.piles[source]) - len(before.piles[source]) + count
    return target in game.tableau.piles and not game.tableau.needs_room and depth <= start.liftable(source)


def reason_for(game: ColumnRules, position: Position, plan: list[Move]) -> Message:
    """The plan is legal and not empty. In a game of many passes, it turns to no card that is unseen."""
    steps = _foreseeable(game, position, plan)
    first, later = steps[0], steps[1:]
    if first.turns:
        return _why_turn(position, steps)
    if first.after.won():
        return message("reason-wins")
    if first.finishes:
        return message(
            "reason-finishes-run", suit=SUITS[suit_of(first.after.top(_last_run(game, first.after)))]
        )
    if first.turns_up:
        return message("reason-turns-up")
    if first.fills:
        return message("reason-empties-reserve")
    points = first.after.score - position.score
    if first.from_waste and points > 0 and later and later[0].goes_home and later[0].source == first.target:
        return message("reason-scores-more", points=points)
    use = _use_of_source(game, first, later) or _use_of_target(first, later)
    return use or _use_of_waste(game, first, later) or _effect(game, first)


def _last_run(game: ColumnRules, position: Position) -> int:
    return max([pile for pile in game.foundations.piles if position.piles[pile]])


def _foreseeable(game: ColumnRules, position: Position, plan: list[Move]) -> list[_Step]:
    """The plan up to the move that shows a new card, so that no reason can name one."""
    steps = []
    for move in plan:
        step = _Step(game, position, move)
        steps.append(step)
        position = step.after
        if step.turns_up or (step.turns and not (game.stock and game.stock.recycles)):
            break
    return steps


def _why_turn(position: Position, steps: list[_Step]) -> Message:
    turns = 0
    for step in steps:
        if step.from_waste:
            return message("reason-brings-up", card=card_name(step.card), turns=turns)
        turns += step.turns
    shown = len(position.piles[STOCK_PILE]) - len(steps[0].after.piles[STOCK_PILE])
    return message("reason-shows", count=shown) if shown > 0 else message("reason-another-pass")


def _use_of_source(game: ColumnRules, first: _Step, later: list[_Step]) -> Message | None:
    """What the plan does with the pile that the first move leaves."""
    if first.from_home:
        return None
    freed: list[int] = []
    for step in later:
        if step.turns and first.from_waste:
            break
        if step.target == first.source:
            # To make room for a card that the move covers, or for its own, would be no reason.
            if freed or (step.source == first.target and step.card in list(first.after.piles[first.target])):
                break
            return first.naming("reason-room-for", step.card)
        if step.source == first.source:
            if not first.from_waste and needs_no_freeing(game, first.before, step.before, step.move):
                break
            if step.turns_up:
                return message("reason-helps-turn-up")
            if step.goes_home:
                return first.naming("reason-helps-free" if freed else "reason-frees", step.card)
            freed.append(step.card)
    return first.naming("reason-frees", freed[0]) if freed else None


def _use_of_target(first: _Step, later: list[_Step]) -> Message | None:
    """What the plan puts on the cards that the first move carries."""
    for step in later:
        if step.source == first.target:
            break
        if step.target == first.target:
            return first.naming("reason-lets-up" if first.goes_home else "reason-place-for", step.card)
    return None


def _use_of_waste(game: ColumnRules, first: _Step, later: list[_Step]) -> Message | None:
    """What a card's leaving the waste does for the turns that follow."""
    if not (first.from_waste and game.stock):
        return None
    waste = first.source
    if game.stock.recycles:
        wanted = [step.card for step in later if step.from_waste][:1]
        brought = first_out_of_reach(first.before, waste, wanted)
        return first.naming("reason-within-reach", brought) if brought else None
    covered = any(
        step.turns and len(step.after.piles[waste]) > len(step.before.piles[waste]) for step in later
    )
    return message("reason-before-covered") if covered and not first.goes_home else None


def _effect(game: ColumnRules, step: _Step) -> Message:
    if step.goes_home and not step.before.piles[step.target]:
        return message("reason-starts-foundation")
    if step.goes_home:
        is_safe = move_up(game, step.before, True, []) == (step.source, step.target, 1)
        return message("reason-safe-to-send-up" if is_safe else "reason-builds-up")
    if step.from_home:
        return message("reason-back-in-play")
    uncovered = step.after.top(step.source)
    if uncovered == UNKNOWN_CARD:
        return message("reason-shows", count=1)
    if uncovered:
        return step.naming("reason-uncovers", uncovered)
    if step.from_waste:
        return message("reason-empties-waste")
    return message("reason-empties-pile" if step.source in game.tableau.piles else "reason-empties-cell")
