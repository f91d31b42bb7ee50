"""Takes their seats from people who are no longer in the group."""

import logging
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial

from cachetools import TTLCache
from telegram import Bot, ChatMember
from telegram.error import TelegramError

from telebot.chat.bot_api import calls, refusals
from telebot.chat.bot_api.places import ThreadKind
from telebot.chat.delivery.messages import Messages
from telebot.chat.delivery.replies import Replies
from telebot.chat.table_screens import TableScreens
from telebot.contests.championships import Championships
from telebot.errors import Unavailable
from telebot.players.groups import Groups
from telebot.runtime.clock import Clock
from telebot.runtime.tasks import BackgroundTasks
from telebot.screens.screen import Screen
from telebot.store.models import Group, Player
from telebot.tables import seating
from telebot.tables.events import TableChanged
from telebot.tables.public import OPEN, Status
from telebot.tables.service import Tables
from telebot.tables.table import Table

log = logging.getLogger(__name__)

_TRUSTED_SECONDS = 60


class Standing(Enum):
    MEMBER = auto()
    LEFT = auto()
    BANNED = auto()
    UNKNOWN = auto()


@dataclass
class Membership:
    bot: Bot
    tables: Tables
    championships: Championships
    groups: Groups
    messages: Messages
    screens: TableScreens
    replies: Replies
    clock: Clock
    tasks: BackgroundTasks

    def __post_init__(self) -> None:
        self._asked: TTLCache[tuple[int, int], bool] = TTLCache(20_000, _TRUSTED_SECONDS, self.clock.now)

    async def unseat(self, group_id: int, player: Player, expelled: bool) -> None:
        remove = partial(seating.remove, player=player.id, expelled=expelled)
        for table in await self.tables.in_group(group_id, OPEN):
            # A finished game's end stays in the chat as it is.
            ends_quietly = table.status is Status.OVER and table.players == [player.id]
            await self.tables.change(table.id, remove, visible=not ends_quietly)
        await self.championships.remove(player.id, group_id, expelled)

    async def standing(self, table: Table, player: Player) -> Standing:
        """Asks Telegram, which need not have told us that they went."""
        group = await self.groups.get(table.group_id) if table.group_id else None
        if not (group and group.telegram_id and player.telegram_id):
            return Standing.UNKNOWN
        try:
            member = await self.bot.get_chat_member(group.telegram_id, player.telegram_id)
        except TelegramError as error:
            log.info("member_unknown table=%d description=%r", table.id, refusals.description(error))
            return Standing.UNKNOWN
        if calls.is_in_chat(member):
            return Standing.MEMBER
        if member.status == ChatMember.BANNED:
            return Standing.BANNED
        thread = (await self.messages.of(table)).thread
        needs_no_joining = group.settings.serves != "members" or (thread and thread.kind != ThreadKind.TOPIC)
        return Standing.UNKNOWN if needs_no_joining else Standing.LEFT

    async def has_gone(self, group: Group, player: Player) -> bool:
        """False unless Telegram says so."""
        if not (group.telegram_id and player.telegram_id):
            return False
        try:
            member = await self.bot.get_chat_member(group.telegram_id, player.telegram_id)
        except TelegramError:
            return False
        must_join = group.settings.serves == "members"
        return member.status == ChatMember.BANNED or (must_join and not calls.is_in_chat(member))

    async def act_on(self, standing: Standing, group_id: int, player: Player) -> bool:
        """Says whether they have lost their seats."""
        if has_gone := standing in (Standing.LEFT, Standing.BANNED):
            await self.unseat(group_id, player, expelled=standing is Standing.BANNED)
        return has_gone

    def on_change(self, change: TableChanged) -> None:
        """Nobody could be unseated while the table was parked."""
        before, table = change
        if before and before.status is Status.PARKED and table.status is not Status.PARKED and table.group_id:
            self.tasks.spawn(self._check_everyone(table, table.group_id))

    async def _check_everyone(self, table: Table, group_id: int) -> None:
        with suppress(Unavailable):
            for one in sorted(table.people):
                await self._check(table, group_id, await self.screens.players.get(one))

    def check_later(self, table: Table, player: Player) -> None:
        """For someone who plays from the private chat. Their move does not wait for the answer."""
        if table.group_id and (table.group_id, player.id) not in self._asked:
            self._asked[table.group_id, player.id] = True
            self.tasks.spawn(self._check(table, table.group_id, player))

    async def _check(self, table: Table, group_id: int, player: Player) -> None:
        with suppress(Unavailable):  # A later move asks again.
            if await self.act_on(await self.standing(table, player), group_id, player) and player.telegram_id:
                words = await self.screens.words_of(player, table)
                self.replies.send(player.telegram_id, Screen(words("not-in-group")))
