"""How soon a move reaches the other pages at its table, the memory that takes, and a first visit's size."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random
from statistics import median
from time import perf_counter, process_time

import psutil

from telebot.runtime import open_files
from telebot.runtime.translations import LANGUAGES
from tests.benchmarks.crowd import database_of
from tests.benchmarks.live.browser import first_visits
from tests.benchmarks.live.page import Pages, free_address, open_pages
from tests.benchmarks.live.table import LiveTable
from tests.benchmarks.results import BenchError, Measure, Result, percentile_99, progress
from tests.benchmarks.rig import LATENCY, Pace, Rig, our_bot
from tests.benchmarks.table import KakajalePlayer, Table, TrucPlayer, open_tables
from tests.benchmarks.tasks import each, task_group, together

# Reminders come as on the usual clock, but nobody times out while the tables are being opened.
_TURN_SECONDS = 300
_AT_ONCE = 8  # visits or moves, before the run
_FILES_A_TABLE = 8  # its sockets, and connections for its pictures
# Past any of these, the measuring process or the machine may be much of what is measured.
_MOST_OWN_SHARE, _MOST_OWN_LAG_MS, _MOST_OTHERS_SHARE = 0.5, 20, 0.25


class _RealTime:
    def now(self) -> float:
        return perf_counter()

    def call_later(self, delay: float, callback: Callable[[], object]) -> None:
        asyncio.get_running_loop().call_later(delay, callback)


@dataclass
class _Run:
    waits: list[float] = field(default_factory=list)  # in ms, one for each move
    lags: list[float] = field(default_factory=list)  # in ms: how late this process was for each
    held_back: int = 0  # moves that had to wait for a table with a person to move
    megabytes: float = 0


async def measure(count: int, rate: int, seconds: int, spread: int, pace: Pace) -> Result:
    """`rate` is in moves a second. The tables start it from none to `spread` moves into their games."""
    open_files.allow(1024 + _FILES_A_TABLE * count)
    port, url = free_address()
    async with (
        our_bot(pace, TURN_SECONDS=_TURN_SECONDS, HTTP_PORT=port, WEB_APP_URL=url) as rig,
        open_pages(url, _RealTime()) as pages,
    ):
        progress(f"live: opening {count:,} tables")
        truc = Table(rig, count, TrucPlayer)
        await truc.open()
        in_chat = await open_tables(rig, count, [KakajalePlayer])
        tables = await _gather(rig, pages, in_chat, spread)
        # The last table is the furthest on, so its first snapshot has the longest history.
        visits = await first_visits(rig, pages, {"kakajale": in_chat[-1], "truc": truc})

        progress(f"live: {rate} moves a second for {seconds} s")
        rig.sandbox.latency, rig.games, received = LATENCY, 0, _bytes_received(pages)
        bot_seconds, own_seconds, start = rig.cpu_seconds(), process_time(), perf_counter()
        machine_seconds = _machine_seconds()
        run = await _move_at_random(rig, tables, rate, seconds)
        took, received = perf_counter() - start, _bytes_received(pages) - received
        bot_share, own_share = (rig.cpu_seconds() - bot_seconds) / took, (process_time() - own_seconds) / took
        others_share = max(0, (_machine_seconds() - machine_seconds) / took - bot_share - own_share)
        _check_the_log(rig)
    sockets, own_lag = len(pages.opened), percentile_99(run.lags)
    worst = max(visits, key=lambda name: sum(visits[name]))
    label = f"move to every other page in ms, 99th percentile, {count:,} tables and {sockets:,} sockets"
    is_starved = (
        own_share > _MOST_OWN_SHARE or own_lag > _MOST_OWN_LAG_MS or others_share > _MOST_OTHERS_SHARE
    )
    return Result(
        [
            Measure("live_p99_ms", label, percentile_99(run.waits), "under", 100),
            Measure("live_memory_mb", "memory in MB at that load", run.megabytes, "under", 300),
            Measure("live_first_visit_kb", f"first visit in KB ({worst})", sum(visits[worst]), "under", 500),
        ],
        {
            "live_median_ms": median(run.waits),
            "live_worst_ms": max(run.waits),
            "live_moves": len(run.waits),
            "live_moves_held_back": run.held_back,
            "live_moves_a_second": len(run.waits) / took,
            "live_sockets": sockets,
            "live_games_finished": rig.games,
            "live_429s": rig.too_many_requests,
            "live_share_of_a_core": bot_share,
            "live_own_share_of_a_core": own_share,
            "live_others_share_of_a_core": others_share,
            "live_own_lag_p99_ms": own_lag,
            "live_page_kb_a_move": received / 1000 / len(run.waits) / KakajalePlayer.seats,
            "live_first_visits": {name: visit._asdict() for name, visit in visits.items()},
        },
        [
            f"live: the median is {median(run.waits):.1f} ms, at {len(run.waits) / took:.0f} moves a second "
            f"and with the bot on {bot_share:.0%} of a core. The measuring process used {own_share:.0%} and "
            f"lagged by {own_lag:.1f} ms at the 99th percentile, and other processes used {others_share:.0%}"
            f"{': STARVED' if is_starved else ''}."
        ],
    )


async def _gather(rig: Rig, pages: Pages, in_chat: Sequence[Table], spread: int) -> list[LiveTable]:
    """Everyone opens their page, and the tables spread over a game, so that a run has its endings."""
    tables = [LiveTable(rig, table) for table in in_chat]
    movers = asyncio.Semaphore(_AT_ONCE)

    async def visit(number: int) -> None:
        await tables[number].open(pages, LANGUAGES[number % len(LANGUAGES)])

    async def play_ahead(number: int) -> None:
        await tables[number].until_a_turn()
        for _ in range(number * spread // len(tables)):
            async with movers:
                await tables[number].move()
            await tables[number].until_a_turn()

    progress("live: opening their pages")
    await each(range(len(tables)), visit, _AT_ONCE)
    await together(map(play_ahead, range(len(tables))))
    return tables


async def _move_at_random(rig: Rig, tables: Sequence[LiveTable], rate: int, seconds: int) -> _Run:
    """An open loop: the times are drawn beforehand and wait for no answer, only for a table with a turn."""
    rng, run = Random(0), _Run()
    times = sorted(rng.uniform(0, seconds) for _ in range(rate * seconds))
    ready = asyncio.Queue[LiveTable]()
    for table in rng.sample(tables, len(tables)):
        ready.put_nowait(table)

    async def move(table: LiveTable) -> None:
        run.waits.append(1000 * await table.move())
        resting.add(rest := group.create_task(table.until_a_turn()))
        rest.add_done_callback(lambda _: ready.put_nowait(table))

    start = found_at = perf_counter()
    resting = set[asyncio.Task[None]]()
    async with task_group() as group:
        async with task_group() as moves:
            for number, due in enumerate(times):
                await asyncio.sleep(start + due - perf_counter())
                run.lags.append(1000 * max(0, perf_counter() - max(start + due, found_at)))
                run.held_back += ready.empty()
                moves.create_task(move(await ready.get()))
                found_at = perf_counter()
                if number % rate == 0:
                    run.megabytes = max(run.megabytes, rig.megabytes())
        for rest in resting:  # Waiting for these would dilute the shares of a core.
            rest.cancel()
    run.megabytes = max(run.megabytes, rig.megabytes())
    return run


def _machine_seconds() -> float:
    times = psutil.cpu_times()
    return times.user + times.system


def _bytes_received(pages: Pages) -> int:
    return sum(page.bytes_received for page in pages.opened)


def _check_the_log(rig: Rig) -> None:
    with database_of(rig) as database:
        (stored,) = database.execute("SELECT count(*) FROM step WHERE source = 'player'").fetchone()
    if stored != rig.moves:
        raise BenchError(f"{rig.moves:,} moves were made, and the database has {stored:,}")
