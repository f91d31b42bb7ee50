"""Opens the database for a host's command, and copies it, even while the bot runs."""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar, TypeVarTuple

from sqlalchemy.exc import DBAPIError
from sqlmodel import Session

from telebot.errors import HostError
from telebot.runtime.private_files import PRIVATE
from telebot.store.database import Database, explain, in_session, parse_url, sqlite_file
from telebot.store.migrate import format_of
from telebot.store.read_only import read_only
from telebot.store.sqlite_files import sync_folder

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


def back_up(database_url: str, target: Path) -> None:
    url = parse_url(database_url)
    if url.get_backend_name() != "sqlite":
        raise HostError("This command copies SQLite only: for PostgreSQL, use pg_dump")
    if not sqlite_file(url).exists():
        raise HostError(f"There is no database at {sqlite_file(url)}: check DATABASE_URL")
    try:
        _refuse_to_replace(target)
        # The copy gets its name only once it is whole.
        with TemporaryDirectory(prefix=".kakajale-", dir=target.parent) as folder:
            draft = Path(folder) / "partial"
            draft.touch(PRIVATE)  # It holds names and hands.
            _copy(Database(database_url), draft)
            _refuse_to_replace(target)
            draft.rename(target)
        sync_folder(target.parent)
    except OSError as error:
        raise HostError(f"{target} cannot be written: {error.strerror}") from None


def _refuse_to_replace(target: Path) -> None:
    if os.path.lexists(target):
        raise HostError(f"{target} exists already: choose another name, or remove it")


def _copy(database: Database, draft: Path) -> None:
    with read_only(database) as connection:
        try:
            connection.exec_driver_sql("VACUUM INTO ?", (str(draft.resolve()),))
        except DBAPIError as error:
            raise HostError(f"The backup failed: {explain(database.url, error)}") from None
    with draft.open("r+b") as copy:
        os.fsync(copy)
