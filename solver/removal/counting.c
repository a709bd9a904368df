#include "counting.h"

enum { NEED_BITS = 3, PLENTY = SLOTS };

int pairs_needed(const Board *board, int rank) {
  Counts stock = board->in_stock + board->unseen;
  int these = count_of(board->in_tableau, rank) - count_of(stock, KING - rank);
  int partners = count_of(board->in_tableau, KING - rank) - count_of(stock, rank);
  int most = these > partners ? these : partners;
  return most > 0 ? most : 0;
}

// Where the need of a rank and its partner lies in a word of needs. Kings have a field that stays 0.
static int need_shift(int rank) { return NEED_BITS * at_most(rank, KING - rank); }
static int need_of(uint32_t needs, int rank) { return needs >> need_shift(rank) & ((1 << NEED_BITS) - 1); }

// Whether the needed pairs can all be made, if any other card may leave as soon as it is free.
static bool can_meet(Counting *counting, const Rules *rules, Board board, uint32_t needs) {
  if (!needs) return true;
  for (Cards idle = 1; idle;) {
    idle = 0;
    EACH (slot, board.free) idle |= (Cards)!need_of(needs, board.ranks[slot]) << slot;
    if (idle) board_apply(rules, &board, idle);
  }
  uint64_t key = ((uint64_t)needs << MOST_WITH_STOCK | (board.left & rules->tableau)) << 1;
  uint64_t *answer = &counting->answers[key * GOLDEN >> (64 - COUNTING_BITS)];
  if (*answer >> 1 == key >> 1) return *answer & 1;

  bool can = false;
  EACH (slot, board.free)
    EACH (other, board.free & -only(slot)) {
      int rank = board.ranks[slot];
      bool is_pair = rank + board.ranks[other] == KING;
      bool is_spare = other == slot && count_of(board.in_tableau, rank) > need_of(needs, rank);
      if (can || !(is_pair || is_spare)) continue;
      Board after = board;
      board_apply(rules, &after, only(slot) | only(other));
      can = can_meet(counting, rules, after, needs - ((uint32_t)is_pair << need_shift(rank)));
    }
  *answer = key | can;
  return can;
}

int least_spare(const Rules *rules, const Board *board) {
  Counts takers = board->in_tableau + board->in_stock + board->unseen + (board->top ? one_of(board->top) : 0);
  if (rules->wraps) takers += (Counts)count_of(takers, KING) + count_of(takers, ACE) * one_of(KING + 1);
  // Steps of two go through the odd ranks and then the even. A run that wraps may need a second lap.
  int least = PLENTY, run = PLENTY;
  for (int steps = rules->wraps ? 2 * KING : KING, rank = ACE; steps--; rank += 2) {
    if (rank > KING) rank -= KING, run = rules->wraps ? run : PLENTY;
    int waiting = count_of(board->in_tableau, rank);
    run = waiting ? at_most(run, count_of(takers, rank - 1)) + count_of(takers, rank + 1) - waiting : PLENTY;
    least = at_most(least, run);
  }
  return least;
}

bool counting_proves_loss(Counting *counting, const Rules *rules, const Board *board) {
  if (rules->matching == NEIGHBOURS) return least_spare(rules, board) < 0;
  uint32_t needs = 0;
  for (int rank = ACE; 2 * rank < KING; rank++)
    needs |= (uint32_t)pairs_needed(board, rank) << need_shift(rank);
  return !can_meet(counting, rules, *board, needs);
}
