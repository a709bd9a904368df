// Tunes FreeCell's weights on fresh shuffles, by simultaneous perturbation: tuner ROUNDS MOVE_PRICE CELLS.
// It minimises the logarithm of the positions searched, plus the price of each move of the solution.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "engine.h"
#include "rules_of_thumb.h"
#include "search.h"

enum { DEALS_A_ROUND = 8, MOST_POSITIONS = 2000, POSITIONS_TO_SET_UP = 100, UNSOLVED_MOVES = 70 };

static Rules rules;

double host_now(void) { return 0; }

static Board shuffled(Random *random) {
  Card pack[DECK];
  for (int index = 0; index < DECK; index++) pack[index] = (Card)(SUITS + index);
  Board board = {0};
  for (int left = DECK; left; left--) {
    int chosen = random_below(random, left), pile = rules.first_column + (DECK - left) % MOST_COLUMNS;
    board.under[pack[chosen]] = board.top[pile];
    board.top[pile] = pack[chosen];
    pack[chosen] = pack[left - 1];
  }
  return board;
}

static double loss(const Board *board, const Weights *weights, double move_price) {
  Search search;
  Budget budget = {.position_limit = MOST_POSITIONS};
  arena_release(0);
  search_open(&search, &rules, MOST_POSITIONS);
  bool won = search_run(&search, board, weights, &budget) == WINNABLE;
  return log((double)budget.positions + POSITIONS_TO_SET_UP) +
         move_price * (won ? search.furthest->moves_made : UNSOLVED_MOVES);
}

// A term that counts many times over is moved by less.
static double step_of(int term) {
  if (term == BOTTOM_RANK_SHORT || term == IN_CELL_RANK || term == IN_CELL_WAIT) return 3;
  if (term < BOTTOM && term % CARD_TERMS != BEING_KING) return term % CARD_TERMS == EACH_LOWER ? 4 : 10;
  return term == MOVE_MADE || term == UNEVEN_HOME || term == SAME_LOOSE ? 8 : 24;
}

int main(int count, char **arguments) {
  if (count != 4) return 1;
  int rounds = atoi(arguments[1]);
  double move_price = atof(arguments[2]), weights[TERMS], recent = 0;
  for (int term = 0; term < TERMS; term++) weights[term] = RULES_OF_THUMB.of[term];
  uint8_t cells = (uint8_t)atoi(arguments[3]);
  rules =
      (Rules){cells, cells + SUITS, cells + SUITS + MOST_COLUMNS, {cells, cells + 1, cells + 2, cells + 3}};
  Random random = {1};
  arena_reset(1 << 24);
  for (int round = 1; round <= rounds; round++) {
    double nudge[TERMS], slope = 0;
    Weights above, below;
    for (int term = 0; term < TERMS; term++) {
      nudge[term] = random_below(&random, 2) ? step_of(term) : -step_of(term);
      above.of[term] = (int16_t)lround(weights[term] + nudge[term]);
      below.of[term] = (int16_t)lround(weights[term] - nudge[term]);
    }
    for (int deal = 0; deal < DEALS_A_ROUND; deal++) {
      Board board = shuffled(&random);
      double high = loss(&board, &above, move_price), low = loss(&board, &below, move_price);
      slope += (high - low) / DEALS_A_ROUND;
      recent += (high + low) / 2 / DEALS_A_ROUND;
    }
    double rate = 0.3 * (1 - (double)round / rounds) / (1 + 5 * move_price);
    for (int term = 0; term < TERMS; term++) weights[term] -= rate * slope * nudge[term];
    if (round % 1000 == 0) fprintf(stderr, "%d: loss %.3f\n", round, recent / 1000), recent = 0;
  }
  for (int term = 0; term < TERMS; term++) printf("%ld\n", lround(weights[term]));
  return 0;
}
