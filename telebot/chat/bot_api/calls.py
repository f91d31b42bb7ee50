"""Screens as Bot API calls, and what the refusals of those calls mean."""

import logging
from contextlib import suppress
from typing import Any

from telegram import Bot, ChatMember, InputMediaPhoto, ReplyParameters
from telegram.constants import ParseMode
from telegram.error import BadRequest, TelegramError

from telebot.pictures.thread import drawn
from telebot.screens.screen import Screen

log = logging.getLogger(__name__)

_GONE = ("message to edit not found", "message can't be edited", "message_id_invalid", "message not found")
_SHUT_OUT = (
    "thread not found",
    "topic_closed",
    "topic_deleted",
    "rights",
    "chat not found",
    "chat_write_forbidden",
)


def is_gone(error: BadRequest) -> bool:
    return any(phrase in error.message.lower() for phrase in _GONE)


def is_shut_out(error: BadRequest) -> bool:
    return any(phrase in error.message.lower() for phrase in _SHUT_OUT)


def is_unchanged(error: BadRequest) -> bool:
    return "not modified" in error.message.lower()


def keyboard(screen: Screen) -> dict[str, Any]:
    """Plain JSON: building a board's two dozen buttons as objects costs more than the move itself."""
    rows = [
        [
            {"text": text, "url": url} if url else {"text": text, "callback_data": data}
            for text, data, url in row
        ]
        for row in screen.buttons
        if row
    ]
    return {"reply_markup": {"inline_keyboard": rows}} if rows else {}


async def paint(screen: Screen) -> bytes | None:
    """None for a screen with no picture, or one whose picture fails: its text is enough to play by."""
    try:
        return await drawn(screen.picture) if screen.picture else None
    except Exception:
        log.exception("picture_failed")
        return None


async def send(
    bot: Bot,
    chat_id: int,
    screen: Screen,
    photo: bytes | None,
    thread_id: int | None = None,
    reply_to: int | None = None,
) -> int:
    """Returns the message's id."""
    common: dict[str, Any] = {
        "parse_mode": ParseMode.HTML,
        "message_thread_id": thread_id,
        "reply_parameters": ReplyParameters(reply_to, allow_sending_without_reply=True) if reply_to else None,
        "api_kwargs": keyboard(screen),
    }
    if screen.file:
        name, content = screen.file
        message = await bot.send_document(chat_id, content, screen.text, filename=name, **common)
    elif photo:
        message = await bot.send_photo(chat_id, photo, screen.text, **common)
    else:
        message = await bot.send_message(chat_id, screen.text, disable_web_page_preview=True, **common)
    return message.message_id


async def edit(bot: Bot, chat_id: int, message_id: int, screen: Screen, photo: bytes | None) -> None:
    """The message must be a photo if, and only if, there is one."""
    try:
        if photo:
            media = InputMediaPhoto(photo, screen.text, ParseMode.HTML)
            await bot.edit_message_media(media, chat_id, message_id, api_kwargs=keyboard(screen))
        else:
            await bot.edit_message_text(
                screen.text,
                chat_id,
                message_id,
                parse_mode=ParseMode.HTML,
                disable_web_page_preview=True,
                api_kwargs=keyboard(screen),
            )
    except BadRequest as error:
        if not is_unchanged(error):
            raise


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
