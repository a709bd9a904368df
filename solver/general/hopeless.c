// A relaxed game, in which a card that could ever be a host stays one, and so does an empty column. What can
// happen then only grows. If it stops growing while a card is still stuck, no real game gets further.
#include "steps.h"

typedef struct {
  CardSet wanted, homeward, lifted; // By the columns; by the foundations; and what can be picked up.
  bool has_space;
} Reach;

static bool is_placed(const Rules *rules, const Reach *reach, Card card, int source) {
  return has(reach->wanted | (reach->has_space ? empty_column_takes(rules, source) : 0), card);
}

static bool goes_home(const Rules *rules, Reach *reach, Card card) {
  if (!has(reach->homeward, card)) return false;
  bool in_suit = rules->sheet.foundations == SHEET_FOUNDATIONS_SUIT;
  reach->homeward |= in_suit ? only(card + 4) : whole_rank(rank_of(card) + 1);
  return true;
}

// These return whether every card of the pile can get to where a win needs it.

static bool clear_column(const Rules *rules, const Board *board, int column, Reach *reach) {
  const Card *cards = pile_of(board, column);
  bool bare = true, cleared = true;
  for (int index = 0, size = height(board, column); index < size; index++) {
    Card card = face_of(cards[index]);
    if (!bare && !has(rules->joins[cards[index]], face_of(cards[index - 1]))) return false;
    if (bare) reach->wanted |= rules->takes[card];
    reach->lifted |= only(card);
    bool home = bare && goes_home(rules, reach, card);
    if (rules->takes_runs) home = rank_of(card) == KING && !(whole_suit(suit_of(card)) & ~reach->lifted);
    bare = home || is_placed(rules, reach, card, column);
    cleared &= rules->takes_runs ? bare || (index + 1 < size && face_of(cards[index + 1]) == card + 4) : home;
  }
  reach->has_space |= bare;
  return cleared;
}

// In a pile that is `in_order`, each card must leave before the next can.
static bool clear_pile(const Rules *rules, const Board *board, int pile, bool in_order, Reach *reach) {
  bool cleared = true, is_reserve = pile >= rules->first_reserve && pile < rules->first_cell;
  for (int index = 0; index < height(board, pile); index++) {
    Card card = face_of(pile_of(board, pile)[index]);
    bool is_dealt = is_reserve ? reach->has_space : pile == STOCK && rules->deals;
    bool placed = is_dealt || is_placed(rules, reach, card, pile < first_source(rules) ? WASTE : pile);
    bool home = goes_home(rules, reach, card);
    if (placed) reach->wanted |= rules->takes[card];
    reach->lifted |= only(card);
    if (in_order && !placed && !home) return false;
    cleared &= rules->takes_runs ? placed : home;
  }
  return cleared;
}

bool is_hopeless(const Rules *rules, const Board *board) {
  if (rules->sheet.cells) return false;
  Reach reach = {.homeward = foundations_take(rules, board)}, before;
  do {
    before = reach;
    bool cleared = true;
    EACH_COLUMN(column) cleared &= clear_column(rules, board, column, &reach);
    if (reach.has_space && rules->sheet.empty == SHEET_EMPTY_ANY) return false;
    EACH_PILE(pile, 0, rules->first_cell) {
      bool in_order = pile >= rules->first_reserve || (pile != STOCK && !passes_left(rules, board));
      cleared &= clear_pile(rules, board, pile, in_order, &reach);
    }
    if (cleared) return false;
    if (rules->gives_back) EACH_FOUNDATION(pile) clear_pile(rules, board, pile, true, &reach);
  } while (reach.wanted != before.wanted || reach.homeward != before.homeward ||
           reach.lifted != before.lifted || reach.has_space != before.has_space);
  return true;
}
