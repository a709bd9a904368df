// Written by benchmarks/tune_removal.py.
// clang-format off
#include "weights/golf.h"
#include "weights/pyramid.h"
#include "weights/tripeaks.h"
