#pragma once

#include "budget.h"
#include "model.h"

// Visits every position that can be reached, breadth first. Only this search may say UNWINNABLE.
Verdict exhaust(const Rules *rules, const Board *board, Budget *budget, Line *solution);
