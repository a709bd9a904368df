// What the Klondike engine supports. Its prunings are argued for Klondike's own rules alone.
#include "detours/detours.h"
#include "position.h"

static bool is_klondike(const Rules *rules) {
  return rules->decks == 1 && rules->recycles && (rules->draw == 1 || rules->draw == 3) &&
         rules->pile_count - rules->first_tableau == COLUMNS && rules->build == DOWN_ALTERNATING &&
         rules->vacancy == KING_ONLY && rules->moves_runs && rules->foundations_in_suit && rules->gives_back;
}

bool engine_supports(Task task, const Rules *rules, const Board *board) {
  const Pile *stock = &board->piles[STOCK_PILE];
  if (!is_klondike(rules) || stock->size + board->piles[FIRST_WASTE].size > MOST_TALON_CARDS) return false;
  // No column hides more than it is dealt, and the expert knows none of what it hides.
  for (int column = 0; column < COLUMNS; column++) {
    const Pile *pile = &board->piles[rules->first_tableau + column];
    for (int index = 0; index < pile->size && pile->cards[index] >= FACE_DOWN; index++)
      if (index == column || ((task == HINT || task == ODDS) && !is_unseen(pile->cards[index]))) return false;
  }
  return true;
}

uint32_t learnt_key(const Rules *rules) { return (uint32_t)rules->draw; }

uint64_t board_hash(const Board *board) {
  uint64_t hash = 0;
  for (const Pile *pile = board->piles; pile < board->piles + MAX_PILES; pile++)
    hash = (hash ^ hash >> 32 ^ hash_of(pile, 1 + pile->size)) * GOLDEN;
  return hash;
}

int count_hidden(const Board *board) {
  int hidden = 0;
  for (const Pile *pile = board->piles; pile < board->piles + MAX_PILES; pile++)
    for (int index = 0; index < pile->size && pile->cards[index] >= FACE_DOWN; index++) hidden++;
  return hidden;
}
