#pragma once

#include "model.h"

// Leaves a line that ends in the same position, and passes none twice.
void cut_detours(const Rules *rules, const Board *board, Line *line);
