"""Finds out who is still in a table's group, and takes their seats from those who are not."""

import logging
from enum import Enum, auto
from functools import partial

from cachetools import TTLCache
from telegram import Bot, ChatMember
from telegram.error import TelegramError

from telebot.chat.bot_api import calls, refusals
from telebot.chat.bot_api.places import ThreadKind
from telebot.chat.delivery.boards import Boards
from telebot.chat.delivery.notices import Notices
from telebot.chat.events import MemberLeft
from telebot.players.players import Players
from telebot.runtime.clock import Clock
from telebot.runtime.events import AwaitedEvents
from telebot.runtime.tasks import BackgroundTasks
from telebot.screens.screen import Screen
from telebot.store.models import Group, Player
from telebot.table_views import TableViews
from telebot.tables import seating
from telebot.tables.events import StatusChanged
from telebot.tables.public import OPEN, Status
from telebot.tables.service import Tables
from telebot.tables.table import Table

log = logging.getLogger(__name__)

_TRUSTED_SECONDS = 60
_ANSWER_SECONDS = 10  # so that a page which keeps connecting does not keep Telegram busy


class Standing(Enum):
    MEMBER = auto()
    LEFT = auto()
    BANNED = auto()
    UNKNOWN = auto()


class Membership:
    def __init__(
        self,
        bot: Bot,
        news: AwaitedEvents,
        tables: Tables,
        views: TableViews,
        players: Players,
        boards: Boards,
        notices: Notices,
        clock: Clock,
        tasks: BackgroundTasks,
    ) -> None:
        self._bot, self._news, self._tables, self._views = bot, news, tables, views
        self._players, self._boards, self._notices, self._tasks = players, boards, notices, tasks
        self._asked: TTLCache[tuple[int, int], bool] = TTLCache(20_000, _TRUSTED_SECONDS, clock.now)
        self._answers: TTLCache[tuple[int, int], Standing] = TTLCache(20_000, _ANSWER_SECONDS, clock.now)
        tables.events.listen(StatusChanged, self._on_status)

    async def is_banned(self, telegram_id: int) -> bool:
        return await self._players.is_barred(telegram_id)

    async def is_member(self, table: Table, telegram_id: int) -> bool | None:
        """Answers the live table, which cannot ask Telegram itself. None if Telegram will not say."""
        group = await self._views.group_of(table)
        if group is None or group.settings.serves == "direct":  # Nobody there sees another's table.
            return False
        if (standing := self._answers.get((group.id, telegram_id))) is None:
            visitor = Player(id=0, telegram_id=telegram_id, name="")
            standing = self._answers[group.id, telegram_id] = await self.standing(table, visitor)
        return None if standing is Standing.UNKNOWN else standing is Standing.MEMBER

    async def attend(self, table: Table, player: Player) -> None:
        """They are at the table from outside its group, which does not prove that they are still in that."""
        if table.group_id and (table.group_id, player.id) not in self._asked:
            self._asked[table.group_id, player.id] = True
            self._tasks.spawn(self._check(table, table.group_id, player))  # Their move does not wait for it.
        await self._boards.attend(table)

    async def unseat(self, group_id: int, player: Player, expelled: bool) -> None:
        remove = partial(seating.remove, player=player.id, expelled=expelled)
        for table in await self._tables.in_group(group_id, OPEN):
            # A finished game's end stays in the chat as it is.
            ends_quietly = table.status is Status.OVER and table.players == [player.id]
            await self._tables.change(table.id, remove, visible=not ends_quietly)
        await self._news.tell(MemberLeft(group_id, player.id, expelled))

    async def standing(self, table: Table, player: Player) -> Standing:
        """Asks Telegram, which need not have told us that they went."""
        group = await self._views.group_of(table)
        if not (group and group.telegram_id and player.telegram_id):
            return Standing.UNKNOWN
        try:
            member = await self._bot.get_chat_member(group.telegram_id, player.telegram_id)
        except TelegramError as error:
            log.info("member_unknown table=%d description=%r", table.id, refusals.description(error))
            return Standing.UNKNOWN
        if calls.is_in_chat(member):
            return Standing.MEMBER
        if member.status == ChatMember.BANNED:
            return Standing.BANNED
        thread = (await self._boards.of(table)).thread
        needs_no_joining = group.settings.serves != "members" or (thread and thread.kind != ThreadKind.TOPIC)
        return Standing.UNKNOWN if needs_no_joining else Standing.LEFT

    async def has_gone(self, group: Group, player: Player) -> bool:
        """False unless Telegram says so."""
        if not (group.telegram_id and player.telegram_id):
            return False
        try:
            member = await self._bot.get_chat_member(group.telegram_id, player.telegram_id)
        except TelegramError:
            return False
        must_join = group.settings.serves == "members"
        return member.status == ChatMember.BANNED or (must_join and not calls.is_in_chat(member))

    async def act_on(self, standing: Standing, group_id: int, player: Player) -> bool:
        """Says whether they have lost their seats."""
        if has_gone := standing in (Standing.LEFT, Standing.BANNED):
            await self.unseat(group_id, player, expelled=standing is Standing.BANNED)
        return has_gone

    def _on_status(self, change: StatusChanged) -> None:
        """Nobody could be unseated while the table was parked."""
        if change.was is Status.PARKED and change.table.group_id:
            self._tasks.keep_trying(self._check_everyone, change.table, change.table.group_id)

    async def _check_everyone(self, table: Table, group_id: int) -> None:
        for one in sorted(table.people):
            await self._check(table, group_id, await self._players.get(one))

    async def _check(self, table: Table, group_id: int, player: Player) -> None:
        if await self.act_on(await self.standing(table, player), group_id, player):
            words = await self._views.words_of(player, table)
            await self._notices.tell(player.id, Screen(words("not-in-group")))
