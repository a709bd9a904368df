"""The foundations: those that are built up card by card, and those that take only whole runs."""

from patience.games.columns.piles import Target
from patience.games.columns.policies import FOUNDATIONS, Policy, reserved_for
from patience.locales.message import Message, message
from patience.rules.cards import ACE, KING, SUITS, card_name, card_names, card_of, rank_name, rank_of, suit_of
from patience.rules.part import Part, State
from patience.rules.position import Position
from patience.rules.sheet import Sheet

# From the left, by the number of decks.
_FIXED_SUITS = {1: "SHDC", 2: "CCDDHHSS"}


class Foundations(Target):
    """`aces` gives each its suit, where those are fixed. With `one_each`, a card has but one to go to."""

    letter = "f"
    interchangeable = True
    plays_on_tap = False

    def __init__(self, sheet: Sheet) -> None:
        values, decks = sheet.values, sheet.number("decks")
        super().__init__(4 * decks)
        self.build = FOUNDATIONS[values["foundations"]]
        self.in_suit = values["foundations"] == "suit"
        self.one_each = self.in_suit and decks == 1
        self.gives_back = values["back"] == "yes"
        self.aces_dealt = values["start"] == "aces"
        self.base_dealt = values["start"] == "card"
        suits = _FIXED_SUITS[decks] if self.aces_dealt or self.one_each else ""
        self.aces = bytes([card_of(ACE, suit) for suit in suits])
        self._starts = [reserved_for(ace) for ace in self.aces] or [self.build] * self.size

    def policy(self, position: State, pile: int) -> Policy:
        return self.build if position.piles[pile] else self._starts[pile - self.piles[0]]

    def home_of(self, card: int) -> int:
        """The leftmost that a card of this suit may start."""
        suits = [suit_of(ace) for ace in self.aces]
        return self.piles[suits.index(suit_of(card)) if suits else 0]

    def wanted(self, position: Position) -> set[int]:
        """The cards that could go on one of them."""
        return {card for pile in self.piles for card in self.taken(position, pile)}

    def refusal_from(self, origin: Part) -> Message | None:
        return message("between-foundations") if origin is self else None

    def liftable(self, position: State, pile: int) -> int:
        return 1 if self.gives_back and position.piles[pile] else 0

    def why_not_lifted(self, position: State, pile: int, count: int) -> Message:
        return message("only-top-card-plays" if self.gives_back else "foundation-keeps-cards")

    def figures(self, position: Position) -> list[tuple[Message, int | Message]]:
        return [(message("base-rank"), rank_name(position.base))] if self.base_dealt else []

    def mark(self, position: State, pile: int) -> str:
        if self.aces and not self.base_dealt:
            return SUITS[suit_of(self.aces[pile - self.piles[0]])]
        return super().mark(position, pile)

    def title(self, pile: int) -> Message:
        number = self.number(pile)
        if self.aces and self.in_suit:
            return message("foundation-of-suit", number=number, suit=SUITS[suit_of(self.aces[number - 1])])
        return message("foundation", number=number)

    def summary(self, position: State, pile: int, in_depth: bool = False) -> Message:
        if position.piles[pile]:
            top = card_names(position.piles[pile][-1:])
            return message("summary-over-more", pile=self.title(pile), cards=top, rest=0)
        if self.base_dealt:
            return message("summary-base-rank", pile=self.title(pile), rank=rank_name(position.base))
        return super().summary(position, pile)

    def describe_arrival(self, position: Position, pile: int, card: int) -> Message:
        return message("move-to-foundation", card=card_name(card))


class FinishedRuns(Foundations):
    """The player moves nothing to them or from them."""

    def figures(self, position: Position) -> list[tuple[Message, int | Message]]:
        return [(message("runs-finished"), len([pile for pile in self.piles if position.piles[pile]]))]

    def mark(self, position: State, pile: int) -> str:
        return ""

    def summary(self, position: State, pile: int, in_depth: bool = False) -> Message:
        if not position.piles[pile]:
            return super().summary(position, pile)
        return message("summary-finished-run", pile=self.title(pile), suit=SUITS[suit_of(position.top(pile))])


def ends_in_whole_run(cards: bytes) -> bool:
    if len(cards) < KING or rank_of(cards[-KING]) != KING:
        return False
    return cards[-KING:] == bytes(range(cards[-KING], 4 * ACE - 1, -4))
