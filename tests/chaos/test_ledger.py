"""The ledger blames the bot for its own faults, and for no others."""

from io import BytesIO

import aiohttp
import pytest

from tests.chaos.ledger import Ledger
from tests.chaos.run import watch
from tests.harness.world import TOKEN

pytestmark = pytest.mark.slow


@pytest.fixture
def ledger(stage):
    watch(stage.sandbox, ledger := Ledger())
    stage.ane.say(stage.ane.private, "/start")
    return ledger


async def call(stage, method, **fields):
    form = {name: str(value) if isinstance(value, int) else value for name, value in fields.items()}
    async with aiohttp.request("POST", f"{stage.sandbox.url}/bot{TOKEN}/{method}", data=form) as response:
        return (await response.json()).get("result")


async def test_a_file_id_is_good_however_much_is_uploaded_after_it(stage, ledger):
    async def send(document):
        return await call(stage, "sendDocument", chat_id=stage.ane.id, document=document)

    first = await send(BytesIO(b"first"))
    for _ in range(2):
        await send(BytesIO(bytes(33 * 2**20)))
    await send(first["document"]["file_id"])
    assert not ledger.faults
    await send("never-given-out")
    [(fault, seen)] = ledger.faults
    assert (fault, seen.params["document"]) == ("a request was refused", "never-given-out")


async def test_a_hand_is_a_fault_only_in_a_group(stage, ledger):
    group = stage.sandbox.add_group("Chaos", members=[stage.ane])
    group.add_bot()
    for chat in (stage.ane.private, group):
        await call(stage, "sendMessage", chat_id=chat.id, text="Your cards: 3")
    [(fault, seen)] = ledger.faults
    assert (fault, seen.params["chat_id"]) == ("a hand was shown to a group", group.id)
