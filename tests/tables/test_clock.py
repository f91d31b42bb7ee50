from itertools import pairwise

import pytest

from telebot.store.game_log import Source
from telebot.tables.events import TableChanged
from telebot.tables.public import Status
from telebot.tables.turns import PAUSE_SECONDS
from tests.harness.reading import following, sources, timeouts

GAMES = ["kakajale", "truc"]


@pytest.mark.parametrize(("clock", "reminder"), [(60, 20), (30, 15)])
async def test_a_reminder_comes_afresh_with_a_mention_and_then_the_safe_move(make_world, clock, reminder):
    world = await make_world(turn_seconds=clock)
    table = await world.game("kakajale", world.ane, world.ben)
    user = await table.skip_until(following)
    old, step = await table.board(), (await table.get()).step
    await world.wait(reminder - 1)
    assert not old.deleted
    await world.wait(2)
    assert old.deleted
    assert f"tg://user?id={user.id}" in world.last().html
    assert f"⏱ {clock - reminder} s" in world.last().text
    await world.wait(clock - reminder - 2)
    assert (await table.get()).step == step
    await world.wait(2)
    assert (await table.get()).log[step][1:] == ("pass", Source.TIMEOUT)
    assert f"{user.name} ran out of time" in await table.text()


async def test_on_a_long_clock_every_turn_is_announced_at_once(make_world):
    world = await make_world(turn_seconds=86400)
    table = await world.game("truc", world.ane, world.ben)
    await table.move(str((await table.view_of(await table.on_turn())).hand[0]))
    assert f"tg://user?id={(await table.on_turn()).id}" in world.last().html
    assert "⏱ 24 h" in world.last().text


async def test_the_clock_starts_only_when_the_turn_is_shown(make_world):
    world = await make_world(group_messages_per_minute=1, turn_seconds=30)
    table = await world.lobby("truc", world.ane, world.ben)
    await table.tap(world.ane, "Start")
    await world.wait(55)
    assert "Turn:" not in await table.text()
    await world.wait(60)
    assert timeouts(await table.get()) == 0  # Its reminder is still waiting for the budget.
    await world.wait(30)
    assert timeouts(await table.get()) == 1


@pytest.mark.parametrize("game", GAMES)
async def test_after_two_misses_a_bot_stands_in_until_any_tap(world, game):
    table = await world.game(game, world.ane, world.ben)
    while not (await table.get()).seats[1].has_stand_in:
        await (world.wait(61) if await table.on_turn() is world.ben else table.move())
    assert timeouts(await table.get()) == 2
    assert "standing in for Ben" in await table.text()
    while not any(step.seat == 1 and step.source is Source.BOT for step in (await table.get()).log):
        assert await table.move() is world.ane
    await table.tap(world.ben, "My cards")
    assert "Ben is back" in await table.text()
    await table.skip_to_turn_of(world.ben)


async def test_a_move_in_between_forgives_a_miss(world):
    table = await world.game("kakajale", world.ane)
    for _ in range(2):
        await table.on_turn()
        await world.wait(61)
        await table.move()
    assert timeouts(await table.get()) == 2
    assert not (await table.get()).seats[0].has_stand_in


@pytest.mark.parametrize("game", GAMES)
async def test_a_quiet_table_pauses_resumes_and_later_closes(world, game):
    table = await world.game(game, world.ane, world.ben)
    await world.wait(600)
    assert "paused" in await table.text()
    assert not {"raise", "remainder"} & {
        s.text for s in (await table.get()).log if s.source is Source.TIMEOUT
    }
    await table.tap(world.ben, "Resume")
    assert await table.on_turn() is world.ben
    await world.wait(PAUSE_SECONDS + 600)
    assert (await table.get()).status is Status.CLOSED


async def test_solo_has_no_clock(world):
    table = await world.solo("truc", world.ane)
    await table.on_turn()
    await world.wait(7200)
    assert timeouts(await table.get()) == 0
    assert "⏱" not in await table.text()


async def test_a_bot_always_takes_the_same_pause(make_world):
    world = await make_world(bot_pause_seconds=2)
    table = await world.game("kakajale", world.ane)
    moments = []

    def note(change):
        old, new = change
        if new.step > old.step:
            moments.append((world.clock.now(), sources(new)[old.step]))

    world.parts.tables.events.listen(TableChanged, note)
    await table.play_out()
    gaps = {round(at - earlier, 3) for (earlier, _), (at, by) in pairwise(moments) if by == "bot"}
    assert gaps == {2}


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("game", GAMES)
async def test_the_real_scheduler_times_a_turn_out(make_world, game, restart):
    world = await make_world(real_clock=True, turn_seconds=1)
    table = await world.game(game, world.ane, world.ben)
    if restart:
        await world.restart()
    already = timeouts(await table.get())

    async def timed_out():
        return timeouts(await table.get()) > already

    await world.until(timed_out, seconds=20, step=0.1)
