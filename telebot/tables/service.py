"""The one write path: every change to a table goes through `Tables.change`."""

import logging
from collections.abc import Callable, Collection
from dataclasses import replace
from random import Random
from typing import TypeVar

from cachetools import LRUCache

from telebot.errors import AlreadyDone, Refused, Unavailable
from telebot.people import People
from telebot.runtime.clock import Clock
from telebot.runtime.locks import Locks
from telebot.store import tables as store
from telebot.store.database import Database
from telebot.tables import records, turns
from telebot.tables.parts import LIVE, Status
from telebot.tables.table import Table

log = logging.getLogger(__name__)

_T = TypeVar("_T")
_CAUSES_KEPT = 8


class Tables:
    def __init__(
        self, database: Database, people: People, clock: Clock, rng: Random, bot_pause: float
    ) -> None:
        self._database, self._people, self._clock, self._bot_pause = database, people, clock, bot_pause
        self.rng = rng
        # Told of each committed change, as (before, after). They must not wait or fail.
        self.watchers: list[Callable[[Table | None, Table], None]] = []
        # Told the id of a table whose last write may or may not have been committed.
        self.doubters: list[Callable[[int], None]] = []
        self._live: LRUCache[int, Table] = LRUCache(20_000)
        self._resting: LRUCache[int, Table] = LRUCache(200)
        self._lock = Locks()

    async def get(self, table_id: int) -> Table:
        if table := self._cached(table_id):
            return table
        async with self._lock(table_id):
            return await self._load(table_id)

    async def in_group(self, group_id: int, statuses: Collection[Status]) -> list[Table]:
        return [
            await self.get(one) for one in await self._database.run(store.ids_in_group, group_id, statuses)
        ]

    async def of_player(self, player: int, statuses: Collection[Status]) -> list[Table]:
        return [
            await self.get(one) for one in await self._database.run(store.ids_of_player, player, statuses)
        ]

    async def open(self, table: Table, cause: str) -> None:
        table.causes = (cause,)
        await self._settle(replace(table, status=Status.LOBBY), table)
        await self._commit(None, table)

    async def change(
        self, table_id: int, action: Callable[[Table], _T], *, cause: str | None = None, visible: bool = True
    ) -> _T:
        """Runs `action` on a draft and commits that with all that follows from it, or changes nothing.

        `cause` names the update behind the change. Bookkeeping that no player can see is not `visible`.
        """
        async with self._lock(table_id):
            before = await self._load(table_id)
            if cause in before.causes:
                raise AlreadyDone
            table = replace(before)
            answer = action(table)
            if table != before:
                if cause is not None:
                    table.causes = (*table.causes, cause)[-_CAUSES_KEPT:]
                if visible:
                    await self._settle(before, table)
                await self._commit(before, table)
            return answer

    async def _settle(self, before: Table, table: Table) -> None:
        turns.advance(table, self.rng)
        auto_pass = False
        if table.status is Status.PLAYING and (player := table.seats[table.turn].player) is not None:
            wish = (await self._people.player(player)).auto_pass
            auto_pass = wish == "always" or (wish == "solo" and table.solo)
        turns.set_deadline(before, table, self._clock.now(), self._bot_pause, auto_pass)
        table.revision += 1

    async def _commit(self, before: Table | None, table: Table) -> None:
        try:
            await self._database.run(records.save, before, table, self._clock.now())
        except Unavailable:
            self._live.pop(table.id, None)
            self._resting.pop(table.id, None)
            for doubter in self.doubters if table.id else ():
                doubter(table.id)
            raise
        self._remember(table)
        if before is None or before.status is not table.status:
            log.info("table_%s table=%d kind=%s reason=%s", table.status, table.id, table.kind, table.reason)
        for watcher in self.watchers:
            watcher(before, table)

    def _cached(self, table_id: int) -> Table | None:
        return self._live.get(table_id) or self._resting.get(table_id)

    def _remember(self, table: Table) -> None:
        here, there = (self._live, self._resting) if table.status in LIVE else (self._resting, self._live)
        here[table.id] = table
        there.pop(table.id, None)

    async def _load(self, table_id: int) -> Table:
        if table := self._cached(table_id):
            return table
        table = await self._database.run(records.load, table_id, self._clock.now())
        if table is None:
            raise Refused("button-unknown")
        self._remember(table)
        if table.undrawn:  # It may have been parked just now.
            for watcher in self.watchers:
                watcher(None, table)
        return table
