"""The wait for an answer, and memory, at many live tables with real budgets, clocks and API latency."""

import asyncio
from collections import deque
from collections.abc import Sequence
from random import Random
from statistics import median
from time import perf_counter

from tests.benchmarks.results import BenchError, Measure, Result, percentile_99, progress
from tests.benchmarks.rig import LATENCY, Pace, Rig, our_bot
from tests.benchmarks.table import HastyTrucPlayer, KakajalePlayer, Table, TrucPlayer, open_tables
from tests.benchmarks.tasks import task_group, together

MOST_MEGABYTES = 250
# Reminders come as on the usual clock, but nobody times out while the tables are being opened.
TURN_SECONDS = 300
# A table moves only a few times in a run. The hasty ones make games end, with their pictures and ranks,
# about as often as on a real evening: once in 60 moves.
_MIX = (*[KakajalePlayer] * 12, *[TrucPlayer] * 7, HastyTrucPlayer)
_HASTY_MOVES = 3


async def measure(count: int = 1000, rate: int = 60, seconds: int = 60) -> Result:
    async with our_bot(Pace.CHATS, TURN_SECONDS=TURN_SECONDS) as rig:
        progress(f"load: opening {count:,} tables")
        tables = await open_evening(rig, count)
        progress(f"load: {rate} moves a second for {seconds} s")
        rig.sandbox.latency = LATENCY
        rig.answer_seconds.clear()
        cpu_seconds, start = rig.cpu_seconds(), perf_counter()
        megabytes = await tap_at_random(rig, tables, rate, seconds)
        busy = (rig.cpu_seconds() - cpu_seconds) / (perf_counter() - start)
    waits = [1000 * wait for wait in rig.answer_seconds]
    p99 = percentile_99(waits)
    label = f"tap to answer in ms, 99th percentile, {count:,} tables at {rate} taps a second"
    return Result(
        [
            Measure("answer_p99_ms", label, p99, "at most", 159),
            Measure("load_memory_mb", "memory in MB at that load", megabytes, "under", MOST_MEGABYTES),
        ],
        {
            "answer_median_ms": median(waits),
            "answer_worst_ms": max(waits),
            "load_taps": len(waits),
            "load_games_finished": rig.games,
            "load_share_of_a_core": busy,
        },
    )


async def open_evening(rig: Rig, count: int) -> list[Table]:
    tables = await open_tables(rig, count, _MIX, at_once=150)
    hasty = tables[len(_MIX) - 1 :: len(_MIX)]
    for ahead in range(1, _HASTY_MOVES):  # Or their games would all end together.
        await together(table.move() for n, table in enumerate(hasty) if n % _HASTY_MOVES >= ahead)
    return tables


async def tap_at_random(rig: Rig, tables: Sequence[Table], rate: int, seconds: int) -> float:
    """An open loop: the times are drawn beforehand and wait for no answer. Returns the most memory seen."""
    rng, ready, megabytes = Random(0), deque(tables), 0.0
    times = sorted(rng.uniform(0, seconds) for _ in range(rate * seconds))

    async def move(table: Table) -> None:
        await table.move()
        ready.append(table)

    start = perf_counter()
    async with task_group() as group:
        for number, due in enumerate(times):
            await asyncio.sleep(start + due - perf_counter())
            if not ready:
                raise BenchError("the bot fell behind: every table is waiting for its board")
            group.create_task(move(ready.popleft()))
            if number % rate == 0:
                megabytes = max(megabytes, rig.megabytes())
    return max(megabytes, rig.megabytes())
