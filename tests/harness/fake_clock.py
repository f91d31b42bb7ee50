"""A clock for the tests and the benchmark, on which an evening passes in seconds."""

import heapq
from collections.abc import Callable
from itertools import count

from telebot.runtime.clock import Clock


class FakeClock(Clock):
    """Stands still until `fire_next` moves it. It starts no scheduler."""

    def __init__(self, now: float = 1_800_000_000.0) -> None:
        self.time = now
        self.wall_error = 0.0
        self.on_pause = []
        self._timers: list[tuple[float, int, str | None, Callable[[], object]]] = []
        self._jobs: dict[str, int] = {}
        self._order = count()

    def now(self) -> float:
        return self.time

    def date(self, when: float | None = None) -> float:
        return (self.time if when is None else when) + self.wall_error

    def pause(self, seconds: float, asleep: bool = False) -> None:
        """As when the process is stopped, and goes on. On a host that is `asleep`, only the date moves."""
        since = self.time, self.date()
        if asleep:
            self.wall_error += seconds
        else:
            self.time += seconds
        for callback in self.on_pause:
            callback(*since)

    def set_job(self, name: str, when: float, callback: Callable[[], object]) -> None:
        self._jobs[name] = order = next(self._order)
        heapq.heappush(self._timers, (when, order, name, callback))

    def cancel_job(self, name: str) -> None:
        self._jobs.pop(name, None)

    def call_later(self, delay: float, callback: Callable[[], object]) -> None:
        heapq.heappush(self._timers, (self.time + delay, next(self._order), None, callback))

    def stop(self) -> None:
        self._timers.clear()
        self._jobs.clear()
        self.on_pause.clear()

    def fire_next(self, until: float) -> bool:
        """Moves to the next timer and fires it; or, if there is none before `until`, moves there."""
        while self._timers and self._timers[0][0] <= until:
            when, order, name, callback = heapq.heappop(self._timers)
            if name is None or self._jobs.get(name) == order:
                if name is not None:
                    del self._jobs[name]
                self.time = max(self.time, when)
                callback()
                return True
        self.time = max(self.time, until)
        return False
