"""Kakajale's hard bots think in other processes. A game that they cannot finish is not rated as theirs."""

import asyncio
import threading
from concurrent.futures import BrokenExecutor
from contextlib import closing
from dataclasses import replace
from functools import partial
from random import Random

import pytest

from telebot.games.kakajale import rules
from telebot.runtime.logs import SafeFormatter
from telebot.store.game_log import Source
from telebot.tables import bot_moves, ending
from telebot.tables.bot_moves import BotMoves
from telebot.tables.bot_pool import BotPool
from telebot.tables.bot_worker import Answer
from telebot.tables.outcome import Outcome
from tests.harness.ports import free_port
from tests.harness.stage import fetch
from tests.harness.workers import replace_processes
from tests.tables import faulty_bots

pytestmark = pytest.mark.slow

NORMAL = rules.BOTS["normal"]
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


class Worker:
    """In place of the processes. It takes `seconds` over a move, or goes wrong as `trouble` says."""

    def __init__(self):
        self.trouble, self.seconds, self.moves = None, 0, 0

    async def ask(self, policy, view, seed):
        if self.trouble == "raises":
            raise ValueError(f"a hand: {view.hand}")
        if self.trouble == "dies":
            raise BrokenExecutor
        await asyncio.sleep(60 if self.trouble == "hangs" else self.seconds)
        self.moves += 1
        return Answer(str(NORMAL(view, Random(seed))), 0)


@pytest.fixture
def worker(monkeypatch):
    worker = Worker()
    replace_processes(monkeypatch, worker.ask)
    return worker


@pytest.fixture
def rated_against(monkeypatch):
    """The level of each game that went to the ranks."""
    levels = []
    monkeypatch.setattr(ending, "Outcome", lambda **it: levels.append(it["level"]) or Outcome(**it))
    return levels


async def against_hard_bots(world):
    await world.choose(world.ane, level="hard")
    table = await world.solo("kakajale", world.ane)
    for _ in range(2):
        await table.move()
    assert sum(step.source is Source.BOT for step in (await table.get()).log) >= 3
    return table


async def test_they_never_think_on_the_event_loop(make_world, levels_asked_here):
    table = await against_hard_bots(await make_world())
    assert not levels_asked_here
    assert (await table.get()).level == "hard"


async def test_forty_tables_wait_their_turn_for_a_worker(world, worker, levels_asked_here):
    table = await (await against_hard_bots(world)).get()
    worker.seconds, worker.moves = 0.002, 0
    bots = BotMoves(world.rng, world.clock, 1)
    moves = await asyncio.gather(*(bots.move(replace(table, id=number)) for number in range(40)))
    assert worker.moves == 40
    assert not levels_asked_here and not any(move.weakens for move in moves)


async def test_a_sound_game_is_rated_against_hard(world, worker, rated_against):
    await against_hard_bots(world)
    await world.insist(world.ane, "/stop", world.ane.private)
    assert rated_against == ["hard"]


@pytest.mark.parametrize("trouble", ["raises", "dies", "hangs"])
async def test_giving_way_is_counted_logged_and_remembered(
    make_world, worker, rated_against, monkeypatch, caplog, trouble
):
    world = await make_world(http_port=free_port())
    worker.trouble, world.expects_logged_errors = trouble, trouble != "hangs"
    monkeypatch.setattr(bot_moves, "PATIENCE_SECONDS", 0.02)
    table = await against_hard_bots(world)
    assert "kakajale_weakened_games_total 1.0" in (await fetch(world.settings.http_port, "/metrics"))[1]
    [line] = [line for line in map(SafeFormatter(()).format, caplog.records) if "bot_weakened" in line]
    assert f"table={table.id}" in line and "a hand" not in line
    worker.trouble = None
    await world.restart()
    await world.insist(world.ane, "/stop", world.ane.private)
    assert rated_against == ["normal"]


async def test_the_end_says_that_they_gave_way_and_the_next_game_is_hard_again(world, worker, rated_against):
    worker.trouble, world.expects_logged_errors = "raises", True
    table = await against_hard_bots(world)
    worker.trouble = None
    await table.play_out()
    assert "counts as a game against normal" in await table.text()
    assert (rated_against, worker.moves) == (["normal"], 0)
    await table.play_again()
    await table.move()
    assert (await table.get()).level == "hard"


async def test_a_dead_worker_is_replaced_and_the_move_tried_again(tmp_path):
    with closing(BotPool()) as pool:
        assert (await pool.think(faulty_bots.dying_once, tmp_path / "died", 1)).move == "pass"
        with pytest.raises(ValueError):
            await pool.think(faulty_bots.raising, tmp_path, 1)
        with pytest.raises(BrokenExecutor):
            await pool.think(faulty_bots.dying, tmp_path, 1)
        assert (await pool.think(faulty_bots.sound, tmp_path, 1)).move == "pass"


def test_a_closed_pool_is_gone_by_the_time_that_its_loop_is(tmp_path):
    """If it is still closing when Python exits, Python may print a traceback."""

    async def think():
        with closing(BotPool()) as pool:
            await pool.think(faulty_bots.sound, tmp_path, 1)

    before = set(threading.enumerate())
    asyncio.run(think())
    assert set(threading.enumerate()) <= before
