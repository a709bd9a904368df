// A position in which a card is about to turn up, as the network reads it. Each card in play is described by
// its own state and its relatives'. No suit is named, so what is learnt about one card holds for all.
#pragma once

#include "learnt.h"
#include "reveals.h"

// Where a card is, and how soon it could move.
enum { NO_PLACE_YET, PLACE_SOON, PLACE_NOW, READINESSES };
enum {
  HIDDEN = 0,
  BURIED_IN_TALON = HIDDEN + READINESSES,
  IN_REACH = BURIED_IN_TALON + READINESSES,
  ON_THE_TABLE = IN_REACH + READINESSES, // Anchored, over no card. Then the same with nothing on it.
  HIDING = ON_THE_TABLE + 2 * READINESSES,
  LOOSE = HIDING + 2 * READINESSES,
  AT_HOME = LOOSE + 4,
  NO_SUCH_CARD,
  STATES
};

// A role is a kind, except that a card which hides others has one of its own.
enum { HIDDEN_KIND, TALON_KIND, ANCHORED_KIND, LOOSE_KIND, KINDS, HIDING_ROLE = KINDS, ROLES };
enum { MOST_HIDDEN = 21, ROUNDS = 6, FEW = 4 };

// How a chain of parents ends, and what a chain of children serves.
enum { NO_PLACE, NEEDS_A_COLUMN, HAS_A_PLACE, CHAIN_ENDS };
enum { NO_CARD_SERVED, OTHER_CARD_SERVED, SHALLOW_COLUMN_SERVED, DEEP_COLUMN_SERVED, SERVICES };

// Where each table of weights starts.
enum {
  OWN_ROWS = 0,
  RANK_ROWS = OWN_ROWS + STATES,
  TWIN_ROWS = RANK_ROWS + KINDS * KING,
  PARENT_ROWS = TWIN_ROWS + KINDS * STATES,
  CHILD_ROWS = PARENT_ROWS + KINDS * STATES,
  LOWER_ROWS = CHILD_ROWS + KINDS * STATES,
  HIGHER_ROWS = LOWER_ROWS + KINDS * STATES,
  WAY_HOME_ROWS = HIGHER_ROWS + KINDS * STATES,
  STAGE_ROWS = WAY_HOME_ROWS + KINDS * FEW * FEW,
  DEPTH_ROWS = STAGE_ROWS + KINDS * (MOST_HIDDEN / 3 + 1),
  GROUPING_ROWS = DEPTH_ROWS + COLUMNS,
  TALON_PLACE_ROWS = GROUPING_ROWS + 3 * FEW * 2,
  TALON_NEXT_ROWS = TALON_PLACE_ROWS + MOST_TALON_CARDS,
  TALON_PRIOR_ROWS = TALON_NEXT_ROWS + 3 * 2 * (2 * READINESSES + 1),
  ROUND_ROWS = TALON_PRIOR_ROWS + 3 * (2 * READINESSES + 1),
  REACH_ROUND_ROWS = ROUND_ROWS + ROLES * ROUNDS * ROUNDS,
  UP_ROWS = REACH_ROUND_ROWS + ROUNDS * ROUNDS,
  DOWN_ROWS = UP_ROWS + ROLES * (FEW + 1) * CHAIN_ENDS,
  SUIT_ROWS = DOWN_ROWS + ROLES * SERVICES * 3 * 2,
  HIDDEN_COUNT_ROWS = SUIT_ROWS + ROLES * FEW * 3,
  TALON_COUNT_ROWS = HIDDEN_COUNT_ROWS + MOST_HIDDEN + 1,
  OPENED_DEPTH_ROWS = TALON_COUNT_ROWS + MOST_TALON_CARDS + 1,
  KING_COLUMN_ROWS = OPENED_DEPTH_ROWS + COLUMNS,
  MOVABLE_NOW_ROWS = KING_COLUMN_ROWS + (FEW + 1) * 3,
  MOVABLE_LATER_ROWS = MOVABLE_NOW_ROWS + COLUMNS * FEW,
  FEATURE_ROWS = MOVABLE_LATER_ROWS + COLUMNS * FEW,
};

typedef struct {
  const Layout *layout;
  Position position;
  CardSet hidden, hiding;
  uint8_t states[CARD_LIMIT + 4], roles[CARD_LIMIT];
  Unit *units[CARD_LIMIT];
} Scene;

void describe(const Layout *layout, const Reveal *reveal, Description *description);

// Its last part: what each card waits for, and what waits for it.
void describe_waiting(const Scene *scene, Whole *whole);
