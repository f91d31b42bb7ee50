"""Starts the bot and ends it: by a kill, by a power cut, or by rolling back a broken release."""

import asyncio
import shutil
import signal
import sys
from collections import Counter
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from telebot.errors import QueryError
from telebot.store.database import Database, parse_url
from tests.chaos import mistakes, verdict
from tests.chaos.checks import expect
from tests.chaos.disk import Disk
from tests.chaos.double_taps import DOUBLE_TAP_SECONDS
from tests.chaos.ledger import TURN_SECONDS
from tests.harness.stage import until
from tests.harness.world import LIFTED

SETTINGS = {
    "GROUP_MESSAGES_PER_MINUTE": LIFTED,
    "TURN_SECONDS": TURN_SECONDS,
    "DOUBLE_TAP_SECONDS": DOUBLE_TAP_SECONDS,
}
_BROKEN_SECONDS = TURN_SECONDS + 1
_GRACE_SECONDS = 1  # for a broken release to stop in, before it is killed


class Host:
    def __init__(self, stage, ledger):
        self.stage, self.ledger, self.bot = stage, ledger, None
        self.figures, self.broken = Counter(), []
        stage.command = [sys.executable, Path(__file__).with_name("unsteady.py")]
        url = parse_url(stage.database_url)
        self._file = Path(url.database) if url.drivername == "sqlite" else None
        # PostgreSQL's disk is its server's business.
        self.disk = Disk(self._file) if self._file and sys.platform == "linux" else None

    async def start(self, **settings):
        self.bot = await self.stage.serving(
            **SETTINGS, **settings, **(self.disk.environment if self.disk else {})
        )

    async def stop(self):
        await self._ended(await self.bot.stop(), 0)

    async def kill(self):
        await self._ended(await self.bot.stop(signal.SIGKILL), -signal.SIGKILL)
        self.figures["kills"] += 1

    async def _ended(self, status, *wanted):
        expect(
            status in wanted, "the bot did not end as it was told to", status=status, log=self.bot.lines[-10:]
        )
        if self.disk:
            self.disk.after_stop()

    async def cut_power(self):
        """At the worst moment: just as a move is acknowledged."""
        before, on_call = len(self.ledger.acknowledged), self.stage.sandbox.on_call

        def kill_if_acknowledged(_):
            if len(self.ledger.acknowledged) > before:
                on_call.remove(kill_if_acknowledged)
                with suppress(ProcessLookupError):
                    self.bot.child.kill()

        on_call.append(kill_if_acknowledged)
        await until(lambda: self.bot.child.returncode is not None, None)
        await self.kill()
        self.disk.lose_power()
        self.figures["power_cuts"] += 1
        await self._read(verdict.check_moves, self.ledger)

    async def run_broken(self, mistake, **settings):
        """Runs a release with that mistake, for longer than a turn lasts, and stops it."""
        stops_play = mistake != "listener"  # Which must not matter to anyone.
        timeouts, closed = await self._read(verdict.timeouts), await self._read(verdict.closed_tables)
        told = self.ledger.told_to_wait
        if stops_play:
            self.ledger.break_release(timeouts)
        await self.start(**settings, **{mistakes.VARIABLE: mistake})
        self.broken.append(self.bot)
        await self.bot.says(mistakes.REACHED)
        await asyncio.sleep(_BROKEN_SECONDS)
        if stops_play:
            with suppress(TimeoutError):
                await until(lambda: self.ledger.told_to_wait > told)
            expect(self.ledger.told_to_wait > told, "nobody was told that their table waits", mistake=mistake)
        with suppress(TimeoutError):
            await asyncio.wait_for(self.bot.stop(), _GRACE_SECONDS)
        await self._ended(await self.bot.stop(signal.SIGKILL), 0, -signal.SIGKILL)
        self.figures["broken_releases"] += 1
        if stops_play:
            wronged = await self._read(verdict.timeouts) - timeouts
            expect(not wronged, "a broken release timed somebody out", mistake=mistake, decisions=wronged)
            self.ledger.closed_while_broken |= await self._read(verdict.closed_tables) - closed
            self.ledger.roll_back()

    async def _read(self, work, *arguments):
        """Between two processes. Opening SQLite's own files would do the next one's recovery for it."""
        with TemporaryDirectory() as folder:
            for path in self._file.parent.glob(f"{self._file.name}*") if self._file else ():
                shutil.copy(path, folder)
            url = f"sqlite:///{folder}/{self._file.name}" if self._file else self.stage.database_url
            with closing(Database(url)) as database:
                try:
                    return await database.run(work, *arguments)
                except QueryError as error:
                    raise AssertionError(f"the database is damaged: {error.__cause__}") from None
