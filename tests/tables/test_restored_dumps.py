"""PostgreSQL's own backup and restore, with no tap to give them away."""

from dataclasses import replace

import pytest

from tests.benchmarks.postgres_server import Server
from tests.harness.postgres import run_client
from tests.tables.test_restore import step_shown

pytestmark = pytest.mark.postgres_only


async def slow_game(world):
    await world.choose(world.ane, world.group, turn_seconds=24 * 3600)
    table = await world.game("truc", world.ane, world.ben)
    await world.wait(3)
    return table


@pytest.mark.parametrize("while_stopped", [False, True])
async def test_a_timed_turn_is_shown_again(world, tmp_path, while_stopped):
    world.expected_errors = ["message to edit not found", "message to delete not found"]
    table, url, dump = await slow_game(world), world.settings.database_url, tmp_path / "dump"
    if while_stopped:
        await world.stop_bot()
    run_client("pg_dump", url, "--format=custom", "--file", dump)
    if while_stopped:
        await world.start_bot()
    await table.move()
    await world.stop_bot()
    run_client("pg_restore", url, "--clean", dump)
    await world.start_bot()
    await world.wait(1)
    assert step_shown(world.last()) == 1

    board = world.last()
    await world.restart()
    assert world.last() is board


async def test_upkeep_is_not_taken_for_a_restore(world):
    board = await (await slow_game(world)).board()
    await world.stop_bot()
    run_client("vacuumdb", world.settings.database_url, "--full", "--freeze")
    await world.start_bot()
    await world.wait(1)
    assert world.last() is board


async def test_each_move_to_a_new_server_is_noticed(world, tmp_path):
    await slow_game(world)
    dump = tmp_path / "dump"
    with Server() as first, Server() as second:
        for server in (first, second):
            board = world.last()
            await world.stop_bot()
            run_client("pg_dump", world.settings.database_url, "--format=custom", "--file", dump)
            run_client("pg_restore", server.url, dump)
            world.settings = replace(world.settings, database_url=server.url)
            await world.start_bot()
            await world.wait(1)
            assert board.deleted and step_shown(world.last()) == 1
        await world.stop_bot()
