"""One process at a time on a SQLite database. The system frees the lock however its holder dies."""

from filelock import AcquireReturnProxy, FileLock, Timeout
from sqlalchemy import URL

from telebot.errors import HostError
from telebot.store.database import sqlite_file


def file_lock(url: URL) -> AcquireReturnProxy[FileLock]:
    path = sqlite_file(url)
    try:
        return FileLock(f"{path}.lock", thread_local=False).acquire(blocking=False)
    except Timeout:
        raise HostError(f"Another copy of the bot is already running on {path}: stop it first") from None
    except OSError as error:
        reason = error.strerror
        raise HostError(f"The database's folder, {path.parent}, cannot be written: {reason}") from None
