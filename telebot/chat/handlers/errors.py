"""The error handler: whoever asked hears why not, and news that could not be stored is sent again."""

import logging

from telegram import Update
from telegram.error import TelegramError

from telebot.chat.context import Context, thread_of
from telebot.chat.delivery.answers import CallbackAnswer
from telebot.errors import AlreadyDone, Refused, Unavailable
from telebot.runtime.translations import Words, words_in
from telebot.screens.screen import Screen

log = logging.getLogger(__name__)


async def on_error(update: object, context: Context) -> None:
    error, language = context.error, context.in_flight.language
    if language is None or not isinstance(update, Update):
        context.in_flight.failed = isinstance(error, Unavailable)  # A fault of ours would only come again.
        log.error("update_failed", exc_info=error)
        return
    text = _explanation(error, words_in(language))
    if update.callback_query:
        context.services.answers.send(update.callback_query.id, CallbackAnswer(text, alert=bool(text)))
    elif text and (message := update.message):
        quoted = message.message_id if message.chat_id < 0 else 0
        context.services.replies.send(message.chat_id, Screen(text), thread_of(message), quoted)


def _explanation(error: Exception | None, words: Words) -> str:
    if isinstance(error, AlreadyDone):
        return ""
    if isinstance(error, Refused):
        return words(error.key, **error.variables)
    passing = isinstance(error, Unavailable | TelegramError)
    log.log(logging.WARNING if passing else logging.ERROR, "update_failed", exc_info=error)
    return words("try-again" if passing else "fault")
