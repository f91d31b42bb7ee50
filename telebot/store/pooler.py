"""What we need of a pooler such as PgBouncer: sessions of our own, as a lock belongs to one, and enough."""

from contextlib import ExitStack
from typing import Any

from sqlalchemy import Connection

from telebot.errors import HostError
from telebot.store.database import POSTGRES_CONNECTIONS

_ROUNDS = 2  # A query that is asked more than five times is prepared, which such a pooler may not survive.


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
