#include "network.h"

static const Network *const NETWORKS[] = {
#include "weights.h"
    NULL};

const Network *network_for(const Rules *rules) {
  const Network *const *network = NETWORKS;
  while (*network && (*network)->signature != rules->signature) network++;
  return *network;
}

// Without vector instructions, a word adds four lanes at once: its even bytes, or its odd ones.
enum { WORDS = LANES / 8, TRAITS_A_BATCH = 256 };
static const uint64_t EVEN_BYTES = 0x00FF00FF00FF00FF;

float network_rate(const Network *network, const Traits *traits) {
  int sums[LANES] = {0};
  for (int first = 0; first < traits->count; first += TRAITS_A_BATCH) {
    uint64_t even[WORDS] = {0}, odd[WORDS] = {0};
    for (int index = first; index < at_most(first + TRAITS_A_BATCH, traits->count); index++)
      for (int word = 0; word < WORDS; word++) {
        uint64_t bytes;
        __builtin_memcpy(&bytes, &network->weights[traits->rows[index]][8 * word], sizeof bytes);
        even[word] += bytes & EVEN_BYTES;
        odd[word] += bytes >> 8 & EVEN_BYTES;
      }
    for (int lane = 0; lane < LANES; lane++)
      sums[lane] += (lane % 2 ? odd : even)[lane / 8] >> 16 * (lane % 8 / 2) & 0xFFFF;
  }
  float rating = 0;
  for (int lane = 0; lane < LANES; lane++) {
    int sum = sums[lane] - WEIGHT_ZERO * traits->count;
    rating += (float)(sum > 0 ? sum : 0) * network->outputs[lane];
  }
  return network->bias + rating / WEIGHT_SCALE;
}
