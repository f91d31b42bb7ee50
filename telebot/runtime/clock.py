"""Time, and work that is due at a time. Tests put their own clock in its place."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime

from apscheduler.jobstores.base import JobLookupError
from apscheduler.schedulers.asyncio import AsyncIOScheduler
from apscheduler.triggers.date import DateTrigger


class Clock:
    """The wall clock, with jobs on APScheduler. They live in memory: the database has the deadlines."""

    def __init__(self) -> None:
        # By default APScheduler drops a job that is a second late, or whose namesake is still running.
        defaults = {"misfire_grace_time": None, "max_instances": 100}
        self._scheduler = AsyncIOScheduler(timezone=UTC, job_defaults=defaults)
        self._scheduler.start()

    def now(self) -> float:
        return time.time()

    def set_job(self, name: str, when: float, callback: Callable[[], object]) -> None:
        """Replaces any job of that name."""
        trigger = DateTrigger(datetime.fromtimestamp(when, UTC), timezone=UTC)
        self._scheduler.add_job(_on_the_loop, trigger, (callback,), id=name, name=name, replace_existing=True)

    def cancel_job(self, name: str) -> None:
        with suppress(JobLookupError):
            self._scheduler.remove_job(name)

    def call_later(self, delay: float, callback: Callable[[], object]) -> None:
        """For short waits that are never called off."""
        asyncio.get_running_loop().call_later(delay, callback)

    def stop(self) -> None:
        self._scheduler.shutdown(wait=False)


async def _on_the_loop(callback: Callable[[], object]) -> None:
    """APScheduler would run a plain function in a thread."""
    callback()
