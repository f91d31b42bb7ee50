"""Runs transactions on SQLite so that those of a moment share one commit, and so one wait for the disk.

Statements run on the event loop, where they are fastest. Commits run on a thread, and with them every sync
and checkpoint. Whatever arrives meanwhile then joins the next commit, each under a savepoint of its own.
Nobody who wrote, or could see another's write, hears a result before that commit is on the disk.
"""

import asyncio
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from sqlalchemy import Connection, Engine

from telebot.errors import Unavailable

_T = TypeVar("_T")
_Commit = asyncio.Future[BaseException | None]  # with what made it fail


class GroupCommit:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._connection: Connection | None = None  # The pool would add a fifth to each transaction.
        self._reader: Connection | None = None
        self._unsynced: Connection | None = None
        self._thread: ThreadPoolExecutor | None = None
        self._turn = asyncio.Lock()  # first come, first served
        self._next_commit: _Commit | None = None  # while there are writes that wait for one
        self._tasks: set[asyncio.Task[Any]] = set()

    async def call(self, work: Callable[[], _T]) -> _T:
        """On the event loop, while no commit is under way. Returns once all that it could see is durable."""
        commit = None
        try:
            async with self._turn:
                commit = self._next_commit
                result = work()
                commit = commit or self._next_commit
                return result
        finally:
            await _committed(commit)

    def transact(self, work: Callable[[Connection], _T]) -> _T:
        """Only inside `call`."""
        return self._begin(work) if self._next_commit is None else self._join(work)

    @property
    def is_busy(self) -> bool:
        """Whether a transaction would have to wait for the disk."""
        return self._next_commit is not None

    def read(self, work: Callable[[Connection], _T]) -> _T:
        """At once, on a connection that sees only what has been committed."""
        self._reader = self._reader or self._connect_with("query_only = ON")
        with self._reader.begin():
            return work(self._reader)

    async def note(self, work: Callable[[Connection], _T]) -> _T:
        """For a write that a power cut may take. It joins a commit that is due, or else needs no sync."""

        async def take_turn() -> tuple[_T, _Commit | None]:
            async with self._turn:
                if self._next_commit is not None:
                    return self._join(work), self._next_commit
                connection = self._unsynced = self._unsynced or self._connect_with("synchronous = NORMAL")
                result = _uncommitted(connection, work)
                if error := await self._on_thread(_commit, connection):
                    self._unsynced = None
                    raise Unavailable("the commit failed") from error
                return result, None

        result, commit = await asyncio.shield(self._spawn(take_turn()))
        await _committed(commit)
        return result

    async def call_alone(self, work: Callable[[], _T]) -> _T:
        """On the thread, between two commits, so that it can write on a connection of its own."""
        result: _T = await asyncio.shield(self._after_commit(work))
        return result

    def close(self) -> None:
        """Waits for a commit that is under way. Writes that have yet to get one fail."""
        for task in self._tasks:
            task.cancel()
        self._settle(Unavailable("the database is closed"))
        if self._thread is not None:
            self._thread.shutdown()
        for connection in filter(None, (self._reader, self._unsynced, self._connection)):
            connection.close()
        self._thread = self._reader = self._unsynced = self._connection = None

    def _connect_with(self, pragma: str) -> Connection:
        connection = self._engine.connect()
        connection.detach()  # Its setting must not go back to the pool.
        with connection.begin():
            connection.exec_driver_sql(f"PRAGMA {pragma}")
        return connection

    def _begin(self, work: Callable[[Connection], _T]) -> _T:
        connection = self._connection = self._connection or self._engine.connect()
        result = _uncommitted(connection, work)
        if _holds_writes(connection):
            self._next_commit = asyncio.get_running_loop().create_future()
            self._after_commit(None)  # It queues behind all who are waiting already.
        else:
            connection.commit()
        return result

    def _join(self, work: Callable[[Connection], _T]) -> _T:
        connection = self._connection
        assert connection is not None
        try:
            with connection.begin_nested():
                return work(connection)
        except BaseException as error:
            if not _holds_writes(connection):  # On a full disk, SQLite may undo the whole transaction.
                self._settle(error)
                connection.rollback()
            raise

    def _after_commit(self, work: Callable[[], Any] | None) -> asyncio.Task[Any]:
        """A task of its own, which keeps the turn while the thread works, whoever stops waiting."""

        async def take_turn() -> Any:
            async with self._turn:
                await self._commit()
                return await self._on_thread(work) if work else None

        return self._spawn(take_turn())

    def _spawn(self, work: Coroutine[Any, Any, _T]) -> asyncio.Task[_T]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def _commit(self) -> None:
        if self._next_commit is not None and self._connection is not None:
            self._settle(await self._on_thread(_commit, self._connection))

    def _settle(self, error: BaseException | None) -> None:
        commit, self._next_commit = self._next_commit, None
        if commit is not None:
            commit.set_result(error)

    def _on_thread(self, work: Callable[..., _T], *arguments: object) -> asyncio.Future[_T]:
        self._thread = self._thread or ThreadPoolExecutor(1, "database")
        return asyncio.get_running_loop().run_in_executor(self._thread, work, *arguments)


def _uncommitted(connection: Connection, work: Callable[[Connection], _T]) -> _T:
    """Runs it in a new transaction, which is left open unless it fails."""
    connection.begin()
    try:
        return work(connection)
    except BaseException:
        connection.rollback()
        raise


async def _committed(commit: _Commit | None) -> None:
    if commit is not None and (error := await asyncio.shield(commit)):
        raise Unavailable("the commit failed") from error


def _commit(connection: Connection) -> Exception | None:
    try:
        connection.commit()
    except Exception as error:
        connection.invalidate()  # Only closing it is sure to undo what is left of the transaction.
        connection.rollback()
        return error
    return None


def _holds_writes(connection: Connection) -> bool:
    """The driver opens SQLite's own transaction at the first write."""
    driver: Any = None if connection.invalidated else connection.connection.dbapi_connection
    return bool(driver and driver.in_transaction)
