#include "unseen.h"

enum { DEADLOCK_SAMPLES = 4, DEADLOCK_STEPS = 300 };

int fill_unseen(const Rules *rules, Board *board) {
  int seen[FACE_DOWN] = {0};
  for (const Pile *pile = board->piles; pile < board->piles + rules->pile_count; pile++)
    for (int index = 0; index < pile->size; index++) seen[pile->cards[index] & (FACE_DOWN - 1)]++;
  Card next = 4 * ACE;
  int filled = 0;
  for (Pile *pile = board->piles; pile < board->piles + rules->pile_count; pile++)
    for (Card *card = pile->cards; card < pile->cards + pile->size; card++) {
      if (!is_unseen(*card)) continue;
      while (next < CARD_LIMIT - 1 && seen[next] >= rules->decks) next++;
      seen[next]++;
      filled++;
      *card = (*card & FACE_DOWN) | next;
    }
  return filled;
}

void shuffle_unseen(const Pile *seen, Pile *imagined, Random *random) {
  Card *places[MAX_CARDS];
  int count = 0;
  for (int index = 0; index < seen->size; index++)
    if (seen->cards[index] == UNSEEN) places[count++] = &imagined->cards[index];
  for (int last = count - 1; last > 0; last--) {
    Card *chosen = places[random_below(random, last + 1)], card = *chosen;
    *chosen = *places[last];
    *places[last] = card;
  }
}

bool seems_deadlocked(const Pile *seen, Sweeper *sweeper, const Layout *layout) {
  Random random = {0};
  int deadlocked = 0;
  for (int sample = 0; sample < DEADLOCK_SAMPLES; sample++) {
    ARENA_SCOPE;
    Deadlocks *known = deadlocks_create();
    shuffle_unseen(seen, &sweeper->game.stock, &random);
    deadlocked += known && is_deadlocked(known, &sweeper->game, layout, DEADLOCK_STEPS, sweeper->budget);
  }
  return 2 * deadlocked >= DEADLOCK_SAMPLES;
}
