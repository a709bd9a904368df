"""Players who ignore hints."""

from random import Random

from patience.games import progress_from
from patience.play.history import History
from patience.rules.position import TURN


def wander(history: History, random: Random, moves: int) -> None:
    """Makes up to `moves` legal moves by chance."""
    for _ in range(moves):
        if legal := history.position.legal_moves():
            history.play(random.choice(legal))


def dawdle(history: History, random: Random, moves: int) -> None:
    """The same, but never shows a new card or wins, which leaves a hint the most moves to retrace."""
    reveal = history.last_reveal()
    for _ in range(moves):
        legal = history.position.legal_moves()
        random.shuffle(legal)
        for move in legal:
            if not history.position.after(move).won():
                history.play(move)
                if history.last_reveal() == reveal:
                    break
                history.undo()
        else:
            return


def hurry(history: History, random: Random, moves: int) -> None:
    """Takes the first progress that it sees, or else turns the stock. One move in four is by chance."""
    for _ in range(moves):
        position = history.position
        legal = position.legal_moves()
        if not legal:
            return
        progress = progress_from(position)
        gains = [move for move in legal if move != TURN and progress.worth(position, move)]
        habits = gains or [move for move in legal if move == TURN]
        history.play(random.choice(habits if habits and random.random() < 0.75 else legal))
