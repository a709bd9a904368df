"""Stands in for a mouse or a finger, and for page/table/pointer.js. It knows only what the view shows."""

import math


class Hand:
    def __init__(self, player, *, mouse):
        self.player, self.mouse = player, mouse

    @property
    def card_size(self):
        return self.player.view["layout"]["cardWidth"], self.player.view["layout"]["cardHeight"]

    def box(self, pile, count=1):
        """The left, top, width and height of what shows of a card, or of an empty pile."""
        (x, y), (width, height), view = self.player.place(pile), self.card_size, self.player.piles[pile]
        fan = view["fan"] or [0]
        strip = fan[1 - count] - fan[-count] if count > 1 else None
        if view["across"]:
            return x + fan[-count], y, strip or width, height
        return x, y + fan[-count], width, strip or height

    def middle(self, pile, count=1):
        """Of a card's upper half, which a row of a pyramid leaves in view."""
        x, y, width, height = self.box(pile, count)
        return x + width / 2, y + height / (2 if count > 1 else 5)

    def trace(self, start, *shifts, lasts=80, after=1000, again=False, cancelled=False, turn_button=False):
        """Comes down at `start`, passes through the shifts and lifts. A shift may be something to call."""
        player, (x, y), reach, shift = self.player, start, 0, (0, 0)
        player.tick += after
        player.do("press", x=x, y=y, at=player.tick, mouse=self.mouse, turnButton=turn_button)
        lift_at = player.effects["liftAt"] or math.inf
        for step in shifts:
            if callable(step):
                step()
                continue
            shift, reach = step, max(reach, math.hypot(*step))
            if reach > lift_at:
                lift_at = math.inf
                player.do("lift")
        player.tick += lasts
        end = {"x": x + shift[0], "y": y + shift[1], "at": player.tick, "reach": reach}
        # The system counts a mouse's clicks, but not a finger's taps.
        player.do("release", **end, cancelled=cancelled, again=again and self.mouse, stray=False)
