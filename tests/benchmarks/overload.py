"""More play than Telegram's limit over all chats allows. Games must slow down, and nothing else happen."""

import asyncio
from contextlib import suppress
from random import Random
from statistics import median
from time import perf_counter

from tests.benchmarks import crowd
from tests.benchmarks.results import BenchError, Measure, Result, percentile_99, progress
from tests.benchmarks.rig import LATENCY, Pace, empty_rig
from tests.benchmarks.table import Table
from tests.benchmarks.tasks import together

# Its reminder comes later than anyone moves and sooner than a board is drawn, so only on an unshown turn.
_TURN_SECONDS = 7
_THINKING_SECONDS = (0.5, 2)


async def measure(count: int = 300, seconds: float = 45) -> Result:
    rng, late = Random(0), list[float]()
    tapped_at: dict[Table, float] = {}
    troubles: list[BenchError] = []
    reminded: list[Table] = []

    async def play(table: Table) -> None:
        try:
            while True:
                await asyncio.sleep(rng.uniform(*_THINKING_SECONDS))
                tapped_at[table] = perf_counter()
                await table.move()
                late.append(perf_counter() - tapped_at.pop(table))
                if "🔔" in table.board.text:
                    reminded.append(table)
        except BenchError as error:  # A timeout makes a move come too late, and is a finding.
            tapped_at.pop(table)
            troubles.append(error)

    async with empty_rig() as rig:
        tables = await crowd.fill(rig, count)
        crowd.set_clocks(rig, _TURN_SECONDS)
        progress(f"overload: {count} tables in play for {seconds:g} s")
        rig.sandbox.latency = LATENCY
        rig.answer_seconds.clear()
        async with rig.running(Pace.TELEGRAM):
            with suppress(TimeoutError):
                await asyncio.wait_for(together(map(play, tables)), seconds)
            undrawn = [perf_counter() - at for at in tapped_at.values()]
            with crowd.database_of(rig) as database:
                (timeouts,) = database.execute(
                    "SELECT count(*) FROM step WHERE source = 'timeout'"
                ).fetchone()
    if not late or (troubles and not (timeouts or rig.too_many_requests)):
        raise troubles[0] if troubles else BenchError("no move was drawn")
    typical, worst = median(late), max(late + undrawn)
    label = "reminders and timeouts on turns that had not been shown"
    return Result(
        [
            Measure(
                "overload_429s", f"429s with {count} tables in play", rig.too_many_requests, "at most", 0
            ),
            Measure("overload_early_clocks", label, timeouts + len(reminded), "at most", 0),
        ],
        {
            "overload_board_median_seconds": typical,
            "overload_board_worst_seconds": worst,
            "overload_moves_per_second": len(late) / seconds,
            "overload_answer_p99_ms": 1000 * percentile_99(rig.answer_seconds),
            "overload_tables_stuck": len(troubles),
        },
        [
            f"overload: {len(late) / seconds:.1f} moves a second were drawn, {typical:.1f} s after the tap "
            f"at the median and {worst:.1f} s at worst. Tables that could not go on: {len(troubles)}."
        ],
    )
