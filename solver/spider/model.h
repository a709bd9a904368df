// Spider's plain position. Piles are numbered as in Python: the stock, the foundations, the columns.
#pragma once

#include "cards.h"

enum { RUNS_TO_WIN = 8, COLUMNS = 10, FIRST_COLUMN = 1 + RUNS_TO_WIN };

typedef struct {
  int suits;
} Rules;

// The first `hidden` cards lie face down.
typedef struct {
  uint8_t size, hidden;
  Card cards[MAX_CARDS];
} Column;

// The stock is dealt from its end.
typedef struct {
  Column columns[COLUMNS], stock;
  uint8_t finished, finished_in[4]; // Runs, in all and by suit.
} Board;

static inline bool continues(Card card, Card next) { return next >= 4 * ACE && card == next + 4; }
static inline bool goes_on(Card card, Card top) {
  return card >= 4 * ACE && rank_of(card) + 1 == rank_of(top);
}

static inline bool has_suit(const Rules *rules, int suit) {
  enum { SPADES = 2 };
  return rules->suits == 4 || (suit >= SPADES && suit < SPADES + rules->suits);
}

static inline Move column_move(int source, int target, int count) {
  return (Move){(uint8_t)(FIRST_COLUMN + source), (uint8_t)(FIRST_COLUMN + target), (uint8_t)count};
}

static inline bool is_won(const Board *board) { return board->finished == RUNS_TO_WIN; }
