#include "exhaust.h"

#include "table.h"

typedef struct Record {
  struct Record *next_waiting;
  const struct Record *parent;
  uint8_t bytes[];
} Record;

typedef struct {
  const Rules *rules;
  Packer *pack;
  bool breadth_first;
  Table offsets; // Of each record in the arena, from the first, plus 1.
  Record *first, *last, *waiting[MAX_CARDS + 1];
} Search;

static bool holds(const Record *record, const uint8_t *bytes, int length) {
  int same = 0;
  while (same < length && record->bytes[same] == bytes[same]) same++;
  return same == length;
}

// Queues the position unless it is known. False when memory has run out.
static bool discover(Search *search, const Board *board, const Record *parent) {
  uint8_t bytes[MOST_PACKED_BYTES];
  int length = search->pack(search->rules, board, bytes);
  uint64_t key = hash_of(bytes, length);
  for (uint32_t offset; (offset = table_get(&search->offsets, key)); key++)
    if (holds((Record *)((char *)search->first + offset - 1), bytes, length)) return true;
  Record *record = arena_take(sizeof(Record) + (size_t)length);
  if (!record) return false;
  if (!parent) search->first = record;
  Record **place = &search->waiting[search->breadth_first ? 0 : board_cards_done(search->rules, board)];
  if (search->breadth_first && *place) place = &search->last->next_waiting;
  *record = (Record){*place, parent};
  __builtin_memcpy(record->bytes, bytes, (size_t)length);
  search->last = *place = record;
  table_add(&search->offsets, key, (uint32_t)((char *)record - (char *)search->first) + 1);
  return true;
}

static const Record *take_waiting(Search *search) {
  int done = search->breadth_first ? 0 : MAX_CARDS;
  while (done && !search->waiting[done]) done--;
  Record *record = search->waiting[done];
  if (record) search->waiting[done] = record->next_waiting;
  return record;
}

// A packing may reorder the piles, so each move is found again from the real board.
static Verdict retrace(const Search *search, const Record *won, Board board, Line *solution) {
  for (const Record *reached = search->first; reached != won;) {
    const Record *next = won;
    while (next->parent != reached) next = next->parent;
    Move moves[MOST_MODEL_MOVES], *move = moves + board_legal_moves(search->rules, &board, moves);
    uint8_t bytes[MOST_PACKED_BYTES];
    Board before = board;
    do {
      board = before;
      board_play(search->rules, &board, *--move);
    } while (!holds(next, bytes, search->pack(search->rules, &board, bytes)));
    if (solution->length == MAX_LINE) return solution->length = 0, UNKNOWN;
    line_add(solution, *move);
    reached = next;
  }
  return WINNABLE;
}

Verdict exhaust(const Rules *rules, const Board *start, Packer *pack, Budget *budget, Line *solution) {
  ARENA_SCOPE;
  Search search = {rules, pack, .breadth_first = solution};
  if (!table_open(&search.offsets, FIRST_KEYS) || !discover(&search, start, NULL)) return UNKNOWN;
  Board board = *start;
  for (const Record *record; (record = take_waiting(&search));) {
    if (!solution && !budget_spend(budget)) return UNKNOWN;
    board_unpack(rules, record->bytes, &board);
    if (board_won(rules, &board)) return solution ? retrace(&search, record, *start, solution) : WINNABLE;
    Move moves[MOST_MODEL_MOVES];
    for (int index = board_legal_moves(rules, &board, moves); index--;) {
      board_play(rules, &board, moves[index]);
      if ((solution && !budget_spend(budget)) || !discover(&search, &board, record)) return UNKNOWN;
      board_unpack(rules, record->bytes, &board);
    }
  }
  return UNWINNABLE;
}
