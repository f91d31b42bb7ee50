"""Careless and literal people play every format. `judge.py` says what the bot is held to."""

import pytest

from tests.careless.play import play
from tests.careless.scenarios import SCENARIOS

EVERY = [(name, kind) for name, scenario in SCENARIOS.items() for kind in scenario.kinds]


def report(judge):
    return "\n\n".join(f"{promise}: {kind}\n{details}" for (promise, kind), details in judge.faults.items())


@pytest.mark.slow
@pytest.mark.parametrize("seed", [1])
@pytest.mark.parametrize(("name", "kind"), EVERY)
async def test_every_format(make_world, monkeypatch, name, kind, seed):
    judge = await play(make_world, monkeypatch, SCENARIOS[name], kind, seed)
    if judge.faults:
        pytest.fail(report(judge), pytrace=False)
