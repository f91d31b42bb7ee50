"""Answers each tap once. Answers are outside every chat's budget, but Telegram waits only 15 seconds."""

import logging
from functools import partial

from telegram import Bot
from telegram.error import BadRequest, NetworkError, RetryAfter, TelegramError

from telebot.chat.visit import Answer, Visit
from telebot.runtime.clock import Clock
from telebot.runtime.tasks import BackgroundTasks
from telebot.screens.screen import POPUP_LIMIT, clip

log = logging.getLogger(__name__)

_RETRY_AFTER = (0.2, 0.8, 2, 4)


class Answers:
    def __init__(self, bot: Bot, clock: Clock, background: BackgroundTasks) -> None:
        self._bot, self._clock, self._background = bot, clock, background
        self.arrivals = 0  # counts the updates that have come in

    def give(self, visit: Visit, answer: Answer) -> None:
        if visit.query_id is not None and not visit.answered:
            visit.answered = True
            self.to_query(visit.query_id, answer)

    def to_query(self, query_id: str, answer: Answer, tries: int = 0) -> None:
        self._background.spawn(self._send(query_id, answer, tries))

    async def _send(self, query_id: str, answer: Answer, tries: int) -> None:
        text = clip(answer.text, POPUP_LIMIT) or None
        try:
            await self._bot.answer_callback_query(query_id, text, answer.alert or None, answer.url or None)
        except TelegramError as error:
            passing = isinstance(error, NetworkError | RetryAfter) and not isinstance(error, BadRequest)
            if passing and tries < len(_RETRY_AFTER):
                self._clock.call_later(
                    _RETRY_AFTER[tries], partial(self.to_query, query_id, answer, tries + 1)
                )
            else:  # Most likely too late. Whatever the tap did stands.
                log.info("answer_lost", exc_info=True)
        else:
            if answer.when_shown:
                answer.when_shown(self.arrivals)
