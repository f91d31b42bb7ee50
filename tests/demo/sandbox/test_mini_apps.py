import json
from urllib.parse import parse_qsl

import pytest

from tests.harness.audit import needs_aiogram

pytestmark = pytest.mark.slow

APP = "https://cards.example/mahaia"


def opening(url):
    return {"inline_keyboard": [[{"text": "Open", "web_app": {"url": url}}]]}


def launched(url):
    address, _, fragment = url.partition("#")
    return address, dict(parse_qsl(fragment))


@needs_aiogram
async def test_launch_data_is_signed_as_aiogram_expects(sandbox, clock):
    from aiogram.utils.web_app import check_webapp_signature, safe_parse_webapp_init_data

    user = sandbox.add_user("Beñat & 100% +=\n", language_code="eu")
    data = safe_parse_webapp_init_data(sandbox.token, sandbox.init_data(user, start_param="t7", query_id="q"))
    assert (data.user.id, data.user.first_name, data.user.language_code) == (user.id, user.name, "eu")
    assert (data.start_param, data.query_id, data.auth_date.timestamp()) == ("t7", "q", clock.time)
    assert not check_webapp_signature("123:other", sandbox.init_data(user))

    address, launch = launched(sandbox.launch_url(user, f"{APP}?table=7", theme="dark"))
    assert (address, launch["tgWebAppData"]) == (f"{APP}?table=7", sandbox.init_data(user))
    assert json.loads(launch["tgWebAppThemeParams"])["text_color"] == "#ffffff"


async def test_a_web_app_button_needs_a_private_chat_and_https(api, group, ane):
    ane.say(ane.private, "/start")
    for url in (APP, "http://127.0.0.1:8080/mahaia"):
        sent = await api("sendMessage", chat_id=ane.id, text="a", reply_markup=opening(url))
        assert sent["reply_markup"] == opening(url)
    for url in ("http://cards.example/", "http://127.0.0.1.example/", "https://"):
        refusal = await api.refusal("sendMessage", chat_id=ane.id, text="a", reply_markup=opening(url))
        assert "Only HTTPS links are allowed" in refusal
    in_group = {"chat_id": group.id, "text": "a", "reply_markup": opening(APP)}
    assert "BUTTON_TYPE_INVALID" in await api.refusal("sendMessage", **in_group)
    board = await api.board(group)
    assert "BUTTON_TYPE_INVALID" in await api.refusal("editMessageText", **in_group, message_id=board.id)


async def test_a_direct_link_opens_the_main_app_if_there_is_one_on_loopback(api, sandbox, http, group, ane):
    async def follow():
        link = {"user": ane.id, "chat": group.id, "url": f"https://t.me/{sandbox.bot_username}?startapp=t7"}
        return await (await http.post(f"{sandbox.url}/page/link", json=link)).json()

    assert not (await api("getMe"))["has_main_web_app"]
    assert await follow() == {"open_chat": ane.id}
    sandbox.main_web_app = APP
    assert (await api("getMe"))["has_main_web_app"]
    assert await follow() == {"outside_link": APP}
    sandbox.main_web_app = local = "http://127.0.0.1:8080/mahaia"
    assert (await follow())["mini_app"]["light"]["url"] == sandbox.launch_url(ane, local, start_param="t7")
