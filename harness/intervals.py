"""How sure a measured difference is."""

import math


def difference(first: list[bool], second: list[bool]) -> tuple[float, float]:
    """The first's share less the second's, and half a 95% interval of that.

    The interval is Agresti and Min's for matched pairs, which stays honest when few deals differ.
    """
    gained = sum(one and not other for one, other in zip(first, second, strict=True))
    lost = gained + sum(second) - sum(first)
    count = len(first) + 2
    spread = math.sqrt(gained + lost + 1 - (gained - lost) ** 2 / count) / count
    return (gained - lost) / len(first), 1.96 * spread
