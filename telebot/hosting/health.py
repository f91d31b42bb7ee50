"""What this process is doing, in the one word that /healthz answers with and that the log explains."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from math import inf
from typing import NamedTuple

from telebot.chat.bot_api.connection import WRONG_TOKEN
from telebot.chat.bot_api.transport import AiohttpRequest
from telebot.chat.delivery.outbox import Outbox
from telebot.chat.failures import Failures
from telebot.chat.intake.polling import ANOTHER_COPY
from telebot.chat.intake.webhook import Webhook
from telebot.errors import QueryError, Unavailable
from telebot.runtime.clock import Clock
from telebot.store import faults
from telebot.store.database import Database
from telebot.store.health import has_room
from telebot.store.tables import beat, last_heartbeat
from telebot.tables.events import TableChanged
from telebot.tables.service import Tables
from telebot.tables.update_lag import UpdateLag
from telebot.web.live_tables import LiveTables

log = logging.getLogger(__name__)

WELL = ("serving", "standby")
IN_BETWEEN = ("starting", "stopping")
ADVICE = faults.ADVICE | {
    "not-saving": "The heartbeat has not been written for minutes: check the disk, and restart the bot",
    "token-refused": WRONG_TOKEN,
    "another-copy": ANOTHER_COPY,
    "no-telegram": "Updates are not arriving from Telegram: check the network, and any webhook's proxy",
    "not-sending": "Every message to Telegram fails: see the log's delivery lines",
    "tables-stalled": "A mistake in this release keeps tables waiting: report it, and install another",
    "handlers-failing": "Taps and commands keep failing: report the log's update_failed lines",
}
DATABASE_SECONDS = 2
LOOK_SECONDS = 1.0
STARTING_SECONDS = 20
_CALM_SECONDS = 60
_OLDEST_HEARTBEAT = 150  # One is written each minute, unless the scheduler has stopped.
# A heartbeat is so small that it may be written where no move can be, so it clears these only after a while.
_DOUBTED, _DOUBT_SECONDS = ("disk-full", "disk-failing", "no-rights"), 30


class Watched(NamedTuple):
    database: Database
    clock: Clock
    tables: Tables
    outbox: Outbox
    failures: Failures
    lag: UpdateLag
    transport: AiohttpRequest
    faults: faults.Faults


@dataclass
class Health:
    parts: Watched | None = None  # while it serves
    webhook: Webhook | None = None
    live: LiveTables | None = None
    waiting: str = "starting"  # why it does not serve
    _told: set[str] = field(default_factory=set)  # since it was last healthy
    _failed_at: float = -inf
    _tried_at: float = -inf

    @contextmanager
    def reaching_telegram(self) -> Iterator[None]:
        """A start that takes this long is no longer just a start."""
        loop = asyncio.get_running_loop()
        late = loop.call_later(STARTING_SECONDS, setattr, self, "waiting", "no-telegram")
        try:
            yield
        finally:
            late.cancel()
            self.waiting = "starting"

    def step_down(self) -> None:
        is_refused = self.parts and self.parts.transport.token_refused.is_set()
        self.waiting = "token-refused" if is_refused else "stopping"
        self.parts = self.webhook = self.live = None

    async def state(self) -> str:
        if (parts := self.parts) is None:
            return self.waiting
        await self._try_writing(parts)
        try:
            async with asyncio.timeout(DATABASE_SECONDS):
                heartbeat = await parts.database.run(last_heartbeat)
        except (Unavailable, QueryError, TimeoutError):
            return self._tell(parts.faults.cause or "no-database", parts.clock.now())
        now = parts.clock.now()
        return self._tell(_trouble(parts, now - (heartbeat or 0) <= _OLDEST_HEARTBEAT) or "serving", now)

    def note_stored(self, _: TableChanged) -> None:
        """On a full disk, one move may fit where the next will not."""
        if (parts := self.parts) and parts.faults.cause and not _lacks_room(parts):
            parts.faults.clear()

    async def watch(self) -> None:
        """For the log's sake, since most hosts never ask. While all is well, it leaves the database alone."""
        # A transaction that fails just as it is cancelled raises its own error, which `state` catches.
        while (task := asyncio.current_task()) and not task.cancelling():
            await asyncio.sleep(LOOK_SECONDS)
            if self.parts and (self._told or _trouble(self.parts)):
                await self.state()

    async def _try_writing(self, parts: Watched) -> None:
        """With nobody playing, nothing else would show that a fault has passed."""
        cause, database, now = parts.faults.cause, parts.database, parts.clock.now()
        if cause in (None, "damaged") or now < self._tried_at + LOOK_SECONDS:
            return
        if cause in _DOUBTED and now < parts.faults.seen_at + _DOUBT_SECONDS:
            return
        self._tried_at = now
        with suppress(Unavailable, QueryError, TimeoutError):
            if not _lacks_room(parts):
                async with asyncio.timeout(DATABASE_SECONDS):
                    await database.run(beat, now)
                parts.faults.clear()

    def _tell(self, state: str, now: float) -> str:
        """A fault that comes and goes is told once."""
        if state != "serving":
            if state not in self._told:
                log.warning("unhealthy state=%s advice=%r", state, ADVICE[state])
            self._told.add(state)
            self._failed_at = now
        elif self._told and now >= self._failed_at + _CALM_SECONDS:
            self._told.clear()
            log.info("healthy")
        return state


def _lacks_room(parts: Watched) -> bool:
    try:
        return parts.faults.cause == "disk-full" and not has_room(parts.database)
    except OSError:
        return True


def _trouble(parts: Watched, is_saving: bool = True) -> str | None:
    """Causes come before what follows from them."""
    outcomes = parts.transport.outcomes
    signs = {
        "not-saving": not is_saving,
        "another-copy": outcomes.has_rival,
        "no-telegram": parts.lag.is_failing,
        "not-sending": outcomes.sends_fail,
        "tables-stalled": bool(parts.tables.stalled),
        "handlers-failing": parts.failures.are_lasting,
    }
    return parts.faults.cause or next((word for word, is_so in signs.items() if is_so), None)
