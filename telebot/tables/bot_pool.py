"""The processes in which slow bots think, and the queue for them: first come, first served."""

import asyncio
import logging
import multiprocessing
import os
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from functools import partial
from random import Random
from typing import Any, TypeVar

from bots import Policy
from engine import View
from telebot.tables import bot_worker
from telebot.tables.bot_worker import Answer

log = logging.getLogger(__name__)

_WORKERS = min(4, max(1, (os.cpu_count() or 1) - 1))
_NICENESS = 10
_T = TypeVar("_T")


class BotPool:
    def __init__(self, workers: int = _WORKERS, niceness: int = _NICENESS) -> None:
        self._workers, self._niceness = workers, niceness
        self._executor: ProcessPoolExecutor | None = None
        # The queue is kept here, where it survives a worker's death. The spare place keeps the workers fed.
        self._places = asyncio.Semaphore(workers + 1)

    async def think(self, policy: Policy, view: View, seed: int) -> Answer:
        return await self.run(partial(bot_worker.think, policy), view, seed)

    async def run(self, job: Callable[[Any, Random], _T], subject: object, seed: int) -> _T:
        async with self._places:
            try:
                return await self._ask(job, subject, seed)
            except BrokenExecutor:  # One death fails every job in hand, so each gets a second try.
                return await self._ask(job, subject, seed)

    async def _ask(self, job: Callable[[Any, Random], _T], subject: object, seed: int) -> _T:
        if self._executor is None:
            context, set_up = multiprocessing.get_context("spawn"), partial(bot_worker.set_up, self._niceness)
            self._executor = ProcessPoolExecutor(self._workers, context, initializer=set_up)
        executor = self._executor
        try:
            return await asyncio.wrap_future(executor.submit(bot_worker.run, job, subject, seed))
        except (BrokenExecutor, OSError):
            if executor is self._executor:
                log.warning("bot_worker_lost")
                self._executor = None
                executor.shutdown(wait=False)
            raise

    def close(self) -> None:
        """Returns at once, but the loop waits before it ends: Python's exit trips over a closing pool."""
        if self._executor is not None:
            shut_down = partial(self._executor.shutdown, cancel_futures=True)
            asyncio.get_running_loop().run_in_executor(None, shut_down)
            self._executor = None
