#include "learnt.h"
#include "weights.h"

// Four units share a word, and are added at once. Each sum starts at ZERO, so it ends within its 16 bits.
enum { LANES = 4, LANE_BITS = 16, WORDS = UNITS / LANES, ZERO = 1 << (LANE_BITS - 1) };

static uint64_t rows[FEATURES][WORDS];

static void pack_rows(void) {
  for (int row = 0; row < FEATURES; row++)
    for (int unit = 0; unit < UNITS; unit++)
      rows[row][unit / LANES] += (uint64_t)(int64_t)INPUTS[row * UNITS + unit] << unit % LANES * LANE_BITS;
}

const int *guide_weights(void) { return GUIDE; }

float log_odds(const Features *features) {
  static bool packed;
  if (!packed) pack_rows();
  packed = true;
  uint64_t sums[WORDS];
  for (int word = 0; word < WORDS; word++) sums[word] = ZERO * 0x0001000100010001ull;
  for (int index = 0; index < features->count; index++) {
    const uint64_t *row = rows[features->active[index]];
#pragma GCC unroll 12
    for (int word = 0; word < WORDS; word++) sums[word] += row[word];
  }
  const int16_t *stage = OUTPUTS + (STAGE_ROWS + features->stage) * UNITS,
                *level = OUTPUTS + (LEVEL_ROWS + features->level) * UNITS;
  int64_t total = 0;
#pragma GCC unroll 48
  for (int unit = 0; unit < UNITS; unit++) {
    int sum = (uint16_t)(sums[unit / LANES] >> unit % LANES * LANE_BITS) - ZERO;
    total +=
        (int64_t)(unit < LINEAR_UNITS || sum > 0 ? sum : 0) * (OUTPUTS[unit] + stage[unit] + level[unit]);
  }
  return (float)total / (INPUT_SCALE * OUTPUT_SCALE);
}

float expert_log_odds(const Rules *rules, float log_odds, int hidden) {
  float terms[CORRECTION_TERMS];
  for (int term = 0; term < CORRECTION_TERMS; term++)
    terms[term] = (float)CORRECTIONS[rules->suits / 2 * CORRECTION_TERMS + term] / CORRECTION_SCALE;
  return corrected(terms, log_odds, hidden);
}
