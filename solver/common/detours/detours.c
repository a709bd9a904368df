#include "detours.h"

enum { LONGEST_DETOUR = 40 };

// Zero if a move is illegal, or if one before the last shows a card where `blind` forbids that.
static uint64_t hash_after(const Rules *rules, Board board, const Move moves[], int count, bool blind) {
  int hidden = count_hidden(&board);
  for (const Move *move = moves; move < moves + count; move++) {
    if (!board_allows(rules, &board, *move) || (blind && count_hidden(&board) < hidden)) return 0;
    board_play(rules, &board, *move);
  }
  return board_hash(&board);
}

// Tries the direct move in place of the second of the two, and of the first.
static bool join_moves(const Rules *rules, const Board *board, Line *line, int first, int second,
                       bool blind) {
  Move *moves = line->moves + first, direct = {moves->source, line->moves[second].target, moves->count};
  Move tried[LONGEST_DETOUR];
  int between = second - first - 1, count = between + (direct.source != direct.target);
  uint64_t wanted = hash_after(rules, *board, moves, between + 2, false);
  for (int early = 0; early <= count - between; early++) {
    tried[early ? 0 : between] = direct;
    __builtin_memcpy(tried + early, moves + 1, (size_t)between * sizeof(Move));
    if (hash_after(rules, *board, tried, count, blind) != wanted) continue;
    __builtin_memcpy(moves, tried, (size_t)count * sizeof(Move));
    line_drop(line, first + count, between + 2 - count);
    return true;
  }
  return false;
}

bool cut_detour(const Rules *rules, const Board *board, Line *line, int first, bool blind) {
  Move move = line->moves[first];
  for (int second = first + 1; second < at_most(line->length, first + LONGEST_DETOUR) && !is_turn(move);
       second++) {
    Move later = line->moves[second];
    if (is_turn(later) && !blind) break;
    if (later.source == move.target && later.count == move.count)
      return join_moves(rules, board, line, first, second, blind);
  }
  return false;
}
