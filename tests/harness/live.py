"""The live table's socket as a page uses it, with every frame kept."""

import asyncio
import json
from contextlib import suppress

import aiohttp

from tests.harness.ports import free_port


def live_settings():
    port = free_port()
    return {"http_port": port, "web_app_url": f"http://127.0.0.1:{port}/mahaia"}


class LivePage:
    def __init__(self, world, socket):
        self.world, self.socket, self.frames = world, socket, []

    def of_type(self, kind):
        return [frame for frame in self.frames if frame["type"] == kind]

    @property
    def table(self):
        return self.of_type("table")[-1]

    @property
    def farewell(self):
        return next(iter(self.of_type("farewell")), None)

    @property
    def cards(self):
        return [card for held in self.table["hand"] for card in held["cards"]]

    async def read(self):
        """All that has been sent so far. The pong comes after it, and after the last request's answer."""
        if self.socket.closed:
            return
        async with asyncio.timeout(30):
            with suppress(ConnectionError):  # Its last frames are still there to read.
                await self.socket.ping()
            while (message := await self.socket.receive()).type is aiohttp.WSMsgType.TEXT:
                self.frames.append(json.loads(message.data))

    async def sync(self):
        await self.read()
        await self.world.wait(0.01)
        await self.read()
        return self

    async def ask(self, kind, **fields):
        """Returns the answer."""
        await self.socket.send_json({"type": kind, **fields})
        await self.sync()
        return next(reversed(self.of_type("answer")), None)

    async def confirm(self):
        await self.sync()
        await self.ask("shown", frame=self.table["frame"])

    async def move(self, move, at=None, **fields):
        at = at or (await self.sync()).table
        return await self.ask("move", game=at["game"], step=at["step"], move=move, **fields)
