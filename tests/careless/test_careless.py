"""Careless and literal people play every format. `judge.py` says what the bot is held to.

For a longer search: CARELESS_SEEDS="5 6 7" pytest tests/careless -k to_its_end
"""

import os

import pytest

from tests.careless.play import play
from tests.careless.scenarios import SCENARIOS

EVERY = [(name, kind) for name, scenario in SCENARIOS.items() for kind in scenario.kinds]
SEEDS = [int(seed) for seed in os.environ.get("CARELESS_SEEDS", "1").split()]

pytestmark = pytest.mark.sqlite_only


def moves_judged(judge):
    return sum(count for name, count in judge.checked.items() if name.startswith("moves"))


def check(judge):
    if faults := [f"{promise}: {kind}\n{details}" for (promise, kind), details in judge.faults.items()]:
        pytest.fail("\n\n".join(faults), pytrace=False)
    assert judge.checked["buttons"] and moves_judged(judge)


@pytest.mark.parametrize(
    ("name", "kind", "seed"), [("solo", "kakajale", 2), ("group", "truc", 3), ("invitation", "kakajale", 4)]
)
async def test_the_first_moves(make_world, monkeypatch, name, kind, seed):
    def is_enough(judge):
        return moves_judged(judge) >= 15

    check(await play(make_world, monkeypatch, SCENARIOS[name], kind, seed, until=is_enough))


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(("name", "kind"), EVERY)
async def test_every_format_to_its_end(make_world, monkeypatch, name, kind, seed):
    judge = await play(make_world, monkeypatch, SCENARIOS[name], kind, seed)
    print(dict(judge.checked))  # for `pytest -rP`
    check(judge)
    if (name, kind) == ("group", "kakajale"):  # Every way to play at a group's table must have been judged.
        assert {"moves: m", "moves: h", "moves: p", "in-group panels", "pop-ups"} <= judge.checked.keys()
