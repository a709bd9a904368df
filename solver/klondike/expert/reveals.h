// The ways to turn up a card, found without looking at one: in a Layout read from what the player has seen,
// UNSEEN lies under each anchored card that hides any.
#pragma once

#include "budget.h"
#include "position.h"
#include "random.h"

enum { MOST_REVEALS = 64, MOST_ROUTE_STEPS = 96 };

typedef struct {
  int length;
  Step steps[MOST_ROUTE_STEPS];
} Route;

// A step that turns up a card, and the position that it is made from.
typedef struct {
  Position from;
  Step step;
  bool delays; // Its route goes to the talon while a card could be turned up instead.
  int node;    // For route_to.
  float worth; // For the caller.
} Reveal;

typedef struct {
  int count;
  Reveal items[MOST_REVEALS];
} Reveals;

// Looks at `breadth` positions, nearest first, and on to `most` while it has found nothing.
typedef struct {
  int breadth, most;
} Effort;

enum { MOST_SEARCH_NODES = 30000 };

// Leaves out a way that has a step which could as well wait until the card is seen.
void find_reveals(const Layout *layout, const Position *start, Effort effort, Budget *budget, Reveals *found);

// The steps of a reveal that the latest search found, the revealing one included.
void route_to(const Reveal *reveal, Route *route);

// The nearest way to a reveal, by any steps at all. Failing that, the way to the fewest talon cards and then
// the most cards home. Returns the reveal, which lasts until the next call, or NULL.
const Reveal *last_resort(const Layout *layout, const Position *start, Budget *budget, Route *route);

// Makes the reveal's step, and finds `card` underneath.
Position turned_up(Layout *layout, const Reveal *reveal, Card card);

static inline CardSet face_down(const Position *position) {
  return DECK & ~(face_up(position) | position->home | position->talon);
}

static inline bool turns_up(const Layout *layout, const Position *position, Step step) {
  return only(step.card) & position->anchored && layout->depth[step.card];
}

// The anchored cards that lie on face-down ones.
static inline CardSet hiding_cards(const Layout *layout, const Position *position) {
  CardSet hiding = 0;
  EACH (card, position->anchored) hiding |= layout->depth[card] ? only(card) : 0;
  return hiding;
}

// The layout as the player sees it.
static inline Layout layout_as_seen(Layout layout, const Position *position) {
  EACH (card, hiding_cards(&layout, position)) layout.under[card] = UNSEEN;
  return layout;
}

// The cards that can take a step to a foundation, and those that can to the tableau.
typedef struct {
  CardSet to_home, to_tableau;
} Options;

static inline Options options_of(const Layout *layout, const Position *position) {
  CardSet at_hand = layout->draw == 1 ? position->talon : talon_cards(layout, position->reach);
  return (Options){fits_home(position) & (face_up(position) | at_hand),
                   fits_tableau(position) & (position->anchored | at_hand | foundation_tops(position->home))};
}

static inline bool allows(Options options, Step step) {
  return (step.to_home ? options.to_home : options.to_tableau) & only(step.card);
}

// The cards that lose nothing by going home now. Taking one from the talon regroups it, unless in draw 1.
static inline CardSet safe_steps(const Layout *layout, const Position *position) {
  CardSet free_to_go = layout->draw == 1 ? DECK : face_up(position);
  return fits_home(position) & safe_at_home(position->home) & free_to_go;
}

// Takes one of the cards out of the set, by chance.
static inline Card draw_card(Random *random, CardSet *cards) {
  CardSet rest = *cards;
  for (int skipped = random_below(random, size_of(rest)); skipped; skipped--) rest &= rest - 1;
  *cards ^= rest & -rest;
  return lowest(rest);
}
