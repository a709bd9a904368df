#pragma once

#include "search.h"

// The manner of a search that only tries for a win, with about so many positions. They differ by `attempt`.
Manner winning_manner(const Rules *rules, const Board *board, const Weights *weights, int attempt,
                      uint32_t positions);

// Takes detours out of a line. If it is `blind`, no card shows sooner than it did.
void straighten(const Rules *rules, const Board *board, Line *line, bool blind);
