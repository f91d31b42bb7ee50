"""Tells those who asked, privately, that their group has opened a table."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial

from telebot.chat.bot_api.places import message_link
from telebot.chat.bot_api.sender import Sender
from telebot.chat.delivery.chat_queue import Priority, SendJob
from telebot.chat.delivery.messages import Messages
from telebot.chat.delivery.once import undoing_if_unsent
from telebot.chat.delivery.outbox import Outbox
from telebot.chat.membership import Membership, Standing
from telebot.chat.table_screens import TableScreens
from telebot.errors import Unavailable
from telebot.players.next_game import restore
from telebot.runtime.clock import Clock
from telebot.runtime.tasks import BackgroundTasks
from telebot.screens import next_game
from telebot.store import next_game as store
from telebot.store.ranks import banned_among
from telebot.tables.deadlines import RETRY_SECONDS
from telebot.tables.events import TableChanged
from telebot.tables.public import Status
from telebot.tables.service import Tables
from telebot.tables.table import Table

WORTH_JOINING = (Status.LOBBY, Status.PLAYING)
_A_SECOND = 5  # so that a long list leaves most of the budget over all chats to the boards


@dataclass
class NextGameAlerts:
    sender: Sender
    tables: Tables
    screens: TableScreens
    messages: Messages
    membership: Membership
    outbox: Outbox
    clock: Clock
    tasks: BackgroundTasks
    _unposted: set[int] = field(default_factory=set)  # tables that people wait for, whose board goes first

    def on_change(self, change: TableChanged) -> None:
        before, table = change
        is_new = before is None and table.group_id and table.status is Status.LOBBY
        if is_new or table.id in self._unposted:  # The showing of a board comes here too.
            self._unposted.discard(table.id)
            self.tasks.spawn(self._begin(table.id))

    def catch_up(self, player: int | None = None) -> None:
        """With what a restart cut short, or what one player could not be sent until now."""
        self.tasks.spawn(self._catch_up(player))

    async def _catch_up(self, player: int | None) -> None:
        run, now = self.screens.database.run, self.clock.date()
        try:
            await run(store.remove_expired, now)
            for table_id in await run(store.tables_due, WORTH_JOINING, now, player):
                await self._begin(table_id)
        except Unavailable:
            self.clock.call_later(RETRY_SECONDS, partial(self.catch_up, player))

    async def _begin(self, table_id: int) -> None:
        try:
            table = await self.tables.get(table_id)
            if table.group_id is None or table.fixture or table.status not in WORTH_JOINING:
                return
            now = self.clock.date()
            if due := await self.screens.database.run(store.players_due, table.group_id, table_id, now):
                if (await self.messages.of(table)).board.message_id:
                    await self._queue_some(table, table.group_id, due)
                else:
                    self._unposted.add(table_id)
        except Unavailable:
            self._again_later(table_id)

    def _again_later(self, table_id: int) -> None:
        self.clock.call_later(RETRY_SECONDS, lambda: self.tasks.spawn(self._begin(table_id)))

    async def _queue_some(self, table: Table, group_id: int, players: Sequence[int]) -> None:
        try:
            for player in players[:_A_SECOND]:
                await self._queue(table, group_id, player)
        except Unavailable:
            self._again_later(table.id)
            return
        if rest := players[_A_SECOND:]:
            self.clock.call_later(1, lambda: self.tasks.spawn(self._queue_some(table, group_id, rest)))

    async def _queue(self, table: Table, group_id: int, player_id: int) -> None:
        run, player = self.screens.database.run, await self.screens.players.get(player_id)
        if not _is_there(table, player_id):
            if player.telegram_id is None or player.settings.reachable is False:
                return  # The request stands, in case they open the chat.
            standing = await self.membership.standing(table, player)
            banned = await run(banned_among, [player_id])
            if standing in (Standing.MEMBER, Standing.UNKNOWN) and not banned:
                job = SendJob(Priority.NEWS, partial(self._send, table.id, group_id, player_id))
                self.outbox.add(player.telegram_id, ("next-game", group_id), job)
                return
        await run(store.claim, group_id, player_id, table.id, self.clock.date())

    async def _send(self, table_id: int, group_id: int, player_id: int, chat_id: int) -> bool:
        table, run = await self.tables.get(table_id), self.screens.database.run
        if table.status not in WORTH_JOINING:  # The request stands, for the one after.
            return False
        group, messages = await self.screens.groups.get(group_id), await self.messages.of(table)
        words = await self.screens.words_of(await self.screens.players.get(player_id), table)
        link = message_link(group.telegram_id or 0, messages.board.message_id, messages.thread)
        screen = next_game.alert(self.screens.games, table.kind, group.title, link, words)
        request = await run(store.claim, group_id, player_id, table_id, self.clock.date())
        if request is None or _is_there(table, player_id):
            return False
        async with undoing_if_unsent(lambda: run(restore, request)):
            await self.sender.send(chat_id, screen, None)
        return True


def _is_there(table: Table, player: int) -> bool:
    return player == table.host or player in table.people
