"""No turn is shown until its player's panel is true, and no panel holds up a game for long."""

import asyncio
from dataclasses import replace
from itertools import pairwise

import pytest

from telebot.chat.delivery.chat_queue import Priority, SendJob
from telebot.tables.public import Status, Wait
from tests.harness import positions
from tests.harness.reading import calls_in, keys, shows_hand
from tests.harness.table import key_of

EDIT = "editEphemeralMessageText"
PLACES = pytest.mark.parametrize("place", ["group", "private"])
SLOT = 3.4  # seconds between a busy group's messages


def decision_on(message):
    data = [one.data.split(":") for row in message.buttons for one in row if key_of(one)]
    return (int(data[0][2]), int(data[0][3])) if data else None


async def open_panel(world, table, user, place):
    if place == "private":
        await world.whisper(user, f"/start hand_{table.id}")
        await world.until(lambda: world.last(user.private))
        return world.last(user.private)
    await world.until(lambda: world.parts.panels.can_open_in_group(world.group.id, Priority.AT_ONCE))
    await world.open_panel(table, user)
    await world.until(lambda: keys(world.panel_of(user)))
    return world.panel_of(user)


async def with_one_panel(world, place):
    """Le Truc. The rival has the panel, and a fold will deal them a new hand, which they lead."""
    table = await world.game("truc", world.ane, world.ben)
    owner = world.ben if await table.on_turn() is world.ane else world.ane
    return table, owner, await open_panel(world, table, owner, place)


def edits_of(owner, place):
    return {"method": "editMessageMedia", "chat": owner.private} if place == "private" else {"method": EDIT}


def spoil_edits(world, owner, place, **fault):
    world.sandbox.fail(**edits_of(owner, place), **fault)


async def fold(world, table):
    """Does not wait for the bot, which may be kept busy."""
    tables = world.parts.tables
    await tables.change(table.id, lambda now: positions.make_moves(now, tables, ["fold"]))


async def is_shown(world, table):
    now = await table.get()
    assert (decision_on(world.last()) == now.decision) == (now.clock.wait is Wait.RUNNING)
    return now.clock.wait is Wait.RUNNING


async def run_clock(world, seconds):
    """As `world.wait`, while a call hangs and the bot is never idle."""
    until = world.clock.now() + seconds
    while world.clock.fire_next(until):
        for _ in range(20):
            await asyncio.sleep(0)


async def until_true(condition):
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.001)


@pytest.mark.parametrize("game", ["kakajale", "truc"])
async def test_fast_people_never_see_their_turn_beside_a_false_panel(make_world, game):
    world = await make_world(real_pace=True)
    world.sandbox.ephemeral_counts = True
    people = world.people[: 3 if game == "kakajale" else 2]
    table = await world.game(game, *people)
    panels = {user: await open_panel(world, table, user, "group") for user in people}
    behind_since, longest = {}, 0
    for _ in range(14):
        while (now := await table.get()).decision != decision_on(world.last()) or now.clock.wait != "running":
            await world.wait(0.5)
            for user, panel in panels.items():
                if shows_hand(panel.text, game, await table.view_of(user)):
                    behind_since.pop(user, None)
                else:
                    since = behind_since.setdefault(user, world.clock.now())
                    longest = max(longest, world.clock.now() - since)
        user = await table.user_at(now.turn)
        assert shows_hand(panels[user].text, game, await table.view_of(user))
        await world.wait(2)
        if (await table.get()).decision == now.decision and now.clock.auto_pass_after is None:
            await table.move(panel=panels[user])
    assert 0 < longest < 4 * SLOT
    assert {call.status for call in calls_in(world, world.group)} == {200}
    assert not any(panel.deleted for panel in panels.values())


@PLACES
async def test_the_turn_and_its_clock_wait_for_an_edit_that_is_tried_again(world, place):
    table, owner, panel = await with_one_panel(world, place)
    spoil_edits(world, owner, place, status=502, times=3)
    await fold(world, table)
    await world.wait(3)
    assert not await is_shown(world, table)
    await world.wait(1)
    assert await is_shown(world, table) and await table.on_turn() is owner
    assert shows_hand(panel.text, "truc", await table.view_of(owner))
    assert not world.parts.panels.was_retired(table.id, await world.player_id(owner))


async def test_a_board_that_waits_for_it_does_not_hurry_its_retries(world):
    table, owner, _ = await with_one_panel(world, "group")
    spoil_edits(world, owner, "group", status=502, times=4)
    await fold(world, table)
    for _ in range(32):
        await world.wait(0.25)
        world.parts.boards.redraw(await table.get())
    times = [call.at for call in world.sandbox.calls if call.method == EDIT][-5:]
    assert [round(later - earlier, 1) for earlier, later in pairwise(times)] == [0.5, 1, 2, 4]


@PLACES
async def test_a_panel_that_keeps_failing_is_retired_after_ten_seconds(world, place):
    table, owner, panel = await with_one_panel(world, place)
    spoil_edits(world, owner, place, status=502, times=1000)
    await fold(world, table)
    await world.wait(9.5)
    assert not await is_shown(world, table) and not panel.deleted
    await world.wait(1)
    assert await is_shown(world, table) and panel.deleted
    player = await world.player_id(owner)
    assert [world.parts.panels.was_retired(table.id, player) for _ in range(2)] == [True, False]


@PLACES
async def test_so_is_one_whose_edit_hangs(world, place):
    world.expected_errors.append("not found")
    table, owner, panel = await with_one_panel(world, place)
    world.sandbox.slow_down(delay=(answered := asyncio.Event()), **edits_of(owner, place))
    await fold(world, table)
    await until_true(lambda: not world.sandbox.faults.planned)
    await run_clock(world, 9.5)
    assert not await is_shown(world, table)
    await run_clock(world, 1)
    decision = (await table.get()).decision
    await until_true(lambda: panel.deleted and decision_on(world.last()) == decision)
    answered.set()
    assert await table.on_turn() is owner


async def test_one_that_is_refused_is_retired_at_once_and_its_deletion_is_tried_again(world):
    table, owner, panel = await with_one_panel(world, "group")
    spoil_edits(world, owner, "group", status=400, description="Bad Request: message can't be edited")
    world.sandbox.fail("deleteEphemeralMessage", status=502)
    await fold(world, table)
    await world.wait(0.1)
    assert await is_shown(world, table) and not panel.deleted
    await world.wait(5)
    assert panel.deleted


@PLACES
async def test_a_flood_wait_counts_against_a_panel_only_if_the_board_could_have_gone(world, place):
    world.expected_errors.append("Too Many Requests")
    table, owner, panel = await with_one_panel(world, place)
    world.sandbox.ephemeral_counts = True
    world.sandbox.flood(owner.private if place == "private" else world.group, 30)
    await fold(world, table)
    await world.wait(11)
    assert await is_shown(world, table) == (place == "private")
    await world.wait(35)
    assert await is_shown(world, table) and panel.deleted == (place == "private")
    assert panel.deleted or shows_hand(panel.text, "truc", await table.view_of(owner))


@PLACES
async def test_waiting_for_a_shared_budget_retires_no_panel(make_world, place):
    slow = {"global_messages_per_second": 1} if place == "private" else {"group_messages_per_minute": 4}
    world = await make_world(turn_seconds=300, **slow)
    table, owner, panel = await with_one_panel(world, place)
    for number in range(15 if place == "private" else 0):
        busy = SendJob(Priority.AT_ONCE, takes_a_call)
        world.parts.outbox.add(1000 + number, "busy", busy)
    await fold(world, table)
    await world.wait(12)
    assert not await is_shown(world, table)
    assert await table.on_turn() is owner
    assert not panel.deleted and shows_hand(panel.text, "truc", await table.view_of(owner))


async def takes_a_call(chat_id):
    return True


@PLACES
@pytest.mark.parametrize("is_friendly", [False, True])
async def test_after_a_restart_no_clock_starts_until_the_panel_is_known_to_be_true(world, place, is_friendly):
    table, owner, panel = await with_one_panel(world, place)
    await world.parts.tables.change(
        table.id, lambda now: setattr(now, "settings", replace(now.settings, friendly=is_friendly))
    )
    await fold(world, table)
    await table.on_turn()
    await world.stop_bot()
    spoil_edits(world, owner, place, status=502, times=3)
    await world.start_bot()
    await world.wait(3)
    assert (await table.get()).clock.wait is Wait.PENDING
    await world.wait(1)
    assert (await table.get()).clock.wait is Wait.RUNNING and not panel.deleted


@pytest.mark.parametrize("restarts", [False, True])
async def test_the_panel_of_a_finished_game_catches_up_after_an_outage(world, restarts):
    table, owner, panel = await with_one_panel(world, "private")
    world.sandbox.fail(chat=owner.private, status=502, times=1000)
    await table.skip_to_end()
    await world.wait(120)
    assert (await table.get()).status is Status.OVER and keys(panel)
    world.sandbox.faults.planned.clear()
    await (world.restart() if restarts else world.wait(30))
    assert not keys(world.last(owner.private))


@pytest.mark.parametrize("command", ["/stop", "/leave", "/hand"])
async def test_a_command_during_fast_play_is_answered_in_the_groups_next_slot(make_world, command):
    world = await make_world(real_pace=True)
    table = await world.game("truc", world.ane, world.ben)
    await table.move()
    await table.on_turn()
    await table.move()
    calls, board = len(world.sandbox.calls), await table.board()
    assert not await table.is_drawn()
    world.ane.say(world.group, command)
    await world.wait(SLOT)
    sent = [one.method for one in world.sandbox.calls[calls:] if one.method.startswith(("send", "edit"))]
    assert sent == ["sendMessage"] and world.group.messages[-1] is not board


async def test_a_stream_of_replies_takes_turns_with_the_board(make_world):
    world = await make_world(real_pace=True)
    table = await world.game("truc", world.ane, world.ben)
    await table.move()
    for user, command in zip(world.people, ["/stop", "/leave", "/hand", "/settings"], strict=False):
        user.say(world.group, command)
    await world.wait(2 * SLOT)
    assert await table.is_drawn() and world.parts.outbox.waiting
