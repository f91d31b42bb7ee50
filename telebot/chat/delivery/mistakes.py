"""A board that cannot be drawn through a mistake of ours parks its table, and changes no game."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from telegram.error import TelegramError

from telebot.chat.bot_api import refusals
from telebot.chat.bot_api.sender import Redo
from telebot.errors import Unavailable
from telebot.tables.public import Status
from telebot.tables.service import Tables

_MALFORMED = "can't parse entities|(message|caption) is too long|text is empty|button_data_invalid"


def is_our_mistake(error: Exception) -> bool:
    if isinstance(error, TelegramError):
        return refusals.says(error, _MALFORMED)
    return not isinstance(error, Redo | Unavailable)


@asynccontextmanager
async def parking_on_mistakes(tables: Tables, table_id: int) -> AsyncIterator[None]:
    try:
        yield
    except Exception as error:
        if not is_our_mistake(error) or (await tables.get(table_id)).status in (Status.PARKED, Status.CLOSED):
            raise
        await tables.park(table_id)
