"""Messages other than boards and panels: answers to commands, menus and notices."""

from collections.abc import Callable, Hashable

from telegram.error import BadRequest

from telebot.chat.bot_api import ephemeral, refusals
from telebot.chat.bot_api.places import MAIN, Ephemeral, Place
from telebot.chat.bot_api.sender import Redo, Sender
from telebot.chat.delivery.chat_queue import Priority, SendJob
from telebot.chat.delivery.outbox import Outbox
from telebot.runtime.clock import Clock
from telebot.screens.screen import Screen

_EPHEMERAL_SECONDS = 15  # after which Telegram refuses such an answer from a bot that is no admin


class Replies:
    def __init__(self, sender: Sender, outbox: Outbox, clock: Clock) -> None:
        self._sender, self._outbox, self._clock = sender, outbox, clock

    def send(
        self,
        chat_id: int,
        screen: Screen,
        place: Place = MAIN,
        on_sent: Callable[[int], object] | None = None,
    ) -> None:
        """In a group, the same reply asked for again while it waits goes once. `on_sent` gets its id."""
        asked_at = self._clock.now()

        async def run(to: int) -> bool:
            nonlocal place
            if place.ephemeral and self._clock.now() > asked_at + _EPHEMERAL_SECONDS:
                return False
            photo = await self._sender.paint(to, screen)
            try:
                sent = await self._sender.send(to, screen, photo, place if to == chat_id else MAIN)
            except BadRequest as error:
                if not (refusals.says(error, refusals.NO_THREAD) and (elsewhere := place.next_best())):
                    raise
                place = elsewhere
                raise Redo from None
            if on_sent:
                on_sent(sent)
            return True

        same = ("reply", place.thread, place.ephemeral, screen.text, *map(tuple, screen.buttons))
        key: Hashable = same if chat_id < 0 else object()
        priority = Priority.NEW_PANEL if place.ephemeral else Priority.REPLY  # as pressed for time
        job = SendJob(priority, run, portable=not place.ephemeral, dispensable=True)
        self._outbox.add(chat_id, key, job)

    def edit(self, chat_id: int, menu: int | Ephemeral, screen: Screen) -> None:
        """For a menu without a picture."""

        async def run(to: int) -> bool:
            with refusals.excusing(refusals.GONE):
                if isinstance(menu, Ephemeral):
                    await ephemeral.edit(self._sender.bot, to, *menu, screen)
                else:
                    await self._sender.edit(to, menu, screen, None)
            return True

        self._outbox.add(chat_id, ("edit", menu), SendJob(Priority.REPLY, run))
