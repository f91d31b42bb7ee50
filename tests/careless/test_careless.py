"""Careless and literal people play every format. `judge.py` says what the bot is held to."""

import os

import pytest

from tests.careless.play import play
from tests.careless.scenarios import SCENARIOS

EVERY = [(name, kind) for name, scenario in SCENARIOS.items() for kind in scenario.kinds]
SEEDS = [int(seed) for seed in os.environ.get("CARELESS_SEEDS", "1").split()]

pytestmark = pytest.mark.sqlite_only


def check(judge):
    if faults := [f"{promise}: {kind}\n{details}" for (promise, kind), details in judge.faults.items()]:
        pytest.fail("\n\n".join(faults), pytrace=False)
    assert judge.checked["buttons"] and any(name.startswith("moves") for name in judge.checked)


@pytest.mark.parametrize(
    ("name", "kind", "seed"), [("solo", "kakajale", 2), ("group", "truc", 3), ("invitation", "kakajale", 4)]
)
async def test_the_first_minutes(make_world, monkeypatch, name, kind, seed):
    check(await play(make_world, monkeypatch, SCENARIOS[name], kind, seed, seconds=120))


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(("name", "kind"), EVERY)
async def test_every_format_to_its_end(make_world, monkeypatch, name, kind, seed):
    check(await play(make_world, monkeypatch, SCENARIOS[name], kind, seed))
