// For each position searched, the earliest time at which it was met. Keys are exact, and never 0.
#pragma once

#include "budget.h"

enum { TIME_BITS = 8, NEVER = (1 << TIME_BITS) - 1 };

// It starts zeroed, and grows in the arena.
typedef struct {
  uint64_t *entries;
  size_t size, used;
} Table;

// Notes the visit, and returns the earliest time before it: NEVER for a new key.
// If memory has run out, it exhausts the budget and returns 0.
int table_visit(Table *table, uint64_t key, int time, Budget *budget);
