"""The bot answers where it was asked, and follows when that place goes away."""

import pytest

from telebot.tables.public import Status
from tests.harness.table import TableInChat


async def topic(world):
    forum = await world.add_group("Forum", forum=True)
    thread = forum.create_topic("Cards")
    return forum, {"thread_id": thread}, lambda message: message.thread_id == thread


async def comments(world):
    post = world.group.channel_post("News")
    return world.group, {"reply_to": post}, lambda message: message.root is post


async def comment_on_a_comment(world):
    group, where, is_there = await comments(world)
    return group, {"reply_to": world.cris.say(group, "Cards?", **where)}, is_there


async def direct_messages(world):
    world.group.direct_messages = True
    return world.group, {"thread_id": world.ane.id}, lambda message: message.thread_id == world.ane.id


async def private_topic(world):
    chat = world.ane.private
    chat.forum = True
    thread = chat.create_topic("Cards")
    return chat, {"thread_id": thread}, lambda message: message.thread_id == thread


@pytest.mark.parametrize("place", [topic, comments, comment_on_a_comment, direct_messages])
async def test_everything_stays_in_the_thread_across_a_restart(world, place):
    chat, where, is_there = await place(world)
    sent = []

    def note(call):
        if call.method.startswith("send") and call.params["chat_id"] == chat.id:
            sent.append(chat.messages[-1] if call.status == 200 else None)

    world.sandbox.on_call.append(note)
    assert "not at any table" in (await world.say(world.ane, "/leave", chat, **where)).text
    await world.tap(world.ane, await world.say(world.ane, "/play", chat, **where), "Kakajale")
    table = TableInChat(world, chat, (await world.tables(chat))[0].id)
    await table.tap(world.ane, "Start")
    await world.restart()
    await table.on_turn()
    await world.wait(21)
    assert "🔔" in await table.text()
    if place is not direct_messages:
        await world.open_panel(table, world.ane)
        assert sent[-1].receiver == world.ane.id
    await world.say(world.ane, "/table", chat, **where)
    await table.tap(world.ane, "My cards")
    await world.tap(world.ane, await table.board(), data=f"leave:{table.id}")
    assert "last place" in sent[-1].text
    assert len(sent) >= 7 and all(map(is_there, sent))


async def test_a_solo_game_lives_in_the_private_topic_where_it_was_last_asked_for(world):
    chat, where, is_there = await private_topic(world)
    assert is_there(await world.say(world.ane, "/truc", chat, **where))
    table = TableInChat(world, chat, (await world.tables(chat))[0].id)
    await world.restart()
    for text in ("/hand", "/truc", "/table", "nonsense"):
        await world.say(world.ane, text, chat, **where)
        assert is_there(await table.board()) and is_there(world.last(chat))
    await table.play_on()
    other = chat.create_topic("More")
    await world.say(world.ane, "/truc", chat, thread_id=other)
    assert (await table.board()).thread_id == other
    await table.on_turn()
    chat.delete_topic(other)
    await world.whisper(world.ane, "/table")
    await table.move()


async def test_a_private_panel_opens_in_the_topic_where_it_was_asked_for(world):
    await world.game("truc", world.ane, world.ben)
    chat, where, is_there = await private_topic(world)
    panel = await world.say(world.ane, "/hand", chat, **where)
    assert "Your cards" in panel.text and is_there(panel)


@pytest.mark.parametrize("how", ["topic deleted", "topics off", "topics off, refused", "post deleted"])
async def test_the_board_moves_by_itself_when_its_thread_goes(world, how):
    chat, where, _ = await (comments if how == "post deleted" else topic)(world)
    table = await world.game("truc", world.ane, world.ben, chat=chat, **where)
    await table.move()
    if how == "topic deleted":
        chat.delete_topic(where["thread_id"])
    elif how == "post deleted":
        where["reply_to"].delete()
    else:
        chat.turn_topics_off()
    if how == "topics off, refused":
        world.sandbox.fail("sendPhoto", status=400, description="Bad Request: message thread not found")
    await world.wait(21)
    board = await table.board()
    assert "🔔" in board.text and (board.thread_id, board.root) == (None, None)
    assert (await table.get()).status is Status.PLAYING
    await world.restart()
    await table.play_on()


async def test_a_lobby_that_expires_in_a_deleted_topic_bothers_nobody(world):
    forum, where, _ = await topic(world)
    await world.lobby("truc", world.ane, chat=forum, **where)
    forum.delete_topic(where["thread_id"])
    last = world.last(forum)
    await world.wait(1000)
    assert world.last(forum) is last and not await world.tables(forum)


async def test_a_reply_stays_in_the_comments_when_the_command_is_deleted(world):
    group, where, is_there = await comments(world)
    world.ane.say(group, "/help", **where).delete()
    await world.wait(1)
    assert "How to play" in world.last().text and is_there(world.last())


async def test_a_reply_to_someone_in_the_main_chat_starts_no_thread(world):
    table = await world.lobby("truc", world.ane, reply_to=world.ben.say(world.group, "bored"))
    assert (await table.board()).reply_to is None


async def test_people_writing_to_a_channel_learn_nothing_of_each_other(world):
    chat, where, _ = await direct_messages(world)
    table = await world.game("truc", world.ane, **where)
    await table.play_on()
    for command in ("/table", "/stop", "/ranking"):
        answer = await world.say(world.ben, command, chat, thread_id=world.ben.id)
        assert answer.thread_id == world.ben.id and "Ane" not in answer.text
    assert (await table.get()).status is Status.OVER
