"""What a part of the benchmark reports."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import quantiles
from typing import Any, Literal

Bound = Literal["at least", "at most", "under"]


class BenchError(Exception):
    """A part could not be measured. Its text is one line."""


@dataclass(frozen=True)
class Measure:
    key: str
    label: str
    value: float | None  # None when something optional is not installed, which a note explains
    bound: Bound
    limit: float | None  # None for a figure that has no target

    @property
    def met(self) -> bool | None:
        if self.value is None or self.limit is None:
            return None
        if self.bound == "at least":
            return self.value >= self.limit
        return self.value <= self.limit if self.bound == "at most" else self.value < self.limit


@dataclass(frozen=True)
class Result:
    measures: list[Measure]
    details: dict[str, Any] = field(default_factory=dict)  # the figures behind the measures
    notes: list[str] = field(default_factory=list)  # what a reader of the figures must know


def percentile_99(values: Sequence[float]) -> float:
    return quantiles(values, n=100, method="inclusive")[-1] if len(values) > 1 else values[0]


def progress(line: str) -> None:
    print(line, file=sys.stderr, flush=True)
