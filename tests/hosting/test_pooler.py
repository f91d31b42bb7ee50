"""PostgreSQL behind a real PgBouncer."""

import asyncio
import signal
from contextlib import ExitStack, closing

import pytest
from sqlalchemy import text
from sqlmodel import Session, select

from telebot.app import running
from telebot.config import Settings
from telebot.errors import HostError, Unavailable
from telebot.hosting import check
from telebot.store import postgres_lock
from telebot.store.database import Database, parse_url
from telebot.store.postgres_lock import Lease
from tests.harness.postgres import pgbouncer
from tests.harness.world import TOKEN

pytestmark = [pytest.mark.postgres_only, pytest.mark.slow]


async def take(url):
    taken = Lease(url)
    while not await taken.try_to_take():
        await asyncio.sleep(0.05)
    return taken


def warm_up(url, connections):
    with closing(Database(url)) as database, ExitStack() as stack:
        for _ in range(connections):
            stack.enter_context(database.engine.connect()).execute(select(1))


@pytest.mark.parametrize(("connections", "round_robin"), [(0, 0), (4, 0), (2, 1), (3, 1)])
async def test_transaction_mode_is_refused_before_any_game(stage, command, connections, round_robin):
    with pgbouncer(stage.database_url, pool_mode="transaction", server_round_robin=round_robin) as url:
        warm_up(url, connections)
        status, lines = await command("check", DATABASE_URL=url)
        assert status == 1
        assert lines[-1].startswith("MEND  database") and "transaction mode" in lines[-1]
        with pytest.raises(HostError, match="transaction mode"):
            async with running(Settings(TOKEN, stage.sandbox.url, url)):
                pass
        with closing(Database(url)) as others:  # The pool is left as it was found.
            assert await others.run(Session.scalar, text("SHOW idle_session_timeout")) == "0"


async def test_a_pooler_that_comes_back_in_transaction_mode_is_not_waited_for(stage):
    with pgbouncer(stage.database_url, pool_mode="session") as url:
        bot = await stage.serving(DATABASE_URL=url)
    with pgbouncer(stage.database_url, parse_url(url).port, pool_mode="transaction"):
        assert await bot.ended() == 1
    assert "transaction mode" in bot.lines[-1]


async def test_statement_mode_is_refused(stage, command):
    with pgbouncer(stage.database_url, pool_mode="statement") as url:
        status, lines = await command("check", DATABASE_URL=url)
    assert status == 1
    assert "statement" in lines[-1]


async def test_a_pool_that_is_too_small_is_refused_before_any_game(stage, command, monkeypatch):
    for module in (check, postgres_lock):
        monkeypatch.setattr(module, "ATTEMPT_SECONDS", 2)
    with pgbouncer(stage.database_url, pool_mode="session", default_pool_size=4) as url:
        status, lines = await command("check", DATABASE_URL=url)
        assert status == 1
        assert "pooler" in lines[-1]
        with pytest.raises(HostError, match="pooler"):
            async with running(Settings(TOKEN, stage.sandbox.url, url)):
                pass


async def test_session_mode_plays_and_hands_over(stage, command):
    with pgbouncer(stage.database_url, pool_mode="session", default_pool_size=12) as url:
        assert (await command("check", DATABASE_URL=url))[0] == 0
        first = await stage.serving(DATABASE_URL=url)
        second = await stage.launch("run", DATABASE_URL=url)
        await second.says("state=standby")
        await stage.deal()
        await stage.play(1)
        assert (await command("check", DATABASE_URL=url))[0] == 0
        await first.stop(signal.SIGKILL)
        await stage.play_out()
        assert not first.count("lock_lost") + second.count("lock_lost")


async def test_the_next_holder_is_not_taken_for_the_last_on_the_same_server_process(database_url):
    with pgbouncer(database_url, pool_mode="session") as url, closing(Database(database_url)) as database:
        holder = text(
            "SELECT pid FROM pg_locks WHERE locktype = 'advisory' AND mode = 'ExclusiveLock'"
            " AND database = (SELECT oid FROM pg_database WHERE datname = current_database())"
        )
        with closing(Database(database_url)) as onlooker:
            old = await take(url)
            old.fence(database)
            pid = await onlooker.run(Session.scalar, holder)
            old.release()
            while await onlooker.run(Session.scalar, holder):
                await asyncio.sleep(0.05)
            new = await take(url)
            assert await onlooker.run(Session.scalar, holder) == pid, "the pooler did not reuse the process"
        with pytest.raises(Unavailable):
            await database.run(Session.scalar, select(1))
        new.release()
