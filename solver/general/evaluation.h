// How far from a win a position looks: a weighted sum of counts, each of which is relative to the rules.
#pragma once

#include "steps.h"

// A card is loose if it lies on one that it could not be built on. A lift is a group that moves as one.
enum {
  A_MOVE,
  CROWDING,    // For each earlier position of the search that had the same loose cards.
  NOTHING_NEW, // If each column has looked the same in some earlier position.
  IN_COLUMN,
  DOWN,
  DOWN_PAIRS,
  LOOSE_OVER_DOWN,
  LOOSE,
  LOOSE_RANK,
  LOOSE_KING,
  LOOSE_OVER_LOWER,
  LOOSE_OVER_HOST,
  LOOSE_PAIRS,
  LOOSE_WITH_HOST, // One that could be built on a column now.
  OFF_SUIT,
  BOTTOM, // A column's bottom card, by how far it is below a king.
  OVER_LOWER,
  OVER_SUIT, // Over a lower card of its suit.
  CARDS_OVER_NEXT,
  LIFTS_OVER_NEXT, // Over a card that a foundation takes,
  LIFTS_OVER_SOON, // or will after one or two more.
  LIFTS_OVER_LOW,
  SHORTEST_COLUMN,
  FIRST_SPACE,
  MORE_SPACES,
  SPACES_BEFORE_TURN,
  FULL_CELL,
  CELL_RANK,
  NO_ROOM,
  WANTED, // For each card that the columns take.
  UNEVEN_HOME,
  IN_RESERVE,
  IN_STOCK,
  IN_WASTE,
  WASTE_OVER_SUIT,
  WASTE_OVER_NEXT,
  WASTE_LOW,
  IN_TALON, // A card of the stock or the waste, where passes have no limit.
  A_PASS,
  TERMS
};

// One set of weights finds wins, and the other plays without seeing.
enum { SOLVING, PLAYING, WEIGHT_SETS };

typedef struct {
  int16_t of[TERMS];
} Weights;

static inline const Weights *tuned_weights(int set) { return (const Weights *)learnt->terms + set; }

// Where the stock deals only on full columns, a search that prizes empty ones may never deal.
static inline void prefer_full_columns(const Rules *rules, const Board *board, Weights *weights) {
  if (rules->sheet.stock == SHEET_STOCK_FULL_COLUMNS && height(board, STOCK))
    weights->of[SPACES_BEFORE_TURN] = 80;
}

typedef struct {
  int cost;
  uint32_t looseness; // A hash of the loose cards, and of how many are home and in the stock.
} Evaluation;

// `hashes` are position_key's. `salt` tells these rules and weights from any others, as piles are remembered.
Evaluation evaluate(const Rules *rules, const Board *board, const Weights *weights, const uint64_t hashes[],
                    uint64_t salt);
