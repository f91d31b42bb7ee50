"""Messages other than boards and panels: answers to commands, menus and notices."""

from collections.abc import Hashable
from dataclasses import replace

from telegram import Bot
from telegram.error import BadRequest

from telebot.chat import api
from telebot.chat.delivery.outbox import Errand, Outbox, Urgency
from telebot.screens.screen import Screen


class Notes:
    def __init__(self, bot: Bot, outbox: Outbox) -> None:
        self._bot, self._outbox = bot, outbox

    def send(
        self, chat_id: int, screen: Screen, thread_id: int | None = None, reply_to: int | None = None
    ) -> None:
        """In a group, the same note asked for again while it waits goes once."""

        async def run(to: int) -> bool:
            try:
                await api.send(self._bot, to, screen, thread_id, reply_to if to == chat_id else None)
            except BadRequest as error:
                if not api.is_shut_out(error):
                    raise
            return True

        key: Hashable = ("note", thread_id, screen.text) if chat_id < 0 else object()
        self._outbox.add(chat_id, key, Errand(Urgency.NOTE, run, portable=True))

    def edit(self, chat_id: int, message_id: int, screen: Screen) -> None:
        """For a menu without a picture."""

        async def run(to: int) -> bool:
            try:
                await api.edit(self._bot, to, message_id, replace(screen, picture=None))
            except BadRequest as error:
                if not (api.is_gone(error) or api.is_shut_out(error)):
                    raise
            return True

        self._outbox.add(chat_id, ("edit", message_id), Errand(Urgency.NOTE, run))
