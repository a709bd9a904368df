"""Positions in which some cards are unseen or unknown, and the ways in which those could lie."""

from patience.play.history import History
from patience.rules.cards import FACE_DOWN, UNKNOWN_CARD
from patience.rules.deals import Deal
from patience.rules.placement import with_card


def places(position):
    return [(pile, index) for pile, cards in enumerate(position.piles) for index in range(len(cards))]


def with_cards(position, cards_by_place):
    piles = list(position.piles)
    for (pile, index), card in cards_by_place:
        piles[pile] = with_card(piles[pile], index, card)
    return position.changed(piles, moves=0)


def is_in_view(position, pile, index):
    return (pile, index) in with_cards(position, [((pile, index), UNKNOWN_CARD)]).unnamed()


def entered(position, chance):
    """As a player might enter it from real cards: with those in view, or with all but a few."""
    parts = position.variant.parts
    in_play = [(pile, index) for pile, index in places(position) if parts[pile].letter != "f"]
    out_of_view = [place for place in in_play if not is_in_view(position, *place)]
    for left_out in (
        out_of_view,
        *(chance.sample(some, min(len(some), 3)) for some in (out_of_view, in_play)),
    ):
        given = with_cards(position, [(place, UNKNOWN_CARD) for place in left_out])
        given.stock_seen = True
        yield given


def shuffled(position, chance):
    """A position that the player cannot tell from this one, in which every card has a name."""
    seen = position.variant.as_seen(position)
    cards = position.variant.placement().unplaced(seen.piles)
    chance.shuffle(cards)
    unknown = [
        (pile, index) for pile, index in places(seen) if seen.piles[pile][index] % FACE_DOWN == UNKNOWN_CARD
    ]
    return with_cards(seen, zip(unknown, cards, strict=True))


def game_from(position):
    return History(Deal(position.variant, (), b"", given=position))
