"""Keeps a private table's board, in each of its players' chats, showing the newest state."""

import logging
from collections.abc import Hashable
from dataclasses import dataclass, replace
from functools import partial

from cachetools import LRUCache
from telegram.error import TelegramError

from telebot.chat.bot_api import calls, refusals
from telebot.chat.bot_api.places import Place, Thread, ThreadKind
from telebot.chat.bot_api.sender import Sender
from telebot.chat.delivery.chat_queue import Priority, SendJob
from telebot.chat.delivery.mistakes import is_our_mistake, parking_on_mistakes
from telebot.chat.delivery.outbox import Outbox
from telebot.chat.table_screens import TableScreens
from telebot.errors import Unavailable
from telebot.runtime.clock import Clock
from telebot.runtime.tasks import BackgroundTasks
from telebot.screens.screen import Screen, without_countdown
from telebot.store import private_boards as store
from telebot.store.database import Database
from telebot.store.models import Player
from telebot.store.private_boards import PrivateBoard
from telebot.tables.deadlines import RETRY_SECONDS
from telebot.tables.events import TableChanged, TableUnloaded
from telebot.tables.public import Status, Venue, Wait
from telebot.tables.service import Tables
from telebot.tables.table import Table

log = logging.getLogger(__name__)


@dataclass(slots=True)
class _Reader:
    board: PrivateBoard
    showing: Hashable = None  # a digest, if it is known
    wants_post: bool = False
    was_refused: bool = False  # so the next try is a new message, with no picture
    unsaved: bool = False
    unshown_end: Table | None = None  # drawn even if the next game has been dealt since


@dataclass
class PrivateBoards:
    sender: Sender
    tables: Tables
    screens: TableScreens
    database: Database
    outbox: Outbox
    clock: Clock
    tasks: BackgroundTasks

    def __post_init__(self) -> None:
        self._readers: LRUCache[int, dict[int, _Reader]] = LRUCache(20_000)  # by table and player
        self.tables.events.listen(TableUnloaded, lambda gone: self._readers.pop(gone.table_id, None))

    async def owed(self) -> set[int]:
        return await self.database.run(store.owed, Venue.PRIVATE, Status.CLOSED)

    async def message_of(self, table: Table, player: int) -> int | None:
        reader = (await self._readers_of(table)).get(player)
        return reader.board.message_id if reader else None

    def on_change(self, change: TableChanged) -> None:
        before, table = change
        if before is None or (before.revision, before.status) != (table.revision, table.status):
            self.redraw(table, only_if_behind=True)

    def redraw(self, table: Table, *, only_if_behind: bool = False) -> None:
        if table.is_private:
            self.tasks.spawn(self._queue_all(table, only_if_behind))

    async def repost(self, table: Table, player: Player, thread: Thread | None) -> None:
        """Sends the player's board again at the bottom of this thread, and deletes the old one."""
        if reader := (await self._readers_of(table)).get(player.id):
            reader.wants_post, reader.board.topic_id = True, thread.id if thread else None
            self._queue(table, player, Priority.BOARD)

    async def _readers_of(self, table: Table) -> dict[int, _Reader]:
        if (readers := self._readers.get(table.id)) is None:
            boards = await self.database.run(store.of_table, table.id)
            readers = self._readers.setdefault(table.id, {one.player_id: _Reader(one) for one in boards})
        for player in table.people - readers.keys():
            readers[player] = _Reader(PrivateBoard(table_id=table.id, player_id=player))
        return readers

    async def _queue_all(self, table: Table, only_if_behind: bool) -> None:
        try:
            for player_id, reader in list((await self._readers_of(table)).items()):
                player, is_behind = await self.screens.players.get(player_id), _is_behind(reader, table)
                if is_behind and table.status is Status.OVER and not reader.board.is_ending:
                    reader.unshown_end = table
                if player.telegram_id and (is_behind or not only_if_behind):
                    is_awaited = table.status is not Status.PLAYING or _is_on_turn(table, player_id)
                    self._queue(table, player, Priority.BOARD if is_awaited else Priority.PANEL)
                elif self.tables.is_loaded(table.id):  # Or a write has failed, and its retry comes back here.
                    await self._after_showing(table, reader)
        except Unavailable:
            self.clock.call_later(RETRY_SECONDS, partial(self.redraw, table, only_if_behind=only_if_behind))

    def _queue(self, table: Table, player: Player, priority: Priority) -> None:
        if player.telegram_id is not None:
            job = SendJob(priority, partial(self._draw, table.id, player.id), table=table.id)
            self.outbox.add(player.telegram_id, ("board", table.id), job)

    async def _draw(self, table_id: int, player_id: int, chat_id: int) -> bool:
        async with parking_on_mistakes(self.tables, table_id):
            return await self._draw_newest(table_id, player_id, chat_id)
        return False

    async def _draw_newest(self, table_id: int, player_id: int, chat_id: int) -> bool:
        newest, player = await self.tables.get(table_id), await self.screens.players.get(player_id)
        if player.telegram_id is None or (reader := (await self._readers_of(newest)).get(player_id)) is None:
            return False
        if newest.is_being_tried:
            return False
        table = newest if newest.status is Status.PARKED else reader.unshown_end or newest
        board = reader.board
        has_gone = player_id not in table.people and (board.is_ending or board.message_id is None)
        has_gone &= player_id not in table.left_out
        screen, lessons = await self.screens.own_board(table, player)
        try:
            called = not has_gone and await self._show(table, player, reader, chat_id, screen)
        except TelegramError as error:
            if is_our_mistake(error):
                raise
            if refusals.is_refusal(error) and self._may_try_again(reader, error):
                self._queue(newest, player, Priority.BOARD)
                return True
            if player_id not in newest.people and (refusals.is_removal(error) or refusals.is_refusal(error)):
                await self._after_showing(newest, reader)
            if not refusals.is_refusal(error):
                raise
            return True
        if reader.unshown_end is table:
            reader.unshown_end = None
        await self._after_showing(table, reader)
        if table.revision < newest.revision:
            self._queue(newest, player, Priority.BOARD)
        if lessons:
            await self.screens.players.save(player, lessons={**player.settings.lessons, **lessons})
        return called

    def _may_try_again(self, reader: _Reader, error: TelegramError) -> bool:
        """Once. After that the turn stays unshown, which pauses the table."""
        level = logging.INFO if refusals.says(error, refusals.GONE) else logging.WARNING
        description = refusals.description(error)
        log.log(level, "board_refused table=%d description=%r", reader.board.table_id, description)
        reader.was_refused, reader.board.topic_id = not reader.was_refused, None
        return reader.was_refused

    async def _show(
        self, table: Table, player: Player, reader: _Reader, chat_id: int, screen: Screen
    ) -> bool:
        """Says whether it took a call."""
        board, screen = reader.board, replace(screen, picture=None) if reader.was_refused else screen
        text, buttons = without_countdown(screen.text), map(tuple, screen.buttons)
        turn = table.game and (table.decision, table.turn_revision)
        digest = hash((text, turn, bool(screen.picture), *buttons))
        is_over = table.status is Status.OVER
        is_same_end = is_over and board.game_number == table.game_number
        old = None if board.is_ending and not is_same_end else board.message_id  # An end stays.
        wanted_post = reader.wants_post
        stays = old is not None and not (wanted_post or reader.was_refused or _rings(table, player, board))
        if stays and reader.showing == digest:
            return False
        photo, reader.showing = await self.sender.paint(chat_id, screen), None
        if old and stays and board.has_picture == bool(photo):
            await self.sender.edit(chat_id, old, screen, photo)
        else:
            place = Place(Thread(ThreadKind.TOPIC, board.topic_id) if board.topic_id else None)
            board.message_id = await self.sender.send(chat_id, screen, photo, place)
            board.has_picture, board.posted_revision, reader.unsaved = bool(photo), table.revision, True
            if old:
                self.tasks.spawn(calls.delete(self.sender.bot, chat_id, old))
        board.game_number, board.is_ending = table.game_number, is_over
        reader.showing, reader.was_refused = digest, False
        reader.wants_post &= not wanted_post
        return True

    async def _after_showing(self, table: Table, reader: _Reader) -> None:
        board, readers = reader.board, self._readers.get(table.id, {})
        if board.player_id not in (await self.tables.get(table.id)).people:
            if board.player_id not in table.people:
                await self.tables.write(table.id, lambda connection, _: store.forget(connection, board))
                readers.pop(board.player_id, None)
            return
        # A quick game's moves are not noted: that costs only a needless edit after a restart.
        is_noted = board.shown_revision < table.revision and (
            table.status is not Status.PLAYING or table.is_slow
        )
        board.shown_revision = max(board.shown_revision, table.revision)
        is_last = not any(_is_behind(one, table) for one in readers.values())
        rows = (lambda connection, _: store.save(connection, board)) if reader.unsaved or is_noted else None
        await self.tables.shown(table, rows, only_to=None if is_last else board.player_id)
        reader.unsaved = False


def _is_behind(reader: _Reader, table: Table) -> bool:
    board = reader.board
    return board.shown_revision < table.revision or (
        board.message_id is None and board.player_id in table.people
    )


def _is_on_turn(table: Table, player: int) -> bool:
    return table.seats[table.turn].player == player and table.wait is not Wait.MACHINE


def _rings(table: Table, player: Player, board: PrivateBoard) -> bool:
    """An edit notifies nobody, so what must not be missed is a new message."""
    if board.game_number != table.game_number:
        return True
    if table.status is Status.LOBBY:
        return player.id == table.host and board.posted_revision < table.alert_revision
    has_asked = table.rematch and player.id in table.rematch.ready
    if table.is_calling and board.posted_revision < table.alert_revision and not has_asked:
        return True
    if table.status is not Status.PLAYING:
        return table.is_slow and not board.is_ending and board.shown_revision < table.revision
    is_wanted = table.reminded or (
        player.settings.turn_alert == "now" and table.seen_decision != table.decision
    )
    is_wanted &= table.auto_pass_after is None
    return is_wanted and _is_on_turn(table, player.id) and board.posted_revision < table.turn_revision
