"""How a game ended for each person who had a seat in it."""

from dataclasses import dataclass, field
from typing import Any

from telebot.store.game_log import Step


@dataclass(frozen=True, slots=True)
class Entrant:
    """A seat has two entrants when a person went from it and a latecomer or a bot played it out."""

    seat: int
    player: int | None  # None for a bot
    place: int  # from 0; shared by those still playing when a game is cut short
    gave_up: bool = False  # stopped or abandoned the game, and so has the last place
    took_over: bool = False  # was not dealt this hand
    mostly_stand_in: bool = False
    steps: range | None = None  # of the log, while the seat was theirs; None for all
    expelled: bool = False  # from the group; `place` is the best that was still open to them then


@dataclass(frozen=True, slots=True)
class Outcome:
    game_id: int
    kind: str
    group_id: int | None  # None outside a group
    level: str
    ended_at: float
    seats: int
    played_out: bool  # False when it was cut short by the players' own doing
    hinted: bool
    entrants: tuple[Entrant, ...]
    log: tuple[Step, ...] = field(repr=False)
    states: tuple[Any, ...] = field(repr=False)  # after each step
    calls: tuple[str, ...] = ()  # the moves that play no card
    rated: bool = True  # False if it moves no rating, however it went
    is_one_off: bool = False  # No game may follow it, so it carries no title on.
