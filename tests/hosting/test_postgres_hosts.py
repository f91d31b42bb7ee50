"""Servers and users unlike ours: `check` names what would stop the bot, and /healthz what has."""

import secrets
from contextlib import closing

import pytest
from sqlalchemy import NullPool, create_engine

from telebot.store.database import Database, parse_url
from telebot.store.migrate import migrate
from tests.harness.ports import free_port
from tests.harness.stage import fetch

pytestmark = [pytest.mark.postgres_only, pytest.mark.slow]


@pytest.fixture
def administer(stage):
    """Gives the stage an ordinary user, who owns the database. Runs statements as the superuser."""
    url = parse_url(stage.database_url)
    names = {"user": f"user_{secrets.token_hex(8)}", "database": url.database}
    engine = create_engine(url, isolation_level="AUTOCOMMIT", poolclass=NullPool)

    def administer(*statements):
        with engine.connect() as connection:
            for statement in statements:
                connection.exec_driver_sql(statement.format(**names))

    administer("CREATE ROLE {user} LOGIN PASSWORD 'never-show'", "ALTER DATABASE {database} OWNER TO {user}")
    stage.database_url = url.set(username=names["user"], password="never-show").render_as_string(False)
    with closing(Database(stage.database_url)) as database:
        migrate(database)
    yield administer
    administer("REASSIGN OWNED BY {user} TO CURRENT_USER", "DROP OWNED BY {user}", "DROP ROLE {user}")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("ALTER ROLE {user} SET default_transaction_read_only = on", "default_transaction_read_only"),
        ("ALTER ROLE {user} CONNECTION LIMIT 5", "needs 9 connections"),
        ("ALTER ROLE {user} SET search_path = nowhere", "may not create tables"),
        ("ALTER TABLE step OWNER TO CURRENT_USER", "step among them"),
        ("REVOKE DELETE ON player FROM {user}", "player among them"),
        ("REVOKE ALL ON SEQUENCE game_id_seq FROM {user}", "game_id_seq"),
        ("REVOKE EXECUTE ON FUNCTION pg_try_advisory_lock(int, int) FROM PUBLIC", "pg_try_advisory_lock"),
        ("UPDATE pg_database SET encoding = 8 WHERE datname = '{database}'", "UTF8"),
        ("UPDATE pg_database SET encoding = 0 WHERE datname = '{database}'", "UTF8"),
        ("DROP TABLE step", "lost its table step"),
    ],
)
async def test_check_names_the_cause(administer, command, change, cause):
    administer(change)
    status, lines = await command("check")
    assert status == 1
    assert cause in lines[-1]


async def test_an_ordinary_owner_passes_and_a_lost_right_is_named(stage, administer, command):
    administer("ALTER ROLE {user} CONNECTION LIMIT 10")
    assert (await command("check"))[0] == 0
    bot = await stage.serving(HTTP_PORT=(port := free_port()))
    await stage.deal()
    administer("REVOKE INSERT ON step FROM {user}")
    stage.tap()
    await bot.says("unhealthy state=no-rights")
    assert await fetch(port, "/healthz") == (503, "no-rights\n")


async def test_a_database_that_turns_read_only_is_named(stage, administer):
    bot = await stage.serving(HTTP_PORT=(port := free_port()))
    await stage.deal()
    administer(
        "ALTER ROLE {user} SET default_transaction_read_only = on",
        "SELECT pg_terminate_backend(pid, 9000) FROM pg_stat_activity"
        " WHERE usename = '{user}' AND application_name = ''",
    )
    stage.tap()
    await bot.says("unhealthy state=read-only")
    assert await fetch(port, "/healthz") == (503, "read-only\n")
    await bot.stop()
    again = await stage.launch("run")
    assert await again.ended() == 1
    assert "read-only" in again.lines[-1]


async def test_a_server_that_is_set_to_log_hands_is_pointed_out(administer, command):
    assert "names and hands" not in (await command("check"))[1][-1]
    administer("ALTER ROLE {user} SET log_statement = 'all'")
    assert "names and hands" in (await command("check"))[1][-1]
