"""Keeps out the users and groups that the host has banned.

Another process writes the bans, so they are read on a timer and a tap is checked against memory.
"""

import logging
from contextlib import suppress

from telegram import Chat, Message, Update
from telegram.ext import ApplicationHandlerStop, filters

from telebot.chat.ban_notices import BanNotices
from telebot.chat.delivery.answers import CallbackAnswer
from telebot.chat.eviction import Eviction
from telebot.chat.handlers import adapters, privacy
from telebot.chat.intake.dispatcher import App
from telebot.chat.services import Services
from telebot.errors import Unavailable
from telebot.runtime.locks import Locks
from telebot.screens import callbacks
from telebot.store.bans import BanInForce, in_force
from telebot.store.keyed_hash import keyed_hash, read_key
from telebot.tables.events import TableChanged

log = logging.getLogger(__name__)

_BUSY_SECONDS, _IDLE_SECONDS = 2, 60  # between readings
_IDLE_AFTER = 120  # seconds without an update
_DATA_BUTTONS = (callbacks.PrivacyMenu, callbacks.Export, callbacks.AskErase, callbacks.Erase)


class Bans:
    def __init__(self, services: Services) -> None:
        self._services, self._clock = services, services.clock
        self._eviction, self._notices = Eviction(services), BanNotices(services)
        self._data_command = adapters.command("privacy", privacy.privacy_command)
        self._key = b""
        self._bans: list[BanInForce] = []
        self._users: dict[str, BanInForce] = {}  # by keyed hash
        self._groups: dict[int, BanInForce] = {}  # by Telegram's id
        self._enforced: set[tuple[str, float]] = set()
        self._lock = Locks()
        self._heard_at, self._idle = self._clock.now(), False

    async def start(self) -> None:
        """Once, before any update is handled."""
        self._key = await self._services.database.run(read_key)
        self._services.tables.events.listen(TableChanged, self._eviction.on_change)
        await self._read()
        self._set_timer()

    async def keep_out(self, application: App, update: Update, context: object) -> None:
        await self._catch_up()
        if not self._bans:
            return
        if (message := update.message) and (message.migrate_from_chat_id or message.migrate_to_chat_id):
            await self._follow_upgrade(message)
        elif ban := self._ban_on(update):
            if not ban.told and any(one.check_update(update) for one in application.handlers[0]):
                self._services.tasks.spawn(self._notices.tell_in_answer(ban, update))
            elif update.callback_query:
                self._services.answers.send(update.callback_query.id, CallbackAnswer())
            raise ApplicationHandlerStop

    async def is_banned(self, telegram_id: int) -> bool:
        await self._catch_up()
        return bool(self._users) and keyed_hash(self._key, telegram_id) in self._users

    async def _catch_up(self) -> None:
        self._heard_at = self._clock.now()
        if self._idle:  # What we know may be a minute old.
            await self._wake()

    def _ban_on(self, update: Update) -> BanInForce | None:
        chat, user = update.effective_chat, update.effective_user
        if chat and chat.id in self._groups:
            return self._groups[chat.id]
        ban = user and self._users.get(keyed_hash(self._key, user.id))
        # News of a chat holds for everyone in it, whoever caused it.
        asks = update.callback_query or (update.message and not filters.StatusUpdate.ALL.check_update(update))
        return ban if ban and asks and not self._is_about_their_data(update) else None

    def _is_about_their_data(self, update: Update) -> bool:
        if not update.effective_chat or update.effective_chat.type != Chat.PRIVATE:
            return False
        if query := update.callback_query:
            return any(button.pattern.match(query.data or "") for button in _DATA_BUTTONS)
        by_link = update.message and update.message.text == "/start privacy"
        return bool(by_link or self._data_command.check_update(update))

    async def _follow_upgrade(self, message: Message) -> None:
        """The group's row links its two ids, and one banned before it ever played has none yet."""
        old, new = (
            message.migrate_from_chat_id or message.chat_id,
            message.migrate_to_chat_id or message.chat_id,
        )
        if old in self._groups or new in self._groups:
            async with self._lock("upgrading"):  # The news comes in both chats at once.
                await self._services.groups.identify(old, message.chat.title or "")
                await self._services.chat_events.migrated(old, new)
                await self._read()

    async def _wake(self) -> None:
        async with self._lock("waking"):  # Updates that come together share one reading.
            if self._idle:
                with suppress(Unavailable):
                    await self._read()
                self._idle = False
                self._set_timer()

    def _set_timer(self) -> None:
        when = self._clock.now() + (_IDLE_SECONDS if self._idle else _BUSY_SECONDS)
        self._clock.set_job("bans", when, lambda: self._services.tasks.spawn(self._tick()))

    async def _tick(self) -> None:
        self._idle = self._clock.now() - self._heard_at > _IDLE_AFTER
        try:
            with suppress(Unavailable):  # The bans that we know of stand meanwhile.
                await self._read()
        finally:
            self._set_timer()

    async def _read(self) -> None:
        async with self._lock("reading"):  # so that an older reading cannot replace a newer
            bans = await self._services.database.run(in_force)
            if bans != self._bans:
                self._bans = bans
                self._users = {ban.digest: ban for ban in bans if not ban.chat_ids}
                self._groups = {chat_id: ban for ban in bans for chat_id in ban.chat_ids}
                self._eviction.learn(bans)
        if self._enforced != {ban.identity for ban in bans}:
            self._services.tasks.spawn(self._enforce())

    async def _enforce(self) -> None:
        """If it fails, the next reading starts it again."""
        async with self._lock("enforcing"):
            with suppress(Unavailable):
                bans = self._bans
                await self._eviction.clear_all()
                for ban in bans:
                    if not ban.told and ban.identity not in self._enforced:
                        await self._notices.tell_unasked(ban)
                self._enforced = {ban.identity for ban in bans}
                log.info("bans_in_force count=%d", len(bans))
