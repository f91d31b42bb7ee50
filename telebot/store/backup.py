"""A consistent copy of a SQLite database, taken while the bot runs."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy.exc import DBAPIError

from telebot.errors import HostError
from telebot.runtime.private_files import PRIVATE
from telebot.store.database import Database, explain, parse_url, sqlite_file
from telebot.store.read_only import read_only
from telebot.store.sqlite_files import sync_folder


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
