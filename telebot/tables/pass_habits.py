"""Notes how each player passes, for their automatic passes to imitate."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from telebot.errors import Unavailable
from telebot.players.players import Players
from telebot.runtime.tasks import BackgroundTasks
from telebot.store.game_log import Source
from telebot.store.settings import PlayerSettings
from telebot.tables import passing, turns
from telebot.tables.events import TableChanged
from telebot.tables.game import PASS
from telebot.tables.public import Status, Wait
from telebot.tables.service import Tables
from telebot.tables.table import Table


class PassHabits:
    def __init__(self, tables: Tables, players: Players, tasks: BackgroundTasks) -> None:
        self._players, self._clock, self._tasks = players, tables.clock, tasks
        tables.events.listen(TableChanged, self._on_change)

    def _on_change(self, change: TableChanged) -> None:
        before, table = change
        if not before or before.status is not Status.PLAYING or before.solo or before.is_slow:
            return
        for _, move, source in table.log[before.step : before.step + 1]:
            player = before.seats[before.turn].player
            if player is None or move != PASS or source in (Source.BOT, Source.TIMEOUT):
                return
            if turns.has_no_play(before):
                learn = partial(passing.after_forced, was_tapped=source is not Source.AUTOMATIC)
            else:
                learn = partial(passing.after_chosen, seconds=self._seconds_taken(before))
            self._tasks.spawn(self._save(player, learn))

    def _seconds_taken(self, table: Table) -> float | None:
        if table.reminded:
            return turns.REMINDER_SECONDS
        return self._clock.now() - turns.waiting_since(table) if table.wait is Wait.RUNNING else None

    async def _save(self, player_id: int, learn: Callable[[PlayerSettings], dict[str, object]]) -> None:
        with suppress(Unavailable):  # One pass more or less changes little.
            player = await self._players.get(player_id)
            await self._players.save(player, None, **learn(player.settings))
