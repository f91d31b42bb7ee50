"""Runs championships: reads what their tables have come to, calls the next matches, and crowns.

It works from what is stored alone, and doing so twice changes nothing. So a restart simply does it again.
"""

import logging
from collections.abc import Sequence
from copy import copy
from functools import partial
from typing import Any

from sqlalchemy import Connection
from sqlmodel import Session

from telebot.chat.parts import Parts
from telebot.errors import Unavailable
from telebot.features.bans.rows import erased_or_banned, is_group_shut
from telebot.features.championships import bracket, rows
from telebot.features.championships import championship as actions
from telebot.features.championships.board import ChampionshipBoard
from telebot.features.championships.championship import OPEN_STAGES, Championship, Stage
from telebot.features.championships.fixture import (
    NOBODY,
    TURN_UP_SECONDS,
    Evening,
    Fixture,
    Knockout,
    cancel_match,
    fixture_of,
    standings,
)
from telebot.features.championships.service import ChampionshipChanged, Championships, save
from telebot.features.seasons.honours import Honour, award
from telebot.runtime.dates import month_of
from telebot.runtime.tasks import RETRY_SECONDS
from telebot.store.database import in_session
from telebot.tables import opening, seating
from telebot.tables.events import SeatsChanged, StatusChanged, TableLoaded
from telebot.tables.parking import LONGEST_RETRY_SECONDS
from telebot.tables.public import IN_GAME, LIVE, Reason, Seat, Status, Venue
from telebot.tables.table import Seating, Table

MOST_MATCHES_IN_THE_GROUP = opening.MOST_TABLES_IN_A_GROUP - 1  # Others may want to play too.
log = logging.getLogger(__name__)

_FAULTS = (Reason.UNREACHABLE, Reason.STOPPED, Reason.MENDED)


class Director:
    def __init__(self, championships: Championships, board: ChampionshipBoard, parts: Parts) -> None:
        self._championships, self._board = championships, board
        self._tables, self._players, self._groups = parts.tables, parts.players, parts.groups
        self._database, self._clock, self._tasks = parts.database, parts.clock, parts.tasks
        self._boards, self._pending = parts.boards, parts.pending
        self._due: set[int] = set()
        championships.events.listen(ChampionshipChanged, lambda changed: self.look_at(changed.id))
        for kind in (TableLoaded, StatusChanged, SeatsChanged):
            parts.tables.events.listen(kind, self._on_table)

    def start(self) -> None:
        self._tasks.keep_trying(self._resume)

    def look_at(self, championship_id: int) -> None:
        if championship_id not in self._due:
            self._due.add(championship_id)
            self._tasks.keep_trying(self._run, championship_id)

    async def _resume(self) -> None:
        for championship_id in await self._database.run(rows.ids_at, OPEN_STAGES):
            await self._run(championship_id)

    def _on_table(self, event: Any) -> None:
        if fixture := fixture_of(event.table):
            self.look_at(fixture.championship)

    async def _run(self, championship_id: int) -> None:
        self._due.discard(championship_id)
        try:
            if await self._awaits_an_update(await self._championships.get(championship_id)):
                self._clock.call_later(RETRY_SECONDS, partial(self.look_at, championship_id))
                return
            async with self._championships.holding(championship_id) as championship:
                if championship.stage in OPEN_STAGES:
                    await self._direct(championship)
        except Unavailable:
            raise
        except Exception:
            log.exception("championship_waiting championship=%d", championship_id)
            look = partial(self.look_at, championship_id)
            self._clock.set_job(
                f"championship-{championship_id}", self._clock.now() + LONGEST_RETRY_SECONDS, look
            )

    async def _awaits_an_update(self, one: Championship) -> bool:
        """It may be the tap that starts it just in time, which needs the championship's lock."""
        is_expiring = one.stage is Stage.SIGN_UP and one.sign_up_until <= self._clock.date()
        return is_expiring and await self._pending.holds(("sign-up", one.id), (), one.group_id)

    async def _direct(self, before: Championship) -> None:
        draft, run = copy(before), self._database.run
        for player in await run(erased_or_banned, [draft.organiser, *draft.entrants]):
            actions.remove(draft, player)
        if draft.kind not in self._tables.games or await run(is_group_shut, draft.group_id):
            actions.cancel(draft)
        if draft.is_open and draft.stage is Stage.RUNNING:
            await self._take_results(draft)
        if draft.cancelled_by is not None:
            await self._close(draft, draft.cancelled_by)
        elif draft.stage is Stage.SIGN_UP:
            self._watch_sign_up(draft)
        elif 1 in draft.winners:
            await self._crown(before, draft)
            return
        await self._championships.commit(before, draft)
        if draft.stage is Stage.RUNNING:
            await self._call_matches(draft)

    def _watch_sign_up(self, draft: Championship) -> None:
        if (left := draft.sign_up_until - self._clock.date()) > 0:
            look = partial(self.look_at, draft.id)
            self._clock.set_job(f"championship-{draft.id}", self._clock.now() + max(1, left), look)
        else:
            draft.stage = Stage.EXPIRED

    async def _close(self, draft: Championship, by: int) -> None:
        for table_id in draft.tables.values():
            await self._tables.change(table_id, partial(cancel_match, by=by))
        draft.stage, draft.tables = Stage.CANCELLED, {}

    async def _take_results(self, draft: Championship) -> None:
        for match, table_id in draft.tables.items():
            await self._tables.change(table_id, partial(_tidy, withdrawn=draft.withdrawn))
            table = await self._tables.get(table_id)
            fixture = fixture_of(table)
            draft.was_played |= bool(fixture and fixture.results)
            if fixture and not draft.is_knockout:
                gone = [
                    one for one in draft.entrants if one not in (*fixture.contenders(table), *draft.withdrawn)
                ]
                draft.results, draft.withdrawn = fixture.results, (*draft.withdrawn, *gone)
            if table.status not in LIVE and not table.is_at_break:
                draft.tables = {one: at for one, at in draft.tables.items() if one != match}
                _settle(draft, match, table)
        if draft.is_knockout:
            bracket.award_walkovers(draft)
        elif not draft.tables and 1 not in draft.winners and len(left := bracket.still_in(draft)) < 2:
            draft.winners = {1: left[0] if left else NOBODY}

    async def _call_matches(self, championship: Championship) -> None:
        due = bracket.pairings(championship) if championship.is_knockout else {1: ()}
        under_way = [await self._tables.get(one) for one in championship.tables.values()]
        in_group = sum(not table.is_private for table in under_way)
        for match in [one for one in due if one not in championship.tables]:
            players = due[match] or tuple(bracket.still_in(championship))
            reachable = [(await self._players.get(one)).settings.reachable for one in players]
            if match != 1 and all(reachable):
                await self._open(championship, match, players, Venue.PRIVATE)
            elif in_group < MOST_MATCHES_IN_THE_GROUP:
                await self._open(championship, match, players, Venue.GROUP)
                in_group += 1

    async def _open(self, draft: Championship, match: int, players: tuple[int, ...], venue: Venue) -> None:
        """The table and its place in the draw are one transaction."""
        before = copy(draft)
        fixture: Fixture = Knockout(draft.id, players, bracket.round_of(match))
        if not draft.is_knockout:  # Whoever has only just signed up is still there.
            since = self._clock.date() - TURN_UP_SECONDS
            here = tuple(one for one in players if draft.entered_at.get(one, since) > since)
            fixture = Evening(draft.id, players, deals=draft.deals, ready=here)
        bots = [Seat()] * (self._tables.games[draft.kind].rules.USUAL_SEATS - len(players))
        table = Table(
            settings=draft.settings,
            seating=Seating(seats=(*map(Seat, players), *bots)),
            format=fixture,
            games=self._tables.games,
            kind=draft.kind,
            venue=venue,
            host=players[0],
        )
        if venue is Venue.GROUP:
            table.group_id, table.number = (
                draft.group_id,
                await opening.free_number(self._tables, draft.group_id),
            )

        def enter_in_draw(connection: Connection, stored: Table) -> None:
            draft.tables, draft.entered_at = {**before.tables, match: stored.id}, {}
            in_session(connection, save, before, draft)

        thread = await self._board.thread_of(draft) if venue is Venue.GROUP else None
        try:
            await self._boards.open(table, thread, "", enter_in_draw)
        except Unavailable:  # It may have been committed all the same.
            self._clock.call_later(RETRY_SECONDS, partial(self._championships.publish, draft))
            raise
        self._championships.publish(draft)

    async def _crown(self, before: Championship, draft: Championship) -> None:
        draft.stage, now = Stage.FINISHED, self._clock.date()

        def honour(session: Session, _: Championship) -> None:
            won = Honour(
                group_id=draft.group_id,
                contest="championship",
                kind=draft.kind,
                edition=draft.id,
                player_id=draft.champion,
                month=month_of(now, self._clock.zone),
                won_at=now,
                figures={"players": len(draft.entrants)},
            )
            award(session, won)

        if draft.champion:
            await self._groups.save(await self._groups.get(draft.group_id), champion=draft.champion)
        await self._championships.commit(before, draft, honour if draft.champion else None)


def _tidy(table: Table, withdrawn: Sequence[int]) -> None:
    is_unfinished = table.status in (Status.LOBBY, *IN_GAME) or table.is_at_break  # A parked one must wait.
    for player in withdrawn if is_unfinished else ():
        if player in table.players and table.status is not Status.CLOSED:
            seating.leave(table, player)


def _settle(draft: Championship, match: int, table: Table) -> None:
    """A knockout match lost to a fault is played again, and the second time goes to the better seed."""
    fixture = fixture_of(table)
    if fixture is None or _is_lost_to_a_fault(table, fixture):
        if not draft.is_knockout:
            actions.cancel(draft)
            return
        if match not in draft.replayed:
            draft.replayed += (match,)
            return
        winner = min(bracket.pairings(draft)[match], key=draft.entrants.index)
    else:
        best = standings(fixture.called, fixture.results, fixture.contenders(table))[0]
        winner = NOBODY if best.is_out else best.player
    draft.winners = {**draft.winners, match: winner}


def _is_lost_to_a_fault(table: Table, fixture: Fixture) -> bool:
    """It is none if one of a match's players shut the bot out: they have given it up."""
    is_settled = len(fixture.results) == fixture.deals or (
        isinstance(fixture, Knockout) and bool(table.round.quitters)
    )
    return table.reason in _FAULTS and not is_settled
