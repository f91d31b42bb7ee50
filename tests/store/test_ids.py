"""No id that a button has carried ever means something else."""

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
    before = await world.services.database.run(ids_in)
    people = [world.sandbox.add_user(name) for name in ("Gorka", "Haizea", "Iker", "Jone")]
    group = world.sandbox.add_group("Club", members=people)
    group.add_bot()
    await world.wait(0.01)
    await world.game("truc", *people[:2], chat=group)
    await ChampionshipInChat.open(world, "truc", people[2], chat=group)
    new = {name: ids - before[name] for name, ids in (await world.services.database.run(ids_in)).items()}
    assert len(new) == 5 and all(new.values())
    return new


async def test_the_review_button_of_an_erased_game_does_not_open_the_next(world):
    ane = world.ane

    async def play():
        table = await world.solo("truc", ane)
        await table.play_out()
        return f"review:{(await table.get()).game.id}"

    old = await play()
    await world.tap(ane, await world.whisper(ane, "/privacy"), data=f"erase:{await world.player_id(ane)}")
    await world.wait(5)
    assert not (await world.services.database.run(ids_in))["game"]
    new = await play()
    board = world.last(ane.private)
    assert old != new
    assert "for those who played" in (await world.tap(ane, board, data=old)).text
    assert world.last(ane.private) is board
