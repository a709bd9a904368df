// Beams of many widths and tastes look for a win, by turns with ever larger sweeps that can prove a loss.
#include "beam.h"
#include "budget_part.h"

enum { LEVEL_POSITIONS = 100, ENDGAME_POSITIONS = 2000 };               // For a beam of width 1.
enum { LEVEL_POSITIONS_A_WIDTH = 20, ENDGAME_POSITIONS_A_WIDTH = 500 }; // What each further place adds.
enum { MOST_PERCENT_VARIED = 80, STOCK_NOISE = 40, ENDGAME_NOISE = 200 };
enum { FIRST_DEADLOCK_STEPS = 100, FIRST_PROOF_POSITIONS = 1000, PROOF_GROWTH = 4 };
enum { MOST_ROUNDS = 4000 }; // Ends a search that was given no limit.

typedef struct {
  const Rules *rules;
  const Board *board;
  Budget *budget;
  Line *solution;
  Deadlocks *deadlocks;
  bool proof_too_large;
} Search;

static Beam beam_of_width(int width) {
  return (Beam){width, LEVEL_POSITIONS + LEVEL_POSITIONS_A_WIDTH * (width - 1),
                ENDGAME_POSITIONS + ENDGAME_POSITIONS_A_WIDTH * (width - 1)};
}

// A deal that defeats the usual tastes often yields at once to others.
static void vary(Weights *weights, Random *random) {
  for (int term = 0; term < TERMS; term++) {
    int percent = 100 - MOST_PERCENT_VARIED + random_below(random, 2 * MOST_PERCENT_VARIED + 1);
    Weight *weight = &weights->of[term];
    *weight = (Weight){(int16_t)(weight->early * percent / 100), (int16_t)(weight->late * percent / 100),
                       (int16_t)(weight->endgame * percent / 100)};
  }
}

static Verdict by_beam(const Search *search, Beam beam, int round) {
  ARENA_SCOPE;
  Random random = {(uint64_t)round};
  Weights weights = *tuned_weights();
  if (round) vary(&weights, &random);
  Sweeper *sweeper = sweeper_for_beam(search->rules, search->board, &weights, search->budget, beam);
  if (!sweeper) return UNKNOWN;
  int noise = sweeper->start.in_stock ? STOCK_NOISE : ENDGAME_NOISE;
  if (round) sweeper->temper = (Temper){USUAL_MOVE_COST, noise, .seed = random.state};
  // The hardest endgames are won by taking cards back for no plain reason.
  if (round && !sweeper->start.in_stock)
    sweep_from_board(sweeper, beam.endgame_positions, ALL_MOVES);
  else
    beam_run(sweeper, beam);
  if (!sweeper->won) return UNKNOWN;
  sweeper_line(sweeper, sweeper->won, search->solution);
  return WINNABLE;
}

// The order of a proof is free, so it takes one that the beams lack.
static const Weights HOME_FIRST = {{[HOME_CARD] = {1000, 1000, 1000}, [WASTE_CARD] = {-300, -300, -300}}};

static Verdict by_exhaustion(Search *search, uint64_t positions) {
  ARENA_SCOPE;
  Budget part = budget_part(search->budget, positions);
  int nodes = positions < (uint64_t)sweeper_room() ? (int)positions : sweeper_room();
  Sweeper *sweeper = sweeper_create(search->rules, search->board, &HOME_FIRST, &part, nodes, nodes);
  if (!sweeper) return UNKNOWN;
  sweeper->deadlocks = search->deadlocks;
  sweep_from_board(sweeper, nodes, PROOF);
  budget_charge(search->budget, &part);
  search->proof_too_large = !part.exhausted && (uint64_t)nodes < positions;
  if (!sweeper->won) return sweeper->dropped ? UNKNOWN : UNWINNABLE;
  sweeper_line(sweeper, sweeper->won, search->solution);
  return WINNABLE;
}

static bool is_plainly_lost(const Search *search) {
  Game game;
  Layout layout;
  Cell cells[MAX_CARDS], *spare = cells;
  game_prepare(&game, search->rules, search->board);
  layout_load(&game, search->board, &layout, &spare);
  return search->deadlocks &&
         is_deadlocked(search->deadlocks, &game, &layout, FIRST_DEADLOCK_STEPS, search->budget);
}

Verdict engine_solve(const Rules *rules, const Board *board, Budget *budget, Line *solution) {
  ARENA_SCOPE;
  Search search = {rules, board, budget, solution, deadlocks_create(), false};
  uint64_t proof_positions = FIRST_PROOF_POSITIONS, in_beams = 0;
  // Of the beams' positions. Where an empty pile takes a card, a lost endgame is seldom proved by a sweep.
  float proof_share = height(board, STOCK) || family_of(rules) == DEAD_VACANCIES ? 2 : 0.25f;
  Verdict verdict = is_plainly_lost(&search) ? UNWINNABLE : UNKNOWN;
  for (int round = 0, width = 1; verdict == UNKNOWN && round < MOST_ROUNDS && !budget->exhausted; round++) {
    uint64_t spent = budget->positions;
    verdict = by_beam(&search, beam_of_width(width), round);
    in_beams += budget->positions - spent;
    width *= 2;
    if (width > MAX_BEAM_WIDTH || beam_nodes(rules, board, beam_of_width(width)) > sweeper_room()) width = 1;

    if (verdict != UNKNOWN || budget->exhausted || search.proof_too_large) continue;
    if (round && proof_share * in_beams < proof_positions) continue;
    verdict = by_exhaustion(&search, proof_positions);
    proof_positions *= PROOF_GROWTH;
  }
  return verdict;
}
