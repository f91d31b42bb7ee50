"""Keeps a transaction on PostgreSQL to few round trips: one, if it only writes or reads once.

Writes are held back and sent as one message, which the server runs as one transaction. BEGIN and COMMIT
are sent only if something that writes or locks must be answered first. Until then, reads need no
transaction: under READ COMMITTED each has its own snapshot anyway.
"""

import selectors
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from sqlalchemy import Connection, Engine, event
from sqlalchemy.exc import DisconnectionError
from sqlalchemy.pool import ConnectionPoolEntry

_HELD, _USED = "held writes", "used"
_Selector = getattr(selectors, "PollSelector", selectors.SelectSelector)  # Windows has only the second.


def watch(engine: Engine) -> None:
    event.listen(engine, "checkout", _refuse_if_hung_up)
    event.listen(engine, "before_cursor_execute", _before_statement)


@contextmanager
def holding_writes(connection: Connection) -> Iterator[None]:
    """Goes just inside a transaction, on an engine that is watched."""
    driver: Any = connection.connection.dbapi_connection
    notes = connection.info
    driver.autocommit, notes[_HELD] = True, []
    try:
        yield
        _send(connection, notes.pop(_HELD))
    finally:
        notes.pop(_HELD, None)
        if driver.autocommit and not driver.closed:
            driver.autocommit = False


def write(connection: Connection, sql: str, rows: Iterable[Mapping[str, Any]]) -> None:
    # The server binds parameters for only one statement a message, so the driver binds them here.
    cursor = connection.dialect.loaded_dbapi.ClientCursor(connection.connection.dbapi_connection)
    writes = [cursor.mogrify(sql, row) for row in rows]
    if _HELD in connection.info:
        connection.info[_HELD] += writes
    else:
        _send(connection, writes)


def _send(connection: Connection, writes: list[str]) -> None:
    if writes:
        connection.exec_driver_sql(";".join(writes), execution_options={"no_parameters": True})


def _before_statement(connection: Connection, _cursor: object, sql: str, *_: object) -> None:
    """Any other statement comes after the writes that are held, and in their transaction."""
    held = connection.info.get(_HELD)
    if held is None or (not held and sql.startswith("SELECT") and " FOR " not in sql):
        return
    driver: Any = connection.connection.dbapi_connection
    if driver.autocommit:
        driver.autocommit = False
    connection.info[_HELD] = []
    _send(connection, held)


def _refuse_if_hung_up(driver: Any, entry: ConnectionPoolEntry, _: object) -> None:
    """In place of a ping: all that a server says to an idle connection is goodbye. The pool reconnects."""
    if _USED not in entry.info:  # A new one is left to fail like any other, as an outage.
        entry.info[_USED] = True
        return
    with _Selector() as selector:
        selector.register(driver.fileno(), selectors.EVENT_READ)
        if selector.select(0):
            raise DisconnectionError
