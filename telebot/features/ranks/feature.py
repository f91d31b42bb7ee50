"""Records each game's result, shows a player their ranks, and shows a group its leaderboards."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

from sqlalchemy import Connection
from sqlmodel import Session

from telebot.chat.contents import Command, Entry, Tap
from telebot.chat.context import Context
from telebot.chat.delivery.answers import CallbackAnswer
from telebot.chat.parts import Parts
from telebot.features.base import Feature, Features, Json
from telebot.features.ranks import export, rows, screens
from telebot.features.ranks.recording import Awarder, record_outcome
from telebot.features.ranks.rows import Result
from telebot.features.ranks.screens import Hide, MyRank, Ranking, RankPage
from telebot.features.ranks.standings import Career, Standing, careers_of, leaderboards, rated_in
from telebot.runtime.translations import Words, words_in
from telebot.screens.callbacks import Callback
from telebot.screens.public_table import Postscript, PublicTable
from telebot.screens.screen import Button, Screen, button_row
from telebot.store.database import in_session
from telebot.store.models import Player
from telebot.tables import ending
from telebot.tables.events import GameEnded
from telebot.tables.public import Status
from telebot.tables.table import Table


@dataclass
class Additions:
    """Where the features that build on the ranks put their own part."""

    awarders: list[Awarder] = field(default_factory=list)
    page_buttons: list[Callable[[Sequence[Career], Words], Button]] = field(default_factory=list)
    popup_buttons: list[Callback] = field(default_factory=list)  # beside My rank, in a group
    leaderboard_buttons: list[Callback] = field(default_factory=list)
    # Each tells some of a game's awards, by their names, in the private news of it.
    award_lines: list[Callable[[PublicTable, Sequence[str], Words], list[str]]] = field(default_factory=list)


class Ranks(Feature):
    def __init__(self, parts: Parts, features: Features) -> None:
        self._games, self._database, self._clock = parts.games, parts.database, parts.clock
        self._players, self._views, self._notices = parts.players, parts.views, parts.notices
        self.additions = Additions()
        parts.tables.recorders.append(self._record)
        parts.screens.postscripts.append(self._postscript)
        # If the news is dropped, the rank command still shows the change.
        parts.tables.events.listen(GameEnded, lambda ended: parts.tasks.spawn(self._tell_players(*ended)))

    def contents(self) -> list[Entry]:
        return [
            Command("rank", self._rank_command, 110, has_link=True),
            Tap(MyRank, self._rank_tap),
            Tap(RankPage, self._page_tap, private=True),
            Command("ranking", self._ranking_command, 120, "groups"),
            Tap(Ranking, self._ranking_tap),
            Tap(Hide, self.hide_tap),
        ]

    async def export(self, player: Player) -> Json:
        return {"careers": await self._database.run(export.careers, player.id, self._games)}

    def erase(self, session: Session, player: Player) -> None:
        rows.erase(session, player.id)

    def _record(self, connection: Connection, before: Table, table: Table) -> None:
        if outcome := ending.outcome_of(before, table, self._clock.date()):
            statistics, awarders = self._games[table.kind].statistics, self.additions.awarders
            awards = in_session(connection, record_outcome, outcome, statistics, self._clock.zone, awarders)
            table.round.awards = tuple(awards)  # The end message is drawn from the table alone.

    async def _postscript(
        self, table: Table, public: PublicTable, reader: Player | None, words: Words
    ) -> Postscript:
        lines: list[str] = []
        if reader and table.status is Status.OVER:
            for result, own in await self._database.run(rated_in, public.game_id):
                if result.player_id == reader.id:  # Its place would be taken for one on the podium.
                    lines += screens.standing_lines(own, table.settings.level, words, places=False)
        return Postscript(lines=lines, player_buttons=button_row(words, MyRank()))

    async def _tell_players(self, table: Table, game_id: int) -> None:
        """Tells each in private what the game did to their rating, and their secret awards."""
        dealt = [seat.starter for seat in table.seats if seat.starter]  # Nobody else can be rated.
        concerned = dict.fromkeys([*dealt, *(one.player for one in table.round.awards)])
        players = [await self._players.get(one) for one in concerned]
        readers = [one for one in players if one.settings.reachable is not False and not _has_end(table, one)]
        if not readers:
            return
        rated = {one[0].player_id: one for one in await self._database.run(rated_in, game_id)}
        for player in readers:
            if player.id in rated or _untold(table, player):
                news = await self._notices.naming(partial(self._news, table, player, rated.get(player.id)))
                await self._notices.tell(player.id, news)

    async def _news(
        self, table: Table, player: Player, rated: tuple[Result, Mapping[int, Standing]] | None
    ) -> Screen:
        words = words_in(self._players.language_of(player))
        public, awards = await self._views.public(table, words), _untold(table, player)
        more = [line for tell in self.additions.award_lines for line in tell(public, awards, words)]
        return screens.news(self._games, public, rated, more, words)

    async def _rank_command(self, context: Context) -> None:
        if context.group is not None:
            context.reply(screens.in_group(self.additions.popup_buttons, context.chat_words))
            return
        careers = await context.database.run(careers_of, context.player.id, context.games)
        page = await context.notices.naming(partial(self._read_page, context), self._page(context, careers))
        for screen in screens.full_answer(context.games, context.player, careers, page, context.words):
            context.reply(screen)

    async def _rank_tap(self, context: Context, button: MyRank) -> CallbackAnswer | None:
        if context.group is None:
            await self._rank_command(context)
            return None
        careers = await context.database.run(careers_of, context.player.id, context.games, 0)
        return CallbackAnswer(
            screens.popup(context.games, careers, context.group.id, context.words), alert=True
        )

    async def _page_tap(self, context: Context, button: RankPage) -> None:
        await context.edit_menu(await context.notices.naming(partial(self._read_page, context)))

    async def _read_page(self, context: Context) -> Screen:
        return self._page(context, await context.database.run(careers_of, context.player.id, context.games))

    def _page(self, context: Context, careers: Sequence[Career]) -> Screen:
        more = [make(careers, context.words) for make in self.additions.page_buttons]
        return screens.page(context.games, context.player, careers, more, context.words)

    async def _ranking_command(self, context: Context) -> None:
        context.reply(await self._ranking(context))

    async def _ranking_tap(self, context: Context, button: Ranking) -> None:
        await context.edit_menu(await self._ranking(context))

    async def _ranking(self, context: Context) -> Screen:
        group, clock = context.group, context.clock
        if group is None or context.is_direct:  # A channel's correspondents are no group.
            return screens.no_leaderboard(context.words)

        async def draw() -> Screen:
            boards = await context.database.run(
                leaderboards, group.id, context.games, clock.date(), clock.zone
            )
            more = self.additions.leaderboard_buttons
            return screens.leaderboard(
                context.games, boards, group.settings.champion, more, context.chat_words
            )

        return await context.notices.naming(draw)

    async def hide_tap(self, context: Context, button: Hide) -> CallbackAnswer:
        if bool(button.hidden) != context.player.hidden:
            # Everyone else's place changes in the same transaction.
            hide = partial(rows.set_hidden, hidden=bool(button.hidden))
            context.player = await context.players.rewrite(await context.players.save(context.player), hide)
            if context.group is not None:
                await context.edit_menu(await self._ranking(context))
        text = context.words("rank-hidden" if button.hidden else "privacy-listed")
        return CallbackAnswer(text, alert=context.group is not None)


def _has_end(table: Table, player: Player) -> bool:
    """Says whether they have an end message of their own, which tells them all this."""
    return table.group_id is None and table.status is Status.OVER and player.id in table.players


def _untold(table: Table, player: Player) -> list[str]:
    """Someone who has left a private table does not see its public awards either."""
    own = [one.name for one in table.round.awards if one.player == player.id]
    return own if table.is_private else table.private_awards(player.id)
