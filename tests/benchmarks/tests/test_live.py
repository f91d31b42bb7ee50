"""The live table's part, at a tiny size. It checks what is counted, never how fast."""

import json
import shutil
import subprocess
from functools import partial
from importlib.resources import files
from random import Random

import pytest

from tests.benchmarks.evening.scenarios import SCENARIOS
from tests.benchmarks.live import browser, load, targets
from tests.benchmarks.live.page import Timeline, open_pages
from tests.benchmarks.results import BenchError
from tests.benchmarks.rig import Pace
from tests.harness.fake_clock import FakeClock
from tests.harness.live import live_settings

pytestmark = pytest.mark.slow

STATIC = files("telebot.web") / "static"
# Feeds the page's own class on a fake clock, and prints when it drew which frame.
FEED = """
let now = 0, timer = null;
const isInSight = () => true, performance = { now: () => now }, drawn = [];
const setTimeout = (call, wait) => (timer = { call, at: now + wait }), clearTimeout = () => (timer = null);
const timeline = new Timeline({ act() {}, draw: (table) => drawn.push([table.frame, now / 1000]) });
function runUntil(end) {
  while (timer && timer.at <= end) { now = timer.at + 1e-6; timer.call(); }
  now = end;
}
for (const table of tables) { runUntil(table.at * 1000); timeline.add(table, now); }
runUntil(now + 60_000);
console.log(JSON.stringify(drawn));
"""


async def test_the_part_times_every_move_weighs_a_visit_and_plays_an_evening_both_ways(monkeypatch):
    for module in (browser, load):  # Each language has its own cards to be drawn.
        monkeypatch.setattr(module, "LANGUAGES", ("eu",))
    evening = SCENARIOS["five"]._replace(evenings=1, deals=1)
    result = await targets.measure(targets.Plan(2, 10, 1, 2, evening, Pace.LIFTED))
    figures, details = {measure.key: measure.value for measure in result.measures}, result.details
    assert (details["live_moves"], details["live_sockets"]) == (10, 8)
    assert 0 < details["live_median_ms"] <= figures["live_p99_ms"] <= details["live_worst_ms"]
    assert figures["live_memory_mb"] > 0

    own_files_kb = sum(len(file.read_bytes()) for file in STATIC.iterdir()) / 1000
    assert details["live_first_visits"].keys() == {"kakajale-eu", "truc-eu"}
    assert all(visit["down_kb"] > own_files_kb + 50 for visit in details["live_first_visits"].values())
    assert figures["live_first_visit_kb"] < 500

    chat, live = details["live_evenings"]["chat"], details["live_evenings"]["live"]
    assert figures["live_deal_minutes"] == live["deal_seconds"] / 60
    assert details["live_chat_deal_minutes"] == chat["deal_seconds"] / 60
    assert live["deal_seconds"] > 2 * live["moves_a_deal"] > 20  # Nobody thinks for less than 2 s.
    json.dumps(details)


async def test_a_page_that_is_sent_away_fails_the_part(make_world):
    world = await make_world(**live_settings())
    with pytest.raises(BenchError, match="a page was sent away: forged"):
        async with open_pages(world.settings.web_app_url, world.clock) as pages:
            await pages.open("unsigned", 1)


def snapshots():
    """Games whose moves come now singly and now in runs too long to show at full length."""
    rng, at, frame = Random(1), 0, 0
    for _ in range(5):
        for step in range(1, 21):
            at, frame = at + rng.choice((0.013, 0.31, 1.7, 6)), frame + 1
            effects = rng.choices(("play", "clear", "give", ""), k=rng.choice((0, 1, 1, 2, 9)))
            yield {
                "at": at,
                "frame": frame,
                "first": frame == 1,
                "step": step,
                "podium": [{}] * (step == 20),
                "happenings": [{"effect": one, "banner": "!" * (rng.random() < 0.2)} for one in effects],
            }


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node.js")
def test_a_simulated_page_draws_when_the_real_one_does():
    tables, clock, drawn = list(snapshots()), FakeClock(), []
    source = (STATIC / "timeline.js").read_text("utf-8").partition('from "./telegram.js";')[2]
    script = f"const tables = {json.dumps(tables)};{source}{FEED}"
    node = subprocess.run(["node", "--input-type=module"], input=script, text=True, capture_output=True)
    assert node.returncode == 0, node.stderr

    start = clock.now()
    timeline = Timeline(clock, lambda table: drawn.append([table["frame"], clock.now() - start]))
    for table in tables:
        clock.call_later(table["at"], partial(timeline.add, table))
    while clock.fire_next(start + tables[-1]["at"] + 60):
        pass
    assert drawn == [pytest.approx(one, abs=0.01) for one in json.loads(node.stdout)]
