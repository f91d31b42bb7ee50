"""Webhook mode: Telegram posts each update, and posts it again unless the reply says that it is safe."""

import asyncio
import hmac
import json
import logging
from typing import Any

from aiohttp import web
from telegram import Bot, WebhookInfo
from telegram.error import BadRequest, InvalidToken, TelegramError

from telebot.chat.bot_api.echoes import without_echoes
from telebot.chat.intake.dispatcher import ALLOWED_UPDATES, Accept, SetHearing, is_safe, read_update
from telebot.chat.intake.polling import ANOTHER_COPY, back_off
from telebot.config import TELEGRAM, Settings
from telebot.errors import HostError

log = logging.getLogger(__name__)

SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
LOOK_SECONDS = 10


class Webhook:
    def __init__(self, bot: Bot, accept: Accept, set_hearing: SetHearing, settings: Settings) -> None:
        self._bot, self._accept, self._set_hearing, self._settings = bot, accept, set_hearing, settings
        self._in_hand: dict[int, asyncio.Task[bool]] = {}
        self._open = False
        self._heard = False

    async def run(self) -> None:
        """Sets the webhook, and keeps asking Telegram whether it works, until it is cancelled.

        The webhook stays set afterwards: Telegram keeps the updates for the next start.
        """
        self._open, failures, is_set = True, 0, False
        try:
            while True:
                try:
                    is_set = is_set or await self._set()
                    is_set = await self._look_later()
                    failures = 0
                except TelegramError as error:
                    if not isinstance(error, InvalidToken):
                        log.warning("webhook_call_failed", exc_info=True)
                    self._set_hearing(False)
                    await back_off(error, failures)
                    failures += 1
        finally:
            self._open = False

    async def receive(self, request: web.Request) -> web.Response:
        offered = request.headers.get(SECRET_HEADER, "").encode(errors="replace")
        if not hmac.compare_digest(offered, self._settings.webhook_secret.encode()):
            return web.Response(status=403)
        fields = await _read(request)
        if fields is None:
            return web.Response(status=400)
        if not self._open:
            return web.Response(status=503)
        self._heard = True
        self._set_hearing(True)
        task = self._in_hand.get(fields["update_id"]) or self._begin(fields)
        if task is not None:
            await asyncio.wait([task])
            if not is_safe(task):
                return web.Response(status=503)
        return web.Response()

    def _begin(self, fields: dict[str, Any]) -> asyncio.Task[bool] | None:
        """An update that we cannot read is let go: refused, it would come back and hold up its chat."""
        update = read_update(fields, self._bot)
        if update is None:
            return None
        task = self._in_hand[update.update_id] = self._accept(update)
        task.add_done_callback(lambda _: self._in_hand.pop(update.update_id))
        return task

    async def _set(self) -> bool:
        url, secret = self._settings.webhook_url, self._settings.webhook_secret
        try:
            return await self._bot.set_webhook(url, allowed_updates=ALLOWED_UPDATES, secret_token=secret)
        except BadRequest as error:
            raise HostError(f"Telegram refused WEBHOOK_URL: {error.message}") from None

    async def _look_later(self) -> bool:
        """Says whether the webhook is still ours."""
        self._heard = False
        await asyncio.sleep(LOOK_SECONDS)
        info = await self._bot.get_webhook_info()
        ours, stuck = info.url == self._settings.webhook_url, _is_stuck(info) and not self._heard
        if not ours:
            log.error(ANOTHER_COPY)
        elif stuck:
            log.warning("webhook_unreachable reason=%s", info.last_error_message)
        self._set_hearing(ours and not stuck)
        return ours


async def _read(request: web.Request) -> dict[str, Any] | None:
    """A body over the listener's limit raises aiohttp's own 413."""
    try:
        fields = json.loads(await request.read(), object_hook=without_echoes)
    except (ValueError, RecursionError, ConnectionError, web.RequestPayloadError):
        return None
    return fields if isinstance(fields, dict) and isinstance(fields.get("update_id"), int) else None


def _is_stuck(info: WebhookInfo) -> bool:
    return bool(info.pending_update_count and info.last_error_message)


async def examine_webhook(bot: Bot, settings: Settings) -> str:
    """Says how updates will arrive, or raises HostError. Changes nothing."""
    if settings.telegram_api_url == TELEGRAM and settings.webhook_url.lower().startswith("http:"):
        raise HostError("WEBHOOK_URL must start with https:// for Telegram to accept it")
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
    if _is_stuck(info):
        raise HostError(
            f"Telegram cannot deliver to WEBHOOK_URL ({info.last_error_message}): "
            "start the bot, or mend the proxy in front of HTTP_PORT"
        )
    return "a webhook, set"
