"""Tells the write-ahead log that a kill left, which must be recovered, from one beside a restored backup.

SQLite lays a log over whatever file it finds, which would undo the restore or damage the file. So the bot
keeps putting a new mark in the file's header, and notes beside it which marks the file can have by now.
"""

import asyncio
import os
import secrets
import struct
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from telebot.errors import HostError, Unavailable
from telebot.runtime.private_files import PRIVATE
from telebot.store.database import Database, translated

# From https://sqlite.org/fileformat.html: the magic, journal mode, changes, pages and application id.
_HEADER = struct.Struct(">16s2xB5xII36xi")
_MAGIC, _WAL_MODE = b"SQLite format 3\0", 2
_COPY = "-copy"
_STOPPED = "stopped"  # noted beside the last mark, when no log was left


class _Header(NamedTuple):
    has_log: bool
    mark: str


def log_of(path: Path) -> Path:
    return Path(f"{path}-wal")


def marks_of(path: Path) -> Path:
    return Path(f"{path}-marks")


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


def sync_folder(folder: Path) -> None:
    """So that a new name outlasts a power cut. Some systems cannot, and need not."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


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
