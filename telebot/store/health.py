"""Questions that the host asks of the database."""

import os

from sqlalchemy import Connection, inspect

from telebot.errors import HostError
from telebot.store import identity
from telebot.store.database import Database, in_session, sqlite_file
from telebot.store.lease import is_taken, refuse_old_server
from telebot.store.migrate import format_of
from telebot.store.pooler import is_pooled, refuse_shared_sessions, wait_for_room
from telebot.store.read_only import read_only


def examine(database: Database, bot_id: int | None = None) -> str:
    """Says how the database is, or raises HostError. Changes nothing."""
    name = "PostgreSQL"
    if database.is_sqlite:
        path = sqlite_file(database.url)
        name = f"SQLite at {path}"
        for needed in (path.parent, path):
            if needed.exists() and not os.access(needed, os.W_OK):
                raise HostError(f"{needed} cannot be written: give it to the user who runs the bot")
        if not path.exists():
            return f"{name}, to be created at the first start"
    with read_only(database) as connection:
        if not database.is_sqlite and is_pooled(connection):
            name = "PostgreSQL, through a pooler in session mode"
            refuse_shared_sessions(connection)
            if not is_taken(connection):  # A running bot is using that room.
                wait_for_room(connection)
        current, newest = format_of(connection)
        if not database.is_sqlite:
            _examine_postgres(connection)
        elif connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
            raise HostError("The database is damaged: restore a backup")
        if bot_id and inspect(connection).has_table("bot"):
            identity.refuse_another_bots(in_session(connection, identity.owner), bot_id)
    if current is None:
        return f"{name}, empty, to be set up at the first start"
    return f"{name}, up to date" if current == newest else f"{name}, to be upgraded at the next start"


def _examine_postgres(connection: Connection) -> None:
    refuse_old_server(connection)
    may_write = "has_schema_privilege(current_schema(), 'CREATE') AND NOT pg_is_in_recovery()"
    if not connection.exec_driver_sql(f"SELECT {may_write}").scalar():
        raise HostError("The user in DATABASE_URL may not create tables there: make it the database's owner")
