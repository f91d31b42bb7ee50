"""The chat page in a real browser at phone width, against a bot that the test plays itself."""

import asyncio
import json
from io import BytesIO
from urllib.parse import urlencode

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from PIL import Image
from playwright.async_api import async_playwright, expect

pytestmark = pytest.mark.slow

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
TWO_FRAMES = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"
MINI_APP = """<p></p><button>Done</button><script>
const [p, button] = document.body.children, launch = new URLSearchParams(location.hash.slice(1));
const data = new URLSearchParams(launch.get("tgWebAppData"));
const who = `${JSON.parse(data.get("user")).first_name} ${data.get("start_param")}`;
const show = (theme) => (p.textContent = `${who} ${theme.bg_color}`);
show(JSON.parse(launch.get("tgWebAppThemeParams")));
onmessage = (event) => show(JSON.parse(event.data).eventData.theme_params);
button.onclick = () => parent.postMessage(JSON.stringify({ eventType: "web_app_close" }), "*");
</script>"""


@pytest.fixture
async def page(chromium, sandbox, group):
    sandbox.group_per_minute = sandbox.private_per_minute = sandbox.global_per_second = 10**6
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium, args=QUIET)
        page, errors = await browser.new_page(viewport={"width": 360, "height": 740}), []
        page.on("pageerror", lambda error: errors.append(error))
        expect.set_options(timeout=30_000)
        await page.goto(sandbox.url)
        yield page
        await browser.close()
    assert errors == []


@pytest.fixture
def post_photo(api, group):
    async def post_photo(caption, size=(600, 900)):
        await api.upload("sendPhoto", "photo", png(size), chat_id=group.id, caption=caption)
        return group.messages[-1]

    return post_photo


@pytest.fixture
async def mini_app():
    async def serve(request):
        return web.Response(text=MINI_APP, content_type="text/html")

    app = web.Application()
    app.router.add_get("/", serve)
    async with TestServer(app) as server:
        yield str(server.make_url("/"))


def png(size):
    file = BytesIO()
    Image.new("RGB", size, "green").save(file, "PNG")
    return file.getvalue()


def row(page, message):
    return page.locator(f'[data-serial="{message.serial}"]')


async def settled(page, message):
    await expect(row(page, message).get_by_test_id("photo")).to_have_js_property("complete", True)
    await page.evaluate(TWO_FRAMES)


async def chatter(page, group, user):
    said = [user.say(group, f"line {number}") for number in range(30)]
    await expect(row(page, said[-1])).to_be_in_viewport()
    return said


async def test_the_page_follows_a_board_that_is_posted_afresh(page, sandbox, group, ane, post_photo):
    """The browser scrolls by itself when the old board goes, and that is not the reader leaving."""
    board = await post_photo("first")
    await chatter(page, group, ane)
    for height in (900, 300, 1000, 1000):
        await page.get_by_test_id("input").fill("a move")
        await page.get_by_test_id("send").click()
        await expect(page.get_by_test_id("message").last).to_contain_text("a move")
        await page.evaluate(TWO_FRAMES)
        old = board
        sandbox.on_call[:] = [lambda call, old=old: old.delete()]  # so that both changes are drawn at once
        board = await post_photo("next", (600, height))
        await expect(row(page, old)).to_have_count(0)
        await settled(page, board)
        await expect(row(page, board)).to_be_in_viewport(ratio=0.99)


async def test_a_reader_who_scrolled_up_is_left_there(page, group, ane, post_photo):
    said = await chatter(page, group, ane)
    reading = row(page, said[5])
    await reading.scroll_into_view_if_needed()
    await expect(page.locator("#latest")).to_be_visible()
    before = await reading.bounding_box()
    board = await post_photo("board")
    await settled(page, board)
    assert await reading.bounding_box() == pytest.approx(before, abs=1)
    await page.locator("#latest").click()
    await expect(row(page, board)).to_be_in_viewport(ratio=0.99)
    await expect(page.locator("#latest")).to_be_hidden()


async def test_an_edit_never_blanks_the_picture(page, api, group, post_photo):
    board = await post_photo("first", (600, 200))
    await settled(page, board)
    photo, target = page.get_by_test_id("photo"), {"chat_id": group.id, "message_id": board.id}
    fetches = asyncio.Queue()
    await page.route("**/page/file?*", lambda route: fetches.put_nowait(route))

    await api("editMessageCaption", **target, caption="second")
    await expect(row(page, board)).to_contain_text("second")
    before = await photo.screenshot()
    assert fetches.empty()

    media = json.dumps({"type": "photo", "media": "attach://new", "caption": "third"})
    await api.upload("editMessageMedia", "new", png((900, 300)), **target, media=media)
    held = await asyncio.wait_for(fetches.get(), 30)
    assert await photo.screenshot() == before
    await held.continue_()
    await expect(photo).to_have_js_property("naturalWidth", 900)


@pytest.mark.parametrize(
    ("language", "texts"),
    [
        ("eu", ["2 min barru", "45 s barru", "duela 5 s"]),
        ("es", ["dentro de 2 min", "dentro de 45 s", "hace 5 s"]),
        ("en", ["in 2 min", "in 45 s", "5 s ago"]),
    ],
)
async def test_a_countdown_runs_with_no_edit(page, api, sandbox, clock, group, language, texts):
    sandbox.language = language
    deadline = f'<tg-time unix="{clock.time + 150:.0f}" format="r">soon</tg-time>'
    await api.board(group, text=deadline, parse_mode="HTML")
    await page.clock.set_fixed_time(1000)  # The sandbox's clock counts, not the browser's.
    await page.reload()
    start = clock.time
    for seconds, text in zip((0, 105, 155), texts, strict=True):
        clock.time = start + seconds
        await page.clock.set_fixed_time(1000 + seconds)
        await expect(page.get_by_test_id("countdown")).to_have_text(text)


async def test_buttons_take_their_colours_and_only_loud_messages_have_a_bell(page, api, group):
    styles = [{"style": style} for style in ("primary", "success", "danger")]
    keys = [{"text": "a", "callback_data": "a", **style} for style in [*styles, {}]]
    loud = await api.board(group, reply_markup={"inline_keyboard": [keys]})
    silent = await api.board(group, disable_notification=True)
    await expect(row(page, silent)).to_be_visible()
    await expect(row(page, loud).get_by_test_id("rings")).to_be_visible()
    await expect(row(page, silent).get_by_test_id("rings")).to_have_count(0)

    buttons = row(page, loud).get_by_test_id("button")
    colours = await buttons.evaluate_all("all => all.map(one => getComputedStyle(one).backgroundColor)")
    assert len(set(colours)) == 4
    reordered = {"inline_keyboard": [keys[::-1]]}
    await api("editMessageReplyMarkup", chat_id=group.id, message_id=loud.id, reply_markup=reordered)
    await expect(buttons.first).to_have_css("background-color", colours[-1])


async def test_each_player_keeps_their_own_mini_app(mini_app, page, api, sandbox, group, jon):
    sandbox.main_web_app = mini_app
    link = {"text": "Link", "url": f"https://t.me/{sandbox.bot_username}?startapp=t7"}
    await api.board(group, reply_markup={"inline_keyboard": [[link]]})
    jon.say(jon.private, "/start")
    opener = {"text": "App", "web_app": {"url": mini_app}}
    await api.board(jon.private, reply_markup={"inline_keyboard": [[opener]]})
    frame, players = page.get_by_test_id("mini-app"), page.get_by_test_id("player")
    says = frame.content_frame.locator("p")

    await page.get_by_test_id("button").click()
    await expect(says).to_have_text("Ane t7 #ffffff")
    box = await frame.bounding_box()
    assert (box["width"], box["y"] + box["height"]) == (360, 740) and box["y"] < 90
    await page.emulate_media(color_scheme="dark")
    await expect(says).to_have_text("Ane t7 #212121")

    await players.last.click()
    await expect(frame).to_have_count(0)
    await expect(page.get_by_test_id("messages")).to_have_attribute("data-user", str(jon.id))
    await page.get_by_test_id("chat-private").click()
    await page.get_by_role("button", name="App").click()
    await expect(says).to_have_text("Jon null #212121")
    await frame.content_frame.get_by_text("Done").click()
    await expect(frame).to_have_count(0)

    await players.first.click()
    await expect(says).to_have_text("Ane t7 #212121")
    await page.get_by_test_id("mini-app-close").click()
    await expect(frame).to_have_count(0)
    await expect(page.get_by_test_id("input")).to_be_visible()


async def test_a_link_that_one_player_shares_can_be_followed_by_another(page, api, sandbox, group, ane, jon):
    link = f"https://t.me/{sandbox.bot_username}?start=join_1_ab"
    share = {"text": "Share", "url": "https://t.me/share/url?" + urlencode({"url": link, "text": "Come!"})}
    ane.say(ane.private, "/start")
    await api.board(ane.private, reply_markup={"inline_keyboard": [[share]]})
    await page.get_by_test_id("chat-private").click()
    await page.get_by_role("button", name="Share").click()
    await expect(page.get_by_test_id("message-text").last).to_have_text(f"{link}\nCome!")
    assert group.messages[-1].sender is ane

    await page.get_by_test_id("player").last.click()
    await expect(page.get_by_test_id("messages")).to_have_attribute("data-user", str(jon.id))
    await page.get_by_test_id("bare-link").click()
    await expect(page.get_by_test_id("messages")).to_have_attribute("data-chat", str(jon.id))
    assert jon.private.messages[-1].text == "/start join_1_ab"


async def test_both_taps_of_a_double_tap_reach_the_bot(page, api, sandbox, group):
    """Before any answer, and on whatever an edit has put under the finger."""

    async def taps(count):
        heard = []
        while len(heard) < count:
            updates = await api.updates(timeout=20)
            assert updates, f"only {heard} arrived"
            heard += [update["callback_query"]["data"] for update in updates]
        return heard

    board = await api.board(group)
    await page.get_by_role("button", name="Join").dblclick()
    assert await taps(2) == ["join", "join"]

    keys = {
        "inline_keyboard": [[{"text": name, "callback_data": name} for name in ("Pass", "Fold", "Leave")]]
    }
    await api("editMessageText", chat_id=group.id, message_id=board.id, text="board", reply_markup=keys)
    await expect(page.get_by_role("button", name="Fold")).to_be_visible()
    await page.mouse.down(click_count=3)
    await page.mouse.up(click_count=3)
    assert await taps(1) == ["Fold"]
