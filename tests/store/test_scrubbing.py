"""Rewriting SQLite's `player` table while others use it."""

import asyncio
import re
import sqlite3
from contextlib import closing, suppress
from itertools import count

import pytest

from telebot.store import privacy, scrubbing
from telebot.store.database import Database
from telebot.store.migrate import migrate

pytestmark = pytest.mark.sqlite_only

_ADD = "INSERT INTO player (telegram_id, name, hidden, settings) VALUES (?, ?, 0, '{}')"


@pytest.fixture
async def database(database_url, monkeypatch):
    """Ten players, of whom the fifth has just been erased."""
    monkeypatch.setattr(scrubbing, "_ROWS_A_STEP", 4)
    with closing(Database(database_url)) as database:
        migrate(database)
        with database.engine.begin() as connection:
            connection.exec_driver_sql(_ADD, [(number, f"Name{number:02}") for number in range(1, 11)])
        await database.run(privacy.erase, 5)
        yield database


@pytest.fixture
def other(database):
    """Another process's connection, which would fail at once on a lock."""
    with closing(sqlite3.connect(database.url.database, timeout=0, isolation_level=None)) as connection:
        yield connection


def after_each_step(monkeypatch, action):
    step = scrubbing._step

    async def then_act(database, *statements):
        await step(database, *statements)
        await action(database)

    monkeypatch.setattr(scrubbing, "_step", then_act)


def schema(connection):
    rows = connection.execute("SELECT name, tbl_name, sql FROM sqlite_master")
    return {(name, table, re.sub(r'["\s]', "", sql or "")) for name, table, sql in rows}


def names(connection):
    return dict(connection.execute("SELECT id, name FROM player"))


async def test_changes_between_steps_are_kept_and_so_is_the_schema(database, other, monkeypatch):
    before, expected, numbers = schema(other), names(other), count(11)

    async def meddle(_):
        number = next(numbers)
        if number < 20:
            other.execute(_ADD, (number, "New"))
            other.execute("UPDATE player SET name = ? WHERE id IN (1, 10)", (f"Renamed{number}",))
            expected.update({number: "New", 1: f"Renamed{number}", 10: f"Renamed{number}"})

    after_each_step(monkeypatch, meddle)
    assert await scrubbing.scrub(database)
    assert (names(other), schema(other)) == (expected, before)
    assert other.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


@pytest.mark.parametrize("steps", [2, 4, 6])  # in the copy, before the swap and after it
async def test_one_that_is_cut_short_is_made_up_for(database, other, monkeypatch, steps):
    before, expected, taken = schema(other), names(other), count(1)

    async def stop(_):
        if next(taken) == steps:
            raise asyncio.CancelledError

    with monkeypatch.context() as patch, suppress(asyncio.CancelledError):
        after_each_step(patch, stop)
        await scrubbing.scrub(database)
    assert names(other) == expected and schema(other) != before
    assert await scrubbing.scrub(database)
    assert (names(other), schema(other)) == (expected, before)


async def test_an_erasure_during_one_is_owed_another(database, other, monkeypatch):
    taken = count(1)

    async def erase_another(_):
        if next(taken) == 2:
            await database.run(privacy.erase, 1)

    after_each_step(monkeypatch, erase_another)
    for owed in (1, 0):
        assert await scrubbing.scrub(database)
        assert other.execute("PRAGMA user_version").fetchone() == (owed,)


async def test_ids_that_are_far_apart_take_no_more_steps(database, other, monkeypatch):
    other.execute("UPDATE player SET id = id + 1000 WHERE id > 6")
    expected, steps = names(other), []

    async def note(_):
        steps.append(None)

    after_each_step(monkeypatch, note)
    assert await scrubbing.scrub(database)
    assert names(other) == expected
    assert len(steps) == 1 + 3 + 1 + 3 + 1  # mirror, copy, swap, empty, drop
