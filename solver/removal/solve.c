// Depth-first search over removals, each at the earliest time that the stock allows. Turning is always
// legal, so cards that fail at one time fail at any later one. docs/internals/solver-removal.md argues each pruning.
#include "solve.h"

#include "engine.h"
#include "table.h"

enum { SHORTENING_POSITIONS = 20000, CURSOR_BITS = 6 };

typedef struct {
  const Rules *rules;
  Counting *counting;
  Budget *budget;
  int deadline; // Only earlier times are tried.
  Table table;
  int length, finish; // Of the win: its steps, last first, and its time.
  Cards steps[SLOTS];
} Search;

static int time_of(const Board *board) { return board->pass << CURSOR_BITS | board->cursor; }

static bool wins(Search *search, const Board *board);

static bool wins_after(Search *search, Board board, Cards play) {
  board_apply(search->rules, &board, play);
  if (!wins(search, &board)) return false;
  search->steps[search->length++] = play;
  return true;
}

// The free card that holds up most others.
static int most_urgent(const Rules *rules, Cards cards) {
  int best = first_slot(cards);
  EACH_SLOT(slot, cards) best = size_of(rules->below[slot]) > size_of(rules->below[best]) ? slot : best;
  return best;
}

static bool fitting_card_wins(Search *search, const Board *board) {
  int wanted = neighbours_of(search->rules, board->top);
  Cards fitting = 0;
  EACH_SLOT(slot, board->free) fitting |= (Cards)(wanted >> board->ranks[slot] & 1) << slot;
  for (int slot; fitting; fitting &= ~only(slot))
    if (wins_after(search, *board, only(slot = most_urgent(search->rules, fitting)))) return true;
  return false;
}

static bool neighbours_win(Search *search, const Board *board) {
  if (fitting_card_wins(search, board)) return true;
  // A turn forgets the waste's card, so its key has none. Turns from `tried` on were tried before.
  int tried =
      table_visit(&search->table, board->left & search->rules->tableau, time_of(board), search->budget);
  Board turned = *board;
  for (int turns = 1; stock_of(&turned) && time_of(&turned) < tried; turns++) {
    board_apply(search->rules, &turned, TURN_PLAY);
    if (!fitting_card_wins(search, &turned)) continue;
    while (turns--) search->steps[search->length++] = TURN_PLAY;
    return true;
  }
  return false;
}

// Each card of the stock or the waste, as the turning brings it up, with each partner that it then has.
static bool stock_pairs_win(Search *search, const Board *board, bool within_stock) {
  const Rules *rules = search->rules;
  Cards waste = waste_of(rules, board), ahead = stock_of(board) | (board_in_reach(rules, board) & waste);
  Cards rounds[] = {ahead, board->pass + 1 < rules->passes ? waste : 0};
  for (int round = 0; round < 2; round++) EACH_SLOT(slot, rounds[round]) {
      int wanted = KING - board->ranks[slot];
      Cards before = board->left & ~rules->tableau & (only(slot) - 1);
      bool stays = !round && slot < board->cursor;
      Cards partners = !within_stock ? board->free : before && !stays ? only(last_slot(before)) : 0;
      EACH_SLOT(partner, partners) {
        if (board->ranks[partner] != wanted) continue;
        Board turned = *board;
        if (!stays) board_turn_to(&turned, slot);
        if (wins_after(search, turned, only(slot) | only(partner))) return true;
      }
    }
  return false;
}

static bool pairs_win(Search *search, const Board *board) {
  EACH_SLOT(slot, board->free) if (board->ranks[slot] == KING) return wins_after(search, *board, only(slot));
  EACH_SLOT(slot, board->free) EACH_SLOT(other, board->free & -only(slot)) {
    if (board->ranks[slot] + board->ranks[other] == KING &&
        wins_after(search, *board, only(slot) | only(other)))
      return true;
  }
  return stock_pairs_win(search, board, false) || stock_pairs_win(search, board, true);
}

static bool wins(Search *search, const Board *board) {
  const Rules *rules = search->rules;
  int time = search->finish = time_of(board);
  if (time >= search->deadline || !budget_spend(search->budget)) return false;
  if (is_won(rules, board)) return true;
  bool pairs = rules->matching == PAIRS;
  uint64_t key = pairs ? board->left : (board->left & rules->tableau) | (uint64_t)board->top << SLOTS;
  if (time >= table_visit(&search->table, key, time, search->budget) ||
      counting_proves_loss(search->counting, rules, board))
    return false;
  return pairs ? pairs_win(search, board) : neighbours_win(search, board);
}

static void append(const Rules *rules, Board *board, Cards play, Line *line) {
  line->moves[line->length++] = board_move(rules, board, play);
  board_apply(rules, board, play);
}

// Puts in the turns that the steps leave out, and takes the stock's kings as they show.
static void write_line(const Search *search, Board board, Line *line) {
  const Rules *rules = search->rules;
  line->length = 0;
  for (int step = search->length; step--;) {
    Cards play = search->steps[step];
    for (Cards reach; play & ~(reach = board_in_reach(rules, &board));) {
      Cards king = TURN_PLAY;
      EACH_SLOT(slot, reach & ~rules->tableau) king = board.ranks[slot] == KING ? only(slot) : king;
      append(rules, &board, king, line);
    }
    append(rules, &board, play, line);
  }
}

static Verdict run(Search *search, const Board *board, Line *solution) {
  const Rules *rules = search->rules;
  Board start = *board;
  if (rules->matching == PAIRS) EACH_SLOT(slot, board->left & ~rules->tableau) {
      if (board->ranks[slot] == KING) board_apply(rules, &start, only(slot));
    }
  size_t mark = arena_mark();
  bool won = search->counting && wins(search, &start);
  arena_release(mark);
  if (won && solution) write_line(search, *board, solution);
  return won ? WINNABLE : search->counting && !search->budget->exhausted ? UNWINNABLE : UNKNOWN;
}

Verdict solve(const Rules *rules, const Board *board, Counting *counting, Budget *budget, Line *solution) {
  return run(&(Search){.rules = rules, .counting = counting, .budget = budget, .deadline = NEVER}, board,
             solution);
}

Verdict engine_solve(const Rules *rules, const Board *board, Budget *budget, Line *solution) {
  return solve(rules, board, counting_new(), budget, solution);
}

// Asks for ever earlier finishes, which need fewer turns.
void engine_shorten(const Rules *rules, const Board *board, Line *solution) {
  size_t mark = arena_mark();
  Counting *counting = counting_new();
  Line *found = arena_take(sizeof(Line));
  Budget budget = {.position_limit = SHORTENING_POSITIONS};
  for (int deadline = NEVER; found;) {
    Search search = {.rules = rules, .counting = counting, .budget = &budget, .deadline = deadline};
    if (run(&search, board, found) != WINNABLE) break;
    if (found->length < solution->length)
      __builtin_memcpy(solution->moves, found->moves,
                       (size_t)(solution->length = found->length) * sizeof(Move));
    deadline = search.finish;
  }
  arena_release(mark);
}
