"""How soon a bot with many live tables answers after a restart, and how it catches up with their boards."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from pathlib import Path
from shutil import copyfile
from statistics import median
from time import perf_counter
from typing import NamedTuple

from telebot.demo.sandbox import Call
from tests.benchmarks import crowd
from tests.benchmarks.board import read_board
from tests.benchmarks.results import BenchError, Measure, Result, progress
from tests.benchmarks.rig import EDITS, LATENCY, SENDS, Pace, Rig, empty_rig
from tests.benchmarks.table import Table

_SHARES_BEHIND = {"some": 10, "all": 1}  # one board in so many
_PATIENCE = 120
_AFTERMATH_SECONDS = 3


class _Start(NamedTuple):
    seconds: float
    cpu_seconds: float


class CatchUp(NamedTuple):
    behind: int
    still_behind: int
    seconds: float  # from the first poll
    messages: int  # sent or edited meanwhile


async def measure(many: int = 10_000, flooded: int = 1000, starts: int = 3) -> Result:
    progress(f"restart: {starts} starts each with no tables and with {many:,}")
    empty, full = await _starts(many, starts)
    catch_ups: dict[str, CatchUp] = {}
    refusals = 0
    for name, every in _SHARES_BEHIND.items():
        progress(f"restart: {flooded:,} tables, with {name} of their boards behind")
        async with empty_rig() as rig:
            tables = await crowd.fill(rig, flooded)
            async with catching_up(rig, tables[::every]) as catch_ups[name]:
                await asyncio.sleep(_AFTERMATH_SECONDS)
            refusals += rig.too_many_requests
        if left := catch_ups[name].still_behind:
            raise BenchError(f"{left} boards were still behind after {_PATIENCE} s")
    label = f"start-up to the first answer, {many:,} tables ({full.seconds:.2f} s) over none"
    ratio = full.seconds / empty.seconds
    return Result(
        [
            Measure("start_up_ratio", f"{label} ({empty.seconds:.2f} s)", ratio, "at most", 1.5),
            Measure("restart_429s", f"429s in two restarts with {flooded:,} tables", refusals, "at most", 0),
        ],
        {
            "start_up_seconds_by_tables": {0: empty.seconds, many: full.seconds},
            "start_up_cpu_seconds_by_tables": {0: empty.cpu_seconds, many: full.cpu_seconds},
            **{f"restart_{name}_behind": one._asdict() for name, one in catch_ups.items()},
        },
        [
            f"restart with {one.behind:,} of {flooded:,} boards behind: none behind "
            f"after {one.seconds:.1f} s and {one.messages:,} sends and edits."
            for one in catch_ups.values()
        ],
    )


async def _starts(count: int, starts: int) -> tuple[_Start, _Start]:
    """The medians, without tables and with them."""
    async with empty_rig() as rig:
        empty, full = rig.folder / "empty.db", rig.folder / "full.db"
        async with rig.running():
            await rig.bot.stop()
        _keep(rig, empty)
        tables = await crowd.fill(rig, count)
        _keep(rig, full)
        truc = tables[1::2]  # Its moves take one tap.
        times: dict[Path, list[_Start]] = {empty: [], full: []}
        for number in range(1, starts + 1):
            for kept in times:
                times[kept].append(await _start(rig, kept, truc[-number], lands=kept == full))
    without, with_tables = (_Start(*map(median, zip(*own, strict=True))) for own in times.values())
    return without, with_tables


def _keep(rig: Rig, path: Path) -> None:
    with crowd.database_of(rig) as database:
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    copyfile(rig.database, path)


async def _start(rig: Rig, kept: Path, table: Table, *, lands: bool) -> _Start:
    for file in rig.folder.glob(f"{rig.database.name}*"):
        file.unlink()
    copyfile(kept, rig.database)
    rig.sandbox.updates.clear()
    start = perf_counter()
    async with rig.running(Pace.TELEGRAM):
        answer = await table.tap_a_move()
        took = _Start(perf_counter() - start, rig.cpu_seconds())
    if answer.startswith("✔") != lands:
        raise BenchError(f"the first tap was answered with {answer!r}")
    return took


@asynccontextmanager
async def catching_up(rig: Rig, behind: Sequence[Table]) -> AsyncIterator[CatchUp]:
    """Starts the bot as if it had stopped before it drew these tables' last moves. Nobody taps."""
    wanted, done = {table.group.id: table.board.moment for table in behind}, asyncio.Event()
    _fall_behind(rig, behind)

    def on_call(call: Call) -> None:
        if call.status == 200 and call.method in (*SENDS, *EDITS) and call.params["chat_id"] in wanted:
            chat = rig.sandbox.chats[call.params["chat_id"]]
            message = chat.find(call.result["message_id"])
            if message and (board := read_board(message)) and board.moment >= wanted[chat.id]:
                del wanted[chat.id]
                if not wanted:
                    done.set()

    rig.sandbox.on_call.append(on_call)
    rig.sandbox.latency = LATENCY
    rig.calls.clear()
    async with rig.running(Pace.TELEGRAM):
        start = perf_counter()
        with suppress(TimeoutError):
            await asyncio.wait_for(done.wait(), _PATIENCE)
        seconds, messages = perf_counter() - start, sum(rig.calls[method] for method in (*SENDS, *EDITS))
        yield CatchUp(len(behind), len(wanted), seconds, messages)


def _fall_behind(rig: Rig, tables: Sequence[Table]) -> None:
    for table in tables:
        message = table.board.message
        message.rewrite(replace(message.content, text="An older board", html="", entities=[], buttons=[]))
    with crowd.database_of(rig) as database:
        database.executemany(
            "UPDATE live_message SET shown_revision = shown_revision - 1 WHERE subject_id = ?",
            [(table.id,) for table in tables],
        )
