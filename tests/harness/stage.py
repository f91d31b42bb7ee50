"""Real `kakajale` processes against a sandbox, and a player who sees only the chat."""

import asyncio
import os
import signal
import sys
import time
from contextlib import closing, suppress

import aiohttp
import pytest
from sqlalchemy import select

from telebot.config import NAMES
from telebot.demo.sandbox import Sandbox
from telebot.store.database import Database
from telebot.store.models import StepRow
from tests.harness.world import LIFTED, TOKEN

# CI names a copy installed from the wheel.
COMMAND = [os.environ["TEST_COMMAND"]] if "TEST_COMMAND" in os.environ else [sys.executable, "-m", "telebot"]


async def until(condition, seconds=60, every=0.01):
    async with asyncio.timeout(seconds):
        while not (met := condition()):
            await asyncio.sleep(every)
    return met


async def fetch(port, path):
    async with aiohttp.request("GET", f"http://127.0.0.1:{port}{path}") as response:
        return response.status, await response.text()


class Process:
    def __init__(self, child, output):
        self.child, self._output = child, output

    @property
    def lines(self):
        return self._output.read_text().splitlines()

    def count(self, text):
        return sum(text in line for line in self.lines)

    async def says(self, text):
        await until(lambda: self.count(text) or self.child.returncode is not None)
        assert self.count(text), self.lines

    async def ended(self):
        return await asyncio.wait_for(self.child.wait(), 60)

    async def stop(self, number=signal.SIGTERM):
        with suppress(ProcessLookupError):
            self.child.send_signal(number)
        return await self.ended()


class Stage:
    def __init__(self, folder, database_url):
        self.folder, self.database_url = folder, database_url
        self.sandbox = Sandbox(
            TOKEN, group_per_minute=LIFTED, private_per_minute=LIFTED, global_per_second=LIFTED
        )
        self.ane = self.sandbox.add_user("Anetxo")
        self.command, self.processes = COMMAND, []
        self.taps = []

    async def launch(self, *arguments, **settings):
        environment = {
            **{name: value for name, value in os.environ.items() if name not in NAMES},
            "TELEGRAM_BOT_TOKEN": TOKEN,
            "TELEGRAM_API_URL": self.sandbox.url,
            "DATABASE_URL": self.database_url,
            "DEFAULT_LANGUAGE": "en",
            "BOT_PAUSE_SECONDS": "0",
            "DOUBLE_TAP_SECONDS": "0",
            "PRIVATE_MESSAGES_PER_MINUTE": str(LIFTED),
            "GLOBAL_MESSAGES_PER_SECOND": str(LIFTED),
            **{name: str(value) for name, value in settings.items()},
        }
        output = self.folder / f"output-{len(self.processes)}"
        with output.open("w") as file:
            child = await asyncio.create_subprocess_exec(
                *self.command, *arguments, cwd=self.folder, env=environment, stdout=file, stderr=file
            )
        self.processes.append(Process(child, output))
        return self.processes[-1]

    async def serving(self, **settings):
        process = await self.launch("run", **settings)
        await process.says("started")
        return process

    async def deal(self):
        self.ane.say(self.ane.private, "/kakajale")
        await until(self._next_key)

    async def reach_mid_game(self):
        await self.deal()
        await self.play(1)
        if self._is_over():
            pytest.skip("This deal gave Ane only one choice, as about one in 5,000 does.")

    def tap(self):
        """Taps the first move on the panel, or its Confirm."""
        self.taps.append(self.ane.tap(*self._next_key()))
        return self.taps[-1]

    async def outcome(self, tap):
        """Waits until the panel has moved on, or the player has been told to try again."""
        await until(lambda: self._next_key() is None or self._next_key()[1].data != tap.data or _failed(tap))

    async def play(self, taps=100):
        """Stops when it is Ane's turn again, or the deal is over."""
        for left in range(taps, -1, -1):
            await until(lambda: self._next_key() or self._is_over())
            if left and not self._is_over():
                await self.outcome(self.tap())

    async def play_out(self):
        await self.play()
        assert self._is_over()
        await self.check_log()

    async def check_log(self):
        """Each acknowledged move is in the log, and the log has no move of Ane's that she did not tap."""
        with closing(Database(self.database_url)) as database:
            query = select(StepRow.number, StepRow.text).where(StepRow.source == "player")
            logged = await database.run(lambda connection: [tuple(row) for row in connection.execute(query)])
        acknowledged = [_decision(tap) for tap in self.taps if (tap.text or "").startswith("✔️")]
        assert acknowledged
        assert len(set(acknowledged)) == len(acknowledged)
        assert set(acknowledged) <= set(logged) <= set(map(_decision, self.taps))

    async def time_until_served(self):
        """Makes a move."""
        start = time.monotonic()
        await self.outcome(tap := self.tap())
        assert not _failed(tap)
        return time.monotonic() - start

    def _is_over(self):
        return any("Play again" in key.text for row in self.ane.private.messages[-1].buttons for key in row)

    def _next_key(self):
        panel = self.ane.private.messages[-1]
        keys = [key for row in panel.buttons for key in row if (key.data or "").startswith(("p:", "c:"))]
        # A lone Pass is made for Ane, so that screen moves on whether or not her tap is served.
        has_a_choice = any(not key.data.endswith(":pass") for key in keys)
        return (panel, keys[0]) if has_a_choice else None


def _decision(tap):
    *_, step, move = tap.data.split(":")
    return int(step), move


def _failed(tap):
    return "try again" in (tap.text or "").lower()
