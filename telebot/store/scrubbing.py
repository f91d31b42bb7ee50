"""Clears SQLite's files of what was erased, in steps short enough for play to go on between them.

secure_delete wipes freed pages, but not the copy that a row leaves when it moves between pages. So `player`
is copied to a new table, which triggers keep current, and all the old one's pages are freed.
"""

from collections.abc import AsyncIterator, Iterator
from contextlib import suppress
from functools import partial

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
        if not await flush_log(database):  # Behind a reader, the log would grow by all that follows.
            return False
        await _rewrite_players(database)
        if await flush_log(database):
            await database.call_alone(partial(_pay_off, database, owed))
            return True
    return False


async def flush_log(database: Database) -> bool:
    """Empties SQLite's, which holds the old contents of pages. False if somebody is in the way."""
    return not database.is_sqlite or await database.call_alone(partial(_empty_log, database))


def _empty_log(database: Database) -> bool:
    with suppress(Unavailable), translated(), database.engine.connect() as connection:
        connection.detach()
        connection.exec_driver_sql("PRAGMA busy_timeout = 0")  # Every chat would wait too.
        return not connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").one().busy
    return False


def _owed(connection: Connection) -> int:
    return int(connection.exec_driver_sql("PRAGMA user_version").scalar_one())


def _pay_off(database: Database, erasures: int) -> None:
    with translated(), database.engine.begin() as connection:
        owe_scrub(connection, -erasures)


async def _rewrite_players(database: Database) -> None:
    """Wherever it is cut short, `player` is whole."""
    unmirror = [f"DROP TRIGGER IF EXISTS {_SPARE}_{event}" for event in _EVENTS]
    if await _ask(database, f"SELECT 1 FROM sqlite_master WHERE name = '{_SPARE}'"):
        await _step(database, *unmirror)
        await _drop_spare(database)
    await _step(database, *await database.run_core(lambda connection: list(_mirror(connection))))
    async for among in _id_ranges(database, "player"):
        await _step(database, f"INSERT OR IGNORE INTO {_SPARE} SELECT * FROM player WHERE {among}")
    swap = ("player", "player_old"), (_SPARE, "player"), ("player_old", _SPARE)
    await _step(database, *unmirror, *(f"ALTER TABLE {old} RENAME TO {new}" for old, new in swap))
    await _drop_spare(database)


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


async def _drop_spare(database: Database) -> None:
    async for among in _id_ranges(database, _SPARE):
        await _step(database, f"DELETE FROM {_SPARE} WHERE {among}")
    await _step(database, f"DROP TABLE {_SPARE}")


async def _id_ranges(database: Database, table: str) -> AsyncIterator[str]:
    """Each holds a step's rows, however far apart their ids are."""
    first = 0
    later = f"ORDER BY id LIMIT 1 OFFSET {_ROWS_A_STEP}"
    while end := await _ask(database, f"SELECT id FROM {table} WHERE id >= {first} {later}"):
        yield f"id >= {first} AND id < {end}"
        first = end
    yield f"id >= {first}"


async def _ask(database: Database, query: str) -> int | None:
    return await database.run_core(lambda connection: connection.exec_driver_sql(query).scalar())


async def _step(database: Database, *statements: str) -> None:
    def commit() -> None:
        with translated(), database.engine.connect() as connection:
            connection.detach()  # Its settings must not go back to the pool.
            # With these, other tables go on referring to "player" whichever table has that name.
            pragmas = "PRAGMA foreign_keys = OFF", "PRAGMA legacy_alter_table = ON"
            for statement in (*pragmas, "BEGIN IMMEDIATE", *statements):  # The driver opens none for DDL.
                connection.exec_driver_sql(statement)
            connection.commit()

    await database.call_alone(commit)
