#include "unseen.h"

enum { DEADLOCK_SAMPLES = 4, DEADLOCK_STEPS = 3000 };

int fill_unseen(const Rules *rules, Board *board) {
  uint8_t copies[CARD_LIMIT];
  int filled = 0, next = 0;
  count_unseen(rules, board, copies);
  for (Card *card = board->cards + rules->cards; card-- > board->cards;) {
    if (!is_unseen(*card)) continue;
    while (!copies[next]) next++;
    copies[next]--;
    filled++;
    *card = (Card)((*card & FACE_DOWN) | next);
  }
  return filled;
}

void shuffle_unseen(const Board *seen, Card stock[], Random *random) {
  Card *places[MAX_CARDS];
  int count = 0;
  for (int index = height(seen, STOCK); index--;)
    if (seen->cards[index] == UNSEEN) places[count++] = &stock[index];
  for (int last = count - 1; last > 0; last--) {
    Card *chosen = places[random_below(random, last + 1)], card = *chosen;
    *chosen = *places[last];
    *places[last] = card;
  }
}

bool seems_deadlocked(const Board *seen, Sweeper *sweeper, const Layout *layout) {
  Random random = {0};
  int deadlocked = 0;
  for (int sample = 0; sample < DEADLOCK_SAMPLES; sample++) {
    ARENA_SCOPE;
    Deadlocks *known = deadlocks_create();
    shuffle_unseen(seen, sweeper->game.stock, &random);
    deadlocked += known && is_deadlocked(known, &sweeper->game, layout, DEADLOCK_STEPS, sweeper->budget);
  }
  return 2 * deadlocked >= DEADLOCK_SAMPLES;
}
