#include "table.h"

enum { GROWTH = 4 };

bool table_open(Table *table, uint32_t keys) {
  Entry *entries = keys < arena_left() / (2 * sizeof(Entry)) ? arena_take(table_bytes(keys)) : NULL;
  if (!entries) return false;
  table->entries = entries;
  table_clear(table, keys);
  return true;
}

void table_clear(Table *table, uint32_t keys) {
  table->size = 2 * keys;
  table->room = table->forgets ? keys : keys + keys / 2;
  __builtin_memset(table->entries, 0, table_bytes(keys));
}

void table_grow(Table *table) {
  Table old = *table;
  if (!table_open(table, old.size / 2 * GROWTH)) {
    table->forgets = true;
    return;
  }
  for (const Entry *entry = old.entries; entry < old.entries + old.size + TABLE_PROBES; entry++)
    if (entry->value) table_add(table, entry->key, entry->value);
}
