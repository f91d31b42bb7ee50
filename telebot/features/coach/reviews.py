"""Queues reviews. They have a worker process to themselves, which yields to everything else."""

import asyncio
import logging
from collections.abc import Sequence
from functools import partial

from cachetools import LRUCache

from bots.review import Decision, Judge, Review, review
from telebot.errors import Refused
from telebot.features.ranks.rows import Result
from telebot.runtime.clock import Clock
from telebot.runtime.throttle import Throttle
from telebot.store.game_log import Source
from telebot.tables.bot_pool import BotPool
from telebot.tables.table import Game

log = logging.getLogger(__name__)

MOST_WAITING = 12  # a full table's, with the one in hand
BURST, SECONDS_EACH = 10, 10  # for one player
PATIENCE_SECONDS = 60
NICENESS = 19
_KEPT = 100


class Reviews:
    def __init__(self, clock: Clock) -> None:
        self._clock, self._pool = clock, BotPool(workers=1, niceness=NICENESS)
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


def own_decisions(game: Game, result: Result) -> list[Decision]:
    """A pass asked for ahead of the turn is left out too: the player never saw that position."""
    states = game.states()
    return [
        Decision(number, states[number - 1].view(result.seat), step.text)
        for number, step in enumerate(game.log)
        if step.seat == result.seat and step.source is Source.PLAYER
        if result.first_step < number <= result.last_step  # The first was made before they sat down.
    ]
