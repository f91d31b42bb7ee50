"""The writes that follow every move and every game, compiled once and handed straight to the driver.

Run through SQLAlchemy, each would cost several times what it costs SQLite.
"""

import json
import sqlite3
from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any

from sqlalchemy import JSON, ColumnCollection, Connection, Delete, Insert, Update, insert, make_url
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import DBAPIError
from sqlmodel import SQLModel

from telebot.store import round_trips

Values = Mapping[str, Any]


class Statement:
    """It tells nothing back, so that on PostgreSQL it can wait for the transaction's other writes."""

    def __init__(self, clause: Insert | Update | Delete, on_postgres: Insert | None = None) -> None:
        self._clause, self._postgres_clause = clause, clause if on_postgres is None else on_postgres
        self._json_columns = [column.name for column in clause.table.c if isinstance(column.type, JSON)]

    def run(self, connection: Connection, *rows: Values) -> None:
        """Once for each row, which gives every parameter: a model's defaults do not apply."""
        for name in self._json_columns:
            rows = tuple({**row, name: json.dumps(row[name])} for row in rows)
        driver = connection.connection.dbapi_connection
        if not isinstance(driver, sqlite3.Connection):
            round_trips.write(connection, self._for_postgres, rows)
            return
        try:
            for row in rows:
                driver.execute(self._for_sqlite, row)
        except sqlite3.Error as error:
            raise DBAPIError(self._for_sqlite, None, error) from error

    @cached_property
    def _for_sqlite(self) -> str:
        return str(self._clause.compile(dialect=sqlite.dialect(paramstyle="named")))

    @cached_property
    def _for_postgres(self) -> str:
        return str(self._postgres_clause.compile(dialect=make_url("postgresql+psycopg://").get_dialect()()))


def upsert(
    model: type[SQLModel], merge: Callable[[ColumnCollection[str, Any]], Values] | None = None
) -> Statement:
    """Adds a row, or replaces the one with its key. Given the new row, `merge` says what to set instead."""
    columns = insert(model).table.c
    key = [column for column in columns if column.primary_key]

    def on_conflict(new: sqlite.Insert | postgresql.Insert) -> Insert:
        replaced = {column.name: new.excluded[column.name] for column in columns if not column.primary_key}
        return new.on_conflict_do_update(index_elements=key, set_=merge(new.excluded) if merge else replaced)

    return Statement(on_conflict(sqlite.insert(model)), on_conflict(postgresql.insert(model)))
