"""Nobody can keep a group from playing, and making room costs nobody a game."""

import pytest

from telebot.tables.public import IN_GAME, Status


@pytest.mark.parametrize("away_for", [0, 600])
async def test_three_games_of_one_member_leave_room_for_the_others(world, away_for):
    left = [await world.game("kakajale", world.ane) for _ in range(3)]
    await world.wait(away_for)
    assert "no more than 3 tables" in (await world.say(world.ane, "/truc")).text
    others = [await world.game("truc", user) for user in (world.ben, world.cris)]
    assert "table 5" in await others[1].text()
    assert all([(await one.get()).status in IN_GAME for one in left + others])
    await left[0].tap(world.ane, "My cards")
    await left[0].play_on()


async def test_games_that_everyone_has_walked_away_from_do_not_count(world):
    for user in world.people[:3]:
        await world.game("kakajale", user)
    assert "3 tables going" in (await world.say(world.dani, "/truc")).text
    await world.wait(600)
    assert (await (await world.game("truc", world.dani)).get()).status is Status.PLAYING


async def own_lobbies(world, game, hosts):
    """Each host leaves the lobbies that they are seated at first."""
    lobbies = []
    for user in hosts:
        for _ in lobbies:
            await world.say(user, f"/{game}")
            await world.say(user, "/leave")
        lobbies.append(await world.lobby(game, user))
    assert [len((await one.get()).players) for one in lobbies] == [1] * len(hosts)
    return lobbies


async def test_lobbies_kept_alive_by_joining_and_leaving_block_nobody(world):
    lobbies = await own_lobbies(world, "kakajale", world.people[:3])
    for label in ("Join", "Leave"):
        await world.wait(400)
        for lobby in lobbies:
            await lobby.tap(world.fran, label)
    assert (await (await world.game("truc", world.dani)).get()).status is Status.PLAYING


async def test_a_lobby_waits_while_three_games_are_in_play(world):
    lobby = await world.lobby("kakajale", world.dani)
    challenge = await world.lobby("truc", world.eli, reply_to=world.fran.say(world.group, "bored"))
    games = [await world.game("truc", user) for user in world.people[:3]]
    assert "3 tables going" in (await lobby.tap(world.dani, "Start")).text
    assert "3 tables going" in (await challenge.tap(world.fran, "Join")).text
    await games[0].skip_to_end()
    await lobby.tap(world.dani, "Start")
    assert (await lobby.get()).status is Status.PLAYING


async def test_the_table_command_brings_down_three_boards_at_most_and_ones_own_first(world):
    lobbies = await own_lobbies(world, "truc", world.people[:5])
    boards = [await one.board() for one in lobbies]
    await world.say(world.eli, "/table")
    assert [board.deleted for board in boards] == [True, True, False, False, True]


async def test_two_people_with_three_games_between_them_block_only_themselves(world):
    for seated in ([world.ben], [world.cris], [world.ben, world.cris]):
        await world.game("kakajale", *seated)
    assert "3 tables going" in (await world.say(world.cris, "/truc")).text
    assert (await (await world.game("truc", world.dani)).get()).status is Status.PLAYING


async def test_games_left_waiting_on_a_long_clock_do_not_count(make_world):
    world = await make_world(turn_seconds=86400)
    for user in world.people[:3]:
        await world.game("kakajale", user)
    assert "3 tables going" in (await world.say(world.dani, "/truc")).text
    await world.wait(601)
    assert (await (await world.game("truc", world.dani)).get()).status is Status.PLAYING


async def test_people_who_write_to_a_channel_do_not_block_each_other(world):
    world.group.direct_messages = True
    games = [await world.game("truc", user, thread_id=user.id) for user in world.people[:4]]
    assert (await games[-1].get()).status is Status.PLAYING
