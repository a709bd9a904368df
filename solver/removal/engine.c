// The solver takes any game that the model holds. The players need a network that was learnt for it.
#include "engine.h"

#include "network.h"

bool engine_supports(Task task, const Rules *rules, const Board *board) {
  (void)board;
  return task == SOLVE || network_for(rules);
}
