// Reads a request, and refuses what the model would get wrong. games/parts writes the rule words.
#include "engine.h"

enum { DECKS, WASTES, DRAW, RECYCLES, BUILD, VACANCY, MOVES_RUNS, IN_SUIT, GIVES_BACK, FIRST_RESERVED_ACE };

// Either any ace starts any foundation, or each has one of its own.
static bool read_reserved_aces(Words words, Rules *rules) {
  int count = words.count - FIRST_RESERVED_ACE, of_suit[4] = {0};
  if (count && count != 4 * rules->decks) return false;
  for (int index = 0; index < count; index++) {
    uint32_t ace = words.words[FIRST_RESERVED_ACE + index];
    if (ace >> 2 != ACE || ++of_suit[suit_of((Card)ace)] > rules->decks) return false;
    rules->reserved_ace[index] = (Card)ace;
  }
  return true;
}

static bool is_between(uint32_t word, uint32_t least, uint32_t most) { return word >= least && word <= most; }

static bool read_rules(const Request *request, Rules *rules) {
  const uint32_t *word = request->rules.words;
  if (request->rules.count < FIRST_RESERVED_ACE || !is_between(word[DECKS], 1, MAX_FOUNDATIONS / 4) ||
      !is_between(word[WASTES], 1, MAX_PILES) || !is_between(word[DRAW], 1, MAX_CARDS) ||
      word[BUILD] > DOWN_IN_SUIT || word[VACANCY] > ANY_CARD)
    return false;
  *rules = (Rules){.decks = (int)word[DECKS],
                   .wastes = (int)word[WASTES],
                   .draw = (int)word[DRAW],
                   .first_foundation = FIRST_WASTE + (int)word[WASTES],
                   .first_tableau = FIRST_WASTE + (int)(word[WASTES] + 4 * word[DECKS]),
                   .pile_count = request->pile_count,
                   .build = (Build)word[BUILD],
                   .vacancy = (Vacancy)word[VACANCY],
                   .recycles = word[RECYCLES],
                   .moves_runs = word[MOVES_RUNS],
                   .foundations_in_suit = word[IN_SUIT],
                   .gives_back = word[GIVES_BACK]};
  // The model has one move from pile to pile, and a vacancy for any card would take any part of a run.
  if (rules->moves_runs && rules->vacancy == ANY_CARD) return false;
  return rules->first_tableau < rules->pile_count && rules->pile_count <= MAX_PILES &&
         (!rules->recycles || rules->wastes == 1) && read_reserved_aces(request->rules, rules);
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
