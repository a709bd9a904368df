// Solves the game after each move. A search ends as soon as it meets a position that another has won from.
#include "budget_part.h"
#include "engine.h"
#include "search.h"

enum { ODDS_POSITIONS = 60000, FIRST_SHARE = 400, GROWTH = 4 };

// Wins are found far sooner than losses are proved, so few of the moves that stay undecided can win, and
// fewer still where another move's win was there to be met.
enum { UNDECIDED = 1700, UNDECIDED_BESIDE_A_WIN = 900 };

static Chance proved_chance(Search *search, const Board *board, const Weights *weights, Budget *budget) {
  Verdict verdict = search_run(search, board, weights, budget);
  if (verdict == WINNABLE) search_mark_way(search, search->furthest, WINNABLE);
  if (verdict == UNWINNABLE) search_mark_lost(search);
  return verdict == WINNABLE ? CERTAIN : verdict == UNWINNABLE ? HOPELESS : UNDECIDED;
}

Chance engine_odds(const Rules *rules, const Board *board, const Line *moves, Budget *budget,
                   Chance after[]) {
  for (int index = 0; index < moves->length; index++) after[index] = UNDECIDED;
  Search search;
  Budget allowed = budget_part(budget, ODDS_POSITIONS);
  bool open = search_open(&search, rules, ODDS_POSITIONS);
  for (uint32_t share = FIRST_SHARE, turn = 0; open && share < ODDS_POSITIONS; share *= GROWTH, turn++)
    for (int index = 0; index < moves->length; index++) {
      if (after[index] != UNDECIDED) continue;
      Board next = *board;
      board_play(rules, &next, moves->moves[index]);
      Budget part = budget_part(&allowed, share);
      after[index] = proved_chance(&search, &next, turn % 2 ? &QUICK_WEIGHTS : &HARD_WEIGHTS, &part);
      budget_charge(&allowed, &part);
    }
  budget_charge(budget, &allowed);
  Chance best = best_chance(after, moves->length);
  for (int index = 0; index < moves->length; index++)
    if (best == CERTAIN && after[index] == UNDECIDED) after[index] = UNDECIDED_BESIDE_A_WIN;
  return best;
}
