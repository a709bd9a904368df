// The solver takes any game that the model holds. Where cards are hidden, the players need a network.
#include "engine.h"

bool engine_supports(Task task, const Rules *rules, const Board *) {
  return task == SOLVE || learnt || (!rules->passes && !rules->face_down);
}

uint32_t learnt_key(const Rules *rules) { return rules->signature; }
