#pragma once

#include "engine.h"

enum { PLAN_POSITIONS = 600000 }; // What the expert spends on finding a win.

// As `engine_solve`, but where it finds no win, `line` leads to the most cards home that it did find.
Verdict solve_or_advance(const Rules *rules, const Board *board, Budget *budget, Line *line);
