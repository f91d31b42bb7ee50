"""The sandbox and the real bot in this process, with default settings and real limits, on a fake clock."""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, nullcontext
from dataclasses import dataclass, replace
from logging.handlers import BufferingHandler
from pathlib import Path
from random import Random
from sys import maxsize
from tempfile import TemporaryDirectory
from time import monotonic

from telebot.app import running
from telebot.chat.parts import Parts
from telebot.config import Settings
from telebot.demo.sandbox import Button, Message, Sandbox, Tap, User
from telebot.runtime.logs import SafeFormatter
from telebot.runtime.translations import Words, words_in
from telebot.tables.events import (
    TableChanged,
)
from tests.benchmarks.live.page import Pages, free_address, open_pages
from tests.benchmarks.results import BenchError
from tests.harness.fake_clock import FakeClock

_PATIENCE = 60  # real seconds
TAP_SECONDS = 0.01
_SPINS_A_NAP = 10
_EXPECTED = (200, 403, 429)  # A 403 is how the bot learns that someone has never written to it.


@dataclass
class Stage:
    sandbox: Sandbox
    clock: FakeClock
    parts: Parts
    pages: Pages | None = None  # with the live table on

    def __post_init__(self) -> None:
        self._changes, self._heard = 0, (0, 0)
        self.parts.tables.events.listen(TableChanged, self._count_change)

    @property
    def words(self) -> Words:
        return words_in(self.parts.settings.default_language)

    async def wait(self, seconds: float) -> None:
        """The clock moves only while the bot has nothing to do, so its own work takes no time."""
        until = self.clock.now() + seconds
        await self._settle()
        while self.clock.fire_next(until):
            await self._settle()

    async def tap(self, user: User, message: Message, button: Button) -> Tap:
        tap = user.tap(message, button)
        await self.wait(TAP_SECONDS)
        return tap

    def _count_change(self, *_: object) -> None:
        self._changes += 1

    async def _settle(self) -> None:
        """Only a table's change or a page's message puts anything on a socket."""
        await self._until_idle()
        while self.pages and self._heard != (news := (self._changes, self.pages.messages_sent)):
            self._heard = news
            for _ in range(2):  # for the bot to hear the pages, and then for them to hear it
                for page in self.pages.opened:
                    await page.catch_up()
                await self._until_idle()

    async def _until_idle(self) -> None:
        give_up, spins = monotonic() + _PATIENCE, 0
        while self.sandbox.pending_updates or not self.parts.tasks.idle:
            if monotonic() > give_up:
                raise BenchError(f"the bot was still busy after {_PATIENCE} s")
            spins += 1
            await asyncio.sleep(0 if spins % _SPINS_A_NAP else 0.0001)  # A nap lets its threads run.


@asynccontextmanager
async def open_stage(seed: int, live: bool = False) -> AsyncIterator[Stage]:
    clock, errors = FakeClock(), BufferingHandler(maxsize)
    errors.setLevel(logging.ERROR)
    # Nobody knows whether Telegram counts panels against a group's limit, so here it does.
    sandbox = Sandbox(f"1:{secrets.token_urlsafe(24)}", now=clock.now, ephemeral_counts=True)
    async with AsyncExitStack() as stack:
        logging.getLogger().addHandler(errors)
        stack.callback(logging.getLogger().removeHandler, errors)
        folder = Path(stack.enter_context(TemporaryDirectory(prefix="kakajale-bench-")))
        await sandbox.start()
        stack.push_async_callback(sandbox.stop)
        database = f"sqlite:///{folder / 'bench.db'}"
        settings = Settings(
            double_tap_seconds=0,
            telegram_bot_token=sandbox.token,
            telegram_api_url=sandbox.url,
            database_url=database,
        )
        if live:
            port, url = free_address()
            settings = replace(settings, http_port=port, web_app_url=url)
        bot = await stack.enter_async_context(running(settings, clock, Random(seed)))
        try:
            async with open_pages(settings.web_app_url, clock) if live else nullcontext() as pages:
                yield Stage(sandbox, clock, bot.parts, pages)
        finally:  # The bot's own trouble is the better explanation of any other.
            if errors.buffer:
                raise BenchError(f"the bot logged: {SafeFormatter(()).format(errors.buffer[0])}")
        if refused := next((call for call in sandbox.calls if call.status not in _EXPECTED), None):
            raise BenchError(f"the sandbox refused {refused.method}: {refused.description}")
