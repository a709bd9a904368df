"""Text that is not JSON: finds its form and its game, or says that it cannot."""

from patience.formats.boards import BOARD, Line, OtherGameError, across_rows, read_board
from patience.formats.names import game_needed, read_variant
from patience.formats.piles import checked_deal, plain_cards, written_cards
from patience.formats.typed import excerpt
from patience.games import NAMES, variant_named
from patience.locales.message import message
from patience.rules.cards import KING, card_of
from patience.rules.deals import Deal
from patience.rules.errors import InputError
from patience.rules.variant import Variant

LONGEST_TEXT = 16_000

_DIGITS = "digits"
_DIGIT_SUITS = "CDHS"
_FEWEST_DIGITS = 60
_FEWEST_CARDS = 4


def read_text(text: str, given: Variant | None) -> Deal:
    """The text's first deal. Without the game `given`, `DrawNeededError` asks if it could be several."""
    lines = [(number, line) for number, line in enumerate(lines_of(text), 1) if not is_remark(line)]
    if lines and is_digits_line(lines[0][1]):
        return _read_digits(lines[0][1], given)
    if len(text) > LONGEST_TEXT:
        raise InputError(message("text-unknown-form"))
    board = [Line(number, line) for number, line in lines]
    titles: list[str] = []
    while board and not _holds_cards(board[0]):
        titles.append(lines[len(titles)][1])
        board.pop(0)
    if sum([_card_count(line) for line in board]) < _FEWEST_CARDS:
        raise InputError(message("text-unknown-form"))
    variant = given or _named(titles)
    return read_board(variant, board) if variant else _only_reading(board)


def holds_many(text: str) -> bool:
    """Whether each line that is no remark is a deal."""
    return is_digits_line(next((line for line in lines_of(text) if not is_remark(line)), ""))


def lines_of(text: str) -> list[str]:
    return [plain_cards(line) for line in text.replace("\r\n", "\n").replace("\r", "\n").split("\n")]


def is_remark(line: str) -> bool:
    return line.strip()[:1] in ("", "#")


def is_digits_line(line: str) -> bool:
    """Whether this is meant for a deal of ShootMe's solvers. A file holds one a line."""
    return len(line.strip()) >= _FEWEST_DIGITS and not line.strip().strip("0123456789")


def _read_digits(digits: str, given: Variant | None) -> Deal:
    """Two digits of rank and one of suit for each card, dealt across the rows."""
    games = [
        variant
        for variant in ([given] if given else map(variant_named, NAMES))
        if _DIGITS in variant.file_forms
    ]
    if given and not games:
        raise InputError(message("digits-other-game", game=given.title))
    variant = games[0]
    if len(digits) != 3 * len(variant.pack()):
        raise InputError(message("digits-count", found=len(digits), wanted=3 * len(variant.pack())))
    cards = b""
    for first in range(0, len(digits), 3):
        rank, suit = divmod(int(digits[first : first + 3]), 10)
        if not (1 <= rank <= KING and 1 <= suit <= len(_DIGIT_SUITS)):
            raise InputError(
                message("digits-not-a-card", text=digits[first : first + 3], number=first // 3 + 1)
            )
        cards += bytes([card_of(rank, _DIGIT_SUITS[suit - 1])])
    deal = checked_deal(variant, across_rows(variant.dealt, cards), cards[sum(variant.dealt) :])
    if len(games) > 1:
        raise game_needed([game.name for game in games], message("text-lacks-game"))
    return deal


def _only_reading(board: list[Line]) -> Deal:
    """Any 52 cards make a list, so the games that take one count only where no table's shape decides."""
    shaped: list[Deal] = []
    listed: list[Deal] = []
    faults: list[tuple[bool, int, InputError]] = []
    for variant in map(variant_named, NAMES):
        try:
            deal = read_board(variant, board)
        except OtherGameError:
            continue
        except InputError as error:
            faults.append((BOARD not in variant.file_forms, len(faults), error))
        else:
            (listed if variant.dealt_in == "rows" else shaped).append(deal)
    likely = [deal for deal in shaped if BOARD in deal.variant.file_forms]
    if len(likely) == 1:
        return likely[0]
    if faults and not shaped and not (listed and min(faults)[0]):
        raise min(faults)[2]
    if len(shaped) == 1 or len(shaped + listed) == 1:
        return (shaped + listed)[0]
    if shaped or listed:
        raise game_needed([deal.variant.name for deal in shaped + listed], message("text-lacks-game"))
    raise InputError(message("text-fits-no-game", text=excerpt(board[0].text.strip())))


def _holds_cards(line: Line) -> bool:
    """Else it is a title. A labelled pile may be empty, or written with dashes."""
    return _card_count(line) > 0 or (line.label is not None and (not line.text.strip() or "-" in line.text))


def _card_count(line: Line) -> int:
    count = 0
    for word in line.text.replace(",", " ").replace(";", " ").split():
        try:
            count += len(written_cards(word.strip("<>"), line.place))
        except InputError:
            count -= 1
    return max(count, 0)


def _named(titles: list[str]) -> Variant | None:
    """A title may name the game, as `patience deal` does."""
    for title in titles:
        try:
            return read_variant(title.split(", deal")[0].split(":")[-1])
        except InputError:
            pass
    return None
