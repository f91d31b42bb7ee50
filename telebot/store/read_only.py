"""Opens a database to look at it, without changing a byte."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import Connection, Engine, NullPool, create_engine
from sqlalchemy.exc import DBAPIError

from telebot.store.database import Database, sqlite_file
from telebot.store.faults import refusal
from telebot.store.sqlite_files import refuse_to_misread


@contextmanager
def read_only(database: Database) -> Iterator[Connection]:
    engine = _untouched(sqlite_file(database.url)) if database.is_sqlite else database.engine
    try:
        with engine.connect() as connection:
            yield connection
    except DBAPIError as error:
        raise refusal(database.url, error) from None


def _untouched(path: Path) -> Engine:
    refuse_to_misread(path)
    # On closing, a writer folds a write-ahead log that it found into the file,
    # and a reader that found none leaves an empty one behind.
    mode = "ro" if Path(f"{path}-wal").exists() else "rw"
    address = f"{path.as_uri()}?mode={mode}"
    return create_engine("sqlite://", creator=lambda: sqlite3.connect(address, uri=True), poolclass=NullPool)
