"""The games that have an engine."""

from patience.games import NAMES, variant_named

SOLVED = [name for name in NAMES if variant_named(name).engine]
