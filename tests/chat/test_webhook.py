import asyncio
import io
import json

import aiohttp
import pytest

from telebot.app import running
from telebot.chat.intake import webhook
from telebot.chat.intake.webhook import SECRET_HEADER
from telebot.config import Settings
from telebot.errors import Unavailable
from telebot.hosting.listener import MOST_BODY_BYTES
from tests.harness.ports import free_port
from tests.harness.stage import fetch, until
from tests.harness.world import TOKEN

pytestmark = pytest.mark.lowest_versions

SECRET = "a-secret"


@pytest.fixture
async def world(make_world, monkeypatch):
    monkeypatch.setattr(webhook, "LOOK_SECONDS", 0.05)
    port = free_port()
    return await make_world(
        webhook_url=f"http://127.0.0.1:{port}/hook", webhook_secret=SECRET, http_port=port
    )


async def post(world, body, secret=SECRET):
    headers = {} if secret is None else {SECRET_HEADER: secret}
    data = io.BytesIO(body if isinstance(body, bytes) else json.dumps(body).encode())
    async with aiohttp.request("POST", world.settings.webhook_url, data=data, headers=headers) as response:
        return response.status


async def undelivered_join(world, table):
    tap = world.ben.tap(await table.board(), "Join")
    world.sandbox.updates.clear()
    return tap


async def test_a_whole_game_is_played_through_the_webhook_across_a_restart(world):
    table = await world.game("truc", world.ane, world.ben)
    await table.move()
    await world.restart()
    await table.play_out()
    assert not any(call.method == "getUpdates" for call in world.sandbox.calls)


async def test_only_the_secret_lets_an_update_in(world):
    table = await world.lobby("truc", world.ane)
    tap = await undelivered_join(world, table)
    for secret in (None, "", "a-secre", "a-secret2", "ñ"):
        assert await post(world, tap.update, secret) == 403
    assert len((await table.get()).players) == 1
    assert await post(world, tap.update) == 200
    assert len((await table.get()).players) == 2
    await world.settle()


async def test_garbage_is_refused_and_play_goes_on(world):
    for body in (b"", b"\xff\x00", b"[" * 100_000, [], None, {}, {"update_id": "1"}):
        assert await post(world, body) == 400
    assert await post(world, b" " * (MOST_BODY_BYTES + 1)) == 413
    for unreadable in ({"message": 7}, {"callback_query": {}}, {"a_future_kind": {}}):
        assert await post(world, {"update_id": 1, **unreadable}) == 200
    await world.game("truc", world.ane, world.ben)


async def test_neither_an_update_nor_its_repeat_is_confirmed_before_the_commit(world, monkeypatch):
    table = await world.lobby("truc", world.ane)
    tap = await undelivered_join(world, table)
    run, may_commit = world.parts.database.run, asyncio.Event()

    async def slowly(*arguments):
        await may_commit.wait()
        return await run(*arguments)

    monkeypatch.setattr(world.parts.database, "run", slowly)
    posts = [asyncio.create_task(post(world, tap.update)) for _ in range(2)]
    replied, _ = await asyncio.wait(posts, timeout=0.3)
    may_commit.set()
    assert not replied
    assert await asyncio.gather(*posts) == [200, 200]
    assert len((await table.get()).players) == 2
    await world.settle()


async def test_a_webhook_that_another_copy_removed_is_reported_and_set_again(world, caplog):
    world.expects_logged_errors = True
    await world.sandbox.drop_webhook()
    await until(lambda: world.sandbox.webhook)
    assert "Another copy" in caplog.text
    await world.lobby("truc", world.ane)


async def test_nobody_is_timed_out_while_telegram_is_out_of_reach(world, caplog):
    table = await world.game("truc", world.ane, world.ben)
    await table.on_turn()
    step = (await table.get()).step
    world.sandbox.fail("getWebhookInfo", status=502, times=1000)
    await until(lambda: "webhook_call_failed" in caplog.text)
    assert await fetch(world.settings.http_port, "/healthz") == (503, "no-telegram\n")
    await world.wait(3 * world.settings.turn_seconds)
    assert (await table.get()).step == step


async def test_news_that_could_not_be_stored_is_acted_on_when_it_comes_again(world):
    world.expects_logged_errors = True
    table, events = await world.game("truc", world.ane), world.parts.chat_events

    async def fail_once(_, by):
        del events.forbidden
        raise Unavailable

    events.forbidden = fail_once
    world.group.kick_bot()
    await world.settle()
    assert (await table.get()).status == "closed"


async def test_a_webhook_that_leads_nowhere_is_unhealthy(stage, monkeypatch, caplog):
    monkeypatch.setattr(webhook, "LOOK_SECONDS", 0.05)
    port, nowhere = free_port(), f"http://127.0.0.1:{free_port()}/"
    hook = {"webhook_url": nowhere, "webhook_secret": SECRET, "http_port": port}
    async with running(Settings(TOKEN, stage.sandbox.url, stage.database_url, **hook)):
        stage.ane.say(stage.ane.private, "/start")
        await until(lambda: "webhook_unreachable" in caplog.text)
        assert await fetch(port, "/healthz") == (503, "no-telegram\n")
