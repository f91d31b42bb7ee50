"""Rows of players or of groups, read once and then kept."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from cachetools import LRUCache

from telebot.runtime.locks import Locks
from telebot.store.database import Database, Session
from telebot.store.models import Group, Player

_Row = TypeVar("_Row", Player, Group)


def storable(name: str) -> str:
    """No database takes half a surrogate pair, and PostgreSQL takes no NUL."""
    return name.encode(errors="replace").decode().replace("\0", "")


class RowCache(Generic[_Row]):
    def __init__(self, database: Database, model: type[_Row], find: Callable[[Session, int], Any]) -> None:
        self._database, self._find, self._lock = database, find, Locks()
        self._model: type[_Row] = model
        self._rows: LRUCache[int, _Row] = LRUCache(50_000)
        self._ids: LRUCache[int, int] = LRUCache(50_000)  # by Telegram's id

    async def get(self, row_id: int) -> _Row:
        if row := self._rows.get(row_id):
            return row
        return self._rows.setdefault(row_id, await self._database.run(Session.get_one, self._model, row_id))

    async def find(self, telegram_id: int) -> _Row | None:
        if (row_id := self._ids.get(telegram_id)) is None:
            if (found := await self._database.run(self._find, telegram_id)) is None:
                return None
            row_id = self._ids[telegram_id] = found.id
            self._rows.setdefault(row_id, found)  # One that a write has put there meanwhile is newer.
        row = await self.get(row_id)
        if row.telegram_id is None:  # It has been erased or displaced, and the id may be another row's.
            self._ids.pop(telegram_id, None)
            return await self.find(telegram_id)
        return row

    async def _write(self, row_id: int, work: Callable[..., _Row], *arguments: Any) -> _Row:
        try:
            row = await self._database.run(work, *arguments)
        finally:
            self._rows.pop(row_id, None)  # If the answer is lost, the next read asks the database.
        self._rows[row.id] = row
        return row
