"""Keeps one user's hammering from costing everyone else."""

from cachetools import LRUCache

BURST = 60
PER_SECOND = 3


class Throttle:
    """Counts taps and commands. A move that lands clears the count, so play itself is never slowed."""

    def __init__(self, burst: int = BURST, per_second: float = PER_SECOND) -> None:
        self._burst, self._per_second = burst, per_second
        self._rested_at: LRUCache[int | None, float] = LRUCache(50_000)

    def allows(self, user: int, now: float) -> bool:
        rested_at = max(self._rested_at.get(user, now), now) + 1 / self._per_second
        if rested_at > now + self._burst / self._per_second + 0.001:
            return False
        self._rested_at[user] = rested_at
        return True

    def clear(self, user: int | None) -> None:
        self._rested_at.pop(user, None)
