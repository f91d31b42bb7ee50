"""The welcome, the help and each screen of the settings are in sight whole on a 360 by 640 phone."""

from itertools import chain

import pytest
from playwright.async_api import async_playwright

from telebot.runtime.translations import LANGUAGES, words_in
from tests.demo.sandbox.test_browser import QUIET

pytestmark = pytest.mark.slow

MEASURE = """row => ({
    spare: document.getElementById("scroller").clientHeight - row.offsetHeight,
    cut: [...row.querySelectorAll(".keyboard span")]
        .filter(label => label.scrollWidth > label.clientWidth).map(label => label.textContent),
})"""


@pytest.mark.parametrize("language", LANGUAGES)
async def test_every_menu_fits(make_world, chromium, language):
    world, faults = await make_world(default_language=language), []

    async def measure(message):
        row = page.locator(f'[data-serial="{message.serial}"][data-edits="{message.edits}"]')
        found = await row.evaluate(MEASURE)
        if found["spare"] < 0 or found["cut"]:
            faults.append((message.text[:40], found))

    def leads_deeper(key):
        is_back = key.text == words_in(language)("button-back")
        return (key.data or "").startswith(("section:", "setting:")) and not is_back

    async def walk(menu):
        await measure(menu)
        for key in [one for one in chain(*menu.buttons) if leads_deeper(one)]:
            await world.tap(world.ane, menu, key)
            await walk(menu)
            await world.tap(world.ane, menu, menu.buttons[-1][0])
            await world.wait(1)

    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium, args=QUIET)
        page = await browser.new_page(viewport={"width": 360, "height": 640})
        for chat in (world.group, world.ane.private):
            await page.goto(f"{world.sandbox.url}/?user={world.ane.id}&chat={chat.id}")
            for command in ("/start", "/help", "/rules", "/language", "/settings"):
                await walk(await world.say(world.ane, command, chat))
        await browser.close()
    assert not faults
