// Lets one stage of a search spend only a part of its budget.
#pragma once

#include "budget.h"

static inline Budget budget_part(const Budget *whole, uint64_t positions) {
  Budget part = *whole;
  if (part.position_limit - part.positions > positions) part.position_limit = part.positions + positions;
  return part;
}

// A part that ended short of its limit ran out of time, and so has the whole.
static inline void budget_charge(Budget *whole, const Budget *part) {
  whole->positions = part->positions;
  whole->exhausted |= part->exhausted && part->positions < part->position_limit;
}
