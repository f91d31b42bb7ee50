"""One open page, and what it has been sent."""

from dataclasses import dataclass, field
from math import inf

from pydantic_core import to_json

from telebot.runtime.translations import Words
from telebot.screens.panel import OwnSeat
from telebot.screens.public_table import PublicTable
from telebot.screens.story import START
from telebot.store.models import Player
from telebot.tables.passing import QUEUED_SECONDS
from telebot.tables.public import Status, Wait
from telebot.tables.table import Table
from telebot.tables.turns import time_out_at
from telebot.web import frames
from telebot.web.launch import Launch
from telebot.web.socket import Farewell, Frame, Socket

_HISTORY = 40  # events, for a page that has just connected
# A page counts down by itself. Any sooner a correction, and its absence would tell of a queued pass.
_DRIFT_SECONDS = max(QUEUED_SECONDS) + 1


@dataclass(eq=False)
class Viewer:
    socket: Socket
    launch: Launch
    player: Player  # with the id 0 if they have never played
    words: Words
    table_id: int = 0
    watches_until: float = -inf  # without a seat
    is_being_checked: bool = False
    unconfirmed: tuple[int, Table] | None = None  # the first frame that shows their turn, and its table

    _language: str = ""
    _frames: int = 0
    # As JSON. Kept as objects, the scenes of a crowd would make each garbage collection a long pause.
    _scene: bytes = field(default=b"", repr=False)
    _decision: tuple[int, int] | None = None
    _told: tuple[int, int] | None = None  # a game, and how many of its events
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
        written = to_json(scene)
        if written == self._scene and not is_new_turn and not self._has_drifted(time_out):
            return
        if not is_own:
            time_out = self._blurred(table, time_out, now)
        self._frames, self._scene, self._time_out_at = self._frames + 1, written, time_out
        self._decision = table.decision
        if is_new_turn:
            self._turn_revision, self.unconfirmed = table.clock.turn_revision, (self._frames, table)
        events, is_first = len(public.public.events) if public.public else 0, self._told is None
        game, told = self._told or (table.game_number, max(events - _HISTORY, START))
        self._told = table.game_number, events
        since = told if game == table.game_number else START
        clock = time_out and {"left": round(max(0, time_out - now), 1), "whole": table.settings.turn_seconds}
        await self.socket.send(
            {
                **scene,
                "frame": self._frames,
                "first": is_first,
                "confirm": is_pending,
                "clock": clock,
                "happenings": frames.happenings(public, me, since, self.words),
            }
        )


async def see_off(socket: Socket, farewell: Farewell, words: Words) -> None:
    text, close = words(farewell.key), words("live-close")
    await socket.send(
        {"type": "farewell", "reason": farewell.reason, "retry": farewell.retry, "text": text, "close": close}
    )


def _time_out(table: Table, now: float) -> float | None:
    """Someone who is about to pass automatically has a clock like anyone else."""
    is_timed = table.status is Status.PLAYING and table.settings.turn_seconds is not None
    return time_out_at(table, now) if is_timed and not table.seats[table.turn].played_by_bot else None
