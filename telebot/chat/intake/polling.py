"""Takes updates by long polling. The library's poller confirms them too soon, so a crash loses them."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass
from math import inf

from telegram import Bot
from telegram.error import Conflict, EndPointNotFound, InvalidToken, RetryAfter, TelegramError, TimedOut

from telebot.chat.bot_api.refusals import retry_seconds
from telebot.chat.intake.backlog import Backlog
from telebot.chat.intake.dispatcher import ALLOWED_UPDATES, Accept
from telebot.chat.intake.inbox import Arrival, Inbox, Json
from telebot.errors import Unavailable
from telebot.runtime.clock import Clock
from telebot.tables.update_lag import UpdateLag

log = logging.getLogger(__name__)

ANOTHER_COPY = "Another copy of the bot is running with this token: stop one of them"
_POLL_SECONDS = 25
_FULL_BATCH = 100
_LONGEST_BACK_OFF = 10
_CONFLICT_SECONDS, GIVE_WAY_SECONDS = 60, 3
_FAREWELL_SECONDS = 2
# The next poll confirms this batch. What takes longer than this goes to the inbox, and holds nobody up.
BATCH_PATIENCE = 1.0


@dataclass
class Poller:
    bot: Bot
    accept: Accept
    inbox: Inbox
    lag: UpdateLag
    backlog: Backlog
    clock: Clock

    def __post_init__(self) -> None:
        self._offset: int | None = None
        self._conflict_at = -inf
        self._batch: list[Arrival] = []

    async def run(self) -> None:
        """Runs until it is cancelled."""
        failures, unhooked = 0, False
        while True:
            asked_at = self.clock.now()
            try:
                unhooked = unhooked or await self.bot.delete_webhook()
                batch = await self._get_updates(0 if self.lag.is_deaf else _POLL_SECONDS)
                await self._handle(batch)
            except (TelegramError, Unavailable) as error:
                if isinstance(error, Conflict):  # That copy may have left a webhook behind.
                    unhooked = False
                elif not isinstance(error, InvalidToken | EndPointNotFound):  # as a raw call names a 401
                    log.warning("poll_failed", exc_info=True)
                self.lag.fail(asked_at if isinstance(error, TimedOut) else self.clock.now())
                await (self._give_way() if isinstance(error, Conflict) else back_off(error, failures))
                failures += 1
            else:
                failures, self.lag.is_failing = 0, False
                if len(batch) < _FULL_BATCH:
                    self.lag.regain(asked_at)

    async def confirm_last_batch(self) -> None:
        """On the way out, so that the next start is not sent it again."""
        if self._offset is not None and all(one.safe.done() and one.safe.result() for one in self._batch):
            with suppress(TelegramError, TimeoutError):
                async with asyncio.timeout(_FAREWELL_SECONDS):
                    await self._get_updates(0)

    async def _give_way(self) -> None:
        """Two copies would otherwise end each other's polls as fast as they can."""
        if self.clock.now() > self._conflict_at + _CONFLICT_SECONDS:
            self._conflict_at = self.clock.now()
            log.error(ANOTHER_COPY)
        else:
            await asyncio.sleep(GIVE_WAY_SECONDS)

    async def _get_updates(self, timeout: int) -> list[Json]:
        """A raw call: `get_updates` fails the whole batch, every time, over one unreadable update."""
        parameters = {"offset": self._offset, "timeout": timeout, "allowed_updates": ALLOWED_UPDATES}
        batch: list[Json] = await self.bot.do_api_request(
            "getUpdates", parameters, read_timeout=timeout + (self.bot.request.read_timeout or 0)
        )
        return batch

    async def _handle(self, batch: list[Json]) -> None:
        # With nothing to confirm, an old offset could only swallow ids that have started again lower.
        self._offset = batch[-1]["update_id"] + 1 if batch else None
        began_at = self.clock.now()
        self._batch = arrivals = [self.accept(fields) for fields in batch]
        while arrivals and (await asyncio.wait({one.safe for one in arrivals}, timeout=BATCH_PATIENCE))[1]:
            for arrival in arrivals:
                self.inbox.keep(arrival)
        self.lag.poll_delay = self.clock.now() - began_at
        for fields, arrival in zip(batch, arrivals, strict=True):
            if not arrival.safe.result():
                self._offset = fields["update_id"]
                raise Unavailable("an update must come again")
            self.backlog.taken += 1


async def back_off(error: Exception, failures: int) -> None:
    seconds = min(_LONGEST_BACK_OFF, 0.1 * 2 ** min(failures, 10))
    await asyncio.sleep(retry_seconds(error) if isinstance(error, RetryAfter) else seconds)
