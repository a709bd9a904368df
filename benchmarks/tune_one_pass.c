// Plays one game with trial weights, for benchmarks/tune_one_pass.py.
#include "beam.h"
#include "engine.h"

double host_now(void) { return 0; }

// A win earns up to 1, the more for a short game and an endgame soon solved. A loss earns up to a half, by
// how near it came. Finer marks than won or lost make far fewer games enough.
double trial(const uint32_t *words, const Weights *weights, int positions, int endgame_positions) {
  static Board board;
  static Request request;
  Rules rules;
  if (!request_read(words, &request) || !board_read(&request, &rules, &board)) __builtin_trap();
  arena_reset((size_t)request.megabytes << 20);
  Budget budget = {.position_limit = UINT64_MAX};
  Beam beam = {1, positions, endgame_positions};
  Sweeper *sweeper = sweeper_for_beam(&rules, &board, weights, &budget, beam);
  if (beam_run(sweeper, beam))
    return 1 - 0.3 * (double)(sweeper->next_node - sweeper->first_of_sweep) / endgame_positions -
           0.04 * sweeper->won->moves_made / card_count(&rules);
  int most_home = 0;
  for (const Node *node = sweeper->first_of_sweep; node < sweeper->next_node; node++)
    if (node->layout.at_home > most_home) most_home = node->layout.at_home;
  return 0.5 * most_home / card_count(&rules);
}
