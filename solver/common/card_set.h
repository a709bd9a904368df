// A set of cards as one word: bit n stands for Card n.
#pragma once

#include "cards.h"

typedef uint64_t CardSet;

enum { DECK_CARDS = 4 * KING, CARD_LIMIT = 4 * (KING + 1) };

#define DECK 0x00FFFFFFFFFFFFF0ull
#define CLUBS 0x0011111111111110ull

static inline CardSet only(int card) { return 1ull << card; }
static inline Card lowest(CardSet cards) { return (Card)__builtin_ctzll(cards); }
static inline int size_of(CardSet cards) { return __builtin_popcountll(cards); }
static inline CardSet whole_rank(int rank) { return 15ull << 4 * rank; }
static inline CardSet whole_suit(int suit) { return CLUBS << suit; }
static inline CardSet ranks_under(int rank) { return only(4 * rank) - only(4 * ACE); }

// The cards of the same suit and a lower rank.
static inline CardSet lower_in_suit(Card card) { return whole_suit(suit_of(card)) & (only(card) - 1); }

// Visits the numbers of a word's bits, lowest first. `continue` works in this loop, but `break` does not.
#define EACH(bit, word)                                                                                      \
  for (uint64_t bit##_rest = (word); bit##_rest; bit##_rest &= bit##_rest - 1)                               \
    for (int bit = __builtin_ctzll(bit##_rest); bit >= 0; bit = -1)
