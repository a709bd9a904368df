#include "detours/detours.h"
#include "steps.h"

static bool cut_loop(const Rules *rules, const Board *board, Line *line, int first) {
  Board reached = *board;
  uint64_t start = board_hash(board);
  int hidden = count_hidden(board);
  for (int index = first;
       index < line->length && index < first + MOST_STEP_MOVES && count_hidden(&reached) == hidden;) {
    board_play(rules, &reached, line->moves[index++]);
    if (board_hash(&reached) != start) continue;
    line_drop(line, first, index - first);
    return true;
  }
  return false;
}

void shorten(const Rules *rules, const Board *start, Line *line, bool blind) {
  for (int length = 0; length != line->length;) {
    length = line->length;
    Board board = *start;
    for (int first = 0; first < line->length;)
      if (!cut_loop(rules, &board, line, first) && !cut_detour(rules, &board, line, first, blind))
        board_play(rules, &board, line->moves[first++]);
  }
}

void engine_shorten(const Rules *rules, const Board *board, Line *solution) {
  shorten(rules, board, solution, false);
}
