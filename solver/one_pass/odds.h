// What the expert shares with the odds.
#pragma once

#include "budget_part.h"
#include "estimate.h"
#include "sweep.h"

// By the best position in which to turn the stock that a sweep from the board finds.
Estimate estimate_by_sweep(Sweeper *sweeper, int positions);

static inline Verdict solve_within(const Rules *rules, const Board *board, Budget *budget, int positions,
                                   Line *solution) {
  Budget part = budget_part(budget, (uint64_t)positions);
  Verdict verdict = engine_solve(rules, board, &part, solution);
  budget_charge(budget, &part);
  return verdict;
}
