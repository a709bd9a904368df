// The model's part in the test tasks.
#include "exhaust/exhaust.h"

int board_cards_done(const Rules *rules, const Board *board) {
  return size_of(rules->tableau & ~board->left);
}

bool board_won(const Rules *rules, const Board *board) { return is_won(rules, board); }

int board_legal_moves(const Rules *rules, const Board *board, Move moves[MOST_MODEL_MOVES]) {
  Cards plays[MOST_PLAYS];
  int count = board_plays(rules, board, plays);
  for (int index = 0; index < count; index++) moves[index] = board_move(rules, board, plays[index]);
  return count;
}

int board_pack(const Rules *, const Board *board, uint8_t bytes[MOST_PACKED_BYTES]) {
  __builtin_memcpy(bytes, board, sizeof *board);
  return sizeof *board;
}

void board_unpack(const Rules *, const uint8_t *bytes, Board *board) {
  __builtin_memcpy(board, bytes, sizeof *board);
}
