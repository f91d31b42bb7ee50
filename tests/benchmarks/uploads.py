"""Answers in groups while solo games' uploads hang."""

import asyncio
from contextlib import suppress
from itertools import cycle, islice
from statistics import median
from time import perf_counter
from typing import Literal

from tests.benchmarks.results import BenchError, Measure, Result, percentile_99, progress
from tests.benchmarks.rig import LATENCY, LIFTED, Rig, our_bot
from tests.benchmarks.table import KakajalePlayer, Table, TrucPlayer, open_tables
from tests.benchmarks.tasks import task_group, together

_GROUPS = 20
_PATIENCE = 60
_IDLE = 0.1  # of a core
_LOOKS_A_SECOND = 20
_THINKING_SECONDS = 1


class _Hang(asyncio.Event):
    """Holds calls, and counts them."""

    held = 0

    async def wait(self) -> Literal[True]:
        self.held += 1
        try:
            return await super().wait()
        finally:
            self.held -= 1


async def measure(count: int = 300, seconds: float = 15, settling: float = 1) -> Result:
    """Budgets are lifted, or the uploads would wait in the bot's queue and not on its connections."""
    hang = _Hang()
    async with our_bot() as rig:
        tables = await open_tables(rig, min(count, _GROUPS), (KakajalePlayer, TrucPlayer))
        progress(f"uploads: opening {count} solo games whose uploads hang")
        rig.sandbox.latency = LATENCY
        await _open_solo_games(rig, count, hang, settling)
        held = hang.held
        progress(f"uploads: tapping in groups for {seconds:g} s")
        rig.answer_seconds.clear()
        async with task_group() as group:
            group.create_task(_keep_moving(tables, seconds))
            for table in islice(cycle(tables), round(seconds * _LOOKS_A_SECOND)):  # It waits for no answer.
                group.create_task(table.look_at_cards())
                await asyncio.sleep(1 / _LOOKS_A_SECOND)
    waits = [1000 * wait for wait in rig.answer_seconds]
    label = f"tap to answer in a group in ms, 99th percentile, while {count} uploads hang"
    return Result(
        [Measure("uploads_answer_p99_ms", label, percentile_99(waits), "under", 250)],
        {
            "uploads_answer_median_ms": median(waits),
            "uploads_answer_worst_ms": max(waits),
            "uploads_held_by_the_server": held,
            "uploads_group_moves_drawn": rig.moves,
        },
        [
            f"uploads: {held} of the {count} had reached the sandbox, and the bot held back any others. "
            f"The groups drew {rig.moves} moves meanwhile."
        ],
    )


async def _open_solo_games(rig: Rig, count: int, hang: _Hang, settling: float) -> None:
    """Returns once the bot has dealt and drawn what it will, and no more uploads arrive."""
    for number in range(count):
        user = rig.sandbox.add_user(f"Solo {number:05}")
        rig.sandbox.slow_down("sendPhoto", hang, user.private, times=LIFTED)
        user.say(user.private, "/kakajale")
    give_up, held, cpu_seconds = perf_counter() + _PATIENCE, 0, rig.cpu_seconds()
    while perf_counter() < give_up:
        await asyncio.sleep(settling)
        is_idle = rig.cpu_seconds() - cpu_seconds < _IDLE * settling
        if hang.held == held > 0 and is_idle and not rig.sandbox.pending_updates:
            return
        held, cpu_seconds = hang.held, rig.cpu_seconds()
    raise BenchError(f"the solo games had not settled after {_PATIENCE} s, with {held} uploads hanging")


async def _keep_moving(tables: list[Table], seconds: float) -> None:
    async def play(table: Table, first_pause: float) -> None:
        await asyncio.sleep(first_pause)
        while True:
            await table.move()
            await asyncio.sleep(_THINKING_SECONDS)

    pauses = (_THINKING_SECONDS * n / len(tables) for n in range(len(tables)))
    with suppress(TimeoutError):
        await asyncio.wait_for(together(map(play, tables, pauses)), seconds)
