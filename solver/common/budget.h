// What one request may spend: positions, time and memory.
#pragma once

#include "cards.h"

typedef enum { UNKNOWN, WINNABLE, UNWINNABLE } Verdict;

typedef struct {
  uint64_t positions, position_limit;
  double deadline; // On the host's clock; 0 for none.
  bool exhausted;
  bool hurried; // The odds are to leave out a long search for a proof, and a plan its long look ahead.
} Budget;

// The host's steady clock, in milliseconds. Calling it is slow.
double host_now(void);

enum { POSITIONS_BETWEEN_CLOCK_READS = 4096 };

// Counts one position. False once the budget is gone, and from then on.
static inline bool budget_spend(Budget *budget) {
  if (budget->exhausted || budget->positions >= budget->position_limit) return !(budget->exhausted = true);
  if (++budget->positions % POSITIONS_BETWEEN_CLOCK_READS == 0 && budget->deadline > 0)
    budget->exhausted = host_now() >= budget->deadline;
  return !budget->exhausted;
}

// Memory is a stack of blocks, emptied for each request.
void arena_reset(size_t limit);
void *arena_take(size_t bytes); // NULL past the request's limit.
void *arena_take_zeroed(size_t bytes);
size_t arena_left(void);
size_t arena_mark(void);
void arena_release(size_t mark); // Frees every block taken since the mark.

// Frees, on leaving the enclosing braces, every block taken after this.
static inline void arena_leave(const size_t *mark) { arena_release(*mark); }
#define ARENA_SCOPE __attribute__((cleanup(arena_leave), unused)) const size_t arena_scope = arena_mark()
