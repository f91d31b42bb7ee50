import pytest

from telebot.store.database import Database
from telebot.store.migrate import migrate
from tests.ranks.games import Ledger


@pytest.fixture
def ledger(database_url):
    """On the same database as the test's world, if it has one."""
    database = Database(database_url)
    migrate(database)
    yield Ledger(database)
    database.close()
