"""Crowns each month's champions. A month is judged from its stored results, whenever somebody next asks."""

import asyncio
from dataclasses import dataclass, field
from datetime import tzinfo

from sqlmodel import Session

from telebot.features.seasons import rows
from telebot.features.seasons.erased_rivals import ErasedRivals
from telebot.features.seasons.honours import Honour, award, shown_names
from telebot.features.seasons.points import Leader, Score, standings
from telebot.features.seasons.rows import mostly_away
from telebot.runtime.clock import Clock
from telebot.runtime.dates import month_after, month_of, start_of
from telebot.runtime.locks import Locks
from telebot.store.database import Database

SEASON = "season"
_LEADERS_SHOWN = 3


@dataclass
class Judge:
    database: Database
    erased_rivals: ErasedRivals
    clock: Clock
    _lock: Locks = field(default_factory=Locks)

    @property
    def month(self) -> int:
        return month_of(self.clock.date(), self.clock.zone)

    async def has_past(self, group_id: int) -> bool:
        return await self.database.run(_oldest_open, group_id, self.month, self.clock.zone) is not None

    async def close_past(self, group_id: int) -> None:
        """A month to a transaction, since years of them may be waiting. None is ever judged again."""
        run, zone = self.database.run, self.clock.zone
        async with self._lock(group_id):
            while month := await run(_oldest_open, group_id, self.month, zone):
                await run(_close, group_id, month, zone, await self._standings(group_id, month))
                await asyncio.sleep(0)

    async def leaders(self, group_id: int) -> dict[str, list[Leader]]:
        """Of this month so far, by game."""
        race = await self.database.run(_race, await self._standings(group_id, self.month))
        return {kind: leaders[:_LEADERS_SHOWN] for kind, leaders in race.items() if leaders}

    async def _standings(self, group_id: int, month: int) -> dict[str, list[Score]]:
        run, zone = self.database.run, self.clock.zone
        span = start_of(month, zone), start_of(month_after(month), zone)
        parts, away = await run(rows.parts, group_id, *span), await run(mostly_away, group_id, *span)
        return standings(parts, away, await self.erased_rivals.places(group_id, *span))


def _oldest_open(session: Session, group_id: int, this_month: int, zone: tzinfo) -> int | None:
    """Of the months that have ended, and had games."""
    closed = rows.last_closed(session, group_id)
    first = rows.first_ending(session, group_id, start_of(month_after(closed), zone) if closed else 0)
    return None if first is None or (month := month_of(first, zone)) >= this_month else month


def _close(
    session: Session, group_id: int, month: int, zone: tzinfo, entries: dict[str, list[Score]]
) -> None:
    for kind, leaders in _race(session, entries).items():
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
    rows.close(session, group_id, month)


def _race(session: Session, entries: dict[str, list[Score]]) -> dict[str, list[Leader]]:
    """Those who hide or are banned are out of it, as they are out of every leaderboard."""
    names = shown_names(session, {one.player for ranked in entries.values() for one in ranked})
    return {
        kind: [Leader(names[one.player], one) for one in ranked if one.player in names]
        for kind, ranked in entries.items()
    }
