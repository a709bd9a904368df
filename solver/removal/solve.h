#pragma once

#include "budget.h"
#include "counting.h"

// For a board with no hidden card. `solution` may be NULL.
Verdict solve(const Rules *rules, const Board *board, Counting *counting, Budget *budget, Line *solution);
