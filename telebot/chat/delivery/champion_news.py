"""Tells a group of its new champions, once its next game is under way."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

from cachetools import LRUCache

from telebot.chat.bot_api.places import Place
from telebot.chat.bot_api.sender import Sender
from telebot.chat.delivery.chat_queue import Priority, SendJob
from telebot.chat.delivery.messages import Messages
from telebot.chat.delivery.once import undoing_if_unsent
from telebot.chat.delivery.outbox import Outbox
from telebot.chat.table_screens import TableScreens
from telebot.contests.seasons import Seasons
from telebot.errors import Unavailable
from telebot.runtime.tasks import BackgroundTasks
from telebot.runtime.translations import words_in
from telebot.screens.hall_of_fame import announcement
from telebot.store import honours as store
from telebot.store.game_log import Source
from telebot.tables.events import StepsTaken
from telebot.tables.table import Table


@dataclass
class ChampionNews:
    seasons: Seasons
    sender: Sender
    screens: TableScreens
    messages: Messages
    outbox: Outbox
    tasks: BackgroundTasks
    # The month in which each group was found to have no news, and the game in which each table last looked.
    _told_in: LRUCache[int, int] = field(default_factory=lambda: LRUCache(20_000))
    _tried_in: LRUCache[int, int] = field(default_factory=lambda: LRUCache(20_000))

    def on_steps(self, taken: StepsTaken) -> None:
        """After a person's move: somebody is there to read it, and the first card has not had to wait."""
        table, steps = taken
        if not (table.group_id and table.game) or self._tried_in.get(table.id) == table.game.id:
            return
        if any(step.source is Source.PLAYER for step in steps):
            self._tried_in[table.id] = table.game.id
            if self._told_in.get(table.group_id) != self.seasons.month:
                self.tasks.spawn(self._queue(table))

    async def _queue(self, table: Table) -> None:
        with suppress(Unavailable):  # The next game asks again.
            group, month = await self.screens.group_of(table), self.seasons.month
            if not (group and group.telegram_id) or group.settings.serves == "direct":
                return
            await self.seasons.close_past(group.id)
            if await self.screens.database.run(store.has_unannounced, group.id):
                job = SendJob(Priority.NEWS, partial(self._send, table, group.id), portable=True)
                self.outbox.add(group.telegram_id, "champions", job)
            else:
                self._told_in[group.id] = month

    async def _send(self, table: Table, group_id: int, chat_id: int) -> bool:
        run, games = self.screens.database.run, self.screens.games
        group, thread = await self.screens.groups.get(group_id), (await self.messages.of(table)).thread
        ids, honours = await run(store.claim_unannounced, group_id, list(games))
        if not honours:
            return False
        async with undoing_if_unsent(lambda: self._unclaim(group_id, ids)):
            screen = announcement(games, honours, words_in(group.settings.language))
            await self.sender.send(chat_id, screen, None, Place(thread))
        return True

    async def _unclaim(self, group_id: int, ids: Sequence[int]) -> None:
        await self.screens.database.run(store.unclaim, ids)
        self._told_in.pop(group_id, None)  # Another table may have looked meanwhile.
