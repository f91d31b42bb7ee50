"""Whether the ranks slow down as history grows."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import closing
from functools import partial
from statistics import median
from tempfile import TemporaryDirectory

from telebot.features.ranks.screens import full_answer, page, ratings
from telebot.features.ranks.standings import best, careers_of
from telebot.games import GAMES
from telebot.players.players import Groups, Players
from telebot.runtime.translations import words_in
from telebot.store.database import Database
from telebot.store.migrate import migrate
from tests.benchmarks.results import Measure, Result, progress
from tests.benchmarks.samples import ranks as rank_sample

_SMALL, _LARGE = (10_000, 2000), (100_000, 20_000)  # games and players
_FEWEST_PLAYERS = 50


def measure() -> Result:
    small, large = milliseconds(*_SMALL), milliseconds(*_LARGE)
    measures = []
    for name, before in small.items():
        label = f"ranks, {name}: at {_LARGE[0]:,} games ({large[name]:.2f} ms) over {_SMALL[0]:,}"
        measures.append(Measure(f"ranks_{name}_scaling", label, large[name] / before, "at most", 2))
    return Result(measures, {"ranks_ms_by_games": {_SMALL[0]: small, _LARGE[0]: large}})


def milliseconds(games: int, players: int, repeats: int = 101) -> dict[str, float]:
    """Median processor milliseconds for the heaviest player and the biggest group: all but the network.

    A group's ratings have no picture, so they have one figure. Not for a thread with an event loop.
    """
    if not _FEWEST_PLAYERS <= players <= games:
        raise ValueError(f"it takes {_FEWEST_PLAYERS} players or more, and at least as many games")
    progress(f"ranks: {games:,} games among {players:,} players")
    with TemporaryDirectory() as folder, closing(Database(f"sqlite:///{folder}/ranks.db")) as database:
        migrate(database)
        asyncio.run(database.run(rank_sample.fill, games, players))
        return asyncio.run(_time_commands(database, repeats))


async def _time_commands(database: Database, repeats: int) -> dict[str, float]:
    words = words_in("eu")

    async def rank(draw: bool) -> None:
        player = await Players(database, words.language).find(rank_sample.HEAVY_PLAYER)  # nothing cached
        assert player is not None
        careers = await database.run(careers_of, player.id, GAMES)
        for screen in full_answer(GAMES, player, careers, page(GAMES, player, careers, {}, (), words), words):
            if draw and screen.picture:
                screen.picture()

    async def ranking() -> None:
        await Players(database, words.language).find(rank_sample.HEAVY_PLAYER)
        group = await Groups(database, words.language, 60).find(-rank_sample.BIG_GROUP)
        assert group is not None
        ratings(GAMES, await database.run(best, group.id, GAMES), None, (), words)

    return {
        "rank_ms": await _median_ms(partial(rank, draw=True), repeats),
        "rank_without_picture_ms": await _median_ms(partial(rank, draw=False), repeats),
        "ranking_ms": await _median_ms(ranking, repeats),
    }


async def _median_ms(work: Callable[[], Awaitable[None]], repeats: int) -> float:
    times = []
    for _ in range(repeats):
        start = time.process_time()  # The file is in the system's cache, so nothing waits but for a core.
        await work()
        times.append(1000 * (time.process_time() - start))
    return median(times)
