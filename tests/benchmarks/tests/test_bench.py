import sqlite3
from contextlib import closing

import psutil
import pytest

from tests.benchmarks import rank_timing, ratio
from tests.benchmarks.baseline import PEERS, Peer
from tests.benchmarks.players import HastyTrucPlayer, KakajalePlayer, TrucPlayer
from tests.benchmarks.results import BenchError
from tests.benchmarks.rig import EDITS, SENDS, empty_rig, our_bot
from tests.benchmarks.table import open_tables
from tests.benchmarks.tasks import together
from tests.harness.audit import needs_aiogram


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
    missing = Peer("missing", "an absent peer", "on_nothing", "no_such_package", 1)
    plan = ratio.Plan(tables=2, concurrencies=(2,), trials=1, trial_seconds=0, rounds=1, seconds=0.1)
    result = await ratio.measure(plan, (*PEERS, missing))
    figures, ratios = result.details, {measure.key: measure.value for measure in result.measures}
    for peer in ("aiogram", "same_transport", "bare"):
        rate = figures[f"{peer}_taps_per_second"]
        assert ratios[f"ratio_to_{peer}"] == figures["our_taps_per_second"] / rate
        ours, its = figures["our_calls_per_tap"], figures[f"{peer}_calls_per_tap"]
        for methods in (["answerCallbackQuery"], [*SENDS, *EDITS]):
            our_calls, its_calls = (sum(side.get(method, 0) for method in methods) for side in (ours, its))
            assert round(our_calls, 6) >= round(its_calls, 6) == 1
    assert ratios["ratio_to_missing"] is None
    assert "an absent peer was not measured: no_such_package is not installed." in result.notes
    assert set(psutil.Process().children()) <= others


async def test_a_bot_that_cannot_start_is_reported_in_its_own_words():
    async with empty_rig() as rig:
        with (
            pytest.raises(BenchError, match=r"the bot stopped: .*TURN_SECONDS"),
            rig.process(["telebot", "run"], {"TURN_SECONDS": "soon"}),
        ):
            await rig.until_connected()


def test_the_rank_commands_can_be_timed(monkeypatch):
    monkeypatch.setattr(rank_timing, "_REPEATS", 1)
    assert rank_timing.measure(300, 60).keys() == {"rank_ms", "rank_without_picture_ms", "ranking_ms"}
