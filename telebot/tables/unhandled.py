"""Updates that have reached us and are still to be handled. Their senders' deadlines wait for them."""

import asyncio
from collections.abc import Collection, Hashable
from typing import NamedTuple

from cachetools import LRUCache

from telebot.players.groups import Groups
from telebot.players.players import Players
from telebot.runtime.clock import Clock
from telebot.tables.public import Status
from telebot.tables.table import Table

PATIENCE_SECONDS = 5.0  # from an update's arrival. After that its sender is given time instead.
LONGEST_HOLD = 300  # by one update that hangs, or of one turn by a run of slow ones


class _Update(NamedTuple):
    sender: int | None  # Telegram's ids
    chat: int
    since: float
    handled: asyncio.Future[None]


class Unhandled:
    """An update holds only what its sender stands to lose, so one that hangs stops no other clock."""

    def __init__(self, players: Players, groups: Groups, clock: Clock) -> None:
        self._players, self._groups, self._clock = players, groups, clock
        self._updates: dict[Hashable, _Update] = {}
        self._held_since: LRUCache[Hashable, float] = LRUCache(20_000)  # by what was held

    def add(self, identity: Hashable, sender: int | None, chat: int) -> None:
        """One that is tried again keeps its age."""
        self._updates.setdefault(identity, _Update(sender, chat, self._clock.now(), asyncio.Future()))

    def remove(self, identity: Hashable) -> None:
        if update := self._updates.pop(identity, None):
            update.handled.set_result(None)

    async def holds_table(self, table: Table) -> bool:
        """A turn is one person's to lose. Anyone in the group may be about to join or resume a table."""
        wait = table.id, table.status, table.decision
        if table.status is Status.PLAYING:
            return await self.holds(wait, [table.seats[table.turn].player or table.host], None)
        return await self.holds(wait, table.people, table.group_id)

    async def holds(self, what: Hashable, players: Collection[int], group_id: int | None) -> bool:
        """Waits a little for what these players or this group have sent, and says whether any is left."""
        if not self._updates:
            return False
        senders = {(await self._players.get(one)).telegram_id for one in players} - {None}
        chat = group_id and (await self._groups.get(group_id)).telegram_id
        now = self._clock.now()
        theirs = [
            one
            for one in self._updates.values()
            if (one.sender in senders or one.chat == chat) and now < one.since + LONGEST_HOLD
        ]
        if not theirs:
            return False
        patience = max(one.since for one in theirs) + PATIENCE_SECONDS - now
        _, left = await asyncio.wait([one.handled for one in theirs], timeout=max(0, patience))
        return bool(left) and now < self._held_since.setdefault(what, now) + LONGEST_HOLD
