"""Asks Telegram whether it holds updates that have not reached us."""

import asyncio
from contextlib import suppress
from datetime import datetime
from math import inf

from telegram import Bot, WebhookInfo
from telegram.error import TelegramError

PATIENCE = 5.0
_FIRST_PAUSE = 0.02


class Backlog:
    def __init__(self, bot: Bot, webhook_url: str) -> None:
        self._bot, self._url = bot, webhook_url  # empty when polling, as in Telegram's answer
        self.taken = 0  # counts the updates that have been confirmed
        self._old_error: datetime | None = None
        self._lock, self._rounds, self._answer = asyncio.Lock(), 0, False

    async def is_drained(self) -> bool:
        """Waits a little for all that Telegram holds now. Those who ask together share one round."""
        rounds = self._rounds
        async with self._lock:
            if self._rounds == rounds:
                self._rounds, self._answer = rounds + 1, False
                with suppress(TelegramError, TimeoutError):
                    async with asyncio.timeout(PATIENCE):
                        self._answer = await self._drain()
            return self._answer

    def is_stuck(self, info: WebhookInfo) -> bool:
        """Telegram's last error outlives the trouble, so only a new one counts."""
        if not info.pending_update_count:
            self.forgive(info)
        return bool(self._url) and info.last_error_date not in (None, self._old_error)

    def forgive(self, info: WebhookInfo) -> None:
        self._old_error = info.last_error_date

    async def _drain(self) -> bool:
        """A busy bot's queue is never empty, but its head moves on."""
        enough, pause = inf, _FIRST_PAUSE
        while (info := await self._bot.get_webhook_info()).url == self._url and not self.is_stuck(info):
            enough = min(enough, self.taken + info.pending_update_count)
            if self.taken >= enough:
                return True
            await asyncio.sleep(pause)
            pause *= 2
        return False
