"""Players. Nothing is stored on someone until they play or choose a setting."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from telebot.players.cache import RowCache, storable
from telebot.store import privacy, scrubbing
from telebot.store.database import Database
from telebot.store.models import Group, Player
from telebot.store.players import find_player, save_player

# Anonymous admins, channels and Telegram's own notices all write as one of these.
NOT_PEOPLE = (1087968824, 136817688, 777000)


class Players(RowCache[Player]):
    def __init__(self, database: Database, default_language: str) -> None:
        super().__init__(database, Player, find_player)
        self._default_language = default_language
        self._scrubbing = asyncio.Lock()
        self._being_erased: set[int] = set()
        self.erasures = 0  # grows when a name goes, so that whatever was drawn before can be drawn again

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

    async def hide(self, player: Player, hidden: bool) -> Player:
        """Not for `save`: everyone else's place changes in the same transaction."""
        player = await self.save(player)
        async with self._lock(player.telegram_id):
            return await self._write(player.id, privacy.set_hidden, player.id, hidden)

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

    async def erase(self, player: Player) -> None:
        """They must have left every table. Copies linger in the files until `scrub`."""
        await privacy.delete_history(self._database, player.id)
        async with self._lock(player.telegram_id):
            await self._write(player.id, privacy.erase, player.id)
        self._ids.pop(player.telegram_id or 0, None)

    async def scrub(self) -> bool:
        """Says whether the files are clear of all who were erased. Those who wait share the next pass."""
        async with self._scrubbing:
            return await scrubbing.scrub(self._database)
