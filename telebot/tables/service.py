"""The one write path: every change to a table goes through `Tables.change`."""

import logging
from collections import OrderedDict
from collections.abc import Callable, Collection, Mapping
from functools import partial
from random import Random
from typing import TypeVar

from cachetools import LRUCache, TTLCache

from telebot.config import Settings
from telebot.errors import AlreadyDone, Refused, Unavailable
from telebot.players.players import Players
from telebot.runtime.clock import Clock
from telebot.runtime.events import Events
from telebot.runtime.tasks import Locks
from telebot.store import tables as store
from telebot.store.database import Connection, Database
from telebot.tables import parking, seating, storage, turns
from telebot.tables.double_taps import DoubleTaps
from telebot.tables.events import TableUnloaded, WriteFailed, events_of
from telebot.tables.game import TableGame
from telebot.tables.public import LIVE, Status
from telebot.tables.table import Format, Table

log = logging.getLogger(__name__)

Write = Callable[[Connection, Table], None]  # of other rows, in the table's transaction

_T = TypeVar("_T")
_REQUESTS_KEPT = 8
IDLE_SECONDS = 3600
_AWAITING_ANYONE = (Status.LOBBY, Status.PAUSED)


class Tables:
    def __init__(
        self,
        games: Mapping[str, TableGame],
        database: Database,
        players: Players,
        clock: Clock,
        rng: Random,
        settings: Settings,
    ) -> None:
        self.games, self.rng = games, rng
        self._database, self._players, self.clock = database, players, clock
        self._settings = settings
        self.stalled: set[int] = set()  # tables that wait for a mistake of ours to be mended
        self.events = Events()
        self.formats: dict[str, type[Format]] = {Format.NAME: Format}
        self.recorders: list[storage.Recorder] = []
        self.on_load: list[Callable[[Table], None]] = []  # may change it, before anything else sees it
        self._live: LRUCache[int, Table] = LRUCache(20_000)
        self._resting: LRUCache[int, Table] = LRUCache(200)
        self._used_at: OrderedDict[int, float] = OrderedDict()  # oldest first
        # A table that is parked again as soon as it goes on has been waiting all along.
        self._parked_since: TTLCache[int, float] = TTLCache(
            20_000, 3 * parking.LONGEST_RETRY_SECONDS, clock.now
        )
        self._lock = Locks()
        self.double_taps = DoubleTaps(settings.double_tap_seconds, clock)  # for every front end

    async def get(self, table_id: int) -> Table:
        if table := self._cached(table_id):
            return table
        async with self._lock(table_id):
            return await self._load(table_id)

    def is_loaded(self, table_id: int) -> bool:
        return self._cached(table_id) is not None

    async def in_group(self, group_id: int, statuses: Collection[Status]) -> list[Table]:
        ids = await self._database.run(store.ids_in_group, group_id, statuses)
        return [await self.get(one) for one in ids]

    async def of_player(self, player: int, statuses: Collection[Status]) -> list[Table]:
        ids = await self._database.run(store.ids_of_player, player, statuses)
        return [await self.get(one) for one in ids]

    async def open(self, table: Table, request_id: str, also: Write | None = None) -> None:
        table.request_ids = (request_id,)
        await self._settle(table.draft(Status.LOBBY), table)
        await self._commit(None, table, also)

    async def change(
        self,
        table_id: int,
        action: Callable[[Table], _T],
        *,
        request_id: str | None = None,
        visible: bool = True,
        also: Write | None = None,
    ) -> _T:
        """Runs `action` on a draft and commits that with all that follows from it, or changes nothing.

        The same `request_id` is never acted on twice. Bookkeeping that no player can see is not `visible`.
        """
        async with self._lock(table_id):
            before = await self._load(table_id)
            if request_id in before.request_ids:
                raise AlreadyDone
            return await self._apply(before, action, request_id, visible, also)

    async def park(self, table_id: int) -> None:
        """While handling a mistake of ours. Its clocks stop, and `retry` is due at its `due_at`."""
        async with self._lock(table_id):
            await self._park(table_id)

    async def park_if_awaiting(self, table_id: int, player: int) -> None:
        """For a mistake of ours that kept them from acting, so that no deadline costs them for it."""
        table = await self.get(table_id)
        is_on_turn = table.status is Status.PLAYING and table.seats[table.turn].player == player
        if table.due_at and (is_on_turn or (table.status in _AWAITING_ANYONE and player in table.players)):
            await self.park(table_id)

    async def retry(self, table_id: int) -> None:
        async with self._lock(table_id):
            if (table := self._cached(table_id)) and table.status is Status.PARKED:
                self._forget(table_id)
                await self._load(table_id)

    async def write(self, table_id: int, rows: Write) -> None:
        """A front end's rows alone, in order with the table's changes."""
        await self.change(table_id, lambda _: None, visible=False, also=rows)

    async def shown(self, seen: Table, rows: Write | None = None, *, only_to: int | None = None) -> None:
        """A front end has shown the table as `seen`, which starts the clock if the person on turn saw it.

        Unless there are `rows` to write, what a restart would work out again is kept in memory alone.
        """
        async with self._lock(seen.id):
            table = (before := await self._load(seen.id)).draft()
            if table.status is Status.PARKED:
                pass
            elif only_to is None:
                turns.turn_shown(table, seen, self.clock.now())
            else:
                turns.own_turn_shown(table, seen, only_to, self.clock.now())
            if rows or (table.due_at != before.due_at and not turns.starts_afresh(table)):
                await self._commit(before, table, rows, is_note=True)
            else:
                self._publish(before, table)
            if parking.is_proven(table):
                await self._apply(table, parking.call_back, visible=table.status is Status.PLAYING)

    def unload_idle(self) -> None:
        """A table that waits for no deadline leaves memory after an hour, and is read again when wanted."""
        while self._used_at and next(iter(self._used_at.values())) < self.clock.now() - IDLE_SECONDS:
            table_id, _ = self._used_at.popitem(last=False)
            if (table := self._live.get(table_id)) is None or table.due_at is None:
                self._forget(table_id)
                self.events.tell(TableUnloaded(table_id))

    async def _apply(
        self,
        before: Table,
        action: Callable[[Table], _T],
        request_id: str | None = None,
        visible: bool = True,
        also: Write | None = None,
    ) -> _T:
        table = before.draft()
        answer = action(table)
        if table.status is Status.PARKED:  # It can be shown again, or closed, and no more.
            table, request_id = before.draft(), None
        if table != before or also:
            if request_id is not None:
                table.request_ids = (*table.request_ids, request_id)[-_REQUESTS_KEPT:]
            if visible:
                await self._settle(before, table)
            await self._commit(before, table, also, _can_be_lost(before, table))
        return answer

    async def _settle(self, before: Table, table: Table) -> None:
        turns.advance(before, table, self.clock.date(), self.rng)
        if table.status is Status.PLAYING:
            await self._set_turn(before, table)
        elif table.status is not Status.PARKED:
            turns.set_expiry(before, table, self.clock.now(), self.clock.date())
        table.revision += 1

    async def _set_turn(self, before: Table, table: Table) -> None:
        wishes = (await self._players.get(table.seats[table.turn].player or table.host)).settings
        pace = turns.pacing(table, wishes, self._settings.bot_pause_seconds, self.rng)
        turns.set_turn(before, table, self.clock.now(), pace)

    async def _commit(
        self, before: Table | None, table: Table, also: Write | None, is_note: bool = False
    ) -> None:
        def write(connection: Connection) -> None:
            if table != before:
                storage.save(connection, before, table, self.clock.date(), self.recorders)
            if also:
                also(connection, table)

        try:
            await (self._database.note if is_note else self._database.run_core)(write)
        except Unavailable:
            self._forget(table.id)
            if table.id:
                self.events.tell(WriteFailed(table.id))
            raise
        if before is None or before.status is not table.status:
            log.info("table_%s table=%d kind=%s reason=%s", table.status, table.id, table.kind, table.reason)
        self._publish(before, table)

    def _cached(self, table_id: int) -> Table | None:
        return self._live.get(table_id) or self._resting.get(table_id)

    def _forget(self, table_id: int) -> None:
        self._live.pop(table_id, None)
        self._resting.pop(table_id, None)

    def _publish(self, before: Table | None, table: Table) -> None:
        here, there = (self._live, self._resting) if table.status in LIVE else (self._resting, self._live)
        here[table.id] = table
        there.pop(table.id, None)
        self._used_at[table.id] = self.clock.now()
        self._used_at.move_to_end(table.id)
        is_stalled = table.status is Status.PARKED and table.due_at is not None
        (self.stalled.add if is_stalled else self.stalled.discard)(table.id)
        self.events.tell(*events_of(before, table))

    async def _load(self, table_id: int) -> Table:
        if table := self._cached(table_id):
            return table
        try:
            table = await self._database.run(storage.load, self.games, self.formats, table_id)
            if table and table.status is Status.PARKED:
                return await self._unpark(table)
        except Unavailable:
            raise
        except Exception:
            return await self._park(table_id)
        if table is None:
            raise Refused("table-unknown")
        for callback in self.on_load:
            callback(table)
        self._publish(None, table)
        return table

    async def _park(self, table_id: int) -> Table:
        now, cached = self.clock.date(), self._cached(table_id)
        waited = cached.parked_for if cached else None
        if table_id not in self._parked_since and waited is None:
            log.exception("table_parked table=%d", table_id)
        since = self._parked_since.get(table_id, now - (waited or 0))
        table, since = await self._database.run(parking.park, self.games, self.formats, table_id, since)
        if table.status is Status.PARKED and (wait := parking.seconds_to_retry(now - since)):
            table.due_at, self._parked_since[table_id] = self.clock.now() + wait, since
        self._publish(self._cached(table_id), table)
        return table

    async def _unpark(self, parked: Table) -> Table:
        table, since = await self._database.run(parking.unparked, parked, self._settings.turn_seconds)
        before = table.draft(Status.PARKED)
        parking.try_again(table, self.clock.date() - since)
        await self._settle(before, table)
        if table.is_being_tried:
            table.due_at = self.clock.now()
        await self._commit(before, table, None)
        for player in sorted(table.people):  # Nobody could leave it meanwhile, even to be erased.
            if (await self._players.get(player)).telegram_id is None and player in table.people:
                await self._apply(table, partial(seating.leave, player=player))
                table = await self._load(table.id)
        return table


def _can_be_lost(before: Table, table: Table) -> bool:
    """After a power cut, a reminder or a request for the next game is only made again."""
    is_reminder = table.clock.reminded and not before.clock.reminded and table.decision == before.decision
    return (is_reminder or table.seating.rematch is not None) and _choices(table) == _choices(before)


def _choices(table: Table) -> tuple[object, ...]:
    return table.status, table.seats, table.people, table.round.queued
