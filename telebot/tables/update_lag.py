"""Knows when players' updates are late in reaching us, or in being handled. No clock runs out meanwhile."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Collection, Hashable
from math import inf
from typing import NamedTuple

from cachetools import LRUCache

from telebot.players.players import Groups, Players
from telebot.runtime.clock import Clock
from telebot.tables.public import Status
from telebot.tables.table import Table

_BLIP_SECONDS = 5  # A tap that waited no longer than this still got its answer in time.
_WAKING_SECONDS = 20
PATIENCE_SECONDS = 5.0  # from an update's arrival. After that its sender is given time instead.
LONGEST_HOLD = 300  # by one update that hangs, or of one turn by a run of slow ones


class UpdateLag:
    """Notes the spells in which taps could not reach us. It starts deaf.

    The front end says when it has caught up, and when it falls behind again.
    """

    def __init__(self, clock: Clock, nothing_waits: Callable[[], Awaitable[bool]]) -> None:
        self._clock = clock
        self._nothing_waits = nothing_waits  # asks whether all that was sent before the call has been handled
        self.is_failing = False  # worse than deaf, which may be only catching up
        self.poll_delay = 0.0  # how long the last batch of updates kept the next one waiting
        self._deaf_since: float | None = clock.now()
        self._deaf_since_date = -inf
        self._lost_at = clock.now()
        self._woke_at = -inf  # from a sleep in which monotonic time stood still too
        self._spells: deque[tuple[float, float]] = deque(maxlen=1000)

    @property
    def is_deaf(self) -> bool:
        return self._deaf_since is not None

    @property
    def seconds_deaf(self) -> float:
        return 0 if self._deaf_since is None else self._clock.now() - self._deaf_since

    @property
    def longest_wait(self) -> float:
        """How long, by the wall clock, what is arriving now may have waited for us."""
        return self._clock.date() - self._deaf_since_date if self.is_deaf else 0

    def lose(self, since: float, since_date: float | None = None) -> None:
        self._lost_at = self._clock.now()
        if self._deaf_since is None:
            self._deaf_since = max(since, self._spells[-1][1]) if self._spells else since
            self._deaf_since_date = since_date or self._clock.date(since)

    def fail(self, since: float) -> None:
        self.is_failing = True
        self.lose(since)

    def regain(self, asked_at: float) -> None:
        """All that was waiting at `asked_at` has been handled. That says nothing of a later loss."""
        self.is_failing, now = False, self._clock.now()
        if self._deaf_since is not None and asked_at >= self._lost_at:
            if now - self._deaf_since > _BLIP_SECONDS:
                self._spells.append((self._deaf_since, now))
            elif _BLIP_SECONDS < self.longest_wait < inf:
                self._woke_at = now
            self._deaf_since = None

    async def make_sure(self) -> bool:
        """Silence may be a dead connection, so nobody loses anything to a deadline before this says yes."""
        asked_at = self._clock.now()
        if not self.is_failing and await self._nothing_waits() and not self.is_failing:
            self.regain(asked_at)
        else:
            self.lose(asked_at)
        return not self.is_deaf

    def seconds_lost(self, start: float, end: float) -> float:
        spells = self._spells if self._deaf_since is None else [*self._spells, (self._deaf_since, end)]
        lost = sum(max(0, min(until, end) - max(since, start)) for since, until in spells)
        # No clock ran in a sleep, but a tap made then may have been dropped: leave time to tap again.
        return max(lost, self._woke_at + _WAKING_SECONDS - end if start < self._woke_at < end else 0)


class _Update(NamedTuple):
    sender: int | None  # Telegram's ids
    chat: int
    since: float
    handled: asyncio.Future[None]


class PendingUpdates:
    """Tracks the updates in hand. Each holds back only the deadlines that its sender stands to lose by."""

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
