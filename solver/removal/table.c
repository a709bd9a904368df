#include "table.h"

enum { FIRST_SIZE = 256, GROWTH = 4 };

static uint64_t *entry_for(const Table *table, uint64_t key) {
  size_t index = (size_t)((key ^ key >> 29) * 0x9E3779B97F4A7C15ull >> 36);
  for (;; index++) {
    uint64_t *entry = &table->entries[index & (table->size - 1)];
    if (!*entry || *entry >> TIME_BITS == key) return entry;
  }
}

static bool grow(Table *table) {
  Table old = *table;
  size_t size = old.size ? old.size * GROWTH : FIRST_SIZE;
  uint64_t *entries = arena_take(size * sizeof(uint64_t));
  if (!entries) return false;
  *table = (Table){__builtin_memset(entries, 0, size * sizeof(uint64_t)), size, old.used};
  for (size_t index = 0; index < old.size; index++)
    if (old.entries[index]) *entry_for(table, old.entries[index] >> TIME_BITS) = old.entries[index];
  return true;
}

int table_visit(Table *table, uint64_t key, int time, Budget *budget) {
  if (table->used >= table->size / 4 * 3 && !grow(table)) {
    budget->exhausted = true;
    return 0;
  }
  uint64_t *entry = entry_for(table, key);
  int before = *entry ? (int)(*entry & NEVER) : NEVER;
  table->used += !*entry;
  if (time < before) *entry = key << TIME_BITS | (uint64_t)time;
  return before;
}
