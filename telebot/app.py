"""Starts the bot's parts in order, and stops them in the reverse one."""

import asyncio
import logging
import signal
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass
from random import Random
from secrets import SystemRandom

from telebot import pictures
from telebot.background import Background
from telebot.chat.command_menus import set_default_menus
from telebot.chat.connection import connect
from telebot.chat.dispatch import Dispatcher
from telebot.chat.polling import poll
from telebot.chat.services import Services
from telebot.chat.wiring import wire
from telebot.clock import Clock, SchedulerClock
from telebot.config import Settings
from telebot.people import People
from telebot.store.database import Database
from telebot.store.migrate import migrate
from telebot.tables.deadlines import Deadlines
from telebot.tables.service import Tables
from telebot.tables.thinking import Thinker

log = logging.getLogger(__name__)

_SHUTDOWN_SECONDS = 10


@dataclass(frozen=True)
class Running:
    services: Services
    intake: asyncio.Task[None]  # ends only if the bot cannot go on


@asynccontextmanager
async def running(
    settings: Settings, clock: Clock | None = None, rng: Random | None = None
) -> AsyncIterator[Running]:
    """Tests bring their own clock and their own shuffle."""
    async with AsyncExitStack() as stack:
        database = Database(settings.database_url)
        stack.callback(database.close)
        bot = await stack.enter_async_context(connect(settings))
        migrate(database)

        clock, rng, background = clock or SchedulerClock(), rng or SystemRandom(), Background()
        stack.callback(clock.stop)
        people = People(database, settings)
        tables = Tables(database, people, clock, rng, settings.bot_pause_seconds)
        thinker = Thinker(rng, settings.bot_pause_seconds)
        stack.callback(thinker.close)
        deadlines = Deadlines(tables, database, thinker, clock, background)
        services = wire(bot, settings, database, people, tables, clock, background)
        stack.push_async_callback(background.close, _SHUTDOWN_SECONDS)
        stack.callback(deadlines.stop)

        await deadlines.resume()
        background.spawn(set_default_menus(bot, settings.default_language))
        intake = asyncio.create_task(poll(bot, Dispatcher(services), deadlines.set_hearing))
        stack.push_async_callback(_cancel, intake)
        log.info("started bot=%s", bot.username)
        yield Running(services, intake)


async def _cancel(task: asyncio.Task[None]) -> None:
    task.cancel()
    await asyncio.gather(task, return_exceptions=True)


async def until_stopped(bot: Running) -> None:
    """Returns on SIGTERM or Ctrl-C, and raises whatever stops the bot by itself."""
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):  # On Windows, Ctrl-C cancels us instead.
            loop.add_signal_handler(number, stop.set)
    bot.services.background.spawn(asyncio.to_thread(pictures.warm_up))
    stopping = asyncio.create_task(stop.wait())
    await asyncio.wait([stopping, bot.intake], return_when=asyncio.FIRST_COMPLETED)
    stopping.cancel()
    if bot.intake.done():
        bot.intake.result()
    log.info("stopping")


async def serve(settings: Settings) -> None:
    async with running(settings) as bot:
        await until_stopped(bot)
