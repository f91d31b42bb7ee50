"""Players and groups with their settings, read through a cache."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any, Literal

from cachetools import LRUCache

from telebot.config import Settings
from telebot.runtime.locks import Locks
from telebot.store import people as store
from telebot.store import privacy
from telebot.store.database import Database

_CACHED = 50_000


@dataclass(frozen=True, slots=True)
class Player:
    id: int  # 0 for a passer-by: nothing is stored until someone plays or chooses a setting
    telegram_id: int | None  # None once erased
    name: str = field(repr=False)
    hidden: bool = False  # from leaderboards
    language: str | None = None
    group_language: str | None = None  # of the group they last played in
    reachable: bool | None = None  # whether private messages arrive; None until known
    hand_place: Literal["group", "private"] = "group"
    pictures: bool = True
    auto_pass: Literal["solo", "always", "never"] = "solo"
    solo_seats: int = 4
    level: str = "normal"
    house_rules: Mapping[str, Any] = field(default_factory=dict)
    lessons: Mapping[str, str] = field(default_factory=dict)  # lesson -> the moment it was shown


@dataclass(frozen=True, slots=True)
class Group:
    id: int
    telegram_id: int | None
    title: str = field(repr=False)
    language: str
    turn_seconds: int
    level: str = "normal"
    pictures: bool = True
    house_rules: Mapping[str, Any] = field(default_factory=dict)


_PLAYER_COLUMNS, _GROUP_COLUMNS = ("telegram_id", "name", "hidden"), ("telegram_id", "title")


def _to_row(record: Player | Group, columns: tuple[str, ...]) -> dict[str, Any]:
    values = {one.name: getattr(record, one.name) for one in fields(record) if one.name != "id"}
    return {**{column: values.pop(column) for column in columns}, "settings": values}


def _from_row(row: Mapping[Any, Any], columns: tuple[str, ...]) -> dict[str, Any]:
    return {**row["settings"], **{column: row[column] for column in ("id", *columns)}}


class People:
    def __init__(self, database: Database, settings: Settings) -> None:
        self._database, self._settings = database, settings
        self._players: LRUCache[int, Player] = LRUCache(_CACHED)
        self._groups: LRUCache[int, Group] = LRUCache(_CACHED)
        # Telegram's user ids are positive and its group ids negative, so one map serves both.
        self._ids: LRUCache[int, int] = LRUCache(2 * _CACHED)
        self._lock = Locks()

    def language_of(self, player: Player, group: Group | None = None) -> str:
        nearest_group = group.language if group else player.group_language
        return player.language or nearest_group or self._settings.default_language

    async def player(self, player_id: int) -> Player:
        if player := self._players.get(player_id):
            return player
        row = await self._database.run(store.player, player_id)
        return self._players.setdefault(player_id, Player(**_from_row(row, _PLAYER_COLUMNS)))

    async def find_player(self, telegram_id: int) -> Player | None:
        if telegram_id not in self._ids:
            row = await self._database.run(store.player_with_telegram_id, telegram_id)
            if row is None:
                return None
            self._ids[telegram_id] = row["id"]
            self._players.setdefault(row["id"], Player(**_from_row(row, _PLAYER_COLUMNS)))
        player = await self.player(self._ids[telegram_id])
        if player.telegram_id is None:  # Erased while we were looking.
            self._ids.pop(telegram_id, None)
            return None
        return player

    async def meet_player(self, telegram_id: int, name: str) -> Player:
        player = await self.find_player(telegram_id)
        if player is None:
            return Player(0, telegram_id, name)
        return player if player.name == name else await self.keep_player(player, name=name)

    async def keep_player(self, player: Player, **changes: Any) -> Player:
        """Stores the player if they are new, with these changes."""
        if player.telegram_id is None:
            return player
        async with self._lock(player.telegram_id):
            stored = await (self.player(player.id) if player.id else self.find_player(player.telegram_id))
            changed = replace(stored or player, **changes)
            if stored and (changed == stored or stored.telegram_id is None):
                return stored
            self._players.pop(changed.id, None)  # If the answer is lost, the next read asks the database.
            player_id = await self._database.run(
                store.save_player, changed.id, _to_row(changed, _PLAYER_COLUMNS)
            )
            self._ids[player.telegram_id] = player_id
            self._players[player_id] = changed = replace(changed, id=player_id)
            return changed

    async def hide_player(self, player: Player, hidden: bool) -> Player:
        """Not for `keep_player`: everyone else's place changes in the same transaction."""
        return await self._rewrite(await self.keep_player(player), privacy.set_hidden, hidden)

    async def erase_player(self, player: Player) -> None:
        await self._rewrite(player, privacy.erase)
        self._ids.pop(player.telegram_id or 0, None)

    async def _rewrite(self, player: Player, work: Callable[..., None], *arguments: Any) -> Player:
        async with self._lock(player.telegram_id or 0):
            try:
                await self._database.run(work, player.id, *arguments)
            finally:
                self._players.pop(player.id, None)
            row = await self._database.run(store.player, player.id)
            self._players[player.id] = changed = Player(**_from_row(row, _PLAYER_COLUMNS))
            return changed

    async def group(self, group_id: int) -> Group:
        if group := self._groups.get(group_id):
            return group
        row = await self._database.run(store.group, group_id)
        return self._groups.setdefault(group_id, Group(**_from_row(row, _GROUP_COLUMNS)))

    async def find_group(self, telegram_id: int) -> Group | None:
        if telegram_id not in self._ids:
            row = await self._database.run(store.group_with_telegram_id, telegram_id)
            if row is None:
                return None
            self._ids[telegram_id] = row["id"]
        return await self.group(self._ids[telegram_id])

    async def meet_group(self, telegram_id: int, title: str) -> Group:
        group = await self.find_group(telegram_id)
        if group is None:
            defaults = self._settings.default_language, self._settings.turn_seconds
            return await self._save_group(Group(0, telegram_id, title, *defaults))
        return group if group.title == title else await self.change_group(group, title=title)

    async def change_group(self, group: Group, **changes: Any) -> Group:
        async with self._lock(-group.id):
            return await self._save_group(replace(await self.group(group.id), **changes))

    async def move_group(self, old: int, new: int) -> list[Group]:
        """See `store.people.move_group`."""
        known = await self.find_group(old)
        async with self._lock(-known.id if known else 0):
            changed = await self._database.run(store.move_group, old, new)
            self._ids.pop(new, None)
            for group_id in changed:
                self._groups.pop(group_id, None)
        return [await self.group(group_id) for group_id in changed]

    async def _save_group(self, group: Group) -> Group:
        self._groups.pop(group.id, None)
        group_id = await self._database.run(store.save_group, group.id, _to_row(group, _GROUP_COLUMNS))
        self._groups[group_id] = saved = replace(group, id=group_id)
        return saved
