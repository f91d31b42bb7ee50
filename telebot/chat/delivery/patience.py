"""Limits how long a board may be held up by a panel's edit."""

import asyncio
from collections.abc import AsyncIterator, Callable, Hashable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial

from telebot.runtime.clock import Clock

PATIENCE_SECONDS = 10


@dataclass(slots=True)
class _Count:
    is_excused: Callable[[], bool]  # for now
    give_up: Callable[[], object]
    seconds: int = 0
    call: asyncio.Timeout | None = None  # the one under way


class Patience:
    """It counts second by second, so a pause of the whole process is not held against any edit."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._counts: dict[Hashable, _Count] = {}

    def start(self, key: Hashable, is_excused: Callable[[], bool], give_up: Callable[[], object]) -> None:
        """Unless it has started already."""
        if key not in self._counts:
            self._counts[key] = count = _Count(is_excused, give_up)
            self._clock.call_later(1, partial(self._tick, key, count))

    def stop(self, key: Hashable) -> None:
        self._counts.pop(key, None)

    @asynccontextmanager
    async def limiting(self, key: Hashable) -> AsyncIterator[None]:
        """Abandons what is done inside, with no error, if the count runs out meanwhile."""
        count, call = self._counts[key], asyncio.timeout(None)
        try:
            async with call as count.call:
                yield
        except TimeoutError:
            if not call.expired():
                raise
        finally:
            count.call = None

    def _tick(self, key: Hashable, count: _Count) -> None:
        if self._counts.get(key) is not count:
            return
        count.seconds += not count.is_excused()
        if count.seconds < PATIENCE_SECONDS:
            self._clock.call_later(1, partial(self._tick, key, count))
            return
        self.stop(key)
        count.give_up()
        if count.call:
            count.call.reschedule(0)
