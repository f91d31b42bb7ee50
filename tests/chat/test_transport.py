"""Answers that are slow, or that are not the Bot API's."""

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer
from telegram import Bot
from telegram.error import BadRequest, NetworkError

from telebot.chat.bot_api.transport import AiohttpRequest
from telebot.config import Settings
from tests.harness.world import TOKEN


@pytest.mark.sqlite_only
async def test_a_send_that_is_acknowledged_after_11_seconds_leaves_one_lobby(world, caplog):
    before = len(world.group.messages)
    world.sandbox.slow_down("sendMessage", 11, after_effect=True)
    await world.say(world.ane, "/kakajale")
    await world.wait(10)
    assert [one.from_bot for one in world.group.messages[before:]] == [False, True]
    [slow] = [line for line in caplog.messages if line.startswith("slow_call")]
    assert slow.startswith("slow_call method=sendMessage seconds=")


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
