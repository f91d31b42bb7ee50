"""What a tap on the board comes to."""

from typing import NamedTuple


class Choice(NamedTuple):
    move: str | None  # None while the player has only picked a rank
    picked: str | None = None
