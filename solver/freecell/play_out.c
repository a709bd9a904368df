// The two modest players that grade deals. Each tries a few moves in its head, plays up to the position that
// it likes best, and never takes a move back or returns to a position.
#include "budget_part.h"
#include "engine.h"
#include "rules_of_thumb.h"
#include "search.h"

enum { MOST_LOOKS = 60 };

typedef struct {
  const Weights *weights;
  int positions_a_look, noise;
} Skill;

// Set so that each wins about half of its games, where wins tell deals apart best.
static const Skill SKILLS[] = {[GRADER] = {&SHORT_WEIGHTS, 8, 200}, [JUDGE] = {&RULES_OF_THUMB, 24, 60}};

static bool wins_game(Search *search, Board board, Skill skill, Budget *budget) {
  for (int look = 0; look < MOST_LOOKS; look++) {
    Budget part = budget_part(budget, (uint64_t)skill.positions_a_look);
    Verdict verdict = search_run(search, &board, skill.weights, &part);
    budget_charge(budget, &part);
    if (verdict != UNKNOWN || !search->best) return verdict == WINNABLE;
    search_mark_way(search, search->best, UNWINNABLE);
    board = search->best->board;
  }
  return false;
}

int engine_play_out(const Rules *rules, const Board *board, Player player, int runs, Budget *budget) {
  size_t mark = arena_mark();
  Skill skill = SKILLS[player];
  Search search;
  int wins = 0;
  for (int run = 0; run < runs; run++) {
    if (!search_open(&search, rules, (uint32_t)(MOST_LOOKS * (skill.positions_a_look + 1)))) break;
    search.noise = skill.noise;
    search.random = (Random){(uint64_t)(2 * run) + player};
    wins += wins_game(&search, *board, skill, budget);
    arena_release(mark);
  }
  return wins;
}
