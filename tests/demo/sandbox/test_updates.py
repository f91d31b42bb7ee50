import asyncio

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from telebot.demo.sandbox.webhook import is_loopback

pytestmark = pytest.mark.slow


async def waiting_poll(api):
    poll = asyncio.create_task(api.raw("getUpdates", timeout=30))
    await api.sandbox.updates.changes.wait(5)
    return poll


async def test_updates_repeat_until_an_offset_confirms_them(api, sandbox, ane):
    for text in "abc":
        ane.say(ane.private, text)
    first = await api("getUpdates", limit=2)
    assert await api.updates(limit=2) == first
    assert sandbox.pending_updates == 3
    assert [update["message"]["text"] for update in await api.updates()] == ["c"]
    assert sandbox.pending_updates == 1


async def test_a_second_poller_ends_the_first_and_an_update_wakes_the_second(api, ane):
    first = await waiting_poll(api)
    second = await waiting_poll(api)
    assert (await first)["description"].startswith("Conflict: terminated by other getUpdates request; ")
    ane.say(ane.private, "a")
    assert len((await asyncio.wait_for(second, 5))["result"]) == 1


async def test_taps_expire_long_before_messages(api, clock, group, ane):
    ane.tap(await api.board(group), "Join")
    ane.say(group, "/play")
    clock.time += 151
    assert ["message" in update for update in await api.updates()] == [True]


async def test_allowed_updates_is_remembered(api, ane):
    await api.updates(allowed_updates=["message"])
    await api.updates()
    ane.edit(ane.say(ane.private, "a"), "b")
    assert ["message" in update for update in await api.updates()] == [True]


async def test_a_confirmed_update_can_be_redelivered_once(api, sandbox, ane):
    message = ane.say(ane.private, "a")
    first = await api.updates()
    assert await api.updates() == []
    sandbox.redeliver(message)
    assert await api.updates() == first
    assert await api.updates() == []


async def test_a_webhook_gets_its_secret_and_retries_in_order(api, sandbox, ane, monkeypatch):
    monkeypatch.setattr("telebot.demo.sandbox.webhook.FIRST_RETRY_SECONDS", 0.01)
    received, done = [], asyncio.Event()

    async def hook(request):
        text = (await request.json())["message"]["text"]
        received.append((request.headers["X-Telegram-Bot-Api-Secret-Token"], text))
        if text == "b":
            done.set()
        return web.Response(status=500 if len(received) == 1 else 200)

    app = web.Application()
    app.router.add_post("/", hook)
    async with TestServer(app) as server:
        await api("setWebhook", url=str(server.make_url("/")), secret_token="s")
        ane.say(ane.private, "a")
        ane.say(ane.private, "b")
        await asyncio.wait_for(done.wait(), 5)
        assert received == [("s", "a"), ("s", "a"), ("s", "b")]
        assert "500" in (await api("getWebhookInfo"))["last_error_message"]
        assert (await api.refusal("getUpdates")).startswith("409 Conflict")
        await api("deleteWebhook", drop_pending_updates=True)
    assert await api.updates() == []


async def test_a_refused_webhook_is_not_set(api, sandbox):
    assert "bad webhook" in await api.refusal("setWebhook", url=f"ftp{sandbox.url.removeprefix('http')}")
    assert (await api("getWebhookInfo"))["url"] == ""


@pytest.mark.parametrize("host", ["hook.invalid", "127.0.0.1.invalid", "127.0.0.1@hook.invalid", "192.0.2.1"])
def test_other_hosts_are_not_loopback(host):
    assert not is_loopback(f"https://{host}/")
