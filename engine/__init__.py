"""The rules of Kakajale and Le Truc, as immutable states behind one interface."""

from collections.abc import Callable
from typing import Any

from engine import kakajale, truc
from engine.interface import IllegalMove, State, View

__all__ = ["GAMES", "IllegalMove", "State", "View", "start"]

_STARTS: dict[str, Callable[..., State]] = {"kakajale": kakajale.start, "truc": truc.start}
GAMES = tuple(_STARTS)


def start(game: str, **options: Any) -> State:
    """A game that is waiting for its cards. A bad name or option value raises `ValueError`."""
    if game not in _STARTS:
        raise ValueError(f"unknown game {game!r}: choose from {', '.join(GAMES)}")
    return _STARTS[game](**options)
