"""What both games offer."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from random import Random
from typing import Any, Protocol, Self, TypeVar

_Card = TypeVar("_Card")


class IllegalMove(ValueError):
    """A move the rules refuse. It names no card, so it is safe to log."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


class View(Protocol):
    """All that one seat knows."""

    @property
    def seat(self) -> int: ...
    @property
    def public(self) -> Any: ...
    @property
    def hand(self) -> tuple[Any, ...]: ...
    @property
    def moves(self) -> tuple[Any, ...]: ...


class State(Protocol):
    """A position, hidden cards included. `str()` of a card or move is its notation."""

    @property
    def public(self) -> Any:
        """What the whole table knows."""

    @property
    def turn(self) -> int | None:
        """The seat to move; `None` when cards are needed or the game is over."""

    @property
    def result(self) -> tuple[int, ...] | None:
        """The seats from first to last, once the game is over."""

    def shuffle(self, rng: Random) -> tuple[tuple[Any, ...], ...]: ...
    def deal(self, hands: Sequence[Sequence[Any]]) -> Self: ...
    def moves(self, seat: int | None = None) -> tuple[Any, ...]: ...
    def play(self, move: Any, seat: int | None = None) -> Self: ...
    def view(self, seat: int) -> View: ...


def check_option(name: str, value: object, allowed: Collection[object]) -> None:
    # Comparing types keeps True from passing as 1, and 4.0 as 4.
    if not any(type(value) is type(choice) and value == choice for choice in allowed):
        raise ValueError(f"{name} must be one of {', '.join(map(repr, allowed))}, not {value!r}")


def refuse_unknown_options(unknown: Mapping[str, object]) -> None:
    if unknown:
        raise ValueError(f"unknown option: {', '.join(unknown)}")


def is_seat(seat: object, players: int) -> bool:
    return type(seat) is int and 0 <= seat < players


def read_hands(hands: Iterable[Iterable[object]], cards: Mapping[str, _Card]) -> list[list[_Card]]:
    try:
        return [[cards[str(card)] for card in hand] for hand in hands]
    except (KeyError, TypeError):
        raise ValueError("a deal is one sequence of this game's cards per seat") from None
