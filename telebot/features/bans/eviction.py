"""Takes banned players from their seats, and closes banned groups' tables."""

from collections.abc import Collection

from telebot.features.bans import rows
from telebot.runtime.tasks import BackgroundTasks
from telebot.store.database import Database
from telebot.tables import ending, seating
from telebot.tables.events import TableChanged
from telebot.tables.public import LIVE, OPEN, Reason, Status
from telebot.tables.service import Tables
from telebot.tables.table import Table


class Eviction:
    def __init__(self, tables: Tables, database: Database, tasks: BackgroundTasks) -> None:
        self._tables, self._database, self._tasks = tables, database, tasks
        tables.events.listen(TableChanged, self._on_change)
        self._players: set[int] = set()
        self._groups: set[int] = set()

    def learn(self, bans: Collection[rows.BanInForce]) -> None:
        self._players = {ban.player_id for ban in bans if ban.player_id}
        self._groups = {ban.group_id for ban in bans if ban.group_id}

    async def clear_all(self) -> None:
        for table_id in sorted(await self._database.run(rows.tables_touched, OPEN)):
            await self._clear(table_id)

    def _on_change(self, change: TableChanged) -> None:
        """A tap that was under way as the ban came may seat them later, and anyone may challenge them."""
        table = change.table
        if (self._players or self._groups) and (self._must_close(table) or self._must_leave(table)):
            self._tasks.keep_trying(self._clear, table.id)

    async def _clear(self, table_id: int) -> None:
        table = await self._tables.get(table_id)
        # A finished game's end stays in the chat as it is.
        visible = table.status in LIVE or not self._must_close(table)
        await self._tables.change(table_id, self._evict, visible=visible)

    def _evict(self, table: Table) -> None:
        if self._must_close(table):
            ending.close(table, Reason.STOPPED)
        for player in self._must_leave(table):
            if table.status is not Status.CLOSED:
                seating.leave(table, player)

    def _must_close(self, table: Table) -> bool:
        return table.group_id in self._groups and table.status is not Status.CLOSED

    def _must_leave(self, table: Table) -> set[int]:
        if table.status is Status.PARKED:  # It comes back here when it goes on.
            return set()
        challenged = [table.seating.challenged] if table.status is Status.LOBBY else []
        return self._players.intersection([*table.people, *challenged])
