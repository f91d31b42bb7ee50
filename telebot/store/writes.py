"""Writing many rows with one statement, on either database."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import Any

from sqlalchemy import ColumnCollection, Connection, Executable, Insert
from sqlalchemy.dialects import postgresql, sqlite
from sqlmodel import SQLModel

Values = Mapping[str, Any]
Merge = Callable[[ColumnCollection[str, Any]], Values]


def for_each(connection: Connection, statement: Executable, rows: Iterable[Values]) -> None:
    """Runs it once a row. Given no rows, SQLAlchemy would still run it once."""
    if listed := list(rows):
        connection.execute(statement, listed)


def upsert(
    connection: Connection, model: type[SQLModel], rows: Iterable[Values], merge: Merge | None = None
) -> None:
    """Adds each row, or replaces the one with its key. Given the new row, `merge` says what to set."""
    for_each(connection, _upsert(connection.dialect.name, model, merge), rows)


@cache
def _upsert(dialect: str, model: type[SQLModel], merge: Merge | None) -> Insert:
    new = sqlite.insert(model) if dialect == "sqlite" else postgresql.insert(model)
    key = [column for column in new.table.c if column.primary_key]
    replaced = {column.name: new.excluded[column.name] for column in new.table.c if not column.primary_key}
    return new.on_conflict_do_update(index_elements=key, set_=merge(new.excluded) if merge else replaced)
