"""Makes writes to PostgreSQL durable, and keeps their values out of the server's log.

Values are bound, so the log has none in a statement. But the server quotes the whole of a row that breaks a
NOT NULL or a CHECK, and only a privileged user may tell it not to. So no such row is sent: NULLs are refused
here, and the schema has no CHECK. A broken key quotes just the key, which is never a name or a hand.
"""

from typing import Any

from sqlalchemy import Connection, Engine, Insert, Update, UpdateBase, event
from sqlmodel import SQLModel

from telebot.errors import QueryError

_IS_SET_UP = "is set up for writing"
_SET_UP = """DO $$ BEGIN
    IF current_setting('synchronous_commit') = 'off' THEN SET synchronous_commit = on; END IF;
    BEGIN SET log_error_verbosity = terse; EXCEPTION WHEN insufficient_privilege THEN NULL; END;
END $$"""


def guard(engine: Engine) -> None:
    event.listen(engine, "before_execute", _set_up)
    event.listen(engine, "rollback", _forget_set_up)
    event.listen(engine, "before_cursor_execute", _refuse_nulls, named=True)


def _set_up(connection: Connection, statement: object, *_: object) -> None:
    """At the first write: a connection that only looks may be a pooler's, shared with strangers."""
    if isinstance(statement, UpdateBase) and _IS_SET_UP not in connection.info:
        connection.exec_driver_sql(_SET_UP)
        connection.info[_IS_SET_UP] = True


def _forget_set_up(connection: Connection) -> None:
    """Settings are undone with the transaction that made them."""
    if not connection.invalidated:
        connection.info.pop(_IS_SET_UP, None)


def _refuse_nulls(context: Any, **_: object) -> None:
    statement = context.compiled.statement if context and context.compiled else None
    if not isinstance(statement, Insert | Update):
        return
    table: Any = statement.table
    if getattr(table, "metadata", None) is not SQLModel.metadata:
        return
    lists_every_value = isinstance(statement, Insert) and statement.select is None
    by_the_server = {table.autoincrement_column, *context.postfetch_cols}
    for column in table.c:
        if_left_out = None if lists_every_value and column not in by_the_server else ...
        values = (row.get(column.name, if_left_out) for row in context.compiled_parameters)
        if not column.nullable and any(value is None for value in values):
            raise QueryError(f"{column} may not be NULL")
