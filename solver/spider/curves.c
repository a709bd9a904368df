// Written by `python -m benchmarks.tune_odds`.
#include "curves/estimate.h"

const Curve CURVES[] = {
    {1u, {0.080f, -0.867f, 0.807f}, {-0.062f, 0.711f, 0.354f}, {-0.133f, 0.518f, -0.100f}},
    {2u, {-0.173f, 0.909f, -0.092f}, {0.031f, -0.121f, -0.079f}, {-0.165f, 0.297f, -0.012f}},
    {4u, {-0.050f, 1.010f, 0.325f}, {-0.571f, 1.036f, 0.099f}, {-1.252f, 1.798f, 0.389f}},
    {.number = STRAIGHT},
};
