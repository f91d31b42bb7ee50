"""Small Bot API calls, and what Telegram's refusals mean."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from telegram import Bot, ChatMember
from telegram.error import BadRequest, TelegramError

from telebot.screens.screen import Button, Screen

# Parts of Telegram's refusals.
GONE = "message to edit not found|message can't be edited|message_id_invalid|message not found"
SHUT_OUT = "thread not found|topic_closed|topic_deleted|rights|chat not found|chat_write_forbidden"
UNCHANGED = "not modified"


def says(error: BadRequest, *refusals: str) -> bool:
    return bool(re.search("|".join(refusals), error.message, re.IGNORECASE))


@contextmanager
def excusing(*refusals: str) -> Iterator[None]:
    try:
        yield
    except BadRequest as error:
        if not says(error, *refusals):
            raise


def keyboard(screen: Screen) -> dict[str, Any]:
    """Plain JSON: building a board's two dozen buttons as objects costs more than the move itself."""
    rows = [list(map(_key, row)) for row in screen.buttons if row]
    return {"reply_markup": {"inline_keyboard": rows}} if rows else {}


def _key(button: Button) -> dict[str, str]:
    action = {"url": button.url} if button.url else {"callback_data": button.data}
    return {"text": button.text, **action, **({"style": button.style} if button.style else {})}


async def delete(bot: Bot, chat_id: int, message_id: int) -> None:
    """Tidying only, so a failure is no trouble. One that is too old to delete loses its buttons."""
    with suppress(TelegramError):
        try:
            await bot.delete_message(chat_id, message_id)
        except BadRequest as error:
            if says(error, "can't be deleted"):
                await bot.edit_message_reply_markup(chat_id, message_id)


async def is_admin(bot: Bot, chat_id: int, telegram_id: int) -> bool:
    try:
        member = await bot.get_chat_member(chat_id, telegram_id)
    except BadRequest:
        return False
    return member.status in (ChatMember.ADMINISTRATOR, ChatMember.OWNER)
