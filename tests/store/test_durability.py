"""On SQLite, nobody hears of a write before it is on the disk."""

import asyncio
import re
import shutil
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing
from functools import partial
from pathlib import Path
from unittest.mock import Mock

import pytest
from sqlalchemy import event

from telebot.errors import Unavailable
from telebot.screens import callbacks
from telebot.store import inbox, tables
from telebot.store.database import Database
from telebot.store.models import Player
from telebot.store.players import find_player
from telebot.tables.public import Status
from tests.benchmarks.rig import empty_rig
from tests.benchmarks.table import TrucPlayer, open_tables

pytestmark = [pytest.mark.sqlite_only, pytest.mark.no_shortcuts]


@pytest.fixture
def database(database_url, migrated_file):
    shutil.copy(migrated_file, database_url.removeprefix("sqlite:///"))
    with closing(Database(database_url)) as database:
        yield database


@pytest.fixture
def strace():
    return shutil.which("strace") or pytest.skip("strace is not installed")


class Disk:
    """Counts the commits that leave the event loop, and holds them until `ready` is set."""

    def __init__(self, database):
        self.commits, self.ready, self.reached = 0, threading.Event(), threading.Event()
        event.listen(database.engine, "commit", self._commit)

    def _commit(self, _):
        if threading.current_thread() is not threading.main_thread():
            self.commits += 1
            self.reached.set()
            assert self.ready.wait(10)

    async def until_reached(self):
        assert await asyncio.to_thread(self.reached.wait, 10)


def stored(database):
    """As another process sees it."""
    with closing(sqlite3.connect(database.url.database)) as other:
        return [body for (body,) in other.execute("SELECT body FROM inbox ORDER BY id")]


def start(database, *works):
    return [asyncio.create_task(database.run(work)) for work in works]


def adding(body, then=lambda session: None):
    def add(session):
        inbox.add(session, 0, body)
        session.flush()
        then(session)

    return add


def execute(statement, session):
    session.connection().exec_driver_sql(statement)


async def test_writes_that_come_during_a_commit_share_the_next(database):
    disk = Disk(database)
    first = start(database, adding("first"))
    await disk.until_reached()
    others = start(database, *map(adding, "abc"))
    await asyncio.sleep(0)
    disk.ready.set()
    await asyncio.gather(*first, *others)
    assert (stored(database), disk.commits) == (["first", "a", "b", "c"], 2)


async def test_neither_a_reader_nor_a_refusal_tells_of_a_write_before_its_commit(database):
    def refuse(session):
        raise LookupError(inbox.waiting(session)[0].body)

    disk = Disk(database)
    tasks = start(database, adding("a"), inbox.waiting, refuse)
    await disk.until_reached()
    assert not any(task.done() for task in tasks)
    disk.ready.set()
    _, rows, refusal = await asyncio.gather(*tasks, return_exceptions=True)
    assert rows[0].body == refusal.args[0] == "a"


async def test_a_marked_read_passes_a_commit_and_sees_none_of_it(database):
    disk = Disk(database)
    (writing,) = start(database, lambda session: session.add(Player(telegram_id=7, name="Ane")))
    await disk.until_reached()
    assert await database.run(find_player, 7) is None
    assert not writing.done()
    disk.ready.set()
    await writing
    assert await database.run(find_player, 7)


async def test_a_read_alone_waits_for_no_commit(database):
    disk = Disk(database)
    disk.ready.set()
    await database.run(tables.last_heartbeat)
    assert disk.commits == 0


@pytest.mark.parametrize("failing", "abc")
async def test_a_transaction_that_fails_undoes_only_itself(database, failing):
    works = [adding(body, lambda _, body=body: 1 / (body != failing)) for body in "abc"]
    results = await asyncio.gather(*start(database, *works), return_exceptions=True)
    assert [isinstance(one, ZeroDivisionError) for one in results] == [body == failing for body in "abc"]
    assert stored(database) == [body for body in "abc" if body != failing]


async def test_when_sqlite_undoes_the_whole_transaction_all_who_shared_it_are_told(database):
    await database.run(partial(execute, "PRAGMA max_page_count = 1"))
    works = adding("a"), adding("b" * 100_000), adding("c")
    results = await asyncio.gather(*start(database, *works), return_exceptions=True)
    assert [type(one) for one in results] == [Unavailable, Unavailable, type(None)]
    assert stored(database) == ["c"]


async def test_a_commit_that_fails_fails_all_who_shared_it_and_no_later_one(database):
    def break_the_commit(session):
        execute("PRAGMA defer_foreign_keys = ON", session)
        tables.set_sitting(session.connection(), 7, [7])

    heard = []
    event.listen(database.engine, "handle_error", heard.append)
    tasks = start(database, adding("a"), inbox.waiting, break_the_commit)
    assert {type(one) for one in await asyncio.gather(*tasks, return_exceptions=True)} == {Unavailable}
    await database.run(adding("b"))
    assert (stored(database), len(heard)) == (["b"], 1)


async def test_one_who_stops_waiting_does_not_stop_the_commit(database):
    disk = Disk(database)
    impatient, patient = start(database, adding("a"), adding("b"))
    await disk.until_reached()
    impatient.cancel()
    disk.ready.set()
    await patient
    assert stored(database) == ["a", "b"]


async def test_closing_fails_a_write_that_has_had_no_commit(database):
    (task,) = start(database, adding("a"))
    await asyncio.sleep(0)
    database.close()
    with pytest.raises(Unavailable):
        await task
    assert stored(database) == []


async def test_work_with_its_own_connection_never_meets_the_bots_lock(database):
    def write():
        with closing(sqlite3.connect(database.url.database, timeout=0)) as other, other:
            other.execute("INSERT INTO inbox (received_at, body) VALUES (0, 'b')")

    await asyncio.gather(database.run(adding("a")), database.call_alone(write), database.run(adding("c")))
    assert sorted(stored(database)) == ["a", "b", "c"]


@pytest.mark.parametrize("page", [0, 1], ids=["header", "table"])
async def test_a_damaged_file_is_an_outage_and_passes_through_handle_error(database, page):
    await database.run(adding("a"))
    with closing(sqlite3.connect(database.url.database)) as other:
        (root,) = other.execute("SELECT rootpage FROM sqlite_master WHERE name = 'inbox'").fetchone()
    database.close()
    with Path(database.url.database).open("r+b") as file:
        file.seek(page * (root - 1) * 4096)
        file.write(bytes(4096))
    heard = []
    event.listen(database.engine, "handle_error", lambda context: heard.append(context.original_exception))
    with pytest.raises(Unavailable):
        await database.run(adding("b"))
    assert [one.sqlite_errorname for one in heard] == ["SQLITE_CORRUPT" if page else "SQLITE_NOTADB"]


async def test_each_of_24_moves_is_synced_off_the_event_loop_before_its_answer(strace):
    async with empty_rig() as rig:
        trace = rig.folder / "trace"
        calls = "--trace=pwrite64,fsync,fdatasync,write,writev,sendto,sendmsg"
        rig.under = [strace, "-f", "--seccomp-bpf", "-qq", "-y", "-s9000", calls, f"--output={trace}"]
        async with rig.running():
            (table,) = await open_tables(rig, 1, (TrucPlayer,))
            before = len(trace.read_text().splitlines())
            for _ in range(24):
                await table.move()
            await table.look_at_cards()  # By its answer, the tracer has written out the last move's.
            lines = trace.read_text().splitlines()[before:]

    syncing, answering, story = set(), set(), ""
    for thread, call in (line.split(maxsplit=1) for line in lines if " " in line):
        if call.startswith("pwrite64") and "-wal>" in call:
            story += "w"
        elif re.match(r"(<\.\.\. )?f(data)?sync", call) and call.endswith("= 0"):
            story += "s"
            syncing.add(thread)
        elif (
            "<socket:" in call
            and "callback_query_id" in call
            and re.search(r"%E2%9C%94|\\342\\234\\224", call)
        ):
            story += "a"
            answering.add(thread)
    *before_each_answer, _ = story.split("a")
    assert len(before_each_answer) == 24
    assert all("ws" in one for one in before_each_answer), story
    assert not syncing & answering


WRITE_FIVE = """
import asyncio, sys
from telebot.errors import Unavailable
from telebot.store import database, inbox

async def write(opened):
    for body in "abcde":
        try:
            await opened.run(inbox.add, 0, body)
            print(body)
        except Unavailable:
            pass

asyncio.run(write(database.Database(sys.argv[1])))
"""


@pytest.mark.parametrize("error", ["EIO", "ENOSPC"])
def test_a_write_whose_sync_fails_is_neither_acknowledged_nor_kept(database, strace, error):
    # A new log's header and its folder take the first two syncs, and then each write takes one.
    tracer = [strace, "-f", "--seccomp-bpf", "--trace=fsync,fdatasync"]
    inject = f"--inject=fsync,fdatasync:error={error}:when=5"
    command = [*tracer, inject, sys.executable, "-c", WRITE_FIVE, str(database.url)]
    acknowledged = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    assert acknowledged == stored(database) == ["a", "b", "d", "e"]


async def test_taking_back_a_queued_pass_is_synced_though_it_brings_a_reminder(make_world, monkeypatch):
    world = await make_world(turn_seconds=8 * 3600)
    table = await world.game("kakajale", *world.people[:4])
    for _ in range(100):
        await table.skip_until(lambda now: now.state.public.top)
        await table.press(await table.user_at(((await table.get()).turn + 1) % 4), "pass")
        await table.move()
        now = await table.get()
        is_queued = now.status is Status.PLAYING and now.seats[now.turn].player in now.round.queued
        if is_queued and len(now.state.moves()) > 1:
            break
    user, writes = await table.user_at(now.turn), Mock()
    for name in ("run_core", "note"):
        writes.attach_mock(Mock(wraps=getattr(world.parts.database, name)), name)
        monkeypatch.setattr(world.parts.database, name, getattr(writes, name))
    await world.tap(user, await table.board(), data=callbacks.Unqueue(table.id).pack())
    after = await table.get()
    assert (
        after.step == now.step
        and after.clock.reminded
        and now.seats[now.turn].player not in after.round.queued
    )
    assert writes.mock_calls[0][0] == "run_core"
