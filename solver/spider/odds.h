#pragma once

#include "steps.h"

// The network's log-odds for the best step, from which the odds are made.
float log_odds_of_board(const Rules *rules, const Board *board, Budget *budget);
