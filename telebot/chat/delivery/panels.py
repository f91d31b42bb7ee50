"""Says what each hand panel shows, in the group or in the private chat, and keeps it true.

A turn is held back until its player's panel is true. No game depends on a panel, so one whose edit is
refused, or holds up a board for ten seconds, is retired. Waiting for the group's budget, or for the one over
all chats, does not count. Whether a turn is held never depends on anyone's cards, or on how they will pass.
"""

import logging
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass
from functools import partial
from math import inf
from typing import NamedTuple

from cachetools import LRUCache
from telegram import Bot
from telegram.error import RetryAfter, TelegramError

from telebot.chat.bot_api import calls, ephemeral, refusals
from telebot.chat.bot_api.places import Thread
from telebot.chat.delivery.boards import BoardPosted, Boards
from telebot.chat.delivery.chat_queue import Priority, SendJob
from telebot.chat.delivery.live_messages import LiveMessage, LiveMessages, Page, new_message
from telebot.chat.delivery.outbox import Outbox, at_most_once
from telebot.chat.delivery.patience import Patience
from telebot.chat.table_screens import TableScreens
from telebot.players.players import Players
from telebot.runtime.clock import Clock
from telebot.runtime.tasks import BackgroundTasks
from telebot.store import messages as store
from telebot.store.database import Database
from telebot.store.messages import PANEL, MessageRow
from telebot.store.models import Player
from telebot.table_views import TableViews
from telebot.tables.events import (
    ClosedUnseen,
    NameErased,
    SeatsChanged,
    TableLoaded,
    TableRevised,
    TableUnloaded,
)
from telebot.tables.moves import hand_mark
from telebot.tables.public import IN_GAME, OPEN, Status
from telebot.tables.service import Tables
from telebot.tables.table import Table

log = logging.getLogger(__name__)

_LONGEST_LAG = 600  # seconds, by which a panel may have been behind when the bot stopped
_DELETE_AGAIN_AFTER = (5, 30, 120)  # seconds; what spoilt a panel's edit may well spoil its deletion


class PanelRequest(NamedTuple):
    """A tap in a group that is to bring a panel."""

    query_id: str
    text: str  # harmless, in case everyone sees it
    is_open: Callable[[], bool]  # whether it is still unanswered
    done: Callable[[bool], None]  # is told whether the panel appeared


@dataclass(slots=True)
class Wish:
    """What is remembered of a player's asking for their panel in the group."""

    is_due: bool = False  # It is above the board, or could not be sent when they asked for it.
    is_blank: bool = False  # It has been sent, and awaits its first edit.
    is_lost: bool = False  # It could not be edited.
    is_untold: bool = False  # It was retired, and they have yet to hear that.
    opened_at: float = -inf


class _HeldTurn(NamedTuple):
    panel: LiveMessage
    show: Callable[[Table], None]


class Panels:
    def __init__(
        self,
        tables: Tables,
        views: TableViews,
        screens: TableScreens,
        players: Players,
        boards: Boards,
        messages: LiveMessages,
        outbox: Outbox,
        bot: Bot,
        database: Database,
        clock: Clock,
        tasks: BackgroundTasks,
        in_group: str,
    ) -> None:
        self._tables, self._views, self._screens, self._players = tables, views, screens, players
        self._boards, self._messages, self._outbox, self._bot = boards, messages, outbox, bot
        self._database, self._clock, self._tasks = database, clock, tasks
        self.in_group = in_group  # the setting EPHEMERAL_PANELS, until the server shows that it must be "off"
        self._wishes: LRUCache[tuple[int, int], Wish] = LRUCache(20_000)  # by table and player
        self._held: dict[int, _HeldTurn] = {}  # by table
        self._patience = Patience(clock)
        boards.hold_turn = self._hold_turn
        listen = tables.events.listen
        listen(TableLoaded, lambda event: self.refresh(event.table))
        listen(TableRevised, lambda event: self.refresh(event.table))
        listen(SeatsChanged, lambda event: tasks.spawn(self._open_unasked(event.table)))
        listen(ClosedUnseen, lambda event: tasks.spawn(self._drop(event.table)))
        listen(NameErased, self._on_erasure)
        listen(TableUnloaded, lambda gone: messages.cache.pop((PANEL, gone.table_id), None))
        boards.events.listen(BoardPosted, self._on_board_posted)

    async def of(self, table: Table, player: int) -> LiveMessage | None:
        return (await self.at(table)).get(player)

    async def at(self, table: Table) -> dict[int, LiveMessage]:
        return await self._messages.of(PANEL, table.id) if table.group_id else {}

    def wish(self, table_id: int, player: int) -> Wish:
        return self._wishes.setdefault((table_id, player), Wish())

    def was_retired(self, table_id: int, player: int) -> bool:
        """Says whether their panel was taken away because it could not be kept true. It says yes once."""
        if (wish := self._wishes.get((table_id, player))) is None:
            return False
        was_untold, wish.is_untold = wish.is_untold, False
        return was_untold

    async def owed(self) -> set[int]:
        return await self._database.run(store.panels_owed, OPEN, Status.CLOSED, _LONGEST_LAG)

    def refresh(self, table: Table) -> None:
        has_none = self._messages.cache.get((PANEL, table.id)) == {}
        if table.group_id and table.status is not Status.PARKED and not has_none:
            self._tasks.keep_trying(self._refresh, table.id)

    def redraw(self, table: Table, player: int | None) -> None:
        """Edits a player's panel, or every private one, though its hand is the same."""
        for owner, panel in self._messages.cache.get((PANEL, table.id), {}).items():
            if owner == player or (player is None and not panel.row.ephemeral):
                panel.showing = None
        self.refresh(table)

    def open_in_private(
        self, table: Table, player: Player, thread: Thread | None = None, is_copy: bool = False
    ) -> None:
        """Sends a new one, which replaces the one that they have once it has arrived."""
        if player.telegram_id is not None:
            panel = new_message(PANEL, table.id, player.id, thread)
            panel.row.is_copy = is_copy
            job = SendJob(Priority.REPLY, partial(self._messages.draw, partial(self._page, panel, True)))
            self._outbox.add(player.telegram_id, ("new panel", table.id), job)

    def can_open_in_group(self, chat_id: int, priority: Priority, within: float = 0) -> bool:
        wait = self._outbox.wait_for(chat_id, priority, unmetered=self.in_group == "unmetered")
        return self.in_group != "off" and wait <= within

    async def open_in_group(self, table: Table, player: Player, tap: PanelRequest) -> None:
        """Telegram allows this only until the tap is answered."""
        if chat_id := await self._views.chat_of(table):
            job = SendJob(Priority.AT_ONCE, partial(self._post_in_group, table, player, tap))
            self._outbox.add(
                chat_id, ("new panel", table.id, player.id), job, unmetered=self.in_group == "unmetered"
            )

    async def forget(self, panel: LiveMessage) -> None:
        try:
            await self._messages.forget(panel)
        finally:
            self._release(panel)

    async def _hold_turn(self, table: Table, show: Callable[[Table], None]) -> bool:
        """Holds the turn if its player's panel is not known to be true, and sends the edit in its place."""
        panel = await self.of(table, _on_turn(table))
        if (
            (held := self._held.pop(table.id, None))
            and held.panel is not panel
            and not held.panel.row.ephemeral
        ):
            self._patience.stop(held.panel)
        if panel is None or panel.id is None or panel.showing == self._digest(table, panel.row):
            return False
        self._held[table.id] = _HeldTurn(panel, show)
        chat_id = await self._queue_edit(table, panel)
        if chat_id and not panel.row.ephemeral:  # Whatever holds up that chat now holds up the group.
            self._start_counting(panel, chat_id)
        return bool(chat_id)

    def _release(self, panel: LiveMessage) -> None:
        """It has been edited, or has gone. The board then asks again, since the game may have moved on."""

        async def show(held: _HeldTurn) -> None:
            if (table := await self._tables.get(table_id)).status is Status.PLAYING:
                held.show(table)

        self._patience.stop(panel)
        if (table_id := panel.row.subject_id) in self._held and self._held[table_id].panel is panel:
            self._tasks.keep_trying(show, self._held.pop(table_id))

    def _start_counting(self, panel: LiveMessage, chat_id: int) -> None:
        unmetered = self._is_unmetered(panel)

        def give_up() -> None:
            self._tasks.keep_trying(self._retire, panel)
            self._outbox.withdraw(chat_id, _edit_key(panel), unmetered=unmetered)

        self._patience.start(panel, partial(self._outbox.is_in_line, chat_id, unmetered=unmetered), give_up)

    async def _retire(self, panel: LiveMessage) -> None:
        table = await self._tables.get(panel.row.subject_id)
        if await self.of(table, panel.row.player_id) is panel:
            log.info("panel_retired table=%d", table.id)
            wish = self.wish(table.id, panel.row.player_id)
            wish.is_lost = wish.is_untold = True
            await self._remove(table, panel)

    def _is_unmetered(self, panel: LiveMessage) -> bool:
        return panel.row.ephemeral and self.in_group == "unmetered"

    def _on_board_posted(self, posted: BoardPosted) -> None:
        for player, panel in self._messages.cache.get((PANEL, posted.table.id), {}).items():
            self.wish(posted.table.id, player).is_due |= panel.row.ephemeral

    def _on_erasure(self, erased: NameErased) -> None:
        """A panel is edited only for its hand, or if what it shows is unknown."""
        for table_id in erased.tables:
            for panel in self._messages.cache.get((PANEL, table_id), {}).values():
                panel.showing = None

    async def _drop(self, table: Table) -> None:
        for panel in list((await self.at(table)).values()):
            await self.forget(panel)

    async def _open_unasked(self, table: Table) -> None:
        for player_id in table.players if table.group_id and table.status in IN_GAME else ():
            player = await self._players.get(player_id)
            wants_one = player.settings.hand_place == "private" and player.settings.reachable
            if wants_one and not await self.of(table, player_id):
                self.open_in_private(table, player)

    async def _refresh(self, table_id: int) -> None:
        if (table := await self._tables.get(table_id)).status is Status.PARKED:
            return
        for panel in list((await self.at(table)).values()):
            if panel.id is None or _has_served(table, panel.row):  # Its removal may have been cut short.
                await self._remove(table, panel)
            elif panel.showing != self._digest(table, panel.row):
                await self._queue_edit(table, panel)

    def _digest(self, table: Table, row: MessageRow) -> Hashable:
        seat = table.seat_of(row.player_id)
        if row.ephemeral and seat is not None:
            return table.game_number, hand_mark(table, seat), table.in_play(seat)
        if table.status not in IN_GAME or seat is None:
            return table.revision if row.is_copy else ("idle", table.game_number)
        me, decision = self._screens.own_seat(table, seat), table.step if table.turn == seat else None
        return hash((table.game_number, hand_mark(table, seat), decision, me.view.moves, *me[2:]))

    async def _queue_edit(self, table: Table, panel: LiveMessage) -> int | None:
        """Gives the panel's chat, if it still has one."""
        player_id = panel.row.player_id
        if chat_id := await self._views.chat_of(table, 0 if panel.row.ephemeral else player_id):
            is_blank = panel.row.ephemeral and self.wish(table.id, player_id).is_blank
            priority = Priority.DUE_PANEL if player_id == _on_turn(table) else Priority.PANEL
            job = SendJob(
                Priority.REPLY if is_blank and priority is Priority.PANEL else priority,
                partial(self._edit, panel),
                table=table.id,
                catching_up=not await self._boards.is_attended(table),
            )
            self._outbox.add(chat_id, _edit_key(panel), job, unmetered=self._is_unmetered(panel))
        return chat_id

    async def _edit(self, panel: LiveMessage, chat_id: int) -> bool:
        edit = partial(self._messages.draw, partial(self._page, panel, False), chat_id)
        called = await (self._edit_in_group(panel, chat_id, edit) if panel.row.ephemeral else edit())
        self._release(panel)
        return called

    async def _edit_in_group(
        self, panel: LiveMessage, chat_id: int, edit: Callable[[], Awaitable[bool]]
    ) -> bool:
        """A chat makes one call at a time, so this one holds up the boards whoever is on turn."""
        self._start_counting(panel, chat_id)
        try:
            async with self._patience.limiting(panel):
                return await edit()
        except RetryAfter:
            if not self._is_unmetered(panel):  # The board could not go either.
                self._patience.stop(panel)
            raise
        return True

    async def _page(self, panel: LiveMessage, is_new: bool, chat_id: int) -> Page | None:
        row = panel.row
        table, player = await self._tables.get(row.subject_id), await self._players.get(row.player_id)
        if player.telegram_id is None:  # They have been erased, and no turn may wait for it.
            await self.forget(panel)
            return None
        if _has_served(table, row) or (panel.id is None and not is_new):
            return None
        # A parked table's panel is as true as it was, and its board tells of the wait.
        if not is_new and (table.status is Status.PARKED or await self.of(table, player.id) is not panel):
            return None

        async def shown() -> None:
            if row.ephemeral:
                self.wish(table.id, player.id).is_blank = False
            if table.status is Status.CLOSED:
                await self.forget(panel)
            elif panel.unsaved:
                await self._keep(table, panel)
                self.refresh(await self._tables.get(table.id))

        if row.ephemeral:
            screen = await self._screens.hand(table, player)
        else:
            screen = await self._screens.panel(table, player, row.is_copy)
        digest, receiver = self._digest(table, row), player.telegram_id
        return Page(
            panel,
            screen,
            digest,
            shown,
            partial(self._retire, panel),
            edition=table.game_number,
            is_optional=True,
            receiver=receiver,
        )

    async def _post_in_group(self, table: Table, player: Player, tap: PanelRequest, chat_id: int) -> bool:
        if not tap.is_open() or player.telegram_id is None:
            return False
        if self.in_group == "off":
            tap.done(False)
            return False
        thread, wish = (await self._boards.of(table)).thread, self.wish(table.id, player.id)
        try:
            with at_most_once():
                sent = await ephemeral.send_harmless(
                    self._bot, chat_id, thread, player.telegram_id, tap.query_id, tap.text
                )
        except TelegramError as error:
            if not refusals.is_refusal(error):
                raise
            log.warning("panel_refused table=%d description=%r", table.id, refusals.description(error))
            wish.is_due = False
            tap.done(False)
            return True
        tap.done(sent is not None)
        if sent is None:
            log.warning("ephemeral_messages_unsupported")
            self.in_group = "off"
            return True
        panel, wish.opened_at = new_message(PANEL, table.id, player.id), self._clock.now()
        panel.row.message_id, panel.row.ephemeral, wish.is_blank = sent, True, True
        await self._forget_namesakes(table, panel.row)
        await self._keep(table, panel)
        await self._queue_edit(table, panel)
        return True

    async def _forget_namesakes(self, table: Table, new: MessageRow) -> None:
        """Telegram gives an expired message's id to a new one, which must not be edited or deleted for it."""
        for other in await self._tables.of_player(new.player_id, OPEN):
            old = await self.of(other, new.player_id) if other.group_id == table.group_id else None
            if old and old.row.ephemeral and old.id == new.message_id:
                old.row.message_id = None
                await self.forget(old)

    async def _keep(self, table: Table, panel: LiveMessage) -> None:
        if (old := await self.of(table, panel.row.player_id)) and old is not panel:
            await self._delete(table, old)
            self._release(old)
        wish = self.wish(table.id, panel.row.player_id)
        wish.is_due = wish.is_untold = False
        await self._messages.keep(panel)

    async def _remove(self, table: Table, panel: LiveMessage) -> None:
        self.wish(table.id, panel.row.player_id).is_due = False
        await self._delete(table, panel)
        await self.forget(panel)

    async def _delete(self, table: Table, panel: LiveMessage) -> None:
        message_id, panel.row.message_id = panel.id, None
        user, group = await self._views.chat_of(table, panel.row.player_id), await self._views.chat_of(table)
        if message_id and user and not panel.row.ephemeral:
            delete = partial(calls.delete, self._bot, user, message_id)
        elif message_id and user and group:
            delete = partial(ephemeral.delete, self._bot, group, user, message_id)
        else:
            return
        wish = self.wish(table.id, panel.row.player_id)
        opened_at = wish.opened_at

        async def attempt(waits: tuple[int, ...]) -> None:
            may_be_reused = panel.row.ephemeral and wish.opened_at != opened_at  # its id, by a new panel
            if not may_be_reused and not await delete() and waits:
                self._tasks.later(waits[0], attempt, waits[1:])

        self._tasks.spawn(attempt(_DELETE_AGAIN_AFTER))


def _edit_key(panel: LiveMessage) -> Hashable:
    return PANEL, panel.row.subject_id, panel.row.player_id


def _on_turn(table: Table) -> int:
    """Gives the player whom the board calls, or 0."""
    if table.status is not Status.PLAYING or (seat := table.seats[table.turn]).played_by_bot:
        return 0
    return seat.player or 0


def _has_served(table: Table, row: MessageRow) -> bool:
    if row.is_copy:  # It shows the table's closing too.
        return table.status is not Status.CLOSED and row.player_id not in table.people
    is_gone = table.status is Status.CLOSED or (row.ephemeral and table.game is None)
    return is_gone or table.seat_of(row.player_id) is None
