"""Fires the tables' deadlines, with one job for each table in memory, and takes them up after a start."""

import asyncio
import logging
from collections import deque
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager
from functools import partial

from cachetools import LRUCache

from telebot.errors import Refused, Unavailable
from telebot.runtime.clock import Clock
from telebot.runtime.tasks import RETRY_SECONDS, BackgroundTasks
from telebot.store import tables as store
from telebot.store.database import Database
from telebot.store.startup import postpone_deadlines
from telebot.store.tables import ids_due, ids_with_status, last_heartbeat
from telebot.tables import ending, turns
from telebot.tables.bot_moves import BotMoves
from telebot.tables.events import TableChanged, WriteFailed
from telebot.tables.public import LIVE, Reason, Status, Wait
from telebot.tables.rematch import STANDING_SECONDS, WAIT_SECONDS, cap_wait
from telebot.tables.service import Tables
from telebot.tables.table import Table
from telebot.tables.turns import UNSHOWN_SECONDS
from telebot.tables.update_lag import PendingUpdates, UpdateLag

log = logging.getLogger(__name__)

_SWEEP_SECONDS = 60
_MOST_SWEPT = 500


# A table is loaded this long before its deadline. That takes in every turn whose clock has yet to start.
_AHEAD_SECONDS = UNSHOWN_SECONDS + 120
_LOOK_SECONDS = 60
_MOST_REMATCHES = 500
# After a shorter downtime, a table is loaded, and its countdown put right, before that can reach zero.
_LONG_DOWNTIME = UNSHOWN_SECONDS
_RECOUNTED_A_LOOK = 300
_SOON_SECONDS = WAIT_SECONDS + STANDING_SECONDS  # A finished table due by then may have people waiting.
# A few at a time, with a breath between, so that taps go first.
_AT_ONCE, _BREATH_SECONDS = 4, 0.005


class Deadlines:
    def __init__(
        self,
        tables: Tables,
        database: Database,
        bots: BotMoves,
        lag: UpdateLag,
        pending: PendingUpdates,
        clock: Clock,
        tasks: BackgroundTasks,
    ) -> None:
        self._tables, self._database, self._bots = tables, database, bots
        self._lag, self._pending, self._clock, self._tasks = lag, pending, clock, tasks
        self._planned: dict[int, float] = {}
        self._stopped = False
        self._given_back_at: LRUCache[int, float] = LRUCache(20_000)  # by table
        self._in_doubt: set[int] = set()  # tables where a move may just have failed to be stored
        tables.events.listen(TableChanged, self._on_change)
        tables.events.listen(WriteFailed, lambda failed: self._retry(failed.table_id))
        clock.on_pause.append(self._after_pause)

    def start(self) -> None:
        self._tasks.spawn(self._sweep())

    async def take_up(self, table_id: int, show_again: bool) -> None:
        """Loading a table plans its deadline."""
        try:
            async with self._isolated(table_id):
                await self._tables.get(table_id)
                if show_again:
                    await self._tables.change(table_id, partial(turns.show_again, now=self._clock.now()))
        except Unavailable:
            self._plan_at(table_id, self._clock.now() + RETRY_SECONDS)

    def stop(self) -> None:
        self._stopped = True

    @asynccontextmanager
    async def _isolated(self, table_id: int) -> AsyncIterator[None]:
        """One broken game must not stop the others."""
        try:
            yield
        except Refused:  # The table's very first write was the one that failed.
            self._in_doubt.discard(table_id)
        except Unavailable:
            raise
        except Exception:
            await self._tables.park(table_id)

    def _after_pause(self, since: float, since_date: float) -> None:
        self._lag.lose(since, since_date)
        self._tasks.spawn(self._lag.make_sure())

    def _on_change(self, change: TableChanged) -> None:
        before, table = change
        was_stored = before is not None and before.version != table.version
        if (
            was_stored or table.status is Status.PARKED or table.id not in self._in_doubt
        ):  # Or else it awaits its retry.
            self._plan(table)

    def _plan(self, table: Table) -> None:
        if table.status is Status.PLAYING and table.seats[table.turn].played_by_bot:
            self._bots.begin(table)
        else:
            self._bots.forget(table.id)
        if table.due_at is not None and not _is_resting(table):
            self._plan_at(table.id, table.due_at)
        elif self._planned.pop(table.id, None) is not None:
            self._clock.cancel_job(f"table-{table.id}")

    def _plan_at(self, table_id: int, when: float) -> None:
        """An earlier job is left alone: it looks at the row when it fires, and most moves then cost none."""
        if when <= self._clock.now():
            self._tasks.spawn(self._fire(table_id))
        elif when < self._planned.get(table_id, float("inf")):
            self._planned[table_id] = when
            self._clock.set_job(f"table-{table_id}", when, partial(self._on_job, table_id))

    def _retry(self, table_id: int) -> None:
        self._in_doubt.add(table_id)
        self._plan_at(table_id, self._clock.now() + RETRY_SECONDS)

    def _on_job(self, table_id: int) -> None:
        self._planned.pop(table_id, None)
        self._tasks.spawn(self._fire(table_id))

    async def _fire(self, table_id: int) -> None:
        if self._stopped:
            return
        try:
            async with self._isolated(table_id):
                await self._meet(await self._tables.get(table_id))
        except Unavailable:
            log.warning("deadline_postponed table=%d", table_id, exc_info=True)
            self._retry(table_id)

    async def _meet(self, seen: Table) -> None:
        if seen.id in self._in_doubt:
            now = self._clock.now()
            await self._tables.change(seen.id, partial(turns.hold_clock, since=now, until=now))
            self._in_doubt.discard(seen.id)
            seen = await self._tables.get(seen.id)
        if seen.due_at is None or seen.due_at > self._clock.now() or _is_resting(seen):
            self._plan(seen)
            return
        if seen.status is Status.PARKED:
            await self._tables.retry(seen.id)
            return
        is_automatic = seen.status is Status.PLAYING and seen.clock.wait is Wait.MACHINE
        is_bots = is_automatic and seen.seats[seen.turn].played_by_bot
        bot_move = await self._bots.move(seen) if is_bots else None
        if is_bots and (bot_move is None or bot_move.not_before > self._clock.now()):
            self._plan_at(seen.id, bot_move.not_before if bot_move else self._clock.now())
            return
        is_heard = is_automatic or await self._is_heard(seen)
        since = max(turns.waiting_since(seen), self._given_back_at.get(seen.id, 0))
        lost = 0 if is_automatic else self._lag.seconds_lost(since, seen.due_at)

        def act(table: Table) -> None:
            if _deadline(table) != _deadline(seen):  # A tap got there first, and has planned what follows.
                return
            if is_heard and not lost:
                turns.on_deadline(table, self._clock.now(), bot_move, self._tables.rng)
            else:
                self._given_back_at[table.id] = self._clock.now()
                turns.give_back(table, lost, self._clock.now())

        await self._tables.change(seen.id, act)

    async def _is_heard(self, table: Table) -> bool:
        if not turns.is_final(table):
            return not self._lag.is_failing
        return await self._lag.make_sure() and not await self._pending.holds_table(table)

    async def _sweep(self) -> None:
        """Finished tables hold no job, or jobs would pile up with every game played."""
        now = self._clock.now()
        self._clock.set_job("sweep", now + _SWEEP_SECONDS, lambda: self._tasks.spawn(self._sweep()))
        self._tables.unload_idle()
        await self._database.run(store.beat, now)
        for table_id in await self._database.run(store.ids_due, Status.OVER, now, _MOST_SWEPT):
            if self._stopped:
                return
            async with self._isolated(table_id):
                await self._tables.change(table_id, partial(_retire, now=now), visible=False)
            await asyncio.sleep(0)


def _deadline(table: Table) -> tuple[object, ...]:
    return table.status, table.is_at_break, table.decision, table.clock.wait, table.due_at


def _is_resting(table: Table) -> bool:
    return table.status is Status.OVER and not (table.is_at_break or table.seating.rematch)


def _retire(table: Table, now: float) -> None:
    """It may have changed since the sweep picked it."""
    if _is_resting(table) and table.due_at is not None and table.due_at <= now:
        ending.close(table, Reason.EXPIRED)


class Resumer:
    """A table is loaded when somebody wants it, or else when it has something to do."""

    def __init__(
        self, tables: Tables, deadlines: Deadlines, database: Database, clock: Clock, tasks: BackgroundTasks
    ) -> None:
        self._deadlines, self._database, self._clock, self._tasks = deadlines, database, clock, tasks
        self._unloaded: dict[int, float] = {}  # their deadlines, by table
        self._line: deque[tuple[float, int]] = deque()  # when to load each
        self._waiting: Collection[int] = ()  # for something other than a live table's deadline
        self._in_doubt: set[int] = set()  # Their screens may be ahead of the database.
        self._miscounting: Collection[int] = ()  # Their boards count down to a time that is far too early.
        tables.on_load.append(self._catch_up)

    async def allow_for_downtime(self, is_restored: bool) -> None:
        """Before any table is loaded."""
        last_seen = await self._database.run(last_heartbeat)
        if last_seen and abs(self._clock.now() - last_seen) > _LONG_DOWNTIME:
            self._miscounting = await self._database.run(ids_with_status, [Status.PLAYING])
        self._unloaded = await self._database.run(postpone_deadlines, LIVE, self._clock.now(), _SOON_SECONDS)
        self._in_doubt = set(self._unloaded if is_restored else ())
        self._waiting = [
            *await self._database.run(ids_with_status, [Status.PARKED]),  # This release may mend them.
            *await self._database.run(
                ids_due, Status.OVER, self._clock.now() + _SOON_SECONDS, _MOST_REMATCHES
            ),
        ]

    def start(self, owed: Collection[int]) -> None:
        """The `owed` tables are those that a front end has yet to show as they are."""
        now, owed = self._clock.now(), {*owed, *self._waiting, *self._in_doubt}
        times = {table_id: due_at - _AHEAD_SECONDS for table_id, due_at in self._unloaded.items()}
        for number, table_id in enumerate(sorted(times.keys() & self._miscounting, key=times.__getitem__)):
            times[table_id] = min(times[table_id], now + _LOOK_SECONDS * (1 + number // _RECOUNTED_A_LOOK))
        times |= {table_id: min(times.get(table_id, now), now - UNSHOWN_SECONDS) for table_id in owed}
        self._line = deque(sorted((at, table_id) for table_id, at in times.items()))
        self._tasks.spawn(self._load_due())

    def stop(self) -> None:
        self._line.clear()

    def _catch_up(self, table: Table) -> None:
        cap_wait(table, self._clock.now())
        if self._unloaded.pop(table.id, None) is not None:
            turns.after_downtime(table, self._clock.now())

    async def _load_due(self) -> None:
        while self._is_due():
            batch = [self._line.popleft()[1] for _ in range(_AT_ONCE) if self._is_due()]
            # Each in its own task, so that one that fails stops no other.
            loads = [self._deadlines.take_up(one, one in self._in_doubt) for one in batch]
            await asyncio.wait(list(map(self._tasks.spawn, loads)))
            if self._is_due():
                await asyncio.sleep(_BREATH_SECONDS)
        if self._line:
            when = max(self._line[0][0], self._clock.now() + _LOOK_SECONDS)
            self._clock.set_job("resume", when, lambda: self._tasks.spawn(self._load_due()))

    def _is_due(self) -> bool:
        return bool(self._line) and self._line[0][0] <= self._clock.now()
