from io import BytesIO

import aiohttp
import pytest
from PIL import Image

from telebot.demo.sandbox import Sandbox


class Clock:
    def __init__(self):
        self.time = 1_800_000_000.0

    def __call__(self):
        return self.time


class Api:
    """A bot that speaks raw HTTP, so that no library hides what the sandbox said."""

    def __init__(self, sandbox, http):
        self.sandbox = sandbox
        self.http = http
        self.offset = 0

    def url(self, method):
        return f"{self.sandbox.url}/bot{self.sandbox.token}/{method}"

    async def raw(self, method, **params):
        async with self.http.post(self.url(method), json=params) as response:
            body = await response.json()
        assert response.status == body.get("error_code", 200)
        return body

    async def __call__(self, method, **params):
        body = await self.raw(method, **params)
        assert body["ok"], body
        return body["result"]

    async def refusal(self, method, **params):
        body = await self.raw(method, **params)
        assert not body["ok"], body
        return f"{body['error_code']} {body['description']}"

    async def upload(self, method, name, data, **fields):
        form = aiohttp.FormData({key: str(value) for key, value in fields.items()})
        form.add_field(name, data, filename="upload.bin")
        async with self.http.post(self.url(method), data=form) as response:
            return await response.json()

    async def updates(self, **params):
        updates = await self("getUpdates", offset=self.offset, **params)
        if updates:
            self.offset = updates[-1]["update_id"] + 1
        return updates

    async def board(self, chat, **params):
        keyboard = {"inline_keyboard": [[{"text": "🙋 Join", "callback_data": "join"}]]}
        await self("sendMessage", **{"chat_id": chat.id, "text": "board", "reply_markup": keyboard, **params})
        return chat.messages[-1]


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
async def sandbox(clock):
    sandbox = Sandbox(now=clock, language="en")
    await sandbox.start()
    yield sandbox
    await sandbox.stop()


@pytest.fixture
async def http():
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        yield session


@pytest.fixture
def api(sandbox, http):
    return Api(sandbox, http)


@pytest.fixture
def ane(sandbox):
    return sandbox.add_user("Ane")


@pytest.fixture
def jon(sandbox):
    return sandbox.add_user("Jon")


@pytest.fixture
def group(sandbox, ane, jon):
    group = sandbox.add_group("Lagunak", members=[ane, jon], admins=[ane])
    group.add_bot(by=ane)
    sandbox.updates.clear()
    return group


@pytest.fixture
def picture():
    file = BytesIO()
    Image.new("RGB", (30, 20)).save(file, "PNG")
    return file.getvalue()
