"""The groups that the bot is in."""

from typing import Any

from cachetools import LRUCache
from sqlmodel import Session

from telebot.runtime.locks import Locks
from telebot.store.database import Database
from telebot.store.models import Group
from telebot.store.players import find_group, migrate_group
from telebot.store.settings import GroupSettings

_CACHED = 50_000


class Groups:
    def __init__(self, database: Database, defaults: GroupSettings) -> None:
        self._database, self._defaults = database, defaults
        self._cache: LRUCache[int, Group] = LRUCache(_CACHED)
        self._ids: LRUCache[int, int] = LRUCache(_CACHED)  # by Telegram's id
        self._lock = Locks()

    async def get(self, group_id: int) -> Group:
        if group := self._cache.get(group_id):
            return group
        return self._cache.setdefault(group_id, await self._database.run(Session.get_one, Group, group_id))

    async def find(self, telegram_id: int) -> Group | None:
        if telegram_id not in self._ids:
            found = await self._database.run(find_group, telegram_id)
            if found is None:
                return None
            self._ids[telegram_id] = found.id
        return await self.get(self._ids[telegram_id])

    async def identify(self, telegram_id: int, title: str) -> Group:
        """The group under its present title, stored if it is new."""
        group = await self.find(telegram_id)
        if group is None:
            return await self._merge(Group(telegram_id=telegram_id, title=title, settings=self._defaults))
        return group if group.title == title else await self.save(group, title)

    async def save(self, group: Group, title: str | None = None, **settings: Any) -> Group:
        async with self._lock(group.id):
            old = await self.get(group.id)
            changes = {"title": title or old.title, "settings": old.settings.model_copy(update=settings)}
            return await self._merge(Group(**{**dict(old), **changes}))

    async def migrate(self, old: int, new: int) -> list[Group]:
        """See `migrate_group`."""
        known = await self.find(old)
        async with self._lock(known and known.id):
            changed = await self._database.run(migrate_group, old, new)
            self._ids.pop(new, None)
            self._cache.update((group.id, group) for group in changed)
        return changed

    async def _merge(self, group: Group) -> Group:
        self._cache.pop(group.id, None)  # If the answer is lost, the next read asks the database.
        saved = await self._database.run(Session.merge, group)
        self._cache[saved.id] = saved
        return saved
