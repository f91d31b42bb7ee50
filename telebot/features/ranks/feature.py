"""Records each game's result, shows a player their ranks, and shows a group its leaderboards."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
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
from telebot.features.ranks.members import Members
from telebot.features.ranks.recording import Awarder, record_outcome
from telebot.features.ranks.screens import GroupScores, Hide, MyRank, Ranking, RankPage, Ratings
from telebot.features.ranks.standings import Career, Rated, best, careers_of, rated_in
from telebot.runtime.translations import Words
from telebot.screens.callbacks import Callback
from telebot.screens.public_table import Postscript, PublicTable
from telebot.screens.screen import Button, Screen, button, button_row
from telebot.store.database import in_session
from telebot.store.models import Group, Player
from telebot.tables import ending
from telebot.tables.events import GameEnded
from telebot.tables.public import Status
from telebot.tables.table import Table

_RATING = "rating"  # among what a player has been taught
_MOST_SCORES = 3  # groups on a player's page, for each game


@dataclass
class Additions:
    """Where the features that build on the ranks put their own part."""

    awarders: list[Awarder] = field(default_factory=list)
    page_buttons: list[Callable[[Sequence[Career], Words], Button]] = field(default_factory=list)
    popup_buttons: list[Callback] = field(default_factory=list)  # beside My rank, in a group
    # A group's own score, which goes ahead of its ratings: its leaderboard, and one player's part in that.
    leaderboard: Callable[[Context, Group], Awaitable[Screen]] | None = None
    own_scores: Callable[[int, int, Words], Awaitable[GroupScores]] | None = None  # from a group and a player
    # Each tells some of a game's awards, by their names, in the private news of it.
    award_lines: list[Callable[[PublicTable, Sequence[str], Words], list[str]]] = field(default_factory=list)


class Ranks(Feature):
    def __init__(self, parts: Parts, features: Features) -> None:
        self._games, self._database, self._clock = parts.games, parts.database, parts.clock
        self._players, self._views, self._notices = parts.players, parts.views, parts.notices
        self.additions, self.members = Additions(), Members(parts)
        parts.tables.recorders.append(self._record)
        parts.screens.postscripts.append(self._postscript)
        # If the news is dropped, the rank command still shows the change.
        parts.tables.events.listen(GameEnded, lambda ended: parts.tasks.spawn(self._tell_players(*ended)))

    def contents(self) -> list[Entry]:
        return [
            Command("rank", self._rank_command, 110, has_link=True, quiet=True),
            Tap(MyRank, self._rank_tap),
            Tap(RankPage, self._page_tap, private=True),
            Command("ranking", self._ranking_command, 120, "groups"),
            Tap(Ranking, self._ranking_tap),
            Tap(Ratings, self._ratings_tap),
            Tap(Hide, self.hide_tap),
        ]

    async def export(self, player: Player) -> Json:
        return {"careers": await self._database.run(export.careers, player.id, self._games)}

    def erase(self, session: Session, player: Player) -> None:
        rows.erase(session, player.id)

    def _record(self, connection: Connection, before: Table, table: Table) -> None:
        if outcome := ending.outcome_of(before, table, self._clock.date()):
            statistics, awarders = self._games[table.kind].statistics, self.additions.awarders
            awards = in_session(connection, record_outcome, outcome, statistics, awarders)
            table.round.awards = tuple(awards)  # The end message is drawn from the table alone.

    async def _postscript(
        self, table: Table, public: PublicTable, reader: Player | None, words: Words
    ) -> Postscript:
        if not table.format.IS_RECORDED:
            return Postscript()
        lines: list[str] = []
        rated = await self._database.run(rated_in, public.game_id) if table.status is Status.OVER else {}
        if reader is None:
            unreached = await self._unreached(rated)
            if any(one.settings.lessons.get(_RATING) in (None, str(public.game_id)) for one in unreached):
                lines = [screens.first_ratings(words)]
        elif reader.id in rated:
            lines = screens.rating_news(rated[reader.id], table.settings.level, words)
        return Postscript(lines=lines, player_buttons=button_row(words, MyRank()))

    async def _unreached(self, rated: Mapping[int, Rated]) -> list[Player]:
        """Gives those with a rating whom no private message reaches. Their first podium tells them of it."""
        players = [await self._players.get(player) for player, one in rated.items() if one.first_moved_in]
        return [one for one in players if not one.settings.reachable]

    async def _tell_players(self, table: Table, game_id: int) -> None:
        """Tells each in private of their secret awards, and of their rating if that is news."""
        dealt = [seat.starter for seat in table.seats if seat.starter]  # Nobody else can be rated.
        concerned = dict.fromkeys([*dealt, *(one.player for one in table.round.awards)])
        players = [await self._players.get(one) for one in concerned]
        has_podium = table.group_id and table.status is Status.OVER
        podium_tells = has_podium and not all(one.settings.reachable for one in players)
        readers = [one for one in players if one.settings.reachable is not False and not _has_end(table, one)]
        if not (readers or podium_tells):
            return
        rated = await self._database.run(rated_in, game_id)
        for player in await self._unreached(rated) if podium_tells else ():
            await self._players.note_taught(player, _RATING, str(game_id))
        news_of = {player: one for player, one in rated.items() if _is_news(table, one)}
        for player in readers:
            if player.id in news_of or _untold(table, player):
                news = await self._notices.naming(partial(self._news, table, player, news_of.get(player.id)))
                await self._notices.tell(player.id, news)

    async def _news(self, table: Table, player: Player, rated: Rated | None) -> Screen:
        words = await self._views.words_of(player, table)
        public, awards = await self._views.public(table, words), _untold(table, player)
        more = [line for tell in self.additions.award_lines for line in tell(public, awards, words)]
        return screens.news(self._games, public, rated, more, words)

    async def _rank_command(self, context: Context) -> None:
        if context.group is not None:
            brief = await self._brief(context, context.group) if context.is_unseen else ""
            await context.reply_quietly(screens.in_group(brief, self.additions.popup_buttons, context.words))
            return
        careers = await context.database.run(careers_of, context.player.id, context.games)
        page = await context.notices.naming(partial(self._read_page, context))
        for screen in screens.full_answer(context.games, context.player, careers, page, context.words):
            context.reply(screen)

    async def _rank_tap(self, context: Context, button: MyRank) -> CallbackAnswer | None:
        if context.group is None:
            await self._rank_command(context)
            return None
        return CallbackAnswer(await self._brief(context, context.group), alert=True)

    async def _brief(self, context: Context, group: Group) -> str:
        careers = await context.database.run(careers_of, context.player.id, context.games, 0)
        scores = await self._scores(context, {group.id} if careers else set())
        return screens.popup(context.games, careers, scores, group.id, context.words)

    async def _page_tap(self, context: Context, button: RankPage) -> None:
        await context.edit_menu(await context.notices.naming(partial(self._read_page, context)))

    async def _read_page(self, context: Context) -> Screen:
        careers = await context.database.run(careers_of, context.player.id, context.games)
        groups = {group for one in careers for group in screens.groups_of(one.standings)[:_MOST_SCORES]}
        scores = await self._scores(context, groups.difference(context.player.settings.gone_from))
        more = [make(careers, context.words) for make in self.additions.page_buttons]
        return screens.page(context.games, context.player, careers, scores, more, context.words)

    async def _scores(self, context: Context, groups: set[int]) -> GroupScores:
        scores: dict[tuple[int, str], str] = {}
        if read := self.additions.own_scores:
            for group in groups:
                scores |= await read(group, context.player.id, context.words)
        return scores

    async def _ranking_command(self, context: Context) -> None:
        context.reply(await self._leaderboard(context))

    async def _ranking_tap(self, context: Context, button: Ranking) -> None:
        await context.edit_menu(await self._leaderboard(context))

    async def _ratings_tap(self, context: Context, button: Ratings) -> None:
        await context.edit_menu(await self._leaderboard(context, of_ratings=True))

    async def _leaderboard(self, context: Context, of_ratings: bool = False) -> Screen:
        group, words, first = context.group, context.chat_words, self.additions.leaderboard
        if group is None or context.is_direct:  # A channel's correspondents are no group.
            return screens.no_leaderboard(words)
        if first and not of_ratings:
            return await first(context, group)
        read = partial(context.database.run, best, group.id, context.games)
        listed = [one.player_id for ratings in (await read()).values() for _, one in ratings]
        await self.members.check_for(context, group.id, listed)
        own = [button_row(words, MyRank()), screens.hiding_buttons(words)]
        buttons = [[button(words("button-back"), Ranking())]] if first else own

        async def draw() -> Screen:
            return screens.ratings(context.games, await read(), group.settings.champion, buttons, words)

        return await context.notices.naming(draw)

    async def hide_tap(self, context: Context, button: Hide) -> CallbackAnswer:
        if bool(button.hidden) != context.player.hidden:
            # Everyone else's place changes in the same transaction.
            hide = partial(rows.set_hidden, hidden=bool(button.hidden))
            context.player = await context.players.rewrite(await context.players.save(context.player), hide)
            if context.group is not None:
                await context.edit_menu(await self._leaderboard(context))
        text = context.words("rank-hidden" if button.hidden else "privacy-listed")
        return CallbackAnswer(text, alert=context.group is not None)


def _has_end(table: Table, player: Player) -> bool:
    """Says whether they have an end message of their own, which tells them all this."""
    return table.group_id is None and table.status is Status.OVER and player.id in table.players


def _is_news(table: Table, rated: Rated) -> bool:
    """A group plays for its own score, so after the first time only the cost of giving up is told."""
    if rated.first_moved_in is None:
        return False
    return table.group_id is None or rated.is_first or rated.result.gave_up


def _untold(table: Table, player: Player) -> list[str]:
    """Someone who has left a private table does not see its public awards either."""
    own = [one.name for one in table.round.awards if one.player == player.id]
    return own if table.is_private else table.private_awards(player.id)
