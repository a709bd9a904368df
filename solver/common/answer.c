// The module's whole interface: the host writes a request into the mailbox, calls `answer`, and reads the
// reply from the same place: a value, the positions and microseconds spent, and then the task's list.
#include "curves/estimate.h"

#ifdef WITH_TEST_TASKS
#include "../testing/test_tasks.h"
#endif

#ifdef __wasm__
#define EXPORTED(name) __attribute__((export_name(name)))
__attribute__((import_module("host"), import_name("now"))) double imported_now(void);
double host_now(void) { return imported_now(); }
#else
#define EXPORTED(name)
#endif

// The value for any task, rules or position that the engine cannot take. No count reaches it.
enum { UNSUPPORTED = (1 << 30) - 1, REPLY_HEADER_WORDS = 3 };
// As the argument of SOLVE, it asks for the solution without shortening.
enum { AS_FOUND = 1 };
enum { AS_SHARES = 1, HURRIED = 2 }; // Bits of the argument of ODDS. HINT takes the second.
enum { BATCH_WORDS = 1 << 16 };

static uint32_t words[MAILBOX_WORDS];
static Request request;
static Rules rules;
static Board board;
static Line found;
static Chance chances[MAX_LINE];

static uint32_t saturated(double value) { return value < UINT32_MAX ? (uint32_t)value : UINT32_MAX; }

static uint32_t play_out(Player player, int runs, Budget *budget) {
  Random random = {player};
  uint32_t wins = 0;
  for (int run = 0; run < runs; run++) wins += engine_wins_game(&rules, &board, player, run, &random, budget);
  return wins;
}

// The odds are those of the best move. Moves that give the same game, as to two empty columns, are rated
// once.
static uint32_t find_odds(const Line *moves, Budget *budget) {
  static Estimate after[MAX_LINE];
  static uint64_t games[MAX_LINE];
  static int kinds[MAX_LINE];
  static Line unlike;
  unlike.length = 0;
  for (int index = 0; index < moves->length; index++) {
    Board next = board, sorted;
    if (!board_allows(&rules, &board, moves->moves[index])) return UNSUPPORTED;
    board_play(&rules, &next, moves->moves[index]);
    board_sort(&rules, &next, &sorted);
    games[unlike.length] = hash_of(&sorted, board_bytes(&rules));
    for (kinds[index] = 0; games[kinds[index]] != games[unlike.length];) kinds[index]++;
    if (kinds[index] == unlike.length) line_add(&unlike, moves->moves[index]);
  }
  if (!moves->length) return UNSUPPORTED;
  (request.argument & AS_SHARES ? estimate_shares : estimate_moves)(&rules, &board, &unlike, budget, after);
  for (int index = 0; index < moves->length; index++) chances[index] = chance_of(after[kinds[index]]);
  return best_chance(chances, moves->length);
}

static uint32_t perform(double started, Budget *budget) {
  if (!request_read(words, &request) || !board_read(&request, &rules, &board)) return UNSUPPORTED;
  if (request.has_unseen && request.task != HINT && request.task != ODDS) return UNSUPPORTED;
  arena_reset((size_t)request.megabytes << 20);
  budget->position_limit = request.position_limit ? request.position_limit : UINT64_MAX;
  budget->deadline = request.milliseconds ? started + request.milliseconds : 0;
#ifdef WITH_TEST_TASKS
  if (request.task == COUNT_MOVES) return (uint32_t)count_moves(&rules, &board, (int)request.argument);
  if (request.task == SOLVE_UNPRUNED) return exhaust(&rules, &board, budget, NULL);
#endif
  budget->hurried = (request.task == ODDS || request.task == HINT) && request.argument & HURRIED;
  learnt_choose(learnt_key(&rules));
  if (!engine_supports((Task)request.task, &rules, &board)) return UNSUPPORTED;
  switch (request.task) {
  case SOLVE:
    return engine_solve(&rules, &board, budget, &found);
  case HINT:
    engine_plan(&rules, &board, budget, &found);
    return 0;
  case PLAY_OUT:
    return play_out(request.argument >> 8 ? JUDGE : GRADER, request.argument & 255, budget);
  case ODDS:
    return find_odds(&request.moves, budget);
  default:
    return UNSUPPORTED;
  }
}

EXPORTED("mailbox") uint32_t *mailbox(void) { return words; }

// Returns the reply's length in words. The clock is slow to read, so its last reading is handed on.
static int reply(double *clock) {
  double started = *clock;
  Budget budget = {0};
  found.length = 0;
  uint32_t value = perform(started, &budget);
  words[0] = value;
  words[1] = saturated((double)budget.positions);
  words[2] = saturated(((*clock = host_now()) - started) * 1000);
  if (request.task == SOLVE && value != WINNABLE) found.length = 0;
  if (request.task == SOLVE && value == WINNABLE && request.argument != AS_FOUND) {
    engine_shorten(&rules, &board, &found);
    *clock = host_now();
  }
  bool has_chances = request.task == ODDS && value != UNSUPPORTED;
  int length = has_chances ? request.moves.length : found.length;
  for (int index = 0; index < length; index++)
    words[REPLY_HEADER_WORDS + index] = has_chances ? chances[index] : word_of_move(found.moves[index]);
  return REPLY_HEADER_WORDS + length;
}

EXPORTED("answer") int answer(void) { return reply(&(double){host_now()}); }

// Many requests in one call. Each follows its length, and the replies come after the last in the same way.
static uint32_t batched[2 * BATCH_WORDS];

EXPORTED("batch") uint32_t *batch(void) { return batched; }

// `size` is the requests' words, at most BATCH_WORDS. Answers as many as there is room for, and returns the
// replies' words.
EXPORTED("answer_batch") uint32_t answer_batch(uint32_t size) {
  uint32_t end = size;
  double clock = host_now();
  for (uint32_t at = 0; at < size && end + MAILBOX_WORDS < 2 * BATCH_WORDS; at += 1 + batched[at]) {
    for (uint32_t index = 0; index < batched[at] && index < MAILBOX_WORDS; index++)
      words[index] = batched[at + 1 + index];
    uint32_t length = batched[end++] = (uint32_t)reply(&clock);
    for (uint32_t index = 0; index < length; index++) batched[end++] = words[index];
  }
  return end - size;
}
