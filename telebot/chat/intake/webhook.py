"""Webhook mode: Telegram posts each update, and posts it again unless the reply says that it is safe."""

import asyncio
import hmac
import json
import logging
import time
from dataclasses import dataclass
from math import inf

from aiohttp import web
from telegram import Bot, WebhookInfo
from telegram.error import BadRequest, InvalidToken, TelegramError
from yarl import URL

from telebot.chat.intake.backlog import Backlog
from telebot.chat.intake.dispatcher import ALLOWED_UPDATES, Accept
from telebot.chat.intake.inbox import Json
from telebot.chat.intake.polling import ANOTHER_COPY, back_off
from telebot.config import TELEGRAM, Settings
from telebot.errors import HostError
from telebot.runtime.clock import Clock
from telebot.tables.update_lag import UpdateLag

log = logging.getLogger(__name__)

SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
LOOK_SECONDS = 10
_URGENT_LOOKS, _URGENT_SECONDS = 4, 300  # so many in the same time, for so long after a failure
_LONGEST_RETRY = 180  # An error older than Telegram's pause between tries has passed.
_PORTS = (443, 80, 88, 8443)


@dataclass
class Webhook:
    bot: Bot
    accept: Accept
    lag: UpdateLag
    backlog: Backlog
    clock: Clock
    settings: Settings

    def __post_init__(self) -> None:
        self._open = self._was_set = self._is_resetting = False
        self._looked_at = self.clock.now()

    async def run(self) -> None:
        """Sets the webhook, and keeps asking Telegram whether it works, until it is cancelled.

        The webhook stays set afterwards: Telegram keeps the updates for the next start.
        """
        self._open, failures = True, 0
        try:
            while True:
                try:
                    await self._look()
                except TelegramError as error:
                    if not isinstance(error, InvalidToken):
                        log.warning("webhook_call_failed", exc_info=True)
                    self.lag.fail(self.clock.now())
                    await back_off(error, failures)
                    failures += 1
                else:
                    failures = 0
                    is_urgent = self.lag.is_deaf and self.lag.seconds_deaf < _URGENT_SECONDS
                    await asyncio.sleep(LOOK_SECONDS / (_URGENT_LOOKS if is_urgent else 1))
        finally:
            self._open = False

    async def receive(self, request: web.Request) -> web.Response:
        offered = request.headers.get(SECRET_HEADER, "").encode(errors="replace")
        if not hmac.compare_digest(offered, self.settings.webhook_secret.encode()):
            return web.Response(status=403)
        fields = await read_body(request)
        if fields is None:
            return web.Response(status=400)
        if not (self._open and await asyncio.shield(self.accept(fields).safe)):
            return web.Response(status=503)
        self.backlog.taken += 1
        return web.Response()

    async def _look(self) -> None:
        taken, info = self.backlog.taken, await self.bot.get_webhook_info()
        is_ours, is_stuck = info.url == self.settings.webhook_url, self.backlog.errors.is_stuck(info, taken)
        if self._was_set and not self._is_resetting and (is_stuck or not is_ours):
            if not is_ours:
                log.error(ANOTHER_COPY)
            elif not self.lag.is_failing:
                log.warning("webhook_unreachable reason=%s", info.last_error_message)
            self.lag.fail(self._looked_at)
        if is_stuck or self._is_resetting or not (is_ours and self._was_set):
            await self._set(info)
        self._looked_at = asked_at = self.clock.now()
        if self.lag.is_deaf and await self.backlog.is_drained():
            self.lag.regain(asked_at)

    async def _set(self, info: WebhookInfo) -> None:
        """Telegram waits up to a minute between tries, and only deleting the webhook cuts that short."""
        self._is_resetting = True
        if info.url and info.pending_update_count:
            await self.bot.delete_webhook()
        url, secret = self.settings.webhook_url, self.settings.webhook_secret
        try:
            await self.bot.set_webhook(url, allowed_updates=ALLOWED_UPDATES, secret_token=secret)
        except BadRequest as error:
            if self._was_set or "temporary" in error.message.lower():  # such as a failure of its DNS
                log.warning("webhook_refused reason=%s", error.message)
                raise
            raise HostError(f"Telegram refused WEBHOOK_URL: {error.message}") from None
        self._was_set, self._is_resetting = True, False


async def read_body(request: web.Request) -> Json | None:
    """A body over the listener's limit raises aiohttp's own 413."""
    try:
        fields = json.loads(await request.read())
    except (ValueError, RecursionError, ConnectionError, web.RequestPayloadError):
        return None
    return fields if isinstance(fields, dict) and isinstance(fields.get("update_id"), int) else None


async def examine_webhook(bot: Bot, settings: Settings) -> str:
    """Says how updates will arrive, or raises HostError. Changes nothing."""
    if settings.telegram_api_url == TELEGRAM and settings.webhook_url.lower().startswith("http:"):
        raise HostError("WEBHOOK_URL must start with https:// for Telegram to accept it")
    if settings.telegram_api_url == TELEGRAM and (URL(settings.webhook_url).port or 443) not in _PORTS:
        raise HostError("Telegram delivers only to ports 443, 80, 88 and 8443: change WEBHOOK_URL")
    try:
        info = await bot.get_webhook_info()
    except TelegramError:
        raise HostError("Telegram did not say whether a webhook is set: try again") from None
    if not info.url:
        return "a webhook, to be set at the next start" if settings.webhook_url else "long polling"
    if info.url != settings.webhook_url:
        raise HostError(
            "This token has a webhook that is not WEBHOOK_URL: stop the copy that set it, "
            "as starting this one takes its updates away"
        )
    age = time.time() - info.last_error_date.timestamp() if info.last_error_date else inf
    if info.pending_update_count and age < _LONGEST_RETRY:
        raise HostError(
            f"Telegram cannot deliver to WEBHOOK_URL ({info.last_error_message}): "
            "start the bot, or mend the proxy in front of HTTP_PORT"
        )
    return "a webhook, set"
