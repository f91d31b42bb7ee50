"""The first call to the Bot API, with what can go wrong put into words for the host."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from telegram import Bot, Update
from telegram.error import InvalidToken, NetworkError, TelegramError

from telebot.chat.transport import AiohttpRequest
from telebot.config import Settings
from telebot.errors import HostError

log = logging.getLogger(__name__)

WRONG_TOKEN = "Telegram refused TELEGRAM_BOT_TOKEN: check it with @BotFather"
_RETRY_AFTER = (0.2, 0.8)


class Client(Bot):
    async def unread_updates(self, **parameters: Any) -> list[dict[str, Any]]:
        """`get_updates` fails the whole batch, every time, over one update that it cannot read."""
        seconds = parameters["timeout"] + self.request.read_timeout
        updates: list[dict[str, Any]] = await self._post("getUpdates", parameters, read_timeout=seconds)
        return updates

    def read_update(self, fields: dict[str, Any]) -> Update | None:
        try:
            return Update.de_json(fields, self)
        except Exception:
            log.warning("update_unreadable", exc_info=True)
            return None


class Telegram(NamedTuple):
    bot: Client
    transport: AiohttpRequest

    async def watch_token(self) -> None:
        """Raises as soon as any call shows that the token has been revoked."""
        await self.transport.token_refused.wait()
        raise HostError(WRONG_TOKEN)


@asynccontextmanager
async def connect(settings: Settings) -> AsyncIterator[Telegram]:
    request = AiohttpRequest()
    bot = Client(
        settings.telegram_bot_token,
        base_url=f"{settings.telegram_api_url}/bot",
        request=request,
        get_updates_request=request,
    )
    try:
        try:
            await _greet(bot)
        except InvalidToken:
            if request.token_refused.is_set():
                raise HostError(WRONG_TOKEN) from None
            # The library takes any 404 for a wrong token.
            raise HostError("No such bot was found: check TELEGRAM_BOT_TOKEN and TELEGRAM_API_URL") from None
        except (TelegramError, LookupError, TypeError, AttributeError, ValueError):
            host = urlsplit(settings.telegram_api_url).hostname
            raise HostError(f"No Bot API answers at {host}: check the network and TELEGRAM_API_URL") from None
        yield Telegram(bot, request)
    finally:
        await request.shutdown()


async def _greet(bot: Client) -> None:
    """One failed call must not keep the bot from starting."""
    for pause in _RETRY_AFTER:
        try:
            return await bot.initialize()
        except NetworkError:
            await asyncio.sleep(pause)
    return await bot.initialize()
