"""Clears SQLite's files of what was erased, in steps short enough for play to go on between them.

secure_delete wipes freed pages, but not the copy that a row leaves when it moves between pages. So `player`
is copied to a new table, which triggers keep current, and all the old one's pages are freed.
"""

import asyncio
from collections.abc import Iterator
from contextlib import suppress

from sqlalchemy import Connection

from telebot.errors import Unavailable
from telebot.store.database import Database, translated

_ROWS_A_STEP = 1000
_SPARE = "player_spare"  # first the new table, then the old one
_EVENTS = ("INSERT", "UPDATE", "DELETE")


def owe_scrub(connection: Connection, erasures: int = 1) -> None:
    """Counts in the file's header, as part of the erasure's transaction, so that a restart cannot forget."""
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql(f"PRAGMA user_version = {_owed(connection) + erasures}")


async def scrub(database: Database) -> bool:
    """False if somebody, such as a backup, is in the way. Only one may run at a time."""
    if not database.is_sqlite:
        return True
    with suppress(Unavailable):
        if not (owed := await database.run_core(_owed)):
            return True
        if not await _flush_log(database):  # Behind a reader, the log would grow by all that follows.
            return False
        with translated(), database.engine.connect() as connection:
            _prepare(connection)
            for _ in _rewrite_players(connection):
                await checkpoint(database)
        if await _flush_log(database):
            await database.run_core(lambda connection: owe_scrub(connection, -owed))
            return True
    return False


def empty_log(database: Database) -> bool:
    """SQLite's, which holds the old contents of pages. False if somebody is in the way."""
    if not database.is_sqlite:
        return True
    with suppress(Unavailable), translated(), database.engine.connect() as connection:
        connection.detach()
        connection.exec_driver_sql("PRAGMA busy_timeout = 0")  # Every chat would wait too.
        return not connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").one().busy
    return False


async def checkpoint(database: Database) -> None:
    """Between steps. In a thread it holds up nobody; left to SQLite, some move would wait for the disk."""
    if database.is_sqlite:
        await asyncio.to_thread(_checkpoint, database)


async def _flush_log(database: Database) -> bool:
    await checkpoint(database)
    return empty_log(database)


def _checkpoint(database: Database) -> None:
    with translated(), database.engine.connect() as connection:
        connection.exec_driver_sql("PRAGMA wal_checkpoint(PASSIVE)").one()


def _owed(connection: Connection) -> int:
    return int(connection.exec_driver_sql("PRAGMA user_version").scalar_one())


def _prepare(connection: Connection) -> None:
    connection.detach()  # These settings must not go back to the pool.
    # With the first two, other tables go on referring to "player" whichever table has that name.
    for pragma in ("foreign_keys = OFF", "legacy_alter_table = ON", "wal_autocheckpoint = 0"):
        connection.exec_driver_sql(f"PRAGMA {pragma}")


def _rewrite_players(connection: Connection) -> Iterator[None]:
    """Yields between transactions. Wherever it is cut short, `player` is whole."""
    unmirror = [f"DROP TRIGGER IF EXISTS {_SPARE}_{event}" for event in _EVENTS]
    if connection.exec_driver_sql("SELECT 1 FROM sqlite_master WHERE name = ?", (_SPARE,)).all():
        _commit(connection, *unmirror)
        yield from _drop_spare(connection)
    _commit(connection, *_mirror(connection))
    for among in _id_ranges(connection, "player"):
        _commit(connection, f"INSERT OR IGNORE INTO {_SPARE} SELECT * FROM player WHERE {among}")
        yield
    swap = ("player", "player_old"), (_SPARE, "player"), ("player_old", _SPARE)
    _commit(connection, *unmirror, *(f"ALTER TABLE {old} RENAME TO {new}" for old, new in swap))
    yield from _drop_spare(connection)


def _mirror(connection: Connection) -> Iterator[str]:
    """Makes an empty twin of `player`, to which every connection's later changes go too."""
    run = connection.exec_driver_sql
    definition = run("SELECT sql FROM sqlite_master WHERE name = 'player'").scalar_one()
    columns = ", ".join(run("SELECT name FROM pragma_table_info('player')").scalars())
    remove = f"DELETE FROM {_SPARE} WHERE id = OLD.id;"
    add = f"INSERT INTO {_SPARE} SELECT {columns} FROM player WHERE id = NEW.id;"
    yield f"CREATE TABLE {_SPARE} {definition[definition.index('(') :]}"
    for event, action in zip(_EVENTS, (add, remove + add, remove), strict=True):
        yield f"CREATE TRIGGER {_SPARE}_{event} AFTER {event} ON player BEGIN {action} END"


def _drop_spare(connection: Connection) -> Iterator[None]:
    for among in _id_ranges(connection, _SPARE):
        _commit(connection, f"DELETE FROM {_SPARE} WHERE {among}")
        yield
    _commit(connection, f"DROP TABLE {_SPARE}")


def _id_ranges(connection: Connection, table: str) -> list[str]:
    last = connection.exec_driver_sql(f"SELECT max(id) FROM {table}").scalar_one() or 0
    return [f"id >= {first} AND id < {first + _ROWS_A_STEP}" for first in range(0, last + 1, _ROWS_A_STEP)]


def _commit(connection: Connection, *statements: str) -> None:
    for statement in ("BEGIN IMMEDIATE", *statements):  # The driver opens none for schema changes.
        connection.exec_driver_sql(statement)
    connection.commit()
