"""The queue of updates that the bot has not confirmed yet, and a way to wait for a change."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from itertools import count

from telebot.demo.sandbox.calls import ApiError, Json
from telebot.demo.sandbox.faults import DESCRIPTIONS

TAP_KEPT_SECONDS = 150
MESSAGE_KEPT_SECONDS = 24 * 3600


class Changes:
    """Lets any number of coroutines wait for the next change."""

    def __init__(self) -> None:
        self.count = 0
        self._event: asyncio.Event | None = None

    def announce(self) -> None:
        self.count += 1
        if self._event is not None:
            self._event.set()
            self._event = None

    async def wait(self, seconds: float | None) -> None:
        """Return at the next change, or after that many real seconds."""
        self._event = self._event or asyncio.Event()
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._event.wait()


@dataclass(slots=True, eq=False)
class PendingUpdate:
    update: Json
    chat_id: int
    expires: float
    # A repeat has an id below the bot's offset, which must not confirm it before it has been handed over.
    unseen_repeat: bool = False


class UpdateQueue:
    def __init__(self, now: Callable[[], float]) -> None:
        self.allowed: list[str] = []  # empty: every kind
        self.changes = Changes()
        self._now = now
        self._queue: deque[PendingUpdate] = deque()
        self._ids = count(700_000_001)
        self._poller = 0
        self._conflict = ""

    def __len__(self) -> int:
        now = self._now()
        return sum(pending.expires > now for pending in self._queue)

    def push(self, kind: str, body: Json, chat_id: int) -> Json | None:
        if self.allowed and kind not in self.allowed:
            return None
        update = {"update_id": next(self._ids), kind: body}
        self._append(update, chat_id, repeat=False)
        return update

    def repeat(self, update: Json, chat_id: int) -> None:
        self._append(update, chat_id, repeat=True)

    def clear(self) -> None:
        self._queue.clear()

    def oldest(self, limit: int) -> list[PendingUpdate]:
        now = self._now()
        live: list[PendingUpdate] = []
        while self._queue and len(live) < limit:
            if (pending := self._queue.popleft()).expires > now:
                live.append(pending)
        self._queue.extendleft(reversed(live))
        return live

    def holds(self, pending: PendingUpdate) -> bool:
        return pending.expires > self._now() and pending in self._queue

    def confirm(self, pending: PendingUpdate) -> None:
        if pending in self._queue:
            self._queue.remove(pending)

    def end_poll(self, conflict: str) -> None:
        """Make the poll that is waiting, if any, fail with a 409."""
        self._poller += 1
        self._conflict = conflict
        self.changes.announce()

    async def poll(self, offset: int, limit: int, seconds: float) -> list[Json]:
        # As on Telegram, the newcomer wins and the poll that was waiting gets the conflict.
        self.end_poll(DESCRIPTIONS[409])
        poller, deadline = self._poller, time.monotonic() + seconds
        self._confirm_before(offset)
        while not (batch := self.oldest(limit)) and (left := deadline - time.monotonic()) > 0:
            await self.changes.wait(left)
            if poller != self._poller:
                raise ApiError(409, self._conflict)
        for pending in batch:
            pending.unseen_repeat = False
        return sorted((pending.update for pending in batch), key=lambda update: update["update_id"])

    def _confirm_before(self, offset: int) -> None:
        queue = self._queue
        while offset < 0 and len(queue) > -offset:
            queue.popleft()
        while queue and queue[0].update["update_id"] < offset and not queue[0].unseen_repeat:
            queue.popleft()

    def _append(self, update: Json, chat_id: int, *, repeat: bool) -> None:
        kept = TAP_KEPT_SECONDS if "callback_query" in update else MESSAGE_KEPT_SECONDS
        self._queue.append(PendingUpdate(update, chat_id, self._now() + kept, repeat))
        self.changes.announce()
