// What the Spider engine supports: any position in which no whole run is lying in a column.
#include "engine.h"

bool engine_supports(Task task, const Rules *rules, const Board *board) {
  (void)task, (void)rules;
  for (const Column *column = board->columns; column < board->columns + COLUMNS; column++)
    for (int index = column->hidden + 1, run = 1; index < column->size; index++) {
      run = continues(column->cards[index - 1], column->cards[index]) ? run + 1 : 1;
      if (run == KING) return false;
    }
  return true;
}
