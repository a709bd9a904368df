"""Hints. Whatever plans them is told only the cards that the player has seen, so it cannot peek."""

from patience.analysis.guesses import guesses
from patience.analysis.protocol import HINT, Limits, ask
from patience.analysis.simple_plans import kept_plan, simple_plan
from patience.analysis.solving import legal_part
from patience.locales.message import Message, message
from patience.play.history import History
from patience.rules.cards import UNKNOWN_CARD
from patience.rules.position import TURN, Move, Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.analysis.jobs import Job

# A request holds at most two of these spans of moves, however long the player has gone without a new card.
_SPAN = 1024


class Hint:
    """`reason` follows the move's own words: "7 of hearts on 8 of spades: turns up a card".

    `plan` starts with `move`, and holds the moves that are sure to be the next hints. `held_back` is a
    sentence of its own, on why a move that looks better is left for now.
    """

    def __init__(self, plan: list[Move], reason: Message, held_back: Message | None = None) -> None:
        self.move = plan[0]
        self.plan = plan
        self.reason = reason
        self.held_back = held_back


def expert_hint(history: History) -> "Job[Hint | None]":
    """The expert's move, or where there is no expert the simple one. None if no move is of use."""
    return _hint(history, True)


def simple_hint(history: History) -> "Job[Hint | None]":
    """A move toward the nearest progress. It needs no solver."""
    return _hint(history, False)


def self_play(history: History) -> "Job[list[Move]]":
    """The moves made by following the hints until there is none. `history` is left as it is."""
    first = history.cursor
    game = History(history.deal)
    moves = history.played()
    while True:
        for move in moves:
            game.play(move)
        plan, settled = yield from _plan(game, True)
        if not plan:
            return game.played(first)
        moves = plan[:settled]


def _hint(history: History, expert: bool) -> "Job[Hint | None]":
    position = history.position
    plan, settled = yield from _plan(history, expert)
    if not plan:
        return None
    variant = position.variant
    return Hint(plan[:settled], variant.hint_reason(position, plan), variant.held_back(position, plan))


def with_held_back(words: Message, hint: Hint) -> Message:
    """Words about the hint, and then its sentence on what it holds back."""
    return message("with-held-back", words=words, held_back=hint.held_back) if hint.held_back else words


def _plan(history: History, expert: bool) -> "Job[tuple[list[Move], int]]":
    """A plan, and how many of its moves are sure to be the next hints. The player may move on meanwhile."""
    position = history.position
    if position.won():
        return [], 0
    start, since = _as_seen(history)
    if expert:
        reply = yield from ask(HINT, start, Limits(), moves=since)
        if reply.supported:
            plan = legal_part(position, reply.moves()[: _SPAN - len(since) % _SPAN])[0]
            return plan, len(plan)
    return (yield from kept_plan(start, since, _guessed_plan if expert else simple_plan)), 1


def _guessed_plan(seen: Position) -> "Job[list[Move]]":
    """The expert's plan for a guess at the unknown cards in view, or else the simple one."""
    for guess in guesses(seen) if seen.unnamed() else ():
        plan = _sure_part(seen, (yield from ask(HINT, guess, Limits())).moves())
        if plan:
            return plan
    return (yield from simple_plan(seen))


def _sure_part(position: Position, line: list[Move]) -> list[Move]:
    """The line until it uncovers an unknown card. If it needs one sooner, up to its last progress."""
    progress, useful = position.variant.progress(position), 0
    for played, move in enumerate(line, 1):
        if not position.allows(move):
            return line[:useful]
        if move != TURN and progress.worth(position, move):
            useful = played
        position = position.after(move)
        if move != TURN and position.top(move[0]) == UNKNOWN_CARD:
            return line[:played]
    return line


def _as_seen(history: History) -> tuple[Position, list[Move]]:
    """The position in which a new card last showed, as the player knows it, and the moves since."""
    first = history.last_reveal()
    first += max(0, (history.cursor - first) // _SPAN - 1) * _SPAN
    return history.variant.as_seen(history.position_at(first)), history.played(first)
