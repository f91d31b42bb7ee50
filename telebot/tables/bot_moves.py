"""Bots' moves. Slow bots think in other processes, during their pause, and under load the game waits."""

import asyncio
import logging
import time
from random import Random
from typing import NamedTuple

from cachetools import TTLCache

from telebot.runtime.clock import Clock
from telebot.tables.bot_pool import BotPool
from telebot.tables.public import QUICK_LEVEL
from telebot.tables.table import Table

log = logging.getLogger(__name__)

# A slow bot seems to think this long whatever it holds, so that timing never tells how hard a move was.
THINKING_SECONDS = 1
_LONGEST_THINKING_SECONDS = 5
PATIENCE_SECONDS = 60  # for one move, with its time in the queue and a worker's start-up


class BotMove(NamedTuple):
    text: str
    not_before: float = 0
    weakens: bool = False  # it is the quick level's, for want of the slow one's


class _Thought(NamedTuple):
    decision: tuple[int, int]
    move: asyncio.Task[BotMove]


class BotMoves:
    def __init__(self, rng: Random, clock: Clock, bot_pause: float) -> None:
        self._rng, self._clock, self._least = rng, clock, min(bot_pause, THINKING_SECONDS)
        self._pool = BotPool()
        self._thoughts: dict[int, _Thought] = {}  # One for each table, so none can crowd out another.
        self._slow_lately: TTLCache[float, None] = TTLCache(100, 60, clock.now)  # seconds that moves took

    def begin(self, table: Table) -> None:
        """Starts on the move of the bot on turn, if it is a slow one."""
        if table.id in self._thoughts and self._thoughts[table.id].decision == table.decision:
            return
        self.forget(table.id)
        # A forced move queues like any other: a quick pass would prove that there was no play.
        if _is_slow(table):
            thinking = self._think(table, self._rng.getrandbits(64), self._clock.now())
            self._thoughts[table.id] = _Thought(table.decision, asyncio.create_task(thinking))

    def forget(self, table_id: int) -> None:
        if thought := self._thoughts.pop(table_id, None):
            thought.move.cancel()

    async def move(self, table: Table) -> BotMove | None:
        """None if the table has moved on meanwhile."""
        if not _is_slow(table):
            return BotMove(quick_move(table, self._rng))
        self.begin(table)
        move = self._thoughts[table.id].move
        await asyncio.wait([move])
        return None if move.cancelled() else move.result()

    def close(self) -> None:
        for table_id in list(self._thoughts):
            self.forget(table_id)
        self._pool.close()

    async def _think(self, table: Table, seed: int, asked_at: float) -> BotMove:
        policy, view, queued_at = (
            table.rules.BOTS[table.level],
            table.state.view(table.turn),
            time.monotonic(),
        )
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                answer = await self._pool.think(policy, view, seed)
        except TimeoutError:
            log.warning("bot_weakened table=%d cause=overdue", table.id)
        except Exception:
            log.exception("bot_weakened table=%d cause=failed", table.id)
        else:
            if not self._least:  # The host has turned pauses off.
                return BotMove(answer.move)
            waited = time.monotonic() - queued_at - answer.seconds  # for other tables' moves
            return BotMove(answer.move, asked_at + waited + self._seeming_seconds(answer.seconds))
        return BotMove(quick_move(table, self._rng), weakens=True)

    def _seeming_seconds(self, taken: float) -> float:
        """Longer while the workers are starved of CPU. A move's own time counts only for later ones."""
        seeming = max(self._slow_lately, default=self._least)
        if 2 * taken > self._least:
            self._slow_lately[min(2 * taken, _LONGEST_THINKING_SECONDS)] = None
        return seeming


def quick_move(table: Table, rng: Random) -> str:
    """The move of the bot on turn, with the quick level in the place of a slow one."""
    if scripted := table.format.bot_move(table):
        return scripted
    level = QUICK_LEVEL if _is_slow(table) else _level(table)
    luck = table.format.luck(table.step, rng)
    return str(table.rules.BOTS[level](table.state.view(table.turn), luck))


def _is_slow(table: Table) -> bool:
    return _level(table) in table.rules.SLOW_LEVELS and table.format.bot_move(table) is None


def _level(table: Table) -> str:
    return "normal" if table.seats[table.turn].has_stand_in else table.level
