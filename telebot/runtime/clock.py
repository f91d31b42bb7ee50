"""Time, and work that is due at a time. Tests put their own clock in its place."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime, tzinfo

from apscheduler.jobstores.base import JobLookupError
from apscheduler.schedulers.asyncio import AsyncIOScheduler
from apscheduler.triggers.date import DateTrigger

LOOK_SECONDS = 1
PAUSE_SECONDS = 2  # between two looks
_STEP_SECONDS = 0.5
_EARLY_SECONDS = 0.01


class Clock:
    """Monotonic time, with jobs on APScheduler. They live in memory: the database has the deadlines."""

    zone: tzinfo = UTC  # by which days and months end

    def __init__(self) -> None:
        # By default APScheduler drops a job that is a second late, or whose namesake is still running.
        defaults = {"misfire_grace_time": None, "max_instances": 100}
        self._scheduler = AsyncIOScheduler(timezone=UTC, job_defaults=defaults)
        self._scheduler.start()
        self._origin = time.time() - time.monotonic()
        # Called after the process has stood still, with the time and the date at which it stopped.
        self.on_pause: list[Callable[[float, float], None]] = []
        self._looked_at, self._lead = self.now(), 0.0
        self._watch()

    def now(self) -> float:
        """For durations and deadlines. It starts at the wall clock's reading, and ignores its corrections."""
        return self._origin + time.monotonic()

    def date(self, when: float | None = None) -> float:
        """The wall clock's reading, now or at `when`: for what people see, and for the records."""
        return time.time() + (0 if when is None else when - self.now())

    def set_job(self, name: str, when: float, callback: Callable[[], object]) -> None:
        """Replaces any job of that name."""
        trigger = DateTrigger(datetime.fromtimestamp(self.date(when), UTC), timezone=UTC)
        arguments = name, when, callback
        self._scheduler.add_job(self._run, trigger, arguments, id=name, name=name, replace_existing=True)

    def cancel_job(self, name: str) -> None:
        with suppress(JobLookupError):
            self._scheduler.remove_job(name)

    def call_later(self, delay: float, callback: Callable[[], object]) -> None:
        """For short waits that are never called off."""
        asyncio.get_running_loop().call_later(delay, callback)

    def stop(self) -> None:
        self._next_look.cancel()
        self._scheduler.shutdown(wait=False)

    async def _run(self, name: str, when: float, callback: Callable[[], object]) -> None:
        """A coroutine, since APScheduler would run a plain function in a thread."""
        self._look()
        if when <= self.now() + _EARLY_SECONDS:
            callback()
        elif self._scheduler.get_job(name) is None:
            self.set_job(name, when, callback)

    def _watch(self) -> None:
        self._next_look = asyncio.get_running_loop().call_later(LOOK_SECONDS, self._watch)
        self._look()

    def _look(self) -> None:
        before, old_lead, now = self._looked_at, self._lead, self.now()
        self._looked_at, step = now, self.date() - now - old_lead
        if abs(step) > _STEP_SECONDS:  # APScheduler goes by the wall clock.
            self._lead += step
            for job in self._scheduler.get_jobs():
                self.set_job(*job.args)
        # Where monotonic time stops with a suspended host, only the wall clock's jump tells of it.
        if max(now - before, step) > PAUSE_SECONDS:
            for callback in self.on_pause:
                callback(before, before + old_lead)
