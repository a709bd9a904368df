"""The words for the moves of a game that builds on columns."""

from patience.locales.message import Message, message
from patience.rules.cards import card_name
from patience.rules.position import FINISH, TURN, Move, Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.games.parts.building import BuildingGame


def phrase(game: "BuildingGame", position: Position, move: Move) -> Message:
    if move == FINISH:
        return message("move-finish")
    source, target, count = move
    if game.stock and not count:
        return game.stock.describe_turn(position)
    card = position.piles[source][-count]
    return _with_more(game.targets[target].describe_arrival(position, target, card), count)


def describe(game: "BuildingGame", position: Position, move: Move) -> Message:
    return (directions if _has_twin(game, position, move) else phrase)(game, position, move)


def directions(game: "BuildingGame", position: Position, move: Move) -> Message:
    source, target, count = move
    words = phrase(game, position, move)
    if not count:
        return words
    origin = game.parts[source].title(source)
    if _is_on_card(game, position, target):
        return message("directions-from-to", move=words, source=origin, target=game.tableau.title(target))
    return message("directions-from", move=words, source=origin)


def report(game: "BuildingGame", before: Position, move: Move, after: Position) -> list[Message]:
    source, _, count = move
    if game.stock and move == TURN:
        return game.stock.report_turn(before, after)
    words = _landing(game, before, move) if count else phrase(game, before, move)
    if after.won():
        return [words]
    if not after.piles[source]:
        return [words, message("report-emptied", pile=game.parts[source].title(source))]
    turned_up = after.face_down(source) < before.face_down(source)
    shown = message(
        "report-turned-up" if turned_up else "report-uncovered", card=card_name(after.top(source))
    )
    return [words, shown]


def _landing(game: "BuildingGame", position: Position, move: Move) -> Message:
    """The move and the pile where it ends, unless the card's suit tells which foundation that is."""
    source, target, count = move
    title, has_twin = game.parts[target].title(target), _has_twin(game, position, move)
    if target in game.foundations.piles and (game.decks > 1 or not game.foundations.aces):
        words = message("move-to-pile", card=card_name(position.top(source)), pile=title)
        origin = game.parts[source].title(source)
        return message("directions-from", move=words, source=origin) if has_twin else words
    if _is_on_card(game, position, target) and not has_twin:
        card = position.piles[source][-count]
        words = game.tableau.describe_arrival(position, target, card)
        return _with_more(message("move-in-pile", move=words, pile=title), count)
    return describe(game, position, move)


def _with_more(words: Message, count: int) -> Message:
    return message("move-with-more", move=words, more=count - 1) if count > 1 else words


def _is_on_card(game: "BuildingGame", position: Position, target: int) -> bool:
    return target in game.tableau.piles and bool(position.piles[target])


def _has_twin(game: "BuildingGame", position: Position, move: Move) -> bool:
    """Whether the cards' names leave it open which card moves, or onto which."""
    source, target, count = move
    if not count:
        return False
    card, host = position.piles[source][-count], position.top(target)
    for pile, cards in enumerate(position.piles):
        if pile != source and bytes([card]) in cards[len(cards) - position.liftable(pile) :]:
            return True
    tops = [position.top(pile) for pile in game.tableau.piles]
    return _is_on_card(game, position, target) and tops.count(host) > 1
