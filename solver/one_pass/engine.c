// What the one-pass engine supports. It moves single cards, and any-suit foundations forget their suits.
#include "engine.h"
#include "evaluation.h"

bool engine_supports(Task, const Rules *rules, const Board *) {
  bool needs_suits =
      rules->reserved_ace[0] != NO_CARD || (rules->gives_back && rules->build != DOWN_ANY_SUIT);
  return !rules->recycles && !rules->moves_runs && (rules->foundations_in_suit || !needs_suits);
}

uint32_t learnt_key(const Rules *rules) { return family_of(rules); }
