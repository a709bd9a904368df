"""Keeps the deal and moves of one variant's latest finished games. storage/past_games.py reads them.

Each belongs to a result, and the results alone say which games are the latest. So the archive follows an
import or a reset, even one made by a release that knows nothing of it.
"""

from patience.storage.store import PAST, Store

GAMES_KEPT = 100


class Archive:
    def __init__(self, store: Store, name: str) -> None:
        self.store = store
        self.prefix = PAST + name + "/"
        self.games = self.prefix + "games/"
        self.reviews = self.prefix + "reviews/"
        self.figures = self.prefix + "figures"

    def keep_only(self, results: list[str]) -> None:
        labels = {label_of(line) for line in results}
        for prefix in (self.games, self.reviews):
            self.store.delete([key for key in self.store.keys(prefix) if key[len(prefix) :] not in labels])


def label_of(result: str) -> str:
    """The identity is not enough, since one game may have ended differently in two tabs or on two devices."""
    identity, _, ended, _ = result.split(" ", 3)
    return identity + "." + ended
