"""Nobody is dealt into a game without asking for it, and nobody holds up the rest for long."""

import pytest

from telebot.store import tables as store
from telebot.tables.public import Status


async def finished(world, game, *people, private=False):
    if private:
        table = await world.invitation(game, *people)
        await table.tap(people[0], "Start")
    else:
        table = await world.game(game, *people)
    await table.skip_to_end()
    return table


async def seated(world, table):
    return {(await world.parts.players.get(one)).name for one in (await table.get()).players}


def rang(world, chat):
    sent = [one for one in world.sandbox.calls if one.method.startswith("send") and one.status == 200]
    return sum(
        one.params["chat_id"] == chat.id and not one.params.get("disable_notification") for one in sent
    )


@pytest.mark.parametrize("private", [False, True])
async def test_it_deals_the_moment_that_everyone_has_asked(world, private):
    table = await finished(world, "truc", world.ane, world.ben, private=private)
    assert (await table.tap(world.ane, "Play again")).text == "⏳ Waiting for: Ben"
    assert "Ane wants another game" in (await table.board(*[world.ben] * private)).text
    assert (await table.get()).status is Status.OVER
    await table.tap(world.ben, "Play again")
    assert ((await table.get()).game_number, await seated(world, table)) == (2, {"Ane", "Ben"})


@pytest.mark.parametrize("private", [False, True])
async def test_someone_who_has_walked_away_is_never_dealt_in(world, private):
    table = await finished(world, "truc", world.ane, world.ben, private=private)
    for _ in range(3):
        await table.tap(world.ane, "Play again")
        await world.wait(9)
    await world.wait(4)
    assert (await table.get()).status is Status.OVER
    assert "play with bots" in (await table.board(*[world.ane] * private)).text

    await table.tap(world.ane, "Play again")
    assert await seated(world, table) == {"Ane"}
    assert await world.player_id(world.ben) not in [one.player for one in (await table.get()).round.stints]


@pytest.mark.parametrize("private", [False, True])
async def test_the_rest_start_after_half_a_minute_and_the_late_one_can_come_back(world, private):
    table = await finished(world, "kakajale", world.ane, world.ben, world.cris, private=private)
    end = await table.board(*[world.ane] * private)
    await table.tap(world.ben, "Play again")
    await world.wait(20)
    await table.tap(world.cris, "Play again")
    await world.wait(9)
    assert (await table.get()).status is Status.OVER
    await world.wait(1.1)
    assert await seated(world, table) == {"Ben", "Cris"}
    assert (await table.get()).host == await world.player_id(world.ben)
    assert "Ane didn't ask for another game" in (await table.board(*[world.ben] * private)).text
    assert private == any("started without you" in one.text for one in world.ane.private.messages)

    await world.tap(world.ane, end, "Play again")
    assert await world.player_id(world.ane) in (await table.get()).people
    await table.skip_to_end()
    await table.play_again()
    assert await seated(world, table) == {"Ane", "Ben", "Cris"}


async def test_a_friend_who_has_left_is_not_replaced_by_a_bot_without_a_word(world):
    table = await finished(world, "truc", world.ane, world.ben)
    await table.tap(world.ben, "Leave")
    assert "Ben left; a bot has the seat" in await table.text()
    tap = await table.tap(world.ane, "Play again")
    assert tap.alert and "play with bots" in tap.text and (await table.get()).status is Status.OVER
    await table.tap(world.ane, "Play again")
    await table.skip_to_end()
    await table.tap(world.ane, "Play again")
    assert (await table.get()).game_number == 3


@pytest.mark.parametrize("down", [False, True])
async def test_a_tap_does_not_stand_for_ever(world, down):
    table = await finished(world, "truc", world.ane, world.ben)
    await table.tap(world.ane, "Play again")
    await (world.restart(down_for=3600) if down else world.wait(160))
    assert (await table.tap(world.ben, "Play again")).text == "⏳ Waiting for: Ane"


async def test_a_call_outlasts_a_quick_restart(world):
    table = await finished(world, "kakajale", world.ane, world.ben, world.cris)
    for user in (world.ane, world.ben):
        await table.tap(user, "Play again")
    await world.restart(down_for=5)
    await world.wait(25)
    assert await seated(world, table) == {"Ane", "Ben"}


@pytest.mark.parametrize(("set_back", "game"), [(100, 2), (3600, 1)])
async def test_a_call_ends_in_half_a_minute_after_a_restart_under_a_clock_set_back(world, set_back, game):
    table = await finished(world, "kakajale", world.ane, world.ben, world.cris)
    for user in (world.ane, world.ben):
        await table.tap(user, "Play again")
    assert "half a minute" in await table.text()
    await world.restart(down_for=-set_back)
    await world.wait(31)
    assert (await table.get()).game_number == game
    assert "half a minute" not in await table.text()


async def test_it_rings_only_for_players_who_have_had_time_to_look_away(world):
    table = await finished(world, "truc", world.ane, world.ben)
    before = rang(world, world.group)
    await table.tap(world.ane, "Play again")
    assert rang(world, world.group) == before
    await world.wait(600)
    await table.tap(world.ane, "Play again")
    assert rang(world, world.group) == before + 1


async def test_at_a_slow_table_a_tap_stands_for_a_clock_and_nobody_is_dropped_unasked(make_world):
    world = await make_world(turn_seconds=8 * 3600)
    table = await finished(world, "kakajale", world.ane, world.ben, world.cris, private=True)
    before = rang(world, world.cris.private)
    for user in (world.ane, world.ben):
        await table.tap(user, "Play again")
        await world.wait(3 * 3600)
    assert rang(world, world.cris.private) == before + 1
    await table.tap(world.cris, "Play again")
    assert ((await table.get()).game_number, len(await seated(world, table))) == (2, 3)


@pytest.mark.parametrize(("seconds", "is_dealt_in"), [(60, True), (3600, False)])
async def test_a_join_stands_no_longer_than_a_tap(world, seconds, is_dealt_in):
    table = await finished(world, "kakajale", world.ane, world.ben)
    await table.tap(world.cris, "Join")
    await world.wait(seconds)
    await table.play_again()
    await world.wait(31)
    assert await seated(world, table) == {"Ane", "Ben", *["Cris"] * is_dealt_in}


async def test_the_sweep_leaves_a_table_whose_call_lapsed_after_it_was_picked(world, monkeypatch):
    table = await finished(world, "truc", world.ane, world.ben)
    await table.tap(world.ane, "Play again")
    await world.wait(160)
    monkeypatch.setattr(store, "ids_due", lambda *_: [table.id])  # as read before the call lapsed
    await world.wait(60)
    assert (await table.get()).status is Status.OVER


async def lose_an_hour(world, how):
    if how == "restart":
        await world.restart(down_for=3600)
    else:
        world.clock.pause(3600, asleep=how == "sleep")
        await world.wait(0.01)


@pytest.mark.parametrize("how", ["restart", "pause", "sleep"])
@pytest.mark.parametrize("then", ["Play again", "Leave", None])
async def test_a_tap_does_not_stand_through_time_that_the_bot_has_lost(world, how, then):
    table = await finished(world, "kakajale", world.ane, world.ben, world.cris)
    for user in (world.ane, world.ben):
        await table.tap(user, "Play again")
    await lose_an_hour(world, how)
    if then:
        await table.tap(world.cris, then)
    await world.wait(35)
    assert (await table.get()).game_number == 1


@pytest.mark.parametrize("how", ["restart", "pause", "sleep"])
async def test_a_join_does_not_stand_through_time_that_the_bot_has_lost(world, how):
    table = await finished(world, "kakajale", world.ane, world.ben)
    await table.tap(world.cris, "Join")
    await lose_an_hour(world, how)
    await table.play_again()
    await world.wait(31)
    assert await seated(world, table) == {"Ane", "Ben"}


async def test_a_join_is_not_renewed_by_the_call(make_world):
    world = await make_world(turn_seconds=8 * 3600)
    table = await finished(world, "kakajale", world.ane, world.ben)
    await table.tap(world.cris, "Join")
    for user in (world.ane, world.ben):
        world.clock.time += 7.9 * 3600
        await table.tap(user, "Play again")
    assert (await table.get()).game_number == 1


async def test_a_join_that_was_stored_with_no_date_is_no_request(world):
    table = await finished(world, "kakajale", world.ane, world.ben)
    await table.tap(world.cris, "Join")
    await world.parts.tables.change(
        table.id, lambda one: setattr(one.seating, "waiting_since", {}), visible=False
    )
    await world.restart()
    await table.play_again()
    await world.wait(31)
    assert await seated(world, table) == {"Ane", "Ben"}


async def test_the_board_drops_a_call_when_it_lapses(world):
    table = await finished(world, "truc", world.ane, world.ben)
    await table.tap(world.ane, "Play again")
    await world.restart(down_for=100)
    await world.wait(45)
    assert "once more" in await table.text()
    await world.wait(10)
    assert "once more" not in await table.text()


async def test_a_second_tap_deals_for_as_long_as_the_board_asks_for_it(world):
    table = await finished(world, "truc", world.ane, world.ben)
    await table.tap(world.ane, "Play again")
    await world.wait(31)
    await lose_an_hour(world, "sleep")
    assert "once more" in await table.text()
    await table.tap(world.ane, "Play again")
    assert await seated(world, table) == {"Ane"}


async def test_each_tap_lapses_in_its_own_time(make_world):
    world = await make_world(turn_seconds=8 * 3600)
    table = await finished(world, "kakajale", world.ane, world.ben, world.cris, private=True)
    await table.tap(world.ane, "Play again")
    await world.wait(31)
    world.clock.time += 8 * 3600 - 90
    await table.tap(world.ben, "Play again")
    await world.wait(120)
    assert (await table.tap(world.cris, "Play again")).text.startswith("⏳ Waiting for: Ane\n")


async def test_the_first_tap_of_someone_who_comes_back_drops_nobody(make_world):
    world = await make_world(turn_seconds=8 * 3600)
    table = await finished(world, "kakajale", world.ane, world.ben, world.cris, private=True)
    end = await table.board(world.cris)
    for user in (world.ben, world.ane):
        await table.tap(user, "Play again")
    await world.wait(31)
    await table.tap(world.ane, "Play again")
    await table.skip_to_end()
    await table.tap(world.ane, "Play again")
    await world.wait(60)
    await world.tap(world.cris, end, "Play again")
    assert (await table.get()).game_number == 2
    await table.tap(world.ben, "Play again")
    assert await seated(world, table) == {"Ane", "Ben", "Cris"}


@pytest.mark.parametrize(("was_called", "how"), [(True, None), (False, "sleep"), (True, "sleep")])
async def test_a_late_call_rings_whatever_came_before_it(world, was_called, how):
    table = await finished(world, "truc", world.ane, world.ben)
    if was_called:
        await table.tap(world.ane, "Play again")
    await (lose_an_hour(world, how) if how else world.wait(160))
    before = rang(world, world.group)
    await table.tap(world.ben, "Play again")
    assert rang(world, world.group) == before + 1


async def test_a_join_during_the_call_is_a_request(world):
    table = await finished(world, "kakajale", world.ane, world.ben)
    await table.tap(world.ane, "Play again")
    await table.tap(world.cris, "Join")
    await table.tap(world.ben, "Play again")
    assert await seated(world, table) == {"Ane", "Ben", "Cris"}


async def test_a_second_join_renews_the_first(world):
    table = await finished(world, "kakajale", world.ane, world.ben)
    await table.tap(world.cris, "Join")
    await world.wait(600)
    await table.tap(world.ane, "Play again")
    assert "dealt into the next game" in (await table.tap(world.cris, "Join")).text
    await table.tap(world.ben, "Play again")
    assert await seated(world, table) == {"Ane", "Ben", "Cris"}


async def test_setting_the_wall_clock_back_does_not_prolong_a_tap(world):
    table = await finished(world, "truc", world.ane, world.ben)
    await table.tap(world.ane, "Play again")
    world.clock.wall_error -= 3600
    await world.wait(160)
    assert (await table.tap(world.ben, "Play again")).text == "⏳ Waiting for: Ane"


async def test_a_second_tap_drops_nobody_whom_the_board_showed_as_coming(make_world):
    world = await make_world(turn_seconds=8 * 3600)
    table = await finished(world, "kakajale", world.ane, world.ben, world.cris)
    for user in (world.ane, world.ben):
        await table.tap(user, "Play again")
    await world.wait(31)
    world.clock.pause(9 * 3600, asleep=True)
    assert (await table.tap(world.ane, "Play again")).text == "⏳ Waiting for: Ben and Cris"


async def test_a_join_that_was_just_in_time_outlasts_the_wait(world):
    table = await finished(world, "kakajale", world.ane, world.ben, world.dani)
    await table.tap(world.cris, "Join")
    await world.wait(119.3)
    await table.tap(world.ane, "Play again")
    await world.wait(31)
    assert await seated(world, table) == {"Ane", "Cris"}


async def test_a_restart_takes_up_a_call_that_is_overdue(world):
    table = await finished(world, "truc", world.ane, world.ben)
    await table.tap(world.ane, "Play again")
    await world.wait(80)
    await world.restart(down_for=5)
    await world.wait(70)
    assert "once more" not in world.last().text
