"""Bots' moves. Slow bots think in other processes, during their pause."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
import time
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from random import Random
from typing import NamedTuple

from telebot.tables.table import Table

log = logging.getLogger(__name__)

# No longer than the usual pause, so that a move's timing never tells how hard it was to find.
MOST_SECONDS = 1
_WORKERS = min(4, max(1, (os.cpu_count() or 1) - 1))
_MOST_QUEUED = 4 * _WORKERS


class _Thought(NamedTuple):
    decision: tuple[int, int]
    move: Future[object]
    until: float


class BotMoves:
    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._pool: ProcessPoolExecutor | None = None
        self._thoughts: dict[int, _Thought] = {}

    def begin(self, table: Table) -> None:
        """Starts on the move of the bot on turn, if it is a slow one and the workers can keep up."""
        if table.id in self._thoughts and self._thoughts[table.id].decision == table.decision:
            return
        self.forget(table.id)
        level, view = _level(table), table.state.view(table.turn)
        if level not in table.rules.SLOW_LEVELS or len(view.moves) == 1:
            return
        if sum(not thought.move.done() for thought in self._thoughts.values()) >= _MOST_QUEUED:
            return
        if self._pool is None:
            context = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(_WORKERS, context, initializer=_follow_parent)
        try:
            thought = self._pool.submit(table.rules.BOTS[level], view, Random(self._rng.getrandbits(64)))
            self._thoughts[table.id] = _Thought(table.decision, thought, time.monotonic() + MOST_SECONDS)
        except (BrokenExecutor, OSError):
            log.exception("bot_worker_lost table=%d", table.id)
            self.close()

    def forget(self, table_id: int) -> None:
        if entry := self._thoughts.pop(table_id, None):
            entry.move.cancel()

    async def move(self, table: Table) -> str:
        decision, thought, until = self._thoughts.get(table.id, (None, None, 0))
        if thought is not None and decision == table.decision:
            if not thought.done() and (patience := until - time.monotonic()) > 0:
                await asyncio.wait([asyncio.wrap_future(thought)], timeout=patience)
            if thought.done() and not thought.cancelled() and thought.exception() is None:
                return str(thought.result())
        return quick_move(table, self._rng)

    def close(self) -> None:
        if self._pool is not None:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None


def quick_move(table: Table, rng: Random) -> str:
    """The move of the bot on turn, with `normal` in the place of a slow level."""
    level = "normal" if _level(table) in table.rules.SLOW_LEVELS else _level(table)
    return str(table.rules.BOTS[level](table.state.view(table.turn), rng))


def _level(table: Table) -> str:
    return "normal" if table.seats[table.turn].has_stand_in else table.settings.level


def _follow_parent() -> None:
    """A worker would outlive a bot that was killed, and print a traceback on Ctrl-C."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=watch, daemon=True).start()
