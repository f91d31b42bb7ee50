"""Lets one process at a time serve from a PostgreSQL database: whichever holds the advisory lock.

The holder keeps talking to the server. If they lose touch it stands down first, and the server
frees the lock later. Its other connections are fenced, so that they cannot outlive the lock.

A lock belongs to a session, so a pooler such as PgBouncer must give us sessions of our own, and enough.
"""

import asyncio
import secrets
import selectors
import threading
import time
from contextlib import ExitStack, suppress
from typing import Any

from sqlalchemy import Connection, event
from sqlalchemy.exc import DBAPIError

from telebot.errors import HostError, Unavailable
from telebot.store.database import POSTGRES_CONNECTIONS, Database
from telebot.store.faults import refusal

OLDEST_POSTGRES = 14  # the first with idle_session_timeout
_PING_SECONDS = 0.5
_STAND_DOWN_SECONDS = 4
_EVICTION_SECONDS = 5
ATTEMPT_SECONDS = 8
SILENT = "The database in DATABASE_URL does not answer: check the network, or give its pooler 12 connections"
FUNCTIONS = (  # which a server may keep from its users
    "pg_try_advisory_lock(int, int)",
    "pg_advisory_lock_shared(int, int)",
    "pg_terminate_backend(int, bigint)",
)

_OURS = 0x4B414B41
_SERVING, _WORKING = 1, 2  # the lock itself, and a shared one that marks its holder's other connections
_HOLDERS = (
    f"pg_locks WHERE locktype = 'advisory' AND granted AND classid = {_OURS} AND objsubid = 2"
    " AND database = (SELECT oid FROM pg_database WHERE datname = current_database()) AND objid ="
)
# A process id comes round again after a restart, and a pooler hands the very process to the next holder.
_WHO_SERVES = (
    f"SELECT pid, application_name FROM pg_stat_activity WHERE pid IN (SELECT pid FROM {_HOLDERS} {_SERVING})"
)


# A query that is asked more than five times is prepared, which a pooler in transaction mode may not survive.
_ROUNDS = 2


class Lease:
    """Good for one spell of service. Whoever loses it makes a new one."""

    is_replica = False  # as the server last said

    def __init__(self, url: str) -> None:
        self._database = Database(url)
        self._connection: Connection | None = None
        self._holder: tuple[Any, ...] | None = None
        self._confirmed_at = 0.0
        self._pooled = False

    async def try_to_take(self) -> bool:
        """Raises HostError if the server cannot be asked."""
        try:
            async with asyncio.timeout(ATTEMPT_SECONDS):
                return await self._database.call(self._try_to_take)
        except DBAPIError as error:
            raise refusal(self._database.url, error) from None
        except TimeoutError:
            raise HostError(SILENT) from None

    def fence(self, database: Database) -> None:
        """A reconnection is what could bring a process that has lost the lock back to the data."""

        @event.listens_for(database.engine, "connect")
        def admit(connection: Any, _: object) -> None:
            # Marked before it is checked: it either fails the check or is found by the next holder.
            connection.execute(f"SELECT pg_advisory_lock_shared({_OURS}, {_WORKING})")
            if connection.execute(_WHO_SERVES).fetchone() != self._holder:
                connection.close()
                raise Unavailable("the lock is lost")
            connection.execute("SET statement_timeout = '10s'")
            connection.execute("SET idle_session_timeout = 0")  # The server's own would cut us off at night.
            connection.commit()

    async def hold(self) -> None:
        """Returns once the lock is lost, or may be."""
        # On a thread, so that a busy event loop does not look like a dead process.
        keeper = threading.Thread(target=self._keep_in_touch, name="lease", daemon=True)
        keeper.start()
        while keeper.is_alive() and time.monotonic() < self._confirmed_at + _STAND_DOWN_SECONDS:
            await asyncio.sleep(0.1)

    def release(self) -> None:
        self._database.close()
        self._connection = None

    def _try_to_take(self) -> bool:
        if self._connection is None:
            self._connection = self._database.engine.connect().execution_options(isolation_level="AUTOCOMMIT")
            self._connection.detach()  # The pool would want to talk to the server before letting it go.
            self._pooled = is_pooled(self._connection)
            if self._pooled:
                refuse_shared_sessions(self._connection)
            refuse_old_server(self._connection)
            self._connection.exec_driver_sql(f"SET application_name = 'kakajale-{secrets.token_hex(8)}'")
            self._connection.exec_driver_sql(f"SET idle_session_timeout = '{_EVICTION_SECONDS}s'")
        ask = self._connection.exec_driver_sql
        # A restart frees the lock early, maybe before its holder has stood down.
        settled = f"now() > pg_postmaster_start_time() + interval '{_STAND_DOWN_SECONDS + 0.5} s'"
        self.is_replica = bool(ask("SELECT pg_is_in_recovery()").scalar())
        if self.is_replica or not ask(f"SELECT {settled}").scalar():
            return False
        if not ask(f"SELECT pg_try_advisory_lock({_OURS}, {_SERVING})").scalar():
            return False
        while ask(f"SELECT pg_terminate_backend(pid) FROM {_HOLDERS} {_WORKING}").all():
            time.sleep(0.02)
        if self._pooled:
            wait_for_room(self._connection)
        self._confirmed_at = time.monotonic()
        self._holder = tuple(ask(_WHO_SERVES).one())
        return True

    def _keep_in_touch(self) -> None:
        # Whatever ends the conversation, the lock has gone with it.
        with suppress(Exception), selectors.DefaultSelector() as selector:
            assert self._connection is not None
            line: Any = self._connection.connection.dbapi_connection
            selector.register(line, selectors.EVENT_READ)
            while True:
                selector.select(_PING_SECONDS)  # A server that hangs up is noticed at once.
                asked_at = time.monotonic()
                line.execute("SELECT 1")
                self._confirmed_at = asked_at


def is_taken(connection: Connection) -> bool:
    return connection.exec_driver_sql(_WHO_SERVES).first() is not None


def refuse_old_server(connection: Connection) -> None:
    if (connection.dialect.server_version_info or ()) < (OLDEST_POSTGRES,):
        raise HostError(f"DATABASE_URL must name PostgreSQL {OLDEST_POSTGRES} or later")


# Poolers


class SharedSessions(HostError):
    def __init__(self) -> None:
        super().__init__(
            "DATABASE_URL goes through a pooler in transaction mode, which cannot keep the bot's lock: "
            "use the database's direct address, or session mode"
        )


def is_pooled(connection: Connection) -> bool:
    """A pooler gives its client a process id of its own making."""
    line: Any = connection.connection.dbapi_connection
    return bool(_server_process(connection) != line.info.backend_pid)


def refuse_shared_sessions(connection: Connection) -> None:
    """Leaves nothing behind in the pool."""
    seen = set()
    with connection.engine.connect() as other:
        for _ in range(_ROUNDS):
            # A pool either hands out the session that it has just got back, or takes them in turn.
            seen.add(_server_process(connection))
            if _server_process(other) in seen:
                raise SharedSessions
            seen.add(_server_process(connection))
            if len(seen) > 1:
                raise SharedSessions
        other.invalidate()  # A standby would keep it for nothing.


def wait_for_room(connection: Connection) -> None:
    """A pool that is too small keeps a client waiting: better now than in mid-game."""
    with ExitStack() as stack:
        for _ in range(POSTGRES_CONNECTIONS):
            other = stack.enter_context(connection.engine.connect())
            stack.callback(other.invalidate)
            _server_process(other)
            _server_process(connection)  # Left idle, it would lose the lock.


def _server_process(connection: Connection) -> int:
    process: int = connection.exec_driver_sql("SELECT pg_backend_pid()").scalar_one()
    connection.rollback()  # A pooler takes a session back only between transactions.
    return process
