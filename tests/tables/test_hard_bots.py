"""Kakajale's hard bots think in other processes."""

from functools import partial

import pytest

from telebot.games.kakajale import rules
from telebot.tables import bot_moves

ASKED = []  # Each process has its own.


def watched(level, policy, view, rng):
    if len(view.moves) > 1 and view.seat != 0:
        ASKED.append(level)
    return policy(view, rng)


@pytest.fixture
def levels_asked_here(monkeypatch):
    """The levels that chose among several moves in this process."""
    ASKED.clear()
    monkeypatch.setattr(
        rules, "BOTS", {level: partial(watched, level, one) for level, one in rules.BOTS.items()}
    )
    return ASKED


async def against_hard_bots(world):
    await world.tap(world.ane, await world.say(world.ane, "/settings"), data="set:group:level:hard")
    table = await world.game("kakajale", world.ane)
    for _ in range(3):
        await table.move()
    assert sum(step.source == "bot" for step in (await table.get()).log) >= 3


async def test_they_never_think_on_the_event_loop(make_world, monkeypatch, levels_asked_here):
    monkeypatch.setattr(bot_moves, "MOST_SECONDS", 60)  # However slow this machine is.
    await against_hard_bots(await make_world())
    assert not levels_asked_here


async def test_they_give_way_to_normal_when_the_workers_are_overloaded(world, monkeypatch, levels_asked_here):
    monkeypatch.setattr(bot_moves, "_MOST_QUEUED", 0)
    await against_hard_bots(world)
    assert set(levels_asked_here) == {"normal"}
