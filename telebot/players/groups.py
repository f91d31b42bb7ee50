"""The groups that the bot is in."""

from typing import Any

from telebot.players.cache import RowCache, storable
from telebot.store.database import Database, Session
from telebot.store.models import Group
from telebot.store.players import find_group, migrate_group
from telebot.store.settings import GroupSettings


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
