"""Notices when players keep meeting mistakes of ours, and nobody gets a move in."""

from collections import deque

from telebot.runtime.clock import Clock
from telebot.tables.events import StepsTaken
from telebot.tables.service import Tables

_IN_A_ROW, _WITHIN_SECONDS = 3, 300


class Failures:
    def __init__(self, tables: Tables, clock: Clock) -> None:
        self._clock = clock
        self._times: deque[float] = deque(maxlen=_IN_A_ROW)
        tables.events.listen(StepsTaken, lambda _: self._times.clear())

    def note(self) -> None:
        self._times.append(self._clock.now())

    @property
    def are_lasting(self) -> bool:
        return len(self._times) == _IN_A_ROW and self._clock.now() < self._times[0] + _WITHIN_SECONDS
