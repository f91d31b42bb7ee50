"""How much skill counts in chosen deals of the day, and in random ones.

python -m tests.benchmarks.daily_skill [DEALS]
"""

import sys
import time
from math import sqrt
from random import Random
from statistics import fmean, median, stdev

from telebot.features.daily.choice import HURRIED, THOROUGH, candidates, choose, place_of, rehearse
from telebot.features.daily.format import Daily
from telebot.games import GAMES
from telebot.tables.game import GameRules

_RUNS = {"easy": 10, "hard": 1}  # afresh; `hard` has no part in the choice


def _report(name: str, rules: GameRules, deals: list[Daily], rng: Random) -> None:
    places = {
        level: [
            [1 + place_of(rules.BOTS[level], rehearse(rules, deal), rng) for _ in range(runs)]
            for deal in deals
        ]
        for level, runs in _RUNS.items()
    }
    pairs = [(easy, hard) for easy, (hard,) in zip(places["easy"], places["hard"], strict=True)]
    figures: dict[str, list[float]] = {
        "easy's place": [fmean(easy) for easy, _ in pairs],
        "hard's place": [hard for _, hard in pairs],
        "gap": [fmean(easy) - hard for easy, hard in pairs],
        "hard ahead": [fmean(hard < one for one in easy) for easy, hard in pairs],
        "hard first": [hard == 1 for _, hard in pairs],
    }
    for label, values in figures.items():
        print(f"{name}, {label}: {fmean(values):.2f} ± {1.96 * stdev(values) / sqrt(len(values)):.2f}")


def main(count: int) -> None:
    rules, rng = next(game.rules for game in GAMES.values() if game.rules.IS_ONE_DEAL), Random(1)

    _report("random", rules, candidates(0, count, rng), rng)
    for name, effort in (("thorough", THOROUGH), ("hurried", HURRIED)):
        chosen, seconds = [], []
        for _ in range(count):
            started = time.process_time()
            chosen.append(choose(rules, 0, effort, rng))
            seconds.append(time.process_time() - started)
        print(f"{name}, CPU seconds to choose: median {median(seconds):.2f}, most {max(seconds):.2f}")
        _report(name, rules, chosen, rng)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 30)
