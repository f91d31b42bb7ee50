"""Times the rank commands on a database of a given size."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import closing
from functools import partial
from statistics import median
from tempfile import TemporaryDirectory

from telebot.games import GAMES
from telebot.players.groups import Groups
from telebot.players.players import Players
from telebot.ranks.leaderboard import leaderboards
from telebot.ranks.profile import careers_of
from telebot.runtime.translations import words_in
from telebot.screens.leaderboard import leaderboard
from telebot.screens.ranks import full_answer
from telebot.store.database import Database
from telebot.store.migrate import migrate
from tests.benchmarks.samples import ranks as rank_sample

_FEWEST_PLAYERS = 50
_REPEATS = 101


def measure(games: int, players: int) -> dict[str, float]:
    """Median processor milliseconds for the heaviest player and the biggest group: all but the network.

    The leaderboard has no picture, so it has just the one figure. Not for a thread with an event loop.
    """
    if not _FEWEST_PLAYERS <= players <= games:
        raise ValueError(f"it takes {_FEWEST_PLAYERS} players or more, and at least as many games")
    with TemporaryDirectory() as folder, closing(Database(f"sqlite:///{folder}/ranks.db")) as database:
        migrate(database)
        asyncio.run(database.run(rank_sample.fill, games, players))
        return asyncio.run(_measure(database))


async def _measure(database: Database) -> dict[str, float]:
    words = words_in("eu")

    async def rank(draw: bool) -> None:
        player = await Players(database, words.language).find(rank_sample.HEAVY_PLAYER)  # nothing cached
        assert player is not None
        for screen in full_answer(GAMES, player, await database.run(careers_of, player.id, GAMES), words):
            if draw and screen.picture:
                screen.picture()

    async def ranking() -> None:
        await Players(database, words.language).find(rank_sample.HEAVY_PLAYER)
        group = await Groups(database, words.language, 60).find(-rank_sample.BIG_GROUP)
        assert group is not None
        leaderboard(GAMES, await database.run(leaderboards, group.id, GAMES, rank_sample.NOW), None, words)

    return {
        "rank_ms": await _median_ms(partial(rank, draw=True)),
        "rank_without_picture_ms": await _median_ms(partial(rank, draw=False)),
        "ranking_ms": await _median_ms(ranking),
    }


async def _median_ms(work: Callable[[], Awaitable[None]]) -> float:
    times = []
    for _ in range(_REPEATS):
        start = time.process_time()  # The file is in the system's cache, so nothing waits but for a core.
        await work()
        times.append(1000 * (time.process_time() - start))
    return median(times)
