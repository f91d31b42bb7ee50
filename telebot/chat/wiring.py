"""Puts the chat layer together around the tables."""

from cachetools import LRUCache
from telegram import Bot

from telebot.chat.answers import Answers
from telebot.chat.delivery.boards import Boards
from telebot.chat.delivery.mishaps import ChatMishaps
from telebot.chat.delivery.notes import Notes
from telebot.chat.delivery.outbox import Outbox
from telebot.chat.delivery.panels import Panels
from telebot.chat.delivery.rating_news import RatingNews
from telebot.chat.scenes import Questions
from telebot.chat.services import Services
from telebot.config import Settings
from telebot.people import People
from telebot.runtime.clock import Clock
from telebot.runtime.tasks import BackgroundTasks
from telebot.store.database import Database
from telebot.tables.service import Tables


def wire(
    bot: Bot,
    settings: Settings,
    database: Database,
    people: People,
    tables: Tables,
    clock: Clock,
    background: BackgroundTasks,
) -> Services:
    questions: Questions = LRUCache(20_000)
    mishaps = ChatMishaps(tables, people, clock)
    outbox = Outbox(settings, mishaps, clock, background)
    notes = Notes(bot, outbox)
    services = Services(
        settings=settings,
        clock=clock,
        background=background,
        database=database,
        people=people,
        tables=tables,
        questions=questions,
        bot=bot,
        answers=Answers(bot, clock, background),
        outbox=outbox,
        notes=notes,
        boards=Boards(bot, tables, people, questions, outbox, notes, clock, background),
        panels=Panels(bot, tables, people, questions, outbox, background, settings.ephemeral_panels),
        mishaps=mishaps,
    )
    tables.watchers.append(RatingNews(database, people, notes, background).on_change)
    return services
