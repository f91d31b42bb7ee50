"""Estimates with their 95% intervals."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

Z = 1.96


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


def mean_of(samples: Sequence[float], least: float, most: float) -> Estimate:
    """The mean of independent samples that each lie between `least` and `most`."""
    mean, count = fmean(samples), len(samples)
    if count == 1:
        return Estimate(mean, least, most)
    if spread := stdev(samples):
        margin = _student(count - 1) * spread / sqrt(count)
        return Estimate(mean, max(least, mean - margin), min(most, mean + margin))
    # Samples that all agree do not prove that none could differ: the rule of three.
    unseen = min(1, 3 / count)
    return Estimate(mean, mean - unseen * (mean - least), mean + unseen * (most - mean))


def share_of(hits: int, tries: int) -> Estimate:
    """Wilson's interval."""
    if tries == 0:
        return Estimate(0, 0, 1)
    centre = (hits + Z**2 / 2) / (tries + Z**2)
    margin = Z * sqrt(hits * (tries - hits) / tries + Z**2 / 4) / (tries + Z**2)
    return Estimate(hits / tries, max(0, centre - margin), min(1, centre + margin))


def _student(freedom: int) -> float:
    """The 97.5th percentile of Student's t, to within 1%."""
    return {1: 12.71, 2: 4.30, 3: 3.18}.get(freedom, Z + 2.37 / freedom + 3.4 / freedom**2)
