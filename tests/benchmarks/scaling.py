"""CPU per tap at many live tables over that at few."""

from contextlib import AsyncExitStack

from tests.benchmarks import crowd
from tests.benchmarks.results import Measure, Result, progress
from tests.benchmarks.rig import Rig, empty_rig
from tests.benchmarks.table import Table
from tests.benchmarks.tasks import each

# On a short clock the first tables would time out before the last were loaded.
_TURN_SECONDS = 3600
_MOVES_A_TABLE = 2
_SLICES = 5
_AT_ONCE = 16


async def measure(few: int = 1000, many: int = 10_000) -> Result:
    """Every table makes the same number of moves, so both bots see the same stage of the same games."""
    async with AsyncExitStack() as stack:
        small, large = [await stack.enter_async_context(empty_rig()) for _ in range(2)]
        tables: dict[Rig, list[Table]] = {}
        for rig, count in ((small, few), (large, many)):
            progress(f"scaling: loading {count:,} tables")
            tables[rig] = await crowd.fill(rig, count, TURN_SECONDS=_TURN_SECONDS)
            await stack.enter_async_context(rig.running(TURN_SECONDS=_TURN_SECONDS))
            await each(tables[rig], Table.look_at_cards, _AT_ONCE)  # A table is loaded when it is needed.
        before = {rig: (rig.cpu_seconds(), rig.moves) for rig in tables}
        for number in range(1, _MOVES_A_TABLE + 1):
            progress(f"scaling: move {number} of {_MOVES_A_TABLE} at every table")
            for first in range(_SLICES):  # The bots take turns, so that noise hits both.
                for own in tables.values():
                    await each(own[first::_SLICES], Table.move, _AT_ONCE)
        at_few, at_many = (
            1000 * (rig.cpu_seconds() - cpu_seconds) / (rig.moves - moves)
            for rig, (cpu_seconds, moves) in before.items()
        )
        megabytes = large.megabytes()
    label = f"CPU per tap at {many:,} tables ({at_many:.2f} ms) over that at {few:,} ({at_few:.2f} ms)"
    return Result(
        [Measure("cpu_scaling", label, at_many / at_few, "at most", 1.2)],
        {"cpu_ms_per_tap_by_tables": {few: at_few, many: at_many}, "scaling_memory_mb": megabytes},
    )
