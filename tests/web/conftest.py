import aiohttp
import pytest
from playwright.async_api import async_playwright, expect

from tests.demo.test_demo import QUIET
from tests.harness.live import LivePage, live_settings
from tests.web.browser import Phone


@pytest.fixture
async def world(make_world, request):
    """Parametrize it indirectly for other options."""
    return await make_world(**live_settings(), **getattr(request, "param", {}))


@pytest.fixture
async def session():
    async with aiohttp.ClientSession() as session:
        yield session


@pytest.fixture
def visit(world, session):
    async def visit(user, table=None, init_data=None, **more):
        socket = await session.ws_connect(f"{world.settings.web_app_url}/socket", autoping=False)
        init_data = world.sandbox.init_data(user) if init_data is None else init_data
        await socket.send_json({"type": "hello", "initData": init_data, "table": table and table.id, **more})
        return await LivePage(world, socket).sync()

    return visit


@pytest.fixture
async def phone_of(chromium, world):
    phones = []

    async def phone_of(user, table, **options):
        phones.append(await Phone.open(browser, world, user, table, **options))
        return phones[-1]

    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium, args=QUIET)
        expect.set_options(timeout=30_000)
        yield phone_of
        await browser.close()
    for phone in phones:
        assert not phone.complaints
        assert all(url.startswith(world.settings.web_app_url) for url in phone.requests)
