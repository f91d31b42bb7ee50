"""Commands as people really send them."""

import pytest

from telebot.demo.sandbox.content import File
from telebot.tables.public import Status

PHOTO = File("holiday", "holiday.jpg", b"jpeg", (10, 10))


def ephemeral_answers(world):
    return [one for one in world.group.messages if one.from_bot and one.receiver]


@pytest.mark.parametrize("file", [None, PHOTO], ids=["text", "caption"])
@pytest.mark.parametrize("text", ["/kakajale@{}!", "/truc@{}, anyone?", "/TRUC@{}", "/truc\nnow", "/Truc."])
async def test_a_command_counts_however_it_is_dressed(world, text, file):
    await world.say(world.ane, text.format(world.sandbox.bot_username.upper()), file=file)
    assert "Host: Ane" in world.last().text


async def test_a_command_in_bold_counts(world):
    message = world.ane.say(world.group, "/truc")
    message.update["message"]["entities"].insert(0, {"type": "bold", "offset": 0, "length": 5})
    await world.wait(1)
    assert await world.tables()


@pytest.mark.parametrize(
    "text", ["/truc@other_bot", "/truc@{}_two", "/nonsense@{}_two", "try /truc@{}", "/nonsense", "/truc/{}"]
)
async def test_what_is_not_a_command_to_us_gets_no_answer(world, text):
    world.group.promote_bot()
    welcome = world.last()
    assert await world.say(world.ane, text.format(world.sandbox.bot_username)) is welcome


@pytest.mark.parametrize("file", [None, PHOTO], ids=["text", "caption"])
async def test_an_unknown_command_to_us_is_answered_under_our_present_name(world, file):
    world.sandbox.bot_username = "renamed_bot"
    await world.parts.bot.get_me()
    assert "didn't understand" in (await world.say(world.ane, "/nonsense@renamed_bot!", file=file)).text


async def test_a_command_to_the_bots_second_username_is_answered_while_it_has_that_name(world):
    world.sandbox.other_usernames = ["Second_bot"]
    assert "Host: Ane" in (await world.say(world.ane, "/truc@second_BOT")).text
    last = await world.say(world.ane, "/nonsense@second_bot")
    assert "didn't understand" in last.text
    world.group.promote_bot()
    assert await world.say(world.ane, "/help@other_bot") is last
    assert [call.method for call in world.sandbox.calls].count("getChat") == 1
    world.sandbox.other_usernames = []
    await world.wait(61)
    last = world.last()
    assert await world.say(world.ane, "/help@second_bot") is last


async def test_a_failure_to_learn_the_other_usernames_is_not_remembered(world):
    world.sandbox.other_usernames = ["second_bot"]
    world.sandbox.fail("getChat", status=502)
    await world.say(world.ane, "/truc@second_bot")
    assert "Host: Ane" in (await world.say(world.ane, "/truc@second_bot")).text


async def test_a_command_that_is_not_the_senders_own_does_nothing(world):
    world.group.promote_bot()
    table, command = await world.lobby("truc", world.ane), f"/stop@{world.sandbox.bot_username}"
    last, elsewhere = world.last(), world.sandbox.add_group("Elsewhere", [world.ben])
    world.ane.forward(world.ben.say(elsewhere, command), world.group)
    world.ane.say_via_bot(world.group, command)
    world.group.channel_post(command)
    world.ane.edit(world.ane.say(world.group, "hello"), command)
    await world.wait(1)
    assert world.last() is last and (await table.get()).status is Status.LOBBY


async def test_a_move_that_is_not_the_senders_own_is_not_played(world):
    table = await world.solo("truc", world.ane)
    await table.on_turn()
    before = await table.get()
    move = str(next(one for one in before.state.moves() if str(one) not in ("remainder", "fold")))
    world.ane.forward(world.ben.say(world.group, move), world.ane.private)
    world.ane.say_via_bot(world.ane.private, move)
    await world.wait(1)
    assert (await table.get()).step == before.step
    await world.whisper(world.ane, move)
    assert (await table.get()).step > before.step


async def test_each_ephemeral_message_gets_its_own_ephemeral_answer(world):
    public, asked = world.last(), ["/help", "/help", "/leave", "hello?"]
    for user, text in zip((world.ane, world.ben, world.ben, world.cris), asked, strict=True):
        user.say(world.group, text, ephemeral=True)
    await world.wait(1)
    assert world.last() is public
    assert [(one.receiver_user.name, one.text[:8]) for one in ephemeral_answers(world)] == [
        *(("Ane", "How to p"), ("Ben", "How to p")),
        *(("Ben", "You're n"), ("Cris", "I didn't")),
    ]


async def test_ephemeral_commands_open_public_lobbies_once_each(world):
    for text in ("/truc", "/kakajale"):
        message = world.ane.say(world.group, text, ephemeral=True)
        await world.wait(1)
    lobby = world.last()
    await world.restart()
    world.sandbox.redeliver(message)
    await world.wait(1)
    assert len(await world.tables()) == 2 and world.last() is lobby and "Host: Ane" in lobby.text


async def test_an_ephemeral_answer_stays_in_its_topic_and_its_buttons_work(world):
    forum = await world.add_group("Forum", forum=True)
    topic = forum.create_topic("Cards")
    table = await world.game("truc", world.ane, chat=forum, thread_id=topic)
    await world.say(world.ane, "/rules", forum, thread_id=topic, ephemeral=True)
    rules = forum.messages[-1]
    await world.tap(world.ane, rules, "▶️")
    assert (rules.receiver, rules.thread_id) == (world.ane.id, topic) and "2/" in rules.text
    await world.say(world.ane, "/stop", forum, thread_id=topic, ephemeral=True)
    question = forum.messages[-1]
    await world.tap(world.ane, question, "Confirm")
    assert question.receiver and question.deleted and (await table.get()).status is Status.CLOSED


async def test_an_ephemeral_message_that_it_is_too_late_to_answer_is_not_answered_in_public(world):
    world.expected_errors.append("BOT_NOT_ADMIN")
    public = world.last()
    world.ane.say(world.group, "/help", ephemeral=True)
    world.clock.time += 20
    await world.wait(5)
    assert world.last() is public and not ephemeral_answers(world)


async def test_ephemeral_answers_keep_to_their_15_seconds_beside_a_busy_table(make_world):
    world = await make_world(real_pace=True)
    await world.game("kakajale", world.ane)
    for user in world.people:
        user.say(world.group, "/help", ephemeral=True)
    await world.wait(90)
    assert sum(bool(one.receiver and one.from_bot) for one in world.group.messages) >= 3
    assert not [call for call in world.sandbox.calls if "BOT_NOT_ADMIN" in (call.description or "")]
