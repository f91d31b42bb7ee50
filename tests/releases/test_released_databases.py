"""A database written by any release opens whole, live games included."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic.script import ScriptDirectory

from telebot.store import migrations
from telebot.tables.public import Status
from tests.harness.table import TableInChat

KEPT = sorted(Path(__file__).parent.glob("format-*.sqlite3"))


def test_the_present_format_is_among_those_kept():
    head = ScriptDirectory(migrations.__path__[0]).get_current_head()
    assert KEPT[-1].stem == f"format-{head}"


@pytest.mark.sqlite_only
@pytest.mark.parametrize("kept", KEPT, ids=lambda path: path.stem)
async def test_it_opens_and_every_game_plays_on(world, kept):
    path = world.services.database.url.database
    for _ in range(50):  # This sandbox never saw the old boards, so their numbers must go to other messages.
        world.ane.say(world.group, "chatter")
    await world.whisper(world.ane, "chatter")
    await world.stop_bot()
    shutil.copy(kept, path)
    with closing(sqlite3.connect(path)) as database:
        steps = database.execute("SELECT game_id, text FROM step ORDER BY game_id, number").fetchall()
    world.clock.time += 3600
    await world.start_bot()
    await world.whisper(world.ane, "/table")

    stored = [*await world.tables(), *await world.tables(world.ane.private)]
    assert [table.status for table in stored] == ["paused", "over", "playing", "lobby", "playing"]
    for table in filter(lambda one: one.game, stored):
        assert [step.text for step in table.log] == [text for game, text in steps if game == table.game.id]
    assert "Ben" in (await world.say(world.ane, "/ranking")).text
    assert "Games won" in (await world.whisper(world.ben, "/my_rank")).text

    paused, _, taxed, lobby = (TableInChat(world, world.group, table.id) for table in stored[:4])
    await paused.tap(world.eli, "Resume")
    await lobby.tap(world.dani, "Start")
    for table in (paused, taxed, lobby, TableInChat(world, world.ane.private, stored[4].id)):
        await table.play_out()
    await taxed.tap(world.dani, "Play again")
    assert (await taxed.get()).status is Status.PLAYING
