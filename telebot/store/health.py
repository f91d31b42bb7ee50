"""Questions that the host asks of the database."""

import os
import shutil
from contextlib import ExitStack, closing
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import Connection, inspect, text
from sqlalchemy.exc import DBAPIError
from sqlmodel import SQLModel

from telebot.errors import HostError
from telebot.runtime.private_files import exposure, may_change
from telebot.store import startup
from telebot.store.database import POSTGRES_CONNECTIONS, Database, explain, in_session, parse_url, sqlite_file
from telebot.store.faults import ADVICE, cause_of
from telebot.store.migrate import format_of, migrate, refuse_missing_tables
from telebot.store.postgres_lock import (
    FUNCTIONS,
    is_pooled,
    is_taken,
    refuse_old_server,
    refuse_shared_sessions,
    wait_for_room,
)
from telebot.store.read_only import read_only
from telebot.store.sqlite_files import is_locked, refuse_to_misread, refuse_unusable, side_files

_ROOM_BYTES = 4 * 2**20  # for a minute's log on a busy bot
_RISKS = {  # that a host has chosen, since neither is PostgreSQL's default
    "current_setting('fsync') = 'off'": "its fsync is off, so a power cut can damage it",
    "current_setting('log_parameter_max_length') <> '0' AND"
    " (current_setting('log_statement') IN ('mod', 'all') OR"
    " current_setting('log_min_duration_statement') <> '-1')": (
        "it logs statements with names and hands: set log_parameter_max_length to 0"
    ),
}
_BARRED_SEQUENCE = text(
    "SELECT name FROM (SELECT pg_get_serial_sequence(quote_ident(table_name), column_name) AS name"
    " FROM information_schema.columns WHERE table_schema = current_schema() AND table_name = ANY(:names)"
    " OFFSET 0) AS ours WHERE NOT has_sequence_privilege(name, 'USAGE, UPDATE')"
)


def open_to_examine(database_url: str) -> Database:
    """From a PostgreSQL database with no encoding of its own, the driver could not even read the version."""
    if (url := parse_url(database_url)).get_backend_name() == "sqlite":
        return Database(database_url)
    return Database(url.update_query_dict({"client_encoding": "utf8"}).render_as_string(hide_password=False))


def examine(database: Database, bot_id: int | None = None) -> str:
    """Says how the database is, or raises HostError. Changes nothing."""
    if database.is_sqlite:
        path = sqlite_file(database.url)
        _examine_files(path)
        if not path.exists():
            return f"SQLite at {path}, to be created at the first start"
    with read_only(database) as connection:
        name = _examine_sqlite(database, connection) if database.is_sqlite else _examine_postgres(connection)
        current, newest = format_of(connection)
        tables = set(inspect(connection).get_table_names())
        if current == newest:
            refuse_missing_tables(connection)
        if current != newest and not database.is_sqlite:
            _refuse_tables(connection, "pg_has_role(relowner, 'USAGE')")  # Only an owner may alter one.
        if bot_id and "bot" in tables:
            startup.refuse_another_bots(in_session(connection, startup.owner), bot_id)
    if current is None:
        return f"{name}, empty, to be set up at the first start"
    return f"{name}, up to date" if current == newest else f"{name}, to be upgraded at the next start"


def is_damaged(database: Database) -> bool:
    """Reads all of a SQLite file, so call it on a thread."""
    try:
        with read_only(database) as connection:
            return _is_damaged(connection, "quick_check")
    except HostError:  # Whatever else is wrong, the bot's own connection will meet too.
        return False


def has_room(database: Database) -> bool:
    """PostgreSQL's disk cannot be seen from here."""
    return not database.is_sqlite or shutil.disk_usage(sqlite_file(database.url).parent).free >= _ROOM_BYTES


def _is_damaged(connection: Connection, test: str) -> bool:
    try:
        return bool(connection.exec_driver_sql(f"PRAGMA {test}(1)").scalar() != "ok")
    except DBAPIError as error:
        if cause_of(error.orig) != "damaged":
            raise
        return True


def _examine_files(path: Path) -> None:
    refuse_unusable(path)
    refuse_to_misread(path)
    for file in (path, *side_files(path)):
        if exposure(file) and not may_change(file):
            raise HostError(f"Other users can read {file}: give it to the user who runs the bot")
    try:  # Only a real database shows up a quota, or a disk that cannot lock or map a file.
        with TemporaryDirectory(prefix=".kakajale-", dir=path.parent) as folder:
            (Path(folder) / "ballast").write_bytes(os.urandom(_ROOM_BYTES))
            with closing(Database(f"sqlite:///{Path(folder) / 'trial.db'}")) as trial:
                migrate(trial)
    except OSError as error:
        raise HostError(f"{path.parent} has no room for the database: {error.strerror}") from None


def _examine_sqlite(database: Database, connection: Connection) -> str:
    path = sqlite_file(database.url)
    connection.exec_driver_sql("SELECT 1 FROM sqlite_master").all()  # It may be no database at all.
    if _is_damaged(connection, "integrity_check"):
        raise HostError(ADVICE["damaged"])
    # Leftovers that a start would make writable cannot be tried now. A running bot is itself a writer.
    if not is_locked(path) and all(os.access(file, os.W_OK) for file in side_files(path)):
        with database.engine.connect() as writer:  # It closes first, and so leaves the log as it is.
            writer.detach()
            writer.exec_driver_sql("PRAGMA busy_timeout = 1000")
            writer.exec_driver_sql("BEGIN IMMEDIATE")
    return f"SQLite at {path}"


def _examine_postgres(connection: Connection) -> str:
    def ask(question: str) -> object:
        return connection.exec_driver_sql(f"SELECT {question}").scalar()

    if pooled := is_pooled(connection):
        refuse_shared_sessions(connection)
    refuse_old_server(connection)
    if ask("pg_is_in_recovery()"):
        raise HostError("DATABASE_URL names a read-only replica: give the primary's address")
    if ask("current_setting('transaction_read_only')") == "on":
        raise HostError(f"{ADVICE['read-only']}, by turning default_transaction_read_only off")
    if ask("current_setting('server_encoding')") != "UTF8":
        raise HostError("The database cannot hold every name: create it with ENCODING 'UTF8'")
    if not ask("has_schema_privilege(current_schema(), 'CREATE')"):
        raise HostError("The user in DATABASE_URL may not create tables there: make it the database's owner")
    for function in FUNCTIONS:
        if not ask(f"has_function_privilege('{function}', 'EXECUTE')"):
            raise HostError(f"The user in DATABASE_URL may not call {function}: grant it EXECUTE on that")
    for right in ("SELECT", "INSERT", "UPDATE", "DELETE"):
        _refuse_tables(connection, f"has_table_privilege(oid, '{right}')")
    if name := connection.scalar(_BARRED_SEQUENCE, {"names": list(SQLModel.metadata.tables)}):
        raise HostError(f"{ADVICE['no-rights']}, and of the sequence {name}")
    if not is_taken(connection):  # A running bot is using that room.
        (wait_for_room if pooled else _refuse_few_connections)(connection)
    name = "PostgreSQL, through a pooler in session mode" if pooled else "PostgreSQL"
    return " ".join([name, *(f"({risk})" for is_so, risk in _RISKS.items() if ask(is_so))])


def _refuse_tables(connection: Connection, allowed: str) -> None:
    """Unless that holds for each of ours."""
    ours = "relname = ANY(:names) AND pg_table_is_visible(oid)"
    query = text(f"SELECT relname FROM pg_class WHERE {ours} AND NOT {allowed} ORDER BY 1")
    if name := connection.scalar(query, {"names": [*SQLModel.metadata.tables, "alembic_version"]}):
        raise HostError(f"{ADVICE['no-rights']}, {name} among them")


def _refuse_few_connections(connection: Connection) -> None:
    try:
        with ExitStack() as stack:
            for _ in range(POSTGRES_CONNECTIONS):
                stack.enter_context(connection.engine.connect())
    except DBAPIError as error:
        reason = explain(connection.engine.url, error)
        raise HostError(f"The bot needs {POSTGRES_CONNECTIONS + 1} connections: {reason}") from None
