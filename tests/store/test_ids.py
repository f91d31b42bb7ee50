"""No id that a button has carried ever means something else."""

import pytest
from sqlmodel import SQLModel, select

from telebot.store.ids import IdCounter
from tests.harness.championship import ChampionshipInChat

DAY, YEAR = 86_400, 365 * 86_400


def ids_in(session):
    names = session.exec(select(IdCounter.name)).all()
    return {name: set(session.exec(select(SQLModel.metadata.tables[name].c.id))) for name in names}


def dump(connection):
    return {one: connection.execute(one.select()).mappings().all() for one in SQLModel.metadata.sorted_tables}


def load(connection, rows):
    for table in reversed(rows):
        connection.execute(table.delete())
    for table in filter(rows.get, rows):
        connection.execute(table.insert(), rows[table])


async def make_one_of_each(world):
    """Gives the new ids, by table."""
    before = await world.parts.database.run(ids_in)
    people = [world.sandbox.add_user(name) for name in ("Gorka", "Haizea", "Iker", "Jone")]
    group = world.sandbox.add_group("Club", members=people)
    group.add_bot()
    await world.wait(0.01)
    await world.game("truc", *people[:2], chat=group)
    await ChampionshipInChat.open(world, "truc", people[2], chat=group)
    new = {name: ids - before[name] for name, ids in (await world.parts.database.run(ids_in)).items()}
    assert len(new) == 5 and all(new.values())
    return new


@pytest.mark.parametrize(
    ("down_for", "clock_error"),
    [(DAY, 0), (0, 0), (DAY, -2 * DAY), (DAY, -57 * YEAR), (DAY, 70 * YEAR)],
    ids=["later", "at once", "clock behind", "clock in 1970", "clock far ahead"],
)
async def test_after_going_back_in_time_new_things_get_new_ids(world, down_for, clock_error):
    await make_one_of_each(world)
    backup = await world.parts.database.run_core(dump)
    lost = await make_one_of_each(world)
    await world.parts.database.run_core(lambda connection: load(connection, backup))
    await world.stop_bot()
    world.clock.time += down_for
    world.clock.wall_error = clock_error
    await world.start_bot()
    for name, ids in (await make_one_of_each(world)).items():
        assert max(lost[name]) < min(ids) and max(ids) < 10**9


async def test_a_restore_stays_clear_of_every_run_that_it_lost(world):
    backup, lost = await world.parts.database.run_core(dump), []
    for _ in range(2):
        await world.restart(down_for=DAY)
        lost.append(await make_one_of_each(world))
    await world.parts.database.run_core(lambda connection: load(connection, backup))
    await world.restart(down_for=100)
    for name, ids in (await make_one_of_each(world)).items():
        assert all(max(run[name]) < min(ids) for run in lost)


async def test_starts_that_use_no_id_spend_none(world):
    first = await make_one_of_each(world)
    for _ in range(12):
        await world.restart()
    for name, ids in (await make_one_of_each(world)).items():
        assert min(ids) <= max(first[name]) + 10_060


async def test_the_review_button_of_an_erased_game_does_not_open_the_next(world):
    ane = world.ane

    async def play():
        table = await world.solo("truc", ane)
        await table.skip_to_end()
        return f"review:{(await table.get()).game.id}"

    old = await play()
    await world.tap(ane, await world.whisper(ane, "/privacy"), data=f"erase:{await world.player_id(ane)}")
    await world.wait(5)
    assert not (await world.parts.database.run(ids_in))["game"]
    new = await play()
    board = world.last(ane.private)
    assert old != new
    assert "for those who played" in (await world.tap(ane, board, data=old)).text
    assert world.last(ane.private) is board
