"""A game of removal in sentences: its rules, and the strategy that they call for."""

from patience.games.guide import Guide, passes, piles
from patience.games.removal.neighbours import Neighbours
from patience.games.removal.rules import POINTS_A_CARD, RemovalGame
from patience.games.removal.tableaux import Places
from patience.locales.message import Message, message, sentences


def guide_to(game: RemovalGame) -> Guide:
    return Guide(_layout(game), _rules(game), _scoring(game), _tips(game))


def _layout(game: RemovalGame) -> list[Message]:
    tableau, left = game.tableau, len(game.pack()) - sum(game.dealt)
    if isinstance(tableau, Places):
        laid = message(
            "guide-rows-down" if tableau.dealt_face_down else "guide-rows-up", count=len(game.dealt)
        )
    else:
        laid = sentences([piles(game.dealt), message("guide-hidden-none"), message("guide-top-is-free")])
    if not game.stock:
        return [laid, message("guide-ace-on-waste"), message("guide-no-stock")]
    if isinstance(game, Neighbours):
        return [laid, sentences([message("guide-stock", count=left), message("guide-first-on-waste")])]
    return [laid, message("guide-open-stock", count=left)]


def _rules(game: RemovalGame) -> list[Message]:
    said = [message("guide-clear", count=sum(game.dealt))]
    if isinstance(game, Neighbours):
        said += [message("guide-neighbours"), message("guide-wraps" if game.wraps else "guide-no-wrap")]
        turn = message("guide-draw", count=1)
    else:
        said += [message("guide-" + name) for name in ("values", "pairs", "king-alone", "talon-is-free")]
        turn = message("guide-turn-button")
    return said + ([sentences([turn] + passes(game.stock.passes))] if game.stock else [])


def _scoring(game: RemovalGame) -> list[Message]:
    if not isinstance(game, Neighbours):
        return [message("guide-score-removed", points=POINTS_A_CARD)]
    said = [message("guide-score-streak", points=POINTS_A_CARD)]
    return said + ([message("guide-streak-ends")] if game.stock else [])


def _tips(game: RemovalGame) -> list[Message]:
    if not isinstance(game, Neighbours):
        return [message("guide-tip-pairs")]
    return [message("guide-tip-trace")] + (
        [] if isinstance(game.tableau, Places) else [message("guide-tip-level")]
    )
