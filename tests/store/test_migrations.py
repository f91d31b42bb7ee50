import shutil
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import inspect
from sqlmodel import SQLModel

from telebot.app import running
from telebot.config import Settings
from telebot.errors import HostError
from telebot.store.database import Database
from telebot.store.migrate import migrate
from tests.harness.world import TOKEN

pytestmark = [pytest.mark.lowest_versions, pytest.mark.no_shortcuts]


def test_the_migrations_give_exactly_the_models_schema(database_url):
    with closing(Database(database_url)) as database:
        migrate(database)
        migrate(database)
        with database.engine.connect() as connection:
            context = MigrationContext.configure(connection, opts={"compare_server_default": True})
            assert compare_metadata(context, SQLModel.metadata) == []
            for name, table in SQLModel.metadata.tables.items():  # Alembic does not compare these.
                key = inspect(connection).get_pk_constraint(name)["constrained_columns"]
                assert key == [column.name for column in table.primary_key]


@pytest.mark.sqlite_only
@pytest.mark.parametrize("left", ["closed", "killed", "backed-up"])
async def test_a_database_from_a_newer_release_is_refused_untouched(stage, tmp_path, left):
    source, newer = tmp_path / "test.db", tmp_path / "newer.db"
    with closing(Database(stage.database_url)) as database:
        migrate(database)
    with closing(sqlite3.connect(source, isolation_level=None)) as connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
        if left == "killed":  # The new version number is still in the write-ahead log.
            shutil.copy(source, newer)
            shutil.copy(f"{source}-wal", f"{newer}-wal")
        elif left == "backed-up":
            connection.execute("VACUUM INTO ?", (str(newer),))
    if left == "closed":
        shutil.copy(source, newer)

    def contents():
        return [file.exists() and file.read_bytes() for file in (newer, tmp_path / "newer.db-wal")]

    before = contents()
    with pytest.raises(HostError, match="newer release"):
        async with running(Settings(TOKEN, stage.sandbox.url, f"sqlite:///{newer}")):
            pass
    assert contents() == before
