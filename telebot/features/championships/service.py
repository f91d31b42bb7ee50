"""The one write path for championships, and the limits on them. They change seldom, so none is cached."""

import logging
from collections.abc import AsyncIterator, Callable, Collection
from contextlib import asynccontextmanager
from copy import copy
from functools import partial
from typing import NamedTuple, TypeVar

from pydantic import TypeAdapter, ValidationError
from sqlmodel import Session

from telebot.errors import Refused, Unavailable
from telebot.features.championships import bracket, rows
from telebot.features.championships import championship as actions
from telebot.features.championships.championship import OPEN_STAGES, Championship, ChampionshipDetails, Stage
from telebot.features.championships.fixture import NOBODY
from telebot.features.championships.rows import ChampionshipRow
from telebot.features.ranks.rating import START
from telebot.runtime.events import Events
from telebot.runtime.tasks import Locks
from telebot.store.database import Database
from telebot.store.models import Group
from telebot.tables import seating
from telebot.tables.dealing import settings_for
from telebot.tables.public import TableSettings
from telebot.tables.service import Tables

log = logging.getLogger(__name__)

MOST_CHAMPIONSHIPS = 5  # that one player organises or is still in

Write = Callable[[Session, Championship], None]  # of other rows, in the championship's transaction

_T = TypeVar("_T")
_DETAILS = TypeAdapter(ChampionshipDetails)


class ChampionshipChanged(NamedTuple):
    """Or it may have: a write that failed may still have been committed."""

    id: int


class Championships:
    def __init__(self, tables: Tables, database: Database) -> None:
        self._tables, self._database = tables, database
        self.events = Events()
        self._lock = Locks()

    async def get(self, championship_id: int) -> Championship:
        if row := await self._database.run(rows.find, championship_id):
            return from_row(row)
        raise Refused("button-unknown")

    async def in_group(self, group_id: int) -> Championship | None:
        """A group has one at a time."""
        found = await self._database.run(rows.in_group, group_id, OPEN_STAGES)
        return next((one for one in map(from_row, found) if one.is_open), None)

    async def of_player(self, player: int, stages: Collection[Stage] = OPEN_STAGES) -> list[Championship]:
        return list(map(from_row, await self._database.run(rows.of_player, player, stages)))

    async def open(self, kind: str, organiser: int, group: Group, also: Write) -> None:
        rules, date = self._tables.games[kind].rules, self._tables.clock.date()
        async with self._lock(("group", group.id)):
            if await self.in_group(group.id):
                raise Refused("championship-one-at-a-time")
            await self._require_room(organiser)
            new = Championship(
                settings_for(rules, group),
                0 if actions.is_knockout(rules) else actions.DEALS[1],
                group_id=group.id,
                kind=kind,
                organiser=organiser,
                sign_up_until=date + max(actions.SIGN_UP_SECONDS, 2 * group.settings.turn_seconds),
            )
            actions.enter(new, organiser, rules, date)
            await self.commit(None, new, also)

    async def enter(self, championship_id: int, player: int) -> None:
        async with self.holding(championship_id) as before:
            rules, draft = self._tables.games[before.kind].rules, copy(before)
            actions.enter(draft, player, rules, self._tables.clock.date())
            if player != before.organiser:
                await self._require_room(player)
            await self.commit(before, draft)

    async def start(self, championship_id: int, group: Group, by: int) -> None:
        async with self.holding(championship_id) as before:
            rules, draft = self._tables.games[before.kind].rules, copy(before)
            rated = await self._database.run(rows.listed_ratings, before.kind, before.entrants)
            actions.start(draft, rules, dict.fromkeys(before.entrants, START) | rated)
            draft.settings = settings_for(rules, group)
            if by in draft.entrants:  # They are plainly there.
                draft.entered_at = {**draft.entered_at, by: self._tables.clock.date()}
            await self.commit(before, draft)

    async def change(
        self, championship_id: int, action: Callable[[Championship], _T], also: Write | None = None
    ) -> _T:
        """Runs `action` on a draft and commits that, or changes nothing."""
        async with self.holding(championship_id) as before:
            answer = action(draft := copy(before))
            await self.commit(before, draft, also)
            return answer

    async def remove(self, player: int, group_id: int | None = None, expelled: bool = False) -> None:
        """They have gone from that group, or else altogether."""
        for one in await self.of_player(player):
            if group_id in (None, one.group_id):
                if expelled:  # The director would have them leave, which is a loss.
                    for table_id in one.tables.values():
                        await self._tables.change(
                            table_id, partial(seating.remove, player=player, expelled=True)
                        )
                await self.change(one.id, partial(actions.remove, player=player))

    async def show_without(self, player: int) -> None:
        """They are being erased. Those that they had already withdrawn from still name them too."""
        theirs = await self.of_player(player)
        await self.remove(player)
        for one in theirs:
            await self.show_again(one.id)

    async def call_off(self, group_id: int, by: int = NOBODY) -> None:
        if one := await self.in_group(group_id):
            await self.change(one.id, partial(actions.cancel, by=by))

    async def show_again(self, championship_id: int) -> None:
        """Gives it a new revision, with nothing else new."""
        await self.change(championship_id, lambda _: None, also=lambda *_: None)

    @asynccontextmanager
    async def holding(self, championship_id: int) -> AsyncIterator[Championship]:
        """For a change that must wait for something between its reading and its `commit`."""
        async with self._lock(championship_id):
            yield await self.get(championship_id)

    async def commit(
        self, before: Championship | None, draft: Championship, also: Write | None = None
    ) -> None:
        def write(session: Session) -> None:
            save(session, before, draft)
            if also:
                also(session, draft)

        if draft == before and not also:
            return
        try:
            await self._database.run(write)
        except Unavailable:
            if before:  # It may have been committed all the same.
                self.publish(before)
            raise
        if before is None or before.stage is not draft.stage:
            log.info("championship_%s championship=%d", draft.stage.replace("-", "_"), draft.id)
        self.publish(draft)

    def publish(self, championship: Championship) -> None:
        self.events.tell(ChampionshipChanged(championship.id))

    async def _require_room(self, player: int) -> None:
        own = await self.of_player(player)
        if sum(player in (one.organiser, *bracket.still_in(one)) for one in own) >= MOST_CHAMPIONSHIPS:
            raise Refused("too-many-championships", count=MOST_CHAMPIONSHIPS)


def save(session: Session, before: Championship | None, draft: Championship) -> None:
    draft.revision += 1
    row = ChampionshipRow(
        group_id=draft.group_id,
        kind=draft.kind,
        organiser_id=draft.organiser,
        stage=draft.stage.value,
        revision=draft.revision,
        sign_up_until=draft.sign_up_until,
        details=_DETAILS.dump_json(draft).decode(),
    )
    if before:
        row.id = draft.id
    draft.id = rows.save(session, row)
    if before is None or set(before.entrants) != set(draft.entrants):
        rows.set_entries(session, draft.id, draft.entrants)


def from_row(row: ChampionshipRow) -> Championship:
    """A damaged one reads as cancelled, or it would block its group for ever.

    That is not stored, so it goes on if the mistake was ours.
    """
    stage = Stage(row.stage)
    try:
        details = _DETAILS.validate_json(row.details)
    except ValidationError:
        details, stage = ChampionshipDetails(TableSettings(), cancelled_by=NOBODY), Stage.CANCELLED
    plain = {name: getattr(row, name) for name in ("id", "group_id", "kind", "revision", "sign_up_until")}
    return Championship(**vars(details), **plain, organiser=row.organiser_id, stage=stage)
