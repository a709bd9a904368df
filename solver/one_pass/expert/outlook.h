// The chance that quick play wins from a position in which the stock is about to be turned, as judged by a
// network that learnt by self-play. It is far slower than the evaluation, and so only picks among a sweep's
// best.
#pragma once

#include "beam.h"
#include "description.h"

// What a unit of log-odds is worth in a node's score.
enum { SCORE_OF_OUTLOOK = 1000 };

// The log of the odds.
float outlook_of(const Game *game, const Layout *layout);

typedef struct {
  const Node *node;
  float outlook;
  int total; // For the caller.
} Candidate;

// Up to `most` of the sweep's best nodes, sorted again by their scores and outlooks together. Returns their
// number.
int find_candidates(const Sweeper *sweeper, int most, Candidate found[]);
