"""A failure that may pass is waited out."""

import asyncio
import socket

import pytest

from telebot.chat.bot_api import connection
from telebot.chat.bot_api.connection import connect
from telebot.config import Settings
from tests.harness.ports import free_port
from tests.harness.stage import fetch, until
from tests.harness.world import TOKEN

pytestmark = [pytest.mark.sqlite_only, pytest.mark.slow]


async def username(url, **settings):
    async with connect(Settings(TOKEN, url, **settings)) as telegram:
        return telegram.bot.username


@pytest.fixture
def no_doubts(monkeypatch):
    """So that whatever is waited for here would be waited for without end."""
    monkeypatch.setattr(connection, "DOUBT_SECONDS", 0)
    monkeypatch.setattr(connection, "LONGEST_PAUSE", 0.01)


async def test_the_bot_waits_while_telegram_answers_502_and_then_plays(stage):
    stage.sandbox.fail("getMe", status=502, times=1000)
    bot = await stage.launch("run", HTTP_PORT=(port := free_port()))
    await until(lambda: len(stage.sandbox.calls) > 3 or bot.child.returncode is not None)
    assert await fetch(port, "/healthz") == (503, "starting\n")
    [line] = bot.lines
    assert "waiting_for_telegram" in line and "Bad Gateway" in line
    stage.sandbox.faults.planned.clear()
    await bot.says("started")
    await stage.deal()


async def test_sigterm_ends_the_wait(stage):
    stage.sandbox.fail("getMe", retry_after=3600)
    bot = await stage.launch("run")
    await bot.says("waiting_for_telegram")
    assert await bot.stop() == 0
    assert len(stage.sandbox.calls) == 1


@pytest.mark.parametrize("status", [0, 500, 502, 503])
async def test_a_server_in_trouble_is_waited_for(stage, no_doubts, status):
    stage.sandbox.fail("getMe", status=status, times=20)
    assert await username(stage.sandbox.url)


async def test_a_network_that_is_not_up_yet_is_waited_for(stage, no_doubts, monkeypatch, caplog):
    def fail(*_, **__):
        raise socket.gaierror(socket.EAI_AGAIN, "Temporary failure in name resolution")

    with monkeypatch.context() as offline:
        offline.setattr(socket, "getaddrinfo", fail)
        start = asyncio.create_task(username(stage.sandbox.url.replace("127.0.0.1", "localhost")))
        await until(lambda: "DNS does not answer" in caplog.text or start.done())
    assert await start


async def test_a_server_that_starts_just_after_the_bot_is_waited_for(stage, caplog):
    await stage.sandbox.stop()
    start = asyncio.create_task(username(f"http://127.0.0.1:{(port := free_port())}"))
    await until(lambda: "refuses connections" in caplog.text or start.done())
    await stage.sandbox.start(port)
    assert await start


async def test_telegrams_own_address_cannot_be_mistyped(stage, no_doubts, monkeypatch, caplog):
    await stage.sandbox.stop()
    port = free_port()
    monkeypatch.setattr(connection, "TELEGRAM", f"http://127.0.0.1:{port}")
    start = asyncio.create_task(username(connection.TELEGRAM))
    await until(lambda: "refuses connections" in caplog.text or start.done())
    await stage.sandbox.start(port)
    assert await start


async def test_nor_is_an_address_that_has_answered(stage, no_doubts, caplog):
    stage.sandbox.fail("getMe", status=502, times=1000)
    port = int(stage.sandbox.url.rpartition(":")[2])
    start = asyncio.create_task(username(stage.sandbox.url))
    await until(lambda: stage.sandbox.calls)
    await stage.sandbox.stop()
    await until(lambda: "refuses connections" in caplog.text or start.done())
    stage.sandbox.faults.planned.clear()
    await stage.sandbox.start(port)
    assert await start
