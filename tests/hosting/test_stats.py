"""`kakajale stats`."""

import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest
import time_machine
from sqlmodel import update

from telebot.store.database import Database
from telebot.store.migrate import migrate
from telebot.store.models import GameRow
from telebot.tables.outcome import Entrant
from tests.harness.ledger import NOW, erase_rows, in_order

pytestmark = pytest.mark.slow

DAY = 86_400


@pytest.fixture
def stats(command):
    async def stats(*arguments):
        with time_machine.travel(NOW + 3600):  # on 15 January 2027, as in every `world`
            status, lines = await command("stats", *arguments, TELEGRAM_BOT_TOKEN="")
        assert status == 0, lines
        return json.loads("".join(lines)) if "--json" in arguments else lines

    return stats


def play(ledger, days_ago, entrants, group=None, **changes):
    game = ledger.record("truc", entrants, group, **changes).game_id
    dated = update(GameRow).filter_by(id=game).values(started_at=NOW - days_ago * DAY)
    ledger.run(lambda session: session.exec(dated))


async def test_each_figure_is_as_the_doc_defines_it(stats, ledger):
    ane, ben, cris, dani, eli, _ = (ledger.player(number) for number in range(1, 7))
    first, second = ledger.group(-1), ledger.group(-2)
    play(ledger, 30, in_order(ane, None))
    play(ledger, 2, in_order(ane, ben), first)
    play(ledger, 2, in_order(ben, cris), first)
    play(ledger, 2, [Entrant(0, cris, 0), Entrant(1, eli, 1, gave_up=True)], second, played_out=False)
    play(ledger, 0, in_order(ben, dani), first)
    ledger.run(erase_rows, eli)
    assert await stats("--days", "3") == [
        "day (UTC)     players     new     came back  groups    games      finished  open",
        "2027-01-13          3       2        1  50%       2        3        2  67%     0",
        "2027-01-14          0       0        0    -       0        0        0    -     0",
        "2027-01-15          2       1        0    -       1        1        1 100%     0",
        "",
        "3 days              4       3        1  50%       2        4        3  75%     0",
        "all time            4       4        2  67%       2        5        4  80%     0",
    ]
    report = await stats("--json")
    assert [len(report["days"]), report["days"][-1]["day"], report["timezone"]] == [14, "2027-01-15", "UTC"]
    assert report["days"][-1]["came_back_share"] is None
    assert report["all_time"] == {
        **{"players": 4, "new_players": 4, "came_back": 2, "came_back_share": 0.6667, "groups": 2},
        **{"games": 5, "finished": 4, "finished_share": 0.8, "open": 0},
    }


async def test_beside_a_running_bot_it_counts_games_that_have_no_result(stats, world):
    await (await world.solo("truc", world.dani)).play_out()
    await world.game("truc", world.ben, world.cris)
    await world.insist(world.ane, "/stop")  # by an admin who is not playing
    live = await world.game("truc", world.ane, world.ben)
    await world.lobby("kakajale", world.eli)
    today = (await stats("--json"))["days"][-1]
    assert [today[name] for name in ("players", "groups", "games", "finished", "open")] == [4, 1, 3, 1, 1]
    await live.move()


@pytest.mark.sqlite_only
async def test_games_finished_under_an_earlier_release_count_and_the_file_is_untouched(stats, database_url):
    path = Path(database_url.removeprefix("sqlite:///"))
    shutil.copy(Path(__file__).parent.parent / "releases/format-0003.sqlite3", path)
    with closing(Database(database_url)) as database:
        migrate(database)
    before = {file: file.read_bytes() for file in path.parent.iterdir()}
    total = (await stats("--json"))["all_time"]
    assert [total[name] for name in ("players", "games", "finished", "open")] == [5, 5, 2, 3]
    assert {file: file.read_bytes() for file in path.parent.iterdir()} == before


@pytest.mark.parametrize("days", ["0", "-1", "week", "99999999999"])
async def test_a_bad_number_of_days_is_explained(command, capsys, days):
    with pytest.raises(SystemExit, match="2"):
        await command("stats", "--days", days)
    assert "from 1 to 3650" in capsys.readouterr().err


async def test_a_day_ends_by_the_time_zone(stats, ledger, monkeypatch):
    play(ledger, 0, in_order(ledger.player(1), None))  # at 08:00 UTC, an hour ago
    monkeypatch.setenv("TIMEZONE", "America/Anchorage")
    report = await stats("--json", "--days", "2")
    assert report["timezone"] == "America/Anchorage"
    assert [(one["day"], one["games"]) for one in report["days"]] == [("2027-01-14", 1), ("2027-01-15", 0)]
    assert (await stats())[0].startswith("day (AKST) ")
