"""Takes their seats from people who are no longer in the group."""

import logging
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from cachetools import TTLCache
from telegram import Bot, ChatMember
from telegram.error import TelegramError

from telebot.chat.bot_api import calls, refusals
from telebot.chat.bot_api.places import ThreadKind
from telebot.chat.delivery.messages import Messages
from telebot.errors import Unavailable
from telebot.players.groups import Groups
from telebot.runtime.clock import Clock
from telebot.runtime.tasks import BackgroundTasks
from telebot.store.models import Player
from telebot.tables import seating
from telebot.tables.public import OPEN
from telebot.tables.service import Tables
from telebot.tables.table import Table

log = logging.getLogger(__name__)

_TRUSTED_SECONDS = 60


@dataclass
class Membership:
    bot: Bot
    tables: Tables
    groups: Groups
    messages: Messages
    clock: Clock
    tasks: BackgroundTasks

    def __post_init__(self) -> None:
        self._asked: TTLCache[tuple[int, int], bool] = TTLCache(20_000, _TRUSTED_SECONDS, self.clock.now)

    async def unseat(self, group_id: int, player: Player) -> None:
        for table in await self.tables.in_group(group_id, OPEN):
            await self.tables.change(table.id, partial(seating.remove, player=player.id))

    async def has_gone(self, table: Table, player: Player) -> bool:
        """Asks Telegram, which need not have told us. If it will not say, they are still there."""
        chat_id = table.group_id and (await self.groups.get(table.group_id)).telegram_id
        if not (chat_id and player.telegram_id):
            return False
        try:
            member = await self.bot.get_chat_member(chat_id, player.telegram_id)
        except TelegramError as error:
            log.info("member_unknown table=%d description=%r", table.id, refusals.description(error))
            return False
        thread = (await self.messages.of(table)).thread
        if thread and thread.kind is not ThreadKind.TOPIC:  # People write there without joining.
            return member.status == ChatMember.BANNED
        return not calls.is_in_chat(member)

    def check_later(self, table: Table, player: Player) -> None:
        """For someone who plays from the private chat. Their move does not wait for the answer."""
        if table.group_id and (table.group_id, player.id) not in self._asked:
            self._asked[table.group_id, player.id] = True
            self.tasks.spawn(self._check(table, table.group_id, player))

    async def _check(self, table: Table, group_id: int, player: Player) -> None:
        with suppress(Unavailable):  # A later move asks again.
            if await self.has_gone(table, player):
                await self.unseat(group_id, player)
