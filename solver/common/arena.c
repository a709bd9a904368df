#include "budget.h"

// AddressSanitizer takes the arena for one block, unless it is told which parts are in use.
#ifdef ARENA_SANITIZED
#include <sanitizer/asan_interface.h>
#else
#define ASAN_POISON_MEMORY_REGION(start, bytes)
#define ASAN_UNPOISON_MEMORY_REGION(start, bytes)
#endif

enum { ALIGNMENT = 16 };

static uint8_t *base;
static size_t used, capacity;

#ifdef __wasm__
enum { PAGE_BYTES = 65536 };
extern uint8_t __heap_base;

static void reserve(void) { base = &__heap_base; }

// Memory grows only as it is taken, so that easy deals stay small.
static bool commit(size_t bytes) {
  size_t wanted = ((size_t)base + bytes + PAGE_BYTES - 1) / PAGE_BYTES, held = __builtin_wasm_memory_size(0);
  return wanted <= held || __builtin_wasm_memory_grow(0, wanted - held) != (size_t)-1;
}
#else
#include <stdlib.h>

static void reserve(void) {
  static size_t reserved;
  if (reserved == capacity) return;
  free(base);
  base = malloc(reserved = capacity);
  ASAN_POISON_MEMORY_REGION(base, capacity);
}

static bool commit(size_t bytes) { return base != NULL && bytes <= capacity; }
#endif

void arena_reset(size_t limit) {
  arena_release(0);
  capacity = limit / ALIGNMENT * ALIGNMENT;
  reserve();
}

void *arena_take(size_t bytes) {
  if (bytes > arena_left()) return NULL;
  size_t start = used, end = (used + bytes + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
  if (!commit(end)) return NULL;
  used = end;
  ASAN_UNPOISON_MEMORY_REGION(base + start, bytes);
  return base + start;
}

void *arena_take_zeroed(size_t bytes) {
  void *block = arena_take(bytes);
  return block ? __builtin_memset(block, 0, bytes) : NULL;
}

size_t arena_left(void) { return capacity - used; }

size_t arena_mark(void) { return used; }

void arena_release(size_t mark) {
  ASAN_POISON_MEMORY_REGION(base + mark, used - mark);
  used = mark;
}
