// A position's chance, learnt from self-play: its traits' rows are summed, cut off at 0, weighed and
// squashed.
#pragma once

#include "traits.h"

enum { LANES = 32, WEIGHT_SCALE = 256, WEIGHT_ZERO = 128 };

typedef struct {
  uint32_t signature; // Of the rules that it was learnt for.
  float foresight;    // See `with_foresight`.
  float bias, outputs[LANES];
  uint8_t weights[ROWS][LANES]; // WEIGHT_ZERO + WEIGHT_SCALE * weight.
} Network;

// NULL if none was learnt for this game.
const Network *network_for(const Rules *rules);

// The network learns from play that does not look ahead. The expert's odds are higher, by this share for
// each hidden card beyond the last few, which any lookahead sees through.
static inline float with_foresight(float chance, float foresight, int hidden) {
  float raised = chance * (1 + foresight * (float)(hidden - at_most(hidden, 3)));
  return raised / (raised + 1 - chance);
}

// The logarithm of the odds.
float network_rate(const Network *network, const Traits *traits);
