"""A table's choices."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.interface import check_option

GOAL = 12
LADDERS = {"2-4-6": (1, 2, 4, 6, 8, 10, 12), "2-6-8": (1, 2, 6, 8, 10, 12)}
REMAINDER_REFUSALS = ("stake", "game")


class Options(NamedTuple):
    dealer: int
    score: tuple[int, int]
    ladder: str
    remainder_refusal: str
    alternate_raises: bool


def checked_options(
    dealer: int, score: Sequence[int], ladder: str, remainder_refusal: str, alternate_raises: bool
) -> Options:
    check_option("dealer", dealer, (0, 1))
    if not isinstance(score, Sequence) or len(score) != 2:
        raise ValueError("score must be a pair of numbers")
    for points in score:
        check_option("a starting score", points, range(GOAL))
    check_option("ladder", ladder, LADDERS)
    check_option("remainder_refusal", remainder_refusal, REMAINDER_REFUSALS)
    check_option("alternate_raises", alternate_raises, (False, True))
    return Options(dealer, (score[0], score[1]), ladder, remainder_refusal, alternate_raises)
