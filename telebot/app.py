"""Starts the bot's parts in order, and stops them in the reverse one."""

import asyncio
import gc
import logging
import signal
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass
from functools import partial
from random import Random
from secrets import SystemRandom

from telebot import pictures
from telebot.chat.command_menus import set_default_menus
from telebot.chat.connection import Telegram, connect
from telebot.chat.dispatch import Dispatcher
from telebot.chat.polling import Poller
from telebot.chat.services import Services
from telebot.chat.webhook import Webhook
from telebot.chat.wiring import wire
from telebot.config import Settings
from telebot.errors import HostError, Unavailable
from telebot.hosting.listener import Duty, listening
from telebot.hosting.metrics import Metrics
from telebot.hosting.standby import LockLost, leading
from telebot.people import People
from telebot.pictures.thread import drawn
from telebot.runtime.clock import Clock, SchedulerClock
from telebot.runtime.tasks import BackgroundTasks
from telebot.store.database import Database, parse_url
from telebot.store.file_lock import file_lock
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


@dataclass(frozen=True)
class _Process:
    """What lasts as long as the process. All else is built afresh each time it gets the database's lock."""

    settings: Settings
    telegram: Telegram
    duty: Duty
    metrics: Metrics | None


@asynccontextmanager
async def running(
    settings: Settings, clock: Clock | None = None, rng: Random | None = None
) -> AsyncIterator[Running]:
    """Tests bring their own clock and their own shuffle."""
    async with _opened(settings) as process, _serving(process, clock, rng) as bot:
        yield bot


async def serve(settings: Settings) -> None:
    """Until SIGTERM or Ctrl-C."""
    # A full collection stops every chat. Spare it the libraries, and let a tap's objects die before any.
    gc.freeze()
    gc.set_threshold(20_000)

    async def whenever_we_may() -> None:
        async with _opened(settings) as process, _warming_up():  # A standby too, to take over at full speed.
            while True:
                try:
                    async with _serving(process, None, None) as bot:
                        await asyncio.shield(bot.intake)
                except LockLost:
                    process.duty.waiting = "no-database"
                    log.warning("lock_lost")

    work = asyncio.create_task(whenever_we_may())
    try:
        await _until_signal(work)
    finally:
        await _cancel(work)


async def until_stopped(bot: Running) -> None:
    """Returns on SIGTERM or Ctrl-C, and raises whatever stops the bot by itself."""
    async with _warming_up():
        await _until_signal(bot.intake)


@asynccontextmanager
async def _opened(settings: Settings) -> AsyncIterator[_Process]:
    async with AsyncExitStack() as stack:
        url = parse_url(settings.database_url)
        telegram = await stack.enter_async_context(connect(settings))
        if url.get_backend_name() == "sqlite":
            stack.enter_context(file_lock(url))
        duty, metrics = Duty(), None
        if settings.http_port:
            metrics = Metrics(telegram.transport.errors)
            await stack.enter_async_context(listening(settings, duty, metrics))
        yield _Process(settings, telegram, duty, metrics)


@asynccontextmanager
async def _serving(process: _Process, clock: Clock | None, rng: Random | None) -> AsyncIterator[Running]:
    settings, bot, duty = process.settings, process.telegram.bot, process.duty
    async with AsyncExitStack() as stack:
        database, lock = Database(settings.database_url), None
        stack.callback(database.close)
        if not database.is_sqlite:
            lock = await stack.enter_async_context(leading(settings.database_url, database, duty))
        await database.call(partial(migrate, database))

        clock, rng, background = clock or SchedulerClock(), rng or SystemRandom(), BackgroundTasks()
        stack.callback(clock.stop)
        if lock:  # Without it, not another word may go to Telegram: the taps in hand are the next holder's.
            lock.add_done_callback(lambda _: background.abandon())
        people = People(database, settings)
        tables = Tables(database, people, clock, rng, settings.bot_pause_seconds)
        thinker = Thinker(rng, settings.bot_pause_seconds)
        stack.callback(thinker.close)
        deadlines = Deadlines(tables, database, thinker, clock, background)
        services = wire(bot, settings, database, people, tables, clock, background)
        receiver = _receiver(process, services, deadlines)
        stack.push_async_callback(_finish_work, background, receiver, lock)
        stack.callback(deadlines.stop)

        try:
            await deadlines.resume()
        except Unavailable:
            raise HostError("The database cannot be written: is its disk full, or is it locked?") from None
        background.spawn(set_default_menus(bot, settings.default_language))
        intake = asyncio.create_task(_take_in(receiver, process.telegram, lock))
        stack.push_async_callback(_cancel, intake)
        duty.services, duty.webhook = services, receiver if isinstance(receiver, Webhook) else None
        duty.hearing = True
        stack.callback(duty.step_down)
        log.info("started bot=%s", bot.username)
        yield Running(services, intake)


def _receiver(process: _Process, services: Services, deadlines: Deadlines) -> Poller | Webhook:
    def set_hearing(hearing: bool) -> None:
        process.duty.hearing = hearing
        deadlines.set_hearing(hearing)

    bot, accept = process.telegram.bot, Dispatcher(services).accept
    if process.metrics:
        services.tables.watchers.append(process.metrics.count_moves)
    counted = process.metrics.counting(accept) if process.metrics else accept
    if process.settings.webhook_url:
        return Webhook(bot, counted, set_hearing, process.settings)
    return Poller(bot, counted, set_hearing, services.database)


async def _take_in(receiver: Poller | Webhook, telegram: Telegram, lock: asyncio.Task[None] | None) -> None:
    own = [asyncio.create_task(receiver.run()), asyncio.create_task(telegram.watch_token())]
    try:
        ended, _ = await asyncio.wait([*own, lock] if lock else own, return_when=asyncio.FIRST_COMPLETED)
        ended.pop().result()
    finally:
        await _cancel(*own)


async def _finish_work(
    background: BackgroundTasks, receiver: Poller | Webhook, lock: asyncio.Task[None] | None
) -> None:
    await background.close(_SHUTDOWN_SECONDS)
    if isinstance(receiver, Poller) and not (lock and lock.done()):
        await receiver.confirm_last_batch()


@asynccontextmanager
async def _warming_up() -> AsyncIterator[None]:
    background = BackgroundTasks()
    background.spawn(drawn(pictures.warm_up))
    try:
        yield
    finally:
        await background.close(0)


async def _cancel(*tasks: asyncio.Task[None]) -> None:
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)


async def _until_signal(work: asyncio.Task[None]) -> None:
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):  # On Windows, Ctrl-C cancels us instead.
            loop.add_signal_handler(number, stop.set)
    stopping = asyncio.create_task(stop.wait())
    await asyncio.wait([stopping, work], return_when=asyncio.FIRST_COMPLETED)
    stopping.cancel()
    if work.done():
        work.result()
    log.info("stopping")
