import pytest

from tests.harness.audit import needs_aiogram

pytestmark = pytest.mark.slow


async def heard(api):
    return [update["message"].get("text") for update in await api.updates()]


async def test_privacy_mode(api, sandbox, group, ane):
    ours = f"/play@{sandbox.bot_username}"
    for text in ("chatter", "/play", "/play@other_bot", f"try {ours}", ours):
        ane.say(group, text)
    assert await heard(api) == [ours]
    board = await api.board(group)
    ane.say(group, "/play")
    ane.say(group, "to the bot", reply_to=board)
    ane.say(group, "to myself", reply_to=ane.say(group, "chatter"))
    assert await heard(api) == ["/play", "to the bot"]


async def test_a_private_chat_must_be_open_and_unblocked(api, ane):
    send = {"chat_id": ane.id, "text": "a"}
    refusal = await api.refusal("sendMessage", **send)
    assert refusal == "403 Forbidden: bot can't initiate conversation with a user"
    ane.say(ane.private, "/start")
    ane.block_bot()
    assert await api.refusal("sendMessage", **send) == "403 Forbidden: bot was blocked by the user"
    assert (await api.updates())[-1]["my_chat_member"]["new_chat_member"]["status"] == "kicked"
    ane.unblock_bot()
    await api("sendMessage", **send)


@pytest.mark.parametrize(
    ("event", "status", "refusal"),
    [
        ("kick_bot", "kicked", "403 Forbidden: bot was kicked from the supergroup chat"),
        ("mute_bot", "restricted", "400 Bad Request: not enough rights to send text messages to the chat"),
    ],
)
async def test_a_silenced_bot_is_told_and_refused(api, group, ane, event, status, refusal):
    board = await api.board(group)
    getattr(group, event)(by=ane)
    assert (await api.updates())[0]["my_chat_member"]["new_chat_member"]["status"] == status
    assert await api.refusal("sendMessage", chat_id=group.id, text="a") == refusal
    assert await api.refusal("editMessageText", chat_id=group.id, message_id=board.id, text="a") == refusal


async def test_a_group_without_the_bot_is_not_found(api, sandbox, ane):
    for chat_id in (sandbox.add_group("Other", [ane]).id, 42):
        assert (
            await api.refusal("sendMessage", chat_id=chat_id, text="a") == "400 Bad Request: chat not found"
        )


async def test_forbidding_photos_leaves_text(api, group, picture):
    group.forbid_photos()
    body = await api.upload("sendPhoto", "photo", picture, chat_id=group.id)
    assert body["description"] == "Bad Request: not enough rights to send photos to the chat"
    await api.board(group)


async def test_a_supergroups_ids_count_hidden_messages_in_every_topic(api, sandbox, group, ane):
    forum = sandbox.add_group("Forum", [ane], forum=True)
    forum.add_bot(by=ane)
    topic = forum.create_topic("Cards")
    first = await api.board(forum)
    ane.say(forum, "chatter")
    ane.say(forum, "chatter", thread_id=topic)
    ane.say(group, "elsewhere")
    ane.say(ane.private, "elsewhere")
    assert (await api.board(forum)).id == first.id + 3


async def test_other_ids_count_what_the_bot_sees_in_all_such_chats(api, sandbox, group, ane):
    small = sandbox.add_group("Small", [ane], supergroup=False)
    small.add_bot(by=ane)
    first = await api.board(small)
    ane.say(small, "chatter")
    await api.board(group)
    assert (await api.board(small)).id == first.id + 1
    assert ane.say(ane.private, "/start").id == first.id + 2
    assert (await api.board(small)).id == first.id + 3
    assert "not found" in await api.refusal("deleteMessage", chat_id=ane.id, message_id=first.id)


async def test_a_hidden_message_gets_an_id_when_a_reply_shows_it(api, sandbox, ane):
    small = sandbox.add_group("Small", [ane], supergroup=False)
    small.add_bot(by=ane)
    hidden = ane.say(small, "chatter")
    ane.say(small, f"/play@{sandbox.bot_username}", reply_to=hidden)
    shown = (await api.updates())[-1]["message"]["reply_to_message"]
    assert (await api.board(small, reply_parameters={"message_id": shown["message_id"]})).reply_to is hidden


async def test_topics(api, sandbox, ane):
    forum = sandbox.add_group("Forum", [ane], forum=True)
    forum.add_bot(by=ane)
    topic = forum.create_topic("Cards")
    ane.say(forum, f"/play@{sandbox.bot_username}", thread_id=topic)
    message = (await api.updates())[-1]["message"]
    assert message["is_topic_message"]
    assert message["message_thread_id"] == message["reply_to_message"]["message_id"] == topic

    send = {"chat_id": forum.id, "text": "a"}
    assert "message thread not found" in await api.refusal("sendMessage", **send, message_thread_id=99)
    forum.close_topic(topic)
    assert "TOPIC_CLOSED" in await api.refusal("sendMessage", **send, message_thread_id=topic)
    forum.reopen_topic(topic)
    assert (await api.board(forum, message_thread_id=topic)).thread_id == topic


async def test_a_plain_replys_thread_id_is_no_topic(api, group, ane):
    ane.say(group, "hi", reply_to=await api.board(group))
    [update] = await api.updates()
    assert "is_topic_message" not in update["message"]
    sent = await api.board(group, message_thread_id=update["message"]["message_thread_id"])
    assert (sent.thread_id, sent.root) == (None, None)


async def test_a_comment_on_a_comment_is_in_the_posts_thread(api, group, ane):
    post = group.channel_post("news")
    comment = await api.board(group, reply_parameters={"message_id": post.id})
    ane.say(group, "hi", reply_to=comment)
    [update] = await api.updates()
    assert update["message"]["message_thread_id"] == post.id
    assert update["message"]["reply_to_message"]["message_id"] == comment.id


async def test_a_channels_direct_messages_need_their_topic(api, group, ane):
    group.direct_messages = True
    assert "topic must be specified" in await api.refusal("sendMessage", chat_id=group.id, text="a")
    assert (await api.board(group, direct_messages_topic_id=ane.id)).thread_id == ane.id


async def test_an_ephemeral_message_allows_an_ephemeral_reply_for_a_while(api, sandbox, group, ane):
    asked = ane.say(group, "/help", ephemeral=True)
    assert (await api.updates())[0]["message"]["message_id"] == 0
    send = {
        "chat_id": group.id,
        "text": "a",
        "reply_parameters": {"ephemeral_message_id": asked.ephemeral_id},
    }
    assert "must be ephemeral" in await api.refusal("sendMessage", **send)
    send["ephemeral_message_parameters"] = {"receiver_user_id": ane.id}
    await api("sendMessage", **send)
    sandbox.now = lambda: asked.date + 16
    assert "BOT_NOT_ADMIN" in await api.refusal("sendMessage", **send)


async def test_an_upgrade_moves_the_group_and_strands_its_messages(api, sandbox, ane):
    group = sandbox.add_group("Small", [ane], supergroup=False)
    group.add_bot(by=ane)
    old_id, board = group.id, await api.board(group)
    group.upgrade()
    farewell, greeting = (update["message"] for update in (await api.updates())[-2:])
    assert (farewell["chat"]["id"], farewell["migrate_to_chat_id"]) == (old_id, group.id)
    assert (greeting["chat"]["id"], greeting["migrate_from_chat_id"]) == (group.id, old_id)
    body = await api.raw("sendMessage", chat_id=old_id, text="a")
    assert body["description"] == "Bad Request: group chat was upgraded to a supergroup chat"
    assert body["parameters"] == {"migrate_to_chat_id": group.id}
    edit = await api.raw("editMessageText", chat_id=old_id, message_id=board.id, text="a")
    assert not edit["ok"] and "parameters" not in edit
    assert "not found" in await api.refusal(
        "editMessageText", chat_id=group.id, message_id=board.id, text="a"
    )


async def test_an_anonymous_admin_writes_as_the_group_and_taps_as_herself(api, group, ane, jon):
    board = await api.board(group)
    ane.say(group, "/settings", anonymous=True)
    ane.tap(board, "Join")
    said, tapped = await api.updates()
    assert (said["message"]["from"]["id"], said["message"]["sender_chat"]["id"]) == (1087968824, group.id)
    assert tapped["callback_query"]["from"]["id"] == ane.id
    assert await api("getChatAdministrators", chat_id=group.id) == []
    assert (await api("getChatMember", chat_id=group.id, user_id=ane.id))["is_anonymous"]
    assert (await api("getChatMember", chat_id=group.id, user_id=jon.id))["status"] == "member"


@needs_aiogram
async def test_updates_and_recorded_calls_fit_aiograms_models(api, sandbox, group, ane, picture):
    from aiogram.methods import SendPhoto
    from aiogram.types import Message, Update

    caption = {"caption": '/a <tg-time unix="1" format="r">b</tg-time>', "parse_mode": "HTML"}
    sent = await api.upload("sendPhoto", "photo", picture, chat_id=group.id, **caption)
    assert SendPhoto(**sandbox.calls[-1].params).chat_id == group.id
    command, time = Message(**sent["result"]).caption_entities
    assert (command.type, time.type, time.unix_time, time.model_extra) == ("bot_command", "date_time", 1, {})
    ane.edit(ane.say(group, "/play"), "/stop")
    group.promote_bot()
    ane.tap(await api.board(group, ephemeral_message_parameters={"receiver_user_id": ane.id}), "Join")
    group.mute_bot()
    group.kick_bot()
    updates = [Update(**update) for update in await api.updates()]
    assert [update.event_type for update in updates] == [
        *("message", "edited_message", "my_chat_member", "callback_query"),
        *("my_chat_member", "my_chat_member", "message"),
    ]
    assert not any(update.event.model_extra for update in updates)


def test_settings_changed_later_reach_existing_chats(sandbox, group, ane):
    sandbox.now, sandbox.privacy_mode, sandbox.history = lambda: 5.0, False, 1
    message = ane.say(group, "hello")
    assert message.update["message"]["date"] == 5
    assert group.messages == [message]
