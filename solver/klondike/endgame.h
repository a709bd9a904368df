// Once the talon has been seen and at most one card is face down, that card is known by elimination.
#pragma once

#include "engine.h"

// If so, `whole` is the board with that card filled in.
bool is_endgame(const Rules *rules, const Board *board, Board *whole);

// Solves a whole board, with an effort that is the same for hints and for odds.
Verdict solve_endgame(const Rules *rules, const Board *whole, Budget *budget, Line *solution);
