"""The one guard against double taps: a tap means what the person saw."""

from collections.abc import Callable, Hashable
from time import perf_counter
from typing import NamedTuple

from cachetools import TTLCache

from telebot.runtime.clock import Clock


class Tap(NamedTuple):
    finger: Hashable  # who tapped, and in which chat or page
    screen: Hashable
    button: Hashable
    looked: Hashable = None  # how that screen looked


class Change(NamedTuple):
    tap: Tap
    began_at: float  # by `perf_counter`, since only its order among the drawings matters
    removed_screen: bool


class DoubleTaps:
    def __init__(self, seconds: float, clock: Clock) -> None:
        self.seconds = seconds
        self._changes: TTLCache[Hashable, Change] = TTLCache(20_000, seconds, clock.now)

    def note(self, tap: Tap, began_at: float | None = None, removed_screen: bool = False) -> None:
        """The tap has changed something."""
        if self.seconds:
            self._changes[tap.finger] = Change(tap, began_at or perf_counter(), removed_screen)

    def is_second_half(self, tap: Tap, is_new: Callable[[Change], bool]) -> bool:
        """`is_new` says whether what was tapped came under the finger through that change.

        Taps that arrive together after an outage were all made on the old screen, so they count.
        """
        first = self._changes.get(tap.finger)
        return first is not None and (first.tap[:3] == tap[:3] or is_new(first))
