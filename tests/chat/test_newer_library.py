"""A later python-telegram-bot makes attributes of the fields that it now leaves in `api_kwargs`."""

from pathlib import Path

import pytest
from telegram import Message

import telebot


@pytest.fixture
def learn(monkeypatch):
    def learn(kind, field):
        read = kind.de_json

        class Newer(kind):
            __slots__ = (field,)

        def de_json(data, bot=None):
            parsed = read.__func__(Newer, {key: value for key, value in data.items() if key != field}, bot)
            object.__setattr__(parsed, field, data.get(field))
            return parsed

        monkeypatch.setattr(kind, "de_json", de_json)

    return learn


async def test_panels_open_and_are_played_from(world, learn):
    learn(Message, "ephemeral_message_id")
    table = await world.game("truc", world.ane)
    await table.on_turn()
    await world.open_panel(table, world.ane)
    panel, before = world.panel_of(world.ane), await table.get()
    assert "Your cards" in panel.text
    await table.move(panel=panel)
    assert (await table.get()).step > before.step


async def test_an_ephemeral_command_is_not_answered_in_public(world, learn):
    learn(Message, "ephemeral_message_id")
    public = world.last()
    assert await world.say(world.ane, "/help", ephemeral=True) is public
    assert world.panel_of(world.ane).from_bot


def test_only_one_helper_reads_api_kwargs():
    sources = Path(telebot.__file__).parent.rglob("*.py")
    assert [path.name for path in sources if ".api_kwargs" in path.read_text("utf-8")] == ["calls.py"]
