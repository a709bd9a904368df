// A search of every position that legal moves reach. It stores each one whole, so no hash can mislead it.
#pragma once

#include "engine.h"

enum { MOST_MODEL_MOVES = 1024, MOST_PACKED_BYTES = 512 };

// An engine provides these, in files named *_testing.c unless it ships this search.

// The same moves as the Python variant's, in any order. Returns their number.
int board_legal_moves(const Rules *rules, const Board *board, Move moves[MOST_MODEL_MOVES]);

bool board_won(const Rules *rules, const Board *board);

// From 0 to MAX_CARDS, and more when nearer a win.
int board_cards_done(const Rules *rules, const Board *board);

// Returns the length. Equal bytes mean the same game, and no packing is the start of a longer one.
typedef int Packer(const Rules *rules, const Board *board, uint8_t bytes[MOST_PACKED_BYTES]);
Packer board_pack;
void board_unpack(const Rules *rules, const uint8_t *bytes, Board *board);

// With a `solution` to fill it goes breadth first, for the shortest, and counts each move that it tries.
// With NULL it goes first where most cards are done, and counts each position that it goes on from.
Verdict exhaust(const Rules *rules, const Board *board, Packer *pack, Budget *budget, Line *solution);
