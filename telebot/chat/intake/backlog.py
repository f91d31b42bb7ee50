"""Asks Telegram whether it holds updates that have not reached us."""

import asyncio
import logging
from dataclasses import dataclass
from datetime import datetime
from math import inf

from telegram import Bot, WebhookInfo
from telegram.error import TelegramError, TimedOut

from telebot.chat.bot_api import refusals
from telebot.chat.bot_api.network import Unanswered

log = logging.getLogger(__name__)

PATIENCE = 5.0
_FIRST_PAUSE = 0.02
_RETRY_AFTER = (0.05, 0.2)
_MOST_RESETS = 3  # in a row, while other updates do arrive


@dataclass
class DeliveryErrors:
    """Tells a webhook that is down from one that works but for a few updates, such as a firewall refuses.

    `taken` counts the updates that have arrived.
    """

    written_off: int = 0  # pending updates that we no longer wait for
    _old_error: datetime | None = None  # Telegram's last error outlives the trouble
    _resets: int = 0
    _taken_at_look: int = 0
    _taken_at_error: int = -1

    def is_new(self, info: WebhookInfo) -> bool:
        """Updates are waiting behind an error that has not been dealt with."""
        return bool(info.pending_update_count) and not self.written_off and self._has_changed(info)

    def has_recovered(self, taken: int) -> bool:
        """An empty queue is no proof, since Telegram drops a tap after 150 seconds."""
        return taken > self._taken_at_error

    def is_stuck(self, info: WebhookInfo, taken: int) -> bool:
        """Once for each regular look. If it says yes, the caller sets the webhook afresh."""
        others_arrive, self._taken_at_look = taken > self._taken_at_look, taken
        self.written_off = min(self.written_off, info.pending_update_count)
        is_known = info.pending_update_count == self.written_off or (self.written_off and others_arrive)
        has_changed, self._old_error = self._has_changed(info), info.last_error_date
        if is_known or (self.has_recovered(taken) and not has_changed):
            self._resets = 0
            return False
        self._resets += others_arrive
        if self._resets >= _MOST_RESETS:
            self.written_off, self._taken_at_error = info.pending_update_count, -1
            log.warning("updates_undeliverable count=%d reason=%s", self.written_off, info.last_error_message)
            return False
        self._taken_at_error = taken
        return True

    def _has_changed(self, info: WebhookInfo) -> bool:
        return info.last_error_date not in (None, self._old_error)


class Backlog:
    def __init__(self, bot: Bot, webhook_url: str) -> None:
        self._bot, self._url = bot, webhook_url  # empty when polling, as in Telegram's answer
        self.taken = 0  # counts the updates that have been confirmed
        self.errors = DeliveryErrors()
        self._lock, self._rounds, self._answer = asyncio.Lock(), 0, False

    async def is_drained(self) -> bool:
        """Waits a little for all that Telegram holds now. Those who ask together share one round."""
        rounds = self._rounds
        async with self._lock:
            if self._rounds == rounds:
                self._rounds, self._answer = rounds + 1, False
                self._answer = await self._round()
            return self._answer

    async def _round(self) -> bool:
        try:
            async with asyncio.timeout(PATIENCE):
                return await self._drain()
        except TimeoutError:
            log.warning("updates_behind")
            return False
        except TelegramError as error:
            log.warning("backlog_unknown description=%r", refusals.description(error))
            # Telegram is there, and only will not say. A poll that failed too would have told us.
            return not (self._url or isinstance(error, Unanswered | TimedOut))

    async def _drain(self) -> bool:
        """A busy bot's queue is never empty, but its head moves on."""
        enough, pause = inf, _FIRST_PAUSE
        while (info := await self._ask()).url == self._url and not (self._url and self.errors.is_new(info)):
            enough = min(enough, self.taken + info.pending_update_count - self.errors.written_off)
            if self.taken >= enough:
                return self.errors.has_recovered(self.taken)
            await asyncio.sleep(pause)
            pause *= 2
        return False

    async def _ask(self) -> WebhookInfo:
        for pause in _RETRY_AFTER:
            try:
                return await self._bot.get_webhook_info()
            except TelegramError:
                await asyncio.sleep(pause)
        return await self._bot.get_webhook_info()
