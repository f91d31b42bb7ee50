"""Tells each player, privately, what a rated game did to their rating."""

import logging

from telebot.chat.delivery.notes import Notes
from telebot.errors import Unavailable
from telebot.people import People
from telebot.ranks.profile import rated_in
from telebot.runtime.tasks import BackgroundTasks
from telebot.runtime.translations import words_in
from telebot.screens import ranks
from telebot.screens.screen import button
from telebot.store.database import Database
from telebot.tables.parts import IN_GAME, Status
from telebot.tables.table import Table

log = logging.getLogger(__name__)


class RatingNews:
    def __init__(self, database: Database, people: People, notes: Notes, background: BackgroundTasks) -> None:
        self._database, self._people, self._notes, self._background = database, people, notes, background

    def on_change(self, before: Table | None, table: Table) -> None:
        if before and before.status in IN_GAME and table.status not in IN_GAME and table.game:
            self._background.spawn(self._tell(table, table.game.id))

    async def _tell(self, table: Table, game_id: int) -> None:
        try:
            for result, standings in await self._database.run(rated_in, game_id):
                player = await self._people.player(result.player_id)
                if player.telegram_id is None or player.reachable is False:
                    continue
                words = words_in(self._people.language_of(player))
                # In solo this lands under the final screen, so it takes Play again down with it.
                offers_again = table.solo and table.status is Status.OVER
                again = (
                    [button(words("button-again"), "again", table.id, table.games)] if offers_again else []
                )
                screen = ranks.news(result, standings, table.rules.level, again, words)
                self._notes.send(player.telegram_id, screen)
        except Unavailable:  # The rating stands, and the rank command shows its change.
            log.warning("rating_news_lost table=%d", table.id)
