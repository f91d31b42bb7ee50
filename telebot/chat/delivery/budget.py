"""Spreads a chat's messages over the minute."""

from collections import deque

_WINDOW = 60.5  # a little over a minute, for the difference between our clock and Telegram's
_BURST = 3


class Budget:
    """A short burst and then an even pace, which together never pass the limit in any minute.

    Spending the whole minute's allowance as it comes would freeze the board for the rest of that minute.
    """

    def __init__(self, per_minute: int) -> None:
        burst = max(1, min(_BURST, per_minute // 5))
        self._interval = _WINDOW / (per_minute - burst + 1)
        self._credit = (burst - 1) * self._interval
        self._per_minute = per_minute
        self._spent: deque[float] = deque()  # in the last minute
        self._paced_until = 0.0

    @property
    def rested_at(self) -> float:
        """When the past no longer matters."""
        return max(self._paced_until, self._spent[-1] + _WINDOW if self._spent else 0)

    def next_at(self, borrowing: bool = False) -> float:
        """Borrowing jumps the pace but never the limit. There is no burst until it has been paid back."""
        limit = self._spent[-self._per_minute] + _WINDOW if len(self._spent) >= self._per_minute else 0
        if borrowing or not self._spent:
            return limit
        return max(limit, min(self._paced_until - self._credit, self._spent[-1] + self._interval))

    def spare_at(self) -> float:
        """When a message can go and leave room for another right after it."""
        return max(self.next_at(), self._paced_until - max(0, self._credit - self._interval))

    def spend(self, now: float) -> None:
        self._paced_until = max(self._paced_until, now) + self._interval
        self._spent.append(now)
        while self._spent[0] < now - _WINDOW:
            self._spent.popleft()
