"""Keeps those who are no longer in a group off its leaderboards, until they are back."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from functools import partial

from cachetools import TTLCache
from telegram.error import TimedOut

from telebot.chat.context import Context
from telebot.chat.events import MemberJoined, MemberLeft
from telebot.chat.parts import Parts
from telebot.features.ranks.rows import set_gone
from telebot.tables.events import SeatsChanged
from telebot.tables.public import Status

_TRUSTED_SECONDS, _PATIENCE_SECONDS = 3600, 3


class Members:
    """Telegram need not tell us who comes and goes, so we also ask, and take a seat as proof."""

    def __init__(self, parts: Parts) -> None:
        self._players, self._groups, self._membership = parts.players, parts.groups, parts.membership
        self._tasks = parts.tasks
        self._asked: TTLCache[tuple[int, int], bool] = TTLCache(20_000, _TRUSTED_SECONDS, parts.clock.now)
        parts.news.listen(MemberLeft, lambda left: self._note_gone(left.group_id, left.player))
        parts.news.listen(MemberJoined, lambda joined: self.note_present(joined.group_id, [joined.player]))
        parts.tables.events.listen(SeatsChanged, self._on_seats)

    async def note_present(self, group_id: int, players: Iterable[int]) -> None:
        for player in [await self._players.get(one) for one in players if one]:
            if group_id in player.settings.gone_from:
                await self._players.rewrite(player, partial(set_gone, group_id=group_id, is_gone=False))
                self._asked.pop((group_id, player.id), None)

    async def check(self, group_id: int, players: Iterable[int]) -> None:
        """Asks Telegram about those who are about to be listed or crowned."""
        await asyncio.gather(*(self._ask(group_id, one) for one in self._unasked(group_id, players)))

    async def check_for(self, context: Context, group_id: int, players: Iterable[int]) -> None:
        """The same from a handler. If Telegram is slow, the list goes as it is."""
        if unasked := self._unasked(group_id, players):
            checking = self._tasks.spawn(self.check(group_id, unasked))
            with suppress(TimedOut):
                await context.ask_telegram(asyncio.wait([checking], timeout=_PATIENCE_SECONDS))

    def _unasked(self, group_id: int, players: Iterable[int]) -> set[int]:
        return {one for one in players if (group_id, one) not in self._asked}

    async def _ask(self, group_id: int, player: int) -> None:
        self._asked[group_id, player] = True
        if await self._membership.has_gone(await self._groups.get(group_id), await self._players.get(player)):
            await self._note_gone(group_id, player)

    async def _note_gone(self, group_id: int, player_id: int) -> None:
        player = await self._players.get(player_id)
        await self._players.rewrite(player, partial(set_gone, group_id=group_id, is_gone=True))

    def _on_seats(self, changed: SeatsChanged) -> None:
        table = changed.table
        if table.group_id and table.status is Status.PLAYING:
            self._tasks.spawn(self.note_present(table.group_id, table.players))
