import asyncio

import pytest

from telebot.features.privacy.erasure import Eraser
from telebot.store import inbox
from tests.harness.privacy import erase, traces


@pytest.mark.sqlite_only
async def test_a_tap_that_went_through_the_inbox_has_left_the_files_by_the_farewell(
    world, ledger, monkeypatch
):
    world.ane.name = "Zurinetxo"
    await world.solo("truc", world.ane)
    erase_now = Eraser.erase

    async def erase_once_set_aside(*arguments):
        while not await world.parts.database.run(inbox.waiting):
            await asyncio.sleep(0.05)
        await erase_now(*arguments)

    monkeypatch.setattr(Eraser, "erase", erase_once_set_aside)
    page, _ = await erase(world, world.ane)
    await world.until(lambda: "is erased" in page.text, step=0.1)
    assert not traces(ledger, world.ane.id, "Zurinetxo")
