"""Whether players' taps are reaching us, and when they were not. A clock runs only while they are."""

from collections import deque
from collections.abc import Awaitable, Callable
from math import inf

from telebot.runtime.clock import Clock

_BLIP_SECONDS = 5  # A tap that waited no longer than this still got its answer in time.
_WAKING_SECONDS = 20


class Hearing:
    """It starts deaf. The front end says when it has caught up, and when it falls behind again."""

    def __init__(self, clock: Clock, nothing_waits: Callable[[], Awaitable[bool]]) -> None:
        self._clock = clock
        self._nothing_waits = nothing_waits  # asks whether all that was sent before the call has been handled
        self.is_failing = False  # worse than deaf, which may be only catching up
        self._deaf_since: float | None = clock.now()
        self._deaf_since_date = -inf
        self._lost_at = clock.now()
        self._woke_at = -inf  # from a sleep in which monotonic time stood still too
        self._spells: deque[tuple[float, float]] = deque(maxlen=1000)

    @property
    def is_deaf(self) -> bool:
        return self._deaf_since is not None

    @property
    def seconds_deaf(self) -> float:
        return 0 if self._deaf_since is None else self._clock.now() - self._deaf_since

    @property
    def longest_wait(self) -> float:
        """How long, by the wall clock, what is arriving now may have waited for us."""
        return self._clock.date() - self._deaf_since_date if self.is_deaf else 0

    def lose(self, since: float, since_date: float | None = None) -> None:
        self._lost_at = self._clock.now()
        if self._deaf_since is None:
            self._deaf_since = max(since, self._spells[-1][1]) if self._spells else since
            self._deaf_since_date = since_date or self._clock.date(since)

    def fail(self, since: float) -> None:
        self.is_failing = True
        self.lose(since)

    def regain(self, asked_at: float) -> None:
        """All that was waiting at `asked_at` has been handled. That says nothing of a later loss."""
        self.is_failing, now = False, self._clock.now()
        if self._deaf_since is not None and asked_at >= self._lost_at:
            if now - self._deaf_since > _BLIP_SECONDS:
                self._spells.append((self._deaf_since, now))
            elif _BLIP_SECONDS < self.longest_wait < inf:
                self._woke_at = now
            self._deaf_since = None

    async def make_sure(self) -> bool:
        """Silence may be a dead connection, so nobody loses anything to a deadline before this says yes."""
        asked_at = self._clock.now()
        if not self.is_failing and await self._nothing_waits() and not self.is_failing:
            self.regain(asked_at)
        else:
            self.lose(asked_at)
        return not self.is_deaf

    def seconds_lost(self, start: float, end: float) -> float:
        spells = self._spells if self._deaf_since is None else [*self._spells, (self._deaf_since, end)]
        lost = sum(max(0, min(until, end) - max(since, start)) for since, until in spells)
        # No clock ran in a sleep, but a tap made then may have been dropped: leave time to tap again.
        return max(lost, self._woke_at + _WAKING_SECONDS - end if start < self._woke_at < end else 0)
