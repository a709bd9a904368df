"""Players who ignore hints."""

from random import Random

from patience.play.history import History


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
