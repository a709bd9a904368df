"""Text as people type and paste it, made plain enough to compare and safe enough to show."""

from patience.locales.message import Message, spelt

_LONGEST_EXCERPT = 40

_LOOKALIKES = (
    (" ", "\t\n\r\u00a0\u2009\u202f\u3000"),
    ("-", "\u2010\u2011\u2013\u2014\u2212\u2192\u30fc"),
    (",", "\u3001"),
    ("'", "\u2019"),
    ("", "\u200b\u200e\u200f\ufe0e\ufe0f\ufeff"),
)
_FULL_WIDTH_OFFSET = ord("\uff01") - ord("!")
# Control codes, marks that hide or reorder text, and halves of pairs.
_UNSHOWN = ((0, 0x9F), (0x61C, 0x61C), (0x2000, 0x200F), (0x2028, 0x202F), (0x2060, 0x206F), (0xD800, 0xF8FF))
_STAND_IN = "\ufffd"


def escaped(text: str) -> str:
    """Printable ASCII alone, so it can steer no terminal, and both interpreters split and case it alike."""
    if _is_printable_ascii(text):
        return text
    return "".join([letter if " " <= letter <= "~" else _escape(ord(letter)) for letter in text])


def ordinary(text: str) -> str:
    """Escaped, once word processors' spaces and dashes, and full-width letters, have become ordinary ones."""
    if _is_printable_ascii(text):
        return text
    for usual, others in _LOOKALIKES:
        text = replaced(text, others, usual)
    return escaped(
        "".join(
            [chr(ord(each) - _FULL_WIDTH_OFFSET) if "\uff01" <= each <= "\uff5e" else each for each in text]
        )
    )


def plain(text: str) -> str:
    return ordinary(text).strip()


def visible(text: str) -> str:
    """With a space for each letter that shows nothing, or that would reorder the text around it."""
    return "".join([each if " " <= each <= "~" or _is_shown(ord(each)) else " " for each in text])


def excerpt(text: str) -> Message:
    """As much of outside text as belongs in a message. Only a terminal gets it with escapes."""
    pieces = escaped(text[: 6 * _LONGEST_EXCERPT + 1]).split("\\u")
    shown = pieces[0] + "".join([_unescaped(piece) for piece in pieces[1:]])
    return spelt(_shortened(shown), ascii_excerpt(text))


def ascii_excerpt(text: str) -> str:
    return _shortened(escaped(text[: _LONGEST_EXCERPT + 1]))


def quoted(text: str) -> str:
    return '"' + ascii_excerpt(text) + '"'


def replaced(text: str, letters: str, substitute: str) -> str:
    for letter in letters:
        text = text.replace(letter, substitute)
    return text


def is_slip_for(word: str, meant: str) -> bool:
    """Whether it differs by one letter or a swap. Another first letter makes another word: name, game."""
    same = 0
    while word[same : same + 1] == meant[same : same + 1] != "":
        same += 1
    rest, wanted = word[same:], meant[same:]
    swapped = rest[1:2] + rest[:1] + rest[2:]
    return wanted in (rest[1:], swapped) or rest == wanted[1:] or (same > 0 and rest[1:] == wanted[1:])


def _is_printable_ascii(text: str) -> bool:
    return not text or (min(text) >= " " and max(text) <= "~")


def _escape(code: int) -> str:
    """As in JSON."""
    if code > 0xFFFF:
        return _escape(0xD7C0 + (code >> 10)) + _escape(0xDC00 + code % 0x400)
    return f"\\u{code:04x}"


def _unescaped(piece: str) -> str:
    """`piece` followed a backslash and a u."""
    if len(piece) < 4 or piece[:4].strip("0123456789abcdef"):
        return _STAND_IN + piece
    code = int(piece[:4], 16)
    return (chr(code) if _is_shown(code) else _STAND_IN) + piece[4:]


def _is_shown(code: int) -> bool:
    return not any(low <= code <= high for low, high in _UNSHOWN)


def _shortened(text: str) -> str:
    return text if len(text) <= _LONGEST_EXCERPT else text[:_LONGEST_EXCERPT] + "..."
