// Positions are compared whole, so no hash can mislead the search. Its one short cut: once the stock is
// dealt, the order of the columns cannot matter, so positions are compared with their columns sorted.
#include "exhaust.h"
#include "engine.h"

enum { MOST_CHAINS = 1 << 18, POSITIONS_A_CHAIN = 2 };

typedef struct Record {
  struct Record *next_in_chain, *next_waiting;
  const struct Record *parent;
  Move move;
  uint8_t order[COLUMNS]; // Where each of the packed columns really lies.
  uint8_t bytes[PACKED_BYTES];
} Record;

typedef struct {
  size_t chain_count;
  Record **chains, *last;
} Search;

static bool sorts_before(const Column *column, const Column *other) {
  if (column->size != other->size) return column->size < other->size;
  int same = 0;
  while (same + 1 < column->size && column->cards[same] == other->cards[same]) same++;
  return column->size && column->cards[same] < other->cards[same];
}

static bool same_bytes(const uint8_t *bytes, const uint8_t *other) {
  int same = 0;
  while (same < PACKED_BYTES && bytes[same] == other[same]) same++;
  return same == PACKED_BYTES;
}

static uint64_t store(const Board *board, Record *record) {
  for (int column = 0; column < COLUMNS; column++) {
    int place = column;
    for (; place && !board->stock.size &&
           sorts_before(&board->columns[column], &board->columns[record->order[place - 1]]);
         place--)
      record->order[place] = record->order[place - 1];
    record->order[place] = (uint8_t)column;
  }
  Board sorted = *board;
  for (int column = 0; column < COLUMNS; column++)
    sorted.columns[column] = board->columns[record->order[column]];
  pack(&sorted, record->bytes);
  return board_hash(&sorted);
}

static void restore(const Record *record, Board *board) {
  Board sorted = {0};
  unpack(record->bytes, &sorted);
  *board = sorted;
  for (int column = 0; column < COLUMNS; column++)
    board->columns[record->order[column]] = sorted.columns[column];
}

// Queues the position unless it is known. False when memory has run out.
static bool discover(Search *search, const Board *board, const Record *parent, Move move) {
  Record found = {.parent = parent, .move = move};
  Record **chain = &search->chains[store(board, &found) % search->chain_count];
  for (const Record *known = *chain; known; known = known->next_in_chain)
    if (same_bytes(known->bytes, found.bytes)) return true;
  Record *record = arena_take(sizeof(Record));
  if (!record) return false;
  found.next_in_chain = *chain;
  *record = found;
  if (search->last) search->last->next_waiting = record;
  search->last = *chain = record;
  return true;
}

static Verdict retrace(const Record *won, Line *solution) {
  int length = 0;
  for (const Record *record = won; record->parent; record = record->parent) length++;
  if (length > MAX_LINE) return UNKNOWN;
  solution->length = length;
  for (const Record *record = won; record->parent; record = record->parent)
    solution->moves[--length] = record->move;
  return WINNABLE;
}

Verdict exhaust(const Rules *rules, const Board *start, Budget *budget, Line *solution) {
  uint64_t wanted = (budget->position_limit - budget->positions) / POSITIONS_A_CHAIN + 1;
  Search search = {wanted < MOST_CHAINS ? (size_t)wanted : MOST_CHAINS, NULL, NULL};
  search.chains = arena_take(search.chain_count * sizeof(Record *));
  if (!search.chains) return UNKNOWN;
  __builtin_memset(search.chains, 0, search.chain_count * sizeof(Record *));
  if (!discover(&search, start, NULL, TURN)) return UNKNOWN;
  for (const Record *record = search.last; record; record = record->next_waiting) {
    Board board;
    Move moves[MOST_MOVES];
    restore(record, &board);
    if (is_won(&board)) return retrace(record, solution);
    for (int index = legal_moves(&board, moves); index--;) {
      Board after = board;
      board_play(rules, &after, moves[index]);
      if (!budget_spend(budget) || !discover(&search, &after, record, moves[index])) return UNKNOWN;
    }
  }
  return UNWINNABLE;
}
