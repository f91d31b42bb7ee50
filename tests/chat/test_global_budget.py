"""All chats share one budget, and what waits for it holds up no answer."""

import asyncio

import pytest

from telebot.chat.bot_api.transport import CONNECTIONS
from telebot.chat.delivery.global_budget import GlobalBudget
from telebot.tables.public import Status, Wait
from tests.harness.fake_clock import FakeClock


def line_up(budget, clock, handicaps):
    """Returns the chats in the order in which they were served, each with its time."""
    served = []

    def send(chat):
        served.append((chat, clock.now()))
        clock.call_later(0.05, lambda: budget.release(chat, used=True))

    for chat, handicap in handicaps.items():
        if budget.take(chat, handicap, lambda chat=chat: send(chat)):
            send(chat)
    return served


def run_out(clock, seconds=1000):
    until = clock.now() + seconds
    while clock.fire_next(until):
        pass


def test_no_second_holds_more_than_the_budget_and_none_is_wasted():
    clock = FakeClock()
    served = line_up(GlobalBudget(30, clock), clock, dict.fromkeys(range(300), 0))
    run_out(clock)
    chats, times = zip(*served, strict=True)
    assert chats == tuple(range(300))
    assert min(last - first for first, last in zip(times, times[30:], strict=False)) > 1
    assert times[-1] - times[0] < 10


def test_the_urgent_go_first_and_the_rest_are_not_put_off_for_ever():
    clock = FakeClock()
    budget = GlobalBudget(1, clock)
    early = line_up(budget, clock, {"first": 0, "idle": 60})
    urgent = []
    for second in range(100):
        urgent.append(line_up(budget, clock, {second: 0}))
        run_out(clock, 1)
    (_, began), (_, idle_served) = early
    assert 60 < idle_served - began < 70
    assert all(served[0][1] < idle_served for served in urgent[:59])


def test_a_call_that_hangs_gives_up_its_slot():
    clock = FakeClock()
    budget, began = GlobalBudget(1, clock), clock.now()
    assert budget.take("hangs", 0, lambda: None)
    served = line_up(budget, clock, {"next": 0})
    run_out(clock)
    assert [(chat, at - began) for chat, at in served] == [("next", 2)]


async def crowd(make_world, count, **settings):
    """So many games of Le Truc, each in its own group, under a budget of one message a second."""
    world = await make_world(global_messages_per_second=1, **settings)
    tables = []
    for number in range(count):
        people = [world.sandbox.add_user(f"{name} {number}") for name in ("Ane", "Ben")]
        group = world.sandbox.add_group(f"Group {number}", members=people)
        group.add_bot(by=people[0])
        await world.until(lambda group=group: world.last(group))
        tables.append(await world.game("truc", *people, chat=group))
    return world, tables


async def test_over_capacity_games_slow_down_and_no_clock_runs_on_an_unshown_turn(make_world):
    world, tables = await crowd(make_world, 5)
    await world.wait(5)
    for table in tables:  # All at once.
        await table.press(await table.user_at((await table.get()).turn), "raise")
    behind = [table for table in tables if not await table.is_drawn()]
    assert len(behind) >= 3
    assert {(await table.get()).clock.wait for table in behind} == {Wait.PENDING}
    for table in behind:
        await world.until(table.is_drawn, seconds=3)
        shown = await table.get()
        assert (shown.status, shown.clock.wait, shown.clock.reminded) == (Status.PLAYING, Wait.RUNNING, False)
        assert shown.due_at - world.clock.now() > 19
    assert not [call for call in world.sandbox.calls if call.status == 429]


async def test_after_a_restart_a_board_that_somebody_taps_goes_ahead_of_those_catching_up(make_world):
    world, tables = await crowd(make_world, 5, turn_seconds=3600)
    await world.wait(5)
    for table in tables:
        await table.press(await table.user_at((await table.get()).turn), "raise")
    await world.restart(down_for=10)
    *others, last = [table for table in tables if not await table.is_drawn()]
    assert len(others) >= 2
    await last.tap(await last.user_at(0), "My cards")
    await world.until(last.is_drawn, seconds=3)
    assert not any([await table.is_drawn() for table in others])

    async def have_caught_up():  # In whatever order the database gave them.
        return all([await table.is_drawn() for table in others])

    await world.until(have_caught_up, seconds=3 * len(others))
    assert not [call for call in world.sandbox.calls if call.status == 429]


# A card's picture has yet to be uploaded.
@pytest.mark.parametrize(("move", "answer"), [("raise", "Raise"), ("low", "✔")])
async def test_uploads_that_take_every_connection_hold_up_no_group(make_world, monkeypatch, move, answer):
    for lane in CONNECTIONS:
        monkeypatch.setitem(CONNECTIONS, lane, 2)
    world, let_go = await make_world(), asyncio.Event()
    table = await world.game("truc", world.ane, world.ben)
    user, board = await table.on_turn(), await table.board()
    key, edits = await table.key(move), board.edits
    for soloist in (world.cris, world.dani, world.eli):
        world.sandbox.slow_down("sendPhoto", let_go, soloist.private)
        soloist.say(soloist.private, "/truc")
    try:
        async with asyncio.timeout(20):
            while len(world.sandbox.faults.planned) > 1:
                await asyncio.sleep(0.01)
            tap = user.tap(board, key)
            while not (tap.is_answered and board.edits != edits):
                await asyncio.sleep(0.01)
    finally:
        let_go.set()
    await world.settle()
    assert answer in tap.text and world.last(world.eli.private).photo


async def test_calls_that_begin_late_all_at_once_still_keep_to_the_budget(make_world, monkeypatch):
    world, tables = await crowd(make_world, 4)
    await world.wait(5)
    screens, let_go, stalled = world.parts.screens, asyncio.Event(), []
    draw = screens.board

    async def stall(table, *rest):
        stalled.append(table.id)
        await let_go.wait()
        return await draw(table, *rest)

    monkeypatch.setattr(screens, "board", stall)
    for table in tables:
        (await table.user_at((await table.get()).turn)).tap(await table.board(), await table.key("raise"))
    async with asyncio.timeout(20):
        while len(stalled) < len(tables):  # Each one's slot runs out, and goes to the next.
            await asyncio.sleep(0.02)
            run_out(world.clock, 0.5)
    let_go.set()
    await world.wait(10)
    assert all([await table.is_drawn() for table in tables])
    assert not [call for call in world.sandbox.calls if call.status == 429]
