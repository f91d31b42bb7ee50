"""Builds the chat front end around the tables."""

from collections.abc import Mapping
from random import Random

from telegram import Bot

from telebot.chat.bot_api.sender import Sender
from telebot.chat.chat_events import ChatEvents
from telebot.chat.contents import Menu
from telebot.chat.delivery.answers import Answers
from telebot.chat.delivery.boards import Boards
from telebot.chat.delivery.live_messages import LiveMessages
from telebot.chat.delivery.notices import Notices
from telebot.chat.delivery.outbox import Outbox
from telebot.chat.delivery.panels import Panels
from telebot.chat.delivery.scroll import ScrollEstimate
from telebot.chat.delivery.turn_alerts import TurnAlerts
from telebot.chat.errands import Errands
from telebot.chat.failures import Failures
from telebot.chat.membership import Membership
from telebot.chat.table_screens import Questions, TableScreens
from telebot.config import Settings
from telebot.games.card_game import CardGame
from telebot.players.players import Groups, Players
from telebot.runtime.clock import Clock
from telebot.runtime.events import AwaitedEvents
from telebot.runtime.tasks import BackgroundTasks, Locks
from telebot.runtime.throttle import Throttle
from telebot.store.database import Database
from telebot.table_views import MakeLook, TableViews
from telebot.tables.service import Tables
from telebot.tables.table import Format
from telebot.tables.update_lag import PendingUpdates


class Parts:
    """All that lasts while the bot serves. It is for wiring: a part keeps only the others that it uses."""

    def __init__(
        self,
        settings: Settings,
        games: Mapping[str, CardGame],
        bot: Bot,
        database: Database,
        clock: Clock,
        tasks: BackgroundTasks,
        rng: Random,
    ) -> None:
        self.settings, self.games, self.bot = settings, games, bot
        self.database, self.clock, self.tasks, self.started_at = database, clock, tasks, clock.now()

        self.players = players = Players(database, settings.default_language)
        self.groups = groups = Groups(database, settings.default_language, settings.turn_seconds)
        self.tables = tables = Tables(games, database, players, clock, rng, settings)
        self.views = views = TableViews(games, players, groups, clock)

        # Taking updates in
        self.news = news = AwaitedEvents()
        self.menu, self.questions, self.errands = Menu(), Questions(), Errands(tasks)
        self.throttle, self.sender_lock, self.failures = Throttle(), Locks(), Failures(tables, clock)
        self.pending = PendingUpdates(players, groups, clock)

        # Sending screens out
        self.answers, scroll = Answers(bot, clock, tasks), ScrollEstimate()
        self.outbox = outbox = Outbox(settings, news, clock, tasks)
        self.sender = sender = Sender(bot, clock, scroll.sent, outbox.global_budget.drawing)
        self.notices = notices = Notices(sender, outbox, players, clock)
        self.messages = messages = LiveMessages(sender, outbox, database, clock, tasks)
        self.screens = screens = TableScreens(views, self.questions, bot, settings.web_app_url)
        self.boards = boards = Boards(
            tables, views, screens, players, messages, outbox, scroll, database, clock, tasks
        )
        self.panels = panels = Panels(
            tables,
            views,
            screens,
            players,
            boards,
            messages,
            outbox,
            bot,
            database,
            clock,
            tasks,
            settings.ephemeral_panels,
        )
        self.turn_alerts = TurnAlerts(tables.events, screens, players, notices, panels, tasks)

        # Following what happens to chats
        self.chat_events = ChatEvents(news, tables, players, groups, boards, panels, clock, tasks)
        self.membership = Membership(bot, news, tables, views, players, boards, notices, clock, tasks)

    def add_format(self, kind: type[Format], make_look: MakeLook) -> None:
        self.tables.formats[kind.NAME], self.views.looks[kind] = kind, make_look
