import heapq
from itertools import count


class FakeClock:
    """Stands still until `World.wait` moves it."""

    def __init__(self, now=1_800_000_000.0):
        self.time = now
        self._timers = []
        self._jobs = {}
        self._order = count()

    def now(self):
        return self.time

    def set_job(self, name, when, callback):
        self._jobs[name] = order = next(self._order)
        heapq.heappush(self._timers, (when, order, name, callback))

    def cancel_job(self, name):
        self._jobs.pop(name, None)

    def call_later(self, delay, callback):
        heapq.heappush(self._timers, (self.time + delay, next(self._order), None, callback))

    def stop(self):
        self._timers.clear()
        self._jobs.clear()

    def fire_next(self, until):
        """Moves to the next timer and fires it; or, if there is none before `until`, moves there."""
        while self._timers and self._timers[0][0] <= until:
            when, order, name, callback = heapq.heappop(self._timers)
            if name is None or self._jobs.get(name) == order:
                self._jobs.pop(name, None)
                self.time = max(self.time, when)
                callback()
                return True
        self.time = max(self.time, until)
        return False
