import pytest

from telebot.features.championships.championship import Stage
from telebot.features.championships.fixture import BREAK_SECONDS, PAUSE_SECONDS, TURN_UP_SECONDS
from telebot.tables.public import Status
from tests.harness.championship import ChampionshipInChat


async def evening(world, *people, deals=3):
    cup = await ChampionshipInChat.open(world, "kakajale", *people)
    await cup.tap(people[0], "deals", deals)
    await cup.tap(people[0], "draw")
    return cup, (await cup.matches())[1]


async def test_three_deals_add_up_by_place_and_follow_each_other_by_themselves(world):
    cup, table = await evening(world, world.ane, world.ben)
    points = {world.ane: 0, world.ben: 0}
    for deal in (1, 2, 3):
        assert f"Championship · {deal}/3" in await table.text()
        await table.skip_to_end()
        order = (await table.get()).seating.finishing_order
        for user in points:
            points[user] += 4 - order.index(await world.player_id(user))
        for text in (await table.text(), *([cup.message.text] if deal < 3 else [])):
            assert f"Standings after {deal} of 3" in text
            assert all(f"{user.name} · {total}" in text.replace(" 🏅", "") for user, total in points.items())
        if deal == 1:
            assert (await world.whisper(world.ben, "/my_games")).buttons[0][0].text.startswith("⏳")
            await world.restart()
            await world.wait(BREAK_SECONDS + 1)
        elif deal == 2:
            assert "for its own players" in (await table.tap(world.cris, "Play again")).text
            await table.tap(world.ben, "Play again")
    [champion] = await cup.users([(await cup.get()).champion])
    assert points[champion] == max(points.values())
    assert f"{champion.name} 🏅 wins the txapela" in world.last().text
    await world.wait(2 * BREAK_SECONDS)
    assert (await table.get()).game_number == 3

    await world.say(champion, "/leave")
    assert champion.id not in [one.id for one in await cup.users((await table.get()).players)]
    assert f"Standings after 3 of 3\n1. {champion.name}" in await table.text()


async def test_those_who_signed_up_long_ago_are_called_and_forfeit_if_they_do_not_come(world):
    cup = await ChampionshipInChat.open(world, "kakajale", world.ane, world.ben)
    await world.wait(TURN_UP_SECONDS + 1)
    await cup.tap(world.cris, "enter")
    await cup.tap(world.ane, "draw")
    table = (await cup.matches())[1]
    assert "⏳ Ben\n✅ Ane and Cris" in await table.text()
    await world.wait(TURN_UP_SECONDS + 1)
    assert (await table.get()).status is Status.PLAYING
    assert await cup.still_in() == {world.ane, world.cris}
    assert (
        "belongs to a championship"
        in (await world.tap(world.ben, await table.board(), data=f"join:{table.id}")).text
    )


async def test_deals_left_to_a_bot_score_nothing_and_two_of_them_forfeit(world):
    cup, table = await evening(world, world.ane, world.ben, deals=5)
    while (await cup.get()).is_open:
        await (table.move() if await table.on_turn() is world.ane else world.wait(30))
    ended = await cup.get()
    assert [await world.player_id(world.ben) in places for places in ended.results] == [False, False]
    assert "Ane 🏅 wins the txapela" in world.last().text


async def test_an_evening_that_everyone_deserts_ends_with_no_champion(world):
    cup, table = await evening(world, world.ane, world.ben)
    await world.wait(600 + PAUSE_SECONDS)
    assert (await table.get()).status is Status.CLOSED
    assert ((await cup.get()).stage, (await cup.get()).champion) == (Stage.FINISHED, 0)


async def test_a_leaver_keeps_their_points_but_cannot_win(world):
    cup, table = await evening(world, world.ane, world.ben)
    await table.skip_to_end()
    order = [one for one in (await table.get()).seating.finishing_order if one > 0]
    leader, other = await cup.users(order)
    await table.tap(leader, "Leave")
    await world.tap(leader, world.last(), "Confirm")
    assert f"{other.name} 🏅 wins the txapela" in world.last().text


async def test_a_stale_deal_now_opens_no_table_once_the_evening_is_called_off(world):
    cup, table = await evening(world, world.ane, world.ben)
    await table.skip_to_end()
    ending = await table.board()
    await cup.confirm(world.ane, "call-off")
    assert "is closed" in (await world.tap(world.ben, ending, data=f"again:{table.id}:1")).text


@pytest.mark.parametrize("asleep", [False, True])
async def test_a_sign_up_from_before_the_host_stood_still_is_not_taken_for_being_here(world, asleep):
    cup = await ChampionshipInChat.open(world, "kakajale", *world.people[:4])
    world.clock.pause(1800, asleep=asleep)
    await world.wait(1)
    await cup.tap(world.ane, "draw")
    assert (await (await cup.matches())[1].get()).status is Status.LOBBY


async def test_a_short_break_ends_on_time_after_a_start_under_a_clock_set_back(world):
    _, table = await evening(world, world.ane, world.ben)
    await table.skip_to_end()
    await world.restart(down_for=-3600)
    await world.wait(2 * BREAK_SECONDS + 5)
    assert (await table.get()).game_number == 2


async def test_a_long_break_loses_nothing_to_a_clock_that_was_a_day_behind(make_world):
    world = await make_world(turn_seconds=8 * 3600)
    _, table = await evening(world, world.ane, world.ben)
    await table.skip_to_end()
    due_at = (await table.get()).due_at
    await world.restart(down_for=-86400)
    await world.restart(down_for=86400)
    await world.wait(125)
    after = await table.get()
    assert (after.game_number, after.due_at) == (1, due_at)
