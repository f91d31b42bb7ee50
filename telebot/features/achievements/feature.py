"""Awards achievements as a game ends, tells of new ones, and lists a player's."""

from functools import partial

from sqlmodel import Session

from telebot.chat.contents import Entry, Tap
from telebot.chat.context import Context
from telebot.chat.delivery.answers import CallbackAnswer
from telebot.chat.parts import Parts
from telebot.features.achievements import earning, screens
from telebot.features.base import Feature, Features, Json
from telebot.features.ranks.feature import Ranks
from telebot.features.ranks.standings import careers_of
from telebot.runtime.translations import Words
from telebot.screens.public_table import Postscript, PublicTable
from telebot.store.models import Player
from telebot.tables.table import Table


class Achievements(Feature):
    def __init__(self, parts: Parts, features: Features) -> None:
        self._games, self._database = parts.games, parts.database
        ranks = features.get(Ranks).additions
        ranks.awarders.append(partial(earning.award, parts.games))
        ranks.page_buttons.append(partial(screens.open_button, parts.games))
        ranks.popup_buttons.append(screens.ShowAchievements())
        ranks.award_lines.append(partial(screens.own_news, parts.games))
        parts.screens.postscripts.append(self._postscript)

    def contents(self) -> list[Entry]:
        return [Tap(screens.ShowAchievements, _show_tap)]

    async def upgrade(self) -> None:
        await earning.judge_past_games(self._database, self._games)

    async def export(self, player: Player) -> Json:
        """They are part of a career, which the ranks export."""
        return {}

    def erase(self, session: Session, player: Player) -> None:
        """They go with the career."""

    async def _postscript(
        self, table: Table, public: PublicTable, reader: Player | None, words: Words
    ) -> Postscript:
        own = table.private_awards(reader.id) if reader else ()
        return Postscript(news=list(screens.news(self._games, public, words, own)))


async def _show_tap(context: Context, button: screens.ShowAchievements) -> CallbackAnswer | None:
    careers = await context.database.run(careers_of, context.player.id, context.games, 0)
    if context.group is not None:
        return CallbackAnswer(screens.popup(context.games, careers, context.words), alert=True)
    await context.edit_menu(screens.page(context.games, careers, context.words))
    return None
