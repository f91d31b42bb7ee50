"""On PostgreSQL, waiting for the turn to serve and noticing when it is over."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from telebot.errors import HostError, Unavailable
from telebot.hosting.health import Health
from telebot.store.database import Database, NotReady
from telebot.store.postgres_lock import Lease, SharedSessions

log = logging.getLogger(__name__)

_ASK_SECONDS = 0.25
_RECONNECT_SECONDS = 1


class LockLost(Exception):
    """Another process may be serving by now, so all that is in memory must go."""


@asynccontextmanager
async def leading(url: str, database: Database, health: Health) -> AsyncIterator[asyncio.Task[None]]:
    """Waits for the lock. The task ends, with LockLost, if the lock is lost."""
    lease = await _wait_for_lease(url, health)
    lease.fence(database)
    holding = asyncio.create_task(_hold(lease, database))
    try:
        yield holding
    except (HostError, Unavailable):
        await asyncio.wait([holding], timeout=0.5)  # It may be only the first sign of a lost lock.
        if holding.done():
            raise LockLost from None
        raise
    finally:
        holding.cancel()
        database.close()
        lease.release()
        await asyncio.gather(holding, return_exceptions=True)


async def _hold(lease: Lease, database: Database) -> None:
    await lease.hold()
    database.close()
    raise LockLost


async def _wait_for_lease(url: str, health: Health) -> Lease:
    """A database that never answered is a bad setting. One that has answered is waited for."""
    while True:
        lease = Lease(url)
        try:
            while not await lease.try_to_take():
                _wait_as(health, "read-only" if lease.is_replica else "standby")
                await asyncio.sleep(_ASK_SECONDS)
        except BaseException as error:
            lease.release()
            has_answered = health.waiting != "starting" or isinstance(error, NotReady)
            if not (isinstance(error, HostError) and has_answered) or isinstance(error, SharedSessions):
                raise
            _wait_as(health, "no-database")
            await asyncio.sleep(_RECONNECT_SECONDS)
        else:
            return lease


def _wait_as(health: Health, state: str) -> None:
    if health.waiting != state:
        health.waiting = state
        log.log(logging.INFO if state == "standby" else logging.WARNING, "waiting state=%s", state)
