"""Sends whatever is said once and not kept current: replies, menus, alerts and news.

One that gets no answer may have arrived, so it is never sent again.
"""

from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass, fields
from math import inf
from typing import NamedTuple

from telegram.error import TelegramError

from telebot.chat.bot_api import ephemeral, refusals
from telebot.chat.bot_api.places import MAIN, Ephemeral, Place
from telebot.chat.bot_api.sender import Redo, Sender
from telebot.chat.delivery.chat_queue import Priority, SendJob
from telebot.chat.delivery.outbox import Outbox, Unconfirmed, at_most_once
from telebot.players.players import Players
from telebot.runtime.clock import Clock
from telebot.screens.screen import Screen

_EPHEMERAL_SECONDS = 15  # after which Telegram refuses such an answer from a bot that is no admin

Draw = Callable[[], Awaitable[Screen]]


class Notice(NamedTuple):
    screen: Screen
    place: Place = MAIN
    rings: bool = False  # in a group; a private message always does
    on_sent: Callable[[int], object] | None = None  # is given the message's id, or 0 if that is unknown
    undo: Callable[[], Awaitable[object]] | None = None  # takes back its mark, if it surely did not go
    lapses: bool = False  # It is of no use later, so its mark stays if Telegram will not take it now.


@dataclass(frozen=True, slots=True, kw_only=True)
class _Naming(Screen):
    draw: Draw
    erasures: int  # how many there had been when it was drawn


class Notices:
    def __init__(self, sender: Sender, outbox: Outbox, players: Players, clock: Clock) -> None:
        self._sender, self._outbox, self._players, self._clock = sender, outbox, players, clock

    def once(
        self,
        chat_id: int,
        key: Hashable,
        claim: Callable[[], Awaitable[Notice | None]],
        priority: Priority = Priority.NEWS,
        portable: bool = True,
    ) -> None:
        """Calls `claim` when the chat's turn comes, and sends what it returns.

        For a message that no restart may repeat, `claim` marks it as sent in the database. One that is
        `portable` follows a group that becomes a supergroup. It replaces any waiting one with this `key`.
        """
        elsewhere: Place | None = None
        is_plain = was_refused = False

        async def run(to: int) -> bool:
            nonlocal elsewhere, is_plain, was_refused
            if (notice := await claim()) is None:
                return False
            place = (elsewhere or notice.place) if to == chat_id else MAIN
            try:
                await self._send(to, notice, place, is_plain or to in self._sender.text_only)
            except Redo:
                await _undo(notice)
                raise
            except TelegramError as error:
                is_plain |= refusals.is_refusal(error) and refusals.says(error, refusals.BAD_PICTURE)
                has_no_thread = refusals.is_refusal(error) and refusals.says(error, refusals.NO_THREAD)
                if has_no_thread and (elsewhere := place.next_best()):
                    await _undo(notice)
                    raise Redo from None
                if notice.on_sent and isinstance(error, Unconfirmed):
                    notice.on_sent(0)
                is_last_word = refusals.is_final(error, was_refused)
                was_refused |= refusals.is_refusal(error)
                if not (isinstance(error, Unconfirmed) or (notice.lapses and is_last_word)):
                    await _undo(notice)
                raise
            return True

        self._outbox.add(chat_id, key, SendJob(priority, run, portable=portable))

    async def _send(self, chat_id: int, notice: Notice, place: Place, is_plain: bool) -> None:
        screen = await self._current(notice.screen)
        photo = None if is_plain else await self._sender.paint(chat_id, screen)
        with at_most_once():
            sent = await self._sender.send(chat_id, screen, photo, place, notice.rings)
        if notice.on_sent:
            notice.on_sent(sent)

    def send(
        self,
        chat_id: int,
        screen: Screen,
        place: Place = MAIN,
        on_sent: Callable[[int], object] | None = None,
    ) -> None:
        """Sends a reply. In a group, the same one asked for again while it waits goes once."""
        until = self._clock.now() + (_EPHEMERAL_SECONDS if place.ephemeral else inf)

        async def claim() -> Notice | None:
            return Notice(screen, place, on_sent=on_sent) if self._clock.now() <= until else None

        same = ("reply", place.thread, place.ephemeral, screen.text, *map(tuple, screen.buttons))
        self.once(
            chat_id, same if chat_id < 0 else object(), claim, Priority.REPLY, portable=not place.ephemeral
        )

    async def tell(self, player: int, screen: Screen, on_sent: Callable[[int], object] | None = None) -> None:
        """Sends it to their private chat, unless they have been erased since the screen was begun."""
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

    async def naming(self, draw: Draw, just_drawn: Screen | None = None) -> Screen:
        """Draws a screen that names people. If anyone is erased while it waits, it is drawn again."""
        erasures, screen = self._players.erasures, just_drawn or await draw()
        parts = {one.name: getattr(screen, one.name) for one in fields(Screen)}
        return _Naming(**parts, draw=draw, erasures=erasures)

    async def _current(self, screen: Screen) -> Screen:
        if isinstance(screen, _Naming) and screen.erasures != self._players.erasures:
            return await screen.draw()
        return screen


async def _undo(notice: Notice) -> None:
    if notice.undo:
        await notice.undo()
