"""Kakajale's judge. Its unit is a place."""

from random import Random

from bots.kakajale import normal
from bots.review.judging import Judge, Options
from bots.review.kakajale.reasons import is_stranding, why
from bots.review.kakajale.worlds import models, work
from engine.kakajale.moves import MOVES, PASS
from engine.kakajale.state import View

__all__ = ["JUDGE"]

LEAST, LEAST_MERIT, AGREED = 0.15, 0.15, 0.01
SWING = 1.0
EFFORT = 1_800_000  # cards played out
MOST_OPTIONS = 7


def has_choice(view: View) -> bool:
    return len(view.moves) > 1


def options(view: View, move: str, rng: Random) -> Options:
    usual = normal.play(view, rng)
    others = [one for one in view.moves if str(one) != move and not is_stranding(view, one)]
    others.sort(key=lambda one: (one != usual, one != PASS, one.size < view.counts[one.rank]))
    moves = list(map(str, others[:MOST_OPTIONS]))
    # Nobody needs telling that it was right to go out.
    return Options(
        moves, () if MOVES[move].size == len(view.hand) else moves, 0.5 if move == str(PASS) else 1
    )


JUDGE = Judge(LEAST, LEAST_MERIT, AGREED, SWING, EFFORT, work, has_choice, options, models, why)
