// What the Spider engine supports: any position in which no whole run is lying in a column.
#include "engine.h"

bool engine_supports(Task, const Rules *, const Board *board) {
  for (const Column *column = board->columns; column < board->columns + COLUMNS; column++)
    for (int index = column->hidden + 1, run = 1; index < column->size; index++) {
      run = continues(column->cards[index - 1], column->cards[index]) ? run + 1 : 1;
      if (run == KING) return false;
    }
  return true;
}

uint32_t learnt_key(const Rules *rules) { return (uint32_t)rules->suits; }
