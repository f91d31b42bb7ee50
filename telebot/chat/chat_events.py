"""Does to a chat's tables what follows from the things that happen to the chat."""

import logging
from contextlib import suppress
from functools import partial

from telebot.chat.bot_api.places import Thread
from telebot.chat.delivery.boards import Boards
from telebot.chat.delivery.panels import Panels
from telebot.chat.events import BotRemoved, ChatUpgraded, FloodWait, GroupMoved, ShutOut
from telebot.errors import Refused
from telebot.players.players import Groups, Players
from telebot.runtime.clock import Clock
from telebot.runtime.events import AwaitedEvents
from telebot.runtime.tasks import BackgroundTasks
from telebot.tables import ending, seating, turns
from telebot.tables.public import IN_GAME, LIVE, OPEN, Reason, Status
from telebot.tables.service import Tables
from telebot.tables.table import Table

log = logging.getLogger(__name__)

REMOVAL_NEWS_SECONDS = 120


class ChatEvents:
    def __init__(
        self,
        news: AwaitedEvents,
        tables: Tables,
        players: Players,
        groups: Groups,
        boards: Boards,
        panels: Panels,
        clock: Clock,
        tasks: BackgroundTasks,
    ) -> None:
        self._news, self._tables, self._players, self._groups = news, tables, players, groups
        self._boards, self._panels, self._clock, self._tasks = boards, panels, clock, tasks
        news.listen(FloodWait, lambda event: self._flood_wait(*event))
        news.listen(ChatUpgraded, lambda event: self.migrated(*event))
        news.listen(ShutOut, lambda event: self.forbidden(event.chat_id))

    async def _flood_wait(self, chat_id: int, until: float) -> None:
        hold = partial(turns.hold_clock, since=self._clock.now(), until=until)
        for table in await self._in_group(chat_id, (Status.PLAYING,)):
            await self._tables.change(table.id, hold)

    async def migrated(self, old: int, new: int) -> None:
        """Telegram tells of this up to three times; all but the first find nothing to move."""
        changed = await self._groups.migrate(old, new)
        if not changed:
            return
        *displaced, moved = changed
        log.info("group_moved group=%d", moved.id)
        await self._news.tell(GroupMoved(moved.id, [group.id for group in displaced]))
        for group in displaced:
            await self._close_all(await self._tables.in_group(group.id, OPEN))
        hold = partial(turns.hold_clock, since=self._clock.now(), until=self._clock.now())
        for table in await self._tables.in_group(moved.id, OPEN):
            board = await self._boards.of(table)
            board.row.message_id, board.row.repost_revision = None, table.revision + 1
            for panel in [one for one in (await self._panels.at(table)).values() if one.row.ephemeral]:
                await self._panels.forget(panel)
            await self._tables.change(table.id, hold, visible=table.status in LIVE, also=board.save)

    async def silenced(self, chat_id: int, by: int) -> None:
        """`by` is the Telegram id of whoever took away the bot's right to write."""
        await self._note_shut_out(await self._in_group(chat_id, IN_GAME), by)

    async def thread_closed(self, chat_id: int, thread: Thread | None, by: int) -> None:
        tables = await self._in_group(chat_id, IN_GAME)
        await self._note_shut_out(
            [one for one in tables if (await self._boards.of(one)).thread == thread], by
        )

    async def _note_shut_out(self, tables: list[Table], by: int) -> None:
        if player := await self._players.find(by):
            note = partial(ending.note_shut_out, player=player.id)
            for table in tables:
                await self._tables.change(table.id, note, visible=False)

    async def _removed(self, group_id: int, by: int | None) -> None:
        tables = await self._tables.in_group(group_id, OPEN)
        if by is not None:
            await self._note_shut_out(tables, by)
            player = await self._players.find(by)
            # First, or a feature would take the closing of its tables for a fault.
            await self._news.tell(BotRemoved(group_id, player.id if player else 0))
            await self._close_all(tables)
            return
        # A refused call can come before the update that says who did it, so games wait for that.
        await self._close_all(
            [one for one in tables if one.status not in IN_GAME and not one.format.IS_DIRECTED]
        )
        pause = partial(ending.pause, reason=Reason.UNREACHABLE)
        for table in [table for table in tables if table.status in IN_GAME]:
            await self._tables.change(table.id, pause, visible=False)
            if not table.format.IS_DIRECTED:
                self._tasks.later(REMOVAL_NEWS_SECONDS, self._stop_waiting, table.id)
        await self._news.tell(BotRemoved(group_id, None))

    async def _stop_waiting(self, table_id: int) -> None:
        def close(table: Table) -> None:
            if table.status is Status.PAUSED:
                ending.close(table, Reason.UNREACHABLE)

        await self._tables.change(table_id, close, visible=False)

    async def forbidden(self, chat_id: int, by: int | None = None) -> None:
        """Kicked from a group, or blocked by a player. Only an update says `by` whom."""
        group = await self._groups.find(chat_id) if chat_id < 0 else None
        if group and group.telegram_id == chat_id:  # Not the group that a supergroup used to be.
            await self._removed(group.id, by)
        if chat_id > 0 and (player := await self._players.find(chat_id)):
            await self._players.save(player, reachable=False)
            for table in await self._tables.of_player(player.id, OPEN):
                if (panel := await self._panels.of(table, player.id)) and not panel.row.ephemeral:
                    await self._panels.forget(panel)
                if table.is_private:  # It can never be shown to them again, and must not wait for them.
                    with suppress(Refused):
                        await self._tables.change(table.id, partial(seating.leave, player=player.id))

    async def writable(self, chat_id: int) -> None:
        """The bot may write again, or a topic has reopened."""
        for table in await self._in_group(chat_id, (Status.PAUSED,)):
            await self._tables.change(table.id, ending.resume_if_unreachable)

    async def _in_group(self, chat_id: int, statuses: tuple[Status, ...]) -> list[Table]:
        group = await self._groups.find(chat_id) if chat_id < 0 else None
        return await self._tables.in_group(group.id, statuses) if group else []

    async def _close_all(self, tables: list[Table]) -> None:
        close = partial(ending.close, reason=Reason.UNREACHABLE)
        for table in tables:
            await self._tables.change(table.id, close, visible=False)
