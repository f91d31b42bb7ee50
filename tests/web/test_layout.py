"""The live table on a small phone, upright and on its side, in both themes."""

import re

import pytest
from playwright.async_api import expect

from telebot.demo.sandbox.mini_apps import THEMES
from tests.web.browser import ON_ITS_SIDE, PHONE
from tests.web.looks import faults_of, overlap

pytestmark = [pytest.mark.slow, pytest.mark.sqlite_only]

SCREENS = (PHONE, ON_ITS_SIDE, {"width": 844, "height": 340})
SHARP = {"device_scale_factor": 2, "reduced_motion": "reduce"}


async def check(phone, name, screens=SCREENS, themes=THEMES, **options):
    """The phone is turned, and Telegram's theme changed, under the open page."""
    faults = []
    await expect(
        phone.page.locator("#banner, #toast, .bubble").filter(has_text=re.compile("."))
    ).to_have_count(0)
    for screen in screens:
        await phone.page.set_viewport_size(screen)
        for theme in themes:
            await phone.tell("theme_changed", theme_params=THEMES[theme])
            await expect(phone.page.locator("html")).to_have_attribute("data-theme", theme)
            faults += await faults_of(phone.page, f"{name}-{screen['width']}-{theme}", **options)
    assert not faults, "\n".join(faults)


async def boxes(page, selector):
    edges = "({left, top, right, bottom}) => [left, top, right, bottom]"
    return await page.locator(selector).evaluate_all(
        f"all => all.map(one => one.getBoundingClientRect()).map({edges})"
    )


async def kakajale(world, seats, **rules):
    """Ane reads Basque, whose words are the longest."""
    await world.choose(world.ane, language="eu")
    await world.choose(world.ane, world.group, **rules)
    table = await world.lobby("kakajale", world.ane, world.ben)
    while len((await table.get()).seats) < seats:
        await table.tap(world.ane, "➕")
    await table.tap(world.ane, "Start")
    return table


@pytest.mark.parametrize("seats", [4, 12])
async def test_kakajale_from_a_taxed_deal_to_its_podium(world, phone_of, seats):
    table = await kakajale(world, seats, reentry=False)
    seat = await table.seat_of(world.ane)

    def is_full(one):
        view = one.state.view(seat)
        return one.turn == seat and view.tax and view.public.passed and len(view.moves) > 1

    await table.skip_until(is_full)
    page = (phone := await phone_of(world.ane, table, **SHARP)).page
    await page.locator("#hand .playable").first.click(position={"x": 8, "y": 20})
    await expect(page.locator(".plate:has(.note:not(:empty)) .count:not(:empty)").first).to_be_visible()
    await check(phone, f"kakajale-{seats}")
    counts, notes = await boxes(page, ".plate .count"), await boxes(page, ".plate .note")
    assert not any(overlap(count, note) for count in counts for note in notes)

    await table.skip_to_end()
    await phone.catch_up(await table.get())
    await expect(page.locator(".step")).to_have_count(4)
    await expect(page.locator('[data-key="again"]')).to_be_visible()
    await check(phone, f"podium-{seats}")


async def test_a_first_game_with_its_lesson_and_a_call_from_another_table(world, phone_of):
    other = await world.game("truc", world.ane, world.ben)
    await other.skip_to_turn_of(world.ane)
    await world.choose(world.ane, solo_seats=12, language="es")
    table = await world.solo("kakajale", world.ane)
    await table.deal("3o 3c 3e 3b")
    page = (phone := await phone_of(world.ane, table, **SHARP)).page
    await page.locator("#hand .playable").first.click(position={"x": 8, "y": 20})
    await expect(page.locator("#guidance")).to_contain_text("📘")
    await expect(page.locator("#call")).to_contain_text("Te toca")
    await check(phone, "first-game")


async def test_le_truc_with_every_call_the_last_hand_the_history_and_its_podium(world, phone_of):
    await world.choose(world.ane, language="eu")
    table = await world.game("truc", world.ane, world.ben)
    await table.deal("7s 7c 9s", "9c 10s 10c", dealer=1)
    await table.skip("7s 9c 7c 10s")
    await table.move(str((await table.view_of(world.ben)).hand[0]))
    page = (phone := await phone_of(world.ane, table, **SHARP)).page
    await expect(page.locator("#felt > .last-hand .card")).to_have_count(2)
    await check(phone, "truc")

    await page.locator("#open-help").click()
    await expect(page.locator("#history")).to_contain_text("7♠")
    await check(phone, "history", parts="#close-help, #reading")
    await page.locator("#close-help").click()

    await table.deal("7s 7c 9s", "9c 10s 10c", dealer=1)
    await phone.catch_up(await table.get())
    await expect(page.locator("#controls button")).to_have_count(4)
    await check(phone, "truc-calls", themes=["dark"])
    await table.skip("remainder accept 7s 9c 7c 10s")
    await phone.catch_up(await table.get())
    await expect(page.locator("#podium .last-hand .card")).to_have_count(2)
    await check(phone, "truc-podium")


async def test_play_runs_anticlockwise(world, phone_of):
    table = await kakajale(world, 6)
    page = (await phone_of(world.ane, table)).page
    plates = await boxes(page, ".plate")
    centres = [((left + right) / 2, (top + bottom) / 2) for left, top, right, bottom in plates]
    await expect(page.locator(".plate .name").nth(1)).to_have_text("Ben")
    (own, following, *_), last = centres, centres[-1]
    assert following[0] > own[0] > last[0]
    # Each step turns to the left, as seen from above.
    for a, b, c in zip(centres, centres[1:], centres[2:], strict=False):
        assert (b[0] - a[0]) * (c[1] - b[1]) - (b[1] - a[1]) * (c[0] - b[0]) < 0


async def test_nothing_lies_under_a_notch_or_below_a_half_open_sheet(world, phone_of):
    table = await kakajale(world, 4)
    await table.skip_to_turn_of(world.ane)
    page = (phone := await phone_of(world.ane, table, **SHARP, viewport=SCREENS[2])).page
    await phone.tell("safe_area_changed", top=0, right=47, bottom=21, left=47)
    await check(phone, "notch", SCREENS[2:], ["light"])
    for left, _, right, bottom in await boxes(page, "#felt, #hand, #controls, header"):
        assert left >= 47 and right <= 844 - 47 and bottom <= 340 - 21

    await page.set_viewport_size(PHONE)
    await phone.tell("safe_area_changed", top=20, right=0, bottom=0, left=0)
    await phone.tell("content_safe_area_changed", top=46, right=0, bottom=0, left=0)
    assert (await boxes(page, "header"))[0][1] >= 66
    await phone.tell("viewport_changed", height=380, is_expanded=False, is_state_stable=True)
    assert all(top >= 0 and bottom <= 380 for _, top, _, bottom in await boxes(page, "#hand, #controls"))
    await phone.tell("viewport_changed", height=640, is_expanded=True, is_state_stable=True)
    assert (await boxes(page, "#controls"))[0][3] > 620


@pytest.mark.parametrize(("zoom", "parts"), [(1.3, {}), (2, {"parts": "#hand, #controls button"})])
async def test_large_system_text_leaves_the_hand_and_its_buttons_in_sight(world, phone_of, zoom, parts):
    async def enlarged(route):
        """As Android's web view does: every font grows, and no other length."""
        text = await (response := await route.fetch()).text()
        text = re.sub(r"(font(?:-size)?:\s+)([\d.]+)px", lambda m: f"{m[1]}{float(m[2]) * zoom}px", text)
        await route.fulfill(response=response, body=text)

    table = await kakajale(world, 4)
    await table.skip_to_turn_of(world.ane)
    phone = await phone_of(
        world.ane, table, **SHARP, prepare=lambda one: one.page.route("**/*.css", enlarged)
    )
    await expect(phone.page.locator("#game")).to_be_visible()
    await check(phone, f"text-{zoom}", SCREENS[:2], ["light"], **parts)
