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
from telegram import Bot, Chat, Message, Update
from telegram.ext import Application, filters

from telebot.chat.bot_api.calls import last_button
from telebot.chat.delivery.answers import Answers, CallbackAnswer
from telebot.chat.intake.inbox import Arrival, Inbox, Json
from telebot.chat.intake.parsing import read_update
from telebot.chat.intake.usernames import Usernames
from telebot.runtime.clock import Clock
from telebot.runtime.tasks import RETRY_SECONDS, BackgroundTasks, Locks
from telebot.runtime.translations import words_in
from telebot.screens.screen import Screen
from telebot.store.database import Database
from telebot.tables.update_lag import PendingUpdates, UpdateLag

log = logging.getLogger(__name__)

ALLOWED_UPDATES = (Update.MESSAGE, Update.CALLBACK_QUERY, Update.MY_CHAT_MEMBER, Update.CHAT_MEMBER)
# An application notes the id of every chat and user that it meets, for a persistence that we do not have.
UPDATES_PER_APPLICATION = 100_000
STALE_SECONDS = 300

App = Application[Any, Any, Any, Any, Any, Any]
Accept = Callable[[Json], Arrival]


@dataclass(slots=True)
class InFlight:
    """An update being handled. Its handler and the error handler each get a context, but share this."""

    received_at: float
    made_at: float  # the earliest that a tap may have been, by the clock
    chat_lock: asyncio.Lock
    set_aside: Callable[[], None]  # in the inbox, so that nothing waits for this update's confirmation
    usernames: Usernames  # the bot's own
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
        """Lets the chat's other updates go on, before slow work whose order does not matter."""
        self.set_aside()
        self.unlock_chat()


IN_FLIGHT: ContextVar[InFlight] = ContextVar("in_flight")


class Staleness:
    """Picks out the messages that are too old to obey: Telegram keeps them a day, but a command means now."""

    def __init__(self, lag: UpdateLag, clock: Clock) -> None:
        self._lag, self._clock = lag, clock
        self._newest = 0.0  # by Telegram's clock
        self._is_dropping = False

    def is_stale(self, update: Update) -> bool:
        """A wrong wall clock must not silence the bot, so something else has to bear the age out."""
        if update.message is None:
            return False
        sent = update.message.date.timestamp()
        self._newest = max(self._newest, sent)
        age = min(self._clock.date() - sent, max(self._lag.longest_wait, self._newest - sent))
        is_stale = age > STALE_SECONDS and not filters.StatusUpdate.ALL.check_update(update)
        if is_stale and not self._is_dropping:
            log.info("dropping_stale_messages seconds=%d", age)
        self._is_dropping = is_stale
        return is_stale


class Dispatcher:
    def __init__(
        self,
        *,
        bot: Bot,
        build: Callable[[], Awaitable[App]],
        database: Database,
        lag: UpdateLag,
        pending: PendingUpdates,
        answers: Answers,
        reply: Callable[[int, Screen], object],  # to a private chat
        language_of: Callable[[int], str],  # a Telegram user, without the database
        clock: Clock,
        tasks: BackgroundTasks,
    ) -> None:
        self._bot, self._build, self._pending = bot, build, pending
        self._answers, self._reply, self._language_of = answers, reply, language_of
        self._lag, self._clock, self._tasks = lag, clock, tasks
        self.inbox = Inbox(database, clock, tasks)
        self._staleness = Staleness(lag, clock)
        self._usernames = Usernames(bot, clock, tasks)
        self._chat_lock = Locks()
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
        """Starts to handle an update. A repeat of one that is still in hand shares its fate."""
        return self._in_hand.get(_identity(fields)) or self._begin(Arrival(fields))

    def _begin(self, arrival: Arrival) -> Arrival:
        identity = _identity(arrival.fields)
        self._in_hand[identity] = arrival
        task = self._tasks.spawn(self._handle(arrival, identity, perf_counter()))
        task.add_done_callback(partial(self._finish, arrival, identity))
        return arrival

    def _finish(self, arrival: Arrival, identity: Hashable, task: asyncio.Task[bool]) -> None:
        self._in_hand.pop(identity, None)
        # A fault of ours would only come again, and hold up all that is behind it.
        is_done = not task.cancelled() and (task.exception() is not None or task.result())
        is_retried = not is_done and arrival.keeping and not task.cancelled()
        if not is_retried:
            self._pending.remove(identity)
        if is_done:
            self._seen[identity] = True
            self.inbox.discard(arrival)
        elif is_retried:
            self._clock.call_later(RETRY_SECONDS, partial(self._begin, arrival))
        arrival.settle(is_done)

    async def _handle(self, arrival: Arrival, identity: Hashable, received_at: float) -> bool:
        """Returns whether the update is done with, or must be tried again."""
        if identity in self._seen:
            return True
        answers, update = self._answers, read_update(arrival.fields, self._bot)
        if update is None:
            self._apologise(arrival.fields)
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
        self._pending.add(identity, sender.id if sender else None, chat.id)
        made_at = self._clock.now() - self._lag.poll_delay
        in_flight = InFlight(
            received_at, made_at, self._chat_lock(chat.id), partial(self.inbox.keep, arrival), self._usernames
        )
        in_flight.looked = _looks(query.message) if query else None
        if asking := self._usernames.refresh_for(update):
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

    def _apologise(self, fields: Json) -> None:
        """Answers an update that cannot be read at all, if it is plain who is waiting."""
        match fields:
            case {"callback_query": {"id": str(query), "from": {"id": int(user)}}}:
                text = words_in(self._language_of(user))("fault")
                self._answers.unanswered.add(query)
                self._answers.send(query, CallbackAnswer(text, alert=True))
            case {"message": {"chat": {"id": int(user), "type": "private"}}}:
                self._reply(user, Screen(words_in(self._language_of(user))("fault")))


def _looks(message: object) -> Hashable:
    """Returns a value that differs from one drawing of a tapped message to the next."""
    if not isinstance(message, Message):
        return None
    return hash((message.text, message.caption, message.edit_date, last_button(message)))


def _identity(fields: Json) -> Hashable:
    match fields:
        case {"callback_query": {"id": str(query)}}:
            return query
        case {"message": {"chat": {"id": int(chat)}, "message_id": int(number)}} if number:
            return chat, number
        case {"message": {"chat": {"id": int(chat)}, "date": int(date)}}:  # Ephemeral ones are all number 0.
            return chat, date, fields["update_id"]
    return "update", fields["update_id"]
