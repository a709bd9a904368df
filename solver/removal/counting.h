// Proofs of a loss that ignore the stock's order, and so need no unseen card.
// docs/internals/solver-removal.md has them.
#pragma once

#include "model.h"

// What is known of the easier game of PAIRS. It starts zeroed, and holds for any position of one tableau.
enum { COUNTING_BITS = 12 };
typedef struct {
  uint64_t answers[1 << COUNTING_BITS];
} Counting;

bool counting_proves_loss(Counting *counting, const Rules *rules, const Board *board);

// PAIRS: how many of this rank must find their partners within the tableau.
int pairs_needed(const Board *board, int rank);

// NEIGHBOURS: over every run of alternate ranks, the least by which the cards that could take the
// tableau's outnumber those.
int least_spare(const Rules *rules, const Board *board);
