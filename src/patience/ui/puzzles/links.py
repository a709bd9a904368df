"""A puzzle is stored and shared as the link of its game, whose last move is the trap."""

from patience.formats.links import read_link, write_link
from patience.formats.notation import play_all
from patience.locales.message import message
from patience.play.history import History
from patience.rules.errors import InputError
from patience.rules.position import Move


def puzzle_link(history: History, trap: Move) -> str:
    game = history.copy()
    game.play(trap)
    return write_link(game, True)


def read_puzzle_link(fragment: str) -> tuple[History, Move]:
    """The game up to the puzzle, and the trap."""
    link = read_link(fragment)
    if link.deal is None or not link.moves:
        raise InputError(message("puzzle-link-short"))
    history = History(link.deal)
    play_all(history, link.moves[:-1])
    game = history.copy()
    play_all(game, link.moves[-1:])
    return history, game.move(history.cursor)
