"""Small helpers around python-telegram-bot's objects and methods."""

import logging
from typing import Any

from telegram import (
    Bot,
    ChatMember,
    ChatMemberRestricted,
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    Message,
    TelegramObject,
    WebAppInfo,
)
from telegram.error import TelegramError

from telebot.chat.bot_api.refusals import description, is_refusal, is_removal, says
from telebot.screens.screen import Button, Screen

log = logging.getLogger(__name__)


def api_field(source: TelegramObject, name: str) -> Any:
    """Reads a field that the library may not know yet. Once it does, the field leaves `api_kwargs`."""
    known = getattr(source, name, None)
    return source.api_kwargs.get(name) if known is None else known


def abridged(message: dict[str, Any]) -> dict[str, Any]:
    """Drops the formatting, and all buttons but the last, from Telegram's copy of a message of ours.

    Only `last_button` reads any of that, and the library's objects for it would take a tenth of a tap's time.
    """
    kept = {key: value for key, value in message.items() if key not in ("entities", "caption_entities")}
    match message:
        case {"reply_markup": {"inline_keyboard": [*_, [*_, last]]}}:
            kept["reply_markup"] = {"inline_keyboard": [[last]]}
    return kept


def last_button(message: object) -> str:
    """Returns the data of a message's last button. Unlike a tap's own data, it cannot be forged."""
    rows = (
        message.reply_markup.inline_keyboard if isinstance(message, Message) and message.reply_markup else ()
    )
    return str(rows[-1][-1].callback_data or "") if rows and rows[-1] else ""


def keyboard(screen: Screen) -> InlineKeyboardMarkup | None:
    rows = [[_button(one) for one in row] for row in screen.buttons if row]
    return InlineKeyboardMarkup(rows) if rows else None


def _button(button: Button) -> InlineKeyboardButton:
    text, style = button.text, button.style or None
    if button.web_app:
        return InlineKeyboardButton(text, web_app=WebAppInfo(button.web_app), style=style)
    if button.url:
        return InlineKeyboardButton(text, url=button.url, style=style)
    return InlineKeyboardButton(text, callback_data=button.data, style=style)


async def delete(bot: Bot, chat_id: int, message_id: int) -> bool:
    """Deletes a message, or failing that its buttons. It never raises, and is false if a retry might help."""
    for tidy in (bot.delete_message, bot.edit_message_reply_markup):
        try:
            await tidy(chat_id, message_id)
            return True
        except TelegramError as error:
            note_untidy(error)
            if not is_refusal(error) or says(error, "not found"):
                return is_refusal(error) or is_removal(error)
    return True


def note_untidy(error: TelegramError) -> None:
    if not says(error, "not found|can't be (deleted|edited)|not modified"):
        log.warning("delete_failed description=%r", description(error))


def is_in_chat(member: ChatMember) -> bool:
    if isinstance(member, ChatMemberRestricted):
        return member.is_member
    return member.status not in (ChatMember.LEFT, ChatMember.BANNED)


async def is_admin(bot: Bot, chat_id: int, telegram_id: int) -> bool:
    """Falls back on the list of admins where members are hidden. It leaves out the anonymous ones."""
    try:
        member = await bot.get_chat_member(chat_id, telegram_id)
    except TelegramError as error:
        if not is_refusal(error):
            raise
        return any(admin.user.id == telegram_id for admin in await bot.get_chat_administrators(chat_id))
    return member.status in (ChatMember.ADMINISTRATOR, ChatMember.OWNER)
