// A trait is a few small counts taken together. None names a rank, so what is learnt of one holds for all.
#include "lookahead.h"

// Each kind of trait has a block of rows, whose size is the product of its counts' ranges.
enum {
  BIAS,
  STOCK_SIZE,
  TABLEAU_SIZE = STOCK_SIZE + 25,
  BOTH_SIZES = TABLEAU_SIZE + MOST_WITH_STOCK + 1,
  PLACE = BOTH_SIZES + 12 * 12,
  SHARED_END = PLACE + MOST_WITH_STOCK * 4,

  SHOWING = SHARED_END,
  RUN = SHOWING + 3 * 3 * 9,
  FITTING = RUN + 3 * 5,
  SPARE = FITTING + 6 * 12,
  WAITING_RANK = SPARE + 8,
  COMING_RANK = WAITING_RANK + 4 * 9 * 7,
  HIDDEN_RANK = COMING_RANK + 4 * 4 * 7,
  OUTER_RANK = HIDDEN_RANK + 4 * 9,
  FREE_RANK = OUTER_RANK + 4 * 5 * 5,
  NEAR_TOP = FREE_RANK + 3 * 3 * 3 * 7,
  RIVAL_RANKS = NEAR_TOP + 4 * 3,
  CARD_DEPTH = RIVAL_RANKS + 5 * 9,
  CARD_TAKERS = CARD_DEPTH + 5 * 5 * 7,
  CARD_NEAR = CARD_TAKERS + 5 * 7 * 3,
  FREE_CARD = CARD_NEAR + 4 * 3 * 3,
  STACKED = FREE_CARD + 3 * 3 * 5,
  NEIGHBOURS_END = STACKED + 4 * 4 * 3,

  PASSES_LEFT = SHARED_END,
  PARTNER_RANKS = PASSES_LEFT + 4,
  UNPAIRED_RANK = PARTNER_RANKS + 5 * 5 * 5,
  CARD_PARTNERS = UNPAIRED_RANK + 4 * 5 * 5,
  CARD_BURIAL = CARD_PARTNERS + 7 * 3 * 3 * 3 * 2,
  WASTE_CARD = CARD_BURIAL + 7 * 7 * 5,
  PAIRS_END = WASTE_CARD + 3 * 8,
};
_Static_assert(NEIGHBOURS_END <= (int)FEATURE_ROWS && PAIRS_END <= (int)FEATURE_ROWS,
               "every trait needs a row");

// Appends a count, capped to its range, to the number of a row within its block.
static int then(int row, int count, int range) { return row * range + at_most(count, range - 1); }

// A count for each rank, with two more at each end, which repeat the other end's if ranks wrap.
typedef struct {
  int padded[KING + 4];
} ByRank;

static ByRank by_rank(const Rules *rules, Counts counts) {
  ByRank spread = {0};
  for (int rank = ACE; rank <= KING; rank++) spread.padded[rank + 1] = count_of(counts, rank);
  for (int end = 0; rules->wraps && end < 2; end++)
    spread.padded[end] = spread.padded[KING + end], spread.padded[KING + 2 + end] = spread.padded[2 + end];
  return spread;
}

static int at(const ByRank *counts, int rank) { return counts->padded[rank + 1]; }
static int beside(const ByRank *counts, int rank) { return at(counts, rank - 1) + at(counts, rank + 1); }

static int sides_held(const ByRank *counts, int rank, int gap) {
  return (at(counts, rank - gap) > 0) + (at(counts, rank + gap) > 0);
}

static int gap_between(const Rules *rules, int rank, int other) {
  int gap = __builtin_abs(rank - other);
  return rules->wraps ? at_most(gap, KING - gap) : gap;
}

typedef struct {
  ByRank waiting, coming, free, next; // In the tableau; not yet there or turned; free; under one card.
} Ranks;

static void add_rank(const Rules *rules, const Board *board, const Ranks *ranks, int rank, Whole *traits) {
  int waiting = at(&ranks->waiting, rank), coming = at(&ranks->coming, rank), free = at(&ranks->free, rank);
  int waiting_beside = beside(&ranks->waiting, rank), coming_beside = beside(&ranks->coming, rank);
  int from_end = at_most(rank - ACE, KING - rank);
  if (waiting) add(traits, WAITING_RANK + then(then(waiting - 1, coming_beside, 9), waiting_beside, 7));
  if (coming)
    add(traits, COMING_RANK + then(then(coming - 1, beside(&ranks->free, rank), 4), waiting_beside, 7));
  if (coming && board->hidden & rules->tableau)
    add(traits, HIDDEN_RANK + then(coming - 1, coming_beside + waiting_beside, 9));
  if (!rules->wraps && from_end < 4) add(traits, OUTER_RANK + then(then(from_end, waiting, 5), coming, 5));
  if (free) {
    int run = then(then(at_most(free, 3) - 1, sides_held(&ranks->free, rank, 1), 3),
                   sides_held(&ranks->free, rank, 2), 3);
    add(traits, FREE_RANK + then(run, coming_beside, 7));
    if (board->top)
      add(traits, NEAR_TOP + then(at_most(gap_between(rules, rank, board->top), 3), free - 1, 3));
  }
  if (sides_held(&ranks->waiting, rank, 1) == 2) {
    int takers = at(&ranks->coming, rank - 2) + coming + at(&ranks->coming, rank + 2);
    add(traits, RIVAL_RANKS + then(at_most(waiting_beside - 2, 4), takers, 9));
  }
}

static void add_card(const Rules *rules, const Board *board, const Ranks *ranks, int slot, Whole *traits) {
  int rank = board->ranks[slot], depth = at_most(size_of(rules->above[slot] & board->left), 4);
  int coming = beside(&ranks->coming, rank), free = beside(&ranks->free, rank);
  int takers = beside(&ranks->waiting, rank), freed = 0;
  EACH (below, rules->below[slot] & ~board->hidden)
    takers -= gap_between(rules, rank, board->ranks[below]) == 1;
  EACH (under, rules->under[slot]) freed += (rules->on[under] & board->left) == only(slot);
  add(traits, CARD_DEPTH + then(then(depth, size_of(rules->below[slot]), 5), coming, 7));
  if (takers + coming < 6) add(traits, CARD_TAKERS + then(then(depth, takers, 7), coming, 3));
  if (!depth)
    add(traits, FREE_CARD + then(then(at_most(freed, 2), free, 3), coming / 2, 5));
  else
    add(traits, CARD_NEAR + then(then(depth - 1, free, 3), beside(&ranks->next, rank), 3));
  Cards under = rules->under[slot] & ~board->hidden;
  if (under) {
    int gap = gap_between(rules, rank, board->ranks[first_slot(under)]);
    if (gap < 3) add(traits, STACKED + then(then(at_most(depth, 3), gap, 4), coming / 2, 3));
  }
}

// How many of the free cards can follow this rank, one after another, up to `most`.
static int longest_run(const Rules *rules, Counts free, int rank, int most) {
  int longest = 0;
  EACH (next, most ? (Cards)neighbours_of(rules, rank) : 0) {
    int length = count_of(free, next) ? 1 + longest_run(rules, free - one_of(next), next, most - 1) : 0;
    if (length > longest) longest = length;
  }
  return longest;
}

// The share of the cards to come that a free card could follow, from 0 to `scale`.
static int share_fitting(const Ranks *ranks, int scale) {
  int fitting = 0, all = 0;
  for (int rank = ACE; rank <= KING; rank++) {
    all += at(&ranks->coming, rank);
    fitting += beside(&ranks->free, rank) ? at(&ranks->coming, rank) : 0;
  }
  return fitting ? fitting * scale / all : 0;
}

static void add_neighbours(const Rules *rules, const Board *board, Whole *traits) {
  Cards known = board->left & rules->tableau & ~board->hidden;
  Counts free = 0, next = 0;
  EACH (slot, known) {
    int depth = size_of(rules->above[slot] & board->left);
    if (depth < 2) *(depth ? &next : &free) += one_of(board->ranks[slot]);
  }
  Ranks ranks = {by_rank(rules, board->in_tableau), by_rank(rules, board->unseen + board->in_stock),
                 by_rank(rules, free), by_rank(rules, next)};
  int top = board->top, turning_up = at_most(size_of(board->free & board->hidden), 2);
  add(traits,
      SHOWING +
          (top ? then(then(turning_up, beside(&ranks.free, top), 3), beside(&ranks.coming, top), 9) : 0));
  if (top) add(traits, RUN + then(turning_up, longest_run(rules, free, top, 4), 5));
  add(traits, FITTING + then(at_most(size_of(board->free), 6) - 1, share_fitting(&ranks, 11), 12));
  int spare = least_spare(rules, board);
  add(traits, SPARE + (spare < 0 ? 0 : at_most(spare, 7)));
  for (int rank = ACE; rank <= KING; rank++) add_rank(rules, board, &ranks, rank, traits);
  EACH (slot, known) add_card(rules, board, &ranks, slot, traits);
}

// From 0 to 6, in steps that widen as a triangle's rows do.
static int burial(Cards cards) {
  int size = size_of(cards);
  return size < 3 ? size : 3 + (size > 5) + (size > 9) + (size > 14);
}

static void add_pairs(const Rules *rules, const Board *board, Whole *traits) {
  Cards tableau = board->left & rules->tableau, of_rank[KING + 1] = {0};
  EACH (slot, tableau) of_rank[board->ranks[slot]] |= only(slot);
  // Pyramid's own three passes are the most that the network has met.
  add(traits, PASSES_LEFT + at_most(rules->passes - 1 - board->pass, 2));
  for (int rank = ACE; rank < KING; rank++) {
    int these = size_of(of_rank[rank]), partners = size_of(of_rank[KING - rank]);
    int seen = count_of(board->in_stock, KING - rank), unseen = count_of(board->unseen, KING - rank);
    int needed = pairs_needed(board, rank);
    add(traits, PARTNER_RANKS + then(then(these, partners, 5), seen + unseen, 5));
    if (these) add(traits, UNPAIRED_RANK + then(then(these - 1, seen, 5), unseen, 5));
    EACH (slot, of_rank[rank]) {
      int depth = burial(rules->above[slot] & tableau);
      int apart = size_of(of_rank[KING - rank] & ~rules->above[slot] & ~rules->below[slot]);
      add(traits, CARD_PARTNERS + then(then(then(then(depth, unseen, 3), seen, 3), apart, 3), needed, 2));
      add(traits, CARD_BURIAL + then(then(depth, burial(rules->below[slot]), 7), seen + unseen, 5));
    }
  }
  Cards waste = waste_of(rules, board) & ~board->hidden;
  for (int place = 0; place < 3 && waste; place++, waste &= ~only(last_slot(waste))) {
    int nearest = 7;
    EACH (slot, of_rank[KING - board->ranks[last_slot(waste)]])
      nearest = at_most(nearest, burial(rules->above[slot] & tableau));
    add(traits, WASTE_CARD + then(place, nearest, 8));
  }
}

void describe(const Rules *rules, const Board *board, Description *description) {
  Whole *traits = &description->whole;
  Cards tableau = board->left & rules->tableau;
  int stock = size_of(stock_of(board));
  description->stage = description->card_count = traits->count = 0;
  add(traits, BIAS);
  add(traits, STOCK_SIZE + at_most(stock, 24));
  add(traits, TABLEAU_SIZE + size_of(tableau));
  add(traits, BOTH_SIZES + then(at_most(size_of(tableau) / 3, 11), stock / 2, 12));
  if (rules->has_covers)
    EACH (slot, tableau) {
      int state =
          board->free & ~board->hidden & only(slot) ? 3 : at_most(size_of(rules->on[slot] & tableau), 2);
      add(traits, PLACE + then(rules->pile[slot] - rules->first_pile, state, 4));
    }
  (rules->matching == PAIRS ? add_pairs : add_neighbours)(rules, board, traits);
}
