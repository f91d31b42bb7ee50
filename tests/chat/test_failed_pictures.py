"""A picture that cannot be drawn costs nothing but itself."""

from unittest.mock import Mock

import pytest

from telebot.pictures.canvas import Canvas
from telebot.tables.public import Status

pytestmark = pytest.mark.no_shortcuts


@pytest.fixture
def fail_once(world, monkeypatch):
    world.expects_logged_errors = True

    def jpeg(canvas):
        monkeypatch.undo()
        raise OSError

    return lambda: monkeypatch.setattr(Canvas, "jpeg", jpeg)


@pytest.mark.parametrize("moves_before", [0, 1])
async def test_a_solo_screen_goes_as_text_and_is_then_painted_again(world, fail_once, moves_before):
    if moves_before:
        table = await world.solo("truc", world.ane)
        await table.on_turn()
        fail_once()
        await table.move()
    else:
        fail_once()
        table = await world.solo("truc", world.ane)
    sent = [call for call in world.sandbox.calls if call.method == "sendMessage"]
    assert "Your cards" in sent[-1].params["text"]
    await world.wait(3)
    assert (await table.board()).photo and (await table.get()).status is Status.PLAYING
    assert sum("Your cards" in one.text for one in world.ane.private.messages) == 1
    await table.play_out()


async def test_a_picture_that_never_works_is_not_tried_for_ever(world, monkeypatch, caplog):
    world.expects_logged_errors = True
    monkeypatch.setattr(Canvas, "jpeg", Mock(side_effect=OSError))
    table = await world.solo("truc", world.ane)
    await table.on_turn()
    await world.wait(10)
    caplog.clear()
    await world.wait(600)
    assert not caplog.records
    await table.play_out()


async def test_a_private_panel_goes_as_text_until_its_next_change(world, fail_once):
    table = await world.game("truc", world.ane, world.ben)
    user = await table.on_turn()
    fail_once()
    panel = await world.whisper(user, f"/start hand_{table.id}")
    assert "Your cards" in panel.text and not panel.photo
    await table.move(panel=panel)
    await world.wait(1)
    assert world.last(user.private).photo
