"""Turns clicks, drags and presses of Enter into moves."""

from patience.locales.message import message
from patience.rules.cards import card_name
from patience.rules.errors import IllegalMoveError
from patience.rules.position import TURN, Move, Position
from patience.ui.input.holding import pick_up
from patience.ui.mode import Held
from patience.ui.output import Data
from patience.ui.playing import Playing, targets

# A pile that a dropped card covers by less than this share was only brushed.
_LEAST_OVERLAP = 0.15


def play(mode: Playing, move: Move) -> None:
    """Every move that the player makes comes here."""
    if mode.is_tutored() and mode.position().allows(move):
        from patience.ui.coach.tutor import tutor_of

        tutor_of(mode).check(move)
    else:
        mode.play(move)


def send_up(mode: Playing, _: Data) -> None:
    if mode.is_tutored() and mode.position().variant.sends_up:
        from patience.ui.coach import tutor

        if tutor.send_up(mode):
            return
    if mode.position().variant.sends_up:
        mode.table.game.send_up()


def click(mode: Playing, intent: Data) -> None:
    """`count` reaches down to the card that was hit."""
    table, position = mode.table, mode.position()
    pile, count = table.cursor.pile, intent["count"] or 1
    part = position.variant.parts[pile]
    mode.interrupt()  # A tap that slipped has begun a drag.
    if mode.held and mode.held.pile == pile:
        mode.put_back()
    elif part.turns(position) or mode.held or table.setting("tap_to_choose"):
        _choose(mode, pile, count)
    elif _is_lit(mode, pile, count):
        _play_best(mode, pile, count)
    elif position.piles[pile] and part.plays_on_tap:
        _tap(mode, pile, count)


def choose(mode: Playing, _: Data) -> None:
    _choose(mode, mode.table.cursor.pile, mode.table.cursor.count)


def pick(mode: Playing, intent: Data) -> None:
    """A card of the enlarged pile, with those that lie on it."""
    pile, count = mode.table.cursor.pile, int(intent["value"])
    _check_liftable(mode.position(), pile, count)
    mode.table.cursor.count = count
    mode.table.output.effect("focus", intent["pile"])
    pick_up(mode, pile, count)


def drag(mode: Playing, intent: Data) -> None:
    pile, count = mode.table.cursor.pile, intent["count"]
    mode.held = None
    _check_liftable(mode.position(), pile, count)
    mode.held = Held(pile, count, exact=True, dragged=True)


def drop(mode: Playing, intent: Data) -> None:
    """On the pile that the card covers most, or else on a neighbour that takes just these cards.

    Its own pile takes it back. Failing all these it is offered to the first, to say why not.
    """
    held, mode.held = mode.held, None
    if not held:
        return
    position, layout = mode.position(), mode.table.layout()
    least = _LEAST_OVERLAP * layout.card_width * layout.card_height
    areas = [(layout.overlap(position, pile, intent["x"], intent["y"]), pile) for pile in layout.places]
    covered = [pile for area, pile in sorted([each for each in areas if each[0] >= least], reverse=True)]
    if held.pile in covered:
        covered = covered[: covered.index(held.pile)]
    moves = [_meant_move(position, held, pile) for pile in covered]
    for move in moves:
        if position.allows(move) and (move is moves[0] or move[2] == held.count):
            play(mode, move)
            return
    if moves:
        play(mode, moves[0])


def _tap(mode: Playing, pile: int, count: int) -> None:
    position = mode.position()
    _check_liftable(position, pile, count)
    if position.variant.taps_choose and not position.variant.best_move(position, pile, count):
        pick_up(mode, pile, count)
    else:
        _play_best(mode, pile, count)


def _choose(mode: Playing, pile: int, count: int) -> None:
    """Picks cards up, or puts down those that are held: on their own pile, to their best place."""
    position, held = mode.position(), mode.held
    variant = position.variant
    if variant.parts[pile].turns(position):
        play(mode, TURN)
    elif held is None:
        _check_liftable(position, pile, count)
        pick_up(mode, pile, count)
    elif pile == held.pile and variant.taps_choose and not variant.best_move(position, pile, held.count):
        mode.put_back()
    else:
        mode.held = None
        move = _meant_move(position, held, pile)
        refusal = variant.refusal(position, move)
        if pile == held.pile:
            _play_best(mode, pile, held.count)
        elif variant.taps_choose and position.liftable(pile) and refusal:
            mode.table.output.say(refusal)
            _tap(mode, pile, count)  # The player has chosen another card.
        else:
            play(mode, move)


def _meant_move(position: Position, held: Held, target: int) -> Move:
    """It carries the count that fits. A card offered to the wrong one of like piles goes to the right one."""
    variant = position.variant
    move, part = variant.move_between(position, held.pile, target, held.count), variant.parts[target]
    if not position.allows(move):
        move = variant.move_between(position, held.pile, target)
    if part.interchangeable and held.count == 1 and not position.allows(move):
        return variant.move_to_part(position, held.pile, part) or move
    return move


def _is_lit(mode: Playing, pile: int, count: int) -> bool:
    return mode.advised is not None and mode.advised[0] == pile and count <= (mode.advised[2] or 1)


def _play_best(mode: Playing, pile: int, count: int) -> None:
    position = mode.position()
    move = position.variant.best_move(position, pile, count)
    if _is_lit(mode, pile, count):
        move = mode.advised
    elif move and mode.table.setting("tap_prefers_tableau"):
        move = position.variant.move_instead_of_up(position, move)
    if move is None:
        mode.table.output.effect("shake", {"pile": position.variant.pile_names[pile], "count": count})
        wording = "no-better-place" if targets(position, pile, count) else "no-place"
        plain = message(wording, card=card_name(position.cards(pile)[-count]))
        raise IllegalMoveError(position.variant.tap_refusal(position, pile, count) or plain)
    play(mode, move)


def _check_liftable(position: Position, pile: int, count: int) -> None:
    refusal = position.variant.parts[pile].lift_refusal(position, pile, count)
    if refusal:
        raise IllegalMoveError(refusal)
