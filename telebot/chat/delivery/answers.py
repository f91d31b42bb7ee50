"""Answers each tap once. Answers are outside every chat's budget, but Telegram waits only 15 seconds."""

import logging
from collections.abc import Callable
from functools import partial
from time import perf_counter
from typing import NamedTuple

from telegram import Bot
from telegram.error import NetworkError, RetryAfter, TelegramError

from telebot.chat.bot_api.refusals import description, is_refusal, says
from telebot.runtime.clock import Clock
from telebot.runtime.tasks import BackgroundTasks
from telebot.screens.screen import POPUP_LIMIT, clip

log = logging.getLogger(__name__)

_RETRY_AFTER = (0.2, 0.8, 2, 4)


class CallbackAnswer(NamedTuple):
    """What the tapper alone sees. It never becomes a message, so it may show their hand."""

    text: str = ""
    alert: bool = False  # a pop-up to dismiss, rather than a passing toast
    url: str = ""
    on_shown: Callable[[float], None] | None = None  # is told when


LATER = CallbackAnswer()  # from a handler that will answer the tap itself


class Answers:
    def __init__(self, bot: Bot, clock: Clock, tasks: BackgroundTasks) -> None:
        self._bot, self._clock, self._tasks = bot, clock, tasks
        self.unanswered: set[str] = set()

    def send(self, query_id: str, answer: CallbackAnswer) -> None:
        if query_id in self.unanswered:
            self.unanswered.remove(query_id)
            self._tasks.spawn(self._call(query_id, answer, 0))

    async def _call(self, query_id: str, answer: CallbackAnswer, tries: int) -> None:
        text = clip(answer.text, POPUP_LIMIT)
        try:
            await self._bot.answer_callback_query(
                query_id, text or None, answer.alert or None, answer.url or None
            )
        except TelegramError as error:
            passing = isinstance(error, NetworkError | RetryAfter) and not is_refusal(error)
            if passing and tries < len(_RETRY_AFTER):
                again = partial(self._call, query_id, answer, tries + 1)
                self._clock.call_later(_RETRY_AFTER[tries], lambda: self._tasks.spawn(again()))
            else:  # Whatever the tap did stands.
                level = logging.INFO if says(error, "query is too old") else logging.WARNING
                log.log(level, "answer_lost description=%r", description(error))
        else:
            if answer.on_shown:
                answer.on_shown(perf_counter())
