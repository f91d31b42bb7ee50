"""Shows the hall of fame, and tells a group of its new champions once its next game is under way."""

from functools import partial

from cachetools import LRUCache
from sqlmodel import Session

from telebot.chat.bot_api.places import Place
from telebot.chat.contents import Entry, Tap
from telebot.chat.context import Context
from telebot.chat.delivery.notices import Notice
from telebot.chat.parts import Parts
from telebot.errors import Refused
from telebot.features.base import Feature, Features, Json
from telebot.features.ranks.feature import Ranks
from telebot.features.seasons import honours, screens
from telebot.features.seasons.judging import ErasedRivals, Judge
from telebot.runtime.dates import iso_time
from telebot.runtime.translations import words_in
from telebot.screens.screen import Screen
from telebot.store.game_log import Source
from telebot.store.models import Player
from telebot.tables.events import StepsTaken
from telebot.tables.table import Table


class Seasons(Feature):
    def __init__(self, parts: Parts, features: Features) -> None:
        self._games, self._database, self._tasks = parts.games, parts.database, parts.tasks
        self._groups, self._boards, self._notices = parts.groups, parts.boards, parts.notices
        self.judge = Judge(parts.database, ErasedRivals(parts.database, parts.games), parts.clock)
        self._told_in: LRUCache[int, int] = LRUCache(20_000)  # by group: the month found to have no news
        self._tried_in: LRUCache[int, int] = LRUCache(20_000)  # by table: the game in which it last looked
        features.get(Ranks).additions.leaderboard_buttons.append(screens.HallOfFame(1))
        parts.tables.events.listen(StepsTaken, self._on_steps)

    def contents(self) -> list[Entry]:
        return [Tap(screens.HallOfFame, self._hall_tap)]

    async def export(self, player: Player) -> Json:
        return {
            "honours": [
                {
                    "group": title,
                    "contest": one.contest,
                    "game": one.kind,
                    "month": f"{one.month // 100}-{one.month % 100:02}",
                    "won_at": iso_time(one.won_at),
                    "figures": one.figures,
                    "announced": one.announced,
                }
                for one, title in await self._database.run(honours.of_player, player.id)
            ]
        }

    def erase(self, session: Session, player: Player) -> None:
        honours.erase(session, player.id)

    async def _hall_tap(self, context: Context, button: screens.HallOfFame) -> None:
        group = context.group
        if group is None or context.is_direct:
            raise Refused("ranking-in-groups")
        if await self.judge.has_past(group.id):  # There may be years of it.
            context.in_flight.step_aside()
            await self.judge.close_past(group.id)

        async def draw() -> Screen:
            page = await context.database.run(honours.hall_page, group.id, list(context.games), button.page)
            leaders = await self.judge.leaders(group.id) if page.number == 1 else {}
            return screens.hall_of_fame(context.games, page, leaders, context.chat_words)

        await context.edit_menu(await context.notices.naming(draw))

    def _on_steps(self, taken: StepsTaken) -> None:
        """After a person's move: somebody is there to read it, and the first card has not had to wait."""
        table = taken.table
        if not (table.group_id and table.game) or self._tried_in.get(table.id) == table.game.id:
            return
        if any(step.source is Source.PLAYER for step in taken.steps):
            self._tried_in[table.id] = table.game.id
            if self._told_in.get(table.group_id) != self.judge.month:
                self._tasks.spawn(self._look_for_news(table, table.group_id))

    async def _look_for_news(self, table: Table, group_id: int) -> None:
        group, month = await self._groups.get(group_id), self.judge.month
        if group.telegram_id is None or group.settings.serves == "direct":
            return
        await self.judge.close_past(group_id)
        if await self._database.run(honours.has_unannounced, group_id):
            self._notices.once(group.telegram_id, "champions", partial(self._claim_news, table, group_id))
        else:
            self._told_in[group_id] = month

    async def _claim_news(self, table: Table, group_id: int) -> Notice | None:
        group, thread = await self._groups.get(group_id), (await self._boards.of(table)).thread
        ids, won = await self._database.run(honours.claim_unannounced, group_id, list(self._games))
        if not won:
            return None

        async def undo() -> None:
            await self._database.run(honours.unclaim, ids)
            self._told_in.pop(group_id, None)  # Another table may have looked meanwhile.

        screen = screens.announcement(self._games, won, words_in(group.settings.language))
        return Notice(screen, Place(thread), undo=undo)
