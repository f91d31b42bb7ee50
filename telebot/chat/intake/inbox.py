"""Stores the updates that take long, so that they can be confirmed to Telegram before they are handled."""

import asyncio
import json
import logging
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from telebot.errors import Unavailable
from telebot.runtime.clock import Clock
from telebot.runtime.tasks import RETRY_SECONDS, BackgroundTasks
from telebot.store import inbox as store
from telebot.store.database import Database
from telebot.store.scrubbing import flush_log

log = logging.getLogger(__name__)

Json = dict[str, Any]

_TAP_KEPT_SECONDS = 150  # as Telegram keeps one
_WIPE_SECONDS = 10
_NEVER_READ = ("username", "last_name", "contact", "location")


@dataclass(slots=True)
class Arrival:
    fields: Json
    # If it comes out false, Telegram must send the update again.
    safe: asyncio.Future[bool] = field(default_factory=asyncio.Future)
    keeping: asyncio.Task[None] | bool = False  # the write of its row, or True if it was read from one
    row_id: int | None = None

    def settle(self, is_safe: bool) -> None:
        if not self.safe.done():
            self.safe.set_result(is_safe)


class Inbox:
    def __init__(self, database: Database, clock: Clock, tasks: BackgroundTasks) -> None:
        self._database, self._clock, self._tasks = database, clock, tasks
        self._will_wipe = False

    def keep(self, arrival: Arrival) -> None:
        if not (arrival.keeping or arrival.safe.done()):
            arrival.keeping = self._tasks.spawn(self._write(arrival))

    def discard(self, arrival: Arrival) -> None:
        if arrival.keeping:
            self._tasks.spawn(self._delete(arrival))

    async def left_over(self) -> list[Arrival]:
        arrivals = []
        for row in await self._database.run(store.waiting):
            arrival = Arrival(json.loads(row.body), keeping=True, row_id=row.id)
            arrival.settle(True)
            waited = self._clock.date() - row.received_at
            if "callback_query" in arrival.fields and waited > _TAP_KEPT_SECONDS:
                self.discard(arrival)
            else:
                arrivals.append(arrival)
        return arrivals

    async def _write(self, arrival: Arrival) -> None:
        try:
            row = await self._database.run(
                store.add, self._clock.date(), json.dumps(_trimmed(arrival.fields))
            )
        except Unavailable:
            log.warning("inbox_postponed", exc_info=True)
            arrival.keeping = False
        else:
            arrival.row_id = row.id
            arrival.settle(True)

    async def _delete(self, arrival: Arrival) -> None:
        if isinstance(arrival.keeping, asyncio.Task):
            await arrival.keeping
        try:
            if arrival.row_id is not None:
                await self._database.run(store.remove, arrival.row_id)
                self._wipe_soon()
        except Unavailable:
            self._clock.call_later(RETRY_SECONDS, partial(self.discard, arrival))

    def _wipe_soon(self) -> None:
        """A deleted row lingers in SQLite's log, and its sender may be a passer-by, or erased by now."""
        if not self._will_wipe:
            self._will_wipe = True
            self._clock.call_later(_WIPE_SECONDS, lambda: self._tasks.spawn(self._wipe()))

    async def _wipe(self) -> None:
        self._will_wipe = False
        if not await flush_log(self._database):
            self._wipe_soon()


def _trimmed(value: object) -> object:
    """Leaves out the personal details that no handler reads, those of mentioned users too."""
    if isinstance(value, dict):
        return {key: _trimmed(part) for key, part in value.items() if key not in _NEVER_READ}
    return [_trimmed(part) for part in value] if isinstance(value, list) else value
