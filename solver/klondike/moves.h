// From steps and plays to the moves of the real game.
#pragma once

#include "engine.h"
#include "plays.h"

// Also makes its moves on the board.
void add_step(const Rules *rules, Board *board, Step step, Line *line);

// The moves that settle the position, which is the board's, and then make the plays, which win.
void write_solution(const Rules *rules, const Board *board, const Layout *layout, Position position,
                    const Play *plays, int count, Line *line);
