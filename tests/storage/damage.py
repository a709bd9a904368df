"""Seeded ways to spoil text and JSON."""

_ODD_TEXTS = ["", " ", "\0", "\ud800", "\U0001f0a1", "<b>", '"', "\\", "\n", "-", "s", "finish", "9" * 20]
_ODD_VALUES = [None, True, False, -1, 0, 7, 2**53, 1.5, [], [[]], ["won"], {}, {"a": 1}, *_ODD_TEXTS]


def garbled(text, chance):
    """Different text: cut short, or with something put in or taken out."""
    at = chance.randrange(len(text))
    rest = chance.choice(["", text[at:], text[at + 1 :], text[at + 9 :]])
    result = text[:at] + chance.choice(_ODD_TEXTS) + rest
    return result if result != text else text[:at]


def mutated(value, chance):
    """A copy with one part, at any depth, removed or replaced."""
    if isinstance(value, str) and value and chance.random() < 0.7:
        return garbled(value, chance)
    if not isinstance(value, dict | list) or not value or chance.random() < 0.05:
        return chance.choice(_ODD_VALUES)
    copy = value.copy()
    place = chance.choice(sorted(value) if isinstance(value, dict) else range(len(value)))
    if chance.random() < 0.15:
        del copy[place]
    else:
        copy[place] = mutated(value[place], chance)
    return copy
