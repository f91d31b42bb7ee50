"""Looks after a SQLite database's files: that they are writable, private, ours alone, and belong together.

    NAME            the database
    NAME-wal, -shm  SQLite's write-ahead log, and its index
    NAME.lock       held by the one process that serves. The system frees it however that process dies
    NAME-marks      the marks that the database's header may have by now

The marks tell the log that a kill left, which must be recovered, from one beside a restored backup. SQLite
lays a log over whatever file it finds, which would undo the restore or damage the file. So the bot keeps
putting a new mark in the header, and refuses a log beside a file whose mark it has not noted.
"""

import asyncio
import os
import secrets
import sqlite3
import struct
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from filelock import AcquireReturnProxy, FileLock, Timeout

from telebot.errors import HostError, Unavailable
from telebot.runtime.private_files import PRIVATE, make_private, may_change
from telebot.store.database import Database, translated

LOOK_SECONDS = 1.0
_LOOKS_A_MARK = 60
_OLDEST_SQLITE = (3, 35)  # the first with RETURNING


_PATIENCE_SECONDS = 0.2  # `is_locked` holds it for a moment


# From https://sqlite.org/fileformat.html: the magic, journal mode, changes, pages and application id.
_HEADER = struct.Struct(">16s2xB5xII36xi")
_MAGIC, _WAL_MODE = b"SQLite format 3\0", 2
_COPY = "-copy"
_STOPPED = "stopped"  # noted beside the last mark, when no log was left


@contextmanager
def claimed(path: Path) -> Iterator["Marks"]:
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


async def watch(path: Path, marks: "Marks", database: Database) -> None:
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


def side_files(path: Path) -> list[Path]:
    """Those that exist."""
    return [one for one in (log_of(path), Path(f"{path}-shm"), marks_of(path), lock_of(path)) if one.exists()]


def log_of(path: Path) -> Path:
    return Path(f"{path}-wal")


def marks_of(path: Path) -> Path:
    return Path(f"{path}-marks")


def lock_of(database: Path) -> Path:
    return Path(f"{database}.lock")


def sync_folder(folder: Path) -> None:
    """So that a new name outlasts a power cut. Some systems cannot, and need not."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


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


# The lock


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


# The marks


class Marks:
    """Make it once `refuse_stray_log` has passed, and before any connection."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self.is_file_gone = False  # A new connection would now open other files than the rest have.
        mark = header.mark if path.exists() and (header := _read_header(path)) else "0"
        self.is_restored = mark not in (_noted(path) or {"0"})
        still_in_log = _noted(path) - {_STOPPED} if _has_content(log_of(path)) else set()
        self._note({mark, mark.removesuffix(_COPY), *still_in_log})

    async def renew(self, database: Database) -> None:
        """From now on no earlier copy passes for the file. Wherever this is cut short, the file does."""
        if self.is_file_gone:
            return
        mark = 1 + secrets.randbelow(2**31 - 1)
        with suppress(Unavailable, OSError):  # The marks that are noted stay right.
            await asyncio.to_thread(self._note, {*self._possible, str(mark)})
            if await database.call_alone(lambda: _write_mark(database, mark)):
                await asyncio.to_thread(self._note, {str(mark)})

    def close(self) -> None:
        if not (self.is_file_gone or log_of(self._path).exists()):
            with suppress(OSError):
                self._note({*self._possible, _STOPPED})

    def _note(self, marks: set[str]) -> None:
        draft = Path(f"{marks_of(self._path)}.new")
        draft.touch(PRIVATE)
        with draft.open("w") as file:
            print(*marks, file=file, flush=True)
            os.fsync(file)
        draft.replace(marks_of(self._path))
        sync_folder(draft.parent)
        self._possible = marks


def refuse_stray_log(path: Path) -> None:
    """Only while this process has no connection to the file: closing it would free SQLite's locks."""
    log = log_of(path)
    if not _has_content(log):
        return
    if not path.exists():
        raise HostError(f"{path} has gone, but {log.name} has not: put the file back, or delete both")
    if (header := _read_header(path)) is None:
        return
    noted = set() if _STOPPED in _noted(path) else _noted(path)
    if not (header.has_log and (header.mark in noted if noted else not header.mark.endswith(_COPY))):
        raise HostError(
            f"{log} {'was' if noted else 'may have been'} written for another file than this {path.name}, "
            "and would undo or damage it: "
            f"to restore this one, delete {log.name} and {path.name}-shm; else put the former one back"
        )


class _Header(NamedTuple):
    has_log: bool
    mark: str


def _has_content(path: Path) -> bool:
    return path.exists() and path.stat().st_size > 0


def _noted(path: Path) -> set[str]:
    return set(marks_of(path).read_text(errors="replace").split()) if marks_of(path).exists() else set()


def _read_header(path: Path) -> _Header | None:
    with path.open("rb") as file:
        magic, mode, changes, pages, mark = _HEADER.unpack(file.read(_HEADER.size).ljust(_HEADER.size))
    is_copy = changes == 1 and pages > 1  # SQLite's own backups keep the mark, but are written in one go.
    return _Header(mode == _WAL_MODE, f"{mark}{_COPY if is_copy else ''}") if magic == _MAGIC else None


def _write_mark(database: Database, mark: int) -> bool:
    """Says whether the file itself has it, synced. A commit during the checkpoint would skip that sync."""
    with translated(), database.engine.connect() as connection:
        connection.exec_driver_sql(f"PRAGMA application_id = {mark}")
        connection.commit()
        busy, logged, copied = connection.exec_driver_sql("PRAGMA wal_checkpoint(PASSIVE)").one()
    return not busy and logged == copied
