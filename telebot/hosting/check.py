"""`kakajale check`: tries all that a start needs, changes nothing, and says what to mend."""

import asyncio
import errno
import logging
import socket
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from difflib import get_close_matches
from random import Random

import aiohttp

from engine import State
from telebot import pictures
from telebot.chat.bot_api.connection import connect
from telebot.chat.intake.webhook import examine_webhook
from telebot.config import ENV_FILE, NAMES, PROXY_NAMES, SHARED_NAMES, Settings, unknown_names
from telebot.errors import HostError
from telebot.games import GAMES
from telebot.games.card_game import CardGame
from telebot.hosting.check_web_app import examine_web_app, visiting_port
from telebot.hosting.health import ADVICE, IN_BETWEEN, WELL
from telebot.hosting.listener import cannot_listen
from telebot.pictures import sprites
from telebot.pictures.art.emblems import robot
from telebot.runtime import open_files
from telebot.runtime.private_files import exposure, may_change
from telebot.runtime.translations import words_in
from telebot.store.database import Database
from telebot.store.health import examine, open_to_examine
from telebot.store.postgres_lock import ATTEMPT_SECONDS, SILENT
from telebot.tables.bot_pool import BotPool

log = logging.getLogger(__name__)

_WORKER_SECONDS = 60
_MOST_SKEW_SECONDS = 60


async def check(settings: Settings) -> int:
    """Returns the exit status."""
    failed, bot_id = [], None

    @contextmanager
    def trying(subject: str) -> Iterator[Callable[[str], None]]:
        try:
            yield lambda finding: print(f"ok    {subject}: {finding}", flush=True)
        except HostError as error:
            failed.append(subject)
            print(f"MEND  {subject}: {error}", flush=True)
        except (
            Exception
        ) as error:  # Its text could quote a secret. The other subjects are still worth trying.
            failed.append(subject)
            print(f"MEND  {subject}: trying it failed with {type(error).__name__}: see the log", flush=True)
            log.exception("check_failed subject=%s", subject)

    with trying("settings") as report:
        now = datetime.now(settings.zone)
        report(f"{_examine_names()}{_describe_env_file()}; it is {now:%H:%M} in {settings.timezone}")
    with trying("open files") as report:
        report(_examine_open_files())
    with trying("pictures") as report:
        report(await _examine_pictures())
    with trying("workers") as report:
        report(await _examine_workers())
    with trying("token") as report:
        async with connect(settings, wait=False) as telegram:
            bot_id, proxy = telegram.bot.id, telegram.transport.proxy
            report(f"@{telegram.bot.username}" + (f", through the {proxy}" if proxy else ""))
            with trying("clock"):
                _refuse_wrong_clock(telegram.transport.seconds_ahead)
            with trying("updates") as report:
                report(await examine_webhook(telegram.bot, settings))
            if settings.web_app_url:
                with trying("groups") as report:
                    report(_way_in_from_groups(bool(telegram.bot.bot.has_main_web_app)))
    with trying("database") as report, closing(open_to_examine(settings.database_url)) as database:
        report(await _examine_database(database, bot_id))
    if settings.http_port:
        with trying("port") as report:
            is_free = _is_port_free(settings)
            report(_describe_free_port(settings) if is_free else await _ask_holder(settings))
            if settings.web_app_url:
                with trying("live table") as report:
                    report(await examine_web_app(settings, is_free))
    return 1 if failed else 0


def _examine_names() -> str:
    """A name unlike any of ours may be another program's. So may one like PORT, such as PGPORT."""
    ours = [name for name in NAMES if name in PROXY_NAMES or name not in SHARED_NAMES]
    for name in unknown_names():
        if name != "FTP_PROXY" and (meant := get_close_matches(name, ours, 1, 0.8)):
            raise HostError(f".env sets {name}, which is ignored: did you mean {meant[0]}?")
    return "valid"


def _describe_env_file() -> str:
    if not exposure(ENV_FILE):
        return ""
    cure = "the next start makes it private" if may_change(ENV_FILE) else "its owner should make it private"
    return f", though other users can read .env ({cure})"


async def _examine_database(database: Database, bot_id: int | None) -> str:
    try:  # A big file on a slow disk takes as long as it takes.
        async with asyncio.timeout(None if database.is_sqlite else ATTEMPT_SECONDS):
            return await database.call(lambda: examine(database, bot_id))
    except TimeoutError:
        raise HostError(SILENT) from None


def _is_port_free(settings: Settings) -> bool:
    try:
        family, *_, address = socket.getaddrinfo(settings.http_host, settings.http_port)[0]
        socket.create_server(address, family=family).close()
    except (OSError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            return False
        raise cannot_listen(settings, error) from None
    return True


async def _ask_holder(settings: Settings) -> str:
    port, word = settings.http_port, ""
    with suppress(aiohttp.ClientError, OSError):
        async with visiting_port(settings) as holder:
            word = (await holder.get("/healthz")).body.decode(errors="replace").strip()
    if word in ADVICE:
        raise HostError(f"The bot on port {port} answers {word}. {ADVICE[word]}")
    if word not in (*WELL, *IN_BETWEEN):
        raise HostError(f"Another program holds port {port}: stop it, or choose another port")
    return f"{port} is in use by a running bot, which answers {word}"


def _describe_free_port(settings: Settings) -> str:
    public = " (it is PORT, which is public, so /metrics is not served)" if settings.port else ""
    return f"{settings.http_port} is free{public}"


def _way_in_from_groups(has_main_web_app: bool) -> str:
    if has_main_web_app:  # Telegram does not tell its address.
        return "they open the bot's Main Mini App, whose address in @BotFather must be WEB_APP_URL"
    return (
        "they reach the live table by way of the private chat. "
        "To save a tap, give @BotFather WEB_APP_URL as the bot's Main Mini App, and restart the bot"
    )


async def _examine_pictures() -> str:
    def draw() -> None:
        for game in GAMES.values():
            pictures.table(game.pictures, game.pictures.table.subject(_dealt(game).public), words_in("en"))
        sprites.emblem(robot)

    try:
        await asyncio.wrap_future(pictures.DRAWING_THREAD.submit(draw))
    except Exception as error:
        raise HostError(
            f"They cannot be drawn ({error!r}): install a Pillow with JPEG, WebP and FreeType, as PyPI's are"
        ) from None
    return "they can be drawn"


async def _examine_workers() -> str:
    with closing(BotPool(workers=1)) as pool:
        try:
            async with asyncio.timeout(_WORKER_SECONDS):
                for game in GAMES.values():
                    state = _dealt(game)
                    for level in game.rules.SLOW_LEVELS:
                        await pool.think(game.rules.BOTS[level], state.view(state.turn or 0), seed=0)
        except (OSError, BrokenExecutor, NotImplementedError, RuntimeError) as error:
            raise HostError(
                f"Hard bots and reviews cannot start their process ({error!r}): "
                "allow the bot more processes and memory, and a /dev/shm that it can write to"
            ) from None
    return "hard bots and reviews can think"


def _examine_open_files() -> str:
    if (allowed := open_files.allow()) < open_files.FEWEST:
        raise HostError(f"The limit is {allowed}: raise it to {open_files.FEWEST} or more, as with ulimit -n")
    return f"{allowed:,} are allowed"


def _refuse_wrong_clock(seconds_ahead: float) -> None:
    """Countdowns, the day's deal and the live table's signatures go by the wall clock."""
    if abs(seconds_ahead) > _MOST_SKEW_SECONDS:
        way = "ahead of" if seconds_ahead > 0 else "behind"
        raise HostError(f"It is {abs(seconds_ahead) / 60:,.0f} min {way} Telegram's: have it set by NTP")


def _dealt(game: CardGame) -> State:
    state = game.rules.ENGINES[max(game.rules.ENGINES)]()
    return state.deal(state.shuffle(Random(0)))
