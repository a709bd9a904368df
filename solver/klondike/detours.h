#pragma once

#include "engine.h"

// Where a card makes two moves and one or none would lead to the same board, leaves the others out.
// Only the line's last move may turn up a card.
void cut_detours(const Rules *rules, Board board, Line *line);
