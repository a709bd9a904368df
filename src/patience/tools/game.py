"""The library's game: the engine behind players' words and strings."""

import random
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Self

from patience.analysis.dead_ends import is_stuck
from patience.formats.deal_files import write_game
from patience.formats.links import read_link, write_link
from patience.formats.moves import read_moves
from patience.formats.names import read_deal_number
from patience.formats.notation import line_text, move_text, play_all
from patience.formats.solvitaire import write_solvitaire
from patience.formats.typed import plain, quoted
from patience.games import NAMES
from patience.locales.english import english
from patience.play.history import History
from patience.rules.cards import FACE_DOWN, UNKNOWN_CARD, card_code
from patience.rules.deals import LAST_DEAL_NUMBER, numbered_deal
from patience.rules.errors import InputError
from patience.tools.reading import named_variant, read_histories, suggesting_games
from patience.tools.sources import FilePath, file_chunks

VARIANTS = NAMES


class Game:
    """A deal and its moves. Cards are spelled `7H`, piles `t3`, and moves `t3-t5` or `s`."""

    def __init__(self, variant: str, number: int | str | None = None) -> None:
        """Deals the variant's deal with that number, or with a random one."""
        chosen = random.randint(1, LAST_DEAL_NUMBER) if number is None else read_deal_number(str(number))
        self._history = History(numbered_deal(named_variant(variant), chosen))

    @classmethod
    def from_file(cls, path: FilePath, variant: str | None = None) -> Self:
        """A deal file's first deal, after its moves. `variant` is for a deal that names none."""
        return cls._of(next(read_histories(file_chunks(path), variant)))

    @classmethod
    def from_json(cls, text: str | bytes, variant: str | None = None) -> Self:
        """As `from_file`, given the file's contents."""
        data = _encoded(text) if isinstance(text, str) else text
        return cls._of(next(read_histories([data], variant)))

    @classmethod
    def from_link(cls, link: str) -> Self:
        """The game that a link shares, given the whole link or only its fragment."""
        address, mark, fragment = _encoded(link).decode().partition("#")
        if "://" in address and not fragment:
            raise InputError("The link names no game")
        with suggesting_games():
            shared = read_link(fragment if mark else address)
        if shared.deal is None:
            raise InputError("The link names a game, but no deal")
        history = History(shared.deal)
        play_all(history, shared.moves)
        return cls._of(history)

    @classmethod
    def _of(cls, history: History) -> Self:
        game = cls.__new__(cls)
        game._history = history
        return game

    def to_json(self) -> str:
        """A deal file of one line: the deal and the moves played."""
        return write_game(self._history)

    def to_link(self) -> str:
        """The fragment, `#` included, that opens this position in the page."""
        return "#" + write_link(self._history, with_moves=True)

    def to_solvitaire(self) -> str:
        """The deal in Solvitaire's format, which holds neither the draw nor any moves."""
        return write_solvitaire(self._history.deal)

    def copy(self) -> Self:
        """An independent game at the same position, with nothing to redo."""
        history = History(self._history.deal)
        for move in self._history.played():
            history.play(move)
        return self._of(history)

    def __reduce__(self) -> tuple[object, tuple[str], list[str]]:
        """Serves `pickle` and `copy`, which must not duplicate the variant's rules."""
        # The moves go apart from the deal, since a file limits their number and a game does not.
        return type(self).from_json, (write_game(History(self._history.deal)),), self.moves

    def __setstate__(self, moves: list[str]) -> None:
        play_all(self._history, moves)

    @property
    def variant(self) -> str:
        return self._history.variant.name

    @property
    def number(self) -> int | None:
        """None for a deal that was given by its cards."""
        return self._history.deal.number

    @property
    def score(self) -> int:
        return self._history.position.score

    @property
    def move_count(self) -> int:
        """As the page counts: `finish` is one move for each card that it takes up."""
        return self._history.position.count

    @property
    def moves(self) -> list[str]:
        """The moves played, without those undone."""
        return line_text(self._history.deal.start(), self._history.played()).split()

    @property
    def won(self) -> bool:
        return self._history.position.won()

    @property
    def stuck(self) -> bool:
        """Whether it is proved that no moves make progress: the page's "No moves left"."""
        return is_stuck(self._history.position)

    @property
    def pile_names(self) -> list[str]:
        return list(self._history.variant.pile_names)

    def pile(self, name: str, *, peek: bool = False) -> list[str]:
        """A pile's cards, bottom card first, but the stock in the order that it is turned.

        A face-down card is `??`, unless you `peek`.
        """
        position = self._history.position
        pile = position.variant.pile_by_name.get(plain(name).lower())
        if pile is None:
            raise InputError(f"{english(position.variant.group_title)} has no pile {quoted(name)}")
        hidden = 0 if peek else position.face_down(pile)
        cards = position.variant.parts[pile].masked(position, pile, hidden)
        return [card_code(card % FACE_DOWN) for card in cards]

    def legal_moves(self) -> list[str]:
        """Every legal move. Each empty pile is a target of its own, any foundation is `f`, any cell `c`."""
        position = self._history.position
        return [move_text(position, move) for move in position.legal_moves()]

    def play(self, moves: str | Iterable[str]) -> None:
        """Plays one move or several: all of them, or else none.

        Raises `InputError` for a malformed move, and `IllegalMoveError` for one that the rules forbid.
        """
        words = _words(moves)
        if len(words) > 1:
            play_all(self.copy()._history, words)
        play_all(self._history, words)

    def describe(self, moves: str | Iterable[str]) -> list[str]:
        """Each of these moves in words, such as `7 of hearts on 8 of spades`. None is played."""
        trial = self.copy()._history
        first, position = trial.cursor, trial.position
        play_all(trial, _words(moves))
        phrases = []
        for cursor in range(first, trial.cursor):
            phrases.append(english(trial.variant.describe(position, trial.move(cursor))))
            position = trial.position_at(cursor + 1)
        return phrases

    def undo(self) -> None:
        """Raises `IllegalMoveError` at the deal, and after a win, which is final."""
        self._history.undo()

    def redo(self) -> None:
        self._history.redo()

    def __repr__(self) -> str:
        deal = self.variant if self.number is None else f"{self.variant} {self.number}"
        return f"<Game {deal}, moves {self.move_count}, score {self.score}>"

    def __str__(self) -> str:
        return table_text(self, peek=False)


def read_games(path: FilePath, variant: str | None = None) -> Iterator[Game]:
    """Each deal of a file after its moves, read as needed. The first bad deal raises its error."""
    return map(game_of, read_histories(file_chunks(path), variant))


def game_of(history: History) -> Game:
    return Game._of(history)


def history_of(game: Game) -> History:
    return game._history


def table_text(game: Game, *, peek: bool) -> str:
    """A line for each pile that holds cards, and for each column. Peeked cards are in brackets."""
    variant = history_of(game).variant
    lines = [english(variant.title) + ("" if game.number is None else f", deal {game.number}")]
    for name, part in zip(variant.pile_names, variant.parts, strict=True):
        words = []
        pairs = zip(game.pile(name), game.pile(name, peek=True), strict=True)
        for hidden, run in groupby(pairs, lambda pair: pair[0] == card_code(UNKNOWN_CARD)):
            cards = [card for _, card in run]
            text = f"{len(cards)} face down" if hidden and not peek else " ".join(cards)
            words.append(f"[{text}]" if hidden else text)
        if words or not part.spread:
            lines.append(f"{name:<4}{' '.join(words)}".rstrip())
    return "\n".join(lines)


def _words(moves: str | Iterable[str]) -> list[str]:
    return read_moves(moves if isinstance(moves, str) else list(moves))


def _encoded(text: str) -> bytes:
    """A Python string may hold half a surrogate pair, which UTF-8 cannot."""
    return text.encode(errors="backslashreplace")
