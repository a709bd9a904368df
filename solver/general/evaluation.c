#include "evaluation.h"

enum { REMEMBERED_BITS = 12 };

typedef struct {
  uint64_t key;
  CardSet loose, liftable_loose;
  int cost, lifts;
} Rated;

static Rated remembered[1 << REMEMBERED_BITS];

// The cards that must go home before this one can.
static CardSet needed_before(const Rules *rules, Card card) {
  return rules->sheet.foundations == SHEET_FOUNDATIONS_ANY ? ranks_under(rank_of(card))
                                                           : lower_in_suit(card) & DECK;
}

static Rated rate_column(const Rules *rules, const Card *cards, int size, CardSet next,
                         const int16_t *weight) {
  Rated rated = {0};
  CardSet below = 0, soon = next << 4 | next << 8;
  int cost = 0, down = 0, loose = 0, nexts = 0, soons = 0, lowness = 0;
  for (int index = size; index--;) {
    Card card = face_of(cards[index]), under = index + 1 < size ? cards[index + 1] : NO_CARD;
    bool is_down = cards[index] >= FACE_DOWN, seen = card != UNSEEN,
         built = has(rules->takes[face_of(under)], card);
    bool joined = has(rules->joins[under], card) && (built || rules->sheet.carry == SHEET_CARRY_ANY);
    int rank = seen ? rank_of(card) : KING / 2 + 1;
    bool over_lower = seen && below & ranks_under(rank);
    cost += weight[IN_COLUMN] + nexts * weight[CARDS_OVER_NEXT] / 2;
    if (over_lower) cost += weight[OVER_LOWER];
    if (seen && below & needed_before(rules, card)) cost += weight[OVER_SUIT];
    if (!under) {
      cost += weight[BOTTOM] * (rank < KING ? 2 * KING - rank : 0) / KING;
    } else if (built) {
      if (suit_of(card) != suit_of(under)) cost += weight[OFF_SUIT];
    } else {
      cost += weight[LOOSE] + weight[LOOSE_RANK] * (rank - 7) / 6 + (rank == KING) * weight[LOOSE_KING] +
              over_lower * weight[LOOSE_OVER_LOWER] + loose++ * weight[LOOSE_PAIRS] / 4;
      if (below & rules->hosts[card]) cost += weight[LOOSE_OVER_HOST];
      if (down && !is_down) cost += weight[LOOSE_OVER_DOWN];
      rated.loose ^= only(card);
    }
    if (!joined) rated.liftable_loose = 0;
    if (!built && !is_down) rated.liftable_loose |= only(card);
    if (!joined || !built) {
      cost += nexts * weight[LIFTS_OVER_NEXT] + soons * weight[LIFTS_OVER_SOON] / 2 +
              lowness * weight[LIFTS_OVER_LOW] / 32;
      rated.lifts++;
    }
    if (is_down) cost += weight[DOWN] + down++ * weight[DOWN_PAIRS] / 2;
    nexts += has(next, card);
    soons += has(soon, card);
    lowness += KING - rank;
    below |= only(card) & DECK;
  }
  rated.cost = cost;
  return rated;
}

static Rated rate_waste(const Rules *rules, const Card *cards, int size, CardSet next,
                        const int16_t *weight) {
  int cost = 0, nexts = 0;
  CardSet below = 0;
  for (int index = size; index--;) {
    Card card = cards[index];
    cost += weight[IN_WASTE] + nexts * weight[WASTE_OVER_NEXT] / 4;
    if (card == UNSEEN) continue;
    cost += weight[WASTE_LOW] * (7 - rank_of(card)) / 6;
    if (below & needed_before(rules, card)) cost += weight[WASTE_OVER_SUIT];
    nexts += has(next, card);
    below |= only(card);
  }
  return (Rated){.cost = cost};
}

static const Rated *rate_pile(const Rules *rules, const Board *board, int pile, CardSet next,
                              const int16_t *weight, uint64_t key) {
  Rated *rated = &remembered[key >> (64 - REMEMBERED_BITS)];
  if (rated->key != key) {
    *rated = (pile >= rules->first_column ? rate_column : rate_waste)(rules, pile_of(board, pile),
                                                                      height(board, pile), next, weight);
    rated->key = key;
  }
  return rated;
}

static int rate_off_columns(const Rules *rules, const Board *board, const int16_t *weight) {
  int cost = in_reserve(rules, board) * weight[IN_RESERVE], least = KING, most = 0;
  EACH_PILE(cell, rules->first_cell, rules->first_foundation)
  if (height(board, cell))
    cost +=
        weight[IN_COLUMN] + weight[FULL_CELL] + weight[CELL_RANK] * (rank_of(top_of(board, cell)) - 7) / 6;
  EACH_FOUNDATION(pile) {
    least = at_most(least, height(board, pile));
    if (height(board, pile) > most) most = height(board, pile);
  }
  if (!rules->takes_runs) cost += (most - least) * weight[UNEVEN_HOME];
  if (passes_for_ever(rules)) return cost + board->start[WASTE + 1] * weight[IN_TALON];
  return cost + (rules->sheet.stock
                     ? height(board, STOCK) * weight[IN_STOCK] + board->passes * 4 * weight[A_PASS]
                     : 0);
}

Evaluation evaluate(const Rules *rules, const Board *board, const Weights *weights, const uint64_t hashes[],
                    uint64_t salt) {
  const int16_t *weight = weights->of;
  CardSet next = foundations_take(rules, board), wanted = 0, loose = 0, liftable_loose = 0;
  int cost = rate_off_columns(rules, board, weight), spaces = 0, fewest_lifts = MAX_CARDS;
  salt = scrambled(salt ^ next);
  EACH_COLUMN(pile) {
    if (!height(board, pile)) {
      spaces++;
      continue;
    }
    const Rated *rated = rate_pile(rules, board, pile, next, weight, hashes[pile] ^ salt);
    cost += rated->cost;
    loose += rated->loose;
    liftable_loose |= rated->liftable_loose;
    fewest_lifts = at_most(fewest_lifts, rated->lifts);
    wanted |= rules->takes[top_of(board, pile)];
  }
  if (!passes_for_ever(rules)) EACH_PILE(pile, WASTE, WASTE + rules->wastes) {
      cost += rate_pile(rules, board, pile, next, weight, hashes[pile] ^ salt)->cost;
      liftable_loose |= only(top_of(board, pile));
    }
  int in_stock = rules->sheet.stock ? board->start[passes_for_ever(rules) ? WASTE + 1 : WASTE] : 0;
  cost += size_of(liftable_loose & wanted) * weight[LOOSE_WITH_HOST] + size_of(wanted) * weight[WANTED] / 4;
  if (rules->fills && spaces)
    cost += weight[FIRST_SPACE] + (at_most(spaces, 4) - 1) * weight[MORE_SPACES] +
            (in_stock ? spaces * weight[SPACES_BEFORE_TURN] : 0);
  if (rules->fills && spaces < 2) cost += at_most(fewest_lifts, 6) * weight[SHORTEST_COLUMN];
  if (rules->sheet.cells && !count_empty(board, rules->first_cell, rules->first_foundation))
    cost += weight[NO_ROOM];
  uint64_t counts = (uint64_t)(cards_home(rules, board) << 16 | in_stock << 8 | in_reserve(rules, board));
  return (Evaluation){cost, (uint32_t)scrambled(loose + counts * GOLDEN)};
}
