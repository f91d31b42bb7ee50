"""Reads and writes players and groups through a cache. Treat the rows that it hands out as frozen."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import Any, Generic, TypeVar

from cachetools import LRUCache

from telebot.runtime.tasks import Locks
from telebot.store.database import Database, Session
from telebot.store.models import Group, Player
from telebot.store.players import find_group, find_player, migrate_group, save_player
from telebot.store.settings import GroupSettings

_Row = TypeVar("_Row", Player, Group)


# Anonymous admins, channels and Telegram's own notices all write as one of these.
NOT_PEOPLE = (1087968824, 136817688, 777000)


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


class Groups(RowCache[Group]):
    def __init__(self, database: Database, language: str, turn_seconds: int) -> None:
        super().__init__(database, Group, find_group)
        self._defaults = GroupSettings(language=language, turn_seconds=turn_seconds)

    async def identify(self, telegram_id: int, title: str) -> Group:
        """The group under its present title, stored if it is new."""
        group, title = await self.find(telegram_id), storable(title)
        if group is None:
            new = Group(telegram_id=telegram_id, title=title, settings=self._defaults)
            return await self._write(0, Session.merge, new)
        return group if group.title == title else await self.save(group, title)

    async def save(self, group: Group, title: str | None = None, **settings: Any) -> Group:
        async with self._lock(group.id):
            old = await self.get(group.id)
            changes = {"title": title or old.title, "settings": old.settings.model_copy(update=settings)}
            return await self._write(old.id, Session.merge, Group(**{**dict(old), **changes}))

    async def migrate(self, old: int, new: int) -> list[Group]:
        """See `migrate_group`."""
        known = await self.find(old)
        async with self._lock(known and known.id):
            changed = await self._database.run(migrate_group, old, new)
            self._rows.update((group.id, group) for group in changed)
        return changed


class Players(RowCache[Player]):
    """Nothing is stored on someone until they play or choose a setting."""

    def __init__(self, database: Database, default_language: str) -> None:
        super().__init__(database, Player, find_player)
        self._default_language = default_language
        self.bars: list[Callable[[int], Awaitable[bool]]] = []  # Each may keep a Telegram id out.
        self.last_languages: LRUCache[int, str] = LRUCache(20_000)  # by Telegram's id, for an outage
        self._being_erased: set[int] = set()
        self.erasures = 0  # grows when a name goes, so that whatever was drawn before can be drawn again

    async def is_barred(self, telegram_id: int) -> bool:
        return any([await bars(telegram_id) for bars in self.bars])

    def language_of(self, player: Player, group: Group | None = None) -> str:
        nearest_group = group.settings.language if group else player.settings.group_language
        return player.settings.language or nearest_group or self._default_language

    async def identify(self, telegram_id: int, name: str) -> Player:
        """The stored player under their present name, or else a passer-by."""
        player, name = await self.find(telegram_id), storable(name)
        if player is None:
            return Player(id=0, telegram_id=telegram_id, name=name)
        return player if player.name == name else await self.save(player, name)

    async def save(self, player: Player, name: str | None = None, **settings: Any) -> Player:
        """Stores the player if they are new, with these changes."""
        if player.telegram_id is None:
            return player
        async with self._lock(player.telegram_id):
            stored = await (self.get(player.id) if player.id else self.find(player.telegram_id))
            old = stored or player
            name = "" if old.id in self._being_erased else name or old.name
            changes = {"name": name, "settings": old.settings.model_copy(update=settings)}
            if stored and (stored.telegram_id is None or changes.items() <= dict(stored).items()):
                return stored
            changed = Player(**{**dict(old), **changes, "id": old.id or None})
            return await self._write(old.id, save_player, changed)

    async def note_taught(self, player: Player, name: str, moment: str = "") -> None:
        """Marks something that a player is told only once."""
        if player.id:
            await self.save(player, lessons={name: moment, **(await self.get(player.id)).settings.lessons})

    async def rewrite(self, player: Player, write: Callable[[Session, int], Player]) -> Player:
        """Changes their row in a transaction that changes other rows too. `write` returns the new row."""
        async with self._lock(player.telegram_id):
            return await self._write(player.id, write, player.id)

    @asynccontextmanager
    async def nameless(self, player: Player) -> AsyncIterator[None]:
        """For the whole of an erasure, since leaving draws screens that will never be edited again.

        If the erasure is cut short, the player's next update brings the name back.
        """
        self._being_erased.add(player.id)
        try:
            await self.save(player)
            self.erasures += 1
            yield
        finally:
            self._being_erased.discard(player.id)

    def forget(self, telegram_id: int) -> None:
        """Leaves nothing in memory that says whose chat that was."""
        self._ids.pop(telegram_id, None)
        self.last_languages.pop(telegram_id, None)
