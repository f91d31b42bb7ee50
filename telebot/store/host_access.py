"""Runs the queries of the host's commands, beside a running bot or with none. Never creates or migrates."""

import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from typing import TypeVar, TypeVarTuple

from sqlalchemy.exc import DBAPIError
from sqlmodel import Session

from telebot.errors import HostError
from telebot.store.database import Database, explain, in_session, sqlite_file
from telebot.store.migrate import format_of
from telebot.store.read_only import read_only

_Args = TypeVarTuple("_Args")
_T = TypeVar("_T")
_PATIENCE_SECONDS = 5


def read(url: str, work: Callable[[Session, *_Args], _T], *args: *_Args) -> _T:
    with _up_to_date(url) as database, read_only(database) as connection:
        return in_session(connection, work, *args)


def write(url: str, work: Callable[[Session, *_Args], _T], *args: *_Args) -> _T:
    """In one transaction, tried again while the bot's own writes are in the way."""
    with _up_to_date(url) as database:
        give_up_at = time.monotonic() + _PATIENCE_SECONDS
        while True:
            try:
                with database.engine.begin() as connection:
                    return in_session(connection, work, *args)
            except DBAPIError as error:
                if time.monotonic() > give_up_at:
                    reason = explain(database.url, error)
                    raise HostError(f"The database in DATABASE_URL cannot be written: {reason}") from None
            time.sleep(0.05)


@contextmanager
def _up_to_date(url: str) -> Iterator[Database]:
    with closing(Database(url)) as database:
        if database.is_sqlite and not (path := sqlite_file(database.url)).exists():
            raise HostError(
                f"There is no database at {path}: run this in the bot's folder, or check DATABASE_URL"
            )
        with read_only(database) as connection:
            current, newest = format_of(connection)
        if current is None:
            raise HostError("The database is empty: start the bot once, or check DATABASE_URL")
        if current != newest:
            raise HostError(
                f"The database is from an older release (format {current}): start the bot to upgrade it"
            )
        yield database
