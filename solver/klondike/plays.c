#include "plays.h"

typedef struct {
  const Position *position;
  CardSet spare; // The cards that may come down.
  Play *next, *limit;
} Lister;

// Lists each least support that gives all the `lodgers` a place: on `hosts`, or in a column of their own.
static void list_supports(Lister *lister, CardSet lodgers, CardSet hosts, CardSet support, Step step) {
  if (size_of((lodgers | support) & KINGS) > lister->position->king_columns) return;
  CardSet lacking = pairs_with_more(rank_above(lodgers | support), hosts | support);
  if (!lacking) {
    if (lister->next < lister->limit) *lister->next++ = (Play){support, step, 0};
    return;
  }
  EACH (card, cards_of_pairs(lacking & -lacking) & lister->spare & ~support) {
    CardSet in_the_way = CLUBS << card & lister->position->home;
    list_supports(lister, lodgers, hosts, support | only(card) | in_the_way, step);
  }
}

Play *list_plays(const Layout *layout, const Position *position, TalonSet reach, Play *first, Play *limit) {
  Lister lister = {position, position->reserve | (position->home & ~safe_at_home(position->home)), first,
                   limit};
  CardSet movable = position->anchored | talon_cards(layout, reach);

  CardSet homing = next_for_home(home_from(position->home | position->reserve)) & (movable | position->loose);
  EACH (card, homing)
    list_supports(&lister, position->loose, face_up(position) & ~only(card), 0, (Step){card, true});

  CardSet placeable = fits_tableau(position);
  for (CardSet added = placeable; added; placeable |= added)
    added = rank_below(with_twins(added & lister.spare)) & ~placeable;
  // A card that can go straight home does, as it can come down from there.
  EACH (card, placeable & movable & ~fits_home(position))
    list_supports(&lister, position->loose | only(card), face_up(position) | only(card), 0,
                  (Step){card, false});
  return lister.next;
}
