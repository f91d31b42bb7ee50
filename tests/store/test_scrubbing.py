"""Clearing SQLite's files of erased names, whatever goes wrong meanwhile."""

import asyncio
import sqlite3
import subprocess
import threading
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import mkdtemp

import pytest
from sqlalchemy import event

from telebot.store.database import Database
from telebot.store.migrate import migrate
from telebot.store.scrubbing import owe_scrub, scrub
from tests.harness.reading import timeouts
from tests.harness.stage import until

pytestmark = [pytest.mark.sqlite_only, pytest.mark.no_shortcuts]

ADD = "INSERT INTO player (telegram_id, name, hidden, settings) VALUES (?, ?, 0, '{}')"


@pytest.fixture
async def database(database_url):
    """A thousand players, of whom the fifth has just been erased."""
    with closing(Database(database_url)) as database:
        migrate(database)
        players = [(number, f"Name{number:04}") for number in range(1, 1001)]
        await database.run_core(lambda connection: connection.exec_driver_sql(ADD, players))
        await erase(database, 5)
        yield database


async def erase(database, player):
    def blank(connection):
        connection.exec_driver_sql("UPDATE player SET name = '', telegram_id = NULL WHERE id = ?", (player,))
        owe_scrub(connection)

    await database.run_core(blank)


def outside(database):
    """As another program's connection."""
    path = database.url.database
    return closing(sqlite3.connect(path, timeout=0, isolation_level=None, check_same_thread=False))


def contents(database):
    with outside(database) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        return list(connection.iterdump())


def is_owed(database):
    with outside(database) as connection:
        return connection.execute("PRAGMA user_version").fetchone() != (0,)


def files(database):
    path = Path(database.url.database)
    return [file for file in (path, Path(f"{path}-wal")) if file.exists()]


def holds(database, name):
    """Asks another process: closing a file here would free this one's locks on it."""
    return name.encode() in subprocess.check_output(["cat", *files(database)])


def log_size(database):
    return Path(f"{database.url.database}-wal").stat().st_size


@contextmanager
def before_each_statement(database, action):
    def hear(connection, cursor, statement, *_):
        action(statement, cursor)

    event.listen(database.engine, "before_cursor_execute", hear)
    try:
        yield
    finally:
        event.remove(database.engine, "before_cursor_execute", hear)


async def test_the_name_goes_and_nothing_else_changes(database):
    before = contents(database)
    assert holds(database, "Name0005")
    assert await scrub(database)
    assert not holds(database, "Name0005") and not is_owed(database)
    assert contents(database) == before


async def test_a_kill_at_any_point_loses_no_player_and_forgets_no_debt(database, tmp_path):
    before, copies = contents(database), []

    def as_if_killed(*_):
        folder = Path(mkdtemp(dir=tmp_path))
        subprocess.run(["cp", *files(database), folder], check=True)
        copies.append(folder / files(database)[0].name)

    with before_each_statement(database, as_if_killed):
        assert await scrub(database)
    assert len(copies) > 5
    for copy in copies:
        with closing(Database(f"sqlite:///{copy}")) as restarted:
            assert is_owed(restarted) and contents(restarted) == before
            assert await scrub(restarted) and not holds(restarted, "Name0005")


async def test_a_full_disk_only_delays_it(database):
    before = contents(database)

    def fill_the_disk(statement, cursor):
        if statement.startswith("INSERT"):
            cursor.execute("PRAGMA max_page_count = 1")  # or as many as the file has
            cursor.execute("UPDATE kept SET name = name || hex(zeroblob(500))")

    with before_each_statement(database, fill_the_disk):
        assert not await scrub(database)
    assert is_owed(database) and contents(database) == before and log_size(database) == 0
    assert await scrub(database) and not is_owed(database)


async def test_the_log_does_not_grow_with_each_attempt_behind_a_reader(database):
    with outside(database) as reader:
        reader.executescript("BEGIN; SELECT * FROM player")
        size = log_size(database)
        assert not await scrub(database)
        assert log_size(database) == size and is_owed(database)
    assert await scrub(database) and not holds(database, "Name0005")


async def test_a_reader_that_comes_midway_sees_every_player_and_leaves_the_debt(database):
    seen = []
    with outside(database) as reader:

        def read(statement, _):
            if statement.startswith("INSERT"):
                reader.execute("BEGIN")
                seen.extend(reader.execute("SELECT count(*) FROM player"))

        with before_each_statement(database, read):
            assert not await scrub(database)
    assert seen == [(1000,)] and is_owed(database)


async def test_those_who_ask_together_share_one_pass(database):
    await erase(database, 6)
    statements = []
    with before_each_statement(database, lambda statement, _: statements.append(statement)):
        assert all(await asyncio.gather(scrub(database), scrub(database)))
    assert statements.count("DELETE FROM player") == 1
    assert not holds(database, "Name0005") and not holds(database, "Name0006")


@contextmanager
def slow_scrub(database):
    """Gives an event that is set once a scrub has emptied the table. It stays there until the block ends."""
    reached, may_go_on = threading.Event(), threading.Event()

    def stall(connection, cursor, statement, *_):
        if "FROM kept" in statement:
            reached.set()
            may_go_on.wait(60)

    event.listen(database.engine, "before_cursor_execute", stall)
    try:
        yield reached
    finally:
        may_go_on.set()


async def test_an_erasure_during_one_is_owed_another(database):
    with slow_scrub(database) as reached:
        first = asyncio.create_task(scrub(database))
        await until(reached.is_set)
        another = asyncio.create_task(erase(database, 1))
        await asyncio.sleep(0)
    assert await first
    await another
    assert is_owed(database)
    assert await scrub(database) and not holds(database, "Name0001")


@pytest.mark.parametrize("taps", [True, False])
async def test_a_move_sent_in_time_counts_though_the_clock_runs_out_during_one(world, taps):
    table = await world.game("truc", world.ane, world.ben)
    user, board, key = await table.on_turn(), await table.board(), await table.key("low")
    await world.wait(58)
    database = world.parts.database
    await erase(database, 0)
    with slow_scrub(database) as reached:
        scrubbing = asyncio.create_task(scrub(database))
        await until(reached.is_set)
        world.cris.say(world.cris.private, "/start")  # It needs the database, and the poller waits for it.
        await asyncio.sleep(0.1)
        if taps:
            user.tap(board, key)
        end = world.clock.now() + 5
        while world.clock.fire_next(end):
            await asyncio.sleep(0.02)
    assert await scrubbing
    await world.wait(1)
    now = await table.get()
    assert (now.step, timeouts(now)) == (2, 0 if taps else 1)
