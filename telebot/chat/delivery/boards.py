"""Says what each table's boards show and how urgent that is, and starts the clock once a turn has been shown.

A group's table and a solo one have one board. At a private table each player has their own. A group's board
shows no turn until its player's panel is true: both `_page` and `_found_shown` ask `hold_turn` first.
"""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple, TypeVar

from cachetools import LRUCache

from telebot.chat.bot_api.places import Thread
from telebot.chat.delivery.chat_queue import Priority, SendJob
from telebot.chat.delivery.live_messages import (
    Attempt,
    LiveMessage,
    LiveMessages,
    Page,
    is_our_mistake,
    new_message,
)
from telebot.chat.delivery.outbox import Outbox
from telebot.chat.delivery.scroll import ScrollEstimate
from telebot.chat.table_screens import TableScreens
from telebot.errors import Unavailable
from telebot.players.players import Players
from telebot.runtime.clock import Clock
from telebot.runtime.events import Events
from telebot.runtime.tasks import RETRY_SECONDS, BackgroundTasks
from telebot.screens.screen import without_countdown
from telebot.store import messages as store
from telebot.store.database import Connection, Database
from telebot.store.messages import BOARD, PANEL, MessageRow
from telebot.store.models import Player
from telebot.table_views import TableViews
from telebot.tables import ending
from telebot.tables.events import ClosedUnseen, TableLoaded, TableRevised, TableUnloaded
from telebot.tables.public import IN_GAME, LIVE, News, Reason, Status, Venue, Wait
from telebot.tables.service import Tables, Write
from telebot.tables.table import Table

_GATHER_SECONDS = 2  # What the boards show is noted for all together, so that a move costs one write.

_T = TypeVar("_T")

# Says whether this turn must wait to be shown. If so, it calls back with the table once the wait is over.
HoldTurn = Callable[[Table, Callable[[Table], None]], Awaitable[bool]]


class BoardPosted(NamedTuple):
    """A table's board is a new message, at the bottom of its chat."""

    table: Table


class Boards:
    def __init__(
        self,
        tables: Tables,
        views: TableViews,
        screens: TableScreens,
        players: Players,
        messages: LiveMessages,
        outbox: Outbox,
        scroll: ScrollEstimate,
        database: Database,
        clock: Clock,
        tasks: BackgroundTasks,
    ) -> None:
        self._tables, self._views, self._screens, self._players = tables, views, screens, players
        self._messages, self._outbox, self._scroll = messages, outbox, scroll
        self._database, self._clock, self._tasks = database, clock, tasks
        self.events = Events()
        self.hold_turn: HoldTurn  # The panels set it, since they are built on the boards.
        self._attended: LRUCache[int, bool] = LRUCache(20_000)  # tables, since they were loaded
        # By table and player. An end is drawn even if the next game has been dealt since.
        self._unshown_ends: LRUCache[tuple[int, int], Table] = LRUCache(20_000)
        self._unnoted: dict[int, int] = {}  # revisions shown, by table
        listen = tables.events.listen
        listen(TableLoaded, lambda event: self.redraw(event.table, only_if_behind=True))
        listen(TableRevised, lambda event: self.redraw(event.table, only_if_behind=event.table.is_private))
        listen(ClosedUnseen, lambda event: tasks.spawn(self._drop(event.table)))
        listen(TableUnloaded, self._on_unload)

    async def of(self, table: Table, player: int = 0) -> LiveMessage:
        """Gives the board that this player looks at, or a blank one if that has been forgotten."""
        reader = player if table.is_private else 0
        if board := (await self._all(table)).get(reader):
            return board
        blank = new_message(BOARD, table.id, reader)
        blank.row.shown_revision = table.revision
        return blank

    async def owed(self) -> set[int]:
        """Finds the tables to load at a start, which is enough to have their boards caught up."""
        return await self._database.run(store.boards_owed, LIVE, Status.CLOSED, Venue.PRIVATE)

    async def open(
        self, table: Table, thread: Thread | None, request_id: str, also: Write | None = None
    ) -> None:
        """Opens a new table, whose board goes to this thread."""

        def add_board(connection: Connection, stored: Table) -> None:
            if thread or not stored.is_private:
                new_message(BOARD, stored.id, stored.host if stored.is_private else 0, thread).save(
                    connection
                )
            if also:
                also(connection, stored)

        await self._tables.open(table, request_id, add_board)

    async def repost(
        self,
        table: Table,
        player: int,
        thread: Thread | None,
        request: str | None,
        action: Callable[[Table], _T],
    ) -> _T:
        """After `action`, sends the player's board again at the bottom of this thread."""
        if table.is_private:
            answer = await self._tables.change(table.id, action, request_id=request)
            board = await self.of(table := await self._tables.get(table.id), player)
            board.wants_post, board.thread = True, thread
            await self._queue(table, board, priority=Priority.BOARD)
            return answer
        board, self._attended[table.id] = await self.of(table), True
        was = board.thread, board.row.repost_revision

        def move(connection: Connection, changed: Table) -> None:
            board.thread, board.row.repost_revision = thread, changed.revision
            board.save(connection)

        try:
            return await self._tables.change(table.id, action, request_id=request, also=move)
        except Unavailable:
            board.thread, board.row.repost_revision = was
            raise

    def redraw(self, table: Table, *, only_if_behind: bool = False, repaint: bool = False) -> None:
        self._tasks.keep_trying(self._queue_all, table, only_if_behind, repaint)

    async def attend(self, table: Table) -> None:
        """Somebody is at the table: a board that is catching up is urgent, and one given up is retried."""
        if not table.is_private:
            board = await self.of(table)
            is_behind = board.row.shown_revision < table.revision
            is_stale = is_behind or _has_old_countdown(table, board)
            is_catching_up = is_stale and not await self.is_attended(table)
            if is_catching_up or (not is_behind and _is_due_a_post(table, board)):
                self.redraw(table)
            self._attended[table.id] = True

    async def is_attended(self, table: Table) -> bool:
        """Says whether anybody has been at the table since it was loaded. A new table's host has."""
        if table.id not in self._attended:
            is_new = (await self.of(table)).row.posted_revision == 0
            self._attended.setdefault(table.id, is_new)
        return self._attended[table.id]

    async def note_shown(self) -> None:
        """A note that is lost costs only a needless edit after the next start."""
        revisions, self._unnoted = self._unnoted, {}
        if revisions:
            await self._database.note(partial(store.save_shown, revisions=revisions))

    def _on_unload(self, gone: TableUnloaded) -> None:
        self._messages.cache.pop((BOARD, gone.table_id), None)
        self._attended.pop(gone.table_id, None)

    async def _all(self, table: Table) -> dict[int, LiveMessage]:
        boards = await self._messages.of(BOARD, table.id)
        for reader in table.people if table.is_private else () if table.status is Status.CLOSED else (0,):
            if reader not in boards:
                boards[reader] = new_message(BOARD, table.id, reader)
        return boards

    async def _drop(self, table: Table) -> None:
        for board in list((await self._all(table)).values()):
            await self._messages.forget(board)

    async def _queue_all(self, table: Table, only_if_behind: bool, repaint: bool) -> None:
        for reader, board in list((await self._all(table)).items()):
            has_end = board.row.is_final and board.row.edition == table.game_number
            if table.status is Status.OVER and not has_end:
                self._unshown_ends[table.id, reader] = table
            if table.solo and await self._can_wait(table, board):
                continue
            is_wanted = not only_if_behind or _is_owed(table, board)
            if not (is_wanted and await self._queue(table, board, repaint)):
                await self._found_shown(table, board)

    async def _can_wait(self, table: Table, board: LiveMessage) -> bool:
        """A round of bots' moves is told in the history of the one screen that follows it."""
        if table.status is not Status.PLAYING or table.clock.wait is not Wait.MACHINE:
            return False
        if _is_due_a_post(table, board) or board.attempt is not Attempt.USUAL:
            return False
        pace = (await self._players.get(table.host)).settings.pace
        return pace == "fast" or (pace == "normal" and table.seats[table.turn].played_by_bot)

    async def _queue(
        self, table: Table, board: LiveMessage, repaint: bool = False, priority: Priority | None = None
    ) -> bool:
        """Says whether there is still a chat to draw it in."""
        if chat_id := await self._views.chat_of(table, board.row.player_id):
            draw = partial(self._draw, table.id, board.row.player_id, repaint)
            if table.is_private:
                is_current = board.row.shown_revision == table.revision and not board.wants_post
                is_late = is_current and _has_old_countdown(table, board)
            else:
                is_late = not await self.is_attended(table)
            job = SendJob(priority or _priority(table, board), draw, table=table.id, catching_up=is_late)
            self._outbox.add(chat_id, (BOARD, table.id), job)
        return bool(chat_id)

    async def _found_shown(self, table: Table, board: LiveMessage) -> None:
        """The board needs no call, so its clock can start at once."""
        if not self._tables.is_loaded(table.id):  # A write has failed, and its retry comes back here.
            return
        if table.is_private or table.status is Status.CLOSED:
            await self._after_showing(table, board)
            return
        is_current = board.row.shown_revision == table.revision and not _is_due_a_post(table, board)
        look_again = partial(self.redraw, only_if_behind=True)
        if is_current and table.status in IN_GAME and not await self.hold_turn(table, look_again):
            await self._tables.shown(table)

    async def _draw(self, table_id: int, reader: int, repaint: bool, chat_id: int) -> bool:
        """A board that cannot be drawn through a mistake of ours parks its table, and changes no game."""
        try:
            return await self._messages.draw(partial(self._page, table_id, reader, repaint), chat_id)
        except Exception as error:
            if not is_our_mistake(error):
                raise
            if (await self._tables.get(table_id)).status in (Status.PARKED, Status.CLOSED):
                raise
            await self._tables.park(table_id)
            return False

    async def _page(self, table_id: int, reader: int, repaint: bool, chat_id: int) -> Page | None:
        newest = await self._tables.get(table_id)
        if newest.is_being_tried or (board := (await self._all(newest)).get(reader)) is None:
            return None
        table, row = self._next_to_show(newest, board), board.row
        player, lessons = None, dict[str, str]()
        if table.group_id:
            if await self.hold_turn(table, partial(self.redraw, repaint=repaint)):
                return None
            photos = self._messages.allows_photos(chat_id) and (repaint or not _found_as_text(table, board))
            screen = await self._screens.board(table, photos)
        else:
            player = await self._players.get(reader or table.host)
            screen, lessons = await self._screens.own_board(table, player)

        async def shown() -> None:
            if screen.picture and not row.has_picture and not repaint and board.text_edition != row.edition:
                self._clock.call_later(RETRY_SECONDS, partial(self.redraw, table, repaint=True))
            if (end := self._unshown_ends.get((table_id, reader))) and end.revision <= table.revision:
                del self._unshown_ends[table_id, reader]
            if table.revision < newest.revision:
                await self._queue(newest, board, priority=Priority.BOARD)
            await self._after_showing(table, board)
            if player:
                for name, moment in lessons.items():
                    await self._players.note_taught(player, name, moment)

        if _has_nothing_to_show(table, board) or (player and player.telegram_id is None):
            await shown()
            return None
        if row.edition != table.game_number and any(one.kind is News.LEFT_OUT for one in table.round.notes):
            board.afterwards = None  # The last end's Play again is their way back.
        # The countdown is the same until the turn's clock starts again.
        turn = table.game and (table.clock.turn_revision, table.decision if reader else None)
        is_alert = row.posted_revision < table.alert_revision or row.posted_revision == 0
        return Page(
            board,
            screen,
            hash((without_countdown(screen.text), turn, *map(tuple, screen.buttons))),
            shown,
            given_up=partial(self._give_up, newest, board),
            shut_out=partial(self._pause, table_id) if table.group_id else None,
            revision=table.revision,
            edition=table.game_number,
            is_final=table.status is Status.OVER,
            is_news=_is_own_news(table, player, row) if reader and player else _is_due_a_post(table, board),
            rings=is_alert and (table.status in (Status.LOBBY, Status.PLAYING) or table.is_calling),
            is_buried=self._is_buried(table, board, chat_id),
            needs_its_thread=table.status is Status.CLOSED,
        )

    def _next_to_show(self, newest: Table, board: LiveMessage) -> Table:
        """An end is never skipped: it has the game's achievements, and the way to its review."""
        end = self._unshown_ends.get((newest.id, board.row.player_id))
        if end is None or newest.status is Status.PARKED or board.attempt is Attempt.IN_PLACE:
            return newest
        has_moved_on = newest.status in IN_GAME and end.game_number != newest.game_number
        return end if newest.is_private or has_moved_on else newest

    def _is_buried(self, table: Table, board: LiveMessage, chat_id: int) -> bool:
        if not (table.group_id and board.id) or table.step == table.round.shown_step:
            return False
        now = self._clock.now()
        age = now - (board.posted_at or now)
        return self._scroll.is_buried(chat_id, board.id, bool(board.thread), age, now)

    async def _after_showing(self, table: Table, board: LiveMessage) -> None:
        row, reader = board.row, board.row.player_id
        if board.unsaved:
            self.events.tell(BoardPosted(table))
        people = (await self._tables.get(table.id)).people
        if table.status is Status.CLOSED or (reader and reader not in people):
            if reader not in table.people:
                await self._messages.forget(board)
            return
        is_new, row.shown_revision = (
            row.shown_revision < table.revision,
            max(row.shown_revision, table.revision),
        )
        if reader:  # A quick game's moves are not noted: that costs only a needless edit after a restart.
            saves = is_new and (table.status is not Status.PLAYING or table.is_slow)
            is_last = not any(_is_owed(table, one) for one in (await self._all(table)).values())
        else:  # A tap on a panel in the group counts for the step that was shown, after a restart too.
            panels = await self._messages.of(PANEL, table.id) if table.group_id else {}
            saves = table.status is not Status.PLAYING or any(one.row.ephemeral for one in panels.values())
            is_last = True
        saves |= board.unsaved
        await self._tables.shown(table, board.save if saves else None, only_to=None if is_last else reader)
        board.unsaved = False
        if not (saves or reader):
            if not self._unnoted:
                self._tasks.later(_GATHER_SECONDS, self.note_shown)
            self._unnoted[table.id] = table.revision

    async def _pause(self, table_id: int) -> bool:
        if is_playing := (await self._tables.get(table_id)).status is Status.PLAYING:
            await self._tables.change(table_id, partial(ending.pause, reason=Reason.UNREACHABLE))
        return is_playing

    async def _give_up(self, table: Table, board: LiveMessage) -> None:
        """It stays due a post, for when the table changes or is tapped. Its turn stays unshown."""
        row = board.row
        if table.status is Status.CLOSED or (row.player_id and row.player_id not in table.people):
            await self._messages.forget(board)
        elif not row.player_id:
            row.shown_revision = table.revision
            row.posted_revision = min(row.posted_revision, table.revision - 1)
            row.repost_revision = max(row.repost_revision, table.revision)
            await self._tables.write(table.id, board.save)


def _priority(table: Table, board: LiveMessage) -> Priority:
    if table.status is not Status.PLAYING:
        return Priority.BOARD
    if table.is_private:
        return Priority.BOARD if _is_on_turn(table, board.row.player_id) else Priority.PANEL
    if table.clock.wait is Wait.MACHINE and not table.solo and not _is_due_a_post(table, board):
        return Priority.INTERIM_BOARD
    return Priority.REMINDER if table.clock.reminded and table.clock.wait is Wait.PENDING else Priority.BOARD


def _is_on_turn(table: Table, player: int) -> bool:
    return table.seats[table.turn].player == player and table.clock.wait is not Wait.MACHINE


def _is_owed(table: Table, board: LiveMessage) -> bool:
    if board.row.shown_revision < table.revision or _has_old_countdown(table, board):
        return True
    if table.is_private:
        return board.id is None and board.row.player_id in table.people
    return table.status in LIVE and table.due_at is not None and _is_due_a_post(table, board)


def _has_old_countdown(table: Table, board: LiveMessage) -> bool:
    """It was drawn before a restart, which has given the clock time back."""
    return board.id is not None and board.showing is None and table.has_countdown


def _has_nothing_to_show(table: Table, board: LiveMessage) -> bool:
    """Its closing has been shown, or its player has gone and has only an end or nothing to look at."""
    row = board.row
    if not row.player_id:
        return table.status is Status.CLOSED and row.shown_revision >= table.revision
    return row.player_id not in (*table.people, *table.seating.left_out) and (
        row.is_final or board.id is None
    )


def _is_due_a_post(table: Table, board: LiveMessage) -> bool:
    """For a board that a whole chat shares."""
    return board.is_due_a_post(table.revision) or board.row.posted_revision < table.alert_revision


def _is_own_news(table: Table, player: Player, row: MessageRow) -> bool:
    """The same for one player's own, which rings only for what concerns them."""
    if row.edition != table.game_number:
        return True
    if table.status is Status.LOBBY:
        return player.id == table.host and row.posted_revision < table.alert_revision
    has_asked = table.seating.rematch and player.id in table.seating.rematch.ready
    if table.is_calling and row.posted_revision < table.alert_revision and not has_asked:
        return True
    if table.status is not Status.PLAYING:
        return table.is_slow and not row.is_final and row.shown_revision < table.revision
    wants_each_turn = player.settings.turn_alert == "now" and table.clock.seen_decision != table.decision
    is_wanted = (table.clock.reminded or wants_each_turn) and table.clock.auto_pass_after is None
    return is_wanted and _is_on_turn(table, player.id) and row.posted_revision < table.clock.turn_revision


def _found_as_text(table: Table, board: LiveMessage) -> bool:
    """A restart alone moves no board. One that is due a picture gets it with the next change."""
    is_news = table.status not in IN_GAME or _is_due_a_post(table, board)
    return not (is_news or board.row.has_picture or board.showing is not None)
