import asyncio
import sqlite3
from contextlib import closing
from string import Template

import pytest
from sqlalchemy import event

from telebot.errors import QueryError
from telebot.store import tables as store
from telebot.store.database import Database
from telebot.store.players import find_player
from telebot.tables.public import Status
from tests.harness.reading import following, timeouts


async def execute(world, statement):
    return await world.parts.database.run(
        lambda session: session.connection().exec_driver_sql(statement).rowcount
    )


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE step SET text = 'nonsense' WHERE game_id = $game AND number = 0",
        "UPDATE step SET text = 'Kx9' WHERE game_id = $game AND number = 1",
        "DELETE FROM step WHERE game_id = $game AND number = 1",
        "DELETE FROM step WHERE game_id = $game",
        "UPDATE game SET options = '{' WHERE id = $game",
        "UPDATE game SET rules_version = 99 WHERE id = $game",
        "UPDATE card_table SET details = 'null' WHERE id = $table",
        "UPDATE card_table SET details = replace(details, 'er\":$ane,', 'er\":77,') WHERE id = $table",
        "UPDATE card_table SET details = replace(details, 'seconds\":60', 'seconds\":[1]') WHERE id = $table",
        "UPDATE card_table SET kind = 'mus' WHERE id = $table",
    ],
)
async def test_a_damaged_game_is_parked_and_the_rest_go_on(world, damage):
    world.expects_logged_errors = True
    broken, sound = await world.game("kakajale", world.ane, world.ben), await world.game("truc", world.cris)
    for _ in range(3):
        await broken.move()
    ids = {"table": broken.id, "game": (await broken.get()).game.id, "ane": await world.player_id(world.ane)}
    assert await execute(world, Template(damage).substitute(ids))
    await world.restart()

    assert (await broken.get()).status is Status.PARKED
    assert "this table is waiting" in await broken.text()
    await sound.play_on()
    await broken.tap(world.ane, "Stop")
    assert (await broken.get()).status is Status.PARKED
    await world.tap(world.ane, world.last(), "Confirm")
    assert (await broken.get()).status is Status.CLOSED


async def refused_move(world, table):
    user = await table.skip_until(following)
    before = await table.get()

    async def check():
        assert "Try again" in (await table.press(user, "pass")).text
        assert (await table.get()).log == before.log

    return check


@pytest.mark.sqlite_only
async def test_a_locked_database_says_try_again_and_postpones_the_clock(world):
    table = await world.game("kakajale", world.ane, world.ben)
    check = await refused_move(world, table)
    await world.wait(55)
    other = sqlite3.connect(world.parts.database.url.database, isolation_level=None)
    other.execute("BEGIN IMMEDIATE")
    await check()
    assert "Try again" in (await world.say(world.cris, "/truc")).text
    await world.wait(8)
    other.close()
    await world.wait(30)
    assert timeouts(await table.get()) == 0
    await table.play_on()


@pytest.mark.sqlite_only
async def test_a_full_disk_makes_no_half_move(world):
    table = await world.game("kakajale", world.ane, world.ben)
    check = await refused_move(world, table)
    # The move's log line is its transaction's last write, and only that one runs out of room.
    await execute(world, "CREATE TABLE ballast (bytes BLOB)")
    await execute(
        world,
        "CREATE TRIGGER heavy AFTER INSERT ON step BEGIN INSERT INTO ballast VALUES (zeroblob(1000000)); END",
    )
    await execute(world, "PRAGMA max_page_count = 1")
    await check()
    await world.restart()
    await execute(world, "DROP TRIGGER heavy")
    await table.move("pass")
    await table.play_on()


@pytest.mark.parametrize(
    ("table", "column"), [("card_table", "details"), ("player", "settings"), ("chat", "settings")]
)
async def test_an_unknown_key_is_ignored(world, table, column):
    game = await world.game("truc", world.ane, world.ben)
    await game.move()
    added = f"""'{{"from_the_future":[1],' || substr(CAST({column} AS TEXT), 2)"""
    is_json = column == "settings" and not world.parts.database.is_sqlite
    assert await execute(world, f"UPDATE {table} SET {column} = ({added}){'::json' if is_json else ''}")
    await world.restart()
    assert "/play" in (await world.say(world.ane, "/help")).text
    await game.play_on()


async def test_a_mistake_in_our_sql_is_logged_once_and_its_table_waits(world, caplog):
    world.expects_logged_errors = True
    table = await world.game("truc", world.ane, world.ben)
    user = await table.on_turn()

    def logged():
        return [(one.levelname, one.exc_info[0]) for one in caplog.records if one.exc_info]

    @event.listens_for(world.parts.database.engine, "before_cursor_execute", retval=True)
    def misspell(connection, cursor, statement, values, *_):
        return statement.replace("INSERT INTO step ", "INSERT INTO nowhere "), values

    assert "went wrong" in (await table.press(user, "low")).text
    assert logged() == [("ERROR", QueryError)] * 2  # for the table, and for the tap
    await world.wait(250)  # The turn's clock runs into it too.
    assert logged() == [("ERROR", QueryError)] * 2
    await world.restart()
    assert (await table.get()).step == 1
    await table.play_on()


@pytest.fixture
def distant_database(monkeypatch):
    """Every call gives way to other work, as over a network."""
    call = Database.call

    async def slowly(*arguments):
        await asyncio.sleep(0.005)
        return await call(*arguments)

    return lambda: monkeypatch.setattr(Database, "call", slowly)


async def test_no_deadline_fires_at_start_up_before_the_downtime_is_credited(make_world, distant_database):
    world = await make_world(turn_seconds=3600)
    tables = [await world.game("truc", world.ane, world.ben)]
    for number in range(8):
        await world.game("truc", world.cris, world.dani, chat=await world.add_group(f"Group {number}"))
    tables.append(await world.game("truc", world.eli, world.fran))
    await world.stop_bot()
    world.clock.time += 7200
    world.sandbox.fail(chat=world.group, retry_after=3)  # It makes the bot load the group's other tables.
    distant_database()
    await world.start_bot()
    await world.wait(10)
    assert [((await one.get()).status, (await one.get()).step) for one in tables] == [(Status.PLAYING, 1)] * 2


async def test_a_table_that_closes_takes_every_panel_with_it(world, distant_database):
    table = await world.game("kakajale", *world.people[1:5])
    panels = [await world.whisper(user, f"/start hand_{table.id}") for user in world.people[1:5]]
    distant_database()
    await world.insist(world.ane, "/stop")
    assert not [panel for panel in panels if panel in panel.chat.messages]


@pytest.mark.sqlite_only
async def test_a_board_stays_in_its_topic_when_its_move_could_not_be_stored(world):
    forum = await world.add_group("Forum", forum=True)
    here, there = forum.create_topic("here"), forum.create_topic("there")
    table = await world.game("truc", world.ane, world.ben, chat=forum, thread_id=here)
    with closing(sqlite3.connect(world.parts.database.url.database, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "Try again" in (await world.say(world.ane, "/table", forum, thread_id=there)).text
    await table.move()
    assert (await table.board()).thread_id == here


async def test_a_move_on_a_row_that_has_changed_meanwhile_leaves_nothing_behind(world):
    table = await world.game("truc", world.ane, world.ben)
    user = await table.on_turn()
    await execute(world, "UPDATE card_table SET version = version + 1")
    assert "Try again" in (await table.press(user, "low")).text
    assert (await table.get()).step == 1
    await table.move()


async def test_writes_are_read_back_and_undone_with_their_transaction(world):
    def beat_and_fail(session, reads):
        store.beat(session, 1.5)
        assert not reads or store.last_heartbeat(session) == 1.5
        store.beat(session, 2.5)
        raise ZeroDivisionError

    run = world.parts.database.run
    before = await run(store.last_heartbeat)
    for reads in (False, True):
        with pytest.raises(ZeroDivisionError):
            await run(beat_and_fail, reads)
        assert await run(store.last_heartbeat) == before


async def test_a_name_that_looks_like_sql_is_stored_as_it_is(world):
    name = r"O'Ane \'; -- 100%s %(name)s :name $1 ñ🂡"
    await world.lobby("truc", world.ane)
    players = world.parts.players
    await players.save(await players.find(world.ane.id), name, lessons={name: name})
    stored = await world.parts.database.run(find_player, world.ane.id)
    assert (stored.name, stored.settings.lessons) == (name, {name: name})


@pytest.mark.parametrize(
    ("name", "stored"), [("Zo\ud83d", "Zo?"), ("Zo\0e", "Zoe")], ids=["surrogate", "NUL"]
)
async def test_a_name_that_no_database_takes_blocks_nobody(world, name, stored):
    table = await world.game("truc", world.ane, world.ben)
    user = await table.on_turn()
    user.name = world.group.title = name
    await table.move()
    assert (await world.parts.database.run(find_player, user.id)).name == stored
