"""Small Bot API calls."""

import logging
from typing import Any

from telegram import Bot, ChatMember, ChatMemberRestricted
from telegram.error import TelegramError

from telebot.chat.bot_api.refusals import description, is_refusal, says
from telebot.screens.screen import Button, Screen

log = logging.getLogger(__name__)


def keyboard(screen: Screen) -> dict[str, Any]:
    """Plain JSON: building a board's two dozen buttons as objects costs more than the move itself."""
    rows = [list(map(_key, row)) for row in screen.buttons if row]
    return {"reply_markup": {"inline_keyboard": rows}} if rows else {}


def _key(button: Button) -> dict[str, Any]:
    action: dict[str, Any] = {"url": button.url} if button.url else {"callback_data": button.data}
    if button.web_app:
        action = {"web_app": {"url": button.web_app}}
    return {"text": button.text, **action, **({"style": button.style} if button.style else {})}


async def delete(bot: Bot, chat_id: int, message_id: int) -> None:
    """Tidying only, so a failure is no trouble. One that may not be deleted loses its buttons."""
    for tidy in (bot.delete_message, bot.edit_message_reply_markup):
        try:
            await tidy(chat_id, message_id)
            return
        except TelegramError as error:
            note_untidy(error)
            if not is_refusal(error) or says(error, "not found"):
                return


def note_untidy(error: TelegramError) -> None:
    if not says(error, "not found|can't be (deleted|edited)|not modified"):
        log.warning("delete_failed description=%r", description(error))


def is_in_chat(member: ChatMember) -> bool:
    if isinstance(member, ChatMemberRestricted):
        return member.is_member
    return member.status not in (ChatMember.LEFT, ChatMember.BANNED)


async def is_admin(bot: Bot, chat_id: int, telegram_id: int) -> bool:
    """Where members are hidden there is only the list of admins, which leaves out the anonymous ones."""
    try:
        member = await bot.get_chat_member(chat_id, telegram_id)
    except TelegramError as error:
        if not is_refusal(error):
            raise
        return any(admin.user.id == telegram_id for admin in await bot.get_chat_administrators(chat_id))
    return member.status in (ChatMember.ADMINISTRATOR, ChatMember.OWNER)
