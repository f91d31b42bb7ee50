"""Boards fit a small phone, upright and on its side, as Chromium lays them out in the demo's chat."""

import pytest
from playwright.async_api import async_playwright, expect

from telebot.screens.phone import MOST_LINES
from tests.demo.test_demo import QUIET, become
from tests.harness.live import live_settings
from tests.harness.reading import following, leading_with_a_set

pytestmark = pytest.mark.slow

UPRIGHT, ON_ITS_SIDE = {"width": 360, "height": 640}, {"width": 640, "height": 360}
GUESTS = ("Maddalen", "Garazi", "Xabier", "Amaia", "Joseba Andoni", "Itziar")
MEASURE = """(message, turn) => {
    const chat = document.getElementById("scroller").getBoundingClientRect();
    const inSight = (node) => {
        const box = node.getBoundingClientRect();
        return box.top >= chat.top - 1 && box.bottom <= chat.bottom + 1 && box.right <= chat.right;
    };
    const body = message.querySelector(".body");
    const buttons = [...message.querySelectorAll(".keyboard button")];
    const line = [...body.querySelectorAll("b")].findLast((one) => one.textContent.includes(turn));
    return {
        lines: Math.floor(body.offsetHeight / parseFloat(getComputedStyle(body).lineHeight)),
        picture: [...message.querySelectorAll("img")].some(inSight),
        turn: Boolean(line) && inSight(line),
        buttons: buttons.every(inSight),
        clipped: buttons.map((one) => one.firstChild).filter((one) => one.scrollWidth > one.clientWidth)
            .map((one) => one.textContent),
    };
}"""


class Phone:
    def __init__(self, page):
        self.page = page

    async def show(self, chat, user):
        await become(self.page, user.name)
        await self.page.locator(f'#chats [data-id="{chat.id}"]').click()

    async def measure(self, message, size, theme):
        await self.page.set_viewport_size(size)
        await self.page.emulate_media(color_scheme=theme)
        row = self.page.locator(f'[data-serial="{message.serial}"]')
        await expect(row).to_have_attribute("data-edits", str(message.edits))
        await row.evaluate("(row) => row.scrollIntoView({ block: 'end' })")
        return await row.evaluate(MEASURE, "▶️")

    async def check(self, message, has_turn=True, on_its_side=True):
        for theme in ("light", "dark"):
            seen = await self.measure(message, UPRIGHT, theme)
            assert seen["picture"] and seen["buttons"] and seen["turn"] == has_turn, (seen, message.text)
            assert seen["lines"] <= MOST_LINES and not seen["clipped"], (seen, message.text)
            if has_turn and on_its_side:
                seen = await self.measure(message, ON_ITS_SIDE, theme)
                assert seen["turn"] and seen["buttons"], (seen, message.text)


@pytest.fixture
def language():
    """Its words are the longest."""
    return "eu"


@pytest.fixture
async def world(make_world, language):
    """With a live table, whose button is one more to fit."""
    return await make_world(**live_settings(), default_language=language)


@pytest.fixture
async def phone(chromium, world):
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium, args=QUIET)
        page = await browser.new_page(viewport=UPRIGHT)
        expect.set_options(timeout=30_000)
        await page.goto(world.sandbox.url)
        yield Phone(page)
        await browser.close()


@pytest.mark.parametrize(("seats", "language"), [(4, "eu"), (12, "eu"), (4, "en"), (12, "es")])
async def test_a_kakajale_board_and_its_end_fit(world, phone, seats):
    people = [*world.people, *map(world.sandbox.add_user, GUESTS)][:seats]
    group = world.sandbox.add_group("Family", members=people, admins=[world.ane])
    group.add_bot(by=world.ane)
    await phone.page.reload()
    await phone.show(group, world.ane)
    table = await world.game("kakajale", *people, chat=group)
    for _ in range(2):  # The second game has titles and a tax.
        await table.on_turn()
        await phone.check(await table.board())
        await table.move()
        for position in (following, leading_with_a_set, following):
            await table.skip_until(position)
            await phone.check(await table.board())
        await table.skip_to_end()
        await phone.check(await table.board(), has_turn=False)
        await table.tap(world.ane, "Play again")
        await phone.check(await table.board(), has_turn=False)
        await table.play_again()


async def test_a_friendly_board_fits_with_its_hint(world, phone):
    await phone.show(world.group, world.ane)
    table = await world.lobby("kakajale", *world.people[:4])
    await table.tap(world.ane, "🤝")
    await table.tap(world.ane, "Start")
    for position in (following, leading_with_a_set):
        await table.skip_until(position)
        await phone.check(await table.board())
    await table.skip_to_end()
    await phone.check(await table.board(), has_turn=False)


@pytest.mark.parametrize("language", ["eu", "es"])
async def test_a_truc_board_and_its_end_fit(world, phone):
    await phone.show(world.group, world.ane)
    table = await world.game("truc", world.ane, world.ben)
    for _ in range(9):
        await table.on_turn()
        await phone.check(await table.board())
        await table.move()
    await table.skip_to_end()
    await phone.check(await table.board(), has_turn=False)


@pytest.mark.parametrize(
    ("kind", "seats", "language"), [("kakajale", 4, "en"), ("kakajale", 12, "eu"), ("truc", 2, "es")]
)
async def test_a_first_solo_game_fits_with_its_lessons(world, phone, kind, seats):
    if kind == "kakajale":
        await world.choose(world.ane, solo_seats=seats)
    table = await world.solo(kind, world.ane)
    await phone.show(world.ane.private, world.ane)
    for _ in range(6):
        if await table.on_turn():
            await phone.check(await table.board(), on_its_side=False)
            await table.move()
    await table.skip_to_end()
    await phone.check(await table.board(), has_turn=False)
