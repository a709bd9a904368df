// Chooses a way to turn up a card: by the network, and where that is close, by averaging over every card
// that could turn up next (expectimax).
#pragma once

#include "description.h"

// How much worse a plain move, which sends an ace home or turns up a card, may look and still be made.
// Of many ways to wait, one is often overrated, so self-play wins as often with this as with none.
static const float PLAIN_MOVE_ALLOWANCE = 0.04f;

static inline bool spent(const Budget *budget) { return budget->positions >= budget->position_limit; }

// Gives each of one or more reveals its worth, by the network, and sorts them, the best first. Returns that
// one.
const Reveal *rank_reveals(const Layout *layout, Reveals *reveals, Budget *budget);

// False if it finds no way. It looks further only until the budget is spent.
bool choose_route(Layout *layout, const Position *position, Budget *budget, Route *route);

// The chance of winning by the network alone.
float worth_of(const Layout *layout, const Position *position, Budget *budget);
float worth_after(const Layout *layout, const Position *position, Step reveal, Budget *budget);

// The position that a reveal leads to, and its closer worth. They are kept, as many moves leave the same
// ones.
typedef struct {
  CardSet loose, home, talon, at_hand;
  float worth;
} KnownWorth;

enum { MOST_KNOWN_WORTHS = 64 };

typedef struct {
  int count;
  KnownWorth items[MOST_KNOWN_WORTHS];
} KnownWorths;

// The same chances, but averaged over every card that could turn up next. Two or more are face down.
float closer_worth_of(Layout *layout, const Position *position, KnownWorths *known, Budget *budget);
float closer_worth_after(Layout *layout, const Position *position, Step reveal, KnownWorths *known,
                         Budget *budget);
