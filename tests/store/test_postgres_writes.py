"""What a real server logs of a failed write, and whether it waits for its disk."""

import secrets
from contextlib import closing

import pytest
from sqlalchemy import CheckConstraint, Integer, NullPool, UniqueConstraint, create_engine, literal, text
from sqlmodel import SQLModel, func, insert, select, update

from telebot.errors import QueryError, Unavailable
from telebot.store import tables
from telebot.store.database import Database, parse_url
from telebot.store.game_log import Source, Step
from telebot.store.migrate import migrate
from telebot.store.models import Player, StepRow
from tests.benchmarks.postgres_server import Server

pytestmark = pytest.mark.postgres_only

NAME, HAND = "Maddalen", "7h 8s Kd|9c Ah Js"
DEAL = {"game_id": 1, "number": 0, "seat": None, "text": HAND, "source": "deal"}


@pytest.fixture(scope="module")
def server():
    with Server() as server:
        yield server


def open_database(server, role):
    """A new one, owned by a new user who would rather not wait for the disk."""
    url, name = parse_url(server.url), f"host_{secrets.token_hex(4)}"
    with create_engine(url, isolation_level="AUTOCOMMIT", poolclass=NullPool).connect() as connection:
        connection.exec_driver_sql(f"CREATE USER {name} {role} PASSWORD '{url.password}'")
        connection.exec_driver_sql(f"ALTER USER {name} SET synchronous_commit = off")
        connection.exec_driver_sql(f"CREATE DATABASE {name} OWNER {name}")
    database = Database(url.set(username=name, database=name).render_as_string(hide_password=False))
    migrate(database)
    database.engine.dispose()  # The migrations have written, which sets a connection up.
    return closing(database)


@pytest.fixture(scope="module")
def database(server):
    with open_database(server, "NOSUPERUSER") as database:
        with database.engine.begin() as connection:
            connection.execute(insert(Player).values(telegram_id=7, name=NAME))
        yield database


def executing(statement, values=None):
    return lambda connection: connection.execute(statement, values)


FAILURES = {
    "no such game": lambda connection: tables.add_steps(connection, 9, 0, [Step(None, HAND, Source.DEAL)]),
    "a key twice": executing(insert(Player).values(telegram_id=7, name=NAME)),
    "out of range": executing(insert(StepRow), {**DEAL, "number": 2**40}),
    "beside the stored name": executing(update(Player).values(telegram_id=literal(1, Integer) // 0)),
    "null inserted": executing(insert(StepRow), {**DEAL, "source": None}),
    "null among many": executing(insert(StepRow), [{**DEAL, "source": None}, DEAL]),
    "left out": executing(insert(StepRow), {"game_id": 1, "number": 0, "text": HAND}),
    "null set": executing(update(Player).values(hidden=None)),
}


@pytest.mark.parametrize("failure", FAILURES)
async def test_a_failed_write_leaves_no_name_or_hand_in_the_servers_log(server, database, failure):
    before = server.log()
    with pytest.raises(QueryError):
        await database.run_core(FAILURES[failure])
    logged = server.log().removeprefix(before)
    assert NAME not in logged and HAND not in logged
    assert ("ERROR" in logged) == (not failure.startswith(("null", "left out")))


def test_no_constraint_would_quote_a_name_or_a_hand():
    secret = {"name", "title", "text", "body", "details", "seed", "secret"}
    for table in SQLModel.metadata.tables.values():
        assert not [one for one in table.constraints if isinstance(one, CheckConstraint)]
        unique = [one for one in table.constraints if isinstance(one, UniqueConstraint)]
        keys = [table.primary_key, *unique, *(one for one in table.indexes if one.unique)]
        quoted = {column.name for key in keys for column in key.columns}
        assert table.name in ("hash_key", "id_counter") or not quoted & secret


async def test_a_superuser_keeps_even_the_hosts_own_check_from_quoting_a_row(server):
    with open_database(server, "SUPERUSER") as database:
        await database.run_core(executing(text("ALTER TABLE step ADD CHECK (number > 0)")))
        for _ in range(2):  # The first failure undoes the setting.
            with pytest.raises(QueryError):
                await database.run_core(executing(insert(StepRow), DEAL))
    assert server.log().count("violates check constraint") == 2
    assert HAND not in server.log()


async def test_a_write_waits_for_the_disk_whatever_the_servers_default(server):
    def setting(session):
        return session.exec(select(func.current_setting("synchronous_commit"))).one()

    def setting_of_a_write(session):
        tables.beat(session, 1)
        return setting(session)

    with open_database(server, "NOSUPERUSER") as database:
        assert await database.run(setting) == "off"
        assert [await database.run(setting_of_a_write) for _ in range(2)] == ["on", "on"]


@pytest.mark.parametrize("code", ["XX001", "XX002"])
async def test_damage_is_an_outage(database, code):
    with pytest.raises(Unavailable):
        await database.run_core(executing(text(f"DO $$ BEGIN RAISE SQLSTATE '{code}'; END $$")))
