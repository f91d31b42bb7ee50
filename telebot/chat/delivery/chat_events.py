"""What the things that happen to a chat mean for its tables."""

import logging
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from telebot.chat.bot_api.places import Thread
from telebot.chat.delivery.messages import Messages
from telebot.contests.championship import cancel
from telebot.contests.championships import Championships
from telebot.errors import Refused, Unavailable
from telebot.players.groups import Groups
from telebot.players.players import Players
from telebot.runtime.clock import Clock
from telebot.runtime.tasks import BackgroundTasks
from telebot.tables import ending, lost_time, seating
from telebot.tables.public import IN_GAME, LIVE, OPEN, Reason, Status
from telebot.tables.service import Tables
from telebot.tables.table import Table

log = logging.getLogger(__name__)

REMOVAL_NEWS_SECONDS = 120


@dataclass
class ChatEvents:
    tables: Tables
    championships: Championships
    players: Players
    groups: Groups
    messages: Messages
    clock: Clock
    tasks: BackgroundTasks

    async def flood_wait(self, chat_id: int, until: float) -> None:
        hold = partial(lost_time.hold_clock, since=self.clock.now(), until=until)
        for table in await self._in_group(chat_id, (Status.PLAYING,)):
            await self.tables.change(table.id, hold)

    async def migrated(self, old: int, new: int) -> None:
        """Telegram tells of this up to three times; all but the first find nothing to move."""
        changed = await self.groups.migrate(old, new)
        if not changed:
            return
        *displaced, moved = changed
        log.info("group_moved group=%d", moved.id)
        for group in displaced:
            await self.championships.call_off(group.id)
            await self._close_all(await self.tables.in_group(group.id, OPEN))
        hold = partial(lost_time.hold_clock, since=self.clock.now(), until=self.clock.now())
        for table in await self.tables.in_group(moved.id, OPEN):
            messages = await self.messages.of(table)
            messages.board.message_id, messages.board.repost_revision = None, table.revision + 1
            for panel in [one for one in messages.panels.values() if one.ephemeral]:
                await self.messages.set_panel(messages, panel.player_id, None)
            await self.tables.change(table.id, hold, visible=table.status in LIVE, also=messages.save_board)
        await self.championships.show_again(moved.id)

    async def silenced(self, chat_id: int, by: int) -> None:
        """`by` is the Telegram id of whoever took away the bot's right to write."""
        await self._note_shut_out(await self._in_group(chat_id, IN_GAME), by)

    async def thread_closed(self, chat_id: int, thread: Thread | None, by: int) -> None:
        tables = await self._in_group(chat_id, IN_GAME)
        await self._note_shut_out(
            [one for one in tables if (await self.messages.of(one)).thread == thread], by
        )

    async def _note_shut_out(self, tables: list[Table], by: int) -> None:
        if player := await self.players.find(by):
            note = partial(ending.note_shut_out, player=player.id)
            for table in tables:
                await self.tables.change(table.id, note, visible=False)

    async def _removed(self, group_id: int, by: int | None) -> None:
        tables = await self.tables.in_group(group_id, OPEN)
        if by is not None:
            await self._note_shut_out(tables, by)
            # First, or its matches would be played again, or given to somebody.
            await self.championships.call_off(group_id, await self.players.find(by))
            await self._close_all(tables)
            return
        # A refused call can come before the update that says who did it, so games wait for that.
        # A championship's tables close when it is called off.
        await self._close_all([one for one in tables if one.status not in IN_GAME and not one.fixture])
        pause = partial(ending.pause, reason=Reason.UNREACHABLE)
        for table in [table for table in tables if table.status in IN_GAME]:
            await self.tables.change(table.id, pause, visible=False)
            if not table.fixture:
                self.clock.call_later(REMOVAL_NEWS_SECONDS, partial(self._stop_waiting, table.id))
        if held := await self.championships.in_group(group_id):
            self.clock.call_later(REMOVAL_NEWS_SECONDS, lambda: self.tasks.spawn(self._call_off(held.id)))

    async def _call_off(self, championship_id: int) -> None:
        with suppress(Unavailable):  # Its tables cannot be shown, which ends it too.
            await self.championships.change(championship_id, cancel)

    def _stop_waiting(self, table_id: int) -> None:
        def close(table: Table) -> None:
            if table.status is Status.PAUSED:
                ending.close(table, Reason.UNREACHABLE)

        async def change() -> None:
            with suppress(Unavailable):  # Its pause runs out later.
                await self.tables.change(table_id, close, visible=False)

        self.tasks.spawn(change())

    async def forbidden(self, chat_id: int, by: int | None = None) -> None:
        """Kicked from a group, or blocked by a player. Only an update says `by` whom."""
        group = await self.groups.find(chat_id) if chat_id < 0 else None
        if group and group.telegram_id == chat_id:  # Not the group that a supergroup used to be.
            await self._removed(group.id, by)
        if chat_id > 0 and (player := await self.players.find(chat_id)):
            await self.players.save(player, reachable=False)
            for table in await self.tables.of_player(player.id, OPEN):
                messages = await self.messages.of(table)
                if (panel := messages.panels.get(player.id)) and not panel.ephemeral:
                    await self.messages.set_panel(messages, player.id, None)
                if table.is_private:  # It can never be shown to them again, and must not wait for them.
                    with suppress(Refused):
                        await self.tables.change(table.id, partial(seating.leave, player=player.id))

    async def writable(self, chat_id: int) -> None:
        """The bot may write again, or a topic has reopened."""
        for table in await self._in_group(chat_id, (Status.PAUSED,)):
            await self.tables.change(table.id, ending.resume_if_unreachable)

    async def _in_group(self, chat_id: int, statuses: tuple[Status, ...]) -> list[Table]:
        group = await self.groups.find(chat_id) if chat_id < 0 else None
        return await self.tables.in_group(group.id, statuses) if group else []

    async def _close_all(self, tables: list[Table]) -> None:
        close = partial(ending.close, reason=Reason.UNREACHABLE)
        for table in tables:
            await self.tables.change(table.id, close, visible=False)
