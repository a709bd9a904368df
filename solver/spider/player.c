// The fair expert takes the best step that a long search finds. Once no card is hidden, it solves the game.
#include "budget_part.h"
#include "engine.h"
#include "shorten.h"
#include "steps.h"

static const Effort CAREFUL = {8000, 16000, false}, THOROUGH = {200, 7000, true};

enum { ENDGAME_POSITIONS = 5000 };

static bool plan_a_win(const Rules *rules, const Board *board, Budget *budget, Line *plan) {
  Budget part = budget_part(budget, ENDGAME_POSITIONS);
  bool wins = engine_solve(rules, board, &part, plan) == WINNABLE;
  budget_charge(budget, &part);
  return wins;
}

static void plan_a_step(const Rules *rules, Board board, Budget *budget, Line *plan) {
  Steps steps;
  Effort effort = CAREFUL;
  // Dozens of light plans may be made for one hint, and each must have enough left to fill columns for a
  // deal.
  if (budget->position_limit < (uint64_t)effort.most) effort.views = (int)budget->position_limit / 16;
  find_steps(rules, &board, effort, budget, &steps);
  if (!steps.count) find_steps(rules, &board, THOROUGH, budget, &steps);
  if (steps.count) plan->length = take_step(rules, &board, steps.items, plan->moves);
}

void engine_plan(const Rules *rules, const Board *board, Budget *budget, Line *plan) {
  if (count_hidden(board) || !plan_a_win(rules, board, budget, plan))
    plan_a_step(rules, *board, budget, plan);
  cut_detours(rules, board, plan);
}
