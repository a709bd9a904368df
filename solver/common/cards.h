// Cards and moves, as every engine and patience.rules know them.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// rank * 4 + suit, with ranks from 1 and suits clubs, diamonds, spades, hearts: bit 0 is the colour.
typedef uint8_t Card;

enum { ACE = 1, KING = 13, NO_CARD = 0, UNSEEN = 1, FACE_DOWN = 64, MAX_CARDS = 104, MAX_LINE = 16384 };

static inline int at_most(int value, int most) { return value < most ? value : most; }

// 2^64 over the golden ratio. Multiplying by it spreads a word's bits upward.
#define GOLDEN 0x9E3779B97F4A7C15ull

static inline uint64_t hash_of(const void *bytes, int length) {
  uint64_t hash = 0, word;
  for (int done = 0; done < length; done += sizeof word) {
    word = 0;
    if (length - done >= 8)
      __builtin_memcpy(&word, (const char *)bytes + done, sizeof word);
    else
      for (int last = done; last < length; last++) word = word << 8 | ((const uint8_t *)bytes)[last];
    hash = (hash ^ hash >> 32 ^ word) * GOLDEN;
  }
  return hash;
}

// A stable sort for a few items. `goes_first` says whether `one` belongs before `other`.
#define SORT(items, count, goes_first)                                                                       \
  for (int sort_next = 1; sort_next < (count); sort_next++) {                                                \
    __typeof__(*(items)) one = (items)[sort_next], other;                                                    \
    int sort_gap = sort_next;                                                                                \
    for (; sort_gap && (other = (items)[sort_gap - 1], goes_first); sort_gap--) (items)[sort_gap] = other;   \
    (items)[sort_gap] = one;                                                                                 \
  }

static inline int rank_of(Card card) { return card >> 2; }
static inline int suit_of(Card card) { return card & 3; }
static inline int colour_of(Card card) { return card & 1; }
static inline bool is_unseen(Card card) { return (card & (FACE_DOWN - 1)) == UNSEEN; }

// Piles are numbered as in the Python variant. `count` is the number of cards picked up.
typedef struct {
  uint8_t source, target, count;
} Move;

static const Move TURN = {0, 0, 0};

static inline bool is_turn(Move move) { return move.count == 0; }

static inline bool same_move(Move move, Move other) {
  return move.source == other.source && move.target == other.target && move.count == other.count;
}

typedef struct {
  int length;
  Move moves[MAX_LINE];
} Line;

static inline Move line_add(Line *line, Move move) { return line->moves[line->length++] = move; }

static inline void line_drop(Line *line, int first, int count) {
  line->length -= count;
  __builtin_memmove(line->moves + first, line->moves + first + count,
                    (size_t)(line->length - first) * sizeof(Move));
}

static inline void line_keep_shorter(Line *line, const Line *rival) {
  if (rival->length < line->length)
    __builtin_memcpy(line->moves, rival->moves, (size_t)(line->length = rival->length) * sizeof(Move));
}
