"""Brings a database up to this release's schema."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from telebot.config import HostError
from telebot.store.database import Database


def alembic_config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).parent / "migrations").replace("%", "%%"))
    return config


def migrate(database: Database) -> None:
    try:
        with database.engine.connect() as connection:
            refuse_newer(connection)
            if database.is_sqlite:
                connection.exec_driver_sql("PRAGMA journal_mode=WAL")
                # The driver opens no transaction for schema changes, and a kill would leave half of them.
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            command.upgrade(alembic_config(connection), "head")
            connection.commit()
    except DBAPIError as error:
        raise cannot_open(error) from None


def refuse_newer(connection: Connection) -> None:
    current = MigrationContext.configure(connection).get_current_revision()
    scripts = ScriptDirectory.from_config(alembic_config(connection))
    if current is not None and current not in {script.revision for script in scripts.walk_revisions()}:
        raise HostError(
            f"The database is from a newer release (format {current}): upgrade Kakajale to open it"
        )


def cannot_open(error: DBAPIError) -> HostError:
    reason = str(error.orig).partition("\n")[0]
    return HostError(f"The database in DATABASE_URL cannot be opened: {reason}")
