"""The words for a game of columns and its moves."""

from patience.games.columns.rules import ColumnRules
from patience.locales.message import Message, message, sentences
from patience.rules.cards import SUITS, card_name, suit_of
from patience.rules.position import FINISH, TURN, Move, Position
from patience.rules.sheet import Sheet


def introduction(sheet: Sheet) -> Message:
    """A sentence on the aim, one on building, and one on each further thing that a player must know."""
    values = sheet.values
    said = [
        message("introduction-aim", foundations=values["foundations"], start=values["start"]),
        message("introduction-build", build=values["build"]),
    ]
    if values["carry"] != "run":
        said.append(message("introduction-carry", carry=values["carry"]))
    if values["cells"] != "0":
        said.append(message("introduction-cells"))
    if values["reserve"] != "0":
        said.append(message("introduction-reserve"))
    if values.get("stock") == "waste":
        passes = values["passes"]
        said.append(message("introduction-stock", passes=0 if passes == "any" else int(passes)))
    elif "stock" in values:
        said.append(message("introduction-deal"))
    return sentences(said)


def phrase(game: ColumnRules, position: Position, move: Move) -> Message:
    if move == FINISH:
        return message("move-finish")
    source, target, count = move
    if game.stock and not count:
        return game.stock.describe_turn(position)
    card = position.piles[source][-count]
    return _with_more(game.targets[target].describe_arrival(position, target, card), count)


def describe(game: ColumnRules, position: Position, move: Move) -> Message:
    return (directions if _has_twin(game, position, move) else phrase)(game, position, move)


def directions(game: ColumnRules, position: Position, move: Move) -> Message:
    source, target, count = move
    words = phrase(game, position, move)
    if not count:
        return words
    origin = game.parts[source].title(source)
    if _is_on_card(game, position, target):
        return message("directions-from-to", move=words, source=origin, target=game.tableau.title(target))
    return message("directions-from", move=words, source=origin)


def report(game: ColumnRules, before: Position, move: Move, after: Position) -> list[Message]:
    midway = game.midway(before, move, after) or after
    if game.stock and move == TURN:
        said = game.stock.report_turn(before, midway)
    else:
        said = _report_move(game, before, move, midway)
    return said if midway is after else said + _report_sequels(game, midway, after)


def _report_sequels(game: ColumnRules, midway: Position, after: Position) -> list[Message]:
    """The runs that went up by themselves, and the columns that the reserve filled."""
    said = []
    changed = [pile for pile, cards in enumerate(after.piles) if cards != midway.piles[pile]]
    for pile in changed:
        if pile in game.foundations.piles:
            suit, left = SUITS[suit_of(after.top(pile))], game.foundations.piles[-1] - pile
            said.append(message("report-run-finished", suit=suit, left=left))
    for pile in () if after.won() else changed:
        if pile in game.tableau.piles and after.piles[pile]:
            wording = "report-now-ends" if midway.piles[pile] else "report-refilled"
            said.append(message(wording, pile=game.tableau.title(pile), card=card_name(after.top(pile))))
        elif pile in game.tableau.piles:
            said.append(message("report-emptied", pile=game.tableau.title(pile)))
    return said + [game.reserve.summary(after, pile) for pile in game.reserve.piles if pile in changed]


def _report_move(game: ColumnRules, before: Position, move: Move, after: Position) -> list[Message]:
    source, _, count = move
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


def _landing(game: ColumnRules, position: Position, move: Move) -> Message:
    """The move and the pile where it ends, unless the card's suit tells which foundation that is."""
    source, target, count = move
    title, has_twin = game.parts[target].title(target), _has_twin(game, position, move)
    if target in game.foundations.piles and not game.foundations.one_each:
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


def _is_on_card(game: ColumnRules, position: Position, target: int) -> bool:
    return target in game.tableau.piles and bool(position.piles[target])


def _has_twin(game: ColumnRules, position: Position, move: Move) -> bool:
    """Whether the cards' names leave it open which card moves, or onto which."""
    source, target, count = move
    if not count:
        return False
    card, host = position.piles[source][-count], position.top(target)
    twin = bytes([card])
    for pile, cards in enumerate(position.piles):
        if twin in cards and pile != source and twin in cards[len(cards) - position.liftable(pile) :]:
            return True
    tops = [position.top(pile) for pile in game.tableau.piles]
    return _is_on_card(game, position, target) and tops.count(host) > 1
