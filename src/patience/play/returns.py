"""What a listener is told of the cards that an undo brings back."""

from patience.locales.message import Message, message
from patience.rules.cards import card_names
from patience.rules.position import TURN, Move, Position


def what_returns(after: Position, move: Move, before: Position) -> list[Message]:
    """`before` is the position that undoing the move leads to."""
    said = []
    for pile, part in enumerate(before.variant.parts):
        if before.piles[pile] == after.piles[pile]:
            continue
        if move == TURN:
            said += [part.summary(before, pile)] if part.counted else []
            continue
        cards, stayed = before.cards(pile), before.face_down(pile)
        while stayed < len(cards) and cards[stayed : stayed + 1] == after.cards(pile)[stayed : stayed + 1]:
            stayed += 1
        cards = cards[stayed:]
        if cards:
            said.append(message("back-in", pile=part.title(pile), cards=card_names(cards)))
    return said
