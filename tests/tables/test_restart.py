"""A start loads no table and redraws no board that it need not."""

import re

import pytest

from telebot.tables import storage
from telebot.tables.public import Status, Wait
from telebot.tables.turns import time_out_at

HOUR = 3600


def drawn_since(world, count):
    return [call.method for call in world.sandbox.calls[count:] if call.method.startswith(("send", "edit"))]


def timeouts(table):
    return sum(step.source == "timeout" for step in table.log)


async def countdown(table):
    """The seconds that its board says are left."""
    return int(re.search(r'unix="(\d+)"', (await table.board()).html)[1]) - table.world.clock.date()


async def test_a_board_that_is_up_to_date_gets_one_edit_for_its_countdown_which_runs_whole(world):
    table = await world.game("truc", world.ane, world.ben)
    await table.move("raise")
    calls, seconds = len(world.sandbox.calls), (await table.get()).settings.turn_seconds
    await world.wait(10)
    await world.restart(down_for=HOUR)
    assert drawn_since(world, calls) == ["editMessageMedia"]
    assert await countdown(table) == pytest.approx(seconds, abs=1)
    await world.wait(seconds - 1)
    assert timeouts(await table.get()) == 0
    await world.wait(2)
    assert timeouts(await table.get()) == 1


async def test_each_countdown_at_a_private_table_is_put_right(world):
    table = await world.invitation("truc", world.ane, world.ben)
    await table.tap(world.ane, "Start")
    await world.restart(down_for=HOUR)
    ends = time_out_at(await table.get(), world.clock.now())
    for user in (world.ane, world.ben):
        assert f'unix="{round(ends)}"' in (await table.board(user)).html


async def test_what_a_board_shows_is_written_soon_even_without_a_clean_stop(world, monkeypatch):
    table = await world.solo("truc", world.ane)
    await table.move()
    await table.on_turn()
    await world.wait(3)

    async def killed():
        pass

    monkeypatch.setattr(world.parts.boards, "note_shown", killed)
    calls = len(world.sandbox.calls)
    await world.restart()
    assert await table.on_turn() == world.ane
    assert drawn_since(world, calls) == []
    assert (await table.get()).round.shown_step == (await table.get()).step


async def test_a_board_that_is_behind_is_drawn_before_its_clock_starts(world):
    table = await world.game("truc", world.ane, world.ben)
    world.sandbox.fail(chat=world.group, times=1000)
    await table.move("raise")
    await world.restart(down_for=HOUR)
    await world.wait(120)
    assert (await table.get()).clock.wait is Wait.PENDING and not await table.is_drawn()
    world.sandbox.faults.planned.clear()
    await table.on_turn()
    assert await table.key("accept") and timeouts(await table.get()) == 0


@pytest.mark.parametrize("restarts", [1, 3])
async def test_a_slow_game_stays_on_disk_until_its_time_is_nearly_up(make_world, restarts):
    world = await make_world(turn_seconds=HOUR)
    table = await world.game("truc", world.ane, world.ben)
    await world.wait(HOUR / 2)
    for _ in range(restarts):
        await world.restart(down_for=120)
    loaded = []
    world.parts.tables.on_load.append(loaded.append)
    assert not world.parts.messages.cache
    await world.wait(HOUR / 2 - 600)
    assert loaded == []
    await world.wait(595)
    assert [one.id for one in loaded] == [table.id] and timeouts(await table.get()) == 0
    await world.wait(10)
    assert timeouts(await table.get()) == 1


async def test_after_a_long_downtime_its_countdown_is_put_right_once_the_start_is_over(make_world):
    world = await make_world(turn_seconds=HOUR)
    table = await world.game("truc", world.ane, world.ben)
    await world.wait(HOUR / 2)
    await world.restart(down_for=10 * HOUR)
    assert not world.parts.tables.is_loaded(table.id)
    await world.wait(61)
    assert world.parts.tables.is_loaded(table.id)
    left = await countdown(table)
    await world.wait(left - 1)
    assert timeouts(await table.get()) == 0
    await world.wait(2)
    assert timeouts(await table.get()) == 1 and left == pytest.approx(HOUR / 2, abs=120)


async def test_a_lobby_that_nobody_comes_back_to_still_closes(world):
    table = await world.lobby("kakajale", world.ane)
    await world.restart(down_for=HOUR)
    await world.wait(16 * 60)
    assert (await table.get()).status is Status.CLOSED


async def test_a_panel_that_is_behind_is_drawn_though_its_board_is_not(make_world):
    world = await make_world(turn_seconds=HOUR)
    table = await world.game("truc", world.ane, world.ben)
    mover = await table.on_turn()
    panel = await world.whisper(mover, f"/start hand_{table.id}")
    world.sandbox.fail(chat=mover.private, times=1000)
    await table.move("raise")
    await world.wait(3)
    assert await table.is_drawn()
    await world.stop_bot()
    world.sandbox.faults.planned.clear()
    assert "Your turn" in panel.text
    await world.start_bot()
    await world.wait(1)
    assert "Your turn" not in panel.text


async def test_a_table_that_cannot_be_loaded_keeps_no_other_from_it(world, monkeypatch):
    world.expects_logged_errors = True
    groups = [await world.add_group(f"Group {number}") for number in range(6)]
    broken, *sound = [await world.game("truc", world.ane, world.ben, chat=group) for group in groups]
    load = storage.load

    def load_all_but_one(session, games, formats, table_id):
        assert table_id != broken.id
        return load(session, games, formats, table_id)

    monkeypatch.setattr(storage, "load", load_all_but_one)
    await world.restart()
    assert all(world.parts.tables.is_loaded(table.id) for table in sound)
