// The fair expert. It looks through the stock before it commits itself, then chooses among the ways to turn
// up a card, and solves the game outright once no card is in doubt.
#include "guess.h"
#include "lookahead.h"
#include "moves.h"

enum { PLAN_POSITIONS = 2000000, HURRIED_POSITIONS = 300000, STOCK_GUESSES = 20 };
enum { SHORTENING_POSITIONS = 5000 }; // By the time that it takes.

// How much worse a plain move, which sends an ace home or turns up a card, may look and still be made. Of
// many ways to wait, one is often overrated.
static const float PLAIN_MOVE_ALLOWANCE = 0.006f;
static const float DELAY_A_PASS = 0.011f; // Turning on and on past a plain move looks foolish.
static const float PLAINLY_WORSE = 0.05f; // Losses that sum to this need no further guess.

typedef struct {
  const Rules *rules;
  Board board; // As seen, after the plan so far.
  Line *plan;
  Budget budget;
  Layout layout;
  Position position;
} Planner;

static void read_position(Planner *planner, int guess) {
  position_from_guess(planner->rules, &planner->board, guess, &planner->layout, &planner->position);
}

static void take(Planner *planner, Step step) {
  add_step(planner->rules, &planner->board, step, planner->plan);
  position_play(&planner->layout, &planner->position, step);
}

static CardSet waste_top(const Planner *planner) { return only(top_of(&planner->board, WASTE)) & DECK; }

// The chance that is given up to play a card now, or to save a pass of the stock. Draw 1 pays for each pass,
// which counts once the game is all but won.
static float tolerance(const Planner *planner, float chance) {
  float cube = chance * chance * chance;
  return 0.001f + (planner->rules->draw == 1 ? 0.03f * cube * cube * cube * cube : 0);
}

static float allowance_for(const Planner *planner, Step step, float chance) {
  bool plain = rank_of(step.card) == ACE || turns_up(&planner->layout, &planner->position, step);
  return tolerance(planner, chance) + (plain ? PLAIN_MOVE_ALLOWANCE : 0);
}

// The worth of making the step, if any, and then looking through the rest of the stock.
static float worth_with_fresh_pass(Planner *planner, const Step *step) {
  Position position = planner->position;
  bool reveals = step && turns_up(&planner->layout, &position, *step);
  if (step && !reveals) position_play(&planner->layout, &position, *step);
  position.reach = talon_reach(planner->layout.draw, position.left, 0);
  return reveals ? worth_after(&planner->layout, &position, *step, &planner->budget)
                 : worth_of(&planner->layout, &position, &planner->budget);
}

// The steps of the waste's card and of `others`, and those that make way for that card or for a king in view.
// Returns their number.
static int steps_in_view(const Planner *planner, CardSet others, Step steps[DECK_CARDS]) {
  const Position *position = &planner->position;
  CardSet top = waste_top(planner), quiet = face_up(position) & ~hiding_cards(&planner->layout, position);
  CardSet useful = top | others, fitting[] = {fits_tableau(position), fits_home(position)};
  if (KINGS & (position->anchored | top) & ~fitting[0]) useful |= position->anchored & quiet;
  CardSet homeward =
      top & home_from(position->home | quiet | top) & ~fitting[0] ? lower_in_suit(lowest(top)) : 0;
  int count = 0;
  for (int to_home = 1; to_home >= 0; to_home--)
    EACH (card, fitting[to_home] & (useful | (to_home ? homeward : 0)))
      steps[count++] = (Step){card, to_home};
  return count;
}

// A step that need not wait for the rest of the stock to be seen. Its card is NO_CARD if there is none.
static Step early_step(Planner *planner) {
  read_position(planner, 0);
  const Position *position = &planner->position;
  CardSet in_view = face_up(position) | waste_top(planner),
          safe = safe_steps(&planner->layout, position) & in_view;
  if (safe) return (Step){lowest(safe), true};

  Step steps[DECK_CARDS];
  float losses[DECK_CARDS] = {0};
  int count = steps_in_view(planner, hiding_cards(&planner->layout, position), steps), best = 0;
  for (int guess = 1; guess <= STOCK_GUESSES; guess++) {
    if (!count || losses[best] > PLAINLY_WORSE || spent(&planner->budget)) return (Step){0};
    float waiting = worth_with_fresh_pass(planner, NULL);
    for (int index = best = 0; index < count; index++) {
      losses[index] += waiting - worth_with_fresh_pass(planner, &steps[index]) -
                       allowance_for(planner, steps[index], waiting);
      if (losses[index] < losses[best]) best = index;
    }
    read_position(planner, guess);
  }
  return losses[best] <= 0 ? steps[best] : (Step){0};
}

static void look_through_stock(Planner *planner) {
  for (Step step; (step = early_step(planner)).card;) {
    bool reveals = turns_up(&planner->layout, &planner->position, step);
    take(planner, step);
    if (reveals || top_of(&planner->board, WASTE) == UNSEEN) return;
  }
  add_move(planner->rules, &planner->board, TURN, planner->plan);
}

// The route with `first` moved or added to its front. False if its steps cannot be made in that order.
static bool lead_with(const Planner *planner, const Route *route, Step first, Route *changed,
                      Position *last) {
  *changed = (Route){1, {first}};
  bool moved = false;
  for (const Step *step = route->steps; step < route->steps + route->length; step++) {
    bool same = !moved && step->card == first.card && step->to_home == first.to_home;
    moved |= same;
    if (!same && changed->length == MOST_ROUTE_STEPS) return false;
    if (!same) changed->steps[changed->length++] = *step;
  }
  Position position = planner->position;
  for (const Step *step = changed->steps; step < changed->steps + changed->length; step++) {
    if (!allows(options_of(&planner->layout, &position), *step)) return false;
    *last = position;
    position_play(&planner->layout, &position, *step);
  }
  return true;
}

// Brings to the front of the route one of its steps that needs no turn of the stock. Only in draw 1 is the
// order of no account.
static bool bring_forward(const Planner *planner, Route *route) {
  Route changed;
  Position last;
  CardSet out_of_view = planner->position.talon & ~waste_top(planner);
  const Step *end = route->steps + (planner->rules->draw == 1 ? route->length : 1);
  for (const Step *step = route->steps; step < end; step++)
    if (!(only(step->card) & out_of_view) && lead_with(planner, route, *step, &changed, &last)) {
      *route = changed;
      return true;
    }
  return false;
}

// Puts first a step in view that does no harm, which saves coming round for the waste's card again.
static bool play_in_passing(Planner *planner, Route *route) {
  Route changed;
  Position last;
  Step reveal = route->steps[route->length - 1];
  Step steps[DECK_CARDS];
  int count = steps_in_view(planner, 0, steps);
  if (!count || !turns_up(&planner->layout, &planner->position, reveal)) return false;
  lead_with(planner, route, route->steps[0], &changed, &last);
  float planned = worth_after(&planner->layout, &last, reveal, &planner->budget);
  for (const Step *step = steps; step < steps + count; step++)
    if (lead_with(planner, route, *step, &changed, &last) &&
        planned - worth_after(&planner->layout, &last, reveal, &planner->budget) <=
            allowance_for(planner, *step, planned)) {
      *route = changed;
      return true;
    }
  return false;
}

// Only if `alert` does it add steps in passing. Returns the number of turns.
static int follow_route(Planner *planner, Route route, bool alert) {
  int turns = 0;
  while (route.length) {
    for (; !bring_forward(planner, &route) && !(alert && play_in_passing(planner, &route)); turns++) {
      add_move(planner->rules, &planner->board, TURN, planner->plan);
      position_from_board(planner->rules, &planner->board, &planner->layout, &planner->position);
    }
    bool reveals = turns_up(&planner->layout, &planner->position, route.steps[0]);
    take(planner, route.steps[0]);
    if (reveals) break;
    __builtin_memmove(route.steps, route.steps + 1, (size_t)--route.length * sizeof(Step));
  }
  return turns;
}

static Route choose_route(Planner *planner) {
  Rival *rivals[MOST_RIVALS];
  Route route;
  int count = list_rivals(&planner->layout, &planner->position, &planner->budget, rivals);
  for (Rival **rival = rivals; rival < rivals + count; rival++) {
    Planner trial = *planner;
    float passes = (float)(follow_route(&trial, (*rival)->route, false) * planner->rules->draw) /
                   (float)(talon_size(&planner->board) + 1);
    (*rival)->handicap =
        passes * (tolerance(planner, rivals[0]->reveal.worth) + DELAY_A_PASS * (*rival)->reveal.delays);
    planner->plan->length = 0;
  }
  if (count) return best_rival(&planner->layout, &planner->position, rivals, count, &planner->budget)->route;
  last_resort(&planner->layout, &planner->position, &planner->budget, &route);
  return route;
}

// The plan stops at the last face-down card, as every plan does at a new one.
static bool plan_endgame(Planner *planner) {
  const Rules *rules = planner->rules;
  Line *plan = planner->plan;
  Board board;
  if (!is_endgame(rules, &planner->board, &board) ||
      solve_endgame(rules, &board, &planner->budget, plan) != WINNABLE)
    return false;
  engine_shorten(rules, &board, plan);
  planner->budget.positions += SHORTENING_POSITIONS;
  if (count_down(&board))
    for (plan->length = 0; count_down(&board);) board_play(rules, &board, plan->moves[plan->length++]);
  return true;
}

void engine_plan(const Rules *rules, const Board *board, Budget *budget, Line *plan) {
  Planner planner = {rules, *board, plan,
                     .budget.position_limit = budget->hurried ? HURRIED_POSITIONS : PLAN_POSITIONS};
  read_position(&planner, 0);
  if (talon_has_unseen(board))
    look_through_stock(&planner);
  else if (!plan_endgame(&planner))
    follow_route(&planner, choose_route(&planner), true);
  shorten_line(rules, board, plan);
  budget->positions += planner.budget.positions;
}
