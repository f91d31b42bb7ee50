"""Why the database fails, in the word that /healthz answers with, and what the host can do about it."""

import sqlite3
from collections.abc import Callable
from math import inf

from sqlalchemy import URL, event
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.exc import DBAPIError

from telebot.errors import HostError
from telebot.store.database import Database, cannot_open

ADVICE = {
    "damaged": "The database is damaged: stop the bot, and restore a backup",
    "disk-full": "The database's disk is full: make room on it",
    "disk-failing": "The database's files cannot be read or written: check the disk, and any quota",
    "read-only": "The database is read-only: make it writable",
    "no-rights": "The user in DATABASE_URL lacks a right: make it the owner of the database and its tables",
    "locked": "Another program keeps the database locked: close it",
    "no-database": "The database does not answer: check its server, and the network",
}
_SQLITE = {
    sqlite3.SQLITE_CORRUPT: "damaged",
    sqlite3.SQLITE_NOTADB: "damaged",
    sqlite3.SQLITE_FULL: "disk-full",
    sqlite3.SQLITE_IOERR: "disk-failing",
    sqlite3.SQLITE_CANTOPEN: "disk-failing",
    sqlite3.SQLITE_READONLY: "read-only",
    sqlite3.SQLITE_BUSY: "locked",
}
_POSTGRES = {
    "XX001": "damaged",
    "XX002": "damaged",
    "53100": "disk-full",
    "58030": "disk-failing",
    "25006": "read-only",
    "42501": "no-rights",
    "55P03": "locked",
    "57014": "locked",  # No statement of ours runs out of time unless it is kept waiting.
}


def cause_of(error: BaseException | None) -> str | None:
    """Of a driver's error. None for a mistake in our SQL, or a lost race."""
    if isinstance(error, sqlite3.Error):
        code = getattr(error, "sqlite_errorcode", 0)
        # A full disk has no room for the log's index, either.
        return "disk-full" if code == sqlite3.SQLITE_IOERR_SHMSIZE else _SQLITE.get(code & 0xFF)
    return _POSTGRES.get(getattr(error, "sqlstate", None) or "")


def refusal(url: URL, error: DBAPIError) -> HostError:
    """The driver's own reason, and our advice if we have any."""
    plain, cause = cannot_open(url, error), cause_of(error.orig)
    return HostError(f"{plain}. {ADVICE[cause]}") if cause else plain


class Faults:
    """Hears every failure of a database, whoever goes on to catch it."""

    def __init__(self, database: Database, now: Callable[[], float]) -> None:
        self.cause: str | None = None
        self.seen_at = -inf
        self._now = now
        event.listen(database.engine, "handle_error", self._hear)

    def note(self, cause: str) -> None:
        if self.cause != "damaged":
            self.cause, self.seen_at = cause, self._now()

    def clear(self) -> None:
        """Something has been stored. That mends no damage."""
        if self.cause != "damaged":
            self.cause = None

    def _hear(self, context: ExceptionContext) -> None:
        is_cut_off = (context.is_disconnect or context.connection is None) and not context.is_pre_ping
        if cause := cause_of(context.original_exception) or ("no-database" if is_cut_off else None):
            self.note(cause)
