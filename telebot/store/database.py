"""Opens the database and runs transactions on it."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from telebot.config import HostError

_P = ParamSpec("_P")
_T = TypeVar("_T")
_POSTGRES_CONNECTIONS = 8


class Unavailable(Exception):
    """The transaction failed: a full disk, a lock, a lost connection or a lost race. Worth a retry."""


def parse_url(text: str) -> URL:
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        url = URL.create("unknown")
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.drivername == "sqlite" and url.database and url.database != ":memory:" and not url.host:
        return url
    raise HostError(
        "DATABASE_URL must look like sqlite:///kakajale.db or postgresql://user:password@host/name"
    )


class Database:
    """SQLite runs on the event loop, where it is fastest. PostgreSQL, a network away, gets threads."""

    def __init__(self, url: str) -> None:
        self.url = parse_url(url)
        self.is_sqlite = self.url.get_backend_name() == "sqlite"
        self.engine = _sqlite_engine(self.url) if self.is_sqlite else _postgres_engine(self.url)
        self._threads = None if self.is_sqlite else ThreadPoolExecutor(_POSTGRES_CONNECTIONS, "database")

    async def run(
        self, work: Callable[Concatenate[Connection, _P], _T], *args: _P.args, **kwargs: _P.kwargs
    ) -> _T:
        """Runs `work(connection, ...)` in one transaction."""

        def transaction() -> _T:
            try:
                with self.engine.begin() as connection:
                    return work(connection, *args, **kwargs)
            except DBAPIError as error:
                raise Unavailable from error.orig

        if self._threads is None:
            return transaction()
        return await asyncio.get_running_loop().run_in_executor(self._threads, transaction)

    def close(self) -> None:
        if self._threads is not None:
            self._threads.shutdown()
        self.engine.dispose()


def _sqlite_engine(url: URL) -> Engine:
    # A longer wait for somebody else's lock would stall every chat.
    engine = create_engine(url, hide_parameters=True, connect_args={"timeout": 0.1})

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        # NORMAL survives a killed process; only a power cut can take the last moves with it.
        for pragma in ("synchronous=NORMAL", "foreign_keys=ON", "secure_delete=ON"):
            connection.execute(f"PRAGMA {pragma}")

    return engine


def _postgres_engine(url: URL) -> Engine:
    try:
        return create_engine(
            url,
            hide_parameters=True,
            pool_size=_POSTGRES_CONNECTIONS,
            pool_pre_ping=True,
            connect_args={"connect_timeout": 5},
        )
    except ImportError:
        raise HostError(
            "PostgreSQL needs its driver: run pip install '.[postgres]' in the checkout"
        ) from None
