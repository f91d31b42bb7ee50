"""The one guard against double taps: a tap means what the person saw."""

from collections.abc import Callable, Hashable
from time import perf_counter
from typing import NamedTuple

from cachetools import TTLCache

from telebot.runtime.clock import Clock


class Press(NamedTuple):
    finger: Hashable  # who tapped, and in which chat or page
    screen: Hashable
    button: Hashable
    looked: Hashable = None  # how that screen looked


class Change(NamedTuple):
    tap: Press
    began_at: float  # by `perf_counter`, since only its order among the drawings matters
    removed_screen: bool
    noted_at: float  # by the clock


class DoubleTaps:
    def __init__(self, seconds: float, clock: Clock) -> None:
        self.seconds = seconds
        self._clock = clock
        self._changes: TTLCache[Hashable, list[Change]] = TTLCache(20_000, seconds, clock.now)  # by finger

    def note(self, tap: Press, began_at: float | None = None, removed_screen: bool = False) -> None:
        """The tap has changed something."""
        if self.seconds:
            change = Change(tap, began_at or perf_counter(), removed_screen, self._clock.now())
            self._changes[tap.finger] = [*self._recent(tap.finger), change]

    def is_second_half(self, tap: Press, is_new: Callable[[Change], bool]) -> bool:
        """`is_new` says whether what was tapped came under the finger through that change, or along with it.

        Taps that arrive together after an outage were all made on the old screen, so they count. Where it
        cannot be told when a screen changed, the later tap is dropped, as that costs only another tap.
        """
        return any(first.tap[:3] == tap[:3] or is_new(first) for first in self._recent(tap.finger))

    def _recent(self, finger: Hashable) -> list[Change]:
        now = self._clock.now()
        return [one for one in self._changes.get(finger, ()) if now < one.noted_at + self.seconds]
