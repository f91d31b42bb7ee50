"""A timeout, a leave and a restart in every phase of both games."""

import pytest

from telebot.store.game_log import Source
from telebot.tables.public import Status
from telebot.tables.turns import LOBBY_SECONDS
from tests.harness.reading import following, timeouts


async def tax(world):
    table = await world.game("kakajale", *world.people[:4])
    await table.skip_to_end()
    await table.play_again()
    return table


async def lead(world):
    table = await world.game("kakajale", world.ane, world.ben)
    await table.skip_until(lambda one: not following(one) and not one.state.public.opening)
    return table


def truc_after(move):
    async def phase(world):
        table = await world.game("truc", world.ane, world.ben)
        await table.move(move)
        return table

    return phase


async def confirmation(world):
    table = await world.game("truc", world.ane, world.ben)
    await table.tap(await table.on_turn(), "My remainder")
    return table


PHASES = {
    "tax": tax,
    "lead": lead,
    "pending raise": truc_after("raise"),
    "remainder": truc_after("remainder"),
    "redeal": truc_after("redeal"),
    "confirmation": confirmation,
}


@pytest.fixture(params=PHASES)
async def table(request, world):
    return await PHASES[request.param](world)


async def test_a_timeout(world, table):
    await table.on_turn()
    before = await table.get()
    await world.wait(61)
    made = (await table.get()).log[before.step]
    assert made.source is Source.TIMEOUT
    assert made.text not in ("raise", "remainder", "accept", "fold")
    await table.play_on()


async def test_a_leave(world, table):
    user, step = await table.on_turn(), (await table.get()).step
    await world.insist(user, "/leave")
    assert (await table.get()).log[step].source is Source.BOT
    await table.play_on()


async def test_a_restart_after_an_hour(world, table):
    user, before = await table.on_turn(), await table.get()
    cards = (await table.tap(user, "My cards")).text
    await world.wait(55)
    await world.restart(down_for=3600)
    assert (await table.get()).game == before.game._replace(options=(await table.get()).game.options)
    assert (await table.tap(user, "My cards")).text == cards
    await world.wait(59)
    assert (await table.get()).step == before.step
    await world.wait(2)
    assert timeouts(await table.get()) == 1
    await table.play_on()


async def test_downtime_does_not_count_against_a_lobby(world):
    table = await world.lobby("kakajale", world.ane, world.ben)
    await world.restart(down_for=2 * LOBBY_SECONDS)
    await table.tap(world.cris, "Join")
    await table.tap(world.ane, "Start")
    assert len((await table.get()).players) == 3


async def test_a_long_clock_keeps_what_it_had_left(make_world):
    world = await make_world(turn_seconds=3600)
    table = await world.game("truc", world.ane, world.ben)
    await world.wait(1800)
    await world.restart(down_for=86400)
    await world.wait(1790)
    assert timeouts(await table.get()) == 0
    await world.wait(80)
    assert timeouts(await table.get()) == 1


async def test_bots_and_solo_games_carry_on_after_a_restart(make_world):
    world = await make_world(bot_pause_seconds=1)
    solo, group = await world.solo("kakajale", world.ben), await world.game("kakajale", world.ane)
    await solo.move()
    await group.move()
    await world.restart(down_for=60)
    await group.play_on()
    await solo.play_on()
    await world.restart()
    await group.play_again()
    assert (await group.get()).status is Status.PLAYING


async def test_a_board_that_was_owed_is_drawn_at_start_up(make_world):
    world = await make_world(group_messages_per_minute=2)
    table = await world.lobby("truc", world.ane, world.ben)
    await table.tap(world.ane, "Start")
    assert "Turn:" not in await table.text()
    await world.restart(down_for=120)
    assert "Turn:" in await table.text()


async def test_a_finished_table_is_put_away_and_play_again_opens_a_new_one(world):
    table = await world.game("truc", world.ane)
    await table.skip_to_end()
    end = await table.board()
    await world.restart(down_for=86400)
    assert (await table.get()).status is Status.CLOSED
    assert "wins" in end.text
    await world.tap(world.ane, end, "Play again")
    assert [one.status for one in await world.tables()] == [Status.LOBBY]
