// A *step* is the moves up to one that cannot be taken back: a card turned up, a deal or a finished run.
// The search for steps looks at no hidden card, so the solver and the fair players share it.
#pragma once

#include "budget.h"
#include "learnt.h"

// The search looks at `views` views, or up to three times as many before a deal, and up to `most` while
// it has found no step. That must be the greater.
// With `splits`, it also breaks runs for no gain.
typedef struct {
  int views, most;
  bool splits;
} Effort;

// Several runs may move as one, by way of the empty columns.
typedef struct {
  uint8_t source, target, count;
} Shift;

typedef struct Node {
  View view;
  const struct Node *parent;
  Shift shift;
  uint8_t moves;
} Node;

// `merit` is the log-odds, less a little for each move and for disorder.
typedef struct {
  Node end;
  bool deals;
  float log_odds, merit;
} Step;

enum { DEALS_KEPT = 4, MOST_STEPS = COLUMNS, MOST_STEP_MOVES = 128, WON_LOG_ODDS = 50 };

// The best step that ends at each column, or else the best few deals, with the best of all first.
typedef struct {
  Setting setting;
  int count;
  Step items[MOST_STEPS];
} Steps;

// The steps point into the arena, which the caller releases.
void find_steps(const Rules *rules, const Board *board, Effort effort, Budget *budget, Steps *steps);

// Of a step that is this one move.
void features_after(const Rules *rules, const Board *board, Move move, Features *features);

// Makes the step's moves, as far as the first new card, and lists them. Returns their number.
int take_step(const Rules *rules, Board *board, const Step *step, Move moves[MOST_STEP_MOVES]);
