"""Spreads a chat's messages over the minute."""

from collections import deque

_WINDOW = 60.5  # a little over a minute, for the difference between our clock and Telegram's
_BURST = 3


class Budget:
    """Never passes the limit in any minute, and keeps back enough of it to go on at an even pace.

    Spending the whole minute's allowance as it comes would freeze the board for the rest of that minute.
    """

    def __init__(self, per_minute: int) -> None:
        self._burst = max(1, min(_BURST, per_minute // 5))
        self._interval = _WINDOW / (per_minute - self._burst + 1)
        self._per_minute = per_minute
        self._spent: deque[float] = deque(maxlen=per_minute)  # in the last minute

    @property
    def rested_at(self) -> float:
        """When the past no longer matters."""
        return self._spent[-1] + _WINDOW if self._spent else 0

    def limit_at(self) -> float:
        """When the limit alone allows a message. One sent before `paced_at` is borrowed from later ones."""
        return self._spent[0] + _WINDOW if len(self._spent) == self._per_minute else 0

    def paced_at(self, spare: bool = False) -> float:
        """When a message can go, and others follow it evenly. A `spare` one leaves room for one more."""
        slack = self._burst - (spare and self._burst > 1)
        latest, most = 0.0, (len(self._spent) + 1 - slack) * self._interval
        for since, at in enumerate(reversed(self._spent), 1):
            if at + most <= latest:  # Nor can any older one matter.
                break
            latest = max(latest, at + (since + 1 - slack) * self._interval)
        return latest

    def steady_at(self) -> float:
        """As `paced_at`, but what was borrowed is paid back by a slower pace, not by one long wait."""
        if (paced_at := self.paced_at()) <= (self._spent[-1] if self._spent else 0):
            return paced_at
        last, room = self._spent[-1], self._per_minute - len(self._spent)
        gap = max((at + _WINDOW - last) / (room + older + 1) for older, at in enumerate(self._spent))
        return min(paced_at, last + gap)

    def spend(self, now: float) -> None:
        self._spent.append(now)
        while self._spent[0] < now - _WINDOW:
            self._spent.popleft()
