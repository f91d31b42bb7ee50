"""For a message that must not go twice. The database marks it as sent just before the call."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from telegram.error import TelegramError, TimedOut

from telebot.chat.bot_api.sender import Redo


@asynccontextmanager
async def undoing_if_unsent(undo: Callable[[], Awaitable[object]]) -> AsyncIterator[None]:
    """A call that got no answer may well have arrived, so its mark stays."""
    try:
        yield
    except (TelegramError, Redo) as error:
        if not isinstance(error, TimedOut):
            await undo()
        raise
