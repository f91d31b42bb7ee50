"""Each refusal that the Bot API can give."""

import asyncio

import pytest

from telebot.chat.chat_events import REMOVAL_NEWS_SECONDS
from telebot.tables.public import Status
from telebot.tables.turns import UNSHOWN_SECONDS
from tests.harness.reading import calls_in, following, timeouts


async def test_a_flooded_chat_waits_alone_and_nobody_there_times_out(make_world):
    world = await make_world(real_pace=True)
    world.expected_errors.append("Too Many Requests")
    moving, thinking = (
        await world.game("kakajale", world.ane),
        await world.game("truc", world.cris, world.dani),
    )
    elsewhere = await world.game("truc", world.ben, world.eli, chat=await world.add_group("Other"))
    await moving.on_turn()
    world.sandbox.flood(world.group, 120)
    began, made = world.clock.now(), len(calls_in(world, world.group))
    await moving.move()
    while world.clock.now() < began + 110:
        await (elsewhere.move() if await elsewhere.on_turn() else elsewhere.play_again())
    assert [call.status for call in calls_in(world, world.group)[made:]] == [429]
    await world.wait(25)
    assert timeouts(await moving.get()) == timeouts(await thinking.get()) == 0
    assert [call.status for call in calls_in(world, world.group)[made:]][:2] == [429, 200]
    assert await moving.is_drawn()


async def test_a_move_stands_when_its_answer_is_too_late(world):
    world.expected_errors.append("query is too old")
    table = await world.game("kakajale", world.ane, world.ben)
    user = await table.skip_until(following)
    board, key, step = await table.board(), await table.key("pass"), (await table.get()).step
    await world.stop_bot()
    user.tap(board, key)
    world.clock.time += 30
    await world.start_bot()
    assert (await table.get()).log[step].text == "pass"
    assert f"{user.name}: pass" in board.text


@pytest.mark.parametrize("how", ["deleted", "frozen"])
async def test_a_board_that_cannot_be_edited_is_posted_anew(world, how):
    table = await world.game("kakajale", world.ane, world.ben)
    await table.skip_until(lambda one: following(one) and one.state.play("pass").public.top)
    old, user, key = await table.board(), await table.on_turn(), await table.key("pass")
    if how == "deleted":
        old.delete()
    else:
        world.sandbox.fail(
            "editMessageCaption", status=400, description="Bad Request: message can't be edited"
        )
        world.sandbox.fail("deleteMessage", status=400, description="Bad Request: message can't be deleted")
    await world.tap(user, old, key)
    assert await table.board() is not old
    await table.play_on()


async def test_a_board_that_outlived_its_deletion_goes_when_it_is_tapped(world):
    table = await world.game("truc", world.ane, world.ben)
    orphan = await table.board()
    world.sandbox.fail("deleteMessage", status=500)
    await world.say(world.ane, "/table")
    await table.move()
    await world.tap(await table.on_turn(), orphan, "Lowest")
    assert orphan.deleted


@pytest.mark.parametrize("announced", [True, False])
async def test_the_group_becomes_a_supergroup_in_mid_game(world, announced):
    group = await world.add_group("Small", supergroup=False)
    await world.tap(world.ane, await world.say(world.ane, "/settings", group), data="set:group:deck:48")
    table = await world.game("kakajale", world.ane, world.ben, chat=group)
    await table.move()
    await table.on_turn()
    sent = len(group.messages)
    group.upgrade(announce=announced)
    await world.wait(21)
    assert sum("Turn:" in one.text for one in group.messages[sent:]) == 1
    await table.play_on()
    await table.play_again()
    assert (await table.get()).game.options["deck"] == 48


@pytest.mark.parametrize("told", [True, False])
async def test_being_kicked_closes_the_tables(world, told):
    tables = [await world.game("kakajale", world.ane), await world.lobby("truc", world.ben)]
    if told:
        world.group.kick_bot()
    else:
        world.group.bot_status = "kicked"
    await world.wait(21 if told else 21 + REMOVAL_NEWS_SECONDS)
    assert [(await one.get()).status for one in tables] == [Status.CLOSED] * 2
    made = len(calls_in(world, world.group))
    await world.restart(down_for=3600)
    assert len(calls_in(world, world.group)) == made


@pytest.mark.parametrize("how", ["muted", "topic closed"])
async def test_a_table_that_cannot_be_written_to_pauses_without_retrying(world, how):
    forum = await world.add_group("Forum", forum=True)
    topic = forum.create_topic("Cards")
    table = await world.game("truc", world.ane, world.ben, chat=forum, thread_id=topic)
    forum.mute_bot() if how == "muted" else forum.close_topic(topic)
    await world.wait(1800)
    assert ((await table.get()).status, timeouts(await table.get())) == (Status.PAUSED, 0)
    assert sum(call.status != 200 for call in calls_in(world, forum)) <= 3  # as a photo, as text, paused
    forum.unmute_bot() if how == "muted" else forum.reopen_topic(topic)
    await world.wait(1)
    assert (await table.board()).photo
    await table.play_on()


async def test_a_table_whose_topic_is_gone_can_be_brought_to_another(world):
    forum = await world.add_group("Forum", forum=True)
    topic = forum.create_topic("Cards")
    table = await world.game("truc", world.ane, world.ben, chat=forum, thread_id=topic)
    forum.delete_topic(topic)
    await world.wait(60)
    await world.say(world.ane, "/table", forum)
    await table.play_on()


async def test_a_group_that_forbids_photos_still_sees_the_end(world):
    world.group.forbid_photos()
    table = await world.game("kakajale", world.ane)
    await table.skip_to_end()
    assert "President:" in world.last().text


async def test_a_solo_game_waits_for_a_player_who_blocked_the_bot(make_world):
    world = await make_world(bot_pause_seconds=1)
    table = await world.solo("kakajale", world.ane)
    await table.move()
    world.ane.block_bot()
    await world.wait(600)
    await world.whisper(world.ane, "/table")
    await table.play_on()


@pytest.mark.parametrize("after_effect", [False, True])
@pytest.mark.parametrize("status", [500, 502, 0])
async def test_server_errors_are_retried(world, status, after_effect):
    world.expected_errors.append("query is too old")
    table = await world.game("truc", world.ane, world.ben)
    for method in ("editMessageMedia", "answerCallbackQuery", "sendPhoto"):
        world.sandbox.fail(method, status=status, times=2, after_effect=after_effect)
    tap = await table.press(await table.on_turn(), "low")
    await world.wait(30)
    assert tap.is_answered
    assert "🔔" in await table.text()
    await table.play_on()


async def test_a_server_error_at_start_up_is_retried(world):
    table = await world.game("truc", world.ane)
    world.sandbox.fail("getMe", status=502)
    await world.restart()
    await table.move()


async def test_a_turn_that_cannot_be_shown_for_five_minutes_pauses_the_table(world):
    table = await world.game("truc", world.ane, world.ben)
    world.sandbox.fail(chat=world.group, times=10_000)
    await table.press(await table.on_turn(), "low")
    await world.wait(UNSHOWN_SECONDS + 1)
    assert ((await table.get()).status, timeouts(await table.get())) == (Status.PAUSED, 0)
    world.sandbox.faults.planned.clear()
    await world.wait(31)
    await table.tap(world.ben, "Resume")
    await table.play_on()


async def test_nobody_times_out_while_their_taps_cannot_reach_the_bot(world):
    table = await world.game("truc", world.ane, world.ben)
    await world.wait(30)
    world.sandbox.fail("getUpdates", times=10_000)
    await world.ane.tap(await table.board(), "My cards").answered()  # It ends the poll that was waiting.
    while sum(call.method == "getUpdates" and call.injected for call in world.sandbox.calls) < 2:
        await asyncio.sleep(0.01)
    for _ in range(10):
        while world.clock.fire_next(world.clock.now() + 20):
            while not world.parts.tasks.idle:
                await asyncio.sleep(0.001)
    assert timeouts(await table.get()) == 0
    world.sandbox.faults.planned.clear()
    await world.ane.tap(await table.board(), "My cards").answered()
    await world.wait(19)
    assert timeouts(await table.get()) == 0
    await world.wait(45)
    assert timeouts(await table.get()) == 1


async def test_a_games_end_stays_even_if_the_answer_to_its_edit_is_lost(world):
    table = await world.game("truc", world.ane, world.ben)
    for move in ("remainder", "accept"):
        await table.move(move)
    board, user = await table.board(), await table.on_turn()
    await table.press(user, "fold")
    world.sandbox.fail(chat=world.group, status=502, after_effect=True)
    await table.press(user, "fold")
    for one in (world.ane, world.ben):
        await world.tap(one, board, data=f"again:{table.id}:1")
    await world.wait(10)
    assert "finished" in board.text and not board.deleted and await table.board() is not board
