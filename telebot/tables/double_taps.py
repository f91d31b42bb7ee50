"""The one guard against double taps: a tap means what the person saw."""

from collections.abc import Callable, Hashable
from time import perf_counter
from typing import NamedTuple

from cachetools import TTLCache

from telebot.runtime.clock import Clock

_LONGEST_WAIT = 10  # of a second half, behind slow updates
_READING = 2.5  # times the usual wait. Any longer, and a quick reader's first move is lost.


class Press(NamedTuple):
    finger: Hashable  # who tapped, and in which chat or page
    screen: Hashable
    button: Hashable
    made_at: float  # the earliest that it may have been, by the clock
    looked: Hashable = None  # how that screen looked
    deals: bool = False  # It may put a new game's moves under the finger.
    is_move: bool = False
    switches: bool = False  # It puts its own opposite under the finger, or shifts the rows.
    is_start: bool = False  # That button keeps its place through any switch.


class Change(NamedTuple):
    tap: Press
    began_at: float  # by `perf_counter`, since only its order among the drawings matters
    removed_screen: bool
    noted_at: float  # by the clock


class DoubleTaps:
    def __init__(self, seconds: float, clock: Clock) -> None:
        self.seconds = seconds
        self._clock = clock
        kept_for = seconds * _READING + _LONGEST_WAIT
        self._changes: TTLCache[Hashable, list[Change]] = TTLCache(20_000, kept_for, clock.now)  # by finger

    def note(self, tap: Press, began_at: float | None = None, removed_screen: bool = False) -> None:
        """The tap has changed something."""
        if self.seconds:
            change = Change(tap, began_at or perf_counter(), removed_screen, self._clock.now())
            since = tap.made_at - self.seconds * _READING
            earlier = [one for one in self._changes.get(tap.finger, ()) if one.noted_at > since]
            self._changes[tap.finger] = [*earlier, change]

    def is_second_half(self, tap: Press, is_new: Callable[[Change], bool]) -> bool:
        """`is_new` says whether what was tapped came under the finger through that change, or along with it.

        Taps that arrive together after an outage were all made on the old screen, so they count. Where it
        cannot be told when a screen changed, the later tap is dropped, as that costs only another tap.
        """
        return any(first.tap[:3] == tap[:3] or is_new(first) for first in self._recent(tap))

    def _recent(self, tap: Press) -> list[Change]:
        changes = self._changes.get(tap.finger, ())
        return [one for one in changes if tap.made_at < one.noted_at + self._wait(one.tap, tap)]

    def _wait(self, first: Press, second: Press) -> float:
        """A new hand and a switch's new buttons take reading, so even a slow second tap is no choice."""
        must_read = (first.deals and second.is_move) or (first.switches and not second.is_start)
        return self.seconds * (_READING if must_read else 1)
