"""Hand panels at group tables: ephemeral in the group, or in the private chat. No game depends on one."""

import logging
from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from telegram.error import TelegramError

from telebot.chat.bot_api import calls, ephemeral, refusals
from telebot.chat.bot_api.places import MAIN, Place
from telebot.chat.bot_api.sender import Sender
from telebot.chat.delivery.chat_queue import Priority, SendJob
from telebot.chat.delivery.messages import Messages, TableMessages
from telebot.chat.delivery.outbox import Outbox
from telebot.chat.table_screens import TableScreens
from telebot.errors import Unavailable
from telebot.runtime.clock import Clock
from telebot.runtime.tasks import BackgroundTasks
from telebot.store.messages import PanelMessage
from telebot.store.models import Player
from telebot.tables.events import TableChanged
from telebot.tables.moves import hand_mark
from telebot.tables.public import IN_GAME, Status
from telebot.tables.service import Tables
from telebot.tables.table import Table

log = logging.getLogger(__name__)


class PanelRequest(NamedTuple):
    """A tap in a group that is to bring a panel."""

    query_id: str
    text: str  # harmless, in case everyone sees it
    is_open: Callable[[], bool]  # whether it is still unanswered
    done: Callable[[bool], None]  # is told whether the panel appeared


@dataclass
class Panels:
    sender: Sender
    tables: Tables
    screens: TableScreens
    messages: Messages
    outbox: Outbox
    clock: Clock
    tasks: BackgroundTasks
    ephemeral_panels: str  # the setting, until the server shows that it must be "off"

    def on_change(self, change: TableChanged) -> None:
        before, table = change
        if table.group_id and (before is None or table.revision > before.revision):
            sat_down = before and (before.game_number, before.players) != (table.game_number, table.players)
            self.refresh(table, sat_down=bool(sat_down))

    def refresh(self, table: Table, sat_down: bool = False) -> None:
        known = self.messages.cache.get(table.id)
        if table.status is not Status.PARKED and (sat_down or known is None or known.panels):
            self.tasks.spawn(self._refresh(table, sat_down and table.status in IN_GAME))

    async def _refresh(self, table: Table, sat_down: bool) -> None:
        with suppress(Unavailable):  # The next change tries again.
            messages = await self.messages.of(table)
            for player_id in {*messages.panels, *(table.players if sat_down else ())}:
                player, panel = await self.screens.players.get(player_id), messages.panels.get(player_id)
                if panel is None:
                    if sat_down and player.settings.hand_place == "private" and player.settings.reachable:
                        self.open_in_private(table, player)
                elif _has_served(table, panel):
                    await self._replace(table, messages, player, None)
                elif messages.showing.get(player_id) != self._digest(table, panel):
                    await self._queue_edit(table, player, panel)

    def _digest(self, table: Table, panel: PanelMessage) -> Hashable:
        """A panel is edited only when this changes."""
        seat = table.seat_of(panel.player_id)
        if panel.ephemeral and seat is not None:
            return table.game_number, hand_mark(table, seat), table.in_play(seat)
        if table.status not in IN_GAME or seat is None:
            return "idle"
        me, decision = self.screens.own_seat(table, seat), table.step if table.turn == seat else None
        return hash((table.game_number, hand_mark(table, seat), decision, me.view.moves, *me[2:]))

    async def _queue_edit(self, table: Table, player: Player, panel: PanelMessage) -> None:
        chat_id = await self.screens.chat_of(table) if panel.ephemeral else player.telegram_id
        messages = await self.messages.of(table)
        is_blank = player.id in messages.opened_at and player.id not in messages.showing
        priority = Priority.NEW_PANEL if is_blank else Priority.PANEL
        if chat_id is not None:
            edit = partial(self._edit, table.id, player.id)
            job = SendJob(priority, edit, table=table.id, catching_up=not messages.attended)
            unmetered = panel.ephemeral and self.ephemeral_panels == "unmetered"
            self.outbox.add(chat_id, ("panel", table.id, player.id), job, unmetered=unmetered)

    async def _edit(self, table_id: int, player_id: int, chat_id: int) -> bool:
        table, player = await self.tables.get(table_id), await self.screens.players.get(player_id)
        messages = await self.messages.of(table)
        panel = messages.panels.get(player_id)
        if panel is None or player.telegram_id is None or panel.ephemeral != (chat_id < 0):
            return False
        if table.status is Status.PARKED:  # The panel is as true as it was, and the board tells of the wait.
            return False
        if _has_served(table, panel) or messages.showing.get(player_id) == (
            digest := self._digest(table, panel)
        ):
            return False
        messages.showing.pop(player_id, None)
        screen = await (self.screens.hand if panel.ephemeral else self.screens.panel)(table, player)
        photo = await self.sender.paint(chat_id, screen)
        if panel.has_picture != bool(photo):  # No edit turns a photo into text, or back.
            return await self._post_in_private(table_id, player, MAIN, chat_id)
        try:
            if panel.ephemeral:
                await ephemeral.edit(self.sender.bot, chat_id, player.telegram_id, panel.message_id, screen)
            else:
                await self.sender.edit(chat_id, panel.message_id, screen, photo)
            messages.showing[player_id] = digest
        except TelegramError as error:
            if not refusals.is_refusal(error):
                raise
            _note_refusal(table, error)
            await self._replace(table, messages, player, None)
            if panel.ephemeral or refusals.says(error, refusals.GONE):
                messages.lost_panels.add(player_id)
            else:
                self.open_in_private(table, player)
        return True

    def open_in_private(self, table: Table, player: Player, place: Place = MAIN) -> None:
        if player.telegram_id is not None:
            post = partial(self._post_in_private, table.id, player, place)
            job = SendJob(Priority.REPLY, post, dispensable=True)
            self.outbox.add(player.telegram_id, ("new panel", table.id), job)

    async def _post_in_private(self, table_id: int, player: Player, place: Place, chat_id: int) -> bool:
        table = await self.tables.get(table_id)
        messages, screen = await self.messages.of(table), await self.screens.panel(table, player)
        photo = await self.sender.paint(chat_id, screen)
        sent = await self.sender.send(chat_id, screen, photo, place)
        panel = PanelMessage(table_id=table_id, player_id=player.id, message_id=sent, has_picture=bool(photo))
        await self._replace(table, messages, player, panel)
        messages.showing[player.id] = self._digest(table, panel)
        self.refresh(await self.tables.get(table_id))
        return True

    def can_open_in_group(self, chat_id: int, priority: Priority, within: float = 0) -> bool:
        unmetered = self.ephemeral_panels == "unmetered"
        return (
            self.ephemeral_panels != "off"
            and self.outbox.wait_for(chat_id, priority, unmetered=unmetered) <= within
        )

    async def open_in_group(self, table: Table, player: Player, tap: PanelRequest) -> None:
        """Telegram allows this only until the tap is answered."""

        async def post(chat_id: int) -> bool:
            if not tap.is_open() or player.telegram_id is None:
                return False
            if self.ephemeral_panels == "off":
                tap.done(False)
                return False
            thread, user = (messages := await self.messages.of(table)).thread, player.telegram_id
            try:
                sent = await ephemeral.send_harmless(
                    self.sender.bot, chat_id, thread, user, tap.query_id, tap.text
                )
            except TelegramError as error:
                if not refusals.is_refusal(error):
                    raise
                _note_refusal(table, error)
                messages.panels_due.discard(player.id)
                tap.done(False)
                return True
            tap.done(sent is not None)
            if sent is None:
                log.warning("ephemeral_messages_unsupported")
                self.ephemeral_panels = "off"
                return True
            panel = PanelMessage(table_id=table.id, player_id=player.id, message_id=sent, ephemeral=True)
            messages.opened_at[player.id] = self.clock.now()
            await self._replace(table, messages, player, panel)
            await self._queue_edit(table, player, panel)
            return True

        if chat_id := await self.screens.chat_of(table):
            job, unmetered = (
                SendJob(Priority.AT_ONCE, post, dispensable=True),
                self.ephemeral_panels == "unmetered",
            )
            self.outbox.add(chat_id, ("new panel", table.id, player.id), job, unmetered=unmetered)

    async def _replace(
        self, table: Table, messages: TableMessages, player: Player, new: PanelMessage | None
    ) -> None:
        group_chat, old = await self.screens.chat_of(table), messages.panels.get(player.id)
        if old and player.telegram_id and not old.ephemeral:
            self.tasks.spawn(calls.delete(self.sender.bot, player.telegram_id, old.message_id))
        elif old and player.telegram_id and group_chat:
            self.tasks.spawn(
                ephemeral.delete(self.sender.bot, group_chat, player.telegram_id, old.message_id)
            )
        messages.panels_due.discard(player.id)
        await self.messages.set_panel(messages, player.id, new)


def _note_refusal(table: Table, error: TelegramError) -> None:
    level = logging.INFO if refusals.says(error, refusals.GONE) else logging.WARNING
    log.log(level, "panel_refused table=%d description=%r", table.id, refusals.description(error))


def _has_served(table: Table, panel: PanelMessage) -> bool:
    is_gone = table.status is Status.CLOSED or (panel.ephemeral and table.game is None)
    return is_gone or table.seat_of(panel.player_id) is None
