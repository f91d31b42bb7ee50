"""`demo` and `run` with all that they ship with. CI runs this file on an installed wheel too."""

import asyncio
import re

import aiohttp
import pytest

from tests.harness.ports import free_port
from tests.harness.stage import fetch

pytestmark = [pytest.mark.slow, pytest.mark.lowest_versions]


async def test_the_demo_serves_its_page_and_its_bot_answers_there(stage):
    port = free_port()
    demo = await stage.launch("demo", "--port", str(port), DEFAULT_LANGUAGE="es")
    await demo.says(f"http://127.0.0.1:{port}/")
    _, page = await fetch(port, "/")
    paths = re.findall(r'(?:src|href)="([^"]+)"', page)
    assert {(await fetch(port, path))[0] for path in paths} == {200}

    async with aiohttp.ClientSession(f"http://127.0.0.1:{port}") as http, asyncio.timeout(60):
        user = (await (await http.get("/page/state")).json())["user"]
        here = {"user": user, "chat": user}
        await http.post("/page/say", json={**here, "text": "/truc"})
        state = await (await http.get("/page/state", params=here)).json()
        while "Tus cartas" not in str(state):
            state = await (await http.get("/page/state", params={**here, "after": state["version"]})).json()
    assert await demo.stop() == 0
    assert not list(stage.folder.glob("*.db"))


async def test_run_plays_with_pictures_and_sigterm_finishes_the_work_in_hand(stage):
    bot = await stage.serving()
    await stage.deal()
    assert any(call.method == "sendPhoto" and call.status == 200 for call in stage.sandbox.calls)

    def stop_once_the_tap_is_on_its_way(call):
        if call.method == "answerCallbackQuery":
            bot.child.terminate()

    stage.sandbox.latency = 0.4
    stage.sandbox.on_call.append(stop_once_the_tap_is_on_its_way)
    tap = stage.tap()
    assert await bot.ended() == 0
    await stage.outcome(tap)
    assert stage.sandbox.pending_updates == 0
    assert all(re.match(r"\d{4}-\d\d-\d\d \S+ INFO telebot\.", line) for line in bot.lines), bot.lines
