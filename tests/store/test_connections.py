"""A move on PostgreSQL, while its connection waits or drops."""

import asyncio
from dataclasses import replace

import pytest

from telebot.store.players import lock_players
from tests.store.wire import Wire

pytestmark = pytest.mark.postgres_only

MOVE = b"INSERT INTO step"


@pytest.fixture
async def wire(world):
    async with Wire(world.settings.database_url) as wire:
        world.settings = replace(world.settings, database_url=wire.url)
        await world.restart()
        yield wire
        await world.stop_bot()


async def test_moves_in_different_chats_do_not_wait_for_each_other(world, wire):
    groups = [await world.add_group(f"Group {number}") for number in range(3)]
    tables = [
        await world.game("truc", *world.people[2 * n : 2 * n + 2], chat=one) for n, one in enumerate(groups)
    ]
    moves = [(await one.on_turn(), await one.board(), await one.key("low")) for one in tables]
    all_under_way = asyncio.Barrier(len(moves))

    async def hold(request):
        if MOVE in request:
            await all_under_way.wait()

    wire.on_request = hold
    taps = [user.tap(board, key) for user, board, key in moves]
    await world.wait(0.01)
    assert [tap.text[:2] for tap in taps] == ["✔️"] * len(moves)


async def test_a_connection_that_was_dropped_while_idle_costs_no_tap(world, wire):
    table = await world.game("truc", world.ane, world.ben)
    user = await table.on_turn()
    await wire.hang_up()
    assert (await table.press(user, "low")).text.startswith("✔️")


@pytest.mark.parametrize(("lost", "steps"), [("on_request", 1), ("on_answer", 2)])
async def test_a_connection_that_drops_in_mid_move_loses_nothing_and_doubles_nothing(
    world, wire, lost, steps
):
    table = await world.game("truc", world.ane, world.ben)
    user, board, key = await table.on_turn(), await table.board(), await table.key("low")

    asked = []

    async def cut(request):
        asked.append(request)
        if b"COMMIT" in request and any(MOVE in one for one in asked):
            setattr(wire, lost, None)
            raise ConnectionResetError

    setattr(wire, lost, cut)
    assert "Try again" in (await world.tap(user, board, key)).text
    assert (await table.get()).step == steps
    await world.tap(user, board, data=key.data)
    await world.restart()
    assert (await table.get()).step == 2


async def test_a_read_that_locks_keeps_its_lock_to_the_end_of_the_work(world):
    def lock_from_elsewhere(session):
        assert lock_players(session, [player])
        with database.engine.connect() as other:
            return other.exec_driver_sql("SELECT id FROM player FOR UPDATE SKIP LOCKED").all()

    await world.lobby("truc", world.ane)
    database, player = world.parts.database, await world.player_id(world.ane)
    assert await database.run(lock_from_elsewhere) == []
