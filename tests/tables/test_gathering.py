"""Friends who ask for the same game end up at one table, of the size that they tapped for."""

import pytest

from tests.harness.reading import calls_in


def seated(tables):
    return [len(one.players) for one in tables]


@pytest.mark.parametrize("way", ["tap", "command"])
async def test_three_friends_who_each_ask_for_kakajale_sit_at_one_table_that_rings_once(make_world, way):
    world = await make_world(real_pace=True)
    welcome = world.last()
    for user in world.people[:3]:
        user.tap(welcome, "Kakajale") if way == "tap" else user.say(world.group, "/kakajale")
    await world.wait(20)
    assert seated(await world.tables()) == [3]
    sent = calls_in(world, world.group, "sendMessage")
    assert len([one for one in sent if not one.params.get("disable_notification")]) == 1


async def test_a_full_lobby_a_challenge_and_another_game_are_left_alone(world):
    for user in world.people[:2]:
        await world.say(user, "/truc")
    await world.say(world.cris, "/truc", reply_to=world.dani.say(world.group, "bored"))
    await world.say(world.eli, "/truc")
    await world.say(world.fran, "/kakajale")
    assert seated(await world.tables()) == [2, 1, 1, 1]


async def test_someone_who_leaves_a_lobby_and_asks_again_gets_their_own(world):
    await world.lobby("kakajale", world.ane)
    for command in ("/kakajale", "/leave", "/kakajale"):
        await world.say(world.ben, command)
    assert seated(await world.tables()) == [1, 1]


async def test_four_taps_on_plus_give_four_more_seats_before_the_lobby_is_drawn_again(make_world):
    world = await make_world(real_pace=True, double_tap_seconds=0.5)
    table = await world.lobby("kakajale", world.ane)
    await world.wait(1)
    for _ in range(4):
        await table.tap(world.ane, "➕")
        await world.wait(0.6)
    assert len((await table.get()).seats) == 8
