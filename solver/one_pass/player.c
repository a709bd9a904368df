// The fair expert. It never reads the stock, only imagines it.
#include "beam.h"
#include "budget_part.h"
#include "engine.h"
#include "random.h"
#include "tighten.h"

enum { PLAN_POSITIONS = 5000, CANDIDATES = 12, SAMPLES = 64 };
enum { TURNS_AHEAD = 3, AHEAD_POSITIONS = 100, AHEAD_ENDGAME = 100 };
enum { WINNING_POSITIONS = 100000, PROGRESS_POSITIONS = 10000 };

// Gives each unseen place one of the cards that are nowhere to be seen, in a fixed order.
static void fill_unseen(const Rules *rules, Board *board) {
  int seen[FACE_DOWN] = {0};
  for (const Pile *pile = board->piles; pile < board->piles + rules->pile_count; pile++)
    for (int index = 0; index < pile->size; index++) seen[pile->cards[index] & (FACE_DOWN - 1)]++;
  Card next = 4 * ACE;
  for (Pile *pile = board->piles; pile < board->piles + rules->pile_count; pile++)
    for (Card *card = pile->cards; card < pile->cards + pile->size; card++) {
      if (!is_unseen(*card)) continue;
      while (next < CARD_NUMBERS - 1 && seen[next] >= rules->decks) next++;
      seen[next]++;
      *card = (*card & FACE_DOWN) | next;
    }
}

static void shuffle(Pile *pile, Random *random) {
  for (int last = pile->size - 1; last > 0; last--) {
    int chosen = random_below(random, last + 1);
    Card card = pile->cards[chosen];
    pile->cards[chosen] = pile->cards[last];
    pile->cards[last] = card;
  }
}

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
  sweeper->next_node = first_node;
  sweeper->next_cell = first_cell;
  sweeper->won = NULL;
  return score;
}

// Tries the candidates on the same imagined stocks, and drops the worse half after each round.
static const Node *best_candidate(Sweeper *sweeper, const Node **candidates, int count) {
  Random random = {sweeper->start.key};
  int totals[MAX_BEAM_WIDTH] = {0};
  for (; count > 1; count = (count + 1) / 2) {
    for (int sample = 0; sample < SAMPLES / count; sample++) {
      shuffle(&sweeper->game.stock, &random);
      for (int index = 0; index < count; index++) totals[index] += score_ahead(sweeper, candidates[index]);
    }
    if (sweeper->budget->exhausted) break;
    for (int index = 1; index < count; index++)
      for (int at = index; at && totals[at] > totals[at - 1]; at--) {
        int total = totals[at];
        const Node *node = candidates[at];
        totals[at] = totals[at - 1], candidates[at] = candidates[at - 1];
        totals[at - 1] = total, candidates[at - 1] = node;
      }
  }
  return candidates[0];
}

static void plan_to_turn(const Rules *rules, const Board *board, Budget *budget, Line *plan) {
  size_t mark = arena_mark();
  int nodes = PLAN_POSITIONS + TURNS_AHEAD * AHEAD_POSITIONS + AHEAD_ENDGAME;
  Sweeper *sweeper = sweeper_create(rules, board, tuned_weights(rules), budget, nodes, nodes);
  if (sweeper) {
    const Node *candidates[MAX_BEAM_WIDTH];
    sweep_from_board(sweeper, PLAN_POSITIONS, LIKELY_MOVES);
    int count = sweep_best(sweeper, CANDIDATES, candidates);
    sweeper_line(sweeper, best_candidate(sweeper, candidates, count), plan);
  }
  arena_release(mark);
  tighten_line(rules, board, plan);
  plan->moves[plan->length++] = TURN;
}

// Fewer cards in the wastes comes first: no move undoes it, so progress cannot go in circles.
static int progress_of(const Layout *layout) { return layout->at_home - (MAX_CARDS + 1) * layout->in_wastes; }

static void plan_progress(const Rules *rules, const Board *board, Budget *budget, Line *plan) {
  Sweeper *sweeper =
      sweeper_create(rules, board, tuned_weights(rules), budget, PROGRESS_POSITIONS, PROGRESS_POSITIONS);
  if (!sweeper) return;
  sweep_from_board(sweeper, PROGRESS_POSITIONS, ALL_MOVES);
  const Node *best = sweeper->first_of_sweep;
  for (const Node *node = sweeper->first_of_sweep; node < sweeper->next_node; node++) {
    int gain = progress_of(&node->layout) - progress_of(&best->layout);
    if (gain > 0 || (gain == 0 && node->moves_made < best->moves_made)) best = node;
  }
  sweeper_line(sweeper, best, plan);
}

static Verdict solve_within(const Rules *rules, const Board *board, Budget *budget, int positions,
                            Line *solution) {
  Budget part = budget_part(budget, (uint64_t)positions);
  Verdict verdict = engine_solve(rules, board, &part, solution);
  budget_charge(budget, &part);
  return verdict;
}

// Without a win, progress is made until none is found. A later plan from that end is then empty, so it
// cannot lead back through this one.
static void plan_endgame(const Rules *rules, const Board *board, Budget *budget, Line *plan) {
  Line stage;
  Board reached = *board;
  Verdict verdict = UNKNOWN;
  do {
    stage.length = 0;
    if (verdict == UNKNOWN) verdict = solve_within(rules, &reached, budget, WINNING_POSITIONS, &stage);
    size_t mark = arena_mark();
    if (verdict != WINNABLE) plan_progress(rules, &reached, budget, &stage);
    arena_release(mark);
    if (plan->length + stage.length > MAX_LINE) break;
    for (int index = 0; index < stage.length; index++)
      board_play(rules, &reached, plan->moves[plan->length++] = stage.moves[index]);
  } while (stage.length && verdict != WINNABLE);
  tighten_line(rules, board, plan);
}

// What follows the turning up of a tableau card was planned on a guess.
static void stop_at_first_discovery(const Rules *rules, Board board, Line *plan) {
  for (int index = 0; index < plan->length; index++) {
    Move move = plan->moves[index];
    board_play(rules, &board, move);
    if (is_unseen(top_card(&board.piles[move.source]))) plan->length = index + 1;
  }
}

void engine_plan(const Rules *rules, const Board *board, Budget *budget, Line *plan) {
  Board imagined = *board;
  fill_unseen(rules, &imagined);
  (board->piles[STOCK_PILE].size ? plan_to_turn : plan_endgame)(rules, &imagined, budget, plan);
  stop_at_first_discovery(rules, *board, plan);
}

// Uncalibrated: it orders the moves by the score that a short sweep reaches after each.
Chance engine_odds(const Rules *rules, const Board *board, const Line *moves, Budget *budget,
                   Chance after[]) {
  enum { POSITIONS = 200, EVEN_SCORE = -3000, SCORE_A_UNIT = 1000 };
  for (int index = 0; index < moves->length; index++) {
    Board imagined = *board;
    fill_unseen(rules, &imagined);
    if (!is_turn(moves->moves[index])) board_play(rules, &imagined, moves->moves[index]);
    size_t mark = arena_mark();
    Sweeper *sweeper = sweeper_create(rules, &imagined, tuned_weights(rules), budget, POSITIONS, POSITIONS);
    const Node *best = NULL;
    if (sweeper) {
      sweep_from_board(sweeper, is_turn(moves->moves[index]) ? 1 : POSITIONS, LIKELY_MOVES);
      sweep_best(sweeper, 1, &best);
    }
    after[index] = estimated(logistic(best ? (float)(best->score - EVEN_SCORE) / SCORE_A_UNIT : 0));
    arena_release(mark);
  }
  return best_chance(after, moves->length);
}
