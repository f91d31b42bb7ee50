"""Answers that are slow or are not the Bot API's, and more uploads than Telegram takes at once."""

import asyncio

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer
from telegram import Bot
from telegram.error import BadRequest, NetworkError

from telebot.chat.bot_api.calls import abridged
from telebot.chat.bot_api.connection import connect
from telebot.chat.bot_api.transport import AiohttpRequest
from telebot.config import Settings
from telebot.demo.sandbox import Sandbox
from tests.harness.stage import until
from tests.harness.world import LIFTED, TOKEN

pytestmark = pytest.mark.lowest_versions


@pytest.mark.sqlite_only
@pytest.mark.slow
async def test_a_send_that_is_acknowledged_after_11_seconds_leaves_one_lobby(world, caplog):
    before = len(world.group.messages)
    world.sandbox.slow_down("sendMessage", 11, after_effect=True)
    await world.say(world.ane, "/kakajale")
    await world.wait(10)
    assert [one.from_bot for one in world.group.messages[before:]] == [False, True]
    [slow] = [line for line in caplog.messages if line.startswith("slow_call")]
    assert slow.startswith("slow_call method=sendMessage seconds=")


async def test_uploads_beyond_what_telegram_takes_at_once_wait_their_turn():
    sandbox = Sandbox(TOKEN, group_per_minute=LIFTED, private_per_minute=LIFTED, global_per_second=LIFTED)
    ane, let_go = sandbox.add_user("Ane"), asyncio.Event()
    ane.say(ane.private, "/start")
    group = sandbox.add_group("Friends", [ane])
    group.add_bot()
    sandbox.slow_down("sendDocument", let_go, times=1000)
    [hold] = sandbox.faults.planned
    await sandbox.start()
    try:
        async with connect(Settings(TOKEN, sandbox.url)) as telegram:
            sends = [telegram.bot.send_document(chat.id, b"cards") for chat in (ane.private, group) * 120]
            uploads = asyncio.gather(*sends, return_exceptions=True)
            await until(lambda: hold.times < 1000)
            while (held := hold.times) and await telegram.bot.get_me() and hold.times != held:
                pass  # More are still arriving.
            let_go.set()
            await uploads
    finally:
        await sandbox.stop()
    assert [call.status for call in sandbox.calls if call.files] == [200] * 240


@pytest.mark.parametrize("status", [200, 204, 302, 400, 401, 403, 404, 409, 429, 502])
async def test_a_strangers_answer_is_a_passing_error(status):
    bodies = [
        b"",
        b"<html>Blocked: /bot" + TOKEN.encode() + b"</html>",
        b"\xff\xfe\xfd",
        b"[" * 100_000,
        b"[]",
        b"null",
        b'{"message": "Forbidden"}',
        b'{"ok": true}',
        b'{"ok": false, "error_code": 403, "description": ["no"]}',
        b'{"ok": false, "error_code": 429, "description": "no", "parameters": 3}',
    ]

    async def answer(_):
        return web.Response(status=status, body=body)

    async with (
        RawTestServer(answer) as server,
        AiohttpRequest(Settings(TOKEN, str(server.make_url("")))) as transport,
    ):
        bot = Bot(TOKEN, str(server.make_url("/bot")), request=transport, get_updates_request=transport)
        for body in bodies:
            for call in (bot.send_message, bot.edit_message_text):
                with pytest.raises(NetworkError) as failure:
                    await call(chat_id=1, text="Hello")
                assert not isinstance(failure.value, BadRequest), body
                assert "never-show" not in str(failure.value)
        assert not transport.token_refused.is_set()
        assert transport.errors == {str(status): 2 * len(bodies)}


def test_a_copy_of_our_own_message_keeps_its_text_and_its_last_button():
    message = {"message_id": 7, "caption": "Turn: Ane"}
    rows = [[{"text": "Pass"}], [{"text": "Hint"}, {"text": "Rules"}]]
    whole = message | {"caption_entities": [{"type": "bold"}], "reply_markup": {"inline_keyboard": rows}}
    assert abridged(whole) == message | {"reply_markup": {"inline_keyboard": [[{"text": "Rules"}]]}}
    assert abridged(message) == message
