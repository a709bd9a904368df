// FreeCell's plain model. The piles are the cells, then the foundations, then the columns.
#pragma once

#include "card_set.h"

enum { SUITS = 4 };
enum { MOST_CELLS = 4, MOST_COLUMNS = 8, MOST_PILES = MOST_CELLS + SUITS + MOST_COLUMNS };

// What a card lies on, where that is not another card of a column.
enum { EMPTY_COLUMN = NO_CARD, CELL, HOME };

typedef struct {
  uint8_t cells, first_column, piles;
  uint8_t foundation[SUITS];
} Rules;

// `under` alone is an exact key, which ignores the order of the cells and of the columns.
typedef struct {
  union {
    Card under[CARD_LIMIT];
    uint64_t key[CARD_LIMIT / 8];
  };
  Card top[MOST_PILES];
} Board;

static inline bool is_card(Card card) { return card >= SUITS; }

static inline bool builds_on(Card card, Card other) {
  return rank_of(other) == rank_of(card) + 1 && colour_of(card) != colour_of(other);
}

static inline bool is_foundation(const Rules *rules, int pile) {
  return pile >= rules->cells && pile < rules->first_column;
}

static inline int rank_home(const Rules *rules, const Board *board, int suit) {
  return rank_of(board->top[rules->foundation[suit]]);
}

static inline bool can_go_home(const Rules *rules, const Board *board, Card card) {
  return rank_of(card) == rank_home(rules, board, suit_of(card)) + 1;
}

static inline int cards_home(const Rules *rules, const Board *board) {
  int count = 0;
  for (int suit = 0; suit < SUITS; suit++) count += rank_home(rules, board, suit);
  return count;
}

static inline bool same_position(const Board *board, const Board *other) {
  for (int word = 0; word < CARD_LIMIT / 8; word++)
    if (board->key[word] != other->key[word]) return false;
  return true;
}

// The card that a move picks up, with those that lie on it.
static inline Card card_lifted(const Board *board, Move move) {
  Card card = board->top[move.source];
  while (--move.count) card = board->under[card];
  return card;
}

// The longest run that may move, given the empty columns other than its target.
static inline int most_carried(int free_cells, int empty_columns) {
  return (1 + free_cells) << empty_columns;
}

// Sends up every card that no win can need in the columns. Adds the moves to `line`, unless that is NULL.
void send_safe_cards_home(const Rules *rules, Board *board, Line *line);
