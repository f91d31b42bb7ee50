"""A SQLite database's files: that they can be written, are private, and belong together."""

import asyncio
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path

from telebot.errors import HostError
from telebot.runtime.private_files import PRIVATE, make_private, may_change
from telebot.store.database import Database, translated
from telebot.store.file_lock import file_lock, is_locked, lock_of
from telebot.store.marks import Marks, log_of, marks_of, refuse_stray_log, sync_folder

LOOK_SECONDS = 1.0
_LOOKS_A_MARK = 60
_OLDEST_SQLITE = (3, 35)  # the first with RETURNING


def side_files(path: Path) -> list[Path]:
    """Those that exist."""
    return [one for one in (log_of(path), Path(f"{path}-shm"), marks_of(path), lock_of(path)) if one.exists()]


@contextmanager
def claimed(path: Path) -> Iterator[Marks]:
    """Makes the files this process's alone, and fit to be opened."""
    refuse_unusable(path)
    for file in side_files(path):
        with suppress(OSError):  # SQLite gave them the permissions that the database had at the time.
            file.chmod(PRIVATE)
    make_private(path)
    with file_lock(path):
        with _told_to_host():
            _refuse_mismatch(path)
            marks = Marks(path)
        with closing(marks):
            yield marks


def refuse_unusable(path: Path) -> None:
    """Changes nothing. It passes a side file of our own, whose permissions `claimed` puts right."""
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        raise HostError(f"This Python has SQLite {sqlite3.sqlite_version}: use one with 3.35 or later")
    with _told_to_host():
        for needed in (path.parent, path, *(one for one in side_files(path) if not may_change(one))):
            if needed.exists() and not os.access(needed, os.R_OK | os.W_OK):
                if hasattr(os, "statvfs") and os.statvfs(needed).f_flag & os.ST_RDONLY:
                    raise HostError(f"{needed} is on a read-only disk: mount it for writing, or move it")
                raise HostError(f"{needed} cannot be written: give the user who runs the bot that right")


def refuse_to_misread(path: Path) -> None:
    """For whoever opens the database without claiming it. A running bot has looked already."""
    with _told_to_host():
        if not is_locked(path):
            _refuse_mismatch(path)


def create(path: Path) -> None:
    """It gets its name once it is private and has a header, so a file with no bytes is never one of ours."""
    draft = Path(f"{path}.new")
    try:
        draft.unlink(missing_ok=True)
        draft.touch(PRIVATE)
        with closing(sqlite3.connect(draft)) as connection:
            connection.execute("PRAGMA journal_mode=WAL")
        draft.rename(path)
    except (OSError, sqlite3.Error) as error:
        raise HostError(f"The database in DATABASE_URL cannot be created: {error}") from None
    sync_folder(path.parent)


async def watch(path: Path, marks: Marks, database: Database) -> None:
    """Raises if a file is taken away, since every later move would be acknowledged and then lost."""
    with (
        translated(),
        database.engine.connect() as keeper,
    ):  # SQLite deletes the log with its last connection.
        keeper.exec_driver_sql("PRAGMA application_id").all()
        ours = {file: file.stat() for file in (path, log_of(path)) if file.exists()}
        for look in count(1):
            await asyncio.sleep(LOOK_SECONDS)
            for file, was in ours.items():
                with suppress(OSError):  # The database will tell of a failing disk.
                    if not (file.exists() and os.path.samestat(was, file.stat())):
                        marks.is_file_gone = True
                        raise HostError(
                            f"{file} was deleted or replaced under the running bot: start it again"
                        )
            if look % _LOOKS_A_MARK == 0:
                await marks.renew(database)


def _refuse_mismatch(path: Path) -> None:
    if path.exists() and path.stat().st_size <= 1:  # SQLite takes either size for a new database.
        raise HostError(
            f"{path} is empty, with 0 bytes of data: restore a backup, or delete it to start anew"
        )
    refuse_stray_log(path)


@contextmanager
def _told_to_host() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise HostError(
            f"{error.filename or 'The disk of the database'} cannot be used: {error.strerror}"
        ) from None
