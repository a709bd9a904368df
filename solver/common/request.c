#include "request.h"

enum { HEADER_WORDS = 5 };

// The bounds on the lists keep the longest request within the mailbox.
enum { MOST_RULE_WORDS = 256 };
_Static_assert(HEADER_WORDS + 5 + MOST_RULE_WORDS + MOST_REQUEST_PILES + MAX_CARDS + MAX_LINE <=
                   MAILBOX_WORDS,
               "the longest request must fit");

static bool read_list(const uint32_t **cursor, int most, Words *list) {
  uint32_t count = *(*cursor)++;
  if (count > (uint32_t)most) return false;
  *list = (Words){(int)count, *cursor};
  *cursor += count;
  return true;
}

static bool read_piles(const uint32_t **cursor, Request *request) {
  uint32_t pile_count = *(*cursor)++;
  if (pile_count > MOST_REQUEST_PILES) return false;
  request->pile_count = (int)pile_count;
  request->has_unseen = false;
  int room = MAX_CARDS;
  for (Words *pile = request->piles; pile < request->piles + pile_count; room -= pile++->count) {
    if (!read_list(cursor, room, pile)) return false;
    for (int index = 0; index < pile->count; index++) {
      uint32_t face = pile->words[index] & ~(uint32_t)FACE_DOWN;
      if (face != UNSEEN && (face < 4 * ACE || face >= 4 * (KING + 1))) return false;
      request->has_unseen |= face == UNSEEN;
    }
  }
  return true;
}

bool request_read(const uint32_t words[MAILBOX_WORDS], Request *request) {
  request->task = words[0];
  request->argument = words[1];
  request->position_limit = words[2];
  request->milliseconds = words[3];
  request->megabytes = words[4];
  const uint32_t *cursor = words + HEADER_WORDS;
  if (!read_list(&cursor, MOST_RULE_WORDS, &request->rules)) return false;
  request->passes = *cursor++;
  request->streak = *cursor++;
  Words moves;
  if (!read_piles(&cursor, request) || !read_list(&cursor, MAX_LINE, &moves)) return false;
  request->moves.length = moves.count;
  for (int index = 0; index < moves.count; index++) {
    uint32_t word = moves.words[index];
    request->moves.moves[index] = (Move){(uint8_t)(word >> 16), (uint8_t)(word >> 8), (uint8_t)word};
  }
  return true;
}

bool request_holds_pack(const Request *request, int copies, int total) {
  int times[FACE_DOWN] = {0};
  for (const Words *pile = request->piles; pile < request->piles + request->pile_count; pile++)
    for (int index = 0; index < pile->count; index++, total--) {
      Card card = pile->words[index] & (FACE_DOWN - 1);
      if (card != UNSEEN && ++times[card] > copies) return false;
    }
  return total == 0;
}
