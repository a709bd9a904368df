"""A game's rules and strategy in sentences, and those sentences that both kinds of game share."""

from patience.locales.message import Message, message, sentences

# More kinds of pile than this read better as a list of sizes.
_MOST_KINDS_OF_PILE = 2


class Guide:
    """`rules` has sections, each a heading and its points. `tips` is one more."""

    def __init__(
        self, layout: list[Message], rules: list[Message], scoring: list[Message], tips: list[Message]
    ) -> None:
        self.rules = [_section("layout", layout), _section("rules", rules), _section("scoring", scoring)]
        self.tips = _section("tips", tips)


def _section(name: str, points: list[Message]) -> tuple[Message, list[Message]]:
    return message("guide-" + name), [sentences([point]) for point in points]


def piles(sizes: tuple[int, ...]) -> Message:
    kinds = [size for index, size in enumerate(sizes) if size not in sizes[:index]]
    if len(kinds) > _MOST_KINDS_OF_PILE:
        listed = [message("guide-piles-sized", count=len(sizes), sizes=list(sizes))]
    else:
        listed = [message("guide-piles-of", count=sizes.count(size), size=size) for size in kinds]
    return message("guide-piles", piles=listed)


def passes(count: int) -> list[Message]:
    """0 is any number."""
    if count == 1:
        return [message("guide-one-pass")]
    limit = message("guide-passes", count=count) if count else message("guide-any-passes")
    return [message("guide-turn-again"), limit]
