"""The first call to the Bot API, with what can go wrong put into words for the host."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from urllib.parse import urlsplit

from telegram import Bot
from telegram.error import InvalidToken, TelegramError

from telebot.chat.polling import WRONG_TOKEN
from telebot.chat.transport import AiohttpRequest
from telebot.config import HostError, Settings


@asynccontextmanager
async def connect(settings: Settings) -> AsyncIterator[Bot]:
    request = AiohttpRequest()
    bot = Bot(
        settings.token, base_url=f"{settings.api_url}/bot", request=request, get_updates_request=request
    )
    try:
        try:
            await bot.initialize()
        except InvalidToken:
            raise HostError(WRONG_TOKEN) from None
        except (TelegramError, LookupError, TypeError):
            host = urlsplit(settings.api_url).hostname
            raise HostError(f"No Bot API answers at {host}: check the network and TELEGRAM_API_URL") from None
        yield bot
    finally:
        await request.shutdown()
