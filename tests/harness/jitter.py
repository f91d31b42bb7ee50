"""Delays a share of the calls to the database and the sandbox at random, as a busy machine would.

Work that runs side by side then finishes in other orders, which shows up whatever relied on one of them.
"""

import asyncio
from random import Random

from telebot.demo.sandbox.server import Server
from telebot.store.database import Database

_SHARE = 1 / 3


def add_jitter(monkeypatch, milliseconds, to_database):
    rng, call, simulate_latency = Random(), Database.call, Server._simulate_latency

    async def pause():
        if rng.random() < _SHARE:
            await asyncio.sleep(rng.random() ** 2 * milliseconds / 1000)

    async def uneven_call(database, work):
        await pause()
        try:
            return await call(database, work)
        finally:
            await pause()

    async def uneven_latency(server):
        await simulate_latency(server)
        await pause()

    if to_database:
        monkeypatch.setattr(Database, "call", uneven_call)
    monkeypatch.setattr(Server, "_simulate_latency", uneven_latency)
