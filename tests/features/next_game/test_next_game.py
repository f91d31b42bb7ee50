"""`/nextgame`."""

from telebot.features.next_game import rows as next_game
from telebot.features.next_game.rows import NextGameRequest
from tests.harness.privacy import erase, export

DAY = 86_400


def alerts(user):
    return [one for one in user.private.messages if "A table has opened" in one.text]


def told(world):
    return [user.name for user in world.people for _ in alerts(user)]


async def ask(world, *users, chat=None):
    for user in users:
        await world.whisper(user, "/start")
        reply = await world.say(user, "/nextgame", chat)
    return reply


async def test_one_message_for_the_next_table_after_its_lobby_and_across_restarts(world):
    await world.lobby("kakajale", world.fran)
    assert "open right now" in (await ask(world, world.ane, world.ben, world.cris, world.dani)).text
    await world.restart()
    await world.lobby("truc", world.eli, chat=await world.add_group("Work"))
    assert not told(world)

    world.expected_errors.append("Internal Server Error")
    for user in (world.cris, world.dani):
        world.sandbox.fail("sendMessage", user.private)
    table = await world.lobby("truc", world.ane)
    await table.tap(world.dani, "Join")
    (alert,) = alerts(world.ben)
    assert "Friends" in alert.text and "Le Truc" in alert.text and told(world) == ["Ben"]
    link = f"https://t.me/c/{str(world.group.id).removeprefix('-100')}/{(await table.board()).id}"
    assert alert.button("Go to the table").url == link
    await world.restart()
    assert told(world) == ["Ben", "Cris"]
    await world.lobby("kakajale", world.eli)
    assert told(world) == ["Ben", "Cris"]


async def test_it_lasts_a_week_and_can_be_renewed_cancelled_exported_and_erased(world, ledger):
    reply = await ask(world, *world.people[:5])
    await world.restart(down_for=5 * DAY)
    for user in world.people[1:5]:
        await world.tap(user, reply, data="notify")
    assert "Cancelled" in (await world.tap(world.cris, reply, "Don't tell me")).text
    assert "no alert" in (await world.tap(world.fran, reply, "Don't tell me")).text
    own = await world.whisper(world.dani, "/nextgame")
    assert "Friends · 7 days left" in own.text
    await world.tap(world.dani, own, "Friends")
    assert "in a group" in own.text
    (request,) = (await export(world, world.eli))["next_game_requests"]
    assert (request["group"], request["expires_at"][:10]) == ("Friends", "2027-01-27")
    await erase(world, world.eli)
    assert len(ledger.rows(NextGameRequest)) == 2
    world.clock.wall_error += 3 * DAY
    await world.lobby("truc", world.fran)
    assert told(world) == ["Ben"]
    await world.restart()
    assert not ledger.rows(NextGameRequest)


async def test_nobody_who_has_left_is_told(world, ledger):
    await ask(world, world.ben, world.cris, world.dani)
    world.group.remove_member(world.ben)
    await world.wait(0.01)
    assert len(ledger.rows(NextGameRequest)) == 2
    world.group.members.remove(world.cris)  # with no word to the bot
    await world.lobby("truc", world.ane)
    assert told(world) == ["Dani"] and not ledger.rows(NextGameRequest)


async def test_an_anonymous_admin_and_a_stranger_are_led_to_the_private_chat(world):
    offer = await world.say(world.ane, "/abisatu", anonymous=True)
    assert "can't tell who you are" in offer.text
    await world.tap(world.ane, offer, data="notify")
    assert "Friends" in world.last(world.ane.private).text
    reply = await world.say(world.ben, "/avisame")
    assert "So that I can write to you" in reply.text
    world.expected_errors.append("can't initiate conversation")
    await world.lobby("truc", world.fran)
    assert told(world) == ["Ane"]
    await world.tap(world.ben, reply, "Open the private chat")
    assert told(world) == ["Ane", "Ben"]


async def test_someone_who_asked_in_private_first_is_told_though_nothing_was_stored(world):
    assert "in a group" in (await world.whisper(world.ben, "/nextgame")).text
    assert "I'll tell you once" in (await world.say(world.ben, "/nextgame")).text
    await world.lobby("truc", world.ane)
    assert told(world) == ["Ben"]


async def test_it_follows_an_upgrade_and_a_basic_group_has_no_link(world):
    chat = await world.add_group("<b>Old & new", supergroup=False)
    await ask(world, world.ben, chat=chat)
    await world.lobby("truc", world.ane, chat=chat)
    await ask(world, world.ben, world.cris, chat=chat)
    old_id = chat.id
    chat.upgrade(announce=False)
    await ask(world, world.cris, world.dani, chat=chat)  # before the news of the upgrade
    await world.parts.chat_events.migrated(old_id, chat.id)
    await world.lobby("kakajale", world.ane, chat=chat)
    assert told(world) == ["Ben", "Ben", "Cris", "Dani"]
    assert [bool(one.buttons) for one in alerts(world.ben)] == [False, True]
    assert "<b>Old & new" in alerts(world.ben)[0].text


async def test_the_limits_are_stated_and_a_long_list_is_paced(world, monkeypatch):
    monkeypatch.setattr(next_game, "MOST_GROUPS", 1)
    monkeypatch.setattr(next_game, "MOST_IN_A_GROUP", 6)
    await ask(world, *world.people)
    assert "next week" in (await ask(world, world.ane)).text
    assert "at most 1 groups" in (await ask(world, world.ane, chat=await world.add_group("Work"))).text
    host = world.sandbox.add_user("Gorka")
    assert "At most 6 people can wait" in (await ask(world, host)).text
    await world.lobby("truc", host)
    assert len(told(world)) == 5
    await world.wait(1)
    assert len(told(world)) == 6
