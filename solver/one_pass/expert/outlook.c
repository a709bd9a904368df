#include "outlook.h"

float outlook_of(const Game *game, const Layout *layout) {
  static Description description;
  describe(game, layout, &description);
  return rate(&description);
}

int find_candidates(const Sweeper *sweeper, int most, Candidate found[]) {
  const Node *nodes[MAX_BEAM_WIDTH];
  int count = sweep_best(sweeper, most, nodes);
  for (int index = 0; index < count; index++)
    found[index] = (Candidate){nodes[index], outlook_of(&sweeper->game, &nodes[index]->layout), 0};
  SORT(found, count,
       (one.outlook - other.outlook) * SCORE_OF_OUTLOOK > (float)(other.node->score - one.node->score));
  return count;
}
