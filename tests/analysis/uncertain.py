"""Positions in which some cards are unseen or unknown, and the ways in which those could lie."""

from contextlib import suppress

from patience.analysis.hints import expert_hint
from patience.games import placement_of
from patience.play.history import History
from patience.play.naming import named_history
from patience.rules.cards import FACE_DOWN, UNKNOWN_CARD
from patience.rules.deals import Deal
from patience.rules.errors import InputError
from patience.rules.placement import with_card


def places(position):
    return [(pile, index) for pile, cards in enumerate(position.piles) for index in range(len(cards))]


def unknown_places(position):
    piles = position.piles
    return [
        (pile, index) for pile, index in places(position) if piles[pile][index] % FACE_DOWN == UNKNOWN_CARD
    ]


def with_cards(position, cards_by_place):
    piles = list(position.piles)
    for (pile, index), card in cards_by_place:
        piles[pile] = with_card(piles[pile], index, card)
    return position.changed(piles, moves=0)


def is_in_view(position, pile, index):
    return (pile, index) in with_cards(position, [((pile, index), UNKNOWN_CARD)]).unnamed()


def entered(position, chance):
    """As a player might enter it from real cards: with those in view, or with all but a few."""
    parts, placement = position.variant.parts, placement_of(position.variant)
    in_play = [(pile, index) for pile, index in places(position) if parts[pile].letter != "f"]
    out_of_view = [place for place in in_play if not is_in_view(position, *place)]
    for left_out in (
        out_of_view,
        *(chance.sample(some, min(len(some), 3)) for some in (out_of_view, in_play)),
    ):
        given = with_cards(position, [(place, UNKNOWN_CARD) for place in left_out])
        with suppress(InputError):  # A card of a run cannot be left out, or would then lie face down.
            start = placement.deal(given.piles, given.passes).start()
            if all(start.face_down(pile) == position.face_down(pile) for pile in range(len(parts))):
                yield start


def shuffled(position, chance):
    """A position that the player cannot tell from this one, in which every card has a name."""
    seen = position.variant.as_seen(position)
    cards = placement_of(position.variant).unplaced(seen.piles)
    chance.shuffle(cards)
    return with_cards(seen, zip(unknown_places(seen), cards, strict=True))


def game_from(position):
    return History(Deal(position.variant, (), b"", given=position))


def end_of_hints(position, truth, run):
    """Follows the hints where the cards lie as in `truth`, and names each unknown one that is uncovered."""
    history = game_from(with_cards(truth, [(place, UNKNOWN_CARD) for place in unknown_places(position)]))
    while True:
        while uncovered := [place for place in history.position.unnamed() if is_uncovered(truth, *place)]:
            pile, index = uncovered[0]
            history = named_history(history, pile, index, truth.piles[pile][index])
        hint = run(expert_hint(history))
        if hint is None:
            return history.position
        for move in hint.plan:
            history.play(move)
            truth = truth.after(move)


def is_uncovered(position, pile, index):
    top_first = position.variant.parts[pile].top_first
    return position.liftable(pile) and index == (0 if top_first else len(position.piles[pile]) - 1)
