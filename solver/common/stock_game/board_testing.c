// The model's part in the test tasks. It assumes only that the order of the tableau piles is irrelevant.
#include "exhaust/exhaust.h"

int board_cards_done(const Rules *rules, const Board *board) {
  int home = 0;
  for (int pile = rules->first_foundation; pile < rules->first_tableau; pile++)
    home += board->piles[pile].size;
  return home;
}

bool board_won(const Rules *rules, const Board *board) {
  return board_cards_done(rules, board) == 4 * KING * rules->decks;
}

int board_legal_moves(const Rules *rules, const Board *board, Move moves[MOST_MODEL_MOVES]) {
  if (board_won(rules, board)) return 0;
  int count = 0;
  if (board_can_turn(rules, board)) moves[count++] = TURN;
  for (int source = FIRST_WASTE; source < rules->pile_count; source++) {
    int home = board_foundation_for(rules, board, top_card(&board->piles[source]));
    for (int target = rules->first_foundation; target < rules->pile_count; target++) {
      if (target != home && target < rules->first_tableau) continue;
      moves[count] = board_move(rules, board, source, target);
      count += moves[count].count > 0;
    }
  }
  return count;
}

static bool bottom_sorts_before(const Pile *pile, const Pile *other) {
  for (int index = 0; index < pile->size && index < other->size; index++)
    if (pile->cards[index] != other->cards[index]) return pile->cards[index] < other->cards[index];
  return pile->size < other->size;
}

int board_pack(const Rules *rules, const Board *board, uint8_t bytes[MOST_PACKED_BYTES]) {
  const Pile *order[MAX_PILES];
  for (int pile = 0; pile < rules->pile_count; pile++) order[pile] = &board->piles[pile];
  SORT(order + rules->first_tableau, rules->pile_count - rules->first_tableau,
       bottom_sorts_before(one, other));
  int length = 0;
  for (int pile = 0; pile < rules->pile_count; pile++) {
    bytes[length++] = order[pile]->size;
    for (int index = 0; index < order[pile]->size; index++) bytes[length++] = order[pile]->cards[index];
  }
  return length;
}

void board_unpack(const Rules *rules, const uint8_t *bytes, Board *board) {
  for (Pile *pile = board->piles; pile < board->piles + rules->pile_count; pile++) {
    pile->size = *bytes++;
    for (int index = 0; index < pile->size; index++) pile->cards[index] = *bytes++;
  }
}
