"""The chat front end's parts, put together around the tables."""

from dataclasses import dataclass

from cachetools import LRUCache, TTLCache
from telegram import Bot

from telebot.chat.bot_api.sender import Sender
from telebot.chat.delivery.answers import Answers
from telebot.chat.delivery.boards import Boards
from telebot.chat.delivery.burial import Burial
from telebot.chat.delivery.champion_news import ChampionNews
from telebot.chat.delivery.championship_boards import ChampionshipBoards, add_match_board
from telebot.chat.delivery.chat_events import ChatEvents
from telebot.chat.delivery.messages import Messages
from telebot.chat.delivery.next_game_alerts import NextGameAlerts
from telebot.chat.delivery.outbox import Outbox
from telebot.chat.delivery.panels import Panels
from telebot.chat.delivery.private_boards import PrivateBoards
from telebot.chat.delivery.rating_news import RatingNews
from telebot.chat.delivery.replies import Replies
from telebot.chat.delivery.shown_revisions import ShownRevisions
from telebot.chat.delivery.turn_alerts import TurnAlerts
from telebot.chat.errands import Errands
from telebot.chat.failures import Failures
from telebot.chat.live_links import LiveLinks
from telebot.chat.membership import Membership
from telebot.chat.table_screens import TableScreens
from telebot.config import Settings
from telebot.contests.championships import ChampionshipChanged, Championships
from telebot.contests.daily_deals import DailyDeals
from telebot.contests.director import Director
from telebot.contests.erased_rivals import ErasedRivals
from telebot.contests.seasons import Seasons
from telebot.players.groups import Groups
from telebot.players.players import Players
from telebot.reviews.queue import Reviews
from telebot.runtime.clock import Clock
from telebot.runtime.locks import Locks
from telebot.runtime.tasks import BackgroundTasks
from telebot.runtime.throttle import Throttle
from telebot.screens.game import Games
from telebot.store.database import Database
from telebot.tables.events import GameEnded, StepsTaken, TableChanged, TurnShown
from telebot.tables.past_achievements import PastAchievements
from telebot.tables.service import Tables
from telebot.tables.table import Table
from telebot.tables.unhandled import Unhandled

_GREETED_SECONDS, _UPLOAD_SECONDS, _ASKED_SECONDS = 10, 60, 300


@dataclass
class Services:
    settings: Settings
    games: Games
    bot: Bot
    clock: Clock
    tasks: BackgroundTasks
    database: Database
    players: Players
    groups: Groups
    tables: Tables

    def __post_init__(self) -> None:
        bot, clock, tasks, tables = self.bot, self.clock, self.tasks, self.tables
        self.failures = Failures(tables, clock)
        self.throttle, self.sender_lock = Throttle(), Locks()
        self.unhandled, self.errands = Unhandled(self.players, self.groups, clock), Errands(tasks)
        self.languages: LRUCache[int, str] = LRUCache(20_000)  # by sender, for when the database is down
        self.unsent_exports: TTLCache[int, bool] = TTLCache(20_000, _UPLOAD_SECONDS, clock.now)  # players
        self.greeted: TTLCache[int, bool] = TTLCache(20_000, _GREETED_SECONDS, clock.now)  # groups
        self.asked_to_erase: TTLCache[int, bool] = TTLCache(20_000, _ASKED_SECONDS, clock.now)  # players
        # By player: the table and decision at which they were last asked "Which one?", and the choices.
        self.offered: LRUCache[int, tuple[object, list[str]]] = LRUCache(20_000)
        self.to_greet: set[int] = set()  # groups, in a moment
        live = LiveLinks(self.settings.web_app_url, bot) if self.settings.web_app_url else None
        screens = TableScreens(self.games, self.players, self.groups, clock, self.database, bot, live)
        self.screens = screens
        self.messages = messages = Messages(tables, self.database)
        self.championships = championships = Championships(tables, self.database)
        self.director = Director(
            championships,
            tables,
            self.players,
            self.groups,
            self.database,
            tasks,
            self.unhandled,
            add_match_board,
        )
        self.chat_events = ChatEvents(
            tables, championships, self.players, self.groups, messages, clock, tasks
        )
        self.answers = Answers(bot, clock, tasks)
        self.outbox = outbox = Outbox(self.settings, self.chat_events, clock, tasks)
        burial = Burial()
        sender = Sender(bot, clock, burial.sent, outbox.global_budget.drawing)
        self.replies = Replies(sender, outbox, self.players, clock)
        self.membership = Membership(
            bot, tables, championships, self.groups, messages, screens, self.replies, clock, tasks
        )
        self.shown_revisions = shown = ShownRevisions(self.database, clock, tasks)
        self.boards = Boards(sender, tables, screens, messages, outbox, shown, burial, clock, tasks)
        self.panels = Panels(
            sender, tables, screens, messages, outbox, self.clock, tasks, self.settings.ephemeral_panels
        )
        self.private_boards = PrivateBoards(sender, tables, screens, self.database, outbox, clock, tasks)
        self.championship_boards = ChampionshipBoards(championships, sender, screens, outbox, clock, tasks)
        championships.events.listen(ChampionshipChanged, lambda one: self.championship_boards.redraw(one.id))
        self.daily_deals = DailyDeals(tables, self.database, clock, tasks)
        self.reviews = Reviews(clock)
        self.seasons = Seasons(self.database, ErasedRivals(self.database, tables.games), clock)
        champions = ChampionNews(self.seasons, sender, screens, messages, outbox, tasks)
        self.next_game_alerts = NextGameAlerts(
            sender, tables, screens, messages, self.membership, outbox, clock, tasks
        )
        tables.events.listen(StepsTaken, champions.on_steps)
        tables.events.listen(TableChanged, self.next_game_alerts.on_change)
        self.past_achievements = PastAchievements(tables, self.database, tasks)
        news = RatingNews(self.database, screens, self.replies, tasks)
        self.turn_alerts = alerts = TurnAlerts(screens, self.replies, self.panels, tasks)
        for shower in (self.boards, self.panels, self.private_boards):
            tables.events.listen(TableChanged, shower.on_change)
        tables.events.listen(TableChanged, self.membership.on_change)
        tables.events.listen(GameEnded, news.on_end)
        tables.events.listen(TurnShown, alerts.on_turn)

    def redraw(self, table: Table) -> None:
        """Its board, or each of its players' own."""
        (self.private_boards if table.is_private else self.boards).redraw(table)
