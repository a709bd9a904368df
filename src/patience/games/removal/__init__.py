"""Games that are won by clearing the tableau, whose cards never move within it."""

from patience.games.removal.pairing import Pairing
from patience.games.removal.places import pyramid_of

VARIANTS = (Pairing("pyramid", pyramid_of(7), passes=3),)
