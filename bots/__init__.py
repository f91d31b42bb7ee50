"""Computer players. A bot is a function from one seat's view and a random generator to a move."""

from collections.abc import Callable, Mapping
from random import Random
from typing import Any, Protocol

from bots import kakajale, truc

__all__ = ["LEVELS", "Policy", "explain", "policy"]

Policy = Callable[[Any, Random], Any]
LEVELS = ("easy", "normal", "hard")


class Package(Protocol):
    """What each game's package offers."""

    @property
    def LEVELS(self) -> Mapping[str, Policy]: ...
    @property
    def BASELINES(self) -> Mapping[str, Policy]: ...
    @property
    def REASONS(self) -> tuple[str, ...]: ...
    def explain(self, view: Any, rng: Random) -> tuple[Any, str]: ...


PACKAGES: dict[str, Package] = {"kakajale": kakajale, "truc": truc}


def policy(game: str, level: str = "normal") -> Policy:
    """The bot of that level. A bad name raises `ValueError`."""
    levels = _package(game).LEVELS
    if level not in levels:
        raise ValueError(f"unknown level {level!r}: choose from {', '.join(LEVELS)}")
    return levels[level]


def explain(game: str, view: Any, rng: Random) -> tuple[Any, str]:
    """The `normal` bot's move, and the code of the consideration that chose it."""
    return _package(game).explain(view, rng)


def _package(game: str) -> Package:
    if game not in PACKAGES:
        raise ValueError(f"unknown game {game!r}: choose from {', '.join(PACKAGES)}")
    return PACKAGES[game]
