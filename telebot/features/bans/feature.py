"""Keeps out the users and groups that the host has banned.

Another process writes the bans, so they are read on a timer and a tap is checked against memory.
"""

import logging
from contextlib import suppress
from typing import Any

from sqlmodel import Session
from telegram import Chat, Message, Update
from telegram.ext import ApplicationHandlerStop, filters

from telebot.chat.contents import Command, Entry, Gate, Tap
from telebot.chat.context import Context
from telebot.chat.delivery.answers import CallbackAnswer
from telebot.chat.handlers.admission import messages_for
from telebot.chat.parts import Parts
from telebot.errors import Unavailable
from telebot.features.bans import rows
from telebot.features.bans.eviction import Eviction
from telebot.features.bans.notices import BanNotices
from telebot.features.bans.rows import BanInForce
from telebot.features.base import Feature, Features, Json, Remnant
from telebot.players.players import Groups
from telebot.runtime.dates import iso_time
from telebot.runtime.tasks import Locks
from telebot.store.models import Player
from telebot.store.players import keyed_hash, read_key

log = logging.getLogger(__name__)

_BUSY_SECONDS, _IDLE_SECONDS = 2, 60  # between readings
_IDLE_AFTER = 120  # seconds without an update


class Bans(Feature):
    def __init__(self, parts: Parts, features: Features) -> None:
        self._database, self._clock, self._tasks = parts.database, parts.clock, parts.tasks
        self._chat_events = parts.chat_events
        self._eviction, self._notices = Eviction(parts.tables, parts.database, parts.tasks), BanNotices(parts)
        self._answers = parts.answers
        self.still_open: list[Command | Tap[Any]] = []  # to someone who is banned, in their private chat
        parts.players.bars.append(self._is_banned)
        self._key = b""
        self._bans: list[BanInForce] = []
        self._users: dict[str, BanInForce] = {}  # by keyed hash
        self._groups: dict[int, BanInForce] = {}  # by Telegram's id
        self._enforced: set[tuple[str, float]] = set()
        self._lock = Locks()
        self._heard_at, self._idle = self._clock.now(), False

    def contents(self) -> list[Entry]:
        return [Gate(self._keep_out)]

    async def export(self, player: Player) -> Json:
        ban = await self._database.run(rows.of_player, player.id)
        return {"ban": ban and {"since": iso_time(ban.banned_at), "told": ban.told, "keyed_hash": ban.digest}}

    def erase(self, session: Session, player: Player) -> None:
        rows.unlink(session, player.id)

    async def remnant(self, player: Player) -> Remnant | None:
        is_banned = await self._database.run(rows.bans_on, player.telegram_id or 0)
        return Remnant("privacy-only-ban", "privacy-ban-stays") if is_banned else None

    async def start(self) -> None:
        self._key = await self._database.run(read_key)
        await self._read()
        self._set_timer()

    async def _keep_out(self, update: Update, context: Context) -> None:
        await self._catch_up()
        if not self._bans:
            return
        if (message := update.message) and (message.migrate_from_chat_id or message.migrate_to_chat_id):
            await self._follow_upgrade(message, context.groups)
        elif ban := self._ban_on(update):
            if not ban.told and any(one.check_update(update) for one in context.application.handlers[0]):
                self._tasks.spawn(self._notices.tell_in_answer(ban, update))
            elif update.callback_query:
                self._answers.send(update.callback_query.id, CallbackAnswer())
            raise ApplicationHandlerStop

    async def _is_banned(self, telegram_id: int) -> bool:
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
        return ban if ban and asks and not self._is_still_open(update) else None

    def _is_still_open(self, update: Update) -> bool:
        if not update.effective_chat or update.effective_chat.type != Chat.PRIVATE:
            return False
        if query := update.callback_query:
            return any(
                one.button.pattern.match(query.data or "") for one in self.still_open if isinstance(one, Tap)
            )
        return any(
            messages_for(one).check_update(update) for one in self.still_open if isinstance(one, Command)
        )

    async def _follow_upgrade(self, message: Message, groups: Groups) -> None:
        """The group's row links its two ids, and one banned before it ever played has none yet."""
        old, new = (
            message.migrate_from_chat_id or message.chat_id,
            message.migrate_to_chat_id or message.chat_id,
        )
        if old in self._groups or new in self._groups:
            async with self._lock("upgrading"):  # The news comes in both chats at once.
                await groups.identify(old, message.chat.title or "")
                await self._chat_events.migrated(old, new)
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
        self._clock.set_job("bans", when, lambda: self._tasks.spawn(self._tick()))

    async def _tick(self) -> None:
        self._idle = self._clock.now() - self._heard_at > _IDLE_AFTER
        try:
            await self._read()  # In an outage, the bans that we know of stand.
        finally:
            self._set_timer()

    async def _read(self) -> None:
        async with self._lock("reading"):  # so that an older reading cannot replace a newer
            bans = await self._database.run(rows.in_force)
            if bans != self._bans:
                self._bans = bans
                self._users = {ban.digest: ban for ban in bans if not ban.chat_ids}
                self._groups = {chat_id: ban for ban in bans for chat_id in ban.chat_ids}
                self._eviction.learn(bans)
        if self._enforced != {ban.identity for ban in bans}:
            self._tasks.spawn(self._enforce())

    async def _enforce(self) -> None:
        """If it fails, the next reading starts it again."""
        async with self._lock("enforcing"):
            bans = self._bans
            await self._eviction.clear_all()
            for ban in bans:
                if not ban.told and ban.identity not in self._enforced:
                    await self._notices.tell_unasked(ban)
            self._enforced = {ban.identity for ban in bans}
            log.info("bans_in_force count=%d", len(bans))
