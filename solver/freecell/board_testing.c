// The model's part in the test tasks. It assumes only that the order of the cells and columns is irrelevant.
#include "exhaust/exhaust.h"

int board_cards_done(const Rules *rules, const Board *board) { return cards_home(rules, board); }

bool board_won(const Rules *rules, const Board *board) { return cards_home(rules, board) == DECK_CARDS; }

int board_legal_moves(const Rules *rules, const Board *board, Move moves[MOST_MODEL_MOVES]) {
  int count = 0, free_cell = 0;
  while (free_cell < rules->cells && board->top[free_cell] != NO_CARD) free_cell++;
  for (Move move = {0}; move.source < rules->piles; move.source++) {
    move.count = 1;
    for (Card card = board->top[move.source]; is_card(card); card = board->under[card], move.count++)
      for (move.target = 0; move.target < rules->piles; move.target++)
        if ((move.target >= rules->cells || move.target == free_cell) && board_allows(rules, board, move))
          moves[count++] = move;
  }
  return count;
}

int board_pack(const Rules *, const Board *board, uint8_t bytes[MOST_PACKED_BYTES]) {
  __builtin_memcpy(bytes, board->under, CARD_LIMIT);
  return CARD_LIMIT;
}

void board_unpack(const Rules *rules, const uint8_t *bytes, Board *board) {
  *board = (Board){0};
  __builtin_memcpy(board->under, bytes, CARD_LIMIT);
  bool covered[CARD_LIMIT] = {0};
  for (Card card = SUITS; card < CARD_LIMIT; card++) covered[bytes[card]] = true;
  int cell = 0, column = rules->first_column;
  for (Card card = SUITS; card < CARD_LIMIT; card++) {
    if (covered[card]) continue;
    int pile = bytes[card] == HOME   ? rules->foundation[suit_of(card)]
               : bytes[card] == CELL ? cell++
                                     : column++;
    board->top[pile] = card;
  }
}
