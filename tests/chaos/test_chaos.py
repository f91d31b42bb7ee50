import sys
from contextlib import closing

import pytest

from telebot.store.database import Database
from telebot.store.migrate import migrate
from tests.chaos.run import chaos

pytestmark = pytest.mark.slow


async def test_a_short_chaos_run(tmp_path, database_url):
    report = await chaos(tmp_path, database_url, games=16, kills=3, tables=10, seed=1, seconds=240)
    assert report["games"] >= 16
    assert report["kills"] == 3
    assert report["broken_releases"] == 2
    assert report.get("power_cuts") == (
        2 if database_url.startswith("sqlite") and sys.platform == "linux" else None
    )
    assert report["double_taps"].keys() == {"same_button", "redrawn_screen"}
    assert report["timely_taps_heard_late"] > 0
    assert report["failed_calls"] > 0
    assert report["acknowledged_moves"] > 50
    assert min(report.get(one, 0) for one in ("invitations", "knockouts_won", "evenings_won")) > 0


async def test_a_run_that_fails_says_where_it_left_the_evidence(tmp_path, database_url):
    with closing(Database(database_url)) as database:
        migrate(database)
    with pytest.raises(TimeoutError) as failure:
        await chaos(tmp_path, database_url, games=1, kills=0, tables=1, seed=1, seconds=1)
    assert str(tmp_path) in failure.value.__notes__[-1]
    database = "test.db" if database_url.startswith("sqlite") else "database.json"
    assert {"output-0", "calls.txt", "chats.txt", database} <= {path.name for path in tmp_path.iterdir()}
