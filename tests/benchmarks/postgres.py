"""Round trips a tap, and taps a second, on a PostgreSQL that is a network away."""

from importlib.util import find_spec
from statistics import median
from subprocess import CalledProcessError

from tests.benchmarks.postgres_server import Server, find_programs
from tests.benchmarks.relay import Relay
from tests.benchmarks.results import BenchError, Result, progress
from tests.benchmarks.rig import empty_rig
from tests.benchmarks.side import Side
from tests.benchmarks.table import KakajalePlayer, TrucPlayer, open_tables, spread_over_a_game

_DELAY = 0.003


async def measure(count: int = 32, seconds: float = 12) -> Result:
    if find_spec("psycopg") is None:
        return _skipped("its driver is missing: pip install '.[postgres]' in the checkout")
    if find_programs() is None:
        return _skipped("PostgreSQL's initdb is not installed")
    try:
        with Server(fsync=True) as server:
            return await _measure(server, count, seconds)
    except CalledProcessError as error:
        raise BenchError(f"PostgreSQL could not be run: {error}") from None


async def _measure(server: Server, count: int, seconds: float) -> Result:
    relay = Relay(server.port, _DELAY)
    async with relay.listening(), empty_rig() as rig:
        rig.database_url = server.url_through(relay.port)
        async with rig.running():
            progress(f"postgres: {count} tables for {seconds:g} s, then one alone")
            tables = await open_tables(rig, count, (KakajalePlayer, TrucPlayer))
            await spread_over_a_game(tables)
            relay.delays.clear()
            busy, alone = Side(rig, tables), Side(rig, tables[:1])
            trips = []
            for side, length in ((busy, seconds), (alone, seconds / 3)):
                before = relay.round_trips
                await side.play(length)
                trips.append((relay.round_trips - before) / side.moves)
    delay = 1000 * median(relay.delays)
    return Result(
        [],
        {
            "postgres_round_trips_per_tap": trips[0],
            "postgres_taps_per_second": busy.rate,
            "postgres_cpu_ms_per_tap": busy.cpu_ms_per_tap,
            "postgres_round_trips_per_tap_alone": trips[1],
            "postgres_added_ms": delay,
        },
        [
            f"postgres: {busy.rate:.0f} taps a second, with {delay:.1f} ms added to each round trip. "
            f"A tap takes {trips[0]:.2f} round trips, and {trips[1]:.2f} at one table alone."
        ],
    )


def _skipped(reason: str) -> Result:
    return Result([], notes=[f"postgres was skipped: {reason}."])
