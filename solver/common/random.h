// Seeded chance, so that every request has one answer. The generator is SplitMix64.
#pragma once

#include "cards.h"

typedef struct {
  uint64_t state;
} Random;

static inline uint64_t scrambled(uint64_t word) {
  word = (word ^ word >> 30) * 0xBF58476D1CE4E5B9ull;
  word = (word ^ word >> 27) * 0x94D049BB133111EBull;
  return word ^ word >> 31;
}

// Undoes the last step of `scrambled`, which changes only the lowest of these bits.
static inline uint32_t random_word(Random *random) {
  uint32_t word = (uint32_t)(scrambled(random->state += GOLDEN) >> 32);
  return word ^ word >> 31;
}

static inline int random_below(Random *random, int bound) {
  return (int)((uint64_t)random_word(random) * (uint32_t)bound >> 32);
}

static inline float random_fraction(Random *random) { return (float)(random_word(random) >> 8) / (1 << 24); }
