"""Spreads a chat's messages over the minute."""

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
        self.rested_at = 0.0  # when a whole burst is available again

    @property
    def next_at(self) -> float:
        return self.rested_at - self._credit

    def spend(self, now: float) -> None:
        self.rested_at = max(self.rested_at, now) + self._interval
