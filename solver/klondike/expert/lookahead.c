#include "lookahead.h"

#include "chance.h"
#include "table.h"

enum { MOST_LOOKED_AT = 8, MOST_PLAYED_ON = 6, CARDS_AHEAD = 7, CLOSER_LOOKS_OF_EACH_KIND = 2 };

// A search that gave up early would count a distant way as a loss.
static const Effort THOROUGH = {.breadth = 1500, .most = 8000}, FAIR = {.breadth = 400, .most = 3000},
                    CLOSE = {.breadth = 180, .most = 3000}, BRIEF = {.breadth = 60, .most = 3000};

// How far a closer look may move a chance of winning p, in units of p(1 - p): at first, and after one card.
static const float FIRST_DOUBT = 0.4f, LATER_DOUBT = 0.18f;
static const float TRIFLE = 0.003f;  // A gain that is worth no closer look.
static const float SETTLED = 0.015f; // No game is played on from so near to a win or a loss.
static const float PRIOR_GAMES = 40; // Playing on counts for half after so many games.

static Reveals reveals;
static Table ratings; // Open only within `best_rival`, whose games often meet in the same positions.

// Of all that the network reads, but the order of the talon.
static uint64_t key_after(const Layout *layout, const Reveal *reveal) {
  Position after = reveal->from;
  position_play(layout, &after, reveal->step);
  uint64_t key = scrambled(scrambled(after.loose) + after.home) + ((uint64_t)after.left << 32 | after.reach);
  key = scrambled(key) + layout->depth[reveal->step.card];
  EACH (card, after.anchored) key = scrambled(key) + (card << 8 | layout->depth[card]);
  return key;
}

static float rating_of(const Layout *layout, const Reveal *reveal) {
  static Description description;
  uint64_t key = ratings.entries ? key_after(layout, reveal) : 0;
  union {
    uint32_t bits;
    float worth;
  } known = {key ? table_get(&ratings, key) : 0};
  if (known.bits) return known.worth;
  describe(layout, reveal, &description);
  known.worth = logistic(rate(&description));
  if (key) table_add(&ratings, key, known.bits);
  return known.worth;
}

const Reveal *rank_reveals(const Layout *layout, Reveals *found, Budget *budget) {
  enum { POSITIONS_PER_EVALUATION = 40 }; // By the time that each takes.
  for (Reveal *reveal = found->items; reveal < found->items + found->count; reveal++)
    reveal->worth = rating_of(layout, reveal);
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

// The best reveal after this one has shown the card. Where the game ends, it has only a worth.
static Reveal best_after(Layout *layout, const Reveal *reveal, Card card, Effort effort, Budget *budget) {
  Position position = turned_up(layout, reveal, card);
  const Reveal *best = face_down(&position) ? best_reveal(layout, &position, effort, budget) : NULL;
  return best ? *best : (Reveal){.worth = !face_down(&position)};
}

static float expected_worth(Layout *layout, Reveal reveal, Reveal next[CARD_LIMIT], Budget *budget) {
  CardSet hidden = face_down(&reveal.from);
  float total = 0;
  EACH (card, hidden) total += (next[card] = best_after(layout, &reveal, card, CLOSE, budget)).worth;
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
  found.worth =
      expected_worth(layout, (Reveal){.from = *position, .step = reveal}, (Reveal[CARD_LIMIT]){}, budget);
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

// How the chance changes as quick play goes on, if `under` says what lies under each card.
static float drift_of(Layout *layout, const Rival *rival, const Card under[], Budget *budget) {
  Card first = under[rival->reveal.step.card];
  Reveal reveal = rival->next[first];
  float total = 0;
  turned_up(layout, &rival->reveal, first);
  for (int ahead = 0; ahead < CARDS_AHEAD; ahead++, total += reveal.worth)
    if (reveal.worth > SETTLED && reveal.worth < 1 - SETTLED)
      reveal = best_after(layout, &reveal, under[reveal.step.card], BRIEF, budget);
  return total / CARDS_AHEAD - rival->next[first].worth;
}

// Plays the rivals on through the same games, in which each hidden card lies once in each place (a Latin
// square). That cancels most of the luck. Returns their number.
static int play_on(Layout *layout, const Position *position, Rival *rivals[], int count, Random *random,
                   Budget *budget) {
  Card order[MOST_HIDDEN], under[CARD_LIMIT];
  int size = 0;
  for (CardSet hidden = face_down(position); hidden;) order[size++] = draw_card(random, &hidden);
  for (int game = 0; game < size; game++) {
    int place = game;
    EACH (top, hiding_cards(layout, position))
      for (int card = top, depth = layout->depth[top]; depth--;) card = under[card] = order[place++ % size];
    for (int index = 0; index < count; index++)
      rivals[index]->drift += drift_of(layout, rivals[index], under, budget);
  }
  return size;
}

// Keeps the rivals that a closer look might yet prefer, the best first. Returns their number.
static int narrow(Rival *rivals[], int count, int most, float doubt, float games) {
  for (Rival **rival = rivals; rival < rivals + count; rival++)
    (*rival)->merit = (*rival)->reveal.worth + (*rival)->drift / games - (*rival)->handicap;
  SORT(rivals, count, one->merit > other->merit);
  float best = rivals[0]->reveal.worth, margin = doubt * best * (1 - best) * PRIOR_GAMES / games - TRIFLE;
  for (count = at_most(count, most); count > 1 && rivals[0]->merit - rivals[count - 1]->merit >= margin;)
    count--;
  return count;
}

int list_rivals(const Layout *layout, const Position *position, Budget *budget, Rival *rivals[MOST_RIVALS]) {
  static Rival store[MOST_RIVALS];
  if (!best_reveal(layout, position, THOROUGH, budget)) return 0;
  for (int index = 0; index < at_most(reveals.count, MOST_RIVALS); index++) {
    *(rivals[index] = &store[index]) = (Rival){.reveal = reveals.items[index]};
    route_to(&store[index].reveal, &store[index].route);
  }
  return at_most(reveals.count, MOST_RIVALS);
}

const Rival *best_rival(Layout *layout, const Position *position, Rival *rivals[], int count,
                        Budget *budget) {
  ARENA_SCOPE;
  table_open(&ratings, FIRST_KEYS);
  float games = PRIOR_GAMES;
  count = narrow(rivals, count, MOST_LOOKED_AT, FIRST_DOUBT, games);
  for (int index = 0; index < count && count > 1; index++)
    rivals[index]->reveal.worth = expected_worth(layout, rivals[index]->reveal, rivals[index]->next, budget);
  // In draw 1 the network misses little that the next few cards would show.
  Random random = {position->loose};
  while ((count = narrow(rivals, count, MOST_PLAYED_ON, LATER_DOUBT, games)) > 1 && layout->draw > 1 &&
         !spent(budget))
    games += (float)play_on(layout, position, rivals, count, &random, budget);
  ratings = (Table){0};
  return rivals[0];
}
