"""One decision's moves, each played out on the same guesses at the hidden cards."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from math import sqrt
from statistics import fmean
from typing import NamedTuple

# One guess at the hidden cards: what a move comes to there. More is better.
World = Callable[[str], float]


class Gap(NamedTuple):
    """By how much one move beats another."""

    mean: float
    error: float  # standard
    least: float  # the mean under the model of the rivals that favours it least


class Trial:
    def __init__(self, models: Sequence[Iterator[World]], moves: Iterable[str], swing: float) -> None:
        self._models, self._swing = models, swing
        self._results: dict[str, list[float]] = {move: [] for move in moves}
        self.rounds = 0

    @property
    def moves(self) -> list[str]:
        return list(self._results)

    def keep(self, moves: Iterable[str]) -> None:
        self._results = {move: self._results[move] for move in moves}

    def play(self, rounds: int) -> None:
        """A round is one guess from each model."""
        self.rounds += rounds
        for model in [*self._models] * rounds:
            world = next(model)
            for move, results in self._results.items():
                results.append(world(move))

    def gap(self, good: str, poor: str) -> Gap:
        gaps = [one - other for one, other in zip(self._results[good], self._results[poor], strict=True)]
        mean, models = fmean(gaps), len(self._models)
        # One swing is added, since a few guesses that all agree do not prove that none could differ.
        error = sqrt(sum((gap - mean) ** 2 for gap in gaps) + self._swing**2) / len(gaps)
        return Gap(mean, error, min(fmean(gaps[model::models]) for model in range(models)))
