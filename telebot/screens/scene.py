"""All that a board may be drawn from. There is no way from here to anyone's cards."""

from typing import Any, NamedTuple

from telebot.tables.parts import Reason, Rules, Seat, Status


class Person(NamedTuple):
    name: str
    telegram_id: int | None


class Scene(NamedTuple):
    """Names are tidy plain text."""

    table: int
    number: int
    kind: str
    group_title: str | None  # None for solo
    status: Status
    reason: Reason | None
    rules: Rules
    seats: tuple[Seat, ...]
    names: tuple[str, ...]  # by seat
    host: str
    challenged: Person | None
    waiting: tuple[str, ...]
    games: int
    step: int
    public: Any
    notices: tuple[tuple[str, str], ...]  # (kind, name)
    seconds_left: float
    reminded: Person | None
    tally: tuple[tuple[str, int, int], ...]  # (name, times first, times last)
