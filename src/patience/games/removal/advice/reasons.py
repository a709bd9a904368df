"""Why to make a move in a game of removal."""

from patience.games.removal.rules import RemovalGame
from patience.games.stocks import STOCK_PILE
from patience.locales.message import Message, message
from patience.rules.cards import card_name
from patience.rules.position import TURN, Move, Position


def pair_reason(game: RemovalGame, position: Position, plan: list[Move]) -> Message:
    if plan[0] == TURN:
        return _why_turn(game, position, plan)
    after = position.after(plan[0])
    if after.won():
        return message("reason-wins")
    if _leaves_alone(game, plan[0]):
        return _freeing(game, position, after) or message("reason-needs-no-partner")
    cleared = len([pile for pile in plan[0][:2] if pile in game.tableau.piles])
    plain = message("reason-clears-places", count=cleared) if cleared else message("reason-thins-stock")
    return _freeing(game, position, after) or plain


def neighbour_reason(game: RemovalGame, position: Position, plan: list[Move]) -> Message:
    if plan[0] == TURN:
        return _why_turn(game, position, plan)
    after, unseen = position.after(plan[0]), game.unseen(position)
    if after.won():
        return message("reason-wins")
    if game.unseen(after) < unseen:
        return message("reason-turns-up-cards", count=unseen - game.unseen(after))
    end, more = after, 0
    for move in plan[1:]:
        if move == TURN or game.unseen(end) < unseen:
            break
        end, more = end.after(move), more + 1
    if more:
        return message("reason-leads-on", card=card_name(after.top(plan[1][0])), count=more)
    return _freeing(game, position, after) or message("reason-clears-places", count=1)


def _leaves_alone(game: RemovalGame, move: Move) -> bool:
    """As a king does, which is never worth saving."""
    return game.parts[move[1]].letter == "f"


def _freeing(game: RemovalGame, before: Position, after: Position) -> Message | None:
    freed = game.freed(before, after, game.tableau.piles)
    return message("reason-frees", card=card_name(after.top(freed[-1]))) if freed else None


def _why_turn(game: RemovalGame, start: Position, plan: list[Move]) -> Message:
    position = start
    for turns, move in enumerate(plan):
        if game.unseen(position) < game.unseen(start):
            break
        if move != TURN:
            pile = move[0] if position.liftable(STOCK_PILE) else move[1]
            return message("reason-brings-up", card=card_name(game.free_card(position, pile)), turns=turns)
        position = position.after(move)
    saved = [move[0] for move in start.legal_moves() if move != TURN and not _leaves_alone(game, move)]
    if saved:
        return message("reason-saves", card=card_name(game.free_card(start, saved[0])))
    return message("reason-shows", count=1) if start.piles[STOCK_PILE] else message("reason-another-pass")
