// The network's opinion of the best step, corrected for how much better the expert plays than the games that
// it learnt from.
#include "odds.h"
#include "engine.h"

static const Effort EFFORT = {300, 1500, false};

static Chance chance_of(const Rules *rules, const Board *board, float log_odds) {
  return estimated(logistic(expert_log_odds(rules, log_odds, count_hidden(board))));
}

float log_odds_of_board(const Rules *rules, const Board *board, Budget *budget) {
  if (is_won(board)) return WON_LOG_ODDS;
  Steps steps;
  size_t mark = arena_mark();
  find_steps(rules, board, EFFORT, budget, &steps);
  arena_release(mark);
  return steps.count ? steps.items[0].log_odds : -WON_LOG_ODDS;
}

// The same move to the first empty column, or the move itself.
static Move representative(const Board *board, Move move) {
  if (is_turn(move) || board->columns[move.target - FIRST_COLUMN].size) return move;
  for (move.target = FIRST_COLUMN; board->columns[move.target - FIRST_COLUMN].size;) move.target++;
  return move;
}

static bool can_be_taken_back(const Rules *rules, const Board *before, Board after, Move move) {
  Move back = {move.target, move.source, move.count};
  if (is_turn(move) || !board_allows(rules, &after, back)) return false;
  board_play(rules, &after, back);
  return board_hash(&after) == board_hash(before);
}

// HOPELESS for a move that can be taken back, and so is worth just what the position is.
static Chance chance_after(const Rules *rules, const Board *board, Move move, Budget *budget) {
  Board after = *board;
  board_play(rules, &after, move);
  if (count_hidden(&after) < count_hidden(board)) {
    Features features;
    features_after(rules, board, move, &features);
    return chance_of(rules, board, log_odds(&features));
  }
  if (can_be_taken_back(rules, board, after, move)) return HOPELESS;
  return chance_of(rules, board, log_odds_of_board(rules, &after, budget));
}

Chance engine_odds(const Rules *rules, const Board *board, const Line *moves, Budget *budget,
                   Chance after[]) {
  Steps steps;
  find_steps(rules, board, EFFORT, budget, &steps);
  Chance best = chance_of(rules, board, steps.count ? steps.items[0].log_odds : -WON_LOG_ODDS);
  Move first[MOST_STEP_MOVES] = {{0}};
  Board end = *board;
  if (steps.count) take_step(rules, &end, steps.items, first);
  for (int index = 0; index < moves->length; index++) {
    Move move = representative(board, moves->moves[index]);
    int twin = 0;
    while (twin < index && !same_move(moves->moves[twin], move)) twin++;
    after[index] = twin < index ? after[twin] : chance_after(rules, board, move, budget);
    // The search from after the best step's first move may not find that step again.
    if (steps.count && same_move(move, first[0]) && after[index] && after[index] < best) after[index] = best;
    // The expert deals last, so a deal that it would put off is no part of what hints win.
    if (is_turn(move) && steps.count && !steps.items[0].deals && after[index] > best) after[index] = best;
  }
  Chance of_moves = best_chance(after, moves->length);
  if (of_moves > best) best = of_moves;
  for (int index = 0; index < moves->length; index++)
    if (after[index] == HOPELESS) after[index] = best;
  return best;
}
