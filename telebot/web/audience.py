"""Keeps every open page showing its table's newest state."""

import logging
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from pydantic_core import to_json

from telebot.errors import Unavailable
from telebot.runtime.tasks import BackgroundTasks
from telebot.runtime.translations import Words
from telebot.screens.panel import OwnSeat
from telebot.screens.public_table import PublicTable
from telebot.screens.story import START, Topic
from telebot.table_views import TableViews
from telebot.tables import rights
from telebot.tables.events import NameErased, TableChanged
from telebot.tables.friendly import yet_to_agree
from telebot.tables.passing import QUEUED_SECONDS
from telebot.tables.public import Act, Reason, Status, Wait
from telebot.tables.service import Tables
from telebot.tables.table import Table
from telebot.tables.turns import time_out_at
from telebot.web import frames
from telebot.web.admission import Admission, Visitor
from telebot.web.needs import call_of
from telebot.web.socket import Farewell, Frame, NotThisTable, Socket

log = logging.getLogger(__name__)

_Drawn = dict[str, tuple[PublicTable, Frame]]  # by language

_FIRST_HAPPENINGS = 40  # for a page that has just connected
_MOST_HISTORY = 500  # lines, which must fit in what a socket may leave unread
# A page counts down by itself. Any sooner a correction, and its absence would tell of a queued pass.
_DRIFT_SECONDS = max(QUEUED_SECONDS) + 1


class _Told(NamedTuple):
    """How far a page has been told a game's story."""

    game: int
    events: int = START
    notes: int = 0  # since the last of those events


@dataclass(eq=False)
class Viewer(Visitor):
    """One open page, and what it has been sent."""

    socket: Socket
    words: Words
    table_id: int = 0
    is_being_checked: bool = False
    unconfirmed: tuple[int, Table] | None = None  # the first frame that shows their turn, and its table
    untaught: tuple[int, tuple[str, str]] | None = None  # the first that shows a lesson, and its moment

    _language: str = ""
    _frames: int = 0
    # As JSON. Kept as objects, the scenes of a crowd would make each garbage collection a long pause.
    _scene: bytes = field(default=b"", repr=False)
    _decision: tuple[int, int] | None = None
    _told: _Told | None = None
    _time_out_at: float | None = None
    _turn_revision: int | None = None  # of their own turn, when they were last shown it

    def start_again(self) -> None:
        """The next frame replaces the page's history."""
        self._told, self._scene = None, b""

    def is_behind(self, table: Table, now: float) -> bool:
        """After a change that is no new revision: a board has been drawn, or a clock has started."""
        is_own = table.status is Status.PLAYING and table.seats[table.turn].player == self.player.id
        return (is_own and table.clock.wait is Wait.MACHINE) or self._has_drifted(_time_out(table, now))

    def _has_drifted(self, time_out: float | None) -> bool:
        if time_out is None or self._time_out_at is None:
            return time_out != self._time_out_at
        return abs(time_out - self._time_out_at) > _DRIFT_SECONDS

    def _blurred(self, table: Table, time_out: float | None, now: float) -> float | None:
        """Another's clock. It stands still before a queued pass, which a fresh reading would show."""
        if self._decision == table.decision and not self._has_drifted(time_out):
            return self._time_out_at
        whole = now + (table.settings.turn_seconds or 0)
        return whole if time_out is not None and whole - time_out <= max(QUEUED_SECONDS) else time_out

    async def welcome(self, public: PublicTable, version: str, double_tap: float) -> None:
        if self._language != self.words.language:
            self._language, self._told = self.words.language, None
            frame = frames.welcome(public.game, public.kind, version, self.words)
            await self.socket.send({**frame, "double_tap": double_tap})

    async def show(
        self, table: Table, public: PublicTable, me: OwnSeat | None, scene: Frame, now: float
    ) -> None:
        """Sends nothing unless they would see a difference: a frame's mere arrival could tell a secret."""
        is_own = me is not None and table.status is Status.PLAYING and table.turn == me.view.seat
        is_pending, time_out = is_own and table.clock.wait is Wait.PENDING, _time_out(table, now)
        is_new_turn = is_pending and table.clock.turn_revision != self._turn_revision
        written = to_json((scene, len(public.notes), public.notes[-1:]))
        if written == self._scene and not is_new_turn and not self._has_drifted(time_out):
            return
        if not is_own:
            time_out = self._blurred(table, time_out, now)
        self._frames, self._scene, self._time_out_at = self._frames + 1, written, time_out
        self._decision = table.decision
        if is_new_turn:
            self._turn_revision, self.unconfirmed = table.clock.turn_revision, (self._frames, table)
        clock = time_out and {"left": round(max(0, time_out - now), 1), "whole": table.settings.turn_seconds}
        await self.socket.send(
            {
                **scene,
                "frame": self._frames,
                "confirm": is_pending or self.untaught is not None,
                "clock": clock,
                **self._news(public, me),
            }
        )

    def teach(self, lesson: tuple[str, str] | None) -> None:
        """The next frame has this new lesson, which counts as taught once the page has shown it."""
        if lesson is None or self.untaught is None or self.untaught[1] != lesson:
            self.untaught = lesson and (self._frames + 1, lesson)

    def _news(self, public: PublicTable, me: OwnSeat | None) -> Frame:
        """All that has happened since the last frame, to be read and to be acted out."""
        events, is_first = len(public.public.events) if public.public else 0, self._told is None
        told = (
            self._told if self._told and self._told.game == public.game_number else _Told(public.game_number)
        )
        lines = public.story.lines(told.events, self.words, me.view if me else None)
        notes = sum(line.topic is Topic.TABLE and line.event == events for line in lines)
        self._told = _Told(public.game_number, events, notes)
        since = max(events - _FIRST_HAPPENINGS, START) if is_first else told.events
        return {
            "first": is_first,
            "history": [line.text for line in lines[told.notes :][-_MOST_HISTORY:]],
            "happenings": frames.happenings(public, me, since, self.words),
        }


def drop_after(error: Exception, viewers: Iterable[Viewer]) -> None:
    """Their pages could not be kept true, so they connect again and start from a whole snapshot."""
    level = logging.WARNING if isinstance(error, Unavailable) else logging.ERROR
    log.log(level, "live_table_failed", exc_info=error)
    for viewer in viewers:
        viewer.socket.drop()


async def see_off(socket: Socket, farewell: Farewell, words: Words) -> None:
    is_closed = isinstance(farewell, NotThisTable) and farewell.reason == "closed"
    await socket.send(
        {
            "type": "farewell",
            "reason": farewell.reason,
            "retry": farewell.retry,
            "elsewhere": isinstance(farewell, NotThisTable),
            "text": words(farewell.key),
            "advice": words("live-play-another") if is_closed else "",
            "close": words("live-to-chat"),
        }
    )


def _time_out(table: Table, now: float) -> float | None:
    """Someone who is about to pass automatically has a clock like anyone else."""
    return time_out_at(table, now) if table.has_countdown else None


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
            drop_after(error, watched.viewers)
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
            raise NotThisTable("closed", f"closed-{table.reason or 'stopped'}")
        words, seat = viewer.words, table.seat_of(viewer.player.id)
        if words.language not in drawn:
            public = await self._views.public(table, words)
            drawn[words.language] = public, frames.public_side(public, words)
        public, shared = drawn[words.language]
        me = self._views.own_seat(table, seat) if seat is not None and table.game else None
        scene = {**shared, **self._own_side(viewer, table, public, me)}
        await viewer.welcome(public, self._version, self._tables.double_taps.seconds)
        await viewer.show(table, public, me, scene, self._tables.clock.now())

    def _own_side(self, viewer: Viewer, table: Table, public: PublicTable, me: OwnSeat | None) -> Frame:
        player, rematch, words = viewer.player.id, table.seating.rematch, viewer.words
        may = frozenset(me.may) if me else rights.allowed(table, player)
        if player not in yet_to_agree(table):  # The page offers only to agree. Asking is for the chat.
            may -= {Act.SWITCH}
        is_learning = (table.settings.friendly or not table.group_id) and table.status is Status.PLAYING
        lesson, moment = "", ""
        if me and is_learning and not public.look.guidance(public, words):
            due = self._views.lesson_due(table, me.view.seat, viewer.player)
            lesson, moment = next(iter(due.items()), (lesson, moment))
        viewer.teach((lesson, moment) if lesson and lesson not in viewer.player.settings.lessons else None)
        return frames.own_side(
            public,
            me,
            player in table.seating.waiting,
            words,
            may,
            has_asked=bool(rematch and player in rematch.ready),
            lesson=lesson,
            is_called=call_of(table, player) == "match",
        )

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
