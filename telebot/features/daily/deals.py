"""The deal of the day: having it ready, dealing it once to each player, and forgetting it."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import closing
from dataclasses import dataclass
from functools import partial

from sqlalchemy import Connection

from telebot.errors import Refused
from telebot.features.daily import rows
from telebot.features.daily.choice import HURRIED, THOROUGH, Effort, choose, rehearse
from telebot.features.daily.format import SEAT, Daily, daily_table
from telebot.features.daily.rows import DailyDeal, DailyTry
from telebot.runtime.clock import Clock
from telebot.runtime.dates import day_of, end_of
from telebot.runtime.tasks import BackgroundTasks, Locks
from telebot.store.database import Database
from telebot.store.models import Player
from telebot.tables import ending
from telebot.tables.bot_pool import BotPool
from telebot.tables.public import LIVE, Reason
from telebot.tables.service import Tables, Write
from telebot.tables.table import Table

MEMBER_DAYS = 90  # for which someone who was seen in a group is listed there
_RETRY_SECONDS = 60
_LOOK_SECONDS = 3600  # in case the wall clock has stepped


@dataclass
class DailyDeals:
    tables: Tables
    database: Database
    clock: Clock
    tasks: BackgroundTasks

    def __post_init__(self) -> None:
        self._choosing = Locks()  # by day
        self._playing_par: set[int] = set()  # days

    @property
    def today(self) -> int:
        return day_of(self.clock.date(), self.clock.zone)

    @property
    def kind(self) -> str:
        for kind, game in self.tables.games.items():
            if game.rules.IS_ONE_DEAL:
                return kind
        raise Refused("not-understood")

    def start(self) -> None:
        self.tasks.spawn(self._keep_up())

    async def unfinished(self, player: int) -> Table | None:
        """Today's, or yesterday's, which still counts for yesterday."""
        return next(
            (one for one in await self.tables.of_player(player, LIVE) if isinstance(one.format, Daily)), None
        )

    async def deal(
        self, player: Player, day: int, open_table: Callable[[Table, Write], Awaitable[None]]
    ) -> None:
        """The front end opens the table, with the write that records the try."""
        deal, last = await self._deal_of(day), await self.database.run(rows.try_of, day - 1, player.id)

        def add_try(connection: Connection, table: Table) -> None:
            streak = last.streak if last else 0
            rows.add_try(
                connection, DailyTry(day=day, player_id=player.id, table_id=table.id, days_before=streak)
            )

        await open_table(daily_table(self.tables, self.kind, player, Daily(day, deal.seed)), add_try)

    async def is_spent(self, player: Player) -> bool:
        """Whether they tried today's deal and then erased their data."""
        return bool(await self.database.run(rows.spent_try, self.today, player.telegram_id or 0))

    async def _deal_of(self, day: int, effort: Effort = HURRIED) -> DailyDeal:
        async with self._choosing(day):
            deal = await self.database.run(rows.deal_of, day)
            if deal is None:
                rules = self.tables.games[self.kind].rules
                chosen = await asyncio.to_thread(choose, rules, day, effort, self.tables.rng)
                deal = await self.database.run(rows.add_deal, day, chosen.seed)
        if deal.par is None and day not in self._playing_par:
            self._playing_par.add(day)
            task = self.tasks.spawn(self._play_par(Daily(day, deal.seed)))
            task.add_done_callback(lambda _: self._playing_par.discard(day))
        return deal

    async def _play_par(self, daily: Daily) -> None:
        """In a process of its own, so that it holds up no table's bots."""
        rules = self.tables.games[self.kind].rules
        game = rehearse(rules, daily)
        with closing(BotPool()) as pool:
            while (place := game.place) is None:
                seed = daily.luck(game.step).getrandbits(64)
                game = game.after((await pool.think(rules.BOTS["hard"], game.state.view(SEAT), seed)).move)
        await self.database.run(rows.set_par, daily.day, place)  # or else it is played again within the hour

    async def _keep_up(self) -> None:
        today, wait = self.today, float(_RETRY_SECONDS)
        try:
            is_played = bool(await self.database.run(rows.deals))
            await self._forget_the_past(today)
            if is_played:  # A bot where nobody ever has spends nothing on it.
                await self._deal_of(today)
                await self._deal_of(today + 1, THOROUGH)
            wait = min(end_of(today, self.clock.zone) - self.clock.date(), _LOOK_SECONDS)
        finally:
            self.clock.set_job("daily", self.clock.now() + max(wait, 0), self.start)

    async def _forget_the_past(self, today: int) -> None:
        """Yesterday is kept, for streaks and for games that ran past midnight."""
        await self.database.run(rows.forget_spent, today)
        for table_id in await self.database.run(rows.unfinished_tables, today - 1):
            await self.tables.change(table_id, partial(ending.close, reason=Reason.EXPIRED), visible=False)
            await asyncio.sleep(0)
        await self.database.run(rows.forget, today - 1, today - MEMBER_DAYS)
