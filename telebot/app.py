"""Lists the features, builds the bot's parts, starts them in order, and stops them in the reverse one."""

import asyncio
import logging
import signal
from asyncio import Task
from collections.abc import AsyncIterator, Awaitable, Iterable, Mapping
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import partial
from random import Random
from secrets import SystemRandom
from typing import NamedTuple

from telebot import pictures
from telebot.chat.application import build_application, table_of_contents
from telebot.chat.bot_api.connection import Telegram, connect
from telebot.chat.bot_api.profile import set_profile
from telebot.chat.command_menus import set_default_menus
from telebot.chat.contents import Command
from telebot.chat.identity import claiming_database
from telebot.chat.intake.backlog import Backlog
from telebot.chat.intake.dispatcher import Dispatcher
from telebot.chat.intake.polling import Poller
from telebot.chat.intake.webhook import Webhook
from telebot.chat.parts import Parts
from telebot.config import Settings
from telebot.errors import HostError, QueryError, Unavailable
from telebot.features.achievements.feature import Achievements
from telebot.features.bans.feature import Bans
from telebot.features.base import Feature, Features
from telebot.features.championships.feature import ChampionshipsFeature
from telebot.features.coach.feature import Coach
from telebot.features.daily.feature import DealOfTheDay
from telebot.features.invitations.feature import Invitations
from telebot.features.lessons.feature import Lessons
from telebot.features.next_game.feature import NextGame
from telebot.features.privacy.feature import Privacy
from telebot.features.ranks.feature import Ranks
from telebot.features.seasons.feature import Seasons
from telebot.games import GAMES
from telebot.games.card_game import CardGame
from telebot.hosting.health import Health, Watched
from telebot.hosting.listener import listening
from telebot.hosting.metrics import Metrics
from telebot.hosting.standby import LockLost, leading
from telebot.runtime import event_loop
from telebot.runtime.clock import Clock
from telebot.runtime.tasks import BackgroundTasks
from telebot.store import sqlite_files
from telebot.store.database import Database, parse_url, sqlite_file
from telebot.store.faults import ADVICE, Faults
from telebot.store.health import is_damaged
from telebot.store.migrate import migrate
from telebot.store.sqlite_files import Marks
from telebot.store.startup import may_be_restored, note_stop
from telebot.tables.bot_moves import BotMoves
from telebot.tables.deadlines import Deadlines, Resumer
from telebot.tables.events import TableChanged
from telebot.tables.pass_habits import PassHabits
from telebot.tables.update_lag import UpdateLag
from telebot.web.live_tables import LiveTables

log = logging.getLogger(__name__)

_SHUTDOWN_SECONDS, _LAST_WRITE_SECONDS = 10, 2


# Each comes after those that it builds on.
FEATURES: tuple[type[Feature], ...] = (
    Bans,
    Ranks,
    Coach,
    Achievements,
    Seasons,
    ChampionshipsFeature,
    DealOfTheDay,
    Lessons,
    Invitations,
    NextGame,
    Privacy,
)


class Running(NamedTuple):
    parts: Parts
    features: Features
    intake: Task[None]  # ends only if the bot cannot go on
    lag: UpdateLag


class _Process(NamedTuple):
    """What lasts as long as the process. All else is built afresh each time it gets the database's lock."""

    settings: Settings
    telegram: Telegram
    health: Health
    metrics: Metrics | None
    marks: Marks | None  # on SQLite
    new_bot: bool


@asynccontextmanager
async def running(
    settings: Settings,
    clock: Clock | None = None,
    rng: Random | None = None,
    games: Mapping[str, CardGame] = GAMES,
    new_bot: bool = False,
    features: Iterable[type[Feature]] = FEATURES,
) -> AsyncIterator[Running]:
    """Tests bring their own clock, shuffle, games and features."""
    async with (
        _opened(settings, games, new_bot) as process,
        _serving(process, games, features, clock, rng) as bot,
    ):
        yield bot


async def serve(settings: Settings, new_bot: bool = False) -> None:
    """Until SIGTERM or Ctrl-C."""
    event_loop.shorten_pauses()

    async def whenever_we_may() -> None:
        async with _opened(settings, GAMES, new_bot) as process:
            warm_up()  # A standby too, to take over at full speed.
            while True:
                try:
                    async with _serving(process, GAMES, FEATURES, None, None) as bot:
                        await asyncio.shield(bot.intake)
                except LockLost:
                    process.health.waiting = "no-database"
                    log.warning("lock_lost")

    await until_signal(whenever_we_may())


async def until_signal(work: Awaitable[None]) -> None:
    """Cancels the work on the first SIGTERM or Ctrl-C, and raises whatever else stops it."""
    loop, task = asyncio.get_running_loop(), asyncio.ensure_future(work)
    signalled = loop.create_future()
    signalled.add_done_callback(lambda _: log.info("stopping"))
    signalled.add_done_callback(lambda _: task.cancel())
    for number in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):  # On Windows, Ctrl-C cancels us instead.
            loop.add_signal_handler(number, signalled.cancel)
    with suppress(asyncio.CancelledError):
        await task


def warm_up() -> None:
    pictures.DRAWING_THREAD.submit(pictures.warm_up, [game.pictures for game in GAMES.values()])


@asynccontextmanager
async def _opened(
    settings: Settings, games: Mapping[str, CardGame], new_bot: bool
) -> AsyncIterator[_Process]:
    async with AsyncExitStack() as stack:
        url, marks = parse_url(settings.database_url), None
        if url.get_backend_name() == "sqlite":
            marks = stack.enter_context(sqlite_files.claimed(sqlite_file(url)))
        health, metrics = Health(), None
        if settings.http_port:  # Before any wait for Telegram: a platform gives up on a port that stays shut.
            metrics = Metrics()
            await stack.enter_async_context(listening(settings, health, metrics, games))
        with health.reaching_telegram():
            telegram = await stack.enter_async_context(connect(settings))
        if metrics:
            metrics.api_errors = telegram.transport.errors
        yield _Process(settings, telegram, health, metrics, marks, new_bot)


@asynccontextmanager
async def _serving(
    process: _Process,
    games: Mapping[str, CardGame],
    kinds: Iterable[type[Feature]],
    clock: Clock | None,
    rng: Random | None,
) -> AsyncIterator[Running]:
    settings, bot, health = process.settings, process.telegram.bot, process.health
    async with AsyncExitStack() as stack:
        database, lock = Database(settings.database_url), None
        stack.callback(database.close)
        if not database.is_sqlite:
            lock = await stack.enter_async_context(leading(settings.database_url, database, health))
        if await database.call(partial(migrate, database)):
            log.info("database_created")
        if process.marks:
            await process.marks.renew(database)
            stack.push_async_callback(process.marks.renew, database)  # So that no backup passes for the file.

        clock, rng = clock or Clock(), rng or SystemRandom()
        clock.zone, tasks = settings.zone, BackgroundTasks(clock)
        stack.callback(clock.stop)
        faults = Faults(database, clock.now)
        if lock:  # Without it, not another word may go to Telegram: the taps in hand are the next holder's.
            lock.add_done_callback(lambda _: tasks.abandon())
        parts = Parts(settings, games, bot, database, clock, tasks, rng)
        tables, features = parts.tables, Features(kinds, parts)
        tables.events.listen(TableChanged, health.note_stored)
        bots = BotMoves(rng, clock, settings.bot_pause_seconds)
        stack.callback(bots.close)
        for feature in features:
            stack.callback(feature.stop)
        backlog = Backlog(bot, settings.webhook_url)
        lag = UpdateLag(clock, backlog.is_drained)
        deadlines = Deadlines(tables, database, bots, lag, parts.pending, clock, tasks)
        PassHabits(tables, parts.players, tasks)
        dispatcher = _dispatcher(parts, features, lag)
        receiver = _receiver(process, parts, dispatcher, lag, backlog)
        resumer = Resumer(tables, deadlines, database, clock, tasks)
        stack.push_async_callback(_finish_work, parts, receiver, lock)
        stack.callback(deadlines.stop)
        stack.callback(resumer.stop)

        try:
            is_restored = bool(process.marks and process.marks.is_restored)
            is_restored |= await database.run(may_be_restored, clock.now())
            for feature in features:
                await feature.upgrade()
            async with claiming_database(bot.id, database, tables, process.new_bot, is_restored):
                await resumer.allow_for_downtime(is_restored)
            owed = await parts.boards.owed() | await parts.panels.owed()
            for feature in features:
                await feature.start()
            await dispatcher.start()
        except (Unavailable, QueryError) as error:
            if isinstance(error, QueryError) and not faults.cause:
                raise
            raise HostError(ADVICE[faults.cause or "no-database"]) from None
        tasks.spawn(_look_for_damage(database, faults))
        tasks.spawn(set_default_menus(parts))
        tasks.spawn(set_profile(bot, settings.default_language))
        intake = asyncio.create_task(_take_in(receiver, process, database, lock))
        stack.push_async_callback(_cancel, intake)
        deadlines.start()
        resumer.start(owed)
        transport = process.telegram.transport
        health.parts = Watched(database, clock, tables, parts.outbox, parts.failures, lag, transport, faults)
        health.webhook = receiver if isinstance(receiver, Webhook) else None
        if settings.web_app_url:
            health.live = LiveTables(
                settings, games, parts.players, tables, parts.pending, parts.views, parts.membership, tasks
            )
            stack.callback(health.live.stop)
        stack.callback(health.step_down)
        log.info("started bot=%s", bot.username)
        yield Running(parts, features, intake, lag)


def _dispatcher(parts: Parts, features: Features, lag: UpdateLag) -> Dispatcher:
    contents = table_of_contents(parts, features.contents())
    parts.menu.commands += [one for one in contents if isinstance(one, Command)]
    return Dispatcher(
        bot=parts.bot,
        build=partial(build_application, parts, contents),
        database=parts.database,
        lag=lag,
        pending=parts.pending,
        answers=parts.answers,
        reply=parts.notices.send,
        language_of=lambda user: parts.players.last_languages.get(user, parts.settings.default_language),
        clock=parts.clock,
        tasks=parts.tasks,
    )


def _receiver(
    process: _Process, parts: Parts, dispatcher: Dispatcher, lag: UpdateLag, backlog: Backlog
) -> Poller | Webhook:
    accept = process.metrics.counting(dispatcher.accept) if process.metrics else dispatcher.accept
    if process.metrics:
        process.metrics.listen_to(parts.tables.events)
    if process.settings.webhook_url:
        return Webhook(parts.bot, accept, lag, backlog, parts.clock, process.settings)
    return Poller(parts.bot, accept, dispatcher.inbox, lag, backlog, parts.clock)


async def _look_for_damage(database: Database, faults: Faults) -> None:
    if database.is_sqlite and await asyncio.to_thread(is_damaged, database):
        faults.note("damaged")


async def _take_in(
    receiver: Poller | Webhook, process: _Process, database: Database, lock: Task[None] | None
) -> None:
    duties = [receiver.run(), process.telegram.watch_token(), process.health.watch()]
    if process.marks:
        duties.append(sqlite_files.watch(sqlite_file(database.url), process.marks, database))
    own = [asyncio.create_task(duty) for duty in duties]
    try:
        ended, _ = await asyncio.wait([*own, lock] if lock else own, return_when=asyncio.FIRST_COMPLETED)
        ended.pop().result()
    finally:
        await _cancel(*own)


async def _finish_work(parts: Parts, receiver: Poller | Webhook, lock: Task[None] | None) -> None:
    await parts.tasks.close(_SHUTDOWN_SECONDS)
    if lock and lock.done():
        return
    with suppress(TimeoutError, Unavailable, QueryError):
        async with asyncio.timeout(_LAST_WRITE_SECONDS):
            await asyncio.gather(parts.boards.note_shown(), parts.database.run(note_stop))
    if isinstance(receiver, Poller):
        await receiver.confirm_last_batch()


async def _cancel(*tasks: Task[None]) -> None:
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)
