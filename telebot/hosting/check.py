"""`kakajale check`: tries all that a start needs, changes nothing, and says what to mend."""

import errno
import socket
from collections.abc import Iterator
from contextlib import closing, contextmanager
from difflib import get_close_matches

from telebot.chat.bot_api.connection import connect
from telebot.chat.intake.webhook import examine_webhook
from telebot.config import NAMES, Settings, unknown_names
from telebot.errors import HostError
from telebot.hosting.listener import cannot_listen
from telebot.store.database import Database
from telebot.store.health import examine


class _Report:
    def __init__(self) -> None:
        self.all_well = True

    def well(self, subject: str, finding: str) -> None:
        print(f"ok    {subject}: {finding}", flush=True)

    @contextmanager
    def trying(self, subject: str) -> Iterator[None]:
        try:
            yield
        except HostError as error:
            self.all_well = False
            print(f"MEND  {subject}: {error}", flush=True)


async def check(settings: Settings) -> int:
    """Returns the exit status."""
    report = _Report()
    with report.trying("settings"):
        report.well("settings", _examine_names())
    with report.trying("token"):
        async with connect(settings) as telegram:
            report.well("token", f"@{telegram.bot.username}")
            with report.trying("updates"):
                report.well("updates", await examine_webhook(telegram.bot, settings))
    with report.trying("database"), closing(Database(settings.database_url)) as database:
        report.well("database", examine(database))
    if settings.http_port:
        with report.trying("port"):
            report.well("port", _examine_port(settings))
    return 0 if report.all_well else 1


def _examine_names() -> str:
    """A name unlike any of ours may be another program's."""
    for name in unknown_names():
        if meant := get_close_matches(name, NAMES, 1, 0.8):
            raise HostError(f".env sets {name}, which is ignored: did you mean {meant[0]}?")
    return "valid"


def _examine_port(settings: Settings) -> str:
    try:
        family, *_, address = socket.getaddrinfo(settings.http_host, settings.http_port)[0]
        socket.create_server(address, family=family).close()
    except (OSError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            return f"{settings.http_port} is in use, which is right only if the bot is running"
        raise cannot_listen(settings, error) from None
    return f"{settings.http_port} is free"
