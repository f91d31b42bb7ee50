import aiohttp
import pytest

from tests.harness.live import LivePage, live_settings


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
    async def visit(user, table=None, init_data=None):
        socket = await session.ws_connect(f"{world.settings.web_app_url}/socket", autoping=False)
        init_data = world.sandbox.init_data(user) if init_data is None else init_data
        await socket.send_json({"type": "hello", "initData": init_data, "table": table and table.id})
        return await LivePage(world, socket).sync()

    return visit
