"""Playing free cards onto the waste, each one rank above or below the last."""

from patience.games.removal.rules import NEIGHBOURS, POINTS_A_CARD, RemovalGame
from patience.games.removal.tableaux import Tableau
from patience.games.stocks import STOCK_PILE, Stock, Wastes
from patience.locales.message import Message, message, sentences
from patience.rules.arrangement import Arrangement, Row, cells, one_under_another
from patience.rules.cards import ACE, DECK, KING, NO_CARD, card_name, rank_of
from patience.rules.position import TURN, Move, Position
from patience.rules.sheet import Sheet


class Neighbours(RemovalGame):
    """With `wraps`, king and ace are neighbours. With a `first_card` on the waste, there is no stock."""

    def __init__(self, sheet: Sheet, tableau: Tableau, *, wraps: bool, first_card: int = NO_CARD) -> None:
        self.wraps = wraps
        self._first_card = first_card
        stock = None if first_card else Stock()
        waste = stock.wastes if stock else Wastes(1, 1)
        waste.plays_on_tap = False
        super().__init__(sheet, stock, [waste], tableau)

    def pack(self) -> list[int]:
        return [card for card in DECK if card != self._first_card]

    def start(self, tableau: tuple[bytes, ...], stock: bytes) -> Position:
        talon = [stock[1:], stock[:1]] if self.stock else [bytes([self._first_card])]
        return Position(self, tuple(talon + self.tableau.laid_out(tableau)))

    def _gap(self, position: Position, pile: int) -> int:
        """How many ranks lie between the pile's card and the waste's, or 0 if either has none."""
        rank, top = rank_of(position.top(pile)), rank_of(position.top(self.waste))
        return abs(rank - top) if rank and top else 0

    def _fits(self, position: Position, pile: int) -> bool:
        gap = self._gap(position, pile)
        return gap == 1 or (self.wraps and gap == KING - ACE)

    def moves(self, position: Position) -> list[Move]:
        piles = [
            pile for pile in self.tableau.piles if position.liftable(pile) and self._fits(position, pile)
        ]
        return ([TURN] if self.stock and position.piles[STOCK_PILE] else []) + [
            (pile, self.waste, 1) for pile in piles
        ]

    def removal_refusal(self, position: Position, move: Move) -> Message | None:
        source, target, count = move
        if source == self.waste:
            return message("waste-keeps-cards")
        refusal = self.parts[source].lift_refusal(position, source, count)
        if refusal or target != self.waste:
            return refusal or message("only-onto-waste")
        if self._fits(position, source):
            return None
        if self._gap(position, source) == KING - ACE:
            return message("ranks-do-not-wrap")
        return message("not-a-neighbour", card=card_name(position.top(self.waste)))

    def applied(self, position: Position, move: Move) -> Position:
        if self.stock and move == TURN:
            after = self.stock.turned(position)
            after.streak = 0
            return after
        piles, streak = list(position.piles), position.streak + 1
        piles[self.waste] += piles[move[0]][-1:]
        self.tableau.take(piles, move[0])
        after = position.changed(piles, POINTS_A_CARD * streak)
        after.streak = streak
        return after

    def cards_home(self, position: Position) -> int:
        return sum(self.dealt) - len(b"".join(position.piles[self.tableau.piles[0] :]))

    def best_move(self, position: Position, source: int, count: int) -> Move | None:
        move = (source, self.waste, count)
        return move if position.allows(move) else None

    def tap_refusal(self, position: Position, source: int, count: int) -> Message | None:
        return self.refusal(position, (source, self.waste, count))

    def hint_reason(self, position: Position, plan: list[Move]) -> Message:
        from patience.games.removal.advice.reasons import neighbour_reason

        return neighbour_reason(self, position, plan)

    def engine_rules(self) -> list[int]:
        return [NEIGHBOURS, 1 if self.stock else 0, int(self.wraps)] + self.tableau_words()

    def arrangements(self) -> list[Arrangement]:
        tableau, talon = self.tableau, tuple(range(self.waste + 1))

        def above_talon(columns: int) -> Arrangement:
            rows = tableau.rows(0, columns)
            foot = Row(cells(talon, (columns + 0.2) / 2 - 0.6 * len(talon), 1.2))
            return Arrangement(columns, tableau.piles, rows + [foot], low=True)

        beside = Arrangement(
            tableau.width + 1.3,
            tableau.piles,
            tableau.rows(1.3, tableau.width),
            one_under_another(talon, 0),
            low=True,
        )
        return [above_talon(tableau.width), above_talon(tableau.narrow_width), beside]

    def figures(self, position: Position) -> list[tuple[Message, int | Message]]:
        return [(message("streak"), position.streak)]

    def introduction(self) -> Message:
        said = [
            message("introduction-neighbours"),
            message("introduction-wraps" if self.wraps else "ranks-do-not-wrap"),
        ]
        return sentences(said + [message("introduction-turn")] if self.stock else said)

    def phrase(self, position: Position, move: Move) -> Message:
        if self.stock and move == TURN:
            return self.stock.describe_turn(position)
        card, top = position.top(move[0]), position.top(self.waste)
        return message("move-on-card", card=card_name(card), target=card_name(top))

    def directions(self, position: Position, move: Move) -> Message:
        words = self.describe(position, move)
        if move == TURN:
            return words
        return message("directions-from", move=words, source=self.tableau.title(move[0]))

    def report(self, before: Position, move: Move, after: Position) -> list[Message]:
        if self.stock and move == TURN:
            return self.stock.report_turn(before, after)
        said = [self.describe(before, move)] + self.report_freed(before, after, self.tableau.piles)
        return said + ([message("report-streak", count=after.streak)] if after.streak > 1 else [])
