"""Text as people type and paste it, made plain enough to compare and safe enough to show."""

_LONGEST_EXCERPT = 40

_LOOKALIKES = (
    (" ", "\t\n\r\u00a0\u2009\u202f\u3000"),
    ("-", "\u2010\u2011\u2013\u2014\u2212\u2192"),
    ("", "\u200b\u200e\u200f\ufe0e\ufe0f\ufeff"),
)


def escaped(text: str) -> str:
    """Printable ASCII alone, so it can steer no terminal, and both interpreters split and case it alike."""
    if not text or (min(text) >= " " and max(text) <= "~"):
        return text
    return "".join([letter if " " <= letter <= "~" else f"\\u{ord(letter):04x}" for letter in text])


def plain(text: str) -> str:
    """Escaped, once word processors' spaces and dashes have become ordinary ones."""
    for usual, others in _LOOKALIKES:
        for other in others:
            text = text.replace(other, usual)
    return escaped(text).strip()


def excerpt(text: str) -> str:
    """As much of outside text as belongs in a message."""
    shown = escaped(text[: _LONGEST_EXCERPT + 1])
    return shown if len(shown) <= _LONGEST_EXCERPT else shown[:_LONGEST_EXCERPT] + "..."


def quoted(text: str) -> str:
    return '"' + excerpt(text) + '"'


def replaced(text: str, letters: str, substitute: str) -> str:
    for letter in letters:
        text = text.replace(letter, substitute)
    return text
