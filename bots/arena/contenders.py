"""The games that the arena knows, and the bot that a name on the command line stands for."""

import sys
from collections.abc import Callable, Mapping
from importlib import import_module
from pathlib import Path
from random import Random
from typing import NamedTuple

from bots import PACKAGES, Policy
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


LEARNER = "learner"


class ArenaError(Exception):
    """Something the user can put right, said in one line."""


def names(game: str) -> list[str]:
    package = PACKAGES[game]
    return [*package.LEVELS, *package.BASELINES, *([LEARNER] if GAMES[game].train_learner else [])]


def find(game: str, name: str) -> Policy:
    """A level, a baseline or the user's `module:function`."""
    package = PACKAGES[game]
    built_in = {**package.LEVELS, **package.BASELINES}
    if name in built_in:
        return built_in[name]
    if ":" in name:
        return _import_bot(name)
    if name in names(game):
        raise ArenaError(f"the {LEARNER} trains against its opponent, so name it first")
    raise ArenaError(f"{game} has no bot {name!r}: choose from {', '.join(names(game))} or module:function")


def _import_bot(name: str) -> Policy:
    module, _, function = name.partition(":")
    # An installed command, unlike `python -m`, does not look in the current directory.
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    try:
        bot: Policy = getattr(import_module(module), function)
    except Exception as error:
        raise ArenaError(f"cannot load {name}: {type(error).__name__}: {error}") from error
    if not callable(bot):
        raise ArenaError(f"{name} is not a function")
    return bot
