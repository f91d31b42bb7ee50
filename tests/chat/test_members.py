"""People come and go, admins hide, and the bot is added."""

import asyncio

import pytest

from telebot.chat import context
from telebot.features.ranks.standings import recent_results
from telebot.tables.public import Status
from tests.harness.reading import calls_in, labels


async def results(world, user):
    return await world.parts.database.run(recent_results, await world.player_id(user), 9)


def hellos(chat):
    return sum("Hello!" in message.text for message in chat.messages)


@pytest.mark.parametrize("banned", [False, True])
@pytest.mark.parametrize("told_by", ["service message", "chat_member", "both"])
async def test_whoever_goes_from_the_group_loses_the_seat_and_the_hosts_role(world, banned, told_by):
    table = await world.game("kakajale", world.ben, world.cris)
    elsewhere = await world.game("truc", world.ben, chat=await world.add_group("Other"))
    world.group.hidden_members = told_by == "chat_member"
    if told_by != "service message":
        world.group.promote_bot()
    world.group.remove_member(world.ben, banned_by=world.ane if banned else None)
    await world.wait(1)
    assert (await table.get()).players == [(await table.get()).host] == [await world.player_id(world.cris)]
    assert "Ben left" in await table.text() and await elsewhere.seat_of(world.ben) == 0
    await world.tap(world.ben, await world.whisper(world.ben, "/help"), data=f"stop:{table.id}")
    await table.play_on()
    assert len(await results(world, world.ben)) == (0 if banned else 1)


async def test_whoever_goes_frees_a_seat_that_was_kept_for_them(world):
    table = await world.lobby("truc", world.ane, reply_to=world.ben.say(world.group, "bored"))
    for user in (world.ben, world.fran):
        world.group.remove_member(user)
    assert "have a seat" in (await table.tap(world.cris, "Join")).text


async def test_a_host_who_went_unannounced_cannot_stop_the_game_from_the_private_chat(world):
    table = await world.game("kakajale", world.ben, world.cris)
    world.group.members.remove(world.ben)
    offer = await world.whisper(world.ben, "/stop")
    assert "no longer in that group" in (await world.tap(world.ben, offer, "Stop")).text
    assert (await table.get()).status is Status.PLAYING and await table.seat_of(world.ben) is None


async def test_a_private_move_does_not_wait_to_learn_that_its_player_has_gone(world):
    table = await world.game("kakajale", world.ben, world.cris)
    await table.skip_to_turn_of(world.ben)
    panel, step = await world.whisper(world.ben, "/hand"), (await table.get()).step
    await world.restart()
    world.group.members.remove(world.ben)
    world.sandbox.slow_down("getChatMember", answered := asyncio.Event())
    await world.ben.tap(panel, panel.buttons[0][0]).answered()
    assert (await table.get()).step > step and await table.seat_of(world.ben) == 0
    answered.set()
    await world.wait(1)
    assert await table.seat_of(world.ben) is None
    assert "no longer in that group" in world.last(world.ben.private).text


async def test_an_admin_gains_nothing_by_removing_her_rival(world):
    table = await world.game("truc", world.ane, world.ben)
    world.group.remove_member(world.ben, banned_by=world.ane)
    await world.wait(1)
    await world.insist(world.ane, "/stop")
    assert not await results(world, world.ben)
    assert [result.change < -5 for result in await results(world, world.ane)] == [True]
    assert (await table.get()).status is Status.CLOSED


async def test_removing_a_tables_only_player_closes_it_with_no_result(world):
    table = await world.game("truc", world.ben)
    world.group.remove_member(world.ben, banned_by=world.ane)
    await world.wait(1)
    assert (await table.get()).status is Status.CLOSED and not await results(world, world.ben)


async def test_a_finished_table_closes_without_a_word_when_its_player_goes(world):
    await (await world.game("truc", world.ben)).skip_to_end()
    made = len(calls_in(world, world.group))
    world.group.remove_member(world.ben)
    await world.wait(5)
    assert not await world.tables() and len(calls_in(world, world.group)) == made


async def test_where_telegram_will_not_say_who_is_a_member_a_table_is_stopped_only_in_its_group(world):
    world.group.hidden_members = True
    table = await world.game("kakajale", world.ben, world.cris)
    world.group.remove_member(world.ben, banned_by=world.ane)
    offer = await world.whisper(world.ben, "/stop")
    assert "from its group" in (await world.tap(world.ben, offer, "Stop")).text
    assert (await table.get()).status is Status.PLAYING


async def test_a_commenter_keeps_the_seat_when_the_board_leaves_the_comments(world):
    table = await world.game("truc", world.ane, world.ben, reply_to=world.group.channel_post("News"))
    world.group.members.remove(world.ben)
    await world.say(world.ane, "/table")
    await world.whisper(world.ben, "/hand")
    assert await table.seat_of(world.ben) == 1


@pytest.mark.parametrize("why", ["hidden members", "a comment needs no joining"])
async def test_a_player_who_may_well_be_there_keeps_the_seat(world, why):
    where = {} if why == "hidden members" else {"reply_to": world.group.channel_post("News")}
    table = await world.game("kakajale", world.ben, world.cris, **where)
    if where:
        world.group.members.remove(world.ben)
    else:
        world.group.hidden_members = True
    for _ in range(3):
        await world.whisper(world.ben, "/hand")
    assert await table.seat_of(world.ben) == 0
    assert len(calls_in(world, world.group, "getChatMember")) == 1


@pytest.mark.parametrize("hidden", [False, True])
@pytest.mark.parametrize("start", [None, "", " play"])
async def test_the_bot_says_hello_once_when_it_is_added(world, start, hidden):
    group = world.sandbox.add_group("New", world.people, [world.ane])
    group.hidden_members = hidden
    group.add_bot(by=world.ane)
    await world.wait(0.5)
    if start is not None:  # as a `?startgroup=` link does
        world.ane.say(group, f"/start@{world.sandbox.bot_username}{start}")
    await world.wait(60)
    assert hellos(group) == 1
    await world.say(world.ben, f"/start@{world.sandbox.bot_username}", group)
    assert hellos(group) == 2
    group.kick_bot()
    group.add_bot()
    await world.wait(60)
    assert hellos(group) == 3


async def test_an_upgrade_brings_no_hello_and_keeps_the_language(world):
    group = await world.add_group("Small", supergroup=False)
    await world.choose(world.ane, group, language="es")
    await world.wait(60)
    last = world.last(group)
    group.upgrade()
    await world.wait(60)
    assert world.last(group) is last
    assert "jugar" in (await world.say(world.ben, "/help", group)).text


async def test_the_end_of_the_group_that_was_upgraded_closes_no_table(world):
    group = await world.add_group("Small", supergroup=False)
    table, old_id = await world.game("truc", world.ane, chat=group), group.id
    group.upgrade()
    await world.wait(1)
    await world.parts.chat_events.forbidden(old_id)
    await table.play_on()


async def test_where_members_are_hidden_the_list_of_admins_decides(world):
    world.group.hidden_members = True
    menu = await world.say(world.ane, "/settings")
    assert "admins" in (await world.tap(world.ben, menu, data="set:group:level:easy")).text
    await world.tap(world.ane, menu, data="set:group:level:easy")
    assert "easy" in " ".join(labels(menu)).lower()


@pytest.mark.parametrize("hidden", [False, True])
async def test_a_seated_anonymous_admin_who_stops_a_game_loses_it(world, hidden):
    world.group.hidden_members = hidden
    table = await world.game("truc", world.ane, world.ben)
    await world.insist(world.ane, "/stop", anonymous=True)
    assert (await table.get()).status is Status.PLAYING and "you take last place" in world.last().text
    await world.tap(world.ane, world.last(), "Confirm")
    assert [result.place for result in await results(world, world.ane)] == [1]


async def test_look_ups_that_hang_end_in_try_again_while_the_taps_can_be_answered(world, monkeypatch):
    monkeypatch.setattr(context, "PATIENCE_SECONDS", 0.3)
    menu = await world.say(world.ane, "/settings")
    world.sandbox.slow_down("getChatMember", asyncio.Event(), times=10)
    taps = [world.ane.tap(menu, data="set:group:level:easy") for _ in range(10)]
    await taps[-1].answered(timeout=2.5)
    await world.wait(1)
    assert all("Try again" in tap.text for tap in taps)
