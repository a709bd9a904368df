"""The parts that cards are built on: the tableau's columns, and the foundations."""

from patience.games.parts.policies import Policy, reserved_for
from patience.locales.message import Message, message
from patience.rules.cards import ACE, NO_CARD, card_code, card_name, card_names, card_of, rank_of
from patience.rules.part import Part
from patience.rules.position import Position


class Target(Part):
    takes_runs = False

    def policy(self, position: Position, pile: int) -> Policy:
        raise NotImplementedError

    def own_card_refusal(self) -> Message | None:
        """Why a card may not move between two of these piles, if it may not."""
        return None

    def reluctance(self, position: Position, pile: int) -> int:
        """A tap sends a card to the pile with the least."""
        return 0

    def describe_arrival(self, position: Position, pile: int, card: int) -> Message:
        return message("move-to-pile", card=card_name(card), pile=self.title(pile))

    def mark(self, position: Position, pile: int) -> str:
        taken = self.policy(position, pile).takes(NO_CARD)
        if len(taken) < 2:
            return card_code(taken[0])[1] if taken else "closed"
        return card_code(taken[0])[0] if len({rank_of(card) for card in taken}) == 1 else ""


class Tableau(Target):
    """`dealt` gives each column's size. With `face_down`, only the last card of each starts face up.

    With `moves_runs`, a face-up card moves with all that lies on it, provided that those follow `run`.
    """

    letter = "t"
    spread = 0
    takes_runs = True

    def __init__(
        self,
        dealt: tuple[int, ...],
        build: Policy,
        empty: Policy,
        *,
        face_down: bool = False,
        moves_runs: bool = False,
        run: Policy | None = None,
        kings_sink: bool = False,
    ) -> None:
        super().__init__(len(dealt))
        self.dealt = dealt
        self.build = build
        self.empty = empty
        self.dealt_face_down = face_down
        self.moves_runs = moves_runs
        self.run = run
        self.kings_sink = kings_sink

    def policy(self, position: Position, pile: int) -> Policy:
        return self.build if position.piles[pile] else self.empty

    def liftable(self, position: Position, pile: int) -> int:
        cards = position.piles[pile]
        if not (cards and self.moves_runs):
            return 1 if cards else 0
        face_up = len(cards) - self.face_down(position, pile)
        count = 1 if self.run else face_up
        while self.run and count < face_up and cards[-count] in self.run.takes(cards[-count - 1]):
            count += 1
        return count

    def why_not_lifted(self, position: Position, pile: int, count: int) -> Message:
        if count > len(position.piles[pile]):
            return message("too-few-cards")
        if count > len(position.piles[pile]) - self.face_down(position, pile):
            return message("card-is-face-down")
        return message("not-a-run" if self.moves_runs else "moves-one-card")

    def reluctance(self, position: Position, pile: int) -> int:
        return 1 if position.piles[pile] else 3

    def title(self, pile: int) -> Message:
        return message("column", number=self.number(pile))

    def describe_arrival(self, position: Position, pile: int, card: int) -> Message:
        if position.piles[pile]:
            return message("move-on-card", card=card_name(card), target=card_name(position.top(pile)))
        return message("move-to-empty", card=card_name(card), pile=self.title(pile))


class Foundations(Target):
    """`suits` reserves each foundation for a suit. With `aces_dealt`, those aces start on them."""

    letter = "f"
    interchangeable = True
    plays_on_tap = False

    def __init__(
        self, size: int, build: Policy, *, gives_back: bool, suits: str = "", aces_dealt: bool = False
    ) -> None:
        super().__init__(size)
        self.build = build
        self.gives_back = gives_back
        self.aces = bytes([card_of(ACE, suit) for suit in suits])
        self.aces_dealt = aces_dealt
        self._starts = [reserved_for(ace) for ace in self.aces] or [build] * size

    def policy(self, position: Position, pile: int) -> Policy:
        return self.build if position.piles[pile] else self._starts[pile - self.piles[0]]

    def wanted(self, position: Position) -> set[int]:
        """The cards that could go on one of them."""
        return {card for pile in self.piles for card in self.build.takes(position.top(pile))}

    def own_card_refusal(self) -> Message:
        return message("between-foundations")

    def liftable(self, position: Position, pile: int) -> int:
        return 1 if self.gives_back and position.piles[pile] else 0

    def why_not_lifted(self, position: Position, pile: int, count: int) -> Message:
        return message("only-top-card-plays" if self.gives_back else "foundation-keeps-cards")

    def title(self, pile: int) -> Message:
        number = self.number(pile)
        if self.aces:
            return message("foundation-of-suit", number=number, suit=card_code(self.aces[number - 1])[1])
        return message("foundation", number=number)

    def summary(self, position: Position, pile: int, in_depth: bool = False) -> Message:
        if not position.piles[pile]:
            return super().summary(position, pile)
        top = card_names(position.piles[pile][-1:])
        return message("summary-over-more", pile=self.title(pile), cards=top, rest=0)

    def describe_arrival(self, position: Position, pile: int, card: int) -> Message:
        return message("move-to-foundation", card=card_name(card))
