"""What `odds` and `review` say of one deal: a line of JSON, or the same in words with a small graph."""

import json
import math
from dataclasses import asdict

from patience.analysis import commentary
from patience.locales.english import english, sentence
from patience.locales.message import message, sentences
from patience.tools.game import Game
from patience.tools.reviewing import analysed, odds, review

# The graphs are ASCII, which every terminal and pipe can take.
_BAR_WIDTH = 20
_GRAPH_WIDTH, _GRAPH_HEIGHT = 64, 5
_SIGNS = {"blunder": "B", "mistake": "M", "inaccuracy": "I", "good-luck": "+", "bad-luck": "-"}


def odds_report(game: Game, as_json: bool) -> str:
    found = odds(game)
    if as_json:
        return json.dumps(asdict(found))
    lines = [sentence(english(message("review-chance", chance=commentary.chance_words(found.chance))))]
    for move, chance in sorted(found.moves.items(), key=lambda entry: -entry[1]):
        words, bar = english(commentary.chance_words(chance)), "#" * round(chance * _BAR_WIDTH)
        lines.append(f"  {move:<8} {words:>9} |{bar:<{_BAR_WIDTH}}| {game.describe(move)[0]}")
    return "\n".join(lines)


def review_report(game: Game, as_json: bool) -> str:
    if as_json:
        return json.dumps(asdict(review(game)))
    found, way = analysed(game)
    history, kinds = found.history, [found.kind_at(index) for index in range(found.length)]
    lines = [english(sentences(commentary.summary(found))), *_graph(found.chances, kinds)]
    for index, (move, kind) in enumerate(zip(game.moves, kinds, strict=True)):
        if kind:
            before = history.position_at(index)
            said = [history.variant.describe(before, history.move(index))]
            said += commentary.remarks_on(found, index, before)
            lines.append(f"{index + 1:>5}. {move:<8} {english(sentences(said))}")
    heading = english(commentary.hindsight_heading(found))
    lines.append(f"{heading}: {sentence(english(commentary.hindsight(found, way)))}")
    return "\n".join(lines)


def _graph(chances: list[float], kinds: list[str | None]) -> list[str]:
    """Each column is the chance before some moves, and has the sign of the gravest of them beneath it."""
    span = math.ceil(len(chances) / _GRAPH_WIDTH)
    starts = range(0, len(chances), span)
    halves = [round(chances[start] * _GRAPH_HEIGHT * 2) for start in starts]
    lines = []
    for row in reversed(range(_GRAPH_HEIGHT)):
        label = {_GRAPH_HEIGHT - 1: "100%", 0: "0%"}.get(row, "")
        cells = [" .:"[min(max(height - 2 * row, 0), 2)] for height in halves]
        lines.append(f"{label:>5} |{''.join(cells)}".rstrip())
    signs = [
        next((sign for kind, sign in _SIGNS.items() if kind in kinds[start : start + span]), " ")
        for start in starts
    ]
    key = ", ".join(f"{sign} {kind.replace('-', ' ')}" for kind, sign in _SIGNS.items() if sign in signs)
    return [*lines, f"{'':7}{''.join(signs)}  ({key})"] if key else lines
