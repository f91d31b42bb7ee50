"""What a review is given, and what it finds."""

from collections.abc import Mapping
from typing import Any, NamedTuple


class Decision(NamedTuple):
    step: int  # its number in the game
    view: Any
    move: str


class Why(NamedTuple):
    """A reason's code, and the facts of the position that bear it out. A fact that is text is a move."""

    code: str = ""  # empty if no simple reason holds
    facts: Mapping[str, int | str] = {}


class Finding(NamedTuple):
    """The `good` move beats the `poor` one by `gain`, in the judge's unit. One of them was played."""

    decision: Decision
    good: str
    poor: str
    gain: float
    why: Why


class Review(NamedTuple):
    choices: int  # the decisions in which there was more than one move
    unfaulted: int  # those of them with no clear mistake
    mistakes: tuple[Finding, ...]  # the costliest first
    well_done: Finding | None
