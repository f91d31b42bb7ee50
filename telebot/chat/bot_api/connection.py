"""Connects to the Bot API: waits out what may pass, and puts the rest into words for the host."""

import asyncio
import logging
import time
import warnings
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import NamedTuple

from telegram import Bot
from telegram.error import BadRequest, Forbidden, InvalidToken, RetryAfter, TelegramError, TimedOut

from telebot.chat.bot_api.network import Misconfigured, NothingThere, Unanswered
from telebot.chat.bot_api.refusals import retry_seconds
from telebot.chat.bot_api.transport import AiohttpRequest
from telebot.config import TELEGRAM, Settings
from telebot.errors import HostError

log = logging.getLogger(__name__)

WRONG_TOKEN = "Telegram refused TELEGRAM_BOT_TOKEN: check it with @BotFather"
# How long nothing may be at an address that the host typed: time for a server that starts with the bot.
DOUBT_SECONDS = 20
_FIRST_PAUSE, LONGEST_PAUSE = 0.2, 4.0
_REMINDER_SECONDS = 60


class Telegram(NamedTuple):
    bot: Bot
    transport: AiohttpRequest

    async def watch_token(self) -> None:
        """Raises as soon as any call shows that the token has been revoked."""
        await self.transport.token_refused.wait()
        raise HostError(WRONG_TOKEN)


@asynccontextmanager
async def connect(settings: Settings, *, wait: bool = True) -> AsyncIterator[Telegram]:
    # The library frowns on a raw call to a method that it has: getUpdates, and any that it learns later.
    warnings.filterwarnings("ignore", "Please use 'Bot.")
    request, url = AiohttpRequest(settings), f"{settings.telegram_api_url}/bot"
    bot = Bot(settings.telegram_bot_token, url, request=request, get_updates_request=request)
    telegram = Telegram(bot, request)
    try:
        if wait:
            await _wait_for(telegram, typed=settings.telegram_api_url != TELEGRAM)
        elif failure := await _greet(telegram):
            raise HostError(_cause(failure))
        yield telegram
    finally:
        await request.shutdown()


async def _wait_for(telegram: Telegram, typed: bool) -> None:
    began = told_at = time.monotonic()
    pause, told = _FIRST_PAUSE, None
    while failure := await _greet(telegram):
        now = time.monotonic()
        has_answered = any(code.isdigit() for code in telegram.transport.errors)
        if isinstance(failure, NothingThere) and typed and not has_answered and now >= began + DOUBT_SECONDS:
            raise HostError(_cause(failure))
        if type(failure) is not told or now >= told_at + _REMINDER_SECONDS:
            told, told_at = type(failure), now
            log.warning("waiting_for_telegram cause=%s", _cause(failure))
        pause = min(pause, LONGEST_PAUSE)
        await asyncio.sleep(max(pause, retry_seconds(failure) if isinstance(failure, RetryAfter) else 0))
        pause *= 2


async def _greet(telegram: Telegram) -> TelegramError | None:
    """Returns a failure that may pass, and raises HostError for one that will not."""
    try:
        await telegram.bot.initialize()
    except InvalidToken:
        if telegram.transport.token_refused.is_set():
            raise HostError(WRONG_TOKEN) from None
        # The library takes any 404 for a wrong token.
        raise HostError("No such bot was found: check TELEGRAM_BOT_TOKEN and TELEGRAM_API_URL") from None
    except Misconfigured as error:
        raise HostError(error.message) from None
    except (BadRequest, Forbidden) as error:
        reason = error.message.replace(telegram.bot.token, "<secret>")
        raise HostError(f"The Bot API refuses this bot ({reason}): check TELEGRAM_API_URL") from None
    except TelegramError as error:
        return error
    except (LookupError, TypeError, AttributeError, ValueError):
        raise HostError("No Bot API answers: something else does, so check TELEGRAM_API_URL") from None
    return None


def _cause(failure: TelegramError) -> str:
    """Our own diagnoses say what to do. Telegram's descriptions do not."""
    if isinstance(failure, Unanswered | TimedOut):
        return failure.message
    return f"Telegram is in trouble or busy ({failure.message}): this usually passes by itself"
