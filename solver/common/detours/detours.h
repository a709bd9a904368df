// Where the same cards move twice, one move or none often does as well.
#pragma once

#include "engine.h"

// An engine provides these. The hash tells apart all the boards that moves can reach from one.
uint64_t board_hash(const Board *board);
int count_hidden(const Board *board); // It falls when a card shows.

// Tries to cut the detour that starts with move `first`, before which the board stands. The line ends in the
// same position. If it is `blind`, as a plan is, no card shows sooner than it did. Otherwise it looks no
// further than the next turn of the stock.
bool cut_detour(const Rules *rules, const Board *board, Line *line, int first, bool blind);
