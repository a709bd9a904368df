// A queue that gives the least of its numbers first. A search puts a rank in the high bits, and what it
// ranks in the low ones. Those settle ties, unless the includer defines HEAP_ORDER to leave them out.
#pragma once

#include <stdint.h>

#ifndef HEAP_ORDER
#define HEAP_ORDER(item) (item)
#endif

typedef struct {
  uint64_t *items; // The owner gives it room enough.
  int count;
} Heap;

static inline void heap_push(Heap *heap, uint64_t item) {
  uint64_t *items = heap->items;
  int place = heap->count++;
  for (; place && HEAP_ORDER(items[(place - 1) / 2]) > HEAP_ORDER(item); place = (place - 1) / 2)
    items[place] = items[(place - 1) / 2];
  items[place] = item;
}

// Returns the least, and puts the item in instead.
static inline uint64_t heap_swap(Heap *heap, uint64_t item) {
  uint64_t *items = heap->items, first = items[0];
  int place = 0;
  for (int child, count = heap->count; (child = 2 * place + 1) < count; place = child) {
    child += child + 1 < count && HEAP_ORDER(items[child + 1]) < HEAP_ORDER(items[child]);
    if (HEAP_ORDER(item) <= HEAP_ORDER(items[child])) break;
    items[place] = items[child];
  }
  items[place] = item;
  return first;
}

static inline uint64_t heap_pop(Heap *heap) { return heap_swap(heap, heap->items[--heap->count]); }
