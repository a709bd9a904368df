// An engine as a native library, for benchmarks/tune_odds.py.
#include "curves/estimate.h"

double host_now(void) { return 0; }

// What the odds of a request's position rest on: the estimate after its best move.
void best_estimate(const uint32_t *words, Estimate *best) {
  static Request request;
  static Board board;
  static Estimate after[MAX_LINE];
  Rules rules;
  if (!request_read(words, &request) || !board_read(&request, &rules, &board)) __builtin_trap();
  arena_reset((size_t)request.megabytes << 20);
  estimate_moves(&rules, &board, &request.moves, &(Budget){.position_limit = UINT64_MAX}, after);
  *best = after[0];
  for (const Estimate *estimate = after; estimate < after + request.moves.length; estimate++) {
    int gain = chance_of(*estimate) - chance_of(*best);
    if (gain > 0 || (gain == 0 && estimate->merit > best->merit)) *best = *estimate;
  }
}
