"""Friendly tables: no clock, no points, hints for all, and nobody rated without being asked."""

import pytest

from telebot.tables.public import Reason, Status
from telebot.tables.turns import IDLE_SECONDS, PAUSE_SECONDS, REMINDER_SECONDS
from tests.harness.reading import shows_hand, timeouts


def button(message, prefix):
    found = (one for row in message.buttons for one in row if (one.data or "").startswith(f"{prefix}:"))
    return next(found, None)


async def press(world, table, user, prefix):
    board = await table.board()
    return await world.tap(user, board, button(board, prefix))


async def is_friendly(table):
    return (await table.get()).settings.friendly


async def friendly(world, game, host, *guests, start=True):
    table = await world.lobby(game, host, *guests)
    await press(world, table, host, "friendly")
    if start:
        await table.tap(host, "Start")
    return table


@pytest.mark.parametrize("game", ["kakajale", "truc"])
async def test_nobody_is_timed_out_and_a_forgotten_table_closes_at_no_cost(world, game):
    table = await friendly(world, game, world.ane, world.ben)
    await table.on_turn()
    step = (await table.get()).step
    assert "⏱" not in await table.text()
    await world.wait(3600)
    await world.restart(down_for=60)
    await world.wait(3600)
    now = await table.get()
    assert (now.status, now.step, timeouts(now)) == (Status.PLAYING, step, 0)
    await world.wait(2 * PAUSE_SECONDS + 60)
    assert (await table.get()).reason is Reason.DESERTED


async def test_the_others_can_hand_an_idle_seat_to_a_bot_and_any_tap_takes_it_back(world):
    table = await friendly(world, "truc", world.ane, world.ben)
    idle = await table.on_turn()
    other, step = world.ben if idle is world.ane else world.ane, (await table.get()).step
    early = await world.tap(other, await table.board(), data=f"relieve:{table.id}:1:{step}")
    assert "nobody to wait for" in early.text and not button(await table.board(), "relieve")
    await world.wait(IDLE_SECONDS + 1)
    board = await table.board()
    relieve = button(board, "relieve")
    assert "not at this table" in (await world.tap(world.cris, board, relieve)).text
    assert "It's your turn" in (await world.tap(idle, board, relieve)).text
    assert (await table.get()).step == step
    await world.tap(other, board, relieve)
    assert (await table.get()).log[step].source == "bot"
    assert "nobody to wait for" in (await world.tap(other, board, relieve)).text
    await table.tap(idle, "My cards")
    assert not any(seat.has_stand_in for seat in (await table.get()).seats)


async def test_someone_with_no_play_is_still_passed_for(world):
    table = await friendly(world, "kakajale", world.ane, world.ben)
    await table.play_out()
    assert "automatic" in [one.source for one in (await table.get()).log]


async def test_whoever_is_on_turn_gets_a_hint_that_threatens_no_rating(world):
    table = await friendly(world, "kakajale", world.ane, world.ben)
    hint = await world.tap(await table.on_turn(), await table.board(), data=f"hint:{table.id}")
    assert hint.text.startswith("💡") and "rating" not in hint.text


async def test_a_first_timer_gets_one_lesson_a_turn_in_their_popup(world):
    table = await friendly(world, "truc", world.ane, world.ben)
    lessons = []
    for _ in range(12):
        if (user := await table.on_turn()) is world.ane:
            first, again = [(await table.tap(user, "My cards")).text for _ in range(2)]
            assert first == again and shows_hand(first, "truc", await table.view_of(user))
            lessons += [line for line in first.splitlines() if line.startswith("📘")]
            assert first.count("📘") <= 1
        if user:
            await table.move()
    assert len(lessons) == len(set(lessons)) >= 2


async def test_a_rated_table_has_no_lessons_in_its_popups(world):
    table = await world.game("truc", world.ane, world.ben)
    assert "📘" not in (await table.tap(world.ane, "My cards")).text


async def test_a_lobby_turns_rated_only_when_everyone_has_asked(world):
    table = await friendly(world, "kakajale", world.ane, world.ben, world.cris, start=False)
    rated = f"friendly:{table.id}:0"
    for user in (world.ane, world.ane, world.dani, world.ben):
        await world.tap(user, await table.board(), data=rated)
        assert await is_friendly(table)
    await table.tap(world.cris, "stay friendly")
    await world.tap(world.cris, await table.board(), data=rated)
    assert await is_friendly(table)
    for user in (world.ane, world.ben):
        await world.tap(user, await table.board(), data=rated)
    assert not await is_friendly(table)


async def test_a_join_under_a_friendly_lobby_never_seats_anyone_at_a_rated_one(world):
    table = await friendly(world, "kakajale", world.ane, start=False)
    lobby = await table.board()
    join = button(lobby, "sit")
    await press(world, table, world.ane, "friendly")
    assert "no longer friendly" in (await world.tap(world.ben, lobby, join)).text
    assert len((await table.get()).players) == 1


async def test_it_stays_friendly_through_new_settings_new_games_and_its_closing(world):
    table = await friendly(world, "truc", world.ane, world.ben, start=False)
    await world.choose(world.ane, world.group, level="easy")
    await table.tap(world.ane, "Start")
    await table.skip_to_end()
    await table.play_again()
    assert (await table.get()).game_number == 2 and await is_friendly(table)
    await table.skip_to_end()
    end = await table.board()
    await world.wait(13 * 3600)
    rated = await world.lobby("truc", world.cris)
    await world.tap(world.ane, end, button(end, "again"))
    assert [one.settings.friendly for one in await world.tables()] == [False, True]
    assert len((await rated.get()).players) == 1


async def test_a_request_for_a_friendly_game_is_no_request_for_a_rated_one(world):
    table = await friendly(world, "truc", world.ane, world.ben)
    await table.skip_to_end()
    await table.tap(world.ane, "Play again")
    for user in (world.ane, world.ben):
        await world.tap(user, await table.board(), data=f"friendly:{table.id}:0")
    assert "The next game is for points" in await table.text()
    await table.tap(world.ben, "Play again")
    assert (await table.get()).status is Status.OVER
    await table.tap(world.ane, "Play again")
    assert (await table.get()).is_rated and (await table.get()).status is Status.PLAYING


async def test_a_game_in_progress_cannot_be_switched(world):
    table = await world.game("truc", world.ane, world.ben)
    await world.tap(world.ane, await table.board(), data=f"friendly:{table.id}:1")
    assert not await is_friendly(table)


async def test_a_groups_long_clock_makes_no_difference(make_world):
    world = await make_world(turn_seconds=86400)
    table = await friendly(world, "kakajale", world.ane, world.ben, world.cris)
    await table.on_turn()
    await world.wait(IDLE_SECONDS + 1)
    assert button(await table.board(), "relieve")
    await table.skip_to_end()
    for user in (world.ane, world.ben):
        await table.tap(user, "Play again")
    await world.wait(31)
    assert (await table.get()).game_number == 2


async def test_a_slow_pass_is_noted_as_one_that_can_be_imitated(world):
    table = await friendly(world, "kakajale", *world.people[:4], start=False)
    await table.deal("3o", "6c")
    await table.move("3x1")
    await world.wait(40)
    await table.move("pass")
    (noted,) = (await world.parts.players.find(world.ben.id)).settings.pass_seconds
    assert 10 < noted < 0.95 * REMINDER_SECONDS
