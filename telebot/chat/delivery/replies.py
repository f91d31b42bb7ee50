"""Messages other than boards and panels: answers to commands, menus and notices."""

from collections.abc import Hashable

from telebot.chat.bot_api import calls
from telebot.chat.bot_api.sender import Sender
from telebot.chat.delivery.outbox import Outbox, Priority, SendJob
from telebot.screens.screen import Screen


class Replies:
    def __init__(self, sender: Sender, outbox: Outbox) -> None:
        self._sender, self._outbox = sender, outbox

    def send(self, chat_id: int, screen: Screen, thread_id: int | None = None, quote: int = 0) -> None:
        """In a group, the same reply asked for again while it waits goes once."""

        async def run(to: int) -> bool:
            photo = await self._sender.paint(screen)
            with calls.excusing(calls.SHUT_OUT):
                await self._sender.send(to, screen, photo, thread_id, quote if to == chat_id else 0)
            return True

        key: Hashable = (
            ("reply", thread_id, screen.text, *map(tuple, screen.buttons)) if chat_id < 0 else object()
        )
        self._outbox.add(chat_id, key, SendJob(Priority.REPLY, run, portable=True))

    def edit(self, chat_id: int, message_id: int, screen: Screen) -> None:
        """For a menu without a picture."""

        async def run(to: int) -> bool:
            with calls.excusing(calls.GONE, calls.SHUT_OUT):
                await self._sender.edit(to, message_id, screen, None)
            return True

        self._outbox.add(chat_id, ("edit", message_id), SendJob(Priority.REPLY, run))
