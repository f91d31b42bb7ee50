"""A banned group."""

import pytest

from telebot.features.ranks.rows import Result
from telebot.tables.public import Status
from tests.features.bans.notices import heard, notices


async def test_its_tables_close_unrecorded_it_is_told_once_and_its_members_play_elsewhere(
    world, host, ledger
):
    game, lobby = await world.game("truc", world.ane, world.ben), await world.lobby("kakajale", world.cris)
    await world.choose(world.ane, world.group, language="es")
    assert await host("ban", world.group.id) == f'Banned group {world.group.id} "Friends"'
    assert [(await one.get()).status for one in (game, lobby)] == [Status.CLOSED] * 2
    assert sum("La mesa se ha cerrado" in text for text in heard(world.group)) == 2
    assert not ledger.rows(Result)
    assert ["ha vetado este grupo" in text for text in notices(world.group)] == [True]

    await world.restart()
    before = heard(world.group)
    await world.say(world.ane, "/truc")
    tap = await world.tap(world.ben, world.last(), data=f"hand:{game.id}")
    assert tap.is_answered and not tap.text and heard(world.group) == before
    await world.solo("truc", world.ane)

    await host("unban", world.group.id)
    await world.lobby("truc", world.ane)


async def test_one_that_has_never_had_the_bot_is_told_instead_of_being_greeted(world, host):
    group = world.sandbox.add_group("Strangers", members=world.people, admins=[world.ane])
    await host("ban", group.id)
    group.add_bot(by=world.ane)
    await world.say(world.ane, "/start@kakajale_sandbox_bot", group)
    assert heard(group) == notices(group) and len(heard(group)) == 1


async def test_one_that_could_not_be_told_is_told_when_the_bot_is_back(world, host):
    world.group.kick_bot(by=world.ane)
    await host("ban", world.group.id)
    assert not notices(world.group)
    world.group.add_bot(by=world.ane)
    await world.wait(1)
    assert len(notices(world.group)) == 1


@pytest.mark.parametrize("known", [True, False])
async def test_the_ban_follows_an_upgrade_and_either_id_lifts_it(world, host, known):
    group = world.sandbox.add_group("Small", members=world.people, admins=[world.ane], supergroup=False)
    old = group.id
    if not known:
        await host("ban", old)
    group.add_bot(by=world.ane)
    await world.wait(0.01)
    await host("ban", old)
    group.upgrade()
    await world.say(world.ane, "/truc@kakajale_sandbox_bot", group)
    await world.restart()
    await world.say(world.ane, "/truc@kakajale_sandbox_bot", group)
    assert not await world.tables(group, list(Status))
    sent = [call.params["text"] for call in world.sandbox.calls if call.method == "sendMessage"]
    assert sum("🚫" in text for text in sent) == 1
    assert str(group.id) in await host("bans") and "Already" in await host("ban", group.id)
    await host("unban", group.id if known else old)
    await world.lobby("truc", world.ane, chat=group)


async def test_a_group_banned_by_its_old_id_after_the_upgrade_is_banned(world, host):
    group = await world.add_group("Small", supergroup=False)
    old = group.id
    group.upgrade()
    await world.wait(0.01)
    lobby = await world.lobby("truc", world.ane, chat=group)
    await host("ban", old)
    assert (await lobby.get()).status is Status.CLOSED and len(notices(group)) == 1
