"""Crowns each month's champions. A month is judged from its stored results, whenever somebody next asks."""

import asyncio
from dataclasses import dataclass, field
from datetime import tzinfo
from typing import NamedTuple

from telebot.contests.honours import award
from telebot.contests.season_points import Entry, standings
from telebot.runtime.clock import Clock
from telebot.runtime.locks import Locks
from telebot.runtime.months import month_after, month_of, start_of
from telebot.store import seasons as store
from telebot.store.database import Database, Session
from telebot.store.honours import Honour, shown_names

SEASON = "season"
_LEADERS_SHOWN = 3


class Leader(NamedTuple):
    name: str
    entry: Entry


@dataclass
class Seasons:
    database: Database
    clock: Clock
    _lock: Locks = field(default_factory=Locks)

    @property
    def month(self) -> int:
        return month_of(self.clock.date(), self.clock.zone)

    async def close_past(self, group_id: int) -> None:
        """A month to a transaction: SQLite runs on the event loop, and years of them may be waiting."""
        async with self._lock(group_id):
            while await self.database.run(_close_oldest, group_id, self.month, self.clock.zone):
                await asyncio.sleep(0)

    async def leaders(self, group_id: int) -> dict[str, list[Leader]]:
        """Of this month so far, by game."""
        race = await self.database.run(_race, group_id, self.month, self.clock.zone)
        return {kind: leaders[:_LEADERS_SHOWN] for kind, leaders in race.items() if leaders}


def _close_oldest(session: Session, group_id: int, this_month: int, zone: tzinfo) -> bool:
    """Says whether there was one. A closed month is never judged again, whoever hides or erases later."""
    closed = store.last_closed(session, group_id)
    first = store.first_ending(session, group_id, start_of(month_after(closed), zone) if closed else 0)
    if first is None or (month := month_of(first, zone)) >= this_month:
        return False
    for kind, leaders in _race(session, group_id, month, zone).items():
        if best := next((one.entry for one in leaders if one.entry.qualifies), None):
            honour = Honour(
                group_id=group_id,
                contest=SEASON,
                kind=kind,
                edition=month,
                player_id=best.player,
                month=month,
                won_at=start_of(month_after(month), zone) - 1,
                figures={"points": best.points, "games": best.games},
                announced=False,
            )
            award(session, honour)
    store.close(session, group_id, month)
    return True


def _race(session: Session, group_id: int, month: int, zone: tzinfo) -> dict[str, list[Leader]]:
    """Those who hide or are banned are out of it, as they are out of every leaderboard."""
    span = start_of(month, zone), start_of(month_after(month), zone)
    entries = standings(store.parts(session, group_id, *span))
    names = shown_names(session, {one.player for ranked in entries.values() for one in ranked})
    return {
        kind: [Leader(names[one.player], one) for one in ranked if one.player in names]
        for kind, ranked in entries.items()
    }
