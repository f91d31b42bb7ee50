"""How much better than blind someone guesses that a pass was forced, from its duration alone."""

from collections import Counter
from collections.abc import Callable, Sequence
from math import inf, sqrt
from statistics import fmean
from typing import NamedTuple

_TICK = 0.1  # seconds: what a stopwatch can tell apart
# For each change of guess along the durations, in passes. With the first, the guess never changes.
_COSTS = (inf, 16, 8, 4, 2)


class Timed(NamedTuple):
    seconds: float
    forced: bool


class Edge(NamedTuple):
    """In percentage points."""

    points: float
    margin: float  # either way, at 95%


_Evenings = Sequence[Sequence[Timed]]
_Rule = Callable[[float], bool]


def edge(evenings: _Evenings) -> Edge:
    """Each evening is guessed by a rule learnt on the others, so that no rule is paid for fitting noise."""
    blind = fmean(one.forced for evening in evenings for one in evening) >= 0.5
    gains = []
    for evening, others in _each_left_out(evenings):
        rule = _learn(others, max(_COSTS, key=lambda cost: _hits_when_unseen(others, cost)))
        gains.append([(rule(seconds) == forced) - (blind == forced) for seconds, forced in evening])
    every = [gain for evening in gains for gain in evening]
    mean = fmean(every)
    # An evening's passes share its players' habits, so they may vary together.
    by_pass = sum((gain - mean) ** 2 for gain in every)
    by_evening = sum((sum(own) - mean * len(own)) ** 2 for own in gains) * len(gains) / (len(gains) - 1)
    return Edge(100 * mean, 100 * 2 * sqrt(max(by_pass, by_evening)) / len(every))


def _each_left_out(evenings: _Evenings) -> list[tuple[Sequence[Timed], _Evenings]]:
    return [(one, [*evenings[:n], *evenings[n + 1 :]]) for n, one in enumerate(evenings)]


def _hits_when_unseen(evenings: _Evenings, cost: float) -> int:
    hits = 0
    for evening, others in _each_left_out(evenings if len(evenings) > 1 else _halves(evenings[0])):
        rule = _learn(others, cost)
        hits += sum(rule(seconds) == forced for seconds, forced in evening)
    return hits


def _halves(evening: Sequence[Timed]) -> _Evenings:
    return evening[::2], evening[1::2]


def _learn(evenings: _Evenings, cost: float) -> _Rule:
    """The best way to cut the durations into stretches, each with one guess, if every cut has that cost."""
    counts = Counter((round(seconds / _TICK), forced) for evening in evenings for seconds, forced in evening)
    ticks = sorted({tick for tick, _ in counts})
    # By the last guess: the best score so far, and the durations at which the guess changes.
    best: dict[bool, tuple[float, tuple[float, ...]]] = {True: (0, ()), False: (0, ())}
    for before, tick in zip(ticks[:1] + ticks, ticks, strict=False):
        cut, old = (before + tick) / 2, dict(best)
        for guess in old:
            other_score, other_cuts = old[not guess]
            score, cuts = max(old[guess], (other_score - cost, (*other_cuts, cut)), key=lambda one: one[0])
            best[guess] = score + counts[tick, guess], cuts
    last = best[True][0] >= best[False][0]
    changes = best[last][1]
    return lambda seconds: last ^ (sum(cut > round(seconds / _TICK) for cut in changes) % 2 == 1)
