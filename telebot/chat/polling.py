"""Long polling. The library's own confirms updates before they are handled, so a crash loses them."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress

from telegram import Update
from telegram.error import Conflict, InvalidToken, RetryAfter, TelegramError

from telebot.chat.connection import Client
from telebot.chat.delivery.outbox import retry_seconds
from telebot.chat.dispatch import ALLOWED_UPDATES
from telebot.errors import Unavailable
from telebot.store.database import Database
from telebot.store.health import ping

log = logging.getLogger(__name__)

Accept = Callable[[Update], asyncio.Task[None]]

ANOTHER_COPY = "Another copy of the bot is running with this token: stop one of them"
_POLL_SECONDS = 25
_LONGEST_BACK_OFF = 10
_FAREWELL_SECONDS = 2
# The next poll confirms this batch, so it waits for the batch's commits; but not for one stuck chat.
_BATCH_PATIENCE = 1.0


class Poller:
    def __init__(
        self, bot: Client, accept: Accept, set_hearing: Callable[[bool], None], database: Database
    ) -> None:
        self._bot, self._accept, self._set_hearing, self._database = bot, accept, set_hearing, database
        self._offset: int | None = None
        self._batch: list[asyncio.Task[None]] = []

    async def run(self) -> None:
        """Runs until it is cancelled."""
        failures, unhooked = 0, False
        while True:
            try:
                unhooked = unhooked or await self._bot.delete_webhook()
                updates = await self._bot.unread_updates(
                    offset=self._offset,
                    timeout=0 if failures else _POLL_SECONDS,
                    allowed_updates=ALLOWED_UPDATES,
                )
            except TelegramError as error:
                if isinstance(error, Conflict):
                    log.error(ANOTHER_COPY)
                elif not isinstance(error, InvalidToken):
                    log.warning("poll_failed", exc_info=True)
                self._set_hearing(False)
                await back_off(error, failures)
                failures += 1
                continue
            # With nothing to confirm, an old offset could only swallow ids that have started again lower.
            self._offset = updates[-1]["update_id"] + 1 if updates else None
            self._batch = [self._accept(update) for update in map(self._bot.read_update, updates) if update]
            await self._let_batch_commit()
            if any(task.cancelling() for task in self._batch):  # Abandoned, so it must not be confirmed.
                self._offset = None
            failures = 0
            self._set_hearing(True)

    async def confirm_last_batch(self) -> None:
        """On the way out, so that the next start is not sent it again."""
        if self._offset is not None and all(task.done() and not task.cancelled() for task in self._batch):
            with suppress(TelegramError, TimeoutError):
                async with asyncio.timeout(_FAREWELL_SECONDS):
                    await self._bot.unread_updates(offset=self._offset, limit=1, timeout=0)

    async def _let_batch_commit(self) -> None:
        if self._batch and (await asyncio.wait(self._batch, timeout=_BATCH_PATIENCE))[1]:
            # If it is the database that hangs, the batch must stay with Telegram for whoever serves next.
            with suppress(Unavailable):
                await self._database.run(ping)


async def back_off(error: TelegramError, failures: int) -> None:
    seconds = min(_LONGEST_BACK_OFF, 0.1 * 2 ** min(failures, 10))
    await asyncio.sleep(retry_seconds(error) if isinstance(error, RetryAfter) else seconds)
