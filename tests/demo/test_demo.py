"""A game on the demo's chat page, in a real browser at phone width."""

import os
import re
import signal
import sys
from asyncio import create_subprocess_exec, subprocess, wait_for

import pytest
from playwright.async_api import async_playwright, expect

from telebot.config import NAMES
from tests.harness.world import BUDGETS, LIFTED

pytestmark = pytest.mark.slow

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


@pytest.fixture
async def demo_url(tmp_path):
    settings = {"DEFAULT_LANGUAGE": "en", "BOT_PAUSE_SECONDS": "0", "DOUBLE_TAP_SECONDS": "0"}
    settings |= {"WEB_APP_URL": "the host's own", "HTTP_HOST": ".."}  # Neither could work.
    environment = {name: value for name, value in os.environ.items() if name not in NAMES}
    environment |= settings | {name.upper(): str(LIFTED) for name in BUDGETS}
    command = sys.executable, "-m", "telebot", "demo", "--port", "0"
    demo = await create_subprocess_exec(*command, cwd=tmp_path, env=environment, stdout=subprocess.PIPE)
    try:
        yield re.search(r"http://127\.0\.0\.1:\d+/", (await wait_for(demo.stdout.readline(), 60)).decode())[0]
    finally:
        demo.send_signal(signal.SIGTERM)
        await demo.wait()


@pytest.fixture
async def page(chromium, demo_url):
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium, args=QUIET)
        page, requests = await browser.new_page(viewport={"width": 375, "height": 720}), []
        page.on("request", lambda request: requests.append(request.url))
        expect.set_options(timeout=30_000)
        await page.goto(demo_url)
        yield page
        await browser.close()
    assert all(url.startswith(("http://127.0.0.1:", "data:", "blob:")) for url in requests)


async def type_in(page, text):
    await page.get_by_test_id("input").fill(text)
    await page.get_by_test_id("send").click()


async def become(page, name):
    player = page.get_by_test_id("player").filter(has_text=name)
    await player.click()
    await expect(page.get_by_test_id("messages")).to_have_attribute(
        "data-user", await player.get_attribute("data-id")
    )


async def tap(page, label):
    await page.get_by_test_id("button").filter(has_text=label).last.click()


async def popup_after(page, label):
    await tap(page, label)
    await expect(page.get_by_test_id("alert")).to_be_visible()
    text = await page.get_by_test_id("alert-text").inner_text()
    await page.get_by_test_id("alert-ok").click()
    return text


@pytest.mark.sqlite_only
async def test_two_friends_play_a_game_and_one_goes_on_alone(page):
    messages = page.get_by_test_id("messages")
    await type_in(page, "/truc")
    await become(page, "Beñat")
    await tap(page, "Join")
    await expect(messages).to_contain_text("2. Beñat")
    await tap(page, "Start")
    await expect(messages).to_contain_text("Turn:")
    first = re.search(r"Turn: (\w+)", await messages.inner_text())[1]
    second = "Ane" if first == "Beñat" else "Beñat"

    for name, label in ((first, "My remainder"), (second, "Accept"), (second, "Fold")):
        await become(page, name)
        assert "Your cards" in await popup_after(page, "My cards")
        assert "Tap again" in await popup_after(page, label)
        await tap(page, label)
        await expect(page.get_by_test_id("toast")).to_contain_text(label)
    await expect(messages).to_contain_text(f"{first} wins")
    await expect(page.get_by_test_id("photo")).to_be_visible()

    await page.get_by_test_id("chat-private").click()
    await type_in(page, "<img src=x onerror=alert(1)>")
    await expect(messages).to_contain_text("<img src=x onerror=alert(1)>")
    await type_in(page, "/kakajale")
    await expect(messages).to_contain_text("Your turn!")
    await page.wait_for_function("[...document.querySelectorAll('img')].some(one => one.naturalWidth > 0)")
    assert await page.evaluate("document.documentElement.scrollWidth") <= 375

    await tap(page, "📲")  # Its words depend on the room that the deal leaves.
    live = page.get_by_test_id("mini-app").content_frame
    await expect(live.get_by_role("status")).to_contain_text("Your turn!")
    await expect(live.get_by_role("group", name="Your cards").get_by_role("button").first).to_be_visible()
