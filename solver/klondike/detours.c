#include "detours.h"

static bool same_board(const Rules *rules, const Board *board, const Board *other) {
  for (int number = 0; number < rules->pile_count; number++) {
    const Pile *pile = &board->piles[number], *twin = &other->piles[number];
    if (pile->size != twin->size) return false;
    for (int index = 0; index < pile->size; index++)
      if (pile->cards[index] != twin->cards[index]) return false;
  }
  return true;
}

static bool try_move(const Rules *rules, Board *board, Move move) {
  if (!board_allows(rules, board, move)) return false;
  board_play(rules, board, move);
  return true;
}

static void remove_move(Line *line, int index) {
  __builtin_memmove(line->moves + index, line->moves + index + 1,
                    (size_t)(--line->length - index) * sizeof(Move));
}

// The board stands before move `first`.
static bool cut_detour(const Rules *rules, const Board *board, Line *line, int first) {
  Move *moves = line->moves, out = moves[first];
  int second = first + 1;
  while (second < line->length && moves[second].source != out.target) second++;
  if (is_turn(out) || second == line->length) return false;
  Board planned = *board, shorter = *board;
  for (int index = first; index <= second; index++) board_play(rules, &planned, moves[index]);
  for (int index = first + 1; index < second; index++)
    if (!try_move(rules, &shorter, moves[index])) return false;
  Move direct = {out.source, moves[second].target, out.count};
  bool stays = direct.source == direct.target;
  if (!(stays || try_move(rules, &shorter, direct)) || !same_board(rules, &planned, &shorter)) return false;
  moves[second] = direct;
  if (stays) remove_move(line, second);
  remove_move(line, first);
  return true;
}

void cut_detours(const Rules *rules, Board board, Line *line) {
  for (int first = 0; first < line->length;)
    if (!cut_detour(rules, &board, line, first)) board_play(rules, &board, line->moves[first++]);
}
