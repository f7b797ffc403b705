"""A ratio pooled over matches, with its uncertainty."""

from collections.abc import Sequence
from math import inf, sqrt

# Student's t for a 95% interval, by degrees of freedom; the nearest below is used.
T_95 = {1: 12.71, 2: 4.30, 3: 3.18, 4: 2.78, 5: 2.57, 7: 2.36, 10: 2.23, 15: 2.13, 30: 2.04,
        100: 1.98}


def pooled(parts: Sequence[tuple[float, float]]) -> tuple[float, float]:
    """Takes each match's (part, whole). Returns the ratio of the sums, and the half-width of its
    95% interval. Matches are the unit, because the kills within one are not independent."""
    whole = sum(total for _, total in parts)
    if whole == 0:
        return 0, inf
    ratio = sum(part for part, _ in parts) / whole
    count = len(parts)
    if count < 2:
        return ratio, inf
    squares = sum((part - ratio * total) ** 2 for part, total in parts)
    t = T_95[max(freedom for freedom in T_95 if freedom < count)]
    return ratio, t * sqrt(squares * count / (count - 1)) / whole
