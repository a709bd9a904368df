// What the network is told of the end of a step, before its new cards are known.
#pragma once

#include "view.h"

enum {
  STAGES = 12, // The deals left, and whether one is about to be made.
  FEATURES = 1025,
  MOST_ACTIVE = 6 * MAX_CARDS + 64,
};

// A feature may be listed several times. `level` is 0, 1 or 2, for one, two or four suits.
typedef struct {
  uint16_t count, stage, level, active[MOST_ACTIVE];
} Features;

void find_features(const Setting *setting, const View *view, bool deals, Features *features);
