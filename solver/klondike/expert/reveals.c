#include "reveals.h"

#include "table.h"

typedef struct {
  Position position;
  Options options;
  Options stale; // What was on offer earlier already, and has been ever since.
  int parent, distance;
  Step step;
  bool delays; // As in Reveal.
} Node;

static Node nodes[MOST_SEARCH_NODES];

typedef struct {
  const Layout *layout;
  CardSet hiding;
  bool purposeful;
  Table numbers; // Each position's node, counted from 1.
  int count, most, first_revealing;
} Search;

static CardSet twin_of(Card card) { return only(card ^ 2); }

// A step to the tableau can wait until the next one needs it, unless it regroups the talon.
static Options sequels(const Layout *layout, const Position *before, Step step) {
  CardSet card = only(step.card), children = rank_below(card | twin_of(step.card));
  if (step.to_home || (card & before->talon && layout->draw > 1)) return (Options){DECK, DECK & ~card};
  if (card & before->anchored) return (Options){0, KINGS};
  return (Options){twin_of(step.card), children | (card & before->home) >> 4};
}

static Options choices(const Search *search, const Node *node) {
  const Position *position = &node->position;
  Options options = options_of(search->layout, position);
  if (search->purposeful) {
    options.to_tableau &= ~(position->home & safe_at_home(position->home));
    if (node->distance) {
      Options wanted = sequels(search->layout, &nodes[node->parent].position, node->step);
      options.to_home &= wanted.to_home;
      options.to_tableau &= wanted.to_tableau;
    }
  }
  CardSet safe = safe_steps(search->layout, position) & options.to_home;
  if (safe & search->hiding) safe &= search->hiding;
  return safe ? (Options){safe & -safe, 0} : options;
}

// A safe step from the talon is only forced early to save search, and can be made after the reveal.
static bool delays_reveal(const Search *search, const Position *position, Step step) {
  if (!(only(step.card) & position->talon & ~safe_steps(search->layout, position))) return false;
  return (fits_home(position) | fits_tableau(position)) & search->hiding;
}

static Node *visit(Search *search, const Position *position, int parent, Step step) {
  uint64_t key = position_key(position) + position->reach * 0xD6E8FEB86659FD93ull;
  int number = (int)table_get(&search->numbers, key);
  if (number) return number <= search->count ? &nodes[number - 1] : NULL;
  if (search->count == search->most) return NULL;
  Node *node = &nodes[search->count];
  *node =
      (Node){*position, .parent = parent, .distance = search->count ? nodes[parent].distance + 1 : 0, step};
  node->options = choices(search, node);
  node->delays =
      search->count && (nodes[parent].delays || delays_reveal(search, &nodes[parent].position, step));
  if (search->first_revealing < 0 && (node->options.to_home | node->options.to_tableau) & search->hiding)
    search->first_revealing = search->count;
  table_add(&search->numbers, key, (uint32_t)++search->count);
  return node;
}

static void expand(Search *search, int index) {
  const Node *node = &nodes[index];
  Options offered = {node->options.to_home | (node->stale.to_home & fits_home(&node->position)),
                     node->options.to_tableau | (node->stale.to_tableau & fits_tableau(&node->position))};
  for (int to_home = 1; to_home >= 0; to_home--)
    EACH (card, (to_home ? node->options.to_home : node->options.to_tableau) & ~search->hiding) {
      Step step = {card, to_home};
      Position after = node->position;
      position_play(search->layout, &after, step);
      Node *child = visit(search, &after, index, step);
      if (!child || child <= node) continue;
      child->stale.to_home |= offered.to_home;
      child->stale.to_tableau |= offered.to_tableau;
    }
}

static Search explore(const Layout *layout, const Position *start, Effort effort, bool purposeful,
                      Budget *budget) {
  Search search = {layout,
                   hiding_cards(layout, start),
                   purposeful,
                   {.forgets = true},
                   .most = effort.most,
                   .first_revealing = -1};
  ARENA_SCOPE;
  if (!table_open(&search.numbers, FIRST_KEYS)) return search;
  visit(&search, start, 0, (Step){0});
  for (int index = 0; index < search.count && search.count < effort.most; index++) {
    if (search.count >= effort.breadth && search.first_revealing >= 0) break;
    if (nodes[index].distance + 1 < MOST_ROUTE_STEPS) expand(&search, index);
  }
  budget->positions += (uint64_t)search.count;
  return search;
}

static void collect(const Search *search, Reveals *found) {
  found->count = 0;
  for (int index = 0; index < search->count; index++) {
    const Node *node = &nodes[index];
    CardSet fresh[] = {node->options.to_tableau & ~node->stale.to_tableau,
                       node->options.to_home & ~node->stale.to_home};
    for (int to_home = 1; to_home >= 0; to_home--)
      EACH (card, fresh[to_home] & search->hiding) {
        if (found->count == MOST_REVEALS) return;
        found->items[found->count++] = (Reveal){node->position, {card, to_home}, node->delays, index, 0};
      }
  }
}

void find_reveals(const Layout *layout, const Position *start, Effort effort, Budget *budget,
                  Reveals *found) {
  Search search = explore(layout, start, effort, true, budget);
  collect(&search, found);
}

static void route_to_node(int index, Route *route) {
  route->length = nodes[index].distance;
  for (; index; index = nodes[index].parent) route->steps[nodes[index].distance - 1] = nodes[index].step;
}

void route_to(const Reveal *reveal, Route *route) {
  route_to_node(reveal->node, route);
  route->steps[route->length++] = reveal->step;
}

static int progress(const Position *position) {
  return size_of(position->home) - CARD_LIMIT * size_of(position->talon);
}

const Reveal *last_resort(const Layout *layout, const Position *start, Budget *budget, Route *route) {
  static Reveals found;
  Search search = explore(layout, start, (Effort){0, MOST_SEARCH_NODES}, false, budget);
  collect(&search, &found);
  if (found.count) {
    route_to(&found.items[0], route);
    return &found.items[0];
  }
  int best = 0;
  for (int index = 1; index < search.count; index++)
    if (progress(&nodes[index].position) > progress(&nodes[best].position)) best = index;
  route_to_node(best, route);
  return NULL;
}

Position turned_up(Layout *layout, const Reveal *reveal, Card card) {
  Card cover = reveal->step.card;
  layout->depth[card] = (uint8_t)(layout->depth[cover] - 1);
  layout->under[card] = layout->depth[card] ? UNSEEN : NO_CARD;
  layout->weight[card] = layout->weight[cover];
  layout->under[cover] = card;
  Position position = reveal->from;
  position_play(layout, &position, reveal->step);
  layout->under[cover] = UNSEEN;
  return position;
}
