"""Tries what the bot's features need of this machine, by doing a little of each one's work."""

import asyncio
from concurrent.futures import BrokenExecutor
from contextlib import closing
from random import Random

from engine import State
from telebot import pictures
from telebot.errors import HostError
from telebot.games import GAMES
from telebot.games.card_game import CardGame
from telebot.pictures import sprites
from telebot.pictures.art.emblems import robot
from telebot.runtime import open_files
from telebot.runtime.translations import words_in
from telebot.tables.bot_pool import BotPool

_WORKER_SECONDS = 60
_MOST_SKEW_SECONDS = 60


async def examine_pictures() -> str:
    def draw() -> None:
        for game in GAMES.values():
            pictures.table(game.pictures, game.pictures.table.subject(_dealt(game).public), words_in("en"))
        sprites.emblem(robot)

    try:
        await asyncio.wrap_future(pictures.DRAWING_THREAD.submit(draw))
    except Exception as error:
        raise HostError(
            f"They cannot be drawn ({error!r}): install a Pillow with JPEG, WebP and FreeType, as PyPI's are"
        ) from None
    return "they can be drawn"


async def examine_workers() -> str:
    with closing(BotPool(workers=1)) as pool:
        try:
            async with asyncio.timeout(_WORKER_SECONDS):
                for game in GAMES.values():
                    state = _dealt(game)
                    for level in game.rules.SLOW_LEVELS:
                        await pool.think(game.rules.BOTS[level], state.view(state.turn or 0), seed=0)
        except (OSError, BrokenExecutor, NotImplementedError, RuntimeError) as error:
            raise HostError(
                f"Hard bots and reviews cannot start their process ({error!r}): "
                "allow the bot more processes and memory, and a /dev/shm that it can write to"
            ) from None
    return "hard bots and reviews can think"


def examine_open_files() -> str:
    if (allowed := open_files.allow()) < open_files.FEWEST:
        raise HostError(f"The limit is {allowed}: raise it to {open_files.FEWEST} or more, as with ulimit -n")
    return f"{allowed:,} are allowed"


def refuse_wrong_clock(seconds_ahead: float) -> None:
    """Countdowns, the day's deal and the live table's signatures go by the wall clock."""
    if abs(seconds_ahead) > _MOST_SKEW_SECONDS:
        way = "ahead of" if seconds_ahead > 0 else "behind"
        raise HostError(f"It is {abs(seconds_ahead) / 60:,.0f} min {way} Telegram's: have it set by NTP")


def _dealt(game: CardGame) -> State:
    state = game.rules.ENGINES[max(game.rules.ENGINES)]()
    return state.deal(state.shuffle(Random(0)))
