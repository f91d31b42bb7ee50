"""Tells each player, privately, what a game did to their rating, and what only they may know they earned."""

import logging
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from telebot.chat.delivery.replies import Replies
from telebot.chat.table_screens import TableScreens
from telebot.errors import Unavailable
from telebot.ranks.profile import Standing, rated_in
from telebot.runtime.tasks import BackgroundTasks
from telebot.runtime.translations import words_in
from telebot.screens import ranks
from telebot.screens.screen import Screen
from telebot.store.database import Database
from telebot.store.models import Player
from telebot.store.rank_models import Result
from telebot.tables.events import GameEnded
from telebot.tables.public import Status
from telebot.tables.table import Table

log = logging.getLogger(__name__)


@dataclass
class RatingNews:
    database: Database
    screens: TableScreens
    replies: Replies
    tasks: BackgroundTasks

    def on_end(self, ended: GameEnded) -> None:
        table, game_id = ended
        if not (table.solo and table.status is Status.OVER):  # That board tells it itself.
            self.tasks.spawn(self._tell(table, game_id))

    async def _tell(self, table: Table, game_id: int) -> None:
        try:
            # Only those who were dealt a hand can be rated.
            dealt = [seat.starter for seat in table.seats if seat.starter]
            concerned = dict.fromkeys([*dealt, *(one.player for one in table.awards)])
            players = [await self.screens.players.get(one) for one in concerned]
            if not (readers := [one for one in players if _may_be_reached(one) and not _has_end(table, one)]):
                return
            rated = {one[0].player_id: one for one in await self.database.run(rated_in, game_id)}
            for player in readers:
                if player.id in rated or _untold(table, player):
                    news = await self.replies.naming(partial(self._news, table, player, rated.get(player.id)))
                    await self.replies.tell(player.id, news)
        except Unavailable:  # The rating stands, and the rank command shows its change.
            log.warning("rating_news_lost table=%d", table.id)

    async def _news(
        self, table: Table, player: Player, rated: tuple[Result, Mapping[int, Standing]] | None
    ) -> Screen:
        words, awards = words_in(self.screens.players.language_of(player)), _untold(table, player)
        public = await self.screens.public(table, words)
        return (
            ranks.news(public, *rated, words, awards) if rated else ranks.unrated_news(public, awards, words)
        )


def _may_be_reached(player: Player) -> bool:
    return player.settings.reachable is not False


def _has_end(table: Table, player: Player) -> bool:
    """An end message of their own, which tells them all this."""
    return table.is_private and table.status is Status.OVER and player.id in table.players


def _untold(table: Table, player: Player) -> list[str]:
    """Someone who has left a private table does not see its public ones either."""
    own = [one.name for one in table.awards if one.player == player.id]
    return own if table.is_private else table.private_awards(player.id)
