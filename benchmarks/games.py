"""The games that the solver's benchmarks can measure."""

from patience.games import NAMES, variant_named

SOLVED = [name for name in NAMES if variant_named(name).engine]
