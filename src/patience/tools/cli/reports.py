"""What each command says of one deal: a line of JSON, or the same in words."""

import json
import math
from dataclasses import dataclass
from enum import StrEnum

from patience.analysis.protocol import UNKNOWN, WINNABLE
from patience.formats.standard_notation import has_cells, standard_line
from patience.games import title_of
from patience.locales.english import english, sentence
from patience.rules.errors import InputError
from patience.tools.analysis import hint, self_play, solve
from patience.tools.game import Game, position_of
from patience.tools.surveying import Survey


class Notation(StrEnum):
    USUAL = "usual"
    STANDARD = "standard"


@dataclass(frozen=True)
class SearchLimits:
    seconds: float | None
    positions: int | None
    megabytes: int


def check_report(game: Game, as_json: bool) -> str:
    legal, stuck = game.legal_moves(), game.stuck
    if as_json:
        return json.dumps(
            {"won": game.won, "score": game.score, "moves": game.move_count, "legal": legal, "stuck": stuck}
        )
    state = "Won" if game.won else "No moves left" if stuck else "In play"
    summary = f"{state} after {_counted(game.move_count, 'move')}, with a score of {game.score}."
    return summary + (f" Legal moves: {' '.join(legal)}" if legal else "")


def solve_report(limits: SearchLimits, notation: Notation, game: Game, as_json: bool) -> str:
    position = position_of(game)
    if notation == Notation.STANDARD and not has_cells(position.variant):
        raise InputError(f"The standard notation is for games with cells, and {game.variant} has none")
    found = solve(game, seconds=limits.seconds, positions=limits.positions, megabytes=limits.megabytes)
    words = standard_line(position, found.moves) if notation == Notation.STANDARD else found.moves
    if as_json:
        solution = " ".join(words)
        return json.dumps(
            {
                "verdict": found.verdict,
                "solution": solution,
                "positions": found.positions,
                "ms": found.milliseconds,
            }
        )
    effort = f"{_counted(found.positions, 'position')}, {found.milliseconds:.1f} ms"
    if found.verdict == WINNABLE:
        return f"Winnable in {_counted(len(found.moves), 'move')} ({effort})." + _steps(game, words)
    if position.variant.engine is None:
        return f"Unknown: {english(title_of(game.variant))} has no solver."
    if found.verdict == UNKNOWN:
        return f"Unknown: the search found neither a win nor a proof that there is none ({effort})."
    return f"Unwinnable: no sequence of moves wins ({effort})."


def hint_report(game: Game, as_json: bool) -> str:
    found = hint(game)
    if found is None:
        reason = "the game is won" if game.won else "no move seems to make progress"
        return json.dumps({"move": None, "reason": reason}) if as_json else f"No hint: {reason}."
    if as_json:
        return json.dumps({"move": found.move, "reason": found.reason})
    return sentence(f"{game.describe(found.move)[0]} ({found.move}): {found.reason}")


def self_play_report(game: Game, as_json: bool) -> str:
    played = self_play(game)
    if as_json:
        return json.dumps({"won": played.won, "played": " ".join(played.moves)})
    outcome = "Won in" if played.won else "Not won: the hints ran out after"
    return f"{outcome} {_counted(len(played.moves), 'move')}." + _steps(game, played.moves)


def survey_report(result: Survey, as_json: bool) -> str:
    low, high = result.interval
    counts = {"winnable": result.winnable, "unwinnable": result.unwinnable, "unknown": result.unknown}
    if as_json:
        scope = {"game": result.variant, "first": result.first, "deals": result.deals}
        return json.dumps({**scope, **counts, "low": low, "high": high})
    lines = [
        f"{english(title_of(result.variant))}, deals {result.first} to {result.first + result.deals - 1}"
    ]
    lines += [f"  {name:<11}{count:>11,}{count / result.deals:>9.2%}" for name, count in counts.items()]
    # Rounded outward, so that no sample seems to prove 100%.
    low, high = math.floor(low * 10_000) / 100, math.ceil(high * 10_000) / 100
    lines.append(f"Winnable share: {low:.2f}% to {high:.2f}% (95% interval, unknown deals counted both ways)")
    return "\n".join(lines)


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}" + ("" if count == 1 else "s")


def _steps(game: Game, moves: list[str]) -> str:
    steps = enumerate(zip(moves, game.describe(moves), strict=True), 1)
    return "".join(f"\n{number:>5}. {move:<8} {words}" for number, (move, words) in steps)
