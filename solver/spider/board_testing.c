// The model's part in the test tasks. It assumes nothing.
#include "../testing/test_tasks.h"

int board_legal_moves(const Rules *rules, const Board *board, Move moves[MOST_MODEL_MOVES]) {
  (void)rules;
  return legal_moves(board, moves);
}

bool board_won(const Rules *rules, const Board *board) {
  (void)rules;
  return is_won(board);
}

int board_cards_done(const Rules *rules, const Board *board) {
  (void)rules;
  int joined = KING * board->finished;
  for (const Column *column = board->columns; column < board->columns + COLUMNS; column++)
    for (int index = column->hidden + 1; index < column->size; index++)
      joined += continues(column->cards[index - 1], column->cards[index]);
  return joined;
}

int board_pack(const Rules *rules, const Board *board, uint8_t bytes[MOST_PACKED_BYTES]) {
  (void)rules;
  return pack(board, bytes);
}

void board_unpack(const Rules *rules, const uint8_t *bytes, Board *board) {
  (void)rules;
  unpack(bytes, board);
}
