"""Long polling. The library's own confirms updates before they are handled, so a crash loses them."""

import asyncio
import logging
import warnings
from contextlib import suppress
from typing import Any

from telegram import Bot
from telegram.error import Conflict, EndPointNotFound, InvalidToken, RetryAfter, TelegramError

from telebot.chat.delivery.outbox import retry_seconds
from telebot.chat.intake.dispatcher import ALLOWED_UPDATES, Accept, SetHearing, is_safe, read_update
from telebot.errors import Unavailable
from telebot.store.database import Database
from telebot.store.tables import last_heartbeat

log = logging.getLogger(__name__)

ANOTHER_COPY = "Another copy of the bot is running with this token: stop one of them"
_POLL_SECONDS = 25
_LONGEST_BACK_OFF = 10
_FAREWELL_SECONDS = 2
# The next poll confirms this batch, so it waits for the batch's commits; but not for one stuck chat.
_BATCH_PATIENCE = 1.0


class Poller:
    def __init__(self, bot: Bot, accept: Accept, set_hearing: SetHearing, database: Database) -> None:
        self._bot, self._accept, self._set_hearing, self._database = bot, accept, set_hearing, database
        self._offset: int | None = None
        self._batch: dict[int, asyncio.Task[bool]] = {}  # by update id
        warnings.filterwarnings("ignore", "Please use 'Bot.getUpdates'")  # See `_get_updates`.

    async def run(self) -> None:
        """Runs until it is cancelled."""
        failures, unhooked = 0, False
        while True:
            try:
                unhooked = unhooked or await self._bot.delete_webhook()
                batch = await self._get_updates(0 if failures else _POLL_SECONDS)
                await self._handle(batch)
            except (TelegramError, Unavailable) as error:
                if isinstance(error, Conflict):
                    log.error(ANOTHER_COPY)
                elif not isinstance(error, InvalidToken | EndPointNotFound):  # as a raw call names a 401
                    log.warning("poll_failed", exc_info=True)
                self._set_hearing(False)
                await back_off(error, failures)
                failures += 1
            else:
                failures = 0
                self._set_hearing(True)

    async def confirm_last_batch(self) -> None:
        """On the way out, so that the next start is not sent it again."""
        if self._offset is not None and all(one.done() and not _failed(one) for one in self._batch.values()):
            with suppress(TelegramError, TimeoutError):
                async with asyncio.timeout(_FAREWELL_SECONDS):
                    await self._get_updates(0)

    async def _get_updates(self, timeout: int) -> list[dict[str, Any]]:
        """A raw call: `get_updates` fails the whole batch, every time, over one unreadable update."""
        parameters = {"offset": self._offset, "timeout": timeout, "allowed_updates": ALLOWED_UPDATES}
        batch: list[dict[str, Any]] = await self._bot.do_api_request(
            "getUpdates", parameters, read_timeout=timeout + (self._bot.request.read_timeout or 0)
        )
        return batch

    async def _handle(self, batch: list[dict[str, Any]]) -> None:
        # With nothing to confirm, an old offset could only swallow ids that have started again lower.
        self._offset = batch[-1]["update_id"] + 1 if batch else None
        updates = filter(None, [read_update(fields, self._bot) for fields in batch])
        self._batch = {update.update_id: self._accept(update) for update in updates}
        if self._batch and (await asyncio.wait(self._batch.values(), timeout=_BATCH_PATIENCE))[1]:
            # If it is the database that hangs, the batch must stay with Telegram for whoever serves next.
            with suppress(Unavailable):
                await self._database.run(last_heartbeat)
        if failed := [update_id for update_id, task in self._batch.items() if _failed(task)]:
            self._offset = failed[0]
            raise Unavailable("an update must come again")


def _failed(task: asyncio.Task[bool]) -> bool:
    return bool(task.cancelling()) or (task.done() and not is_safe(task))


async def back_off(error: Exception, failures: int) -> None:
    seconds = min(_LONGEST_BACK_OFF, 0.1 * 2 ** min(failures, 10))
    await asyncio.sleep(retry_seconds(error) if isinstance(error, RetryAfter) else seconds)
