"""The MicroPython half of `benchmarks.micropython`. Each step does one call, and yields the call's name."""

from patience.rules.finish import QUICK_LOOK, finishing_moves
from patience.session.dead_end import dead_end_proof

from patience.formats.notation import exact_move_text, play_all
from patience.games import variant_named
from patience.play.history import History
from patience.rules.deals import numbered_deal
from patience.rules.position import TURN
from patience.session.quick_hint import quick_hint

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

UNTIMED = ""


def follow_hints(name: str, games: int) -> "Iterator[str]":
    for number in range(1, games + 1):
        history = History(numbered_deal(variant_named(name), number))
        yield "deal"
        while True:
            hint = quick_hint(history)
            yield "quick hint"
            if hint is None:
                break
            history.play(hint.move)
            yield "move"
            history.position.legal_moves()
            yield "legal moves"
            finishing_moves(history.position, QUICK_LOOK)
            yield "auto-finish look"
            for _ in dead_end_proof(history.position):
                yield "dead-end slice"
            yield "dead-end slice"


def long_games(repeats: int) -> "Iterator[str]":
    """A game that goes round the stock, and moves a card to and fro for four moves in five."""
    for number in range(1, 1000):
        deal = numbered_deal(variant_named("klondike-3"), number)
        history = History(deal)
        for move in history.position.legal_moves()[1:2]:
            history.play(move)
        there = history.position.legal_moves()[-1]
        if there != TURN and history.position.after(there).cards_moved((there[1], there[0])):
            break
        yield UNTIMED
    opening = history.text().split()
    back = (there[1], there[0])
    cycle = [
        exact_move_text(variant_named("klondike-3").pile_names, move)
        for move in (there, back, there, back, TURN)
    ]
    for length in (50, 2000, 5000):
        for _ in range(repeats):
            history = History(deal)
            words = (opening + cycle * length)[:length]
            yield UNTIMED
            play_all(history, words)
            yield f"replay of {length} moves"
        for _ in range(32):
            history.play(TURN)
            yield f"move after {length} moves"
            history.undo()
            yield f"undo after {length} moves"
            history.play(there if history.position.cards_moved(there) else back)
            yield f"other move after an undo, {length} moves"
