"""Keeps each table's board showing its newest state, and starts the clock once it does."""

import logging
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from telegram import Bot
from telegram.error import BadRequest, Forbidden

from telebot.chat.bot_api import calls
from telebot.chat.delivery.messages import Messages, TableMessages
from telebot.chat.delivery.outbox import Outbox, Priority, SendJob
from telebot.chat.delivery.replies import Replies
from telebot.chat.table_screens import TableScreens
from telebot.errors import QueryError, Unavailable
from telebot.runtime.clock import Clock
from telebot.runtime.tasks import BackgroundTasks
from telebot.screens.screen import Screen
from telebot.tables import ending
from telebot.tables.deadlines import RETRY_SECONDS
from telebot.tables.public import Reason, Status, Wait
from telebot.tables.service import Tables
from telebot.tables.table import Table

log = logging.getLogger(__name__)


@dataclass
class Boards:
    bot: Bot
    tables: Tables
    screens: TableScreens
    messages: Messages
    outbox: Outbox
    replies: Replies
    clock: Clock
    tasks: BackgroundTasks

    def on_change(self, before: Table | None, table: Table) -> None:
        if before is None or table.revision > before.revision:
            self.redraw(table, only_if_behind=before is None)
        elif table.status is Status.CLOSED and before.status is not Status.CLOSED:
            self.tasks.spawn(self._forget(table))  # It closed with nobody to tell.

    def redraw(self, table: Table, *, only_if_behind: bool = False, repaint: bool = False) -> None:
        self.tasks.spawn(self._queue(table, only_if_behind, repaint))

    async def _queue(self, table: Table, only_if_behind: bool, repaint: bool) -> None:
        try:
            chat_id, messages = await self.screens.chat_of(table), await self.messages.of(table)
        except Unavailable:
            self.clock.call_later(RETRY_SECONDS, partial(self.redraw, table))
            return
        if chat_id is not None and (messages.board.shown_revision < table.revision or not only_if_behind):
            is_reminder = table.status is Status.PLAYING and table.reminded and table.wait is Wait.PENDING
            priority = Priority.REMINDER if is_reminder else Priority.BOARD
            job = SendJob(priority, partial(self._draw, table.id, repaint))
            self.outbox.add(chat_id, ("board", table.id), job)
        elif table.status is Status.CLOSED:
            await self._forget(table)

    async def _forget(self, table: Table) -> None:
        with suppress(Unavailable):  # The next start sees to it.
            await self.messages.forget(table)

    async def _draw(self, table_id: int, repaint: bool, chat_id: int) -> bool:
        table = await self.tables.get(table_id)
        messages = await self.messages.of(table)
        if table.status is Status.CLOSED and messages.board.shown_revision >= table.revision:
            return False
        try:
            screen, lessons = await self.screens.board(table)
        except Exception as error:
            if isinstance(error, Unavailable | QueryError) or table.status in (Status.PARKED, Status.CLOSED):
                raise
            log.exception("board_failed table=%d", table_id)
            await self.tables.change(table_id, ending.park)
            return False
        try:
            called = await self._show(table, messages, chat_id, screen)
        except BadRequest as error:
            await self._refused(table, messages, error)
            return True
        except Forbidden:
            await self.messages.give_up(table)
            raise
        if screen.picture and not messages.board.has_picture and not repaint:  # It went as text.
            self.clock.call_later(RETRY_SECONDS, partial(self.redraw, table, repaint=True))
        await self._after_showing(table, messages, chat_id)
        if lessons:
            player = await self.screens.players.get(table.host)
            await self.screens.players.save(player, lessons={**player.settings.lessons, **lessons})
        return called

    async def _show(self, table: Table, messages: TableMessages, chat_id: int, screen: Screen) -> bool:
        """Says whether it took a call."""
        board, digest = messages.board, hash((screen.text, *map(tuple, screen.buttons)))
        # A game's end stays in the chat.
        old = board.message_id if board.ended_game in (None, _ended_game(table)) else None
        reposts = (table.alert_revision, board.repost_revision)
        stays = old is not None and not any(board.posted_revision < one <= table.revision for one in reposts)
        if stays and board.has_picture == bool(screen.picture) and messages.showing.get(None) == digest:
            return False
        photo = await calls.paint(screen)
        messages.showing.pop(None, None)  # A call that fails may still have taken effect.
        messages.podium_due |= board.ended_game != table.game_number and table.status is Status.OVER
        board.message_id, board.ended_game = old, _ended_game(table)
        if old and stays and board.has_picture == bool(photo):
            await calls.edit(self.bot, chat_id, old, screen, photo)
        else:
            board.message_id = await calls.send(self.bot, chat_id, screen, photo, board.thread_id)
            board.has_picture, board.posted_revision, messages.unsaved = bool(photo), table.revision, True
            if old:
                self.tasks.spawn(calls.delete(self.bot, chat_id, old))
        messages.showing[None] = digest
        return True

    async def _after_showing(self, table: Table, messages: TableMessages, chat_id: int) -> None:
        board = messages.board
        if messages.podium_due and table.status is Status.OVER and (end := await self.screens.podium(table)):
            self.replies.send(chat_id, end, board.thread_id)
        messages.podium_due = False
        if table.status is Status.CLOSED:
            await self.messages.forget(table)
            return
        board.shown_revision = table.revision
        await self.tables.shown(table, messages.save_board, must_write=messages.unsaved)
        messages.unsaved = False

    async def _refused(self, table: Table, messages: TableMessages, error: BadRequest) -> None:
        if calls.says(error, calls.GONE):
            messages.board.message_id = None
            self.redraw(table)
        elif not calls.says(error, calls.SHUT_OUT):
            raise error
        elif table.status is Status.PLAYING and not table.solo:
            await self.tables.change(table.id, partial(ending.pause, reason=Reason.UNREACHABLE))
        else:
            await self.messages.give_up(table)


def _ended_game(table: Table) -> int | None:
    return table.game_number if table.status is Status.OVER else None
