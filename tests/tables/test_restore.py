"""The database goes back in time, and the chats do not."""

import sqlite3
from contextlib import closing

import pytest

from telebot.store.game_log import Source
from tests.harness.table import key_of

pytestmark = pytest.mark.sqlite_only


@pytest.fixture
async def backup(world):
    """`take` copies the database, and `restore` starts the bot on that copy."""
    world.expected_errors = ["message to edit not found", "message to delete not found", "not modified"]

    class Backup:
        async def take(self, while_stopped=False):
            await world.wait(3)
            if while_stopped:
                await world.stop_bot()
            with closing(sqlite3.connect(world.parts.database.url.database)) as live:
                live.backup(copy)
            if while_stopped:
                await world.start_bot()

        async def restore(self, unnoticed=True):
            """An `unnoticed` one is like PostgreSQL's, where no file tells of it."""
            path = world.parts.database.url.database
            await world.stop_bot()
            with closing(sqlite3.connect(path)) as live:
                [(mark,)] = live.execute("PRAGMA application_id")
                copy.backup(live)
                if unnoticed:
                    live.execute(f"PRAGMA application_id = {mark}")
            world.clock.time += 1
            await world.start_bot()

    with closing(sqlite3.connect(":memory:")) as copy:
        yield Backup()


def move_button(message):
    return next(one for row in message.buttons for one in row if key_of(one))


def step_shown(message):
    return int(move_button(message).data.split(":")[3])


@pytest.mark.parametrize("venue", ["group", "solo", "private"])
async def test_a_screen_that_is_ahead_is_redrawn_at_the_first_tap(world, backup, venue):
    if venue == "private":
        table = await world.invitation("truc", world.ane, world.ben)
        await table.tap(world.ane, "Start")
    else:
        table = await (world.solo("truc", world.ane) if venue == "solo" else world.game("truc", world.ane))
    user, step = await table.on_turn(), (await table.get()).step
    await backup.take()
    for _ in range(3):
        await table.move()
    await table.on_turn()
    chat = world.group if venue == "group" else user.private
    ahead, button = world.last(chat), move_button(world.last(chat))
    await backup.restore()

    await world.tap(user, ahead, button)
    assert step_shown(world.last(chat)) == (await table.get()).step == step
    await table.play_on()


async def test_a_podium_that_is_ahead_gives_way_to_the_game(world, backup):
    table = await world.game("truc", world.ane, world.ben)
    await backup.take()
    await table.skip_to_end()
    podium = world.last()
    again = podium.button("Play again")
    await backup.restore()
    await world.tap(world.ane, podium, again)
    assert step_shown(world.last()) == 1


@pytest.mark.parametrize("clock", [60, 24 * 3600])
@pytest.mark.parametrize("while_stopped", [False, True])
async def test_a_timed_turn_is_shown_again_with_no_tap(world, backup, clock, while_stopped):
    await world.choose(world.ane, world.group, turn_seconds=clock)
    table = await world.game("truc", world.ane, world.ben)
    await backup.take(while_stopped)
    await table.move()
    await backup.restore(unnoticed=False)
    await world.wait(1)
    assert step_shown(world.last()) == 1


@pytest.mark.parametrize("restarts_again", [False, True])
async def test_a_lost_button_plays_nothing_when_the_game_reaches_its_step_again(
    world, backup, restarts_again
):
    table = await world.game("truc", world.ane, world.ben)
    await backup.take()
    await table.press(await table.on_turn(), "low")
    lost = await world.say(world.ane, "/table")
    await backup.restore()
    await world.say(world.ane, "/table")
    await table.press(await table.on_turn(), "high")
    user = await table.on_turn()
    if restarts_again:
        await world.restart(down_for=5)

    assert step_shown(lost) == (await table.get()).step
    assert "moved on" in (await table.press(user, "low", lost)).text
    assert [step.source for step in (await table.get()).log] == [Source.DEAL, Source.PLAYER]
    assert lost.deleted


async def test_the_board_of_a_table_that_was_lost_goes_when_it_is_tapped(world, backup):
    await backup.take()
    board = await (await world.game("truc", world.ane, world.ben)).board()
    await backup.restore()
    await world.game("truc", world.ane, world.ben)
    assert "no longer exists" in (await world.tap(world.ane, board, move_button(board))).text
    assert board.deleted


async def test_a_copy_of_the_whole_disk_is_known_by_its_old_heartbeat(world):
    await world.choose(world.ane, world.group, turn_seconds=24 * 3600)
    board = await (await world.game("truc", world.ane, world.ben)).board()
    await world.stop_bot()
    with closing(sqlite3.connect(world.parts.database.url.database)) as live, live:
        live.execute("UPDATE heartbeat SET stopped = false")
    world.clock.time += 3600
    await world.start_bot()
    assert board.deleted and step_shown(world.last()) == 1
