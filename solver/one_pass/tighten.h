#pragma once

#include "model.h"

// Drops the moves that a line can do without. It ends where it did, but for the order of like piles,
// and passes no position twice. Needs a little of the arena, and does nothing without it.
void tighten_line(const Rules *rules, const Board *board, Line *line);
