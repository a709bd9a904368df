"""A puzzle is a position with a few good moves at most, and a tempting one that is a blunder."""

from patience.analysis.odds import Odds, odds, odds_at
from patience.coaching.commentary import fault_words
from patience.coaching.deeper_looks import later_loss
from patience.coaching.judging import BLUNDER, Fault, Judgement, chance_after, judge, may_be_mistake
from patience.coaching.needs import comes_round
from patience.coaching.review import Review, replayed
from patience.coaching.steps import Step
from patience.locales.message import Message, message
from patience.play.history import History
from patience.rules.position import FINISH, TURN, Move, Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.analysis.jobs import Job

EASY, MEDIUM, HARD = 1, 2, 3
# For each difficulty, the most moves that the solver of a puzzle must see ahead, turns of the stock aside.
_MOST_MOVES = (2, 5, 14)
_MOST_ANSWERS = 3
# The deeper look's rounds: the seeds of each one's deals, and the mean loss so far that it must show.
_ROUNDS = ((range(10, 14), BLUNDER / 3), (range(14, 18), 2 * BLUNDER / 3), (range(18, 22), BLUNDER))
# How many of the expert's plans it plays after each line. Most end with a new card.
_PLANS = 2


class Puzzle:
    """`history` reaches the position. `judgement` is the trap's, and `best` the move that Hint would make."""

    def __init__(self, history: History, judgement: Judgement, fault: Fault) -> None:
        self.history = history
        self.judgement = judgement
        self.fault = fault
        self.trap = judgement.move
        self.loss = judgement.loss
        self.best = fault.better
        self.theme = fault.theme
        self.reason = fault.reason
        self.line = fault.line[: fault.length]
        ahead = len([move for move in self.line if move[2]])
        self.difficulty = EASY + len([most for most in _MOST_MOVES if ahead > most])


def puzzle_at(history: History, trap: Move, found: Odds | None = None) -> "Job[Puzzle | None]":
    """The puzzle that this position and move make by the review's look, if they do. It keeps `history`.

    That is enough for one that was confirmed before, and has been stored or shared.
    """
    position = history.position
    found = (found or (yield from odds(history))) if trap != FINISH and position.allows(trap) else None
    if found is None or not _has_few_answers(position, found):
        return None
    judgement = yield from judge(history, trap, found)
    if not (judgement and judgement.fault and judgement.loss >= BLUNDER):
        return None
    puzzle = Puzzle(history, judgement, judgement.fault)
    return puzzle if puzzle.difficulty <= HARD else None


def is_confirmed(puzzle: Puzzle) -> "Job[bool]":
    """Whether the trap is proved to lose a won game, or still looks like a blunder a few cards later."""
    judgement, total = puzzle.judgement, 0.0
    if (judgement.best, judgement.after) == (1, 0):
        return True
    better, played = puzzle.fault.line, puzzle.fault.played_line
    for count, (seeds, least) in enumerate(_ROUNDS, 1):
        total += yield from later_loss(puzzle.history.position, better, played, seeds, _PLANS)
        if total < least * count:
            return False
    return True


def puzzles_in(review: Review) -> "Job[list[Puzzle]]":
    """Those that a reviewed game's blunders make, in the order of play."""
    found = []
    for index, judgement in enumerate(review.judged):
        if judgement.loss >= BLUNDER:
            puzzle = yield from puzzle_at(replayed(review.history, index), judgement.move)
            if puzzle and (yield from is_confirmed(puzzle)):
                found.append(puzzle)
    return found


class Answer:
    """Of a move made in a puzzle. One that has `passed` may leave the puzzle still to be `solved`."""

    def __init__(self, judgement: Judgement, solved: bool, words: list[Message]) -> None:
        self.judgement = judgement
        self.passed = judgement.mark is None
        self.solved = solved
        self.words = words


def judge_answer(puzzle: Puzzle, history: History, move: Move) -> "Job[Answer | None]":
    """Of a legal move in `history`: the puzzle's, and then any moves that passed without solving it.

    A move that only waits passes, and so does one that leaves the trap as it was, but neither is a solution.
    None if no engine gives the odds.
    """
    judgement = yield from judge(history, move)
    if judgement is None:
        return None
    if judgement.mark:
        return Answer(judgement, False, fault_words(judgement, history.position))
    if move != FINISH and (yield from _is_unsettled(puzzle, Step(history.position, move))):
        return Answer(judgement, False, [message("answer-go-on")])
    start = puzzle.history.position
    trap = message("answer-trap", move=start.variant.describe(start, puzzle.trap))
    return Answer(judgement, True, [message("answer-right"), trap, puzzle.reason])


def _is_unsettled(puzzle: Puzzle, step: Step) -> "Job[bool]":
    # To look further into a stock that comes round is the answer only where it is the best move.
    looks_on = step.turns and comes_round(step.before) and puzzle.best != TURN and not step.after.unnamed()
    if step.ends_the_known() or step.after.won():
        return looks_on
    if _only_waits(step):
        return True
    found = (yield from odds_at(step.after)) if step.after.allows(puzzle.trap) else None
    return found is not None and may_be_mistake(found, chance_after(step.after, puzzle.trap, found))


def _only_waits(step: Step) -> bool:
    if step.turns:
        return not step.shows_card() and comes_round(step.before)
    return step.can_be_taken_back()


def _has_few_answers(position: Position, found: Odds) -> bool:
    """Moves of one card to like places count as one."""
    steps = [
        Step(position, move) for move, chance in found.moves.items() if not may_be_mistake(found, chance)
    ]
    answers = {step.effect() for step in steps if not _only_waits(step)}
    return len(answers) <= _MOST_ANSWERS
