"""Whether the ranks slow down as history grows."""

from tests.benchmarks.rank_timing import measure as measure_ranks
from tests.benchmarks.results import Measure, Result, progress

_SMALL, _LARGE = (10_000, 2000), (100_000, 20_000)


def measure() -> Result:
    small, large = _milliseconds(*_SMALL), _milliseconds(*_LARGE)
    measures = []
    for name, before in small.items():
        label = f"ranks, {name}: at {_LARGE[0]:,} games ({large[name]:.2f} ms) over {_SMALL[0]:,}"
        measures.append(Measure(f"ranks_{name}_scaling", label, large[name] / before, "at most", 2))
    return Result(measures, {"ranks_ms_by_games": {_SMALL[0]: small, _LARGE[0]: large}})


def _milliseconds(games: int, players: int) -> dict[str, float]:
    progress(f"ranks: {games:,} games among {players:,} players")
    return measure_ranks(games, players)
