"""Removing pairs of free cards whose ranks add up to a king's, and kings alone."""

from patience.games.removal.rules import PAIRS, POINTS_A_CARD, RemovalGame
from patience.games.removal.tableaux import Tableau
from patience.games.stocks import STOCK_PILE, Stock
from patience.locales.message import Message, message
from patience.rules.arrangement import TURN_BUTTON, Arrangement, Row, cells
from patience.rules.cards import KING, card_name, rank_of
from patience.rules.part import Part, State
from patience.rules.position import TURN, Move, Position
from patience.rules.sheet import Sheet

WASTE_PILE, DISCARD_PILE = 1, 2
_TALON_PITCH = 1.15  # The button that turns the stock is wider than a small card.


class OpenStock(Stock):
    """Its top card lies face up, and plays."""

    def face_down(self, position: State, pile: int) -> int:
        return max(len(position.piles[pile]) - 1, 0)


class Discards(Part):
    letter = "f"
    interchangeable = True
    plays_on_tap = False
    dims = True

    def liftable(self, position: State, pile: int) -> int:
        return 0

    def why_not_lifted(self, position: State, pile: int, count: int) -> Message:
        return message("removed-for-good")

    def mark(self, position: State, pile: int) -> str:
        return "K"

    def title(self, pile: int) -> Message:
        return message("discards")


class Pairing(RemovalGame):
    """A pair is the move between its two piles, the lower first. A king moves to the discards."""

    taps_choose = True
    stock: Stock

    def __init__(self, sheet: Sheet, tableau: Tableau, *, passes: int) -> None:
        stock = OpenStock(passes=passes)
        super().__init__(sheet, stock, [stock.wastes, Discards()], tableau)

    def start(self, tableau: tuple[bytes, ...], stock: bytes) -> Position:
        return Position(self, tuple([stock, b"", b""] + self.tableau.laid_out(tableau)))

    def moves(self, position: Position) -> list[Move]:
        free = [pile for pile in range(len(self.parts)) if position.liftable(pile)]
        ranks = [(pile, rank_of(self.free_card(position, pile))) for pile in free]
        moves = [] if self.stock.turn_refusal(position) else [TURN]
        for pile, rank in ranks:
            if rank == KING:
                moves.append((pile, DISCARD_PILE, 1))
            elif rank:
                moves += [(pile, other, 1) for other, its in ranks if other > pile and rank + its == KING]
        return moves

    def move_between(self, position: Position, source: int, target: int, count: int = 0) -> Move:
        if target < source and DISCARD_PILE not in (source, target):
            source, target = target, source
        return (source, target, count or 1)

    def removal_refusal(self, position: Position, move: Move) -> Message | None:
        if move[0] == move[1]:
            return message("same-pile")
        piles = self._sources(move)
        for pile in piles:
            refusal = self.parts[pile].lift_refusal(position, pile, move[2])
            if refusal:
                return refusal
        ranks = [rank_of(self.free_card(position, pile)) for pile in piles]
        if sum(ranks) == KING and all(ranks):
            return None
        return (
            message("pair-must-add-up", total=sum(ranks))
            if len(piles) > 1
            else message("only-king-goes-alone")
        )

    def applied(self, position: Position, move: Move) -> Position:
        if move == TURN:
            return self.stock.turned(position)
        piles, sources = list(position.piles), self._sources(move)
        for pile in sources:
            piles[DISCARD_PILE] += bytes([self.free_card(position, pile)])
            if pile > DISCARD_PILE:
                self.tableau.take(piles, pile)
            else:
                piles[pile] = piles[pile][1:] if pile == STOCK_PILE else piles[pile][:-1]
        return position.changed(piles, POINTS_A_CARD * len(sources))

    def _sources(self, move: Move) -> tuple[int, ...]:
        return move[:1] if move[1] == DISCARD_PILE else move[:2]

    def cards_home(self, position: Position) -> int:
        return len(position.piles[DISCARD_PILE])

    def best_move(self, position: Position, source: int, count: int) -> Move | None:
        move = (source, DISCARD_PILE, count)
        return move if position.allows(move) else None

    def hint_reason(self, position: Position, plan: list[Move]) -> Message:
        from patience.games.removal.advice.reasons import pair_reason

        return pair_reason(self, position, plan)

    def engine_rules(self) -> list[int]:
        return [PAIRS, self.stock.passes, 0] + self.tableau_words()

    def arrangements(self) -> list[Arrangement]:
        places, width = self.tableau, self.tableau.width
        talon = (STOCK_PILE, TURN_BUTTON, WASTE_PILE)
        corners = [Row(cells(talon, 0, _TALON_PITCH) + [(DISCARD_PILE, width + 2.6)])]
        foot = Row(cells(talon, (width - 1) / 2 - _TALON_PITCH, _TALON_PITCH) + [(DISCARD_PILE, width - 1)])
        return [
            Arrangement(width + 3.6, places.piles, places.rows(1.8, width), corners),
            Arrangement(width, places.piles, places.rows(0, width) + [foot], low=True),
        ]

    def figures(self, position: Position) -> list[tuple[Message, int | Message]]:
        return self.stock.figures(position)

    def introduction(self) -> Message:
        return message("introduction-pairs")

    def phrase(self, position: Position, move: Move) -> Message:
        if move == TURN:
            return self.stock.describe_turn(position)
        return message(
            "move-remove", cards=[card_name(self.free_card(position, pile)) for pile in self._sources(move)]
        )

    def directions(self, position: Position, move: Move) -> Message:
        words = self.describe(position, move)
        piles = [self.parts[pile].title(pile) for pile in self._sources(move)]
        return words if move == TURN else message("directions-at", move=words, piles=piles)

    def report(self, before: Position, move: Move, after: Position) -> list[Message]:
        said = self.stock.report_turn(before, after) if move == TURN else [self.describe(before, move)]
        talon = (STOCK_PILE,) if move == TURN else (STOCK_PILE, WASTE_PILE)
        return said + self.report_freed(before, after, talon + self.tableau.piles)
