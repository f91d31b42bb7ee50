"""The places of those who have erased their results. Their rivals' season points still depend on them."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import pairwise

from cachetools import LRUCache

from telebot.features.seasons.rows import seats_without_result
from telebot.store.database import Database
from telebot.store.game_log import Source, Step
from telebot.tables.game import TableGame
from telebot.tables.storage import load_game

log = logging.getLogger(__name__)

_MADE_FOR_THEM = (Source.BOT, Source.TIMEOUT)


class ErasedRivals:
    def __init__(self, database: Database, games: Mapping[str, TableGame]) -> None:
        self._database, self._games = database, games
        self._places: LRUCache[tuple[int, int], int | None] = LRUCache(20_000)  # by game and seat

    async def places(self, group_id: int, since: float, until: float) -> dict[int, list[int]]:
        """By game. Only of those who played it out themselves, since nobody else is a rival."""
        found = defaultdict(list)
        for key in await self._database.run(seats_without_result, group_id, since, until):
            if key not in self._places:
                self._places[key] = await self._place(*key)
                await asyncio.sleep(0)
            if (place := self._places[key]) is not None:
                found[key[0]].append(place)
        return found

    async def _place(self, game_id: int, seat: int) -> int | None:
        try:
            game = await self._database.run(load_game, self._games, game_id)
        except (LookupError, ValueError):
            log.warning("past_game_damaged game=%d", game_id)
            return None
        result = game.state.result
        return result.index(seat) if result and _was_their_own(game.log, seat) else None


def _was_their_own(steps: Sequence[Step], seat: int) -> bool:
    """A stand-in begins after timeouts. Any other bot moved because the seat was empty."""
    moves = [
        one.source for one in steps if one.seat == seat and one.source in (Source.PLAYER, *_MADE_FOR_THEM)
    ]
    was_empty = (Source.PLAYER, Source.BOT) in pairwise([Source.PLAYER, *moves])
    return not was_empty and 2 * moves.count(Source.PLAYER) >= len(moves)
