"""Messages in a group that one member alone can see. python-telegram-bot does not know them yet."""

from telegram import Bot
from telegram.constants import ParseMode
from telegram.error import TelegramError

from telebot.chat.bot_api import calls, refusals
from telebot.chat.bot_api.places import Place, Thread
from telebot.screens.screen import Screen


async def send_harmless(
    bot: Bot, chat_id: int, thread: Thread | None, receiver: int, query_id: str, text: str
) -> int | None:
    """Returns its ephemeral id. An older server posts `text` for all to see: then it is deleted."""
    private = {"ephemeral_message_parameters": {"receiver_user_id": receiver, "callback_query_id": query_id}}
    message = await bot.send_message(
        chat_id, text, disable_notification=True, api_kwargs=Place(thread).parameters() | private
    )
    if sent_id := calls.api_field(message, "ephemeral_message_id"):
        return int(sent_id)
    await calls.delete(bot, chat_id, message.message_id)
    return None


async def edit(bot: Bot, chat_id: int, receiver: int, sent_id: int, screen: Screen) -> None:
    content = {"text": screen.text, "parse_mode": ParseMode.HTML, "reply_markup": calls.keyboard(screen)}
    with refusals.excusing(refusals.UNCHANGED):
        await bot.do_api_request("editEphemeralMessageText", _address(chat_id, receiver, sent_id) | content)


async def delete(bot: Bot, chat_id: int, receiver: int, sent_id: int) -> bool:
    """As `calls.delete`."""
    try:
        await bot.do_api_request("deleteEphemeralMessage", _address(chat_id, receiver, sent_id))
    except TelegramError as error:
        calls.note_untidy(error)
        return refusals.is_refusal(error) or refusals.is_removal(error)
    return True


def _address(chat_id: int, receiver: int, sent_id: int) -> dict[str, int]:
    return {"chat_id": chat_id, "receiver_user_id": receiver, "ephemeral_message_id": sent_id}
