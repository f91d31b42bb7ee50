"""Players. Nothing is stored on someone until they play or choose a setting."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import Any

from cachetools import LRUCache

from telebot.players.cache import RowCache, storable
from telebot.store.database import Database, Session
from telebot.store.models import Group, Player
from telebot.store.players import find_player, save_player

# Anonymous admins, channels and Telegram's own notices all write as one of these.
NOT_PEOPLE = (1087968824, 136817688, 777000)


class Players(RowCache[Player]):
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
