"""A stock, and the wastes that it is turned onto."""

from patience.locales.message import Message, message
from patience.rules.cards import UNKNOWN_CARD, card_name, card_names
from patience.rules.part import Part, State
from patience.rules.position import Position

# A game that has a stock lists it first.
STOCK_PILE = 0


class Wastes(Part):
    letter = "w"
    counted = True

    def __init__(self, size: int, draw: int) -> None:
        super().__init__(size)
        self.spread = draw
        self.searchable = size > 1

    def title(self, pile: int) -> Message:
        return message("numbered-waste", number=self.number(pile)) if self.size > 1 else message("waste")


class Stock(Part):
    """A turn gives `draw` cards to each waste. It may be gone through `passes` times, or with 0 for ever."""

    letter = "s"
    numbered = False
    counted = True
    top_first = True

    def __init__(self, *, wastes: int = 1, draw: int = 1, passes: int = 1, recycle_cost: int = 0) -> None:
        super().__init__()
        self.wastes = Wastes(wastes, draw)
        self.draw = draw
        self.passes = passes
        self.recycles = passes != 1
        self.recycle_cost = recycle_cost

    def turn_refusal(self, position: State) -> Message | None:
        if position.piles[STOCK_PILE]:
            return None
        if not self.recycles:
            return message("stock-used-up")
        if self.passes_left(position) == 0:
            return message("no-passes-left", passes=self.passes)
        return None if position.piles[self.wastes.piles[0]] else message("stock-and-waste-empty")

    def passes_left(self, position: State) -> int | None:
        """How many more times the waste may be put back, where that has a limit."""
        return self.passes - 1 - position.passes if self.passes else None

    def figures(self, position: Position) -> list[tuple[Message, int | Message]]:
        return [(message("passes-left"), self.passes_left(position) or 0)] if self.passes > 1 else []

    def turned(self, position: Position) -> Position:
        piles = list(position.piles)
        if piles[STOCK_PILE]:
            for waste in self.wastes.piles:
                piles[waste] += piles[STOCK_PILE][: self.draw]
                piles[STOCK_PILE] = piles[STOCK_PILE][self.draw :]
            return position.changed(piles)
        waste = self.wastes.piles[0]
        piles[STOCK_PILE], piles[waste] = piles[waste], b""
        after = position.changed(piles, -self.recycle_cost)
        after.stock_seen = True
        after.passes += self.passes > 0
        return after

    def cards(self, position: State, pile: int) -> bytes:
        return bytes(list(reversed(position.piles[pile])))

    def face_down(self, position: State, pile: int) -> int:
        return len(position.piles[pile])

    def unseen(self, position: State, pile: int) -> int:
        return 0 if position.stock_seen else self.face_down(position, pile)

    def masked(self, position: State, pile: int, count: int) -> bytes:
        cards = position.piles[pile]
        return cards[: len(cards) - count] + bytes([UNKNOWN_CARD] * count)

    def liftable(self, position: State, pile: int) -> int:
        return len(position.piles[pile]) - self.face_down(position, pile)

    def lift_refusal(self, position: State, pile: int, count: int) -> Message | None:
        return None if 0 < count <= self.liftable(position, pile) else message("stock-card-not-turned")

    def turns(self, position: State) -> bool:
        return not self.liftable(position, STOCK_PILE)

    def mark(self, position: State, pile: int) -> str:
        return "spent" if self.turn_refusal(position) else "again"

    def looks_different(self, before: State, after: State, pile: int) -> bool:
        return before.piles[pile] != after.piles[pile] or not after.piles[pile]  # Its mark follows the waste.

    def title(self, pile: int) -> Message:
        return message("stock")

    def summary(self, position: State, pile: int, in_depth: bool = False) -> Message:
        if position.piles[pile]:
            return super().summary(position, pile)
        if self.turn_refusal(position):
            return message("summary-stock-used-up")
        again = message("summary-stock-again")
        return message("at-a-cost", words=again, points=self.recycle_cost) if self.recycle_cost else again

    def describe_turn(self, position: Position) -> Message:
        return message("move-turn" if position.piles[STOCK_PILE] else "move-recycle")

    def report_turn(self, before: Position, after: Position) -> list[Message]:
        left = len(after.piles[STOCK_PILE])
        if not before.piles[STOCK_PILE]:
            return self._report_pass(before, after)
        turned = []
        for waste in self.wastes.piles:
            cards = after.piles[waste][len(before.piles[waste]) :]
            if cards and self.wastes.size > 1:
                turned.append(message("turned-on", cards=card_names(cards), pile=self.wastes.title(waste)))
            elif len(cards) > 1:
                turned.append(message("turned-over", card=card_name(cards[-1]), rest=card_names(cards[:-1])))
            elif cards:
                turned.append(card_name(cards[0]))
        return [message("report-turned", cards=turned), message("report-stock-left", count=left)]

    def _report_pass(self, before: Position, after: Position) -> list[Message]:
        said = [message("report-recycled", count=len(after.piles[STOCK_PILE]))]
        if after.score < before.score:
            said.append(message("report-cost", points=before.score - after.score))
        left = self.passes_left(after)
        return said if left is None else said + [message("report-passes-left", count=left)]
