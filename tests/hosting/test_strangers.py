"""Whatever reaches the port, players and calls to Telegram get through. Here all come from one address."""

import asyncio
import socket
import struct
from contextlib import ExitStack

import aiohttp
import pytest

from telebot.runtime import open_files
from telebot.web import limits
from tests.harness.live import live_settings
from tests.harness.ports import free_port
from tests.harness.stage import fetch

pytestmark = pytest.mark.slow

HANDSHAKE = (
    b"GET /mahaia/socket HTTP/1.1\r\nHost: bot\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)
STALLING = {
    "nothing": b"",
    "half-a-request": b"GET /mahaia HTTP/1.1\r\nHost: b",
    "half-a-body": b"POST /healthz HTTP/1.1\r\nHost: bot\r\nContent-Length: 100\r\n\r\nhalf",
    "no-second-request": b"GET /mahaia HTTP/1.1\r\nHost: bot\r\n\r\n",
    "no-hello": HANDSHAKE,
}


async def serving(stage, most_files):
    port = free_port()
    stage.command = ["sh", "-c", f'ulimit -n {most_files} && exec "$@"', "-", *stage.command]
    return await stage.serving(HTTP_PORT=port, WEB_APP_URL=f"http://127.0.0.1:{port}/mahaia"), port


def send(port, content):
    line = socket.create_connection(("127.0.0.1", port))
    line.sendall(content)
    return line


@pytest.mark.parametrize("most_files", [open_files.FEWEST, 1024])
async def test_a_crowd_that_stalls_keeps_nobody_out(stage, most_files):
    open_files.allow()
    bot, port = await serving(stage, most_files)
    await stage.deal()
    async with aiohttp.ClientSession() as session:

        async def visit():
            page = await session.ws_connect(f"http://127.0.0.1:{port}/mahaia/socket")
            await page.send_json({"type": "hello", "initData": stage.sandbox.init_data(stage.ane)})
            assert (await page.receive_json())["type"] != "farewell"
            return page

        early = await visit()
        with ExitStack() as crowd:
            for content in STALLING.values():
                for _ in range(most_files + 100):
                    crowd.enter_context(send(port, content))
                assert await fetch(port, "/healthz") == (200, "serving\n")
            await visit()
            await stage.play(1)
            assert (await early.receive_json())["type"] != "farewell"
    assert all(" INFO " in line for line in bot.lines), bot.lines


@pytest.mark.parametrize("kind", ["nothing", "half-a-request", "no-second-request"])
async def test_a_connection_that_stalls_is_dropped(make_world, monkeypatch, kind):
    monkeypatch.setattr(limits, "REQUEST_SECONDS", 1)
    world = await make_world(**live_settings())
    reader, writer = await asyncio.open_connection(sock=send(world.settings.http_port, STALLING[kind]))
    if kind == "no-second-request":
        await reader.readuntil(b"</html>")
        writer.write(STALLING["half-a-request"])
    await asyncio.wait_for(reader.read(), 60)
    writer.close()


async def test_hang_ups_and_nonsense_leave_nothing_in_the_log(stage):
    bot, port = await serving(stage, 1024)
    for content in (
        HANDSHAKE,
        HANDSHAKE + b"\xff" * 20,
        HANDSHAKE.replace(b"Host", b"Sec-WebSocket-Protocol: odd\r\nHost"),
        HANDSHAKE.replace(b"dGhl", b"\xff\xfe"),
        b"\x16\x03\x01 not HTTP\r\n\r\n",
        b"GET http://[ HTTP/1.1\r\nHost: bot\r\n\r\n",
        b"POST /healthz HTTP/1.1\r\nHost: bot\r\nTransfer-Encoding: chunked\r\n\r\nzz\r\n",
        *STALLING.values(),
    ):
        for resets in (0, 1) * 25:
            with send(port, content) as line:
                line.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", resets, 0))
    assert await fetch(port, "/healthz") == (200, "serving\n")
    assert await bot.stop() == 0
    assert all(" INFO " in line for line in bot.lines), bot.lines
