// The search for NEIGHBOURS with no stock, where a win is one walk round the circle of ranks. It is depth
// first, and remembers only what is lost, so that starting afresh in another order costs no proof.
#include "solve.h"
#include "table.h"

enum { SHORTEST_RUN = 500, RUN_SHARE = 8 }; // A run is longer by this fraction of all the positions so far.
enum { FOR_DEPTH = 10, FOR_COPY = 10 };     // Cards are tried in order of these scores.

typedef struct {
  const Rules *rules;
  const uint8_t *ranks;
  Cards of_rank[KING + 1], bottoms; // No card waits for a bottom one.
  Budget *budget;
  uint64_t stop_at; // The end of this run, in positions.
  Table lost, ends;
  int noise;
  Random *random;
  int length;
  Cards steps[SLOTS]; // Of the win, last first.
} Walk;

static int rank_after(int rank) { return rank % KING + 1; }

// Whether some walk from `top` to `end` meets each rank as often as it is counted. Each meeting takes a step
// in and a step out, which on a circle of odd length fixes the number of steps between each two ranks. By
// Euler's theorem there is such a walk if none of those is negative, and they hang together.
static bool can_walk(Counts counts, int top, int end) {
  int degrees[KING + 1], steps = 0, arcs = 0;
  for (int rank = ACE; rank <= KING; rank++) {
    degrees[rank] = 2 * count_of(counts, rank) + (rank == top) - (rank == end);
    steps = degrees[rank] - steps;
  }
  steps /= 2; // Between king and ace.
  for (int rank = ACE; rank <= KING; rank++) {
    int onward = degrees[rank] - steps;
    if (onward < 0) return false;
    arcs += onward && !steps;
    steps = onward;
  }
  return arcs <= 1;
}

// The last card of a win must be a bottom one.
static bool can_end(Walk *walk, Cards left, Counts counts, int top) {
  uint32_t ends = table_get(&walk->ends, counts | (Counts)top);
  if (!ends) {
    for (int end = ACE; end <= KING; end++)
      ends |= (uint32_t)(count_of(counts, end) && can_walk(counts, top, end)) << end;
    table_add(&walk->ends, counts | (Counts)top, ends | 1);
  }
  EACH (end, ends & ~1u)
    if (walk->of_rank[end] & left & walk->bottoms) return true;
  return false;
}

// A free bottom card can wait for any later turn of its rank, so another of that rank goes first.
static Cards worth_trying(const Walk *walk, Cards free) {
  return free & ~walk->bottoms ? free & ~walk->bottoms : free & -free;
}

static Verdict walk_from(Walk *walk, Cards left, Cards free, Counts counts, int top) {
  const Rules *rules = walk->rules;
  uint64_t key = left | (uint64_t)top << SLOTS;
  if (!left) return WINNABLE;
  Cards fitting = worth_trying(walk, free & walk->of_rank[rank_after(top)]) |
                  worth_trying(walk, free & walk->of_rank[rank_after(top + KING - 2)]);
  if (!fitting || !can_end(walk, left, counts, top) || table_get(&walk->lost, key)) return UNWINNABLE;
  if (walk->budget->positions >= walk->stop_at || !budget_spend(walk->budget)) return UNKNOWN;
  struct {
    int slot, score;
  } tries[2 * 4];
  int count = 0;
  EACH (slot, fitting) {
    tries[count].slot = slot;
    tries[count++].score = FOR_DEPTH * size_of(rules->below[slot]) +
                           FOR_COPY * count_of(counts, walk->ranks[slot]) +
                           random_below(walk->random, walk->noise);
  }
  SORT(tries, count, one.score > other.score);
  for (int index = 0; index < count; index++) {
    int slot = tries[index].slot, rank = walk->ranks[slot];
    Cards rest = left ^ only(slot), freed = free ^ only(slot);
    EACH (under, rules->under[slot]) freed |= (Cards) !(rules->on[under] & rest) << under;
    Verdict verdict = walk_from(walk, rest, freed, counts - one_of(rank), rank);
    if (verdict == WINNABLE) walk->steps[walk->length++] = only(slot);
    if (verdict != UNWINNABLE) return verdict;
  }
  table_add(&walk->lost, key, 1);
  return UNWINNABLE;
}

Verdict solve_walk(const Rules *rules, const Board *board, int noise, Random *random, Budget *budget,
                   Line *solution) {
  ARENA_SCOPE;
  Walk walk = {rules, board->ranks, .budget = budget, .noise = noise, .random = random};
  if (!table_open(&walk.lost, FIRST_KEYS) || !table_open(&walk.ends, FIRST_KEYS)) return UNKNOWN;
  EACH (slot, board->left) {
    walk.of_rank[board->ranks[slot]] |= only(slot);
    walk.bottoms |= (Cards)!rules->below[slot] << slot;
  }
  Verdict verdict = UNKNOWN;
  for (uint64_t started = budget->positions; verdict == UNKNOWN && !budget->exhausted;) {
    walk.stop_at = budget->positions + SHORTEST_RUN + (budget->positions - started) / RUN_SHARE;
    verdict = walk_from(&walk, board->left, board->free, board->in_tableau, board->top);
  }
  if (verdict != WINNABLE || !solution) return verdict;
  solution->length = 0;
  for (Board reached = *board; walk.length;) add_play(rules, &reached, walk.steps[--walk.length], solution);
  return WINNABLE;
}
