"""Finds, in stored texts alone, the games that a player would miss."""

from typing import Any

from patience.storage.store import unwrapped

Games = dict[str, Any]


def stored_games(texts: dict[str, str]) -> Games:
    """The progress of each game by its identity."""
    games: list[Any] = [unwrapped(text) for key, text in texts.items() if key.endswith("/game")]
    return {game["id"]: game for game in games}


def vanished(before: Games, after: Games) -> list[Any]:
    """The unfinished games that had been moved in, and are no longer there."""
    return [
        game for name, game in before.items() if game["started"] and not game["won"] and name not in after
    ]
