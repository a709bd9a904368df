// The solver takes any game that the model holds. The players need a network that was learnt for it.
#include "engine.h"

bool engine_supports(Task task, const Rules *, const Board *) { return task == SOLVE || learnt; }

uint32_t learnt_key(const Rules *rules) { return rules->signature; }
