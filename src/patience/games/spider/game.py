"""Spider's rules, as far as they differ from those of other building games."""

from patience.games.parts.building import BuildingGame
from patience.games.parts.stocks import STOCK_PILE
from patience.games.spider.piles import COLUMNS, Columns, DealingStock, FinishedRuns, ends_in_whole_run
from patience.locales.message import Message, message
from patience.rules.arrangement import Arrangement, Row, cells, one_under_another
from patience.rules.cards import DECK, FACE_DOWN, KING, SUITS, card_name, suit_of
from patience.rules.position import TURN, Move, Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.rules.deals import Deal
    from patience.rules.placement import Placement
    from patience.rules.progress import Progress

FIRST_SCORE = 500
COST_OF_A_MOVE = 1
POINTS_A_RUN = 100

# Longer columns close up, within their runs first.
_FAN = (5, 16)
_SIDE_MARGIN = 0.15


class Spider(BuildingGame):
    file_forms = ("board",)
    engine = "spider"
    sends_up = False

    def __init__(self, name: str, suits: str) -> None:
        columns = Columns()
        self._dealer = DealingStock(columns)
        self._suits = suits
        super().__init__(name, tableau=columns, foundations=FinishedRuns(), stock=self._dealer)

    def pack(self) -> list[int]:
        cards = [card for card in DECK if SUITS[suit_of(card)] in self._suits]
        return cards * (self.foundations.size // len(self._suits))

    def start(self, deal: "Deal") -> Position:
        position = super().start(deal)
        position.score = FIRST_SCORE
        return position

    def applied(self, position: Position, move: Move) -> Position:
        piles = list(super().applied(position, move).piles)
        points = -COST_OF_A_MOVE
        for column in self.tableau.piles if move == TURN else sorted(move[:2]):
            while ends_in_whole_run(piles[column]):
                left, run = piles[column][:-KING], piles[column][-KING:]
                piles[piles.index(b"", self.foundations.piles[0])] = bytes(sorted(run))
                if left and left[-1] >= FACE_DOWN:
                    left = left[:-1] + bytes([left[-1] - FACE_DOWN])
                piles[column] = left
                points += POINTS_A_RUN
        return position.changed(piles, points)

    def midway(self, before: Position, move: Move, after: Position) -> Position | None:
        return super().applied(before, move) if self.cards_home(after) > self.cards_home(before) else None

    def finishing_moves(self, position: Position, thorough: bool = False) -> list[Move] | None:
        return None

    def best_move(self, position: Position, source: int, count: int) -> Move | None:
        """On the longest run of their own suit, else on another suit, else to an empty column."""
        cards = position.piles[source]
        ranked = []
        for target in self.tableau.piles:
            top = position.top(target)
            if position.allows((source, target, count)) and (top or count < len(cards)):
                joined = position.liftable(target) if suit_of(top) == suit_of(cards[-count]) else 0
                ranked.append((not top, -joined, target < source, target))
        return (source, min(ranked)[3], count) if ranked else None

    def placement(self) -> "Placement":
        from patience.games.spider.placement import SpiderPlacement

        return SpiderPlacement(self)

    def progress(self, position: Position) -> "Progress":
        from patience.games.spider.progress import SpiderProgress

        return SpiderProgress(self, position)

    def hint_reason(self, position: Position, plan: list[Move]) -> Message:
        from patience.games.spider.reasons import reason_for

        return reason_for(self, position, plan)

    def engine_rules(self) -> list[int]:
        return [len(self._suits)]

    def arrangements(self) -> list[Arrangement]:
        columns, runs = self.tableau.piles, self.foundations.piles
        top = Row([(STOCK_PILE, 0.0)] + cells(runs, COLUMNS - len(runs)))
        foot = Row(cells(runs, 0) + [(STOCK_PILE, COLUMNS - 1.1)])
        left, half = 1 + _SIDE_MARGIN, len(runs) // 2
        right = left + COLUMNS + _SIDE_MARGIN
        beside = [[Row([(STOCK_PILE, 0)])], one_under_another(runs[:half], right)]
        beside.append(one_under_another(runs[half:], right + 1))
        return [
            Arrangement(COLUMNS, columns, [top, Row(cells(columns, 0), fan=_FAN)]),
            Arrangement(right + 2, columns, [Row(cells(columns, left), fan=_FAN)], *beside),
            Arrangement(COLUMNS, columns, [Row(cells(columns, 0), fan=_FAN), foot]),
        ]

    def figures(self, position: Position) -> list[tuple[Message, int]]:
        return [
            (message("deals-left"), self._dealer.deals_left(position)),
            (message("runs-finished"), self.cards_home(position) // KING),
        ]

    def report(self, before: Position, move: Move, after: Position) -> list[Message]:
        midway = self.midway(before, move, after) or after
        if move == TURN:
            cards = [card_name(card) for card in before.piles[STOCK_PILE][:COLUMNS]]
            said = [message("report-dealt", cards=cards, left=self._dealer.deals_left(after))]
        else:
            said = super().report(before, move, midway)
        for number, pile in enumerate(self.foundations.piles, 1):
            if after.piles[pile] != midway.piles[pile]:
                suit, left = SUITS[suit_of(after.top(pile))], self.foundations.size - number
                said.append(message("report-run-finished", suit=suit, left=left))
        for pile in () if after.won() else self.tableau.piles:
            title = self.tableau.title(pile)
            if after.piles[pile] and after.piles[pile] != midway.piles[pile]:
                said.append(message("report-now-ends", pile=title, card=card_name(after.top(pile))))
            elif after.piles[pile] != midway.piles[pile]:
                said.append(message("report-emptied", pile=title))
        return said
