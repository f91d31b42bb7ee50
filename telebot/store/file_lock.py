"""One process at a time on a SQLite database. The system frees the lock however its holder dies."""

from pathlib import Path

from filelock import AcquireReturnProxy, FileLock, Timeout

from telebot.errors import HostError
from telebot.runtime.private_files import PRIVATE

_PATIENCE_SECONDS = 0.2  # `is_locked` holds it for a moment


def lock_of(database: Path) -> Path:
    return Path(f"{database}.lock")


def file_lock(database: Path) -> AcquireReturnProxy[FileLock]:
    try:
        return FileLock(lock_of(database), mode=PRIVATE, thread_local=False).acquire(_PATIENCE_SECONDS)
    except Timeout:
        raise HostError(f"Another copy of the bot is already running on {database}: stop it first") from None
    except OSError as error:
        raise HostError(f"{lock_of(database)} cannot be written: {error.strerror}") from None


def is_locked(database: Path) -> bool:
    if not lock_of(database).exists():
        return False
    try:
        with FileLock(lock_of(database), blocking=False):
            return False
    except OSError as error:
        return isinstance(error, Timeout)
