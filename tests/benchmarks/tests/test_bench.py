import json
import sqlite3
import sys
from contextlib import closing

import psutil
import pytest

from tests.benchmarks import ranks, ratio
from tests.benchmarks.__main__ import main
from tests.benchmarks.results import BenchError
from tests.benchmarks.rig import EDITS, SENDS, empty_rig, our_bot
from tests.benchmarks.table import HastyTrucPlayer, KakajalePlayer, TrucPlayer, open_tables
from tests.benchmarks.tasks import together
from tests.harness.audit import needs_aiogram

pytestmark = pytest.mark.slow


async def test_every_counted_tap_is_a_move_in_the_database(monkeypatch):
    monkeypatch.setenv("WEBHOOK_URL", "the caller's own setting, which would stop the bot")

    async def play_into_the_second_game(table):
        for _ in range(500):
            await table.move()
            if table.board.game == 2:
                return await table.move()
        raise AssertionError("the game did not end")

    async with our_bot() as rig:
        tables = await open_tables(rig, 3, (KakajalePlayer, TrucPlayer, HastyTrucPlayer))
        await together(map(play_into_the_second_game, tables))
        with closing(sqlite3.connect(rig.database)) as database:
            (moves,) = database.execute("SELECT count(*) FROM step WHERE source = 'player'").fetchone()
            (games,) = database.execute("SELECT count(*) FROM game").fetchone()
    assert moves == rig.moves > 30
    assert (games, rig.games) == (6, 3)


@needs_aiogram
async def test_the_ratio_compares_like_with_like_and_leaves_no_process():
    others = set(psutil.Process().children())
    plan = ratio.Plan(tables=2, concurrencies=(2,), trials=1, trial_seconds=0, rounds=1, seconds=0.1)
    result = await ratio.measure(plan)
    figures, ratios = result.details, {measure.key: measure.value for measure in result.measures}
    assert ratios == {"ratio_to_aiogram": figures["our_taps_per_second"] / figures["aiogram_taps_per_second"]}
    ours, its = figures["our_calls_per_tap"], figures["aiogram_calls_per_tap"]
    for methods in (["answerCallbackQuery"], [*SENDS, *EDITS]):
        our_calls, its_calls = (sum(side.get(method, 0) for method in methods) for side in (ours, its))
        assert round(our_calls, 6) >= round(its_calls, 6) == 1
    assert set(psutil.Process().children()) <= others


def test_only_json_is_printed_and_it_says_when_the_baseline_is_missing(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "aiogram", None)
    monkeypatch.setattr(sys, "argv", ["bench", "--json", "--only", "ratio"])
    assert main() == 0
    out, err = capsys.readouterr()
    report = json.loads(out)
    assert report["ratio_to_aiogram"] is None
    assert report["notes"] == ["ratio was not measured: aiogram is not installed."]
    assert "ratio: done" in err


async def test_a_bot_that_cannot_start_is_reported_in_its_own_words():
    async with empty_rig() as rig:
        with (
            pytest.raises(BenchError, match=r"the bot stopped: .*TURN_SECONDS"),
            rig.process(["telebot", "run"], {"TURN_SECONDS": "soon"}),
        ):
            await rig.until_connected()


def test_the_rank_commands_can_be_timed():
    assert ranks.milliseconds(300, 60, repeats=1).keys() == {
        "rank_ms",
        "rank_without_picture_ms",
        "ranking_ms",
    }
