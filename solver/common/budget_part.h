// Lets one stage of a search spend only a part of its budget.
#pragma once

#include "engine.h"

static inline Budget budget_part(const Budget *whole, uint64_t positions) {
  Budget part = *whole;
  if (part.position_limit - part.positions > positions) part.position_limit = part.positions + positions;
  return part;
}

// A part that ended short of its limit ran out of time, and so has the whole.
static inline void budget_charge(Budget *whole, const Budget *part) {
  whole->positions = part->positions;
  whole->exhausted |= part->exhausted && part->positions < part->position_limit;
}

static inline Verdict solve_within(const Rules *rules, const Board *board, Budget *budget, int positions,
                                   Line *solution) {
  ARENA_SCOPE;
  Budget part = budget_part(budget, (uint64_t)positions);
  solution->length = 0;
  Verdict verdict = engine_solve(rules, board, &part, solution);
  budget_charge(budget, &part);
  return verdict;
}
