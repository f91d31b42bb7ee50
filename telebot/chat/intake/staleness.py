"""Telegram keeps messages for a day, but a command means "now"."""

import logging

from telegram import Update
from telegram.ext import filters

from telebot.runtime.clock import Clock
from telebot.tables.hearing import Hearing

log = logging.getLogger(__name__)

STALE_SECONDS = 300


class Staleness:
    def __init__(self, hearing: Hearing, clock: Clock) -> None:
        self._hearing, self._clock = hearing, clock
        self._newest = 0.0  # by Telegram's clock
        self._is_dropping = False

    def is_stale(self, update: Update) -> bool:
        """A wrong wall clock must not silence the bot, so something else has to bear the age out."""
        if update.message is None:
            return False
        sent = update.message.date.timestamp()
        self._newest = max(self._newest, sent)
        age = min(self._clock.date() - sent, max(self._hearing.longest_wait, self._newest - sent))
        is_stale = age > STALE_SECONDS and not filters.StatusUpdate.ALL.check_update(update)
        if is_stale and not self._is_dropping:
            log.info("dropping_stale_messages seconds=%d", age)
        self._is_dropping = is_stale
        return is_stale
