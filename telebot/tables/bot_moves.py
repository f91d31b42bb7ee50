"""Bots' moves. Slow bots think in other processes, during the pause that every bot takes."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from random import Random

from telebot.tables.table import Table

log = logging.getLogger(__name__)

# No longer than the usual pause, so that a move's timing never tells how hard it was to find.
MOST_SECONDS = 1
_WORKERS = min(4, max(1, (os.cpu_count() or 1) - 1))
_MOST_QUEUED = 4 * _WORKERS


class BotMoves:
    def __init__(self, rng: Random, bot_pause: float) -> None:
        self._rng = rng
        self._patience = max(0.0, MOST_SECONDS - bot_pause)
        self._pool: ProcessPoolExecutor | None = None
        self._thoughts: dict[int, tuple[tuple[int, int], Future[object]]] = {}

    def begin(self, table: Table) -> None:
        """Starts on the move of the bot on turn, if it is a slow one and the workers can keep up."""
        if table.id in self._thoughts and self._thoughts[table.id][0] == table.decision:
            return
        self.forget(table.id)
        level, view = _level(table), table.state.view(table.turn)
        if level not in table.rules.SLOW_LEVELS or len(view.moves) == 1:
            return
        if sum(not thought.done() for _, thought in self._thoughts.values()) >= _MOST_QUEUED:
            return
        if self._pool is None:
            context = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(_WORKERS, context, initializer=_follow_parent)
        try:
            thought = self._pool.submit(table.rules.BOTS[level], view, Random(self._rng.getrandbits(64)))
            self._thoughts[table.id] = table.decision, thought
        except (BrokenExecutor, OSError):
            log.exception("bot_worker_lost table=%d", table.id)
            self.close()

    def forget(self, table_id: int) -> None:
        if entry := self._thoughts.pop(table_id, None):
            entry[1].cancel()

    async def move(self, table: Table) -> str:
        decision, thought = self._thoughts.get(table.id, (None, None))
        if thought is not None and decision == table.decision:
            if not thought.done() and self._patience:
                await asyncio.wait([asyncio.wrap_future(thought)], timeout=self._patience)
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
