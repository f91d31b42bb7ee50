"""Messages other than boards and panels: answers to commands, menus and notices."""

from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass, fields

from telegram.error import BadRequest

from telebot.chat.bot_api import ephemeral, refusals
from telebot.chat.bot_api.places import MAIN, Ephemeral, Place
from telebot.chat.bot_api.sender import Redo, Sender
from telebot.chat.delivery.chat_queue import Priority, SendJob
from telebot.chat.delivery.outbox import Outbox
from telebot.players.players import Players
from telebot.runtime.clock import Clock
from telebot.screens.screen import Screen

_EPHEMERAL_SECONDS = 15  # after which Telegram refuses such an answer from a bot that is no admin


Draw = Callable[[], Awaitable[Screen]]


@dataclass(frozen=True, slots=True, kw_only=True)
class _Naming(Screen):
    draw: Draw
    erasures: int  # how many there had been when it was drawn


class Replies:
    def __init__(self, sender: Sender, outbox: Outbox, players: Players, clock: Clock) -> None:
        self._sender, self._outbox, self._players, self._clock = sender, outbox, players, clock

    async def naming(self, draw: Draw, just_drawn: Screen | None = None) -> Screen:
        """Draws a screen that names people. If anyone is erased while it waits, it is drawn again."""
        erasures, screen = self._players.erasures, just_drawn or await draw()
        parts = {one.name: getattr(screen, one.name) for one in fields(Screen)}
        return _Naming(**parts, draw=draw, erasures=erasures)

    async def _current(self, screen: Screen) -> Screen:
        if isinstance(screen, _Naming) and screen.erasures != self._players.erasures:
            return await screen.draw()
        return screen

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
            current = await self._current(screen)
            photo = await self._sender.paint(to, current)
            try:
                sent = await self._sender.send(to, current, photo, place if to == chat_id else MAIN)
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

    async def tell(self, player: int, screen: Screen, on_sent: Callable[[int], object] | None = None) -> None:
        """In their private chat, unless they have been erased since the screen was begun."""
        if chat_id := (await self._players.get(player)).telegram_id:
            self.send(chat_id, screen, on_sent=on_sent)

    def edit(self, chat_id: int, menu: int | Ephemeral, screen: Screen) -> None:
        """For a menu without a picture."""

        async def run(to: int) -> bool:
            current = await self._current(screen)
            with refusals.excusing(refusals.GONE):
                if isinstance(menu, Ephemeral):
                    await ephemeral.edit(self._sender.bot, to, *menu, current)
                else:
                    await self._sender.edit(to, menu, current, None)
            return True

        self._outbox.add(chat_id, ("edit", menu), SendJob(Priority.REPLY, run))
