"""The page between a tap, its answer and the animations."""

import re
from importlib.resources import files

import pytest
from playwright.async_api import expect

from tests.harness.stage import until
from tests.web.browser import landed

pytestmark = [pytest.mark.slow, pytest.mark.sqlite_only]

CARD = {"position": {"x": 8, "y": 20}}


async def on_turn(world, phone_of, **options):
    """A game of Le Truc, and the phone of the player who leads."""
    table = await world.game("truc", world.ane, world.ben)
    phone = await phone_of(await table.on_turn(), table, **options)
    await phone.catch_up(await table.get())
    return table, phone


async def test_a_turn_ends_on_screen_with_its_move_and_the_focus_stays_in_the_hand(world, phone_of):
    world.guard_double_taps()
    table, phone = await on_turn(world, phone_of)
    page, before = phone.page, await table.get()
    await phone.stop_time()
    await page.locator("#hand button").first.click(**CARD)
    # Raise takes the place of this button.
    await page.get_by_role("button", name="Back").dblclick()
    await page.clock.run_for(500)

    await page.locator("#hand button").first.press("Enter")
    await page.keyboard.press("Enter")
    await expect(page.locator("#pile .card")).to_have_count(1)
    await expect(page.locator("#game")).to_have_attribute("data-step", str(before.step + 1))
    await expect(page.get_by_role("status")).not_to_contain_text("Your turn")
    await expect(page.locator("#controls button")).to_have_text(["Fold"])
    await expect(page.locator("#hand")).to_be_focused()
    assert (await table.get()).step == before.step + 1


async def test_a_fold_tapped_during_an_animation_can_be_confirmed_or_cancelled(world, phone_of):
    table, phone = await on_turn(world, phone_of)
    page = phone.page
    await table.move("raise")
    await phone.catch_up(await table.get())
    await phone.stop_time()
    await table.move("accept")
    await expect(page.get_by_role("log")).to_contain_text("accept", ignore_case=True)
    await page.locator('[data-key="fold"]').click()
    await page.get_by_role("button", name="✅").click()
    await expect(page.locator("#history")).to_contain_text("fold", ignore_case=True)

    await phone.catch_up(await table.get())
    for _ in range(2):
        await page.clock.run_for(500)
        await page.locator('[data-key="fold"]').click()
        await page.get_by_role("button", name="Cancel").click()


async def test_a_pass_is_queued_while_others_move_and_a_double_tap_does_not_take_it_back(world, phone_of):
    table = await world.game("kakajale", world.ane, world.ben, world.cris, world.dani)
    await table.move()
    user = await table.user_at(((await table.get()).turn + 2) % 4)
    page = (phone := await phone_of(user, table)).page
    await phone.stop_time()
    await table.move("pass")
    await expect(page.get_by_role("log")).not_to_be_empty()
    ahead = page.locator("#controls button")
    await expect(ahead).to_have_text("Pass on my turn")
    world.guard_double_taps()
    await ahead.click()
    await expect(ahead).to_contain_text("Don't pass")
    await ahead.click()
    await page.clock.run_for(500)
    await expect(page.locator("#notes")).to_contain_text("You'll pass")
    await until(lambda: any('"ignored"' in frame for frame in phone.frames))
    assert (await table.get()).round.queued
    await world.wait(0.5)
    await ahead.click()
    await expect(page.locator("#notes")).not_to_contain_text("You'll pass")


async def test_a_queued_pass_goes_by_quietly_and_the_buttons_work_after_it_and_a_refusal(world, phone_of):
    table = await world.game("kakajale", world.ane, world.ben, world.cris, world.dani)
    await table.move()
    user = await table.user_at(((await table.get()).turn + 1) % 4)
    page = (phone := await phone_of(user, table)).page
    await phone.stop_time()
    await page.get_by_role("button", name="Pass on my turn").click()
    await expect(page.locator("#notes")).to_contain_text("You'll pass")
    await table.move("pass")
    await phone.catch_up(await table.get())
    await expect(page.get_by_role("status")).to_have_text(re.compile(r"^\s*⏩ You"))
    assert not await phone.posted("web_app_trigger_haptic_feedback")

    # The page stays behind, so its next tap is for a round that has gone.
    await world.wait(3)
    await phone.catch_up(await table.get())
    await page.clock.run_for(500)
    await table.move("pass")
    await table.on_turn()
    await page.get_by_role("button", name="Pass on my turn").click()
    await expect(page.locator("#toast")).to_have_text("The game has moved on.")

    await table.play_until_turn_of(user)
    await phone.catch_up(before := await table.get())
    await page.clock.run_for(500)
    assert await phone.posted("web_app_trigger_haptic_feedback")
    await phone.make(before, move := await table.choose(user))
    await landed(table, before, move)


async def test_play_again_tapped_while_the_bot_is_away_deals_when_it_is_back(world, phone_of):
    table, phone = await on_turn(world, phone_of)
    for move in ("remainder", "accept", "fold"):
        await table.move(move)
    await table.tap(world.ben if phone.user is world.ane else world.ane, "Play again")
    await phone.catch_up(await table.get())
    await world.stop_bot()
    await expect(phone.page.locator("#connection")).to_contain_text("No connection")
    await phone.page.get_by_role("button", name="Play again").click()
    await world.start_bot()
    await expect(phone.page.locator("#game")).to_have_attribute("data-game", "2")


# Runs a timeline on a clock of its own, and returns when it drew the snapshot.
_LAG = """async (count) => {
    const { Timeline } = await import(document.querySelector("script[src]").src.replace("main", "timeline"));
    let now = 1e6, timer, drawnAt;
    performance.now = () => now;
    window.setTimeout = (run, wait) => { timer = () => { timer = null; now += Math.max(wait, 1); run(); }; };
    const timeline = new Timeline({ act() {}, draw() { drawnAt = now; } });
    timeline.add({ step: 99, podium: [], happenings: Array(count).fill({ effect: "play" }) }, 0);
    while (timer) timer();
    return drawnAt - 1e6;
}"""


async def test_neither_a_stalled_picture_nor_a_long_run_of_moves_keeps_a_player_waiting(world, phone_of):
    _, phone = await on_turn(world, phone_of)
    page, stalled = phone.page, []
    await page.route(re.compile("-deck-"), lambda route: stalled.append(route))
    await page.reload(wait_until="commit")
    await expect(page.get_by_role("status")).to_contain_text("Your turn!")
    await expect(page.locator("html")).to_have_class("no-art")
    await stalled[0].continue_()
    await expect(page.locator("html")).to_have_class("")
    for count in (12, 200):
        assert 2000 < await page.evaluate(_LAG, count) < 3000


async def test_a_browser_that_is_too_old_is_told_so_and_opens_no_socket(world, phone_of):
    _, phone = await on_turn(world, phone_of)
    page, sockets = phone.page, []
    await expect(page.locator("#too-old")).to_be_hidden()

    async def as_if_old(route):
        text = await (response := await route.fetch()).text()
        assert ":has(a)" in text
        await route.fulfill(response=response, body=text.replace(":has(a)", ":unheard-of"))

    await page.route(re.compile(r"/(main\.js|page\.css)$"), as_if_old)
    page.on("websocket", lambda socket: sockets.append(socket))
    await page.reload()
    await expect(page.locator("body")).to_have_text(
        re.compile("^This browser .* buttons.$"), use_inner_text=True
    )
    assert not sockets


def test_the_styles_use_nothing_that_ios_15_would_drop():
    for file in (files("telebot.web") / "static").iterdir():
        assert not re.search(r"\dcq[whib]|color-mix|@container|\d[dsl]vh", file.read_text()), file.name
