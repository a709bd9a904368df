// The visited set: a hash table from keys to values. It grows while the arena allows, and then forgets.
#pragma once

#include "budget.h"

enum { TABLE_PROBES = 8, FIRST_KEYS = 128 }; // The room that a table starts with, if it is to grow.

typedef struct __attribute__((packed, aligned(4))) {
  uint64_t key;
  uint32_t value; // 0 in an unused entry.
} Entry;

typedef struct {
  Entry *entries;
  uint32_t size, room; // It grows when it has taken `room` more keys.
  bool forgets; // A new key then overwrites an old one rather than look further than TABLE_PROBES entries.
} Table;

static inline size_t table_bytes(uint32_t keys) { return (2 * (size_t)keys + TABLE_PROBES) * sizeof(Entry); }

// Gives a zeroed table, or one that `forgets`, room for fewer than so many keys before it first grows.
// False if the arena is short.
bool table_open(Table *table, uint32_t keys);

// Empties it, and uses only the room for so many keys, which it must have.
void table_clear(Table *table, uint32_t keys);

void table_grow(Table *table);

// The key's entry, or else the one that it would take.
static inline Entry *table_find(const Table *table, uint64_t key) {
  uint64_t hash = (key ^ key >> 29) * GOLDEN >> 32;
  Entry *first = &table->entries[hash * table->size >> 32], *entry = first;
  while (entry->value && entry->key != key) {
    if (++entry == first + TABLE_PROBES && table->forgets) return first + hash % TABLE_PROBES;
    if (entry == table->entries + table->size + TABLE_PROBES) entry = table->entries;
  }
  return entry;
}

// 0 for a key that was never put, or has been forgotten.
static inline uint32_t table_get(const Table *table, uint64_t key) {
  const Entry *entry = table_find(table, key);
  return entry->key == key ? entry->value : 0;
}

// `entry` is what table_find has just given for the key.
static inline void table_fill(Table *table, Entry *entry, uint64_t key, uint32_t value) {
  bool unused = !entry->value;
  *entry = (Entry){key, value};
  if (unused && !--table->room) table_grow(table);
}

// Adds bits to the key's value, and returns what that was.
static inline uint32_t table_add(Table *table, uint64_t key, uint32_t bits) {
  Entry *entry = table_find(table, key);
  uint32_t before = entry->key == key ? entry->value : 0;
  if (bits & ~before) table_fill(table, entry, key, before | bits);
  return before;
}
