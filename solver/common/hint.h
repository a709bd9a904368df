#pragma once

#include "engine.h"

// The plan after `since`, the moves made since `board`, where a new card last showed.
// Asked again after any part of the plan is played, it gives the rest.
void hint(const Rules *rules, const Board *board, const Line *since, Budget *budget, Line *plan);
