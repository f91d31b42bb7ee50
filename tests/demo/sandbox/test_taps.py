import pytest

pytestmark = pytest.mark.slow

TOO_OLD = "400 Bad Request: query is too old and response timeout expired or query ID is invalid"


def panel_for(tap):
    return {"ephemeral_message_parameters": {"receiver_user_id": tap.user.id, "callback_query_id": tap.id}}


async def test_a_tap_is_answered_once_in_200_characters(api, group, ane):
    tap = ane.tap(await api.board(group), "Join")
    [update] = await api.updates()
    assert update["callback_query"]["data"] == "join"
    answer = {"callback_query_id": update["callback_query"]["id"], "show_alert": True}
    assert "MESSAGE_TOO_LONG" in await api.refusal("answerCallbackQuery", **answer, text="😀" * 101)
    assert not tap.is_answered
    await api("answerCallbackQuery", **answer, text="a" * 200)
    await tap.answered()
    assert (tap.text, tap.alert) == ("a" * 200, True)
    assert await api.refusal("answerCallbackQuery", **answer) == TOO_OLD


async def test_an_answer_after_15_seconds_is_too_late(api, clock, group, ane):
    tap = ane.tap(await api.board(group), data="forged")
    clock.time += 16
    assert await api.refusal("answerCallbackQuery", callback_query_id=tap.id) == TOO_OLD


async def test_deep_links_start_the_private_chat(api, sandbox, group, ane, jon):
    link = f"https://t.me/{sandbox.bot_username}?start="
    keyboard = {"inline_keyboard": [[{"text": "Open", "url": link + "a"}]]}
    jon.tap(await api.board(group, reply_markup=keyboard), "Open")
    answer = {"callback_query_id": ane.tap(await api.board(group), "Join").id}
    assert "URL_INVALID" in await api.refusal("answerCallbackQuery", **answer, url=link + "b" * 65)
    await api("answerCallbackQuery", **answer, url=link + "b")
    assert [user.private.messages[0].text for user in (jon, ane)] == ["/start a", "/start b"]


async def test_an_ambiguous_label_is_the_tests_mistake(api, group, ane):
    row = [{"text": text, "callback_data": text} for text in ("1", "10", "20")]
    board = await api.board(group, reply_markup={"inline_keyboard": [row]})
    assert ane.tap(board, "1").data == "1"
    with pytest.raises(LookupError):
        ane.tap(board, "0")


async def test_an_ephemeral_message_is_its_receivers_alone(api, group, ane, jon):
    tap = ane.tap(await api.board(group), "Join")
    sent = await api("sendMessage", chat_id=group.id, text="…", **panel_for(tap))
    panel = group.messages[-1]
    assert (sent["message_id"], sent["receiver_user"]["id"]) == (0, ane.id)
    assert panel in group.visible_to(ane) and panel not in group.visible_to(jon)

    target = {"chat_id": group.id, "ephemeral_message_id": sent["ephemeral_message_id"], "text": "cards"}
    assert await api("editEphemeralMessageText", **target, receiver_user_id=ane.id) is True
    assert panel.text == "cards"
    assert "not found" in await api.refusal("editEphemeralMessageText", **target, receiver_user_id=jon.id)
    assert "not found" in await api.refusal("editMessageText", **target, message_id=0)
    await api("deleteEphemeralMessage", **target, receiver_user_id=ane.id)
    assert panel.deleted


async def test_an_ephemeral_message_needs_the_receivers_fresh_unanswered_tap(api, clock, group, ane, jon):
    async def refusal(panel):
        return await api.refusal("sendMessage", chat_id=group.id, text="…", **panel)

    board = await api.board(group)
    answered, late = ane.tap(board, "Join"), ane.tap(board, "Join")
    await api("answerCallbackQuery", callback_query_id=answered.id)
    borrowed = {"ephemeral_message_parameters": {"receiver_user_id": jon.id, "callback_query_id": late.id}}
    assert await refusal(panel_for(answered)) == await refusal(borrowed) == "400 Bad Request: BOT_NOT_ADMIN"
    clock.time += 16
    assert "BOT_NOT_ADMIN" in await refusal(panel_for(late))
    group.promote_bot()
    assert (await api.board(group, **panel_for(late))).receiver == ane.id


async def test_an_older_server_posts_an_ephemeral_message_publicly(api, sandbox, group, ane, jon):
    sandbox.ephemeral = False
    tap = ane.tap(await api.board(group), "Join")
    sent = await api("sendMessage", chat_id=group.id, text="…", **panel_for(tap))
    assert "ephemeral_message_id" not in sent
    assert group.visible_to(jon)[-1].text == "…"
    assert (await api.refusal("editEphemeralMessageText", chat_id=group.id)).startswith("404")


@pytest.mark.parametrize("counts", [False, True])
async def test_ephemeral_messages_spend_the_budget_only_if_told_to(api, sandbox, group, ane, counts):
    sandbox.group_per_minute, sandbox.ephemeral_counts = 2, counts
    await api.board(group, **panel_for(ane.tap(await api.board(group), "Join")))
    assert (await api.raw("sendMessage", chat_id=group.id, text="a"))["ok"] is not counts
