// Grows the sets of all that could ever happen, each as if nothing else had, until they stop growing.
#include "position.h"

typedef struct {
  TalonSet reach, taken;
  CardSet at_hand; // `reach` and the reserve.
} Talon;

// A pass shows every third card, so what matters to each is whether none, one or two before it have gone.
// Besides, taking a card shows the one beneath it.
static void widen_reach(const Layout *layout, TalonSet left, CardSet cards, Talon *talon) {
  TalonSet reach = 0, earlier = talon->taken;
  EACH (card, cards) {
    TalonSet place = talon_bit(layout, card);
    talon->taken |= place;
    reach |= last_of(left & (place - 1));
  }
  TalonSet first = talon->taken & -talon->taken, rest = talon->taken ^ first, second = rest & -rest;
  if ((first | second) & ~earlier) reach |= every_third(left ^ first) | every_third(left ^ first ^ second);
  talon->at_hand |= talon_cards(layout, reach & ~talon->reach);
  talon->reach |= reach;
}

bool position_hopeless(const Layout *layout, const Position *position) {
  Talon talon = {position->reach, 0, position->reserve | talon_cards(layout, position->reach)};
  // Here `anchored` is each column's deepest card to turn up, and `loose` only gains the kings at their feet.
  Position best = *position;
  CardSet hosts = face_up(position), moved = released(position), home = position->home;
  while (best.anchored || talon.reach != position->left) {
    CardSet stuck = best.loose & ~home;
    CardSet bare = cards_of_pairs(pairs_with_more(hosts, rank_above(stuck)));
    CardSet fitting = rank_below(bare) | (size_of(stuck & KINGS) < best.king_columns ? KINGS : 0);
    CardSet homed = home_from(home | (hosts & bare) | talon.at_hand) & ~home;
    home |= homed;
    CardSet placed = fitting & (home | talon.at_hand) & ~hosts;
    CardSet leaving = (fitting | home) & (best.anchored | talon.at_hand) & ~moved;
    if (!(homed | placed | leaving)) return true;
    moved |= leaving;
    EACH (card, leaving & best.anchored) uncover(layout, &best, card);
    hosts |= placed | face_up(&best);
    if (leaving & position->talon && talon.reach != position->left)
      widen_reach(layout, position->left, leaving & position->talon, &talon);
  }
  return false;
}
