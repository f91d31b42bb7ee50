"""Keeps every open page showing its table's newest state."""

import logging
from collections import defaultdict
from dataclasses import dataclass, field

from telebot.errors import Unavailable
from telebot.runtime.tasks import BackgroundTasks
from telebot.screens.public_table import PublicTable
from telebot.table_views import TableViews
from telebot.tables import rights
from telebot.tables.events import NameErased, TableChanged
from telebot.tables.public import Reason, Status
from telebot.tables.service import Tables
from telebot.tables.table import Table
from telebot.web import frames
from telebot.web.admission import Admission
from telebot.web.socket import Farewell, Frame
from telebot.web.viewer import Viewer, see_off

log = logging.getLogger(__name__)

_Drawn = dict[str, tuple[PublicTable, Frame]]  # by language


@dataclass
class _Watched:
    viewers: set[Viewer] = field(default_factory=set)
    undrawn: Table | None = None
    is_drawing: bool = False
    people: set[int] = field(default_factory=set)  # as last drawn


class Audience:
    def __init__(
        self, tables: Tables, views: TableViews, admission: Admission, tasks: BackgroundTasks, version: str
    ) -> None:
        self._views, self._admission, self._tasks, self._version = views, admission, tasks, version
        self._tables = tables
        self._watched: defaultdict[int, _Watched] = defaultdict(_Watched)  # by table

    def add(self, viewer: Viewer, table: Table) -> None:
        viewer.table_id = table.id
        self._watched[table.id].viewers.add(viewer)
        self._refresh(table)

    def remove(self, viewer: Viewer) -> None:
        if watched := self._watched.get(viewer.table_id):
            watched.viewers.discard(viewer)
            if not watched.viewers:
                del self._watched[viewer.table_id]

    async def shout(self, table: Table, seat: int, shout: str) -> None:
        for viewer in list(self._watched[table.id].viewers if table.id in self._watched else ()):
            if self._admission.may_see(viewer, table):
                await viewer.socket.send(
                    {"type": "shout", "seat": seat, "text": viewer.words(f"shout-{shout}")}
                )

    def on_change(self, change: TableChanged) -> None:
        before, table = change
        if watched := self._watched.get(table.id):
            is_news = before is None or (before.revision, before.status) != (table.revision, table.status)
            now = self._tables.clock.now()
            if is_news or watched.undrawn or any(one.is_behind(table, now) for one in watched.viewers):
                self._refresh(table)

    def on_erasure(self, erased: NameErased) -> None:
        for viewer in [one for watched in self._watched.values() for one in watched.viewers]:
            if viewer.player.id == erased.player:
                self.remove(viewer)
                self._tasks.spawn(self._dismiss(viewer, Farewell("closed", "privacy-erasing")))
            elif viewer.table_id in erased.tables:
                viewer.start_again()

    def _refresh(self, table: Table) -> None:
        if watched := self._watched.get(table.id):
            watched.undrawn = table
            if not watched.is_drawing:
                watched.is_drawing = True
                self._tasks.spawn(self._draw_newest(watched))

    async def _draw_newest(self, watched: _Watched) -> None:
        try:
            while table := watched.undrawn:
                watched.undrawn = None
                await self._draw(watched, table)
        except Exception as error:
            level = logging.WARNING if isinstance(error, Unavailable) else logging.ERROR
            log.log(level, "live_table_failed", exc_info=True)
            for viewer in watched.viewers:
                viewer.socket.drop()
        finally:
            watched.is_drawing = False

    async def _draw(self, watched: _Watched, table: Table) -> None:
        drawn: _Drawn = {}
        has_new_people, watched.people = watched.people != table.people, table.people
        for viewer in list(watched.viewers):
            if viewer.player.id or has_new_people:  # A stranger is in no cache.
                viewer.player = await self._admission.identify(viewer.launch.telegram_id)
            viewer.words = await self._views.words_of(viewer.player, table)
            try:
                await self._admission.check_pass(viewer)
                if self._admission.may_see(viewer, table):
                    await self._show(viewer, table, drawn)
                elif not viewer.is_being_checked:
                    viewer.is_being_checked = True
                    self._tasks.spawn(self._check_spectator(viewer, table))
            except Farewell as farewell:
                await self._dismiss(viewer, farewell)

    async def _show(self, viewer: Viewer, table: Table, drawn: _Drawn) -> None:
        if table.status is Status.PARKED:
            raise Farewell("parked", "table-is-parked", retry=True)
        if table.status is Status.CLOSED or table.reason is Reason.SHELVED:
            raise Farewell("closed", f"closed-{table.reason or 'stopped'}")
        words, seat = viewer.words, table.seat_of(viewer.player.id)
        if words.language not in drawn:
            public = await self._views.public(table, words)
            drawn[words.language] = public, frames.public_side(public, words)
        public, shared = drawn[words.language]
        me = self._views.own_seat(table, seat) if seat is not None and table.game else None
        has_asked = bool(table.seating.rematch and viewer.player.id in table.seating.rematch.ready)
        is_waiting, may = viewer.player.id in table.seating.waiting, rights.allowed(table, viewer.player.id)
        scene = {**shared, **frames.own_side(public, me, is_waiting, words, may, has_asked)}
        await viewer.welcome(public, self._version, self._tables.double_taps.seconds)
        await viewer.show(table, public, me, scene, self._tables.clock.now())

    async def _check_spectator(self, viewer: Viewer, table: Table) -> None:
        """Apart from the drawing, which must not wait for Telegram."""
        try:
            await self._admission.admit_spectator(viewer, table)
            self._refresh(await self._tables.get(table.id))
        except Farewell as farewell:
            await self._dismiss(viewer, farewell)
        except Unavailable:
            viewer.socket.drop()
        finally:
            viewer.is_being_checked = False

    async def _dismiss(self, viewer: Viewer, farewell: Farewell) -> None:
        self.remove(viewer)
        await see_off(viewer.socket, farewell, viewer.words)
        self._tasks.spawn(viewer.socket.close())
