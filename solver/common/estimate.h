// An engine's own measure of a position, and the curve that turns it into a chance of winning.
// benchmarks/tune_odds.py fits the curves of any engine that works this way, and writes its curves.c.
#pragma once

#include "engine.h"

typedef struct {
  Verdict verdict; // The rest matters only where this is UNKNOWN.
  int curve;
  float merit, stage; // The stage runs from 1 at the deal to 0.
} Estimate;

// The log of the odds is base + slope * merit, and each of those is a quadratic in the stage.
typedef struct {
  float base[3], slope[3];
} Curve;

extern const Curve CURVES[];

// As engine_odds, before the curves.
void estimate_moves(const Rules *rules, const Board *board, const Line *moves, Budget *budget,
                    Estimate after[]);

// A move that could be made straight back loses nothing, whatever a search after it may miss.
static inline bool can_be_taken_back(const Rules *rules, Board board, Move move) {
  if (is_turn(move)) return false;
  board_play(rules, &board, move);
  return board_allows(rules, &board, (Move){move.target, move.source, move.count});
}

static inline Chance chance_of(Estimate estimate) {
  if (estimate.verdict != UNKNOWN) return estimate.verdict == WINNABLE ? CERTAIN : HOPELESS;
  const Curve *curve = &CURVES[estimate.curve];
  float log_odds = 0;
  for (int power = 3; power--;)
    log_odds = log_odds * estimate.stage + curve->base[power] + curve->slope[power] * estimate.merit;
  return estimated(logistic(log_odds));
}

static inline Chance odds_by_curves(const Rules *rules, const Board *board, const Line *moves, Budget *budget,
                                    Chance after[]) {
  static Estimate estimates[MAX_LINE];
  estimate_moves(rules, board, moves, budget, estimates);
  for (int index = 0; index < moves->length; index++) after[index] = chance_of(estimates[index]);
  return best_chance(after, moves->length);
}
