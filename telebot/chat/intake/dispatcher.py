"""Hands updates to the `Application`: each one once, and a chat's in the order they came."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable
from contextvars import ContextVar
from dataclasses import dataclass
from functools import partial
from time import perf_counter
from typing import Any

from cachetools import LRUCache
from telegram import Chat, Update
from telegram.ext import Application

from telebot.chat.delivery.answers import CallbackAnswer
from telebot.chat.intake.inbox import Arrival, Inbox, Json
from telebot.chat.intake.own_name import OwnName
from telebot.chat.intake.reading import apologise, read_update
from telebot.chat.intake.staleness import Staleness
from telebot.chat.intake.taps import TapReader, looks
from telebot.chat.services import Services
from telebot.runtime.locks import Locks
from telebot.tables.deadlines import RETRY_SECONDS
from telebot.tables.hearing import Hearing

log = logging.getLogger(__name__)

ALLOWED_UPDATES = (Update.MESSAGE, Update.CALLBACK_QUERY, Update.MY_CHAT_MEMBER, Update.CHAT_MEMBER)
# An application notes the id of every chat and user that it meets, for a persistence that we do not have.
UPDATES_PER_APPLICATION = 100_000

App = Application[Any, Any, Any, Any, Any, Any]
Accept = Callable[[Json], Arrival]


@dataclass(slots=True)
class InFlight:
    """An update being handled. Its handler and the error handler each get a context, but share this."""

    received_at: float
    chat_lock: asyncio.Lock
    set_aside: Callable[[], None]  # in the inbox, so that nothing waits for this update's confirmation
    looked: Hashable = None  # how the tapped message did, when it was tapped
    holds_lock: bool = False
    language: str | None = None  # to answer in, if somebody is waiting for an answer
    failed: bool = False  # `process_update` returns normally even so

    async def lock_chat(self) -> None:
        self.holds_lock = await self.chat_lock.acquire()

    def unlock_chat(self) -> None:
        if self.holds_lock:
            self.holds_lock = False
            self.chat_lock.release()

    def step_aside(self) -> None:
        """Before slow work whose order does not matter: the chat's other updates go on."""
        self.set_aside()
        self.unlock_chat()


IN_FLIGHT: ContextVar[InFlight] = ContextVar("in_flight")


class Dispatcher:
    def __init__(self, services: Services, hearing: Hearing, build: Callable[[], Awaitable[App]]) -> None:
        self._services, self._build = services, build
        self.inbox = Inbox(services.database, services.clock, services.tasks)
        self._staleness = Staleness(hearing, services.clock)
        self._own_name = OwnName(services.bot, services.clock, services.tasks)
        self._chat_lock, self._taps = Locks(), TapReader(services.bot)
        self._in_hand: dict[Hashable, Arrival] = {}
        # Telegram may deliver an update twice, and its update ids can start again at random.
        self._seen: LRUCache[Hashable, bool] = LRUCache(20_000)
        self._count = 0

    async def start(self) -> None:
        """Takes up what the last process had set aside, ahead of anything new."""
        self._application = await self._build()
        for arrival in await self.inbox.left_over():
            self._begin(arrival)

    def accept(self, fields: Json) -> Arrival:
        """A repeat of an update that is still in hand shares its fate."""
        return self._in_hand.get(_identity(fields)) or self._begin(Arrival(fields))

    def _begin(self, arrival: Arrival) -> Arrival:
        identity = _identity(arrival.fields)
        self._in_hand[identity] = arrival
        task = self._services.tasks.spawn(self._handle(arrival, identity, perf_counter()))
        task.add_done_callback(partial(self._finish, arrival, identity))
        return arrival

    def _finish(self, arrival: Arrival, identity: Hashable, task: asyncio.Task[bool]) -> None:
        self._in_hand.pop(identity, None)
        # A fault of ours would only come again, and hold up all that is behind it.
        is_done = not task.cancelled() and (task.exception() is not None or task.result())
        is_retried = not is_done and arrival.keeping and not task.cancelled()
        if not is_retried:
            self._services.unhandled.remove(identity)
        if is_done:
            self._seen[identity] = True
            self.inbox.discard(arrival)
        elif is_retried:
            self._services.clock.call_later(RETRY_SECONDS, partial(self._begin, arrival))
        arrival.settle(is_done)

    async def _handle(self, arrival: Arrival, identity: Hashable, received_at: float) -> bool:
        """Says whether it is done with."""
        if identity in self._seen:
            return True
        answers, update = self._services.answers, read_update(arrival.fields, self._services.bot, self._taps)
        if update is None:
            apologise(arrival.fields, self._services)
            return True
        if self._staleness.is_stale(update):
            return True
        chat, query = update.effective_chat, update.callback_query
        if query:
            answers.unanswered.add(query.id)
        if chat is None or chat.type == Chat.CHANNEL:
            if query:
                answers.send(query.id, CallbackAnswer())
            return True
        sender = update.effective_user
        self._services.unhandled.add(identity, sender.id if sender else None, chat.id)
        in_flight = InFlight(received_at, self._chat_lock(chat.id), partial(self.inbox.keep, arrival))
        in_flight.looked = looks(arrival.fields["callback_query"].get("message", {})) if query else None
        if asking := self._own_name.check(update):
            in_flight.set_aside()
            await asyncio.shield(asking)
        IN_FLIGHT.set(in_flight)
        await in_flight.lock_chat()
        try:
            await self._application.process_update(update)
        finally:
            in_flight.unlock_chat()
        self._count += 1
        if self._count % UPDATES_PER_APPLICATION == 0:
            self._application = await self._build()
        return not in_flight.failed


def _identity(fields: Json) -> Hashable:
    match fields:
        case {"callback_query": {"id": str(query)}}:
            return query
        case {"message": {"chat": {"id": int(chat)}, "message_id": int(number)}} if number:
            return chat, number
        case {"message": {"chat": {"id": int(chat)}, "date": int(date)}}:  # Ephemeral ones are all number 0.
            return chat, date, fields["update_id"]
    return "update", fields["update_id"]
