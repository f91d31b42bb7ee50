"""The page of screens, made by its command and used in Chromium as a reviewer would."""

import shutil
import subprocess
import sys

import pytest
from playwright.async_api import async_playwright, expect

from tests.demo.test_demo import QUIET
from tests.translations import corrections
from tests.translations.catalogue import LOCALES, read, strings

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    file = tmp_path_factory.mktemp("screens") / "new/screens.html"
    command = [sys.executable, "-m", "tests.translations", file]
    ran = subprocess.run(command, cwd=LOCALES.parent, capture_output=True, text=True)
    assert (ran.returncode, ran.stderr) == (0, "") and file.as_uri() in ran.stdout
    return file


@pytest.fixture
async def page(chromium, file):
    complaints = []
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium, args=QUIET)
        page = await browser.new_page()
        page.on("pageerror", lambda error: complaints.append(error))
        page.on("request", lambda one: one.url.startswith((file.as_uri(), "data:")) or complaints.append(one))
        await page.goto(file.as_uri())
        yield page
        await browser.close()
    assert not complaints


async def test_each_screen_is_there_in_every_language_with_its_keys(page):
    screens = await page.locator("section").evaluate_all(
        """(all) => all.map((one) => ({
            texts: [...one.querySelectorAll("[lang]")].map((column) => column.textContent),
            keys: [...one.querySelectorAll("[data-key]")].map((key) => key.textContent),
            pictures: [...one.querySelectorAll("img")].filter((picture) => picture.naturalWidth).length,
        }))"""
    )
    assert len(screens) >= 40
    for screen in screens:
        assert len(set(screen["texts"])) == 3 and screen["keys"] and screen["pictures"] in (0, 3), screen
    keys = {key for screen in screens for key in screen["keys"]}
    assert {"button-join", "crib-kakajale", "picture-your-turn", "live-history", "review-mistake"} <= keys
    assert {"learn-kakajale-order", "lobby-friendly", "season-rule", "settings-group-rules"} <= keys
    await expect(page.locator("tr")).to_have_count(len(strings("eu")))


async def test_a_reviewers_corrections_outlive_a_reload_and_reach_the_fluent_files(page, tmp_path, capsys):
    await page.locator("section [data-key=button-join]").first.click()
    await page.get_by_label("Euskara").fill('🪑 "Eseri", hemen')
    await page.get_by_role("button", name="OK", exact=True).click()
    await page.get_by_label("Is the jack").fill("txanka")
    await page.reload()
    await expect(page.locator("tr .changed")).to_have_text(["button-join"])
    async with page.expect_download() as download:
        await page.locator("#save").click()

    copy = shutil.copytree(LOCALES, tmp_path / "locales")
    assert corrections.main([str(await (await download.value).path())], copy) == 0
    assert capsys.readouterr().out == "corrected eu/button-join\nnote on question-jack: txanka\n"
    assert read(copy / "eu")["button-join"].variants == ('🪑 "Eseri", hemen',)
