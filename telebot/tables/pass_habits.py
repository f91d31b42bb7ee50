"""Notes how each player passes, for their automatic passes to imitate.

Two passes can still be read: one that outlasts the reminder is never automatic, and a new player's automatic
ones take `UNKNOWN_SECONDS` however quick they are.
"""

from collections.abc import Callable
from functools import partial
from math import inf

from telebot.players.players import Players
from telebot.runtime.tasks import BackgroundTasks
from telebot.store.game_log import Source
from telebot.store.settings import PlayerSettings
from telebot.tables import passing, turns
from telebot.tables.events import StepsTaken
from telebot.tables.game import PASS
from telebot.tables.public import Status, Wait
from telebot.tables.service import Tables
from telebot.tables.table import Table

# A pass that outlasted the wait for a reminder cannot be imitated, so it is noted as some share of that wait.
# Were it cut to the longest pause allowed, that one exact length would mark a pass as automatic.
_SHARE_OF_WAIT = (0.7, 0.9)


class PassHabits:
    def __init__(self, tables: Tables, players: Players, tasks: BackgroundTasks) -> None:
        self._players, self._clock, self._rng, self._tasks = players, tables.clock, tables.rng, tasks
        tables.events.listen(StepsTaken, self._on_steps)

    def _on_steps(self, taken: StepsTaken) -> None:
        before, (_, move, source) = taken.before, taken.steps[0]
        if before.status is not Status.PLAYING or before.solo or before.is_slow:
            return
        player = before.seats[before.turn].player
        if player is None or move != PASS or source in (Source.BOT, Source.TIMEOUT):
            return
        if turns.has_no_play(before):
            learn = partial(passing.after_forced, was_tapped=source is not Source.AUTOMATIC)
        else:
            learn = partial(passing.after_chosen, seconds=self._seconds_taken(before))
        self._tasks.spawn(self._save(player, learn))  # One pass more or less changes little.

    def _seconds_taken(self, table: Table) -> float | None:
        if not (table.clock.reminded or table.clock.wait is Wait.RUNNING):
            return None
        taken = inf if table.clock.reminded else self._clock.now() - turns.waiting_since(table)
        wait = min(turns.REMINDER_SECONDS, (table.settings.turn_seconds or inf) / 2)
        # A friendly turn outlasts that wait with no reminder.
        return taken if taken < wait else wait * self._rng.uniform(*_SHARE_OF_WAIT)

    async def _save(self, player_id: int, learn: Callable[[PlayerSettings], dict[str, object]]) -> None:
        player = await self._players.get(player_id)
        await self._players.save(player, None, **learn(player.settings))
