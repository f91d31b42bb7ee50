"""Hands updates to the `Application`: each one once, and a chat's in the order they came."""

import asyncio
import logging
from collections.abc import Callable, Hashable
from contextvars import ContextVar
from dataclasses import dataclass
from time import perf_counter
from typing import Any

from cachetools import LRUCache
from telegram import Bot, Chat, Update
from telegram.ext import Application

from telebot.chat.delivery.answers import Answers, CallbackAnswer
from telebot.runtime.locks import Locks
from telebot.runtime.tasks import BackgroundTasks

log = logging.getLogger(__name__)

ALLOWED_UPDATES = (Update.MESSAGE, Update.CALLBACK_QUERY, Update.MY_CHAT_MEMBER, Update.CHAT_MEMBER)

App = Application[Any, Any, Any, Any, Any, Any]
Accept = Callable[[Update], asyncio.Task[bool]]
SetHearing = Callable[[bool], None]  # is told whether updates are arriving


@dataclass(slots=True)
class InFlight:
    """An update being handled. Its handler and the error handler each get a context, but share this."""

    received_at: float
    chat_lock: asyncio.Lock
    holds_lock: bool = False
    language: str | None = None  # to answer in, if somebody is waiting for an answer
    failed: bool = False  # `process_update` returns normally even so

    def set_aside(self) -> None:
        pass

    async def lock_chat(self) -> None:
        self.holds_lock = await self.chat_lock.acquire()

    def unlock_chat(self) -> None:
        if self.holds_lock:
            self.holds_lock = False
            self.chat_lock.release()


IN_FLIGHT: ContextVar[InFlight] = ContextVar("in_flight")


class Dispatcher:
    def __init__(self, application: App, answers: Answers, tasks: BackgroundTasks) -> None:
        self._application, self._answers, self._tasks = application, answers, tasks
        self._chat_lock = Locks()
        # Telegram may deliver an update twice, and its update ids can start again at random.
        self._seen: LRUCache[Hashable, bool] = LRUCache(20_000)

    def accept(self, update: Update) -> asyncio.Task[bool]:
        """The task says whether the update is safe to confirm. If not, Telegram must send it again."""
        return self._tasks.spawn(self._handle(update, perf_counter()))

    async def _handle(self, update: Update, received_at: float) -> bool:
        chat, query, identity = update.effective_chat, update.callback_query, _identity(update)
        if identity in self._seen:
            return True
        self._seen[identity] = True
        if query:
            self._answers.unanswered.add(query.id)
        if chat is None or chat.type == Chat.CHANNEL:
            if query:
                self._answers.send(query.id, CallbackAnswer())
            return True
        IN_FLIGHT.set(in_flight := InFlight(received_at, self._chat_lock(chat.id)))
        await in_flight.lock_chat()
        try:
            await self._application.process_update(update)
        finally:
            in_flight.unlock_chat()
        if in_flight.failed:
            self._seen.pop(identity, None)
        return not in_flight.failed


def is_safe(done: asyncio.Task[bool]) -> bool:
    return not done.cancelled() and done.exception() is None and done.result()


def read_update(fields: dict[str, Any], bot: Bot) -> Update | None:
    try:
        return Update.de_json(fields, bot)
    except Exception:
        log.warning("update_unreadable", exc_info=True)
        return None


def _identity(update: Update) -> Hashable:
    if update.callback_query:
        return update.callback_query.id
    chat_id = update.effective_chat and update.effective_chat.id
    return (chat_id, update.message.message_id) if update.message else (chat_id, "", update.update_id)
