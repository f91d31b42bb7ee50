"""Sends and edits screens, uploading no picture twice and giving way to what a server or a group refuses."""

import asyncio
import logging
from collections.abc import Callable, Hashable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import replace
from math import inf
from time import perf_counter
from typing import Any, NamedTuple

from cachetools import LRUCache, TTLCache
from telegram import Bot, InputMediaPhoto, LinkPreviewOptions, Message
from telegram.constants import ParseMode
from telegram.error import BadRequest

from telebot.chat.bot_api.calls import keyboard
from telebot.chat.bot_api.places import MAIN, Place
from telebot.chat.bot_api.refusals import UNCHANGED, description, excusing, says
from telebot.pictures import DRAWING_THREAD
from telebot.runtime.clock import Clock
from telebot.screens.screen import Screen, without_countdown

log = logging.getLogger(__name__)

_NO_PHOTOS, _BAD_FILE, _BAD_TAG = (
    "rights to send photos|send_(photos|media)_forbidden",
    "file|media",
    "tg-time",
)
_BAD_BUTTON = "button(?!_data)"  # A bad address and an old server are each worded in several ways.
_NO_PREVIEW = LinkPreviewOptions(is_disabled=True)
_NO_PHOTOS_SECONDS = 3600  # Telegram does not say when a group allows them again.
_EDITED_AT_ONCE = 6  # photos in one chat: its tables' boards or panels, and what it has just been sent


class Redo(Exception):
    """The call was refused for something that the next one will do without."""


class Photo(NamedTuple):
    key: Hashable
    content: bytes | str  # to upload, or Telegram's id for it


class Drawn(NamedTuple):
    """When this process drew a message. The first two are by `perf_counter`, to be ordered among taps."""

    posted_at: float
    edited_at: float  # when its last edit began, or `-inf`
    ended_at: float  # its last call, even a failed one, by the clock; `inf` until then


NEVER_DRAWN, BEING_POSTED = Drawn(-inf, -inf, -inf), Drawn(inf, inf, inf)


class Sender:
    def __init__(
        self,
        bot: Bot,
        clock: Clock,
        on_send: Callable[[int, int, float], None],
        while_drawing: Callable[[int], AbstractContextManager[object]] = nullcontext,  # for a chat
    ) -> None:
        self.bot, self._clock, self._while_drawing = bot, clock, while_drawing
        self._on_send = on_send  # is told the chat, the message and when
        self.text_only: TTLCache[int, bool] = TTLCache(50_000, _NO_PHOTOS_SECONDS, clock.now)  # groups
        self._file_ids: LRUCache[Hashable, str] = LRUCache(2000)
        self._shown: LRUCache[int, dict[int, Hashable]] = LRUCache(20_000)  # photos by chat and message
        self.drawn: LRUCache[Hashable, Drawn] = LRUCache(20_000)  # by chat and message
        self.on_drawn: list[Callable[[int, int, Screen], None]] = []  # are told the chat and the message too
        self._countdowns = self._optional_buttons = True

    async def paint(self, chat_id: int, screen: Screen) -> Photo | None:
        """None for a screen with no picture, or one whose picture fails: its text is enough to play by."""
        if screen.picture is None:
            return None
        if file_id := self._file_ids.get(screen.picture_key):
            return Photo(screen.picture_key, file_id)
        try:
            with self._while_drawing(chat_id):
                content = await asyncio.wrap_future(DRAWING_THREAD.submit(screen.picture))
        except Exception:
            log.exception("picture_failed")
            return None
        return Photo(screen.picture_key or hash(content), content)

    async def send(
        self, chat_id: int, screen: Screen, photo: Photo | None, place: Place = MAIN, rings: bool = False
    ) -> int:
        """Returns the message's id, 0 for an ephemeral one. In a group it is silent unless it `rings`."""
        text, screen = self._text(screen), self._acceptable(screen)
        common: dict[str, Any] = {
            "parse_mode": ParseMode.HTML,
            "disable_notification": (chat_id < 0 and not rings) or None,
            "reply_markup": keyboard(screen),
            "api_kwargs": place.parameters(),
        }
        with self._giving_way(chat_id, screen, photo):
            if screen.file:
                name, content = screen.file
                message = await self.bot.send_document(chat_id, content, text, filename=name, **common)
            elif photo:
                message = await self.bot.send_photo(chat_id, photo.content, text, **common)
                self._remember(chat_id, message.message_id, screen, photo, message)
            else:
                message = await self.bot.send_message(
                    chat_id, text, link_preview_options=_NO_PREVIEW, **common
                )
        if message.message_id:
            self.drawn[chat_id, message.message_id] = Drawn(perf_counter(), -inf, self._clock.now())
            self._on_send(chat_id, message.message_id, self._clock.now())
            self._tell_drawn(chat_id, message.message_id, screen)
        return message.message_id

    async def edit(self, chat_id: int, message_id: int, screen: Screen, photo: Photo | None) -> None:
        """The message must be a photo if, and only if, there is one."""
        screen = self._acceptable(screen)
        text, html, result = self._text(screen), ParseMode.HTML, None
        common: dict[str, Any] = {
            "chat_id": chat_id,
            "message_id": message_id,
            "reply_markup": keyboard(screen),
        }
        # Forgotten for now, since a call that fails may still have taken effect.
        shown = self._shown.get(chat_id, {}).pop(message_id, None)
        with (
            self._redrawing(chat_id, message_id),
            self._giving_way(chat_id, screen, photo),
            excusing(UNCHANGED),
        ):
            if photo is None:
                await self.bot.edit_message_text(
                    text, parse_mode=html, link_preview_options=_NO_PREVIEW, **common
                )
            elif photo.key == shown:
                await self.bot.edit_message_caption(caption=text, parse_mode=html, **common)
            else:
                result = await self.bot.edit_message_media(
                    InputMediaPhoto(photo.content, text, html), **common
                )
        if photo:
            self._remember(chat_id, message_id, screen, photo, result)
        self._tell_drawn(chat_id, message_id, screen)

    def _tell_drawn(self, chat_id: int, message_id: int, screen: Screen) -> None:
        for listener in self.on_drawn:
            listener(chat_id, message_id, screen)

    def _text(self, screen: Screen) -> str:
        return screen.text if self._countdowns else without_countdown(screen.text)

    def _acceptable(self, screen: Screen) -> Screen:
        if self._optional_buttons:
            return screen
        return replace(screen, buttons=[[one for one in row if not one.optional] for row in screen.buttons])

    def _remember(self, chat_id: int, message_id: int, screen: Screen, photo: Photo, result: object) -> None:
        shown = self._shown.setdefault(chat_id, {})
        shown[message_id] = photo.key
        if len(shown) > _EDITED_AT_ONCE:
            del shown[next(iter(shown))]
        if screen.picture_key and isinstance(result, Message) and result.photo:
            self._file_ids[screen.picture_key] = result.photo[-1].file_id

    @contextmanager
    def _redrawing(self, chat_id: int, message_id: int) -> Iterator[None]:
        key = chat_id, message_id
        self.drawn[key] = drawn = Drawn(self.drawn.get(key, NEVER_DRAWN).posted_at, perf_counter(), inf)
        try:
            yield
        finally:
            self.drawn[key] = drawn._replace(ended_at=self._clock.now())

    @contextmanager
    def _giving_way(self, chat_id: int, screen: Screen, photo: Photo | None) -> Iterator[None]:
        try:
            yield
        except BadRequest as error:
            # First, since this refusal may quote an address with any word in it.
            if says(error, _BAD_BUTTON) and any(one.optional for row in screen.buttons for one in row):
                if self._optional_buttons:
                    log.warning("live_table_button_refused description=%r", description(error))
                self._optional_buttons = False
            elif photo and chat_id < 0 and chat_id not in self.text_only and says(error, _NO_PHOTOS):
                self.text_only[chat_id] = True
            elif photo and isinstance(photo.content, str) and says(error, _BAD_FILE):
                self._file_ids.pop(photo.key, None)
            elif self._countdowns and says(error, _BAD_TAG):
                log.warning("countdowns_unsupported")
                self._countdowns = False
            else:
                raise
            raise Redo from None
