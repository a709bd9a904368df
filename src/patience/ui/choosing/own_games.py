"""The player's own games: those in progress, lately played or starred."""

from patience.formats.result_record import ended_at
from patience.play.game_keys import known_sheet
from patience.storage.keyed import Keyed
from patience.storage.records import Records

IN_PROGRESS, RECENT, STARRED = "in-progress", "recent", "starred"

_MOST_RECENT = 3


def stars(records: Records) -> Keyed:
    return records.keyed("stars")


def own_games(records: Records, on_table: str) -> list[tuple[str, str]]:
    """Each one's key, and the first reason for which it is listed."""
    keys = list(filter(known_sheet, records.names()))
    ended = {key: sum(map(ended_at, records.results(key).latest(1))) for key in keys}
    keys.sort(key=lambda key: (key != on_table, -ended[key], key))
    playing = [key for key in keys if records.saved_game(key).worth_keeping()]
    recent = [key for key in keys if ended[key] and key not in playing][:_MOST_RECENT]
    starred = [key for key in stars(records).names() if known_sheet(key) and key not in playing + recent]
    lists = ((IN_PROGRESS, playing), (RECENT, recent), (STARRED, starred))
    return [(key, reason) for reason, listed in lists for key in listed]
