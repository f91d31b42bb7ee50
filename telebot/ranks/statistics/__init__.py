"""A player's running totals at one game. The counters' names are part of the database's format."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from telebot.ranks.judging import Verdict
from telebot.ranks.outcome import Outcome
from telebot.ranks.statistics import kakajale, truc

# Each adds one game to the totals, given the state after every step.
_COUNTERS: dict[str, Callable[[Counter[str], Outcome, Verdict, Sequence[Any]], None]] = {
    "kakajale": kakajale.count,
    "truc": truc.count,
}


def totals_after(
    before: Mapping[str, int], outcome: Outcome, verdict: Verdict, states: Sequence[Any]
) -> dict[str, int]:
    totals = Counter(before)
    totals["games"] += 1
    for ahead in verdict.bots:
        totals[f"{'ahead' if ahead else 'behind'}-{outcome.level}"] += 1
    _COUNTERS[outcome.kind](totals, outcome, verdict, states)
    totals["best-streak"] = max(totals["best-streak"], totals["streak"])
    return dict(totals)
