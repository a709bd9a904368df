// Seeded chance, so that every request has one answer. The generator is SplitMix64.
#pragma once

#include <stdint.h>

typedef struct {
  uint64_t state;
} Random;

static inline uint32_t random_word(Random *random) {
  uint64_t word = random->state += 0x9E3779B97F4A7C15ull;
  word = (word ^ word >> 30) * 0xBF58476D1CE4E5B9ull;
  return (uint32_t)((word ^ word >> 27) * 0x94D049BB133111EBull >> 32);
}

static inline int random_below(Random *random, int bound) {
  return (int)((uint64_t)random_word(random) * (uint32_t)bound >> 32);
}

static inline float random_fraction(Random *random) { return (float)(random_word(random) >> 8) / (1 << 24); }
