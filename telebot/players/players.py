"""Players. Nothing is stored on someone until they play or choose a setting."""

from collections.abc import Callable
from typing import Any

from cachetools import LRUCache
from sqlmodel import Session

from telebot.runtime.locks import Locks
from telebot.store import privacy
from telebot.store.database import Database
from telebot.store.models import Group, Player
from telebot.store.players import find_player

_CACHED = 50_000


class Players:
    def __init__(self, database: Database, default_language: str) -> None:
        self._database, self._default_language = database, default_language
        self._cache: LRUCache[int, Player] = LRUCache(_CACHED)
        self._ids: LRUCache[int, int] = LRUCache(_CACHED)  # by Telegram's id
        self._lock = Locks()

    def language_of(self, player: Player, group: Group | None = None) -> str:
        nearest_group = group.settings.language if group else player.settings.group_language
        return player.settings.language or nearest_group or self._default_language

    async def get(self, player_id: int) -> Player:
        if player := self._cache.get(player_id):
            return player
        return self._cache.setdefault(player_id, await self._database.run(Session.get_one, Player, player_id))

    async def find(self, telegram_id: int) -> Player | None:
        if telegram_id not in self._ids:
            found = await self._database.run(find_player, telegram_id)
            if found is None:
                return None
            self._ids[telegram_id] = self._cache.setdefault(found.id, found).id
        player = await self.get(self._ids[telegram_id])
        if player.telegram_id is None:  # Erased while we were looking.
            self._ids.pop(telegram_id, None)
            return None
        return player

    async def identify(self, telegram_id: int, name: str) -> Player:
        """The stored player under their present name, or else a passer-by."""
        player = await self.find(telegram_id)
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
            changes = {"name": name or old.name, "settings": old.settings.model_copy(update=settings)}
            if stored and (stored.telegram_id is None or changes.items() <= dict(stored).items()):
                return stored
            self._cache.pop(old.id, None)  # If the answer is lost, the next read asks the database.
            changed = Player(**{**dict(old), **changes, "id": old.id or None})
            saved = await self._database.run(Session.merge, changed)
            self._ids[player.telegram_id], self._cache[saved.id] = saved.id, saved
            return saved

    async def hide(self, player: Player, hidden: bool) -> Player:
        """Not for `save`: everyone else's place changes in the same transaction."""
        return await self._rewrite(await self.save(player), privacy.set_hidden, hidden)

    async def erase(self, player: Player) -> None:
        await self._rewrite(player, privacy.erase)
        self._ids.pop(player.telegram_id or 0, None)

    async def _rewrite(self, player: Player, work: Callable[..., Player], *arguments: Any) -> Player:
        async with self._lock(player.telegram_id):
            try:
                changed = await self._database.run(work, player.id, *arguments)
            finally:
                self._cache.pop(player.id, None)
            self._cache[player.id] = changed
            return changed
