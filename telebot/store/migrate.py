"""Brings a database up to this release's schema."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, inspect
from sqlalchemy.exc import DBAPIError
from sqlmodel import SQLModel

from telebot.errors import HostError
from telebot.store.database import Database, sqlite_file
from telebot.store.faults import refusal
from telebot.store.read_only import read_only
from telebot.store.sqlite_files import create

_MIGRATIONS = Path(__file__).parent / "migrations"


def alembic_config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    # One chain, whose links may stand in features' folders.
    folders = [_MIGRATIONS / "versions", *sorted(_MIGRATIONS.parents[1].glob("features/*/migrations"))]
    config.set_main_option("path_separator", "newline")
    config.set_main_option("version_locations", "\n".join(map(str, folders)).replace("%", "%%"))
    return config


def migrate(database: Database) -> bool:
    """Call it only while holding the database's lock. Returns whether the database is new."""
    if database.is_sqlite and not (path := sqlite_file(database.url)).exists():
        create(path)
    with read_only(database) as connection:
        current, newest = format_of(connection)
        if current == newest:
            refuse_missing_tables(connection)
    try:
        with database.engine.connect() as connection:
            if database.is_sqlite:
                connection.exec_driver_sql("PRAGMA journal_mode=WAL")
                # The driver opens no transaction for schema changes, and a kill would leave half of them.
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            else:
                connection.exec_driver_sql("SET LOCAL statement_timeout = 0")
            if current != newest:
                command.upgrade(alembic_config(connection), "head")
            connection.commit()
    except DBAPIError as error:
        raise refusal(database.url, error) from None
    return current is None


def refuse_missing_tables(connection: Connection) -> None:
    if missing := sorted(set(SQLModel.metadata.tables) - set(inspect(connection).get_table_names())):
        raise HostError(f"The database has lost its table {missing[0]}: restore a backup")


def format_of(connection: Connection) -> tuple[str | None, str]:
    """The database's format (None while it is empty) and this release's. Refuses a newer one."""
    current = MigrationContext.configure(connection).get_current_revision()
    scripts = ScriptDirectory.from_config(alembic_config(connection))
    known = [script.revision for script in scripts.walk_revisions()]
    if current is not None and current not in known:
        raise HostError(f"The database is from a newer release (format {current}): upgrade Kakajale")
    return current, known[0]
