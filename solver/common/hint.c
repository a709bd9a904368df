// Hints that keep to one plan, although nothing is remembered between requests. The plans that the player
// was or would have been given are made again, in order: a new one starts only where the last one ended or
// was left. So following hints plays whole plans, which never pass a position twice.
//
// A player may leave the plan at every move, so the retracing takes short cuts when it grows dear.
// Each starts a new plan at a point that depends only on the moves so far.
#include "hint.h"

enum {
  RETRACING_POSITIONS = 30000, // No further full plan is begun after this many.
  LIGHT_PLAN_POSITIONS = 1000,
  POSITIONS_TO_SET_UP = 300, // So that a long run of trivial plans counts too.
  STRIDE = 32,               // Light plans are retraced over the last one to two strides of moves.
};

typedef struct {
  const Rules *rules;
  const Line *since;
  Budget *budget;
  Line *plan;
  Board board;
  int played; // How many moves of `since` lead to `board`.
} Trail;

static void advance_to(Trail *trail, int played) {
  while (trail->played < played)
    board_play(trail->rules, &trail->board, trail->since->moves[trail->played++]);
}

static void make_plan(Trail *trail, uint64_t position_limit) {
  Budget budget = {.position_limit = position_limit};
  size_t mark = arena_mark();
  trail->plan->length = 0;
  engine_plan(trail->rules, &trail->board, &budget, trail->plan);
  arena_release(mark);
  trail->budget->positions += POSITIONS_TO_SET_UP + budget.positions;
}

// True if the player is still on the plan, of which the rest is then left. Otherwise moves on to where
// the next plan starts.
static bool follow_plan(Trail *trail) {
  Line *plan = trail->plan;
  const Move *moves = trail->since->moves + trail->played;
  int left = trail->since->length - trail->played, followed = 0;
  while (followed < left && followed < plan->length && same_move(moves[followed], plan->moves[followed]))
    followed++;
  bool completed = followed > 0 && followed == plan->length;
  if (followed < left || completed) {
    advance_to(trail, trail->played + followed + !completed);
    return false;
  }
  plan->length -= followed;
  __builtin_memmove(plan->moves, plan->moves + followed, (size_t)plan->length * sizeof(Move));
  return true;
}

static bool retrace_full_plans(Trail *trail) {
  uint64_t limit = trail->budget->positions + RETRACING_POSITIONS;
  while (trail->budget->positions < limit) {
    make_plan(trail, UINT64_MAX);
    if (follow_plan(trail)) return true;
  }
  return false;
}

static void retrace_light_plans(Trail *trail) {
  int length = trail->since->length, next_stride = STRIDE - length % STRIDE;
  advance_to(trail, length + next_stride - 2 * STRIDE);
  do make_plan(trail, LIGHT_PLAN_POSITIONS);
  while (!follow_plan(trail));
  if (trail->plan->length > next_stride) trail->plan->length = next_stride;
}

// For a position too hard for a light plan. Full plans start at round counts of moves, the roundest first,
// so a player who follows them is kept to each for twice as long as to the one before.
static void plan_from_round_counts(const Trail *settled) {
  int length = settled->since->length, tried = -1;
  for (int step = 2 * STRIDE; step; step /= 2) {
    int start = length - length % step;
    if (start < settled->played || start == tried) continue;
    Trail trail = *settled;
    advance_to(&trail, tried = start);
    make_plan(&trail, UINT64_MAX);
    if (follow_plan(&trail)) break;
  }
  if (settled->plan->length) settled->plan->length = 1;
}

void hint(const Rules *rules, const Board *board, const Line *since, Budget *budget, Line *plan) {
  Trail trail = {rules, since, budget, plan, *board, 0};
  if (retrace_full_plans(&trail)) return;

  // No position before an irreversible move can come again, so a new plan after it cannot close a loop.
  int settled = since->length;
  while (settled > 0 && !move_is_irreversible(rules, since->moves[settled - 1])) settled--;
  advance_to(&trail, settled);
  Trail from_settled = trail;
  if (!retrace_full_plans(&trail)) {
    retrace_light_plans(&trail);
    if (!plan->length) plan_from_round_counts(&from_settled);
  }

  // The next request after an irreversible move plans afresh, so promise nothing beyond one.
  for (int index = 0; index < plan->length; index++)
    if (move_is_irreversible(rules, plan->moves[index])) plan->length = index + 1;
}
