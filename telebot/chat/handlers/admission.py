"""Stands between an update and its handler: throttles and identifies the sender, drops the second half of a
double tap, and tells whoever asked why a handler failed."""

import logging
import re
from collections.abc import Awaitable, Callable, Coroutine, Iterator
from contextlib import suppress
from functools import partial
from math import inf
from typing import Any

from telegram import Update
from telegram.error import TelegramError
from telegram.ext import BaseHandler, CallbackQueryHandler, MessageHandler, TypeHandler, filters

from telebot.chat.bot_api.places import answering
from telebot.chat.bot_api.refusals import description
from telebot.chat.bot_api.sender import BEING_POSTED, NEVER_DRAWN
from telebot.chat.contents import Command, Entry, Gate, Link, Tap, Text
from telebot.chat.context import Context
from telebot.chat.delivery.answers import LATER, Answers, CallbackAnswer
from telebot.chat.events import MemberJoined
from telebot.chat.failures import Failures
from telebot.chat.handlers.advice import advice
from telebot.chat.handlers.commands import Linked, Named, OwnWords
from telebot.chat.handlers.finding import after_refusal, refuse_outdated
from telebot.chat.handlers.hands import panel_news, with_panel_news
from telebot.errors import AlreadyDone, Refused, Unavailable
from telebot.runtime.throttle import Throttle
from telebot.runtime.translations import LANGUAGES, Words, words_in
from telebot.screens import callbacks
from telebot.screens.screen import Screen
from telebot.tables.double_taps import Change

log = logging.getLogger(__name__)

_AGAINST_THE_CLOCK = (*callbacks.MOVES, callbacks.MyCards, callbacks.MyPanel)
_CHANGE_NOTHING = (callbacks.MyCards, callbacks.MyPanel, callbacks.Crib, callbacks.Hint)
_MAY_ONLY_ASK = callbacks.MOVES  # Their handlers note the taps that moved.

Handler = BaseHandler[Any, Any, Any]
_Callback = Callable[[Update, Context], Coroutine[None, None, None]]


class Admission:
    def __init__(self, throttle: Throttle, failures: Failures, answers: Answers, language: str) -> None:
        self._throttle, self._failures, self._answers, self._language = throttle, failures, answers, language

    def handler(self, entry: Entry) -> Handler:
        """Makes the library's handler for a line of a table of contents."""
        if isinstance(entry, Gate):
            return TypeHandler(Update, entry.handler)
        if isinstance(entry, Tap):
            is_urgent = issubclass(entry.button, _AGAINST_THE_CLOCK)
            return CallbackQueryHandler(
                self._admitting(partial(_on_tap, entry), is_urgent), entry.button.pattern
            )
        if isinstance(entry, Command | Link | Text):
            follow = partial(_follow, entry) if isinstance(entry, Link) else entry.handler
            return MessageHandler(messages_for(entry), self._admitting(follow))
        return entry

    def outdated_buttons(self) -> Handler:
        return CallbackQueryHandler(self._admitting(refuse_outdated))

    def _admitting(self, handler: Callable[[Context], Awaitable[None]], is_urgent: bool = False) -> _Callback:
        async def admit(update: Update, context: Context) -> None:
            sender = update.effective_sender.id if update.effective_sender else 0
            context.in_flight.language = context.players.last_languages.get(sender, self._language)
            if not self._throttle.allows(sender, context.clock.now()):
                raise Refused("slow-down")
            await context.identify(update)
            context.in_flight.language = context.players.last_languages[sender] = context.words.language
            if context.message and context.group and context.group.id in context.player.settings.gone_from:
                await context.bot_data.news.tell(MemberJoined(context.group.id, context.player.id))  # unheard
            if not is_urgent:
                await context.wait_in_line()
            try:
                await handler(context)
            except Exception as error:
                await self._after_failure(context, error)
                raise

        return admit

    async def _after_failure(self, context: Context, error: Exception) -> None:
        if isinstance(error, AlreadyDone | TelegramError | Unavailable):
            return
        if not isinstance(error, Refused):
            self._failures.note()
        with suppress(Unavailable):
            if isinstance(error, Refused):
                error.advice = " ".join(filter(None, [await advice(context, error), panel_news(context)]))
            if context.table_id and isinstance(error, Refused):
                await after_refusal(context, context.table_id)
            elif context.table_id:
                await context.tables.park_if_awaiting(context.table_id, context.player.id)

    async def on_error(self, update: object, context: Context) -> None:
        """Whoever asked hears why not, and news that could not be stored is handled again."""
        error, language = context.error, context.in_flight.language
        if language is None or not isinstance(update, Update):
            context.in_flight.failed = isinstance(
                error, Unavailable
            )  # A fault of ours would only come again.
            log.error("update_failed", exc_info=error)
            return
        text = _explanation(error, words_in(language))
        if update.callback_query:
            self._answers.send(update.callback_query.id, CallbackAnswer(text, alert=bool(text)))
        elif text and (message := update.message):
            context.notices.send(message.chat_id, Screen(text), answering(message))


def messages_for(entry: Command | Link | Text) -> filters.BaseFilter:
    """Passes only what the sender has just written: not an edit, and not somebody else's words."""
    if isinstance(entry, Command):
        matching: filters.BaseFilter = Named(list(_spellings(entry.name)))
        matching = matching | Linked(re.escape(entry.name)) if entry.has_link else matching
    else:
        matching = Linked(entry.pattern) if isinstance(entry, Link) else entry.matching
    return filters.UpdateType.MESSAGE & matching & OwnWords()


def _spellings(command: str) -> Iterator[str]:
    for words in map(words_in, LANGUAGES):
        for key in filter(words.bundle.has_message, (f"command-{command}", f"command-{command}-also")):
            yield from words(key).split(", ")


async def _follow(link: Link, context: Context) -> None:
    found = re.fullmatch(link.pattern, context.argument)
    await link.handler(context, *(found.groups() if found else ()))


async def _on_tap(entry: Tap[Any], context: Context) -> None:
    # The library lets blank data match any pattern.
    if not (context.query and context.query.data and context.match and context.user):
        raise Refused("button-unknown")
    if entry.private and context.group:
        await refuse_outdated(context)
    button, answer = entry.button.unpack(context.match), None
    context.button = button
    if not _is_second_half(context):
        answer = await entry.handler(context, button)
        if context.question or not isinstance(button, (*_CHANGE_NOTHING, *_MAY_ONLY_ASK)):
            context.note_change()
        if context.question:
            context.clock.call_later(context.tables.double_taps.seconds, context.question)
    if answer is not LATER:
        context.answer(with_panel_news(context, answer or CallbackAnswer()))


def _is_second_half(context: Context) -> bool:
    tap, guard = context.tap, context.tables.double_taps

    def is_new(first: Change) -> bool:
        """Says whether what was tapped came under the finger through the first tap, or along with it."""
        if context.ephemeral and first.tap.screen == tap.screen:
            return first.tap.looked != tap.looked
        # One of this run's that is not known yet has been tapped before Telegram answered its sending.
        unknown = BEING_POSTED if not context.ephemeral and context.is_of_this_run else NEVER_DRAWN
        drawn = context.drawn_at(context.ephemeral or context.message_id) or unknown
        # A drawing that ended just before the first tap was made may have crossed it on the way.
        has_crossed = first.tap.made_at - guard.seconds < drawn.ended_at
        if first.tap.screen == tap.screen:
            return first.tap.looked != tap.looked and (has_crossed or first.began_at < drawn.edited_at)
        arrived_at = context.in_flight.received_at
        has_moved_down = first.removed_screen and first.began_at < arrived_at
        is_just_posted = first.began_at < drawn.posted_at or (has_crossed and drawn.edited_at == -inf)
        return has_moved_down or is_just_posted or first.began_at < drawn.edited_at < arrived_at

    return guard.is_second_half(tap, is_new)


def _explanation(error: Exception | None, words: Words) -> str:
    if isinstance(error, AlreadyDone):
        return ""
    if isinstance(error, Refused):
        return f"{words(error.key, **error.variables)} {error.advice}".strip()
    if isinstance(error, TelegramError):
        log.warning("look_up_failed description=%r", description(error))
        return words("no-answer")
    passing = isinstance(error, Unavailable)
    log.log(logging.WARNING if passing else logging.ERROR, "update_failed", exc_info=error)
    return words("try-again" if passing else "fault")
