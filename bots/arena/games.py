"""What the arena needs to know about each game."""

from collections.abc import Callable, Mapping
from random import Random
from typing import NamedTuple

from bots import Policy
from bots.truc import habits, learner


class Game(NamedTuple):
    seats: Callable[[Mapping[str, object]], int]  # from the engine options
    measure: str
    style: str  # how the measure is printed
    score: Callable[[int], float]  # of a place, counted from 0
    deals: int  # when `--deals` is not given
    overview: tuple[tuple[str, str, int], ...]  # bot, opponent and deals, when no bot is named
    train_learner: Callable[[Policy, int, Random], Policy] | None = None
    count_bluffs: Callable[[Policy, Policy, int, Random], tuple[int, int]] | None = None


GAMES = {
    "kakajale": Game(
        seats=lambda options: int(str(options.get("players", 4))),
        measure="mean place",
        style=".3f",
        score=lambda place: place + 1,
        deals=500,
        overview=(("easy", "normal", 300), ("normal", "lowest", 300), ("hard", "lowest", 12)),
    ),
    "truc": Game(
        seats=lambda options: 2,
        measure="wins",
        style=".1%",
        score=lambda place: place == 0,
        deals=2000,
        overview=(("easy", "normal", 300), ("normal", "honest", 300), ("hard", "normal", 300)),
        train_learner=learner.train,
        count_bluffs=habits.bluff_share,
    ),
}
