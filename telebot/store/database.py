"""Opens the database and runs transactions on it."""

import asyncio
import socket
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import cache, partial
from pathlib import Path
from typing import Any, NoReturn, TypeVar, TypeVarTuple
from weakref import WeakSet

from sqlalchemy import URL, ColumnCollection, Engine, Executable, Insert, create_engine, event, make_url
from sqlalchemy import Connection as Connection
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError, DBAPIError, OperationalError
from sqlmodel import Session as Session
from sqlmodel import SQLModel

from telebot.errors import HostError, QueryError, Unavailable
from telebot.store import postgres_writes
from telebot.store.group_commit import GroupCommit

_Args = TypeVarTuple("_Args")
_T = TypeVar("_T")
_Query = TypeVar("_Query", bound=Callable[..., object])
_READS: set[object] = set()
_EXAMPLES = "sqlite:///kakajale.db or postgresql://user:password@host/name"
POSTGRES_CONNECTIONS = 8
# Left to itself, the system takes a quarter of an hour to give up on a silent peer.
_POSTGRES_PATIENCE = {
    "connect_timeout": 5,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "tcp_user_timeout": 10_000,
}
_SQLITE_PRAGMAS = (
    "synchronous=FULL",
    "fullfsync=ON",  # On macOS, a plain sync stops at the drive's cache.
    "wal_autocheckpoint=4000",  # pages. Each checkpoint makes a few moves wait for three more syncs.
    "temp_store=MEMORY",  # A savepoint's old pages hold names, and would spill to a temporary file.
    "foreign_keys=ON",
    "secure_delete=ON",
)
_SQLITE_DAMAGE, _POSTGRES_DAMAGE = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB}, {"XX001", "XX002"}
_SQLITE_OUTAGES = _SQLITE_DAMAGE | {
    getattr(sqlite3, f"SQLITE_{name}")
    for name in ("BUSY", "LOCKED", "NOMEM", "READONLY", "IOERR", "FULL", "CANTOPEN", "PROTOCOL")
}
_POSTGRES_OUTAGES = _POSTGRES_DAMAGE | {"25006"}  # read-only, as during a failover


Values = Mapping[str, Any]
Merge = Callable[[ColumnCollection[str, Any]], Values]


class NotReady(HostError):
    """The server is there, and says to come back later."""


def parse_url(text: str) -> URL:
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        url = URL.create("unknown")
    if url.get_backend_name() in ("postgres", "postgresql"):
        if "@" in f"{url.host}{url.database}":  # The rest of the password would show in errors, as the host.
            raise HostError("DATABASE_URL has an @ too many: in a password, write it as %40")
        return url.set(drivername="postgresql+psycopg")
    is_file = url.database not in (None, "", ":memory:") and not (url.host or url.query)
    if url.drivername == "sqlite" and is_file:
        return url
    raise HostError(f"DATABASE_URL must look like {_EXAMPLES}")


def sqlite_file(url: URL) -> Path:
    path = Path(str(url.database))
    try:
        if path.parent.is_dir() and not path.is_dir():
            return path.resolve()
    except OSError as error:
        raise HostError(f"The database in DATABASE_URL cannot be opened: {error.strerror}") from None
    raise HostError(f"DATABASE_URL must name a file in a folder that exists, which {path} is not")


def explain(url: URL, error: DBAPIError) -> str:
    """The driver's own reason, fit for the host to read."""
    reason = str(error.orig).partition("\n")[0]
    for password in filter(None, (url.password, url.query.get("password"))):
        reason = reason.replace(str(password), "<secret>")
    return reason


def cannot_open(url: URL, error: DBAPIError) -> HostError:
    reason = explain(url, error)
    # "… starting up", "… in recovery mode", "… shutting down". A refused connection carries no code.
    kind = NotReady if "the database system is" in reason else HostError
    return kind(f"The database in DATABASE_URL cannot be opened: {reason}")


@contextmanager
def translated() -> Iterator[None]:
    try:
        yield
    except DBAPIError as error:
        _raise_ours(error)


def _raise_ours(error: DBAPIError) -> NoReturn:
    """Tells an outage or damage, which is worth trying again, from a mistake in our SQL, which is not."""
    cause: Any = error.orig
    if isinstance(cause, sqlite3.Error):  # Its OperationalError covers syntax errors too.
        passes = getattr(cause, "sqlite_errorcode", 0) & 0xFF in _SQLITE_OUTAGES
    else:
        is_cut_off = isinstance(error, OperationalError) or error.connection_invalidated
        passes = is_cut_off or cause.sqlstate in _POSTGRES_OUTAGES
    raise Unavailable if passes else QueryError from cause


def only_reads(query: _Query) -> _Query:
    """Marks one that `Database.run` need not queue behind SQLite's commit. Worth it where a tap waits."""
    _READS.add(query)
    return query


def in_session(connection: Connection, work: Callable[[Session, *_Args], _T], *args: *_Args) -> _T:
    """As part of the connection's transaction."""
    with Session(connection, expire_on_commit=False) as session, session.begin():
        return work(session, *args)


class Database:
    """Whatever a transaction wrote or read is on the disk by the time that it returns."""

    def __init__(self, url: str) -> None:
        self.url = parse_url(url)
        self.is_sqlite = self.url.get_backend_name() == "sqlite"
        self.engine = _sqlite_engine(self.url) if self.is_sqlite else _postgres_engine(self.url)
        self._sqlite = GroupCommit(self.engine) if self.is_sqlite else None
        self._threads = ThreadPoolExecutor(POSTGRES_CONNECTIONS, "database")  # for PostgreSQL
        self._connections: WeakSet[Any] = WeakSet()
        self._cut_off = False
        if not self.is_sqlite:
            event.listen(self.engine, "do_connect", self._connect)
            postgres_writes.guard(self.engine)

    async def run(self, work: Callable[[Session, *_Args], _T], *args: *_Args) -> _T:
        """Runs `work(session, ...)` in one transaction. The rows that it returns stay readable."""

        def transaction(connection: Connection) -> _T:
            return in_session(connection, work, *args)

        if self._sqlite and self._sqlite.is_busy and work in _READS:
            with translated():
                return self._sqlite.read(transaction)
        return await self.run_core(transaction)

    async def run_core(self, work: Callable[[Connection], _T]) -> _T:
        """The same without a session, which would cost a move more than its writes do."""
        transaction = self._sqlite.transact if self._sqlite else self._on_postgres
        try:
            return await self.call(partial(transaction, work))
        except DBAPIError as error:
            _raise_ours(error)

    async def note(self, work: Callable[[Connection], _T]) -> _T:
        """The same for bookkeeping that a power cut may take, so that no move waits for its sync."""
        if self._sqlite is None:
            return await self.run_core(work)
        with translated():
            return await self._sqlite.note(work)

    async def call(self, work: Callable[[], _T]) -> _T:
        """For work that uses `engine` by itself. PostgreSQL, a network away, gets threads."""
        if self._sqlite:
            return await self._sqlite.call(work)
        self._refuse_if_cut_off()
        return await asyncio.get_running_loop().run_in_executor(self._threads, work)

    async def call_alone(self, work: Callable[[], _T]) -> _T:
        """For such work that writes while the bot serves. On SQLite, every transaction waits for it."""
        return await (self._sqlite.call_alone(work) if self._sqlite else self.call(work))

    def close(self) -> None:
        """Never waits for the network: calls that are still under way fail."""
        if self._sqlite:
            self._sqlite.close()
        self.engine.dispose()
        self._cut_off = True
        self._threads.shutdown(wait=False)
        for connection in list(self._connections):
            self._hang_up(connection)

    def _on_postgres(self, work: Callable[[Connection], _T]) -> _T:
        with self.engine.begin() as connection:
            return work(connection)

    def _connect(self, dialect: Any, _: object, args: Any, options: Any) -> Any:
        self._refuse_if_cut_off()
        connection = dialect.connect(*args, **options)
        self._connections.add(connection)
        if self._cut_off:
            self._hang_up(connection)
        return connection

    def _refuse_if_cut_off(self) -> None:
        if self._cut_off:
            raise Unavailable("the database is closed")

    def _hang_up(self, connection: Any) -> None:
        """Unlike closing the connection, this is safe while a thread waits on it, and wakes that thread."""
        already_closed = OSError, self.engine.dialect.loaded_dbapi.Error
        with suppress(*already_closed), socket.socket(fileno=socket.dup(connection.fileno())) as line:
            line.shutdown(socket.SHUT_RDWR)


def _sqlite_engine(url: URL) -> Engine:
    # A longer wait for somebody else's lock would stall every chat.
    engine = create_engine(url, hide_parameters=True, connect_args={"timeout": 0.1})

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        for pragma in _SQLITE_PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")

    return engine


def _postgres_engine(url: URL) -> Engine:
    patience = {name: value for name, value in _POSTGRES_PATIENCE.items() if name not in url.query}
    try:
        return create_engine(
            url,
            hide_parameters=True,
            connect_args={**patience, "client_encoding": "utf8"},
            pool_size=POSTGRES_CONNECTIONS,
            pool_pre_ping=True,
        )
    except ImportError:
        raise HostError("PostgreSQL needs its driver: pip install '.[postgres]' in the checkout") from None
    except ArgumentError:
        raise HostError("DATABASE_URL has a host or a port that makes no sense") from None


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
