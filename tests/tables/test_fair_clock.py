"""A clock runs only while the player can be heard, and nobody can stop it."""

import asyncio
import re
import time

import pytest
import time_machine

from telebot.chat.intake import backlog, webhook
from telebot.demo.sandbox import webhook as sandbox_webhook
from telebot.runtime import clock as clock_module
from telebot.runtime.clock import Clock
from telebot.store.game_log import Source
from telebot.tables.public import Status
from telebot.tables.turns import LOBBY_SECONDS
from tests.harness.ports import free_port
from tests.harness.reading import timeouts
from tests.harness.stage import until


async def pass_time(world, seconds):
    """Unlike `wait`, it does not expect updates to get through."""
    end = world.clock.now() + seconds
    while world.clock.fire_next(end):
        await until(lambda: world.parts.tasks.idle)


async def ready_to_move(world):
    table = await world.game("truc", world.ane, world.ben)
    return table, (await table.on_turn()), (await table.board(), await table.key("low"))


async def assert_the_move_was_made(world, table):
    await world.wait(1)
    assert [step.source for step in (await table.get()).log[1:]] == [Source.PLAYER]


async def test_no_clock_runs_after_a_restart_until_the_waiting_taps_are_heard(world):
    world.expected_errors.append("query is too old")
    table, user, move = await ready_to_move(world)
    await world.stop_bot()
    user.tap(*move)
    world.sandbox.slow_down("deleteWebhook", listening := asyncio.Event())
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(backlog, "PATIENCE", 0.05)
        starting = asyncio.create_task(world.start_bot())
        await until(lambda: world.bot)
        starting.cancel()
        await pass_time(world, 130)
    listening.set()
    await assert_the_move_was_made(world, table)


async def test_nobody_is_timed_out_behind_a_connection_that_died_in_silence(world, monkeypatch):
    world.expected_errors.append("query is too old")
    monkeypatch.setattr(backlog, "PATIENCE", 0.05)
    table, user, move = await ready_to_move(world)
    world.sandbox.slow_down("getUpdates", back := asyncio.Event())
    await world.ane.tap(move[0], "My cards").answered()  # It ends the poll that was waiting.
    await until(lambda: not world.sandbox.faults.planned)
    await pass_time(world, 50)
    user.tap(*move)
    await pass_time(world, 60)
    back.set()
    await assert_the_move_was_made(world, table)


@pytest.fixture
async def hooked(make_world, monkeypatch):
    """By webhook, with Telegram's waits between tries as good as endless."""
    monkeypatch.setattr(webhook, "LOOK_SECONDS", 0.1)
    monkeypatch.setattr(sandbox_webhook, "FIRST_RETRY_SECONDS", 1000)
    port = free_port()
    return await make_world(webhook_url=f"http://127.0.0.1:{port}/", webhook_secret="s", http_port=port)


async def test_taps_held_by_a_webhooks_back_off_are_heard_before_any_clock_runs(hooked):
    world = hooked
    world.expected_errors.append("query is too old")
    table, user, move = await ready_to_move(world)
    world.sandbox.faults.updates_blocked = True
    user.tap(*move)
    await until(lambda: world.sandbox.webhook and world.sandbox.webhook.last_error)
    await pass_time(world, 130)
    world.sandbox.faults.updates_blocked = False
    await assert_the_move_was_made(world, table)


async def test_a_pause_of_the_process_costs_no_turn_and_no_lobby(world):
    table, lobby = await world.game("truc", world.ane, world.ben), await world.lobby("kakajale", world.cris)
    await world.wait(25)
    world.clock.pause(3600)
    await world.wait(30)
    assert timeouts(await table.get()) == 0
    await world.wait(10)
    assert timeouts(await table.get()) == 1
    await world.wait(LOBBY_SECONDS - 80)
    assert (await lobby.get()).status is Status.LOBBY
    await world.wait(30)
    assert (await lobby.get()).status is Status.CLOSED


async def test_a_long_clock_gets_back_just_the_time_that_was_lost(make_world):
    world = await make_world(turn_seconds=7200)
    table = await world.game("truc", world.ane, world.ben)
    await world.wait(600)
    world.clock.pause(1800)
    await world.wait(7200 - 600 - 5)
    assert timeouts(await table.get()) == 0
    await world.wait(10)
    assert timeouts(await table.get()) == 1


@pytest.mark.parametrize("step", [-3600, 3600])
async def test_a_step_of_the_real_wall_clock_changes_nothing(make_world, monkeypatch, step):
    monkeypatch.setattr(clock_module, "LOOK_SECONDS", 0.05)
    world = await make_world(real_clock=True)
    clock = world.parts.clock
    world.sandbox.now = clock.now
    table, lobby = await world.game("truc", world.ane, world.ben), await world.lobby("kakajale", world.cris)
    clock.set_job("soon", clock.now() + 0.3, (fired := asyncio.Event()).set)
    with time_machine.travel(time.time() + step):
        await asyncio.wait_for(fired.wait(), 30)
        await table.move()
        await table.on_turn()
        assert (timeouts(await table.get()), (await lobby.get()).status) == (0, Status.LOBBY)
        countdown = int(re.search(r'unix="(\d+)"', (await table.board()).html)[1])
        assert 0 < countdown - time.time() <= 61
        await world.lobby("truc", world.dani)


async def test_a_job_is_not_run_early_by_a_step_that_the_clock_has_yet_to_notice():
    clock, fired = Clock(), []
    clock.set_job("later", clock.now() + 600, lambda: fired.append("later"))
    with time_machine.travel(time.time() + 3600):
        clock.set_job("now", clock.now(), lambda: fired.append("now"))
        await until(lambda: fired)
        await asyncio.sleep(0.05)
    clock.stop()
    assert fired == ["now"]


async def test_the_real_clock_tells_of_a_pause_before_it_runs_what_fell_due(monkeypatch):
    monkeypatch.setattr(clock_module, "PAUSE_SECONDS", 0.1)
    clock, events = Clock(), []
    clock.on_pause.append(lambda *_: events.append("pause"))
    clock.set_job("due", clock.now() + 0.05, lambda: events.append("job"))
    time.sleep(0.2)
    await until(lambda: "job" in events)
    clock.stop()
    assert events == ["pause", "job"]


async def test_a_restart_under_a_wall_clock_that_was_set_back_keeps_the_deadlines(make_world):
    world = await make_world(bot_pause_seconds=2)
    lobby, table = await world.lobby("truc", world.ben), await world.game("kakajale", world.ane)
    await table.move()
    step = (await table.get()).step
    await world.restart(down_for=-3600)
    await world.wait(10)
    assert (await table.get()).step > step
    await world.wait(LOBBY_SECONDS)
    assert (await lobby.get()).status is Status.CLOSED


@pytest.mark.parametrize("every", [7, 50])
async def test_leaving_and_joining_again_buys_no_time_and_forgives_no_miss(make_world, every):
    world = await make_world(bot_pause_seconds=2)
    table = await world.game("kakajale", world.ane, world.ben)
    for miss in (1, 2):
        await table.skip_to_turn_of(world.ben)
        began = world.clock.now()
        while world.clock.now() + every < began + 59:
            await world.wait(every)
            await world.insist(world.ben, "/leave")
            await table.tap(world.ben, "Join")
        await world.wait(began + 58 - world.clock.now())
        assert timeouts(await table.get()) == miss - 1
        await world.wait(3)
        assert timeouts(await table.get()) == miss
    assert (await table.get()).seats[1].has_stand_in


async def test_a_turn_that_was_left_and_taken_back_is_whole_after_a_pause(make_world):
    world = await make_world(bot_pause_seconds=2)
    table = await world.game("kakajale", world.ane, world.ben)
    await table.skip_to_turn_of(world.ben)
    await world.insist(world.ben, "/leave")
    await table.tap(world.ben, "Join")
    assert "Ben is back" in await table.text()
    world.group.mute_bot()
    await world.wait(600)
    world.group.unmute_bot()
    await world.wait(55)
    assert timeouts(await table.get()) == 0


@pytest.mark.parametrize(("slept_at", "times_out_at"), [(57, 80), (25, 60)])
async def test_a_host_that_wakes_leaves_time_to_tap_again(world, slept_at, times_out_at):
    table = await world.game("truc", world.ane, world.ben)
    await world.wait(slept_at)
    world.clock.pause(600, asleep=True)
    await world.wait(times_out_at - slept_at - 1)
    assert timeouts(await table.get()) == 0
    await world.wait(2)
    assert timeouts(await table.get()) == 1


@pytest.mark.parametrize("times", [1, 1000])
async def test_polling_keeps_time_when_telegram_will_not_say_what_is_waiting(world, times):
    table = await world.game("truc", world.ane, world.ben)
    world.sandbox.fail("getWebhookInfo", status=500, times=times)
    await world.wait(61)
    assert timeouts(await table.get()) == 1


async def after_looks(world, count):
    made = len(world.sandbox.calls)
    await until(lambda: sum(one.method == "getWebhookInfo" for one in world.sandbox.calls[made:]) >= count)


async def test_a_webhook_is_not_trusted_again_because_the_waiting_tap_was_dropped(hooked, caplog):
    table, user, move = await ready_to_move(hooked)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(backlog, "PATIENCE", 0.1)
        hooked.sandbox.faults.updates_blocked = True
        hooked.sandbox.taps.remove(user.tap(*move))  # It will never be answered.
        await until(lambda: "webhook_unreachable" in caplog.text)
        for _ in range(8):
            await after_looks(hooked, 2)
            await pass_time(hooked, 50)
    assert (hooked.sandbox.pending_updates, timeouts(await table.get())) == (0, 0)
    hooked.sandbox.faults.updates_blocked = False
    await user.tap(move[0], "My cards").answered()
    await after_looks(hooked, 3)
    await hooked.wait(85)
    assert timeouts(await table.get()) == 1


async def test_one_update_that_never_gets_through_stops_no_clock(hooked, monkeypatch, caplog):
    table, user, _ = await ready_to_move(hooked)
    read = webhook.read_body

    async def firewall(request):
        if "suspicious" not in str(fields := await read(request)):
            return fields
        hooked.clock.time += 1  # Real tries are seconds apart, and an error is known by its date.
        return None

    monkeypatch.setattr(webhook, "read_body", firewall)
    hooked.cris.say(hooked.cris.private, "suspicious")
    async with asyncio.timeout(60):
        while "updates_undeliverable" not in caplog.text:
            await user.tap(await table.board(), "My cards").answered()
            await asyncio.sleep(0.02)
    await after_looks(hooked, 3)
    before = timeouts(await table.get())
    await pass_time(hooked, 200)
    assert timeouts(await table.get()) > before
