"""Writes the database that stands for a new format: `python -m tests.releases.write_database FILE`.

Those already kept are never written again: every later release must open them as they are.
"""

import asyncio
import sqlite3
import sys
from contextlib import closing
from tempfile import TemporaryDirectory

from telebot.hosting import bans
from tests.harness.championship import ChampionshipInChat
from tests.harness.world import World

BANNED_USER, BANNED_GROUP = 6_000_000_001, -1_003_000_000_001
CLUB = -1_003_000_000_002


async def play(world):
    """Leaves a table in every state."""
    await world.game("truc", world.eli, world.fran)
    await world.wait(900)  # until it pauses
    finished = await world.game("truc", world.ane, world.ben)
    await finished.play_out()
    taxed = await world.game("kakajale", *world.people[:3])
    await taxed.play_out()
    await taxed.play_again()
    await taxed.tap(world.dani, "Join")
    await taxed.tap(world.ben, "My panel")
    for _ in range(3):
        await taxed.move()
    await world.lobby("kakajale", world.dani, world.eli)
    solo = await world.solo("truc", world.ane)
    await solo.play_until(lambda table: table.state.public.request is not None)
    for telegram_id in (BANNED_USER, BANNED_GROUP):
        await world.parts.database.run(bans.add, telegram_id, world.clock.now())
    await hold_contests(world)


async def hold_contests(world):
    """A knockout with a match called in private and one under way in its group, and more outside it."""
    club = await world.add_group("Club", id=CLUB)
    for user in (world.cris, world.fran):
        await world.whisper(user, "/start")
    cup = await ChampionshipInChat.start(world, "truc", *world.people[2:], chat=club)
    await cup.turn_up((await cup.matches())[3])
    await world.say(world.ben, "/nextgame", club)
    await world.invitation("kakajale", world.cris)
    await world.whisper(world.fran, "/daily")


async def write(target):
    with TemporaryDirectory() as folder:
        world = World(f"sqlite:///{folder}/bot.db")
        await world.start()
        await play(world)
        await world.stop_bot()
        await world.sandbox.stop()
        with closing(sqlite3.connect(f"{folder}/bot.db")) as database:
            database.execute("VACUUM INTO ?", [target])


if __name__ == "__main__":
    asyncio.run(write(sys.argv[1]))
