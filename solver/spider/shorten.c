// Where the same cards move twice, one move or none often does as well.
#include "shorten.h"
#include "engine.h"

// No step has more moves.
enum { LONGEST_LOOP = 128, LONGEST_DETOUR = 40 };

static void drop(Line *line, int first, int count) {
  line->length -= count;
  __builtin_memmove(line->moves + first, line->moves + first + count,
                    (size_t)(line->length - first) * sizeof(Move));
}

// Zero if a move is illegal, or if one before the last shows a card where `blind` forbids that.
static uint64_t hash_after(const Rules *rules, Board board, const Move moves[], int count, bool blind) {
  int hidden = count_hidden(&board);
  for (const Move *move = moves; move < moves + count; move++) {
    if (!board_allows(rules, &board, *move) || (blind && count_hidden(&board) < hidden)) return 0;
    board_play(rules, &board, *move);
  }
  return board_hash(&board);
}

static bool cut_loop(const Rules *rules, const Board *board, Line *line, int first) {
  Board reached = *board;
  uint64_t start = board_hash(board);
  int hidden = count_hidden(board);
  for (int index = first;
       index < line->length && index < first + LONGEST_LOOP && count_hidden(&reached) == hidden;) {
    board_play(rules, &reached, line->moves[index++]);
    if (board_hash(&reached) != start) continue;
    drop(line, first, index - first);
    return true;
  }
  return false;
}

// Tries the direct move in place of the first of the two, and of the second.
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
    drop(line, first + count, between + 2 - count);
    return true;
  }
  return false;
}

static bool cut_detour(const Rules *rules, const Board *board, Line *line, int first, bool blind) {
  Move move = line->moves[first];
  for (int second = first + 1; second < line->length && second < first + LONGEST_DETOUR && !is_turn(move);
       second++) {
    Move later = line->moves[second];
    if (is_turn(later)) break;
    if (later.source == move.target && later.count == move.count)
      return join_moves(rules, board, line, first, second, blind);
  }
  return false;
}

static void shorten(const Rules *rules, const Board *start, Line *line, bool blind) {
  for (int length = 0; length != line->length;) {
    length = line->length;
    Board board = *start;
    for (int first = 0; first < line->length;)
      if (!cut_loop(rules, &board, line, first) && !cut_detour(rules, &board, line, first, blind))
        board_play(rules, &board, line->moves[first++]);
  }
}

void cut_detours(const Rules *rules, const Board *board, Line *line) { shorten(rules, board, line, true); }

void engine_shorten(const Rules *rules, const Board *board, Line *solution) {
  shorten(rules, board, solution, false);
}
