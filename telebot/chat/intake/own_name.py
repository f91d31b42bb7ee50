"""Notices that the bot has a new username, which Telegram does not announce."""

import asyncio
import logging
import re
from math import inf

from telegram import Bot, Message, Update
from telegram.error import TelegramError

from telebot.runtime.clock import Clock
from telebot.runtime.tasks import BackgroundTasks

log = logging.getLogger(__name__)

_ADDRESSEE = re.compile(r"/\w+@(\w+)", re.ASCII)
_REST_SECONDS = 60  # An admin bot sees every other bot's commands.


class OwnName:
    def __init__(self, bot: Bot, clock: Clock, tasks: BackgroundTasks) -> None:
        self._bot, self._clock, self._tasks = bot, clock, tasks
        self._asked_at = -inf
        self._asking: asyncio.Task[None] | None = None

    def check(self, update: Update) -> asyncio.Task[None] | None:
        """Returns what a command must wait for, if it is addressed to a name that may now be ours."""
        name = self._name_in(update)
        if name is None or name.lower() == self._bot.username.lower():
            return None
        if self._clock.now() > self._asked_at + _REST_SECONDS:
            self._asked_at, self._asking = self._clock.now(), self._tasks.spawn(self._ask())
        return self._asking if update.message and self._asking and not self._asking.done() else None

    def _name_in(self, update: Update) -> str | None:
        if message := update.message:
            addressee = _ADDRESSEE.match(message.text or message.caption or "")
            return addressee[1] if addressee else None
        tapped = update.callback_query and update.callback_query.message
        sender = tapped.from_user if isinstance(tapped, Message) else None
        return sender.username if sender and sender.id == self._bot.id else None

    async def _ask(self) -> None:
        old = self._bot.username
        try:
            if (await self._bot.get_me()).username != old:
                log.info("renamed bot=%s", self._bot.username)
        except TelegramError:
            self._asked_at = -inf
