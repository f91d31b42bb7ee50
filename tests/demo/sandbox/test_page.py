import asyncio
import re
from importlib.resources import files

import pytest

pytestmark = pytest.mark.slow


@pytest.fixture
def state(sandbox, http):
    async def state(user, chat, **query):
        params = {"user": user.id, "chat": chat.id, **query}
        return await (await http.get(f"{sandbox.url}/page/state", params=params)).json()

    return state


@pytest.fixture
def act(sandbox, http):
    async def act(action, user, chat, **fields):
        return await http.post(
            f"{sandbox.url}/page/{action}", json={"user": user.id, "chat": chat.id, **fields}
        )

    return act


async def test_the_page_may_load_only_its_own_files(sandbox, http):
    response = await http.get(sandbox.url)
    assert "default-src 'self'" in response.headers["Content-Security-Policy"]
    paths = re.findall(r'(?:src|href)="([^"]+)"', await response.text())
    assert {(await http.get(sandbox.url + path)).status for path in paths} == {200}


@pytest.mark.parametrize("language", ["eu", "es", "en"])
async def test_every_word_that_the_page_uses_is_served(sandbox, http, language):
    sandbox.language = language
    source = "".join(
        file.read_text("utf-8") for file in (files("telebot.demo.sandbox.page") / "static").iterdir()
    )
    used = re.findall(r'(?:\bword\(|data-word=|data-label=)"([a-z-]+)"', source)
    served = await (await http.get(f"{sandbox.url}/page/words")).json()
    assert set(served["words"]) == {f"sandbox-{key}" for key in used}


@pytest.mark.parametrize(
    "headers",
    [{"Host": "other.invalid"}, {"Origin": "http://other.invalid"}, {"Sec-Fetch-Site": "cross-site"}],
)
async def test_other_sites_are_refused(api, sandbox, http, group, ane, headers):
    said = {"user": ane.id, "chat": group.id, "text": "hi"}
    assert (await http.post(f"{sandbox.url}/page/say", json=said, headers=headers)).status == 403
    assert (await http.get(f"{sandbox.url}/page/state", headers=headers)).status == 403
    assert (await http.get(api.url("getMe"), headers=headers)).status == 403


async def test_the_state_follows_what_is_said(state, act, group, ane, jon):
    before = await state(jon, group)
    following = asyncio.create_task(state(jon, group, after=before["version"]))
    await act("say", ane, group, text="<b>hi</b>")
    after = await asyncio.wait_for(following, 5)
    assert [message["service"] or message["text"] for message in after["messages"]] == [
        "Kakajale joined the group",
        "<b>hi</b>",
    ]
    assert after["chat"]["incoming"] == [group.messages[-1].serial]


async def test_a_tap_returns_the_bots_answer(api, act, group, ane):
    board = await api.board(group)
    tapping = asyncio.create_task(act("tap", ane, group, message=board.serial, data="join"))
    [update] = await api.updates(timeout=5)
    await api("answerCallbackQuery", callback_query_id=update["callback_query"]["id"], text="Seated")
    assert (await (await tapping).json())["text"] == "Seated"


async def test_a_player_gets_nothing_of_anothers(api, state, act, group, ane, jon):
    group.promote_bot()
    panel = await api.board(group, text="secret", ephemeral_message_parameters={"receiver_user_id": ane.id})
    ane.say(ane.private, "secret")
    assert "secret" in str(await state(ane, group))
    assert "secret" not in str([await state(jon, group), await state(jon, ane.private)])
    assert (await act("tap", jon, group, message=panel.serial, data="join")).status == 404
    assert (await act("say", jon, ane.private, text="hi")).status == 404


@pytest.mark.parametrize("text", [" ", "a" * 4097, 7], ids=["blank", "long", "number"])
async def test_bad_text_is_refused(act, group, ane, text):
    assert (await act("say", ane, group, text=text)).status == 400


async def test_a_document_is_only_ever_a_download(api, sandbox, http, group, ane):
    await api.upload("sendDocument", "document", b"<html>", chat_id=group.id)
    query = {"user": ane.id, "chat": group.id, "message": group.messages[-1].serial}
    response = await http.get(f"{sandbox.url}/page/file", params=query)
    assert (await response.read(), response.content_type) == (b"<html>", "application/octet-stream")


async def test_a_command_that_the_groups_menu_lists_as_ephemeral_is_sent_so(api, sandbox, act, group, ane):
    async def is_ephemeral(text, chat=group):
        await act("say", ane, chat, text=text)
        return chat.messages[-1].receiver == ane.id

    menu = [
        {"command": "help", "description": "d", "is_ephemeral": True},
        {"command": "go", "description": "d"},
    ]
    await api("setMyCommands", commands=menu)
    assert await is_ephemeral("/help") and await is_ephemeral(f"/help@{sandbox.bot_username} me")
    for text in ("/go", "/helper", "/help@other_bot", "try /help"):
        assert not await is_ephemeral(text), text
    assert not await is_ephemeral("/help", ane.private)
    sandbox.ephemeral = False
    await api("setMyCommands", commands=menu)
    assert not await is_ephemeral("/help")
