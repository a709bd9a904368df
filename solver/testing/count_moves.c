#include "test_tasks.h"

uint64_t count_moves(const Rules *rules, const Board *board, int depth) {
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
