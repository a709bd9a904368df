"""How cards may lie in a given position of Spider."""

from patience.games.parts.placement import BuildingPlacement
from patience.games.parts.stocks import STOCK_PILE
from patience.games.spider.piles import COLUMNS, ends_in_whole_run
from patience.rules.cards import ACE, KING, SUITS, card_of, suit_of
from patience.rules.position import Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


class SpiderPlacement(BuildingPlacement):
    def laid(self, written: "Sequence[bytes]") -> list[bytes]:
        """A finished run may be listed from either end."""
        runs = self.game.foundations.piles
        return super().laid(
            [bytes(sorted(cards)) if pile in runs else cards for pile, cards in enumerate(written)]
        )

    def foundation_of(self, piles: list[bytes], top: int) -> bytes:
        return _whole_run(top)

    def foundation_fault(self, pile: int, cards: bytes) -> str | None:
        return "foundation-not-whole" if cards and cards != _whole_run(cards[0]) else None

    def fault(self, position: Position, pile: int) -> str | None:
        cards = position.piles[pile]
        if pile == STOCK_PILE and len(cards) % COLUMNS:
            return "stock-not-in-deals"
        if pile in self.game.tableau.piles and ends_in_whole_run(cards):
            return "run-not-taken"
        return super().fault(position, pile)


def _whole_run(card: int) -> bytes:
    return bytes([card_of(rank, SUITS[suit_of(card)]) for rank in range(ACE, KING + 1)])
