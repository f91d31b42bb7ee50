"""The parts that handlers work with."""

from dataclasses import dataclass
from html import escape

from telegram import Bot

from telebot.chat.answers import Answers
from telebot.chat.delivery.boards import Boards
from telebot.chat.delivery.mishaps import ChatMishaps
from telebot.chat.delivery.notes import Notes
from telebot.chat.delivery.outbox import Outbox
from telebot.chat.delivery.panels import Panels
from telebot.chat.scenes import Questions
from telebot.chat.visit import Visit
from telebot.config import Settings
from telebot.people import People
from telebot.runtime.clock import Clock
from telebot.runtime.tasks import BackgroundTasks
from telebot.screens.screen import Screen
from telebot.store.database import Database
from telebot.tables.parts import LIVE
from telebot.tables.service import Tables


@dataclass(frozen=True)
class Services:
    settings: Settings
    clock: Clock
    background: BackgroundTasks
    database: Database
    people: People
    tables: Tables
    questions: Questions
    bot: Bot
    answers: Answers
    outbox: Outbox
    notes: Notes
    boards: Boards
    panels: Panels
    mishaps: ChatMishaps

    def reply(self, visit: Visit, screen: Screen) -> None:
        """A new message where the visit came from."""
        quoted = visit.message_id if visit.group and visit.query_id is None else None
        self.notes.send(visit.chat_id, screen, visit.thread_id, quoted)

    def say(self, visit: Visit, text: str) -> None:
        self.reply(visit, Screen(escape(text, quote=False)))

    async def turn_page(self, visit: Visit, screen: Screen) -> None:
        """Replaces the menu that was tapped. Forged data could name a group's board as that menu."""
        tables = await self.tables.in_group(visit.group.id, LIVE) if visit.group else []
        if not any(table.board and table.board.message_id == visit.message_id for table in tables):
            self.notes.edit(visit.chat_id, visit.message_id, screen)

    def deep_link(self, payload: str) -> str:
        return f"https://t.me/{self.bot.username}?start={payload}"
