"""Lets any number of coroutines wait for the next change."""

import asyncio
from contextlib import suppress


class Changes:
    def __init__(self) -> None:
        self.count = 0
        self._event: asyncio.Event | None = None

    def announce(self) -> None:
        self.count += 1
        if self._event is not None:
            self._event.set()
            self._event = None

    async def wait(self, seconds: float | None) -> None:
        """Return at the next change, or after that many real seconds."""
        self._event = self._event or asyncio.Event()
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._event.wait()
