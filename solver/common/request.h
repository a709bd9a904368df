// A request, as patience.analysis.protocol writes it. Its words are, in order:
//
//   task, argument, limit of positions, of milliseconds, of megabytes
//   the number of rule words, then those, which only the family understands
//   passes, streak
//   the number of piles, then for each its size and its cards
//   the number of moves, then for each source << 16 | target << 8 | count
#pragma once

#include "budget.h"

// Only ODDS reads the moves. They are alternatives, and its reply has a Chance for each.
typedef enum { SOLVE, HINT, PLAY_OUT, ODDS, FIRST_TEST_TASK = 100 } Task;

enum { MAILBOX_WORDS = MAX_LINE + 1024, MOST_REQUEST_PILES = UINT8_MAX + 1 };

typedef struct {
  int count;
  const uint32_t *words;
} Words;

typedef struct {
  uint32_t task, argument, position_limit, milliseconds, megabytes;
  Words rules;
  uint32_t passes, streak;
  int pile_count;
  Words piles[MOST_REQUEST_PILES];
  bool has_unseen;
  Line moves;
} Request;

// False unless the words fit the mailbox, and the piles hold at most MAX_CARDS, each a card or UNSEEN.
// The request points into the words.
bool request_read(const uint32_t words[MAILBOX_WORDS], Request *request);

// Whether no card is there more than `copies` times, and the piles hold `total` cards.
bool request_holds_pack(const Request *request, int copies, int total);

static inline uint32_t word_of_move(Move move) {
  return (uint32_t)move.source << 16 | (uint32_t)move.target << 8 | move.count;
}
