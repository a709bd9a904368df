"""Answers the deal that a command names, or each deal of a file, in order and as it arrives."""

import json
import os
import sys
from collections.abc import Callable
from contextlib import closing
from functools import partial

from patience.formats.names import DrawNeededError, read_variant
from patience.rules.errors import IllegalMoveError, InputError
from patience.tools.cli.exit_status import BAD_INPUT
from patience.tools.cli.terminal import reading_arguments, remark, say
from patience.tools.entries import read_entries
from patience.tools.game import Game, game_of
from patience.tools.json_stream import Entry
from patience.tools.reading import optional_variant, read_entry
from patience.tools.sources import file_chunks
from patience.tools.workers import ordered_map

Report = Callable[[Game, bool], str]

STANDARD_INPUT = "-"


def answer_file(report: Report, source: list[str], variant: str | None, as_json: bool, jobs: int = 1) -> None:
    """`source` is a file, a link, or a game and a number."""
    with reading_arguments():
        optional_variant(variant)
        game = _named_game(source)
        if game and variant is not None:
            raise InputError("--game goes with a file, not with GAME NUMBER or a link")
    if game is None:
        _answer_each(report, source[0], variant, as_json, jobs)
        return
    for note in game.notes:
        remark(note)
    try:
        say(report(game, as_json))
    except InputError as error:
        if not as_json:
            raise
        say(json.dumps({"error": str(error)}))
        sys.exit(BAD_INPUT)


def _named_game(source: list[str]) -> Game | None:
    """None for a file, which goes before any other meaning of its name."""
    name, *rest = source
    if len(rest) > 1:
        raise InputError("Give one file, one link, or a game and a number")
    if rest:
        return Game(name, rest[0])
    if name == STANDARD_INPUT or os.path.exists(name):
        return None
    if name.startswith("#") or "://" in name:
        return Game.from_link(name)
    game, slash, deal = name.partition("/")
    try:
        variant = read_variant(game)
    except DrawNeededError:
        raise
    except InputError:
        return None
    if not slash:
        raise InputError(f"Give a deal's number too, as in: patience solve {variant.name} 1")
    return None if "." in deal else Game.from_link(name)


def _answer_each(report: Report, file: str, variant: str | None, as_json: bool, jobs: int) -> None:
    entries = read_entries(file_chunks(0 if file == STANDARD_INPUT else file))
    all_good, last_notes = True, list[str]()
    with closing(ordered_map(partial(_answer, report, variant, as_json), entries, jobs)) as answers:
        for good, text, notes in answers:
            for note in notes:
                if note not in last_notes:
                    remark(note)
            last_notes = notes or last_notes
            all_good &= good
            (say if good or as_json else remark)(text)
    if not all_good:
        sys.exit(BAD_INPUT)


def _answer(report: Report, variant: str | None, as_json: bool, entry: Entry) -> tuple[bool, str, list[str]]:
    place = f"line {entry.line}: "
    try:
        game = game_of(read_entry(entry, optional_variant(variant)))
        answer = report(game, as_json)
    except (InputError, IllegalMoveError) as error:
        message = str(error) + (" with --game" if isinstance(error, DrawNeededError) else "")
        if as_json:
            return False, json.dumps({"error": message}), []
        return False, message if message.startswith("line ") or entry.is_whole_file else place + message, []
    return True, ("" if as_json else place) + answer, game.notes
