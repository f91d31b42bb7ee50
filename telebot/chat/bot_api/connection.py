"""The first call to the Bot API, with what can go wrong put into words for the host."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import NamedTuple
from urllib.parse import urlsplit

from telegram import Bot
from telegram.error import InvalidToken, NetworkError, TelegramError

from telebot.chat.bot_api.transport import AiohttpRequest
from telebot.config import Settings
from telebot.errors import HostError

WRONG_TOKEN = "Telegram refused TELEGRAM_BOT_TOKEN: check it with @BotFather"
_RETRY_AFTER = (0.2, 0.8)


class Telegram(NamedTuple):
    bot: Bot
    transport: AiohttpRequest

    async def watch_token(self) -> None:
        """Raises as soon as any call shows that the token has been revoked."""
        await self.transport.token_refused.wait()
        raise HostError(WRONG_TOKEN)


@asynccontextmanager
async def connect(settings: Settings) -> AsyncIterator[Telegram]:
    request, url = AiohttpRequest(), f"{settings.telegram_api_url}/bot"
    bot = Bot(settings.telegram_bot_token, url, request=request, get_updates_request=request)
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


async def _greet(bot: Bot) -> None:
    """One failed call must not keep the bot from starting."""
    for pause in _RETRY_AFTER:
        try:
            return await bot.initialize()
        except NetworkError:
            await asyncio.sleep(pause)
    return await bot.initialize()
