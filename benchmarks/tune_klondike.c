// Learns the weights of solver/klondike/evaluation.c by temporal differences, from games against fresh
// shuffles. tune_klondike.py builds and runs it: `tuner DRAW GAMES` prints the weights, one a line.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "evaluation.h"
#include "random.h"

enum { GAMES_IN_BATCH = 16, REPORTS = 20 };

static const Effort EFFORT = {.breadth = 250, .most = 1000};
static const float FIRST_RATE = 0.004f, LAST_RATE = 0.0001f, DECAY = 0.003f;
static const float LAMBDA = 0.5f; // How much of a position's target comes from beyond the next one.

static Network network, gradient, mean_gradient, mean_square;
static Random generator = {1};

double host_now(void) { return 0; }

static void deal(int draw, Layout *layout, Position *position) {
  Rules rules = {.draw = draw, .first_foundation = 2, .first_tableau = 6, .pile_count = 6 + COLUMNS};
  static Board board;
  CardSet pack = DECK;
  for (int column = 0; column < COLUMNS; column++) {
    Pile *pile = &board.piles[rules.first_tableau + column];
    for (pile->size = 0; pile->size < column;) pile->cards[pile->size++] = UNSEEN + FACE_DOWN;
    pile->cards[pile->size++] = draw_card(&generator, &pack);
  }
  Pile *stock = &board.piles[STOCK_PILE];
  for (stock->size = 0; stock->size < MOST_TALON_CARDS;)
    stock->cards[stock->size++] = draw_card(&generator, &pack);
  position_from_board(&rules, &board, layout, position);
}

// Adds to the gradient of the unit's rows, and returns the error that got past its cut-off.
static Lanes blame(const Unit *unit, Lanes error) {
  __typeof__(error > 0) active = unit->activity > 0;
  error = (Lanes)((__typeof__(active))error & active);
  for (int index = 0; index < unit->count; index++) gradient.rows[unit->rows[index]] += error;
  return error;
}

static void propagate(const Trace *trace, float error) {
  gradient.rows[OUTPUT_ROW] += error * trace->whole.activity;
  Lanes mixed = blame(&trace->whole, error * network.rows[OUTPUT_ROW]), pooled = {0};
  for (int row = 0; row < LANES; row++) {
    gradient.rows[MIXING_ROWS + row] += trace->pooled[row] * mixed;
    for (int lane = 0; lane < LANES; lane++)
      pooled[row] += mixed[lane] * network.rows[MIXING_ROWS + row][lane];
  }
  for (int index = 0; index < trace->card_count; index++) blame(&trace->cards[index], pooled * POOLING_SCALE);
}

// A game with no card left face down counts as won, as it nearly always is.
static bool learn_from_game(int draw) {
  static Trace traces[MOST_HIDDEN];
  static Reveals reveals;
  float worths[MOST_HIDDEN];
  Layout layout;
  Position position;
  Budget budget = {0};
  deal(draw, &layout, &position);
  int turns = 0;
  for (; turns < MOST_HIDDEN; turns++) {
    find_reveals(&layout, &position, EFFORT, &budget, &reveals);
    if (!reveals.count) break;
    const Reveal *best =
        reveals.count > 1 ? rank_reveals(&network, &layout, &reveals, &budget) : reveals.items;
    worths[turns] = evaluate(&network, &layout, best, &traces[turns]);
    CardSet hidden = face_down(&position);
    position = turned_up(&layout, best, draw_card(&generator, &hidden));
  }
  bool won = turns == MOST_HIDDEN;
  for (float target = won; turns--; target = LAMBDA * target + (1 - LAMBDA) * worths[turns])
    propagate(&traces[turns], worths[turns] - target);
  return won;
}

// Adam (Kingma and Ba, 2015), with weight decay.
static void descend(float rate) {
  for (int row = 0; row < ROWS; row++) {
    mean_gradient.rows[row] += 0.1f * (gradient.rows[row] - mean_gradient.rows[row]);
    mean_square.rows[row] += 0.001f * (gradient.rows[row] * gradient.rows[row] - mean_square.rows[row]);
    gradient.rows[row] = (Lanes){0};
    for (int lane = 0; lane < LANES; lane++) {
      float direction = mean_gradient.rows[row][lane] / sqrtf(mean_square.rows[row][lane] + 1e-6f);
      network.rows[row][lane] -= rate * (direction + DECAY * network.rows[row][lane]);
    }
  }
}

int main(int count, char **arguments) {
  if (count != 3) return EXIT_FAILURE;
  int draw = atoi(arguments[1]), games = atoi(arguments[2]), wins = 0, games_in_report = games / REPORTS + 1;
  arena_reset(64 << 20);
  for (int row = 0; row < ROWS; row++)
    for (int lane = 0; lane < LANES; lane++)
      network.rows[row][lane] = (random_fraction(&generator) - 0.5f) * (row < MIXING_ROWS ? 0.2f : 0.6f);
  for (int game = 1; game <= games; game++) {
    wins += learn_from_game(draw);
    float done = (float)game / (float)games;
    if (game % GAMES_IN_BATCH == 0)
      descend(fminf(1, done * 200) * (FIRST_RATE + done * (LAST_RATE - FIRST_RATE)));
    if (game % games_in_report == 0 || game == games) {
      fprintf(stderr, "draw %d, game %d: %.1f%% won\n", draw, game,
              100.0 * wins / ((game - 1) % games_in_report + 1));
      wins = 0;
    }
  }
  for (int row = 0; row < ROWS; row++)
    for (int lane = 0; lane < LANES; lane++) printf("%ld\n", lroundf(network.rows[row][lane] * WEIGHT_SCALE));
}
