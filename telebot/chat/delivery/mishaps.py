"""What a chat's troubles mean for its tables."""

import logging
from functools import partial

from telebot.chat.delivery.boards import give_up_drawing
from telebot.people import People
from telebot.runtime.clock import Clock
from telebot.tables import ending, turns
from telebot.tables.parts import LIVE, OPEN, Reason, Status
from telebot.tables.service import Tables
from telebot.tables.table import Table

log = logging.getLogger(__name__)


class ChatMishaps:
    def __init__(self, tables: Tables, people: People, clock: Clock) -> None:
        self._tables, self._people, self._clock = tables, people, clock

    async def flooded(self, chat_id: int, until: float) -> None:
        hold = partial(turns.hold_clock, since=self._clock.now(), until=until)
        for table in await self._in_chat(chat_id, (Status.PLAYING,)):
            await self._tables.change(table.id, hold)

    async def moved(self, old: int, new: int) -> None:
        """Telegram tells of this up to three times; all but the first find nothing to move."""
        changed = await self._people.move_group(old, new)
        if not changed:
            return
        *displaced, moved = changed
        log.info("group_moved group=%d", moved.id)
        for group in displaced:
            await self._close_all(await self._tables.in_group(group.id, OPEN))
        for table in await self._tables.in_group(moved.id, OPEN):
            await self._tables.change(table.id, self._forget_messages, visible=table.status in LIVE)

    def _forget_messages(self, table: Table) -> None:
        table.board, table.edition = None, table.edition + 1
        table.panels = tuple(entry for entry in table.panels if not entry[1].ephemeral)
        turns.hold_clock(table, self._clock.now(), self._clock.now())

    async def barred(self, chat_id: int) -> None:
        """Kicked from a group, or blocked by a player."""
        if chat_id < 0:
            await self._close_all(await self._in_chat(chat_id, OPEN))
        elif player := await self._people.find_player(chat_id):
            await self._people.keep_player(player, reachable=False)
            for table in await self._tables.of_player(player.id, OPEN):
                await self._tables.change(
                    table.id, partial(_lose_private_chat, player=player.id), visible=False
                )

    async def let_back_in(self, chat_id: int) -> None:
        """The bot may write again, or a topic has reopened."""
        for table in await self._in_chat(chat_id, (Status.PAUSED,)):
            await self._tables.change(table.id, ending.resume_if_unreachable)

    async def _in_chat(self, chat_id: int, statuses: tuple[Status, ...]) -> list[Table]:
        group = await self._people.find_group(chat_id) if chat_id < 0 else None
        return await self._tables.in_group(group.id, statuses) if group else []

    async def _close_all(self, tables: list[Table]) -> None:
        for table in tables:
            await self._tables.change(
                table.id, partial(ending.close_unseen, reason=Reason.UNREACHABLE), visible=False
            )


def _lose_private_chat(table: Table, player: int) -> None:
    if table.solo:
        give_up_drawing(table)
    elif (panel := dict(table.panels).get(player)) and not panel.ephemeral:
        table.set_panel(player, None)
