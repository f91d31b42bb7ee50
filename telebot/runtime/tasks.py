"""Runs work that nobody waits for, tries it again through a database outage, and locks by key."""

import asyncio
import logging
from collections.abc import Callable, Coroutine, Hashable
from typing import Any, TypeVar, TypeVarTuple
from weakref import WeakValueDictionary

from telebot.errors import Unavailable
from telebot.runtime.clock import Clock

log = logging.getLogger(__name__)

RETRY_SECONDS = 2

_T = TypeVar("_T")
_Args = TypeVarTuple("_Args")


class BackgroundTasks:
    """Keeps track of its tasks, so that shutting down can finish them."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._tasks: set[asyncio.Task[Any]] = set()
        self._closed = False

    @property
    def idle(self) -> bool:
        return not self._tasks

    def spawn(self, work: Coroutine[Any, Any, _T]) -> asyncio.Task[_T]:
        """Runs it once. An outage drops it, so use this only for what something else will ask for again."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._forget)
        if self._closed:
            task.cancel()
        return task

    def keep_trying(self, work: Callable[[*_Args], Coroutine[Any, Any, object]], *args: *_Args) -> None:
        """Runs it now, and from its start again for as long as the database is unavailable."""

        async def attempt() -> None:
            try:
                await work(*args)
            except Unavailable:
                self.later(RETRY_SECONDS, work, *args)

        self.spawn(attempt())

    def later(
        self, seconds: float, work: Callable[[*_Args], Coroutine[Any, Any, object]], *args: *_Args
    ) -> None:
        """Does as `keep_trying`, after a short wait that is never called off."""
        self._clock.call_later(seconds, lambda: self.keep_trying(work, *args))

    async def close(self, patience: float) -> None:
        """Lets the work in hand finish for up to `patience` seconds, then cancels what is left."""
        loop = asyncio.get_running_loop()
        end = loop.time() + patience
        while self._tasks and loop.time() < end:
            await asyncio.wait(self._tasks, timeout=end - loop.time())
        self.abandon()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def abandon(self) -> None:
        """Cancels all work, now and from now on."""
        self._closed = True
        for task in self._tasks:
            task.cancel()

    def _forget(self, task: asyncio.Task[Any]) -> None:
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if isinstance(error, Unavailable):
            log.warning("task_dropped", exc_info=error)
        elif error:
            log.error("task_failed", exc_info=error)


class Locks(WeakValueDictionary[Hashable, asyncio.Lock]):
    def __call__(self, key: Hashable) -> asyncio.Lock:
        return self.setdefault(key, asyncio.Lock())
