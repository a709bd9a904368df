// A line is read as errands, "put this card on that one", which still make sense when an earlier one is
// changed. Each errand is tried left out, and tried as the card's next one, and the rest is replayed.
#include "beam.h"
#include "engine.h"

enum { TO_VACANCY = MAX_CARDS, TO_FOUNDATION, TO_TURN, TO_NOTHING };
enum { MOST_ERRANDS_REPLAYED = 400000 };

// Cards go by a name of their own, since two decks have twins.
typedef struct {
  uint8_t name, goal;
} Errand;

typedef struct {
  Board board, names;
  uint8_t pile_of[MAX_CARDS];
} Spread;

typedef struct {
  Game game;
  Spread start;
  uint64_t final_key;
  int effort_left;
  Errand errands[MAX_LINE], trial[MAX_LINE];
  Move moves[MAX_LINE];
  uint64_t keys[MAX_LINE + 1];
} Tightener;

static void lay_spread(const Rules *rules, const Board *board, Spread *spread) {
  spread->board = spread->names = *board;
  uint8_t name = 0;
  for (uint8_t pile = 0; pile < rules->pile_count; pile++)
    for (int index = 0; index < board->piles[pile].size; index++) {
      spread->pile_of[name] = pile;
      spread->names.piles[pile].cards[index] = name++;
    }
}

static void play(const Rules *rules, Spread *spread, Move move) {
  Pile *names = spread->names.piles;
  board_play(rules, &spread->board, move);
  if (move.source == STOCK_PILE) {
    board_play(rules, &spread->names, move);
    for (uint8_t waste = FIRST_WASTE; waste < rules->first_foundation; waste++)
      for (int index = 0; index < names[waste].size; index++)
        spread->pile_of[names[waste].cards[index]] = waste;
    return;
  }
  uint8_t name = names[move.source].cards[--names[move.source].size];
  names[move.target].cards[names[move.target].size++] = name;
  spread->pile_of[name] = move.target;
}

static Errand errand_of(const Rules *rules, const Spread *spread, Move move) {
  if (move.source == STOCK_PILE) return (Errand){TO_TURN, TO_TURN};
  const Pile *target = &spread->names.piles[move.target];
  uint8_t name = top_card(&spread->names.piles[move.source]);
  if (is_foundation(rules, move.target)) return (Errand){name, TO_FOUNDATION};
  return (Errand){name, target->size ? top_card(target) : TO_VACANCY};
}

// The tableau pile that best serves an errand, or -1 if none does or it is already done.
static int tableau_target(const Rules *rules, const Spread *spread, Errand errand) {
  uint8_t source = spread->pile_of[errand.name];
  const Pile *from = &spread->names.piles[source];
  int under = from->size > 1 ? from->cards[from->size - 2] : TO_VACANCY, found = -1;
  if (source >= rules->first_tableau && under == errand.goal) return -1;
  for (uint8_t target = (uint8_t)rules->first_tableau; target < rules->pile_count; target++) {
    const Pile *onto = &spread->names.piles[target];
    if (!board_move(rules, &spread->board, source, target).count) continue;
    if ((onto->size ? top_card(onto) : TO_VACANCY) == errand.goal) return target;
    if (found < 0 || onto->size) found = target;
  }
  return found;
}

typedef enum { DONE, SKIPPED, FAILED } Outcome;

static Outcome run_errand(const Rules *rules, Spread *spread, Errand errand, Move *move) {
  *move = TURN;
  if (errand.goal == TO_NOTHING) return SKIPPED;
  if (errand.goal != TO_TURN) {
    uint8_t source = spread->pile_of[errand.name];
    bool homeward = errand.goal == TO_FOUNDATION;
    if (homeward && is_foundation(rules, source)) return SKIPPED;
    int target = -1;
    if (top_card(&spread->names.piles[source]) == errand.name)
      target = homeward ? board_foundation_for(rules, &spread->board, top_card(&spread->board.piles[source]))
                        : tableau_target(rules, spread, errand);
    if (target < 0) return homeward ? FAILED : SKIPPED;
    *move = (Move){source, (uint8_t)target, 1};
  }
  play(rules, spread, *move);
  return DONE;
}

static uint64_t key_of(const Game *game, const Board *board, bool piles_in_order) {
  Cell cells[MAX_CARDS], *spare = cells;
  Layout layout;
  layout_load(game, board, &layout, &spare);
  for (int pile = FIRST_WASTE; piles_in_order && pile < game->rules.pile_count; pile++)
    layout.key = scrambled(layout.key + layout.tops[pile]->key);
  return layout.key;
}

// Replays the line from errand `at`, where `spread` stands, with that errand changed. Keeps it if shorter.
static bool try_change(Tightener *work, const Spread *spread, int at, uint8_t goal, Line *line) {
  const Rules *rules = &work->game.rules;
  Spread after = *spread;
  int length = at;
  for (int index = at; index < line->length; index++, work->effort_left--) {
    Errand errand = {work->errands[index].name, index == at ? goal : work->errands[index].goal};
    Outcome outcome = run_errand(rules, &after, errand, &work->moves[length]);
    if (outcome == FAILED) return false;
    if (outcome == DONE) work->trial[length++] = errand;
  }
  if (length == line->length || key_of(&work->game, &after.board, false) != work->final_key) return false;
  for (int index = at; index < length; index++) {
    work->errands[index] = work->trial[index];
    line->moves[index] = work->moves[index];
  }
  line->length = length;
  return true;
}

static bool try_changes(Tightener *work, const Spread *spread, int at, Line *line) {
  Errand errand = work->errands[at];
  if (errand.goal == TO_TURN) return false;
  int next = at + 1;
  while (next < line->length && work->errands[next].name != errand.name) next++;
  if (next == line->length) return false;
  return try_change(work, spread, at, TO_NOTHING, line) ||
         try_change(work, spread, at, work->errands[next].goal, line);
}

static bool tighten_once(Tightener *work, Line *line) {
  const Rules *rules = &work->game.rules;
  int length_before = line->length;
  Spread spread = work->start;
  for (int at = 0; at < line->length; at++) {
    work->errands[at] = errand_of(rules, &spread, line->moves[at]);
    play(rules, &spread, line->moves[at]);
  }
  work->final_key = key_of(&work->game, &spread.board, false);
  spread = work->start;
  for (int at = 0; at < line->length && work->effort_left > 0;)
    if (!try_changes(work, &spread, at, line)) play(rules, &spread, line->moves[at++]);
  return line->length < length_before;
}

static void cut_loops(Tightener *work, Line *line) {
  Board board = work->start.board;
  int kept = 0;
  work->keys[0] = key_of(&work->game, &board, true);
  for (int index = 0; index < line->length; index++) {
    board_play(&work->game.rules, &board, line->moves[kept++] = line->moves[index]);
    uint64_t key = work->keys[kept] = key_of(&work->game, &board, true);
    for (kept = 0; work->keys[kept] != key;) kept++;
  }
  line->length = kept;
}

void tighten_line(const Rules *rules, const Board *board, Line *line) {
  ARENA_SCOPE;
  Tightener *work = arena_take(sizeof *work);
  if (!work) return;
  game_prepare(&work->game, rules, board);
  lay_spread(rules, board, &work->start);
  work->effort_left = MOST_ERRANDS_REPLAYED;
  while (tighten_once(work, line)) continue;
  cut_loops(work, line);
}

static const Beam BEAM = {.width = 4, .positions = 200, .endgame_positions = 2000};
enum { FIRST_MOVE_COST = 80, LAST_MOVE_COST = 320 };

static void try_move_cost(const Rules *rules, const Board *board, int move_cost, Line *solution) {
  Budget budget = {.position_limit = UINT64_MAX};
  ARENA_SCOPE;
  Line *rival = arena_take(sizeof *rival);
  Sweeper *sweeper = rival ? sweeper_for_beam(rules, board, tuned_weights(), &budget, BEAM) : NULL;
  if (!sweeper) return;
  sweeper->temper.move_cost = move_cost;
  if (!beam_run(sweeper, BEAM)) return;
  sweeper_line(sweeper, sweeper->won, rival);
  tighten_line(rules, board, rival);
  line_keep_shorter(solution, rival);
}

// Searches again with a dearer price on each move, and keeps the shortest line after tightening.
void engine_shorten(const Rules *rules, const Board *board, Line *solution) {
  tighten_line(rules, board, solution);
  for (int cost = FIRST_MOVE_COST; cost <= LAST_MOVE_COST; cost *= 2)
    try_move_cost(rules, board, cost, solution);
}
