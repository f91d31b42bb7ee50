"""One process at a time on a SQLite database. The system frees the lock however its holder dies."""

from collections.abc import Iterator
from contextlib import contextmanager

from filelock import FileLock, Timeout
from sqlalchemy import URL

from telebot.errors import HostError
from telebot.store.database import sqlite_file


@contextmanager
def file_lock(url: URL) -> Iterator[None]:
    path = sqlite_file(url)
    lock = FileLock(f"{path}.lock", thread_local=False)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise HostError(f"Another copy of the bot is already running on {path}: stop it first") from None
    except OSError as error:
        raise HostError(
            f"The database's folder, {path.parent}, cannot be written: {error.strerror}"
        ) from None
    try:
        yield
    finally:
        lock.release()
