"""Takes up the tables that the last process left, without making a start wait for any of them."""

import asyncio
from collections import deque
from collections.abc import Collection

from telebot.runtime.clock import Clock
from telebot.runtime.tasks import BackgroundTasks
from telebot.store.database import Database
from telebot.store.downtime import postpone_deadlines
from telebot.store.tables import ids_due, ids_with_status
from telebot.tables import lost_time
from telebot.tables.deadlines import Deadlines
from telebot.tables.public import LIVE, Status
from telebot.tables.rematch import STANDING_SECONDS, WAIT_SECONDS, cap_wait
from telebot.tables.service import Tables
from telebot.tables.table import Table
from telebot.tables.turns import UNSHOWN_SECONDS

# A table is loaded this long before its deadline. That takes in every turn whose clock has yet to start.
_AHEAD_SECONDS = UNSHOWN_SECONDS + 120
_LOOK_SECONDS = 60
_MOST_REMATCHES = 500
_SOON_SECONDS = WAIT_SECONDS + STANDING_SECONDS  # A finished table due by then may have people waiting.
# A few at a time, with a breath between, so that taps go first.
_AT_ONCE, _BREATH_SECONDS = 4, 0.005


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
        tables.on_load.append(self._catch_up)

    async def allow_for_downtime(self, is_restored: bool) -> None:
        """Before any table is loaded."""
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
        times |= {table_id: min(times.get(table_id, now), now - UNSHOWN_SECONDS) for table_id in owed}
        self._line = deque(sorted((at, table_id) for table_id, at in times.items()))
        self._tasks.spawn(self._load_due())

    def stop(self) -> None:
        self._line.clear()

    def _catch_up(self, table: Table) -> None:
        cap_wait(table, self._clock.now())
        if self._unloaded.pop(table.id, None) is not None:
            lost_time.after_downtime(table, self._clock.now())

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
