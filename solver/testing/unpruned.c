// Visits every position that legal moves reach, and stores each one whole, so no hash can mislead it.
#include "test_tasks.h"

enum { MOST_CHAINS = 1 << 18, ARENA_BYTES_PER_CHAIN = 256 };

typedef struct Record {
  struct Record *next_in_chain, *next_waiting;
  uint8_t bytes[];
} Record;

typedef struct {
  const Rules *rules;
  size_t chain_count;
  Record **chains;
  Record *waiting[MAX_CARDS + 1]; // By the number of cards home: the best go first, so that wins come soon.
} Search;

static bool same_bytes(const uint8_t *bytes, const uint8_t *other, int length) {
  int same = 0;
  while (same < length && bytes[same] == other[same]) same++;
  return same == length;
}

// Queues the position unless it is known. False when memory has run out.
static bool discover(Search *search, const Board *board) {
  const Rules *rules = search->rules;
  uint8_t bytes[MOST_PACKED_BYTES];
  int length = board_pack(rules, board, bytes);
  uint32_t hash = 0;
  for (int index = 0; index < length; index++) hash = (hash ^ hash >> 15 ^ bytes[index]) * 0x9E3779B1u;
  Record **chain = &search->chains[(uint64_t)hash * search->chain_count >> 32];
  for (const Record *known = *chain; known; known = known->next_in_chain)
    if (same_bytes(known->bytes, bytes, length)) return true;

  Record *record = arena_take(sizeof(Record) + (size_t)length);
  if (!record) return false;
  int home = board_cards_done(rules, board);
  *record = (Record){*chain, search->waiting[home]};
  __builtin_memcpy(record->bytes, bytes, (size_t)length);
  *chain = search->waiting[home] = record;
  return true;
}

static const Record *take_waiting(Search *search) {
  for (int home = MAX_CARDS; home >= 0; home--) {
    Record *record = search->waiting[home];
    if (!record) continue;
    search->waiting[home] = record->next_waiting;
    return record;
  }
  return NULL;
}

Verdict unpruned_solve(const Rules *rules, const Board *start, Budget *budget) {
  Search search = {.rules = rules, .chain_count = arena_left() / ARENA_BYTES_PER_CHAIN};
  if (search.chain_count > MOST_CHAINS) search.chain_count = MOST_CHAINS;
  search.chains = search.chain_count ? arena_take(search.chain_count * sizeof(Record *)) : NULL;
  if (!search.chains) return UNKNOWN;
  __builtin_memset(search.chains, 0, search.chain_count * sizeof(Record *));
  if (!discover(&search, start)) return UNKNOWN;

  Board board = *start;
  for (const Record *record; (record = take_waiting(&search));) {
    if (!budget_spend(budget)) return UNKNOWN;
    board_unpack(rules, record->bytes, &board);
    if (board_won(rules, &board)) return WINNABLE;
    Move moves[MOST_MODEL_MOVES];
    for (int index = board_legal_moves(rules, &board, moves); index--;) {
      board_play(rules, &board, moves[index]);
      if (!discover(&search, &board)) return UNKNOWN;
      board_unpack(rules, record->bytes, &board);
    }
  }
  return UNWINNABLE;
}
