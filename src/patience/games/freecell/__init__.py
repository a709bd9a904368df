"""FreeCell: every card in view, and cells that each hold one."""

from patience.games.parts.building import BuildingGame
from patience.games.parts.policies import ANY_CARD, DOWN_ALTERNATING, UP_IN_SUIT, Policy
from patience.games.parts.targets import Foundations, Tableau, Target
from patience.locales.message import Message, message
from patience.rules.arrangement import Arrangement
from patience.rules.cards import CARD_BY_CODE, NO_CARD, RANKS
from patience.rules.position import Move, Position

_MICROSOFT_MODULUS = 2**31
_ONE_CARD = Policy(lambda _, top: top == NO_CARD, message("cell-holds-one-card"))


class Cells(Target):
    letter = "c"
    interchangeable = True

    def policy(self, position: Position, pile: int) -> Policy:
        return _ONE_CARD

    def own_card_refusal(self) -> Message:
        return message("between-cells")

    def reluctance(self, position: Position, pile: int) -> int:
        return 2  # An empty column is worth more than a cell.

    def mark(self, position: Position, pile: int) -> str:
        return "holder"

    def title(self, pile: int) -> Message:
        return message("cell", number=self.number(pile))


class FreeCell(BuildingGame):
    file_forms = ("solvitaire", "board")
    sends_up_at_first = True
    engine = "freecell"

    def most_carried(self, position: Position, target: int) -> int:
        """As many as could be moved one at a time, by way of the free cells and the other empty columns."""
        free = position.piles[: self.foundations.piles[0]].count(b"")
        return (1 + free) << len(
            [pile for pile in self.tableau.piles if pile != target and not position.piles[pile]]
        )

    def arrangements(self) -> list[Arrangement]:
        """Cards go to and from the cells all the time, so those stay by the columns, and off the foot."""
        return [plan for plan in super().arrangements() if not plan.foot]

    def hint_reason(self, position: Position, plan: list[Move]) -> Message:
        from patience.games.freecell.reasons import reason_for  # The first move does not need it.

        return reason_for(self, position, plan)

    def engine_rules(self) -> list[int]:
        """As `solver/freecell/board.c` reads them. None at all for a relative that plays otherwise."""
        tableau, foundations = self.tableau, self.foundations
        policies = (tableau.build, tableau.run, tableau.empty, foundations.build)
        usual = policies == (DOWN_ALTERNATING, DOWN_ALTERNATING, ANY_CARD, UP_IN_SUIT)
        if self.stock or foundations.gives_back or not (usual and tableau.moves_runs):
            return []
        return [foundations.piles[0], tableau.size] + list(foundations.aces)

    def traditional_order(self, number: int) -> list[int] | None:
        """Microsoft's deals."""
        if number >= _MICROSOFT_MODULUS:
            return None
        pack = [CARD_BY_CODE[rank + suit] for rank in RANKS for suit in "CDHS"]
        columns: list[list[int]] = [[] for _ in self.dealt]
        state = number
        for place in range(len(pack)):
            state = (214013 * state + 2531011) % _MICROSOFT_MODULUS
            chosen = (state >> 16) % len(pack)
            pack[chosen], pack[-1] = pack[-1], pack[chosen]
            columns[place % len(columns)].append(pack.pop())
        return [card for column in columns for card in column]


VARIANTS = (
    FreeCell(
        "freecell",
        tableau=Tableau(
            (7,) * 4 + (6,) * 4, DOWN_ALTERNATING, ANY_CARD, moves_runs=True, run=DOWN_ALTERNATING
        ),
        foundations=Foundations(4, UP_IN_SUIT, gives_back=False, suits="SHDC"),
        cells=Cells(4),
    ),
)
