import pytest

from telebot.tables.public import LIVE, Status
from telebot.tables.turns import LOBBY_SECONDS
from tests.harness.reading import labels


async def test_from_being_added_to_the_first_card_takes_seconds(make_world):
    world = await make_world(real_pace=True)
    began, hello = world.clock.now(), world.last()
    await world.tap(world.ane, hello, "Kakajale")
    lobby = world.last()
    await world.tap(world.ben, lobby, "Join")
    await world.tap(world.ane, lobby, "Start")
    await world.until(lambda: "Turn:" in world.last().text)
    assert world.clock.now() - began < 5
    assert world.last().text.count("🤖") >= 2


@pytest.mark.parametrize(("game", "seats"), [("kakajale", 4), ("truc", 2)])
async def test_the_host_may_start_alone_and_bots_fill_the_seats(world, game, seats):
    table = await (await world.game(game, world.ane)).get()
    assert table.status is Status.PLAYING
    assert (len(table.seats), len(table.players)) == (seats, 1)


async def test_seats_go_from_three_to_twelve_and_never_below_those_seated(world):
    table = await world.lobby("kakajale", world.ane, world.ben)
    fewer, more = (await table.board()).button("➖"), (await table.board()).button("➕")

    async def refusal(button):
        """The lobby no longer has it, but a slow phone may."""
        assert button.text not in labels(await table.board())
        return (await world.tap(world.ane, await table.board(), button)).text

    await table.tap(world.ane, "➖")
    assert "3 to 12" in await refusal(fewer)
    await table.tap(world.cris, "Join")
    await table.tap(world.dani, "Join")
    assert "4 seats" in labels(await table.board())
    assert "taken" in await refusal(fewer)
    for _ in range(8):
        await table.tap(world.ane, "➕")
    assert "3 to 12" in await refusal(more)
    await table.tap(world.ane, "Start")
    assert (await table.get()).game.options["packs"] == 2
    await table.play_out()


async def test_outsiders_cannot_start_or_resize_and_are_told_what_to_do(world):
    table = await world.lobby("kakajale", world.ane)
    for label in ("Start", "➕", "Leave"):
        assert "tap Join" in (await table.tap(world.ben, label)).text
    assert "already" in (await table.tap(world.ane, "Join")).text
    assert (await table.get()).status is Status.LOBBY


async def test_the_host_role_passes_on_and_an_empty_lobby_closes(world):
    table = await world.lobby("kakajale", world.ane, world.ben)
    await table.tap(world.ane, "Leave")
    assert "Host: Ben" in await table.text()
    await table.tap(world.ben, "Leave")
    assert "nobody is playing" in await table.text()


async def test_an_idle_lobby_expires_and_a_join_keeps_it_open(world):
    table = await world.lobby("kakajale", world.ane)
    await world.wait(LOBBY_SECONDS - 10)
    await table.tap(world.ben, "Join")
    await world.wait(LOBBY_SECONDS - 10)
    assert "Start" in labels(await table.board())[-1]
    await world.wait(20)
    assert "nobody started" in await table.text()
    await table.tap(world.ben, "Le Truc")
    assert len(await world.tables(statuses=LIVE)) == 1


async def test_asking_again_brings_ones_own_lobby_down(world):
    table = await world.lobby("truc", world.ane)
    first = await table.board()
    await world.say(world.ane, "/truc")
    assert len(await world.tables()) == 1
    assert first.deleted
    assert world.last() is await table.board()


async def test_a_group_has_up_to_three_tables(world):
    tables = [await world.game("truc", user) for user in world.people[:3]]
    assert "table 3" in await tables[2].text()
    assert "3 tables going" in (await world.say(world.dani, "/kakajale")).text
    await tables[1].skip_to_end()
    fourth = await world.lobby("kakajale", world.dani)
    assert "table 2" in await fourth.text()
    await fourth.tap(world.dani, "Start")
    assert "3 tables going" in (await tables[1].tap(world.ben, "Play again")).text


async def test_truc_in_reply_to_someone_challenges_them(world):
    table = await world.lobby("truc", world.ane, reply_to=world.ben.say(world.group, "bored"))
    assert f"tg://user?id={world.ben.id}" in (await table.board()).html
    assert "challenged" in (await table.tap(world.cris, "Join")).text
    await table.tap(world.ben, "Join")
    assert (await table.get()).status is Status.PLAYING


async def test_a_declined_challenge_opens_the_seat(world):
    table = await world.lobby("truc", world.ane, reply_to=world.ben.say(world.group, "bored"))
    await table.tap(world.ben, "Leave")
    assert "Ben declined" in await table.text()
    await table.tap(world.cris, "Join")
    assert "Cris" in await table.text()


async def test_a_table_lives_in_its_forum_topic(world):
    forum = await world.add_group("Forum", forum=True)
    topic = forum.create_topic("Cards")
    already = len(forum.messages)
    table = await world.game("truc", world.ben, chat=forum, thread_id=topic)
    assert (await table.get()).seating.challenged is None  # A topic's messages all "reply" to its creator.
    await table.on_turn()
    await world.wait(25)
    await table.play_out()
    await world.say(world.ben, "/help", forum, thread_id=topic)
    assert {message.thread_id for message in forum.messages[already:]} == {topic}


async def test_who_may_stop_a_table(world):
    table = await world.game("kakajale", world.ben, world.cris)
    for user in (world.cris, world.dani):
        assert "Only the host" in (await world.say(user, "/stop")).text
    assert "closed" in (await world.insist(world.ane, "/gelditu")).text
    assert (await table.get()).status is Status.CLOSED
    await world.game("kakajale", world.ben, world.cris)
    assert "takes last place" in (await world.insist(world.ben, "/parar")).text
    assert "no game" in (await world.say(world.ben, "/stop")).text


async def test_stop_asks_which_table_unless_it_replies_to_a_board(world):
    first, second = await world.game("truc", world.ben), await world.game("kakajale", world.cris)
    third = await world.game("truc", world.dani)
    await world.insist(world.ane, "/stop", reply_to=await second.board())
    choice = await world.say(world.ane, "/stop")
    assert len(labels(choice)) == 2
    await world.tap(world.ane, choice, "table 3")
    await world.tap(world.ane, world.last(), "Confirm")
    assert [(await one.get()).status for one in (first, second, third)] == ["playing", "closed", "closed"]
