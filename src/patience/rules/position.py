"""An immutable position. Its variant has the rules; the methods here are shorter ways to ask."""

from patience.rules.cards import ACE, FACE_DOWN, NO_CARD, UNKNOWN_CARD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.rules.variant import Variant

    # The source pile, the target pile, and how many cards move. `Variant.move_between` makes one.
    Move = tuple[int, int, int]
else:
    Move = tuple

TURN = (0, 0, 0)
FINISH = (255, 255, 0)


class Position:
    """Piles list their bottom card first, except a stock, which is in the order that it is turned.

    `passes` counts those finished, where they are limited, and `streak` the cards played since the last turn,
    where that scores. `stock_seen` says that the player may know the stock's order. `base` is the rank that
    counts as the ace.
    """

    def __init__(
        self,
        variant: "Variant",
        piles: tuple[bytes, ...],
        score: int = 0,
        count: int = 0,
        passes: int = 0,
        streak: int = 0,
        stock_seen: bool = False,
        base: int = ACE,
    ) -> None:
        self.variant = variant
        self.piles = piles
        self.score = score
        self.count = count
        self.passes = passes
        self.streak = streak
        self.stock_seen = stock_seen
        self.base = base

    def changed(self, piles: list[bytes], points: int = 0, moves: int = 1) -> "Position":
        """A new position, on which its maker may set the other fields before anyone else sees it."""
        score, count = self.score + points, self.count + moves
        return Position(
            self.variant, tuple(piles), score, count, self.passes, self.streak, self.stock_seen, self.base
        )

    def key(self) -> bytes:
        """Equal for positions that allow the same play, whatever their score and count."""
        return b"\0".join(self.piles) + bytes(self.passes)

    def top(self, pile: int) -> int:
        cards = self.piles[pile]
        return cards[-1] if cards else NO_CARD

    def cards(self, pile: int) -> bytes:
        """Bottom card first, in a stock too."""
        return self.variant.parts[pile].cards(self, pile)

    def face_down(self, pile: int) -> int:
        """How many of the pile's cards, from the bottom, lie face down."""
        return self.variant.parts[pile].face_down(self, pile)

    def liftable(self, pile: int) -> int:
        """The most cards that may be picked up from the pile."""
        return self.variant.parts[pile].liftable(self, pile)

    def is_known(self) -> bool:
        """Whether every card has a name."""
        cards = b"".join(self.piles)
        return bytes([UNKNOWN_CARD]) not in cards and bytes([UNKNOWN_CARD + FACE_DOWN]) not in cards

    def unnamed(self) -> list[tuple[int, int]]:
        """The pile and index of each unknown card that is in view."""
        places = []
        for pile, part in enumerate(self.variant.parts):
            cards = self.piles[pile]
            if bytes([UNKNOWN_CARD]) in cards:
                shown = len(part.in_view(self, pile))
                indices = range(shown) if part.top_first else range(len(cards) - shown, len(cards))
                places += [(pile, index) for index in indices if cards[index] == UNKNOWN_CARD]
        return places

    def won(self) -> bool:
        return self.variant.won(self)

    def legal_moves(self) -> list[Move]:
        return [] if self.won() else self.variant.moves(self)

    def allows(self, move: Move) -> bool:
        return self.variant.refusal(self, move) is None

    def after(self, move: Move) -> "Position":
        """Raises `IllegalMoveError`, with the reason."""
        return self.variant.after(self, move)
