"""Spider's stock, columns and foundations."""

from patience.games.parts.policies import ANY_CARD, DOWN_ANY_SUIT, DOWN_IN_SUIT, Policy
from patience.games.parts.stocks import STOCK_PILE, Stock
from patience.games.parts.targets import Foundations, Tableau
from patience.locales.message import Message, message
from patience.rules.cards import FACE_DOWN, KING, SUITS, rank_of, suit_of
from patience.rules.position import Position

COLUMNS = 10


class Columns(Tableau):
    dims = True

    def __init__(self) -> None:
        dealt = (6,) * 4 + (5,) * 6
        super().__init__(dealt, DOWN_ANY_SUIT, ANY_CARD, face_down=True, moves_runs=True, run=DOWN_IN_SUIT)

    def why_not_lifted(self, position: Position, pile: int, count: int) -> Message:
        if count <= len(position.piles[pile]) - self.face_down(position, pile):
            return message("run-needs-one-suit")
        return super().why_not_lifted(position, pile, count)

    def implied(self, position: Position, pile: int) -> list[int]:
        cards = position.piles[pile]
        return [
            index
            for index in range(self.face_down(position, pile) + 1, len(cards) - 1)
            if continues(cards[index - 1], cards[index]) and continues(cards[index], cards[index + 1])
        ]


def continues(card: int, next_card: int) -> bool:
    """Whether the two make a run of one suit."""
    return card < FACE_DOWN and next_card in DOWN_IN_SUIT.takes(card)


def ends_in_whole_run(cards: bytes) -> bool:
    if len(cards) < KING or rank_of(cards[-KING]) != KING:
        return False
    return all(continues(cards[index - 1], cards[index]) for index in range(1 - KING, 0))


class FinishedRuns(Foundations):
    """The player moves nothing to them or from them."""

    def __init__(self) -> None:
        super().__init__(8, Policy(lambda *_: False, message("run-goes-by-itself")), gives_back=False)

    def mark(self, position: Position, pile: int) -> str:
        return ""

    def summary(self, position: Position, pile: int, in_depth: bool = False) -> Message:
        if not position.piles[pile]:
            return super().summary(position, pile)
        return message("summary-finished-run", pile=self.title(pile), suit=SUITS[suit_of(position.top(pile))])


class DealingStock(Stock):
    """It has no waste: a turn deals a card on each column."""

    def __init__(self, columns: Columns) -> None:
        super().__init__(wastes=0)
        self._columns = columns

    def deals_left(self, position: Position) -> int:
        return (len(position.piles[STOCK_PILE]) + COLUMNS - 1) // COLUMNS

    def turn_refusal(self, position: Position) -> Message | None:
        if not position.piles[STOCK_PILE]:
            return message("no-deals-left")
        columns = position.piles[self._columns.piles[0] :]
        if b"" in columns and len(b"".join(columns)) >= COLUMNS:
            return message("fill-before-dealing")
        return None

    def turned(self, position: Position) -> Position:
        piles = list(position.piles)
        for pile, card in zip(self._columns.piles, piles[STOCK_PILE]):
            piles[pile] += bytes([card])
        piles[STOCK_PILE] = piles[STOCK_PILE][COLUMNS:]
        return position.changed(piles)

    def mark(self, position: Position, pile: int) -> str:
        return "spent"

    def summary(self, position: Position, pile: int, in_depth: bool = False) -> Message:
        return message("summary-deals", count=self.deals_left(position))

    def describe_turn(self, position: Position) -> Message:
        return message("move-deal")
