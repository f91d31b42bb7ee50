"""Keeps one user's hammering from costing everyone else."""

from cachetools import LRUCache

BURST = 60
PER_SECOND = 3


class Throttle:
    """Counts taps and commands. A move that lands clears the count, so play itself is never slowed."""

    def __init__(self) -> None:
        self._rested_at: LRUCache[int | None, float] = LRUCache(50_000)

    def allows(self, user: int, now: float) -> bool:
        rested_at = max(self._rested_at.get(user, now), now) + 1 / PER_SECOND
        if rested_at > now + BURST / PER_SECOND + 0.001:
            return False
        self._rested_at[user] = rested_at
        return True

    def clear(self, user: int | None) -> None:
        self._rested_at.pop(user, None)
