// The two modest players that grade deals. A beam one position wide never looks at the stock.
#include "beam.h"
#include "engine.h"

// The judge has never been tuned: it knows a few rules of thumb, and makes up for it by looking further.
static const Weights RULES_OF_THUMB = {{
    [BUILT_COVERS] = {-40, -40, -40},
    [LOOSE_CARD] = {-40, -40, -40},
    [LOOSE_COVERING] = {-80, -80, -80},
    [LOOSE_COVERS] = {-60, -60, -60},
    [WASTE_CARD] = {-120, -120, -120},
    [WASTE_COVERS] = {-10, -10, -10},
    [HOME_CARD] = {60, 60, 160},
    [EMPTY_PILES] = {100, 100, 100},
}};

typedef struct {
  int positions, endgame_positions, noise;
} Skill;

// Set so that each wins about half of its games, where wins tell deals apart best.
static const Skill SKILLS[FAMILIES][2] = {
    [DEAD_VACANCIES] = {[GRADER] = {4, 300, 200}, [JUDGE] = {6, 300, 100}},
    [WASTE_VACANCIES] = {[GRADER] = {40, 800, 100}, [JUDGE] = {60, 1500, 50}},
    [FREE_VACANCIES] = {[GRADER] = {8, 300, 100}, [JUDGE] = {10, 300, 100}},
};

bool engine_wins_game(const Rules *rules, const Board *board, Player player, int run, Random *,
                      Budget *budget) {
  ARENA_SCOPE;
  Skill skill = SKILLS[family_of(rules)][player];
  Beam beam = {1, skill.positions, skill.endgame_positions};
  const Weights *weights = player == GRADER ? tuned_weights() : &RULES_OF_THUMB;
  Sweeper *sweeper = sweeper_for_beam(rules, board, weights, budget, beam);
  if (!sweeper) return false;
  sweeper->temper.noise = skill.noise;
  sweeper->temper.seed = scrambled((uint64_t)(2 * run + 1) + player);
  return beam_run(sweeper, beam);
}
