// A beam search over steps, run again wider and wider. The network judges a step blind, so the beam is many
// fair games at once, of which the lucky ones go on.
#include "budget_part.h"
#include "engine.h"
#include "exhaust.h"
#include "steps.h"

enum {
  GROWTH = 3,
  WIDEST = 20000,
  FIRST_VIEWS = 25,
  MORE_VIEWS = 10,
  LAST_RESORT_VIEWS = 300,
  STEPS_TRIED = 4
};

// In log-odds, for each better step of the same game, so that one game does not crowd out the rest.
static const float CROWDING = 0.1f;

// The moves of a game in the beam, last step first.
typedef struct Trail {
  const struct Trail *before;
  int count;
  Move moves[];
} Trail;

typedef struct {
  Board board;
  const Trail *trail;
  uint64_t hash;
  float merit;
  int count; // The moves since the trail, which are kept only if the game stays in the beam.
  Move moves[MOST_STEP_MOVES];
} Game;

// `order` is a heap, with the worst game first.
typedef struct {
  Game *games, **order;
  int count;
} Layer;

typedef struct {
  const Rules *rules;
  Budget *budget;
  int width;
  Effort effort;
  Layer now, next;
} Beam;

static void settle(Layer *layer, int place) {
  Game **order = layer->order, *game = order[place];
  for (; place && order[(place - 1) / 2]->merit > game->merit; place = (place - 1) / 2)
    order[place] = order[(place - 1) / 2];
  for (int child; (child = 2 * place + 1) < layer->count; place = child) {
    child += child + 1 < layer->count && order[child + 1]->merit < order[child]->merit;
    if (game->merit <= order[child]->merit) break;
    order[place] = order[child];
  }
  order[place] = game;
}

static void offer(Beam *beam, const Game *parent, const Step *step, float merit) {
  Layer *next = &beam->next;
  bool full = next->count == beam->width;
  if (full && merit <= next->order[0]->merit) return;
  Game game = {parent->board, parent->trail, .merit = merit};
  game.count = take_step(beam->rules, &game.board, step, game.moves);
  game.hash = board_hash(&game.board);
  for (int index = 0; index < next->count; index++)
    if (next->games[index].hash == game.hash) return;
  int place = full ? 0 : next->count++;
  if (!full) next->order[place] = &next->games[place];
  *next->order[place] = game;
  settle(next, place);
}

static void expand(Beam *beam, const Game *game) {
  Steps steps;
  size_t mark = arena_mark();
  find_steps(beam->rules, &game->board, beam->effort, beam->budget, &steps);
  for (int index = 0; index < steps.count && index < STEPS_TRIED; index++)
    offer(beam, game, &steps.items[index], steps.items[index].merit - CROWDING * (float)index);
  arena_release(mark);
}

static bool extend_trail(Game *game) {
  Trail *trail = arena_take(sizeof(Trail) + (size_t)game->count * sizeof(Move));
  if (!trail) return false;
  *trail = (Trail){game->trail, game->count};
  __builtin_memcpy(trail->moves, game->moves, (size_t)game->count * sizeof(Move));
  game->trail = trail;
  return true;
}

static void write_out(const Trail *trail, Line *line) {
  if (!trail) return;
  write_out(trail->before, line);
  for (int index = 0; index < trail->count; index++) line->moves[line->length++] = trail->moves[index];
}

static bool make_layer(Layer *layer, int width) {
  *layer = (Layer){arena_take((size_t)width * sizeof(Game)), arena_take((size_t)width * sizeof(Game *)), 0};
  return layer->games && layer->order;
}

static bool beam_wins(Beam *beam, const Board *board, Line *solution) {
  if (!make_layer(&beam->now, beam->width) || !make_layer(&beam->next, beam->width)) return false;
  beam->now.games[beam->now.count++] = (Game){.board = *board};
  while (beam->now.count) {
    for (Game *game = beam->now.games; game < beam->now.games + beam->now.count; game++) {
      if (beam->budget->exhausted || !extend_trail(game)) return false;
      if (is_won(&game->board)) {
        write_out(game->trail, solution);
        return true;
      }
      expand(beam, game);
    }
    Layer done = beam->now;
    beam->now = beam->next;
    beam->next = (Layer){done.games, done.order, 0};
  }
  return false;
}

Verdict engine_solve(const Rules *rules, const Board *board, Budget *budget, Line *solution) {
  size_t mark = arena_mark();
  uint64_t proof_positions = 200;
  for (int width = 1, views = FIRST_VIEWS; width <= WIDEST && !budget->exhausted;
       width *= GROWTH, views += MORE_VIEWS) {
    Beam beam = {rules, budget, width, {views, 3 * views + LAST_RESORT_VIEWS, false}, {0}, {0}};
    bool won = beam_wins(&beam, board, solution);
    arena_release(mark);
    if (won) return WINNABLE;
    // With deals to come there are nearly always too many positions for a proof.
    Budget part = budget_part(budget, (proof_positions *= 3) >> (board->stock.size > 2 * COLUMNS ? 4 : 0));
    Verdict verdict = exhaust(rules, board, &part, solution);
    budget_charge(budget, &part);
    arena_release(mark);
    if (verdict != UNKNOWN) return verdict;
  }
  return exhaust(rules, board, budget, solution);
}
