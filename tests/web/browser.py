"""The live table in Chromium, at a small phone's size."""

import asyncio
import json
import re

from playwright.async_api import expect

PHONE = {"width": 360, "height": 640}
ON_ITS_SIDE = {"width": 640, "height": 360}
_CLIENT = (
    "posted = []; TelegramWebviewProxy = { postEvent: (name, json) => posted.push([name, JSON.parse(json)]) }"
)


async def landed(table, before, move):
    async with asyncio.timeout(30):
        while (await table.get()).step == before.step:
            await asyncio.sleep(0.01)
    assert (await table.get()).log[before.step][1:] == (move, "player")


class Phone:
    def __init__(self, page, user):
        self.page, self.user, self.complaints, self.requests, self.frames = page, user, [], [], []
        self.sent, self.expects_failed_loads = [], False
        page.on("websocket", self._on_socket)
        page.on("pageerror", lambda error: self.complaints.append(error))
        page.on("console", self._on_console)
        page.on("request", lambda request: self.requests.append(request.url))

    @classmethod
    async def open(cls, browser, world, user, table, theme="light", script="", prepare=None, **options):
        """`script` runs before the page's own. With `prepare`, which gets the phone, no table is awaited."""
        phone = cls(await browser.new_page(**{"viewport": PHONE, **options}), user)
        await phone.page.add_init_script(f"{_CLIENT}; {script}")
        if prepare:
            await prepare(phone)
        url = world.settings.web_app_url + (f"?table={table.id}" if table else "")
        await phone.page.goto(world.sandbox.launch_url(user, url, theme=theme), wait_until="commit")
        if table and not prepare:
            await expect(phone.page.locator("#game")).to_be_visible()
        return phone

    async def tell(self, event, **data):
        """As Telegram's apps do."""
        await self.page.evaluate("([name, data]) => Telegram.WebView.receiveEvent(name, data)", [event, data])

    async def posted(self, event):
        """What the page has told Telegram under that name."""
        return [data for name, data in await self.page.evaluate("posted") if name == event]

    def sent_of_type(self, kind):
        return [one for one in map(json.loads, self.sent) if one["type"] == kind]

    def _on_socket(self, socket):
        socket.on("framereceived", lambda text: self.frames.append(text))
        socket.on("framesent", lambda text: self.sent.append(text))

    def _on_console(self, message):
        """A refused connection is expected while the bot restarts; a breach of the policy is not."""
        is_expected = self.expects_failed_loads and re.search("Failed to load|MIME type", message.text)
        if message.type == "error" and "WebSocket connection" not in message.text and not is_expected:
            self.complaints.append(message.text)

    async def stop_time(self):
        """Then an animation lasts until `page.clock.run_for`, or a tap on the hand."""
        await self.page.clock.install(time=0)
        await self.page.clock.pause_at(3600)  # Past any time that the page has noted so far.

    async def catch_up(self, table):
        """With impatient taps on the hand, which skip the animations."""
        await self.page.wait_for_function(
            """([game, step]) => {
                document.getElementById("hand").dispatchEvent(new Event("pointerdown"));
                const shown = document.getElementById("game");
                return shown.dataset.game == game && shown.dataset.step == step && !shown.matches(".offline");
            }""",
            arg=list(table.decision),
        )

    async def make(self, table, move):
        """By touch: a call's button, or a card to choose it and again to play it."""
        page, view = self.page, table.state.view(table.turn)
        if move in table.rules.CALLS:
            await page.locator(f'#controls [data-key="{move}"]').click()
        else:
            rank, _, count = move.partition("x")
            cards = f'[data-card^="{rank}"]:not([data-card="2o"])' if count else f'[data-card="{move}"]'
            group = page.locator("#hand button", has=page.locator(cards))
            await group.click(position={"x": 8, "y": 20})
            if count and await page.locator("#hand .chosen").count() != int(count):
                await page.locator(f'[data-key="count-{count}"]').click()
            await group.click(position={"x": 8, "y": 20})
        if table.rules.warning(view, move):
            await page.get_by_role("button", name="✅").click()
