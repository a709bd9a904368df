// Weights that were never tuned. The judge plays by them, and tuning starts from them.
#pragma once

#include "evaluation.h"

static const Weights RULES_OF_THUMB = {{
    [LOOSE + LYING] = 100,
    [LOOSE + OVER_LOWER] = 80,
    [LOOSE + EACH_NEXT_HOME] = 40,
    [BUILT + LYING] = 60,
    [BUILT + OVER_LOWER] = 40,
    [BUILT + EACH_NEXT_HOME] = 40,
    [BOTTOM] = 60,
    [IN_CELL] = 160,
    [EMPTY_COLUMNS] = -100,
    [EMPTY_COLUMNS + 1] = -200,
    [EMPTY_COLUMNS + 2] = -300,
    [NO_ROOM] = 100,
    [MOVE_MADE] = 20,
    [SAME_LOOSE] = 40,
    [UNCOVERS_NEXT_HOME] = -60,
}};
