"""Keeps track of the bot's usernames. It can have several, and Telegram announces no change to them."""

import asyncio
import logging
import re
from contextlib import suppress
from math import inf

from telegram import Bot, Message, Update
from telegram.error import TelegramError

from telebot.chat.bot_api.refusals import is_refusal
from telebot.runtime.clock import Clock
from telebot.runtime.tasks import BackgroundTasks

log = logging.getLogger(__name__)

_ADDRESSEE = re.compile(r"/\w+@(\w+)", re.ASCII)
_REST_SECONDS = 60  # An admin bot sees every other bot's commands.


class Usernames:
    def __init__(self, bot: Bot, clock: Clock, tasks: BackgroundTasks) -> None:
        self._bot, self._clock, self._tasks = bot, clock, tasks
        self._active: tuple[str, ...] = ()  # getMe gives only the first
        self._asked_at = -inf
        self._asking: asyncio.Task[None] | None = None

    def __contains__(self, name: str) -> bool:
        return name.lower() in map(str.lower, (self._bot.username, *self._active))

    def refresh_for(self, update: Update) -> asyncio.Task[None] | None:
        """Asks Telegram if the update has a name other than our first. Returns what a command must await."""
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
                self._active = ()
                log.info("renamed bot=%s", self._bot.username)
            with suppress(TypeError):  # The library requires fields that an older server does not send.
                self._active = (await self._bot.get_chat(self._bot.id)).active_usernames
        except TelegramError as error:
            if not is_refusal(error):
                self._asked_at = -inf
