"""Whole games in a real browser."""

import pytest
from playwright.async_api import expect

from telebot.tables.public import Status
from tests.web.browser import PHONE, landed

pytestmark = [pytest.mark.slow, pytest.mark.sqlite_only]


async def play_out(world, table, phones, choose):
    """After the fourth move on a phone the bot stops, and the fifth is made while it is away."""
    made, first = [], (await table.get()).step
    while user := await table.on_turn():
        before, move = await table.get(), await choose(user)
        if user not in phones:
            await table.move(move)
            continue
        phone = phones[user]
        await phone.catch_up(before)
        if len(made) == 4:
            await world.stop_bot()
            await expect(phone.page.get_by_role("alert").first).to_have_text("No connection. Trying again…")
            await phone.make(before, move)
            await world.start_bot()
        else:
            await phone.make(before, move)
        await landed(table, before, move)
        made.append(move)
        if len(made) == 2:
            await phone.page.reload()
    ended = await table.get()
    assert ended.status is Status.OVER and len(made) > 5
    seats = [await table.seat_of(user) for user in phones]
    assert [step.text for step in ended.log[first:] if step.seat in seats and step.source == "player"] == made
    for phone in phones.values():
        await phone.catch_up(ended)
    return ended


async def test_kakajale_with_two_on_the_live_table_one_in_the_chat_and_a_bot(world, phone_of):
    table = await world.game("kakajale", world.ane, world.ben, world.cris)
    phones = {
        world.ane: await phone_of(world.ane, table),
        world.ben: await phone_of(world.ben, table, theme="dark"),
    }
    ended = await play_out(world, table, phones, table.choose)
    page, names = phones[world.ben].page, ["Ane", "Ben", "Cris", "Rabbit"]
    await expect(page.locator("#steps .name")).to_have_text([names[seat] for seat in ended.state.result])
    await expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    await page.get_by_role("button", name="Play again").click()
    await expect(page.get_by_role("status")).to_contain_text("Waiting for: Ane and Cris")
    await expect(phones[world.ane].page.get_by_role("status")).to_contain_text("Ben wants another game")
    await phones[world.ane].page.get_by_role("button", name="Play again").click()
    await table.tap(world.cris, "Play again")
    await expect(phones[world.ane].page.locator("#notes")).to_contain_text("Tax. You gave")


async def test_le_truc_between_two_phones_with_a_move_from_the_chat(world, phone_of):
    table = await world.game("truc", world.ane, world.ben)
    still = {"reduced_motion": "reduce", "script": "Element.prototype.animate = undefined"}
    phones = {user: await phone_of(user, table, **still) for user in (world.ane, world.ben)}
    await table.move("raise")

    async def boldly(user):
        moves = list(map(str, (await table.view_of(user)).moves))
        return next((call for call in ("accept", "raise") if call in moves), moves[0])

    ended = await play_out(world, table, phones, boldly)
    page = phones[world.ane].page
    await expect(page.locator("#steps .number")).to_have_text(
        list(map(str, sorted(ended.state.public.score)[::-1]))
    )


async def test_twelve_seats_fit_a_phone_and_names_stay_text_and_the_keyboard_plays(world, phone_of):
    name = "<b>Z</b><img src=x onerror=alert(1)>"
    user = world.sandbox.add_user(name)
    await world.choose(user, solo_seats=12)
    table = await world.solo("kakajale", user)
    await table.play_until(lambda one: any(str(move) != "pass" for move in one.state.moves()))
    page = (phone := await phone_of(user, table)).page

    parts = page.locator(".plate, .spot, #status, #hand, #controls")
    boxes = await parts.evaluate_all("all => all.map(one => one.getBoundingClientRect().toJSON())")
    assert len(boxes) >= 15
    for number, box in enumerate(boxes):
        assert box["left"] >= 0 and box["right"] <= PHONE["width"] and box["bottom"] <= PHONE["height"]
        for other in boxes[:number]:
            across = min(box["right"], other["right"]) - max(box["left"], other["left"])
            assert across < 1 or min(box["bottom"], other["bottom"]) - max(box["top"], other["top"]) < 1
    await expect(page.get_by_role("listitem").first).to_contain_text("<b>Z<∕b><img")
    await expect(page.get_by_role("status")).to_contain_text("Your turn!")

    before = await table.get()
    await phone.catch_up(before)
    playable = page.get_by_role("group", name="Your cards").get_by_role("button", disabled=False).first
    for _ in range(20):
        if not await playable.evaluate("one => one === document.activeElement"):
            await page.keyboard.press("Tab")
    await page.keyboard.press("Enter")
    await expect(playable).to_have_attribute("aria-pressed", "true")
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("log")).to_contain_text("<b>Z<∕b><img")
    assert (await table.get()).log[before.step].source == "player"
