"""A banned player."""

import json
from dataclasses import replace
from functools import partial

from sqlalchemy import event

from telebot.chat.bot_api import transport
from telebot.features.bans.rows import Ban
from telebot.features.ranks.rows import OVERALL
from telebot.features.ranks.standings import careers_of
from telebot.tables import seating
from telebot.tables.public import Status
from tests.features.bans.notices import heard, notices
from tests.harness.ledger import in_order
from tests.harness.privacy import erase, traces
from tests.harness.world import TOKEN


async def standing(world, user):
    (career,) = await world.parts.database.run(careers_of, await world.player_id(user), world.games)
    return career.standings[OVERALL]


async def rated_pair(world, ledger):
    """Ben is first, and Ane second."""
    for user in (world.ane, world.ben):
        await world.whisper(user, "/start")
    players = [await world.player_id(user) for user in (world.ben, world.ane)]
    ledger.record("truc", in_order(*players), (await world.parts.groups.find(world.group.id)).id)


async def test_they_are_told_once_in_their_language_and_then_ignored_until_unbanned(world, host):
    ben = world.ben
    await world.whisper(ben, "/start")
    await world.choose(ben, language="eu")
    lobby = await world.lobby("kakajale", world.ane)
    assert await host("ban", ben.id) == f'Banned user {ben.id} "Ben"'
    assert "debekua jarri dizu" in heard(ben.private)[-1] and "/nire_datuak" in heard(ben.private)[-1]

    await world.restart()
    before = heard(ben.private), heard(world.group)
    tap = await lobby.tap(ben, "Join")
    assert tap.is_answered and not tap.text
    for text in ("/start", "/truc", "hello"):
        await world.whisper(ben, text)
    await world.say(ben, "/truc@kakajale_sandbox_bot")
    assert (heard(ben.private), heard(world.group)) == before

    await host("unban", ben.id)
    await lobby.tap(ben, "Join")
    assert await lobby.seat_of(ben) == 1
    await host("ban", ben.id)
    assert len(notices(ben.private)) == 2


async def test_one_who_cannot_be_written_to_is_told_at_their_next_tap(world, host):
    table = await world.game("kakajale", world.ane, world.ben)
    await host("ban", world.ben.id)
    assert await table.seat_of(world.ben) is None and (await table.get()).status is Status.PLAYING
    assert "banned you" in (await table.tap(world.ben, "My cards")).text
    await world.restart()
    assert not (await table.tap(world.ben, "My cards")).text
    assert not notices(world.group)


async def test_a_stranger_banned_while_the_bot_is_down_is_told_when_they_first_ask(world, host):
    await world.stop_bot()
    assert "name unknown" in await host("ban", world.fran.id)
    await world.start_bot()
    world.sandbox.privacy_mode = False
    await world.say(world.fran, "just chatting")
    assert not notices(world.group)
    for _ in range(2):
        await world.say(world.fran, "/truc")
    await world.whisper(world.fran, "/start")
    assert len(notices(world.group)) == 1 and not heard(world.fran.private) and not await world.tables()


async def test_a_notice_that_failed_goes_again_and_one_that_may_have_arrived_does_not(
    world, host, monkeypatch
):
    await world.whisper(world.ben, "/start")
    world.sandbox.fail("sendMessage", world.ben.private, status=502)
    await host("ban", world.ben.id)
    await world.wait(5)
    assert len(notices(world.ben.private)) == 1

    await world.whisper(world.cris, "/start")
    monkeypatch.setattr(transport, "SEND_SECONDS", 0.3)
    world.sandbox.slow_down("sendMessage", 5, world.cris.private, after_effect=True)
    await host("ban", world.cris.id)
    await world.wait(30)
    assert len(notices(world.cris.private)) == 1


async def test_they_lose_every_seat_and_come_back_to_the_ranks_as_they_were(world, host, ledger):
    await rated_pair(world, ledger)
    ane, ben = world.ane, world.ben
    before = await standing(world, ben), await standing(world, ane)
    duel, solo = await world.game("truc", ben, ane), await world.solo("kakajale", ben)
    lobby = await world.lobby("kakajale", ben, world.cris)
    await host("ban", ben.id)
    assert (await solo.get()).status is Status.CLOSED
    assert (await lobby.get()).host == await world.player_id(world.cris)
    assert await duel.seat_of(ben) is None
    assert "Ben" not in (await world.say(ane, "/ranking")).text
    assert ((await standing(world, ane)).place, (await standing(world, ane)).out_of) == (1, 1)

    await world.insist(ane, "/stop")
    assert (await duel.get()).status is Status.CLOSED
    ben.name = "Benito"  # The bot writes back the row that it has cached.
    await world.whisper(ben, "/privacy")
    assert "Ben" not in (await world.say(ane, "/ranking")).text
    assert "🚫" in heard(ben.private)[-2]  # with no news of a rating since

    await host("unban", ben.id)
    assert "Benito" in (await world.say(ane, "/ranking")).text
    assert (await standing(world, ben))._replace(to_next=None) == before[0]
    assert (await standing(world, ane))[4:6] == before[1][4:6] == (2, 2)


async def test_one_who_hid_stays_hidden_after_the_ban_and_cannot_show_during_it(world, host, ledger):
    await rated_pair(world, ledger)
    page = await world.whisper(world.ben, "/privacy")
    await world.tap(world.ben, page, page.buttons[1][0])
    await host("ban", world.ben.id)
    await world.tap(world.ben, page, page.buttons[1][0])
    await host("unban", world.ben.id)
    assert "Ben" not in (await world.say(world.ane, "/ranking")).text
    assert (await standing(world, world.ane)).out_of == 1


async def test_they_can_export_and_erase_and_neither_that_nor_a_new_token_lifts_it(world, host, ledger):
    ben = world.ben
    ben.name = "Benatxo"
    await rated_pair(world, ledger)
    await host("ban", ben.id)
    page = await world.whisper(ben, "/start privacy")
    assert "scrambled code" in page.text and "You are banned" in page.text
    await world.tap(ben, page, "Send me")
    assert json.loads(world.last(ben.private).document)["ban"]["keyed_hash"] == ledger.rows(Ban)[0]["digest"]
    page, _ = await erase(world, ben)
    assert "does not lift" in page.text and not traces(ledger, ben.id, ben.name)
    assert (await standing(world, world.ane)).out_of == 1

    await world.stop_bot()
    world.sandbox.token = TOKEN + "-reissued"
    world.settings = replace(world.settings, telegram_bot_token=world.sandbox.token)
    await world.start_bot()
    assert await world.whisper(ben, "/truc") is page
    assert "All I keep on you is a scrambled code" in (await world.whisper(ben, "/mis_datos")).text
    assert "Already banned" in await host("ban", ben.id)
    assert not traces(ledger, ben.id, ben.name)

    listed_as = (await host("bans")).splitlines()[1].split()[0]
    await host("unban", listed_as)
    assert not ledger.rows(Ban)
    await world.solo("truc", ben)


async def test_a_seat_taken_as_the_ban_came_is_lost_too(world, host):
    lobby = await world.lobby("kakajale", world.ane)
    await host("ban", world.ben.id)
    for action in (seating.join, seating.challenge):
        await world.parts.tables.change(lobby.id, partial(action, player=await world.player_id(world.ben)))
        await world.settle()
        assert len((await lobby.get()).players) == 1 and (await lobby.get()).seating.challenged is None


async def test_their_news_of_a_chat_still_counts(world, host):
    table = await world.game("truc", world.ben, world.cris)
    await host("ban", world.ane.id)
    world.group.kick_bot(by=world.ane)
    await world.wait(0.01)
    assert (await table.get()).status is Status.CLOSED


async def test_a_ban_reaches_an_idle_bot_before_its_next_update_and_no_tap_asks_the_database(world, command):
    lobby = await world.lobby("kakajale", world.ane)
    await world.wait(200)
    await command("ban", str(world.ben.id))
    assert "banned you" in (await lobby.tap(world.ben, "Join")).text

    await world.wait(2)
    statements = []
    event.listen(
        world.parts.database.engine, "before_cursor_execute", lambda *call: statements.append(call[2])
    )
    for user in (world.ben, world.cris, world.dani):
        await lobby.tap(user, "Join")
    assert statements and not [one for one in statements if "FROM ban" in one or "hash_key" in one]


async def test_a_challenge_neither_stores_them_nor_keeps_them_a_seat(world, host):
    await world.solo("truc", world.ben)
    await host("ban", world.ben.id)
    await erase(world, world.ben)
    table = await world.lobby("truc", world.ane, reply_to=world.ben.say(world.group, "bored"))
    assert (await table.get()).seating.challenged is None
    assert await world.parts.players.find(world.ben.id) is None
