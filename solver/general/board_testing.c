#include "exhaust/exhaust.h"

// Of the cells, and of the foundations, only the leftmost that takes a card is listed.
int board_legal_moves(const Rules *rules, const Board *board, Move moves[MOST_MODEL_MOVES]) {
  int found = 0;
  if (may_turn(rules, board)) moves[found++] = TURN;
  EACH_PILE(source, 0, rules->piles)
  for (int count = liftable(rules, board, source); count; count--)
    EACH_PILE(target, rules->first_cell, rules->piles) {
      Move move = {(uint8_t)source, (uint8_t)target, (uint8_t)count};
      if (found == MOST_MODEL_MOVES || !board_allows(rules, board, move)) continue;
      moves[found++] = move;
      if (target < rules->first_column)
        target = (target < rules->first_foundation ? rules->first_foundation : rules->first_column) - 1;
    }
  return found;
}

bool board_won(const Rules *rules, const Board *board) { return is_won(rules, board); }

int board_cards_done(const Rules *rules, const Board *board) { return cards_home(rules, board); }

int board_pack(const Rules *rules, const Board *board, uint8_t bytes[MOST_PACKED_BYTES]) {
  __builtin_memcpy(bytes, board, (size_t)board_bytes(rules));
  return board_bytes(rules);
}

void board_unpack(const Rules *rules, const uint8_t *bytes, Board *board) {
  __builtin_memcpy(board, bytes, (size_t)board_bytes(rules));
}
