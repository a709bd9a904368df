"""A table written as lines of cards: PySol's and fc-solve's boards, rows as on the screen, or a list."""

from patience.formats.piles import checked_deal, written_cards
from patience.formats.positions import pile_named, piles_lettered, written_code
from patience.formats.typed import excerpt, replaced
from patience.locales.message import message
from patience.rules.cards import FACE_DOWN, UNKNOWN_CARD
from patience.rules.deals import Deal
from patience.rules.errors import InputError
from patience.rules.placement import Placement
from patience.rules.variant import Variant

BOARD = "board"

# What boards call a part, and its letter. A game may add to these.
_LABELS = {"talon": "s", "stock": "s", "waste": "w", "foundations": "f", "foundation": "f", "founds": "f"}


class OtherGameError(InputError):
    """The lines are not shaped like this game's table."""


class Line:
    """`label` is None for bare cards, and empty after a lone colon, which marks a column."""

    def __init__(self, number: int, text: str) -> None:
        self.place = message("text-line", number=str(number))
        head, colon, rest = text.partition(":")
        if not colon:
            head, rest = (text.split(None, 1) + [""])[:2]
        self.label = head.strip().lower() if colon or _is_pile_name(head) else None
        self.text = replaced(replaced(text if self.label is None else rest, "[", "<"), "]", ">").replace(
            "|", " "
        )

    def cards(self) -> bytes:
        return written_cards(self.text, self.place)

    def singles(self) -> list[bytes]:
        """A card or none for each of several piles. A dash is none, and `H-5` and `H-0` are foundations."""
        words = replaced(self.text, ",;", " ").split()
        codes = [word[2:] + word[0] if word[1:2] == "-" else word for word in words]
        return [b"" if code[0] in "-0" else written_cards(code, self.place) for code in codes]


def read_board(variant: Variant, lines: list[Line]) -> Deal:
    placement = variant.placement()
    piles = [b""] * len(variant.parts)
    unlabelled = [line for line in lines if not line.label]
    for line in lines:
        if line.label:
            _place(placement, piles, line)
    columns = piles_lettered(variant, "t")
    if unlabelled and not columns:
        return _listed(variant, lines)
    if unlabelled:
        if any(piles[pile] for pile in columns):
            raise InputError(message("text-pile-unnamed", place=unlabelled[0].place))
        for pile, cards in zip(columns, _columns(variant, piles, unlabelled)):
            piles[pile] = cards
    tableau = [bytes([card % FACE_DOWN for card in piles[pile]]) for pile in columns]
    if _is_as_dealt(placement, piles, columns):
        return checked_deal(
            variant, tableau, b"".join([piles[pile] for pile in piles_lettered(variant, "s")])
        )
    return placement.deal(piles)


def write_board(deal: Deal) -> str:
    variant, piles = deal.variant, deal.start().piles
    if BOARD not in variant.file_forms:
        raise InputError(message("board-other-game", game=variant.group_title))
    lines = [("Talon: ", deal.stock)] if deal.stock else []
    # fc-solve takes a colon before any column, but PySol writes none beside a talon.
    lines += [("" if deal.stock else ": ", piles[pile]) for pile in piles_lettered(variant, "t")]
    return "\n".join([label + " ".join([written_code(card) for card in cards]) for label, cards in lines])


def across_rows(sizes: tuple[int, ...], cards: bytes) -> list[bytes]:
    """The columns of these sizes, when the cards are dealt a row at a time."""
    order = [column for row in range(max(sizes)) for column, size in enumerate(sizes) if row < size]
    columns = [b""] * len(sizes)
    for column, card in zip(order, cards):
        columns[column] += bytes([card])
    return columns


def _is_pile_name(word: str) -> bool:
    return word in ("s", "f") or (word[:1].islower() and word[1:].isdigit())


def _place(placement: Placement, piles: list[bytes], line: Line) -> None:
    variant, label = placement.variant, line.label or ""
    named, letter = pile_named(variant, label), dict(placement.labels).get(label) or _LABELS.get(label, "")
    like = piles_lettered(variant, letter) if named is None else (named,)
    found = [line.cards()] if len(like) == 1 else line.singles() if like else []
    if not like or len(found) > len(like):
        raise OtherGameError(message("text-no-such-pile", game=variant.group_title, text=excerpt(label)))
    for pile, cards in zip(like, found):
        if cards and len(like) > 1:
            pile = placement.pile_for(piles, pile, cards[-1])
        if cards and piles[pile]:
            raise InputError(message("pile-given-twice", place=variant.parts[pile].title(pile)))
        # A stock needs no marks, since it always lies face down.
        piles[pile] += bytes([card % FACE_DOWN for card in cards]) if variant.parts[pile].top_first else cards


def _listed(variant: Variant, lines: list[Line]) -> Deal:
    """A game that is dealt in rows has only one order to list its cards in, however they are spaced."""
    stock = [line for line in lines if _LABELS.get(line.label or "") == "s"]
    if any(line.label is not None and line not in stock for line in lines):
        raise OtherGameError(message("text-not-a-list", game=variant.group_title))
    listed = b"".join(
        [line.cards() for line in lines if line not in stock] + [line.cards() for line in stock]
    )
    cards = bytes([card % FACE_DOWN for card in listed])
    if cards != listed:
        raise OtherGameError(message("text-not-a-list", game=variant.group_title))
    known, rows = UNKNOWN_CARD not in list(cards), []
    for size in variant.dealt:
        rows.append(cards[:size])
        cards = cards[size:]
    if known:
        return checked_deal(variant, rows, cards)
    if not cards:
        raise InputError(message("text-not-a-list", game=variant.group_title))
    return variant.placement().deal(Deal(variant, tuple(rows), cards).start().piles)


def _columns(variant: Variant, piles: list[bytes], lines: list[Line]) -> list[bytes]:
    """Takes a line of the stock's size for the stock, if that is not named."""
    found, dealt = [line.cards() for line in lines], variant.dealt
    row_sizes = [len([size for size in dealt if row < size]) for row in range(max(dealt))]
    stock_size, bare = len(variant.pack()) - sum(dealt), all(line.label is None for line in lines)
    if stock_size and not piles[0] and len(found) - 1 in (len(dealt), len(row_sizes)):
        for end in (0, -1):
            if len(found[end]) == stock_size and not piles[0]:
                piles[0] = bytes([card % FACE_DOWN for card in found.pop(end)])
    sizes = [len(cards) for cards in found]
    if bare and sizes == row_sizes:
        return across_rows(dealt, b"".join(found))
    if len(found) != len(dealt):
        wording = "text-list-order" if len(found) == 1 else "text-line-count"
        raise OtherGameError(message(wording, game=variant.group_title, wanted=len(dealt), found=len(found)))
    if bare and sizes[0] == len(dealt) and sizes == sorted(sizes, reverse=True):
        raise InputError(message("text-rows-or-piles"))
    return found


def _is_as_dealt(placement: Placement, piles: list[bytes], columns: tuple[int, ...]) -> bool:
    """Whether the columns are a new deal's. If no card is marked as face down, the sizes alone decide."""
    variant, cards = placement.variant, b"".join(piles)
    others = [pile for pile, part in enumerate(variant.parts) if pile not in columns and not part.top_first]
    if not columns or UNKNOWN_CARD in list(cards):
        return False
    if any(piles[pile] and piles[pile] != placement.dealt.piles[pile] for pile in others):
        return False
    if tuple([len(piles[pile]) for pile in columns]) != variant.dealt:
        return False
    faces = [
        [card >= FACE_DOWN for pile in columns for card in table[pile]]
        for table in (piles, placement.dealt.piles)
    ]
    return not any(faces[0]) or faces[0] == faces[1]
