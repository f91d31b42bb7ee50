"""Keeps each table's board showing its newest state, and starts the clock once it does."""

import logging
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from telegram.error import TelegramError

from telebot.chat.bot_api import calls, refusals
from telebot.chat.bot_api.places import Place
from telebot.chat.bot_api.sender import Sender
from telebot.chat.delivery.burial import Burial
from telebot.chat.delivery.chat_queue import Priority, SendJob
from telebot.chat.delivery.messages import Attempt, Messages, TableMessages
from telebot.chat.delivery.mistakes import is_our_mistake, parking_on_mistakes
from telebot.chat.delivery.outbox import Outbox
from telebot.chat.delivery.refused_boards import RefusedBoards
from telebot.chat.delivery.shown_revisions import ShownRevisions
from telebot.chat.table_screens import TableScreens
from telebot.errors import Unavailable
from telebot.runtime.clock import Clock
from telebot.runtime.tasks import BackgroundTasks
from telebot.screens.screen import Screen, without_countdown
from telebot.store.messages import BoardMessage
from telebot.tables.deadlines import RETRY_SECONDS
from telebot.tables.events import TableChanged
from telebot.tables.public import IN_GAME, LIVE, Status, Wait
from telebot.tables.service import Tables
from telebot.tables.table import Table

log = logging.getLogger(__name__)


@dataclass
class Boards:
    sender: Sender
    tables: Tables
    screens: TableScreens
    messages: Messages
    outbox: Outbox
    shown_revisions: ShownRevisions
    burial: Burial
    clock: Clock
    tasks: BackgroundTasks

    def on_change(self, change: TableChanged) -> None:
        before, table = change
        if table.is_private:
            return
        if before is None or table.revision > before.revision:
            self.redraw(table, only_if_behind=before is None)
        elif table.status is Status.CLOSED and before.status is not Status.CLOSED:
            self.tasks.spawn(self._forget(table))  # It closed with nobody to tell.

    def redraw(self, table: Table, *, only_if_behind: bool = False, repaint: bool = False) -> None:
        self.tasks.spawn(self._queue(table, only_if_behind, repaint))

    def attend(self, table: Table, messages: TableMessages) -> None:
        """Somebody is at the table: a board that is catching up is urgent, and one given up is retried."""
        if table.is_private:
            return
        is_behind = messages.board.shown_revision < table.revision
        if (is_behind and not messages.attended) or (not is_behind and _is_due_a_post(table, messages.board)):
            self.redraw(table)
        messages.attended = True

    async def _queue(self, table: Table, only_if_behind: bool, repaint: bool) -> None:
        try:
            chat_id, messages = await self.screens.chat_of(table), await self.messages.of(table)
        except Unavailable:
            self.clock.call_later(RETRY_SECONDS, partial(self.redraw, table))
            return
        if table.status is Status.OVER and messages.board.ended_game != table.game_number:
            messages.unshown_end = table
        if table.solo and await self._can_wait(table, messages):
            return
        if chat_id is not None and (not only_if_behind or _is_owed(table, messages.board)):
            priority, draw = _priority(table, messages.board), partial(self._draw, table.id, repaint)
            job = SendJob(priority, draw, table=table.id, catching_up=not messages.attended)
            self.outbox.add(chat_id, ("board", table.id), job)
        elif table.status is Status.CLOSED:
            await self._forget(table)
        elif chat_id is not None and messages.board.shown_revision == table.revision:
            await self._found_shown(table, messages.board)

    async def _found_shown(self, table: Table, board: BoardMessage) -> None:
        """The board already shows the table as it was loaded, so its clock starts without a call."""
        # A failed write unloads a table. Its retry loads it again, which brings it back here.
        if table.status in IN_GAME and not _is_due_a_post(table, board) and self.tables.is_loaded(table.id):
            with suppress(Unavailable):
                await self.tables.shown(table)

    async def _can_wait(self, table: Table, messages: TableMessages) -> bool:
        """A round of bots' moves is told in the history of the one screen that follows it."""
        if table.status is not Status.PLAYING or table.wait is not Wait.MACHINE:
            return False
        if _is_due_a_post(table, messages.board) or messages.attempt is not Attempt.USUAL:
            return False
        pace = (await self.screens.players.get(table.host)).settings.pace
        return pace == "fast" or (pace == "normal" and table.seats[table.turn].played_by_bot)

    async def _forget(self, table: Table) -> None:
        with suppress(Unavailable):  # The next start sees to it.
            await self.messages.forget(table)

    async def _draw(self, table_id: int, repaint: bool, chat_id: int) -> bool:
        async with parking_on_mistakes(self.tables, table_id):
            return await self._draw_newest(table_id, repaint, chat_id)
        return False

    async def _draw_newest(self, table_id: int, repaint: bool, chat_id: int) -> bool:
        if (newest := await self.tables.get(table_id)).is_being_tried:
            return False
        messages = await self.messages.of(newest)
        table = _next_to_show(newest, messages)
        if table.status is Status.CLOSED and messages.board.shown_revision >= table.revision:
            return False
        photos = chat_id not in self.sender.text_only and (repaint or not _found_as_text(table, messages))
        screen, lessons = await self.screens.board(table, photos)
        if messages.text_game == table.game_number:
            screen = replace(screen, picture=None)
        place = Place(messages.thread)
        try:
            called = await self._show(table, messages, chat_id, place, screen)
        except TelegramError as error:
            if refusals.is_removal(error):
                await self.messages.give_up(newest)
            if not refusals.is_refusal(error) or is_our_mistake(error):
                raise
            if await RefusedBoards(self.tables, self.messages).handle(newest, messages, place, error):
                self.redraw(newest)
            return True
        messages.attempt = Attempt.USUAL
        if screen.picture and not messages.board.has_picture and not repaint:  # It went as text.
            self.clock.call_later(RETRY_SECONDS, partial(self.redraw, table, repaint=True))
        if messages.unshown_end and messages.unshown_end.game_number <= table.game_number:
            messages.unshown_end = None
        if table is not newest:
            self.redraw(newest)
        await self._after_showing(table, messages)
        if lessons:
            player = await self.screens.players.get(table.host)
            await self.screens.players.save(player, lessons={**player.settings.lessons, **lessons})
        return called

    async def _show(
        self, table: Table, messages: TableMessages, chat_id: int, place: Place, screen: Screen
    ) -> bool:
        """Says whether it took a call."""
        board, attempt, now = messages.board, messages.attempt, self.clock.now()
        # The countdown is the same until the turn's clock starts again.
        turn = table.game and table.turn_revision
        digest = hash((without_countdown(screen.text), turn, *map(tuple, screen.buttons)))
        old = board.message_id if board.ended_game in (None, _ended_game(table)) else None  # An end stays.
        is_usual = attempt is Attempt.USUAL
        stays = old is not None and (
            not _is_due_a_post(table, board) if is_usual else attempt is Attempt.IN_PLACE
        )
        if stays and board.has_picture == bool(screen.picture) and messages.showing.get(None) == digest:
            return False
        messages.posted_at = messages.posted_at or now
        if old and stays and is_usual and not table.solo and table.step != table.shown_step:
            stays = not self.burial.is_buried(chat_id, old, bool(place.thread), now - messages.posted_at, now)
        photo = await self.sender.paint(chat_id, screen)
        messages.showing.pop(None, None)  # A call that fails may still have taken effect.
        board.message_id, board.ended_game = old, _ended_game(table)
        if old and stays and board.has_picture == bool(photo):
            await self.sender.edit(chat_id, old, screen, photo)
        else:
            rings = _rings(table, board)
            board.message_id = await self.sender.send(chat_id, screen, photo, place, rings)
            board.has_picture, board.posted_revision = bool(photo), table.revision
            messages.posted_at, messages.unsaved = now, True
            messages.panels_due |= {player for player, panel in messages.panels.items() if panel.ephemeral}
            if old:
                self.tasks.spawn(calls.delete(self.sender.bot, chat_id, old))
        messages.showing[None] = digest
        return True

    async def _after_showing(self, table: Table, messages: TableMessages) -> None:
        if table.status is Status.CLOSED:
            await self.messages.forget(table)
            return
        messages.board.shown_revision = table.revision
        # A tap on such a panel counts for the step that was shown, after a restart too.
        has_panels = any(panel.ephemeral for panel in messages.panels.values())
        if messages.unsaved or has_panels or table.status is not Status.PLAYING:
            await self.tables.shown(table, messages.save_board)
            messages.unsaved = False
        else:
            await self.tables.shown(table)
            self.shown_revisions.note(table.id, table.revision)


def _next_to_show(newest: Table, messages: TableMessages) -> Table:
    """An end is never skipped: it has the game's achievements, and the way to its review."""
    end = messages.unshown_end
    if end is None or end.game_number == newest.game_number or messages.attempt is Attempt.IN_PLACE:
        return newest
    return end if newest.status in IN_GAME else newest


def _priority(table: Table, board: BoardMessage) -> Priority:
    if table.status is not Status.PLAYING:
        return Priority.BOARD
    if table.wait is Wait.MACHINE and not table.solo and not _is_due_a_post(table, board):
        return Priority.INTERIM_BOARD
    return Priority.REMINDER if table.reminded and table.wait is Wait.PENDING else Priority.BOARD


def _is_owed(table: Table, board: BoardMessage) -> bool:
    waits = table.status in LIVE and table.due_at is not None
    return board.shown_revision < table.revision or (waits and _is_due_a_post(table, board))


def _is_due_a_post(table: Table, board: BoardMessage) -> bool:
    asked = (table.alert_revision, board.repost_revision)
    return board.message_id is None or any(board.posted_revision < one <= table.revision for one in asked)


def _found_as_text(table: Table, messages: TableMessages) -> bool:
    """A restart alone moves no board. One that is due a picture gets it with the next change."""
    is_news = table.status not in IN_GAME or _is_due_a_post(table, messages.board)
    return not (is_news or messages.board.has_picture or None in messages.showing)


def _rings(table: Table, board: BoardMessage) -> bool:
    """Only for a new lobby or a challenge, the start of a deal, a reminder, and a call to come back."""
    is_alert = board.posted_revision < table.alert_revision or board.posted_revision == 0
    return is_alert and (table.status in (Status.LOBBY, Status.PLAYING) or table.is_calling)


def _ended_game(table: Table) -> int | None:
    return table.game_number if table.status is Status.OVER else None
