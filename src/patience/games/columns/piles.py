"""The parts of a game of columns, but for its foundations. Each reads its own keys from the sheet."""

from patience.games.columns.policies import BUILD, EMPTY, ONE_CARD, Policy, carried_with
from patience.games.keys import hidden_counts
from patience.games.stocks import STOCK_PILE, Stock
from patience.locales.message import Message, message
from patience.rules.cards import FACE_DOWN, NO_CARD, card_code, card_name, rank_of
from patience.rules.part import Part, State
from patience.rules.position import Position
from patience.rules.sheet import Sheet


class Target(Part):
    """Piles that the player moves cards to."""

    def policy(self, position: State, pile: int) -> Policy:
        raise NotImplementedError

    def taken(self, position: State, pile: int) -> tuple[int, ...]:
        """The cards that fit on the pile."""
        cards = position.piles[pile]
        return self.policy(position, pile).takes(cards[-1] if cards else NO_CARD, position.base)

    def refusal_from(self, origin: Part) -> Message | None:
        """Why no card of that part may come to these piles, if none may."""
        return None

    def reluctance(self, position: Position, pile: int) -> int:
        """A tap sends a card to the pile with the least."""
        return 0

    def describe_arrival(self, position: Position, pile: int, card: int) -> Message:
        return message("move-to-pile", card=card_name(card), pile=self.title(pile))

    def mark(self, position: State, pile: int) -> str:
        taken = self.taken(position, pile)
        if not taken:
            return "closed"
        return card_code(taken[0])[0] if len({rank_of(card) for card in taken}) == 1 else ""


class Tableau(Target):
    """`dealt` gives each column's size, and `hidden` how many of its cards start face down.

    A face-up card moves with all that lies on it, provided that those follow `run`, if there is one.
    """

    letter = "t"
    spread = 0

    def __init__(self, sheet: Sheet) -> None:
        values, carry = sheet.values, sheet.values["carry"]
        self.dealt = sheet.counts("columns")
        super().__init__(len(self.dealt))
        self.hidden = hidden_counts(values)
        self.kings_sink = values["kings"] == "sink"
        self.build = BUILD[values["build"]]
        self.empty = EMPTY[values["empty"]]
        self.moves_runs = carry != "one"
        self.needs_room = carry == "room"
        self.carries_any = carry == "any"
        self.dims = self.runs_in_suit = carry == "suit"
        # Where a face-up card can come onto another only by being built there, no run needs checking.
        self.is_built = (
            values["hidden"] == "all" and values.get("stock", "waste") == "waste" and carry != "any"
        )
        self.run = None if self.is_built and carry in ("run", "room") else carried_with(carry, self.build)

    def policy(self, position: State, pile: int) -> Policy:
        return self.build if position.piles[pile] else self.empty

    def taken(self, position: State, pile: int) -> tuple[int, ...]:
        cards, base = position.piles[pile], position.base
        return self.build.takes(cards[-1], base) if cards else self.empty.takes(NO_CARD, base)

    def liftable(self, position: State, pile: int) -> int:
        cards, run = position.piles[pile], self.run
        if not (cards and self.moves_runs):
            return 1 if cards else 0
        if run is None:
            return len(cards) - self.face_down(position, pile)
        count = 1
        while count < len(cards) and cards[-count] in run.takes(cards[-count - 1], position.base):
            count += 1
        return count

    def lift_refusal(self, position: State, pile: int, count: int) -> Message | None:
        return None if count == 1 and position.piles[pile] else super().lift_refusal(position, pile, count)

    def why_not_lifted(self, position: State, pile: int, count: int) -> Message:
        if count > len(position.piles[pile]):
            return message("too-few-cards")
        if self.run is None or count > len(position.piles[pile]) - self.face_down(position, pile):
            return message("card-is-face-down")
        return self.run.reason

    def implied(self, position: State, pile: int) -> list[int]:
        cards = position.piles[pile]
        return [
            index
            for index in range(self.face_down(position, pile) + 1, len(cards) - 1)
            if continues(cards[index - 1], cards[index]) and continues(cards[index], cards[index + 1])
        ]

    def reluctance(self, position: Position, pile: int) -> int:
        return 1 if position.piles[pile] else 3

    def title(self, pile: int) -> Message:
        return message("column", number=self.number(pile))

    def describe_arrival(self, position: Position, pile: int, card: int) -> Message:
        if position.piles[pile]:
            return message("move-on-card", card=card_name(card), target=card_name(position.top(pile)))
        return message("move-to-empty", card=card_name(card), pile=self.title(pile))


def continues(card: int, next_card: int) -> bool:
    """Whether the two are face up, of one suit, and a rank apart."""
    return card < FACE_DOWN and card - next_card == 4 and rank_of(next_card) > 0


def turned_up(cards: bytes) -> bytes:
    """The pile with its top card face up."""
    return cards[:-1] + bytes([cards[-1] - FACE_DOWN]) if cards and cards[-1] >= FACE_DOWN else cards


def turned_down(cards: bytes, count: int) -> bytes:
    """The pile with its bottom `count` cards face down."""
    return bytes([card | FACE_DOWN for card in cards[:count]]) + cards[count:] if count > 0 else cards


class Cells(Target):
    letter = "c"
    interchangeable = True

    def policy(self, position: State, pile: int) -> Policy:
        return ONE_CARD

    def refusal_from(self, origin: Part) -> Message | None:
        if origin is self:
            return message("between-cells")
        return message("back-only-to-column") if origin.letter == "f" else None

    def reluctance(self, position: Position, pile: int) -> int:
        return 2  # An empty column is worth more than a cell.

    def mark(self, position: State, pile: int) -> str:
        return "holder"

    def title(self, pile: int) -> Message:
        return message("cell", number=self.number(pile))


class Reserve(Part):
    """All but its top card lie face down. A game that deals it no cards has no such pile."""

    letter = "r"
    numbered = False
    counted = True

    def __init__(self, dealt: int) -> None:
        super().__init__(1 if dealt else 0)
        self.dealt = dealt

    def left(self, position: Position) -> bytes:
        return position.piles[self.piles[0]] if self.piles else b""

    def mark(self, position: State, pile: int) -> str:
        return "closed"

    def title(self, pile: int) -> Message:
        return message("reserve")


class DealingStock(Stock):
    """It has no waste: a turn deals a card on each column. With `needs_full`, not while one is empty."""

    def __init__(self, tableau: Tableau, *, needs_full: bool) -> None:
        super().__init__(wastes=0)
        self._tableau = tableau
        self.needs_full = needs_full

    def deals_left(self, position: State) -> int:
        return (len(position.piles[STOCK_PILE]) + self._tableau.size - 1) // self._tableau.size

    def figures(self, position: Position) -> list[tuple[Message, int | Message]]:
        return [(message("deals-left"), self.deals_left(position))]

    def turn_refusal(self, position: State) -> Message | None:
        if not position.piles[STOCK_PILE]:
            return message("no-deals-left")
        columns = position.piles[self._tableau.piles[0] :]
        if self.needs_full and b"" in columns and len(b"".join(columns)) >= len(columns):
            return message("fill-before-dealing")
        return None

    def turned(self, position: Position) -> Position:
        piles = list(position.piles)
        for pile, card in zip(self._tableau.piles, piles[STOCK_PILE]):
            piles[pile] += bytes([card])
        piles[STOCK_PILE] = piles[STOCK_PILE][self._tableau.size :]
        return position.changed(piles)

    def mark(self, position: State, pile: int) -> str:
        return "spent"

    def summary(self, position: State, pile: int, in_depth: bool = False) -> Message:
        return message("summary-deals", count=self.deals_left(position))

    def describe_turn(self, position: Position) -> Message:
        return message("move-deal")

    def report_turn(self, before: Position, after: Position) -> list[Message]:
        cards = [card_name(card) for card in before.piles[STOCK_PILE][: self._tableau.size]]
        return [message("report-dealt", cards=cards, left=self.deals_left(after))]
