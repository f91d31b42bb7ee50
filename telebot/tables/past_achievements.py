"""Works out, from the stored logs, what a returning player earned before achievements were kept."""

import asyncio
import json
import logging
from collections.abc import Collection, Sequence
from functools import partial

from cachetools import LRUCache

from telebot.errors import Unavailable
from telebot.ranks.achievements import earned
from telebot.runtime.tasks import BackgroundTasks
from telebot.store import achievements as store
from telebot.store.database import Database
from telebot.store.export import StoredGame, games
from telebot.store.game_log import replay
from telebot.store.rank_models import Result
from telebot.tables.events import TableChanged
from telebot.tables.public import LIVE
from telebot.tables.service import Tables

log = logging.getLogger(__name__)

GAMES_A_STEP = 4
REST_SECONDS = 0.02  # after each step, for whoever's: it leaves the event loop mostly free
_DAMAGE = (ValueError, TypeError, LookupError, AttributeError)


class PastAchievements:
    """It announces nothing. Each step is stored, so a restart loses no work."""

    def __init__(self, tables: Tables, database: Database, tasks: BackgroundTasks) -> None:
        self._games, self._database, self._tasks = tables.games, database, tasks
        self._seen: LRUCache[int, bool] = LRUCache(100_000)  # players
        self._running: dict[int, asyncio.Task[None]] = {}
        self._one_step = asyncio.Lock()
        self._stopped = False
        tables.events.listen(TableChanged, self._on_change)

    def stop(self) -> None:
        self._stopped = True

    def catch_up(self, player: int) -> asyncio.Task[None]:
        if player not in self._running:
            task = self._running[player] = self._tasks.spawn(self._judge_all(player))
            task.add_done_callback(lambda _: self._running.pop(player))
        return self._running[player]

    def _on_change(self, change: TableChanged) -> None:
        """Well before the game ends, which must know what is new. Merely loading a table starts nothing."""
        before, table = change
        is_change = table.version == 1 if before is None else before.revision != table.revision
        if not is_change or table.status not in LIVE:
            return
        if unseen := [player for player in table.players if player not in self._seen]:
            self._seen.update(dict.fromkeys(unseen, True))
            self._tasks.spawn(self._look_up(unseen))

    async def _look_up(self, players: Collection[int]) -> None:
        try:
            for player in await self._database.run_core(partial(store.with_unjudged_games, players=players)):
                self.catch_up(player)
        except Unavailable:
            for player in players:
                self._seen.pop(player, None)

    async def _judge_all(self, player: int) -> None:
        try:
            while await self._step(player):
                pass
        except Unavailable:  # Their next move takes it up again.
            self._seen.pop(player, None)

    async def _step(self, player: int) -> bool:
        """Says whether there may be more."""
        run = self._database.run
        async with self._one_step:
            if self._stopped or (found := await run(store.next_unjudged, player, GAMES_A_STEP)) is None:
                return False
            kind, results = found
            placed = [one for one in results if one.place is not None and not one.gave_up]
            stored = await run(games, [one.game_id for one in placed]) if placed else {}
            times: dict[str, float] = {}
            for result in placed:  # The latest first, so the earliest stays.
                await asyncio.sleep(0)
                times |= dict.fromkeys(self._earned_in(stored.get(result.game_id), result), result.ended_at)
            await run(store.add_past, player, kind, times, results[-1].ended_at if results else 0)
            await asyncio.sleep(REST_SECONDS)
            return True

    def _earned_in(self, stored: StoredGame | None, result: Result) -> Sequence[str]:
        if stored is None:  # Its player is being erased.
            return ()
        try:
            game, steps = self._games[result.kind], range(result.first_step, result.last_step + 1)
            undealt = game.rules.ENGINES[stored.row.rules_version](**json.loads(stored.row.options))
            states = tuple(replay(undealt, stored.log))
            return [one.name for one in earned(game.achievements, stored.log, states, result.seat, steps)]
        except _DAMAGE:
            log.warning("past_game_damaged game=%d", result.game_id)
            return ()
