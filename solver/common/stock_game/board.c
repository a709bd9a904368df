#include "engine.h"

bool board_foundation_takes(const Rules *rules, const Board *board, int pile, Card card) {
  Card top = top_card(&board->piles[pile]);
  if (rank_of(card) != rank_of(top) + 1) return false;
  if (top != NO_CARD) return !rules->foundations_in_suit || suit_of(card) == suit_of(top);
  Card reserved = rules->reserved_ace[pile - rules->first_foundation];
  return reserved == NO_CARD || reserved == card;
}

bool rules_let_build(const Rules *rules, Card top, Card card, bool from_waste) {
  if (top == NO_CARD)
    return rules->vacancy == ANY_CARD || (rules->vacancy == KING_ONLY && rank_of(card) == KING) ||
           (rules->vacancy == WASTE_CARD_ONLY && from_waste);
  if (rank_of(card) + 1 != rank_of(top)) return false;
  if (rules->build == DOWN_ALTERNATING) return colour_of(card) != colour_of(top);
  return rules->build == DOWN_ANY_SUIT || suit_of(card) == suit_of(top);
}

int board_foundation_for(const Rules *rules, const Board *board, Card card) {
  for (int pile = rules->first_foundation; pile < rules->first_tableau; pile++)
    if (board_foundation_takes(rules, board, pile, card)) return pile;
  return -1;
}

static int cards_moved(const Rules *rules, const Board *board, Move move) {
  const Pile *source = &board->piles[move.source];
  if (move.source == STOCK_PILE || move.source == move.target || source->size == 0) return 0;
  if (move.target < rules->first_foundation) return 0;
  bool from_waste = move.source < rules->first_foundation;
  bool from_tableau = move.source >= rules->first_tableau;
  if (move.target < rules->first_tableau)
    return (from_waste || from_tableau) &&
           board_foundation_takes(rules, board, move.target, top_card(source));
  if (!from_waste && !from_tableau && !rules->gives_back) return 0;
  int most = from_tableau && rules->moves_runs ? source->size : 1;
  Card top = top_card(&board->piles[move.target]);
  for (int count = 1; count <= most && source->cards[source->size - count] < FACE_DOWN; count++)
    if (rules_let_build(rules, top, source->cards[source->size - count], from_waste)) return count;
  return 0;
}

Move board_move(const Rules *rules, const Board *board, int source, int target) {
  Move move = {(uint8_t)source, (uint8_t)target, 0};
  move.count = (uint8_t)cards_moved(rules, board, move);
  return move;
}

bool board_can_turn(const Rules *rules, const Board *board) {
  return board->piles[STOCK_PILE].size || (rules->recycles && board->piles[FIRST_WASTE].size);
}

bool board_allows(const Rules *rules, const Board *board, Move move) {
  if (is_turn(move)) return same_move(move, TURN) && board_can_turn(rules, board);
  return move.source < rules->pile_count && move.target < rules->pile_count &&
         cards_moved(rules, board, move) == move.count;
}

static void turn_stock(const Rules *rules, Board *board) {
  Pile *stock = &board->piles[STOCK_PILE];
  if (stock->size == 0) {
    *stock = board->piles[FIRST_WASTE];
    board->piles[FIRST_WASTE].size = 0;
    return;
  }
  int turned = 0;
  for (; turned < rules->wastes * rules->draw && turned < stock->size; turned++) {
    Pile *waste = &board->piles[FIRST_WASTE + turned / rules->draw];
    waste->cards[waste->size++] = stock->cards[turned];
  }
  stock->size = (uint8_t)(stock->size - turned);
  __builtin_memmove(stock->cards, stock->cards + turned, stock->size);
}

void board_play(const Rules *rules, Board *board, Move move) {
  if (is_turn(move)) {
    turn_stock(rules, board);
    return;
  }
  int count = move.count;
  Pile *source = &board->piles[move.source], *target = &board->piles[move.target];
  source->size = (uint8_t)(source->size - count);
  for (int index = 0; index < count; index++)
    target->cards[target->size++] = source->cards[source->size + index];
  if (source->size) source->cards[source->size - 1] &= FACE_DOWN - 1;
}

bool can_be_taken_back(const Rules *rules, Board board, Move move) {
  if (is_turn(move)) return false;
  board_play(rules, &board, move);
  return board_allows(rules, &board, (Move){move.target, move.source, move.count});
}
