// The fair expert. It never reads the stock, only imagines it.
#include "budget_part.h"
#include "outlook.h"
#include "unseen.h"

enum { GLANCE_POSITIONS = 500, MOST_PLAN_POSITIONS = 30000, RATED = 32, TRIED = 8 };
enum { TURNS_AHEAD = 2, AHEAD_POSITIONS = 100, AHEAD_ENDGAME = 100 };
enum { SCORE_OF_WINNING = 20000 }; // So that one disaster outweighs many small gains.
enum { WINNING_POSITIONS = 150000, RETRY_POSITIONS = 10000, PROGRESS_POSITIONS = 10000 };

// The score that quick play reaches a few turns on, with the stock as it is now imagined.
static int score_ahead(Sweeper *sweeper, const Node *node) {
  Node *first_node = sweeper->next_node;
  Cell *first_cell = sweeper->next_cell;
  Beam beam = {1, AHEAD_POSITIONS, AHEAD_ENDGAME};
  for (int turn = 0; turn < TURNS_AHEAD && node->layout.in_stock; turn++) {
    beam_turn(sweeper, beam, &node, 1);
    sweep_best(sweeper, 1, &node);
  }
  int score = (sweeper->won ? sweeper->won : node)->score;
  if (node->layout.in_stock) {
    float outlook = outlook_of(&sweeper->game, &node->layout);
    score += (int)(SCORE_OF_OUTLOOK * outlook + SCORE_OF_WINNING * logistic(outlook));
  }
  sweeper->next_node = first_node;
  sweeper->next_cell = first_cell;
  sweeper->won = NULL;
  return score;
}

// Tries the candidates on the same imagined stocks, and drops the worse half after each round.
static const Node *best_candidate(Sweeper *sweeper, const Board *seen, int samples, Candidate found[],
                                  int count) {
  Random random = {sweeper->start.key};
  for (; count > 1; count = (count + 1) / 2) {
    for (int sample = 0; sample < samples / count; sample++) {
      shuffle_unseen(seen, sweeper->game.stock, &random);
      for (int index = 0; index < count; index++)
        found[index].total += score_ahead(sweeper, found[index].node);
    }
    if (sweeper->budget->exhausted) break;
    SORT(found, count, one.total > other.total);
  }
  return found[0].node;
}

// Returns how many are left, which is all of them if none is better.
static int drop_deadlocked(Sweeper *sweeper, const Board *seen, Candidate found[], int count) {
  int kept = 0;
  for (int index = 0; index < count; index++)
    if (!seems_deadlocked(seen, sweeper, &found[index].node->layout)) found[kept++] = found[index];
  return kept ? kept : count;
}

// The safer the game, the more the expert cares to keep it short, and the less it needs to look ahead.
typedef struct {
  float least_chance; // That quick play wins.
  int shuffle_cost, samples, positions;
} Manner;

static const Manner MANNERS[] = {
    {0.98f, 140, 8, 4000}, {0.95f, 65, 32, 8000}, {0, 0, 32, MOST_PLAN_POSITIONS}};

static Manner choose_manner(Sweeper *sweeper) {
  Candidate glanced;
  sweep_from_board(sweeper, GLANCE_POSITIONS, LIKELY_MOVES);
  find_candidates(sweeper, 1, &glanced);
  const Manner *manner = MANNERS;
  while (logistic(glanced.outlook) < manner->least_chance) manner++;
  // Where an empty pile takes nothing, games are short anyway.
  if (family_of(&sweeper->game.rules) != DEAD_VACANCIES) sweeper->temper.shuffle_cost = manner->shuffle_cost;
  return *manner;
}

static void plan_to_turn(const Rules *rules, const Board *board, const Board *seen, Budget *budget,
                         Line *plan) {
  ARENA_SCOPE;
  int nodes = MOST_PLAN_POSITIONS + TURNS_AHEAD * AHEAD_POSITIONS + AHEAD_ENDGAME;
  Sweeper *sweeper = sweeper_create(rules, board, tuned_weights(), budget, nodes, nodes);
  if (!sweeper) return;
  Manner manner = choose_manner(sweeper);
  Candidate found[RATED];
  sweep_from_board(sweeper, manner.positions, LIKELY_MOVES);
  int count = drop_deadlocked(sweeper, seen, found, at_most(find_candidates(sweeper, RATED, found), TRIED));
  sweeper_line(sweeper, best_candidate(sweeper, seen, manner.samples, found, count), plan);
}

// Fewer cards in the wastes comes first: no move undoes it, so progress cannot go in circles.
static int progress_of(const Layout *layout) { return layout->at_home - (MAX_CARDS + 1) * layout->in_wastes; }

static void plan_progress(const Rules *rules, const Board *board, Budget *budget, Line *plan) {
  ARENA_SCOPE;
  Sweeper *sweeper =
      sweeper_create(rules, board, tuned_weights(), budget, PROGRESS_POSITIONS, PROGRESS_POSITIONS);
  if (!sweeper) return;
  sweep_from_board(sweeper, PROGRESS_POSITIONS, ALL_MOVES);
  const Node *best = sweeper->first_of_sweep;
  for (const Node *node = sweeper->first_of_sweep; node < sweeper->next_node; node++) {
    int gain = progress_of(&node->layout) - progress_of(&best->layout);
    if (gain > 0 || (gain == 0 && node->moves_made < best->moves_made)) best = node;
  }
  sweeper_line(sweeper, best, plan);
}

// Without a win, progress is made until none is found. A later plan from that end is empty, or wins.
static void plan_endgame(const Rules *rules, const Board *board, Budget *budget, Line *plan) {
  Line stage;
  Board reached = *board;
  Verdict verdict = UNKNOWN;
  do {
    stage.length = 0;
    if (verdict == UNKNOWN)
      verdict =
          solve_within(rules, &reached, budget, plan->length ? RETRY_POSITIONS : WINNING_POSITIONS, &stage);
    if (verdict != WINNABLE) plan_progress(rules, &reached, budget, &stage);
    if (plan->length + stage.length > MAX_LINE) break;
    for (int index = 0; index < stage.length; index++) add_move(rules, &reached, stage.moves[index], plan);
  } while (stage.length && verdict != WINNABLE);
}

// What follows the uncovering of an unseen card was planned on a guess.
static void stop_at_first_discovery(const Rules *rules, Board board, Line *plan) {
  for (int index = 0; index < plan->length; index++) {
    Move move = plan->moves[index];
    board_play(rules, &board, move);
    if (is_unseen(top_of(&board, move.source))) plan->length = index + 1;
  }
}

void engine_plan(const Rules *rules, const Board *board, Budget *budget, Line *plan) {
  Board imagined = *board;
  fill_unseen(rules, &imagined);
  if (height(board, STOCK))
    plan_to_turn(rules, &imagined, board, budget, plan);
  else
    plan_endgame(rules, &imagined, budget, plan);
  shorten_line(rules, &imagined, plan);
  if (height(board, STOCK)) line_add(plan, TURN);
  stop_at_first_discovery(rules, *board, plan);
}
