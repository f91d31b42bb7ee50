"""Crowns each month's champions. A month is judged from its stored results, whenever somebody next asks."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import tzinfo
from itertools import chain, pairwise

from cachetools import LRUCache
from sqlmodel import Session

from telebot.features.ranks.members import Members
from telebot.features.seasons import rows
from telebot.features.seasons.honours import Honour, award, shown_names
from telebot.features.seasons.points import Earning, Leader, Score, earnings, standings
from telebot.features.seasons.rows import mostly_away, seats_without_result
from telebot.runtime.clock import Clock
from telebot.runtime.dates import month_after, month_of, start_of
from telebot.runtime.tasks import Locks
from telebot.store.database import Database
from telebot.store.game_log import Source, Step
from telebot.tables.game import TableGame
from telebot.tables.storage import load_game

SEASON = "season"
_GAMES_A_STEP = 50
_CONTENDERS = 3  # for each game: those of whom Telegram is asked before one is crowned


log = logging.getLogger(__name__)
_MADE_FOR_THEM = (Source.BOT, Source.TIMEOUT)


class ErasedRivals:
    """Finds the places of those who have erased their results, on which their rivals' points depend."""

    def __init__(self, database: Database, games: Mapping[str, TableGame]) -> None:
        self._database, self._games = database, games

    async def places(self, games: Collection[int]) -> dict[int, list[int]]:
        """By game. Only of those who played it out themselves, since nobody else is a rival."""
        found = defaultdict(list)
        for key in await self._database.run(seats_without_result, games):
            if (place := await self._place(*key)) is not None:
                found[key[0]].append(place)
            await asyncio.sleep(0)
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
    members: Members
    clock: Clock
    _lock: Locks = field(default_factory=Locks)
    _earned: LRUCache[int, Sequence[Earning]] = field(default_factory=lambda: LRUCache(20_000))  # by game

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
                scores = await self.standings(group_id, month)
                race = (await self.leaders(group_id, scores)).values()
                able = [[one.entry.player for one in leaders if one.entry.qualifies] for leaders in race]
                await self.members.check(group_id, chain(*(players[:_CONTENDERS] for players in able)))
                await run(_close, group_id, month, zone, scores)
                await asyncio.sleep(0)

    async def leaders(self, group_id: int, scores: dict[str, list[Score]]) -> dict[str, list[Leader]]:
        """By game, the best first."""
        return await self.database.run(_race, group_id, scores)

    async def standings(self, group_id: int, month: int) -> dict[str, list[Score]]:
        span = start_of(month, self.clock.zone), start_of(month_after(month), self.clock.zone)
        return standings(await self.earned_in(await self.database.run(rows.games_ending, group_id, *span)))

    async def earned_in(self, games: Sequence[int]) -> list[Earning]:
        """They must have ended. What a game earned never changes, so its log is read only once."""
        known = {one: self._earned[one] for one in games if one in self._earned}
        new, run = [one for one in games if one not in known], self.database.run
        for first in range(0, len(new), _GAMES_A_STEP):
            some = new[first : first + _GAMES_A_STEP]
            parts, away = await run(rows.parts, some), await run(mostly_away, some)
            found = earnings(parts, away, await self.erased_rivals.places(some))
            for one in some:
                known[one] = self._earned[one] = found.get(one, ())
            await asyncio.sleep(0)
        return [earning for one in games for earning in known[one]]


def _oldest_open(session: Session, group_id: int, this_month: int, zone: tzinfo) -> int | None:
    """Of the months that have ended, and had games."""
    closed = rows.last_closed(session, group_id)
    first = rows.first_ending(session, group_id, start_of(month_after(closed), zone) if closed else 0)
    return None if first is None or (month := month_of(first, zone)) >= this_month else month


def _close(
    session: Session, group_id: int, month: int, zone: tzinfo, entries: dict[str, list[Score]]
) -> None:
    for kind, leaders in _race(session, group_id, entries).items():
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


def _race(session: Session, group_id: int, entries: dict[str, list[Score]]) -> dict[str, list[Leader]]:
    """Those who hide, are banned or have gone from the group are out of it, as they are of its ratings."""
    names = shown_names(session, group_id, {one.player for ranked in entries.values() for one in ranked})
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
