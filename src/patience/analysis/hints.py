"""Hints. Whatever plans them is told only the cards that the player has seen, so it cannot peek."""

from typing import TypeAlias

from patience.analysis.guesses import guesses
from patience.analysis.jobs import Job
from patience.analysis.plan_keeping import ALLOWANCE, kept_plan
from patience.analysis.plan_scores import cost_of_passes, with_better_score
from patience.analysis.protocol import HINT, HURRIED, Limits, ask
from patience.analysis.simple_plans import simple_plan
from patience.analysis.solving import legal_part
from patience.games import progress_from
from patience.locales.message import Message, message
from patience.play.history import History
from patience.rules.cards import UNKNOWN_CARD
from patience.rules.position import TURN, Move, Position

Plans: TypeAlias = dict[tuple[bytes, bool], tuple[list[Move], int]]  # By the seen position, and any hurry.


class Hint:
    """`reason` follows the move's own words: "7 of hearts on 8 of spades: turns up a card".

    `plan` starts with `move`, and goes on to the next new card, or a win. `held_back` is a sentence of its
    own, on why a move that looks better is left for now. `cost` is the points lost for a new pass.
    """

    def __init__(
        self, plan: list[Move], reason: Message, held_back: Message | None = None, cost: int = 0
    ) -> None:
        self.move = plan[0]
        self.plan = plan
        self.reason = reason
        self.held_back = held_back
        self.cost = cost


def expert_hint(history: History) -> Job[Hint | None]:
    """The expert's move. None if no move is of use."""
    return _hint(history, True)


def simple_hint(history: History) -> Job[Hint | None]:
    """A move toward the nearest progress. It needs no solver."""
    return _hint(history, False)


def self_play(history: History) -> Job[list[Move]]:
    """The moves made by following the hints until there is none. `history` is left as it is."""
    first, game = history.cursor, history.copy()
    made: Plans = {}
    while True:
        plan, is_sure = yield from _plan(game, True, made)
        if not plan:
            return game.played(first)
        for move in plan if is_sure else plan[:1]:
            game.play(move)


def _hint(history: History, expert: bool) -> Job[Hint | None]:
    position = history.position
    plan, _ = yield from _plan(history.copy(), expert, {})  # The player may move on meanwhile.
    if not plan:
        return None
    variant = position.variant
    reason, held_back = variant.hint_reason(position, plan), variant.held_back(position, plan)
    return Hint(plan, reason, held_back, cost_of_passes(position, plan))


def with_held_back(words: Message, hint: Hint) -> Message:
    """Words about the hint, and then its sentences on what it costs, and on what it holds back."""
    words = with_cost(words, hint.cost)
    return message("with-held-back", words=words, held_back=hint.held_back) if hint.held_back else words


def with_cost(words: Message, points: int) -> Message:
    return message("with-pass-cost", words=words, points=points) if points else words


def _plan(history: History, expert: bool, made: Plans) -> Job[tuple[list[Move], bool]]:
    """A plan, and whether all of it is sure to be the next hints. `made` spares making any twice."""
    if history.position.won():
        return [], True

    hurried = False

    def planner(seen: Position) -> Job[tuple[list[Move], int]]:
        """Only the first plan has the expert's whole time, since a player's own moves may call for many."""
        nonlocal hurried
        key = seen.key(), hurried
        if key not in made:
            made[key] = yield from (_expert_plan(seen, HURRIED * hurried) if expert else _simple_plan(seen))
        hurried = expert
        return made[key]

    plan, is_sure = yield from kept_plan(history, planner, hurried=not expert)
    return legal_part(history.position, plan)[0], is_sure


def _expert_plan(seen: Position, argument: int) -> Job[tuple[list[Move], int]]:
    reply = yield from ask(HINT, seen, Limits(), argument)
    if reply.supported:
        return with_better_score(seen, legal_part(seen, reply.moves())[0]), reply.positions
    for guess in guesses(seen) if seen.unnamed() else ():
        reply = yield from ask(HINT, guess, Limits(), argument)
        plan = _sure_part(seen, reply.moves())
        if plan:
            return plan, reply.positions
    return (yield from _simple_plan(seen))


def _simple_plan(seen: Position) -> Job[tuple[list[Move], int]]:
    plan = yield from simple_plan(seen)
    return plan, 0 if plan else ALLOWANCE  # Only a search that finds nothing is long.


def _sure_part(position: Position, line: list[Move]) -> list[Move]:
    """The line until it uncovers an unknown card. If it needs one sooner, up to its last progress."""
    progress, useful = progress_from(position), 0
    for played, move in enumerate(line, 1):
        if not position.allows(move):
            return line[:useful]
        if move != TURN and progress.worth(position, move):
            useful = played
        position = position.after(move)
        if move != TURN and position.top(move[0]) == UNKNOWN_CARD:
            return line[:played]
    return line
