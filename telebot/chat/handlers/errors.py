"""The error handler: whoever asked hears why not, and news that could not be stored is sent again."""

import logging
from contextlib import suppress

from telegram import Update
from telegram.error import TelegramError

from telebot.chat.bot_api.places import answering
from telebot.chat.bot_api.refusals import description
from telebot.chat.context import Context
from telebot.chat.delivery.answers import CallbackAnswer
from telebot.chat.handlers import lost_screens
from telebot.errors import AlreadyDone, Refused, Unavailable
from telebot.runtime.translations import Words, words_in
from telebot.screens.screen import Screen

log = logging.getLogger(__name__)


async def after_failure(context: Context, error: Exception) -> None:
    if isinstance(error, AlreadyDone | TelegramError | Unavailable):
        return
    if not isinstance(error, Refused):
        context.services.failures.note()
    with suppress(Unavailable):
        if context.table_id and isinstance(error, Refused):
            await lost_screens.after_refusal(context, context.table_id)
        elif context.table_id:
            await context.tables.park_if_awaiting(context.table_id, context.player.id)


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
        context.services.replies.send(message.chat_id, Screen(text), answering(message))


def _explanation(error: Exception | None, words: Words) -> str:
    if isinstance(error, AlreadyDone):
        return ""
    if isinstance(error, Refused):
        return words(error.key, **error.variables)
    if isinstance(error, TelegramError):
        log.warning("look_up_failed description=%r", description(error))
        return words("no-answer")
    passing = isinstance(error, Unavailable)
    log.log(logging.WARNING if passing else logging.ERROR, "update_failed", exc_info=error)
    return words("try-again" if passing else "fault")
