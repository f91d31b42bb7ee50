"""What each of a table's messages shows. A screen gets the public table, or one player's own seat."""

from dataclasses import dataclass, field, replace

from cachetools import LRUCache
from telegram import Bot

from telebot.chat.live_links import LiveLinks
from telebot.contests.daily_report import DailyReport, daily_report
from telebot.ranks.profile import rated_in
from telebot.runtime.dates import end_of
from telebot.runtime.translations import Words, words_in
from telebot.screens import board, daily, panel, private_table
from telebot.screens.callbacks import Confirmation
from telebot.screens.game import review_button
from telebot.screens.panel import OwnSeat
from telebot.screens.public_table import PublicTable
from telebot.screens.ranks import standing_lines
from telebot.screens.screen import Screen
from telebot.store.database import Database
from telebot.store.models import Player
from telebot.table_views import TableViews, own_moves
from telebot.tables.moves import Question, hand_mark, passes_made
from telebot.tables.public import IN_GAME, Reason, Status
from telebot.tables.seating import require_seat
from telebot.tables.table import Table

_MOST_LESSONS = 3


@dataclass
class TableScreens(TableViews):
    database: Database
    bot: Bot
    live: LiveLinks | None
    # By table and player.
    questions: LRUCache[tuple[int, int], Question] = field(default_factory=lambda: LRUCache(20_000))
    # The same for stopping or leaving, when it was asked in private.
    confirmations: LRUCache[tuple[int, int], Confirmation] = field(default_factory=lambda: LRUCache(20_000))

    def __post_init__(self) -> None:
        self.started_at = self.clock.now()
        self._drawn_from: LRUCache[int, tuple[tuple[int, int], int]] = LRUCache(20_000)  # decision, event

    async def public(self, table: Table, words: Words, pictured: bool = False) -> PublicTable:
        public = await super().public(table, words, pictured)
        if self.live is None:
            return public
        return public._replace(live_url=self.live.page(table.id), live_link=self.live.from_group(table.id))

    async def chat_of(self, table: Table) -> int | None:
        """Where its board is. None once that player has been erased."""
        return (await self.group_of(table) or await self.players.get(table.host)).telegram_id

    def own_seat(self, table: Table, seat: int) -> OwnSeat:
        me, asked = (
            super().own_seat(table, seat),
            self.questions.get((table.id, table.seats[seat].player or 0)),
        )
        if asked and asked.on_panel and asked.decision == table.decision and asked.move and asked.warning:
            return me._replace(confirming=(asked.move, asked.warning))
        return me

    async def board(self, table: Table, photos_allowed: bool) -> tuple[Screen, dict[str, str]]:
        """The screen, and the lessons that it teaches for the first time."""
        if group := await self.group_of(table):
            words, pictured = words_in(group.settings.language), group.settings.pictures and photos_allowed
            if table.status is Status.PARKED:
                return board.parked(table.id, words), {}
            public = await self.public(table, words, pictured)
            if self.live:
                public = public._replace(first_unshown=self._first_unshown(table))
            return board.board(public, words), {}
        return await self.own_board(table, await self.players.get(table.host))

    async def own_board(self, table: Table, player: Player) -> tuple[Screen, dict[str, str]]:
        """The same for a solo or a private table, which each player has in their own chat."""
        words = await self.words_of(player, table)
        if table.status is Status.PARKED:
            return board.parked(table.id, words), {}
        public, seat = await self.public(table, words, player.settings.pictures), table.seat_of(player.id)
        report = await self._daily_report(table)
        if report and table.status is Status.CLOSED:
            screen = self.daily_report(table.kind, report, words)
            review = review_button(public.game, public.game_id, words)
            return replace(screen, buttons=list(filter(None, [*screen.buttons, review]))), {}
        if table.status is Status.OVER and player.id in table.waiting:
            return board.ending(public, words), {}
        if table.status not in (Status.PLAYING, Status.OVER) or seat is None or table.game is None:
            return self._without_hand(table, public, player, words), {}
        if table.status is Status.OVER:
            rated = [
                own
                for result, own in await self.database.run(rated_in, table.game.id)
                if result.player_id == player.id
            ]
            level = table.settings.level  # A place in the ranking would be taken for one on the podium.
            ratings = [line for own in rated for line in standing_lines(own, level, words, places=False)]
            if report:
                ratings += daily.report_lines(
                    self.games, table.kind, report, self.next_deal(report.day), words
                )
            unseen, awards = 1 + passes_made(table, seat), table.private_awards(player.id)
            screen = board.ending(public, words, ratings, seat, unseen, awards)
            if report:
                share = daily.share_button(self.games, table.kind, report, self.bot.username, words)
                screen = replace(screen, buttons=[[share], *screen.buttons])
            return screen, {}
        me, taught = self.own_seat(table, seat), player.settings.lessons
        moment = f"{table.game.id}:{own_moves(table, seat)}"  # A lesson stays until the player next moves.
        due = [one for one in public.game.screens.lessons(me.view) if taught.get(one, moment) == moment]
        lessons = sorted(due, key=lambda one: one not in taught)[:_MOST_LESSONS]
        screen = (panel.solo_screen if table.solo else private_table.playing)(public, me, lessons, words)
        return screen, {one: moment for one in lessons if one not in taught}

    async def _daily_report(self, table: Table) -> DailyReport | None:
        if table.daily and (table.status is Status.OVER or table.reason is Reason.CONCEDED):
            return await self.database.run(daily_report, table.daily.day, table.host)
        return None

    def daily_report(self, kind: str, report: DailyReport, words: Words) -> Screen:
        return daily.own(self.games, kind, report, self.next_deal(report.day), self.bot.username, words)

    def next_deal(self, after_day: int) -> daily.NextDeal:
        midnight = end_of(after_day, self.clock.zone)
        return daily.NextDeal(midnight, midnight - self.clock.date())

    def _without_hand(self, table: Table, public: PublicTable, player: Player, words: Words) -> Screen:
        if table.solo or table.status is Status.CLOSED:
            return board.board(public, words)
        if player.id in table.left_out and player.id not in table.people:
            return private_table.left_out(public, words)
        if player.id not in table.players:
            return private_table.unseated(public, player.id in table.waiting, words)
        if table.status is Status.PAUSED:
            return private_table.paused(public, words)
        if table.fixture:
            return board.board(public, words)
        link = f"https://t.me/{self.bot.username}?start=join_{table.id}_{table.invitation}"
        is_host, is_new = player.id == table.host, player.settings.language is None
        return private_table.lobby(public, link if table.invitation else "", is_host, is_new, words)

    def _first_unshown(self, table: Table) -> int:
        """Kept until the next move, or drawing the same position again would drop the lines just shown."""
        decision, event = self._drawn_from.get(table.id, (None, 0))
        if decision != table.decision:
            event = table.shown_events
            self._drawn_from[table.id] = table.decision, event
        return event

    async def panel(self, table: Table, player: Player) -> Screen:
        """In the private chat."""
        words = await self.words_of(player, table)
        public, seat = await self.public(table, words, player.settings.pictures), table.seat_of(player.id)
        if table.status not in IN_GAME or seat is None:
            return panel.idle_panel(public, words)
        return panel.private_panel(public, self.own_seat(table, seat), words)

    async def hand(self, table: Table, player: Player) -> Screen:
        """In the group."""
        words, seat = await self.words_of(player, table), require_seat(table, player.id)
        public = await self.public(table, words)
        return panel.hand_panel(public, self.own_seat(table, seat), hand_mark(table, seat), words)
