#include "view.h"

// Where each table of features starts. Depths count the sequences, or the runs, that lie above.
enum {
  COLUMN_SEQUENCES = 0,                       // Hidden cards, sequences.
  COLUMN_RUNS = COLUMN_SEQUENCES + 6 * 6,     // Whether it hides any, runs.
  RUN_LENGTH = COLUMN_RUNS + 2 * 12,          // Depth, whether a king heads it, length.
  SUIT_CHANGE = RUN_LENGTH + 3 * 2 * 12,      // Depth, rank.
  RUN_PLACE = SUIT_CHANGE + 4 * 12,           // Its depth, that of a place in its suit, whether in sequence.
  SEQUENCE_HEAD = RUN_PLACE + 4 * 5 * 2,      // Depth, base, rank.
  SEQUENCE_TAIL = SEQUENCE_HEAD + 4 * 4 * 13, // Depth, rank.
  SEQUENCE_PLACE = SEQUENCE_TAIL + 3 * 13,    // Its depth, that of a place for it, base, runs.
  PLACES_UNSEEN = SEQUENCE_PLACE + 3 * 4 * 4 * 4, // Base, whether one run, unseen cards that would take it.
  RANK_SURPLUS = PLACES_UNSEEN + 4 * 2 * 6, // Low, middle or high; how many more show than of the next rank.
  NEXT_CARD_PLAYS = RANK_SURPLUS + 3 * 9,   // Whether a deal, tenths.
  SUIT_RANKS = NEXT_CARD_PLAYS + 2 * 10,    // Ranks that show.
  SUIT_JOINS = SUIT_RANKS + 14,             // Whether all ranks show, different joins.
  SUIT_DEPTH = SUIT_JOINS + 2 * 13,         // The runs that must move for all ranks to be reached.
  EMPTY_COLUMNS = SUIT_DEPTH + 16,          // Deals left, empty columns.
  HIDDEN_CARDS = EMPTY_COLUMNS + 6 * 5,     // Deals left, hidden cards in threes.
  FINISHED_RUNS = HIDDEN_CARDS + 6 * 15,    // Deals left, runs.
  STAGE = FINISHED_RUNS + 6 * 8,            // Suits, stage.
  CLEARABLE = STAGE + 3 * STAGES,           // Columns that could be emptied at once; or could show a card.
  BIAS = CLEARABLE + 2 * 5,
};
_Static_assert(BIAS + 1 == FEATURE_ROWS, "the tables must fill the inputs");

enum { NOWHERE = 255, ALL_RANKS = (1 << (KING + 1)) - 2 };

// What a sequence lies on.
enum { TABLE, HIDDEN_CARD, CARDS_OVER_HIDDEN, CARDS_OVER_TABLE };

typedef struct {
  uint8_t rank, depth, base, runs;
} Sequence;

typedef struct {
  Card head;
  uint8_t length, depth, column, in_sequence;
} PlacedRun;

// What the walk down the columns notes, for the features that relate one column to another.
typedef struct {
  int sequence_count, run_count, hidden;
  uint8_t rank_place[KING + 2], card_place[FACE_DOWN]; // The least depth at which a sequence or run ends so.
  int8_t rank_steps[KING + 2]; // How many more cards of each rank show than of the last.
  uint16_t ranks[4], joins[4];
  Sequence sequences[MAX_CARDS];
  PlacedRun runs[MAX_CARDS];
} Survey;

static inline int ranks_of(Card head, int length) {
  return ((1 << length) - 1) << (rank_of(head) - length + 1);
}

static uint16_t *column_features(const Run *run, int column, Survey *survey, uint16_t *out) {
  int hidden = run->hidden, depth = 0, runs = 0, runs_in_sequence = 0;
  for (; run->length; run = run->below, runs++) {
    int rank = rank_of(run->head), tail = rank_of(run->tail), suit = suit_of(run->head);
    if (!runs_in_sequence++) {
      *out++ = SEQUENCE_TAIL + at_most(depth, 2) * 13 + tail - 1;
      survey->rank_place[tail] = at_most(survey->rank_place[tail], depth);
    }
    *out++ = RUN_LENGTH + (at_most(depth, 2) * 2 + (rank == KING)) * 12 + run->length - 1;
    survey->card_place[run->tail] = at_most(survey->card_place[run->tail], runs);
    survey->rank_steps[tail]++;
    survey->rank_steps[rank + 1]--;
    survey->ranks[suit] |= ranks_of(run->head, run->length);
    survey->joins[suit] |= ranks_of(run->head, run->length - 1);
    survey->runs[survey->run_count++] =
        (PlacedRun){run->head, run->length, runs, column, run->footing == IN_SEQUENCE};
    if (run->footing == IN_SEQUENCE) {
      *out++ = SUIT_CHANGE + at_most(depth, 3) * 12 + rank - 1;
      continue;
    }
    int base = run->footing != OUT_OF_SEQUENCE ? run->footing : hidden ? CARDS_OVER_HIDDEN : CARDS_OVER_TABLE;
    *out++ = SEQUENCE_HEAD + (at_most(depth, 3) * 4 + base) * 13 + rank - 1;
    survey->sequences[survey->sequence_count++] = (Sequence){rank, depth++, base, runs_in_sequence};
    runs_in_sequence = 0;
  }
  survey->hidden += hidden;
  *out++ = COLUMN_SEQUENCES + at_most(hidden, 5) * 6 + at_most(depth, 5);
  *out++ = COLUMN_RUNS + (hidden > 0) * 12 + at_most(runs, 11);
  return out;
}

static uint16_t *place_features(const Setting *setting, const View *view, const Survey *survey,
                                uint16_t *out) {
  int clearable[2] = {0};
  for (const Sequence *each = survey->sequences; each < survey->sequences + survey->sequence_count; each++) {
    if (each->rank == KING) continue;
    int place = survey->rank_place[each->rank + 1], nearness = place == NOWHERE ? 3 : at_most(place, 2);
    *out++ = SEQUENCE_PLACE + ((at_most(each->depth, 2) * 4 + nearness) * 4 + each->base) * 4 +
             at_most(each->runs, 4) - 1;
    if (each->depth) continue;
    if (place)
      *out++ = PLACES_UNSEEN + (each->base * 2 + (each->runs == 1)) * 6 +
               at_most(setting->unseen_of_rank[each->rank + 1], 5);
    else if (each->base <= HIDDEN_CARD && each->runs <= 1 << view->empty)
      clearable[each->base]++;
  }
  *out++ = CLEARABLE + at_most(clearable[TABLE], 4);
  *out++ = CLEARABLE + 5 + at_most(clearable[HIDDEN_CARD], 4);
  for (const PlacedRun *run = survey->runs; run < survey->runs + survey->run_count; run++) {
    int place = survey->card_place[run->head + 4];
    if (rank_of(run->head) < KING)
      *out++ = RUN_PLACE + (at_most(run->depth, 3) * 5 + (place == NOWHERE ? 4 : at_most(place, 3))) * 2 +
               run->in_sequence;
  }
  return out;
}

// Takes the runs that lie highest first, until they hold every rank.
static int runs_to_move(const Survey *survey, int suit) {
  int deepest[COLUMNS] = {0}, total = 0;
  for (int depth = 0, ranks = 0; ranks != ALL_RANKS; depth++)
    for (const PlacedRun *run = survey->runs; run < survey->runs + survey->run_count; run++) {
      if (run->depth != depth || suit_of(run->head) != suit || !(ranks_of(run->head, run->length) & ~ranks))
        continue;
      ranks |= ranks_of(run->head, run->length);
      total += depth + 1 - deepest[run->column];
      deepest[run->column] = depth + 1;
    }
  return total;
}

static uint16_t *pack_features(const Setting *setting, const Survey *survey, bool deals, uint16_t *out) {
  int playing = 0;
  for (int rank = ACE; rank < KING; rank++) {
    int surplus = at_most(4 - survey->rank_steps[rank + 1], 8);
    *out++ = RANK_SURPLUS + (rank - 1) / 4 * 9 + (surplus < 0 ? 0 : surplus);
    if (!survey->rank_place[rank + 1]) playing += setting->unseen_of_rank[rank];
  }
  *out++ = NEXT_CARD_PLAYS + deals * 10 + 10 * playing / (setting->unseen + 1);
  for (int suit = 0; suit < 4; suit++) {
    if (!survey->ranks[suit]) continue;
    bool whole = survey->ranks[suit] == ALL_RANKS;
    *out++ = SUIT_RANKS + __builtin_popcount(survey->ranks[suit]);
    *out++ = SUIT_JOINS + whole * 13 + __builtin_popcount(survey->joins[suit]);
    if (whole) *out++ = SUIT_DEPTH + at_most(runs_to_move(survey, suit) * 2 / 3, 15);
  }
  return out;
}

void find_features(const Setting *setting, const View *view, bool deals, Description *description) {
  Survey survey;
  __builtin_memset(&survey, 0, offsetof(Survey, sequences));
  __builtin_memset(survey.rank_place, NOWHERE, sizeof survey.rank_place);
  __builtin_memset(survey.card_place, NOWHERE, sizeof survey.card_place);
  uint16_t *out = description->whole.rows;
  for (int column = 0; column < COLUMNS; column++)
    out = column_features(view->tops[column], column, &survey, out);
  out = place_features(setting, view, &survey, out);
  out = pack_features(setting, &survey, deals, out);
  int left = at_most(setting->deals, 5), stage = 2 * left + deals;
  *out++ = EMPTY_COLUMNS + left * 5 + at_most(view->empty, 4);
  *out++ = HIDDEN_CARDS + left * 15 + at_most((survey.hidden + 2) / 3, 14);
  *out++ = FINISHED_RUNS + left * 8 + view->finished;
  *out++ = STAGE + setting->suits / 2 * STAGES + stage;
  *out++ = BIAS;
  description->whole.count = (uint16_t)(out - description->whole.rows);
  description->card_count = 0;
  description->stage = stage;
}
