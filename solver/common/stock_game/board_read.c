// Reads a request, and refuses what the model would get wrong. games/columns/engines.py chooses the engine.
#include "engine.h"
#include "sheet.h"

// Either any ace starts any foundation, or each has one of its own.
static bool read_reserved_aces(const Counts *aces, Rules *rules) {
  int of_suit[4] = {0};
  if (aces->count && aces->count != 4 * (uint32_t)rules->decks) return false;
  for (uint32_t index = 0; index < aces->count; index++) {
    uint32_t ace = aces->of[index];
    if (ace >> 2 != ACE || ++of_suit[suit_of((Card)ace)] > rules->decks) return false;
    rules->reserved_ace[index] = (Card)ace;
  }
  return true;
}

static bool is_between(uint32_t word, uint32_t least, uint32_t most) { return word >= least && word <= most; }

static bool fits_model(const Sheet *sheet) {
  // The model has one move from pile to pile, and a vacancy for any card would take any part of a run.
  bool carries =
      sheet->carry == SHEET_CARRY_ONE || (sheet->carry == SHEET_CARRY_RUN && sheet->empty != SHEET_EMPTY_ANY);
  bool turns = sheet->stock == SHEET_STOCK_WASTE && is_between(sheet->wastes, 1, MAX_PILES) &&
               is_between(sheet->draw, 1, MAX_CARDS) &&
               (sheet->passes == 1 || (sheet->passes == SHEET_PASSES_ANY && sheet->wastes == 1));
  return carries && turns && is_between(sheet->decks, 1, MAX_FOUNDATIONS / 4) && !sheet->cells &&
         !sheet->reserve && sheet->build != SHEET_BUILD_COLOUR &&
         sheet->foundations != SHEET_FOUNDATIONS_RUNS && sheet->start != SHEET_START_CARD;
}

static bool read_rules(const Request *request, Rules *rules) {
  const Sheet *sheet = request_sheet(request);
  if (!sheet || !fits_model(sheet)) return false;
  *rules = (Rules){.decks = (int)sheet->decks,
                   .wastes = (int)sheet->wastes,
                   .draw = (int)sheet->draw,
                   .first_foundation = FIRST_WASTE + (int)sheet->wastes,
                   .first_tableau = FIRST_WASTE + (int)(sheet->wastes + 4 * sheet->decks),
                   .pile_count = request->pile_count,
                   .build = sheet->build == SHEET_BUILD_ANY    ? DOWN_ANY_SUIT
                            : sheet->build == SHEET_BUILD_SUIT ? DOWN_IN_SUIT
                                                               : DOWN_ALTERNATING,
                   .vacancy = sheet->empty == SHEET_EMPTY_KING    ? KING_ONLY
                              : sheet->empty == SHEET_EMPTY_WASTE ? WASTE_CARD_ONLY
                              : sheet->empty == SHEET_EMPTY_NONE  ? NOTHING
                                                                  : ANY_CARD,
                   .recycles = sheet->passes == SHEET_PASSES_ANY,
                   .moves_runs = sheet->carry == SHEET_CARRY_RUN,
                   .foundations_in_suit = sheet->foundations == SHEET_FOUNDATIONS_SUIT,
                   .gives_back = sheet->back == SHEET_BACK_YES};
  return rules->first_tableau < rules->pile_count && rules->pile_count <= MAX_PILES &&
         read_reserved_aces(&sheet->aces, rules);
}

// Whether the card can lie on what the pile holds so far.
static bool can_lie(const Rules *rules, const Board *board, int pile, Card card) {
  if (pile == STOCK_PILE) return card < FACE_DOWN;
  Card top = top_card(&board->piles[pile]);
  bool none_face_up = top == NO_CARD || top >= FACE_DOWN;
  if (card >= FACE_DOWN) return pile >= rules->first_tableau && none_face_up;
  if (pile < rules->first_foundation) return true;
  if (card == UNSEEN) return false;
  if (pile < rules->first_tableau) return board_foundation_takes(rules, board, pile, card);
  return !rules->moves_runs || none_face_up || rules_let_build(rules, top, card, false);
}

bool board_read(const Request *request, Rules *rules, Board *board) {
  if (!read_rules(request, rules) || !request_holds_pack(request, rules->decks, 4 * KING * rules->decks))
    return false;
  *board = (Board){0};
  for (int number = 0; number < rules->pile_count; number++) {
    Pile *pile = &board->piles[number];
    for (Words given = request->piles[number]; pile->size < given.count; pile->size++) {
      Card card = (Card)given.words[pile->size];
      if (!can_lie(rules, board, number, card)) return false;
      pile->cards[pile->size] = card;
    }
    if (top_card(pile) >= FACE_DOWN || (number != STOCK_PILE && top_card(pile) == UNSEEN)) return false;
  }
  return true;
}
