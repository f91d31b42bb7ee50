"""The processes in which slow bots think, and the queue for them: first come, first served."""

import asyncio
import logging
import multiprocessing
import os
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

from bots import Policy
from engine import View
from telebot.tables import bot_worker
from telebot.tables.bot_worker import Answer

log = logging.getLogger(__name__)

_WORKERS = min(4, max(1, (os.cpu_count() or 1) - 1))


class BotPool:
    def __init__(self) -> None:
        self._executor: ProcessPoolExecutor | None = None
        # The queue is kept here, where it survives a worker's death. The spare place keeps the workers fed.
        self._places = asyncio.Semaphore(_WORKERS + 1)

    async def think(self, policy: Policy, view: View, seed: int) -> Answer:
        async with self._places:
            try:
                return await self._ask(policy, view, seed)
            except BrokenExecutor:  # One death fails every move in hand, so each gets a second try.
                return await self._ask(policy, view, seed)

    async def _ask(self, policy: Policy, view: View, seed: int) -> Answer:
        if self._executor is None:
            context = multiprocessing.get_context("spawn")
            self._executor = ProcessPoolExecutor(_WORKERS, context, initializer=bot_worker.set_up)
        executor = self._executor
        try:
            return await asyncio.wrap_future(executor.submit(bot_worker.think, policy, view, seed))
        except (BrokenExecutor, OSError):
            if executor is self._executor:
                log.warning("bot_worker_lost")
                self._executor = None
                executor.shutdown(wait=False)
            raise

    def close(self) -> None:
        if self._executor is not None:
            self._executor.shutdown(wait=False, cancel_futures=True)
            self._executor = None
