"""Looks for a better `Judgement` for `old-normal`: python -m bots.kakajale.tune"""

import argparse
from functools import partial
from statistics import fmean

from bots.arena.duplicate import Match, play_deal
from bots.kakajale import baselines
from bots.kakajale.frozen import normal
from bots.kakajale.frozen.normal import JUDGEMENT, Judgement

SEED = 0  # The arena's default is 1, so its figures come from other deals.
# Tuning against one opponent would only learn its habits.
OPPONENTS = {"old-normal": normal.play, "lowest": baselines.lowest}
STEPS = Judgement(run=0.2, safe=0.15, high=0.05, low=0.1, weak_per_high=0.25, nearly_out=1)
WORTHWHILE = 0.01  # places; smaller gains are mostly luck


def mean_place(judgement: Judgement, deals: int) -> float:
    bot = partial(normal.play, judgement=judgement)
    return fmean(
        play_deal(Match("kakajale", "candidate", name, deals, SEED, {}), bot, opponent, number).score
        for name, opponent in OPPONENTS.items()
        for number in range(deals)
    )


def tune(best: Judgement, deals: int) -> Judgement:
    """Moves each line in turn, up or down, for as long as that pays."""
    best_place = mean_place(best, deals)
    print(f"{best_place:.3f} {best}", flush=True)
    for name, size in STEPS._asdict().items():
        for step in (size, -size):
            while True:
                candidate = best._replace(**{name: round(getattr(best, name) + step, 2)})
                place = mean_place(candidate, deals)
                if place > best_place - WORTHWHILE:
                    break
                best, best_place = candidate, place
                print(f"{best_place:.3f} {best}", flush=True)
    return best


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=1000, help="against each opponent (default: 1000)")
    tune(JUDGEMENT, max(1, parser.parse_args().deals))
