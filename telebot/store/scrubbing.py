"""Clears SQLite's files of erased players' names and ids, which only the table `player` keeps.

`secure_delete` wipes the pages that are freed, but not the copy that a row leaves behind when it moves
between pages. So the table is emptied and refilled in one transaction, and the write-ahead log truncated.
VACUUM would do too, but it rewrites every game ever played, and needs as much again in memory or on disk.

Other transactions wait meanwhile, for a time that grows with the number of players alone. That costs nobody
a turn, since a deadline waits for the taps that were sent before it.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial

from sqlalchemy import Connection

from telebot.errors import Unavailable
from telebot.store.database import Database, translated

_REFILL = (
    "PRAGMA foreign_keys = OFF",  # Every row comes back before the commit.
    "BEGIN IMMEDIATE",
    "CREATE TEMP TABLE kept AS SELECT * FROM player",  # in memory, by `temp_store`
    "DELETE FROM player",
    "INSERT OR ROLLBACK INTO player SELECT * FROM kept",  # A plain INSERT doubles the memory, to undo itself.
)


def owe_scrub(connection: Connection) -> None:
    """Notes the debt in the file's header. Call it in the erasure's transaction, after its first write."""
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("PRAGMA user_version = 1")


async def scrub(database: Database) -> bool:
    """Pays the debt, if there is one. False if that must wait, as for a backup or for room on the disk."""
    return not database.is_sqlite or await database.call_alone(partial(_scrub, database))


async def flush_log(database: Database) -> bool:
    """Empties SQLite's log, which holds the old contents of pages. False if somebody is in the way."""
    return not database.is_sqlite or await database.call_alone(partial(_truncate_log, database))


def _scrub(database: Database) -> bool:
    with suppress(Unavailable):
        with _own_connection(database) as connection:
            if not connection.exec_driver_sql("PRAGMA user_version").scalar_one():
                return True
        # Tried first too: behind a reader, each attempt would add the whole table to the log.
        if _truncate_log(database) and _refill_players(database):
            with _own_connection(database) as connection:
                connection.exec_driver_sql("PRAGMA user_version = 0")
            return True
    return False


def _refill_players(database: Database) -> bool:
    """Says whether the old pages have left the log as well."""
    try:
        with _own_connection(database) as connection:
            for statement in _REFILL:
                connection.exec_driver_sql(statement)
            connection.commit()
    finally:
        is_truncated = _truncate_log(database)  # After a failure, it gives a full disk its room back.
    return is_truncated


def _truncate_log(database: Database) -> bool:
    with suppress(Unavailable), _own_connection(database) as connection:
        connection.exec_driver_sql("PRAGMA busy_timeout = 0")  # Every chat would wait too.
        return not connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").one().busy
    return False


@contextmanager
def _own_connection(database: Database) -> Iterator[Connection]:
    """One that is closed afterwards, so that its settings and temporary tables do not reach the pool."""
    with translated(), database.engine.connect() as connection:
        connection.detach()
        yield connection
