#include "lookahead.h"

#include "chance.h"

enum { MOST_RIVALS = 6, DEEPEST = 4, CLOSER_LOOKS_OF_EACH_KIND = 2 };

static const Effort THOROUGH = {.breadth = 1000, .most = 4000}, FAIR = {.breadth = 400, .most = 2000},
                    BRIEF = {.breadth = 60, .most = 300};

// How far a deeper look may move a chance of winning p, in units of p(1 - p).
static const float DOUBT = 0.3f;

typedef struct {
  Reveal reveal;
  Route route;
} Rival;

static Reveals reveals;

const Reveal *rank_reveals(const Layout *layout, Reveals *found, Budget *budget) {
  enum { POSITIONS_PER_EVALUATION = 40 }; // By the time that each takes.
  static Description description;
  for (Reveal *reveal = found->items; reveal < found->items + found->count; reveal++) {
    describe(layout, reveal, &description);
    reveal->worth = logistic(rate(&description));
  }
  SORT(found->items, found->count, one.worth > other.worth);
  budget->positions += (uint64_t)found->count * POSITIONS_PER_EVALUATION;
  return found->items;
}

// The best reveal, which lasts until the next search. NULL if none is found.
static const Reveal *best_reveal(const Layout *layout, const Position *position, Effort effort,
                                 Budget *budget) {
  find_reveals(layout, position, effort, budget, &reveals);
  return reveals.count ? rank_reveals(layout, &reveals, budget) : NULL;
}

float worth_of(const Layout *layout, const Position *position, Budget *budget) {
  const Reveal *best = best_reveal(layout, position, BRIEF, budget);
  return best ? best->worth : 0;
}

float worth_after(const Layout *layout, const Position *position, Step reveal, Budget *budget) {
  reveals.count = 1;
  reveals.items[0] = (Reveal){.from = *position, .step = reveal};
  return rank_reveals(layout, &reveals, budget)->worth;
}

static float expected_worth(Layout *layout, Reveal reveal, int depth, Budget *budget) {
  CardSet hidden = face_down(&reveal.from);
  if (size_of(hidden) == 1) return 1;
  if (depth == 0) return reveal.worth;
  float total = 0;
  for (CardSet cards = hidden; cards && !spent(budget); cards &= cards - 1) {
    Position position = turned_up(layout, &reveal, lowest(cards));
    const Reveal *best = best_reveal(layout, &position, BRIEF, budget);
    if (best) total += expected_worth(layout, *best, depth - 1, budget);
  }
  return total / (float)size_of(hidden);
}

// Layouts number the talon's places differently once a card has left it, so only sets of cards are compared.
float closer_worth_after(Layout *layout, const Position *position, Step reveal, KnownWorths *known,
                         Budget *budget) {
  Position after = *position;
  position_play(layout, &after, reveal);
  KnownWorth found = {after.loose, after.home, after.talon, talon_cards(layout, after.reach), 0};
  for (const KnownWorth *old = known->items; old < known->items + known->count; old++)
    if (old->loose == found.loose && old->home == found.home && old->talon == found.talon &&
        old->at_hand == found.at_hand)
      return old->worth;
  found.worth = expected_worth(layout, (Reveal){.from = *position, .step = reveal}, 1, budget);
  if (known->count < MOST_KNOWN_WORTHS) known->items[known->count++] = found;
  return found.worth;
}

// It looks at the best few ways that delay a reveal, and the best few that do not.
float closer_worth_of(Layout *layout, const Position *position, KnownWorths *known, Budget *budget) {
  Reveal chosen[2 * CLOSER_LOOKS_OF_EACH_KIND];
  int count = 0, of_kind[2] = {0};
  if (!best_reveal(layout, position, FAIR, budget)) {
    // The expert does not give up here, so the odds must not.
    Route route;
    const Reveal *distant = last_resort(layout, position, budget, &route);
    return distant ? closer_worth_after(layout, &distant->from, distant->step, known, budget) : 0;
  }
  for (const Reveal *reveal = reveals.items; reveal < reveals.items + reveals.count; reveal++)
    if (of_kind[reveal->delays]++ < CLOSER_LOOKS_OF_EACH_KIND) chosen[count++] = *reveal;
  float best = 0;
  for (const Reveal *reveal = chosen; reveal < chosen + count; reveal++) {
    float worth = closer_worth_after(layout, &reveal->from, reveal->step, known, budget);
    if (worth > best) best = worth;
  }
  return best;
}

static float merit_of(const Reveal *reveal) {
  return reveal->worth - (reveal->delays ? PLAIN_MOVE_ALLOWANCE : 0);
}

// Keeps the rivals that a deeper look might yet prefer, the best first. Returns their number.
static int narrow(Rival rivals[], int count, int depth) {
  SORT(rivals, count, merit_of(&one.reveal) > merit_of(&other.reveal));
  float best = rivals[0].reveal.worth, doubt = DOUBT * best * (1 - best) / (float)(depth + 1);
  if (count > MOST_RIVALS - 2 * depth) count = depth < 2 ? MOST_RIVALS - 2 * depth : 2;
  while (count > 1 && merit_of(&rivals[count - 1].reveal) <= merit_of(&rivals[0].reveal) - doubt) count--;
  return count;
}

bool choose_route(Layout *layout, const Position *position, Budget *budget, Route *route) {
  static Rival rivals[MOST_REVEALS];
  if (!best_reveal(layout, position, THOROUGH, budget)) return false;
  int count = reveals.count;
  for (int index = 0; index < count; index++) {
    rivals[index].reveal = reveals.items[index];
    route_to(&reveals.items[index], &rivals[index].route);
  }
  for (int depth = 0; !spent(budget) || depth == 0; depth++) {
    count = narrow(rivals, count, depth);
    *route = rivals[0].route;
    if (count == 1 || depth == DEEPEST) break;
    for (int index = 0; index < count; index++)
      rivals[index].reveal.worth = expected_worth(layout, rivals[index].reveal, depth + 1, budget);
  }
  return true;
}
