// The cards that the player has not seen: guesses at the talon's, and the last one, known by elimination.
#pragma once

#include "engine.h"
#include "position.h"

bool talon_has_unseen(const Board *board);

// Reads the board, with its unseen talon cards as they lie in the guess of this number. A guess changes
// little when one more card is seen, so neither does an average over guesses.
void position_from_guess(const Rules *rules, const Board *board, int guess, Layout *layout,
                         Position *position);

// Whether the talon has been seen and at most one card is face down. `whole` then has that card filled in.
bool is_endgame(const Rules *rules, const Board *board, Board *whole);

// Solves a whole board, with an effort that is the same for hints and for odds.
Verdict solve_endgame(const Rules *rules, const Board *whole, Budget *budget, Line *solution);
