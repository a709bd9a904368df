// The one search behind the solver and the players. A sweep visits positions best first, from one or
// more starts, and never twice.
#pragma once

#include "deadlock.h"
#include "evaluation.h"
#include "heap.h"
#include "table.h"

typedef struct Node {
  Layout layout;
  const struct Node *parent;
  int score;
  uint16_t moves_made; // Since the board, safe moves included.
  Move move;
} Node;

enum { USUAL_MOVE_COST = 10 };

// How positions are scored, beyond their evaluation.
typedef struct {
  int move_cost;
  int noise; // The most that chance adds to a score.
  uint64_t seed;
  int shuffle_cost; // Added for each move that takes no card home, since every card must go there once.
} Temper;

typedef struct {
  Game game;
  Evaluator evaluator;
  Temper temper;
  Budget *budget;
  Deadlocks *deadlocks; // If set, deadlocked positions go no further. A fair player must not set it.
  Layout start;
  Cell start_cells[MAX_CARDS];

  // Nodes and cells outlive their sweep, since later ones lead back to them.
  Node *nodes, *first_of_sweep, *next_node, *nodes_end;
  Cell *cells, *next_cell;
  const Node *won;

  Heap frontier; // Of scores and node numbers.
  Table seen;
  int room; // The sweep may add this many nodes.
  uint32_t piles_mask;
  bool *piles_seen; // By hash. A clash only changes the order of search.
  bool dropped;     // Some position was left out since the last restart, so running dry proves nothing.
} Sweeper;

// How many nodes the arena has room for.
int sweeper_room(void);

// Takes the memory for up to `nodes` nodes, `per_sweep` of them in one sweep, from the arena; for fewer
// if it is short. NULL if it has next to none.
Sweeper *sweeper_create(const Rules *rules, const Board *board, const Weights *weights, Budget *budget,
                        int nodes, int per_sweep);

// The moves from the board to a node.
void sweeper_line(const Sweeper *sweeper, const Node *node, Line *line);

// Begins a sweep of at most this many positions.
void sweep_begin(Sweeper *sweeper, int positions);

// Adds the position after a move to the sweep.
void sweep_after(Sweeper *sweeper, const Node *parent, Move move);

typedef enum {
  LIKELY_MOVES, // Takes a card back only for a plain reason.
  ALL_MOVES,
  PROOF, // Also turns the stock.
} Reach;

// Goes on until a win, the sweep's limit, or the last position.
void sweep_run(Sweeper *sweeper, Reach reach);

// Forgets every node, and makes one whole sweep from the board. Its first node has the safe moves made.
void sweep_from_board(Sweeper *sweeper, int positions, Reach reach);
