"""Why to make a move in a game of removal."""

from patience.games.parts.stocks import STOCK_PILE
from patience.locales.message import Message, message
from patience.rules.cards import card_name
from patience.rules.position import TURN, Move, Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.games.removal.pairing import Pairing


def reason_for(game: "Pairing", position: Position, plan: list[Move]) -> Message:
    if plan[0] == TURN:
        return _why_turn(game, position, plan)
    after, places = position.after(plan[0]), game.places.piles
    if after.won():
        return message("reason-wins")
    freed = [card_name(after.top(pile)) for pile in places if after.liftable(pile) > position.liftable(pile)]
    if freed:
        return message("reason-frees", card=freed[-1])
    cleared = len([pile for pile in plan[0][:2] if pile in places])
    return message("reason-clears-places", count=cleared) if cleared else message("reason-thins-stock")


def _why_turn(game: "Pairing", start: Position, plan: list[Move]) -> Message:
    position = start
    for turns, move in enumerate(plan):
        if game.unseen(position) < game.unseen(start):
            break
        if move != TURN:
            return message("reason-brings-up", card=card_name(game.free_card(position, move[0])), turns=turns)
        position = position.after(move)
    return message("reason-shows", count=1) if start.piles[STOCK_PILE] else message("reason-another-pass")
