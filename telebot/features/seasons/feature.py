"""Shows a group its month's points and its hall of fame, and tells it of its new champions."""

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
from telebot.features.ranks.screens import GroupScores
from telebot.features.ranks.standings import MOST_LISTED
from telebot.features.seasons import honours, screens
from telebot.features.seasons.judging import ErasedRivals, Judge
from telebot.runtime.dates import iso_time
from telebot.runtime.translations import Words, words_in
from telebot.screens.public_table import Postscript, PublicTable
from telebot.screens.screen import Screen
from telebot.store.game_log import Source
from telebot.store.models import Group, Player
from telebot.tables.events import StepsTaken
from telebot.tables.public import Status
from telebot.tables.table import Table


class Seasons(Feature):
    def __init__(self, parts: Parts, features: Features) -> None:
        self._games, self._database, self._tasks = parts.games, parts.database, parts.tasks
        self._groups, self._boards, self._notices = parts.groups, parts.boards, parts.notices
        ranks = features.get(Ranks)
        self.judge = Judge(
            parts.database, ErasedRivals(parts.database, parts.games), ranks.members, parts.clock
        )
        self._told_in: LRUCache[int, int] = LRUCache(20_000)  # by group: the month found to have no news
        self._tried_in: LRUCache[int, int] = LRUCache(20_000)  # by table: the game in which it last looked
        ranks.additions.leaderboard, ranks.additions.own_scores = self._leaderboard, self._own_scores
        # First, since an end message leads with the group's score.
        parts.screens.postscripts.insert(0, self._postscript)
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

    async def _leaderboard(self, context: Context, group: Group) -> Screen:
        month = self.judge.month
        read = partial(self.judge.leaders, group.id, await self.judge.standings(group.id, month))
        listed = [one.entry.player for leaders in (await read()).values() for one in leaders[:MOST_LISTED]]
        await self.judge.members.check_for(context, group.id, listed)

        async def draw() -> Screen:
            return screens.leaderboard(
                self._games, month, await read(), group.settings.champion, context.chat_words
            )

        return await context.notices.naming(draw)

    async def _own_scores(self, group_id: int, player: int, words: Words) -> GroupScores:
        """A player who hides is told the place that they would have."""
        scores = await self.judge.standings(group_id, self.judge.month)
        found = {}
        for kind, leaders in (await self.judge.leaders(group_id, scores)).items():
            shown = {player, *(one.entry.player for one in leaders)}
            for place, one in enumerate((one for one in scores[kind] if one.player in shown), 1):
                if one.player == player:
                    found[group_id, kind] = screens.own_score(one.points, place, len(shown), words)
        return found

    async def _postscript(
        self, table: Table, public: PublicTable, reader: Player | None, words: Words
    ) -> Postscript:
        """Puts each player's points beside their place."""
        if not table.group_id or table.status is not Status.OVER or table.state.result is None:
            return Postscript()
        points = {one.part.player: one.points for one in await self.judge.earned_in([public.game_id])}
        placed = zip(table.state.result, table.seating.finishing_order, strict=True)
        marks = {seat: screens.signed(points[player]) for seat, player in placed if player in points}
        if marks:
            return Postscript(beside=marks, lines=[words("season-earned")])
        was_for_points = not table.round.friendly and sum(bool(seat.starter) for seat in table.seats) > 1
        return Postscript(lines=[words("season-unearned")] if was_for_points else [])

    async def _hall_tap(self, context: Context, button: screens.HallOfFame) -> None:
        group = context.group
        if group is None or context.is_direct:
            raise Refused("ranking-in-groups")
        if await self.judge.has_past(group.id):  # There may be years of it.
            context.in_flight.step_aside()
            await self.judge.close_past(group.id)

        async def draw() -> Screen:
            page = await context.database.run(honours.hall_page, group.id, list(context.games), button.page)
            return screens.hall_of_fame(context.games, page, context.chat_words)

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
