// The tasks that only a test build has. They use the engine's plain model, and none of its prunings.
#pragma once

#include "exhaust/exhaust.h"

enum { COUNT_MOVES = FIRST_TEST_TASK, SOLVE_UNPRUNED };

// The number of move sequences of this length, which binds the model to the Python rules.
static inline uint64_t count_moves(const Rules *rules, const Board *board, int depth) {
  if (depth == 0) return 1;
  Move moves[MOST_MODEL_MOVES];
  uint64_t total = 0;
  for (int index = board_legal_moves(rules, board, moves); index--;) {
    Board after = *board;
    board_play(rules, &after, moves[index]);
    total += count_moves(rules, &after, depth - 1);
  }
  return total;
}
