// What the expert notices about a position in which a card is about to show: a list of rows of its network.
#pragma once

#include "model.h"

enum { ROWS = 1702, MOST_TRAITS = 8 + 5 * MOST_TABLEAU + 7 * KING };

typedef struct {
  int count;
  uint16_t rows[MOST_TRAITS];
} Traits;

void traits_of(const Rules *rules, const Board *board, Traits *traits);
