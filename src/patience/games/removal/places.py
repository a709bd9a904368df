"""A tableau of overlapping rows, with one card in each place."""

from patience.locales.message import Message, message
from patience.rules.arrangement import Row
from patience.rules.cards import card_name
from patience.rules.part import Part
from patience.rules.position import Position

_OVERLAP = 0.5


class Places(Part):
    """`rows` gives each place's column. A place lies under those half a column away in the next row."""

    letter = "p"
    vanishes = True

    def __init__(self, rows: list[list[float]]) -> None:
        self.spots = [(row, column) for row, columns in enumerate(rows) for column in columns]
        super().__init__(len(self.spots))
        self.dealt = tuple([len(columns) for columns in rows])
        # For each place, those that overlap it, counting from the first place.
        self.covers = [
            [
                self.spots.index(spot)
                for spot in ((row + 1, x - 0.5), (row + 1, x + 0.5))
                if spot in self.spots
            ]
            for row, x in self.spots
        ]

    def liftable(self, position: Position, pile: int) -> int:
        first = self.piles[0]
        for cover in self.covers[pile - first]:
            if position.piles[first + cover]:
                return 0
        return len(position.piles[pile])

    def why_not_lifted(self, position: Position, pile: int, count: int) -> Message:
        return message("card-is-covered" if count == 1 else "too-few-cards")

    def looks_different(self, before: Position, after: Position, pile: int) -> bool:
        return super().looks_different(before, after, pile) or before.liftable(pile) != after.liftable(pile)

    def title(self, pile: int) -> Message:
        row = self.spots[pile - self.piles[0]][0]
        return message("place", row=row + 1, number=self.number(pile) - sum(self.dealt[:row]))

    def summary(self, position: Position, pile: int, in_depth: bool = False) -> Message:
        if self.liftable(position, pile) or not self.in_view(position, pile):
            return super().summary(position, pile)
        return message("summary-covered", pile=self.title(pile), card=card_name(position.top(pile)))

    def rows(self, left: float) -> list[Row]:
        rows = [Row([], overlap=_OVERLAP) for _ in self.dealt[1:]] + [Row([])]
        for pile, (row, column) in zip(self.piles, self.spots):
            rows[row].cells.append((pile, left + column))
        return rows


def pyramid_of(height: int) -> Places:
    return Places([[(height - 1 - row) / 2 + index for index in range(row + 1)] for row in range(height)])
