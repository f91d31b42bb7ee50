"""Which messages show each table. Memory changes first: a message is in the chat even if its row is not."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import TypeVar

from cachetools import LRUCache

from telebot.chat.bot_api.places import Thread, ThreadKind
from telebot.errors import Unavailable
from telebot.store import messages as store
from telebot.store.database import Connection, Database
from telebot.store.messages import BoardMessage, PanelMessage
from telebot.tables.events import TableUnloaded
from telebot.tables.public import LIVE, Status
from telebot.tables.service import Tables, Write
from telebot.tables.table import Table

_T = TypeVar("_T")
_LONGEST_PANEL_LAG = 600


class Attempt(Enum):
    """How a board is drawn next. All but the first follow a refusal."""

    USUAL = auto()
    AFRESH = auto()
    IN_PLACE = auto()  # the last: by an edit, even if a new message is due


@dataclass(slots=True)
class TableMessages:
    board: BoardMessage
    panels: dict[int, PanelMessage]  # by player
    # A digest of what each is known to show: the panels' by player, and the board's under None.
    showing: dict[int | None, Hashable] = field(default_factory=dict)
    posted_at: float | None = None
    # Players whose panel in the group is above the board, or could not be sent when they asked for it.
    panels_due: set[int] = field(default_factory=set)
    opened_at: dict[int, float] = field(default_factory=dict)  # each player's panel in the group
    lost_panels: set[int] = field(default_factory=set)  # players whose panel could not be edited
    unsaved: bool = False  # the board has been posted since its row was written
    attended: bool = False  # somebody has done something at the table since it was loaded
    attempt: Attempt = Attempt.USUAL
    text_game: int | None = None  # the number of a game that goes without pictures, since one was refused
    unshown_end: Table | None = None  # drawn even if the next game has been dealt since

    @property
    def thread(self) -> Thread | None:
        board = self.board
        return Thread(ThreadKind(board.thread_kind), board.thread_id) if board.thread_id else None

    @thread.setter
    def thread(self, thread: Thread | None) -> None:
        self.board.thread_kind, self.board.thread_id = thread_columns(thread)

    def save_board(self, connection: Connection, table: Table) -> None:
        store.save_board(connection, self.board)


class Messages:
    def __init__(self, tables: Tables, database: Database) -> None:
        self._tables, self._database = tables, database
        self.cache: LRUCache[int, TableMessages] = LRUCache(20_000)
        tables.events.listen(TableUnloaded, lambda gone: self.cache.pop(gone.table_id, None))

    async def of(self, table: Table) -> TableMessages:
        if messages := self.cache.get(table.id):
            return messages
        board, panels = await self._database.run(store.of_table, table.id)
        by_player = {panel.player_id: panel for panel in panels}
        if board is None and table.status is Status.CLOSED:  # Forgotten, with nothing more to show.
            return TableMessages(BoardMessage(table_id=table.id, shown_revision=table.revision), by_player)
        board = board or BoardMessage(table_id=table.id)
        is_new = board.posted_revision == 0
        return self.cache.setdefault(table.id, TableMessages(board, by_player, attended=is_new))

    async def open(
        self, table: Table, thread: Thread | None, request_id: str, also: Write | None = None
    ) -> None:
        def add_board(connection: Connection, stored: Table) -> None:
            kind, thread_id = thread_columns(thread)
            store.save_board(
                connection, BoardMessage(table_id=stored.id, thread_kind=kind, thread_id=thread_id)
            )
            if also:
                also(connection, stored)

        await self._tables.open(table, request_id, add_board)

    async def repost(
        self, table: Table, request: str | None, action: Callable[[Table], _T], thread: Thread | None
    ) -> _T:
        """After `action`, has the board sent again at the bottom of this thread, and the old one deleted."""
        board = (messages := await self.of(table)).board
        was, messages.attended = (messages.thread, board.repost_revision), True

        def move(connection: Connection, changed: Table) -> None:
            messages.thread, board.repost_revision = thread, changed.revision
            messages.save_board(connection, changed)

        try:
            return await self._tables.change(table.id, action, request_id=request, also=move)
        except Unavailable:
            messages.thread, board.repost_revision = was
            raise

    async def give_up(self, table: Table) -> None:
        """The board cannot be drawn. It stays due a post, for when the table changes or is tapped."""
        if table.status is Status.CLOSED:
            await self.forget(table)
            return
        board = (messages := await self.of(table)).board
        messages.attempt, board.shown_revision = Attempt.USUAL, table.revision
        board.posted_revision = min(board.posted_revision, table.revision - 1)
        board.repost_revision = max(board.repost_revision, table.revision)
        await self._tables.write(table.id, messages.save_board)

    async def set_panel(self, messages: TableMessages, player: int, panel: PanelMessage | None) -> None:
        messages.panels.pop(player, None)
        messages.showing.pop(player, None)
        if panel:
            messages.panels[player] = panel
        at = messages.board.table_id
        await self._tables.write(at, lambda connection, _: store.save_panel(connection, at, player, panel))

    async def forget(self, table: Table) -> None:
        await self._tables.write(table.id, lambda connection, _: store.forget(connection, table.id))
        self.cache.pop(table.id, None)

    async def owed(self) -> set[int]:
        """The tables to load at a start, which is enough to have their boards and panels caught up."""
        boards = await self._database.run(store.boards_owed, LIVE, Status.CLOSED)
        return {*boards, *await self._database.run(store.panels_owed, LIVE, _LONGEST_PANEL_LAG)}


def thread_columns(thread: Thread | None) -> tuple[str, int | None]:
    return (thread.kind.value, thread.id) if thread else (ThreadKind.TOPIC.value, None)
