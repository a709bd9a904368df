// The search's moves. A card comes down from a foundation or the reserve only when another needs it to lie
// on, and leaves the reserve for a foundation only when a higher card follows it there.
#pragma once

#include "position.h"

// `support` comes down, the highest rank first. Then a card bound for home is preceded by the lower cards of
// its suit from the reserve. Then the step is made.
typedef struct {
  CardSet support;
  Step step;
  int score; // For the caller.
} Play;

// Writes the plays from `first` on, leaving out those of talon cards beyond `reach`.
// Returns their end, which is `limit` if some may not have fitted.
Play *list_plays(const Layout *layout, const Position *position, TalonSet reach, Play *first, Play *limit);

// The reserve cards that go home ahead of the step.
static inline CardSet escort_of(const Position *position, Step step) {
  return step.to_home ? lower_in_suit(step.card) & position->reserve : 0;
}

// The cards that lose nothing by going home now: a loose one can come back, and a safe one need not.
static inline CardSet settling_cards(const Position *position) {
  CardSet safe = safe_at_home(position->home) & (position->anchored | position->reserve);
  return fits_home(position) & (position->loose | safe);
}

static inline void settle(const Layout *layout, Position *position) {
  for (CardSet cards; (cards = settling_cards(position));)
    position_play(layout, position, (Step){lowest(cards), true});
}

// Makes the play, and settles.
static inline void make_play(const Layout *layout, Position *position, const Play *play) {
  CardSet escort = escort_of(position, play->step), taken = (play->support | escort) & position->reserve;
  position->reserve ^= taken;
  EACH (card, taken) position->releases += layout->weight[card];
  position->home = (position->home | escort) & ~play->support;
  position->loose |= play->support;
  position_play(layout, position, play->step);
  settle(layout, position);
}
