import json

import pytest

pytestmark = pytest.mark.slow

WRONG_FILE = "400 Bad Request: wrong file identifier/HTTP URL specified"


@pytest.fixture
def upload(api, group, picture):
    async def upload():
        sent = await api.upload("sendPhoto", "photo", picture, chat_id=group.id, caption="board")
        return sent["result"]["photo"][-1]["file_id"]

    return upload


def last(group):
    return {"chat_id": group.id, "message_id": group.messages[-1].id}


def media(file_id):
    return {"type": "photo", "media": file_id, "caption": "board"}


async def test_a_file_id_saves_the_upload(api, sandbox, group, picture, upload):
    first = await upload()
    edited = await api.upload(
        "editMessageMedia", "new", picture + b"!", **last(group), media=json.dumps(media("attach://new"))
    )
    await api("sendPhoto", chat_id=group.id, photo=edited["result"]["photo"][-1]["file_id"])
    assert group.messages[-1].photo == picture + b"!"
    await api("editMessageMedia", **last(group), media=media(first))
    assert group.messages[-1].photo == picture
    assert [call.uploaded for call in sandbox.calls] == [len(picture), len(picture) + 1, 0, 0]
    assert "not modified" in await api.refusal("editMessageMedia", **last(group), media=media(first))


async def test_a_forgotten_file_id_is_refused_and_its_message_lives_on(api, sandbox, group, picture, upload):
    old = await upload()
    sandbox.forget_files()
    assert await api.refusal("sendPhoto", chat_id=group.id, photo=old) == WRONG_FILE
    assert await api.refusal("editMessageMedia", **last(group), media=media(old)) == WRONG_FILE
    await api("editMessageCaption", **last(group), caption="new")
    assert (group.messages[-1].photo, group.messages[-1].text) == (picture, "new")
    await api("sendPhoto", chat_id=group.id, photo=await upload())


async def test_a_file_id_outlives_a_short_history(api, sandbox, group, picture, upload):
    sandbox.history = 1
    first, _ = await upload(), await upload()
    await api("sendPhoto", chat_id=group.id, photo=first)
    assert [message.photo for message in group.messages] == [picture]


async def test_a_caption_is_measured_after_parsing_and_must_change(api, group, upload):
    await upload()
    full = {**last(group), "caption": f"<b>{'&amp;' * 1024}</b>", "parse_mode": "HTML"}
    assert (await api("editMessageCaption", **full))["caption"] == "&" * 1024
    assert "message is not modified" in await api.refusal("editMessageCaption", **full)
    await api.board(group)
    assert "no caption in the message" in await api.refusal("editMessageCaption", **last(group), caption="a")


async def test_photo_edits_count_against_flood_control(api, sandbox, group, upload):
    sandbox.group_per_minute = 4
    first, second = await upload(), await upload()
    await api("editMessageMedia", **last(group), media=media(first))
    await api("editMessageCaption", **last(group), caption="new")
    assert (await api.refusal("editMessageMedia", **last(group), media=media(second))).startswith("429")
    assert (await api.refusal("editMessageCaption", **last(group), caption="newer")).startswith("429")


async def test_forbidding_photos_stops_their_edits_too(api, group, upload):
    file_id = await upload()
    group.forbid_photos()
    assert {
        await api.refusal("sendPhoto", chat_id=group.id, photo=file_id),
        await api.refusal("editMessageMedia", **last(group), media=media(file_id)),
        await api.refusal("editMessageCaption", **last(group), caption="new"),
    } == {"400 Bad Request: not enough rights to send photos to the chat"}
    await api("deleteMessage", **last(group))
