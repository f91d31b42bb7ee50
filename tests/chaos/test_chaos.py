import sys

from tests.chaos.run import chaos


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
