// Takes the detours out of a line: a move that nothing needed, or a stop on the way to a card's real place.
#include "engine.h"
#include "search.h"

// A move, told by cards and not by piles, so that it keeps its meaning when earlier moves change.
typedef struct {
  Card card, onto;
} Step;

typedef struct {
  const Rules *rules;
  int count;
  Step steps[MOST_DEPTH];
  Board goal;
} Route;

static int pile_showing(const Board *board, int first, int end, Card top) {
  while (first < end && board->top[first] != top) first++;
  return first < end ? first : MOST_PILES;
}

static int target_of(const Rules *rules, const Board *board, Step step) {
  if (step.onto == HOME) return rules->foundation[suit_of(step.card)];
  if (step.onto == CELL) return pile_showing(board, 0, rules->cells, NO_CARD);
  return pile_showing(board, rules->first_column, rules->piles, step.onto);
}

// The move has no cards if the step's card is not in a run at the end of a pile.
static Move move_of(const Rules *rules, const Board *board, Step step) {
  for (uint8_t source = 0; source < rules->piles; source++) {
    uint8_t count = 1;
    Card card = board->top[source];
    for (; card != step.card && builds_on(card, board->under[card]) && card; count++)
      card = board->under[card];
    if (card == step.card) return (Move){source, (uint8_t)target_of(rules, board, step), count};
  }
  return (Move){0};
}

// False if the step is illegal. One whose card is already there, or home, is passed over.
static bool take_step(const Rules *rules, Board *board, Step step, Line *line) {
  if (board->under[step.card] == step.onto || board->under[step.card] == HOME) return true;
  Move move = move_of(rules, board, step);
  if (!board_allows(rules, board, move)) return false;
  board_play(rules, board, move);
  if (line) line_add(line, move);
  send_safe_cards_home(rules, board, line);
  return true;
}

// Leaves out the safe moves, which the line makes as soon as it can.
static void route_of(const Rules *rules, const Board *start, const Line *line, Route *route) {
  route->rules = rules;
  route->count = 0;
  route->goal = *start;
  send_safe_cards_home(rules, &route->goal, NULL);
  Board board = *start;
  for (const Move *move = line->moves; move < line->moves + line->length; move++) {
    Card card = card_lifted(&board, *move);
    board_play(rules, &board, *move);
    if (route->goal.under[card] == HOME) continue;
    route->steps[route->count++] = (Step){card, board.under[card]};
    route->goal = board;
    send_safe_cards_home(rules, &route->goal, NULL);
  }
}

static bool arrives_without(const Route *route, Board board, int first, int left_out) {
  for (int index = first; index < route->count; index++)
    if (index != left_out && !take_step(route->rules, &board, route->steps[index], NULL)) return false;
  return same_position(&board, &route->goal);
}

// `board` is the position before step `first`.
static bool remove_if_needless(Route *route, const Board *board, int first, int step) {
  if (!arrives_without(route, *board, first, step)) return false;
  for (route->count--; step < route->count; step++) route->steps[step] = route->steps[step + 1];
  return true;
}

// Tries sending the step's card at once to where it goes next.
static bool go_directly(Route *route, const Board *board, int first) {
  Step *step = &route->steps[first], stop = *step;
  int next = first + 1;
  while (next < route->count && route->steps[next].card != stop.card) next++;
  if (next == route->count) return false;
  *step = route->steps[next];
  if (remove_if_needless(route, board, first, next)) return true;
  *step = stop;
  return false;
}

void engine_shorten(const Rules *rules, const Board *start, Line *line) {
  Route route;
  route_of(rules, start, line, &route);
  Board board = *start;
  line->length = 0;
  send_safe_cards_home(rules, &board, line);
  for (int index = 0; index < route.count;) {
    if (route.steps[index].onto != HOME &&
        (remove_if_needless(&route, &board, index, index) || go_directly(&route, &board, index)))
      continue;
    take_step(rules, &board, route.steps[index++], line);
  }
}
