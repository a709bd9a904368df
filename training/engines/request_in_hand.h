// What every engine's training starts from: the request that Python has put in the mailbox.
#pragma once

#include "engine.h"

// Each engine defines this. `pools` is whether its descriptions have units for cards.
typedef struct {
  int terms, rows, stages, pools;
} Shape;

// One whose search has terms defines this too. It marks how well they serve on the request's deal, the higher
// the better. They may be several equal parts, each with its own mark. It returns their number.
int try_terms(const int16_t *terms, float marks[]);

uint32_t *mailbox(void);

static Request request;
static Rules rules;
static Board board;
static Budget budget;

// Returns the game's key.
uint32_t read_request(void) {
  if (!request_read(mailbox(), &request) || !board_read(&request, &rules, &board)) __builtin_trap();
  arena_reset((size_t)request.megabytes << 20);
  budget = (Budget){.position_limit = UINT64_MAX};
  learnt_choose(learnt_key(&rules));
  return learnt_key(&rules);
}
