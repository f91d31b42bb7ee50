"""The queue for reviews. They have a worker process to themselves, which yields to everything else."""

import asyncio
import logging
from collections.abc import Sequence
from functools import partial

from cachetools import LRUCache

from bots.review import Decision, Judge, Review, review
from telebot.errors import Refused
from telebot.runtime.clock import Clock
from telebot.runtime.throttle import Throttle
from telebot.store.rank_models import Result
from telebot.tables.bot_pool import BotPool

log = logging.getLogger(__name__)

MOST_WAITING = 12  # a full table's, with the one in hand
BURST, SECONDS_EACH = 10, 10  # for one player
PATIENCE_SECONDS = 60
_NICENESS = 19
_KEPT = 100


class Reviews:
    def __init__(self, clock: Clock) -> None:
        self._clock, self._pool = clock, BotPool(workers=1, niceness=_NICENESS)
        self._throttle = Throttle(BURST, 1 / SECONDS_EACH)
        self._waiting: set[tuple[int, int]] = set()
        self._kept: LRUCache[tuple[int, int], Review] = LRUCache(_KEPT)

    async def of(self, result: Result, judge: Judge, decisions: Sequence[Decision]) -> Review:
        """A player has one in the queue at most. The same game always gets the same review."""
        key = player, game = result.player_id, result.game_id
        if key in self._kept:
            return self._kept[key]
        if len(self._waiting) >= MOST_WAITING or any(player == other for other, _ in self._waiting):
            raise Refused("review-busy")
        if not self._throttle.allows(player, self._clock.now()):
            raise Refused("review-too-many")
        self._waiting.add(key)
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                found = await self._pool.run(partial(review, judge), decisions, game)
        except TimeoutError:
            log.warning("review_overdue game=%d", game)
            raise Refused("review-busy") from None
        finally:
            self._waiting.remove(key)
        self._kept[key] = found
        return found

    def forget(self, player: int) -> None:
        for key in [key for key in self._kept if key[0] == player]:
            del self._kept[key]

    def close(self) -> None:
        self._pool.close()
