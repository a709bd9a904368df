"""A part of the table: a set of like piles, such as the foundations, and how they look and give up cards."""

from patience.locales.message import Message, message
from patience.rules.cards import FACE_DOWN, NO_CARD, UNKNOWN_CARD, card_names


class State:
    """What a part needs to know of a `Position`."""

    piles: tuple[bytes, ...]
    passes: int
    stock_seen: bool
    base: int

    def top(self, pile: int) -> int:
        cards = self.piles[pile]
        return cards[-1] if cards else NO_CARD


class Part:
    """As it stands, a squared pile whose top card plays. Its variant numbers its `piles`."""

    letter = ""  # In notation.
    numbered = True
    interchangeable = False  # The letter alone names the leftmost pile that takes a card.
    plays_on_tap = True
    spread = 1  # How many top cards show. 0 for all.
    counted = False  # The number of cards is written under the pile.
    searchable = False  # The player may look through the pile.
    top_first = False  # A position lists the pile from its top card.
    vanishes = False  # An empty pile leaves no trace.
    dims = False  # The cards that cannot move are drawn dimmer.

    def __init__(self, size: int = 1) -> None:
        self.size = size
        self.piles: tuple[int, ...] = ()

    def cards(self, position: State, pile: int) -> bytes:
        return position.piles[pile]

    def face_down(self, position: State, pile: int) -> int:
        cards = position.piles[pile]
        count = 0
        while count < len(cards) and cards[count] >= FACE_DOWN:
            count += 1
        return count

    def unseen(self, position: State, pile: int) -> int:
        """How many cards, from the bottom, have never shown."""
        return self.face_down(position, pile)

    def masked(self, position: State, pile: int, count: int) -> bytes:
        """The pile as a position holds it, but with its bottom `count` cards unknown."""
        return bytes([UNKNOWN_CARD + FACE_DOWN] * count) + position.piles[pile][count:]

    def liftable(self, position: State, pile: int) -> int:
        return 1 if position.piles[pile] else 0

    def lift_refusal(self, position: State, pile: int, count: int) -> Message | None:
        if 0 < count <= self.liftable(position, pile):
            return None
        return (
            self.why_not_lifted(position, pile, count) if position.piles[pile] else message("pile-is-empty")
        )

    def why_not_lifted(self, position: State, pile: int, count: int) -> Message:
        return message("only-top-card-plays")

    def implied(self, position: State, pile: int) -> list[int]:
        """The places of the cards that can be told from their neighbours. A long fan covers these first."""
        return []

    def turns(self, position: State) -> bool:
        """Whether a press on this part turns the stock."""
        return False

    def mark(self, position: State, pile: int) -> str:
        """What an empty pile shows: a rank, a suit, `again`, `spent`, `closed`, `holder` or nothing."""
        return ""

    def in_view(self, position: State, pile: int, in_depth: bool = False) -> bytes:
        """The cards that show, bottom card first. `in_depth` adds those that the player may look for."""
        cards = self.cards(position, pile)[self.face_down(position, pile) :]
        return cards if in_depth and self.searchable else cards[-self.spread :]

    def looks_different(self, before: State, after: State, pile: int) -> bool:
        """Whether the pile must be drawn and described again."""
        return before.piles[pile] != after.piles[pile] or before.base != after.base

    def number(self, pile: int) -> int:
        return pile - self.piles[0] + 1

    def title(self, pile: int) -> Message:
        raise NotImplementedError

    def summary(self, position: State, pile: int, in_depth: bool = False) -> Message:
        """All that a sighted player sees of the pile, and no more."""
        title, shown = self.title(pile), self.in_view(position, pile, in_depth)
        rest = len(position.piles[pile]) - len(shown)
        if not shown:
            return message("summary-count", pile=title, count=rest)
        wording = "summary-over-face-down" if self.face_down(position, pile) else "summary-over-more"
        return message(wording, pile=title, cards=card_names(shown), rest=rest)
