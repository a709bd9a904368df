// Searches again with a dearer price on each move, and keeps the shortest line after tightening.
#include "beam.h"
#include "engine.h"
#include "tighten.h"

static const Beam BEAM = {.width = 4, .positions = 200, .endgame_positions = 2000};
enum { FIRST_MOVE_COST = 80, LAST_MOVE_COST = 320 };

static void try_move_cost(const Rules *rules, const Board *board, int move_cost, Line *solution) {
  Budget budget = {.position_limit = UINT64_MAX};
  size_t mark = arena_mark();
  Line *rival = arena_take(sizeof *rival);
  Sweeper *sweeper = rival ? sweeper_for_beam(rules, board, tuned_weights(rules), &budget, BEAM) : NULL;
  if (sweeper) sweeper->temper.move_cost = move_cost;
  if (sweeper && beam_run(sweeper, BEAM)) {
    sweeper_line(sweeper, sweeper->won, rival);
    tighten_line(rules, board, rival);
    if (rival->length < solution->length) *solution = *rival;
  }
  arena_release(mark);
}

void engine_shorten(const Rules *rules, const Board *board, Line *solution) {
  tighten_line(rules, board, solution);
  for (int cost = FIRST_MOVE_COST; cost <= LAST_MOVE_COST; cost *= 2)
    try_move_cost(rules, board, cost, solution);
}
