// The two modest players that grade deals. Neither looks past a hidden card, or plans the stock's next pass.
#include "budget_part.h"
#include "lookahead.h"

// The grader underrates a chance p by up to this share of p(1 - p).
static const float GRADER_NOISE = 0.25f;

// The judge, which has never been tuned, takes any card that it can, and favours those that hold up others.
static float by_rule_of_thumb(const Rules *rules, Cards play, Random *random) {
  float worth = play == TURN_PLAY ? 0 : 1 + 3 * random_fraction(random);
  EACH (slot, play & rules->tableau) worth += 1 + (float)size_of(rules->below[slot]);
  return worth;
}

// The grader asks the network while cards are hidden. After that it is the judge, but it counts.
static float graded(Lookahead *lookahead, Board board, Cards play, Random *random) {
  const Rules *rules = lookahead->rules;
  board_apply(rules, &board, play);
  if (board.hidden) {
    float chance = lookahead_prospect(lookahead, &board, 0).chance;
    return chance - GRADER_NOISE * chance * (1 - chance) * random_fraction(random);
  }
  return counting_proves_loss(&lookahead->counting, rules, &board) ? -1
                                                                   : by_rule_of_thumb(rules, play, random);
}

// With no stock, a player who never takes a move back all but never wins. So each may try a few hundred
// positions, the judge in an order that is mostly chance.
static bool walks_to_a_win(const Rules *rules, const Board *board, Player player, Random *random,
                           Budget *budget) {
  Budget part = budget_part(budget, player == GRADER ? 400 : 800);
  Verdict verdict = solve_walk(rules, board, (player == GRADER ? 1 : 4) * USUAL_NOISE, random, &part, NULL);
  budget_charge(budget, &part);
  return verdict == WINNABLE;
}

bool engine_wins_game(const Rules *rules, const Board *whole, Player player, int run, Random *random,
                      Budget *budget) {
  if (!rules->passes) return walks_to_a_win(rules, whole, player, random, budget);
  static Lookahead *lookahead; // The runs share what it remembers.
  if (!run) lookahead = lookahead_new(rules, budget);
  if (!lookahead) return false;
  Board board = board_as_seen(rules, whole);
  Cards plays[MOST_PLAYS];
  for (int count; (count = sensible_plays(rules, &board, plays)) && budget_spend(budget);) {
    int best = 0;
    float most = -1;
    for (int index = 0; count > 1 && index < count; index++) {
      float worth = player == GRADER ? graded(lookahead, board, plays[index], random)
                                     : by_rule_of_thumb(rules, plays[index], random);
      if (worth > most) best = index, most = worth;
    }
    board_apply(rules, &board, plays[best]);
    board_show_all(rules, &board, whole);
  }
  return is_won(rules, &board);
}
