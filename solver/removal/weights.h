// Written by benchmarks/tune_removal.py.
// clang-format off
#include "weights/pyramid.h"
#include "weights/tripeaks.h"
