"""Crowns each month's champions. A month is judged from its stored results, whenever somebody next asks."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import tzinfo
from itertools import pairwise

from cachetools import LRUCache
from sqlmodel import Session

from telebot.features.seasons import rows
from telebot.features.seasons.honours import Honour, award, shown_names
from telebot.features.seasons.points import Leader, Score, standings
from telebot.features.seasons.rows import mostly_away, seats_without_result
from telebot.runtime.clock import Clock
from telebot.runtime.dates import month_after, month_of, start_of
from telebot.runtime.tasks import Locks
from telebot.store.database import Database
from telebot.store.game_log import Source, Step
from telebot.tables.game import TableGame
from telebot.tables.storage import load_game

SEASON = "season"
_LEADERS_SHOWN = 3


log = logging.getLogger(__name__)
_MADE_FOR_THEM = (Source.BOT, Source.TIMEOUT)


class ErasedRivals:
    """Finds the places of those who have erased their results, on which their rivals' points depend."""

    def __init__(self, database: Database, games: Mapping[str, TableGame]) -> None:
        self._database, self._games = database, games
        self._places: LRUCache[tuple[int, int], int | None] = LRUCache(20_000)  # by game and seat

    async def places(self, group_id: int, since: float, until: float) -> dict[int, list[int]]:
        """By game. Only of those who played it out themselves, since nobody else is a rival."""
        found = defaultdict(list)
        for key in await self._database.run(seats_without_result, group_id, since, until):
            if key not in self._places:
                self._places[key] = await self._place(*key)
                await asyncio.sleep(0)
            if (place := self._places[key]) is not None:
                found[key[0]].append(place)
        return found

    async def _place(self, game_id: int, seat: int) -> int | None:
        try:
            game = await self._database.run(load_game, self._games, game_id)
        except (LookupError, ValueError):
            log.warning("past_game_damaged game=%d", game_id)
            return None
        result = game.state.result
        return result.index(seat) if result and _was_their_own(game.log, seat) else None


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


def _was_their_own(steps: Sequence[Step], seat: int) -> bool:
    """A stand-in begins after timeouts. Any other bot moved because the seat was empty."""
    moves = [
        one.source for one in steps if one.seat == seat and one.source in (Source.PLAYER, *_MADE_FOR_THEM)
    ]
    was_empty = (Source.PLAYER, Source.BOT) in pairwise([Source.PLAYER, *moves])
    return not was_empty and 2 * moves.count(Source.PLAYER) >= len(moves)
