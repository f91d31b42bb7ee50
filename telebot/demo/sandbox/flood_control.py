"""How fast one chat, and all chats together, accept sends and edits."""

from collections import deque

from telebot.demo.sandbox.calls import too_many_requests

WINDOW_SECONDS = 60
BURST = 5
_ROUNDING = 1e-6


class FloodControl:
    def __init__(self) -> None:
        self.flooded_until = float("-inf")
        self._window: deque[float] = deque()
        self._burst_used = 0.0
        self._last = float("-inf")

    def check(self, now: float) -> None:
        if now < self.flooded_until:
            raise too_many_requests(self.flooded_until - now)

    def spend(self, now: float, chat_per_minute: float, group_per_minute: int | None) -> None:
        """Count one message, or refuse it without counting it."""
        while self._window and self._window[0] <= now - WINDOW_SECONDS:
            self._window.popleft()
        if group_per_minute is not None and len(self._window) >= group_per_minute:
            raise too_many_requests(self._window[-group_per_minute] + WINDOW_SECONDS - now)
        per_second = chat_per_minute / 60
        used = max(0.0, self._burst_used - max(0.0, now - self._last) * per_second)
        # The burst grows with the rate, so that a lifted limit stays lifted on a clock that stands still.
        excess = used + 1 - BURST * max(1.0, per_second)
        if excess > _ROUNDING:
            raise too_many_requests(excess / per_second)
        self._burst_used, self._last = used + 1, now
        if group_per_minute is not None:
            self._window.append(now)


class GlobalFloodControl:
    """The strictest reading of "about 30 a second": no more in any one second."""

    def __init__(self) -> None:
        self._window: deque[float] = deque()

    def check(self, now: float, per_second: int) -> None:
        while self._window and self._window[0] <= now - 1:
            self._window.popleft()
        if len(self._window) >= per_second:
            raise too_many_requests(self._window[-per_second] + 1 - now)

    def spend(self, now: float) -> None:
        self._window.append(now)
