"""Screens as Bot API calls, and what the refusals of those calls mean."""

import asyncio
import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from telegram import Bot, ChatMember, InputMediaPhoto, ReplyParameters
from telegram.constants import ParseMode
from telegram.error import BadRequest, TelegramError

from telebot.pictures import DRAWING_THREAD
from telebot.screens.screen import Screen

log = logging.getLogger(__name__)

# Parts of Telegram's refusals.
GONE = "message to edit not found|message can't be edited|message_id_invalid|message not found"
SHUT_OUT = "thread not found|topic_closed|topic_deleted|rights|chat not found|chat_write_forbidden"
UNCHANGED = "not modified"

_NO_PREVIEW = {"link_preview_options": {"is_disabled": True}}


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
    rows = [
        [{"text": text} | ({"url": url} if url else {"callback_data": data}) for text, data, url in row]
        for row in filter(None, screen.buttons)
    ]
    return {"reply_markup": {"inline_keyboard": rows}} if rows else {}


async def paint(screen: Screen) -> bytes | None:
    """None for a screen with no picture, or one whose picture fails: its text is enough to play by."""
    try:
        return await asyncio.wrap_future(DRAWING_THREAD.submit(screen.picture)) if screen.picture else None
    except Exception:
        log.exception("picture_failed")
        return None


async def send(
    bot: Bot, chat_id: int, screen: Screen, photo: bytes | None, thread_id: int | None = None, quote: int = 0
) -> int:
    """Returns the message's id. `quote` is that of a message to reply to."""
    common: dict[str, Any] = {
        "parse_mode": ParseMode.HTML,
        "message_thread_id": thread_id,
        "reply_parameters": ReplyParameters(quote, allow_sending_without_reply=True) if quote else None,
        "api_kwargs": keyboard(screen) | ({} if photo or screen.file else _NO_PREVIEW),
    }
    if screen.file:
        name, content = screen.file
        message = await bot.send_document(chat_id, content, screen.text, filename=name, **common)
    elif photo:
        message = await bot.send_photo(chat_id, photo, screen.text, **common)
    else:
        message = await bot.send_message(chat_id, screen.text, **common)
    return message.message_id


async def edit(bot: Bot, chat_id: int, message_id: int, screen: Screen, photo: bytes | None) -> None:
    """The message must be a photo if, and only if, there is one."""
    with excusing(UNCHANGED):
        if photo:
            media = InputMediaPhoto(photo, screen.text, ParseMode.HTML)
            await bot.edit_message_media(media, chat_id, message_id, api_kwargs=keyboard(screen))
        else:
            extras, mode = keyboard(screen) | _NO_PREVIEW, ParseMode.HTML
            await bot.edit_message_text(screen.text, chat_id, message_id, parse_mode=mode, api_kwargs=extras)


async def delete(bot: Bot, chat_id: int, message_id: int) -> None:
    """Tidying only: a message that is too old to delete, or gone already, is no trouble."""
    with suppress(TelegramError):
        await bot.delete_message(chat_id, message_id)


async def is_admin(bot: Bot, chat_id: int, telegram_id: int) -> bool:
    try:
        member = await bot.get_chat_member(chat_id, telegram_id)
    except BadRequest:
        return False
    return member.status in (ChatMember.ADMINISTRATOR, ChatMember.OWNER)


async def anonymous_admins(bot: Bot, chat_id: int) -> set[int]:
    admins = await bot.get_chat_administrators(chat_id)
    return {admin.user.id for admin in admins if getattr(admin, "is_anonymous", False)}
