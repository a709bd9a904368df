#include "endgame.h"

#include "guess.h"

enum { ENDGAME_POSITIONS = 100000 };

bool is_endgame(const Rules *rules, const Board *board, Board *whole) {
  CardSet unseen = unseen_cards(rules, board);
  if (count_of(unseen) > 1 || talon_has_unseen(board)) return false;
  *whole = *board;
  for (Pile *pile = whole->piles + rules->first_tableau; pile < whole->piles + rules->pile_count; pile++)
    if (pile->size && pile->cards[0] >= FACE_DOWN) pile->cards[0] = lowest(unseen) + FACE_DOWN;
  return true;
}

Verdict solve_endgame(const Rules *rules, const Board *whole, Budget *budget, Line *solution) {
  Budget own = {.position_limit = ENDGAME_POSITIONS};
  size_t mark = arena_mark();
  solution->length = 0;
  Verdict verdict = engine_solve(rules, whole, &own, solution);
  arena_release(mark);
  budget->positions += own.positions;
  return verdict;
}
