"""Tells each player, privately, what a rated game did to their rating."""

import logging
from dataclasses import dataclass

from telebot.chat.delivery.replies import Replies
from telebot.chat.table_screens import TableScreens
from telebot.errors import Unavailable
from telebot.ranks.profile import rated_in
from telebot.runtime.tasks import BackgroundTasks
from telebot.runtime.translations import words_in
from telebot.screens import ranks
from telebot.store.database import Database
from telebot.store.models import Player
from telebot.tables.public import IN_GAME, Status
from telebot.tables.table import Table

log = logging.getLogger(__name__)


@dataclass
class RatingNews:
    database: Database
    screens: TableScreens
    replies: Replies
    tasks: BackgroundTasks

    def on_change(self, before: Table | None, table: Table) -> None:
        on_its_board = table.solo and table.status is Status.OVER
        if (
            before
            and before.status in IN_GAME
            and table.status not in IN_GAME
            and table.game
            and not on_its_board
        ):
            self.tasks.spawn(self._tell(table, table.game.id))

    async def _tell(self, table: Table, game_id: int) -> None:
        try:
            # Only those who were dealt a hand can be rated.
            dealt = [await self.screens.players.get(seat.starter) for seat in table.seats if seat.starter]
            if not any(map(_may_be_reached, dealt)):
                return
            for result, standings in await self.database.run(rated_in, game_id):
                player = await self.screens.players.get(result.player_id)
                has_own_board = (
                    table.is_private and table.status is Status.OVER and player.id in table.players
                )
                if player.telegram_id is not None and _may_be_reached(player) and not has_own_board:
                    words = words_in(self.screens.players.language_of(player))
                    news = ranks.news(await self.screens.public(table, words), result, standings, words)
                    self.replies.send(player.telegram_id, news)
        except Unavailable:  # The rating stands, and the rank command shows its change.
            log.warning("rating_news_lost table=%d", table.id)


def _may_be_reached(player: Player) -> bool:
    return player.settings.reachable is not False
