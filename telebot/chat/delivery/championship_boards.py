"""Keeps each championship's message showing its newest state, and sends its txapela."""

import logging
from dataclasses import dataclass
from functools import partial

from telegram.error import TelegramError

from telebot.chat.bot_api import calls, refusals
from telebot.chat.bot_api.places import Place, Thread, ThreadKind
from telebot.chat.bot_api.sender import Sender
from telebot.chat.delivery.chat_queue import Priority, SendJob
from telebot.chat.delivery.messages import thread_columns
from telebot.chat.delivery.outbox import Outbox
from telebot.chat.table_screens import TableScreens
from telebot.contests.championship import OPEN_STAGES, Championship, Stage
from telebot.contests.championships import Championships, Write
from telebot.errors import Unavailable
from telebot.runtime.clock import Clock
from telebot.runtime.tasks import BackgroundTasks
from telebot.runtime.translations import words_in
from telebot.screens import championship as screens
from telebot.screens.screen import Screen
from telebot.store import championship_boards as store
from telebot.store.championship_boards import ChampionshipBoard
from telebot.store.championships import is_group_shut
from telebot.store.database import Connection, Session, in_session
from telebot.store.messages import BoardMessage, save_board
from telebot.tables.deadlines import RETRY_SECONDS
from telebot.tables.table import Table

log = logging.getLogger(__name__)


def posting_in(thread: Thread | None) -> Write:
    """Has the message sent afresh, at the bottom of this thread."""

    def write(session: Session, championship: Championship) -> None:
        board = store.find(session, championship.id) or ChampionshipBoard(championship_id=championship.id)
        board.thread_kind, board.thread_id = thread_columns(thread)
        board.repost_revision = championship.revision
        session.add(board)

    return write


def add_match_board(connection: Connection, table: Table) -> None:
    """A championship's tables are in its own thread."""
    assert table.fixture is not None
    kind, thread_id = thread_columns(_thread(in_session(connection, store.find, table.fixture.championship)))
    save_board(connection, BoardMessage(table_id=table.id, thread_kind=kind, thread_id=thread_id))


@dataclass
class ChampionshipBoards:
    championships: Championships
    sender: Sender
    views: TableScreens
    outbox: Outbox
    clock: Clock
    tasks: BackgroundTasks

    def __post_init__(self) -> None:
        self._run = self.views.database.run

    def start(self) -> None:
        self.tasks.spawn(self._catch_up())

    def redraw(self, championship_id: int, is_plain: bool = False) -> None:
        """A plain one follows a refusal: it is a new message, with no picture."""
        self.tasks.spawn(self._queue(championship_id, is_plain))

    async def thread_of(self, championship: Championship) -> Thread | None:
        return _thread(await self._run(store.find, championship.id))

    async def _catch_up(self) -> None:
        try:
            for championship_id in await self._run(store.owed, OPEN_STAGES):
                await self._queue(championship_id, False)
        except Unavailable:
            self.clock.call_later(RETRY_SECONDS, self.start)

    async def _queue(self, championship_id: int, is_plain: bool) -> None:
        try:
            championship = await self.championships.get(championship_id)
            group = await self.views.groups.get(championship.group_id)
            if group.telegram_id is None or await self._run(is_group_shut, group.id):
                await self._note(championship)
                return
            board = await self._run(store.find, championship_id)
        except Unavailable:
            self.clock.call_later(RETRY_SECONDS, partial(self.redraw, championship_id, is_plain))
            return
        if board:  # While matches are played, their boards go first.
            can_wait = championship.stage is Stage.RUNNING and board.posted_revision >= board.repost_revision
            priority = Priority.PANEL if can_wait else Priority.BOARD
            job = SendJob(priority, partial(self._draw, championship_id, is_plain), portable=True)
            self.outbox.add(group.telegram_id, ("championship", championship_id), job)

    async def _draw(self, championship_id: int, is_plain: bool, chat_id: int) -> bool:
        championship = await self.championships.get(championship_id)
        if (board := await self._run(store.find, championship_id)) is None:
            return False
        group = await self.views.groups.get(championship.group_id)
        words, named = words_in(group.settings.language), {championship.organiser, *championship.entrants}
        pictured = group.settings.pictures and not is_plain and chat_id not in self.sender.text_only
        people = await self.views.persons(named, group, words)
        shown = screens.PublicChampionship(
            self.views.games, championship, people, pictured, self.clock.date()
        )
        try:
            if board.shown_revision < championship.revision:
                await self._show(championship, board, chat_id, screens.board(shown, words), is_plain)
                if championship.champion:
                    self.redraw(championship_id)
            elif championship.champion:
                screen = screens.txapela(shown, words)
                photo = await self.sender.paint(chat_id, screen)
                await self.sender.send(chat_id, screen, photo, Place(_thread(board)), rings=True)
                await self._note(championship)
            else:
                return False
        except TelegramError as error:
            if refusals.is_removal(error):
                await self._note(championship)
            if not refusals.is_refusal(error):
                raise
            await self._after_refusal(championship, is_plain, error)
        return True

    async def _show(
        self, championship: Championship, board: ChampionshipBoard, chat_id: int, screen: Screen, afresh: bool
    ) -> None:
        photo = await self.sender.paint(chat_id, screen)
        old = board.message_id if board.chat_id == chat_id else None
        stays = not afresh and board.posted_revision >= board.repost_revision
        seen: dict[str, object] = {"shown_revision": championship.revision}
        if old and stays and board.has_picture == bool(photo):
            await self.sender.edit(chat_id, old, screen, photo)
        else:
            rings = board.posted_revision == 0
            sent = await self.sender.send(chat_id, screen, photo, Place(_thread(board)), rings)
            seen |= {"chat_id": chat_id, "message_id": sent, "has_picture": bool(photo)}
            seen["posted_revision"] = max(championship.revision, board.repost_revision)
            if old:
                self.tasks.spawn(calls.delete(self.sender.bot, chat_id, old))
        if championship.stage in OPEN_STAGES or championship.champion:
            await self._run(store.change, championship.id, seen)
        else:
            await self._note(championship)

    async def _after_refusal(self, championship: Championship, was_plain: bool, error: TelegramError) -> None:
        level = logging.INFO if refusals.says(error, refusals.GONE) else logging.WARNING
        description = refusals.description(error)
        log.log(level, "board_refused championship=%d description=%r", championship.id, description)
        if was_plain:
            await self._note(championship)
            return
        board, lost = await self._run(store.find, championship.id), {}
        if board and board.message_id and refusals.says(error, refusals.GONE):
            lost = {"message_id": None}
        elif board and board.thread_id and refusals.says(error, refusals.NO_THREAD):
            lost = {"thread_id": None}
        if lost:
            await self._run(store.change, championship.id, lost)
        self.redraw(championship.id, is_plain=not lost)

    async def _note(self, championship: Championship) -> None:
        """There is nothing more to send for it as it stands."""
        if championship.stage in OPEN_STAGES:
            await self._run(store.change, championship.id, {"shown_revision": championship.revision})
        else:
            await self._run(store.forget, championship.id)


def _thread(board: ChampionshipBoard | None) -> Thread | None:
    return Thread(ThreadKind(board.thread_kind), board.thread_id) if board and board.thread_id else None
