"""Whether finished games leave anything behind in memory."""

from statistics import linear_regression

from tests.benchmarks.load import MOST_MEGABYTES
from tests.benchmarks.results import Measure, Result, progress
from tests.benchmarks.rig import our_bot
from tests.benchmarks.table import HastyTrucPlayer, Table, open_tables
from tests.benchmarks.tasks import each

_FLAT = 0.5  # MB per 1,000 games: less than it would take to keep even the shortest game of each
_READINGS = 40
_MOVES_A_GAME = 3


async def measure(games: int = 10_000, count: int = 50) -> Result:
    curve: dict[int, float] = {}
    async with our_bot() as rig:
        tables = await open_tables(rig, count, (HastyTrucPlayer,))
        for reading in range(1, _READINGS + 1):
            games_each = -(-(games * reading // _READINGS - rig.games) // count)
            for _ in range(games_each * _MOVES_A_GAME):
                await each(tables, Table.move, count)
            curve[rig.games] = rig.megabytes()
            if reading % 4 == 0:
                progress(f"memory: {curve[rig.games]:.1f} MB after {rig.games:,} games")
    # Caches of fixed size are still filling in the first half.
    slope = _slope({played: size for played, size in curve.items() if played >= games / 2})
    peak_label = f"memory in MB, the most over {rig.games:,} finished games"
    slope_label = "its slope over the second half, in MB per 1,000 games"
    return Result(
        [
            Measure("games_memory_mb", peak_label, max(curve.values()), "under", MOST_MEGABYTES),
            Measure("memory_slope_mb_per_1000_games", slope_label, slope, "under", _FLAT),
        ],
        {"memory_whole_slope_mb_per_1000_games": _slope(curve), "memory_mb_by_games": curve},
    )


def _slope(curve: dict[int, float]) -> float:
    return 1000 * linear_regression(list(curve), list(curve.values())).slope
