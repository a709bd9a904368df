#include "guess.h"

#include "reveals.h"

enum { ENDGAME_POSITIONS = 100000 };

bool talon_has_unseen(const Board *board) {
  for (const Pile *pile = board->piles; pile <= board->piles + FIRST_WASTE; pile++)
    for (int index = 0; index < pile->size; index++)
      if (pile->cards[index] == UNSEEN) return true;
  return false;
}

static CardSet unseen_cards(const Rules *rules, const Board *board) {
  CardSet unseen = DECK;
  for (const Pile *pile = board->piles; pile < board->piles + rules->pile_count; pile++)
    for (int index = 0; index < pile->size; index++) unseen &= ~only(pile->cards[index] & (FACE_DOWN - 1));
  return unseen;
}

// A guess is a shuffled pack. Counted from the end of the stock, each unseen place takes the pack's next
// card, or if that has been seen, the last unseen one.
static void fill_talon(const Rules *rules, Board *board, int guess) {
  Random random = {(uint64_t)guess};
  Card pack[DECK_CARDS], *first = pack, *last = pack + DECK_CARDS;
  for (int index = 0; index < DECK_CARDS; index++) {
    int chosen = random_below(&random, index + 1);
    pack[index] = chosen < index ? pack[chosen] : NO_CARD;
    pack[chosen] = (Card)(4 * ACE + index);
  }
  CardSet unseen = unseen_cards(rules, board);
  for (Pile *pile = board->piles; pile <= board->piles + FIRST_WASTE; pile++)
    for (int index = pile->size; index--;) {
      if (pile->cards[index] != UNSEEN) continue;
      Card card = *first++;
      while (!(unseen & only(card))) card = *--last;
      unseen ^= only(pile->cards[index] = card);
    }
}

void position_from_guess(const Rules *rules, const Board *board, int guess, Layout *layout,
                         Position *position) {
  Board guessed = *board;
  fill_talon(rules, &guessed, guess);
  position_from_board(rules, &guessed, layout, position);
}

bool is_endgame(const Rules *rules, const Board *board, Board *whole) {
  CardSet unseen = unseen_cards(rules, board);
  if (size_of(unseen) > 1 || talon_has_unseen(board)) return false;
  *whole = *board;
  for (Pile *pile = whole->piles + rules->first_tableau; pile < whole->piles + rules->pile_count; pile++)
    if (pile->size && pile->cards[0] >= FACE_DOWN) pile->cards[0] = lowest(unseen) + FACE_DOWN;
  return true;
}

Verdict solve_endgame(const Rules *rules, const Board *whole, Budget *budget, Line *solution) {
  Budget own = {.position_limit = ENDGAME_POSITIONS};
  ARENA_SCOPE;
  solution->length = 0;
  Verdict verdict = engine_solve(rules, whole, &own, solution);
  budget->positions += own.positions;
  return verdict;
}
