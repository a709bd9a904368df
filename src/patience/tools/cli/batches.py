"""Answers each deal of a file, in order and as it arrives."""

import json
import sys
from collections.abc import Callable
from contextlib import closing
from functools import partial

from patience.formats.names import DrawNeededError
from patience.rules.errors import IllegalMoveError, InputError
from patience.tools.cli.exit_status import BAD_INPUT
from patience.tools.cli.terminal import reading_arguments, remark, say
from patience.tools.game import Game, game_of
from patience.tools.json_stream import Entry, read_entries
from patience.tools.reading import optional_variant, read_entry
from patience.tools.sources import file_chunks
from patience.tools.workers import ordered_map

Report = Callable[[Game, bool], str]

STANDARD_INPUT = "-"


def answer_file(report: Report, file: str, variant: str | None, as_json: bool, jobs: int = 1) -> None:
    with reading_arguments():
        optional_variant(variant)
    entries = read_entries(file_chunks(0 if file == STANDARD_INPUT else file))
    all_good = True
    with closing(ordered_map(partial(_answer, report, variant, as_json), entries, jobs)) as answers:
        for good, text in answers:
            all_good &= good
            (say if good or as_json else remark)(text)
    if not all_good:
        sys.exit(BAD_INPUT)


def _answer(report: Report, variant: str | None, as_json: bool, entry: Entry) -> tuple[bool, str]:
    place = f"line {entry.line}: "
    try:
        game = game_of(read_entry(entry, optional_variant(variant)))
    except (InputError, IllegalMoveError) as error:
        message = str(error) + (" with --game" if isinstance(error, DrawNeededError) else "")
        if as_json:
            return False, json.dumps({"error": message})
        return False, message if message.startswith("line ") else place + message
    return True, ("" if as_json else place) + report(game, as_json)
