"""How cards may lie in a given position of a building game."""

from patience.games.parts.stocks import STOCK_PILE
from patience.rules.cards import ACE, DECK, FACE_DOWN, NO_CARD, SUITS, UNKNOWN_CARD, card_of, rank_of, suit_of
from patience.rules.placement import Placement
from patience.rules.position import Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from patience.games.parts.building import BuildingGame


class BuildingPlacement(Placement):
    labels = (("freecells", "c"), ("freecell", "c"), ("fc", "c"), ("cells", "c"))

    def __init__(self, game: "BuildingGame") -> None:
        super().__init__(game)
        self.game = game
        self._any_suit = len(game.foundations.build.takes(DECK[0])) > 1
        self.suits_matter = len({suit_of(card) for card in self.cards}) > 1 and not self._any_suit

    def laid(self, written: "Sequence[bytes]") -> list[bytes]:
        game, piles = self.game, list(written)
        for pile in game.tableau.piles if game.tableau.dealt_face_down else ():
            piles[pile] = _turned_down(piles[pile])
        for pile in game.foundations.piles:
            piles[pile] = piles[pile] or self.dealt.piles[pile]
            if len(piles[pile]) == 1 and UNKNOWN_CARD < piles[pile][0] < FACE_DOWN:
                piles[pile] = self.foundation_of(piles, piles[pile][0])
        return piles

    def foundation_of(self, piles: list[bytes], top: int) -> bytes:
        """Where suits do not matter, any cards that lie nowhere else serve to hold the top one up."""
        cards = [card_of(rank, SUITS[suit_of(top)]) for rank in range(ACE, rank_of(top) + 1)]
        if self._any_suit:
            spare = self.unplaced(piles)
            for index, card in enumerate(cards[:-1]):
                alike = [other for other in spare if rank_of(other) == rank_of(card)]
                cards[index] = card if card in alike or not alike else alike[0]
        return bytes(cards)

    def stand_ins(self, piles: "Sequence[bytes]") -> list[tuple[int, int]]:
        foundations = self.game.foundations.piles if self._any_suit else ()
        return [(pile, index) for pile in foundations for index in range(len(piles[pile]) - 1)]

    def room(self, pile: int) -> int:
        game = self.game
        if pile in game.tableau.piles:
            return super().room(pile)
        return 1 if pile in game.targets else len(self.dealt.piles[STOCK_PILE])

    def pile_for(self, written: "Sequence[bytes]", pile: int, card: int) -> int:
        foundations = self.game.foundations
        if pile not in foundations.piles or card == UNKNOWN_CARD:
            return pile
        own = [
            other for other, ace in zip(foundations.piles, foundations.aces) if suit_of(ace) == suit_of(card)
        ]
        if pile in own or not own:
            return pile
        return min([(rank_of(written[other][-1]) if written[other] else 0, other) for other in own])[1]

    def blank(self) -> list[bytes]:
        piles = super().blank()
        for pile in self.game.foundations.piles:
            piles[pile] = b""
        return piles

    def fault(self, position: Position, pile: int) -> str | None:
        game, cards = self.game, position.piles[pile]
        if pile in game.tableau.piles and game.tableau.dealt_face_down:
            return self._column_fault(cards, position.face_down(pile))
        if cards and max(cards) >= FACE_DOWN:
            return "never-face-down"
        if pile in game.foundations.piles:
            return self.foundation_fault(pile, cards)
        if pile in game.tableau.piles:
            return None
        if pile in game.targets:
            return "holds-one-card" if len(cards) > 1 else None
        talon = b"".join(position.piles[: game.foundations.piles[0]])
        return "stock-too-large" if cards and len(talon) > self.room(pile) else None

    def foundation_fault(self, pile: int, cards: bytes) -> str | None:
        foundations = self.game.foundations
        if UNKNOWN_CARD in list(cards):
            return "foundation-unknown"
        if not all(
            card in foundations.build.takes(top) for top, card in zip(bytes([NO_CARD]) + cards, cards)
        ):
            return "foundation-out-of-order"
        if cards and foundations.aces and cards[0] != foundations.aces[foundations.number(pile) - 1]:
            return "foundation-other-suit"
        return None

    def _column_fault(self, cards: bytes, face_down: int) -> str | None:
        tableau, shown = self.game.tableau, cards[face_down:]
        if cards and not shown:
            return "ends-face-down"
        # Where any face-up cards move together, they have all been built.
        built = tableau.moves_runs and not tableau.run
        if shown and (max(shown) >= FACE_DOWN or (built and UNKNOWN_CARD in list(shown[1:]))):
            return "face-down-on-face-up"
        if face_down >= max(tableau.dealt):
            return "too-many-face-down"
        if built and not all(card in tableau.build.takes(top) for top, card in zip(shown, shown[1:])):
            return "face-up-not-built"
        return None


def _turned_down(cards: bytes) -> bytes:
    """Unknown cards lie face down, up to the first face-up card. The last card is always face up."""
    column = list(cards)
    for index in range(len(column) - 1):
        if column[index] == UNKNOWN_CARD:
            column[index] += FACE_DOWN
        elif column[index] < FACE_DOWN:
            break
    return bytes(column)
