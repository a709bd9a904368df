"""The ways to score a game of columns."""


class Scoring:
    """The points that a game starts with, and that each event adds.

    `a_pass` is for putting the waste back, where cards are turned one at a time. In `money`, a card that was
    dealt to a foundation counts like any other.
    """

    first = a_deck = a_move = a_pass = a_run = 0
    card_up = card_back = waste_to_column = turned_up = 0
    money = False

    def opening(self, decks: int, cards_home: int) -> int:
        return self.first + self.a_deck * decks + self.card_up * cards_home * self.money


class _Standard(Scoring):
    card_up = 10
    card_back = -15
    waste_to_column = 5
    turned_up = 5
    a_pass = -20


class _Vegas(Scoring):
    money = True
    a_deck = -52
    card_up = 5
    card_back = -5


class _Spider(Scoring):
    first = 500
    a_move = -1
    a_run = 100


SCORING = {"standard": _Standard(), "vegas": _Vegas(), "spider": _Spider()}
