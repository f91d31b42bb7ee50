"""All that a phone, a network and Telegram can do to a page. It stays true, or says how to play on."""

import json
import re

import pytest
from playwright.async_api import expect

from telebot.web import files, limits
from tests.harness.stage import until
from tests.web.browser import landed
from tests.web.test_own_tables import two_tables
from tests.web.test_page import on_turn

pytestmark = [pytest.mark.slow, pytest.mark.sqlite_only]

TO_THE_CHAT = "The live table can't connect. Try playing with the buttons in the chat."
# A network that the test can cut without a word to either end, or that lets no socket through.
_NETWORK = """
    sockets = []; isBlocked = location.search.includes("blocked");
    WebSocket = class extends WebSocket {
        constructor(address) {
            super(isBlocked ? `${address}-blocked` : address);
            sockets.push(this);
            this.addEventListener("message", (event) => this.isDead && event.stopImmediatePropagation());
        }
        send(text) { if (!this.isDead) super.send(text); }
        close() { if (!this.isDead) super.close(); }
    };
"""
_CUT = "sockets.at(-1).isDead = true"


async def pass_time(page, seconds, selector):
    """The page's own timers, a little at a time, until it shows something."""
    for _ in range(4 * seconds):
        if await page.locator(selector).is_visible():
            return
        await page.clock.run_for(250)
    await expect(page.locator(selector)).to_be_visible()


async def plays_on(table, phone):
    before = await table.get()
    await phone.catch_up(before)
    await phone.make(before, move := str((await table.view_of(phone.user)).hand[0]))
    await landed(table, before, move)


async def test_a_turn_elsewhere_is_one_tap_away_and_a_reload_stays_there(world, phone_of):
    here, there = await two_tables(world)
    await here.skip_to_turn_of(world.ane)
    page = (phone := await phone_of(world.ane, here)).page
    await there.move("raise")
    await page.get_by_role("button", name="Your turn").click()
    await expect(page.locator("#hand .card")).to_have_count(3)
    await expect(page.locator("#call")).to_contain_text("Kakajale · Friends")
    await page.reload()
    before = await there.get()
    await phone.make(before, "accept")
    await landed(there, before, "accept")


async def test_a_finished_table_gives_way_to_a_turn_but_not_under_a_finger(world, phone_of):
    here, there = await two_tables(world)
    await here.skip_to_end()
    world.guard_double_taps()
    page = (phone := await phone_of(world.ane, here)).page
    await phone.stop_time()
    await page.locator("#podium").click()
    await there.move("raise")
    await expect(page.locator("#call")).to_contain_text("Your turn")
    await page.clock.run_for(3000)
    await expect(page.locator("#podium")).to_be_visible()
    await page.clock.run_for(1500)
    await page.locator('[data-key="refuse"]').click()
    await page.clock.run_for(1000)
    before = await there.get()
    await phone.make(before, "accept")
    await landed(there, before, "accept")
    assert [one["move"] for one in phone.sent_of_type("move")] == ["accept"]


async def test_someone_who_has_come_to_watch_is_left_there(world, phone_of):
    _, there = await two_tables(world)
    await there.move("raise")
    page = (phone := await phone_of(world.ane, await world.game("truc", world.dani, world.eli))).page
    await expect(page.locator("#call")).to_contain_text("Your turn")
    await phone.stop_time()
    await page.clock.run_for(4500)
    assert len(phone.sent_of_type("hello")) == 1


async def test_a_closed_table_leads_to_the_next_and_none_to_how_to_play_and_then_to_a_new_one(
    world, phone_of
):
    here, there = await two_tables(world)
    page = (phone := await phone_of(world.ane, here)).page
    await world.insist(world.ane, "/stop")
    await expect(page.locator("#toast")).to_contain_text("closed")
    await expect(page.locator("#heading")).to_contain_text("Le Truc")
    await world.insist(world.ane, "/stop", there.chat)
    await expect(page.locator("#farewell")).to_contain_text("closed")
    await expect(page.locator("#farewell")).to_contain_text("/play")
    table = await world.solo("truc", world.ane)
    await table.on_turn()
    await expect(page.locator("#farewell")).to_be_hidden()
    await phone.catch_up(await table.get())
    await expect(page.get_by_role("status")).to_contain_text("Your turn")


async def test_back_closes_a_dialog_and_a_reload_keeps_the_history(world, phone_of):
    table, phone = await on_turn(world, phone_of)
    page = phone.page
    await table.skip_until(lambda one: len(one.state.public.events) > 45)
    await phone.catch_up(await table.get())
    told = await page.locator("#history li").all_text_contents()
    await page.reload()
    await page.locator("#open-help").click()
    await expect(page.locator("#history li")).to_have_text(told)
    assert len(told) > 45 and (await phone.posted("web_app_setup_back_button"))[-1] == {"is_visible": True}
    await phone.tell("back_button_pressed")
    await expect(page.locator("#help")).to_be_hidden()
    assert (await phone.posted("web_app_setup_back_button"))[-1] == {"is_visible": False}


async def test_no_clock_starts_on_a_page_that_is_minimised_half_open_or_under_a_dialog(world, phone_of):
    table, phone = await on_turn(world, phone_of)
    page = phone.page
    await table.move("raise")
    await phone.catch_up(await table.get())
    await phone.tell("visibility_changed", is_visible=False)
    await phone.tell("viewport_changed", height=300, is_expanded=False, is_state_stable=True)
    await page.locator("#open-help").click()
    confirmed = len(phone.sent_of_type("shown"))
    await table.move("accept")
    await phone.catch_up(await table.get())
    assert any(json.loads(frame).get("confirm") for frame in phone.frames[-3:])

    await phone.tell("visibility_changed", is_visible=True)
    await phone.tell("back_button_pressed")
    await page.locator("#open-help").click()
    await phone.tell("viewport_changed", height=640, is_expanded=True, is_state_stable=True)
    pings = len(phone.sent_of_type("ping"))
    await page.evaluate("dispatchEvent(new Event('focus'))")
    await until(lambda: len(phone.sent_of_type("ping")) > pings)
    assert len(phone.sent_of_type("shown")) == confirmed
    await phone.tell("back_button_pressed")
    await until(lambda: len(phone.sent_of_type("shown")) > confirmed)


async def test_a_move_sent_down_a_half_dead_socket_lands_by_the_next(world, phone_of):
    table, phone = await on_turn(world, phone_of, script=_NETWORK)
    page, before = phone.page, await table.get()
    await phone.stop_time()
    await phone.catch_up(before)
    await page.evaluate(_CUT)
    await phone.make(before, "raise")
    await pass_time(page, 6, "#game.offline")
    await expect(page.locator("#clock")).to_be_hidden()
    await page.clock.run_for(500)
    await landed(table, before, "raise")


async def test_a_phone_that_wakes_takes_a_new_snapshot_at_once_whatever_its_clock_says(world, phone_of):
    table, phone = await on_turn(world, phone_of, script=_NETWORK)
    page = phone.page
    await phone.tell("visibility_changed", is_visible=False)
    await page.evaluate(_CUT)
    await table.move("raise")
    await table.move("accept")
    await world.wait(15)
    await page.evaluate("const now = Date.now; Date.now = () => now() + 400 * 86400e3; 0")
    await phone.tell("visibility_changed", is_visible=True)
    await phone.catch_up(await table.get())
    assert not phone.sent_of_type("ping")
    assert [one["clock"]["left"] for one in map(json.loads, phone.frames) if one.get("first")][-1] < 46
    await expect(page.locator("#clock")).to_have_text(re.compile(r"^0:[1-4]\d$"))
    await plays_on(table, phone)


async def test_blocked_sockets_point_to_the_chat_in_the_readers_language_and_recover(world, phone_of):
    await world.choose(world.ane, language="es")
    table = await world.solo("truc", world.ane)
    page = (phone := await phone_of(world.ane, table, script=_NETWORK)).page
    await page.clock.install()
    await page.goto(page.url.replace("#", "&blocked#"))
    await pass_time(page, 9, "#give-up")
    await expect(page.locator("#connection")).to_contain_text("botones del chat")
    await page.get_by_role("button", name="Volver al chat").click()
    assert await phone.posted("web_app_close")
    await page.evaluate("isBlocked = false; dispatchEvent(new Event('online'))")
    await expect(page.locator("#game")).to_be_visible()
    await expect(page.locator("#trouble")).to_be_hidden()


@pytest.mark.parametrize("file", ["main.js", "seats.js", "table.css"])
async def test_a_file_that_fails_to_load_is_asked_for_again_and_no_clock_starts_meanwhile(
    world, phone_of, file
):
    async def failing(phone):
        phone.expects_failed_loads = True
        await phone.page.route(f"**/{file}", lambda route: route.abort())

    table = await world.game("truc", world.ane, world.ben)
    phone = await phone_of(await table.on_turn(), table, prepare=failing)
    await expect(phone.page.locator("#connection")).to_have_text(TO_THE_CHAT)
    assert not phone.sent and await phone.posted("web_app_ready")
    await phone.page.unroute(f"**/{file}")
    await expect(phone.page.locator("#game")).to_be_visible()
    await plays_on(table, phone)


async def test_a_slow_link_points_to_the_chat_and_then_plays(world, phone_of):
    held = []

    async def stalling(phone):
        await phone.page.clock.install()
        await phone.page.route("**/seats.js", lambda route: held.append(route))

    table = await world.game("truc", world.ane, world.ben)
    phone = await phone_of(await table.on_turn(), table, prepare=stalling)
    await expect(phone.page.locator("#connection")).to_have_text("Connecting…")
    await pass_time(phone.page, 9, "#give-up")
    await held[0].continue_()
    await plays_on(table, phone)
    await expect(phone.page.locator("#trouble")).to_be_hidden()


async def test_a_picture_of_the_cards_that_fails_is_asked_for_again(world, phone_of):
    async def failing(phone):
        phone.expects_failed_loads = True
        await phone.page.clock.install()
        await phone.page.route(re.compile("-deck-"), lambda route: route.abort(), times=1)

    page = (await phone_of(world.ane, await world.solo("truc", world.ane), prepare=failing)).page
    await expect(page.locator("html")).to_have_class("no-art")
    await page.clock.run_for(5000)
    await expect(page.locator("html")).to_have_class("")


async def test_after_an_upgrade_the_page_takes_the_new_files_and_plays_on(
    world, phone_of, monkeypatch, request
):
    table, phone = await on_turn(world, phone_of)
    await world.stop_bot()
    monkeypatch.setitem(files._static(), "dom.js", files._static()["dom.js"] + b"window.isNewer = true;")
    files.version.cache_clear()
    request.addfinalizer(files.version.cache_clear)
    await world.start_bot()
    await expect(phone.page.locator("body")).to_have_attribute("data-version", files.version())
    await plays_on(table, phone)
    assert await phone.page.evaluate("isNewer")


async def test_two_pages_of_one_player_agree_and_a_question_on_one_lapses_with_a_move_on_the_other(
    world, phone_of
):
    table, phone = await on_turn(world, phone_of)
    twin = await phone_of(phone.user, table)
    await twin.page.locator('[data-key="fold"]').click()
    await expect(twin.page.locator("#question")).to_be_visible()
    await plays_on(table, phone)
    await expect(twin.page.locator("#question")).to_be_hidden()
    await expect(twin.page.locator("#hand .card")).to_have_count(2)


async def test_a_full_server_points_to_the_chat_until_there_is_room(world, phone_of, visit, monkeypatch):
    monkeypatch.setattr(limits, "MOST_SOCKETS", 1)
    await world.restart()
    table = await world.game("truc", world.ane, world.ben)
    first = await visit(world.ane, table)
    page = (await phone_of(world.ben, table, prepare=lambda phone: phone.page.clock.install())).page
    await pass_time(page, 9, "#give-up")
    await expect(page.locator("#connection")).to_have_text(TO_THE_CHAT)
    await first.socket.close()
    await pass_time(page, 5, "#game")


async def test_expired_launch_data_ends_the_page_with_a_way_back_to_the_chat(world, phone_of):
    table = await world.solo("truc", world.ane)
    await table.on_turn()
    page = (phone := await phone_of(world.ane, table)).page
    world.clock.time += limits.SIGNATURE_SECONDS
    await page.locator("#hint").click()
    await expect(page.locator("#farewell")).to_contain_text("tap 📲 in the chat again")
    await expect(page.locator("#game")).to_be_hidden()
    await page.get_by_role("button", name="Back to the chat").click()
    assert await phone.posted("web_app_close")


async def test_a_parked_table_says_so_and_still_tells_of_a_turn_elsewhere(world, phone_of):
    world.expects_logged_errors = True
    here, there = await two_tables(world)
    await there.move("raise")
    await world.parts.tables.park(here.id)
    page = (await phone_of(world.ane, here, prepare=lambda phone: phone.page.clock.install())).page
    await expect(page.locator("#farewell")).to_contain_text("No clock is running")
    await pass_time(page, 20, '[data-key="accept"]')
