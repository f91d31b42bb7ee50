"""The scripted lessons on the live table."""

import pytest
from playwright.async_api import expect

from telebot.games import GAMES
from tests.features.lessons.learner import ideas, said, start
from tests.web.browser import landed
from tests.web.test_layout import SCREENS, SHARP, check


@pytest.mark.parametrize("kind", GAMES)
async def test_each_turn_has_its_guidance_and_one_move_and_the_end_leads_to_a_real_game(world, visit, kind):
    table = await start(world, world.ane, kind)
    page = await visit(world.ane, table)
    assert "refused" in await page.ask("sequel", game=1, index=0)
    for idea in ideas(kind):
        await table.on_turn()
        now = (await page.sync()).table
        offered = [
            one["move"] for one in (*now["calls"], *(p for held in now["hand"] for p in held["plays"]))
        ]
        assert (offered, now["guidance"], now["line"]) == ([idea.move], said(kind, idea.name), "")
        assert now["actions"] == [] and all(call["style"] == "primary" for call in now["calls"])
        await page.move(idea.move, confirmed=True)
    await table.on_turn()
    end = (await page.sync()).table
    assert (end["guidance"], end["line"], end["notes"], end["actions"]) == (said(kind, "end"), "", [], [])
    assert not any(one["calls"] for one in page.of_type("table") if one["turn"] != one["you"])
    assert "refused" in await page.ask("sequel", game=1, index=len(end["sequels"]))
    game = await world.parts.tables.get((await page.ask("sequel", game=1, index=0))["table"])
    assert (game.kind, game.format.is_ordinary, game.solo) == (kind, True, True)


@pytest.mark.slow
@pytest.mark.sqlite_only
@pytest.mark.parametrize("kind", GAMES)
async def test_every_step_fits_a_phone_and_one_tap_goes_on_to_a_real_game(world, phone_of, kind):
    await world.choose(world.ane, language="eu")
    table = await start(world, world.ane, kind)
    page = (phone := await phone_of(world.ane, table, **SHARP)).page
    for idea in ideas(kind):
        await table.on_turn()
        await phone.catch_up(before := await table.get())
        await check(phone, f"lesson-{kind}-{idea.name}", SCREENS[:2], ["light"])
        await phone.make(before, idea.move)
        await landed(table, before, idea.move)
    await table.on_turn()
    await phone.catch_up(await table.get())
    await check(phone, f"lesson-{kind}-end", SCREENS[:2], ["light"])
    await page.locator("#controls .primary").click()
    await expect(page.locator("#hand .card").first).to_be_visible()
    await expect(page.locator("#heading")).not_to_contain_text("🎓")
