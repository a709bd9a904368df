// The tasks that only a test build has. They use the engine's plain model, and none of its searches.
#pragma once

#include "engine.h"

enum { COUNT_MOVES = FIRST_TEST_TASK, SOLVE_UNPRUNED };

// The number of move sequences of this length, which binds the model to the Python rules.
uint64_t count_moves(const Rules *rules, const Board *board, int depth);

// Tries every legal move from every position: the referee for an engine's prunings.
Verdict unpruned_solve(const Rules *rules, const Board *board, Budget *budget);

// An engine provides the rest, in files named *_testing.c, which the shipped build leaves out.

enum { MOST_MODEL_MOVES = 1024, MOST_PACKED_BYTES = 512 };

// The same moves as the Python variant's, in any order. Returns their number.
int board_legal_moves(const Rules *rules, const Board *board, Move moves[MOST_MODEL_MOVES]);

bool board_won(const Rules *rules, const Board *board);

// From 0 to MAX_CARDS, and more when nearer a win.
int board_cards_done(const Rules *rules, const Board *board);

// Returns the length. Equal bytes mean the same game, and no packing is the start of a longer one.
int board_pack(const Rules *rules, const Board *board, uint8_t bytes[MOST_PACKED_BYTES]);
void board_unpack(const Rules *rules, const uint8_t *bytes, Board *board);
