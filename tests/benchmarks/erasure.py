"""The longest that one erasure holds the bot's event loop, among many players."""

import asyncio
from contextlib import closing
from time import perf_counter

from telebot.demo.sandbox import Button, Message
from telebot.features.privacy.screens import Erase
from telebot.runtime.translations import words_in
from telebot.store.database import Database
from telebot.store.migrate import migrate
from tests.benchmarks.process import free_port
from tests.benchmarks.results import BenchError, Measure, Result, progress
from tests.benchmarks.rig import Rig, empty_rig
from tests.benchmarks.samples import ranks as rank_sample
from tests.benchmarks.table import Table, TrucPlayer, open_tables
from tests.benchmarks.tasks import task_group

_NAME = "Zuriñe Ezabatua"
_PATIENCE = 120
_PROBE_PAUSE = 0.002
_THINKING_SECONDS = 0.25


async def measure(players: int = 100_000, games: int = 20_000, margin: float = 2) -> Result:
    """The bot has `margin` seconds to warm up, and is watched for as long after it says that it is done."""
    async with empty_rig() as rig:
        progress(f"erasure: filling a database with {players:,} players")
        with closing(Database(rig.database_url)) as database:
            migrate(database)
            await database.run(rank_sample.fill, games, players)
        port = free_port()
        async with rig.running(HTTP_HOST="127.0.0.1", HTTP_PORT=port):
            user = rig.sandbox.add_user(_NAME, id=rank_sample.HEAVY_PLAYER)
            menu = await rig.ask(user, "/privacy")
            (table,) = await open_tables(rig, 1, (TrucPlayer,))
            if not _holds_name(rig):
                raise BenchError("the name that was to be erased was never stored")
            await asyncio.sleep(margin)
            rig.answer_seconds.clear()
            stalls: list[float] = []
            async with task_group() as group:
                watchers = [group.create_task(work) for work in (_probe(port, stalls), _keep_moving(table))]
                await asyncio.sleep(0.1)
                start = perf_counter()
                await rig.tap(user, menu, Button("", Erase(rank_sample.HEAVY_PLAYER).pack()))
                own_seconds = rig.answer_seconds.pop()
                await _until_done(menu)
                done_seconds = perf_counter() - start
                if await asyncio.to_thread(_holds_name, rig):
                    raise BenchError("the name was still in the files when the bot said that it was gone")
                await asyncio.sleep(margin)
                for watcher in watchers:
                    watcher.cancel()
    label = f"longest stall of the event loop in ms, in one erasure among {players:,} players"
    return Result(
        [Measure("erasure_stall_ms", label, 1000 * max(stalls), "at most", 50)],
        {
            "erasure_seconds": done_seconds,
            "erasure_answer_ms": 1000 * own_seconds,
            "erasure_others_worst_answer_ms": 1000 * max(rig.answer_seconds, default=0),
        },
    )


async def _until_done(menu: Message) -> None:
    give_up, erasing = perf_counter() + _PATIENCE, words_in("en")("privacy-erasing")
    while not menu.edits or menu.html == erasing:
        if perf_counter() > give_up:
            raise BenchError(f"the erasure was not done within {_PATIENCE} s")
        await asyncio.sleep(0.02)


def _holds_name(rig: Rig) -> bool:
    return any(_NAME.encode() in file.read_bytes() for file in rig.folder.glob(f"{rig.database.name}*"))


async def _probe(port: int, waits: list[float]) -> None:
    """Asks for a page that does not exist, which takes the event loop and nothing else."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    with closing(writer):
        while True:
            start = perf_counter()
            writer.write(b"HEAD /nothing HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n")
            try:
                await reader.readuntil(b"\r\n\r\n")
            except asyncio.IncompleteReadError:
                raise BenchError("the bot closed its HTTP port") from None
            waits.append(perf_counter() - start)
            await asyncio.sleep(_PROBE_PAUSE)


async def _keep_moving(table: Table) -> None:
    """Work that left the event loop but kept the database locked would show here."""
    while True:
        await table.move()
        await asyncio.sleep(_THINKING_SECONDS)
